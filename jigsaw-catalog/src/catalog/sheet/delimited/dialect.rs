//! The habits of one delimited file.

use std::string::String;

use super::encoding::Encoding;
use super::fields::Fields;
use crate::catalog::sheet::Sheet;

/// How a delimited file is written.
#[derive(Clone, Debug)]
pub(in crate::catalog) struct Dialect {
    pub(super) encoding: Encoding,
    /// The byte order mark and the `sep=` line, if any.
    pub(super) preamble: String,
    pub(in crate::catalog) delimiter: u8,
    pub(super) line_end: &'static str,
    pub(super) quotes_all: bool,
    pub(in crate::catalog) decimal_comma: bool,
    /// Whether the file has nothing yet that shows its encoding.
    pub(super) is_ascii: bool,
}

impl Dialect {
    pub(in crate::catalog) fn plain(delimiter: u8) -> Self {
        Self {
            encoding: Encoding::default(),
            preamble: String::new(),
            delimiter,
            line_end: "\n",
            quotes_all: false,
            decimal_comma: false,
            is_ascii: true,
        }
    }

    pub(in crate::catalog) fn shows_encoding(&self) -> bool {
        !self.is_ascii
    }

    /// Quotes new cells if the file quotes its whole header.
    pub(in crate::catalog) fn follow_quoting_of(&mut self, sheet: &Sheet, header: usize) {
        let line = sheet.slice(sheet.rows[header].line);
        self.quotes_all =
            Fields::new(line, 0, self.delimiter).all(|field| line[field.raw].starts_with('"'));
    }
}
