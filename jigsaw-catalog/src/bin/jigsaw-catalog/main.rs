//! The `jigsaw-catalog` program.

mod args;
mod change;
mod commands;
mod failure;
mod json;
mod messages;
mod screen;
mod selection;
mod table;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;
use commands::Command;
use failure::Failure;

/// Works out a jigsaw's grid from what you know of it, and keeps a collection in your own spreadsheet.
#[derive(Debug, Parser)]
#[command(
    name = "jigsaw-catalog",
    version,
    propagate_version = true,
    after_help = "\
Examples:
  jigsaw-catalog infer --pieces 1000 --aspect-ratio 1.6
  jigsaw-catalog guess --about 1000 --size 70x50cm
  jigsaw-catalog cut --rows 10 --columns 15 --size 300x200mm -o lines.svg
  jigsaw-catalog complete puzzles.xlsx -o completed.xlsx
  jigsaw-catalog add puzzles.csv --title \"Rose window\" --rows 32 --format square
  jigsaw-catalog list puzzles.csv --where brand=Acme --sort pieces:desc
  jigsaw-catalog edit puzzles.csv --row 7 --rows 25 --set status=done
  jigsaw-catalog stats puzzles.csv --by brand"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let command = safe_output::parse_arguments::<Cli>().command;
    let mut out = BufWriter::new(io::stdout().lock());
    (command.run(&mut out))
        .and_then(|code| Ok(out.flush().map(|()| code)?))
        .unwrap_or_else(Failure::report)
}
