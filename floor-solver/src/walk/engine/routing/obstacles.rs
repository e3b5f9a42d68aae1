//! Where a unit may stand during one query: the floor, less the tiles that others hold.

use super::geometry::Spot;
use crate::grid::words::{self, BITS};
use crate::{Floor, TileSet};

#[derive(Clone, Copy)]
pub(crate) struct Obstacles<'a> {
    /// Firm where the unit's top left tile may be.
    pub(crate) floor: &'a Floor,
    pub(crate) crowd: Option<Crowd<'a>>,
}

/// Blocked tiles, but for those under the unit at its start and those that it is heading for.
#[derive(Clone, Copy)]
pub(crate) struct Crowd<'a> {
    pub(crate) blocked: &'a TileSet,
    /// The unit's rows and columns, neither above 64.
    pub(crate) unit: Spot,
    pub(crate) start: Spot,
    /// In reading order.
    pub(crate) goals: &'a [Spot],
}

impl<'a> Obstacles<'a> {
    pub(crate) fn of(floor: &'a Floor) -> Self {
        Self { floor, crowd: None }
    }

    pub(crate) fn size(&self) -> Spot {
        Spot::new(self.floor.rows() as i32, self.floor.columns() as i32)
    }

    /// The free tiles of one word of a row, with padding clear.
    #[inline(always)]
    pub(crate) fn free_word(&self, row: usize, word: usize) -> u64 {
        let columns = (self.floor.columns() - word * BITS).min(BITS);
        let firm = !self.floor.bits.row(row)[word] & words::last_word_mask(columns);
        match &self.crowd {
            Some(crowd) if firm != 0 => firm & !crowd.in_the_way(row, word),
            _ => firm,
        }
    }

    #[inline(always)]
    pub(crate) fn is_free(&self, tile: Spot) -> bool {
        let at = tile.position();
        self.floor.is_firm(at)
            && self.crowd.as_ref().is_none_or(|crowd| {
                crowd.in_the_way(at.row, at.column / BITS) >> (at.column % BITS) & 1 == 0
            })
    }
}

impl Crowd<'_> {
    /// The places in one word where the unit's body would cover a blocked tile.
    #[inline]
    fn in_the_way(&self, row: usize, word: usize) -> u64 {
        if self.unit == Spot::ONE {
            return self.blocked_word(row, word);
        }
        let has_next = word + 1 < self.blocked.bits.stride();
        let under = (row..self.blocked.rows().min(row + self.unit.row as usize)).map(|row| {
            let next = has_next.then(|| self.blocked_word(row, word + 1));
            u128::from(self.blocked_word(row, word)) | u128::from(next.unwrap_or(0)) << BITS
        });
        let under = under.fold(0, |all, row| all | row);
        (0..self.unit.column).fold(0, |all, shift| all | (under >> shift) as u64)
    }

    #[inline]
    fn blocked_word(&self, row: usize, word: usize) -> u64 {
        let mut blocked = [self.blocked.bits.row(row)[word]];
        if blocked == [0] {
            return 0;
        }
        let first = Spot::new(row as i32, (word * BITS) as i32);
        let body = self.start - first;
        if (0..self.unit.row).contains(&-body.row) {
            let clamp = |column: i32| column.clamp(0, BITS as i32) as usize;
            let columns = clamp(body.column)..clamp(body.column.saturating_add(self.unit.column));
            words::fill(&mut blocked, columns, false);
        }
        let goals = &self.goals[self.goals.partition_point(|&goal| goal < first)..];
        let offsets = goals.iter().map(|&goal| goal - first);
        offsets
            .take_while(|offset| offset.row == 0 && offset.column < BITS as i32)
            .fold(blocked[0], |blocked, offset| {
                blocked & !(1 << offset.column)
            })
    }
}
