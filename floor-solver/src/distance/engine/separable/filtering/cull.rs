//! Sharing out a block's sites among its sixteen parts, one part in each lane.

use alloc::vec::Vec;

use fearless_simd::{Simd, i16x32, prelude::*, u32x16};

use super::sites::{Point, point};
use crate::SizeError;
use crate::support::memory;

pub(super) const PARTS: usize = 16;

/// Sites whose verdicts fill a vector.
const GROUP: usize = 16;

/// A block's sites, and which of its parts each may win a tile of.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub(super) sites: Vec<Point>,
    /// The sites again, each with a bit for each part. The last group is filled up with no bits.
    judged: Vec<[[u32; GROUP]; 2]>,
}

impl Block {
    pub(super) fn prepare(&mut self, sites: usize) -> Result<(), SizeError> {
        self.sites.clear();
        self.judged.clear();
        memory::reserve(&mut self.sites, sites + GROUP)?;
        memory::reserve(&mut self.judged, sites / GROUP + 1)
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
        let mut corners = [splat(simd, 0); 4];
        let origins = u32x16::from_fn(simd, |part| {
            point(
                (part / across) as i32 * rows,
                (part % across) as i32 * columns,
            )
        });
        for (index, corner) in (0..).zip(&mut corners) {
            let offset = point(index / 2 * (rows - 1), column + index % 2 * (columns - 1));
            *corner = origins.bitcast::<i16x32<S>>() + splat(simd, offset);
        }
        let mut least = [u32x16::splat(simd, u32::MAX); 4];
        let mut rivals = [u32x16::splat(simd, self.sites[0]); 4];
        for &site in &self.sites {
            for corner in 0..4 {
                let squared = squared(splat(simd, site) - corners[corner]);
                let is_nearer = squared.simd_lt(least[corner]);
                rivals[corner] = is_nearer.select(u32x16::splat(simd, site), rivals[corner]);
                least[corner] = least[corner].min(squared);
            }
        }
        for corner in 0..4 {
            least[corner] = squared(rivals[corner].bitcast::<i16x32<S>>() - corners[0]);
        }

        self.judged.clear();
        memory::reserve(&mut self.judged, self.sites.len().div_ceil(GROUP))?;
        let twice_size = splat(simd, point(2 * (rows - 1), 2 * (columns - 1)));
        for group in self.sites.chunks(GROUP) {
            let [mut sites, mut verdicts] = [[0; GROUP]; 2];
            for (index, &site) in group.iter().enumerate() {
                // The most that the site may measure from a part's first tile, and still tie somewhere.
                let mut allowed = u32x16::splat(simd, u32::MAX);
                for corner in 0..4 {
                    let ahead = splat(simd, site) - rivals[corner].bitcast::<i16x32<S>>();
                    let gain = ahead.max(0).pairwise_dot_product(twice_size);
                    allowed = allowed.min(least[corner] + gain.cast_unsigned());
                }
                let own = squared(splat(simd, site) - corners[0]);
                (sites[index], verdicts[index]) = (site, own.simd_le(allowed).to_bitmask() as u32);
            }
            self.judged.push([sites, verdicts]);
        }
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
        let mut count = 0;
        for [sites, verdicts] in &self.judged {
            let kept = (u32x16::load_array_ref(simd, verdicts) & (1u32 << part)).simd_ne(0);
            let sites = u32x16::load_array_ref(simd, sites).compress(kept);
            sites.store_slice(&mut out[count..][..GROUP]);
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
fn splat<S: Simd>(simd: S, point: Point) -> i16x32<S> {
    u32x16::splat(simd, point).bitcast()
}

#[inline(always)]
fn squared<S: Simd>(apart: i16x32<S>) -> u32x16<S> {
    apart.pairwise_dot_product(apart).cast_unsigned()
}
