//! Short Euclidean distances: try the columns on either side, many tiles at once, until the columns
//! between cost more than the worst distance so far.

use alloc::vec::Vec;

use fearless_simd::{Simd, dispatch, prelude::*};

use super::heights::Heights;
use super::key::Key;
use super::strips::Strip;
use crate::distance::engine::labels::Labels;
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::support::prefetch::prefetch;
use crate::{Edge, SizeError};

/// Columns tried between checks on whether to stop.
const BURST: usize = 4;

/// Tiles that are tried together.
const GROUP: usize = 32;

/// How many tiles ahead the map is fetched, so that waiting for memory overlaps the work.
const AHEAD: usize = 1024;

/// Too high to win, and low enough that no sum overflows 16 bits.
const TOO_HIGH: u8 = 180;

#[derive(Clone, Debug, Default)]
pub(super) struct Near<K> {
    heights: Heights<u8>,
    /// Each column's key, with [`REACH`](Self::REACH) columns before the row's words and after them.
    keys: Vec<K>,
}

impl<K: Key> Near<K> {
    /// The farthest column tried. Past it, filtering is quicker.
    pub(super) const REACH: usize = match (cfg!(test), K::IS_LABELLED) {
        (true, _) => 8,
        (false, true) => 48,
        (false, false) => 128,
    };

    pub(super) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        let padded = floor.stride() as u64 * BITS as u64;
        memory::resize(&mut self.keys, padded + 2 * Self::REACH as u64)?;
        self.heights.prepare(floor)
    }

    /// Writes the strip's keys, but for the blocks, each a word wide, that are marked `far`. Any
    /// that turn out to have a distance out of reach are marked too.
    pub(super) fn measure<Out: Key + From<K>>(
        &mut self,
        strip: &Strip<'_>,
        far: &mut [bool],
        out: &mut [Out],
    ) -> Result<(), SizeError> {
        let mut near_blocks = far.iter().filter(|far| !**far).count();
        if near_blocks == 0 {
            return Ok(());
        }
        self.prepare(strip.floor)?;
        self.heights.start(strip)?;
        let (columns, sides) = (strip.floor.columns(), strip.settings.edges.left_right);
        let (labels, keys) = (Labels::new(strip.floor), &mut self.keys[..]);
        let beyond = if sides == Edge::Dark { 0 } else { TOO_HIGH };
        let beyond = K::new(u32::from(beyond).pow(2), 0);
        keys[..Self::REACH].fill(beyond);
        keys[Self::REACH + columns..].fill(beyond);
        dispatch!(strip.settings.level, simd => {
            for row in strip.rows.clone() {
                let (up, down) = self.heights.advance(simd, strip, row);
                column_keys(labels, row as u32, up, down, &mut keys[Self::REACH..]);
                if sides == Edge::Wrap {
                    for at in 0..Self::REACH {
                        let (before, after) = (Self::REACH - 1 - at, Self::REACH + columns + at);
                        keys[before] = keys[before + columns];
                        keys[after] = keys[after - columns];
                    }
                }
                let first = (row - strip.rows.start) * columns;
                for (column, far) in (0..).step_by(BITS).zip(&mut *far).filter(|(_, far)| !**far) {
                    let (tiles, later) = out[first + column..].split_at_mut(BITS.min(columns - column));
                    prefetch(later.get(AHEAD..AHEAD + BITS).unwrap_or_default());
                    if !Self::measure_word(simd, &keys[column..], tiles) {
                        *far = true;
                        near_blocks -= 1;
                    }
                }
                if near_blocks == 0 {
                    break;
                }
            }
        });
        Ok(())
    }

    /// Returns whether all of these tiles had a dark one within reach.
    #[inline(always)]
    fn measure_word<S: Simd, Out: Key + From<K>>(simd: S, keys: &[K], out: &mut [Out]) -> bool {
        let mut word = [K::new(0, 0); BITS];
        for (index, tiles) in word.chunks_exact_mut(GROUP).enumerate() {
            let around = &keys[index * GROUP..][..GROUP + 2 * Self::REACH];
            if !Self::measure_group(simd, around, out.len().saturating_sub(index * GROUP), tiles) {
                return false;
            }
        }
        match out.first_chunk_mut::<BITS>() {
            Some(whole) => {
                for (out, &key) in whole.iter_mut().zip(&word) {
                    *out = Out::from(key);
                }
            }
            None => (out.iter_mut().zip(word)).for_each(|(out, key)| *out = Out::from(key)),
        }
        true
    }

    /// As [`measure_word`](Self::measure_word), for a group with so many tiles `left` in its row.
    #[inline(always)]
    fn measure_group<S: Simd>(simd: S, around: &[K], left: usize, out: &mut [K]) -> bool {
        let (lanes, zero) = (K::Vector::<S>::LEN, K::Vector::splat(simd, K::new(0, 0)));
        let mut best = [zero; GROUP / 2];
        let best = &mut best[..GROUP / lanes];
        let load = |at: usize| K::Vector::from_slice(simd, &around[at..][..lanes]);
        for (at, best) in (0..).step_by(lanes).zip(&mut *best) {
            *best = load(Self::REACH + at);
            if left < GROUP {
                // Lanes past the row's end must not hold up the others.
                let end = K::Vector::splat(simd, K::truncating(left as u64));
                *best = (K::counting(simd, at as u64).simd_lt(end)).select(*best, zero);
            }
        }
        // What the next column costs, and how much more the one after it does.
        let (mut across, mut rise) = (K::all(simd, 1), K::all(simd, 3));
        let mut tried = 0;
        while K::any_reaches(best, zero + across) {
            if tried + BURST > Self::REACH {
                return false;
            }
            for step in (1..BURST + 1).map(|step| tried + step) {
                for (at, best) in (Self::REACH..).step_by(lanes).zip(&mut *best) {
                    let beside = K::least(load(at - step), load(at + step));
                    *best = K::least(*best, beside + across);
                }
                (across, rise) = (across + rise, rise + K::all(simd, 2));
            }
            tried += BURST;
        }
        for (out, best) in out.chunks_exact_mut(lanes).zip(best) {
            best.store_slice(out);
        }
        true
    }
}

/// The key of each tile's nearest dark tile in its own column.
#[inline(always)]
fn column_keys<K: Key>(labels: Labels, row: u32, up: &[u8], down: &[u8], out: &mut [K]) {
    for (column, ((out, &up), &down)) in out.iter_mut().zip(up).zip(down).enumerate() {
        let height = up.min(down).min(TOO_HIGH);
        let label = |steps: u8, row: u32| match steps == height {
            true => labels.wrapping(row, 0),
            false => u32::MAX,
        };
        let above = label(up, row.wrapping_sub(height.into()));
        let first = above.min(label(down, row + u32::from(height)));
        let squared = u16::from(height) * u16::from(height);
        *out = K::new(squared.into(), first | column as u32);
    }
}
