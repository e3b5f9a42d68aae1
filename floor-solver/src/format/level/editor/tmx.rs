//! Tiled's XML maps.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::layer::{Area, Chunk, Layer, Map};
use crate::format::error::{ParseError, ParseErrorKind};

const FORMAT: &str = "TMX";

pub(super) fn parse(text: &str) -> Result<Map<'_>, ParseError> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut tmx = Tmx {
        map: Map::new(FORMAT),
        groups: Vec::new(),
        layer: Layer::default(),
    };
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if !tmx.enter(&tag)? => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Text(text) => tmx.add_data(text.into_inner()),
            Event::CData(text) => tmx.add_data(text.into_inner()),
            Event::End(tag) => match tag.name().into_inner() {
                "map" => return Ok(tmx.map),
                "group" => drop(tmx.groups.pop()),
                "layer" => {
                    let parent = tmx.groups.last().map_or("", |path| path);
                    tmx.map.add(parent, core::mem::take(&mut tmx.layer))?;
                }
                _ => {}
            },
            Event::Eof => return Err(damaged("it ends early")),
            _ => {}
        }
    }
}

struct Tmx<'a> {
    map: Map<'a>,
    /// The paths of the map and of the groups that are open.
    groups: Vec<String>,
    /// The one that is open, or else a blank.
    layer: Layer<'a>,
}

impl<'a> Tmx<'a> {
    /// Returns whether what is inside the element matters.
    fn enter(&mut self, tag: &BytesStart<'_>) -> Result<bool, ParseError> {
        let area = |x, y| -> Result<Area, ParseError> {
            Ok(Area::new(
                x,
                y,
                attribute(tag, "width")?,
                attribute(tag, "height")?,
            ))
        };
        match (tag.name().into_inner(), self.groups.last()) {
            ("map", None) => {
                self.map.orientation = attribute(tag, "orientation")?;
                self.map.is_infinite = attribute::<u8>(tag, "infinite")? == 1;
                self.groups.push(String::new());
            }
            (_, None) => {
                let name = "XML that is not a Tiled map";
                return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
            }
            ("group", Some(parent)) => {
                let path = self.map.path(parent, &attribute::<String>(tag, "name")?)?;
                self.groups.push(path);
            }
            ("layer", _) => {
                self.layer = Layer {
                    name: attribute(tag, "name")?,
                    area: area(0, 0)?,
                    ..Layer::default()
                };
                if !self.map.is_infinite {
                    self.start_chunk(self.layer.area);
                }
            }
            ("data", _) => {
                self.layer.encoding.is_base64 = attribute::<String>(tag, "encoding")? == "base64";
                self.layer.encoding.compression = attribute(tag, "compression")?;
            }
            ("chunk", _) if self.map.is_infinite => {
                self.start_chunk(area(attribute(tag, "x")?, attribute(tag, "y")?)?);
            }
            ("tile", _) => {
                self.add_data(alloc::format!("{},", attribute::<u32>(tag, "gid")?).into());
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn start_chunk(&mut self, area: Area) {
        let data = Cow::Borrowed("");
        self.layer.chunks.push(Chunk { area, data });
    }

    fn add_data(&mut self, text: Cow<'a, str>) {
        if let Some(chunk) = self.layer.chunks.last_mut()
            && !text.trim().is_empty()
        {
            chunk.data += text;
        }
    }
}

/// One that is left out has its default.
fn attribute<T: FromStr + Default>(tag: &BytesStart<'_>, name: &str) -> Result<T, ParseError> {
    let Some(found) = tag.try_get_attribute(name).map_err(damaged)? else {
        return Ok(T::default());
    };
    let value = found
        .normalized_value(XmlVersion::Implicit1_0)
        .map_err(damaged)?;
    let fault = || ParseErrorKind::not_a_number(&value);
    (value.parse()).map_err(|_| damaged(format_args!("for {name:?}, {}", fault())))
}

fn damaged(reason: impl Display) -> ParseError {
    ParseError::damaged(FORMAT, reason)
}
