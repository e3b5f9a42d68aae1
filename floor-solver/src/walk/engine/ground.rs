//! Reads a floor and its costs a block at a time.

use super::area::{Area, SIDE, fill_others};
use crate::grid::words::{self, BITS};
use crate::{Costs, Floor, Position, TileSet};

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

/// Tiles that count as dark, but for those under a body at a source.
#[derive(Clone, Copy)]
pub(in crate::walk) struct Blocked<'a> {
    pub(in crate::walk) tiles: &'a TileSet,
    /// In reading order.
    pub(in crate::walk) sources: &'a [Position],
    pub(in crate::walk) body: Body,
}

impl Blocked<'_> {
    fn word(self, row: usize, word: usize) -> u64 {
        let (mut tiles, left) = ([self.tiles.bits.row(row)[word]], word * BITS);
        if tiles == [0] {
            return 0;
        }
        let rank = |corner| self.sources.partition_point(|&source| source < corner);
        for top in (row + 1).saturating_sub(self.body.rows)..=row {
            let first = Position::new(top, (left + 1).saturating_sub(self.body.columns));
            for source in &self.sources[rank(first)..rank(Position::new(top, left + BITS))] {
                let end = BITS.min(source.column + self.body.columns - left);
                words::fill(&mut tiles, source.column.saturating_sub(left)..end, false);
            }
        }
        tiles[0]
    }
}

/// Where a unit can stand, and what it pays to get there.
#[derive(Clone, Copy)]
pub(in crate::walk) struct Ground<'a> {
    pub(in crate::walk) floor: &'a Floor,
    pub(in crate::walk) blocked: Option<Blocked<'a>>,
    pub(in crate::walk) costs: Option<&'a Costs>,
    pub(in crate::walk) body: Body,
    pub(in crate::walk) area: &'a Area,
}

impl Ground<'_> {
    /// Whether the unit can stand on exactly the floor's firm tiles.
    #[inline]
    pub(in crate::walk) fn is_bare(&self) -> bool {
        self.body == Body::ONE_TILE && self.blocked.is_none()
    }

    /// The tiles of a block where the body fits.
    #[inline]
    pub(in crate::walk) fn firm(&self, block: usize) -> u64 {
        let Some(corner) = self.area.corner(block) else {
            return 0;
        };
        let mut firm = self.area.inside(corner);
        if self.is_bare() {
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
        let blocked = |word| self.blocked.map_or(0, |blocked| blocked.word(row, word));
        let dark = |word: usize| words.get(word).map_or(0, |dark| dark | blocked(word));
        let dark = (u128::from(dark(word + 1)) << BITS | u128::from(dark(word))) >> (column % BITS);
        !dark & u128::MAX >> (2 * BITS).saturating_sub(self.floor.columns() - column)
    }
}
