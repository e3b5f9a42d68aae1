//! `add`: one more puzzle.

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::Attribute;
use jigsaw_catalog::catalog::{Catalog, NewPuzzle};
use safe_output::printable;

use crate::args::{FactArgs, Input, Setting, is_standard_stream, setting};
use crate::failure::{Failure, Outcome};
use crate::json;
use crate::messages::same_puzzle;
use crate::screen::note;

/// Add one puzzle to a collection, creating the file if needed
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog add puzzles.csv --title \"Old map\" --inside 324 --format square
  jigsaw-catalog add puzzles.xlsx -o more.xlsx --title Owl --pieces 49 --set brand=Acme")]
pub(crate) struct Add {
    #[command(flatten)]
    input: Input,
    /// The puzzle's title
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: String,
    /// Text for a column of your own; may be repeated
    #[arg(long, value_name = "COLUMN=TEXT", value_parser = setting)]
    set: Vec<Setting>,
    /// Write to this file and leave FILE as it is; needed when FILE is an existing workbook
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the new puzzle as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten, next_help_heading = "Facts")]
    facts: FactArgs,
}

pub(super) fn run(args: &Add, out: &mut impl Write) -> Outcome {
    let file = &args.input.file;
    let output = args.output.as_ref().unwrap_or(file);
    if is_standard_stream(file) || is_standard_stream(output) {
        return Err(Failure::Usage(
            "add works on files, not on standard input or output",
        ));
    }
    let puzzle = NewPuzzle::new(&args.title, args.facts.facts());
    let puzzle = args.set.iter().fold(puzzle, |puzzle, setting| {
        puzzle.with_column(&setting.column, &setting.text)
    });
    let (result, remarks) = Catalog::update(file, output, &args.input.options(), |catalog| {
        let entry = catalog.add(&puzzle)?;
        let (row, explanation) = (entry.row(), entry.explanation());
        let outcome = match entry.jigsaw() {
            Some(jigsaw) => format!("{jigsaw}, {}", jigsaw.fact(Attribute::Pieces)),
            None => format!("{} data", entry.inference()),
        };
        let mut result = Vec::new();
        let printed = if args.json {
            json::print(&mut result, &json::Puzzle(entry))
        } else {
            writeln!(
                result,
                "Added \"{}\" as row {row}: {outcome}.",
                printable(entry.title())
            )
        };
        let mut remarks =
            Vec::from_iter((!explanation.is_empty()).then(|| format!("Note: {explanation}.")));
        let twins = catalog
            .duplicates()
            .into_iter()
            .find(|group| group.contains(&row));
        remarks.extend(twins.as_deref().map(same_puzzle));
        Ok((printed.map(|()| result), remarks))
    })?;
    out.write_all(&result?)?;
    out.flush()?;
    remarks.iter().for_each(note);
    Ok(ExitCode::SUCCESS)
}
