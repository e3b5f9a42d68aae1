//! What the user has said about a file's tiles.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::String;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Legend {
    pub(super) firm_chars: Option<BTreeSet<char>>,
    pub(super) firm_values: Option<BTreeSet<i64>>,
    pub(super) char_costs: Option<BTreeMap<char, u8>>,
    pub(super) value_costs: Option<BTreeMap<i64, u8>>,
    pub(super) layer: Option<String>,
    pub(super) threshold: Option<u8>,
}

impl Legend {
    /// Without what bears only on costs, which may be in a file of another kind.
    pub(super) fn of_floor(&self) -> Self {
        Self {
            char_costs: None,
            value_costs: None,
            ..self.clone()
        }
    }

    /// Without the firm tiles, which may be in a file of another kind.
    pub(super) fn of_costs(&self) -> Self {
        Self {
            firm_chars: None,
            firm_values: None,
            ..self.clone()
        }
    }

    pub(super) fn has_chars(&self) -> bool {
        self.firm_chars.is_some() || self.char_costs.is_some()
    }

    /// Whether `character` has been given a meaning, and so is no mere spacing.
    pub(super) fn names(&self, character: char) -> bool {
        (self.firm_chars.iter()).any(|firm| firm.contains(&character))
            || (self.char_costs.iter()).any(|costs| costs.contains_key(&character))
    }
}
