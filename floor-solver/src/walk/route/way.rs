use alloc::vec::{self, Vec};
use core::iter::Copied;
use core::slice;

use super::digital_lines::tile_at;
use crate::Position;
use crate::walk::Moves;
use crate::walk::engine::geometry::Spot;

/// A way from one tile to another, from a [`Router`], a [`Walker`] or a [`WalkMap`].
///
/// [`Router`]: crate::walk::Router
/// [`Walker`]: crate::walk::Walker
/// [`WalkMap`]: crate::walk::WalkMap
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
/// assert!(route.waypoints().eq([from, Position::new(1, 1), to]));
/// assert_eq!(route.into_iter().last(), Some(to));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub(super) moves: Moves,
    pub(super) tiles: Vec<Position>,
    pub(super) waypoints: Vec<Waypoint>,
    pub(super) is_any_angle: bool,
    /// Both are finite.
    pub(super) length: f64,
    pub(super) cost: f64,
    pub(crate) goal: Option<Position>,
}

impl Eq for Route {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Waypoint {
    /// On the lattice of the moves.
    pub(super) at: Spot,
    /// Whether it is come to by a link or across an edge, and not by a straight run.
    pub(super) is_leap: bool,
}

impl Route {
    /// A route of no tiles, to be filled by a method ending in `_into`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Every tile in order, with both ends. Those of an any-angle route are the tiles that its
    /// straight runs cross.
    pub fn tiles(&self) -> &[Position] {
        &self.tiles
    }

    /// The tiles in order, by value.
    pub fn iter(&self) -> Copied<slice::Iter<'_, Position>> {
        self.tiles.iter().copied()
    }

    /// The two ends and each tile where the route turns. Between one and the next it is straight,
    /// or one of its [`leaps`](Self::leaps).
    pub fn waypoints(&self) -> impl Iterator<Item = Position> + Clone {
        (self.waypoints.iter()).map(|waypoint| tile_at(self.moves, waypoint.at))
    }

    /// The two tiles of each step that takes a link or crosses an edge that wraps. A line drawn
    /// along the route should break there.
    pub fn leaps(&self) -> impl Iterator<Item = (Position, Position)> + Clone {
        let leaps = self.waypoints.windows(2).filter(|pair| pair[1].is_leap);
        leaps.map(|pair| {
            (
                tile_at(self.moves, pair[0].at),
                tile_at(self.moves, pair[1].at),
            )
        })
    }

    /// The number of steps, straight or diagonal.
    pub fn steps(&self) -> usize {
        self.tiles.len().saturating_sub(1)
    }

    /// The sum of the steps' lengths, where a link is as long as it costs. That of an any-angle
    /// route is the sum of its straight runs.
    pub fn length(&self) -> f64 {
        self.length
    }

    /// The sum of each step's length times the cost of the tile that it enters. Without costs, that
    /// is its length.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// The goal that it has reached. That is its last tile, unless it stops
    /// [beside](crate::walk::WalkOptions::beside_goal) the goal or
    /// [covers](crate::walk::WalkOptions::covering_goal) it. `None` if it is partial or empty.
    pub fn goal(&self) -> Option<Position> {
        self.goal
    }

    /// Whether it stops short of every goal, as
    /// [`or_closest`](crate::walk::RouteOptions::or_closest) allows.
    pub fn is_partial(&self) -> bool {
        self.goal.is_none() && !self.tiles.is_empty()
    }

    #[inline]
    pub(crate) fn clear(&mut self, moves: Moves) {
        self.tiles.clear();
        self.waypoints.clear();
        (self.moves, self.is_any_angle, self.goal) = (moves, false, None);
        (self.length, self.cost) = (0.0, 0.0);
    }
}

impl IntoIterator for Route {
    type Item = Position;
    type IntoIter = vec::IntoIter<Position>;

    fn into_iter(self) -> Self::IntoIter {
        self.tiles.into_iter()
    }
}

impl<'a> IntoIterator for &'a Route {
    type Item = Position;
    type IntoIter = Copied<slice::Iter<'a, Position>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}
