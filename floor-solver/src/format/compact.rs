//! A serde form of one bit a tile, for `#[serde(with = "floor_solver::format::compact")]` on a
//! [`Floor`] or a [`TileSet`].
//!
//! It is the floor's raw PBM file: as bytes, or in a format for people, such as JSON, as a string of
//! Base64. Floor text loads too, so a field can take this form and still open older saves.
//!
//! ```
//! use floor_solver::{Floor, format};
//!
//! #[derive(serde::Serialize, serde::Deserialize)]
//! struct Save {
//!     #[serde(with = "format::compact")]
//!     walls: Floor,
//! }
//!
//! let older: Save = serde_json::from_str(r##"{"walls":"2 3\n#--\n-#-\n"}"##)?;
//! let json = serde_json::to_string(&older)?;
//! assert_eq!(json, r#"{"walls":"UDQKMyAyCoBA"}"#);
//! assert_eq!(serde_json::from_str::<Save>(&json)?.walls, older.walls);
//! # Ok::<(), serde_json::Error>(())
//! ```

use alloc::format;
use core::fmt;

use base64::display::Base64Display;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserializer, Serializer, de, ser};

use super::{Reader, parse};
use crate::grid::{Floor, TileSet};
use crate::support::memory;

/// What has the compact form: [`Floor`] and [`TileSet`]. The trait is sealed.
pub trait Compact: sealed::Bits {}

impl Compact for Floor {}
impl Compact for TileSet {}

mod sealed {
    use super::{Floor, TileSet};

    pub trait Bits {
        /// The rows, the columns and the words.
        fn parts(&self) -> (usize, usize, &[u64]);
        fn from_floor(floor: Floor) -> Self;
    }

    impl Bits for Floor {
        fn parts(&self) -> (usize, usize, &[u64]) {
            (self.rows(), self.columns(), self.as_words())
        }

        fn from_floor(floor: Floor) -> Self {
            floor
        }
    }

    impl Bits for TileSet {
        fn parts(&self) -> (usize, usize, &[u64]) {
            (self.rows(), self.columns(), self.as_words())
        }

        fn from_floor(floor: Floor) -> Self {
            Self { bits: floor.bits }
        }
    }
}

/// Stores `grid` in the compact form.
///
/// # Errors
///
/// If `serializer` fails, or memory runs out.
pub fn serialize<S: Serializer>(grid: &impl Compact, serializer: S) -> Result<S::Ok, S::Error> {
    let (rows, columns, words) = grid.parts();
    let mut file = format!("P4\n{columns} {rows}\n").into_bytes();
    memory::reserve(&mut file, rows * columns.div_ceil(8)).map_err(ser::Error::custom)?;
    for row in words.chunks_exact(words.len() / rows) {
        let bytes = row
            .iter()
            .flat_map(|word| word.reverse_bits().to_be_bytes());
        file.extend(bytes.take(columns.div_ceil(8)));
    }
    if serializer.is_human_readable() {
        serializer.collect_str(&Base64Display::new(&file, &BASE64_STANDARD))
    } else {
        serializer.serialize_bytes(&file)
    }
}

/// Loads the compact form, or floor text.
///
/// # Errors
///
/// If `deserializer` fails, or the data is not a floor.
pub fn deserialize<'de, T: Compact, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let floor = if deserializer.is_human_readable() {
        deserializer.deserialize_string(FloorFile)
    } else {
        deserializer.deserialize_byte_buf(FloorFile)
    };
    floor.map(T::from_floor)
}

struct FloorFile;

impl de::Visitor<'_> for FloorFile {
    type Value = Floor;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a floor as a raw PBM file, as Base64 of one, or as text")
    }

    fn visit_bytes<E: de::Error>(self, file: &[u8]) -> Result<Floor, E> {
        parse::floor(file, Reader::DEFAULT_MAX_TILES).map_err(E::custom)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Floor, E> {
        const ENCODED_MAGIC: &str = "UDQK";
        if text.starts_with(ENCODED_MAGIC) {
            self.visit_bytes(&BASE64_STANDARD.decode(text).map_err(E::custom)?)
        } else {
            self.visit_bytes(text.as_bytes())
        }
    }
}
