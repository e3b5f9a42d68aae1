//! Fetching a crowded floor's rows before they are sieved.
//!
//! Its bands are a few rows, read side by side and looked past at scattered words, and the CPU
//! foresees none of that. So a stretch of rows is first touched in an order that it does foresee,
//! which is quicker than prefetch instructions.

use core::hint::black_box;
use core::ops::Range;

use crate::grid::GridView;

/// The tallest band that needs it.
const THIN: usize = 9;

/// Shorter rows are one stream already, and longer ones would leave the cache before their turn.
const STRIDES: Range<usize> = 16..1 << 11;

/// A floor of fewer words is likely in the cache.
const FEWEST_WORDS: usize = 1 << 17;

/// The words fetched at once: 256 KiB, which stay in the second-level cache.
const STRETCH: usize = 1 << 15;

/// Words in a cache line.
const LINE: usize = 8;

#[derive(Debug, Default)]
pub(crate) struct ReadAhead {
    /// The words before this have been fetched.
    fetched: usize,
}

impl ReadAhead {
    /// Fetches the rows that the windows of `band` and of the next band reach, where that helps.
    #[inline]
    pub(crate) fn fetch(&mut self, floor: GridView<'_>, band: &Range<usize>) {
        let (words, stride) = (floor.words(), floor.stride());
        if band.len() > THIN || !STRIDES.contains(&stride) || words.len() < FEWEST_WORDS {
            return;
        }
        let needed = words.len().min((band.end + 2 * band.len() + 4) * stride);
        if needed > self.fetched {
            let start = self.fetched.max(band.start * stride);
            self.fetched = needed.max(start + STRETCH).min(words.len());
            touch(&words[start..self.fetched]);
        }
    }
}

/// Loads a word of each cache line, in four streams to keep more loads in flight.
fn touch(words: &[u64]) {
    let quarter = words.len() / 4;
    let load = |at: usize| {
        words[at] | words[at + quarter] | words[at + 2 * quarter] | words[at + 3 * quarter]
    };
    black_box((0..quarter).step_by(LINE).fold(0, |all, at| all | load(at)));
}
