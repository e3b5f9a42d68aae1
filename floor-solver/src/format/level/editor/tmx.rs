//! Tiled's XML: maps, tilesets and templates.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::map::{Area, Chunk, Group, Layer, Map, Object, Property, Shape, Tileset};
use super::tiles::{CLASS, SHAPES};
use crate::format::{ParseError, ParseErrorKind};
use crate::support::memory;

const FORMAT: &str = "TMX";

/// `root` is the element that the file must start with.
pub(super) fn parse<'a>(text: &'a str, root: &str) -> Result<Map<'a>, ParseError> {
    let mut xml = quick_xml::Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    let mut tmx = Tmx {
        xml,
        map: Map::new(FORMAT),
    };
    let Some(tag) = tmx.child()?.filter(|tag| name(tag) == root) else {
        let name = "XML that is not a Tiled map, or not the tileset or template that one names";
        return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
    };
    if root == "tileset" {
        tmx.tileset(&tag)?;
        return Ok(tmx.map);
    }
    let map = &mut tmx.map;
    map.orientation = attribute(&tag, "orientation")?;
    map.area = area(&tag, 0, 0)?;
    map.tile_size = [
        attribute(&tag, "tilewidth")?,
        attribute(&tag, "tileheight")?,
    ];
    map.hex_side = attribute(&tag, "hexsidelength")?;
    map.staggers_columns = attribute::<String>(&tag, "staggeraxis")? == "x";
    map.staggers_even = attribute::<String>(&tag, "staggerindex")? == "even";
    map.has_no_bounds = attribute::<u8>(&tag, "infinite")? == 1;
    tmx.group(&Group::default())?;
    Ok(tmx.map)
}

/// Each method that is named for an element reads to that element's end.
struct Tmx<'a> {
    xml: quick_xml::Reader<&'a [u8]>,
    map: Map<'a>,
}

impl<'a> Tmx<'a> {
    /// The next element within the open one, or `None` at its end. Text on the way goes to `text`.
    fn child_after(
        &mut self,
        text: &mut Cow<'a, str>,
    ) -> Result<Option<BytesStart<'a>>, ParseError> {
        loop {
            let more = match self.xml.read_event().map_err(damaged)? {
                Event::Start(tag) => return Ok(Some(tag)),
                Event::End(_) => return Ok(None),
                Event::Eof => return Err(damaged("it ends early")),
                Event::Text(more) => more.into_inner(),
                Event::CData(more) => more.into_inner(),
                _ => continue,
            };
            if !more.trim().is_empty() {
                *text += more;
            }
        }
    }

    fn child(&mut self) -> Result<Option<BytesStart<'a>>, ParseError> {
        self.child_after(&mut Cow::default())
    }

    fn skip(&mut self, tag: &BytesStart<'_>) -> Result<(), ParseError> {
        self.xml.read_to_end(tag.name()).map(drop).map_err(damaged)
    }

    /// The next child of this name, past any others.
    fn child_named(&mut self, wanted: &str) -> Result<Option<BytesStart<'a>>, ParseError> {
        while let Some(tag) = self.child()? {
            if name(&tag) == wanted {
                return Ok(Some(tag));
            }
            self.skip(&tag)?;
        }
        Ok(None)
    }

    fn group(&mut self, group: &Group) -> Result<(), ParseError> {
        while let Some(tag) = self.child()? {
            let mut layer = Layer {
                name: attribute(&tag, "name")?,
                offset: [attribute(&tag, "offsetx")?, attribute(&tag, "offsety")?],
                ..Layer::default()
            };
            match name(&tag) {
                "layer" => self.tile_layer(area(&tag, 0, 0)?, &mut layer)?,
                "objectgroup" => {
                    while let Some(tag) = self.child_named("object")? {
                        self.object(&tag, &mut layer)?;
                    }
                }
                // A template holds its one object directly.
                "object" => self.object(&tag, &mut layer)?,
                other => {
                    match other {
                        "group" => self.group(&group.inner(&layer.name, layer.offset)?)?,
                        "tileset" => self.tileset(&tag)?,
                        _ => self.skip(&tag)?,
                    }
                    continue;
                }
            }
            self.map.add(group, layer)?;
        }
        Ok(())
    }

    fn tile_layer(&mut self, area: Area, layer: &mut Layer<'a>) -> Result<(), ParseError> {
        layer.area = Some(area);
        let mut data = Cow::default();
        while let Some(tag) = self.child_named("data")? {
            layer.encoding.is_base64 = attribute::<String>(&tag, "encoding")? == "base64";
            layer.encoding.compression = attribute(&tag, "compression")?;
            data = self.data(Some(&mut layer.chunks))?;
        }
        if !layer.chunks.is_empty() {
            self.map.has_chunks = true;
        } else if !(self.map.has_no_bounds && data.is_empty()) {
            layer.chunks.push(Chunk { area, data });
        }
        Ok(())
    }

    /// The numbers in a layer's data or in a chunk, which cannot have `chunks` of its own.
    fn data(
        &mut self,
        mut chunks: Option<&mut Vec<Chunk<'a>>>,
    ) -> Result<Cow<'a, str>, ParseError> {
        let mut text = Cow::default();
        while let Some(tag) = self.child_after(&mut text)? {
            if let ("chunk", Some(chunks)) = (name(&tag), &mut chunks) {
                let area = area(&tag, attribute(&tag, "x")?, attribute(&tag, "y")?)?;
                let data = self.data(None)?;
                self.map.add_part(chunks, Chunk { area, data })?;
                continue;
            } else if name(&tag) == "tile" {
                *text.to_mut() += &alloc::format!("{},", attribute::<u32>(&tag, "gid")?);
            }
            self.skip(&tag)?;
        }
        Ok(text)
    }

    fn object(&mut self, tag: &BytesStart<'_>, layer: &mut Layer<'a>) -> Result<(), ParseError> {
        let mut object = Object {
            at: [attribute(tag, "x")?, attribute(tag, "y")?],
            size: [optional(tag, "width")?, optional(tag, "height")?],
            rotation: optional(tag, "rotation")?,
            tile: optional(tag, "gid")?,
            shape: None,
            template: attribute(tag, "template")?,
            properties: Vec::new(),
        };
        self.class(tag, 0, &mut object.properties)?;
        while let Some(tag) = self.child()? {
            match name(&tag) {
                "properties" => {
                    self.properties(0, &mut object.properties)?;
                    continue;
                }
                "ellipse" => object.shape = Some(Shape::Ellipse),
                "capsule" => object.shape = Some(Shape::Capsule),
                "polygon" => object.shape = Some(Shape::Polygon(points(&tag)?)),
                "polyline" => object.shape = Some(Shape::Polyline(points(&tag)?)),
                "point" | "text" => object.shape = Some(Shape::Mark),
                _ => {}
            }
            self.skip(&tag)?;
        }
        self.map.add_part(&mut layer.objects, object)
    }

    fn tileset(&mut self, tag: &BytesStart<'_>) -> Result<(), ParseError> {
        let mut tileset = Tileset {
            first: attribute(tag, "firstgid")?,
            source: attribute(tag, "source")?,
            alignment: attribute(tag, "objectalignment")?,
            properties: Vec::new(),
        };
        while let Some(tag) = self.child_named("tile")? {
            let tile = attribute(&tag, "id")?;
            self.class(&tag, tile, &mut tileset.properties)?;
            while let Some(tag) = self.child()? {
                match name(&tag) {
                    "properties" => self.properties(tile, &mut tileset.properties)?,
                    "objectgroup" => {
                        while let Some(tag) = self.child_named("object")? {
                            self.map.add_property(
                                &mut tileset.properties,
                                tile,
                                SHAPES.into(),
                                "true".into(),
                            )?;
                            self.skip(&tag)?;
                        }
                    }
                    _ => self.skip(&tag)?,
                }
            }
        }
        self.map.add_tileset(tileset)
    }

    fn properties(&mut self, tile: u32, all: &mut Vec<Property>) -> Result<(), ParseError> {
        while let Some(tag) = self.child_named("property")? {
            let (name, value) = (attribute(&tag, "name")?, attribute(&tag, "value")?);
            self.map.add_property(all, tile, name, value)?;
            self.skip(&tag)?;
        }
        Ok(())
    }

    /// Reads only the tag of a tile or an object.
    fn class(
        &mut self,
        tag: &BytesStart<'_>,
        tile: u32,
        all: &mut Vec<Property>,
    ) -> Result<(), ParseError> {
        let class = optional(tag, "type")?.or(optional(tag, "class")?);
        self.map
            .add_property(all, tile, CLASS.into(), class.unwrap_or_default())
    }
}

fn name<'t>(tag: &'t BytesStart<'_>) -> &'t str {
    tag.name().into_inner()
}

fn area(tag: &BytesStart<'_>, x: i32, y: i32) -> Result<Area, ParseError> {
    Ok(Area::new(
        x,
        y,
        attribute(tag, "width")?,
        attribute(tag, "height")?,
    ))
}

fn points(tag: &BytesStart<'_>) -> Result<Vec<[f64; 2]>, ParseError> {
    let mut points = Vec::new();
    for pair in attribute::<String>(tag, "points")?.split_whitespace() {
        let point =
            (pair.split_once(',')).and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
        let wrong = || damaged(format_args!("expected a point, found {pair:?}"));
        memory::push(&mut points, point.ok_or_else(wrong)?)?;
    }
    Ok(points)
}

/// One that is left out has its default.
fn attribute<T: FromStr + Default>(tag: &BytesStart<'_>, name: &str) -> Result<T, ParseError> {
    Ok(optional(tag, name)?.unwrap_or_default())
}

fn optional<T: FromStr>(tag: &BytesStart<'_>, name: &str) -> Result<Option<T>, ParseError> {
    let Some(found) = tag.try_get_attribute(name).map_err(damaged)? else {
        return Ok(None);
    };
    let value = (found.normalized_value(XmlVersion::Implicit1_0)).map_err(damaged)?;
    let fault = |_| damaged(format_args!("{name:?} cannot be {value:?}"));
    value.parse().map(Some).map_err(fault)
}

fn damaged(reason: impl Display) -> ParseError {
    ParseError::damaged(FORMAT, reason)
}
