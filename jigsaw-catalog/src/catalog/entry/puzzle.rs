//! A row as a puzzle: its facts, and what they settle or suggest.

use std::{fmt, string::String, vec::Vec};

use super::boxed::{could_be_printed, finished_size, is_round, likely_among, likely_for_box};
use super::reading::Reading;
use crate::catalog::Catalog;
use crate::catalog::inference::Inference;
use crate::catalog::record::{Attributes, is_true_of};
use crate::catalog::text::meaning::Meaning;
use crate::catalog::text::set::pieces_in_set;
use crate::catalog::text::words::{means_other_shape, means_unknown};
use crate::{Attribute, Fact, Facts, FinishedSize, InferError, Jigsaw, Solution};

/// One puzzle of a [`Catalog`].
#[derive(Clone)]
pub struct Entry<'a> {
    pub(in crate::catalog) catalog: &'a Catalog,
    pub(in crate::catalog) index: usize,
    pub(super) given: Facts,
    /// The attributes whose cells an earlier run filled in, whether or not they still hold.
    pub(in crate::catalog) filled: Attributes,
    pub(super) box_count: Option<u64>,
    /// The pieces of a box of several puzzles.
    pub(super) set: Option<u64>,
    /// Whether the stated pieces are taken for the count on the box, as no grid has so many.
    pub(super) pieces_are_printed: bool,
    pub(super) outcome: Outcome,
}

#[derive(Clone, Debug)]
pub(super) enum Outcome {
    Inferred(Result<Solution, InferError>),
    Unreadable(Vec<String>),
}

impl<'a> Entry<'a> {
    pub(in crate::catalog) fn read(catalog: &'a Catalog, index: usize) -> Self {
        let Reading {
            stated,
            filled,
            box_count,
            set,
            problems,
        } = Reading::of(&catalog.sheet, &catalog.layout, index);
        let mut entry = Self {
            catalog,
            index,
            given: stated,
            filled: filled.iter().map(Fact::attribute).collect(),
            box_count,
            set,
            pieces_are_printed: false,
            outcome: if problems.is_empty() {
                Outcome::Inferred(stated.infer_with(catalog.options.strips))
            } else {
                Outcome::Unreadable(problems)
            },
        };
        if let Some(result) = entry.with_printed_pieces() {
            (entry.box_count, entry.pieces_are_printed) = (stated.pieces, true);
            entry.outcome = Outcome::Inferred(result);
        }
        if let Some(jigsaw) = entry.jigsaw() {
            (entry.given).extend(filled.iter().filter(|&fact| is_true_of(fact, jigsaw)));
        }
        entry
    }

    /// The row's number as a spreadsheet shows it, counted from 1.
    #[must_use]
    pub fn row(&self) -> usize {
        self.index + 1
    }

    /// The name of its worksheet, if it came from a workbook.
    #[must_use]
    pub fn worksheet(&self) -> Option<&'a str> {
        self.catalog.worksheet()
    }

    /// The puzzle's title; empty if it has none.
    #[must_use]
    pub fn title(&self) -> &'a str {
        self.text(Meaning::Title)
    }

    /// The facts that the row's cells hold readably: those stated, and those filled in that still
    /// follow from them.
    #[must_use]
    pub fn given(&self) -> &Facts {
        &self.given
    }

    /// The facts that the user stated, from which alone the rest is inferred.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options};
    ///
    /// let mut catalog = Catalog::from_bytes(b"title,pieces\nOwl,49\n", &Options::new())?;
    /// catalog.complete()?;
    /// let owl = catalog.entry(2)?;
    /// assert_eq!((owl.stated().iter().count(), owl.given().iter().count()), (1, 7));
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    #[must_use]
    pub fn stated(&self) -> Facts {
        (self.given.iter())
            .filter(|fact| !self.filled.contains(fact.attribute()))
            .collect()
    }

    /// The one jigsaw that fits the row, if it is [complete](Inference::Complete).
    #[must_use]
    pub fn jigsaw(&self) -> Option<Jigsaw> {
        match self.outcome {
            Outcome::Inferred(Ok(solution)) => Some(solution.jigsaw()),
            _ => None,
        }
    }

    /// An attribute as the row states it, or else as inferred. The pieces of a box of several
    /// puzzles, such as `2x1000`, are those of them all.
    #[must_use]
    pub fn fact(&self, attribute: Attribute) -> Option<Fact> {
        let set = self
            .set
            .filter(|_| attribute == Attribute::Pieces)
            .map(Fact::Pieces);
        set.or(self.given.get(attribute))
            .or_else(|| Some(self.jigsaw()?.fact(attribute)))
    }

    /// The number of pieces printed on the box: from a column for that, or else the stated pieces
    /// if they are a round number near those of the counted grid.
    #[must_use]
    pub fn box_count(&self) -> Option<u64> {
        self.box_count
    }

    /// A guess at the grid from the box's count and the finished size, if the facts leave it open.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options};
    ///
    /// let catalog = Catalog::from_bytes(b"title,pieces,size\nReef,1000,70 x 50 cm\n", &Options::new())?;
    /// let reef = catalog.entry(2)?;
    /// assert_eq!(reef.likely_grid().unwrap().to_string(), "27 × 38");
    /// assert_eq!(reef.jigsaw(), None);
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    #[must_use]
    pub fn likely_grid(&self) -> Option<Jigsaw> {
        let Outcome::Inferred(Err(InferError::Insufficient(several))) = &self.outcome else {
            return None;
        };
        let (size, facts) = (self.size(), &self.given);
        if (size.is_none() && self.box_count.is_none())
            || self.format_text().is_some_and(means_other_shape)
            || self.is_set()
        {
            return None;
        }
        match (
            facts.pieces.filter(|_| !self.pieces_are_printed),
            self.box_count,
        ) {
            (None, count) => likely_for_box(count?, size, facts),
            (Some(pieces), count)
                if count == Some(pieces) || (count.is_none() && is_round(pieces)) =>
            {
                likely_for_box(pieces, size, facts)
            }
            (Some(pieces), count) => likely_among(several, size, facts)
                .or_else(|| likely_for_box(count.is_none().then_some(pieces)?, size, facts)),
        }
    }

    /// What the format column says, if that is no [`Format`](crate::Format): `round`, `cardboard`.
    #[must_use]
    pub fn format_text(&self) -> Option<&'a str> {
        let text = self.text(Meaning::Attribute(Attribute::Format));
        let is_format = self.given.format.is_some() || self.filled.contains(Attribute::Format);
        (!is_format && !means_unknown(text)).then_some(text)
    }

    /// What came of the row.
    #[must_use]
    pub fn inference(&self) -> Inference {
        match self.outcome {
            Outcome::Inferred(Ok(_)) => Inference::Complete,
            Outcome::Inferred(Err(InferError::Insufficient(_))) => Inference::Insufficient,
            Outcome::Inferred(Err(_)) => Inference::Contradictory,
            Outcome::Unreadable(_) => Inference::Unreadable,
        }
    }

    /// The name and text of each of the user's own columns, the title among them.
    ///
    /// Names are unique, and differ from the attributes' keys, `inference` and `explanation`.
    pub fn own_columns(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        let (Catalog { sheet, layout, .. }, row) = (self.catalog, self.index);
        (layout.own()).map(move |column| (column.name.as_str(), sheet.text(row, column.index)))
    }

    /// The pieces that totals, filters and duplicates use: as stated, as inferred, or else as on the box.
    ///
    /// ```
    /// use jigsaw_catalog::catalog::{Catalog, Options};
    ///
    /// let catalog = Catalog::from_bytes(b"title,box count\nReef,1000\n", &Options::new())?;
    /// assert_eq!(catalog.entry(2)?.pieces(), Some(1000));
    /// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
    /// ```
    #[must_use]
    pub fn pieces(&self) -> Option<u64> {
        (self
            .set
            .or(self.given.pieces)
            .or(self.jigsaw().map(Jigsaw::pieces)))
        .or(self.box_count)
    }

    pub(in crate::catalog) fn text(&self, meaning: Meaning) -> &'a str {
        self.catalog
            .layout
            .text(&self.catalog.sheet, self.index, meaning)
    }

    /// Whether the box holds several puzzles.
    pub(super) fn is_set(&self) -> bool {
        self.set.is_some()
            || (self.box_count.is_some() && pieces_in_set(self.text(Meaning::BoxCount)).is_some())
    }

    pub(super) fn size(&self) -> Option<FinishedSize> {
        finished_size(&self.catalog.sheet, &self.catalog.layout, self.index)
    }

    /// What follows without the stated pieces, if they clash only by being the box's round number.
    fn with_printed_pieces(&self) -> Option<Result<Solution, InferError>> {
        let count = self.doubtful_pieces()?;
        let rest = Facts {
            pieces: None,
            ..self.given
        };
        let result = rest.infer_with(self.catalog.options.strips);
        let grid = match &result {
            Ok(solution) => solution.jigsaw(),
            Err(InferError::Insufficient(_)) => likely_for_box(count, Some(self.size()?), &rest)?,
            Err(_) => return None,
        };
        could_be_printed(count, grid.pieces()).then_some(result)
    }

    /// The stated pieces, if they are round and part of a conflict, and the box has no other count.
    pub(super) fn doubtful_pieces(&self) -> Option<u64> {
        let is_conflict = matches!(
            self.outcome,
            Outcome::Inferred(Err(InferError::Contradictory(_)))
        );
        let is_printed =
            |&count: &u64| is_round(count) && self.box_count.is_none_or(|printed| printed == count);
        self.given
            .pieces
            .filter(|count| is_conflict && is_printed(count))
    }
}

impl fmt::Debug for Entry<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entry")
            .field("row", &self.row())
            .field("title", &self.title())
            .field("outcome", &self.outcome)
            .finish_non_exhaustive()
    }
}
