//! Tells swapped dimensions from one bad row, by reading on as if they were swapped.

use super::cursor::Symbol;
use super::header::Header;
use super::scan::Alphabet;
use crate::format::{ParseError, ParseErrorKind};

/// So many rows that fit are proof enough, and keep the refusal of a huge file quick.
const CONVINCING_ROWS: usize = 16;

#[derive(Debug)]
pub(super) struct SwapCheck {
    header: Header,
    /// What is wrong with the first row, if the header is right.
    row_error: ParseError,
    /// Rows so far of `header.rows` tiles.
    rows: usize,
    /// Tiles in the row under way.
    tiles: usize,
}

impl SwapCheck {
    /// Starts `tiles` into the first row, or just after it where that is a short one.
    pub(super) fn new(header: Header, tiles: usize, row_error: ParseError) -> Self {
        let (rows, tiles) = if tiles < header.columns {
            (1, 0)
        } else {
            (0, tiles)
        };
        Self {
            header,
            row_error,
            rows,
            tiles,
        }
    }

    /// Fails as soon as it is clear which error to give.
    pub(super) fn push(&mut self, alphabet: Alphabet, symbol: Symbol) -> Result<(), ParseError> {
        let is_full = self.tiles == self.header.rows;
        match symbol {
            Symbol::Character(character)
                if alphabet.is_dark(character).is_some()
                    && !is_full
                    && self.rows < self.header.columns =>
            {
                self.tiles += 1;
            }
            Symbol::Blank | Symbol::LineBreak if is_full => {
                (self.rows, self.tiles) = (self.rows + 1, 0);
            }
            Symbol::Blank => {}
            Symbol::LineBreak if self.tiles == 0 => {}
            _ => return Err(self.row_error.clone()),
        }
        if self.rows < CONVINCING_ROWS {
            Ok(())
        } else {
            Err(self.verdict())
        }
    }

    pub(super) fn verdict(&self) -> ParseError {
        let Header {
            rows,
            columns,
            location,
            ..
        } = self.header;
        if self.rows == columns.min(CONVINCING_ROWS) {
            ParseErrorKind::SwappedDimensions { rows, columns }.at(location)
        } else {
            self.row_error.clone()
        }
    }
}
