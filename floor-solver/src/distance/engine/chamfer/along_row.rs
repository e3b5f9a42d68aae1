//! The vector kernel that finds the distances along one row, from its bits.

use fearless_simd::{Simd, prelude::*, u8x32};

use crate::Edge;
use crate::distance::engine::lane::Lane;
use crate::distance::geometry::NOWHERE;
use crate::grid::words::{self, BITS};

/// Half a word's tiles, as one vector of bytes.
const HALF: usize = BITS / 2;

/// How many places before a byte's first bit its row of [`AROUND`] starts.
const LEAD: usize = HALF - 8;

#[repr(align(64))]
struct CacheAligned<T>(T);

/// For each byte, the distance to its nearest set bit from each place in and around it.
static AROUND: CacheAligned<[[u8; BITS]; 256]> = {
    let mut table = [[u8::MAX; BITS]; 256];
    let mut entry = BITS;
    while entry < 256 * BITS {
        let (byte, place) = (entry / BITS, entry % BITS);
        let lowest = place.abs_diff(LEAD + byte.trailing_zeros() as usize) as u8;
        let others = table[byte & (byte - 1)][place];
        table[byte][place] = if lowest < others { lowest } else { others };
        entry += 1;
    }
    CacheAligned(table)
};

/// Writes each tile's distance to the nearest dark tile in its own row.
///
/// ```text
/// for each half of a word:
///     least of: a table's answer for each of its bytes,
///               a ramp up from the last dark tile before it,
///               a ramp down to the first dark tile after it
/// ```
#[inline(always)]
pub(super) fn along_row<S: Simd, T: Lane>(simd: S, dark: &[u64], sides: Edge, row: &mut [T]) {
    let columns = row.len() as u64;
    let first_from =
        |index: usize| words::first_one(&dark[index..]).map(|at| (index * BITS + at) as u64);
    // How far the first tile is from a dark tile on its left, and the column of one past the right edge.
    let (mut before, past_edge) = match sides {
        Edge::Safe => (NOWHERE, NOWHERE),
        Edge::Dark => (1, columns),
        Edge::Wrap => (
            words::last_one(dark).map_or(NOWHERE, |at| columns - at as u64),
            first_from(0).map_or(NOWHERE, |at| columns + at),
        ),
    };

    let whole = row.len() / BITS;
    let (out, rest) = row.split_at_mut(whole * BITS);
    // The column of the first dark tile after the current word.
    let mut next = 0;
    for (index, (&word, out)) in dark.iter().zip(out.as_chunks_mut::<BITS>().0).enumerate() {
        let end = ((index + 1) * BITS) as u64;
        if next < end {
            next = first_from(index + 1).unwrap_or(past_edge);
        }
        along_word(simd, word, before, next + 1 - end, out);
        before = if word == 0 {
            before + BITS as u64
        } else {
            u64::from(word.leading_zeros()) + 1
        };
    }
    if !rest.is_empty() {
        let (mut word, end) = (dark[whole], ((whole + 1) * BITS) as u64);
        if past_edge < end {
            word |= 1 << (past_edge % BITS as u64);
        }
        let mut padded = [T::MAX; BITS];
        along_word(
            simd,
            word,
            before,
            past_edge.checked_sub(end).map_or(NOWHERE, |gap| gap + 1),
            &mut padded,
        );
        rest.copy_from_slice(&padded[..rest.len()]);
    }
}

/// `before` is the first tile's distance to a dark tile left of the word, and `after` is the last
/// tile's to one right of it.
#[inline(always)]
fn along_word<S: Simd, T: Lane>(simd: S, word: u64, before: u64, after: u64, out: &mut [T; BITS]) {
    if word == 0 {
        let (before, after) = (
            T::Vector::splat(simd, T::saturating(before)),
            T::Vector::splat(simd, T::saturating(after)),
        );
        for start in (0..BITS).step_by(T::LANES) {
            let rising = T::Vector::from_fn(simd, |lane| T::from((start + lane) as u8));
            let falling = T::Vector::from_fn(simd, |lane| T::from((BITS - 1 - start - lane) as u8));
            before
                .saturating_add(rising)
                .min(after.saturating_add(falling))
                .store_slice(&mut out[start..][..T::LANES]);
        }
        return;
    }
    // No tile is a word's length from this word's own dark tiles, so bytes will do, and a dark
    // tile farther than that may be taken to be that far.
    let (before, after) = (
        before.min(BITS as u64) as u32,
        after.min(BITS as u64) as u32,
    );
    let (low, high) = (word as u32, (word >> HALF) as u32);
    let before_high = low.leading_zeros() + if low == 0 { before } else { 1 };
    let after_low = high.trailing_zeros() + if high == 0 { after } else { 1 };
    T::store_bytes(along_half(simd, low, before, after_low), &mut out[..HALF]);
    T::store_bytes(along_half(simd, high, before_high, after), &mut out[HALF..]);
}

#[inline(always)]
fn along_half<S: Simd>(simd: S, dark: u32, before: u32, after: u32) -> u8x32<S> {
    let rising = u8x32::from_fn(simd, |lane| lane as u8);
    let falling = u8x32::from_fn(simd, |lane| (HALF - 1 - lane) as u8);
    let mut least = (rising + before as u8).min(falling + after as u8);
    for (index, byte) in dark.to_le_bytes().into_iter().enumerate() {
        least = least.min(u8x32::from_slice(
            simd,
            &AROUND.0[usize::from(byte)][LEAD - 8 * index..][..HALF],
        ));
    }
    least
}
