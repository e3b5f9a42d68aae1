//! The measurements so far, which a file may keep so that a long run can be made in pieces.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use crate::Outcome;
use crate::results::Row;

#[derive(Default)]
pub(crate) struct Record {
    pub(crate) rows: Vec<Row>,
    /// Holds each row as a line of JSON.
    file: Option<File>,
}

impl Record {
    /// Takes up the rows in the file, or starts one.
    pub(crate) fn resume(path: &Path) -> Outcome<Self> {
        let open = || -> Outcome<Self> {
            let file = Some(File::options().create(true).append(true).open(path)?);
            let text = fs::read_to_string(path)?;
            let rows = serde_json::Deserializer::from_str(&text).into_iter();
            let rows = rows.collect::<Result<_, _>>()?;
            Ok(Self { rows, file })
        };
        open().map_err(|error| format!("cannot resume from {}: {error}", path.display()).into())
    }

    pub(crate) fn has(&self, side: usize, shape: &str) -> bool {
        let mut subjects = self.rows.iter().map(|row| &row.subject);
        subjects.any(|subject| subject.side == side && subject.shape == shape)
    }

    /// Adds one floor's rows, in one write.
    pub(crate) fn add(&mut self, rows: Vec<Row>) -> Outcome<()> {
        if let Some(file) = &mut self.file {
            let lines = rows
                .iter()
                .map(|row| Ok(serde_json::to_string(row)? + "\n"));
            file.write_all(lines.collect::<Outcome<String>>()?.as_bytes())?;
        }
        self.rows.extend(rows);
        Ok(())
    }
}
