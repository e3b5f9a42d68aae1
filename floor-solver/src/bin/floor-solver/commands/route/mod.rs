mod scenarios;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use floor_solver::walk::{self, Moves, PreparedFloor, RouteOptions, Router, Shape, Walker};
use floor_solver::{Floor, Position, format};

use crate::failure::{self, Failure};
use crate::input::{CostLegend, Input};
use crate::{json, output, values};

#[derive(Debug, Args)]
#[command(after_help = "\
Prints the floor with the route drawn from A along * to B. Finding no route is no error.

Examples:
  floor-solver route temple.txt --from 0,0 --to 4,14
  floor-solver route arena.map --from 11,1 --to 45,40 --moves octile --json
  floor-solver route arena.map --from 11,1 --to 45,40 --any-angle --json
  floor-solver route marsh.txt --from 0,0 --to 20,30 --costs marsh.csv
  floor-solver route arena.map --scenarios arena.map.scen --index")]
pub(crate) struct Route {
    /// The floor, or - for standard input
    file: PathBuf,
    /// The row and column to start from, counted from 0
    #[arg(long, value_name = "R,C", value_parser = values::position, required_unless_present = "scenarios")]
    from: Option<Position>,
    /// The row and column to reach
    #[arg(long, value_name = "R,C", value_parser = values::position, required_unless_present = "scenarios")]
    to: Option<Position>,
    /// The steps allowed [default: king, or octile with --scenarios]
    #[arg(long, value_enum)]
    moves: Option<MovesName>,
    /// Keep as far from dark tiles as can be, and only then be short
    #[arg(long, conflicts_with_all = ["any_angle", "costs", "scenarios", "index"])]
    safest: bool,
    /// Go in straight runs at any angle, which touch no dark tile whatever the moves
    #[arg(long)]
    any_angle: bool,
    /// Find the cheapest route over a CSV or PGM of each tile's cost, from 1 to 255
    #[arg(long, value_name = "GRID")]
    costs: Option<PathBuf>,
    #[command(flatten)]
    cost_legend: CostLegend,
    /// Time and check every route of a Moving AI scenario file
    #[arg(long, value_name = "SCEN", conflicts_with_all = ["from", "to"])]
    scenarios: Option<PathBuf>,
    /// Index the floor first, which pays over many routes
    #[arg(long, conflicts_with = "costs")]
    index: bool,
    /// Print {"length", "tiles"}, and "cost" with --costs; or with --scenarios {"lengths",
    /// "mismatches", "prepareMilliseconds", "meanMicroseconds"}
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
    /// Left out without costs, and null without a route.
    #[serde(skip_serializing_if = "Option::is_none")]
    cost: Option<Option<f64>>,
    tiles: List,
}

impl Route {
    fn asked_moves(&self) -> Option<Moves> {
        match self.moves {
            _ if self.any_angle => Some(Moves::Octile),
            None => None,
            Some(MovesName::King) => Some(Moves::King),
            Some(MovesName::Rook) => Some(Moves::Rook),
            Some(MovesName::Octile) => Some(Moves::Octile),
        }
    }

    fn prepare(&self, floor: Floor, moves: Moves) -> Result<PreparedFloor, Failure> {
        let mut prepared = PreparedFloor::new(floor, moves)?;
        if self.index {
            prepared.build_index()?;
        }
        Ok(prepared)
    }
}

pub(crate) fn run(arguments: &Route) -> Result<(), Failure> {
    let files = [
        Some(&arguments.file),
        arguments.costs.as_ref(),
        arguments.scenarios.as_ref(),
    ];
    if files
        .into_iter()
        .flatten()
        .filter(|&file| file == "-")
        .count()
        > 1
    {
        return Err(Failure::Usage("only one file can be - for standard input"));
    }
    let (floor, moves) =
        (arguments.input).read_to_walk(&arguments.file, arguments.asked_moves())?;
    let moves = moves.unwrap_or(match arguments.scenarios {
        Some(_) => Moves::Octile,
        None => Moves::King,
    });
    let read_costs = |path| (arguments.input).read_costs(path, &arguments.cost_legend, &floor);
    let costs = arguments.costs.as_deref().map(read_costs).transpose()?;
    let shape = if arguments.any_angle {
        Shape::AnyAngle
    } else {
        Shape::Runs
    };
    let options = costs.iter().fold(
        RouteOptions::new().with_shape(shape),
        RouteOptions::with_costs,
    );
    let ends = match (&arguments.scenarios, arguments.from.zip(arguments.to)) {
        (Some(path), _) => return scenarios::run(arguments, floor, moves, path, &options),
        (None, Some(ends)) => ends,
        (None, None) => return Err(Failure::Usage("give --from and --to, or --scenarios")),
    };
    let (from, to) = ends;
    if arguments.any_angle || arguments.index || costs.is_some() {
        let prepared = arguments.prepare(floor, moves)?;
        let route = Router::new().route(&prepared, from, [to], &options)?;
        return print(arguments, prepared.floor(), ends, route.as_ref());
    }
    let search = if arguments.safest {
        Walker::safest_route
    } else {
        Walker::route
    };
    let route = search(&mut Walker::new(moves), &floor, from, to)?;
    print(arguments, &floor, ends, route.as_ref())
}

fn print(
    arguments: &Route,
    floor: &Floor,
    (from, to): (Position, Position),
    route: Option<&walk::Route>,
) -> Result<(), Failure> {
    let tiles = route.map_or(&[][..], walk::Route::tiles);
    output::to_stdout(|out| {
        if !arguments.json {
            return format::write_route(out, floor, tiles);
        }
        let waypoints: Option<Vec<_>> = route
            .filter(|_| arguments.any_angle)
            .map(|route| route.waypoints().collect());
        let answer = Answer {
            length: route.map(walk::Route::length),
            cost: arguments
                .costs
                .as_ref()
                .map(|_| route.map(walk::Route::cost)),
            tiles: json::Tiles(|| waypoints.as_deref().unwrap_or(tiles).iter().copied()),
        };
        json::write(out, &answer)
    })?;
    match [from, to].into_iter().find(|&end| floor.is_dark(end)) {
        _ if route.is_some() => {}
        Some(end) => failure::tell(format_args!("no route: the tile at {end} is dark")),
        None => failure::tell(format_args!(
            "no route: dark tiles cut {from} off from {to}"
        )),
    }
    Ok(())
}
