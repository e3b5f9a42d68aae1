//! How the prices of steps become the 16-bit distances that a lane holds.
//!
//! A step costs more into a swamp than out of it, so distances to a landmark and from it differ,
//! and each would need a lane. Here a unit pays a share of a tile's cost on leaving it rather than
//! on entering. That changes the cost of every route between two tiles alike, and makes a step
//! nearly as dear one way as the other. A lane counts the lower of the two, so it bounds the routes
//! in both directions.

use super::FAR;
use super::cells::{Cell, Cells, each_way};
use crate::walk::ground::{Lengths, Step};

/// About how many fine units make a straight step.
const STEP: u32 = 576;
/// Lanes are no finer than this, in parts of a straight step. 12 and 17 are as good as 1 and √2.
const PARTS: u32 = 12;

#[derive(Clone)]
pub(super) struct Scale {
    lengths: Lengths,
    /// The fine units in one unit of the ground's lengths.
    pub(super) fine: u32,
    /// The fine units in one unit of a lane.
    pub(super) unit: u32,
    /// What is paid on leaving a tile, for each point of its cost, in a lane's units.
    pub(super) share: u32,
    /// By cost, a straight step and a diagonal one in a lane's units.
    prices: [[u16; 256]; 2],
}

impl Scale {
    pub(super) fn finest(lengths: Lengths) -> Self {
        Self::new(lengths, 1)
    }

    /// A scale whose lanes reach at least twice as far.
    pub(super) fn coarser(&self) -> Self {
        Self::new(self.lengths, 2 * self.unit)
    }

    fn new(lengths: Lengths, least_unit: u32) -> Self {
        let fine = STEP.div_ceil(lengths.straight);
        let steps = [lengths.straight, lengths.diagonal].map(|length| length * fine);
        let least_unit = least_unit.max(steps[0] / PARTS);
        // Every price is rounded down, which weakens the bounds, so take the unit that loses least.
        let loss = |unit: &u32| {
            steps
                .map(|step| step % unit * 1024 / step)
                .into_iter()
                .max()
        };
        let units = least_unit..least_unit + (least_unit / 2).min(STEP);
        let unit = units.min_by_key(loss).unwrap_or(least_unit);
        Self {
            lengths,
            fine,
            unit,
            share: (steps[0] + steps[1]) / 4 / unit,
            prices: steps
                .map(|step| core::array::from_fn(|cost| (step * cost as u32 / unit) as u16)),
        }
    }

    /// The weight of the step in each direction from an inner place, or `FAR` if it is closed both ways.
    #[inline(always)]
    pub(super) fn weights<const WAYS: usize>(&self, cells: &Cells, tile: u32) -> [u16; WAYS] {
        let (around, mut weights) = (&cells.all[cells.window.around(tile)], [FAR; WAYS]);
        let own = &around[cells.window.centre()];
        each_way::<WAYS>(
            #[inline(always)]
            |way| {
                let next = &around[cells.window.toward(way)];
                let is_open = (own.exits() >> way as u8 | next.exits() >> way.reversed() as u8) & 1;
                weights[way as usize] = self.weight(Step::Toward(way), own, next) as u16
                    | u16::from(is_open).wrapping_sub(1);
            },
        );
        weights
    }

    /// No more than a step between two places costs in either direction, in a lane's units.
    #[inline(always)]
    pub(super) fn weight(&self, step: Step, one: &Cell, other: &Cell) -> u32 {
        match step {
            Step::Link(cost) => u32::from(cost) * self.lengths.scale * self.fine / self.unit,
            Step::Toward(direction) => {
                let prices = &self.prices[usize::from(direction.is_diagonal())];
                let price = |cell: &Cell| i32::from(prices[usize::from(cell.cost())]);
                let gain =
                    self.share as i32 * (i32::from(one.deferred()) - i32::from(other.deferred()));
                (price(other) + gain).min(price(one) - gain) as u32
            }
        }
    }
}
