//! Cells to costs.

use alloc::vec::Vec;

use super::cells::{Cell, Sink};
use super::legend::Legend;
use crate::format::error::ParseErrorKind;
use crate::support::memory;

pub(super) struct CostSink<'a> {
    pub(super) legend: &'a Legend,
    pub(super) costs: Vec<u8>,
}

impl Sink for CostSink<'_> {
    #[inline]
    fn push(&mut self, cell: Cell, _: usize) -> Result<(), ParseErrorKind> {
        let listed = |cost: Option<&u8>| cost.map_or(1, |&cost| i64::from(cost));
        let of_value = |value: i64, unlisted: i64| {
            (self.legend.value_costs.as_ref()).map_or(unlisted, |costs| listed(costs.get(&value)))
        };
        let cost = match cell {
            Cell::Character(character) => {
                listed((self.legend.char_costs.as_ref()).and_then(|costs| costs.get(&character)))
            }
            Cell::Number(number) => of_value(number, number),
            #[cfg(feature = "editors")]
            Cell::Painted(tile) => of_value(tile.into(), tile.max(1).into()),
            Cell::Sample { value, .. } => of_value(value.into(), value.into()),
        };
        match u8::try_from(cost) {
            Ok(cost @ 1..) => memory::push(&mut self.costs, cost).map_err(ParseErrorKind::Size),
            _ => Err(ParseErrorKind::BadCost {
                found: cost,
                tile: None,
            }),
        }
    }
}
