//! Where results go.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use floor_solver::format::Format;

use crate::failure::Failure;

/// Extensions under which floor text would be a surprise.
const OTHER_PICTURES: [&str; 9] = [
    "bmp", "gif", "jpeg", "jpg", "pgm", "ppm", "tif", "tiff", "webp",
];

/// Where a floor is written, and how.
#[derive(Debug, Args)]
pub(crate) struct FloorOutput {
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "FILE", default_value = "-")]
    pub(crate) output: PathBuf,
    /// The format [default: by the file's extension (.pbm, .map, .png), or else text]
    #[arg(long, value_enum)]
    format: Option<FormatName>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum FormatName {
    /// Rows of - and #
    Text,
    /// Raw PBM (P4), the quickest to read
    Pbm,
    /// Plain PBM (P1)
    PlainPbm,
    /// A Moving AI map
    Map,
    /// A black and white PNG
    Png,
}

impl FloorOutput {
    pub(crate) fn format(&self) -> Result<Format, Failure> {
        let extension = self.output.extension().unwrap_or_default();
        if self.format.is_none()
            && OTHER_PICTURES
                .iter()
                .any(|other| extension.eq_ignore_ascii_case(other))
        {
            return Err(Failure::Usage(
                "that kind of picture cannot be written: use .png or .pbm, or give --format",
            ));
        }
        let by_extension = || FormatName::from_str(extension.to_str()?, true).ok();
        let format = match self
            .format
            .or_else(by_extension)
            .unwrap_or(FormatName::Text)
        {
            FormatName::Text => Format::Text,
            FormatName::Pbm => Format::Pbm,
            FormatName::PlainPbm => Format::PlainPbm,
            FormatName::Map => Format::MovingAi,
            FormatName::Png => Format::Png,
        };
        if matches!(format, Format::Pbm | Format::Png) {
            refuse_terminal(&self.output)?;
        }
        Ok(format)
    }
}

pub(crate) fn is_terminal(path: &Path) -> bool {
    path == "-" && io::stdout().is_terminal()
}

/// Binary data would garble a terminal.
pub(crate) fn refuse_terminal(path: &Path) -> Result<(), Failure> {
    if is_terminal(path) {
        return Err(Failure::Usage(
            "this format is binary: name a file with -o, or use a pipe",
        ));
    }
    Ok(())
}

/// Has `write` write to standard output, with no buffer in between.
pub(crate) fn to_stdout(
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    // `Stdout` would search every piece for its last line break, and split the write there.
    #[cfg(unix)]
    let out = std::os::fd::AsFd::as_fd(&io::stdout())
        .try_clone_to_owned()
        .map(std::fs::File::from);
    #[cfg(not(unix))]
    let out = io::Result::Ok(io::stdout().lock());
    out.and_then(|mut out| write(&mut out).and_then(|()| out.flush()))
        .map_err(|error| Failure::Write {
            name: "standard output".into(),
            error,
        })
}

/// Has `write` write the file at `path`, whole or not at all. `-` is standard output.
pub(crate) fn to_path(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    if path == "-" {
        return to_stdout(write);
    }
    safe_output::replace(path, "floor-solver", write).map_err(|error| Failure::Write {
        name: path.display().to_string(),
        error,
    })
}

/// What is written never holds all that the input did: a map's terrain, a picture's colours.
pub(crate) fn refuse_input(output: &Path, input: &Path) -> Result<(), Failure> {
    // On Unix this names the file that standard input was redirected from.
    let input = if input == "-" {
        Path::new("/dev/stdin")
    } else {
        input
    };
    if output != "-" && safe_output::same_file(output, input) {
        return Err(Failure::Usage(
            "the output would replace the input; name another file with -o",
        ));
    }
    Ok(())
}
