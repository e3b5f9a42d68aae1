//! Grids of any characters, with the header of floor text or of a Moving AI map, or with none.

mod layout;
mod quotes;
mod titles;

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use self::layout::Layout;
use super::grid::{AsciiSet, Grid, TEXT_TILES};
use super::legend::Rows;
use super::{Goal, Job, Legend, Source, source};
use crate::format::doubt::MOST_LISTED;
use crate::format::parse::{self, Syntax};
use crate::format::{Doubt, Location, ParseError, ParseErrorKind, ReadError};
use crate::grid::words;
use crate::support::memory;

pub(super) fn read(source: &mut Source<'_>, job: Job<'_>) -> Result<Grid, ReadError> {
    let dark = AsciiSet::new(|character| job.code_of_char(character) == Ok(1));
    let text = Text::read(source, job, dark)?;
    let (lines, layout) = find_rows(&text, job)?;
    let mut grid = Grid::new(job, TEXT_TILES);
    let columns = layout.width(lines.first().ok_or(ParseErrorKind::Empty)?);
    grid.resize(lines.len(), columns)?;
    if lines.len() == text.packed.len() && lines.iter().all(|line| line.packed == columns) {
        grid.words = text.words;
        return Ok(check_firm(grid, text.first_dark)?);
    }

    let ascii: [_; 128] =
        core::array::from_fn(|byte| job.code_of_char(char::from(byte as u8)).ok());
    let mut codes = Vec::new();
    memory::reserve(&mut codes, columns)?;
    for line in &lines {
        let found = layout.width(line);
        if found != columns {
            let expected = columns;
            return Err(ParseErrorKind::UnevenRow { expected, found }
                .at(line.at(0))
                .into());
        }
        let (tiles, step) = layout.tiles(line);
        let is_plain = |byte: u8| (b' '..=b'~').contains(&byte);
        if (job.goal, step, tiles.len()) == (Goal::Floor, 1, columns)
            && tiles.bytes().fold(true, |all, byte| all & is_plain(byte))
        {
            dark.pack(tiles.as_bytes(), &mut grid.words)?;
            continue;
        }
        codes.clear();
        codes.extend((0..line.packed).map(|column| u8::from(words::bit(line.bits, column))));
        for (offset, character) in tiles.char_indices().step_by(step) {
            let at = || line.at(line.text.len() - tiles.len() + offset);
            codes.push(match ascii.get(character as usize) {
                Some(&Some(code)) => code,
                _ => job.code_of_char(character).map_err(|kind| kind.at(at()))?,
            });
        }
        if codes.len() < columns {
            codes.resize(columns, job.code_of_char(' ')?);
        }
        grid.push(&codes)?;
    }
    let unpacked = lines.iter().flat_map(|line| {
        let (tiles, step) = layout.tiles(line);
        tiles.chars().step_by(step)
    });
    Ok(check_firm(
        grid,
        unpacked.chain(text.first_dark.iter().copied()),
    )?)
}

/// Refuses a floor that is all dark. Only then are its `characters` gone through.
fn check_firm(grid: Grid, characters: impl IntoIterator<Item = char>) -> Result<Grid, ParseError> {
    let mut rows = grid.words.chunks(words::stride(grid.columns));
    if grid.words.is_empty() || rows.any(|row| words::count_ones(row) < grid.columns as u64) {
        return Ok(grid);
    }
    let mut seen = BTreeSet::new();
    seen.extend(characters);
    let characters = seen.into_iter().take(MOST_LISTED + 1).collect();
    Err(Doubt::DarkCharacters { characters }.into())
}

/// Whether the first bytes of a file hold something like the rows of a grid.
pub(super) fn is_likely(start: &[u8]) -> bool {
    let start = source::lossy(start);
    let lines = (1..).zip(start.split(['\n', '\r']).map(str::trim_end));
    let lines = lines.filter(|(_, text)| !text.is_empty());
    let lines = Vec::from_iter(lines.map(|(number, text)| Line::new(number, text)));
    !start.contains(|c: char| c.is_control() && !c.is_whitespace())
        && titles::are_mostly_rows(&lines)
}

/// A line that is not blank.
#[derive(Clone, Copy, Debug)]
struct Line<'a> {
    number: u64,
    /// Without the spacing at its end. Empty if it is packed.
    text: &'a str,
    /// How many tiles `bits` holds.
    packed: usize,
    bits: &'a [u64],
    /// It was a string of source code, and so is a row.
    is_quoted: bool,
}

impl<'a> Line<'a> {
    fn new(number: u64, text: &'a str) -> Self {
        Self {
            number,
            text,
            packed: 0,
            bits: &[],
            is_quoted: false,
        }
    }

    /// In characters.
    fn length(&self) -> usize {
        self.packed + self.text.chars().count()
    }

    fn at(&self, offset: usize) -> Location {
        Location {
            line: self.number,
            column: self.text[..offset].chars().count() as u64 + 1,
        }
    }
}

/// A whole file. A long line that can only be a row of tiles is packed as it comes, so that a huge
/// floor is never held as text.
#[derive(Default)]
struct Text {
    /// Every line, ended by LF. Those that are packed are empty here.
    lines: String,
    /// The number and the length of each packed line, and its place in `words`.
    packed: Vec<(u64, usize, Range<usize>)>,
    words: Vec<u64>,
    /// The characters of the packed lines before the first that has a firm tile.
    first_dark: BTreeSet<char>,
}

impl Text {
    fn read(source: &mut Source<'_>, job: Job<'_>, dark: AsciiSet) -> Result<Self, ReadError> {
        let (mut text, mut is_all_dark) = (Self::default(), true);
        while let Some((number, line)) = source.line()? {
            let start = text.words.len();
            let is_packed = job.goal == Goal::Floor
                && line.len() > titles::LONGEST
                && !layout::may_be_spaced(line, job.legend)
                && dark.pack(line, &mut text.words)?;
            let kept = if is_packed {
                is_all_dark =
                    is_all_dark && words::count_ones(&text.words[start..]) == line.len() as u64;
                if is_all_dark {
                    // Most such lines are one character over and over.
                    let is_even = line[1..] == line[..line.len() - 1];
                    let bytes = if is_even { &line[..1] } else { line };
                    text.first_dark
                        .extend(bytes.iter().copied().map(char::from));
                }
                memory::push(
                    &mut text.packed,
                    (number, line.len(), start..text.words.len()),
                )?;
                ""
            } else {
                text.words.truncate(start);
                source::text_of(number, line)?
            };
            let bytes = (text.lines.len() + kept.len()) as u64;
            (text.lines.try_reserve(kept.len() + 1))
                .map_err(|_| crate::SizeError::OutOfMemory { bytes })?;
            text.lines.push_str(kept);
            text.lines.push('\n');
        }
        Ok(text)
    }

    /// The lines from this offset on.
    fn lines_from(&self, offset: usize, legend: &Legend) -> Result<Vec<Line<'_>>, ParseError> {
        let (before, rest) = self.lines.split_at(offset);
        let first = before.matches('\n').count() as u64 + 1;
        let (mut lines, mut packed) = (Vec::new(), self.packed.iter().peekable());
        for (number, text) in (first..).zip(rest.split('\n')) {
            let mut line = Line::new(number, text.trim_end_matches(|c| legend.is_spacing(c)));
            if let Some((_, length, place)) = packed.next_if(|found| found.0 == number) {
                (line.packed, line.bits) = (*length, &self.words[place.clone()]);
            }
            if line.packed + line.text.len() > 0 {
                memory::push(&mut lines, line)?;
            }
        }
        Ok(lines)
    }
}

fn find_rows<'a>(text: &'a Text, job: Job<'_>) -> Result<(Vec<Line<'a>>, Layout), ParseError> {
    let legend = job.legend;
    let is_every_line = legend.rows == Some(Rows::EveryLine);
    if let Some((header, offset)) = parse::header_of(&text.lines).filter(|_| !is_every_line)
        && let above = text.lines[..offset].matches('\n').count() as u64
        && text.packed.first().is_none_or(|first| first.0 > above)
    {
        let end = Location {
            line: text.lines.matches('\n').count() as u64 + 1,
            column: 1,
        };
        let rows = Layout::under(header, text.lines_from(offset, legend)?, end, legend);
        // The first rows of a grid of digits read as a header too, but as one that does not fit.
        let is_digits = |c: char| c.is_ascii_digit() || c.is_whitespace();
        let first_line = text.lines.trim_start().lines().next().unwrap_or_default();
        let may_be_rows = text.packed.is_empty() && text.lines[offset..].chars().all(is_digits)
            || first_line.split_whitespace().count() == 1;
        if rows.is_ok() || header.syntax == Syntax::MovingAi || !may_be_rows {
            job.level_among(1)?;
            return rows;
        }
    }
    let mut lines = text.lines_from(0, legend)?;
    quotes::strip(&mut lines, legend)?;
    if !is_every_line {
        titles::keep_one_level(&mut lines, job)?;
    }
    quotes::check(&lines)?;
    let layout = Layout::of(&lines, legend);
    if is_every_line {
        lines = layout.with_blank_rows(lines)?;
    }
    Ok((lines, layout))
}
