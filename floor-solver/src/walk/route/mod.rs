//! Routes between two tiles, with one search to a file.

mod fewest_steps;
mod jump_points;
mod queue;
mod safest;

use alloc::vec::Vec;

pub(super) use self::fewest_steps::fewest_steps;
pub(super) use self::jump_points::JumpPoints;
pub(super) use self::safest::Safest;
use super::error::check_area;
use super::{Moves, WalkError, WalkMap};
use crate::grid::Direction;
use crate::{Floor, Position};

/// A way from one tile to another, from [`Walker::route`] or [`Walker::safest_route`].
///
/// [`Walker::route`]: super::Walker::route
/// [`Walker::safest_route`]: super::Walker::safest_route
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let (from, to) = (Position::new(0, 0), Position::new(1, 3));
/// let route = Walker::new(Moves::Octile).route(&Floor::new(2, 4)?, from, to)?.unwrap();
/// assert_eq!(route.tiles().len(), 4);
/// assert_eq!(route.steps(), 3);
/// assert_eq!(route.length(), 2.0 + std::f64::consts::SQRT_2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route {
    moves: Moves,
    tiles: Vec<Position>,
}

impl Route {
    /// A route of no tiles, to be filled by [`Walker::route_into`](super::Walker::route_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// Every tile in order, with both ends.
    pub fn tiles(&self) -> &[Position] {
        &self.tiles
    }

    /// The number of steps, straight or diagonal.
    pub fn steps(&self) -> usize {
        self.tiles.len().saturating_sub(1)
    }

    /// The sum of the steps' lengths, which is their number unless the moves are [`Moves::Octile`].
    pub fn length(&self) -> f64 {
        let is_long = |step: &&[Position]| {
            self.moves == Moves::Octile && Direction::between(step[0], step[1]).is_diagonal()
        };
        let long = self.tiles.windows(2).filter(is_long).count();
        (self.steps() - long) as f64 + long as f64 * core::f64::consts::SQRT_2
    }

    /// Checks the ends, and lets `search` append the tiles. Returns whether it found any.
    pub(super) fn fill(
        &mut self,
        floor: &Floor,
        moves: Moves,
        ends: Ends,
        search: impl FnOnce(&mut Vec<Position>) -> Result<(), WalkError>,
    ) -> Result<bool, WalkError> {
        self.moves = moves;
        self.tiles.clear();
        floor.bits.check(ends.from)?;
        floor.bits.check(ends.to)?;
        check_area(floor.rows(), floor.columns())?;
        if floor.is_firm(ends.from) && floor.is_firm(ends.to) {
            search(&mut self.tiles).inspect_err(|_| self.tiles.clear())?;
        }
        Ok(!self.tiles.is_empty())
    }
}

/// The ends of a route. By the time that a search sees them, both are firm.
#[derive(Clone, Copy)]
pub(super) struct Ends {
    pub(super) from: Position,
    pub(super) to: Position,
}

/// What the searches for routes keep between calls.
#[derive(Clone, Default)]
pub(super) struct RouteBuffers {
    pub(super) map: WalkMap,
    pub(super) jump_points: JumpPoints,
    pub(super) safest: Safest,
}
