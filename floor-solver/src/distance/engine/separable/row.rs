//! One row's distances, in whichever width they need.

use fearless_simd::{dispatch, prelude::*, u32x16};

use crate::grid::words::{BITS, Ones};
use crate::support::simd::{Level, vectorised};

#[derive(Clone, Copy)]
pub(crate) struct MeasuredRow<'a> {
    pub(crate) distances: Distances<'a>,
    pub(super) level: Level,
}

#[derive(Clone, Copy)]
pub(crate) enum Distances<'a> {
    Narrow(&'a [u32]),
    Wide(&'a [u64]),
}

/// Runs `$body` with `$values` as a slice of whichever width the row has.
macro_rules! with_values {
    ($row:expr, $values:ident => $body:expr) => {
        match $row.distances {
            Distances::Narrow($values) => vectorised!($row.level, $body),
            Distances::Wide($values) => vectorised!($row.level, $body),
        }
    };
}

#[inline(always)]
fn widen(value: impl Into<u64>) -> u64 {
    value.into()
}

impl MeasuredRow<'_> {
    pub(crate) fn greatest(&self) -> u64 {
        with_values!(self, values => widen(values.iter().copied().fold(0, Ord::max)))
    }

    /// The greatest distance among the columns of `mask`, or 0.
    pub(crate) fn greatest_within(&self, mask: &[u64]) -> u64 {
        with_values!(self, values => {
            let mut greatest = 0;
            for (values, &mask) in values.chunks(BITS).zip(mask) {
                if mask != 0 && values.iter().copied().fold(0, Ord::max) > greatest {
                    greatest = Ones(mask).map(|bit| values[bit]).fold(greatest, Ord::max);
                }
            }
            widen(greatest)
        })
    }

    /// Gives `visit` each word of the mask of columns at `least` or more, with its index.
    #[inline]
    pub(crate) fn try_each_word<Stop>(
        &self,
        least: u64,
        mut visit: impl FnMut(usize, u64) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut done = 0;
        if let (Distances::Narrow(values), Ok(least)) = (self.distances, u32::try_from(least)) {
            dispatch!(self.level, simd => {
                for values in values.as_chunks::<BITS>().0 {
                    let mut word = 0;
                    for vector in values.as_chunks().0.iter().rev() {
                        let chosen = u32x16::load_array_ref(simd, vector).simd_ge(least);
                        word = word << 16 | chosen.to_bitmask();
                    }
                    visit(done, word)?;
                    done += 1;
                }
                Ok(())
            })?;
        }
        with_values!(self, values => {
            values.chunks(BITS).enumerate().skip(done).try_for_each(|(index, values)| {
                let chosen = values.iter().map(|&value| u64::from(widen(value) >= least));
                visit(index, chosen.rfold(0, |word, bit| word << 1 | bit))
            })
        })
    }

    /// Raises each column's `greatest` distance, and counts its `dark` tiles.
    #[cfg(any(feature = "png", test))]
    pub(crate) fn tally(&self, greatest: &mut [u64], dark: &mut [u32]) {
        with_values!(self, values => {
            for ((greatest, dark), &value) in greatest.iter_mut().zip(dark).zip(values) {
                *greatest = widen(value).max(*greatest);
                *dark += u32::from(value == 0);
            }
        });
    }

    /// Writes each distance to `out` through `convert`.
    #[inline]
    pub(crate) fn write<T>(&self, out: &mut [T], convert: impl Fn(u64) -> T) {
        with_values!(self, values => {
            out.iter_mut().zip(values).for_each(|(out, &value)| *out = convert(widen(value)));
        });
    }
}
