//! What the caller has said about a file's tiles.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;
use alloc::vec::Vec;

use super::files::Opener;
use super::{Transparency, Values};
use crate::Tile;
use crate::format::ParseErrorKind;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::format) struct Legend {
    pub(super) firm_chars: Option<BTreeSet<char>>,
    /// These values are this tile, and the rest the other.
    pub(super) values: Option<(Values, Tile)>,
    pub(super) dark_property: Option<String>,
    pub(super) char_costs: Option<BTreeMap<char, u8>>,
    pub(super) value_costs: Option<BTreeMap<i64, u8>>,
    pub(super) cost_property: Option<String>,
    pub(super) layers: Vec<String>,
    pub(super) rows: Option<Rows>,
    pub(super) threshold: Option<u8>,
    pub(super) transparency: Option<Transparency>,
    pub(super) has_square_tiles: bool,
    pub(super) files: Option<Opener>,
}

/// Which lines of a text are the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rows {
    /// Counted from 1.
    OfLevel(usize),
    EveryLine,
}

impl Legend {
    pub(in crate::format) const NONE: Self = Self {
        firm_chars: None,
        values: None,
        dark_property: None,
        char_costs: None,
        value_costs: None,
        cost_property: None,
        layers: Vec::new(),
        rows: None,
        threshold: None,
        transparency: None,
        has_square_tiles: false,
        files: None,
    };

    /// Whether `character` has been given a meaning, and so is no mere spacing.
    pub(super) fn names(&self, character: char) -> bool {
        (self.firm_chars.iter()).any(|firm| firm.contains(&character))
            || (self.char_costs.iter()).any(|costs| costs.contains_key(&character))
    }

    pub(super) fn is_spacing(&self, character: char) -> bool {
        character.is_whitespace() && !self.names(character)
    }

    /// Whether a value is dark, if the caller has said.
    pub(super) fn is_dark(&self, value: i64) -> Option<bool> {
        let (values, tile) = self.values.as_ref()?;
        Some(values.contains(value) == (*tile == Tile::Dark))
    }

    /// Whether the caller has listed dark values, and so means it if all tiles are dark.
    pub(super) fn lists_dark_values(&self) -> bool {
        matches!(self.values, Some((_, Tile::Dark)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Goal {
    Floor,
    Costs,
}

/// One reading of one file.
///
/// Every format turns a tile into a *code* of one byte: 1 for dark and 0 for firm, or its cost.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Job<'a> {
    pub(in crate::format) goal: Goal,
    pub(in crate::format) legend: &'a Legend,
    pub(in crate::format) max_tiles: Option<u64>,
}

impl Job<'_> {
    /// Only what bears on the goal counts, as a floor and its costs may be in files of two kinds.
    pub(super) fn has_chars(self) -> bool {
        match self.goal {
            Goal::Floor => self.legend.firm_chars.is_some(),
            Goal::Costs => self.legend.char_costs.is_some(),
        }
    }

    pub(super) fn has_values(self) -> bool {
        match self.goal {
            Goal::Floor => self.legend.values.is_some(),
            Goal::Costs => self.legend.value_costs.is_some(),
        }
    }

    pub(super) fn code_of_char(self, character: char) -> Result<u8, ParseErrorKind> {
        let Legend {
            firm_chars,
            char_costs,
            ..
        } = self.legend;
        if character.is_control() {
            return Err(ParseErrorKind::UnexpectedCharacter {
                expected: "a visible character or a space",
                found: character,
            });
        }
        match self.goal {
            Goal::Floor => Ok((!firm_chars.iter().any(|firm| firm.contains(&character))).into()),
            Goal::Costs => listed_cost(char_costs.as_ref().and_then(|costs| costs.get(&character))),
        }
    }

    /// With no legend, a value is dark, or is its own cost.
    pub(super) fn code_of_value(self, value: i64) -> Result<u8, ParseErrorKind> {
        match (self.goal, &self.legend.value_costs) {
            (Goal::Floor, _) => Ok(self.legend.is_dark(value).unwrap_or(true).into()),
            (Goal::Costs, Some(costs)) => listed_cost(costs.get(&value)),
            (Goal::Costs, None) => cost(value),
        }
    }

    /// The index of the level that was picked, or of the first.
    pub(super) fn level_among(self, count: usize) -> Result<usize, ParseErrorKind> {
        match self.legend.rows {
            Some(Rows::OfLevel(wanted)) if !(1..=count).contains(&wanted) => {
                Err(ParseErrorKind::UnknownLevel { wanted, count })
            }
            Some(Rows::OfLevel(wanted)) => Ok(wanted - 1),
            _ => Ok(0),
        }
    }
}

fn listed_cost(listed: Option<&u8>) -> Result<u8, ParseErrorKind> {
    cost(listed.map_or(1, |&cost| cost.into()))
}

pub(super) fn cost(found: i64) -> Result<u8, ParseErrorKind> {
    match u8::try_from(found) {
        Ok(cost @ 1..) => Ok(cost),
        _ => Err(ParseErrorKind::BadCost { found, tile: None }),
    }
}
