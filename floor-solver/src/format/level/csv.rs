//! Grids of whole numbers, a row to a line.

use alloc::string::String;
use alloc::vec::Vec;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::grid::{Grid, TEXT_TILES};
use super::legend::Rows;
use super::values::Seen;
use super::{Goal, Job, Source, source};
use crate::format::{Doubt, Location, ParseError, ParseErrorKind, ReadError};
use crate::support::memory;
use crate::support::simd::{self, vectorised};

/// In order of precedence: a file with semicolons may have decimal commas. Failing these, it is blanks.
const SEPARATORS: &[u8] = b";\t,|";

/// No number is this long.
const LONGEST_CELL: usize = 256;

pub(super) fn read(source: &mut Source<'_>, job: Job<'_>) -> Result<Grid, ReadError> {
    let mut table = Table::new(job);
    // Two numbers on the first line may be the size of the rest, which only the end can tell.
    let mut size_line = None;
    while let Some((number, line)) = source.line()? {
        let line = trimmed(line);
        if line.is_empty() {
            continue;
        }
        let is_first = table.grid.rows == 0 && size_line.is_none();
        if is_first
            && job.legend.rows != Some(Rows::EveryLine)
            && let [Some(first), Some(second)] = first_numbers(line)[..]
            && first.min(second) > 0
        {
            size_line = Some((number, line.to_vec(), [first as usize, second as usize]));
        } else {
            table.push(number, line)?;
        }
    }
    let Some((number, line, mut size)) = size_line else {
        return Ok(table.finish()?);
    };
    let mut found = [table.grid.rows, table.grid.columns];
    size.sort_unstable();
    found.sort_unstable();
    let at_first = Location {
        line: number,
        column: 1,
    };
    match (size == found, table.grid.columns) {
        (true, 2) if job.legend.rows.is_none() && job.goal == Goal::Floor => {
            let line = source::lossy(&line).into();
            return Err(ParseErrorKind::from(Doubt::TitleOrRow { line })
                .at(at_first)
                .into());
        }
        (true, columns) if columns != 2 || job.legend.rows.is_some() => {}
        (_, 0 | 2) => {
            table.cells = None;
            table.push(number, &line)?;
            table.grid.move_last_row_first();
        }
        (_, columns) => {
            let reason = format_args!(
                "line {number} has two numbers, so it is neither a row of {columns} nor a header \
                 that gives the size, {} × {columns}",
                table.grid.rows
            );
            return Err(ParseError::damaged("CSV", reason).into());
        }
    }
    Ok(table.finish()?)
}

/// Whether the first line is a row of numbers that cannot be the header of floor text, or the
/// second is one with separators.
pub(super) fn is_likely(start: &str) -> bool {
    let lines = start
        .split(['\n', '\r'])
        .map(|line| trimmed(line.as_bytes()));
    let mut lines = lines.filter(|line| !line.is_empty());
    let is_row = |line: &[u8], least_spaced: usize| {
        let is_spaced = matches!(separator(line), b' ' | b'\t');
        let least = if is_spaced { least_spaced } else { 2 };
        first_numbers(line).iter().take(least).flatten().count() == least
    };
    lines.next().is_some_and(|first| {
        is_row(first, 3) || is_row(first, 2) && lines.next().is_some_and(|line| is_row(line, 3))
    })
}

/// The rows so far.
struct Table<'a> {
    job: Job<'a>,
    grid: Grid,
    /// Set by the first row.
    cells: Option<Cells>,
    /// The code of each small value, or `None` for a fault.
    small: [Option<u8>; 256],
    codes: Vec<u8>,
    /// The values, for as long as all are dark.
    all_dark: Option<Seen>,
}

impl<'a> Table<'a> {
    fn new(job: Job<'a>) -> Self {
        let is_watched = job.goal == Goal::Floor && !job.legend.lists_dark_values();
        Self {
            job,
            grid: Grid::new(job, TEXT_TILES),
            cells: None,
            small: core::array::from_fn(|value| job.code_of_value(value as i64).ok()),
            codes: Vec::new(),
            all_dark: is_watched.then(Seen::default),
        }
    }

    fn push(&mut self, number: u64, line: &[u8]) -> Result<(), ParseError> {
        let at = |offset: usize| Location {
            line: number,
            column: source::lossy(&line[..offset]).chars().count() as u64 + 1,
        };
        let cells = self.cells.get_or_insert_with(|| Cells::new(line));
        self.codes.clear();
        memory::reserve(&mut self.codes, line.len() / 2 + 1)?;
        let is_quick = self.all_dark.is_none()
            && single_digits(line, cells.separator, &self.small, &mut self.codes);
        if !is_quick {
            self.codes.clear();
            let pushed = cells.each(line, |cell| {
                let not_a_number = || ParseErrorKind::not_a_number(&source::lossy(cell));
                let value = number_in(cell).ok_or_else(not_a_number)?;
                let code = match usize::try_from(value)
                    .ok()
                    .and_then(|at| self.small.get(at))
                {
                    Some(&Some(code)) => code,
                    _ => self.job.code_of_value(value)?,
                };
                match &mut self.all_dark {
                    Some(seen) if code == 1 => seen.add(value),
                    Some(_) => self.all_dark = None,
                    None => {}
                }
                self.codes.push(code);
                Ok(())
            });
            pushed.map_err(|(offset, kind): (_, ParseErrorKind)| kind.at(at(offset)))?;
        }
        let (expected, found) = (self.grid.columns, self.codes.len());
        if self.grid.rows > 0 && found != expected {
            return Err(ParseErrorKind::UnevenRow { expected, found }.at(at(0)));
        }
        self.grid.resize(self.grid.rows + 1, found)?;
        Ok(self.grid.push(&self.codes)?)
    }

    fn finish(self) -> Result<Grid, ParseError> {
        match self.all_dark.map(|seen| seen.list()) {
            _ if self.grid.rows == 0 => Err(ParseErrorKind::Empty.nowhere()),
            Some(values) if self.job.has_values() => Err(Doubt::AllDark { values }.into()),
            Some(values) => Err(Doubt::NoFirmValues { values }.into()),
            None => Ok(self.grid),
        }
    }
}

/// The short cut for the commonest row, `1,0,2`. If it says no, `codes` holds nothing of use.
fn single_digits(line: &[u8], separator: u8, table: &[Option<u8>], codes: &mut Vec<u8>) -> bool {
    /// No more than a code can be, and yet seldom one.
    const FAULT: u8 = u8::MAX;
    let ((pairs, &[last]), Some(true) | None) = (
        line.as_chunks::<2>(),
        line.get(1).map(|&second| second == separator),
    ) else {
        return false;
    };
    let table: [u8; 10] = core::array::from_fn(|digit| table[digit].unwrap_or(FAULT));
    codes.resize(pairs.len(), 0);
    vectorised!(simd::detect(), {
        for (code, &pair) in codes.iter_mut().zip(pairs) {
            let digit = u16::from_le_bytes(pair) ^ u16::from_le_bytes([b'0', separator]);
            *code = digit.min(10) as u8;
        }
        codes.push(last ^ b'0');
        let mut worst = 0;
        for code in codes.iter_mut() {
            // Ten comparisons vectorise, where a look-up would not.
            let pick = |found, (digit, &entry)| if *code == digit { entry } else { found };
            *code = (0..).zip(&table).fold(FAULT, pick);
            worst = worst.max(*code);
        }
        worst < FAULT
    })
}

/// Splits lines into cells.
struct Cells {
    separator: u8,
    reader: csv_core::Reader,
}

impl Cells {
    fn new(first_line: &[u8]) -> Self {
        let separator = separator(first_line);
        let reader = ReaderBuilder::new().delimiter(separator).build();
        Self { separator, reader }
    }

    /// An error comes with the offset of its cell.
    #[inline]
    fn each<E>(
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

fn separator(line: &[u8]) -> u8 {
    let line = line.trim_ascii_start();
    (SEPARATORS.iter().copied())
        .find(|separator| line.contains(separator))
        .unwrap_or(b' ')
}

/// A line without its empty last cells.
fn trimmed(line: &[u8]) -> &[u8] {
    let is_filler = |byte: &u8| b" \"".contains(byte) || SEPARATORS.contains(byte);
    match line.iter().rposition(|byte| !is_filler(byte)) {
        // `sep=;` is Excel's way to name the separator.
        Some(last) if &line[..=last] != b"sep=" => &line[..=last],
        _ => &[],
    }
}

/// Up to three cells.
fn first_numbers(line: &[u8]) -> Vec<Option<i64>> {
    let mut numbers = Vec::new();
    let _ = Cells::new(line).each(line, |cell| {
        numbers.push(number_in(cell));
        if numbers.len() < 3 { Ok(()) } else { Err(()) }
    });
    numbers
}

#[inline]
fn number_in(cell: &[u8]) -> Option<i64> {
    let digits = cell.strip_prefix(b"-").unwrap_or(cell);
    if (1..10).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit) {
        let size = (digits.iter()).fold(0, |high, low| high * 10 + i64::from(low - b'0'));
        return Some(if digits.len() < cell.len() {
            -size
        } else {
            size
        });
    }
    unusual_number_in(cell)
}

fn unusual_number_in(cell: &[u8]) -> Option<i64> {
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
