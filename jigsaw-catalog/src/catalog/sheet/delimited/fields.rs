//! Where the fields of a line begin and end.

use std::ops::Range;

/// The line end at the start of `rest`, which is empty at the end of the file.
pub(super) fn line_end(rest: &[u8]) -> Option<&'static str> {
    match rest {
        [] => Some(""),
        [b'\r', b'\n', ..] => Some("\r\n"),
        [b'\r', ..] => Some("\r"),
        [b'\n', ..] => Some("\n"),
        _ => None,
    }
}

/// The fields of one line.
pub(super) struct Fields<'a> {
    bytes: &'a [u8],
    delimiter: u8,
    /// Where the next field starts, or in the end the next line.
    pub(super) at: usize,
    /// How the line ends, once its last field is read.
    pub(super) end: Option<&'static str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str, at: usize, delimiter: u8) -> Self {
        Self {
            bytes: text.as_bytes(),
            delimiter,
            at,
            end: None,
        }
    }
}

impl Iterator for Fields<'_> {
    type Item = Field;

    fn next(&mut self) -> Option<Field> {
        if self.end.is_some() {
            return None;
        }
        let field = Field::scan(self.bytes, self.at, self.delimiter);
        self.end = line_end(&self.bytes[field.raw.end..]);
        self.at = field.raw.end + self.end.map_or(1, str::len);
        Some(field)
    }
}

pub(super) struct Field {
    pub(super) raw: Range<usize>,
    /// What lies between its quotes, if it is properly quoted.
    pub(super) quoted: Option<Range<usize>>,
}

impl Field {
    fn scan(bytes: &[u8], start: usize, delimiter: u8) -> Self {
        let ends_field = |byte: u8| byte == delimiter || byte == b'\n' || byte == b'\r';
        let find = |from: usize, wanted: &dyn Fn(u8) -> bool| {
            bytes[from..]
                .iter()
                .position(|&byte| wanted(byte))
                .map_or(bytes.len(), |at| from + at)
        };
        let after_spaces = |from| find(from, &|byte| byte != b' ' || byte == delimiter);
        let open = after_spaces(start);
        if bytes.get(open) == Some(&b'"') {
            let mut close = find(open + 1, &|byte| byte == b'"');
            while bytes.get(close + 1) == Some(&b'"') {
                close = find(close + 2, &|byte| byte == b'"');
            }
            // A quote that does not close at the end of a field was meant as an ordinary character.
            let end = (close < bytes.len()).then(|| after_spaces(close + 1));
            if let Some(end) = end.filter(|&end| bytes.get(end).is_none_or(|&b| ends_field(b))) {
                return Self {
                    raw: start..end,
                    quoted: Some(open + 1..close),
                };
            }
        }
        Self {
            raw: start..find(start, &ends_field),
            quoted: None,
        }
    }

    pub(super) fn content(&self) -> Range<usize> {
        self.quoted.as_ref().unwrap_or(&self.raw).clone()
    }

    /// Copied as it is, an unclosed quote could pair up with one that is written later.
    pub(super) fn has_unclosed_quote(&self, text: &str) -> bool {
        let raw = &text[self.raw.clone()];
        self.quoted.is_none()
            && raw.trim_start().starts_with('"')
            && raw.matches('"').count() % 2 == 1
    }
}
