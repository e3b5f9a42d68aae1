//! Times floor-solver beside its rivals on the same floors, checks that the answers agree, prints
//! tables and draws a chart.

mod chart;
mod library;
mod limits;
mod options;
mod program;
mod python;
mod record;
mod report;
mod results;
mod rivals;
mod timing;

use std::error::Error;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use benches::solver::shapes::Shape;
use clap::Parser;

use library::Bench;
use options::{KEY_SHAPES, Options};
use program::Program;
use python::Python;
use record::Record;
use results::{Measure, Row, Subject};
use rivals::Rivals;
use timing::Runs;

/// The solver asks for huge pages for its own buffers. This has glibc ask for them for everybody's.
const HUGE_PAGES: (&str, &str) = ("GLIBC_TUNABLES", "glibc.malloc.hugetlb=1");

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let options = Options::parse();
    let outcome = if !options.peak_of.is_empty() {
        program::peak(&options.peak_of)
    } else if env::var_os(HUGE_PAGES.0).is_none() {
        return with_huge_pages().unwrap_or_else(|error| fail(&error));
    } else {
        compare(&options)
    };
    outcome.map_or_else(|error| fail(&*error), |()| ExitCode::SUCCESS)
}

fn fail(error: &dyn Error) -> ExitCode {
    eprintln!("compare: {error}");
    ExitCode::FAILURE
}

/// Runs this command again, since glibc reads its settings only at the start.
fn with_huge_pages() -> io::Result<ExitCode> {
    let status = Command::new(env::current_exe()?)
        .args(env::args_os().skip(1))
        .env(HUGE_PAGES.0, HUGE_PAGES.1)
        .status()?;
    Ok(if status.success() {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

fn compare(options: &Options) -> Outcome<()> {
    if cfg!(debug_assertions) {
        return Err("an unoptimised build measures nothing useful: add --release".into());
    }
    let (floors, main_side) = (options.floors()?, options.main_side());
    let mut record = match &options.resume {
        Some(path) => Record::resume(path)?,
        None => Record::default(),
    };
    let rivals = (!options.no_rivals).then(|| Rivals {
        python: Python::find(),
    });
    let program = (!options.no_rivals).then(Program::build).transpose()?;

    for (side, shape) in floors {
        if !record.has(side, &shape.to_string()) {
            eprintln!("{side} × {side}, {shape}");
            let program = program.as_ref().filter(|_| Some(side) == main_side);
            let rows = measure(shape, side, rivals.as_ref(), program, &record.rows)?;
            record.add(rows)?;
        }
    }
    if let Some((program, side)) = program.zip(options.streamed_side())
        && !record.has(side, &Shape::TYPICAL.to_string())
    {
        record.add(vec![program.stream(side)?])?;
    }

    let (out, rows) = (&mut io::stdout().lock(), &record.rows);
    report::print_tables(out, rows)?;
    if let Some(side) = main_side
        && rows.iter().any(|row| row.subject.is_square_of(side))
    {
        report::print_summary(out, rows, side)?;
        options.chart.parent().map(fs::create_dir_all).transpose()?;
        chart::draw(&options.chart, rows, side)?;
        eprintln!("the chart is in {}", options.chart.display());
    }
    Ok(())
}

/// Every job on one floor.
fn measure(
    shape: Shape,
    side: usize,
    rivals: Option<&Rivals>,
    program: Option<&Program>,
    earlier: &[Row],
) -> Outcome<Vec<Row>> {
    let floor = shape.floor(side);
    if floor.dark_count() == 0 {
        return Ok(Vec::new());
    }
    let subject = Subject::new(shape.to_string(), side, &floor);
    let bench = Bench {
        floor: &floor,
        subject: &subject,
        runs: Runs::for_side(side),
    };
    // Along one row the metrics agree. On the other thin floors they are compared at the lesser sizes.
    let is_thin = shape == Shape::Row || !subject.is_square() && side > rivals::ALL_UP_TO;
    let mut rows = Vec::new();
    for &measure in &Measure::ALL[..if is_thin { 1 } else { Measure::ALL.len() }] {
        rows.extend(bench.measure(measure, rivals, earlier)?);
    }
    if let Some(program) = program {
        rows.extend(program.measure(&floor, KEY_SHAPES.contains(&shape), rows.iter())?);
    }
    Ok(rows)
}
