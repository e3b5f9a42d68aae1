//! The two ways a catalog changes: its gaps are filled, or a puzzle is added.

use std::{string::String, vec::Vec};

use super::layout::{EXPLANATION, INFERENCE, Role};
use super::sheet::{Kind, Limit};
use super::words::{Meaning, fold, squash};
use super::{Catalog, CatalogError, Entry, Totals};
use crate::{Attribute, Facts};

/// A puzzle to [add](Catalog::add).
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, NewPuzzle};
/// use jigsaw_catalog::Facts;
///
/// let mut catalog = Catalog::new();
/// let facts = Facts { pieces: Some(49), ..Facts::default() };
/// let entry = catalog.add(&NewPuzzle::new("Tiny owl", facts).with_column("brand", "Acme"))?;
/// assert_eq!(entry.jigsaw().unwrap().rows(), 7);
/// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NewPuzzle {
    title: String,
    facts: Facts,
    own_cells: Vec<OwnCell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct OwnCell {
    column: String,
    text: String,
}

impl NewPuzzle {
    /// A puzzle with a title and whatever is known of it.
    #[must_use]
    pub fn new(title: impl Into<String>, facts: Facts) -> Self {
        Self {
            title: title.into(),
            facts,
            own_cells: Vec::new(),
        }
    }

    /// Also puts text in one of the user's own columns, which is added if the catalog lacks it.
    #[must_use]
    pub fn with_column(mut self, column: impl Into<String>, text: impl Into<String>) -> Self {
        self.own_cells.push(OwnCell {
            column: column.into(),
            text: text.into(),
        });
        self
    }

    fn check(&self) -> Result<(), CatalogError> {
        if self.title.trim().is_empty() {
            return Err(CatalogError::BlankTitle);
        }
        Limit::CELL_LENGTH.check(self.title.chars().count())?;
        for (index, OwnCell { column, text }) in self.own_cells.iter().enumerate() {
            Limit::CELL_LENGTH.check(column.chars().count().max(text.chars().count()))?;
            if column.trim().is_empty()
                || matches!(Meaning::of(column), Some(Meaning::Attribute(_)))
                || [INFERENCE, EXPLANATION, "title", "titulo"].contains(&squash(column).as_str())
                || self.own_cells[..index]
                    .iter()
                    .any(|other| fold(&other.column) == fold(column))
            {
                return Err(CatalogError::ReservedColumn {
                    name: column.clone(),
                });
            }
        }
        Ok(())
    }
}

impl Catalog {
    /// Fills every gap that the facts settle, and says what came of each row.
    ///
    /// Missing attribute columns are added at the right, then `inference` and `explanation`. No
    /// cell of the user's is changed, and completing again changes nothing.
    ///
    /// # Errors
    /// [`CatalogError::TooLarge`] if there is no room for the new columns.
    pub fn complete(&mut self) -> Result<Totals, CatalogError> {
        self.check_room(0, Attribute::ALL.len() + 2)?;
        for attribute in Attribute::ALL {
            self.ensure_column(Role::Attribute(attribute), attribute.key());
        }
        self.ensure_status_columns();
        let mut totals = Totals::default();
        for row in self.body() {
            if self.is_puzzle(row) {
                self.complete_row(row, &mut totals);
            }
        }
        Ok(totals)
    }

    /// Adds a puzzle below the last row, and fills in its gaps. No other row changes.
    ///
    /// A column is added only for a value that the puzzle states. Facts that contradict each other
    /// are recorded all the same, since not every puzzle is a grid: look at the entry to find out.
    ///
    /// # Errors
    /// If the title is blank, a column of [`NewPuzzle::with_column`] is not free text, or a limit is
    /// passed. The catalog is then unchanged.
    pub fn add(&mut self, puzzle: &NewPuzzle) -> Result<Entry<'_>, CatalogError> {
        puzzle.check()?;
        self.check_room(1, Attribute::ALL.len() + 3 + puzzle.own_cells.len())?;
        let title = self.layout.with_meaning(Meaning::Title);
        let is_title =
            |cell: &&OwnCell| title.is_some() && self.layout.named(&cell.column) == title;
        if let Some(cell) = puzzle.own_cells.iter().find(is_title) {
            return Err(CatalogError::ReservedColumn {
                name: cell.column.clone(),
            });
        }

        let last = self.body().rfind(|&row| self.sheet.used_width(row) > 0);
        let row = last.unwrap_or(self.layout.header) + 1;
        // A workbook's rows cannot move, so there the blank row that follows is used instead.
        if row == self.sheet.rows() || self.worksheet().is_none() {
            self.sheet.insert_row(row);
        }
        let title =
            title.unwrap_or_else(|| self.layout.append(&mut self.sheet, Role::Own, "title"));
        self.sheet.set(row, title, Kind::Text, &puzzle.title);
        for OwnCell { column, text } in &puzzle.own_cells {
            let index = self.layout.named(column);
            let index = index.unwrap_or_else(|| {
                self.layout
                    .append(&mut self.sheet, Role::Own, column.trim())
            });
            self.sheet.set(row, index, Kind::Text, text);
        }
        for fact in puzzle.facts.iter() {
            let column =
                self.ensure_column(Role::Attribute(fact.attribute()), fact.attribute().key());
            self.layout.habits.write(&mut self.sheet, row, column, fact);
        }
        // Only an inference tells a puzzle called Total from a row of totals. And one with no
        // explanation of ours beside it would make the user's own pass for ours the next time.
        if !self.is_puzzle(row) || self.layout.has_lookalike_explanation(&self.sheet) {
            self.ensure_status_columns();
        }
        self.complete_row(row, &mut Totals::default());
        Ok(Entry::read(self, row))
    }

    fn complete_row(&mut self, row: usize, totals: &mut Totals) {
        let entry = Entry::read(self, row);
        totals.include(&entry);
        let (given, jigsaw) = (*entry.given(), entry.jigsaw());
        let (inference, explanation) = (entry.inference(), entry.explanation());

        let Self { sheet, layout, .. } = self;
        sheet.pad(row, layout.columns.len());
        for attribute in Attribute::ALL {
            if let Some(jigsaw) = jigsaw
                && given.get(attribute).is_none()
                && let Some(column) = layout.position(Role::Attribute(attribute))
                && sheet.is_vacant(row, column)
            {
                layout
                    .habits
                    .write(sheet, row, column, jigsaw.fact(attribute));
            }
        }
        for (role, text) in [
            (Role::Inference, inference.key()),
            (Role::Explanation, &explanation),
        ] {
            if let Some(column) = layout.position(role)
                && sheet.text(row, column) != text
            {
                sheet.set(row, column, Kind::Text, text);
            }
        }
    }

    fn ensure_status_columns(&mut self) {
        self.ensure_column(Role::Inference, INFERENCE);
        self.ensure_column(Role::Explanation, EXPLANATION);
    }

    fn ensure_column(&mut self, role: Role, name: &str) -> usize {
        self.layout
            .position(role)
            .unwrap_or_else(|| self.layout.append(&mut self.sheet, role, name))
    }

    fn check_room(&self, more_rows: usize, more_columns: usize) -> Result<(), CatalogError> {
        let (rows, columns) = (
            self.sheet.rows() + more_rows,
            self.layout.columns.len() + more_columns,
        );
        Limit::ROWS.check(rows)?;
        Limit::COLUMNS.check(columns)?;
        Limit::CELLS.check(rows.saturating_mul(columns))
    }
}
