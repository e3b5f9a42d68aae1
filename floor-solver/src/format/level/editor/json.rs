//! Tiled's JSON maps, and LDtk's projects and separate levels. Their keys do not clash, so one pass
//! reads whichever it is.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::layer::{Area, Chunk, Encoding, Layer, Map};
use crate::format::error::{ParseError, ParseErrorKind};

/// The file itself, or an LDtk world or level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node<'a> {
    orientation: String,
    infinite: bool,
    #[serde(borrow)]
    layers: Option<Vec<TiledLayer<'a>>>,

    identifier: String,
    external_levels: bool,
    worlds: Vec<Node<'a>>,
    levels: Vec<Node<'a>>,
    layer_instances: Option<Vec<LdtkLayer<'a>>>,
}

/// A layer, a group of them, or a chunk of one. Other layers than those of tiles may have fractions
/// for `x` and `y`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct TiledLayer<'a> {
    r#type: String,
    name: String,
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    compression: String,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Vec<TiledLayer<'a>>,
    layers: Vec<TiledLayer<'a>>,
}

#[derive(Deserialize)]
struct LdtkLayer<'a> {
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    width: u32,
    #[serde(rename = "__cHei")]
    height: u32,
    #[serde(rename = "intGridCsv", borrow)]
    data: Option<&'a RawValue>,
}

pub(super) fn parse(text: &str) -> Result<Map<'_>, ParseError> {
    let mut file: Node<'_> =
        serde_json::from_str(text).map_err(|error| ParseError::damaged("Tiled or LDtk", error))?;
    if let Some(layers) = file.layers.take() {
        let mut map = Map::new("TMJ");
        (map.orientation, map.is_infinite) = (file.orientation, file.infinite);
        add_tiled(&mut map, "", layers)?;
        return Ok(map);
    }
    if file.external_levels {
        return Err(unsupported(
            "an LDtk project whose levels are in .ldtkl files of their own, which can be read",
        ));
    }
    if file.levels.is_empty() && file.worlds.is_empty() && file.layer_instances.is_none() {
        return Err(unsupported(
            "JSON that is not a Tiled map or an LDtk project",
        ));
    }
    let mut map = Map::new("LDtk");
    add_ldtk(&mut map, "", file)?;
    Ok(map)
}

fn add_tiled<'a>(
    map: &mut Map<'a>,
    parent: &str,
    layers: Vec<TiledLayer<'a>>,
) -> Result<(), ParseError> {
    for found in layers {
        if found.r#type != "tilelayer" {
            add_tiled(map, &map.path(parent, &found.name)?, found.layers)?;
            continue;
        }
        let mut layer = Layer {
            name: found.name,
            area: Area::new(0, 0, found.width, found.height),
            encoding: Encoding {
                is_base64: false,
                compression: found.compression,
            },
            ..Layer::default()
        };
        let mut chunks = vec![(layer.area, found.data)];
        if map.is_infinite {
            let area =
                |at: &TiledLayer<'_>| Area::new(at.x as i32, at.y as i32, at.width, at.height);
            chunks = found
                .chunks
                .iter()
                .map(|chunk| (area(chunk), chunk.data))
                .collect();
        }
        for (area, data) in chunks {
            let string = data.and_then(|data| serde_json::from_str::<String>(data.get()).ok());
            layer.encoding.is_base64 = string.is_some();
            let data = string.map_or(numbers(data), Cow::Owned);
            layer.chunks.push(Chunk { area, data });
        }
        map.add(parent, layer)?;
    }
    Ok(())
}

fn add_ldtk<'a>(map: &mut Map<'a>, parent: &str, node: Node<'a>) -> Result<(), ParseError> {
    let path = map.path(parent, &node.identifier)?;
    for child in node.worlds.into_iter().chain(node.levels) {
        add_ldtk(map, &path, child)?;
    }
    for found in node.layer_instances.into_iter().flatten() {
        if found.kind != "IntGrid" {
            continue;
        }
        if found.data.is_none() {
            return Err(unsupported(
                "an LDtk layer with no intGridCsv until it is saved again",
            ));
        }
        let (area, data) = (
            Area::new(0, 0, found.width, found.height),
            numbers(found.data),
        );
        let layer = Layer {
            name: found.name,
            area,
            chunks: vec![Chunk { area, data }],
            ..Layer::default()
        };
        map.add(&path, layer)?;
    }
    Ok(())
}

/// What is between an array's brackets, which is how TMX writes numbers too.
fn numbers(array: Option<&RawValue>) -> Cow<'_, str> {
    let text = array.map_or("", RawValue::get);
    let inside = text
        .strip_prefix('[')
        .and_then(|rest| rest.strip_suffix(']'));
    inside.unwrap_or(text).into()
}

fn unsupported(name: &'static str) -> ParseError {
    ParseErrorKind::UnsupportedFormat { name }.nowhere()
}
