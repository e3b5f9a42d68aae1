//! What a worksheet lays over its cells: merges and tables.

use std::vec::Vec;

use super::place::{Area, Place};

/// A merge with fewer rows than this is found by bisection.
const TALL: usize = 32;

/// The merged cells of a worksheet.
#[derive(Clone, Debug, Default)]
pub(super) struct Merges {
    /// In order of their top rows.
    short: Vec<Area>,
    tall: Vec<Area>,
}

impl Merges {
    pub(super) fn iter(&self) -> impl Iterator<Item = Area> {
        self.short.iter().chain(&self.tall).copied()
    }

    pub(super) fn at(&self, place: Place) -> Option<Area> {
        let end = self.short.partition_point(|area| area.top <= place.row);
        let near = self.short[..end].iter().rev();
        near.take_while(|area| place.row - area.top < TALL)
            .chain(&self.tall)
            .find(|area| area.contains(place))
            .copied()
    }
}

impl FromIterator<Area> for Merges {
    fn from_iter<I: IntoIterator<Item = Area>>(areas: I) -> Self {
        let (mut short, tall): (Vec<_>, _) = (areas.into_iter())
            .filter(|area| area.first() != area.last())
            .partition(|area| area.bottom - area.top < TALL);
        short.sort_unstable();
        Self { short, tall }
    }
}

/// What Excel calls a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Table {
    /// With its header and its totals.
    pub(super) area: Area,
    pub(super) has_header: bool,
    pub(super) has_totals: bool,
}

impl Table {
    /// The table without its header and its totals.
    pub(super) fn body(self) -> Area {
        let top = self.area.top + usize::from(self.has_header);
        let bottom = self.area.bottom.saturating_sub(self.has_totals.into());
        Area {
            top,
            bottom: bottom.max(top),
            ..self.area
        }
    }
}
