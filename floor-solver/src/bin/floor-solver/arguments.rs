//! The command line as a whole. Each command keeps its own options.

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::{convert, draw, generate, map, route, sight, solve};

const EXAMPLES: &str = "\
Examples:
  floor-solver temple.txt
  echo '2 3 #-- ---' | floor-solver --json
  floor-solver arena.map --metric euclidean --count
  floor-solver dungeon.tmx --layer Walls
  floor-solver generate --rows 200000 --columns 200000 --format pbm | floor-solver --stream
  floor-solver route temple.txt --from 0,0 --to 4,14
  floor-solver map temple.txt --from 0,0 --range 6
  floor-solver sight temple.txt --from 3,6 --radius 5
  floor-solver draw temple.txt -o heat.png

Exit status: 0 on success, 1 on bad data or I/O, 2 on wrong usage.";

/// Finds the firm tiles that are farthest from every dark tile.
///
/// Prints how many there are (-1 with no dark tile, 0 with no firm tile), then the floor with each
/// of them as O. Floor text is the number of rows, the number of columns, then rows of - (firm) and
/// # (dark). PBM, PGM, PNG, CSV, grids of any characters, and Moving AI, Tiled and LDtk maps are
/// read too.
#[derive(Debug, Parser)]
#[command(name = "floor-solver", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) solve: solve::Solve,
}

impl Arguments {
    /// Exits on wrong usage.
    pub(crate) fn from_command_line() -> Self {
        Self::try_parse().unwrap_or_else(|error| {
            // clap takes any word after FILE for a command, and would complain of that word.
            if error.kind() == ErrorKind::ArgumentConflict
                && error.get(ContextKind::InvalidSubcommand).is_some()
            {
                let message =
                    "expected one FILE, or else route, map, sight, generate, draw or convert as the first word";
                Self::command()
                    .error(ErrorKind::UnknownArgument, message)
                    .exit()
            }
            safe_output::exit_with(&error)
        })
    }
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find the cheapest route between two firm tiles
    Route(route::Route),
    /// Show what it costs to walk between each tile and the nearest source
    Map(map::Map),
    /// Show what can be seen from a tile
    Sight(sight::Look),
    /// Make a random floor, or a fair one for play
    Generate(generate::Generate),
    /// Draw the distances as a heat map, with the plate tiles marked
    Draw(draw::Draw),
    /// Write a floor in another format
    Convert(convert::Convert),
}
