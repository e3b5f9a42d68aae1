//! `complete`: fills the gaps in a collection.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::catalog::{Catalog, CatalogError, FileFormat};
use safe_output::printable;

use crate::args::{Input, is_standard_stream};
use crate::failure::Outcome;
use crate::screen::note;
use crate::{json, messages};

/// Fill the gaps in a collection
#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  jigsaw-catalog complete puzzles.csv                  print it, filled in
  jigsaw-catalog complete puzzles.csv -o puzzles.csv   fill in the file itself
  jigsaw-catalog complete puzzles.xlsx -o puzzles.xlsx the same, keeping a backup")]
pub(crate) struct Complete {
    #[command(flatten)]
    input: Input,
    /// Write to this CSV, TSV or xlsx file instead of standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the puzzles as JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Complete, out: &mut impl Write) -> Outcome {
    let file = &args.input.file;
    let output = args
        .output
        .as_deref()
        .filter(|path| !is_standard_stream(path));
    let fill = |catalog: &mut Catalog| {
        let totals = catalog.complete()?;
        let mut notes: Vec<_> = catalog
            .notices()
            .iter()
            .map(|notice| messages::notice(notice, false))
            .collect();
        notes.extend(messages::unreadable(catalog.entries(), totals, false));
        let worksheet = catalog
            .worksheet()
            .map(|name| format!("Worksheet \"{name}\": "));
        notes.push(worksheet.unwrap_or_default() + &messages::summary(totals));
        Ok::<_, CatalogError>(notes)
    };
    let ((to_print, notes), saved) = match output {
        // `update` would start a missing or empty file afresh, which here should be an error.
        Some(output)
            if file
                .metadata()
                .is_ok_and(|about| about.is_file() && about.len() > 0) =>
        {
            Catalog::update(file, output, &args.input.options(), |catalog| {
                fill(catalog).map(|notes| (args.json.then(|| catalog.clone()), notes))
            })?
        }
        _ => {
            let mut catalog = args.input.open()?;
            let notes = fill(&mut catalog)?;
            let saved = output.map(|output| catalog.save(output)).transpose()?;
            let to_print = (args.json || output.is_none()).then_some(catalog);
            ((to_print, notes), saved.unwrap_or_default())
        }
    };
    messages::backup(&saved).iter().for_each(note);
    match to_print {
        Some(catalog) if args.json => {
            json::print_records(
                out,
                &json::Each(|| catalog.entries().map(json::Puzzle::new)),
            )?;
        }
        Some(catalog) if io::stdout().is_terminal() => {
            for line in catalog
                .to_text()
                .replace("\r\n", "\n")
                .split_terminator(['\n', '\r'])
            {
                writeln!(
                    out,
                    "{}",
                    line.split('\t')
                        .map(printable)
                        .collect::<Vec<_>>()
                        .join("\t")
                )?;
            }
        }
        Some(catalog) => out.write_all(&catalog.to_bytes(FileFormat::Csv)?)?,
        None => {}
    }
    out.flush()?;
    notes.iter().for_each(note);
    Ok(ExitCode::SUCCESS)
}
