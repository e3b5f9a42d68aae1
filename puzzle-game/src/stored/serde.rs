//! The `serde` forms that are checked when they are read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{BoardSize, GameId};

/// Stored as its text, such as `"A-YGJ0"`.
impl Serialize for GameId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for GameId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(D::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "BoardSize")]
struct Sides {
    rows: usize,
    columns: usize,
}

/// Stored as its `rows` and `columns`.
impl Serialize for BoardSize {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (rows, columns) = (self.rows(), self.columns());
        Sides { rows, columns }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for BoardSize {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Sides { rows, columns } = Sides::deserialize(deserializer)?;
        Self::new(rows, columns).map_err(D::Error::custom)
    }
}
