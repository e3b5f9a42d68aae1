//! The vector kernel for the rows of a raw PBM.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::raster::Raster;
use crate::grid::words::{self, BITS};
use crate::support::simd::Level;

const WORD_BYTES: usize = BITS / 8;

/// Bytes whose words are cleared and then written while they are in the nearest cache.
const PIECE: usize = 2048;

/// Appends the rows of a raw PBM until the raster is complete. Returns the bytes taken.
///
/// There each row starts on a byte, and a byte's highest bit is its first tile.
pub(super) fn packed_rows(level: Level, bytes: &[u8], raster: &mut Raster) -> usize {
    dispatch!(level, simd => {
        let mut rest = bytes;
        while !rest.is_empty() && !raster.is_complete() {
            if raster.columns < BITS && raster.column == 0 && rest.len() >= WORD_BYTES {
                rest = &rest[narrow_packed_rows(rest, raster)..];
                continue;
            }
            let to_boundary = raster.room().min(BITS - raster.column % BITS);
            let wide = raster.room().min(rest.len().min(PIECE) * 8) / (64 * 8) * 64;
            let taken = if to_boundary == BITS && wide > 0 {
                let start = raster.words.len();
                raster.words.resize(start + wide / WORD_BYTES, 0);
                let (out, _) = raster.words[start..].as_chunks_mut::<8>();
                for (out, block) in out.iter_mut().zip(rest.as_chunks::<64>().0) {
                    let block: [u64; 8] = bytemuck::cast(u8x64::load_array_ref(simd, block).reverse_bits().to_array());
                    *out = block.map(u64::from_le);
                }
                raster.column += wide * 8;
                wide
            } else if let Some(&word) = rest.first_chunk() {
                raster.push(u64::from_be_bytes(word).reverse_bits(), to_boundary);
                to_boundary.div_ceil(8)
            } else {
                raster.push(rest[0].reverse_bits().into(), to_boundary.min(8));
                1
            };
            rest = &rest[taken..];
            raster.end_row();
        }
        bytes.len() - rest.len()
    })
}

/// Appends rows of less than a word, for as long as a whole word can be loaded at each. `bytes` must
/// start a row and hold a word. Returns the bytes taken.
#[inline(always)]
fn narrow_packed_rows(bytes: &[u8], raster: &mut Raster) -> usize {
    let (row_bytes, mask) = (
        raster.columns.div_ceil(8),
        words::last_word_mask(raster.columns),
    );
    let count = ((bytes.len() - WORD_BYTES) / row_bytes + 1)
        .min(PIECE / 2)
        .min(raster.rows - raster.row);
    let start = raster.words.len();
    raster.words.resize(start + count, 0);
    let out = &mut raster.words[start..];
    match row_bytes {
        1 => widen::<1>(bytes, mask, out),
        2 => widen::<2>(bytes, mask, out),
        4 => widen::<4>(bytes, mask, out),
        _ => {
            for (word, row) in out
                .iter_mut()
                .zip(bytes.windows(WORD_BYTES).step_by(row_bytes))
            {
                *word = bytemuck::pod_read_unaligned(row);
            }
            // In a loop of its own, this is vectorised.
            for word in out {
                *word = u64::from_be(*word).reverse_bits() & mask;
            }
        }
    }
    raster.row += count;
    count * row_bytes
}

/// For rows of a size that vectors can widen to words.
#[inline(always)]
fn widen<const ROW_BYTES: usize>(bytes: &[u8], mask: u64, out: &mut [u64]) {
    for (word, row) in out.iter_mut().zip(bytes.as_chunks::<ROW_BYTES>().0) {
        let mut padded = [0; WORD_BYTES];
        padded[..ROW_BYTES].copy_from_slice(row);
        *word = u64::from_le_bytes(padded).swap_bytes().reverse_bits() & mask;
    }
}
