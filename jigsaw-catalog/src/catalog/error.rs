use std::{format, io, path::PathBuf, string::String, vec::Vec};

/// Why a catalog cannot be read, changed or written. A bad row is never an error: it is an
/// [`Entry`](super::Entry) that says what is wrong with it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CatalogError {
    /// A file cannot be read.
    #[error("cannot read {}: {cause}", .path.display())]
    Read {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file cannot be written. Whatever was there before is intact.
    #[error("cannot write {}: {cause}", .path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file holds nothing but white space.
    #[error("the file is empty")]
    Empty,
    /// The file is not CSV, TSV or xlsx, or its name asks for something else.
    #[error("{kind} is not supported; use CSV, TSV or xlsx")]
    Unsupported {
        /// What it seems to be.
        kind: &'static str,
    },
    /// The file breaks the encoding that it announces.
    #[error("line {line} is not valid {encoding}")]
    Encoding {
        /// The encoding.
        encoding: &'static str,
        /// The line, counted from 1.
        line: usize,
    },
    /// New text cannot be stored in a Windows-1252 file.
    #[error("the file is in Windows-1252, which has no {character:?}; save it as UTF-8 first")]
    Unencodable {
        /// The first character that does not fit.
        character: char,
    },
    /// The xlsx file is damaged.
    #[error("the workbook is damaged: {cause}")]
    Workbook {
        /// What is wrong.
        cause: String,
    },
    /// No row near the top names a known column.
    #[error(
        "found no header: none of the first 100 rows has a column called title, pieces, border, \
         inside, rows, columns, aspect ratio or format"
    )]
    NoHeader,
    /// The workbook has no worksheet of the name asked for.
    #[error("there is no worksheet {name:?}; the worksheets are {known:?}")]
    UnknownWorksheet {
        /// The name asked for.
        name: String,
        /// The names there are.
        known: Vec<String>,
    },
    /// A query names a column that the catalog does not have.
    #[error("there is no column {name:?}; the columns are {known:?}")]
    UnknownColumn {
        /// The name asked for.
        name: String,
        /// The names there are.
        known: Vec<String>,
    },
    /// A filter's value makes no sense for its column.
    #[error("cannot compare {column} with {value:?}: {cause}")]
    FilterValue {
        /// The column.
        column: String,
        /// The value.
        value: String,
        /// What is wrong with it.
        cause: String,
    },
    /// A new puzzle's title is blank.
    #[error("a puzzle needs a title")]
    BlankTitle,
    /// A new puzzle sets a column that is not free text, or sets one twice.
    #[error("the column {name:?} is set by the puzzle's title or facts, or is set twice")]
    ReservedColumn {
        /// The column.
        name: String,
    },
    /// Never returned: a workbook is changed in place, with a backup.
    #[deprecated = "a workbook is changed in place, with a backup"]
    #[error("{} is a workbook, which is never changed in place; write to a new file", .path.display())]
    WorkbookInPlace {
        /// The workbook.
        path: PathBuf,
    },
    /// A size limit is passed.
    #[error("a catalog may have at most {limit} {what}")]
    TooLarge {
        /// What there is too much of.
        what: &'static str,
        /// How much there may be.
        limit: usize,
    },
    /// A size limit is passed at one cell.
    #[error("cell {cell}: a catalog may have at most {limit} {what}")]
    TooLargeAt {
        /// The cell, such as `B7`.
        cell: String,
        /// What there is too much of.
        what: &'static str,
        /// How much there may be.
        limit: usize,
    },
    /// A row to be read, corrected or removed holds no puzzle.
    #[error("there is no puzzle in row {row}: {why}")]
    NoPuzzle {
        /// The row's number, counted from 1.
        row: usize,
        /// What is there instead.
        why: &'static str,
    },
    /// The workbook has no visible worksheet with a header. Name a hidden one to read that.
    #[error("no visible worksheet has a header{}", hint_at(.hidden))]
    NoVisibleWorksheet {
        /// The names of the hidden worksheets.
        hidden: Vec<String>,
    },
    /// Excel would not open the workbook under the extension asked for.
    #[error(
        "this workbook is an {extension} file, and stays one; write it to a name that ends in .{extension}"
    )]
    WorkbookExtension {
        /// The extension that it needs.
        extension: &'static str,
    },
    /// Removing a row would break a formula.
    #[error(
        "the formula in cell {cell} needs the row that would be removed; change that formula first"
    )]
    RowInUse {
        /// The cell, such as `B7`, or in a workbook `Shelf!B7`.
        cell: String,
    },
    /// A change would overwrite a formula.
    #[error("cell {cell} has a formula, which is never overwritten; change it in a spreadsheet")]
    FormulaCell {
        /// The cell, such as `B7`.
        cell: String,
    },
    /// A change would be hidden by merged cells, or would reach the other puzzles that share them.
    #[error(
        "cell {cell} is merged into {merge}, so it has no value of its own; unmerge them first"
    )]
    MergedCell {
        /// The cell, such as `B7`.
        cell: String,
        /// The merged cells, such as `B5:B8`.
        merge: String,
    },
}

fn hint_at(hidden: &[String]) -> String {
    match hidden {
        [] => String::new(),
        _ => format!("; unhide or name one of the hidden ones: {hidden:?}"),
    }
}
