//! Text that cannot drive a terminal.

use std::fmt::Display;

/// Whether a terminal would act on a character, or reorder the line for it, instead of showing it.
///
/// ```
/// assert!(safe_output::is_command('\u{202e}') && !safe_output::is_command('ñ'));
/// ```
pub fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Text on one line, with [commands](is_command) spelled out.
///
/// ```
/// assert_eq!(safe_output::printable("Búho\n\x1b[2J"), r"Búho \u{1b}[2J");
/// ```
pub fn printable(text: impl Display) -> String {
    let text = text.to_string();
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
