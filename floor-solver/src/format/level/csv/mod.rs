//! Grids of whole numbers, a row to a line.

mod cells;
mod quick;

use alloc::vec::Vec;

use self::cells::{Cells, first_numbers, number_in, separator, trimmed};
use super::grid::{Grid, TEXT_TILES};
use super::legend::Rows;
use super::values::Seen;
use super::{Goal, Job, Source, source};
use crate::format::{Doubt, Location, ParseError, ParseErrorKind, ReadError};
use crate::support::memory;

pub(super) fn read(source: &mut Source<'_>, job: Job<'_>) -> Result<Grid, ReadError> {
    let mut table = Table::new(job);
    // Two numbers on the first line may be the size of the rest, which only the end can tell.
    let mut size_line = None;
    let mut spacing = Spacing::default();
    while let Some((number, line)) = source.line()? {
        let line = trimmed(line);
        if line.is_empty() {
            continue;
        }
        let is_first = table.grid.rows == 0 && size_line.is_none();
        if job.legend.rows != Some(Rows::EveryLine) {
            // An empty line may set off a header.
            if table.grid.rows == 0 && first_numbers(line).len() > 2 {
                spacing = Spacing::default();
            }
            spacing.check(number)?;
        }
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

/// The rows of one level are evenly spaced.
#[derive(Default)]
struct Spacing {
    last: Option<u64>,
    /// The lines from the first row to the second, and the second's line.
    first_step: Option<(u64, u64)>,
}

impl Spacing {
    fn check(&mut self, number: u64) -> Result<(), ParseError> {
        let Some(last) = self.last.replace(number) else {
            return Ok(());
        };
        let step = (number - last, number);
        let first = *self.first_step.get_or_insert(step);
        if step.0 == first.0 {
            return Ok(());
        }
        let (_, line) = step.max(first);
        Err(ParseErrorKind::from(Doubt::SeveralBlocks).at(Location { line, column: 1 }))
    }
}

/// The rows so far.
struct Table<'a> {
    job: Job<'a>,
    grid: Grid,
    /// Set by the first row.
    cells: Option<Cells>,
    /// The code of each value from -1 up, or `None` for a fault.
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
            small: core::array::from_fn(|index| job.code_of_value(index as i64 - 1).ok()),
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
        let (separator, codes) = (cells.separator, &mut self.codes);
        let code_of = |value: i64| match usize::try_from(value + 1).map(|at| self.small.get(at)) {
            Ok(Some(&code)) => code,
            _ => self.job.code_of_value(value).ok(),
        };
        let is_quick = self.all_dark.is_none()
            && (quick::single_digits(line, separator, &self.small[1..], codes)
                || quick::plain_numbers(line, separator, code_of, codes));
        if !is_quick {
            self.codes.clear();
            let pushed = cells.each(line, |cell| {
                let not_a_number = || ParseErrorKind::not_a_number(&source::lossy(cell));
                let value = number_in(cell).ok_or_else(not_a_number)?;
                let code = self.job.code_of_value(value)?;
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
