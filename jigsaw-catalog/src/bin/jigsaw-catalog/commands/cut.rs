//! `cut`: the cutting lines of an interlocking jigsaw.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Args, value_parser};
use jigsaw_catalog::{Cut, FinishedSize, Jigsaw, Outlines, Size};

use crate::args::{BoxSize, box_size};
use crate::failure::{Failure, Outcome};

/// The lines of this many fill about 90 MB.
const MOST_PIECES: u64 = 100_000;

/// Draw the cutting lines of an interlocking jigsaw as SVG, at true size
#[derive(Debug, Args)]
#[command(after_help = "\
Each line is drawn once, thin and red, with the border last, as a laser cutter wants them.

Examples:
  jigsaw-catalog cut --rows 10 --columns 15 --size 300x200mm -o lines.svg
  jigsaw-catalog cut --rows 6 --columns 8 --size 12x9in --seed 7 -o lines.svg")]
pub(crate) struct Cutting {
    /// Pieces from top to bottom
    #[arg(long, value_name = "R", value_parser = value_parser!(u64).range(1..=MOST_PIECES))]
    rows: u64,
    /// Pieces from left to right
    #[arg(long, value_name = "C", value_parser = value_parser!(u64).range(1..=MOST_PIECES))]
    columns: u64,
    /// The finished width and height, such as 300x200mm, 30x20cm or 12x9in; millimetres if no unit
    #[arg(long, value_name = "WxH", value_parser = millimetres)]
    size: FinishedSize,
    /// Chooses the shapes; the same seed always gives the same lines
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Write to this SVG file instead of standard output
    #[arg(short, long, value_name = "OUT.svg")]
    output: Option<PathBuf>,
}

fn millimetres(text: &str) -> Result<FinishedSize, &'static str> {
    let BoxSize { size, unit } = box_size(text)?;
    let scale = match unit {
        None | Some("mm") => 1.0,
        Some("cm") => 10.0,
        Some("m") => 1000.0,
        Some("in") => 25.4,
        Some(_) => return Err("the unit must be mm, cm, m or in"),
    };
    FinishedSize::new(size.width() * scale, size.height() * scale)
        .ok_or("each length must be at most 1000 m")
}

pub(super) fn run(args: &Cutting, out: &mut impl Write) -> Outcome {
    let svg = Outlines::new(cut(args)?, args.seed).svg(args.size);
    match args.output.as_deref().filter(|&path| path != "-") {
        None => write!(out, "{svg}")?,
        Some(path) if !may_hold_svg(path) => {
            return Err(Failure::Usage(
                "the output is SVG, so its name must end in .svg",
            ));
        }
        Some(path) => safe_output::replace(path, "jigsaw-catalog", |file| {
            let mut file = BufWriter::new(file);
            write!(file, "{svg}")?;
            file.flush()
        })
        .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// The grid, on a picture whose pixels are micrometres.
fn cut(args: &Cutting) -> Result<Cut, Failure> {
    let jigsaw = Jigsaw::new(args.rows, args.columns)
        .filter(|jigsaw| jigsaw.pieces() <= MOST_PIECES)
        .ok_or(Failure::Usage("a jigsaw to cut has at most 100,000 pieces"))?;
    let (width, height) = (args.size.width(), args.size.height());
    let micrometres = |length: f64| (length * 1000.0).round() as u32;
    Cut::new(Size::new(micrometres(width), micrometres(height)), jigsaw)
        .ok()
        .filter(|_| width >= args.columns as f64 && height >= args.rows as f64)
        .ok_or(Failure::Usage(
            "the pieces would be under 1 mm across; a size with no unit is in millimetres",
        ))
}

/// A slip of the hand must not replace a collection or a photo.
fn may_hold_svg(path: &Path) -> bool {
    let is_svg = path
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("svg"));
    is_svg || safe_output::is_stream(path)
}
