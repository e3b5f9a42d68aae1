//! The sparse row of bits that a sieve narrows.

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, prelude::*, u64x8};

use crate::SizeError;
use crate::grid::words::{self, BITS};
use crate::support::memory;

/// Where more than this of 64 words hold candidates, they make one span.
const MANY: u32 = 6;

/// The columns still in the running, as a row of bits of which only some spans of words count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Candidates {
    /// A whole row, holding anything outside `spans`.
    pub(super) bits: Vec<u64>,
    /// In order, each starting and ending with a word that is not 0.
    pub(super) spans: Vec<Range<usize>>,
}

impl Candidates {
    /// Each span's words, with the index of its first.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.spans
            .iter()
            .map(|span| (span.start, &self.bits[span.clone()]))
    }

    /// The runs of neighbouring columns, from left to right.
    pub(crate) fn runs(&self) -> impl Iterator<Item = Range<usize>> {
        self.spans.iter().flat_map(move |span| {
            let (mut at, end) = (span.start * BITS, span.end * BITS);
            core::iter::from_fn(move || {
                let start = words::find(&self.bits, at..end, true)?;
                at = words::find(&self.bits, start..end, false).unwrap_or(end);
                Some(start..at)
            })
        })
    }

    #[inline]
    pub(crate) fn is_one_word(&self) -> bool {
        matches!(&self.spans[..], [only] if only.len() == 1)
    }

    #[inline]
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.spans == other.spans
            && self
                .spans()
                .all(|(start, words)| words.iter().eq(&other.bits[start..][..words.len()]))
    }

    pub(super) fn prepare(&mut self, stride: usize) -> Result<(), SizeError> {
        memory::resize(&mut self.bits, stride as u64)?;
        self.spans.clear();
        // Spans are a word apart at least.
        memory::reserve(&mut self.spans, stride.div_ceil(2))
    }

    pub(super) fn admit_all(&mut self, columns: usize) {
        self.bits.fill(u64::MAX);
        let stride = self.bits.len();
        self.bits[stride - 1] = words::last_word_mask(columns);
        self.spans.push(0..stride);
    }

    /// Becomes those of `old` that `mask` holds, and returns whether there are any. `slack` is as
    /// for [`find_spans`](Self::find_spans).
    #[inline(always)]
    pub(super) fn intersect<S: Simd>(
        &mut self,
        simd: S,
        old: &Self,
        mask: &[u64],
        slack: usize,
    ) -> bool {
        for (start, kept) in old.spans() {
            for ((new, kept), mask) in self.bits[start..].iter_mut().zip(kept).zip(&mask[start..]) {
                *new = kept & mask;
            }
        }
        self.find_spans(simd, &old.spans, slack)
    }

    /// Finds the spans among the words of `within`, joining those that are `slack` words
    /// apart or less. Returns whether there are any.
    #[inline(always)]
    pub(super) fn find_spans<S: Simd>(
        &mut self,
        simd: S,
        within: &[Range<usize>],
        slack: usize,
    ) -> bool {
        self.spans.clear();
        for outer in within {
            for (start, group) in outer
                .clone()
                .step_by(BITS)
                .zip(self.bits[outer.clone()].chunks(BITS))
            {
                let mut used = used_words(simd, group);
                // Among many, a word that is 0 costs less to keep than to skip.
                if used.count_ones() > MANY {
                    used = u64::MAX << used.trailing_zeros() & u64::MAX >> used.leading_zeros();
                }
                while used != 0 {
                    let first = used.trailing_zeros() as usize;
                    let end = first + (used >> first).trailing_ones() as usize;
                    used &= !words::last_word_mask(end);
                    match self.spans.last_mut() {
                        Some(last)
                            if last.end > outer.start && start + first <= last.end + slack =>
                        {
                            last.end = start + end;
                        }
                        _ => self.spans.push(start + first..start + end),
                    }
                }
            }
        }
        !self.spans.is_empty()
    }
}

/// A bit for each of up to 64 words, set if the word is not 0.
#[inline(always)]
fn used_words<S: Simd>(simd: S, words: &[u64]) -> u64 {
    let (vectors, rest) = words.as_chunks::<8>();
    let mut used = rest
        .iter()
        .rfold(0, |used, &word| used << 1 | u64::from(word != 0));
    for vector in vectors.iter().rev() {
        used = used << 8 | u64x8::load_array_ref(simd, vector).simd_ne(0).to_bitmask();
    }
    used
}
