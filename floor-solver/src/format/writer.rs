//! Floors to files.

use alloc::format;
use std::io::{self, Write};

use super::print::{BATCH, Glyphs, PackedPrinter, TextPrinter};
use crate::grid::{check_size, words};
use crate::support::memory;
use crate::support::simd::{self, Level};
use crate::{Floor, SizeError};

/// A format to write a floor in. Reading needs no such choice: the content tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// The rows and the columns on one line, then a line of `-` and `#` for each row.
    #[default]
    Text,
    /// Raw PBM (P4), black for dark: an eighth of the size of text, and the quickest to read.
    Pbm,
    /// Plain PBM (P1), `1` for dark.
    PlainPbm,
    /// A Moving AI map, `.` for firm and `@` for dark.
    MovingAi,
    /// A PNG with one bit per pixel, black for dark and white for firm.
    #[cfg(feature = "png")]
    Png,
}

/// Writes `floor` and flushes `out`, which needs no buffer of its own.
///
/// # Errors
///
/// If `out` fails.
///
/// ```
/// use floor_solver::Floor;
/// use floor_solver::format::{self, Format};
///
/// let floor: Floor = "2 3  #--  -#-".parse()?;
/// let mut file = Vec::new();
/// format::write(&mut file, &floor, Format::Pbm)?;
/// assert_eq!(file, b"P4\n3 2\n\x80\x40");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write(mut out: impl Write, floor: &Floor, format: Format) -> io::Result<()> {
    let file = File {
        level: simd::detect(),
        format,
        rows: floor.rows(),
        columns: floor.columns(),
    };
    file.write(&mut out, &mut |print| print(floor.as_words()))
}

/// As [`write()`], for a floor that is made a row at a time and never held whole.
///
/// `fill` is given each row's number, in order, and the row to fill. That is all firm at first, and
/// packed as for [`Floor::from_words`].
///
/// # Errors
///
/// If `out` fails, or with a [`SizeError`] inside if no floor can have this size.
///
/// ```
/// use floor_solver::format::{self, Format};
///
/// let mut file = Vec::new();
/// format::write_rows(&mut file, 2, 3, Format::Text, |row, words| words[0] = 1 << row)?;
/// assert_eq!(file, b"2 3\n#--\n-#-\n");
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn write_rows(
    mut out: impl Write,
    rows: usize,
    columns: usize,
    format: Format,
    mut fill: impl FnMut(usize, &mut [u64]),
) -> io::Result<()> {
    check_size(rows, columns).map_err(io_error)?;
    let file = File {
        level: simd::detect(),
        format,
        rows,
        columns,
    };
    let stride = words::stride(columns);
    let batch_rows = batch_rows(rows, stride);
    let mut batch = memory::zeroed((batch_rows * stride) as u64).map_err(io_error)?;
    file.write(&mut out, &mut |print| {
        (0..rows).step_by(batch_rows).try_for_each(|first| {
            let batch = &mut batch[..batch_rows.min(rows - first) * stride];
            batch.fill(0);
            for (row, words) in (first..).zip(batch.chunks_exact_mut(stride)) {
                fill(row, words);
                words[stride - 1] &= words::last_word_mask(columns);
            }
            print(batch)
        })
    })
}

/// The rows to print at a time, so that thin ones do not each pay for a call to a kernel.
pub(super) fn batch_rows(rows: usize, stride: usize) -> usize {
    (BATCH / stride).clamp(1, rows)
}

pub(super) fn io_error(error: SizeError) -> io::Error {
    let kind = match error {
        SizeError::OutOfMemory { .. } => io::ErrorKind::OutOfMemory,
        _ => io::ErrorKind::InvalidInput,
    };
    io::Error::new(kind, error)
}

/// Gives all the words of a floor, in order, to the printer that it is called with.
type Source<'a> = dyn FnMut(&mut dyn FnMut(&[u64]) -> io::Result<()>) -> io::Result<()> + 'a;

#[derive(Clone, Copy, Debug)]
pub(super) struct File {
    pub(super) level: Level,
    pub(super) format: Format,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl File {
    pub(super) fn write(self, out: &mut dyn Write, source: &mut Source<'_>) -> io::Result<()> {
        let Self {
            level,
            rows,
            columns,
            ..
        } = self;
        let text = |glyphs| TextPrinter::new(level, glyphs, rows, columns);
        match self.format {
            Format::Text => {
                out.write_all(format!("{rows} {columns}\n").as_bytes())?;
                write_text(text(Glyphs::TEXT), out, source)?;
            }
            Format::MovingAi => {
                out.write_all(
                    format!("type octile\nheight {rows}\nwidth {columns}\nmap\n").as_bytes(),
                )?;
                write_text(
                    text(Glyphs {
                        firm: b'.',
                        dark: b'@',
                        ..Glyphs::TEXT
                    }),
                    out,
                    source,
                )?;
            }
            Format::PlainPbm => {
                out.write_all(format!("P1\n{columns} {rows}\n").as_bytes())?;
                // The format asks for lines of at most 70 characters.
                write_text(
                    text(Glyphs {
                        firm: b'0',
                        dark: b'1',
                        ..Glyphs::TEXT
                    })
                    .wrapped(),
                    out,
                    source,
                )?;
            }
            Format::Pbm => {
                out.write_all(format!("P4\n{columns} {rows}\n").as_bytes())?;
                self.write_packed(out, source)?;
            }
            #[cfg(feature = "png")]
            Format::Png => {
                super::print::png::write_mask(out, rows, columns, |out| {
                    self.write_packed(out, source)
                })?;
            }
        }
        out.flush()
    }

    fn write_packed(self, out: &mut dyn Write, source: &mut Source<'_>) -> io::Result<()> {
        let mut printer = PackedPrinter::new(self.level, self.columns);
        source(&mut |words| printer.print(words, out))?;
        printer.flush(out)
    }
}

fn write_text(
    mut printer: TextPrinter,
    out: &mut dyn Write,
    source: &mut Source<'_>,
) -> io::Result<()> {
    let mut emit = |text: &mut [u8]| out.write_all(text);
    source(&mut |words| printer.print(words, None, &mut emit))?;
    printer.flush(&mut emit)
}
