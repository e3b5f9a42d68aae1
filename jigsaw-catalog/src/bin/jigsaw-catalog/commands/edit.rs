//! `edit`: corrects one puzzle.

use std::io::Write;

use clap::Args;
use jigsaw_catalog::Attribute;
use jigsaw_catalog::catalog::Correction;

use crate::change::{Target, Values};
use crate::failure::{Failure, Outcome};

/// Change one puzzle, and infer its other attributes afresh
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog edit puzzles.csv --row 7 --rows 25
  jigsaw-catalog edit puzzles.xlsx --row 7 --clear rows,format --set status=done --set lent=")]
pub(crate) struct Edit {
    #[command(flatten)]
    target: Target,
    /// The row's number, as `list` shows it
    #[arg(long, value_name = "N")]
    row: usize,
    /// A new title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// Withdraw what was stated about these attributes
    #[arg(long, value_name = "ATTRIBUTES", value_delimiter = ',', value_parser = attribute)]
    clear: Vec<Attribute>,
    #[command(flatten)]
    values: Values,
}

fn attribute(name: &str) -> Result<Attribute, String> {
    let key = name.replace(['-', '_', ' '], "");
    let is_named = |attribute: &Attribute| attribute.key().eq_ignore_ascii_case(&key);
    let known = || {
        format!(
            "the attributes are {}",
            Attribute::ALL.map(Attribute::key).join(", ")
        )
    };
    Attribute::ALL.into_iter().find(is_named).ok_or_else(known)
}

pub(super) fn run(args: &Edit, out: &mut impl Write) -> Outcome {
    let mut correction = Correction::new().with_facts(args.values.facts());
    correction = args.title.iter().fold(correction, Correction::with_title);
    correction = args
        .clear
        .iter()
        .copied()
        .fold(correction, Correction::without);
    for setting in args.values.settings() {
        correction = correction.with_column(setting.column, setting.text);
    }
    if correction == Correction::new() {
        return Err(Failure::Usage(
            "say what to change: a fact such as --rows, or --title, --set or --clear",
        ));
    }
    args.target.check_exists()?;
    args.target.update(out, |catalog| {
        let done = format!(
            "Changed \"{}\" in",
            catalog.edit(args.row, &correction)?.title()
        );
        args.target.report_outcome(catalog, args.row, &done)
    })
}
