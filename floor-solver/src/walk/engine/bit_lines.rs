//! A floor's rows and columns as lines of bits, framed so that a scan needs no test for the edge.

use alloc::vec::Vec;
use core::ops::Deref;

use super::geometry::Spot;
use crate::grid::SquareMoves;
use crate::grid::transpose::transpose;
use crate::grid::words::{self, BITS};
use crate::support::{memory, simd};
use crate::{Position, SizeError};

/// The tiles that one load is sure to settle: a word, less the seven bits that align it to a
/// byte, the tile that the scan stands on, and one of look-ahead.
pub(crate) const WINDOW: i32 = 55;

/// A set bit is a firm tile. A clear word goes before each line, and a clear line lies at each end.
#[derive(Clone, Copy, Default)]
pub(crate) struct BitLines<Bytes = Vec<u8>> {
    bytes: Bytes,
    /// Bytes from one line to the next.
    stride: u32,
}

impl BitLines {
    fn reset(&mut self, lines: usize, length: usize) -> Result<(), SizeError> {
        let stride = (words::stride(length) + 1) * 8;
        memory::resize_cleared(&mut self.bytes, (lines as u64 + 2) * stride as u64 + 16)?;
        self.stride = stride as u32;
        Ok(())
    }

    fn flip(&mut self, line: i32, at: i32) {
        let byte = self.byte_of(line, at);
        self.bytes[byte] ^= 1 << (at & 7);
    }

    #[inline(always)]
    fn store(&mut self, line: usize, word: usize, bits: u64) {
        let byte = (line + 1) * self.stride as usize + (word + 1) * 8;
        self.bytes[byte..byte + 8].copy_from_slice(&bits.to_le_bytes());
    }

    #[inline(always)]
    fn view(&self) -> BitLines<&[u8]> {
        BitLines {
            bytes: &self.bytes,
            stride: self.stride,
        }
    }
}

impl<Bytes: Deref<Target = [u8]>> BitLines<Bytes> {
    #[inline(always)]
    fn byte_of(&self, line: i32, at: i32) -> usize {
        (line as u32).wrapping_add(1) as usize * self.stride as usize + ((at >> 3) + 8) as usize
    }

    #[inline(always)]
    fn load(bytes: &[u8], byte: usize) -> u64 {
        u64::from_le_bytes(*bytes[byte..byte + 8].first_chunk().unwrap_or(&[0; 8]))
    }

    #[inline(always)]
    pub(crate) fn get(&self, line: i32, at: i32) -> bool {
        self.bytes[self.byte_of(line, at)] >> (at & 7) & 1 == 1
    }

    /// The word of `line` that begins (or, backward, ends) with the byte of `at`.
    #[inline(always)]
    pub(crate) fn window(&self, line: i32, at: i32, forward: bool) -> u64 {
        let byte = self.byte_of(line, at) - if forward { 0 } else { 7 };
        Self::load(&self.bytes, byte)
    }

    /// The windows of the line before, of `line`, and of the line after.
    #[inline(always)]
    pub(crate) fn windows(&self, line: i32, at: i32, forward: bool) -> [u64; 3] {
        let byte = self.byte_of(line - 1, at) - if forward { 0 } else { 7 };
        let stride = self.stride as usize;
        let bytes = &self.bytes[byte..][..2 * stride + 8];
        [
            Self::load(bytes, 0),
            Self::load(bytes, stride),
            Self::load(bytes, 2 * stride),
        ]
    }
}

/// How many steps past `at` the first set bit of its window is, if there is one.
#[inline(always)]
pub(crate) fn first_past(window: u64, at: i32, forward: bool) -> Option<i32> {
    let steps = if forward {
        core::num::NonZero::new(window >> (at & 7) >> 1)?.trailing_zeros()
    } else {
        core::num::NonZero::new(window << (7 - (at & 7)) << 1)?.leading_zeros()
    };
    Some(steps as i32 + 1)
}

/// The same tiles by rows and by columns.
#[derive(Clone, Copy, Default)]
pub(crate) struct Scans<Bytes = Vec<u8>> {
    pub(crate) rows: BitLines<Bytes>,
    pub(crate) columns: BitLines<Bytes>,
    /// The floor's rows and columns.
    size: Spot,
}

impl Scans {
    /// `firm` is given a row and a word's number, and leaves padding clear.
    pub(crate) fn from_words(
        size: Spot,
        firm: impl Fn(usize, usize) -> u64,
    ) -> Result<Self, SizeError> {
        let mut scans = Self::default();
        scans.resize(size)?;
        let stride = words::stride(size.column as usize);
        let blocks = 0..words::stride(size.row as usize) * stride;
        scans.fill_blocks(
            blocks.map(|block| Position::new(block / stride, block % stride)),
            true,
            firm,
        );
        Ok(scans)
    }

    /// Leaves the tiles unspecified, and the frame clear.
    pub(crate) fn resize(&mut self, size: Spot) -> Result<(), SizeError> {
        if self.size != size {
            self.size = Spot::ZERO;
            (self.rows).reset(size.row as usize, size.column as usize)?;
            (self.columns).reset(size.column as usize, size.row as usize)?;
            self.size = size;
        }
        Ok(())
    }

    pub(crate) fn size(&self) -> Spot {
        self.size
    }

    /// Overwrites blocks of 64 × 64 tiles, each given by its place among the blocks.
    pub(crate) fn fill_blocks(
        &mut self,
        mut blocks: impl Iterator<Item = Position>,
        columns_too: bool,
        firm: impl Fn(usize, usize) -> u64,
    ) {
        // Four are transposed in the time of one.
        const LANES: usize = 4;
        let size = self.size.position();
        while let batch @ [Some(_), ..] = core::array::from_fn::<_, LANES, _>(|_| blocks.next()) {
            let (mut rows, mut columns) = ([[0; LANES]; BITS], [[0; BITS]; LANES]);
            let batch = || batch.into_iter().flatten();
            for (lane, block) in batch().enumerate() {
                for (bits, row) in rows.iter_mut().zip(block.row * BITS..size.row) {
                    bits[lane] = firm(row, block.column);
                    self.rows.store(row, block.column, bits[lane]);
                }
            }
            if columns_too {
                transpose(
                    simd::detect(),
                    rows.as_flattened(),
                    LANES,
                    columns.as_flattened_mut(),
                );
                for (block, turned) in batch().zip(&columns) {
                    for (&bits, column) in turned.iter().zip(block.column * BITS..size.column) {
                        self.columns.store(column, block.row, bits);
                    }
                }
            }
        }
    }

    pub(crate) fn flip(&mut self, tile: Spot) {
        self.rows.flip(tile.row, tile.column);
        self.columns.flip(tile.column, tile.row);
    }

    /// A borrow that a hot loop can keep in registers.
    #[inline(always)]
    pub(crate) fn view(&self) -> Scans<&[u8]> {
        Scans {
            rows: self.rows.view(),
            columns: self.columns.view(),
            size: self.size,
        }
    }
}

impl<Bytes: Deref<Target = [u8]>> Scans<Bytes> {
    /// `tile` is on the floor or next to it.
    #[inline(always)]
    pub(crate) fn is_firm(&self, tile: Spot) -> bool {
        self.rows.get(tile.row, tile.column)
    }

    /// The lines that run in a straight direction, and `tile` as a line and a place along it.
    #[inline(always)]
    pub(crate) fn along(&self, tile: Spot, vertical: bool) -> (&BitLines<Bytes>, Spot) {
        if vertical {
            (&self.columns, tile.transposed())
        } else {
            (&self.rows, tile)
        }
    }
}

impl Scans<&[u8]> {
    /// The steps that `moves` allow from `from` in one direction, up to `most`.
    #[inline(always)]
    pub(crate) fn cast(&self, moves: SquareMoves, from: Spot, step: Spot, most: i32) -> i32 {
        if step.is_diagonal() {
            return self.cast_diagonally(moves, from, step, most);
        }
        let ((lines, at), sign) = (self.along(from, step.column == 0), step.row + step.column);
        let mut steps = 0;
        while steps < most {
            let place = at.column + sign * steps;
            if let Some(more) = first_past(!lines.window(at.row, place, sign > 0), place, sign > 0)
            {
                return most.min(steps + more - 1);
            }
            steps += WINDOW;
        }
        most
    }

    #[inline(always)]
    fn cast_diagonally(&self, moves: SquareMoves, from: Spot, step: Spot, most: i32) -> i32 {
        // Of the three tiles of a row about the diagonal's, those that a step into the row needs,
        // and that the step out of it needs.
        let (into, out): (u64, u64) = match moves {
            SquareMoves::Octile if step.column > 0 => (0b011, 0b100),
            SquareMoves::Octile => (0b110, 0b001),
            SquareMoves::King | SquareMoves::Rook => (0b010, 0),
        };
        let (forward, mut done) = (step.column > 0, 0);
        let (stride, turn) = (
            self.rows.stride as isize * step.row as isize,
            step.column as u32,
        );
        while done <= most {
            // So long as the diagonal keeps within one window, only the mask moves.
            let tile = from + step * done;
            let (edge, skipped) = if forward {
                (tile.column - 1, 0)
            } else {
                (tile.column + 1, 7)
            };
            let mut byte = self.rows.byte_of(tile.row, edge) - skipped;
            let shift = (edge & 7) + if forward { 0 } else { 54 };
            let mut mask = (into | out) << shift;
            for steps in 0..(most - done).min(WINDOW - 1) + 1 {
                let dark = !BitLines::<&[u8]>::load(self.rows.bytes, byte) & mask;
                if dark != 0 {
                    let dark = dark >> (shift + steps * step.column);
                    if dark & into != 0 && done + steps > 0 {
                        return done + steps - 1;
                    } else if dark & out != 0 {
                        return done + steps;
                    }
                }
                (byte, mask) = (byte.wrapping_add_signed(stride), mask.rotate_left(turn));
            }
            done += WINDOW;
        }
        most
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{floors, seeded};

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn a_cast_counts_the_open_steps(floor in floors(130), seed in 0..1000, most in 0..200) {
            let size = Spot::new(floor.rows() as i32, floor.columns() as i32);
            let is_firm = |row, column| floor.is_firm(Position::new(row, column));
            let word = |row, word| (0..BITS).map(|bit| u64::from(is_firm(row, word * BITS + bit)) << bit).sum();
            let scans = Scans::from_words(size, word).unwrap();
            let starts = (seed..seed + 8).map(|at| Spot::new(at * 37 % size.row, at * 101 % size.column));
            for from in starts.filter(|&from| scans.is_firm(from)) {
                for step in Spot::STRAIGHTS.into_iter().chain(Spot::DIAGONALS) {
                    for moves in [SquareMoves::King, SquareMoves::Octile] {
                        let is_open = |&done: &i32| step.is_step(from + step * done, moves, |at| floor.is_firm(at.position()));
                        let expected = (0..most).take_while(is_open).count() as i32;
                        prop_assert_eq!(scans.view().cast(moves, from, step, most), expected);
                    }
                }
            }
        }
    }
}
