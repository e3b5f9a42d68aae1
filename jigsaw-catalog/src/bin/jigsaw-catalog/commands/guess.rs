//! `guess`: the likely grids behind the count on a box.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::Jigsaw;
use serde::Serialize;

use crate::args::{BoxSize, box_count, box_size};
use crate::failure::Outcome;
use crate::json;
use crate::screen::rounded;
use crate::table::{self, grid_cells, grid_header};

/// List the likely real grids for the count printed on a box
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog guess --about 500
  jigsaw-catalog guess --about 1000 --size 70x50cm")]
pub(crate) struct Guess {
    /// The number of pieces printed on the box
    #[arg(long, value_name = "N", value_parser = box_count)]
    about: u32,
    /// The finished width and height, such as 70x50, 68.5x49cm or 27x20in
    #[arg(long, value_name = "WxH", value_parser = box_size)]
    size: Option<BoxSize>,
    /// How many grids to list
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=1000))]
    limit: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Guesses {
    candidates: Vec<Candidate>,
    table_area: Option<f64>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Candidate {
    #[serde(flatten)]
    grid: json::Grid,
    piece_stretch: Option<f64>,
}

pub(super) fn run(args: &Guess, out: &mut impl Write) -> Outcome {
    let size = args.size.map(|printed| printed.size);
    let grids = jigsaw_catalog::guess(args.about, size, args.limit.into());
    if args.json {
        let candidates = grids.iter().map(|&grid| Candidate {
            grid: json::Grid(grid),
            piece_stretch: size.map(|size| size.piece_stretch(grid)),
        });
        let guesses = Guesses {
            candidates: candidates.collect(),
            table_area: size.map(|size| size.table_area()),
        };
        json::print_records(out, &guesses)?;
    } else {
        write_table(&grids, args.size, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn write_table(grids: &[Jigsaw], printed: Option<BoxSize>, out: &mut impl Write) -> io::Result<()> {
    let size = printed.map(|printed| printed.size);
    let mut header = grid_header();
    header.extend(size.map(|_| "off square".into()));
    let body = grids.iter().map(|&grid| {
        let mut cells = grid_cells(grid);
        cells.extend(size.map(|size| format!("{:.1}%", (size.piece_stretch(grid) - 1.0) * 100.0)));
        cells
    });
    table::print(out, header, body)?;
    let Some(BoxSize { size, unit }) = printed else {
        return writeln!(
            out,
            "\nThis assumes a landscape puzzle of about 7:5. Give --size for a better guess."
        );
    };
    let (area_unit, unit) = match unit {
        Some(unit) => (format!(" {unit}²"), format!(" {unit}")),
        None => (" square units".into(), String::new()),
    };
    writeln!(
        out,
        "\nLaid out flat, the pieces cover about {}{area_unit}: a table of {} × {}{unit}.",
        rounded(size.table_area()),
        rounded(size.table().width()),
        rounded(size.table().height()),
    )
}
