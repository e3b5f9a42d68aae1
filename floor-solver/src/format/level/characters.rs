//! Grids of any characters, with the header of floor text or of a Moving AI map, or with none.

use alloc::vec::Vec;
use core::iter;

use super::cells::{Cell, Grid, Sink};
use super::legend::Legend;
use crate::format::error::{ParseError, ParseErrorKind};
use crate::format::parse::whole::{self, Text};
use crate::format::parse::{Header, Syntax};
use crate::support::memory;

pub(super) fn parse(
    text: &Text,
    legend: &Legend,
    grid: &mut Grid<impl Sink>,
) -> Result<(), ParseError> {
    let rows = find_rows(text, legend)?;
    if rows.lines.is_empty() {
        return Err(ParseErrorKind::Empty.nowhere());
    }
    (grid.admit(rows.lines.len(), rows.width())).map_err(ParseErrorKind::nowhere)?;
    for &line in &rows.lines {
        for (offset, character) in rows.tiles(line) {
            let pushed = if character.is_control() {
                Err(ParseErrorKind::UnexpectedCharacter {
                    expected: "a visible character or a space",
                    found: character,
                })
            } else {
                grid.push(Cell::Character(character))
            };
            pushed.map_err(|kind| text.error_at(&line[offset..], kind))?;
        }
        grid.end_row().map_err(|kind| text.error_at(line, kind))?;
    }
    Ok(())
}

fn find_rows<'a>(text: &'a Text, legend: &Legend) -> Result<Rows<'a>, ParseError> {
    let whole = text.as_str();
    if let Ok((header, body)) = text.header() {
        let rows = Rows::new(body, legend)?.under(text, header);
        // The first rows of a grid of digits read as a header too, but as one that does not fit.
        let is_digits = |c: char| c.is_ascii_digit() || c.is_whitespace();
        let first_line = whole::lines(whole.trim_start()).next().unwrap_or_default();
        let may_be_rows = body.chars().all(is_digits) || first_line.split_whitespace().count() == 1;
        if rows.is_ok() || header.syntax == Syntax::MovingAi || !may_be_rows {
            return rows;
        }
    }
    Rows::new(whole, legend)
}

/// What may stand around each [`TILE`], all along every row. The first that fits is taken.
const LAYOUTS: [&str; 8] = ["\"x\",", "\"x\";", "x, ", "x; ", "x,", "x;", "x ", "x"];
const TILE: char = 'x';

/// The bytes before a row's first tile.
fn lead(layout: &str) -> usize {
    layout.find(TILE).unwrap_or(0)
}

/// The lines of a grid, and how tiles are set out in them.
struct Rows<'a> {
    lines: Vec<&'a str>,
    /// The characters from one tile to the next.
    step: usize,
    /// Where blanks are tiles, an editor may have trimmed them, so rows are filled out to this width.
    filled_to: Option<usize>,
}

impl<'a> Rows<'a> {
    fn new(body: &'a str, legend: &Legend) -> Result<Self, ParseError> {
        let is_spacing = |c: char| c.is_whitespace() && !legend.names(c);
        let mut lines = Vec::new();
        for line in whole::lines(body).map(|line| line.trim_end_matches(is_spacing)) {
            if !(line.is_empty() && lines.is_empty()) {
                memory::push(&mut lines, line)?;
            }
        }
        while lines.pop_if(|line| line.is_empty()).is_some() {}

        let margin = |line: &str| line.len() - line.trim_start_matches(is_spacing).len();
        let filled = || lines.iter().filter(|line| !line.is_empty());
        let first_margin = filled().next().map_or(0, |line| margin(line));
        let is_tidy = |layout: &&str| {
            let fits = |(laid, c): (char, char)| match laid {
                TILE => !c.is_whitespace(),
                ' ' => is_spacing(c),
                _ => c == laid && !legend.names(c),
            };
            filled().all(|line| {
                margin(line) == first_margin
                    && (layout.chars().cycle().zip(line[first_margin..].chars())).all(fits)
                    && line.len() > first_margin + lead(layout)
            })
        };
        let layout = (LAYOUTS.into_iter().filter(|_| !legend.names(' '))).find(is_tidy);
        let mut filled_to = None;
        if let Some(layout) = layout {
            lines.retain(|line| !line.is_empty());
            lines
                .iter_mut()
                .for_each(|line| *line = &line[first_margin + lead(layout)..]);
        } else {
            filled_to = lines.iter().map(|line| line.chars().count()).max();
        }
        Ok(Self {
            lines,
            step: layout.map_or(1, str::len),
            filled_to,
        })
    }

    /// Each tile of `line`, and the byte at which it starts.
    fn tiles(&self, line: &str) -> impl Iterator<Item = (usize, char)> {
        let missing =
            (self.filled_to).map_or(0, |width| width.saturating_sub(line.chars().count()));
        (line.char_indices().step_by(self.step)).chain(iter::repeat_n((line.len(), ' '), missing))
    }

    fn width(&self) -> usize {
        self.lines
            .first()
            .map_or(0, |line| self.tiles(line).count())
    }

    /// Checks the rows against their header.
    fn under(mut self, text: &Text, header: Header) -> Result<Self, ParseError> {
        let Header { rows, columns, .. } = header;
        if let [line] = self.lines[..]
            && rows > 1
            && line.split_whitespace().count() == rows
        {
            (self.lines, self.filled_to) = (line.split_whitespace().collect(), None);
        }
        if rows != columns && (self.lines.len(), self.width()) == (columns, rows) {
            return Err(ParseErrorKind::SwappedDimensions { rows, columns }.at(header.location));
        }
        self.filled_to = self.filled_to.map(|_| columns);
        for (row, &line) in self.lines.iter().enumerate() {
            let found = match self.filled_to {
                Some(width) => line.chars().count().max(width),
                None => self.tiles(line).count(),
            };
            let expected = columns;
            let kind = match found {
                _ if row == rows => ParseErrorKind::ExtraRow { expected: rows },
                _ if found < expected => ParseErrorKind::ShortRow { expected, found },
                _ if found > expected => ParseErrorKind::LongRow { expected },
                _ => continue,
            };
            return Err(text.error_at(line, kind));
        }
        if self.lines.len() < rows {
            let (expected, found, whole) = (rows, self.lines.len(), text.as_str());
            let kind = ParseErrorKind::MissingRow { expected, found };
            return Err(text.error_at(&whole[whole.len()..], kind));
        }
        Ok(self)
    }
}
