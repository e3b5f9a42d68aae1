//! The puzzles that a query picks from any number of catalogs.

use std::{borrow::Cow, collections::BTreeSet, format, slice, vec::Vec};

use super::field::Field;
use super::filter::Test;
use super::guess::Guess;
use super::query::Query;
use super::reader::{Reader, check_currencies};
use super::{Heading, Place, duplicates};
use crate::catalog::notice::quoted;
use crate::catalog::{Catalog, CatalogError, Entry, Notice, NoticeKind, Totals};

/// The answer to a [`Query`] over any number of catalogs, as entries, a table, statistics or a page.
///
/// It keeps a few bytes for each puzzle and reads its row again when asked, so it suits sheets of
/// any length.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, Options, Order, Query, View};
///
/// let csv = b"title,pieces,bought\nOwl,49,28/11/2022\nFox,12,03/02/2025\nReef,9,15/06/2024\n";
/// let sheets = Catalog::from_bytes(csv, &Options::new())?.into_worksheets()?;
/// let query = Query::new().filter("bought>2022".parse()?).sort("bought", Order::Ascending);
/// let view = View::new(&sheets, &query.show("title").show("pieces"))?;
/// assert_eq!(view.rows().collect::<Vec<_>>(), [["Reef", "9"], ["Fox", "12"]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct View<'a> {
    pub(super) catalogs: &'a [Catalog],
    pub(super) places: Vec<Place>,
    pub(super) totals: Totals,
    pub(super) duplicates: Vec<Vec<Place>>,
    pub(super) headings: Vec<Heading>,
    /// What the filters and sorts have to say.
    pub(super) doubts: Vec<Notice>,
}

impl Catalog {
    /// The puzzles of this one sheet that a query asks for.
    ///
    /// # Errors
    /// As for [`View::new`].
    pub fn list(&self, query: &Query) -> Result<View<'_>, CatalogError> {
        View::new(slice::from_ref(self), query)
    }
}

impl<'a> View<'a> {
    /// Runs a query. A column need only be in one of the catalogs, and is blank in the others.
    ///
    /// # Errors
    /// If the query names an unknown column, or compares one with a value of the wrong type. Also if
    /// the answer depends on a date, a number, a duration or a row that can be read in two ways, or on
    /// comparing currencies.
    pub fn new(catalogs: &'a [Catalog], query: &Query) -> Result<Self, CatalogError> {
        Guess::agreed(
            |guess| Self::under(catalogs, query, guess),
            |a, b| a.places == b.places,
        )
    }

    fn under(catalogs: &'a [Catalog], query: &Query, guess: &Guess) -> Result<Self, CatalogError> {
        let tests = query
            .filters
            .iter()
            .map(|filter| Test::each(catalogs, filter, guess));
        let tests: Vec<_> = tests.collect::<Result<_, _>>()?;
        let sorts = query
            .sorts
            .iter()
            .map(|sort| Field::named(catalogs, &sort.column));
        let sorts: Vec<_> = sorts.collect::<Result<_, _>>()?;
        let chosen = query
            .shown
            .iter()
            .map(|name| Heading::chosen(catalogs, name));
        let mut view = Self {
            catalogs,
            places: Vec::new(),
            totals: Totals::default(),
            headings: chosen.collect::<Result<_, _>>()?,
            duplicates: duplicates::find(catalogs),
            doubts: Vec::new(),
        };
        let mut candidates: Vec<_> = if query.only_duplicates {
            view.duplicates.concat()
        } else {
            Place::all(catalogs).collect()
        };
        candidates.sort_unstable();
        view.keep(candidates, query, &tests)?;
        for place in &view.places {
            catalogs[place.sheet()].rows.check_clear(place.index())?;
        }
        for (filter, tests) in query.filters.iter().zip(&tests) {
            view.doubts
                .extend(Test::about_words(catalogs, filter, tests));
        }
        let is_listed = |place: &Place| view.places.binary_search(place).is_ok();
        view.duplicates.retain(|group| group.iter().any(is_listed));
        // The sort is stable, so the last key goes first.
        for (fields, sort) in sorts.iter().zip(&query.sorts).rev() {
            view.sort(&sort.column, fields, sort.order, guess)?;
        }
        if view.headings.is_empty() {
            view.headings = Heading::all(catalogs, view.totals.guessed() > 0);
            let tested =
                (tests.iter()).map(|tests| tests.iter().map(|test| test.reader.field).collect());
            for fields in tested.chain(sorts) {
                (view.headings.iter_mut()).for_each(|heading| heading.promote_if(&fields));
            }
        }
        Ok(view)
    }

    /// The puzzles that passed, in the order asked for.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'a>> + Clone {
        self.places.iter().map(|place| place.entry(self.catalogs))
    }

    /// Sums over those puzzles.
    #[must_use]
    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Each group of [duplicates](Catalog::duplicates) to which a listed puzzle belongs, whichever
    /// catalogs its members are in.
    pub fn duplicates(&self) -> impl Iterator<Item = impl Iterator<Item = Entry<'a>>> {
        (self.duplicates.iter()).map(|group| group.iter().map(|place| place.entry(self.catalogs)))
    }

    /// The columns that the query [shows](Query::show), or else the row's number, the user's own
    /// columns and ours.
    #[must_use]
    pub fn headings(&self) -> &[Heading] {
        &self.headings
    }

    /// For each puzzle, its text under each of the [headings](Self::headings).
    pub fn rows(&self) -> impl Iterator<Item = Vec<Cow<'a, str>>> + Clone {
        self.places.iter().map(|place| {
            let entry = place.entry(self.catalogs);
            (self.headings.iter())
                .map(|heading| heading.text(place.sheet(), &entry))
                .collect()
        })
    }

    /// The [notices](Catalog::notices) of the catalogs, then those of the filters and sorts.
    #[must_use]
    pub fn notices(&self) -> Vec<Notice> {
        let own = self
            .catalogs
            .iter()
            .enumerate()
            .flat_map(|(sheet, catalog)| self.located(sheet, catalog.own_notices()));
        let others = self
            .catalogs
            .first()
            .map(|first| first.about_other_worksheets(self.catalogs));
        own.chain(others.unwrap_or_default())
            .chain(self.doubts.iter().cloned())
            .collect()
    }

    /// Says which worksheet the notices are about, if there are several.
    pub(super) fn located(&self, sheet: usize, notices: Vec<Notice>) -> Vec<Notice> {
        match self.catalogs[sheet]
            .worksheet()
            .filter(|_| self.catalogs.len() > 1)
        {
            Some(name) => notices
                .into_iter()
                .map(|notice| notice.in_worksheet(name))
                .collect(),
            None => notices,
        }
    }

    /// The notices about one field, of which these puzzles lack the type.
    pub(super) fn about(&self, readers: &[&Reader], misfits: &[Place], fate: &str) -> Vec<Notice> {
        let name = readers
            .iter()
            .zip(self.catalogs)
            .find_map(|(reader, catalog)| match reader.field {
                Field::Own(column) => Some(catalog.sheet.text(catalog.layout.header, column)),
                _ => None,
            });
        let each = readers.iter().enumerate().flat_map(|(sheet, reader)| {
            let rows = misfits.iter().filter(|place| place.sheet() == sheet);
            let mut rows: Vec<_> = rows.map(|place| place.index()).collect();
            rows.sort_unstable();
            let mut notices = reader.notices(&self.catalogs[sheet], rows, fate);
            if let Some(name) = name.filter(|_| reader.field == Field::Absent).map(quoted) {
                let fate = "so the puzzles count as blank there; give the columns one name";
                let message = format!("no column matches {name}, {fate}");
                notices.push(Notice::new(NoticeKind::Unusable, message));
            }
            self.located(sheet, notices)
        });
        each.collect()
    }

    pub(super) fn doubt(&mut self, readers: &[&Reader], misfits: &[Place], fate: &str) {
        for notice in self.about(readers, misfits, fate) {
            if !self.doubts.contains(&notice) {
                self.doubts.push(notice);
            }
        }
    }

    fn keep(
        &mut self,
        mut places: Vec<Place>,
        query: &Query,
        tests: &[Vec<Test>],
    ) -> Result<(), CatalogError> {
        let mut currencies = std::vec![BTreeSet::new(); tests.len()];
        let (mut doubted, mut verdicts) = (std::vec![Vec::new(); tests.len()], Vec::new());
        places.retain(|&place| {
            let entry = place.entry(self.catalogs);
            verdicts.clear();
            verdicts.extend(tests.iter().map(|test| test[place.sheet()].passes(&entry)));
            let mut is_kept = !verdicts.contains(&Some(false));
            for (at, currencies) in currencies.iter_mut().enumerate() {
                let is_wanted = |other: usize| {
                    other == at
                        || verdicts[other].unwrap_or(tests[other][place.sheet()].keeps_doubts())
                };
                if (0..tests.len()).all(is_wanted) {
                    currencies.extend(tests[at][place.sheet()].assumed_currency(&entry));
                }
            }
            // A doubt is of no interest in a row that another filter has refused.
            let doubts = (0..tests.len())
                .filter(|&at| verdicts[at].is_none() && !verdicts.contains(&Some(false)));
            for at in doubts {
                doubted[at].push(place);
                is_kept &= tests[at][place.sheet()].keeps_doubts();
            }
            if is_kept {
                self.totals.include(&entry);
            }
            is_kept
        });
        self.places = places;
        for (tests, doubted) in tests.iter().zip(doubted) {
            if tests
                .iter()
                .any(|test| test.compares_values() || test.reader.field == Field::Absent)
            {
                let readers: Vec<_> = tests.iter().map(|test| &test.reader).collect();
                self.doubt(&readers, &doubted, "could not be compared");
            }
        }
        (query.filters.iter().zip(currencies))
            .try_for_each(|(filter, units)| check_currencies(&filter.column, units))
    }
}
