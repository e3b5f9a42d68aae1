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
    /// The file is not in the encoding that was expected. See
    /// [`Options::with_encoding`](super::Options::with_encoding).
    #[error("line {line} is not valid {encoding}")]
    Encoding {
        /// The encoding.
        encoding: &'static str,
        /// The line, counted from 1.
        line: usize,
    },
    /// New text cannot be stored in the file's encoding.
    #[error("the file's encoding has no {character:?}; save it as UTF-8 first")]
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
    /// A new puzzle has no free row, and rows cannot be moved to make one.
    #[error(
        "there is no free row for the puzzle, and {what} is in the way of moving rows; insert a row in a spreadsheet first"
    )]
    InTheWay {
        /// What would be disturbed, such as `the array formula in Shelf!D2`.
        what: String,
    },
    /// The list has several blocks. See [`NewPuzzle::below`](super::NewPuzzle::below).
    #[error("row {row} parts the list into blocks, so the new puzzle's place must be chosen")]
    Subtotals {
        /// The first row of subtotals, or of a repeated header, counted from 1.
        row: usize,
    },
    /// A spreadsheet has the file open, and its next save would undo the change.
    #[error("the file is open in a spreadsheet; close it first, or delete {} if it is not", .lock.display())]
    OpenElsewhere {
        /// The spreadsheet's lock file.
        lock: PathBuf,
    },
    /// The answer depends on the order of day and month, which no date of the column shows. See
    /// [`Options::with_date_order`](super::Options::with_date_order).
    #[error(
        "in column {column:?}, nothing shows whether {example:?} has the day or the month first"
    )]
    UnknownDateOrder {
        /// The column.
        column: String,
        /// A date that can be read in two ways.
        example: String,
    },
    /// The answer depends on the decimal mark, which no number of the column shows. See
    /// [`Options::with_decimal_mark`](super::Options::with_decimal_mark).
    #[error("in column {column:?}, nothing shows whether {example:?} has thousands or decimals")]
    UnknownDecimalMark {
        /// The column.
        column: String,
        /// A number that can be read in two ways.
        example: String,
    },
    /// The answer depends on whether a duration starts with hours or minutes. See
    /// [`Options::with_clock`](super::Options::with_clock).
    #[error("in column {column:?}, nothing shows whether {example:?} starts with hours or minutes")]
    UnknownClock {
        /// The column.
        column: String,
        /// A duration that can be read in two ways.
        example: String,
    },
    /// The answer depends on whether `Mar 24` ends in a year, as it does where the
    /// [day comes first](super::Options::with_date_order).
    #[error(
        "in column {column:?}, nothing shows whether {example:?} ends in a day or a year; write the year in full"
    )]
    UnknownYear {
        /// The column.
        column: String,
        /// A date that can be read in two ways.
        example: String,
    },
    /// The answer depends on a row that may be a total, or part of another list. See
    /// [`Options::with_unclear_rows`](super::Options::with_unclear_rows).
    #[error("nothing shows whether row {row} is one of the puzzles: {why}")]
    UnclearRow {
        /// The row's number, counted from 1.
        row: usize,
        /// What else it may be, and how the sheet can show that.
        why: &'static str,
    },
    /// A removed puzzle would stay in the file.
    #[error(
        "{what} would keep a copy of the puzzle; remove the puzzle in a spreadsheet, and refresh that there"
    )]
    KeptCopy {
        /// What holds the copy, such as `a pivot table`.
        what: String,
    },
    /// The answer would compare prices in different currencies. A filter that names one settles it.
    #[error("column {column:?} has prices in {}, which cannot be compared", .currencies.join(", "))]
    MixedCurrencies {
        /// The column.
        column: String,
        /// The currencies, at least two.
        currencies: Vec<String>,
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
