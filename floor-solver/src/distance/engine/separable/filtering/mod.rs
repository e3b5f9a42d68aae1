//! Long Euclidean distances, by filtering (as in Kanungo and others' k-means): a block of tiles
//! keeps only the dark tiles, or *sites*, that may be nearest to one of them, and hands those down.
//!
//! ```text
//! list the sites within reach of a stretch of the strip
//! share them out among spans of 1,024 columns, then blocks of 64 × 64, then leaves of 16 × 16
//! try each leaf's sites on all of its tiles
//! ```
//!
//! Beside a wall a leaf keeps about 16 sites, however far away the wall is.

mod cull;
mod leaf;
mod sites;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, dispatch};

use self::cull::{Block, PARTS};
use self::leaf::Leaves;
use self::sites::Point;
use super::key::Key;
use super::strips::{HEIGHT, Strip};
use crate::distance::engine::labels::Labels;
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::support::prefetch::prefetch;
use crate::support::simd::vectorised;
use crate::{Edge, Position, SizeError};

/// The columns of a span.
const SPAN: usize = PARTS * BITS;

/// The most blocks in a stretch.
const STRETCH: usize = 8 * PARTS;

/// The farthest that sites are looked for, so that any two are under 2¹⁵ apart. On a floor with no
/// side over [`WHOLE`] and no wrapping edge, they all are.
const LONGEST: usize = if cfg!(test) { 100 } else { 12_000 };
const WHOLE: usize = if cfg!(test) { 600 } else { 32_000 };

/// Up to this reach, listing the sites anew for each span is quicker than sharing them out.
const SHORT: usize = if cfg!(test) { 80 } else { 384 };

#[derive(Clone, Debug, Default)]
pub(super) struct Filtering<K> {
    stretch: Block,
    span: Block,
    block: Block,
    leaf: Vec<Point>,
    /// A span's keys. Leaves written straight to a map would wait for memory at every row.
    keys: Vec<K>,
    /// For each block, the greatest squared distance in the row above the strip, or `u32::MAX`.
    above: Vec<u32>,
}

impl<K: Key> Filtering<K> {
    /// Makes room for any strip of a floor of this size.
    pub(super) fn prepare(&mut self, floor: GridView<'_>, sides: Edge) -> Result<(), SizeError> {
        let copies = if sides == Edge::Wrap { 3 } else { 1 };
        let most = (floor.rows().min(HEIGHT) + 2) * (copies * floor.columns() + 2) + 2 * BITS;
        for block in [&mut self.stretch, &mut self.span, &mut self.block] {
            block.prepare(most)?;
        }
        self.leaf.clear();
        memory::reserve(&mut self.leaf, most)?;
        memory::grow(&mut self.keys, (HEIGHT * leaf::PITCH) as u64)?;
        self.forget(floor)
    }

    /// The next strip does not follow the last.
    pub(super) fn forget(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        memory::resize(&mut self.above, floor.stride() as u64)?;
        self.above.fill(u32::MAX);
        Ok(())
    }

    /// Marks as `far` the blocks that had a distance over `reach` in the row above the strip, and
    /// one or two between them, whose sites are listed anyway.
    pub(super) fn foresee(&self, reach: usize, far: &mut [bool]) {
        for (far, above) in far.iter_mut().zip(&self.above) {
            *far = ((reach * reach) as u32..u32::MAX).contains(above);
        }
        for block in 1..far.len() {
            far[block] |= far[block - 1] && far[block..].iter().take(3).any(|&far| far);
        }
    }

    /// Writes the keys of the `far` blocks to `out`, which has those of the others. Returns whether
    /// the distances were short enough.
    pub(super) fn measure(
        &mut self,
        strip: &Strip<'_>,
        far: &[bool],
        out: &mut [K],
    ) -> Result<bool, SizeError> {
        let (level, edges) = (strip.settings.level, strip.settings.edges);
        let (rows, columns) = (strip.floor.rows(), strip.floor.columns());
        let wraps = edges.top_bottom == Edge::Wrap || edges.left_right == Edge::Wrap;
        let is_whole = !wraps && rows.max(columns) <= WHOLE;
        let mut done = 0;
        while let Some(first) = (done..far.len()).find(|&block| far[block]) {
            let (blocks, mut reach) = self.next_stretch(far, first, strip.rows.len());
            let is_sure = is_whole || reach <= LONGEST;
            if !is_sure {
                reach = LONGEST;
            }
            let stretch = blocks.start * BITS..columns.min(blocks.end * BITS);
            let found = dispatch!(level, simd => self.measure_stretch(simd, strip, &stretch, reach, far, out))?;
            let is_within = |row: &[K]| greatest(&row[stretch.clone()]) <= LONGEST.pow(2) as u32;
            if !found || !is_sure && !vectorised!(level, out.chunks(columns).all(is_within)) {
                self.forget(strip.floor)?;
                return Ok(false);
            }
            done = blocks.end;
        }
        vectorised!(level, {
            let last_row = out[out.len() - columns..].chunks(BITS);
            for (above, keys) in self.above.iter_mut().zip(last_row) {
                *above = greatest(keys);
            }
        });
        Ok(true)
    }

    /// Far blocks from `first` on that would list much the same sites, and how far those may be. No
    /// tile is more than a step farther from danger than the tile above it.
    fn next_stretch(&self, far: &[bool], first: usize, rows: usize) -> (Range<usize>, usize) {
        let (mut blocks, mut reach) = (first..first, 0);
        for block in (first..far.len().min(first + STRETCH)).filter(|&block| far[block]) {
            if (block - blocks.end) * BITS > reach || block - first >= PARTS && reach <= SHORT {
                break;
            }
            reach = reach.max(self.above[block].isqrt() as usize + 1 + rows);
            blocks.end = block + 1;
        }
        (blocks, reach)
    }

    /// Returns whether any site was within reach.
    #[inline(always)]
    fn measure_stretch<S: Simd>(
        &mut self,
        simd: S,
        strip: &Strip<'_>,
        stretch: &Range<usize>,
        reach: usize,
        far: &[bool],
        out: &mut [K],
    ) -> Result<bool, SizeError> {
        sites::list(simd, strip, stretch, reach, &mut self.stretch.sites)?;
        if self.stretch.sites.is_empty() {
            return Ok(false);
        }
        memory::grow(&mut self.keys, (HEIGHT * leaf::PITCH) as u64)?;
        let (first, rows) = (stretch.start, strip.rows.len() as i32);
        let (top, columns) = (strip.rows.start, strip.floor.columns());
        let leaves = Leaves {
            labels: Labels::new(strip.floor),
            origin: Position::new(top, first),
        };
        if stretch.len() > SPAN {
            self.stretch.cull(simd, 0, [rows, SPAN as i32], PARTS)?;
        }
        for (part, span) in stretch.clone().step_by(SPAN).enumerate() {
            let shared = if stretch.len() > SPAN {
                self.stretch.kept(simd, part, &mut self.span.sites)?;
                &mut self.span
            } else {
                &mut self.stretch
            };
            shared.cull(simd, (span - first) as i32, [rows, BITS as i32], PARTS)?;
            let blocks = (span..stretch.end).step_by(BITS).take(PARTS).enumerate();
            for (part, block) in blocks.filter(|(_, block)| far[block / BITS]) {
                shared.kept(simd, part, &mut self.block.sites)?;
                let (side, across) = (leaf::SIDE, BITS / leaf::SIDE);
                self.block
                    .cull(simd, (block - first) as i32, [side as i32; 2], across)?;
                let room = cull::room(&mut self.leaf, self.block.sites.len())?;
                let mut dark = [0; HEIGHT];
                for (dark, row) in dark.iter_mut().zip(strip.rows.clone()) {
                    *dark = strip.floor.row(row)[block / BITS];
                }
                for part in 0..strip.rows.len().div_ceil(side) * across {
                    // Waiting for the block's place in the map overlaps the work.
                    for row in part * across..(part + 1) * across {
                        prefetch(
                            out.get(row * columns + block..)
                                .and_then(|row| row.get(..BITS))
                                .unwrap_or_default(),
                        );
                    }
                    let (row, column) = (part / across * side, block + part % across * side);
                    let dark = &dark.as_chunks().0[part / across];
                    let keys = &mut self.keys[row * leaf::PITCH + column - span..];
                    let sites = self.block.sift(simd, part, room);
                    leaves.write(simd, sites, Position::new(top + row, column), dark, keys);
                }
            }
            let span = span..stretch.end.min(span + SPAN);
            copy_far(&self.keys, &span, &far[span.start / BITS..], out, columns);
        }
        Ok(true)
    }
}

/// Copies the keys of a span's far blocks to their place in the strip.
#[inline(always)]
fn copy_far<K: Key>(keys: &[K], span: &Range<usize>, far: &[bool], out: &mut [K], columns: usize) {
    for (out, keys) in out
        .chunks_exact_mut(columns)
        .zip(keys.chunks_exact(leaf::PITCH))
    {
        let blocks = out[span.clone()]
            .chunks_mut(BITS)
            .zip(keys.as_chunks::<BITS>().0);
        for ((out, keys), _) in blocks.zip(far).filter(|(_, far)| **far) {
            match out.first_chunk_mut() {
                Some(whole) => *whole = *keys,
                None => out.copy_from_slice(&keys[..out.len()]),
            }
        }
    }
}

#[inline(always)]
fn greatest<K: Key>(keys: &[K]) -> u32 {
    keys.iter().fold(0, |most, key| most.max(key.squared()))
}
