//! Repeated binary dilation, for the farthest tiles of a small floor with safe edges.
//!
//! The whole floor is a few vectors, so peeling one ring of tiles after another off the firm ones
//! is quicker than setting up a sieve, unless the rings are many. The last ring is the answer.

use alloc::vec::Vec;
use core::mem;

use super::search::{Leaders, Query};
use super::sieve::{Scene, Sieve};
use crate::grid::GridView;
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::support::simd::vectorised;
use crate::{Edges, Metric, SizeError};

/// The most words of a floor that is dilated.
pub(crate) const MOST_WORDS: usize = 1 << 11;

/// A floor with this Chebyshev distance in a probed row takes too many rings, unless it is tiny.
const ROOMY: usize = 5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Peeling {
    /// For each word, its bits that are tiles. Then for each word, bit 0 if the row goes on to its
    /// left, and bit 63 if to its right.
    masks: Vec<u64>,
    /// The rows and columns that `masks` are for.
    size: [usize; 2],
    /// Two floors, each with a clear row and a word before it and after it.
    rings: Vec<u64>,
}

impl Peeling {
    /// Makes room for `floor`, if it is small enough.
    pub(crate) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        let (length, stride) = (floor.words().len(), floor.stride());
        if length > MOST_WORDS || self.size == [floor.rows(), floor.columns()] {
            return Ok(());
        }
        self.size = [0, 0];
        memory::resize(&mut self.masks, 2 * length as u64)?;
        memory::resize_cleared(&mut self.rings, 2 * (length + 2 * (stride + 1)) as u64)?;
        self.masks.fill(u64::MAX);
        let (tiles, joins) = self.masks.split_at_mut(length);
        for (tiles, joins) in tiles
            .chunks_exact_mut(stride)
            .zip(joins.chunks_exact_mut(stride))
        {
            tiles[stride - 1] = words::last_word_mask(floor.columns());
            joins[0] &= !1;
            joins[stride - 1] &= !(1 << (BITS - 1));
        }
        self.size = [floor.rows(), floor.columns()];
        Ok(())
    }

    /// Returns whether it answered the query. The floor must be [prepared](Self::prepare) for, and
    /// have a dark tile.
    pub(crate) fn search(
        &mut self,
        query: &Query<'_>,
        sieve: &mut Sieve,
        leaders: &mut Leaders,
    ) -> Result<bool, SizeError> {
        let Query {
            settings, floor, ..
        } = *query;
        let (length, stride) = (floor.words().len(), floor.stride());
        let scene = Scene::new(&settings, floor);
        let is_roomy =
            |third| sieve.raise(&scene, floor.rows() * third / 3, ROOMY - 1, ROOMY) == ROOMY;
        let is_tiny = floor.rows().max(floor.columns()) <= BITS;
        if length > MOST_WORDS
            || !query.is_whole()
            || settings.edges != Edges::SAFE
            || settings.metric == Metric::SquaredEuclidean
            || !is_tiny && [1, 2].into_iter().any(is_roomy)
        {
            return Ok(false);
        }
        let (tiles, joins) = self.masks.split_at(length);
        let (near, grown) = self.rings.split_at_mut(length + 2 * (stride + 1));
        near[stride + 1..][..length].copy_from_slice(floor.words());
        let diagonal = if settings.metric == Metric::Chebyshev {
            u64::MAX
        } else {
            0
        };
        let patience = if is_tiny { u64::MAX } else { 4 };
        let peeled = match stride {
            1 => vectorised!(
                settings.level,
                peel(near, grown, 1, diagonal, tiles, joins, patience)
            ),
            _ => vectorised!(
                settings.level,
                peel(near, grown, stride, diagonal, tiles, joins, patience)
            ),
        };
        let Some(distance) = peeled else {
            return Ok(false);
        };
        let near = if distance % 2 == 1 { near } else { grown };
        leaders.raise_to(distance);
        let last_ring = &mut near[stride + 1..][..length];
        vectorised!(
            settings.level,
            last_ring
                .iter_mut()
                .zip(tiles)
                .for_each(|(near, tiles)| *near = !*near & tiles)
        );
        leaders.tiles.push(0, last_ring)?;
        Ok(true)
    }
}

/// Grows `near` into `grown` and back until no tile is left out, and returns the steps taken. After
/// `patience` steps, it gives up unless each halves the words with tiles left.
#[inline(always)]
fn peel<'a>(
    mut near: &'a mut [u64],
    mut grown: &'a mut [u64],
    stride: usize,
    diagonal: u64,
    tiles: &[u64],
    joins: &[u64],
    patience: u64,
) -> Option<u64> {
    let mut distance = 1u64;
    loop {
        let open = dilate(
            near,
            stride,
            diagonal,
            tiles,
            joins,
            &mut grown[stride + 1..][..tiles.len()],
        );
        if open == 0 {
            return Some(distance);
        } else if open << distance.saturating_sub(patience) > tiles.len() as u64 {
            return None;
        }
        mem::swap(&mut near, &mut grown);
        distance += 1;
    }
}

/// Grows `near` by a step into `out`, and returns how many words still have tiles outside it.
#[inline(always)]
fn dilate(
    near: &[u64],
    stride: usize,
    diagonal: u64,
    tiles: &[u64],
    joins: &[u64],
    out: &mut [u64],
) -> u64 {
    let length = out.len();
    let row = |start: usize| &near[start..][..length + 2];
    let (above, own, below) = (row(0), row(stride), row(2 * stride));
    let (tiles, joins) = (&tiles[..length], &joins[..length]);
    let mut open = 0;
    for index in 0..length {
        let spreading = |at: usize| own[at] | (above[at] | below[at]) & diagonal;
        let middle = spreading(index + 1);
        let mut word =
            middle << 1 | middle >> 1 | above[index + 1] | own[index + 1] | below[index + 1];
        if stride > 1 {
            word |= (spreading(index) >> (BITS - 1) | spreading(index + 2) << (BITS - 1))
                & joins[index];
        }
        out[index] = word;
        open += u64::from(!word & tiles[index] != 0);
    }
    open
}
