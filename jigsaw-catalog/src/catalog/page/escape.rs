//! The one way in which a user's text gets into a page.

use std::fmt::{self, Write};

use safe_output::is_command;

use crate::catalog::text::words::start_of;

/// A longer cell is cut short.
const LONGEST: usize = 1000;

/// Text that stays text, between tags or in a quoted attribute.
#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub(super) &'a str);

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = start_of(self.0, LONGEST);
        for c in start.chars() {
            match c {
                '&' => f.write_str("&amp;"),
                '<' => f.write_str("&lt;"),
                '>' => f.write_str("&gt;"),
                '"' => f.write_str("&quot;"),
                '\'' => f.write_str("&#39;"),
                _ if is_command(c) => f.write_char(' '),
                _ => f.write_char(c),
            }?;
        }
        f.write_str(if start.len() < self.0.len() {
            "…"
        } else {
            ""
        })
    }
}
