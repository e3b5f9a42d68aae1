//! A collector's own spreadsheet as a catalog (feature `sheets`).
//!
//! A [`Catalog`] reads CSV, TSV or xlsx as people save them, fills the gaps that the facts settle,
//! and writes the file back with everything else as it was.
//!
//! | To | Use |
//! |---|---|
//! | Fill the gaps | [`Catalog::complete`] |
//! | Add, correct or remove a puzzle | [`Catalog::add`], [`Catalog::edit`], [`Catalog::remove`] |
//! | Filter and sort, and make a table, statistics or a web page | [`Catalog::list`], or for several worksheets [`View::new`] |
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
mod collection;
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

pub use collection::Catalog;
use collection::Source;
pub use edit::{Correction, NewPuzzle};
pub use entry::Entry;
pub use error::CatalogError;
pub use file::{FileFormat, Saved};
pub use inference::Inference;
pub use list::{
    Breakdown, ColumnSum, Comparison, Filter, Group, Heading, Order, ParseFilterError, Query,
    Stats, View,
};
pub use notice::{Notice, NoticeKind};
pub use options::{Options, UnclearRows};
pub use sheet::delimited::{Encoding, ParseEncodingError};
pub use text::amount::DecimalMark;
pub use text::date::DateOrder;
pub use text::duration::Clock;
pub use totals::Totals;
