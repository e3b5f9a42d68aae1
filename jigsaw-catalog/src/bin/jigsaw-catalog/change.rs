//! What `add`, `edit` and `remove` share: one puzzle of a file is changed, and the outcome is told.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use jigsaw_catalog::catalog::{Catalog, CatalogError, Entry, NoticeKind};
use jigsaw_catalog::{Attribute, Facts};
use safe_output::printable;

use crate::args::{FactArgs, Input, box_count, box_size, is_standard_stream};
use crate::failure::{Failure, Outcome};
use crate::screen::note;
use crate::{json, messages};

#[derive(Debug, Args)]
#[command(mut_arg("file", |file| file.help("A CSV, TSV or xlsx file")))]
pub(crate) struct Target {
    #[command(flatten)]
    pub(crate) input: Input,
    /// Write to this file and leave FILE as it is
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Print the puzzle as JSON
    #[arg(long)]
    json: bool,
}

/// What to print once the file is safely written.
pub(crate) struct Report {
    result: io::Result<Vec<u8>>,
    notes: Vec<String>,
}

impl Target {
    /// Refuses a missing file, which an update would start afresh.
    pub(crate) fn check_exists(&self) -> Result<(), CatalogError> {
        let path = self.input.file.clone();
        match path.metadata() {
            Err(cause) if !is_standard_stream(&path) => Err(CatalogError::Read { path, cause }),
            _ => Ok(()),
        }
    }

    pub(crate) fn update(
        &self,
        out: &mut impl Write,
        change: impl FnOnce(&mut Catalog) -> Result<Report, CatalogError>,
    ) -> Outcome {
        let file = &self.input.file;
        let output = self.output.as_ref().unwrap_or(file);
        if is_standard_stream(file) || is_standard_stream(output) {
            return Err(Failure::Usage(
                "this command works on files, not on standard input or output",
            ));
        }
        let (report, saved) = Catalog::update(file, output, &self.input.options(), |catalog| {
            let mut report = change(catalog)?;
            let kinds = [
                NoticeKind::NoAttributes,
                NoticeKind::Ambiguous,
                NoticeKind::StaleTotals,
                NoticeKind::NewTotals,
                NoticeKind::NewColumn,
                NoticeKind::NotWritten,
                NoticeKind::RowsNotMoved,
                NoticeKind::OtherWorksheets,
            ];
            let notices = catalog
                .notices()
                .into_iter()
                .filter(|notice| kinds.contains(&notice.kind()));
            report
                .notes
                .extend(notices.map(|notice| messages::notice(&notice, false)));
            Ok(report)
        })?;
        // The backup is named even if nobody is left to read the result.
        let printed =
            (report.result).and_then(|result| out.write_all(&result).and_then(|()| out.flush()));
        report
            .notes
            .into_iter()
            .chain(messages::backup(&saved))
            .for_each(note);
        printed?;
        Ok(ExitCode::SUCCESS)
    }

    /// The puzzle as JSON, or else this sentence.
    pub(crate) fn report(&self, entry: Entry<'_>, sentence: String) -> Report {
        let mut bytes = Vec::new();
        let printed = if self.json {
            json::print(&mut bytes, &json::Puzzle::new(entry))
        } else {
            writeln!(bytes, "{}", printable(sentence))
        };
        Report {
            result: printed.map(|()| bytes),
            notes: Vec::new(),
        }
    }

    /// Says what came of a puzzle that was `done` something to, such as `Added "Owl" as`.
    pub(crate) fn report_outcome(
        &self,
        catalog: &Catalog,
        row: usize,
        done: &str,
    ) -> Result<Report, CatalogError> {
        let entry = catalog.entry(row)?;
        let outcome = match entry.jigsaw() {
            Some(jigsaw) => format!("{jigsaw}, {}", jigsaw.fact(Attribute::Pieces)),
            None => format!("{} data", entry.inference()),
        };
        let explanation = Some(entry.explanation()).filter(|text| !text.is_empty());
        let twins = catalog
            .duplicates()
            .into_iter()
            .find(|group| group.contains(&row));
        let notes = (explanation.map(|text| format!("Note: {text}.")).into_iter())
            .chain(twins.map(|rows| messages::same_puzzle(rows.iter())));
        Ok(Report {
            notes: notes.collect(),
            ..self.report(entry, format!("{done} row {row}: {outcome}."))
        })
    }
}

/// What may be said of one puzzle, besides its title.
#[derive(Debug, Args)]
pub(crate) struct Values {
    /// A value for a column of your own, which is added if it is missing, or pieces=2x48; may be repeated
    #[arg(long, value_name = "COLUMN=VALUE", value_parser = setting)]
    set: Vec<Setting>,
    /// The number of pieces printed on the box
    #[arg(long, value_name = "N", value_parser = box_count, help_heading = "The box")]
    box_count: Option<u32>,
    /// The finished width and height, such as 70x50cm
    #[arg(long, value_name = "WxH", value_parser = size, help_heading = "The box")]
    size: Option<String>,
    #[command(flatten, next_help_heading = "Facts")]
    facts: FactArgs,
}

#[derive(Clone, Debug)]
pub(crate) struct Setting {
    pub(crate) column: String,
    pub(crate) text: String,
}

impl Values {
    pub(crate) fn facts(&self) -> Facts {
        self.facts.facts()
    }

    pub(crate) fn settings(&self) -> impl Iterator<Item = Setting> {
        let of_box = [
            ("box count", self.box_count.map(|count| count.to_string())),
            ("size", self.size.clone()),
        ];
        let of_box = (of_box.into_iter()).filter_map(|(column, text)| {
            Some(Setting {
                column: column.into(),
                text: text?,
            })
        });
        self.set.iter().cloned().chain(of_box)
    }
}

fn size(text: &str) -> Result<String, &'static str> {
    box_size(text).map(|_| text.into())
}

fn setting(text: &str) -> Result<Setting, &'static str> {
    let (column, text) = (text.split_once('='))
        .filter(|(column, _)| !column.trim().is_empty())
        .ok_or("write a column and its text, like brand=Acme")?;
    Ok(Setting {
        column: column.into(),
        text: text.into(),
    })
}
