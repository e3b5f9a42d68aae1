//! Rows of bits as bytes, highest bit first and each row on a new byte, as PBM and PNG store them.

use alloc::vec::Vec;
use std::io::{self, Write};

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use crate::grid::words;
use crate::support::simd::Level;

/// Bytes gathered for each write.
const BUFFER: usize = 128 << 10;

/// Takes a floor's words in order, in slices of any length.
#[derive(Debug)]
pub(in crate::format) struct PackedPrinter {
    level: Level,
    stride: usize,
    /// Bytes of a row's last word that hold no tile.
    spare: usize,
    /// Words of the current row that have been taken.
    word_in_row: usize,
    /// Lowest bit first until it is flushed.
    buffer: Vec<u8>,
}

impl PackedPrinter {
    pub(in crate::format) fn new(level: Level, columns: usize) -> Self {
        let stride = words::stride(columns);
        Self {
            level,
            stride,
            spare: stride * 8 - columns.div_ceil(8),
            word_in_row: 0,
            buffer: Vec::new(),
        }
    }

    pub(in crate::format) fn print(
        &mut self,
        mut dark: &[u64],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        while !dark.is_empty() {
            let length = dark
                .len()
                .min(self.stride - self.word_in_row)
                .min(BUFFER / 8);
            let (piece, rest) = dark.split_at(length);
            self.buffer
                .extend(piece.iter().flat_map(|word| word.to_le_bytes()));
            self.word_in_row += length;
            if self.word_in_row == self.stride {
                self.word_in_row = 0;
                self.buffer.truncate(self.buffer.len() - self.spare);
            }
            if self.buffer.len() >= BUFFER {
                self.flush(out)?;
            }
            dark = rest;
        }
        Ok(())
    }

    pub(in crate::format) fn flush(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let (blocks, rest) = self.buffer.as_chunks_mut::<64>();
        dispatch!(self.level, simd => {
            for block in blocks {
                u8x64::load_array_ref(simd, block).reverse_bits().store_array(block);
            }
        });
        rest.iter_mut().for_each(|byte| *byte = byte.reverse_bits());
        out.write_all(&self.buffer)?;
        self.buffer.clear();
        Ok(())
    }
}
