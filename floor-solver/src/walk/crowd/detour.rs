//! A way round what cannot be pushed: fixed units, and walls that are newer than a unit's guide.
//!
//! A unit goes round once it has waited about half as long as that takes. So it stays in line behind a
//! slow unit, and does not stay for ever behind one that is at work.

use super::{Crowd, Guide, Mover, TAKEN};
use crate::SizeError;
use crate::support::memory;
use crate::walk::ground::Ground;

/// The most steps of a way round.
pub(super) const LONGEST: u32 = 64;
/// The most tiles that a search for one looks at.
const MOST_TILES: usize = 1024;

impl Crowd {
    /// Gives a unit that has waited the fewest steps to a tile that is farther along its way, if
    /// there are few enough. Only fixed units have booked their tiles yet.
    pub(super) fn find_detour<'a>(
        &mut self,
        ground: &Ground<'a>,
        mover: &mut Mover,
        guide: &Guide<'a>,
    ) -> Result<(), SizeError> {
        let waited = mover.ticks_waiting();
        if !(waited.is_power_of_two() || waited.is_multiple_of(LONGEST)) {
            return Ok(());
        }
        let (ground, most_steps) = (guide.view_of(ground), 2 * waited.min(LONGEST / 2));
        mover.detour.clear();
        memory::reserve(&mut mover.detour, LONGEST as usize)?;
        self.seen.clear();
        memory::reserve(&mut self.seen, MOST_TILES)?;
        self.seen.push((mover.position(), 0, 0));
        let mut next = 0;
        while let Some(&(here, _, steps)) = self.seen.get(next) {
            if next > 0 && guide.is_ahead(mover, here) {
                while next > 0 {
                    mover.detour.push(self.seen[next].0);
                    next = self.seen[next].1;
                }
                break;
            }
            for tile in ground.neighbours(here).filter(|&tile| guide.covers(tile)) {
                let has_room = steps < most_steps && self.seen.len() < MOST_TILES;
                if has_room && tile != mover.position() && *self.tile(tile) & TAKEN == 0 {
                    *self.tile(tile) |= TAKEN;
                    self.seen.push((tile, next, steps + 1));
                }
            }
            next += 1;
        }
        for index in 1..self.seen.len() {
            *self.tile(self.seen[index].0) &= !TAKEN;
        }
        Ok(())
    }
}
