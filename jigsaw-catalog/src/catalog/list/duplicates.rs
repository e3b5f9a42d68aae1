//! Puzzles that a collection seems to hold twice.

use std::hash::{BuildHasher, Hash, RandomState};
use std::{collections::BTreeMap, slice, string::String, vec::Vec};

use super::Place;
use crate::catalog::Catalog;
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::words::{fold, means_unknown};

impl Catalog {
    /// The row numbers of each group of puzzles that seem to be the same one.
    ///
    /// Puzzles are the same if they share a barcode, or if their title, brand and pieces agree
    /// without regard to case, accents or spacing.
    #[must_use]
    pub fn duplicates(&self) -> Vec<Vec<usize>> {
        let rows = |group: Vec<Place>| group.into_iter().map(Place::row).collect();
        find(slice::from_ref(self)).into_iter().map(rows).collect()
    }
}

pub(super) fn find(catalogs: &[Catalog]) -> Vec<Vec<Place>> {
    let places: Vec<_> = Place::all(catalogs).collect();
    let text = |at: usize, meaning| {
        let (catalog, row) = (&catalogs[places[at].sheet()], places[at].index());
        let text = catalog.layout.text(&catalog.sheet, row, meaning);
        fold(if means_unknown(text) { "" } else { text })
    };
    let mut groups = Groups((0..places.len()).collect());
    groups.join_equal(
        |at| {
            let title = Some(text(at, Meaning::Title)).filter(|title| !title.is_empty())?;
            Some((title, text(at, Meaning::Brand)))
        },
        |at| places[at].entry(catalogs).pieces(),
    );
    // A UPC is an EAN without its leading zero. One that a spreadsheet has rounded to 4.00556E+12
    // identifies nothing.
    groups.join_equal(
        |at| {
            let code = text(at, Meaning::Barcode).replace([' ', '-'], "");
            let code = code.trim_start_matches('0');
            (!code.is_empty() && code.bytes().all(|byte| byte.is_ascii_digit()))
                .then(|| String::from(code))
        },
        |_| (),
    );
    let mut found = BTreeMap::new();
    for (at, &place) in places.iter().enumerate() {
        let first = groups.first(at);
        if first != at {
            found
                .entry(first)
                .or_insert_with(|| Vec::from([places[first]]))
                .push(place);
        }
    }
    found.into_values().collect()
}

/// Disjoint sets of puzzles. Each points to an earlier one of its set, or to itself.
struct Groups(Vec<usize>);

impl Groups {
    /// Joins the puzzles that agree on both keys. Only a hash of the first is kept for each, and
    /// the second is worked out only where hashes agree.
    fn join_equal<K: Hash + Ord, L: Ord>(
        &mut self,
        key: impl Fn(usize) -> Option<K>,
        detail: impl Fn(usize) -> L,
    ) {
        let hasher = RandomState::new();
        let hashed = |at| Some((hasher.hash_one(key(at)?), at));
        let mut hashes: Vec<_> = (0..self.0.len()).filter_map(hashed).collect();
        hashes.sort_unstable();
        for alike in hashes
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|alike| alike.len() > 1)
        {
            let mut seen = BTreeMap::new();
            for &(_, at) in alike {
                self.join(at, *seen.entry((key(at), detail(at))).or_insert(at));
            }
        }
    }

    fn first(&mut self, mut at: usize) -> usize {
        while self.0[at] != at {
            self.0[at] = self.0[self.0[at]];
            at = self.0[at];
        }
        at
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b);
    }
}
