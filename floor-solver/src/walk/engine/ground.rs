//! Reads a floor and its costs a block at a time.

use super::area::{Area, SIDE, fill_others};
use crate::grid::words::BITS;
use crate::{Costs, Floor, Position};

/// The rectangle that a unit covers. Its position is that of its top left tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::walk) struct Body {
    pub(in crate::walk) rows: usize,
    pub(in crate::walk) columns: usize,
}

impl Body {
    pub(in crate::walk) const ONE_TILE: Self = Self {
        rows: 1,
        columns: 1,
    };

    /// It keeps all that a row of a block's bodies covers within two words.
    pub(in crate::walk) const MAX_SIDE: usize = 64;

    /// The tiles that it covers at `corner`.
    pub(in crate::walk) fn tiles(self, corner: Position) -> impl Iterator<Item = Position> {
        let row =
            move |row| (0..self.columns).map(move |by| Position::new(row, corner.column + by));
        (corner.row..corner.row + self.rows).flat_map(row)
    }

    /// The positions at which it covers `tile`.
    pub(in crate::walk) fn corners(self, tile: Position) -> impl Iterator<Item = Position> {
        let offsets = self.tiles(Position::new(0, 0));
        offsets.filter_map(move |by| tile.offset(-(by.row as isize), -(by.column as isize)))
    }
}

/// Where a unit can stand, and what it pays to get there.
#[derive(Clone, Copy)]
pub(in crate::walk) struct Ground<'a> {
    pub(in crate::walk) floor: &'a Floor,
    pub(in crate::walk) costs: Option<&'a Costs>,
    pub(in crate::walk) body: Body,
    pub(in crate::walk) area: &'a Area,
}

impl Ground<'_> {
    /// The tiles of a block where the body fits.
    #[inline]
    pub(in crate::walk) fn firm(&self, block: usize) -> u64 {
        let Some(corner) = self.area.corner(block) else {
            return 0;
        };
        let mut firm = self.area.inside(corner);
        if self.body == Body::ONE_TILE {
            let (words, stride) = (self.floor.bits.words(), self.floor.bits.stride());
            let first = corner.row * stride + corner.column / BITS;
            let mut dark = 0;
            for row in 0..SIDE {
                let word = words.get(first + row * stride).copied().unwrap_or(0);
                dark |= (word >> (corner.column % BITS) & 0xFF) << (row * SIDE);
            }
            return firm & !dark;
        }
        for row in 0..(SIDE + self.body.rows - 1) {
            let tiles = self.firm_from(corner.row + row, corner.column);
            let fits = (1..self.body.columns).fold(tiles, |fits, by| fits & tiles >> by);
            // The bodies that cover this row have their tops in it, or in those just above.
            let tops = (row + 1).saturating_sub(self.body.rows)..SIDE.min(row + 1);
            for top in tops {
                firm &= !(u64::from(!fits as u8) << (top * SIDE));
            }
        }
        firm
    }

    /// The cost of each tile of a block, or 0 where the body does not fit.
    #[inline]
    pub(in crate::walk) fn costs(&self, block: usize) -> [u8; BITS] {
        let mut tiles = [1; BITS];
        if let (Some(costs), Some(corner)) = (self.costs, self.area.corner(block)) {
            for (row, tiles) in (corner.row..).zip(tiles.as_chunks_mut::<SIDE>().0) {
                let rest = costs.row(row).map_or(&[][..], |row| &row[corner.column..]);
                match rest.first_chunk() {
                    Some(whole) => *tiles = *whole,
                    None => tiles[..rest.len()].copy_from_slice(rest),
                }
            }
        }
        fill_others(&mut tiles, self.firm(block), 0);
        tiles
    }

    /// The firm tiles from `column` to the end of the next word.
    #[inline]
    fn firm_from(&self, row: usize, column: usize) -> u128 {
        if row >= self.floor.rows() {
            return 0;
        }
        let (words, word) = (self.floor.bits.row(row), column / BITS);
        let next = words.get(word + 1).copied().unwrap_or(0);
        let dark = (u128::from(next) << BITS | u128::from(words[word])) >> (column % BITS);
        !dark & u128::MAX >> (2 * BITS).saturating_sub(self.floor.columns() - column)
    }
}
