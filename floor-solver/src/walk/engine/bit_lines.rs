//! A floor's rows and columns as lines of bits, framed so that a scan needs no test for the edge.

use alloc::vec::Vec;
use core::ops::Deref;

use super::geometry::Spot;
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

    pub(crate) fn bytes(&self) -> usize {
        self.rows.bytes.len() + self.columns.bytes.len()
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
