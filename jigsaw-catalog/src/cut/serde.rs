//! A [`Cut`] is stored as four numbers, and checked when it is read.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Cut, Size};
use crate::Jigsaw;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Cut")]
struct Fields {
    width: u32,
    height: u32,
    rows: u64,
    columns: u64,
}

impl Serialize for Cut {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let fields = Fields {
            width: self.picture.width,
            height: self.picture.height,
            rows: self.jigsaw.rows(),
            columns: self.jigsaw.columns(),
        };
        fields.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Cut {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields {
            width,
            height,
            rows,
            columns,
        } = Fields::deserialize(deserializer)?;
        let jigsaw = Jigsaw::new(rows, columns).ok_or_else(|| {
            D::Error::custom(format_args!(
                "no jigsaw has {rows} rows and {columns} columns"
            ))
        })?;
        Self::new(Size::new(width, height), jigsaw).map_err(D::Error::custom)
    }
}
