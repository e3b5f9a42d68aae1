use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use floor_solver::{Edges, Farthest, Floor, Metric, Summary, format};

use crate::arguments::Measure;
use crate::failure::Failure;
use crate::input::Input;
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
    if options.stream {
        return stream(options);
    }
    let floor = options.input.read(&options.file)?;
    let mut solver = options.measure.solver();
    let farthest = solver.farthest(&floor)?;
    output::to_stdout(|out| {
        if options.json {
            return write_json(out, &floor, farthest, options);
        }
        write_code(out, farthest.code())?;
        if options.count {
            Ok(())
        } else {
            format::write_plates(out, &floor, farthest)
        }
    })
}

fn stream(options: &Solve) -> Result<(), Failure> {
    let solver = options.measure.solver();
    if (solver.metric(), solver.edges()) != (Metric::Chebyshev, Edges::SAFE) {
        return Err(Failure::Usage(
            "--stream takes only the default --metric and --edges; use --count for others",
        ));
    }
    let summary = options.input.survey(&options.file)?;
    output::to_stdout(|out| {
        if options.json {
            write_summary(out, &summary)
        } else {
            write_code(out, summary.code())
        }
    })
}

fn write_code(out: &mut dyn Write, code: i64) -> io::Result<()> {
    out.write_all(format!("{code}\n").as_bytes())
}

fn write_json(
    out: &mut dyn Write,
    floor: &Floor,
    farthest: &Farthest,
    options: &Solve,
) -> io::Result<()> {
    let plates = farthest.plates();
    let length = |distance: u64| match options.measure.metric() {
        Metric::SquaredEuclidean => (distance as f64).sqrt(),
        _ => distance as f64,
    };
    let mut object = json::Object::new(out);
    object.number("rows", floor.rows())?;
    object.number("columns", floor.columns())?;
    object.number("dark", floor.dark_count())?;
    object.number("count", farthest.code())?;
    object.number_or_null("distance", plates.map(|plates| length(plates.distance())))?;
    if options.count {
        object.tile_or_null("first", farthest.tiles().next())?;
    } else {
        object.tiles("tiles", farthest.tiles())?;
    }
    object.finish()
}

fn write_summary(out: &mut dyn Write, summary: &Summary) -> io::Result<()> {
    let mut object = json::Object::new(out);
    object.number("rows", summary.rows())?;
    object.number("columns", summary.columns())?;
    object.number("dark", summary.dark_count())?;
    object.number("count", summary.code())?;
    object.number_or_null("distance", summary.distance())?;
    object.tile_or_null("first", summary.first())?;
    object.finish()
}
