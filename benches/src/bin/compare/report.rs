//! The results as Markdown tables, aligned so that they read well in a terminal too.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::results::{Role, Row, Runner, Work};

/// For each job: ours, the best rival and the limit, all on one thread, as ranges over the `floors`.
pub(crate) fn print_summary(out: &mut impl Write, rows: &[&Row], floors: &str) -> io::Result<()> {
    let heads = [
        "Job",
        "floor-solver",
        "Best rival",
        "Its time over ours",
        "Limit",
        "Ours over the limit",
    ];
    let mut table = vec![heads.map(String::from).to_vec()];
    let rows = || rows.iter().copied();
    for work in rows().map(|row| row.work).collect::<BTreeSet<Work>>() {
        let rows = || rows().filter(move |row| row.work == work);
        let ours = |row: &Row| row.seconds[&Runner::OneThread];
        let best = |role| rows().filter_map(move |row| row.best(role));
        let ratios = |role| rows().filter_map(move |row| Some(row.best(role)?.1 / ours(row)));
        let times = |ratio| format!("{}×", rounded(ratio));
        table.push(vec![
            work.title(),
            range(rows().map(ours), duration),
            range(best(Role::Rival).map(|(_, seconds)| seconds), duration),
            range(ratios(Role::Rival), times),
            range(best(Role::Limit).map(|(_, seconds)| seconds), duration),
            range(ratios(Role::Limit).map(f64::recip), times),
        ]);
    }
    writeln!(out, "\n## On one thread, over {floors}\n")?;
    print_table(out, table)
}

fn range(values: impl Iterator<Item = f64>, show: impl Fn(f64) -> String) -> String {
    let ends = values
        .map(|value| (value, value))
        .reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    match ends.map(|(least, most)| (show(least), show(most))) {
        Some((least, most)) if least != most => format!("{least} – {most}"),
        Some((both, _)) => both,
        None => String::new(),
    }
}

pub(crate) fn print_tables(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    writeln!(
        out,
        "In brackets is each time over that of floor-solver on one thread."
    )?;
    for work in rows.iter().map(|row| row.work).collect::<BTreeSet<_>>() {
        let rows: Vec<&Row> = rows.iter().filter(|row| row.work == work).collect();
        let runners: BTreeSet<Runner> = rows
            .iter()
            .flat_map(|row| row.seconds.keys().copied())
            .collect();
        let has_peak = rows.iter().any(|row| row.peak_bytes.is_some());
        let heads = ["Floor", "Size"]
            .into_iter()
            .chain(runners.iter().map(|runner| runner.name()));
        let mut table = vec![
            heads
                .chain(has_peak.then_some("Peak memory"))
                .map(String::from)
                .collect::<Vec<_>>(),
        ];
        for row in rows {
            let size = match (row.subject.rows, row.subject.columns) {
                (rows, columns) if rows == columns => format!("{rows}²"),
                (rows, columns) => format!("{rows} × {columns}"),
            };
            let mut cells = vec![row.subject.shape.clone(), size];
            cells.extend(runners.iter().map(|&runner| cell(row, runner)));
            cells.extend(
                row.peak_bytes
                    .map(|bytes| format!("{} MiB", bytes.div_ceil(1 << 20))),
            );
            table.push(cells);
        }
        writeln!(out, "\n## {}\n", work.title())?;
        print_table(out, table)?;
    }
    Ok(())
}

fn cell(row: &Row, runner: Runner) -> String {
    let Some(&seconds) = row.seconds.get(&runner) else {
        return String::new();
    };
    match row.seconds.get(&Runner::OneThread) {
        Some(ours) if runner.role() != Role::Ours => {
            format!("{} ({}×)", duration(seconds), rounded(seconds / ours))
        }
        _ => duration(seconds),
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    match seconds {
        1.0.. => format!("{} s", rounded(seconds)),
        1e-3.. => format!("{} ms", rounded(seconds * 1e3)),
        _ => format!("{} µs", rounded(seconds * 1e6)),
    }
}

/// To two figures, or to a whole number.
fn rounded(value: f64) -> String {
    let places = usize::from(value < 9.95) + usize::from(value < 0.995);
    format!("{value:.places$}")
}

fn print_table(out: &mut impl Write, mut table: Vec<Vec<String>>) -> io::Result<()> {
    let width = |column: usize| {
        table
            .iter()
            .map(|cells| cells[column].chars().count())
            .fold(3, usize::max)
    };
    let widths: Vec<usize> = (0..table[0].len()).map(width).collect();
    let rule = |(column, &width): (usize, &usize)| {
        "-".repeat(width - 1) + if column == 0 { "-" } else { ":" }
    };
    table.insert(1, widths.iter().enumerate().map(rule).collect());
    for cells in &table {
        write!(out, "| {:1$} |", cells[0], widths[0])?;
        cells
            .iter()
            .zip(&widths)
            .skip(1)
            .try_for_each(|(cell, &width)| write!(out, " {cell:>width$} |"))?;
        writeln!(out)?;
    }
    Ok(())
}
