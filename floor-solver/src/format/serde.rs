//! A floor is stored as its text, which every release reads.

use core::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Floor, TileSet};

/// As one string of floor text.
///
/// ```
/// use floor_solver::Floor;
///
/// let floor: Floor = "1 3 #--".parse()?;
/// let json = serde_json::to_string(&floor)?;
/// assert_eq!(json, r#""1 3\n#--\n""#);
/// assert_eq!(serde_json::from_str::<Floor>(&json)?, floor);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl Serialize for Floor {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From a string, as by [`FromStr`](core::str::FromStr).
impl<'de> Deserialize<'de> for Floor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Some formats serve `deserialize_str` from a small scratch buffer, which a floor outgrows.
        deserializer.deserialize_string(FloorText)
    }
}

/// As the [`Floor`] whose dark tiles are those of the set.
impl Serialize for TileSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Floor::from(self.clone()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for TileSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Floor::deserialize(deserializer).map(|floor| Self { bits: floor.bits })
    }
}

struct FloorText;

impl de::Visitor<'_> for FloorText {
    type Value = Floor;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a floor as text")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Floor, E> {
        text.parse().map_err(E::custom)
    }
}
