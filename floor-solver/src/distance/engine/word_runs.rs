//! A run-length coded bit mask, which holds the tiles that a search has found.

use alloc::vec::Vec;
use core::ops::Range;

use crate::SizeError;
use crate::support::memory;

/// Some words of a floor-sized bit mask, added in reading order; the rest are 0.
///
/// A run costs two words, and a new one starts only after a longer gap, so this never holds more
/// than the mask itself would.
#[derive(Clone, Debug, Default)]
pub(crate) struct WordRuns {
    runs: Vec<Run>,
    words: Vec<u64>,
    /// The index in the mask just past the last word added.
    end: usize,
    /// The words of the mask that this may come to cover.
    most: usize,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    /// The index of its first word in the mask.
    start: usize,
    /// The index of its first word in `words`.
    offset: usize,
}

const RUN_COST: usize = 2;

/// Masks up to this many words get all their room at once, so that no later frame allocates.
const SMALL: usize = 1 << 14;

impl WordRuns {
    /// Empties this, for a mask of `most` words.
    pub(crate) fn prepare(&mut self, most: usize) -> Result<(), SizeError> {
        self.clear();
        self.most = most;
        if most <= SMALL {
            memory::reserve(&mut self.words, most)?;
            memory::reserve(&mut self.runs, most / (RUN_COST + 2) + 1)?;
        }
        Ok(())
    }

    pub(crate) fn clear(&mut self) {
        self.runs.clear();
        self.words.clear();
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Adds `words` at index `start` of the mask, which is past all so far.
    #[inline(always)]
    pub(crate) fn push(&mut self, start: usize, words: &[u64]) -> Result<(), SizeError> {
        let mut gap = start.wrapping_sub(self.end);
        if self.is_empty() || gap > RUN_COST {
            memory::push(
                &mut self.runs,
                Run {
                    start,
                    offset: self.words.len(),
                },
            )?;
            gap = 0;
        }
        memory::reserve_within(&mut self.words, gap + words.len(), self.most)?;
        (0..gap).for_each(|_| self.words.push(0));
        match words {
            // A call to copy one word would double the cost of a tall corridor.
            &[word] => self.words.push(word),
            _ => self.words.extend_from_slice(words),
        }
        self.end = start + words.len();
        Ok(())
    }

    /// Adds `word` at `index` of each of `rows`: a corridor.
    #[inline]
    pub(crate) fn push_column(
        &mut self,
        rows: Range<usize>,
        stride: usize,
        index: usize,
        word: u64,
    ) -> Result<(), SizeError> {
        let mut starts = rows.map(|row| row * stride + index);
        if stride <= RUN_COST + 1 {
            return starts.try_for_each(|start| self.push(start, &[word]));
        }
        // Past the first row, each word is a run of its own.
        starts
            .next()
            .map_or(Ok(()), |start| self.push(start, &[word]))?;
        let (count, offset) = (starts.len(), self.words.len());
        memory::reserve(&mut self.runs, count)?;
        memory::reserve_within(&mut self.words, count, self.most)?;
        self.runs.extend(
            starts
                .zip(offset..offset + count)
                .map(|(start, offset)| Run { start, offset }),
        );
        self.words.resize(offset + count, word);
        self.end += count * stride;
        Ok(())
    }

    /// Adds one bit to word `index` of the mask, which is the last so far or past it.
    pub(crate) fn insert(&mut self, index: usize, bit: usize) -> Result<(), SizeError> {
        self.or_words(index, &[1 << bit])
    }

    /// As [`push`](Self::push), but the first of `words` may fall on the last so far.
    pub(crate) fn or_words(&mut self, start: usize, words: &[u64]) -> Result<(), SizeError> {
        match (self.words.last_mut(), words) {
            (Some(last), [first, rest @ ..]) if start + 1 == self.end => {
                *last |= first;
                self.push(start + 1, rest)
            }
            _ => self.push(start, words),
        }
    }

    /// All the words held, without their places.
    pub(crate) fn words(&self) -> &[u64] {
        &self.words
    }

    /// One run's words, with the index in the mask of its first.
    pub(crate) fn run(&self, index: usize) -> Option<(usize, &[u64])> {
        let run = self.runs.get(index)?;
        let end = self
            .runs
            .get(index + 1)
            .map_or(self.words.len(), |next| next.offset);
        Some((run.start, &self.words[run.offset..end]))
    }

    /// ORs into `out` the mask's words from index `from` on.
    pub(crate) fn or_into(&self, from: usize, out: &mut [u64]) {
        if from >= self.end {
            return;
        }
        let first = self
            .runs
            .partition_point(|run| run.start <= from)
            .saturating_sub(1);
        for (start, words) in (first..).map_while(|index| self.run(index)) {
            let Some(out) = out.get_mut(start.saturating_sub(from)..) else {
                break;
            };
            let words = words.get(from.saturating_sub(start)..).unwrap_or_default();
            out.iter_mut()
                .zip(words)
                .for_each(|(out, word)| *out |= word);
        }
    }
}
