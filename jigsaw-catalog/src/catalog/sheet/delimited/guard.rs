//! Keeping text from being run as a formula when a spreadsheet opens a CSV file.
//!
//! Such text is written behind an apostrophe, which reading takes off again. Text that already has
//! apostrophes there gets one more, so the two steps always undo each other.

/// Whether this text needs an apostrophe in front.
pub(super) fn needs_guard(text: &str) -> bool {
    let is_plain_number = |rest: &str| rest.bytes().all(|b| matches!(b, b'0'..=b'9' | b'.' | b','));
    let text = text.trim_start_matches(|c: char| c == '\'' || c.is_whitespace() || c.is_control());
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        && !text.strip_prefix('-').is_some_and(is_plain_number)
}

/// Whether this text from a file starts with an apostrophe that is only a guard.
pub(super) fn is_guarded(text: &str) -> bool {
    text.strip_prefix('\'').is_some_and(needs_guard)
}
