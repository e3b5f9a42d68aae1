//! A collector's own spreadsheet as a catalog (feature `sheets`).
//!
//! A [`Catalog`] reads CSV, TSV or xlsx as people save them, fills the gaps that the facts settle,
//! and writes the file back with everything else as it was.
//!
//! | To | Use |
//! |---|---|
//! | Fill the gaps | [`Catalog::complete`] |
//! | Add, correct or remove a puzzle | [`Catalog::add`], [`Catalog::edit`], [`Catalog::remove`] |
//! | Filter and sort one sheet | [`Catalog::list`] |
//! | Make a table, statistics or a web page, of any number of worksheets | [`View`] |
//! | Learn what was left out or assumed | [`Catalog::notices`] |
//!
//! The columns that it adds are a stored format, which every later release will read: the
//! [keys](crate::Attribute::key) of the attributes, `inference` with the [words](Inference::key) in
//! it, `explanation`, `inferred` and `likelyGrid`. The wording of an explanation is for people, and may change.
//!
//! ```
//! use jigsaw_catalog::catalog::{Catalog, FileFormat, Inference, Options};
//!
//! let csv = "Título;Piezas;Relación de aspecto\nFaro;1.000;1,6\nMercado;1500;\n";
//! let mut catalog = Catalog::from_bytes(csv.as_bytes(), &Options::new())?;
//! let totals = catalog.complete()?;
//! assert_eq!((totals.count(Inference::Complete), totals.pieces()), (1, 2500));
//!
//! let written = String::from_utf8(catalog.to_bytes(FileFormat::Csv)?)?;
//! assert!(written.contains("Faro;1.000;1,6;126;874;25;40;landscape;complete;"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod edit;
mod entry;
mod error;
mod file;
mod inference;
mod layout;
mod list;
mod notice;
mod options;
mod page;
mod record;
mod report;
mod sheet;
mod text;
mod totals;
mod worksheets;

use std::{fmt, vec::Vec};

pub use edit::{Correction, NewPuzzle};
pub use entry::Entry;
pub use error::CatalogError;
pub use file::{FileFormat, Saved};
pub use inference::Inference;
use layout::{HEADER_ROWS, Header, Layout, Ours, Reason, Role, Rows};
pub use list::{
    Breakdown, ColumnSum, Comparison, Filter, Group, Heading, Listing, Order, ParseFilterError,
    Query, Stats, View,
};
pub use notice::{Notice, NoticeKind};
pub use options::Options;
use sheet::delimited::{self, Dialect};
use sheet::xlsx::{self, Workbook};
use sheet::{Kind, Limit, Sheet};
pub use text::date::DateOrder;
pub use totals::Totals;

use crate::Attribute;

/// A collection of puzzles, one to a row of a spreadsheet.
#[derive(Clone)]
pub struct Catalog {
    sheet: Sheet,
    layout: Layout,
    rows: Rows,
    source: Source,
    options: Options,
    /// What the changes so far have had to say.
    remarks: Vec<Notice>,
}

#[derive(Clone, Debug)]
enum Source {
    New,
    Delimited(Dialect),
    Workbook(Workbook),
}

impl Catalog {
    /// A catalog with no puzzles, and columns for the title, the attributes and the inference.
    #[must_use]
    pub fn new() -> Self {
        let mut sheet = Sheet::default();
        sheet.insert_row(0);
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
    /// If it is none of those, is damaged, has no header in its first 100 rows, or passes a limit:
    /// 256 MiB, 1,048,576 rows, 16,384 columns or 50 million cells.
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
                    delimited::read(bytes, HEADER_ROWS, |sheet| Header::find(sheet, options))?;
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

    /// The puzzles in the order of their rows. [`notices`](Self::notices) names the rows that hold
    /// something else.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.puzzle_rows().map(|row| Entry::read(self, row))
    }

    /// The puzzle in the row with this number, counted from 1 as a spreadsheet does.
    ///
    /// # Errors
    /// [`CatalogError::NoPuzzle`] if the row holds none.
    pub fn entry(&self, row: usize) -> Result<Entry<'_>, CatalogError> {
        let why = match row.wrapping_sub(1) {
            index if index >= self.sheet.rows() => "the sheet has no such row",
            index if index == self.layout.header => "it is the header",
            index if index < self.layout.header => "it is above the header",
            index if self.rows.is_puzzle(&self.sheet, index) => {
                return Ok(Entry::read(self, index));
            }
            index if self.rows.reason(index) == Some(Reason::Totals) => "it holds totals",
            _ => "it describes none",
        };
        Err(CatalogError::NoPuzzle { row, why })
    }

    /// The numbers of the rows that are no puzzles because they hold totals.
    pub fn totals_rows(&self) -> impl Iterator<Item = usize> {
        self.rows.with(Reason::Totals).map(|row| row + 1)
    }

    /// The name of the worksheet, if the catalog came from a workbook.
    #[must_use]
    pub fn worksheet(&self) -> Option<&str> {
        match &self.source {
            Source::Workbook(workbook) => Some(workbook.worksheet()),
            _ => None,
        }
    }

    fn assemble(sheet: Sheet, layout: Layout, source: Source, options: &Options) -> Self {
        let rows = Rows::survey(&sheet, &layout);
        Self {
            sheet,
            layout,
            rows,
            source,
            options: options.clone(),
            remarks: Vec::new(),
        }
    }

    fn puzzle_rows(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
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
