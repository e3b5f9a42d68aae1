use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::walk_map::ranked;
use crate::Position;
use crate::walk::engine::field::{Edge, Field, UNREACHED};

/// How a unit flees, for [`Walker::flee`](crate::walk::Walker::flee).
///
/// ```
/// use floor_solver::walk::{FleeOptions, Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// // A corridor, with a nook in its wall.
/// let nook = Position::new(1, 4);
/// let floor = Floor::from_fn(2, 30, |tile| tile.row == 1 && tile != nook)?;
/// let mut walker = Walker::new(Moves::Rook);
/// let threat = walker.distances(&floor, [Position::new(0, 0)], None)?;
/// assert!(walker.flee(&threat, &FleeOptions::new())?.step_away(nook).is_some());
/// let timid = FleeOptions::new().with_boldness(105);
/// assert_eq!(walker.flee(&threat, &timid)?.step_away(nook), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FleeOptions {
    pub(super) boldness: u16,
    pub(super) berth: u8,
}

impl FleeOptions {
    /// A boldness of 120 and a berth of 2.
    pub const fn new() -> Self {
        Self {
            boldness: 120,
            berth: 2,
        }
    }

    /// How many steps a unit will run to end a hundred steps farther from the threats. Just above
    /// 100 it cowers in the nearest corner, and at 200 it crosses the map for a better one. Below
    /// 100 it moves only to keep its [berth](Self::with_berth).
    #[must_use]
    pub const fn with_boldness(mut self, percent: u16) -> Self {
        self.boldness = percent;
        self
    }

    /// How many steps a unit keeps between itself and the threats where it can. It comes closer
    /// only to get out of a trap. At 0 it brushes past them.
    ///
    /// A tile at the rim of the berth takes a toll of three times its cost, the next six times, and
    /// so on, up to 255 in all. Ending the flight there takes the toll four more times.
    #[must_use]
    pub const fn with_berth(mut self, steps: u8) -> Self {
        self.berth = steps;
        self
    }
}

impl Default for FleeOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// Which way to run from the sources of a [`WalkMap`], from [`Walker::flee_map`] or
/// [`Walker::flee`].
///
/// Always stepping to the neighbour farthest from the threat ends in the nearest corner. This map
/// leads instead to the tile that is best overall, where by default every five steps between that
/// tile and the threat are worth six steps of running. So a unit leaves a short dead end for a long
/// way out, even if it must first come nearer to the threat. It keeps a berth from the sources
/// where it can, and never steps on one.
///
/// One map serves every unit that flees the same threats.
///
/// [`WalkMap`]: super::WalkMap
/// [`Walker::flee_map`]: crate::walk::Walker::flee_map
/// [`Walker::flee`]: crate::walk::Walker::flee
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "3 20
///     -###################
///     --------------------
///     -###################".parse()?;
/// let (wolf, rabbit) = (Position::new(0, 0), Position::new(2, 0));
/// let mut walker = Walker::new(Moves::King);
/// let threat = walker.distances(&floor, [wolf], None)?;
/// assert_eq!(walker.flee_map(&threat)?.step_away(rabbit), Some(Position::new(1, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct FleeMap {
    /// The values of the threat's map, by the cells of `peril`.
    pub(super) threat: Vec<u32>,
    /// The threats' own tiles have none.
    pub(crate) peril: Field,
    /// The value in `peril` that stands for 0.
    pub(super) zero: i64,
}

impl FleeMap {
    /// A map of no tiles, to be filled by [`Walker::flee_map_into`](crate::walk::Walker::flee_map_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// A tile's peril, in hundredths of the threat map's unit: the cost of the best flight from it,
    /// less the boldness times the distance from the threats to where that ends. Lower is safer,
    /// and flight goes downhill. Add it to other maps to weigh flight against other desires.
    ///
    /// `None` on a threat, and where the threat map had no cost.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut walker = Walker::new(Moves::Rook);
    /// let threat = walker.distances(&Floor::new(1, 11)?, [Position::new(0, 0)], None)?;
    /// let flight = walker.flee_map(&threat)?;
    /// assert_eq!(flight.get(Position::new(0, 10)), Some(-1200));
    /// assert_eq!(flight.get(Position::new(0, 7)), Some(-1200 + 300));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn get(&self, position: Position) -> Option<i64> {
        let value = self.peril.get(position)?;
        Some((i64::from(value) - self.zero) * 100 / i64::from(self.peril.rule.lengths.scale))
    }

    /// The next step of the flight from `from`. Of equally good steps it is the farthest from the
    /// threats, and then as [`Moves`](crate::walk::Moves) says.
    ///
    /// `None` where staying is best, and where the threat map had no cost.
    pub fn step_away(&self, from: Position) -> Option<Position> {
        self.steps_away(from).next()
    }

    /// Every step from `from` that is better than staying, best first, starting with
    /// [`step_away`](Self::step_away). A unit whose way is taken can try the next.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut walker = Walker::new(Moves::Rook);
    /// let threat = walker.distances(&Floor::new(4, 4)?, [Position::new(0, 0)], None)?;
    /// let flight = walker.flee_map(&threat)?;
    /// assert!(flight.steps_away(Position::new(1, 1)).eq([Position::new(1, 2), Position::new(2, 1)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps_away(&self, from: Position) -> impl Iterator<Item = Position> {
        // A tile's peril does not hold the toll of entering it.
        let field = &self.peril;
        let worth = |cell: usize| {
            field.values[cell] + field.rule.lengths.straight * u32::from(field.costs[cell])
        };
        let here = field.reached_cell(from).map_or(UNREACHED, worth);
        let is_on_threat = here == UNREACHED
            && field
                .cell(from)
                .is_some_and(|cell| self.threat[cell] != UNREACHED);
        let rank = move |edge: Edge| {
            let total = field.values[edge.cell] + edge.price;
            (Some(total) == field.get(from) || worth(edge.cell) < here)
                .then_some((total, Reverse(self.threat[edge.cell])))
        };
        ranked(
            field,
            from,
            is_on_threat || field.ways_back(from).next().is_some(),
            rank,
        )
    }

    /// The best step of the flight that is not occupied, as [`WalkMap::step_around`] gives it for
    /// a chase.
    ///
    /// [`WalkMap::step_around`]: super::WalkMap::step_around
    pub fn step_around(
        &self,
        from: Position,
        mut is_occupied: impl FnMut(Position) -> bool,
    ) -> Option<Position> {
        self.steps_away(from).find(|&tile| !is_occupied(tile))
    }

    /// Becomes a map of no tiles, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        self.peril.clear();
    }
}

impl fmt::Debug for FleeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FleeMap")
            .field("board", &self.peril.rule.board)
            .finish_non_exhaustive()
    }
}
