//! Text for people: messages and tables in which a user's text cannot drive the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use jigsaw_catalog::Fact;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// The widest that a table's cell is shown.
const WIDEST_CELL: usize = 40;

/// Prints a message on standard error. With nowhere to report a failure, it is dropped.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Whether a terminal would act on a character, or reorder the line for it, instead of showing it.
pub(crate) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text on one line, with commands spelled out.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => shown.push(' '),
            _ if is_command(c) => shown.extend(c.escape_unicode()),
            _ => shown.push(c),
        }
    }
    shown
}

/// A fact's value alone.
pub(crate) fn value(fact: Fact) -> String {
    match fact {
        Fact::Pieces(count)
        | Fact::Border(count)
        | Fact::Inside(count)
        | Fact::Rows(count)
        | Fact::Columns(count) => count.to_string(),
        Fact::AspectRatio(ratio) => ratio.to_string(),
        Fact::Format(format) => format.to_string(),
    }
}

/// A positive number to about four figures, without trailing zeros.
pub(crate) fn rounded(number: f64) -> String {
    let places = (3.0 - number.log10().floor()).clamp(0.0, 30.0) as usize;
    let text = format!("{number:.places$}");
    if places == 0 {
        text
    } else {
        text.trim_end_matches('0').trim_end_matches('.').into()
    }
}

/// `1 puzzle`, `2 puzzles`.
pub(crate) fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Prints rows in columns, with those that hold only numbers aligned right.
pub(crate) fn table(
    out: &mut impl Write,
    header: Vec<String>,
    body: Vec<Vec<String>>,
) -> io::Result<()> {
    let is_number = |text: &str| {
        text.bytes()
            .all(|byte| byte.is_ascii_digit() || b".%".contains(&byte))
    };
    let columns = 0..header.len();
    let numeric: Vec<bool> = columns
        .clone()
        .map(|at| body.iter().all(|row| is_number(&row[at])))
        .collect();
    let mut rows = body;
    rows.insert(0, header);
    rows.iter_mut()
        .flatten()
        .for_each(|cell| *cell = shortened(printable(cell)));
    let widths: Vec<usize> = columns
        .map(|at| rows.iter().map(|row| row[at].width()).max().unwrap_or(0))
        .collect();
    for row in rows {
        let mut line = String::new();
        for (at, cell) in row.iter().enumerate() {
            let padding = " ".repeat(widths[at] - cell.width());
            line.extend(if numeric[at] {
                [&padding, cell, "  "]
            } else {
                [cell, &padding, "  "]
            });
        }
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

fn shortened(text: String) -> String {
    if text.width() <= WIDEST_CELL {
        return text;
    }
    let mut width = 0;
    let fits = |c: &char| {
        width += c.width().unwrap_or(0);
        width < WIDEST_CELL
    };
    text.chars().take_while(fits).chain(['…']).collect()
}
