//! The `puzzle-game` program: the window, and two commands that need no display.

#![forbid(unsafe_code)]

mod commands;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Parser, Subcommand};
use puzzle_game::native::{self, Launch};
use puzzle_game::{BoardSize, Cutting, GameId, SortMethod, Turning};

const EXAMPLES: &str = "\
Examples:
  puzzle-game                                   Play
  puzzle-game holiday.jpg                       Make a puzzle of your own picture
  puzzle-game holiday.jpg --table --pieces 300  Make a jigsaw of it
  puzzle-game --id A-7K3M9Q                     Play the same adventure as a friend
  puzzle-game scramble holiday.jpg -o mixed.png
  puzzle-game sort mixed.png -o whole.png --method bubble";

/// An archaeology adventure: find a plate in the temple, piece it together, and read its legend.
#[derive(Debug, Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: Play,
}

#[derive(Debug, clap::Args)]
struct Play {
    /// A PNG, JPEG, BMP, GIF or WebP picture to play
    picture: Option<PathBuf>,
    /// Decides the floors, shuffles and riddles [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Cut pictures into about this many pieces, from 4 to 4096 [default: the classic 100-pixel pieces]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::new().range(4..=BoardSize::MAX_PIECES as u64))]
    pieces: Option<usize>,
    /// Play pictures as interlocking pieces on a table [default: the classic board]
    #[arg(long)]
    table: bool,
    /// Play on the table, with pieces that need quarter turns
    #[arg(long)]
    turns: bool,
    /// Resume the save of this ID, or else start its game
    #[arg(long, conflicts_with_all = ["seed", "pieces", "table", "turns"])]
    id: Option<GameId>,
    /// Keep saves and scores here [default: the platform's data folder]
    #[arg(long, value_name = "FOLDER")]
    data_dir: Option<PathBuf>,
}

impl From<Play> for Launch {
    fn from(play: Play) -> Self {
        let mut launch = Self::default();
        launch.picture = play.picture;
        launch.seed = play.seed;
        launch.cutting = play.pieces.map_or(Cutting::Classic, Cutting::About);
        launch.table = play
            .turns
            .then_some(Turning::Quarters)
            .or(play.table.then_some(Turning::Upright));
        launch.id = play.id;
        launch.data_folder = play.data_dir;
        launch
    }
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Shuffle a picture's rows of pixels into a PNG that remembers their order
    #[command(after_help = "Example:\n  puzzle-game scramble holiday.jpg -o mixed.png --seed 7")]
    Scramble {
        /// A PNG, JPEG, BMP, GIF or WebP picture
        picture: PathBuf,
        /// The PNG to write
        #[arg(short, long, value_name = "OUT.png")]
        output: PathBuf,
        /// Decides the shuffle [default: random]
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Restore a scrambled picture, and report the comparisons and moves
    #[command(after_help = "Example:\n  puzzle-game sort mixed.png -o whole.png --method bubble")]
    Sort {
        /// A PNG made by `scramble`
        scrambled: PathBuf,
        /// The PNG to write
        #[arg(short, long, value_name = "OUT.png")]
        output: PathBuf,
        /// How to sort the rows
        #[arg(long, default_value = "merge", ignore_case = true, value_parser = method_parser())]
        method: SortMethod,
    },
}

fn method_parser() -> impl TypedValueParser<Value = SortMethod> {
    PossibleValuesParser::new(SortMethod::ALL.iter().map(|method| method.name()))
        .try_map(|name| name.parse())
}

/// A seed short enough to type again.
fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};
    RandomState::new().hash_one(()) >> 34
}

fn run(arguments: Arguments) -> Result<(), Box<dyn std::error::Error>> {
    match arguments.command {
        None => native::open(arguments.play.into())?,
        Some(Command::Scramble {
            picture,
            output,
            seed,
        }) => commands::scramble(&picture, &output, seed.unwrap_or_else(fresh_seed))?,
        Some(Command::Sort {
            scrambled,
            output,
            method,
        }) => commands::sort(&scrambled, &output, method)?,
    }
    Ok(())
}

fn main() -> ExitCode {
    match run(safe_output::parse_arguments()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            for line in format!("puzzle-game: {error}").lines() {
                // With standard error closed there is nobody left to tell.
                let _ = writeln!(io::stderr(), "{}", safe_output::printable(line));
            }
            ExitCode::FAILURE
        }
    }
}
