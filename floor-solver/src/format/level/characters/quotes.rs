//! Rows that are strings of source code, such as `"#.#",`.

use alloc::vec::Vec;

use super::Line;
use crate::format::ParseError;
use crate::format::level::Legend;

const QUOTES: [char; 2] = ['"', '\''];
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// If the lines are a list of strings, leaves what is in the quotes, and drops the list's brackets.
pub(super) fn strip(lines: &mut Vec<Line<'_>>, legend: &Legend) -> Result<(), ParseError> {
    let strings = || lines.iter().filter_map(|line| string(line.text, legend));
    let is_bracket = |line: &Line<'_>| {
        !line.text.contains(QUOTES)
            && (line.text.ends_with(OPENERS) || line.text.trim_start().starts_with(CLOSERS))
    };
    let count = strings().count();
    let is_list = count > 0
        && (2 * count > lines.iter().filter(|line| !is_bracket(line)).count()
            || strings().filter(|(_, after)| after.contains(',')).count() > 1);
    if !is_list {
        return Ok(());
    }
    lines.retain(|line| !is_bracket(line));
    for line in lines {
        match string(line.text, legend) {
            Some((row, _)) if !row.contains('\\') => {
                line.text = row.trim_end_matches(|c| legend.is_spacing(c));
                line.is_quoted = true;
            }
            _ if line.text.trim_start().starts_with(QUOTES) => return Err(misfit(line)),
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a level that has only some of its rows in quotes.
pub(super) fn check(rows: &[Line<'_>]) -> Result<(), ParseError> {
    match rows.iter().find(|row| !row.is_quoted) {
        Some(bare) if rows.iter().any(|row| row.is_quoted) => Err(misfit(bare)),
        _ => Ok(()),
    }
}

/// What is in the quotes of a line that holds one string, and the punctuation after them.
fn string<'a>(text: &'a str, legend: &Legend) -> Option<(&'a str, &'a str)> {
    let (before, rest) = text.split_at(memchr::memchr2(b'"', b'\'', text.as_bytes())?);
    let quote = rest.chars().next().filter(|&quote| !legend.names(quote))?;
    let (row, after) = rest[1..].split_once(quote)?;
    let is_code = |c: char| c.is_whitespace() || CLOSERS.contains(&c) || ",;+".contains(c);
    let before = before.trim_end();
    ((before.is_empty() || before.ends_with(OPENERS)) && after.chars().all(is_code))
        .then_some((row.strip_suffix("\\n").unwrap_or(row), after))
}

fn misfit(line: &Line<'_>) -> ParseError {
    let reason = format_args!(
        "its rows are in quotes, but line {} is not just one string without escapes",
        line.number
    );
    ParseError::damaged("grid", reason)
}
