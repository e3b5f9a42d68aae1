//! The rasters of plain (P1) and raw (P4) PBM files.

use super::cursor::{Cursor, Symbol};
use super::packed::packed_rows;
use super::raster::Raster;
use super::scan::{self, Alphabet};
use crate::format::{ParseError, ParseErrorKind};
use crate::support::simd::Level;

/// Digits, with white space and comments anywhere between them. Lines mean nothing.
#[derive(Debug, Default)]
pub(super) struct PlainPbm {
    in_comment: bool,
    trailer: Trailer,
}

/// What has come after the last digit. The format allows any text there, after white space, but
/// more digits or a second picture would be lost in silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Trailer {
    #[default]
    Nothing,
    Blank,
    /// It may start a second header.
    LetterP,
    Text,
}

impl PlainPbm {
    pub(super) fn feed(
        &mut self,
        level: Level,
        mut bytes: &[u8],
        cursor: &mut Cursor,
        raster: &mut Raster,
    ) -> Result<(), ParseError> {
        let alphabet = Alphabet::PlainPbm;
        raster.reserve(bytes.len())?;
        loop {
            if !self.in_comment && !raster.is_complete() && cursor.is_between_characters() {
                let length = match bytes {
                    [b'0' | b'1', b' ', ..] => scan::spaced_run(level, alphabet, bytes, raster),
                    [b'0' | b'1', ..] => scan::run(level, alphabet, bytes, raster),
                    _ => 0,
                };
                cursor.skip(&mut bytes, length);
                raster.end_row();
            }
            let Some((symbol, at)) = cursor.next(&mut bytes) else {
                return Ok(());
            };
            if raster.is_complete() && !self.in_comment {
                self.trailer = match (self.trailer, symbol) {
                    (Trailer::Text, _) => return Ok(()),
                    (Trailer::LetterP, Symbol::Character('1'..='7'))
                    | (Trailer::Nothing | Trailer::Blank, Symbol::Character('0' | '1')) => {
                        return Err(ParseErrorKind::ExtraRow {
                            expected: raster.rows,
                        }
                        .at(at));
                    }
                    (Trailer::LetterP, _) => Trailer::Text,
                    (_, Symbol::Character('P')) => Trailer::LetterP,
                    (_, Symbol::Blank | Symbol::LineBreak | Symbol::Character('#')) => {
                        Trailer::Blank
                    }
                    (Trailer::Blank, _) => Trailer::Text,
                    (Trailer::Nothing, _) => return Err(symbol.unexpected(alphabet.describe(), at)),
                };
                self.in_comment =
                    self.trailer == Trailer::Blank && matches!(symbol, Symbol::Character('#'));
                continue;
            }
            match symbol {
                Symbol::LineBreak => self.in_comment = false,
                _ if self.in_comment => {}
                Symbol::Blank => {}
                Symbol::Character('#') => self.in_comment = true,
                Symbol::Character(digit @ ('0' | '1')) => {
                    raster.push((digit == '1').into(), 1);
                    raster.end_row();
                }
                _ => return Err(symbol.unexpected(alphabet.describe(), at)),
            }
        }
    }
}

/// Packed bits, then nothing but white space.
#[derive(Debug)]
pub(super) struct RawPbm {
    header_ends_in_cr: bool,
    first_byte: Option<u8>,
}

impl RawPbm {
    pub(super) fn new(header_ends_in_cr: bool) -> Self {
        Self {
            header_ends_in_cr,
            first_byte: None,
        }
    }

    pub(super) fn feed(
        &mut self,
        level: Level,
        bytes: &[u8],
        raster: &mut Raster,
    ) -> Result<(), ParseError> {
        self.first_byte = self.first_byte.or(bytes.first().copied());
        raster.reserve(bytes.len() * raster.columns.min(8))?;
        let rest = &bytes[packed_rows(level, bytes, raster)..];
        if !rest.is_empty() && self.header_ends_in_cr && self.first_byte == Some(b'\n') {
            // The LF was taken for tiles, so every row is out of step.
            Err(damaged(
                "its header ends in CRLF, where the format allows one byte of white space",
            ))
        } else if rest.iter().all(u8::is_ascii_whitespace) {
            Ok(())
        } else {
            Err(ParseErrorKind::ExtraRow {
                expected: raster.rows,
            }
            .nowhere())
        }
    }
}

fn damaged(reason: &str) -> ParseError {
    ParseError::damaged("PBM", reason)
}
