//! `stats`: counts and sums by group.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::catalog::{Breakdown, ColumnSum, Group, Stats as Figures, View};
use safe_output::printable;
use serde::Serialize;

use crate::failure::Outcome;
use crate::screen::note;
use crate::selection::Selection;
use crate::table::{Table, terminal_width};
use crate::{json, messages};

/// Count a collection's puzzles and sum their pieces, prices and times, by group
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog stats puzzles.csv
  jigsaw-catalog stats puzzles.csv --by brand --where status=done
  jigsaw-catalog stats puzzles.xlsx --all-sheets --by bought:month --json")]
pub(crate) struct Stats {
    /// The column to group by; dates go by year, or by month with :month [default: brand, status and year]
    #[arg(long, value_name = "COLUMN")]
    by: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    selection: Selection,
}

pub(super) fn run(args: &Stats, out: &mut impl Write) -> Outcome {
    let catalogs = args.selection.open()?;
    let view = View::new(&catalogs, &args.selection.query())?;
    let figures = view.stats(args.by.as_deref())?;
    if args.json {
        write_json(&figures, out)?;
    } else {
        write_tables(&figures, out)?;
    }
    out.flush()?;
    let notes = messages::about_view(&view, figures.notices(), args.selection.all_sheets);
    notes.iter().for_each(note);
    Ok(ExitCode::SUCCESS)
}

#[derive(Serialize)]
struct Report<'a> {
    groups: Vec<Member<'a>>,
    totals: Tally<'a>,
}

#[derive(Serialize)]
struct Member<'a> {
    by: &'a str,
    value: Option<&'a str>,
    #[serde(flatten)]
    tally: Tally<'a>,
}

#[derive(Serialize)]
struct Tally<'a> {
    #[serde(flatten)]
    counts: json::Counts,
    sums: Vec<Sum<'a>>,
}

#[derive(Serialize)]
struct Sum<'a> {
    column: &'a str,
    unit: Option<&'a str>,
    sum: Option<f64>,
}

fn tally(group: &Group) -> Tally<'_> {
    let sums = group.sums().iter().map(|sum| Sum {
        column: sum.column(),
        unit: sum.unit(),
        sum: sum.value(),
    });
    Tally {
        counts: json::Counts(group.totals()),
        sums: sums.collect(),
    }
}

fn write_json(figures: &Figures, out: &mut impl Write) -> io::Result<()> {
    let groups = figures.breakdowns().iter().flat_map(|breakdown| {
        breakdown.groups().iter().map(|group| Member {
            by: breakdown.column(),
            value: Some(group.name()).filter(|name| !name.is_empty()),
            tally: tally(group),
        })
    });
    json::print_records(
        out,
        &Report {
            groups: groups.collect(),
            totals: tally(figures.all()),
        },
    )
}

fn write_tables(figures: &Figures, out: &mut impl Write) -> io::Result<()> {
    let (totals, sums) = (figures.all().totals(), figures.all().sums());
    for breakdown in figures.breakdowns().iter().filter(|_| totals.puzzles() > 0) {
        write_table(breakdown, sums, out)?;
    }
    writeln!(out, "{}", messages::totals(totals))?;
    sums.iter().try_for_each(|sum| match sum.value() {
        Some(_) => writeln!(out, "{}: {sum} in all.", printable(sum.column())),
        None => writeln!(
            out,
            "{}: unknown, as a part of the sum is.",
            printable(sum.column())
        ),
    })
}

fn write_table(breakdown: &Breakdown, sums: &[ColumnSum], out: &mut impl Write) -> io::Result<()> {
    let names = [breakdown.column(), "puzzles", "pieces"]
        .into_iter()
        .chain(sums.iter().map(ColumnSum::column));
    let rows = breakdown.groups().iter().map(|group| {
        let name = if group.name().is_empty() {
            "(none)"
        } else {
            group.name()
        };
        let own = |wanted: &ColumnSum| {
            let is_same = |sum: &&ColumnSum| {
                sum.column() == wanted.column()
                    && (sum.unit() == wanted.unit() || wanted.value().is_none())
            };
            let own = group
                .sums()
                .iter()
                .filter(is_same)
                .map(ColumnSum::to_string);
            own.collect::<Vec<_>>().join(" + ")
        };
        let counts = [
            group.totals().puzzles().to_string(),
            group.totals().pieces().to_string(),
        ];
        [name.into()]
            .into_iter()
            .chain(counts)
            .chain(sums.iter().map(own))
            .collect::<Vec<String>>()
    });
    let mut table = Table::measure(names.map(String::from).collect(), rows.clone());
    table.align_right_from(1);
    let left_out = terminal_width().map(|width| table.fit(width, |_| u8::MAX));
    table.print(out, rows)?;
    match left_out.filter(|names| !names.is_empty()) {
        Some(names) => writeln!(out, "(no room for {})\n", printable(names.join(", "))),
        None => writeln!(out),
    }
}
