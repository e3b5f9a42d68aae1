//! `add`: one more puzzle.

use std::io::Write;

use clap::Args;
use jigsaw_catalog::catalog::NewPuzzle;

use crate::change::{Target, Values};
use crate::failure::Outcome;

/// Add one puzzle to a collection, creating the file if needed
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog add puzzles.csv --title \"Old map\" --inside 324 --format square
  jigsaw-catalog add puzzles.xlsx --title Reef --box-count 1000 --size 70x50cm --set price=12.50")]
pub(crate) struct Add {
    #[command(flatten)]
    target: Target,
    /// The puzzle's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: String,
    /// Put it below the puzzle in this row; a list with subtotals needs that
    #[arg(long, value_name = "ROW")]
    below: Option<usize>,
    #[command(flatten)]
    values: Values,
}

pub(super) fn run(args: &Add, out: &mut impl Write) -> Outcome {
    let puzzle = NewPuzzle::new(&args.title, args.values.facts());
    let puzzle = args.below.into_iter().fold(puzzle, NewPuzzle::below);
    let puzzle = (args.values.settings()).fold(puzzle, |puzzle, setting| {
        puzzle.with_column(setting.column, setting.text)
    });
    args.target.update(out, |catalog| {
        let entry = catalog.add(&puzzle)?;
        let (row, done) = (entry.row(), format!("Added \"{}\" as", entry.title()));
        args.target.report_outcome(catalog, row, &done)
    })
}
