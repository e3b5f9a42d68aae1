//! Times floor-solver beside its rivals on the same floors, checks that the answers agree, prints
//! tables and draws a chart.

mod chart;
mod library;
mod program;
mod python;
mod report;
mod results;
mod timing;

use std::error::Error;
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::ExitCode;
use std::{fs, io};

use benches::solver::shapes::Shape;
use clap::Parser;

use library::Rivals;
use program::Program;
use python::Python;
use results::Row;

const QUICK_SHAPES: [Shape; 5] = [
    Shape::TYPICAL,
    Shape::Random(0.1),
    Shape::Corner,
    Shape::Lattice,
    Shape::Caves,
];

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Times floor-solver beside its rivals, checks that the answers agree, and draws a chart.
#[derive(Debug, Parser)]
#[command(after_help = "\
Examples:
  compare --quick
  compare --sides 16384 --shapes corner,lattice --no-rivals

OpenCV and SciPy take part if `python3` (or $PYTHON) has them:
  python3 -m pip install numpy opencv-python-headless scipy")]
struct Options {
    /// Five shapes up to 2048 × 2048, which takes about a minute. The full run takes about eight, and 12 GB
    #[arg(long, conflicts_with = "sides")]
    quick: bool,
    /// The floors' sides [default: 64,256,4096,16384,65536]
    #[arg(long, value_delimiter = ',', value_parser = clap::value_parser!(u32).range(8..=65536))]
    sides: Vec<u32>,
    /// Only the shapes whose names hold one of these words
    #[arg(long, value_delimiter = ',')]
    shapes: Vec<String>,
    /// Time floor-solver's library alone
    #[arg(long)]
    no_rivals: bool,
    /// Where to draw the chart
    #[arg(long, value_name = "FILE.svg", default_value = "target/compare.svg")]
    chart: PathBuf,
    /// Runs a command and reports its peak memory; see `program::peak`
    #[arg(long, hide = true, num_args = 1.., allow_hyphen_values = true)]
    peak_of: Vec<OsString>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = if options.peak_of.is_empty() {
        compare(&options)
    } else {
        program::peak(&options.peak_of)
    };
    outcome.map_or_else(
        |error| {
            eprintln!("compare: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn compare(options: &Options) -> Outcome<()> {
    if cfg!(debug_assertions) {
        return Err("an unoptimised build measures nothing useful: add --release".into());
    }
    let sides: Vec<usize> = match (&options.sides[..], options.quick) {
        ([], true) => vec![64, 256, 2048],
        ([], false) => vec![64, 256, 4096, 16384, 65536],
        (sides, _) => sides.iter().map(|&side| side as usize).collect(),
    };
    let is_wanted = |shape: &Shape| {
        if options.shapes.is_empty() {
            return !options.quick || QUICK_SHAPES.contains(shape);
        }
        options
            .shapes
            .iter()
            .any(|word| shape.to_string().contains(word))
    };
    let shapes: Vec<Shape> = Shape::ALL.into_iter().filter(is_wanted).collect();
    if shapes.is_empty() {
        return Err(format!(
            "the shapes are: {}",
            Shape::ALL.map(|shape| shape.to_string()).join(", ")
        )
        .into());
    }
    let rivals = (!options.no_rivals).then(|| Rivals {
        python: Python::find(),
    });
    let program = rivals.as_ref().map(|_| Program::build()).transpose()?;
    // The largest floors that rivals are timed on.
    let main_side = sides
        .iter()
        .copied()
        .filter(|&side| side <= library::RIVALS_UP_TO)
        .max();

    let mut rows: Vec<Row> = Vec::new();
    for &side in &sides {
        for &shape in &shapes {
            if side < 1024 && shape != Shape::TYPICAL && shapes.contains(&Shape::TYPICAL) {
                continue;
            }
            eprintln!("{side} × {side}, {shape}");
            let floor = shape.floor(side);
            if floor.dark_count() == 0 {
                continue;
            }
            let is_main = Some(side) == main_side;
            let mut measured = library::measure(&floor, shape, side, is_main, rivals.as_ref())?;
            if let Some(program) = program.as_ref().filter(|_| is_main) {
                measured.extend(program.measure(&floor, &measured[0])?);
            }
            rows.extend(measured);
        }
    }
    if let Some(program) = &program {
        rows.extend(library::walks()?);
        if options.sides.is_empty() {
            rows.push(program.stream(if options.quick { 20_000 } else { 200_000 })?);
        }
    }

    report::print(&mut io::stdout().lock(), &rows)?;
    if let Some(side) = main_side {
        options.chart.parent().map(fs::create_dir_all).transpose()?;
        chart::draw(&options.chart, &rows, side)?;
        eprintln!("the chart is in {}", options.chart.display());
    }
    Ok(())
}
