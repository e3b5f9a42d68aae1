//! Tells titles from rows, and one level from the next.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::Line;
use crate::format::doubt::MOST_LISTED;
use crate::format::level::{Job, Legend};
use crate::format::{Doubt, ParseError, ParseErrorKind};
use crate::support::memory;

/// A line of more bytes than this is a title only if it has a blank in it.
pub(super) const LONGEST: usize = 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Row,
    Title,
    /// A word that looks like the rows beside it in some way.
    Doubtful,
    /// A few blanks, where blanks are tiles.
    Gap,
}

pub(super) fn keep_one_level(lines: &mut Vec<Line<'_>>, job: Job<'_>) -> Result<(), ParseError> {
    let is_picked = job.legend.rows.is_some();
    let pitch = pitch(lines);
    let mut levels: Vec<Range<usize>> = Vec::new();
    let mut titles: Vec<String> = Vec::new();
    // Whether a title has come since the last row, and for each level but the first, before it.
    let (mut is_after_title, mut are_titled) = (false, Vec::new());
    for (index, line) in lines.iter().enumerate() {
        let role = role(lines, index, pitch, job.legend);
        match role {
            Role::Row => match levels.last_mut() {
                Some(level) if level.end == index && touch(&lines[index - 1], line, pitch) => {
                    level.end += 1;
                }
                last => {
                    if last.is_some() {
                        memory::push(&mut are_titled, is_after_title)?;
                    }
                    memory::push(&mut levels, index..index + 1)?;
                }
            },
            Role::Doubtful if !is_picked => {
                let doubt = Doubt::TitleOrRow {
                    line: line.text.into(),
                };
                return Err(ParseErrorKind::from(doubt).at(line.at(0)));
            }
            Role::Title if titles.len() <= MOST_LISTED => titles.push(line.text.into()),
            _ => {}
        }
        is_after_title = role != Role::Row && (is_after_title || role != Role::Gap);
    }
    // Where titles part the levels, a bare blank line may be a slip, which would shift their numbers.
    if let Some(bare) = are_titled.iter().position(|&is_titled| !is_titled)
        && are_titled.contains(&true)
        && is_picked
        && bare <= job.level_among(levels.len())?
    {
        let at = lines[levels[bare + 1].start].at(0);
        return Err(ParseErrorKind::from(Doubt::UntitledLevel).at(at));
    }
    let level = match (levels.len(), titles.first()) {
        (0, None) => return Err(ParseErrorKind::Empty.nowhere()),
        (0, Some(_)) => {
            let name = "text that holds words and no grid";
            return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
        }
        (count @ 2.., _) if !is_picked => return Err(Doubt::SeveralLevels { count, titles }.into()),
        (count, _) => &levels[job.level_among(count)?],
    };
    lines.truncate(level.end);
    lines.drain(..level.start);
    Ok(())
}

pub(super) fn are_mostly_rows(lines: &[Line<'_>]) -> bool {
    let pitch = pitch(lines);
    let is_row = |&index: &usize| role(lines, index, pitch, &Legend::NONE) == Role::Row;
    (0..lines.len()).filter(is_row).count() * 3 > lines.len()
}

/// The lines from one row to the next, which is 2 in a text that is double-spaced.
fn pitch(lines: &[Line<'_>]) -> u64 {
    let steps = lines.windows(2).map(|pair| pair[1].number - pair[0].number);
    steps.min().unwrap_or(1)
}

fn touch(one: &Line<'_>, other: &Line<'_>, pitch: u64) -> bool {
    one.number.abs_diff(other.number) == pitch
}

fn role(lines: &[Line<'_>], index: usize, pitch: u64, legend: &Legend) -> Role {
    let line = &lines[index];
    let text = line.text.trim();
    let beside = [index.wrapping_sub(1), index + 1].map(|index| lines.get(index));
    let beside = || (beside.into_iter().flatten()).filter(|other| touch(line, other, pitch));
    // The quick way to know most rows.
    let starts_alike = |other: &Line<'_>| {
        let (one, other) = (line.text.as_bytes(), other.text.as_bytes());
        (one.len(), one.first()) == (other.len(), other.first()) && !one.contains(&b' ')
    };
    if line.packed > 0 || line.is_quoted {
        return Role::Row;
    } else if text.is_empty() {
        let is_full = beside().any(|other| other.length() <= line.length());
        return if is_full { Role::Row } else { Role::Gap };
    } else if is_marked(text, legend) {
        return Role::Title;
    } else if beside().any(starts_alike)
        || !is_mostly_letters(text)
        || text.len() > LONGEST && !text.contains(' ')
    {
        return Role::Row;
    }
    let fits = |other: &Line<'_>| other.length() == line.length();
    let shares = |other: &Line<'_>| {
        (text.chars().take(LONGEST)).any(|c| c.is_alphanumeric() && other.text.contains(c))
    };
    let is_like = |other: &Line<'_>| fits(other) || shares(other);
    let is_spaced = text.contains(' ');
    if !has_word(text) {
        // A level's number or size, unless the grid is of digits.
        let has_rows_of_others = || match beside().next() {
            Some(_) => !beside().any(|other| shares(other) || has_digit(other.text)),
            None => lines.len() > 1 && (is_spaced || text.len() < 5),
        };
        return match has_digit(text) && text.len() < 12 && has_rows_of_others() {
            true if beside().any(fits) && !is_spaced => Role::Row,
            true => Role::Title,
            false => Role::Row,
        };
    }
    let is_twin = |other: &Line<'_>| {
        fits(other) && shares(other) && (!is_spaced || other.text.trim().contains(' '))
    };
    if beside().any(is_twin) {
        Role::Row
    } else if !is_spaced && (lines.len() == 1 || beside().any(is_like)) {
        Role::Doubtful
    } else {
        Role::Title
    }
}

/// Whether a line starts as a comment does, or as `Author: `.
fn is_marked(text: &str, legend: &Legend) -> bool {
    let is_comment = |mark: &str| {
        let rest = text
            .strip_prefix(mark)
            .filter(|_| !mark.contains(|c| legend.names(c)));
        rest.is_some_and(|rest| rest.trim().is_empty() || is_mostly_letters(rest))
    };
    let after_key = text.trim_start_matches(|c: char| c.is_alphabetic() || c == '_');
    let key = &text[..text.len() - after_key.len()];
    is_comment(";")
        || is_comment("```")
        || is_comment("//")
        || (after_key == ":" || after_key.starts_with(": ")) && has_word(key)
}

/// The rule that may be drawn on either side of a title does not count.
fn is_mostly_letters(text: &str) -> bool {
    let text = text.trim_matches(['=', '-', '*', '_', '~', '[', ']']);
    let visible = || text.chars().take(LONGEST).filter(|c| !c.is_whitespace());
    visible().filter(|c| c.is_alphanumeric()).count() * 2 > visible().count()
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether three different letters stand together, with no other character among them.
fn has_word(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|run| {
        let first = run.chars().next();
        let mut others = run.chars().filter(|&c| Some(c) != first);
        others
            .next()
            .is_some_and(|second| others.any(|c| c != second))
    })
}
