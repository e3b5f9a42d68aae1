//! Rows of bits as lines of characters.

use alloc::vec;
use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, mask8x64, u8x64};

use crate::grid::words::{self, BITS};
use crate::support::simd::Level;

/// Words printed between two looks at how full the buffer is.
pub(in crate::format) const BATCH: usize = 1024;

/// The most that a word adds to the buffer: its tiles and a line break.
const WORD_BYTES: usize = BITS + 1;

/// The ASCII characters of the three kinds of tile.
#[derive(Clone, Copy, Debug)]
pub(in crate::format) struct Glyphs {
    pub(in crate::format) firm: u8,
    pub(in crate::format) dark: u8,
    pub(in crate::format) marked: u8,
}

impl Glyphs {
    pub(in crate::format) const TEXT: Self = Self {
        firm: b'-',
        dark: b'#',
        marked: b'O',
    };
}

/// Takes a floor's words in order, in slices of any length, and emits its lines in large pieces.
#[derive(Debug)]
pub(in crate::format) struct TextPrinter {
    level: Level,
    glyphs: Glyphs,
    /// Words on a full line. Rows longer than that are wrapped.
    line_words: usize,
    columns: usize,
    /// Words of the current row that have been printed.
    word_in_row: usize,
    buffer: Vec<u8>,
    filled: usize,
}

impl TextPrinter {
    pub(in crate::format) fn new(
        level: Level,
        glyphs: Glyphs,
        rows: usize,
        columns: usize,
    ) -> Self {
        let stride = words::stride(columns);
        let capacity = rows.saturating_mul(stride).min(2 * BATCH) * WORD_BYTES;
        Self {
            level,
            glyphs,
            line_words: stride,
            columns,
            word_in_row: 0,
            buffer: vec![0; capacity],
            filled: 0,
        }
    }

    /// Breaks rows into lines of 64 tiles.
    #[cfg(feature = "std")]
    pub(in crate::format) fn wrapped(self) -> Self {
        Self {
            line_words: 1,
            ..self
        }
    }

    /// Prints `dark`, but for the tiles set in `marks`, which is at least as long.
    pub(in crate::format) fn print<E>(
        &mut self,
        dark: &[u64],
        marks: Option<&[u64]>,
        emit: &mut impl FnMut(&mut [u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        for (index, dark) in dark.chunks(BATCH).enumerate() {
            if self.filled + dark.len() * WORD_BYTES > self.buffer.len() {
                self.flush(emit)?;
            }
            let marks = marks.map_or(&[0; BATCH][..], |marks| &marks[index * BATCH..]);
            self.render(dark, marks);
        }
        Ok(())
    }

    pub(in crate::format) fn flush<E>(
        &mut self,
        emit: &mut impl FnMut(&mut [u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        emit(&mut self.buffer[..core::mem::take(&mut self.filled)])
    }

    /// Every word is stored as 64 characters, and the next one overwrites those that were padding.
    fn render(&mut self, dark: &[u64], marks: &[u64]) {
        let Self {
            glyphs,
            columns,
            line_words,
            ..
        } = *self;
        let stride = words::stride(columns);
        let last_tiles = columns - (stride - 1) * BITS;
        let step = if line_words < stride {
            WORD_BYTES
        } else {
            BITS
        };
        let buffer = &mut self.buffer[..];
        let start = (self.filled, self.word_in_row);
        (self.filled, self.word_in_row) = dispatch!(self.level, simd => {
            let (mut filled, mut word_in_row) = start;
            let firm = u8x64::splat(simd, glyphs.firm);
            let dark_glyph = u8x64::splat(simd, glyphs.dark);
            let marked_glyph = u8x64::splat(simd, glyphs.marked);
            for (&dark, &marks) in dark.iter().zip(marks) {
                let mut tiles = mask8x64::from_bitmask(simd, dark).select(dark_glyph, firm);
                if marks != 0 {
                    tiles = mask8x64::from_bitmask(simd, marks).select(marked_glyph, tiles);
                }
                let out = &mut buffer[filled..][..WORD_BYTES];
                tiles.store_slice(&mut out[..BITS]);
                word_in_row += 1;
                if word_in_row == stride {
                    out[last_tiles] = b'\n';
                    (filled, word_in_row) = (filled + last_tiles + 1, 0);
                } else {
                    out[BITS] = b'\n';
                    filled += step;
                }
            }
            (filled, word_in_row)
        });
    }
}
