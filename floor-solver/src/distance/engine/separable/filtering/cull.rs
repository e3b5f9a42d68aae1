//! Sharing out a block's sites among its sixteen parts, one part in each lane.

use alloc::vec::Vec;

use fearless_simd::{Simd, prelude::*};

use super::sites::{Point, point};
use crate::SizeError;
use crate::support::memory;

pub(super) const PARTS: usize = 16;

/// The most sites that a vector holds.
const GROUP: usize = 16;

/// A block's sites, and which of its parts each may win a tile of.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub(super) sites: Vec<Point>,
    /// For each site, a bit for each part.
    verdicts: Vec<u32>,
}

impl Block {
    pub(super) fn prepare(&mut self, sites: usize) -> Result<(), SizeError> {
        self.sites.clear();
        self.verdicts.clear();
        memory::reserve(&mut self.sites, sites + GROUP)?;
        memory::reserve(&mut self.verdicts, sites + GROUP)
    }

    /// Judges the sites for parts of `rows` × `columns`, which lie `across` to a row from `column` on.
    ///
    /// The difference between the squared distances to two sites is linear, so it is least at a
    /// corner. A site is dropped from a part if one other beats it even there. The others tried are
    /// those nearest to the part's corners.
    #[inline(always)]
    pub(super) fn cull<S: Simd>(
        &mut self,
        simd: S,
        column: i32,
        [rows, columns]: [i32; 2],
        across: usize,
    ) -> Result<(), SizeError> {
        // Sifting reads whole vectors, so both lists are filled up with sites that no part keeps.
        let (count, padded) = (
            self.sites.len(),
            self.sites.len().next_multiple_of(S::u32s::LEN),
        );
        self.verdicts.clear();
        memory::reserve(&mut self.verdicts, padded)?;
        memory::reserve(&mut self.sites, padded - count)?;
        self.verdicts.resize(padded, 0);
        let twice_size = splat(simd, point(2 * (rows - 1), 2 * (columns - 1)));
        // A register's worth of parts at a time, so that the corners and rivals stay in registers.
        for first in (0..PARTS).step_by(S::u32s::LEN) {
            let origins = S::u32s::from_fn(simd, |lane| {
                let part = first + lane;
                point(
                    (part / across) as i32 * rows,
                    (part % across) as i32 * columns,
                )
            });
            let mut corners = [origins.bitcast::<S::i16s>(); 4];
            for (index, corner) in (0..).zip(&mut corners) {
                *corner += splat(
                    simd,
                    point(index / 2 * (rows - 1), column + index % 2 * (columns - 1)),
                );
            }
            let mut least = [S::i32s::splat(simd, i32::MAX); 4];
            let mut rivals = [S::u32s::splat(simd, self.sites[0]); 4];
            for &site in &self.sites {
                for corner in 0..4 {
                    let squared = squared::<S>(splat(simd, site) - corners[corner]);
                    let is_nearer = squared.simd_lt(least[corner]);
                    rivals[corner] = is_nearer.select(S::u32s::splat(simd, site), rivals[corner]);
                    least[corner] = least[corner].min(squared);
                }
            }
            let rivals = rivals.map(Bytes::bitcast::<S::i16s>);
            for corner in 0..4 {
                least[corner] = squared::<S>(rivals[corner] - corners[0]);
            }
            for (&site, verdict) in self.sites.iter().zip(&mut self.verdicts) {
                // The most that the site may measure from a part's first tile, and still tie somewhere.
                let mut allowed = S::u32s::splat(simd, u32::MAX);
                for corner in 0..4 {
                    let ahead = splat(simd, site) - rivals[corner];
                    let gain = ahead.max(0).pairwise_dot_product(twice_size);
                    allowed = allowed.min((least[corner] + gain).cast_unsigned());
                }
                let own = squared::<S>(splat(simd, site) - corners[0]).cast_unsigned();
                *verdict |= (own.simd_le(allowed).to_bitmask() as u32) << first;
            }
        }
        self.sites.resize(padded, self.sites[0]);
        Ok(())
    }

    /// Makes `out` the sites that `part` keeps. There is at least one, if the part is on the floor.
    #[inline(always)]
    pub(super) fn kept<S: Simd>(
        &self,
        simd: S,
        part: usize,
        out: &mut Vec<Point>,
    ) -> Result<(), SizeError> {
        let count = self.sift(simd, part, room(out, self.sites.len())?).len();
        out.truncate(count);
        Ok(())
    }

    /// The sites that `part` keeps, written to `out`, which has [`room`] for them all.
    #[inline(always)]
    pub(super) fn sift<'a, S: Simd>(
        &self,
        simd: S,
        part: usize,
        out: &'a mut [Point],
    ) -> &'a [Point] {
        let (mut count, lanes) = (0, S::u32s::LEN);
        for vector in 0..self.sites.len() / lanes {
            let load = |all: &[u32]| S::u32s::from_slice(simd, &all[vector * lanes..][..lanes]);
            let kept = (load(&self.verdicts) >> part as u32 & 1).simd_eq(1);
            let sites = load(&self.sites).compress(kept);
            sites.store_slice(&mut out[count..][..lanes]);
            count += kept.to_bitmask().count_ones() as usize;
        }
        &out[..count]
    }
}

/// Makes `buffer` long enough to sift so many sites into.
#[inline(always)]
pub(super) fn room(buffer: &mut Vec<Point>, sites: usize) -> Result<&mut [Point], SizeError> {
    memory::reserve(buffer, (sites + GROUP).saturating_sub(buffer.len()))?;
    buffer.resize(buffer.len().max(sites + GROUP), 0);
    Ok(buffer)
}

#[inline(always)]
fn splat<S: Simd>(simd: S, point: Point) -> S::i16s {
    S::u32s::splat(simd, point).bitcast()
}

#[inline(always)]
fn squared<S: Simd>(apart: S::i16s) -> S::i32s {
    apart.pairwise_dot_product(apart)
}
