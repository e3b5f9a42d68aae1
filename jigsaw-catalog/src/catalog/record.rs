//! The `inferred` column, which tells the values that were filled in from those that were stated.
//!
//! A cell such as `20x50 from pieces rows` gives the grid that was found and the attributes that it
//! was found from. Any other attribute was inferred, for as long as it has that grid's value. So
//! typing over an inferred value states it.

use std::fmt;

use crate::{Attribute, Fact, Facts, Jigsaw};

/// Some of the seven attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Attributes(u8);

impl Attributes {
    pub(super) fn contains(self, attribute: Attribute) -> bool {
        self.0 >> attribute as u8 & 1 == 1
    }

    pub(super) fn insert(&mut self, attribute: Attribute) {
        self.0 |= 1 << attribute as u8;
    }

    pub(super) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Attribute> {
        (Attribute::ALL.into_iter()).filter(move |&attribute| self.contains(attribute))
    }
}

impl FromIterator<Attribute> for Attributes {
    fn from_iter<I: IntoIterator<Item = Attribute>>(attributes: I) -> Self {
        let mut all = Self::default();
        attributes
            .into_iter()
            .for_each(|attribute| all.insert(attribute));
        all
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Record {
    pub(super) grid: Jigsaw,
    pub(super) sources: Attributes,
}

impl Record {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (grid, keys) = text.split_once(" from ")?;
        let (rows, columns) = grid.split_once('x')?;
        let attribute = |key| Attribute::ALL.into_iter().find(|known| known.key() == key);
        Some(Self {
            grid: Jigsaw::new(rows.parse().ok()?, columns.parse().ok()?)?,
            sources: keys.split(' ').map(attribute).collect::<Option<_>>()?,
        })
    }

    /// Whether this is a value that was filled in.
    pub(super) fn covers(self, fact: Fact) -> bool {
        !self.sources.contains(fact.attribute()) && is_true_of(fact, self.grid)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{} from", self.grid.rows(), self.grid.columns())?;
        (self.sources.iter()).try_for_each(|attribute| write!(f, " {}", attribute.key()))
    }
}

/// A ratio is true however few of its digits a spreadsheet has saved.
pub(super) fn is_true_of(fact: Fact, grid: Jigsaw) -> bool {
    let sides = [Fact::Rows(grid.rows()), Fact::Columns(grid.columns())];
    grid.fact(fact.attribute()) == fact
        || (matches!(fact, Fact::AspectRatio(_))
            && Facts::from_iter(sides.into_iter().chain([fact]))
                .infer()
                .is_ok())
}
