//! Which formulas' stored results no longer hold once a sheet has changed.
//!
//! Excel can be told to work everything out on opening, but LibreOffice and most readers trust what
//! is stored. So those results must go. The others stay, since they are all that we can read.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::{string::String, vec::Vec};

use super::book::Book;
use super::rows::{Item, Items, StoredCell};
use super::tables::StoredTable;
use crate::catalog::CatalogError;
use crate::catalog::sheet::change::{Action, RowChange, Standpoint};
use crate::catalog::sheet::formula::{Mention, Reference, TablePart, mentions};
use crate::catalog::sheet::grid::Sheet;
use crate::catalog::sheet::limit::Limit;
use crate::catalog::sheet::place::{Area, Place};

/// After this many rounds of formulas that spoil others, all the rest count as spoilt.
const MOST_ROUNDS: usize = 64;

/// A formula that rests on more names than this, one within another, counts as spoilt.
const MOST_NAMES: usize = 256;

/// These reach cells that the formula does not name.
const ROAMING: [&str; 2] = ["INDIRECT", "OFFSET"];

/// These tell where a cell is.
const LOCATING: [&str; 2] = ["ROW", "CELL"];

/// What a change does to the formulas of a workbook. Places are as in the file.
#[derive(Default)]
pub(super) struct Stale {
    /// By the number of the worksheet.
    pub(super) results: HashMap<usize, HashSet<Place>>,
}

/// A formula, and the cells that it reads, by worksheet.
struct Dependant {
    tab: usize,
    place: Place,
    sources: Vec<(usize, Area)>,
    is_spoilt: bool,
}

/// The rows that have changed, by worksheet and column.
#[derive(Default)]
struct Changed(BTreeMap<(usize, usize), BTreeSet<usize>>);

impl Changed {
    fn insert(&mut self, tab: usize, place: Place) {
        self.0
            .entry((tab, place.column))
            .or_default()
            .insert(place.row);
    }

    fn touches(&self, &(tab, area): &(usize, Area)) -> bool {
        let mut columns = self.0.range((tab, area.left)..=(tab, area.right));
        columns.any(|(_, rows)| rows.range(area.top..=area.bottom).next().is_some())
    }
}

impl Stale {
    /// Follows the edits of `sheet`, which is the worksheet numbered `edited`, and any change of a row.
    pub(super) fn find(
        book: &Book,
        edited: usize,
        sheet: &Sheet,
        change: Option<&RowChange>,
    ) -> Result<Self, CatalogError> {
        let mut waiting = Tracer::new(book, edited, sheet, change)?.dependants()?;
        let mut stale = Self::default();
        if waiting.is_empty() {
            return Ok(stale);
        }
        let mut changed = Changed::default();
        for place in sheet.edits() {
            changed.insert(edited, place);
        }
        if let Some(RowChange {
            action: Action::Empty,
            row,
            columns,
            ..
        }) = change
        {
            for &column in columns
                .iter()
                .filter(|&&column| sheet.is_own_value(*row, column))
            {
                changed.insert(edited, Place { row: *row, column });
            }
        }
        for round in 0..=MOST_ROUNDS {
            let before = waiting.len();
            waiting.retain(|formula| {
                let is_stale = round == MOST_ROUNDS
                    || formula.is_spoilt
                    || formula.sources.iter().any(|source| changed.touches(source));
                if is_stale {
                    changed.insert(formula.tab, formula.place);
                    stale
                        .results
                        .entry(formula.tab)
                        .or_default()
                        .insert(formula.place);
                }
                !is_stale
            });
            if waiting.len() == before {
                break;
            }
            // A chain of formulas takes one round, whichever way it runs.
            waiting.reverse();
        }
        Ok(stale)
    }

    /// Drops a cell's result if it no longer holds, and says so.
    pub(super) fn forget(&self, tab: usize, cell: &mut StoredCell) -> bool {
        let is_stale = self
            .results
            .get(&tab)
            .is_some_and(|places| places.contains(&cell.place));
        if is_stale {
            cell.forget_value();
        }
        is_stale
    }
}

/// Finds what formulas read, through names and tables too.
struct Tracer<'a> {
    book: &'a Book,
    edited: usize,
    sheet: &'a Sheet,
    change: Option<&'a RowChange>,
    /// With the numbers of their worksheets.
    tables: Vec<(usize, StoredTable)>,
    /// What a name stands for, on any worksheet.
    names: HashMap<String, Vec<&'a str>>,
}

impl<'a> Tracer<'a> {
    fn new(
        book: &'a Book,
        edited: usize,
        sheet: &'a Sheet,
        change: Option<&'a RowChange>,
    ) -> Result<Self, CatalogError> {
        let (mut package, mut tables) = (book.package.clone(), Vec::new());
        for (number, tab) in book.tabs.iter().enumerate() {
            let found = StoredTable::all_of(&mut package, &tab.path)?;
            tables.extend(found.into_iter().map(|table| (number, table)));
        }
        let mut names = HashMap::<_, Vec<_>>::new();
        for name in book.root.list("definedNames") {
            let key = name.get("name").unwrap_or_default().to_lowercase();
            names.entry(key).or_default().push(name.text.as_str());
        }
        Ok(Self {
            book,
            edited,
            sheet,
            change,
            tables,
            names,
        })
    }

    fn dependants(&self) -> Result<Vec<Dependant>, CatalogError> {
        let (mut package, mut all) = (self.book.package.clone(), Vec::new());
        for (tab, about) in self.book.tabs.iter().enumerate() {
            if tab == self.edited && !self.sheet.has_formulas {
                continue;
            }
            let mut items = Items::new(package.parse(&about.path)?.0);
            while let Some(item) = items.read()? {
                let Item::Row(row) = item else { continue };
                for cell in row.cells.iter().filter(|cell| cell.is_calculated()) {
                    let mut found = Dependant {
                        tab,
                        place: cell.place,
                        sources: Vec::new(),
                        is_spoilt: false,
                    };
                    match (&cell.formula, cell.array) {
                        (Some(text), _) => self.trace(text, &mut found, &mut { MOST_NAMES }),
                        (None, array) => {
                            let first = array.map_or(cell.place, Area::first);
                            found.sources.push((tab, Area::between(first, first)));
                        }
                    }
                    found.sources.shrink_to_fit();
                    all.push(found);
                }
            }
        }
        Ok(all)
    }

    fn trace(&self, formula: &str, found: &mut Dependant, names_left: &mut usize) {
        let is_in_name = *names_left < MOST_NAMES;
        for mention in mentions(formula) {
            match mention {
                Mention::Cells {
                    worksheet,
                    reference,
                    ..
                } => {
                    let tab = worksheet
                        .as_ref()
                        .map_or(Some(found.tab), |name| self.book.find(name));
                    found.sources.extend(tab.map(|tab| (tab, reference.area())));
                    found.is_spoilt |=
                        tab == Some(self.edited) && self.is_resized(reference, found);
                    // A name's reference without `$` is relative to the cell that uses the name.
                    found.is_spoilt |= is_in_name && !reference.is_fixed();
                    found.is_spoilt |= worksheet.is_some_and(|name| name.contains(':'));
                }
                Mention::Table { name, part } => self.trace_table(name, &part, found),
                Mention::Function(name) | Mention::Name(name) => {
                    let is_among = |names: [&str; 2]| {
                        names.iter().any(|known| name.eq_ignore_ascii_case(known))
                    };
                    found.is_spoilt |= is_among(ROAMING);
                    found.is_spoilt |=
                        is_among(LOCATING) && self.change.is_some_and(RowChange::moves_rows);
                    self.trace_table(name, &TablePart::default(), found);
                    for meaning in self.names.get(&name.to_lowercase()).into_iter().flatten() {
                        found.is_spoilt |= *names_left == 0;
                        if !found.is_spoilt {
                            *names_left -= 1;
                            self.trace(meaning, found, names_left);
                        }
                    }
                }
            }
        }
    }

    /// A formula inside a table need not name it.
    fn trace_table(&self, name: &str, part: &TablePart, found: &mut Dependant) {
        for (tab, stored) in &self.tables {
            let is_home = *tab == found.tab && stored.table.area.contains(found.place);
            if stored.is_called(name) || (name.is_empty() && is_home) {
                found
                    .sources
                    .push((*tab, stored.area_of(part, found.place.row)));
                found.is_spoilt |= !part.is_own_row && *tab == self.edited && self.change.is_some();
            }
        }
    }

    /// Whether a reference to the edited worksheet gains or loses a row.
    fn is_resized(&self, reference: Reference, found: &Dependant) -> bool {
        let Some(change) = self.change else {
            return false;
        };
        let height = |reference: Reference| reference.area().bottom - reference.area().top;
        let home = self.sheet.standpoint("", change, found.place);
        let from = Standpoint {
            is_per_row: home.is_per_row && found.tab == self.edited,
            ..home
        };
        // A range to the end of the sheet keeps its height whatever happens inside it.
        change.reference_after(reference, from).map(height) != Some(height(reference))
            || (change.moves_rows() && reference.area().bottom + 1 >= Limit::ROWS.most)
    }
}
