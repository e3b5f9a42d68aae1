use std::path::PathBuf;

use clap::{Args, ValueEnum};
use floor_solver::sight::{RadiusShape, Sight, Viewer};
use floor_solver::walk::{Moves, PreparedFloor, WalkError};
use floor_solver::{Board, Position, format};

use crate::board::BoardOptions;
use crate::failure::Failure;
use crate::input::{self, Input};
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
    /// See only tiles this near [default: no limit]
    #[arg(long, value_name = "N")]
    radius: Option<u64>,
    /// The outline of the radius [default: round, but on hexes N steps]
    #[arg(long, requires = "radius")]
    shape: Option<Outline>,
    /// Do not see between two dark tiles that meet at a corner
    #[arg(long)]
    closed_corners: bool,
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
    board: BoardOptions,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Outline {
    /// N in a straight line
    Round,
    /// N steps of a king
    Square,
    /// N steps of a rook
    Diamond,
}

#[derive(serde::Serialize)]
struct Answer<List> {
    count: u64,
    tiles: List,
}

pub(crate) fn run(options: &Look) -> Result<(), Failure> {
    input::check_one_standard_input([Some(&options.file), options.board.steps.as_ref()])?;
    let (floor, moves) = (options.board).read(&options.input, &options.file, Moves::King)?;
    let counts_squares = options.shape.is_some_and(|shape| shape != Outline::Round);
    if counts_squares && matches!(moves, Moves::Hex(_)) {
        return Err(Failure::Usage(
            "a radius on hexes cannot be a square or a diamond; leave --shape out to count steps",
        ));
    }
    let mut sight = match options.board.is_plain() {
        // Preparing a ground would cost far more than the view.
        true => {
            let board =
                Board::new(floor.rows(), floor.columns(), moves).map_err(WalkError::from)?;
            Sight::on_board(floor, board)?
        }
        false => Sight::from_ground(&options.board.shape(PreparedFloor::new(floor, moves)?)?)?,
    };
    if options.closed_corners {
        sight = sight.with_closed_corners();
    }
    let radius = options.radius.and_then(|radius| radius.try_into().ok());
    let view = sight.view(options.from.iter().map(|&eye| {
        let viewer = Viewer::new(eye)
            .with_radius(radius.unwrap_or(u32::MAX))
            .with_cone(options.facing.unwrap_or_default(), options.cone);
        match options.shape {
            None => viewer,
            Some(Outline::Round) => viewer.with_shape(RadiusShape::Round),
            Some(Outline::Square) => viewer.with_shape(RadiusShape::Square),
            Some(Outline::Diamond) => viewer.with_shape(RadiusShape::Diamond),
        }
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
