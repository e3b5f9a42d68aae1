//! Where the floor comes from.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};

use clap::Args;
use floor_solver::format::{Level, Progress, ReadError, Reader};
use floor_solver::walk::Moves;
use floor_solver::{Costs, Floor, Solver, Summary};

pub(crate) use crate::choices::CostLegend;
use crate::choices::{FloorLegend, Purpose};
use crate::failure::{self, Failure};
use crate::output;
use crate::progress::ProgressBar;

/// How floors are read.
#[derive(Debug, Args)]
pub(crate) struct Input {
    #[command(flatten)]
    legend: FloorLegend,
}

impl Input {
    /// Reads a floor whose tiles will be taken as squares.
    pub(crate) fn read(&self, path: &Path) -> Result<Floor, Failure> {
        squares(path, self.read_level(path, None)?)
    }

    /// Reads a floor to walk on. Its moves are those `asked` for, or else a hexagonal map's own.
    pub(crate) fn read_to_walk(
        &self,
        path: &Path,
        asked: Option<Moves>,
    ) -> Result<(Floor, Option<Moves>), Failure> {
        let level = self.read_level(path, None)?;
        match (asked, level.moves()) {
            (Some(Moves::Hex(_)) | None, own) => Ok((level.into_floor(), asked.or(own))),
            (Some(_), Some(_)) => Err(Failure::SquareMoves { name: name(path) }),
            (Some(_), None) => Ok((level.into_floor(), asked)),
        }
    }

    /// No file that the level names may be `output`, which is about to be replaced.
    pub(crate) fn read_level(&self, path: &Path, output: Option<&Path>) -> Result<Level, Failure> {
        let level = self.open(path, output, |reader, source, report| {
            reader.read_level_with_progress(source, report)
        })?;
        let tell = |words| failure::tell(format_args!("{}: {words}", name(path)));
        for &choice in level.unused_choices() {
            let option = Purpose::Floor
                .option(choice)
                .and_then(|text| text.split(' ').next());
            tell(format!(
                "{} has no effect on this format",
                option.unwrap_or_default()
            ));
        }
        if let (x, y) = level.origin()
            && (x, y) != (0, 0)
        {
            tell(format!(
                "row 0, column 0 is at x = {x}, y = {y} in the editor"
            ));
        }
        Ok(level)
    }

    pub(crate) fn survey(&self, path: &Path) -> Result<Summary, Failure> {
        self.open(path, None, |reader, source, report| {
            reader.survey_with_progress(source, report)
        })
    }

    pub(crate) fn summarize(&self, path: &Path, solver: &mut Solver) -> Result<Summary, Failure> {
        self.open(path, None, |reader, source, report| {
            reader.summarize_with_progress(source, solver, report)
        })
    }

    /// Refuses costs of another size than `floor`.
    pub(crate) fn read_costs(
        &self,
        path: &Path,
        legend: &CostLegend,
        floor: &Floor,
    ) -> Result<Costs, Failure> {
        let reader = with_files_beside(self.legend.cost_reader(legend), path, mpsc::channel().0);
        let costs = with_source(path, |source| reader.read_costs(source))
            .map_err(|failure| failure.of(Purpose::Costs))?;
        let (found, expected) = (
            (costs.rows(), costs.columns()),
            (floor.rows(), floor.columns()),
        );
        if found != expected {
            let name = name(path);
            return Err(Failure::CostsSize {
                name,
                found,
                expected,
            });
        }
        Ok(costs)
    }

    fn open<T>(
        &self,
        path: &Path,
        output: Option<&Path>,
        read: impl FnOnce(&Reader, &mut dyn Read, &mut dyn FnMut(Progress)) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let (opened, others) = mpsc::channel();
        let reader = with_files_beside(self.legend.reader(), path, opened);
        let is_typed = path == "-" && io::stdin().is_terminal();
        if is_typed {
            failure::tell("type a floor, such as `2 3 #-- ---`, then end the input; see --help");
        }
        let answer = with_source(path, |source| {
            let mut bar = ProgressBar::new();
            read(&reader, source, &mut |progress| {
                if !is_typed {
                    bar.show(progress.rows_read, progress.rows);
                }
            })
        })?;
        if let Some(output) = output {
            (others.try_iter()).try_for_each(|other| output::refuse_input(output, &other))?;
        }
        Ok(answer)
    }
}

/// Refuses a hexagonal level.
pub(crate) fn squares(path: &Path, level: Level) -> Result<Floor, Failure> {
    with_name(path, level.into_squares().map_err(ReadError::Parse))
}

/// Lets `reader` open the files that the level at `path` names, and tells `opened` of each.
fn with_files_beside(reader: Reader, path: &Path, opened: Sender<PathBuf>) -> Reader {
    let folder = path.with_file_name("");
    reader.with_files(move |name| {
        let path = folder.join(name);
        let _ = opened.send(path.clone());
        // A pipe or a device could keep the program waiting.
        if !fs::metadata(&path)?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        File::open(path)
    })
}

pub(crate) fn check_one_standard_input<const N: usize>(
    files: [Option<&PathBuf>; N],
) -> Result<(), Failure> {
    match files
        .into_iter()
        .flatten()
        .filter(|&file| file == "-")
        .count()
    {
        0 | 1 => Ok(()),
        _ => Err(Failure::Usage("only one file can be - for standard input")),
    }
}

/// Reads a list of scenarios or steps.
pub(crate) fn read_text(path: &Path) -> Result<String, Failure> {
    const MOST_BYTES: u64 = 64 << 20;
    let mut bytes = Vec::new();
    with_source(path, |source| {
        if source.take(MOST_BYTES + 1).read_to_end(&mut bytes)? as u64 > MOST_BYTES {
            return Err(io::Error::other("such a list is at most 64 MiB").into());
        }
        Ok(())
    })?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

pub(crate) fn name(path: &Path) -> String {
    if path == "-" {
        "standard input".into()
    } else {
        path.display().to_string()
    }
}

pub(crate) fn with_source<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read) -> Result<T, ReadError>,
) -> Result<T, Failure> {
    let outcome = if path == "-" {
        read(&mut io::stdin().lock())
    } else {
        (File::open(path).map_err(ReadError::Io)).and_then(|mut file| read(&mut file))
    };
    with_name(path, outcome)
}

fn with_name<T>(path: &Path, outcome: Result<T, ReadError>) -> Result<T, Failure> {
    let name = name(path);
    outcome.map_err(|error| match error {
        ReadError::Parse(error) => Failure::InvalidData {
            name,
            error: Box::new(error),
            purpose: Purpose::Floor,
        },
        ReadError::Io(error) => Failure::Read { name, error },
        error => Failure::Read {
            name,
            error: io::Error::other(error),
        },
    })
}
