//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use jigsaw_catalog::catalog::{Filter, Options, Order};
use jigsaw_catalog::{AspectRatio, Facts, FinishedSize, Format, Strips, parse_count};

/// Works out a jigsaw's grid from what you know of it, and keeps a collection in your own spreadsheet.
#[derive(Debug, Parser)]
#[command(
    name = "jigsaw-catalog",
    version,
    propagate_version = true,
    after_help = "\
Examples:
  jigsaw-catalog infer --pieces 1000 --aspect-ratio 1.6
  jigsaw-catalog guess --about 1000 --size 70x50cm
  jigsaw-catalog complete puzzles.xlsx -o completed.xlsx
  jigsaw-catalog add puzzles.csv --title \"Rose window\" --rows 32 --format square
  jigsaw-catalog list puzzles.csv --where brand=Acme --sort pieces:desc"
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Command,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Work out all seven attributes from some of them
    #[command(after_help = "\
Exits with 1 if several grids fit, or none.

Examples:
  jigsaw-catalog infer --pieces 300 --border 70 --format portrait
  jigsaw-catalog infer --pieces 12 --aspect-ratio 4:3 --json")]
    Infer(Infer),
    /// List the likely real grids for the count printed on a box
    #[command(after_help = "\
Examples:
  jigsaw-catalog guess --about 500
  jigsaw-catalog guess --about 1000 --size 70x50cm")]
    Guess(Guess),
    /// Fill the gaps in a collection
    #[command(after_help = "\
Examples:
  jigsaw-catalog complete puzzles.csv                  print it, filled in
  jigsaw-catalog complete puzzles.csv -o puzzles.csv   fill in the file itself
  jigsaw-catalog complete puzzles.xlsx -o completed.xlsx")]
    Complete(Complete),
    /// Add one puzzle to a collection, creating the file if needed
    #[command(after_help = "\
Examples:
  jigsaw-catalog add puzzles.csv --title \"Old map\" --inside 324 --format square
  jigsaw-catalog add puzzles.xlsx -o more.xlsx --title Owl --pieces 49 --set brand=Acme")]
    Add(Add),
    /// Show a collection as a table, with totals and duplicates
    #[command(after_help = "\
Examples:
  jigsaw-catalog list puzzles.csv --format landscape --sort pieces:desc
  jigsaw-catalog list puzzles.csv --where 'pieces>=1000' --where 'status!=lent'
  jigsaw-catalog list puzzles.csv --duplicates")]
    List(List),
}

#[derive(Debug, Args)]
pub(crate) struct Infer {
    /// Let a single row or column of pieces count as a jigsaw
    #[arg(long)]
    pub(crate) strips: bool,
    /// The most candidates to show when several grids fit
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub(crate) limit: u32,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten, next_help_heading = "Facts")]
    pub(crate) facts: FactArgs,
}

#[derive(Debug, Args)]
pub(crate) struct Guess {
    /// The number of pieces printed on the box
    #[arg(long, value_name = "N", value_parser = box_count)]
    pub(crate) about: u32,
    /// The finished width and height, such as 70x50, 68.5x49cm or 27x20in
    #[arg(long, value_name = "WxH", value_parser = box_size)]
    pub(crate) size: Option<BoxSize>,
    /// How many grids to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub(crate) limit: u16,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Complete {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Write to this CSV, TSV or xlsx file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: Option<PathBuf>,
    /// Print the puzzles as JSON
    #[arg(long)]
    pub(crate) json: bool,
}

#[derive(Debug, Args)]
pub(crate) struct Add {
    #[command(flatten)]
    pub(crate) input: Input,
    /// The puzzle's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(crate) title: String,
    /// Text for a column of your own; may be repeated
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = setting)]
    pub(crate) set: Vec<Setting>,
    /// Write to this file and leave FILE as it is; needed when FILE is an existing workbook
    #[arg(short, long, value_name = "OUT")]
    pub(crate) output: Option<PathBuf>,
    /// Print the new puzzle as JSON
    #[arg(long)]
    pub(crate) json: bool,
    #[command(flatten, next_help_heading = "Facts")]
    pub(crate) facts: FactArgs,
}

#[derive(Debug, Args)]
pub(crate) struct List {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Sort by a column, with :desc for the largest first; may be repeated
    #[arg(long, value_name = "COLUMN[:desc]", value_parser = sort_key)]
    pub(crate) sort: Vec<SortKey>,
    /// Print JSON
    #[arg(long)]
    pub(crate) json: bool,
    /// A column, one of = != ~ < <= > >=, and a value; ~ means "contains"; may be repeated
    #[arg(long = "where", value_name = "CONDITION", help_heading = "Filters")]
    pub(crate) conditions: Vec<Filter>,
    /// Only titles that contain this
    #[arg(long, value_name = "TEXT", help_heading = "Filters")]
    pub(crate) title: Option<String>,
    /// Only puzzles that are in the collection more than once
    #[arg(long, help_heading = "Filters")]
    pub(crate) duplicates: bool,
    #[command(flatten, next_help_heading = "Filters")]
    pub(crate) facts: FactArgs,
}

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
}

impl Input {
    pub(crate) fn options(&self) -> Options {
        let options = Options::new().with_strips(strips(self.strips));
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

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) column: String,
    pub(crate) text: String,
}

#[derive(Clone, Debug)]
pub(crate) struct SortKey {
    pub(crate) column: String,
    pub(crate) order: Order,
}

fn box_count(text: &str) -> Result<u32, String> {
    let count = parse_count(text).map_err(|error| error.to_string())?;
    let count = u32::try_from(count).ok().filter(|&count| count > 0);
    count.ok_or_else(|| format!("the count must be from 1 to {}", u32::MAX))
}

fn box_size(text: &str) -> Result<BoxSize, &'static str> {
    const UNITS: [(&str, &str); 6] = [
        ("mm", "mm"),
        ("cm", "cm"),
        ("m", "m"),
        ("inches", "in"),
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

fn setting(text: &str) -> Result<Setting, &'static str> {
    let (column, text) = (text.split_once('='))
        .filter(|(column, _)| !column.trim().is_empty())
        .ok_or("write a column and its text, like brand=Acme")?;
    Ok(Setting {
        column: column.into(),
        text: text.into(),
    })
}

fn sort_key(text: &str) -> Result<SortKey, std::convert::Infallible> {
    let (column, order) = match text.rsplit_once(':') {
        Some((column, word)) if word.eq_ignore_ascii_case("desc") => (column, Order::Descending),
        Some((column, word)) if word.eq_ignore_ascii_case("asc") => (column, Order::Ascending),
        _ => (text, Order::Ascending),
    };
    Ok(SortKey {
        column: column.into(),
        order,
    })
}
