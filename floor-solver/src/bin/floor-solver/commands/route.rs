use std::path::PathBuf;

use clap::{Args, ValueEnum};
use floor_solver::walk::{Moves, Walker};
use floor_solver::{Floor, Position, format};

use crate::failure::{self, Failure};
use crate::input::Input;
use crate::{json, output, values};

#[derive(Debug, Args)]
#[command(after_help = "\
Prints the floor with the route drawn from A along * to B. Finding no route is no error.

Examples:
  floor-solver route temple.txt --from 0,0 --to 4,14
  floor-solver route arena.map --from 11,1 --to 45,40 --moves octile --json")]
pub(crate) struct Route {
    /// The floor, or - for standard input
    file: PathBuf,
    /// The row and column to start from, counted from 0
    #[arg(long, value_name = "R,C", value_parser = values::position)]
    from: Position,
    /// The row and column to reach
    #[arg(long, value_name = "R,C", value_parser = values::position)]
    to: Position,
    /// The steps allowed
    #[arg(long, value_enum, default_value_t = MovesName::King)]
    moves: MovesName,
    /// Keep as far from dark tiles as can be, and only then be short
    #[arg(long)]
    safest: bool,
    /// Print {"length", "tiles"}
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum MovesName {
    /// To any of eight neighbours at cost 1, between two dark tiles too
    King,
    /// To four neighbours
    Rook,
    /// A diagonal costs √2, and needs both tiles beside it to be firm
    Octile,
}

#[derive(serde::Serialize)]
struct Answer<List> {
    length: Option<f64>,
    tiles: List,
}

pub(crate) fn run(options: &Route) -> Result<(), Failure> {
    let floor = options.input.read(&options.file)?;
    let mut walker = Walker::new(match options.moves {
        MovesName::King => Moves::King,
        MovesName::Rook => Moves::Rook,
        MovesName::Octile => Moves::Octile,
    });
    let search = if options.safest {
        Walker::safest_route
    } else {
        Walker::route
    };
    let route = search(&mut walker, &floor, options.from, options.to)?;
    let tiles = route.as_ref().map_or(&[][..], |route| route.tiles());
    output::to_stdout(|out| {
        if !options.json {
            return format::write_route(out, &floor, tiles);
        }
        let answer = Answer {
            length: route.as_ref().map(|route| route.length()),
            tiles: json::Tiles(|| tiles.iter().copied()),
        };
        json::write(out, &answer)
    })?;
    if route.is_none() {
        explain(&floor, options);
    }
    Ok(())
}

fn explain(floor: &Floor, &Route { from, to, .. }: &Route) {
    match [from, to].into_iter().find(|&end| floor.is_dark(end)) {
        Some(end) => failure::tell(format_args!("no route: the tile at {end} is dark")),
        None => failure::tell(format_args!(
            "no route: dark tiles cut {from} off from {to}"
        )),
    }
}
