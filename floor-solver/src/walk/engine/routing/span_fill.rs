//! Flood fill by spans (Smith, SIGGRAPH 1979), finding each span's ends a word at a time.

use alloc::vec::Vec;

use super::geometry::{Area, Spot, sideways_reach};
use super::obstacles::Obstacles;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::{self, BITS};
use crate::support::memory;

#[derive(Clone, Default)]
pub(crate) struct SpanFill {
    /// The spans filled, each within one row.
    spans: Vec<Area>,
    /// Their tiles, laid out as the floor's words, and otherwise clear.
    filled: Vec<u64>,
    stride: usize,
}

impl SpanFill {
    /// Fills all that can be reached from `seeds`, which are free, unless that takes more than
    /// `most` spans.
    pub(crate) fn fill(
        &mut self,
        obstacles: &Obstacles<'_>,
        moves: SquareMoves,
        seeds: &[Spot],
        most: usize,
    ) -> Result<Option<&[Area]>, SizeError> {
        while let Some(span) = self.spans.pop() {
            self.paint(span, false);
        }
        let length = obstacles.floor.as_words().len();
        if self.filled.len() < length {
            self.filled = memory::zeroed(length as u64)?;
        }
        self.stride = obstacles.floor.bits.stride();
        for seed in seeds {
            self.add_spans(obstacles, seed.row, seed.column, seed.column)?;
        }
        let (size, reach) = (obstacles.size(), sideways_reach(moves));
        let mut next = 0;
        while let Some(&Area { first, last }) = self.spans.get(next) {
            if next == most {
                return Ok(None);
            }
            let (left, right) = (first.column - reach, last.column + reach);
            for row in [first.row - 1, first.row + 1] {
                if (0..size.row).contains(&row) {
                    self.add_spans(obstacles, row, left.max(0), right.min(size.column - 1))?;
                }
            }
            next += 1;
        }
        Ok(Some(&self.spans))
    }

    fn paint(&mut self, Area { first, last }: Area, value: bool) {
        let row = &mut self.filled[first.row as usize * self.stride..];
        words::fill(row, first.column as usize..last.column as usize + 1, value);
    }

    /// Fills the spans of `row` that have a tile from column `left` to column `right`.
    fn add_spans(
        &mut self,
        obstacles: &Obstacles<'_>,
        row: i32,
        left: i32,
        right: i32,
    ) -> Result<(), SizeError> {
        let (left, right) = (left as usize, right as usize);
        let free = |word| obstacles.free_word(row as usize, word);
        for word in left / BITS..=right / BITS {
            let mut wanted = free(word);
            if word == left / BITS {
                wanted &= u64::MAX << (left % BITS);
            }
            if word == right / BITS {
                wanted &= words::last_word_mask(right + 1);
            }
            loop {
                let fresh = wanted & !self.filled[row as usize * self.stride + word];
                if fresh == 0 {
                    break;
                }
                let bit = fresh.trailing_zeros();
                let dark = |at, mask| Some(!free(at) & if at == word { mask } else { u64::MAX });
                let start = (0..=word).rev().find_map(|at| {
                    Some(at * BITS + dark(at, (1 << bit) - 1)?.checked_ilog2()? as usize + 1)
                });
                let end = (word..self.stride).find_map(|at| {
                    let dark = dark(at, u64::MAX << bit).filter(|&dark| dark != 0)?;
                    Some(at * BITS + dark.trailing_zeros() as usize)
                });
                let span = Area {
                    first: Spot::new(row, start.unwrap_or(0) as i32),
                    last: Spot::new(row, end.unwrap_or(obstacles.floor.columns()) as i32 - 1),
                };
                memory::push(&mut self.spans, span)?;
                self.paint(span, true);
            }
        }
        Ok(())
    }
}
