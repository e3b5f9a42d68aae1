//! The arguments that several commands share.

use std::io;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Clock, DateOrder, DecimalMark, Encoding, Options, UnclearRows,
};
use jigsaw_catalog::{AspectRatio, Facts, FinishedSize, Format, Strips, parse_count};

#[derive(Debug, Args)]
pub(crate) struct Input {
    /// A CSV, TSV or xlsx file, or - for standard input
    pub(crate) file: PathBuf,
    /// The worksheet to read [default: the first with a header]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// Let a single row or column of pieces count as a jigsaw
    #[arg(long)]
    strips: bool,
    /// The header of the column that holds an attribute, or the title, brand, barcode, box count, size, width, height, status, price or year; may be repeated
    #[arg(long = "column", value_name = "ATTRIBUTE=HEADER", value_parser = named_column)]
    named: Vec<NamedColumn>,
    /// The encoding of a text file with no byte order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", env = "JIGSAW_CATALOG_ENCODING")]
    encoding: Option<Encoding>,
    /// How to read 03/02/2025, where the column's other dates do not show it
    #[arg(long, value_name = "ORDER", env = "JIGSAW_CATALOG_DATES")]
    dates: Option<Dates>,
    /// The decimal mark of 1.250, where the column's other numbers do not show it
    #[arg(long, value_name = "MARK", env = "JIGSAW_CATALOG_DECIMAL")]
    decimal: Option<Decimal>,
    /// How to read a duration such as 45:10
    #[arg(long, value_name = "PARTS", env = "JIGSAW_CATALOG_DURATIONS")]
    durations: Option<Durations>,
    /// What to do with a row that may be a total, or a second list under the same header
    #[arg(long, value_name = "CHOICE")]
    unclear_rows: Option<Unclear>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Durations {
    HoursMinutes,
    MinutesSeconds,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Unclear {
    Count,
    Skip,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Decimal {
    Point,
    Comma,
}

#[derive(Clone, Debug)]
struct NamedColumn {
    holds: String,
    header: String,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Dates {
    #[value(alias = "dmy")]
    DayFirst,
    #[value(alias = "mdy")]
    MonthFirst,
}

impl Input {
    pub(crate) fn open(&self) -> Result<Catalog, CatalogError> {
        if is_standard_stream(&self.file) {
            Catalog::from_reader(io::stdin().lock(), &self.options())
        } else {
            Catalog::open(&self.file, &self.options())
        }
    }

    pub(crate) fn options(&self) -> Options {
        let mut options = Options::new()
            .with_strips(strips(self.strips))
            .with_encoding(self.encoding.unwrap_or_default());
        for NamedColumn { holds, header } in &self.named {
            options = options.with_column(holds, header);
        }
        let options = match self.dates {
            Some(Dates::DayFirst) => options.with_date_order(DateOrder::DayFirst),
            Some(Dates::MonthFirst) => options.with_date_order(DateOrder::MonthFirst),
            None => options,
        };
        let options = match self.decimal {
            Some(Decimal::Point) => options.with_decimal_mark(DecimalMark::Point),
            Some(Decimal::Comma) => options.with_decimal_mark(DecimalMark::Comma),
            None => options,
        };
        let options = match self.durations {
            Some(Durations::HoursMinutes) => options.with_clock(Clock::HoursMinutes),
            Some(Durations::MinutesSeconds) => options.with_clock(Clock::MinutesSeconds),
            None => options,
        };
        let options = match self.unclear_rows {
            Some(Unclear::Count) => options.with_unclear_rows(UnclearRows::Count),
            Some(Unclear::Skip) => options.with_unclear_rows(UnclearRows::Skip),
            None => options,
        };
        match &self.sheet {
            Some(name) => options.with_worksheet(name),
            None => options,
        }
    }
}

pub(crate) fn strips(allowed: bool) -> Strips {
    if allowed {
        Strips::Allowed
    } else {
        Strips::WhenStated
    }
}

#[derive(Debug, Args)]
pub(crate) struct FactArgs {
    /// Pieces in all
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    pieces: Option<u64>,
    /// Pieces with a straight edge
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    border: Option<u64>,
    /// Pieces with no straight edge
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    inside: Option<u64>,
    /// Pieces from top to bottom
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    rows: Option<u64>,
    /// Pieces from left to right
    #[arg(long, value_name = "N", value_parser = parse_count, allow_negative_numbers = true)]
    columns: Option<u64>,
    /// Columns ÷ rows, such as 1.6, 0.67, 2/3 or 4:3
    #[arg(long, value_name = "RATIO", allow_negative_numbers = true)]
    aspect_ratio: Option<AspectRatio>,
    /// portrait, square or landscape
    #[arg(long)]
    format: Option<Format>,
}

impl FactArgs {
    pub(crate) fn facts(&self) -> Facts {
        let Self {
            pieces,
            border,
            inside,
            rows,
            columns,
            aspect_ratio,
            format,
        } = *self;
        Facts {
            pieces,
            border,
            inside,
            rows,
            columns,
            aspect_ratio,
            format,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BoxSize {
    pub(crate) size: FinishedSize,
    pub(crate) unit: Option<&'static str>,
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn box_count(text: &str) -> Result<u32, String> {
    let count = parse_count(text).map_err(|error| error.to_string())?;
    let count = u32::try_from(count).ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("the count must be from 1 to {}", u32::MAX))
}

pub(crate) fn box_size(text: &str) -> Result<BoxSize, &'static str> {
    const UNITS: [(&str, &str); 7] = [
        ("mm", "mm"),
        ("cm", "cm"),
        ("m", "m"),
        ("inches", "in"),
        ("inch", "in"),
        ("in", "in"),
        ("\"", "in"),
    ];
    const MALFORMED: &str = "a size is a width and a height in one unit, like 70x50 or 68.5x49cm";

    let length = |text: &str| {
        let text = text.trim();
        let with_unit = UNITS
            .iter()
            .find_map(|&(suffix, unit)| Some((text.strip_suffix(suffix)?, Some(unit))));
        let (number, unit) = with_unit.unwrap_or((text, None));
        Some((number.trim().replace(',', ".").parse().ok()?, unit))
    };
    let text = text.to_lowercase();
    let (width, height) = text.split_once(['x', '×', '*']).ok_or(MALFORMED)?;
    let ((width, first_unit), (height, unit)) =
        length(width).zip(length(height)).ok_or(MALFORMED)?;
    if first_unit.is_some() && first_unit != unit {
        return Err(MALFORMED);
    }
    let size =
        FinishedSize::new(width, height).ok_or("each length must be from 0.001 to 1000000")?;
    Ok(BoxSize { size, unit })
}

fn named_column(text: &str) -> Result<NamedColumn, &'static str> {
    let (holds, header) = (text.split_once('='))
        .filter(|(holds, header)| !holds.trim().is_empty() && !header.trim().is_empty())
        .ok_or("write what the column holds and its header, like 'pieces=No. of bits'")?;
    Ok(NamedColumn {
        holds: holds.into(),
        header: header.into(),
    })
}
