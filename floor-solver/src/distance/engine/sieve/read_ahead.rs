//! Fetching a crowded floor's rows before they are sieved.
//!
//! Its bands are a few rows, read side by side and looked past at scattered words, and the CPU
//! foresees none of that. One plain run through the rows to come brings them in at full speed.

use core::hint::black_box;
use core::ops::Range;

use crate::grid::GridView;

/// Words fetched at a time, and words in a cache line.
const BATCH: usize = 1 << 13;
const LINE: usize = 8;

/// The tallest band that needs it.
const THIN: usize = 9;

/// Shorter rows are one stream already, and longer ones would leave the cache before their turn.
const STRIDES: Range<usize> = 2 * LINE..1 << 11;

/// A floor of fewer words is likely in the cache.
const FEWEST_WORDS: usize = 1 << 17;

#[derive(Debug, Default)]
pub(crate) struct ReadAhead {
    /// The words before this have been fetched.
    fetched: usize,
}

impl ReadAhead {
    /// Fetches `band` and the rows that its windows reach below it, where that helps.
    #[inline]
    pub(crate) fn fetch(&mut self, floor: GridView<'_>, band: &Range<usize>) {
        let (words, stride) = (floor.words(), floor.stride());
        if band.len() > THIN || !STRIDES.contains(&stride) || words.len() < FEWEST_WORDS {
            return;
        }
        let needed = words.len().min((band.end + 2 * THIN) * stride);
        if needed > self.fetched {
            let start = self.fetched.max(band.start * stride);
            self.fetched = words.len().min(needed + BATCH);
            let (lines, _) = words[start..self.fetched].as_chunks::<LINE>();
            black_box(lines.iter().fold(0, |all, line| all | line[0]));
        }
    }
}
