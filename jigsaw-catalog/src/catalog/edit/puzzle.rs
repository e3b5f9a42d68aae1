//! The values of a new puzzle, and those that correct an old one.

use std::{string::String, vec::Vec};

use crate::catalog::CatalogError;
use crate::catalog::layout::{Layout, Ours, Role};
use crate::catalog::record::Attributes;
use crate::catalog::sheet::{Sheet, check_length};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::set::pieces_in_set;
use crate::catalog::text::words::{fold, squash};
use crate::{Attribute, Facts, Format};

/// A puzzle to [add](crate::catalog::Catalog::add).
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
    pub(super) values: Correction,
    pub(super) below: Option<usize>,
}

impl NewPuzzle {
    /// A puzzle with a title and whatever is known of it.
    #[must_use]
    pub fn new(title: impl Into<String>, facts: Facts) -> Self {
        Self {
            values: Correction::new().with_title(title).with_facts(facts),
            below: None,
        }
    }

    /// Also fills one of the user's own columns, as [`Correction::with_column`] does.
    #[must_use]
    pub fn with_column(self, column: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            values: self.values.with_column(column, text),
            ..self
        }
    }

    /// Puts it below the puzzle in the row with this number. A list with subtotals needs that.
    #[must_use]
    pub fn below(mut self, row: usize) -> Self {
        self.below = Some(row);
        self
    }
}

/// What to [change](crate::catalog::Catalog::edit) in a puzzle. All else stays as stated.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, Correction, Options};
/// use jigsaw_catalog::Facts;
///
/// let mut catalog = Catalog::from_bytes(b"title,pieces,rows\nHarbour,1000,20\n", &Options::new())?;
/// catalog.complete()?;
/// let recount = Correction::new().with_facts(Facts { rows: Some(25), ..Facts::default() });
/// assert_eq!(catalog.edit(2, &recount)?.given().columns, Some(40));
/// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Correction {
    pub(super) title: Option<String>,
    pub(super) facts: Facts,
    pub(super) withdrawn: Attributes,
    pub(super) own_cells: Vec<OwnCell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct OwnCell {
    pub(super) column: String,
    pub(super) text: String,
}

impl Correction {
    /// No change.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives the puzzle another title.
    #[must_use]
    pub fn with_title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// States these facts, in place of any about the same attributes.
    #[must_use]
    pub fn with_facts(mut self, facts: Facts) -> Self {
        self.facts.extend(facts.iter());
        self
    }

    /// Withdraws what was stated about an attribute.
    #[must_use]
    pub fn without(mut self, attribute: Attribute) -> Self {
        self.withdrawn.insert(attribute);
        self
    }

    /// Puts a value in one of the user's own columns, which is added if the catalog lacks it.
    ///
    /// The value takes the type and the style of the column's other cells. Empty text clears the cell.
    /// The format column takes words that are no [`Format`], such as `round`, and the pieces take a box
    /// of several puzzles, such as `2x48`. A `size` goes into the columns for the width and the
    /// height, if the sheet has those instead.
    #[must_use]
    pub fn with_column(mut self, column: impl Into<String>, text: impl Into<String>) -> Self {
        self.own_cells.push(OwnCell {
            column: column.into(),
            text: text.into(),
        });
        self
    }

    /// The column of each own cell, or `None` for one that must be added.
    pub(super) fn own_columns(
        &self,
        sheet: &Sheet,
        layout: &Layout,
    ) -> Result<Vec<Option<usize>>, CatalogError> {
        if let Some(title) = &self.title {
            if title.trim().is_empty() {
                return Err(CatalogError::BlankTitle);
            }
            check_length(title)?;
        }
        let title = layout.with_meaning(Meaning::Title);
        let mut found = Vec::new();
        for (at, OwnCell { column: name, text }) in self.own_cells.iter().enumerate() {
            check_length(name).and(check_length(text))?;
            let column = layout.named(sheet, name);
            let index = column.map(|column| column.index);
            let is_free_text = match column.map_or_else(|| new_role(name), |column| column.role) {
                Role::Own | Role::Overflow => index.is_none() || index != title,
                Role::Attribute(Attribute::Format) => {
                    self.facts.format.is_none() && text.parse::<Format>().is_err()
                }
                Role::Attribute(Attribute::Pieces) => {
                    self.facts.pieces.is_none() && pieces_in_set(text).is_some()
                }
                Role::Attribute(_) | Role::Ours(_) => false,
            };
            let is_repeated = (index.is_some() && found.contains(&index))
                || (self.own_cells[..at].iter()).any(|other| fold(&other.column) == fold(name));
            let reserved = [
                Ours::Inference.key(),
                Ours::Explanation.key(),
                "title",
                "titulo",
            ];
            if name.trim().is_empty()
                || !is_free_text
                || is_repeated
                || reserved.contains(&squash(name).as_str())
            {
                return Err(CatalogError::ReservedColumn { name: name.clone() });
            }
            found.push(index);
        }
        Ok(found)
    }
}

/// The role that a column with this header has when the sheet is next read.
pub(super) fn new_role(header: &str) -> Role {
    match Meaning::of(header) {
        Some(Meaning::Attribute(attribute)) => Role::Attribute(attribute),
        _ => Role::Own,
    }
}
