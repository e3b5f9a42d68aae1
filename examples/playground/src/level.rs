//! The visitor's own level files.

use std::io::{self, Cursor};

use floor_solver::format::{
    Choice, Doubt, ParseErrorKind, ReadError, Reader, Transparency, Values,
};
use floor_solver::walk::Moves;
use wasm_bindgen::prelude::*;

use crate::Board;

/// Up to here every view keeps up with a brush.
const MAX_TILES: u64 = 2048 * 1024;
/// Every browser's canvas can be this long.
const MAX_SIDE: usize = 4096;

/// What the visitor has said about a level. A field that is empty has not been chosen.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug, Default)]
pub struct Choices {
    /// The paths of the layers to join.
    pub layers: Vec<String>,
    /// The firm characters.
    pub firm_chars: String,
    /// A list of values, such as `0, 4-9`.
    pub firm_values: String,
    /// The same for dark values, which wins.
    pub dark_values: String,
    /// The tile property of walls.
    pub dark_property: String,
    /// Which level of a text, from 1.
    pub level: Option<usize>,
    /// Every line of a text is a row.
    pub every_line: bool,
    /// The darkest firm grey.
    pub threshold: Option<u8>,
    /// `white`, `black` or `mask`.
    pub transparency: String,
    /// The tiles of a hexagonal or staggered map are taken as squares.
    pub square_tiles: bool,
    /// The names and contents of the files that came with the level.
    files: Vec<(String, Vec<u8>)>,
}

#[wasm_bindgen]
impl Choices {
    /// Nothing is chosen.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file that the level may name, such as a tileset.
    pub fn add_file(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, bytes));
    }

    fn reader(self) -> Result<Reader, Refusal> {
        let mut reader = Reader::new()
            .with_max_tiles(MAX_TILES)
            .with_layers(self.layers);
        if !self.firm_chars.is_empty() {
            reader = reader.with_firm_chars(&self.firm_chars);
        }
        if !self.firm_values.is_empty() {
            reader = reader.with_firm_values(values(&self.firm_values, Choice::FirmValues)?);
        }
        if !self.dark_values.is_empty() {
            reader = reader.with_dark_values(values(&self.dark_values, Choice::DarkValues)?);
        }
        if !self.dark_property.is_empty() {
            reader = reader.with_dark_property(self.dark_property);
        }
        reader = self.level.into_iter().fold(reader, Reader::with_level);
        reader = self
            .threshold
            .into_iter()
            .fold(reader, Reader::with_threshold);
        reader = match &*self.transparency {
            "white" => reader.with_transparency(Transparency::White),
            "black" => reader.with_transparency(Transparency::Black),
            "mask" => reader.with_transparency(Transparency::Mask),
            _ => reader,
        };
        if self.every_line {
            reader = reader.with_every_line();
        }
        if self.square_tiles {
            reader = reader.with_square_tiles();
        }
        // A browser gives no folders, so a file is known by its own name alone.
        Ok(reader.with_files(move |path| {
            let found = self.files.iter().find(|(name, _)| path.ends_with(name));
            Ok(Cursor::new(found.ok_or(io::ErrorKind::NotFound)?.1.clone()))
        }))
    }
}

fn values(list: &str, choice: Choice) -> Result<Values, Refusal> {
    list.parse().map_err(|error| Refusal {
        choices: control(choice).into_iter().collect(),
        ..Refusal::new("refused-values", format!("{list:?}: {error}"))
    })
}

/// The ID of the page's control for a choice.
fn control(choice: Choice) -> Option<String> {
    Some(String::from(match choice {
        Choice::FirmChars => "firm-chars",
        Choice::FirmValues => "firm-values",
        Choice::DarkValues => "dark-values",
        Choice::DarkProperty => "dark-property",
        Choice::Layer => "layers",
        Choice::Level => "level",
        Choice::EveryLine => "every-line",
        Choice::Threshold => "threshold",
        Choice::Transparency => "transparency",
        Choice::SquareTiles => "square-tiles",
        _ => return None,
    }))
}

/// Why a level was not read.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Refusal {
    /// The ID of the message that says what to do about it.
    pub advice: String,
    /// The cause, in the library's words.
    pub cause: String,
    /// The IDs of the controls that would settle it.
    pub choices: Vec<String>,
    /// The layers to choose from, if that is the cause.
    pub layers: Vec<String>,
}

impl Refusal {
    fn new(advice: &str, cause: impl ToString) -> Self {
        Self {
            advice: advice.to_owned(),
            cause: cause.to_string(),
            choices: Vec::new(),
            layers: Vec::new(),
        }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        use ParseErrorKind::*;
        let ReadError::Parse(fault) = &error else {
            return Self::new("refused-damaged", error);
        };
        let advice = match (fault.kind(), fault.choices().first()) {
            (TooManyTiles { .. } | SideTooLong | OverLimit { .. }, _) => "refused-size",
            (UnsupportedFormat { .. }, _) => "refused-format",
            (BadOtherFile { .. }, _) => "refused-files",
            (_, Some(Choice::Layer)) => "refused-layer",
            (_, Some(Choice::FirmChars)) => "refused-characters",
            (_, Some(Choice::FirmValues)) => "refused-values",
            (UnknownLevel { .. } | Doubt(self::Doubt::UnknownProperty { .. }), _)
            | (_, Some(_)) => "refused-choice",
            _ => "refused-damaged",
        };
        Self {
            choices: fault
                .choices()
                .iter()
                .copied()
                .filter_map(control)
                .collect(),
            layers: match fault.kind() {
                SeveralLayers { layers, .. } | UnknownLayer { layers, .. } => layers.clone(),
                _ => Vec::new(),
            },
            ..Self::new(advice, fault.explain(|_| None))
        }
    }
}

/// Reads a level in any of the library's formats, as a floor on which every tile costs 1.
/// A hexagonal map brings its hexes.
///
/// # Errors
///
/// If the file is not a level, needs another choice, or is too large.
#[wasm_bindgen]
pub fn load(file: &[u8], choices: Choices) -> Result<Board, Refusal> {
    let level = choices.reader()?.read_level(file)?;
    let hexes = match level.moves() {
        Some(Moves::Hex(hexes)) => Some(hexes),
        _ => None,
    };
    let floor = level.into_floor();
    if floor.rows().max(floor.columns()) > MAX_SIDE {
        return Err(Refusal::new(
            "refused-size",
            format!("{} × {}", floor.rows(), floor.columns()),
        ));
    }
    let board = Board::new(floor).map_err(|error| Refusal::new("refused-size", error))?;
    Ok(Board { hexes, ..board })
}
