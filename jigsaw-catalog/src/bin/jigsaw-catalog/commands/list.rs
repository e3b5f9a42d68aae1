//! `list`: a collection as a table.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::catalog::{Comparison, Entry, Filter, Listing, Order, Query};
use jigsaw_catalog::{Attribute, Fact};
use serde::Serialize;

use crate::args::{FactArgs, Input};
use crate::failure::Outcome;
use crate::messages::{same_puzzle, summary, warnings};
use crate::screen::{self, counted, note};
use crate::{json, table};

/// Show a collection as a table, with totals and duplicates
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog list puzzles.csv --format landscape --sort pieces:desc
  jigsaw-catalog list puzzles.csv --where 'pieces>=1000' --where 'status!=lent'
  jigsaw-catalog list puzzles.csv --duplicates")]
pub(crate) struct List {
    #[command(flatten)]
    input: Input,
    /// Sort by a column, with :desc for the largest first; may be repeated
    #[arg(long, value_name = "COLUMN[:desc]", value_parser = sort_key)]
    sort: Vec<SortKey>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// A column, one of = != ~ < <= > >=, and a value; ~ means "contains"; may be repeated
    #[arg(long = "where", value_name = "CONDITION", help_heading = "Filters")]
    conditions: Vec<Filter>,
    /// Only titles that contain this
    #[arg(long, value_name = "TEXT", help_heading = "Filters")]
    title: Option<String>,
    /// Only puzzles that are in the collection more than once
    #[arg(long, help_heading = "Filters")]
    duplicates: bool,
    #[command(flatten, next_help_heading = "Filters")]
    facts: FactArgs,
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
    let catalog = args.input.open()?;
    let listing = catalog.list(&query(args))?;
    if args.json {
        write_json(&listing, out)?;
    } else {
        write_table(&listing, out)?;
    }
    out.flush()?;
    warnings(
        &catalog,
        listing.entries().iter().cloned(),
        listing.totals(),
    )
    .iter()
    .for_each(note);
    Ok(ExitCode::SUCCESS)
}

fn query(args: &List) -> Query {
    let facts = args.facts.facts();
    let by_fact = facts.iter().map(|fact| {
        Filter::new(
            fact.attribute().key(),
            Comparison::Equal,
            &screen::value(fact),
        )
    });
    let by_title = args
        .title
        .iter()
        .map(|text| Filter::new("title", Comparison::Contains, text));
    let query = by_fact
        .chain(by_title)
        .chain(args.conditions.iter().cloned())
        .fold(Query::new(), Query::filter);
    let query = args
        .sort
        .iter()
        .fold(query, |query, key| query.sort(&key.column, key.order));
    if args.duplicates {
        query.only_duplicates()
    } else {
        query
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Listed<'a, P> {
    puzzles: P,
    row_numbers: Vec<usize>,
    totals: json::Counts,
    duplicates: &'a [Vec<usize>],
}

fn write_json(listing: &Listing<'_>, out: &mut impl Write) -> io::Result<()> {
    let listed = Listed {
        puzzles: json::Each(|| listing.entries().iter().cloned().map(json::Puzzle)),
        row_numbers: listing.entries().iter().map(Entry::row).collect(),
        totals: json::Counts(listing.totals()),
        duplicates: listing.duplicates(),
    };
    json::print_records(out, &listed)
}

fn write_table(listing: &Listing<'_>, out: &mut impl Write) -> io::Result<()> {
    if let Some(first) = listing.entries().first() {
        let names = ["row"]
            .into_iter()
            .chain(first.own_columns().map(|(name, _)| name));
        let ours = [
            "pieces",
            "border",
            "inside",
            "rows",
            "columns",
            "ratio",
            "format",
            "inference",
        ];
        let body = listing.entries().iter().map(|entry| {
            let attributes = Attribute::ALL.map(|attribute| match entry.fact(attribute) {
                Some(Fact::AspectRatio(ratio)) => screen::rounded(ratio.to_f64()),
                fact => fact.map(screen::value).unwrap_or_default(),
            });
            let mut cells = vec![entry.row().to_string()];
            cells.extend(entry.own_columns().map(|(_, text)| text.into()));
            cells.extend(attributes);
            cells.push(entry.inference().to_string());
            cells
        });
        table::print(out, names.chain(ours).map(String::from).collect(), body)?;
        writeln!(out)?;
    }
    let totals = listing.totals();
    writeln!(out, "{}", summary(totals))?;
    write!(out, "{} in all", counted(totals.pieces(), "piece"))?;
    match totals.without_pieces() {
        0 => writeln!(out, ".")?,
        some => writeln!(
            out,
            ", not counting {} of unknown size.",
            counted(some, "puzzle")
        )?,
    }
    listing
        .duplicates()
        .iter()
        .try_for_each(|group| writeln!(out, "{}", same_puzzle(group)))
}
