mod scenarios;

use std::path::PathBuf;

use clap::Args;
use floor_solver::walk::{self, Moves, PreparedFloor, RouteOptions, Router, Shape};
use floor_solver::{Position, format};

use crate::failure::{self, Failure};
use crate::ground::{self, GroundOptions, Plan};
use crate::{json, output, values};

#[derive(Debug, Args)]
#[command(after_help = "\
Prints the floor with the route drawn from A along * to B. Finding no route is no error. With
--scenarios or --any-angle, the moves are octile unless others are asked for.

Examples:
  floor-solver route temple.txt --from 0,0 --to 4,14
  floor-solver route arena.map --from 11,1 --to 45,40 --moves octile --json
  floor-solver route arena.map --from 11,1 --to 45,40 --any-angle --json
  floor-solver route marsh.txt --from 0,0 --to 20,30 --costs marsh.csv
  floor-solver route keep.txt --from 0,0 --to 9,9 --unit 2x2 --edges wrap --steps stairs.csv
  floor-solver route arena.map --scenarios arena.map.scen --index")]
pub(crate) struct Route {
    /// The row and column to start from, counted from 0
    #[arg(long, value_name = "R,C", value_parser = values::position, required_unless_present = "scenarios")]
    from: Option<Position>,
    /// The row and column to reach
    #[arg(long, value_name = "R,C", value_parser = values::position, required_unless_present = "scenarios")]
    to: Option<Position>,
    /// Keep as far from dark tiles as can be, and only then be cheap
    #[arg(long, conflicts_with_all = ["any_angle", "index"])]
    safest: bool,
    /// Go in straight runs at any angle, which touch no dark tile; it needs octile moves
    #[arg(long)]
    any_angle: bool,
    /// Keep those runs this far from dark tiles, from 0 to 0.5
    #[arg(long, value_name = "TILES", requires = "any_angle")]
    radius: Option<f32>,
    /// Time and check every route of a Moving AI scenario file
    #[arg(long, value_name = "SCEN", conflicts_with_all = ["from", "to"])]
    scenarios: Option<PathBuf>,
    /// Index the floor first, which pays over many routes
    #[arg(long)]
    index: bool,
    /// Accept routes that cost up to a tenth more, which the index finds sooner
    #[arg(long, requires = "index")]
    near_enough: bool,
    /// Print {"length", "tiles"}, and "cost" with --costs; or with --scenarios {"lengths",
    /// "mismatches", "prepareMilliseconds", "meanMicroseconds"}, and "costs" with --costs
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    ground: GroundOptions,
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
    fn prepare(&self, plan: Plan) -> Result<PreparedFloor, Failure> {
        let mut ground = self.ground.prepare(plan)?;
        if self.index {
            ground.build_index()?;
        }
        Ok(ground)
    }

    fn options(&self) -> RouteOptions<'static> {
        let shape = if self.any_angle {
            Shape::AnyAngle
        } else {
            Shape::Runs
        };
        let options = RouteOptions::new()
            .with_shape(shape)
            .with_radius(self.radius.unwrap_or(0.0));
        if self.safest {
            options.safest()
        } else if self.near_enough {
            options.near_enough()
        } else {
            options
        }
    }
}

pub(crate) fn run(arguments: &Route) -> Result<(), Failure> {
    let is_octile = arguments.scenarios.is_some() || arguments.any_angle;
    let usual = if is_octile {
        Moves::Octile
    } else {
        Moves::King
    };
    let plan = arguments.ground.read(usual, arguments.scenarios.as_ref())?;
    let (from, to) = match (&arguments.scenarios, arguments.from.zip(arguments.to)) {
        (Some(path), _) => return scenarios::run(arguments, plan, path),
        (None, Some(ends)) => ends,
        (None, None) => return Err(Failure::Usage("give --from and --to, or --scenarios")),
    };
    let ground = arguments.prepare(plan)?;
    let route = Router::new().route(&ground, from, [to], &arguments.options())?;
    print(arguments, &ground, (from, to), route.as_ref())
}

fn print(
    arguments: &Route,
    ground: &PreparedFloor,
    (from, to): (Position, Position),
    route: Option<&walk::Route>,
) -> Result<(), Failure> {
    let tiles = route.map_or(&[][..], walk::Route::tiles);
    output::to_stdout(|out| {
        if !arguments.json {
            return format::write_route(out, ground.floor(), tiles);
        }
        let waypoints: Option<Vec<_>> = route
            .filter(|_| arguments.any_angle)
            .map(|route| route.waypoints().collect());
        let answer = Answer {
            length: route.map(walk::Route::length),
            cost: arguments
                .ground
                .costs
                .as_ref()
                .map(|_| route.map(walk::Route::cost)),
            tiles: json::Tiles(|| waypoints.as_deref().unwrap_or(tiles).iter().copied()),
        };
        json::write(out, &answer)
    })?;
    match [from, to]
        .into_iter()
        .find_map(|end| ground::why_not(ground, end))
    {
        _ if route.is_some() => {}
        Some(reason) => failure::tell(format_args!("no route: {reason}")),
        None => failure::tell(format_args!("no route: {from} is cut off from {to}")),
    }
    Ok(())
}
