//! A collector's own spreadsheet as a catalog (feature `sheets`).
//!
//! A [`Catalog`] reads CSV, TSV or xlsx as people save them, fills the gaps that the facts settle,
//! and writes the file back with everything else as it was.
//!
//! The columns that it adds are a stored format, which every later release will read: the
//! [keys](crate::Attribute::key) of the attributes, `inference` with the [words](Inference::key) in
//! it, and `explanation`. The wording of an explanation is for people, and may change.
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
mod duplicates;
mod edit;
mod entry;
mod error;
mod file;
mod layout;
mod list;
mod query;
mod sheet;
mod words;

use std::{fmt, ops::Range, string::String, vec::Vec};

pub use edit::NewPuzzle;
pub use entry::{Entry, Inference};
pub use error::CatalogError;
pub use file::{FileFormat, Saved};
use layout::{EXPLANATION, HEADER_ROWS, Header, INFERENCE, Layout, Role};
pub use list::{Listing, Totals};
pub use query::{Comparison, Filter, Order, ParseFilterError, Query};
use sheet::delimited::{self, Dialect};
use sheet::xlsx::{self, Workbook};
use sheet::{Limit, Sheet};

use crate::{Attribute, Strips};

/// How to read a catalog.
///
/// ```
/// use jigsaw_catalog::Strips;
/// use jigsaw_catalog::catalog::{Catalog, Options};
///
/// let options = Options::new().with_strips(Strips::Allowed);
/// let catalog = Catalog::from_bytes(b"title,pieces,format\nFrieze,13,landscape\n", &options)?;
/// assert!(catalog.entries().all(|entry| entry.jigsaw().is_some()));
/// # Ok::<(), jigsaw_catalog::catalog::CatalogError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    strips: Strips,
    worksheet: Option<String>,
}

impl Options {
    /// Strips only where stated, and a workbook's first visible worksheet that has a header.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets when a single row or column of pieces counts as a jigsaw.
    #[must_use]
    pub fn with_strips(mut self, strips: Strips) -> Self {
        self.strips = strips;
        self
    }

    /// Names the worksheet of a workbook to read.
    #[must_use]
    pub fn with_worksheet(mut self, name: impl Into<String>) -> Self {
        self.worksheet = Some(name.into());
        self
    }
}

/// A collection of puzzles, one to a row of a spreadsheet.
#[derive(Clone)]
pub struct Catalog {
    sheet: Sheet,
    layout: Layout,
    source: Source,
    strips: Strips,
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
        let mut layout = Layout {
            header: 0,
            columns: Vec::new(),
            habits: cell::Habits::default(),
        };
        layout.append(&mut sheet, Role::Own, "title");
        for attribute in Attribute::ALL {
            layout.append(&mut sheet, Role::Attribute(attribute), attribute.key());
        }
        layout.append(&mut sheet, Role::Inference, INFERENCE);
        layout.append(&mut sheet, Role::Explanation, EXPLANATION);
        Self {
            sheet,
            layout,
            source: Source::New,
            strips: Strips::default(),
        }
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
                // Any real table will do, so that a later worksheet with more columns does not win.
                let rate = |sheet: &Sheet| Header::find(sheet).map(|header| header.known.min(2));
                let (sheet, workbook) =
                    xlsx::read(bytes, options.worksheet.as_deref(), HEADER_ROWS, rate)?;
                let layout = Layout::find(&sheet, false)?;
                (sheet, layout, Source::Workbook(workbook))
            }
            _ => {
                let (sheet, mut dialect) = delimited::read(bytes, HEADER_ROWS, Header::find)?;
                let layout = Layout::find(&sheet, true)?;
                dialect.follow_quoting_of(&sheet, layout.header);
                dialect.decimal_comma =
                    uses_decimal_comma(&sheet, &layout).unwrap_or(dialect.delimiter == b';');
                (sheet, layout, Source::Delimited(dialect))
            }
        };
        Ok(Self {
            sheet,
            layout,
            source,
            strips: options.strips,
        })
    }

    /// The puzzles in the order of their rows. Blank rows and rows of totals are not puzzles.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.body()
            .filter(|&row| self.is_puzzle(row))
            .map(|row| Entry::read(self, row))
    }

    /// The numbers of the rows that are left alone because they are labelled as totals.
    pub fn totals_rows(&self) -> impl Iterator<Item = usize> {
        self.body()
            .filter(|&row| self.layout.is_totals(&self.sheet, row))
            .map(|row| row + 1)
    }

    /// The name of the worksheet, if the catalog came from a workbook.
    #[must_use]
    pub fn worksheet(&self) -> Option<&str> {
        match &self.source {
            Source::Workbook(workbook) => Some(workbook.worksheet()),
            _ => None,
        }
    }

    fn body(&self) -> Range<usize> {
        self.layout.header + 1..self.sheet.rows()
    }

    fn is_puzzle(&self, row: usize) -> bool {
        let Self { sheet, layout, .. } = self;
        !(layout.is_blank(sheet, row)
            || layout.is_units(sheet, row)
            || layout.is_totals(sheet, row))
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
