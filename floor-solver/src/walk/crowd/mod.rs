//! Many units that move at once, by priority inheritance with backtracking (Okumura, Machida,
//! Défago and Tamura, IJCAI 2019).
//!
//! Units choose their next tiles in order of how long they have been on their way. One that wants
//! an occupied tile lends its turn to the occupant, which must then move. If that cannot, the first
//! tries its next best tile.

mod choices;
mod detour;
mod guide;
mod mover;

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use self::choices::Choices;
pub use self::guide::Guide;
pub use self::mover::Mover;
use super::ground::Unit;
use super::{PreparedFloor, WalkError};
use crate::Position;
use crate::grid::fingerprint;
use crate::support::memory;

/// Moves any number of one-tile units a step at a time, all at once. No two end on one tile, and no
/// two swap places. Each follows its own map or route, and makes way for those that have been on
/// their way for longer.
///
/// Units pass wherever there is room to go round, even if a whole file must back out of a corridor.
/// One that has waited behind a fixed unit goes round it, if that takes at most 64 steps.
/// It does not promise that they pass in a dead end, or that their ways are the shortest possible.
/// Two may cross on diagonals. Every step takes one tick, whatever it costs. The same calls give the
/// same moves on every platform.
///
/// ```
/// use floor_solver::walk::{Crowd, Guide, Mover, Moves, PreparedFloor, Walker};
/// use floor_solver::{Floor, Position};
///
/// let lane = PreparedFloor::new(Floor::new(2, 6)?, Moves::Rook)?;
/// let ends = [Position::new(0, 0), Position::new(0, 5)];
/// let mut walker = Walker::new(Moves::Rook);
/// let maps = [walker.distances(&lane, [ends[1]], None)?, walker.distances(&lane, [ends[0]], None)?];
/// let (mut crowd, mut movers) = (Crowd::new(), ends.map(Mover::new));
/// for _tick in 0..12 {
///     crowd.step(&lane, &mut movers, |unit| Guide::map(&maps[unit]))?;
/// }
/// assert_eq!(movers.map(|mover| mover.position()), [ends[1], ends[0]]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Crowd {
    /// For each tile, one more than the number of the unit on it, with [`TAKEN`] once it is booked.
    tiles: Vec<u32>,
    columns: usize,
    /// Each unit's next tile, once it has one.
    next: Vec<Option<Position>>,
    order: Vec<(Reverse<u32>, u32)>,
    /// The units that are waiting for the one above them to make way.
    pushing: Vec<(usize, Choices)>,
    /// The tiles that the search for a detour has come to, each with the place in this list of the
    /// one before it, and its steps.
    seen: Vec<(Position, usize, u32)>,
    ticks: u64,
}

const TAKEN: u32 = 1 << 31;

impl Crowd {
    /// A crowd that has allocated nothing yet. It will reserve four bytes for each tile.
    pub fn new() -> Self {
        Self::default()
    }

    /// Moves every unit by at most one step. `guide` is given a unit's place in `movers`, and says
    /// what it follows. Between ticks, units may be added, removed and reordered.
    ///
    /// # Errors
    ///
    /// If a unit is outside the floor, two are on one tile, the floor is prepared for large units,
    /// a guide's map or blocked tiles are of another floor's size, a map's ways cannot be walked
    /// back to its sources, or memory runs out. Then nobody
    /// has moved.
    pub fn step<'a>(
        &mut self,
        floor: &PreparedFloor,
        movers: &mut [Mover],
        guide: impl Fn(usize) -> Guide<'a>,
    ) -> Result<(), WalkError> {
        if floor.unit() != Unit::ONE_TILE {
            return Err(WalkError::conflict("a crowd", "large units"));
        }
        let board = floor.board();
        memory::grow(
            &mut self.tiles,
            board.rows() as u64 * board.columns() as u64,
        )?;
        self.columns = board.columns();
        self.next.clear();
        self.order.clear();
        self.pushing.clear();
        memory::reserve(&mut self.next, movers.len())?;
        memory::reserve(&mut self.order, movers.len())?;
        let planned = self
            .place(floor, movers, &guide)
            .and_then(|()| self.plan(floor, movers, &guide));
        for (unit, mover) in movers.iter_mut().enumerate().take(self.next.len()) {
            let (here, next) = (
                mover.position(),
                self.next[unit].unwrap_or(mover.position()),
            );
            for tile in [here, next] {
                *self.tile(tile) = 0;
            }
            if planned.is_ok() {
                mover.go(next, &guide(unit));
            }
        }
        self.ticks += u64::from(planned.is_ok());
        planned
    }

    #[inline]
    fn tile(&mut self, tile: Position) -> &mut u32 {
        &mut self.tiles[tile.row * self.columns + tile.column]
    }

    fn place<'a>(
        &mut self,
        floor: &PreparedFloor,
        movers: &mut [Mover],
        guide: &impl Fn(usize) -> Guide<'a>,
    ) -> Result<(), WalkError> {
        for (unit, mover) in (0..).zip(movers.iter_mut()) {
            let (position, guide) = (mover.position(), guide(unit as usize));
            floor.floor().bits.check(position)?;
            if *self.tile(position) != 0 {
                return Err(WalkError::SharedTile { position });
            }
            mover.prepare(floor, &guide)?;
            *self.tile(position) = (unit + 1) | if guide.is_fixed() { TAKEN } else { 0 };
            self.next.push(guide.is_fixed().then_some(position));
            self.order.push((Reverse(mover.ticks_on_way()), unit));
        }
        self.order.sort_unstable();
        let ground = floor.ground();
        for (unit, mover) in movers.iter_mut().enumerate() {
            if mover.ticks_waiting() > 1 && self.next[unit].is_none() {
                self.find_detour(&ground, mover, &guide(unit))?;
            }
        }
        Ok(())
    }

    fn plan<'a>(
        &mut self,
        floor: &PreparedFloor,
        movers: &[Mover],
        guide: &impl Fn(usize) -> Guide<'a>,
    ) -> Result<(), WalkError> {
        let (ground, ticks) = (floor.ground(), self.ticks);
        // Ties are broken differently each tick, or two units could mirror each other for ever.
        let choices = |unit: usize| {
            guide(unit).choices(&ground, &movers[unit], fingerprint::of(ticks, unit as u64))
        };
        for rank in 0..self.order.len() {
            let first = self.order[rank].1 as usize;
            if self.next[first].is_none() {
                memory::push(&mut self.pushing, (first, choices(first)))?;
            }
            while let Some((unit, own)) = self.pushing.last_mut() {
                let (unit, here, choice) = (*unit, movers[*unit].position(), own.next());
                let Some(tile) = choice else {
                    // It cannot make way, so the tile that its pusher had booked stays its own.
                    self.next[unit] = Some(here);
                    *self.tile(here) |= TAKEN;
                    self.pushing.pop();
                    continue;
                };
                let occupant = (*self.tile(tile) as usize).checked_sub(1);
                if *self.tile(tile) & TAKEN != 0
                    || occupant.is_some_and(|other| other != unit && self.next[other] == Some(here))
                {
                    continue;
                }
                *self.tile(tile) |= TAKEN;
                self.next[unit] = Some(tile);
                match occupant.filter(|&other| self.next[other].is_none()) {
                    Some(other) => memory::push(&mut self.pushing, (other, choices(other)))?,
                    None => self.pushing.clear(),
                }
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Crowd")
            .field("ticks", &self.ticks)
            .finish_non_exhaustive()
    }
}
