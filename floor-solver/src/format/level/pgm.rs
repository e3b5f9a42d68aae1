//! Grey pictures: plain (P2) and raw (P5) PGM, at 8 or 16 bits.

use alloc::format;
use alloc::string::String;

use super::cells::{Cell, Grid, Sink};
use crate::format::error::{ParseError, ParseErrorKind};
use crate::format::parse::whole;

pub(super) fn parse(file: &[u8], grid: &mut Grid<impl Sink>) -> Result<(), ParseError> {
    let decoded = whole::to_utf8(file)?;
    let mut words = Words(
        decoded
            .strip_prefix("\u{FEFF}".as_bytes())
            .unwrap_or(&decoded),
    );
    let is_raw = words.next() == Some(b"P5");
    if is_raw && decoded.as_ptr() != file.as_ptr() {
        return Err(damaged("its bytes were saved as UTF-16 text"));
    }
    let columns = words.in_header("the number of columns")?;
    let rows = words.in_header("the number of rows")?;
    grid.admit(rows, columns).map_err(ParseErrorKind::nowhere)?;
    let Ok(white @ 1..) = u16::try_from(words.in_header("the value of white")?) else {
        return Err(damaged("the value of white is not from 1 to 65535"));
    };
    if !is_raw {
        let mut samples = words.map(|word| number(word).ok_or_else(|| not_a_number(word)));
        fill(grid, rows, columns, white, &mut samples)?;
        return match samples.next() {
            Some(Ok(_)) => Err(ParseErrorKind::ExtraRow { expected: rows }.nowhere()),
            _ => Ok(()),
        };
    }

    // One byte of white space ends the header, after any comment.
    words.skip_comment();
    let (width, pixels) = (
        1 + usize::from(white > 255),
        words.0.get(1..).unwrap_or_default(),
    );
    let value = |bytes: &[u8]| (bytes.iter()).fold(0, |high, &low| high << 8 | usize::from(low));
    let mut samples = pixels.chunks_exact(width).map(|bytes| Ok(value(bytes)));
    let length = rows.saturating_mul(columns).saturating_mul(width);
    match pixels.get(length..).unwrap_or_default() {
        [_, ..] if words.0.starts_with(b"\r\n") => Err(damaged(
            "its header ends in CRLF, where the format allows one byte of white space",
        )),
        rest if rest.trim_ascii().is_empty() => fill(grid, rows, columns, white, &mut samples),
        _ => Err(ParseErrorKind::ExtraRow { expected: rows }.nowhere()),
    }
}

fn fill(
    grid: &mut Grid<impl Sink>,
    rows: usize,
    columns: usize,
    white: u16,
    samples: &mut impl Iterator<Item = Result<usize, ParseErrorKind>>,
) -> Result<(), ParseError> {
    for row in 0..rows {
        for column in 0..columns {
            let (expected, found) = (rows, row);
            let missing = || Err(ParseErrorKind::MissingRow { expected, found });
            let value =
                (samples.next().unwrap_or_else(missing)).map_err(ParseErrorKind::nowhere)?;
            if value > white.into() {
                return Err(damaged(&format!(
                    "a pixel is {value}, but white is {white}"
                )));
            }
            let value = value as u16;
            (grid.push(Cell::Sample { value, white })).map_err(|kind| kind.on_tile(row, column))?;
        }
        grid.end_row().map_err(ParseErrorKind::nowhere)?;
    }
    Ok(())
}

/// The rest of a file, as words between white space and comments.
struct Words<'a>(&'a [u8]);

impl Words<'_> {
    fn skip_comment(&mut self) {
        if self.0.starts_with(b"#") {
            let end = self.0.iter().position(|byte| b"\r\n".contains(byte));
            self.0 = &self.0[end.unwrap_or(self.0.len())..];
        }
    }

    fn in_header(&mut self, expected: &'static str) -> Result<usize, ParseError> {
        let word = self.next();
        word.and_then(number).ok_or_else(|| {
            let found =
                word.map(|word| String::from_utf8_lossy(&word[..word.len().min(32)]).into());
            ParseErrorKind::BadHeader { expected, found }.nowhere()
        })
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = &'a [u8];

    fn next(&mut self) -> Option<&'a [u8]> {
        let ends_word = |byte: &u8| byte.is_ascii_whitespace() || *byte == b'#';
        while ends_word(self.0.first()?) {
            self.skip_comment();
            self.0 = self.0.trim_ascii_start();
        }
        let end = self.0.iter().position(ends_word).unwrap_or(self.0.len());
        self.0.split_off(..end)
    }
}

fn number(word: &[u8]) -> Option<usize> {
    str::from_utf8(word).ok()?.parse().ok()
}

fn not_a_number(word: &[u8]) -> ParseErrorKind {
    ParseErrorKind::not_a_number(&String::from_utf8_lossy(word))
}

fn damaged(reason: &str) -> ParseError {
    ParseError::damaged("PGM", reason)
}
