//! Puzzles that a collection seems to hold twice.

use std::collections::{BTreeMap, HashMap};
use std::{string::String, vec::Vec};

use super::words::{Meaning, fold, means_unknown};
use super::{Catalog, Entry};

impl Catalog {
    /// The row numbers of each group of puzzles that seem to be the same one.
    ///
    /// Puzzles are the same if they share a barcode, or if their title, brand and pieces agree
    /// without regard to case, accents or spacing.
    #[must_use]
    pub fn duplicates(&self) -> Vec<Vec<usize>> {
        let [title, brand, barcode] = [Meaning::Title, Meaning::Brand, Meaning::Barcode]
            .map(|meaning| self.layout.with_meaning(meaning));
        let text = |entry: &Entry<'_>, column: Option<usize>| {
            let text = column.map_or("", |column| self.sheet.text(entry.index, column));
            fold(if means_unknown(text) { "" } else { text })
        };
        let mut groups = Groups((0..=self.sheet.rows()).collect());
        let (mut by_description, mut by_barcode) = (HashMap::new(), HashMap::new());
        for entry in self.entries() {
            let (row, title) = (entry.row(), text(&entry, title));
            if !title.is_empty() {
                let description = (title, text(&entry, brand), entry.pieces());
                groups.join(row, *by_description.entry(description).or_insert(row));
            }
            // A UPC is an EAN without its leading zero. One that a spreadsheet has rounded to
            // 4.00556E+12 identifies nothing.
            let mut code = text(&entry, barcode);
            code.retain(|c| c != ' ' && c != '-');
            let code = code.trim_start_matches('0');
            if !code.is_empty() && code.bytes().all(|byte| byte.is_ascii_digit()) {
                groups.join(row, *by_barcode.entry(String::from(code)).or_insert(row));
            }
        }
        let mut found = BTreeMap::new();
        for row in 1..=self.sheet.rows() {
            let first = groups.first(row);
            if first != row {
                found
                    .entry(first)
                    .or_insert_with(|| Vec::from([first]))
                    .push(row);
            }
        }
        found.into_values().collect()
    }
}

/// Disjoint sets of rows. Each row points to an earlier one of its set, or to itself.
struct Groups(Vec<usize>);

impl Groups {
    fn first(&mut self, mut row: usize) -> usize {
        while self.0[row] != row {
            self.0[row] = self.0[self.0[row]];
            row = self.0[row];
        }
        row
    }

    fn join(&mut self, a: usize, b: usize) {
        let (a, b) = (self.first(a), self.first(b));
        self.0[a.max(b)] = a.min(b);
    }
}
