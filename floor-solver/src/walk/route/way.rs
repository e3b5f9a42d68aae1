use alloc::vec::{self, Vec};
use core::f64::consts::SQRT_2;
use core::iter::Copied;
use core::slice;

use crate::walk::Moves;
use crate::walk::engine::routing::Spot;
use crate::{Costs, Position};

/// A way from one tile to another, from a [`Router`] or a [`Walker`].
///
/// [`Router`]: crate::walk::Router
/// [`Walker`]: crate::walk::Walker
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
    /// How many of the steps are diagonal.
    pub(super) diagonals: usize,
    /// The waypoints of an any-angle route, and otherwise none.
    pub(super) pegs: Vec<Position>,
    /// Where it was found over costs. It is finite.
    pub(super) cost: Option<f64>,
    pub(super) is_partial: bool,
}

impl Eq for Route {}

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

    /// The two ends and each tile where the route turns. Between one and the next it is straight.
    pub fn waypoints(&self) -> impl Iterator<Item = Position> + Clone {
        let tiles = if self.pegs.is_empty() {
            &self.tiles[..]
        } else {
            &[]
        };
        let step = |from: usize| Spot::of(tiles[from + 1]) - Spot::of(tiles[from]);
        let is_turn = move |&at: &usize| at == 0 || at == self.steps() || step(at - 1) != step(at);
        let turns = (0..tiles.len()).filter(is_turn).map(|at| tiles[at]);
        turns.chain(self.pegs.iter().copied())
    }

    /// The number of steps, straight or diagonal.
    pub fn steps(&self) -> usize {
        self.tiles.len().saturating_sub(1)
    }

    /// The sum of the steps' lengths, which is their number unless the moves are
    /// [`Moves::Octile`]. That of an any-angle route is the sum of its straight runs.
    pub fn length(&self) -> f64 {
        if self.pegs.is_empty() {
            self.length_of(self.steps() as u64, self.diagonals as u64)
        } else {
            self.runs()
                .map(|(length, _)| length)
                .fold(0.0, |all, run| all + run)
        }
    }

    /// The sum of each step's length times the cost of the tile that it enters. For a route that
    /// was found without [costs](super::RouteOptions::with_costs), that is its length.
    pub fn cost(&self) -> f64 {
        self.cost.unwrap_or_else(|| self.length())
    }

    /// Whether it stops short of every goal, as
    /// [`or_closest`](super::RouteOptions::or_closest) allows.
    pub fn is_partial(&self) -> bool {
        self.is_partial
    }

    fn length_of(&self, steps: u64, diagonals: u64) -> f64 {
        match self.moves {
            Moves::King | Moves::Rook | Moves::Hex(_) => steps as f64,
            Moves::Octile => (steps - diagonals) as f64 + diagonals as f64 * SQRT_2,
        }
    }

    /// The length and the last tile of each run of an any-angle route.
    fn runs(&self) -> impl Iterator<Item = (f64, Position)> {
        let length = |run: &[Position]| (Spot::of(run[1]) - Spot::of(run[0])).euclidean();
        self.pegs.windows(2).map(move |run| (length(run), run[1]))
    }

    /// The tiles that diagonal steps enter.
    fn entered_diagonally(&self) -> impl Iterator<Item = Position> {
        let is_diagonal =
            |step: &&[Position]| step[0].row != step[1].row && step[0].column != step[1].column;
        self.tiles
            .windows(2)
            .filter(is_diagonal)
            .map(|step| step[1])
    }

    #[inline]
    pub(in crate::walk) fn clear(&mut self, moves: Moves) {
        self.tiles.clear();
        self.pegs.clear();
        (self.moves, self.diagonals, self.cost, self.is_partial) = (moves, 0, None, false);
    }

    /// Lets `search` append tiles to a cleared route. It may return how many steps are diagonal.
    pub(in crate::walk) fn fill<E>(
        &mut self,
        search: impl FnOnce(&mut Vec<Position>) -> Result<Option<usize>, E>,
    ) -> Result<(), E> {
        let diagonals = search(&mut self.tiles).inspect_err(|_| self.tiles.clear())?;
        self.diagonals = diagonals.unwrap_or_else(|| self.entered_diagonally().count());
        Ok(())
    }

    /// Works out the cost. Each run of an any-angle route lies on tiles of one cost.
    pub(super) fn charge(&mut self, costs: &Costs) {
        let cost = |tile| u64::from(costs[tile]);
        self.cost = Some(if self.pegs.is_empty() {
            let all = self.iter().skip(1).map(cost).sum();
            self.length_of(all, self.entered_diagonally().map(cost).sum())
        } else {
            (self.runs()).fold(0.0, |all, (length, end)| all + length * cost(end) as f64)
        });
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
