//! Where the floor comes from.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use clap::Args;
use floor_solver::format::{LevelReader, Note, Progress, ReadError, Reader};
use floor_solver::{Costs, Floor, Solver, Summary};

use crate::failure::{self, Failure};
use crate::progress::ProgressBar;
use crate::values;

/// How floors are read.
#[derive(Debug, Args)]
pub(crate) struct Input {
    /// In a grid of characters, with or without a header, these are firm and the rest dark
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = READING)]
    #[arg(value_parser = clap::builder::NonEmptyStringValueParser::new())]
    firm_chars: Option<String>,
    /// In a CSV of numbers, or a Tiled or LDtk layer, these are firm, such as 0,2 [default for a
    /// layer: 0, the empty tile]
    #[arg(long, value_name = "LIST", allow_hyphen_values = true, help_heading = READING)]
    #[arg(value_delimiter = ',', value_parser = values::number)]
    firm_values: Option<Vec<i64>>,
    /// Which layer of a Tiled or LDtk file, such as Walls or Cellar/Walls
    #[arg(long, value_name = "NAME", help_heading = READING)]
    layer: Option<String>,
    /// In a PGM or PNG, a grey below N of 255 is dark [default: 128]
    #[arg(long, value_name = "N", help_heading = READING)]
    threshold: Option<u8>,
    /// Refuse a floor of more tiles than this [default: 68719476736, or no limit with --stream; less
    /// for level files]
    #[arg(long, value_name = "TILES", help_heading = READING)]
    max_tiles: Option<u64>,
}

const READING: &str = "Reading the floor";

/// How the file of `--costs` is read.
#[derive(Debug, Args)]
pub(crate) struct CostLegend {
    /// Which layer holds the costs, if GRID is a Tiled or LDtk file
    #[arg(long, value_name = "NAME", requires = "costs")]
    costs_layer: Option<String>,
    /// Read GRID as characters, which cost 1 but for these, such as '~=3,T=5'
    #[arg(
        long,
        value_name = "LIST",
        requires = "costs",
        allow_hyphen_values = true
    )]
    #[arg(value_parser = values::char_costs)]
    char_costs: Option<values::Prices<char>>,
    /// GRID's numbers stand for terrain, which costs 1 but for these, such as 7=3,12=5
    #[arg(
        long,
        value_name = "LIST",
        requires = "costs",
        allow_hyphen_values = true
    )]
    #[arg(value_parser = values::value_costs)]
    value_costs: Option<values::Prices<i64>>,
}

impl Input {
    pub(crate) fn read(&self, path: &Path) -> Result<Floor, Failure> {
        self.open(path, |source, report| {
            self.reader().read_with_progress(source, report)
        })
    }

    pub(crate) fn survey(&self, path: &Path) -> Result<Summary, Failure> {
        self.open(path, |source, report| {
            self.reader().survey_with_progress(source, report)
        })
    }

    pub(crate) fn summarize(&self, path: &Path, solver: &mut Solver) -> Result<Summary, Failure> {
        self.open(path, |source, report| {
            self.reader()
                .summarize_with_progress(source, solver, report)
        })
    }

    /// Refuses costs of another size than `floor`.
    pub(crate) fn read_costs(
        &self,
        path: &Path,
        legend: &CostLegend,
        floor: &Floor,
    ) -> Result<Costs, Failure> {
        let reader = self.level_reader();
        let reader = (legend.costs_layer.iter()).fold(reader, LevelReader::with_layer);
        let reader = (legend.char_costs.iter().cloned()).fold(reader, LevelReader::with_char_costs);
        let reader =
            (legend.value_costs.iter().cloned()).fold(reader, LevelReader::with_value_costs);
        let costs =
            with_source(path, |source| reader.read_costs(source)).map_err(Failure::of_costs)?;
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

    fn reader(&self) -> Reader {
        self.max_tiles
            .map_or(Reader::new(), |most| Reader::new().with_max_tiles(most))
    }

    fn level_reader(&self) -> LevelReader {
        (self.max_tiles.into_iter()).fold(LevelReader::new(), LevelReader::with_max_tiles)
    }

    fn open<T>(
        &self,
        path: &Path,
        read: impl FnOnce(&mut dyn Read, &mut dyn FnMut(Progress)) -> Result<T, ReadError>,
    ) -> Result<T, Failure> {
        let reader = self.level_reader();
        let reader =
            (self.firm_chars.as_deref().into_iter()).fold(reader, LevelReader::with_firm_chars);
        let reader = (self.firm_values.iter().cloned()).fold(reader, LevelReader::with_firm_values);
        let reader = self.layer.iter().fold(reader, LevelReader::with_layer);
        let reader = self
            .threshold
            .into_iter()
            .fold(reader, LevelReader::with_threshold);

        let is_typed = path == "-" && io::stdin().is_terminal();
        if is_typed {
            failure::tell("type a floor, such as `2 3 #-- ---`, then end the input; see --help");
        }
        let (answer, notes) = with_source(path, |source| {
            let (mut level, mut bar) = (reader.open(source)?, ProgressBar::new());
            let answer = read(&mut level, &mut |progress| {
                if !is_typed {
                    bar.show(progress.rows_read, progress.rows);
                }
            })?;
            Ok((answer, level.notes()))
        })?;
        for note in notes {
            let advice = match note {
                Note::UnknownLetters { .. } => "; name the firm ones with --firm-chars",
                Note::MidGreys { .. } => {
                    "; those below 128 were read as dark, which --threshold changes"
                }
                _ => "",
            };
            failure::tell(format_args!("{}: note: {note}{advice}", name(path)));
        }
        Ok(answer)
    }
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
    let name = name(path);
    outcome.map_err(|error| match error {
        ReadError::Parse(error) => Failure::InvalidData { name, error },
        ReadError::Io(error) => Failure::Read { name, error },
        error => Failure::Read {
            name,
            error: io::Error::other(error),
        },
    })
}
