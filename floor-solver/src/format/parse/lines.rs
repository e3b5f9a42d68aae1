//! The rows of floor text and of Moving AI maps.
//!
//! A line holds nothing, or one row with blanks anywhere in it, or several rows with blanks only
//! between them. Allowing no more than that is what tells a wrong header from odd spacing.

use super::cursor::{Cursor, Symbol};
use super::header::Header;
use super::raster::Raster;
use super::scan::{self, Alphabet};
use super::swap::SwapCheck;
use crate::format::{Doubt, Location, ParseError, ParseErrorKind};
use crate::support::simd::Level;

/// What the line has held so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Line {
    /// Nothing, or part of a row with no blank in it.
    Fresh,
    /// Part of a row, with a blank in it.
    Spaced,
    /// A whole row with blanks in it, which nothing may follow.
    AfterSpacedRow,
    /// Whole rows with no blanks in them, and perhaps part of another.
    AfterRow,
}

#[derive(Debug)]
pub(super) struct Lines {
    alphabet: Alphabet,
    header: Header,
    line: Line,
    /// Present once the first row has failed in a way that swapped dimensions would explain.
    swap: Option<SwapCheck>,
}

impl Lines {
    pub(super) fn new(alphabet: Alphabet, header: Header) -> Self {
        Self {
            alphabet,
            header,
            line: Line::Fresh,
            swap: None,
        }
    }

    pub(super) fn feed(
        &mut self,
        level: Level,
        mut bytes: &[u8],
        cursor: &mut Cursor,
        raster: &mut Raster,
    ) -> Result<(), ParseError> {
        raster.reserve(bytes.len())?;
        loop {
            if self.swap.is_none() && cursor.is_between_characters() {
                self.hurry(level, &mut bytes, cursor, raster);
            }
            let Some((symbol, at)) = cursor.next(&mut bytes) else {
                return Ok(());
            };
            match &mut self.swap {
                Some(swap) => swap.push(self.alphabet, symbol)?,
                None => self.push(symbol, at, raster)?,
            }
        }
    }

    /// Call it after a line break.
    pub(super) fn finish(&self) -> Result<(), ParseError> {
        self.swap
            .as_ref()
            .map_or(Ok(()), |swap| Err(swap.verdict()))
    }

    /// Lets a kernel take whatever would not change `self.line`.
    fn hurry(&self, level: Level, bytes: &mut &[u8], cursor: &mut Cursor, raster: &mut Raster) {
        if cursor.is_at_line_start() {
            let before = raster.row;
            let length = scan::whole_lines(level, self.alphabet, bytes, raster);
            cursor.skip_lines(bytes, length, raster.row - before);
        } else if raster.column > 0 {
            let length = match (self.line, &**bytes) {
                (_, [b' ', ..]) => 0,
                (Line::Spaced, [_, b' ', ..]) => {
                    scan::spaced_run(level, self.alphabet, bytes, raster)
                }
                _ => scan::run(level, self.alphabet, bytes, raster),
            };
            cursor.skip(bytes, length);
        }
    }

    fn push(
        &mut self,
        symbol: Symbol,
        at: Location,
        raster: &mut Raster,
    ) -> Result<(), ParseError> {
        if let Symbol::Character(character) = symbol
            && let Some(dark) = self.alphabet.is_dark(character)
        {
            return self.push_tile(dark, at, raster);
        }
        match symbol {
            Symbol::Blank if raster.end_row() => {
                self.line = if self.line == Line::Spaced {
                    Line::AfterSpacedRow
                } else {
                    Line::AfterRow
                };
            }
            Symbol::Blank if raster.column == 0 => {}
            Symbol::Blank if self.line != Line::AfterRow => self.line = Line::Spaced,
            Symbol::LineBreak if raster.end_row() || raster.column == 0 => {
                self.line = Line::Fresh;
            }
            Symbol::Blank | Symbol::LineBreak => {
                let (expected, found) = (raster.columns, raster.column);
                let error = ParseErrorKind::ShortRow { expected, found }.at(at);
                if raster.row > 0 || found != raster.rows {
                    return Err(error);
                }
                self.swap = Some(SwapCheck::new(self.header, found, error));
            }
            Symbol::Character(found @ '!'..='~') if self.alphabet == Alphabet::MovingAi => {
                return Err(ParseErrorKind::from(Doubt::UnknownLetter { found }).at(at));
            }
            _ => return Err(symbol.unexpected(self.alphabet.describe(), at)),
        }
        Ok(())
    }

    fn push_tile(
        &mut self,
        dark: bool,
        at: Location,
        raster: &mut Raster,
    ) -> Result<(), ParseError> {
        let after_spaced_row = self.line == Line::AfterSpacedRow;
        if after_spaced_row || raster.room() == 0 {
            let error = ParseErrorKind::LongRow {
                expected: raster.columns,
            }
            .at(at);
            let is_first_row = raster.row == usize::from(after_spaced_row);
            if !is_first_row || raster.rows <= raster.columns {
                return Err(error);
            }
            self.swap = Some(SwapCheck::new(self.header, raster.columns + 1, error));
        } else if raster.is_complete() {
            return Err(ParseErrorKind::ExtraRow {
                expected: raster.rows,
            }
            .at(at));
        } else {
            raster.push(dark.into(), 1);
        }
        Ok(())
    }
}
