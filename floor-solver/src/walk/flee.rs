//! Fleeing, by a second wave that starts from the best hiding places first.
//!
//! ```text
//! appeal(refuge)  = its distance from the threats, and a fifth more
//! peril(tile)     = least, over all refuges, of steps(tile, refuge) − appeal(refuge)
//! ```
//!
//! A wave that starts from each refuge later by however much less appeal it has counts exactly that.

use alloc::vec::Vec;
use core::cmp::Reverse;
use core::fmt;

use super::engine::wave::{Counts, SIDE, Wave};
use super::{WalkError, WalkMap};
use crate::Position;
use crate::grid::words::Ones;
use crate::support::memory;

/// Which way to run from the sources of a [`WalkMap`], from [`Walker::flee_map`].
///
/// Always stepping to the neighbour farthest from the threat ends in the nearest corner. This map
/// leads instead to the tile that is best overall, where every five steps between that tile and the
/// threat are worth six steps of running. So a unit leaves a short dead end for a long way out,
/// even if it must first come nearer to the threat. It never steps on a source.
///
/// One map serves every unit that flees the same threats.
///
/// [`Walker::flee_map`]: super::Walker::flee_map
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
    threat: WalkMap,
    /// Meaningful for the tiles that `threat` has a distance above 0 for.
    peril: Counts,
}

/// Tiles of one block that are equally far from the threats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Refuge {
    appeal: u32,
    block: usize,
    tiles: u64,
}

impl FleeMap {
    /// A map of no tiles, to be filled by [`Walker::flee_map_into`](super::Walker::flee_map_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The next step of the flight from `from`. Of equally good steps it is the farthest from the
    /// threats, and then as [`Moves`](super::Moves) says.
    ///
    /// `None` where staying is best, and where the [`WalkMap`] had no distance.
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
        let mut steps = [None; 8];
        if let Some((here, _)) = self.rank(from) {
            for (order, tile) in self.threat.neighbours(from).enumerate() {
                let better = self.rank(tile).filter(|&(there, _)| there < here);
                steps[order] = better.map(|rank| (rank, order, tile));
            }
        }
        steps.sort_unstable();
        steps.into_iter().flatten().map(|(.., tile)| tile)
    }

    /// Lower is safer.
    fn rank(&self, tile: Position) -> Option<(u32, Reverse<u32>)> {
        let place = self.threat.window.place(tile)?;
        let distance = self.threat.at(place)?;
        let peril = match distance {
            0 => u32::MAX,
            _ => self.peril.get(place),
        };
        Some((peril, Reverse(distance)))
    }

    pub(super) fn fill(
        &mut self,
        threat: &WalkMap,
        wave: &mut Wave,
        refuges: &mut Vec<Refuge>,
    ) -> Result<(), WalkError> {
        self.threat.clear();
        if threat.farthest().is_none() {
            return Ok(());
        }
        wave.reset(threat.window.clone())?;
        self.peril.reset(threat.window.block_count())?;
        refuges.clear();
        for (block, &reached) in threat.reached.iter().enumerate() {
            if reached == 0 {
                continue;
            }
            let counts = &threat.counts.block(block);
            let open = reached & tiles_where(|bit| counts[bit] > 0);
            wave.lay(block, reached, open);
            let mut peaks = open & !outdone_in_block(counts, reached);
            while let Some(first) = Ones(peaks).next() {
                let distance = counts[first];
                let level = Ones(peaks).filter(|&bit| counts[bit] == distance);
                let refuge = Refuge {
                    appeal: distance + distance / 5,
                    block,
                    tiles: level.fold(0, |tiles, bit| tiles | 1 << bit),
                };
                peaks ^= refuge.tiles;
                memory::push(refuges, refuge)?;
            }
        }

        refuges.sort_unstable_by_key(|refuge| Reverse(refuge.appeal));
        let best = refuges.first().map_or(0, |refuge| refuge.appeal);
        let mut now = 0;
        for refuge in refuges {
            let start = best - refuge.appeal;
            if now < start {
                wave.count(threat.moves, now..=start - 1, None, &mut self.peril)?;
                now = start;
            }
            wave.start_at(refuge.block, refuge.tiles);
        }
        wave.count(threat.moves, now..=u32::MAX, None, &mut self.peril)?;
        Ok(self.threat.copy_from(threat)?)
    }
}

#[inline]
fn tiles_where(holds: impl Fn(usize) -> bool) -> u64 {
    // One byte a tile lets the comparisons be vectorised; a product then packs each row's bytes.
    let flags: [u8; SIDE * SIDE] = core::array::from_fn(|bit| holds(bit).into());
    let rows = flags
        .as_chunks()
        .0
        .iter()
        .map(|&row| u64::from_le_bytes(row));
    rows.rfold(0, |tiles, row| {
        tiles << SIDE | row.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// The tiles with a farther one straight beside them in the block. They need not start a wave, as
/// that one's comes to them in time.
fn outdone_in_block(counts: &[u32; SIDE * SIDE], reached: u64) -> u64 {
    const NOT_LAST_COLUMN: u64 = 0x7F7F_7F7F_7F7F_7F7F;
    let mut padded = [0; SIDE * SIDE + SIDE];
    padded[..counts.len()].copy_from_slice(counts);
    let outdone = |apart: usize, pairs: u64| {
        let pairs = pairs & reached & reached >> apart;
        let next = |bit: usize| padded[bit + apart];
        let (rising, falling) = (
            tiles_where(|bit| counts[bit] < next(bit)),
            tiles_where(|bit| counts[bit] > next(bit)),
        );
        pairs & rising | (pairs & falling) << apart
    };
    outdone(1, NOT_LAST_COLUMN) | outdone(SIDE, u64::MAX)
}

impl fmt::Debug for FleeMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FleeMap")
            .field("threat", &self.threat)
            .finish_non_exhaustive()
    }
}
