//! A sheet, with what was found in it and where it came from.

use std::{fmt, vec::Vec};

use super::layout::{HEADER_ROWS, Header, Layout, Ours, Role, Rows};
use super::sheet::delimited::{self, Dialect};
use super::sheet::xlsx::{self, Workbook};
use super::sheet::{Kind, Limit, Sheet};
use super::{CatalogError, Notice, Options};
use crate::Attribute;

/// A collection of puzzles, one to a row of a spreadsheet.
#[derive(Clone)]
pub struct Catalog {
    pub(super) sheet: Sheet,
    pub(super) layout: Layout,
    pub(super) rows: Rows,
    pub(super) source: Source,
    pub(super) options: Options,
    /// What the changes so far have had to say.
    pub(super) remarks: Vec<Notice>,
    /// Whether a puzzle was changed or removed, so that even a text file needs a backup.
    pub(super) has_lost_values: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Source {
    New,
    Delimited(Dialect),
    Workbook(Workbook),
}

impl Catalog {
    /// A catalog with no puzzles, and columns for the title, the attributes and the inference.
    #[must_use]
    pub fn new() -> Self {
        let mut sheet = Sheet::default();
        sheet.extend_to(1);
        let ours = [Ours::Inference, Ours::Explanation].map(Ours::key);
        let names = ["title"]
            .into_iter()
            .chain(Attribute::ALL.map(Attribute::key))
            .chain(ours);
        for (column, name) in names.enumerate() {
            sheet.set(0, column, Kind::Text, name);
        }
        let options = Options::new();
        let layout = Layout::with_header(&sheet, 0, false, &options);
        Self::assemble(sheet, layout, Source::New, &options)
    }

    /// Reads a CSV, TSV or xlsx file, telling which from its content.
    ///
    /// # Errors
    /// If it is none of those, is damaged or in another encoding, has no header in its first 100 rows,
    /// or passes a limit: 256 MiB, 1,048,576 rows, 16,384 columns or 50 million cells.
    pub fn from_bytes(bytes: &[u8], options: &Options) -> Result<Self, CatalogError> {
        Limit::FILE_BYTES.check(bytes.len())?;
        let (sheet, layout, source) = match bytes {
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(CatalogError::Unsupported {
                    kind: "an xls or password-protected workbook",
                });
            }
            [b'P', b'K', 3 | 5, ..] => {
                let rate =
                    |sheet: &Sheet| Header::find(sheet, options).map(Header::rank_among_worksheets);
                let (sheet, workbook) =
                    xlsx::read(bytes, options.worksheet.as_deref(), HEADER_ROWS, rate)?;
                let layout = Layout::find(&sheet, false, options)?;
                (sheet, layout, Source::Workbook(workbook))
            }
            _ => {
                let (sheet, mut dialect) =
                    delimited::read(bytes, options.encoding, HEADER_ROWS, |sheet| {
                        Header::find(sheet, options)
                    })?;
                let layout = Layout::find(&sheet, true, options)?;
                dialect.follow_quoting_of(&sheet, layout.header);
                dialect.decimal_comma =
                    uses_decimal_comma(&sheet, &layout).unwrap_or(dialect.delimiter == b';');
                (sheet, layout, Source::Delimited(dialect))
            }
        };
        layout.check_named(&sheet, options)?;
        Ok(Self::assemble(sheet, layout, source, options))
    }

    /// The name of the worksheet, if the catalog came from a workbook.
    #[must_use]
    pub fn worksheet(&self) -> Option<&str> {
        match &self.source {
            Source::Workbook(workbook) => Some(workbook.worksheet()),
            _ => None,
        }
    }

    pub(super) fn assemble(
        sheet: Sheet,
        layout: Layout,
        source: Source,
        options: &Options,
    ) -> Self {
        let rows = Rows::survey(&sheet, &layout, options);
        Self {
            sheet,
            layout,
            rows,
            source,
            options: options.clone(),
            remarks: Vec::new(),
            has_lost_values: false,
        }
    }

    pub(super) fn puzzle_rows(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (self.layout.header + 1..self.sheet.rows())
            .filter(|&row| self.rows.is_puzzle(&self.sheet, row))
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self
            .layout
            .columns
            .iter()
            .map(|column| &column.name)
            .collect();
        f.debug_struct("Catalog")
            .field("columns", &names)
            .field("rows", &self.sheet.rows())
            .finish_non_exhaustive()
    }
}

/// Judges by the first aspect ratio that has a decimal mark.
fn uses_decimal_comma(sheet: &Sheet, layout: &Layout) -> Option<bool> {
    let column = layout.position(Role::Attribute(Attribute::AspectRatio))?;
    layout
        .values(sheet, column)
        .find(|text| text.contains(['.', ',']))
        .map(|text| text.contains(','))
}
