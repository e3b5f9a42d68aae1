//! Tilts the ground toward a search's goal, so that Dijkstra's algorithm spreads that way sooner.
//!
//! A step toward the goal is made cheaper, and a step away dearer by as much. Every route between
//! two tiles changes by the same sum, so the cheapest stays the cheapest. This is A* with an estimate
//! that is a plane, which costs no work for each tile and suits a search from both ends.

use super::geometry::Spot;
use crate::Direction;
use crate::grid::Moves;
use crate::walk::ground::Ground;

/// The most that goals may differ in height, which must fit a search's values.
const MOST_LEEWAY: i64 = 1 << 24;

/// What is taken off the price of a step for going a row down, and for going a column right.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tilt([i32; 2]);

impl Tilt {
    /// The steepest tilt from `start` toward `goals` that leaves no step with a price below 0.
    pub(crate) fn toward(ground: &Ground<'_>, start: Spot, goals: &[Spot]) -> Self {
        // A link, or a step across an edge that wraps, goes farther than its price allows for.
        let Some(&goal) = goals.first().filter(|_| ground.links.is_empty()) else {
            return Self::default();
        };
        let (board, lengths) = (ground.board, ground.lengths);
        let down = (goal - start).row * i32::from(!board.wraps_rows());
        let right = (goal - start).column * i32::from(!board.wraps_columns());
        let aside = match board.moves() {
            Moves::Rook => lengths.straight,
            _ => lengths.diagonal - lengths.straight,
        };
        let least = i32::from(ground.cost_bounds().0);
        let [most, rest] = [lengths.straight, aside].map(|length| length as i32 * least);
        let tilt = Self(match down.abs() > right.abs() {
            true => [most * down.signum(), rest * right.signum()],
            false => [rest * down.signum(), most * right.signum()],
        });
        // It only hinders a search for goals that lie all round.
        let leeway = (tilt.drop(goal - start) / 2).min(MOST_LEEWAY);
        match (goals.iter()).all(|&other| tilt.drop(other - goal).abs() <= leeway) {
            true => tilt,
            false => Self::default(),
        }
    }

    /// The same ground, for a search that takes each step from its far end.
    pub(crate) fn reversed(self) -> Self {
        Self(self.0.map(|slope| -slope))
    }

    /// What is taken off every route over this offset.
    #[inline(always)]
    pub(crate) fn drop(self, offset: Spot) -> i64 {
        i64::from(self.0[0]) * i64::from(offset.row)
            + i64::from(self.0[1]) * i64::from(offset.column)
    }

    /// What is taken off the way from `start` to the highest of `places`.
    pub(crate) fn least_drop(self, start: Spot, places: &[Spot]) -> i64 {
        let drops = places.iter().map(|&place| self.drop(place - start));
        drops.min().unwrap_or(0)
    }

    /// What is added to the price of a step, with wrapping.
    #[inline(always)]
    pub(crate) fn rise(self, direction: Direction) -> u32 {
        -(self.0[0] * direction.rows() as i32 + self.0[1] * direction.columns() as i32) as u32
    }

    /// No step rises by more.
    pub(crate) fn steepest(self) -> u32 {
        self.0[0].unsigned_abs() + self.0[1].unsigned_abs()
    }
}
