//! What the three kinds of file have in common, and the choice of a layer.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::format::error::{ParseError, ParseErrorKind};

/// A rectangle of tiles, in the editor's coordinates.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Area {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Area {
    pub(super) fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            rows: height as usize,
            columns: width as usize,
        }
    }

    fn around(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.columns as i64).max(other.x + other.columns as i64);
        let bottom = (self.y + self.rows as i64).max(other.y + other.rows as i64);
        Self {
            x,
            y,
            rows: (bottom - y).try_into().unwrap_or(usize::MAX),
            columns: (right - x).try_into().unwrap_or(usize::MAX),
        }
    }
}

/// How a layer's numbers are written, in Tiled's words.
#[derive(Debug, Default)]
pub(super) struct Encoding {
    pub(super) is_base64: bool,
    pub(super) compression: String,
}

#[derive(Debug)]
pub(super) struct Chunk<'a> {
    pub(super) area: Area,
    pub(super) data: Cow<'a, str>,
}

#[derive(Debug, Default)]
pub(super) struct Layer<'a> {
    pub(super) name: String,
    /// The name after those of its groups, or of its world and level. No two layers share one.
    pub(super) path: String,
    pub(super) area: Area,
    pub(super) encoding: Encoding,
    /// One, unless the map is infinite.
    pub(super) chunks: Vec<Chunk<'a>>,
}

#[derive(Debug, Default)]
pub(super) struct Map<'a> {
    pub(super) format: &'static str,
    pub(super) orientation: String,
    pub(super) is_infinite: bool,
    pub(super) layers: Vec<Layer<'a>>,
    uses_of_path: BTreeMap<String, usize>,
}

/// A path is copied for each layer, so groups may not make it endless.
const LONGEST_PATH: usize = 1024;

impl<'a> Map<'a> {
    pub(super) fn new(format: &'static str) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    /// The path of `name` within `parent`, which is empty at the top.
    pub(super) fn path(&self, parent: &str, name: &str) -> Result<String, ParseError> {
        if parent.len() + name.len() > LONGEST_PATH {
            let reason = format_args!("a layer's path is over {LONGEST_PATH} bytes long");
            return Err(ParseError::damaged(self.format, reason));
        }
        let slash = if parent.is_empty() { "" } else { "/" };
        Ok(format!("{parent}{slash}{name}"))
    }

    pub(super) fn add(&mut self, parent: &str, mut layer: Layer<'a>) -> Result<(), ParseError> {
        layer.path = self.path(parent, &layer.name)?;
        let uses = self.uses_of_path.entry(layer.path.clone()).or_default();
        *uses += 1;
        if *uses > 1 {
            layer.path = format!("{}#{uses}", layer.path);
        }
        self.layers.push(layer);
        Ok(())
    }

    pub(super) fn choose(&self, wanted: Option<&str>) -> Result<&Layer<'a>, ParseError> {
        if self.layers.is_empty() {
            let name = "a file with no tile layer or IntGrid layer";
            return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
        }
        if let Some(layer) = self
            .layers
            .iter()
            .find(|layer| Some(&*layer.path) == wanted)
        {
            return Ok(layer);
        }
        let is_named = |layer: &&Layer<'_>| wanted.is_none_or(|name| layer.name == name);
        let paths = |layers: &[&Layer<'_>]| layers.iter().map(|layer| layer.path.clone()).collect();
        match &Vec::from_iter(self.layers.iter().filter(is_named))[..] {
            [layer] => Ok(*layer),
            [] => Err(ParseErrorKind::UnknownLayer {
                wanted: wanted.unwrap_or_default().into(),
                layers: paths(&Vec::from_iter(&self.layers)),
            }),
            several => Err(ParseErrorKind::SeveralLayers {
                layers: paths(several),
            }),
        }
        .map_err(ParseErrorKind::nowhere)
    }

    /// Every layer of an infinite map covers all their chunks, so that its layers line up.
    pub(super) fn area_of(&self, layer: &Layer<'_>) -> Area {
        let chunks = self.layers.iter().flat_map(|layer| &layer.chunks);
        let covered = chunks.map(|chunk| chunk.area).reduce(Area::around);
        covered.filter(|_| self.is_infinite).unwrap_or(layer.area)
    }
}
