//! LDtk's projects and separate levels.

use alloc::string::String;

use serde::Deserialize;

use super::json::{self, Raw};
use super::map::{Area, Group, LDTK, Layer, Map};
use crate::format::{ParseError, ParseErrorKind};

/// The project, a world or a level.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node<'a> {
    identifier: String,
    external_levels: bool,
    #[serde(borrow)]
    worlds: Raw<'a>,
    levels: Raw<'a>,
    layer_instances: Raw<'a>,
}

#[derive(Deserialize)]
struct Instance<'a> {
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__cWid")]
    width: u32,
    #[serde(rename = "__cHei")]
    height: u32,
    #[serde(rename = "__gridSize", default)]
    tile_size: f64,
    #[serde(rename = "__pxTotalOffsetX", default)]
    x: f64,
    #[serde(rename = "__pxTotalOffsetY", default)]
    y: f64,
    #[serde(rename = "intGridCsv", borrow)]
    data: Raw<'a>,
}

pub(super) fn parse(text: &str) -> Result<Map<'_>, ParseError> {
    let file: Node<'_> = json::from_str(text)?;
    if file.external_levels {
        return Err(unsupported(
            "an LDtk project whose levels are in files of their own, so give one of its .ldtkl files",
        ));
    }
    if file
        .levels
        .or(file.worlds)
        .or(file.layer_instances)
        .is_none()
    {
        return Err(unsupported(
            "JSON that is not a Tiled map or an LDtk project",
        ));
    }
    let mut map = Map::new(LDTK);
    // Each layer has a size of tile of its own, so offsets are kept in tiles.
    map.tile_size = [1.0; 2];
    add(&mut map, &Group::default(), file)?;
    Ok(map)
}

fn add<'a>(map: &mut Map<'a>, parent: &Group, node: Node<'a>) -> Result<(), ParseError> {
    let group = parent.inner(&node.identifier, [0.0; 2])?;
    for children in [node.worlds, node.levels] {
        json::each(children, |child| add(map, &group, child))?;
    }
    json::each(node.layer_instances, |found: Instance<'a>| {
        if found.kind != "IntGrid" {
            return Ok(());
        } else if found.data.is_none() {
            return Err(unsupported(
                "an LDtk layer with no intGridCsv until it is saved again",
            ));
        }
        let area = Area::new(0, 0, found.width, found.height);
        let mut layer = Layer {
            name: found.name,
            offset: [found.x, found.y].map(|pixels| pixels / found.tile_size.max(1.0)),
            area: Some(area),
            ..Layer::default()
        };
        json::add_chunk(map, &mut layer, area, found.data)?;
        map.add(&group, layer)
    })
}

fn unsupported(name: &'static str) -> ParseError {
    ParseErrorKind::UnsupportedFormat { name }.nowhere()
}
