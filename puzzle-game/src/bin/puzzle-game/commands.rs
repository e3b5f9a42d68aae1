//! `scramble` and `sort`, which need no display.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, BufWriter, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use puzzle_game::SortMethod;
use puzzle_game::codec::PictureFile;

/// Above the largest PNG that these commands write.
const MOST_GIBIBYTES: u64 = 2;
const OTHER_PICTURES: [&str; 6] = ["jpg", "jpeg", "jfif", "bmp", "gif", "webp"];

/// What went wrong, and with which file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", .path.display())]
pub(crate) struct FileError {
    path: PathBuf,
    cause: String,
}

fn failure(path: &Path, cause: impl Display) -> FileError {
    FileError {
        path: path.into(),
        cause: cause.to_string(),
    }
}

pub(crate) fn scramble(picture: &Path, output: &Path, seed: u64) -> Result<(), FileError> {
    let mut file = open(picture, output)?;
    file.scramble(seed);
    write(&file, output, format_args!("seed: {seed}"))
}

pub(crate) fn sort(scrambled: &Path, output: &Path, method: SortMethod) -> Result<(), FileError> {
    let mut file = open(scrambled, output)?;
    let tally = file
        .sort(method)
        .map_err(|error| failure(scrambled, error))?;
    let (comparisons, moves) = (tally.comparisons, tally.moves);
    let report = format_args!("method: {method}\ncomparisons: {comparisons}\nmoves: {moves}");
    write(&file, output, report)
}

/// Reads the input, unless writing the output would cost the user something.
fn open(input: &Path, output: &Path) -> Result<PictureFile, FileError> {
    // A PNG under another format's name would mislead, and might replace the original photo.
    let ending = output.extension().unwrap_or_default();
    if OTHER_PICTURES
        .iter()
        .any(|other| ending.eq_ignore_ascii_case(other))
    {
        return Err(failure(
            output,
            "the output is always a PNG, so name it *.png",
        ));
    }
    let file = read(input).map_err(|error| failure(input, error))?;
    match file.left_out() {
        Some(part) if safe_output::same_file(input, output) => Err(failure(
            input,
            format_args!("replacing this file would lose {part}; name another with -o"),
        )),
        _ => Ok(file),
    }
}

fn read(path: &Path) -> io::Result<PictureFile> {
    let (file, limit) = (File::open(path)?, MOST_GIBIBYTES << 30);
    let check = |length| match length > limit {
        true => Err(io::Error::other(format!(
            "the file is larger than the limit of {MOST_GIBIBYTES} GiB"
        ))),
        false => Ok(()),
    };
    let found = file.metadata()?;
    let picture = if found.is_file() {
        check(found.len())?;
        PictureFile::read(BufReader::new(file))
    } else {
        // A pipe can be read only once, and claims no length.
        let mut bytes = Vec::new();
        check(file.take(limit + 1).read_to_end(&mut bytes)? as u64)?;
        PictureFile::read(Cursor::new(bytes))
    };
    picture.map_err(io::Error::other)
}

fn write(file: &PictureFile, output: &Path, report: impl Display) -> Result<(), FileError> {
    let written = safe_output::replace(output, "puzzle-game", |out| {
        let mut out = BufWriter::new(out);
        file.write_png(&mut out).and_then(|()| out.flush())
    });
    // The report must not trail the picture.
    let reported = written.and_then(|()| match is_standard_output(output) {
        true => writeln!(io::stderr(), "{report}"),
        false => writeln!(io::stdout(), "{report}"),
    });
    match reported {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(failure(output, error)),
        _ => Ok(()),
    }
}

fn is_standard_output(path: &Path) -> bool {
    let real = |path: &Path| safe_output::resolve(path).ok();
    real(path).is_some_and(|path| Some(path) == real("/dev/stdout".as_ref()))
}
