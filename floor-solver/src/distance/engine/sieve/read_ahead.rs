//! Fetching a crowded floor's rows before they are sieved.
//!
//! Its bands are a few rows, read side by side and looked past at scattered words, and the CPU
//! foresees none of that. Asked for early, they arrive while the band before is sieved.

use core::ops::Range;

use crate::grid::GridView;
use crate::support::prefetch::prefetch;

/// The tallest band that needs it.
const THIN: usize = 9;

/// Shorter rows are one stream already, and longer ones would leave the cache before their turn.
const STRIDES: Range<usize> = 16..1 << 11;

/// A floor of fewer words is likely in the cache.
const FEWEST_WORDS: usize = 1 << 17;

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
            prefetch(&words[self.fetched.max(band.start * stride)..needed]);
            self.fetched = needed;
        }
    }
}
