//! Text for people: messages in which a user's text cannot drive the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use jigsaw_catalog::Fact;
use safe_output::printable;

/// Prints a message on standard error. With nowhere to report a failure, it is dropped.
pub(crate) fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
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
