//! The visitor's own level files.

use floor_solver::format::{LevelReader, ParseErrorKind, ReadError, Reader};
use wasm_bindgen::prelude::*;

use crate::Board;

/// Up to here every view keeps up with a brush.
const MAX_TILES: u64 = 2048 * 1024;
/// Every browser's canvas can be this long.
const MAX_SIDE: usize = 4096;

/// A level that was read.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Loaded {
    /// Its floor, on which every tile costs 1.
    pub board: Board,
    /// What may have been read otherwise than was meant, in the library's words.
    pub notes: Vec<String>,
}

/// Why a level was not read.
#[wasm_bindgen(getter_with_clone)]
#[derive(Debug)]
pub struct Refusal {
    /// The ID of the message that says what to do about it.
    pub advice: String,
    /// The cause, in the library's words.
    pub cause: String,
    /// The layers to choose from, if that is the cause.
    pub layers: Vec<String>,
}

impl Refusal {
    fn new(advice: &str, cause: impl ToString) -> Self {
        Self {
            advice: advice.to_owned(),
            cause: cause.to_string(),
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
        match fault.kind() {
            SeveralLayers { layers, .. } | UnknownLayer { layers, .. } => Self {
                layers: layers.clone(),
                ..Self::new("refused-layer", fault)
            },
            BadHeader { .. } | UnexpectedCharacter { .. } => Self::new("refused-characters", fault),
            NoFirmValues => Self::new("refused-values", fault),
            TooManyTiles { .. } | SideTooLong => Self::new("refused-size", fault),
            UnsupportedFormat { .. } => Self::new("refused-format", fault),
            _ => Self::new("refused-damaged", fault),
        }
    }
}

/// Reads a level in any of the library's formats, with the choices that have been made.
///
/// # Errors
///
/// If the file is not a level, needs another choice, or is too large.
#[wasm_bindgen]
pub fn load(
    file: &[u8],
    layer: Option<String>,
    firm_chars: Option<String>,
    firm_values: Option<String>,
    threshold: Option<u8>,
) -> Result<Loaded, Refusal> {
    let mut reader = LevelReader::new().with_max_tiles(MAX_TILES);
    if let Some(layer) = layer {
        reader = reader.with_layer(layer);
    }
    if let Some(characters) = firm_chars {
        reader = reader.with_firm_chars(&characters);
    }
    if let Some(list) = firm_values {
        let values = list.split([',', ' ']).filter(|value| !value.is_empty());
        let values: Result<Vec<i64>, _> = values.map(str::parse).collect();
        reader = reader.with_firm_values(
            values.map_err(|error| Refusal::new("refused-values", format!("{list:?}: {error}")))?,
        );
    }
    if let Some(threshold) = threshold {
        reader = reader.with_threshold(threshold);
    }

    let mut level = reader.open(file)?;
    let floor = Reader::new().with_max_tiles(MAX_TILES).read(&mut level)?;
    if floor.rows().max(floor.columns()) > MAX_SIDE {
        return Err(Refusal::new(
            "refused-size",
            format!("{} × {}", floor.rows(), floor.columns()),
        ));
    }
    Ok(Loaded {
        board: Board::new(floor).map_err(|error| Refusal::new("refused-size", error))?,
        notes: level.notes().iter().map(ToString::to_string).collect(),
    })
}
