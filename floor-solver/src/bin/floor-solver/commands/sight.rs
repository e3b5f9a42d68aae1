use std::path::PathBuf;

use clap::Args;
use floor_solver::sight::{Sight, Viewer};
use floor_solver::{Position, format};

use crate::failure::Failure;
use crate::input::Input;
use crate::{json, output, values};

#[derive(Debug, Args)]
#[command(after_help = "\
Dark tiles block the view, and can be seen. Prints the floor with the viewer as A, the firm tiles
seen as *, and the dark tiles seen as X.

Examples:
  floor-solver sight temple.txt --from 3,6
  floor-solver sight arena.map --from 24,24 --radius 12 --facing -1,0 --cone 120 --json")]
pub(crate) struct Look {
    /// The floor, or - for standard input
    file: PathBuf,
    /// The row and column to look from, counted from 0; repeat it for several viewers
    #[arg(long, value_name = "R,C", required = true, value_parser = values::position)]
    from: Vec<Position>,
    /// See only tiles for which rows² + columns² ≤ N² [default: no limit]
    #[arg(long, value_name = "N")]
    radius: Option<u64>,
    /// See only a cone in this direction, as rows down and columns right
    #[arg(long, value_name = "R,C", allow_hyphen_values = true, value_parser = values::facing)]
    facing: Option<(isize, isize)>,
    /// The width of the cone
    #[arg(
        long,
        value_name = "DEGREES",
        default_value_t = 90,
        requires = "facing"
    )]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=360))]
    cone: u32,
    /// Print {"count", "tiles"}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(serde::Serialize)]
struct Answer<List> {
    count: u64,
    tiles: List,
}

pub(crate) fn run(options: &Look) -> Result<(), Failure> {
    let sight = Sight::new(options.input.read(&options.file)?)?;
    let radius = options.radius.and_then(|radius| radius.try_into().ok());
    let view = sight.view(options.from.iter().map(|&eye| {
        Viewer::new(eye)
            .with_radius(radius.unwrap_or(u32::MAX))
            .with_cone(options.facing.unwrap_or_default(), options.cone)
    }))?;
    output::to_stdout(|out| {
        if !options.json {
            return format::write_view(out, sight.floor(), &view, &options.from);
        }
        let answer = Answer {
            count: view.count(),
            tiles: json::Tiles(|| view.iter()),
        };
        json::write(out, &answer)
    })
}
