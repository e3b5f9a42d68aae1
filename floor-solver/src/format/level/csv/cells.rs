//! Lines to cells, and cells to numbers.

use alloc::string::String;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, ReaderBuilder};

/// In order of precedence: a file with semicolons may have decimal commas. Failing these, it is blanks.
const SEPARATORS: &[u8] = b";\t,|";

/// No number is this long.
const LONGEST_CELL: usize = 256;

/// Splits lines into cells.
pub(super) struct Cells {
    pub(super) separator: u8,
    reader: csv_core::Reader,
}

impl Cells {
    pub(super) fn new(first_line: &[u8]) -> Self {
        let separator = separator(first_line);
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { separator, reader }
    }

    /// An error comes with the offset of its cell.
    #[inline]
    pub(super) fn each<E>(
        &mut self,
        line: &[u8],
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), (usize, E)> {
        self.reader.reset();
        let (mut cell, mut offset) = ([0; LONGEST_CELL], 0);
        while offset < line.len() {
            let (result, taken, length) = self.reader.read_field(&line[offset..], &mut cell);
            // A cell that is too long, or that runs on past a separator, is shown as it stands.
            let cell = match result {
                ReadFieldResult::OutputFull => &line[offset..],
                _ => cell[..length].trim_ascii(),
            };
            if !(cell.is_empty() && self.separator == b' ') {
                visit(cell).map_err(|error| (offset, error))?;
            }
            offset += taken;
        }
        Ok(())
    }
}

pub(super) fn separator(line: &[u8]) -> u8 {
    let line = line.trim_ascii_start();
    (SEPARATORS.iter().copied())
        .find(|separator| line.contains(separator))
        .unwrap_or(b' ')
}

/// A line without its empty last cells.
pub(super) fn trimmed(line: &[u8]) -> &[u8] {
    let is_filler = |byte: &u8| b" \"".contains(byte) || SEPARATORS.contains(byte);
    match line.iter().rposition(|byte| !is_filler(byte)) {
        // `sep=;` is Excel's way to name the separator.
        Some(last) if &line[..=last] != b"sep=" => &line[..=last],
        _ => &[],
    }
}

/// Up to three cells.
pub(super) fn first_numbers(line: &[u8]) -> Vec<Option<i64>> {
    let mut numbers = Vec::new();
    let _ = Cells::new(line).each(line, |cell| {
        numbers.push(number_in(cell));
        if numbers.len() < 3 { Ok(()) } else { Err(()) }
    });
    numbers
}

pub(super) fn number_in(cell: &[u8]) -> Option<i64> {
    let cell = String::from_utf8_lossy(&cell[..cell.len().min(LONGEST_CELL)]);
    let is_whole = cell.len() < LONGEST_CELL;
    // A quote that follows a blank is left in by the reader.
    let cell = is_whole.then(|| cell.trim().trim_matches('"').trim())?;
    // As `numpy.savetxt` and some spreadsheets write whole numbers.
    let decimal = || {
        let number = cell.parse::<f64>().ok()?;
        (number as i32 as f64 == number).then_some(number as i64)
    };
    cell.parse().ok().or_else(decimal)
}
