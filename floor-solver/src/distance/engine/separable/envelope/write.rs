//! A row's squared distances, from its envelope.

use fearless_simd::{Simd, prelude::*, u32x16};

use super::{Envelope, GROUP, Site, Winner};
use crate::support::simd::{Level, vectorised};

impl Site {
    /// For a column that this site wins, which is therefore less than 2³² away.
    #[inline(always)]
    fn distance_from(self, column: usize) -> u64 {
        let apart = u64::from(
            (column as i32)
                .wrapping_sub(self.column as i32)
                .unsigned_abs(),
        );
        apart * apart + self.squared_height()
    }
}

impl Envelope {
    /// Writes the row's squared distances, and returns the greatest.
    pub(crate) fn write(&self, level: Level, out: &mut [u64]) -> u64 {
        vectorised!(level, {
            for (winner, (site, columns)) in self.winners.iter().zip(self.stretches()) {
                for (out, column) in out[columns.clone()].iter_mut().zip(columns) {
                    *out = if winner.solid && column as i64 <= site.column {
                        0
                    } else {
                        site.distance_from(column)
                    };
                }
            }
            out.iter().copied().fold(0, u64::max)
        })
    }

    /// [`write`](Self::write) for distances that fit in 32 bits. `out` has [`GROUP`] values to spare,
    /// since a whole vector is quicker than a loop, and the next stretch overwrites the excess.
    #[inline(always)]
    pub(crate) fn write_narrow<S: Simd>(&self, simd: S, out: &mut [u32]) -> u32 {
        let (lanes, zero) = (
            u32x16::from_fn(simd, |lane| lane as u32),
            u32x16::splat(simd, 0),
        );
        let mut ends = self.winners[1..].iter().map(|next| next.from as usize);
        for &Winner { site, from, solid } in &self.winners {
            let (mut start, end) = (from as usize, ends.next().unwrap_or(self.columns));
            if solid {
                while start < site.column as usize {
                    zero.store_slice(&mut out[start..][..GROUP]);
                    start += GROUP;
                }
                start = site.column as usize;
            }
            // Beside a wall every column wins only itself, which is not worth a vector.
            if start + 1 == end {
                out[start] = site.distance_from(start) as u32;
                continue;
            }
            while start < end {
                let apart = lanes + (start as u32).wrapping_sub(site.column as u32);
                (apart * apart + site.squared_height() as u32)
                    .store_slice(&mut out[start..][..GROUP]);
                start += GROUP;
            }
        }
        out[..self.columns].iter().copied().fold(0, u32::max)
    }
}
