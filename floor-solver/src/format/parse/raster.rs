//! The bits read so far.

use alloc::vec::Vec;
use core::convert::Infallible;

use crate::format::ParseErrorKind;
#[cfg(feature = "std")]
use crate::grid::GridView;
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::support::threads::{self, Threads};
use crate::{Floor, SizeError};

/// In words.
const PAGE: usize = memory::PAGE / size_of::<u64>();

/// The fewest words whose pages are worth touching on a thread of their own.
const GRAIN: usize = 256 * PAGE;

/// Rows of bits that grow as data arrives, whatever size the header claims.
#[derive(Debug, Default)]
pub(in crate::format) struct Raster {
    pub(in crate::format) rows: usize,
    pub(in crate::format) columns: usize,
    /// Rows that have been ended.
    pub(in crate::format) row: usize,
    /// Tiles in the row under way, up to `columns`.
    pub(super) column: usize,
    /// The ended rows that nobody has dropped, then the words that the row under way has touched.
    pub(super) words: Vec<u64>,
    /// How far into `words`, spare capacity included, the pages have been touched ahead of use.
    touched: usize,
    /// Rows are likely to be dropped as they are read.
    is_passing: bool,
}

impl Raster {
    pub(super) fn new(rows: usize, columns: usize, limit: u64) -> Result<Self, ParseErrorKind> {
        if rows as u64 * columns as u64 > limit {
            return Err(ParseErrorKind::TooManyTiles {
                rows,
                columns,
                limit,
            });
        }
        Ok(Self {
            rows,
            columns,
            ..Self::default()
        })
    }

    /// Makes room for `tiles` more, so that nothing allocates until they are in.
    pub(super) fn reserve(&mut self, tiles: usize) -> Result<(), SizeError> {
        let most = self.rows.saturating_mul(words::stride(self.columns));
        let additional = (tiles / BITS + tiles / self.columns + 2).min(most - self.words.len());
        let room = additional.max(self.leap()).min(most - self.words.len());
        memory::reserve_within(&mut self.words, room, most)?;
        if cfg!(feature = "rayon") && self.is_kept() && self.words.len() + additional > self.touched
        {
            self.touch_ahead();
        }
        Ok(())
    }

    /// The words to take at once for a floor that is [kept](Self::is_kept). On Linux each
    /// move of a growing buffer breaks up huge pages, and room is cheap until it is touched.
    fn leap(&self) -> usize {
        const TO: usize = (32 << 20) / size_of::<u64>();
        if cfg!(target_os = "linux") && self.is_kept() {
            TO.saturating_sub(self.words.len())
        } else {
            0
        }
    }

    /// Whether the floor is being kept, and has proved large.
    fn is_kept(&self) -> bool {
        let large = if self.is_passing { 4 << 20 } else { 64 << 10 } / size_of::<u64>();
        let ended = self.row.saturating_mul(words::stride(self.columns));
        self.words.len() >= large && ended <= self.words.len()
    }

    /// Has the system hand over the next few megabytes of pages, on several threads. One page at a
    /// time as the rows arrive, that takes three times as long as reading and parsing a raw PBM.
    fn touch_ahead(&mut self) {
        let length = self.words.len();
        let spare = self.words.spare_capacity_mut();
        let ahead = spare.len().min(4 * GRAIN);
        let shares = Threads::AtMost(usize::MAX).split(ahead, 1, GRAIN);
        if shares.height < ahead {
            let Ok(()) = threads::run(spare[..ahead].chunks_mut(shares.height), |share| {
                for word in share.iter_mut().step_by(PAGE) {
                    word.write(0);
                }
                Ok::<_, Infallible>(())
            });
            self.touched = length + ahead;
        }
    }

    /// Tiles that the row under way still lacks.
    #[inline(always)]
    pub(super) fn room(&self) -> usize {
        self.columns - self.column
    }

    #[inline(always)]
    pub(super) fn is_complete(&self) -> bool {
        self.row == self.rows
    }

    /// Appends the low `count` bits of `bits`: no more than 64, nor than there is room for.
    #[inline(always)]
    pub(super) fn push(&mut self, bits: u64, count: usize) {
        if count == 0 {
            return;
        }
        let (bits, offset) = (bits & words::last_word_mask(count), self.column % BITS);
        match self.words.last_mut() {
            Some(last) if offset > 0 => {
                *last |= bits << offset;
                if offset + count > BITS {
                    self.words.push(bits >> (BITS - offset));
                }
            }
            _ => self.words.push(bits),
        }
        self.column += count;
    }

    /// Ends the row if it is full, and says whether it was.
    #[inline(always)]
    pub(super) fn end_row(&mut self) -> bool {
        let full = self.room() == 0;
        if full {
            (self.row, self.column) = (self.row + 1, 0);
        }
        full
    }

    /// Why the input cannot end here, if it cannot.
    pub(super) fn shortfall(&self) -> Option<ParseErrorKind> {
        (!self.is_complete()).then_some(ParseErrorKind::MissingRow {
            expected: self.rows,
            found: self.row,
        })
    }

    /// The ended rows that have not been dropped.
    #[cfg(feature = "std")]
    pub(in crate::format) fn held_rows(&self) -> GridView<'_> {
        let ended = self.words.len() - words::stride(self.column);
        GridView::new(
            ended / words::stride(self.columns),
            self.columns,
            &self.words,
        )
    }

    /// Forgets the first `count` of the [held rows](Self::held_rows).
    #[cfg(feature = "std")]
    pub(in crate::format) fn drop_rows(&mut self, count: usize) {
        self.is_passing = true;
        self.words.drain(..count * words::stride(self.columns));
    }

    pub(in crate::format) fn into_floor(self) -> Result<Floor, SizeError> {
        Floor::from_words(self.rows, self.columns, self.words)
    }
}
