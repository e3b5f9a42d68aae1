use alloc::vec::Vec;
use core::ops::Range;

use crate::SizeError;
use crate::grid::words;
use crate::support::memory;

/// Words that are tested for zero together. Gaps shorter than this are not worth skipping.
const GROUP: usize = 8;

/// The columns still in the running, as a row of bits of which only some spans of words count.
#[derive(Clone, Debug, Default)]
pub(crate) struct Candidates {
    /// A whole row, holding anything outside `spans`.
    pub(super) bits: Vec<u64>,
    /// In order, more than [`GROUP`] words apart, each starting and ending with a word that is not 0.
    pub(super) spans: Vec<Range<usize>>,
}

impl Candidates {
    /// Each span's words, with the index of its first.
    pub(crate) fn spans(&self) -> impl Iterator<Item = (usize, &[u64])> {
        self.spans
            .iter()
            .map(|span| (span.start, &self.bits[span.clone()]))
    }

    pub(super) fn prepare(&mut self, stride: usize) -> Result<(), SizeError> {
        memory::resize(&mut self.bits, stride as u64)?;
        self.spans.clear();
        memory::reserve(&mut self.spans, stride / GROUP + 1)
    }

    pub(super) fn admit_all(&mut self, columns: usize) {
        self.bits.fill(u64::MAX);
        let stride = self.bits.len();
        self.bits[stride - 1] = words::last_word_mask(columns);
        self.spans.push(0..stride);
    }

    /// Becomes those of `old` that `mask` holds, and returns whether there are any. `slack` is as
    /// for [`find_spans`](Self::find_spans).
    pub(super) fn intersect(&mut self, old: &Self, mask: &[u64], slack: usize) -> bool {
        for (start, kept) in old.spans() {
            for ((new, kept), mask) in self.bits[start..].iter_mut().zip(kept).zip(&mask[start..]) {
                *new = kept & mask;
            }
        }
        self.find_spans(&old.spans, slack)
    }

    /// Finds the spans among the words of `within`, joining those that are about `slack` words
    /// apart or less. Returns whether there are any.
    #[inline(always)]
    pub(super) fn find_spans(&mut self, within: &[Range<usize>], slack: usize) -> bool {
        self.spans.clear();
        for outer in within {
            let bits = &self.bits[..outer.end];
            let mut next = outer.start;
            while let Some(start) = first_used(bits, next) {
                // Step over whole groups until enough of them in a row are empty.
                let (mut end, mut at) = (start + 1, start + 1);
                while at < bits.len() && at - end <= slack + GROUP {
                    let used = bits[at..].first_chunk::<GROUP>().is_none_or(is_used);
                    at = bits.len().min(at + GROUP);
                    end = if used { at } else { end };
                }
                while bits[end - 1] == 0 {
                    end -= 1;
                }
                self.spans.push(start..end);
                next = at;
            }
        }
        !self.spans.is_empty()
    }
}

#[inline(always)]
fn is_used(group: &[u64; GROUP]) -> bool {
    group.iter().fold(0, |all, word| all | word) != 0
}

/// The first word from `at` on that is not 0.
#[inline(always)]
fn first_used(bits: &[u64], mut at: usize) -> Option<usize> {
    while bits[at..]
        .first_chunk()
        .is_some_and(|group| !is_used(group))
    {
        at += GROUP;
    }
    bits[at..]
        .iter()
        .position(|&word| word != 0)
        .map(|offset| at + offset)
}
