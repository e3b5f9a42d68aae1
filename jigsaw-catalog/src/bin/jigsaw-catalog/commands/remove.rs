//! `remove`: one puzzle fewer.

use std::io::Write;

use clap::Args;

use crate::change::Target;
use crate::failure::Outcome;

/// Remove one puzzle, and move the rows below it up where that is safe
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog remove puzzles.csv --row 7
  jigsaw-catalog remove puzzles.xlsx --sheet Sold --row 7 --json")]
pub(crate) struct Remove {
    #[command(flatten)]
    target: Target,
    /// The row's number, as `list` shows it
    #[arg(long, value_name = "N")]
    row: usize,
}

pub(super) fn run(Remove { target, row }: &Remove, out: &mut impl Write) -> Outcome {
    target.check_exists()?;
    target.update(out, |catalog| {
        let entry = catalog.entry(*row)?;
        let sentence = format!("Removed \"{}\" from row {row}.", entry.title());
        let report = target.report(entry, sentence);
        catalog.remove(*row).map(|()| report)
    })
}
