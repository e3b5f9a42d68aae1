//! `scramble` and `sort`. Each returns its report.

use std::path::Path;

use puzzle_game::{SortMethod, codec};

use crate::files::{self, FileError};

pub(crate) fn scramble(picture: &Path, output: &Path, seed: u64) -> Result<String, FileError> {
    check_name(output)?;
    let scrambled =
        codec::scramble(&files::read_picture(picture)?, seed).map_err(FileError::at(picture))?;
    files::write(output, &scrambled)?;
    Ok(format!("seed: {seed}"))
}

pub(crate) fn sort(
    scrambled: &Path,
    output: &Path,
    method: SortMethod,
) -> Result<String, FileError> {
    check_name(output)?;
    let (sorted, tally) =
        codec::sort(&files::read_picture(scrambled)?, method).map_err(FileError::at(scrambled))?;
    files::write(output, &sorted)?;
    Ok(format!(
        "method: {method}\ncomparisons: {}\nmoves: {}",
        tally.comparisons, tally.moves
    ))
}

/// A PNG under another format's name would mislead, and might replace the original photo.
fn check_name(output: &Path) -> Result<(), FileError> {
    match files::picture_extension(output) {
        None | Some("png") => Ok(()),
        Some(_) => Err(FileError::at(output)(
            "the output is always a PNG, so name it *.png",
        )),
    }
}
