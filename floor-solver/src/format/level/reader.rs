use alloc::string::String;
use alloc::vec::Vec;
use std::io::Read;

use super::cells::Grid;
use super::costs::CostSink;
use super::kind::Kind;
use super::legend::Legend;
use super::letters::Letters;
use super::opened::{Content, Level};
use super::tiles::TileSink;
use super::{Note, load};
use crate::format::Reader;
use crate::format::error::{ParseError, ParseErrorKind, ReadError};
use crate::grid::{CostError, Costs, Floor};

/// Reads a level as a floor or as costs, in any format, which it tells from the content.
///
/// | Format | Firm | Cost |
/// |---|---|---|
/// | All that a [`Reader`] reads | As there | |
/// | A grid of any characters | [`with_firm_chars`](Self::with_firm_chars) | [`with_char_costs`](Self::with_char_costs) |
/// | CSV of whole numbers | [`with_firm_values`](Self::with_firm_values) | The number |
/// | PGM | From the [threshold](Self::with_threshold) up | The sample |
/// | A Tiled (TMX, TMJ) or LDtk layer, with the `editors` feature | The empty tile | The value; 1 if empty |
///
/// A file in one of the last four is held whole, and must be under 1 GiB. For one that is in memory
/// already, pass its bytes.
///
/// ```
/// use floor_solver::Position;
/// use floor_solver::format::LevelReader;
///
/// let level = "#####\n#.~.#\n#####".as_bytes();
/// let reader = LevelReader::new().with_firm_chars(".~").with_char_costs([('~', 3)]);
/// let (floor, costs) = (reader.read(level)?, reader.read_costs(level)?);
/// assert_eq!(floor.firm_tiles().count(), 3);
/// assert_eq!(costs[Position::new(1, 2)], 3);
/// # Ok::<(), floor_solver::format::ReadError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct LevelReader {
    max_tiles: Option<u64>,
    legend: Legend,
}

impl LevelReader {
    /// A reader with nothing chosen, for which floor text is as strict as for a [`Reader`].
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses a level of more tiles than this. The default is [`Reader::DEFAULT_MAX_TILES`] for the
    /// formats of a [`Reader`], 2²⁶ for an editor's layer, which may be compressed, and 2³⁰ for the rest.
    pub fn with_max_tiles(mut self, max_tiles: u64) -> Self {
        self.max_tiles = Some(max_tiles);
        self
    }

    /// In a grid of characters, with or without a header, these are firm and the rest dark.
    pub fn with_firm_chars(mut self, characters: &str) -> Self {
        self.legend.firm_chars = Some(characters.chars().collect());
        self
    }

    /// In a CSV file or a layer, these values are firm and the rest dark. A Tiled layer's values are
    /// the numbers in the file without their flip flags, and an empty tile is 0.
    pub fn with_firm_values(mut self, values: impl IntoIterator<Item = i64>) -> Self {
        self.legend.firm_values = Some(values.into_iter().collect());
        self
    }

    /// In a grid of characters, these have their costs and the rest cost 1.
    pub fn with_char_costs(mut self, costs: impl IntoIterator<Item = (char, u8)>) -> Self {
        self.legend.char_costs = Some(costs.into_iter().collect());
        self
    }

    /// In a CSV file, a PGM picture or a layer, these values have their costs and the rest cost 1.
    /// Without it, a value is its own cost.
    pub fn with_value_costs(mut self, costs: impl IntoIterator<Item = (i64, u8)>) -> Self {
        self.legend.value_costs = Some(costs.into_iter().collect());
        self
    }

    /// Chooses a layer of a Tiled or LDtk file, by its name or, where that is not enough, by its path:
    /// `Group/Walls` or `Level_0/Walls`.
    pub fn with_layer(mut self, name: impl Into<String>) -> Self {
        self.legend.layer = Some(name.into());
        self
    }

    /// In a PGM or PNG picture, a grey below this, of 255, is dark. The default is 128.
    pub fn with_threshold(mut self, threshold: u8) -> Self {
        self.legend.threshold = Some(threshold);
        self
    }

    /// Reads `source` as a floor.
    ///
    /// # Errors
    ///
    /// If `source` fails, the data is not a level or needs a choice that has not been made, the level
    /// is over a limit, or memory runs out.
    pub fn read(&self, source: impl Read) -> Result<Floor, ReadError> {
        self.open(source)?.read_floor()
    }

    /// Starts to read `source` as a floor, for a caller that wants its [`Note`]s or a stream.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read). The faults of floor text, PBM and Moving AI maps show only
    /// when the [`Level`] is read.
    pub fn open<R: Read>(&self, source: R) -> Result<Level<R>, ReadError> {
        let (kind, source) = load::identify(source, &self.legend.of_floor())?;
        let mut notes = Vec::from_iter(kind.unused_settings(&self.legend));
        let content = match kind {
            Kind::Plain => Content::Passing(source, None),
            Kind::MovingAi => Content::Passing(source, Some(Letters::default())),
            Kind::Csv if self.legend.firm_values.is_none() => {
                return Err(ParseErrorKind::NoFirmValues.nowhere().into());
            }
            _ => Content::Held(self.floor(kind, source, &mut notes)?),
        };
        Ok(Level {
            content,
            notes,
            max_tiles: self.limit_for(Kind::Plain),
        })
    }

    /// Reads `source` as costs. It need not be in the floor's format. Costs come with no [`Note`]s.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), and if a cost is not from 1 to 255, the format holds none, or it
    /// holds numbers and only characters have been given costs.
    pub fn read_costs(&self, source: impl Read) -> Result<Costs, ReadError> {
        let (kind, source) = load::identify(source, &self.legend.of_costs())?;
        let only_chars = self.legend.char_costs.is_some() && self.legend.value_costs.is_none();
        let kind = match kind {
            // One or two numbers on a line would otherwise be the header of floor text.
            Kind::Plain if load::starts_as_numbers(&source) => Kind::Csv,
            Kind::Pgm | Kind::Xml | Kind::Json if only_chars => {
                return Err(ParseErrorKind::NoCharacters.nowhere().into());
            }
            Kind::Characters | Kind::Csv | Kind::Pgm | Kind::Xml | Kind::Json => kind,
            _ => return Err(ParseErrorKind::NoCosts.nowhere().into()),
        };
        let (legend, costs) = (&self.legend, Vec::new());
        let mut grid = Grid::new(CostSink { legend, costs }, self.limit_for(kind));
        load::parse(kind, load::read_whole(source)?, legend, &mut grid)?;
        Costs::from_values(grid.rows, grid.columns, grid.sink.costs).map_err(|error| match error {
            CostError::Size(error) => ParseError::from(error).into(),
            error => ParseError::damaged("cost", error).into(),
        })
    }

    fn floor(
        &self,
        kind: Kind,
        source: impl Read,
        notes: &mut Vec<Note>,
    ) -> Result<Floor, ReadError> {
        let mut grid = Grid::new(TileSink::new(&self.legend), self.limit_for(kind));
        let floor = match kind {
            #[cfg(feature = "png")]
            Kind::Png => {
                let (mut source, mut file) = (source, Vec::new());
                source.read_to_end(&mut file)?;
                crate::format::parse::png::decode(&file, grid.max_tiles, &mut grid.sink.greys)?
                    .into_floor()
            }
            _ => {
                notes.extend(load::parse(
                    kind,
                    load::read_whole(source)?,
                    &self.legend,
                    &mut grid,
                )?);
                Floor::from_words(grid.rows, grid.columns, grid.sink.words)
            }
        };
        let floor = floor.map_err(ParseError::from)?;
        let percent =
            grid.sink.greys.middling * 100 / (floor.rows() as u64 * floor.columns() as u64);
        if percent >= 10 && self.legend.threshold.is_none() {
            let percent = percent as u8;
            notes.push(Note::MidGreys { percent });
        }
        Ok(floor)
    }

    fn limit_for(&self, kind: Kind) -> u64 {
        self.max_tiles.unwrap_or(match kind {
            Kind::Xml | Kind::Json => 1 << 26,
            Kind::Characters | Kind::Csv | Kind::Pgm => 1 << 30,
            _ => Reader::DEFAULT_MAX_TILES,
        })
    }
}
