//! Where the floor comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::Args;
use floor_solver::format::{Progress, ReadError, Reader};
use floor_solver::{Floor, Solver, Summary};

use crate::failure::{self, Failure};
use crate::progress::ProgressBar;

/// How floors are read.
#[derive(Debug, Args)]
pub(crate) struct Input {
    /// Refuse a floor of more tiles than this [default: 68719476736, or no limit with --stream]
    #[arg(long, value_name = "TILES")]
    max_tiles: Option<u64>,
}

impl Input {
    pub(crate) fn read(&self, path: &Path) -> Result<Floor, Failure> {
        open(path, |source, report| {
            self.reader().read_with_progress(source, report)
        })
    }

    pub(crate) fn survey(&self, path: &Path) -> Result<Summary, Failure> {
        open(path, |source, report| {
            self.reader().survey_with_progress(source, report)
        })
    }

    pub(crate) fn summarize(&self, path: &Path, solver: &mut Solver) -> Result<Summary, Failure> {
        open(path, |source, report| {
            self.reader()
                .summarize_with_progress(source, solver, report)
        })
    }

    fn reader(&self) -> Reader {
        self.max_tiles
            .map_or(Reader::new(), |most| Reader::new().with_max_tiles(most))
    }
}

fn open<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read, &mut dyn FnMut(Progress)) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let mut bar = ProgressBar::new();
    let mut report = |progress: Progress| bar.show(progress.rows_read, progress.rows);
    let (name, outcome) = if path == "-" {
        if io::stdin().is_terminal() {
            failure::tell("type a floor, such as `2 3 #-- ---`, then end the input; see --help");
            (
                "standard input".into(),
                read(&mut io::stdin().lock(), &mut |_| {}),
            )
        } else {
            (
                "standard input".into(),
                read(&mut io::stdin().lock(), &mut report),
            )
        }
    } else {
        let file = File::open(path).map_err(ReadError::Io);
        (
            path.display().to_string(),
            file.and_then(|mut file| read(&mut file, &mut report)),
        )
    };
    outcome.map_err(|error| match error {
        ReadError::Parse(error) => Failure::InvalidData { name, error },
        ReadError::Io(error) => Failure::Read { name, error },
        error => Failure::Read {
            name,
            error: io::Error::other(error),
        },
    })
}
