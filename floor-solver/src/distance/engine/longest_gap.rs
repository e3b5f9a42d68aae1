//! The longest run of clear bits, whose middle holds the farthest tiles of a floor of one row.
//!
//! It takes one pass and no working memory. While the best distance is under a word, pieces of the
//! row are eroded. From there on, a gap that could tie holds a whole clear word, and only those are
//! measured.

use core::ops::Range;

use super::search::{Leaders, Query};
use super::sieve::{Window, strike::strike};
use crate::grid::words::{self, BITS};
use crate::support::simd::{Level, vectorised};
use crate::{Edge, Metric, SizeError};

/// Words eroded together.
const PIECE: usize = if cfg!(test) { 2 } else { 256 };

/// Words that are tested for a clear one together.
const GROUP: usize = 32;

pub(crate) fn suits(query: &Query<'_>) -> bool {
    let Query {
        settings, floor, ..
    } = query;
    floor.rows() == 1 && query.is_whole() && settings.edges.top_bottom != Edge::Dark && floor.any()
}

/// For a query that [`suits`].
pub(crate) fn search(query: &Query<'_>, leaders: &mut Leaders) -> Result<(), SizeError> {
    let Query {
        settings, floor, ..
    } = *query;
    let (dark, columns) = (floor.words(), floor.columns() as i64);
    let (Some(first), Some(last)) = (words::first_one(dark), words::last_one(dark)) else {
        return Ok(());
    };
    // A safe edge acts as a mirror would.
    let (before, after) = match settings.edges.left_right {
        Edge::Safe => (-(first as i64), 2 * (columns - 1) - last as i64),
        Edge::Dark => (-1, columns),
        Edge::Wrap => (last as i64 - columns, first as i64 + columns),
    };
    let mut row = Row {
        level: settings.level,
        metric: settings.metric,
        dark,
        columns,
        best: 1,
        leaders,
    };
    row.offer_gap(before, first as i64)?;
    let mut inner = first..last;
    while !inner.is_empty() && row.best < BITS {
        let end = inner.end.min((inner.start / BITS + PIECE) * BITS);
        row.erode(inner.start..end)?;
        if row.best < BITS {
            inner.start = end;
        }
    }
    if row.best >= BITS {
        row.measure_clear_words(inner)?;
    }
    row.offer_gap(last as i64, after)
}

struct Row<'a> {
    level: Level,
    metric: Metric,
    dark: &'a [u64],
    columns: i64,
    /// In columns.
    best: usize,
    leaders: &'a mut Leaders,
}

impl Row<'_> {
    fn raise_to(&mut self, distance: usize) {
        if distance > self.best {
            self.best = distance;
            self.leaders
                .raise_to(self.metric.across(0, distance as u64));
        }
    }

    /// Offers the one or two tiles midway between two dark ones, which may lie past the edges.
    fn offer_gap(&mut self, left: i64, right: i64) -> Result<(), SizeError> {
        let distance = (right - left) / 2;
        self.raise_to(distance as usize);
        if distance as usize == self.best {
            for column in (left + distance).max(0)..=(right - distance).min(self.columns - 1) {
                self.leaders
                    .tiles
                    .insert(column as usize / BITS, column as usize % BITS)?;
            }
        }
        Ok(())
    }

    /// Offers `columns`, which lie in one piece and between two dark tiles. It stops on finding a
    /// distance of a word.
    fn erode(&mut self, columns: Range<usize>) -> Result<(), SizeError> {
        let span = columns.start / BITS..words::stride(columns.end);
        let (mut dark, mut kept, mut ties, mut farther) =
            ([0; PIECE + 2], [0; PIECE], [0; PIECE], [0; PIECE]);
        let around = span.start.saturating_sub(1)..self.dark.len().min(span.end + 1);
        dark[usize::from(span.start == 0)..][..around.len()].copy_from_slice(&self.dark[around]);
        let origin = span.start * BITS;
        words::fill(
            &mut kept,
            columns.start - origin..columns.end - origin,
            true,
        );
        let level = self.level;
        let any_at = |distance, out: &mut [u64]| {
            vectorised!(
                level,
                strike(
                    &dark,
                    Window::for_distance(distance),
                    0..span.len(),
                    &kept,
                    out
                )
            )
        };
        if !any_at(self.best, &mut ties) {
            return Ok(());
        }
        while any_at(self.best + 1, &mut farther) {
            self.raise_to(self.best + 1);
            if self.best == BITS {
                return Ok(());
            }
            ties = farther;
        }
        self.leaders.tiles.or_words(span.start, &ties[..span.len()])
    }

    /// Offers each gap with a clear word among `columns`, which lie between two dark
    /// tiles. The best distance must be a word or more.
    fn measure_clear_words(&mut self, columns: Range<usize>) -> Result<(), SizeError> {
        let (dark, end) = (self.dark, words::stride(columns.end));
        let mut next = columns.start / BITS;
        while let Some(clear) = vectorised!(self.level, first_clear_word(&dark[..end], next))
            && let Some(left) = words::last_one(&dark[..clear])
            && let Some(right) = words::first_one(&dark[clear..]).map(|at| clear * BITS + at)
        {
            self.offer_gap(left as i64, right as i64)?;
            next = right / BITS + 1;
        }
        Ok(())
    }
}

#[inline(always)]
fn first_clear_word(words: &[u64], mut at: usize) -> Option<usize> {
    while let Some(group) = words.get(at..)?.first_chunk::<GROUP>() {
        let clear = group
            .iter()
            .enumerate()
            .fold(0u32, |clear, (index, &word)| {
                clear | u32::from(word == 0) << index
            });
        if clear != 0 {
            return Some(at + clear.trailing_zeros() as usize);
        }
        at += GROUP;
    }
    words[at..]
        .iter()
        .position(|&word| word == 0)
        .map(|offset| at + offset)
}
