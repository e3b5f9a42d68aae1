//! One description of what is walked on. Only this folder knows the shape of a board.

mod arrival;
mod casts;
mod closest;
mod edits;
mod journal;
mod landmarks;
mod lengths;
mod links;
mod pages;
mod places;
mod prepared;
mod regions;
mod steps;
mod terrain;
mod walls;

pub(crate) use arrival::Arrival;
pub(crate) use closest::Closest;
pub(crate) use lengths::Lengths;
pub(crate) use links::Links;
pub(crate) use places::{Strip, Unit};
pub use prepared::PreparedFloor;
pub(crate) use regions::Reach;
pub use regions::Regions;
pub(crate) use terrain::{Step, Terrain, directions};
use walls::Walls;

use super::WalkError;
use super::engine::geometry::Ruler;
use super::options::Shared;
use crate::grid::{Moves, SquareMoves};
use crate::{Board, Costs, Floor, Position, TileSet};

/// The ground as one question sees it. Every grid has the floor's size.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub(crate) board: Board,
    pub(crate) floor: &'a Floor,
    pub(crate) lengths: Lengths,
    pub(crate) unit: Unit,
    pub(crate) costs: Option<&'a Costs>,
    walls: Option<&'a Walls>,
    pub(crate) links: &'a Links,
    pub(crate) blocked: Option<&'a TileSet>,
    pub(crate) zones: Option<&'a TileSet>,
    /// The places whose tiles do not count as blocked, in reading order.
    pub(crate) starts: &'a [Position],
    /// The places that a search spreads from, which no zone holds, in reading order.
    pub(crate) seeds: &'a [Position],
    pub(crate) prepared: Option<&'a PreparedFloor>,
}

impl<'a> Ground<'a> {
    #[inline]
    pub(crate) fn bare(floor: &'a Floor, moves: Moves) -> Self {
        Self {
            board: Board::flat(floor.rows(), floor.columns(), moves),
            floor,
            lengths: Lengths::natural(moves),
            unit: Unit::ONE_TILE,
            costs: None,
            walls: None,
            links: Links::NONE,
            blocked: None,
            zones: None,
            starts: &[],
            seeds: &[],
            prepared: None,
        }
    }

    pub(crate) fn of(ground: &'a impl Walkable, moves: Moves) -> Result<Self, WalkError> {
        match ground.parts() {
            (floor, None) => Ok(Self::bare(floor, moves)),
            (_, Some(prepared)) if prepared.moves() == moves => Ok(prepared.ground()),
            (_, Some(_)) => Err(WalkError::SaidTwice { what: "moves" }),
        }
    }

    /// Adds what a question's options say. They may repeat the ground, but not contradict it.
    #[inline]
    pub(crate) fn apply(&mut self, options: &Shared<'a>) -> Result<(), WalkError> {
        let twice = |what| Err(WalkError::SaidTwice { what });
        if let Some(costs) = options.costs {
            costs.check_covers(self.floor)?;
            if self
                .costs
                .is_some_and(|own| own.fingerprint() != costs.fingerprint())
            {
                return twice("costs");
            }
            self.costs = Some(costs);
        }
        if let Some((straight, diagonal)) = options.lengths {
            let lengths = Lengths::whole(self.board.moves(), straight, diagonal)?;
            if self.lengths != lengths && self.lengths != Lengths::natural(self.board.moves()) {
                return twice("step lengths");
            }
            self.lengths = lengths;
        }
        if let Some(unit) = options.unit.filter(|&unit| unit != self.unit) {
            unit.check(self.board.moves())?;
            if self.unit != Unit::ONE_TILE {
                return twice("unit sizes");
            } else if self.walls.is_some() {
                return Err(WalkError::conflict(
                    "a large unit in the options",
                    "thin walls: prepare the floor with `PreparedFloor::for_unit`",
                ));
            }
            self.unit = unit;
        }
        for tiles in [options.blocked, options.zones].into_iter().flatten() {
            self.floor.bits.check_same_size(&tiles.bits)?;
        }
        (self.blocked, self.zones) = (options.blocked, options.zones);
        match options.range {
            Some(range) if range.is_nan() || range < 0.0 => Err(WalkError::Range),
            _ => Ok(()),
        }
    }

    /// The moves, if nothing but dark and blocked tiles is in their way, as the fast paths need.
    #[inline]
    pub(crate) fn plain_squares(&self) -> Option<SquareMoves> {
        let is_plain = self.board.is_flat() && self.walls.is_none() && self.links.is_empty();
        (self.board.moves().on_squares()).filter(|_| is_plain && self.zones.is_none())
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// Whether the way back along a step may be closed.
    pub(crate) fn is_directed(&self) -> bool {
        self.walls.is_some_and(|walls| !walls.one_way().is_empty()) || self.links.is_one_way()
    }

    /// The ruler's lengths where every tile has the least cost, which is what an estimate may assume.
    #[inline]
    pub(crate) fn cheapest_ruler(&self) -> Ruler {
        let (ruler, least) = (
            self.lengths.ruler(self.board.moves()).0,
            u64::from(self.cost_bounds().0),
        );
        Ruler {
            straight: ruler.straight * least,
            diagonal: ruler.diagonal * least,
        }
    }

    /// What no tile costs less than, and more than.
    #[inline]
    pub(crate) fn cost_bounds(&self) -> (u8, u8) {
        self.costs.map_or((1, 1), Costs::bounds)
    }
}

/// What a [`Walker`](super::Walker) can be asked about: a bare [`Floor`] for a simple question, a
/// [`PreparedFloor`] for one with a board of its own, or a pointer to either.
pub trait Walkable: sealed::Parts {}

impl<T: sealed::Parts> Walkable for T {}

mod sealed {
    use super::{Floor, PreparedFloor};

    pub trait Parts {
        fn parts(&self) -> (&Floor, Option<&PreparedFloor>);
    }

    impl Parts for Floor {
        fn parts(&self) -> (&Floor, Option<&PreparedFloor>) {
            (self, None)
        }
    }

    impl Parts for PreparedFloor {
        fn parts(&self) -> (&Floor, Option<&PreparedFloor>) {
            (self.floor(), Some(self))
        }
    }

    impl<T: core::ops::Deref<Target: Parts>> Parts for T {
        fn parts(&self) -> (&Floor, Option<&PreparedFloor>) {
            (**self).parts()
        }
    }
}
