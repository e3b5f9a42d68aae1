//! The rule of walking for a block of 8 × 8 places at once, which is how searches read the ground.

use super::places::Strip;
use super::{Ground, Terrain, Unit};
use crate::grid::Moves;
use crate::grid::words::{self, BITS, Ones};
use crate::support::inlined;
use crate::walk::engine::field::Page;
use crate::walk::engine::layout::{SIDE, each_direction, fill_others, transpose_bytes};
use crate::{Direction, Position};

const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// For each place of a block, a bit about each of the 3 × 3 places around it.
struct Surroundings([[u64; 3]; 3]);

impl Surroundings {
    #[inline(always)]
    fn toward(&self, direction: Direction) -> u64 {
        self.0[(direction.rows() + 1) as usize][(direction.columns() + 1) as usize]
    }

    #[inline(always)]
    fn own(&self) -> u64 {
        self.0[1][1]
    }
}

impl Ground<'_> {
    /// The free places of the block whose top left place is `corner`.
    #[inline]
    pub(crate) fn free_block(&self, corner: Position) -> u64 {
        self.block(
            corner,
            #[inline(always)]
            |strip| self.free(strip),
        )
    }

    /// A block with these costs, as a search needs it. One that goes `backward` takes each step from its far end, and
    /// may end on a blocked place, where a unit stands that would start from there.
    #[inline(always)]
    pub(crate) fn page(&self, corner: Position, costs: [u8; BITS], backward: bool) -> Page {
        let rows = SIDE.min(self.board.rows() - corner.row);
        let columns = SIDE.min(self.board.columns() - corner.column);
        let inside =
            (words::last_word_mask(columns) * FIRST_COLUMN) & words::last_word_mask(rows * SIDE);
        let free = self.surroundings(
            corner,
            #[inline(always)]
            |strip| self.free(strip),
        );
        let fitting = (backward && self.blocked.is_some())
            .then(|| self.surroundings(corner, |strip| self.fitting(strip)));
        let ends = fitting.as_ref().unwrap_or(&free);
        let mut spreading = free.own() & inside;
        if self.zones.is_some() {
            spreading &= !self.block(corner, |strip| self.held(strip));
        }

        let mut open = [0; 8];
        each_direction!(way => {
            open[way as usize] = spreading & ends.toward(way);
        });
        for (open, allowed) in open[4..].iter_mut().zip(self.diagonals(corner, &free)) {
            *open &= allowed;
        }
        let mut page = Page {
            ways: by_place(open),
            costs,
            seams: inside & self.seams(corner),
            linked: 0,
        };
        fill_others(&mut page.costs, ends.own() & inside, 0);
        if self.walls.is_some() || !self.links.is_empty() {
            for (row, ways) in page.ways.as_chunks_mut::<SIDE>().0[..rows]
                .iter_mut()
                .enumerate()
            {
                let first = Position::new(corner.row + row, corner.column);
                let closed = self
                    .walls
                    .map_or(&[][..], |walls| walls.closed_from(first, backward));
                ways.iter_mut()
                    .zip(closed)
                    .for_each(|(ways, closed)| *ways &= !closed);
                let end = Position::new(first.row, first.column + SIDE);
                for link in self.links.between(first, end, backward) {
                    page.linked |= spreading & 1 << (row * SIDE + link.here.column - first.column);
                }
            }
        }
        page
    }

    /// The places from which the moves have each diagonal step, given which places are free.
    #[inline(always)]
    fn diagonals(&self, corner: Position, free: &Surroundings) -> [u64; 4] {
        let [[_, up, _], [left, _, right], [_, down, _]] = free.0;
        match self.board.moves() {
            Moves::King => [u64::MAX; 4],
            Moves::Rook => [0; 4],
            Moves::Octile => [up & left, up & right, down & left, down & right],
            moves @ Moves::Hex(layout) => {
                let every_other: u64 = if layout.is_pointy() {
                    0x00FF_00FF_00FF_00FF
                } else {
                    0x5555_5555_5555_5555
                };
                let first = match moves.has_step(corner, Direction::UpLeft) {
                    true => every_other,
                    false => !every_other,
                };
                match layout.is_pointy() {
                    true => [first, !first, first, !first],
                    false => [first, first, !first, !first],
                }
            }
        }
    }

    /// The places along the edges that wrap.
    #[inline(always)]
    fn seams(&self, corner: Position) -> u64 {
        let (board, mut seams) = (self.board, 0);
        if board.wraps_columns() {
            let last = board.columns() - 1 - corner.column;
            seams |= FIRST_COLUMN * u64::from(corner.column == 0);
            seams |= if last < SIDE { FIRST_COLUMN << last } else { 0 };
        }
        if board.wraps_rows() {
            for (bit, row) in (0..BITS).step_by(SIDE).zip(corner.row..board.rows()) {
                if board.row_at(row, -1) >= Some(row) || board.row_at(row, 1) <= Some(row) {
                    seams |= 0xFF << bit;
                }
            }
        }
        seams
    }

    #[inline(always)]
    fn block(&self, corner: Position, read: impl Fn(Strip) -> u64) -> u64 {
        let (count, mut block) = (SIDE.min(self.board.columns() - corner.column), 0);
        for row in 0..SIDE.min(self.board.rows() - corner.row) {
            block |= read(Strip::at(
                Position::new(corner.row + row, corner.column),
                count,
            )) << (row * SIDE);
        }
        block
    }

    #[inline(always)]
    fn surroundings(&self, corner: Position, read: impl Fn(Strip) -> u64) -> Surroundings {
        let (column, count) = (corner.column as isize - 1, SIDE + 2);
        let line = inlined(
            #[inline(always)]
            |row: Option<usize>| {
                let bits = match row {
                    Some(row) => read(Strip { row, column, count }),
                    None => 0,
                };
                [bits & 0xFF, bits >> 1 & 0xFF, bits >> 2]
            },
        );
        let (rows, mut level) = (SIDE.min(self.board.rows() - corner.row), [0; 3]);
        for row in (0..rows).rev() {
            for (level, line) in level.iter_mut().zip(line(Some(corner.row + row))) {
                *level = *level << SIDE | line;
            }
        }
        let mut around = [level; 3];
        for (column, bits) in level.into_iter().enumerate() {
            (around[0][column], around[2][column]) = (bits << SIDE, bits >> SIDE);
        }
        // The block's first and last rows have neighbours outside it, and so have those of a level.
        let level_rows = self.board.level_rows();
        let (mut top, mut bottom) = (0, level_rows - self.board.row_in_level(corner.row));
        while top < rows {
            for (side, row, down) in [(0, top, -1), (2, bottom.min(rows) - 1, 1)] {
                for (bits, line) in around[side]
                    .iter_mut()
                    .zip(line(self.board.row_at(corner.row + row, down)))
                {
                    *bits = *bits & !(0xFF << (row * SIDE)) | line << (row * SIDE);
                }
            }
            (top, bottom) = (bottom, bottom + level_rows);
        }
        Surroundings(around)
    }

    /// What each place of a block costs to enter. It means nothing where the unit does not fit.
    #[inline(always)]
    pub(crate) fn block_costs(&self, corner: Position) -> [u8; BITS] {
        let mut block = [1; BITS];
        let Some(costs) = self.costs else {
            return block;
        };
        if self.unit != Unit::ONE_TILE {
            for bit in Ones(self.block(corner, |strip| self.fitting(strip))) {
                block[bit] = self.cost(Position::new(
                    corner.row + bit / SIDE,
                    corner.column + bit % SIDE,
                ));
            }
            return block;
        }
        for (row, block) in (corner.row..).zip(block.as_chunks_mut::<SIDE>().0) {
            let rest = costs.row(row).map_or(&[][..], |row| &row[corner.column..]);
            match rest.first_chunk() {
                Some(whole) => *block = *whole,
                None => block[..rest.len()].copy_from_slice(rest),
            }
        }
        block
    }
}

/// Turns a word of places for each direction into a byte of directions for each place.
#[inline(always)]
fn by_place(open: [u64; 8]) -> [u8; BITS] {
    let mut rows = transpose_bytes(open);
    for (apart, mask) in [
        (7, 0x00AA_00AA_00AA_00AA),
        (14, 0x0000_CCCC_0000_CCCC),
        (28, 0xF0F0_F0F0),
    ] {
        for row in &mut rows {
            let differing = (*row ^ *row >> apart) & mask;
            *row ^= differing ^ differing << apart;
        }
    }
    for row in &mut rows {
        *row = row.to_le();
    }
    bytemuck::cast(rows)
}
