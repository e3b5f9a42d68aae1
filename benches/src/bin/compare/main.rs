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
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs, io};

use benches::solver::shapes::Shape;
use clap::Parser;
use floor_solver::Floor;
use floor_solver::format::Reader;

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
    let own = options.files.iter().map(|path| read(path));
    let own = own.collect::<Outcome<Vec<_>>>()?;
    let mut record = match &options.resume {
        Some(path) => Record::resume(path)?,
        None => Record::default(),
    };
    let rivals = (!options.no_rivals).then(|| Rivals {
        python: Python::find(),
    });
    let program = (!options.no_rivals).then(Program::build).transpose()?;

    for (subject, floor) in &own {
        if !record.has(subject.side, &subject.shape) {
            eprintln!("{}", subject.shape);
            let mut rows = measure(subject, floor, &Measure::ALL, rivals.as_ref(), &[])?;
            if let Some(program) = &program {
                rows.extend(program.measure(floor, true, rows.iter())?);
            }
            record.add(rows)?;
        }
    }
    for (side, shape) in floors {
        if record.has(side, &shape.to_string()) {
            continue;
        }
        eprintln!("{side} × {side}, {shape}");
        let floor = shape.floor(side);
        if !has_both_kinds(&floor) {
            continue;
        }
        let subject = Subject::new(shape.to_string(), side, &floor);
        // Along one row the metrics agree. On the other thin floors they are compared at the lesser sizes.
        let is_thin = shape == Shape::Row || !subject.is_square() && side > rivals::ALL_UP_TO;
        let measures = &Measure::ALL[..if is_thin { 1 } else { Measure::ALL.len() }];
        let mut rows = measure(&subject, &floor, measures, rivals.as_ref(), &record.rows)?;
        if let Some(program) = program.as_ref().filter(|_| Some(side) == main_side) {
            rows.extend(program.measure(&floor, KEY_SHAPES.contains(&shape), rows.iter())?);
        }
        record.add(rows)?;
    }
    if let Some((program, side)) = program.zip(options.streamed_side())
        && !record.has(side, &Shape::TYPICAL.to_string())
    {
        record.add(vec![program.stream(side)?])?;
    }

    let (out, rows) = (&mut io::stdout().lock(), &record.rows);
    report::print_tables(out, rows)?;
    let is_summed_up = |row: &&Row| match main_side {
        Some(side) => row.subject.is_square_of(side),
        None => own.iter().any(|(subject, _)| *subject == row.subject),
    };
    let rows: Vec<&Row> = rows.iter().filter(is_summed_up).collect();
    if !rows.is_empty() {
        let floors = main_side.map_or("your floors".into(), |side| {
            format!("the floors of {side} × {side}")
        });
        report::print_summary(out, &rows, &floors)?;
        options.chart.parent().map(fs::create_dir_all).transpose()?;
        chart::draw(&options.chart, &rows)?;
        eprintln!("the chart is in {}", options.chart.display());
    }
    Ok(())
}

/// One of the user's floors.
fn read(path: &Path) -> Outcome<(Subject, Floor)> {
    let name = path.display().to_string().replace(char::is_control, " ");
    let open = || -> Outcome<Floor> { Ok(Reader::new().read(File::open(path)?)?) };
    let floor = open().map_err(|error| format!("cannot read {name}: {error}"))?;
    if !has_both_kinds(&floor) {
        return Err(format!("{name} needs both firm and dark tiles to have distances").into());
    }
    let side = (floor.rows() as u64 * floor.columns() as u64).isqrt() as usize;
    Ok((Subject::new(name, side, &floor), floor))
}

fn has_both_kinds(floor: &Floor) -> bool {
    (1..floor.rows() as u64 * floor.columns() as u64).contains(&floor.dark_count())
}

/// Every job of the library on one floor. `earlier` holds the rows of smaller floors.
fn measure(
    subject: &Subject,
    floor: &Floor,
    measures: &[Measure],
    rivals: Option<&Rivals>,
    earlier: &[Row],
) -> Outcome<Vec<Row>> {
    let runs = Runs::for_side(subject.side);
    let (bench, mut rows) = (
        Bench {
            floor,
            subject,
            runs,
        },
        Vec::new(),
    );
    for &measure in measures {
        rows.extend(bench.measure(measure, rivals, earlier)?);
    }
    Ok(rows)
}
