//! How tiles are set out in the lines of a grid.

use alloc::vec::Vec;

use super::Line;
use crate::format::level::Legend;
use crate::format::parse::Header;
use crate::format::{Location, ParseError, ParseErrorKind};
use crate::support::memory;

/// What may stand around each [`TILE`], all along every row. The first that fits is taken.
const PATTERNS: [&str; 8] = ["\"x\",", "\"x\";", "x, ", "x; ", "x,", "x;", "x ", "x"];
const TILE: char = 'x';

#[derive(Clone, Copy, Debug)]
pub(super) enum Layout {
    /// The bytes before each row's first tile, and the characters from one tile to the next.
    Tidy { lead: usize, step: usize },
    /// Blanks are tiles. An editor may have trimmed them, so rows are filled out to this width.
    Filled(usize),
}

/// Whether a line with no blank in it may have separators or quotes that are no tiles.
pub(super) fn may_be_spaced(line: &[u8], legend: &Legend) -> bool {
    let is_separator = |byte: &u8| b",;".contains(byte) && !legend.names((*byte).into());
    line.iter().take(2).any(|byte| b"\"'".contains(byte))
        || line.iter().skip(1).step_by(2).all(is_separator)
}

impl Layout {
    pub(super) fn of(lines: &[Line<'_>], legend: &Legend) -> Self {
        let margin =
            |text: &str| text.len() - text.trim_start_matches(|c| legend.is_spacing(c)).len();
        let first_margin = lines.first().map_or(0, |line| margin(line.text));
        let fits = |pattern: &str, line: &Line<'_>| {
            let fits = |(laid, c): (char, char)| match laid {
                TILE => !c.is_whitespace(),
                ' ' => legend.is_spacing(c),
                _ => c == laid && !legend.names(c),
            };
            if margin(line.text) != first_margin {
                return false;
            }
            let text = &line.text[first_margin..];
            let is_visible = || {
                text.bytes()
                    .fold(true, |all, byte| all & byte.is_ascii_graphic())
            };
            pattern == "x" && is_visible()
                || text.len() > lead(pattern) && pattern.chars().cycle().zip(text.chars()).all(fits)
        };
        let pattern = (PATTERNS.into_iter().filter(|_| !legend.names(' ')))
            .find(|pattern| lines.iter().all(|line| fits(pattern, line)));
        match pattern {
            Some(pattern) => Self::Tidy {
                lead: first_margin + lead(pattern),
                step: pattern.len(),
            },
            None => Self::Filled(lines.iter().map(Line::length).max().unwrap_or(0)),
        }
    }

    /// The text from a row's first tile on, and the characters from one tile to the next.
    pub(super) fn tiles<'a>(self, line: &Line<'a>) -> (&'a str, usize) {
        match self {
            Self::Tidy { lead, step } => (&line.text[lead..], step),
            Self::Filled(_) => (line.text, 1),
        }
    }

    pub(super) fn width(self, line: &Line<'_>) -> usize {
        let (tiles, step) = self.tiles(line);
        let found = line.packed + tiles.chars().count().div_ceil(step);
        match self {
            Self::Tidy { .. } => found,
            Self::Filled(width) => found.max(width),
        }
    }

    /// Where blanks are tiles, an empty line between two rows is a row of them.
    pub(super) fn with_blank_rows(self, lines: Vec<Line<'_>>) -> Result<Vec<Line<'_>>, ParseError> {
        if let Self::Tidy { .. } = self {
            return Ok(lines);
        }
        let mut rows: Vec<Line<'_>> = Vec::new();
        for line in lines {
            for number in rows.last().map_or(line.number, |last| last.number + 1)..line.number {
                memory::push(&mut rows, Line::new(number, ""))?;
            }
            memory::push(&mut rows, line)?;
        }
        Ok(rows)
    }

    /// The rows under a header, which they must fit. The text ends at `end`.
    pub(super) fn under<'a>(
        header: Header,
        mut lines: Vec<Line<'a>>,
        end: Location,
        legend: &Legend,
    ) -> Result<(Vec<Line<'a>>, Self), ParseError> {
        let Header { rows, columns, .. } = header;
        let mut layout = Self::of(&lines, legend);
        if let [line] = lines[..]
            && rows > 1
            && line.text.split_whitespace().count() == rows
        {
            lines.clear();
            for word in line.text.split_whitespace() {
                memory::push(&mut lines, Line::new(line.number, word))?;
            }
            layout = Self::Tidy { lead: 0, step: 1 };
        } else {
            lines = layout.with_blank_rows(lines)?;
        }
        let width = lines.first().map_or(0, |line| layout.width(line));
        if rows != columns && (lines.len(), width) == (columns, rows) {
            return Err(ParseErrorKind::SwappedDimensions { rows, columns }.at(header.location));
        }
        if let Self::Filled(width) = &mut layout {
            *width = columns;
        }
        for (row, line) in lines.iter().enumerate() {
            let (expected, found) = (columns, layout.width(line));
            let kind = match found {
                _ if row == rows => ParseErrorKind::ExtraRow { expected: rows },
                _ if found < expected => ParseErrorKind::ShortRow { expected, found },
                _ if found > expected => ParseErrorKind::LongRow { expected },
                _ => continue,
            };
            return Err(kind.at(line.at(0)));
        }
        if lines.len() < rows {
            let (expected, found) = (rows, lines.len());
            return Err(ParseErrorKind::MissingRow { expected, found }.at(end));
        }
        Ok((lines, layout))
    }
}

/// The bytes before a pattern's tile.
fn lead(pattern: &str) -> usize {
    pattern.find(TILE).unwrap_or(0)
}
