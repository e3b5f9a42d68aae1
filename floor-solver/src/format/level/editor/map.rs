//! What the editors' files have in common, and the choice of layers.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::tiles::CLASS;
use crate::format::{ParseError, ParseErrorKind};
use crate::support::memory;

/// A path is copied for each layer, so groups may not make it endless.
const LONGEST_PATH: usize = 1024;
const DEEPEST_GROUP: usize = 32;
const MOST_LAYERS: usize = 1 << 14;
const MOST_TILESETS: usize = 1 << 12;
/// Of objects, properties and chunks together.
const MOST_PARTS: usize = 1 << 19;

/// A rectangle of tiles, in the editor's coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Area {
    pub(super) x: i64,
    pub(super) y: i64,
    pub(super) width: i64,
    pub(super) height: i64,
}

impl Area {
    pub(super) fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self {
            x: x.into(),
            y: y.into(),
            width: width.into(),
            height: height.into(),
        }
    }

    pub(super) fn tiles(self) -> u64 {
        (self.width as u64).saturating_mul(self.height as u64)
    }

    pub(super) fn around(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        Self {
            x,
            y,
            width: (self.x + self.width).max(other.x + other.width) - x,
            height: (self.y + self.height).max(other.y + other.height) - y,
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    /// A point or a text, which marks a place and is no wall.
    Mark,
}

/// In pixels and degrees. What is `None` comes from the template, if there is one.
#[derive(Debug, Default)]
pub(super) struct Object {
    pub(super) at: [f64; 2],
    pub(super) size: [Option<f64>; 2],
    pub(super) rotation: Option<f64>,
    pub(super) tile: Option<u32>,
    pub(super) shape: Option<Shape>,
    pub(super) template: String,
    pub(super) properties: Vec<Property>,
}

#[derive(Debug, Default)]
pub(super) struct Layer<'a> {
    pub(super) name: String,
    /// The name after those of its groups, or of its world and level. No two layers share one.
    pub(super) path: String,
    /// In pixels, with those of its groups.
    pub(super) offset: [f64; 2],
    /// `None` for a layer of objects.
    pub(super) area: Option<Area>,
    pub(super) encoding: Encoding,
    /// One that covers the area, unless the map is infinite.
    pub(super) chunks: Vec<Chunk<'a>>,
    pub(super) objects: Vec<Object>,
}

/// The map, or a group, a world or a level in it.
#[derive(Debug, Default)]
pub(super) struct Group {
    path: String,
    offset: [f64; 2],
    depth: usize,
}

#[derive(Debug)]
pub(super) struct Property {
    /// Counted from 0 within its tileset. An object's properties have 0.
    pub(super) tile: u32,
    pub(super) name: String,
    pub(super) value: String,
}

#[derive(Debug, Default)]
pub(super) struct Tileset {
    /// The value of its first tile.
    pub(super) first: u32,
    /// The file that holds the rest, if any.
    pub(super) source: String,
    /// Which point of a tile object its position is.
    pub(super) alignment: String,
    pub(super) properties: Vec<Property>,
}

/// A map or a project. A tileset's or a template's file is one too, with only that in it.
#[derive(Debug, Default)]
pub(super) struct Map<'a> {
    pub(super) format: &'static str,
    pub(super) orientation: String,
    pub(super) area: Area,
    /// In pixels.
    pub(super) tile_size: [f64; 2],
    pub(super) hex_side: f64,
    pub(super) staggers_columns: bool,
    pub(super) staggers_even: bool,
    /// The file says that it is infinite, so a layer need have no data.
    pub(super) has_no_bounds: bool,
    /// Some layer is in chunks, whatever the file says.
    pub(super) has_chunks: bool,
    pub(super) layers: Vec<Layer<'a>>,
    pub(super) tilesets: Vec<Tileset>,
    uses_of_path: BTreeMap<String, usize>,
    parts: usize,
}

pub(super) const LDTK: &str = "LDtk";

pub(super) fn check_limit(count: u64, limit: u64, things: &'static str) -> Result<(), ParseError> {
    let over = || ParseErrorKind::OverLimit { limit, things }.nowhere();
    (count <= limit).then_some(()).ok_or_else(over)
}

impl Group {
    pub(super) fn inner(&self, name: &str, offset: [f64; 2]) -> Result<Self, ParseError> {
        let length = (self.path.len() + name.len()) as u64;
        check_limit(length, LONGEST_PATH as u64, "bytes in a layer's path")?;
        check_limit(self.depth as u64, DEEPEST_GROUP as u64, "nested groups")?;
        let slash = if self.path.is_empty() { "" } else { "/" };
        Ok(Self {
            path: format!("{}{slash}{name}", self.path),
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            depth: self.depth + 1,
        })
    }
}

impl<'a> Map<'a> {
    pub(super) fn new(format: &'static str) -> Self {
        Self {
            format,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, group: &Group, mut layer: Layer<'a>) -> Result<(), ParseError> {
        check_limit(self.layers.len() as u64 + 1, MOST_LAYERS as u64, "layers")?;
        let inner = group.inner(&layer.name, layer.offset)?;
        (layer.path, layer.offset) = (inner.path, inner.offset);
        let uses = self.uses_of_path.entry(layer.path.clone()).or_default();
        *uses += 1;
        if *uses > 1 {
            layer.path = format!("{}#{uses}", layer.path);
        }
        layer.chunks.retain(|chunk| chunk.area.tiles() > 0);
        self.layers.push(layer);
        Ok(())
    }

    pub(super) fn add_tileset(&mut self, tileset: Tileset) -> Result<(), ParseError> {
        check_limit(
            self.tilesets.len() as u64 + 1,
            MOST_TILESETS as u64,
            "tilesets",
        )?;
        self.tilesets.push(tileset);
        Ok(())
    }

    /// Adds an object, a property or a chunk to the list that will be part of this map.
    pub(super) fn add_part<T>(&mut self, parts: &mut Vec<T>, part: T) -> Result<(), ParseError> {
        self.parts += 1;
        let things = "objects, properties and chunks";
        check_limit(self.parts as u64, MOST_PARTS as u64, things)?;
        Ok(memory::push(parts, part)?)
    }

    /// An empty class is none.
    pub(super) fn add_property(
        &mut self,
        all: &mut Vec<Property>,
        tile: u32,
        name: String,
        value: String,
    ) -> Result<(), ParseError> {
        if name == CLASS && value.is_empty() {
            return Ok(());
        }
        self.add_part(all, Property { tile, name, value })
    }

    /// The layers of these names, or with none given, the only one that `may_hold` walls or costs.
    pub(super) fn choose(
        &self,
        names: &[String],
        may_hold: impl Fn(&Layer<'_>) -> bool,
    ) -> Result<Vec<&Layer<'a>>, ParseError> {
        let paths = |layers: &[&Layer<'_>]| layers.iter().map(|layer| layer.path.clone()).collect();
        let usable = Vec::from_iter(self.layers.iter().filter(|layer| may_hold(layer)));
        let only = |layers: Vec<_>, wanted: Option<&String>| match (&layers[..], wanted) {
            (&[layer], _) => Ok(layer),
            ([], Some(wanted)) => Err(ParseErrorKind::UnknownLayer {
                wanted: wanted.clone(),
                layers: paths(&usable),
            }),
            ([], None) => Err(ParseErrorKind::UnsupportedFormat {
                name: "a file with no tile layer, object layer or IntGrid layer",
            }),
            (several, _) => Err(ParseErrorKind::SeveralLayers {
                layers: paths(several),
            }),
        };
        if names.is_empty() {
            return Ok([only(usable.clone(), None)?].into());
        }
        let named = |wanted: &String| {
            // A layer that can hold nothing is found only if no other has the name.
            let rank = |layer: &Layer<'_>| (may_hold(layer), layer.path == *wanted);
            let is_named = |layer: &&Layer<'_>| layer.path == *wanted || layer.name == *wanted;
            let found = || self.layers.iter().filter(is_named);
            let best = found().map(rank).max();
            only(
                found().filter(|layer| Some(rank(layer)) == best).collect(),
                Some(wanted),
            )
        };
        Ok(names.iter().map(named).collect::<Result<_, _>>()?)
    }
}
