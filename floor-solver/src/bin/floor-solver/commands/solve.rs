use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use floor_solver::{Edges, Farthest, Floor, Metric, Summary, format};
use serde::Serialize;

use crate::choices::Purpose;
use crate::failure::Failure;
use crate::input::Input;
use crate::measure::Measure;
use crate::{json, output};

#[derive(Debug, Args)]
pub(crate) struct Solve {
    /// The floor, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Print the count alone; with --json, give "first" in place of "tiles"
    #[arg(long)]
    count: bool,
    /// Print {"rows", "columns", "dark", "count", "distance", "tiles"}
    #[arg(long)]
    json: bool,
    /// As --count, without holding the floor in memory (Chebyshev distance and safe edges only)
    #[arg(long)]
    stream: bool,
    #[command(flatten)]
    measure: Measure,
    #[command(flatten)]
    input: Input,
}

pub(crate) fn run(options: &Solve) -> Result<(), Failure> {
    let mut solver = options.measure.solver();
    if options.stream && (solver.metric(), solver.edges()) != (Metric::Chebyshev, Edges::SAFE) {
        return Err(Failure::Usage(
            "--stream takes only the default --metric and --edges; use --count for others",
        ));
    }
    let of_solving = |failure: Failure| failure.of(Purpose::Solving);
    if options.stream || options.count {
        let summary = if options.stream {
            options.input.survey(&options.file)?
        } else {
            (options.input.summarize(&options.file, &mut solver)).map_err(of_solving)?
        };
        return output::to_stdout(|out| {
            if options.json {
                write_summary(out, &summary, solver.metric())
            } else {
                write_code(out, summary.code())
            }
        });
    }
    let floor = options.input.read(&options.file).map_err(of_solving)?;
    let farthest = solver.farthest(&floor)?;
    output::to_stdout(|out| {
        if options.json {
            return write_json(out, &floor, farthest, options.measure.metric());
        }
        write_code(out, farthest.code())?;
        format::write_plates(out, &floor, farthest)
    })
}

fn length(metric: Metric, distance: u64) -> f64 {
    match metric {
        Metric::SquaredEuclidean => (distance as f64).sqrt(),
        _ => distance as f64,
    }
}

fn write_code(out: &mut dyn Write, code: i64) -> io::Result<()> {
    out.write_all(format!("{code}\n").as_bytes())
}

fn write_json(
    out: &mut dyn Write,
    floor: &Floor,
    farthest: &Farthest,
    metric: Metric,
) -> io::Result<()> {
    let answer = Answer {
        rows: floor.rows(),
        columns: floor.columns(),
        dark: floor.dark_count(),
        count: farthest.code(),
        distance: farthest.distance().map(|distance| length(metric, distance)),
        plates: Plates::Tiles(json::Tiles(|| farthest.tiles())),
    };
    json::write(out, &answer)
}

fn write_summary(out: &mut dyn Write, summary: &Summary, metric: Metric) -> io::Result<()> {
    let answer = Answer::<()> {
        rows: summary.rows(),
        columns: summary.columns(),
        dark: summary.dark_count(),
        count: summary.code(),
        distance: summary.distance().map(|distance| length(metric, distance)),
        plates: Plates::First(summary.first().map(json::Tile::from)),
    };
    json::write(out, &answer)
}

#[derive(Serialize)]
struct Answer<List> {
    rows: usize,
    columns: usize,
    dark: u64,
    count: i64,
    distance: Option<f64>,
    #[serde(flatten)]
    plates: Plates<List>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Plates<List> {
    First(Option<json::Tile>),
    Tiles(List),
}
