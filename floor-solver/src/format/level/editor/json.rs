//! Tiled's JSON maps, tilesets and templates.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use serde::Deserialize;
use serde::de::{self, Deserializer, SeqAccess};

use serde_json::value::RawValue;

use super::map::{Area, Chunk, Group, Layer, Map, Object, Property, Shape, Tileset};
use super::tiles::{CLASS, SHAPES};
use crate::format::ParseError;

/// A part of the file that has not been parsed yet. Lists are kept so and taken an item at a time,
/// so that the limits apply before memory is spent.
pub(super) type Raw<'a> = Option<&'a RawValue>;

/// Any of the three kinds of file, or a layer, a group, a chunk or a tileset in one. Their keys do
/// not clash.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Node<'a> {
    r#type: String,
    name: String,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
    offsetx: f64,
    offsety: f64,
    orientation: String,
    infinite: bool,
    tilewidth: f64,
    tileheight: f64,
    hexsidelength: f64,
    staggeraxis: String,
    staggerindex: String,
    compression: String,
    firstgid: u32,
    source: String,
    objectalignment: String,
    #[serde(borrow)]
    pub(super) layers: Raw<'a>,
    data: Raw<'a>,
    chunks: Raw<'a>,
    objects: Raw<'a>,
    object: Raw<'a>,
    tilesets: Raw<'a>,
    tileset: Raw<'a>,
    tiles: Raw<'a>,
    /// Where Tiled kept properties before version 1.2.
    tileproperties: Raw<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonObject<'a> {
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    gid: Option<u32>,
    template: String,
    r#type: Option<String>,
    class: Option<String>,
    #[serde(borrow)]
    properties: Raw<'a>,
    ellipse: bool,
    capsule: bool,
    point: bool,
    text: Option<de::IgnoredAny>,
    polygon: Option<Vec<Point>>,
    polyline: Option<Vec<Point>>,
}

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonTile<'a> {
    id: u32,
    #[serde(alias = "class")]
    r#type: Option<String>,
    #[serde(borrow)]
    properties: Raw<'a>,
    objectgroup: Option<Node<'a>>,
}

#[derive(Deserialize)]
struct JsonProperty<'a> {
    name: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

pub(super) fn parse<'a>(file: Node<'a>, root: &str) -> Result<Map<'a>, ParseError> {
    let mut map = Map::new("TMJ");
    if root == "tileset" {
        add_tileset(&mut map, file)?;
        return Ok(map);
    }
    map.area = file.area(0.0, 0.0);
    (map.tile_size, map.hex_side) = ([file.tilewidth, file.tileheight], file.hexsidelength);
    map.staggers_columns = file.staggeraxis == "x";
    map.staggers_even = file.staggerindex == "even";
    (map.orientation, map.has_no_bounds) = (file.orientation, file.infinite);
    for tilesets in [file.tilesets, file.tileset] {
        each(tilesets, |tileset| add_tileset(&mut map, tileset))?;
    }
    add_layers(&mut map, &Group::default(), file.layers)?;
    if file.object.is_some() {
        let mut layer = Layer::default();
        add_objects(&mut map, &mut layer, file.object)?;
        map.add(&Group::default(), layer)?;
    }
    Ok(map)
}

impl Node<'_> {
    fn area(&self, x: f64, y: f64) -> Area {
        Area::new(x as i32, y as i32, self.width as u32, self.height as u32)
    }
}

fn add_layers<'a>(map: &mut Map<'a>, group: &Group, layers: Raw<'a>) -> Result<(), ParseError> {
    each(layers, |found: Node<'a>| {
        let (area, offset) = (found.area(0.0, 0.0), [found.offsetx, found.offsety]);
        let mut layer = Layer {
            name: found.name,
            offset,
            ..Layer::default()
        };
        match &*found.r#type {
            "objectgroup" => add_objects(map, &mut layer, found.objects)?,
            "tilelayer" => {
                (layer.area, layer.encoding.compression) = (Some(area), found.compression);
                each(found.chunks, |chunk: Node<'a>| {
                    map.has_chunks = true;
                    add_chunk(map, &mut layer, chunk.area(chunk.x, chunk.y), chunk.data)
                })?;
                if layer.chunks.is_empty() && !(map.has_no_bounds && found.data.is_none()) {
                    add_chunk(map, &mut layer, area, found.data)?;
                }
            }
            _ => return add_layers(map, &group.inner(&layer.name, offset)?, found.layers),
        }
        map.add(group, layer)
    })
}

/// `data` is a string of Base64 or an array, whose inside is how TMX writes numbers too.
pub(super) fn add_chunk<'a>(
    map: &mut Map<'a>,
    layer: &mut Layer<'a>,
    area: Area,
    data: Raw<'a>,
) -> Result<(), ParseError> {
    let text = data.map_or("", RawValue::get);
    layer.encoding.is_base64 = text.starts_with('"');
    let data = match layer.encoding.is_base64 {
        true => Cow::Owned(from_str(text)?),
        false => text.trim_start_matches('[').trim_end_matches(']').into(),
    };
    map.add_part(&mut layer.chunks, Chunk { area, data })
}

fn add_objects(
    map: &mut Map<'_>,
    layer: &mut Layer<'_>,
    objects: Raw<'_>,
) -> Result<(), ParseError> {
    each(objects, |found: JsonObject<'_>| {
        let mut properties = Vec::new();
        add_properties(
            map,
            &mut properties,
            0,
            found.r#type.or(found.class),
            found.properties,
        )?;
        let points = |points: Vec<Point>| points.into_iter().map(|at| [at.x, at.y]).collect();
        let shape = (found.polygon.map(points).map(Shape::Polygon))
            .or(found.polyline.map(points).map(Shape::Polyline))
            .or(found.ellipse.then_some(Shape::Ellipse))
            .or(found.capsule.then_some(Shape::Capsule))
            .or((found.point || found.text.is_some()).then_some(Shape::Mark));
        let object = Object {
            at: [found.x, found.y],
            size: [found.width, found.height],
            rotation: found.rotation,
            tile: found.gid,
            shape,
            template: found.template,
            properties,
        };
        map.add_part(&mut layer.objects, object)
    })
}

fn add_tileset(map: &mut Map<'_>, found: Node<'_>) -> Result<(), ParseError> {
    let mut properties = Vec::new();
    each(found.tiles, |tile: JsonTile<'_>| {
        add_properties(map, &mut properties, tile.id, tile.r#type, tile.properties)?;
        let shapes = tile.objectgroup.and_then(|group| group.objects);
        each(shapes, |_: de::IgnoredAny| {
            map.add_property(&mut properties, tile.id, SHAPES.into(), "true".into())
        })
    })?;
    each(found.tileproperties, |tiles: BTreeMap<u32, Raw<'_>>| {
        (tiles.into_iter())
            .try_for_each(|(tile, own)| add_properties(map, &mut properties, tile, None, own))
    })?;
    map.add_tileset(Tileset {
        first: found.firstgid,
        source: found.source,
        alignment: found.objectalignment,
        properties,
    })
}

/// `listed` is a list, or before Tiled 1.2 a table by name.
fn add_properties(
    map: &mut Map<'_>,
    all: &mut Vec<Property>,
    tile: u32,
    class: Option<String>,
    listed: Raw<'_>,
) -> Result<(), ParseError> {
    map.add_property(all, tile, CLASS.into(), class.unwrap_or_default())?;
    let mut add = |name, value: &RawValue| {
        let text = from_str(value.get()).unwrap_or_else(|_| value.to_string());
        map.add_property(all, tile, name, text)
    };
    if listed.is_some_and(|listed| listed.get().starts_with('[')) {
        return each(listed, |found: JsonProperty<'_>| {
            add(found.name, found.value)
        });
    }
    each(listed, |table: BTreeMap<String, &RawValue>| {
        (table.into_iter()).try_for_each(|(name, value)| add(name, value))
    })
}

pub(super) fn from_str<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, ParseError> {
    serde_json::from_str(text).map_err(damaged)
}

/// Shows `visit` each item of a list, or a lone item.
pub(super) fn each<'a, T: Deserialize<'a>>(
    list: Raw<'a>,
    mut visit: impl FnMut(T) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    struct Items<'v, T>(&'v mut dyn FnMut(T) -> bool);

    impl<'a, T: Deserialize<'a>> de::Visitor<'a> for Items<'_, T> {
        type Value = ();

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'a>>(self, mut items: A) -> Result<(), A::Error> {
            while items.next_element()?.is_some_and(&mut *self.0) {}
            Ok(())
        }
    }

    let Some(list) = list else {
        return Ok(());
    };
    if !list.get().starts_with('[') {
        return visit(from_str(list.get())?);
    }
    let mut visited = Ok(());
    let parsed = list.deserialize_seq(Items(&mut |item| {
        visited = visit(item);
        visited.is_ok()
    }));
    visited.and(parsed.map_err(damaged))
}

fn damaged(error: serde_json::Error) -> ParseError {
    ParseError::damaged("Tiled or LDtk", error)
}
