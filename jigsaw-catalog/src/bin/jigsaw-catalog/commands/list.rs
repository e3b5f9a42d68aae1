//! `list`: a collection as a table, as JSON or as a web page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::catalog::{CatalogError, Entry, Order, View};
use safe_output::printable;
use serde::Serialize;

use crate::args::is_standard_stream;
use crate::failure::{Failure, Outcome};
use crate::screen::note;
use crate::selection::Selection;
use crate::table::{Table, terminal_width};
use crate::{json, messages};

/// Show a collection as a table or a web page, with totals and duplicates
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog list puzzles.csv --format landscape --sort pieces:desc
  jigsaw-catalog list puzzles.csv --where 'bought>=2025' --where 'status!=lent'
  jigsaw-catalog list puzzles.xlsx --all-sheets --duplicates
  jigsaw-catalog list puzzles.csv --show title,brand,pieces -o puzzles.html")]
pub(crate) struct List {
    /// Sort by a column, with :desc for the largest first; may be repeated
    #[arg(long, value_name = "COLUMN[:desc]", value_parser = sort_key)]
    sort: Vec<SortKey>,
    /// Show only these columns, in this order [default: all, or on a page the title, brand, year and attributes]
    #[arg(
        long,
        value_name = "COLUMNS",
        value_delimiter = ',',
        conflicts_with = "json"
    )]
    show: Vec<String>,
    /// Fit the table into this many characters, or 0 for no limit [default: the terminal's width]
    #[arg(long, value_name = "N")]
    width: Option<usize>,
    /// Write one web page that stands alone, with charts and drawings
    #[arg(short, long, value_name = "OUT.html", conflicts_with = "json")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Debug)]
struct SortKey {
    column: String,
    order: Order,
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

pub(super) fn run(args: &List, out: &mut impl Write) -> Outcome {
    let Selection {
        input, all_sheets, ..
    } = &args.selection;
    args.output
        .iter()
        .try_for_each(|page| check_page(page, &input.file))?;
    let catalogs = args.selection.open()?;
    let query = (args.sort.iter()).fold(args.selection.query(), |query, key| {
        query.sort(&key.column, key.order)
    });
    let query = (args.show.iter()).fold(query, |query, column| query.show(column));
    let view = View::new(&catalogs, &query)?;
    let mut notices = Vec::new();
    match &args.output {
        Some(page) => {
            write_page(&view, &input.file, page, out)?;
            notices = view.page_notices();
        }
        None if args.json => write_json(&view, *all_sheets, out)?,
        None => write_table(&view, args, out)?,
    }
    out.flush()?;
    messages::about_view(&view, &notices, *all_sheets)
        .iter()
        .for_each(note);
    Ok(ExitCode::SUCCESS)
}

/// A page must not land on a collection, whether by its name or by a link.
fn check_page(page: &Path, file: &Path) -> Result<(), Failure> {
    let is_html = |ending: &std::ffi::OsStr| {
        ["html", "htm"]
            .iter()
            .any(|html| ending.eq_ignore_ascii_case(html))
    };
    if !(page.extension().is_some_and(is_html)
        || is_standard_stream(page)
        || safe_output::is_stream(page))
    {
        return Err(Failure::Usage(
            "list writes a web page, so the name after -o must end in .html",
        ));
    }
    if safe_output::same_file(page, file) {
        return Err(Failure::Usage("the page would replace the collection"));
    }
    Ok(())
}

fn write_page(
    view: &View<'_>,
    file: &Path,
    page: &Path,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let name = file.file_stem().filter(|_| !is_standard_stream(file));
    let html = view.to_html(&name.map_or("Puzzles".into(), |name| name.to_string_lossy()))?;
    if is_standard_stream(page) {
        return Ok(out.write_all(html.as_bytes())?);
    }
    safe_output::replace(page, "jigsaw-catalog", |out| out.write_all(html.as_bytes())).map_err(
        |cause| CatalogError::Write {
            path: page.into(),
            cause,
        },
    )?;
    note(format_args!("Wrote the page to {}.", page.display()));
    Ok(())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed<'a, P> {
    puzzles: P,
    row_numbers: Vec<usize>,
    totals: json::Counts,
    duplicates: Vec<Vec<usize>>,
    /// With `--all-sheets`, the worksheet of each of the rows in `duplicates`.
    #[serde(skip_serializing_if = "Option::is_none")]
    duplicate_worksheets: Option<Vec<Vec<Option<&'a str>>>>,
}

fn write_json(view: &View<'_>, all_sheets: bool, out: &mut impl Write) -> io::Result<()> {
    let puzzle = |entry| json::Puzzle {
        entry,
        names_worksheet: all_sheets,
    };
    let listed = Listed {
        puzzles: json::Each(|| view.entries().map(puzzle)),
        row_numbers: view.entries().map(|entry| entry.row()).collect(),
        totals: json::Counts(view.totals()),
        duplicates: view
            .duplicates()
            .map(|group| group.map(|entry| entry.row()).collect())
            .collect(),
        duplicate_worksheets: all_sheets.then(|| {
            view.duplicates()
                .map(|group| group.map(|entry| entry.worksheet()).collect())
                .collect()
        }),
    };
    json::print_records(out, &listed)
}

fn write_table(view: &View<'_>, args: &List, out: &mut impl Write) -> io::Result<()> {
    let (totals, headings) = (view.totals(), view.headings());
    let mut left_out = Vec::new();
    if totals.puzzles() > 0 {
        let names = headings.iter().map(|heading| heading.name().into());
        let mut table = Table::measure(names.collect(), view.rows());
        if let Some(width) = args
            .width
            .or_else(terminal_width)
            .filter(|&width| width > 0)
        {
            left_out = table.fit(width, |at| headings[at].importance());
        }
        table.print(out, view.rows())?;
        writeln!(out)?;
    }
    writeln!(out, "{}", messages::totals(totals))?;
    let place = |entry: Entry<'_>| match entry.worksheet().filter(|_| args.selection.all_sheets) {
        Some(name) => format!("{} of \"{}\"", entry.row(), printable(name)),
        None => entry.row().to_string(),
    };
    for group in view.duplicates() {
        writeln!(out, "{}", messages::same_puzzle(group.map(place)))?;
    }
    out.flush()?;
    if !left_out.is_empty() {
        note(format_args!(
            "Note: no room for {}. Choose columns with --show, or see all with --width 0.",
            left_out.join(", ")
        ));
    }
    Ok(())
}
