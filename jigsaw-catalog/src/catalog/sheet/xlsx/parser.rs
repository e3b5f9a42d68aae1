//! Reading XML an element at a time, so that a large part is never in memory whole.

use std::io::{BufRead, Take};
use std::{fmt::Display, format, string::ToString, vec::Vec};

use quick_xml::Reader;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::Event;

use super::element::Element;
use crate::catalog::CatalogError;

/// The most XML for one cell's content. The longest text that Excel allows takes far less.
pub(super) const CELL_BYTES: u64 = 4 << 20;

/// The most XML for anything else that is held whole, such as the styles.
pub(super) const ELEMENT_BYTES: u64 = 64 << 20;

/// The most elements that are held at once, in a row or in anything else.
const MOST_DESCENDANTS: usize = 1 << 21;
const MOST_DEPTH: usize = 64;

pub(super) fn damaged(cause: impl Display) -> CatalogError {
    CatalogError::Workbook {
        cause: cause.to_string(),
    }
}

pub(super) struct Parser<R> {
    reader: Reader<Take<R>>,
    buffer: Vec<u8>,
    /// How many more elements may be held.
    room: usize,
}

impl<R: BufRead> Parser<R> {
    /// Starts on a part, and gives its root element without its content.
    pub(super) fn start(part: R) -> Result<(Self, Element), CatalogError> {
        let mut reader = Reader::from_reader(part.take(0));
        reader.config_mut().expand_empty_elements = true;
        let mut parser = Self {
            reader,
            buffer: Vec::new(),
            room: 0,
        };
        let root = parser.open()?.ok_or_else(|| damaged("a part is empty"))?;
        Ok((parser, root))
    }

    /// Enters the next child of the element that is open, or else leaves that element.
    pub(super) fn open(&mut self) -> Result<Option<Element>, CatalogError> {
        self.room = MOST_DESCENDANTS;
        self.open_another()
    }

    /// As [`open`](Self::open), while what was read since then is still held.
    pub(super) fn open_another(&mut self) -> Result<Option<Element>, CatalogError> {
        self.reader.get_mut().set_limit(CELL_BYTES);
        loop {
            match self.event()? {
                Event::Start(tag) => return Ok(Some(tag.into())),
                Event::End(_) => return Ok(None),
                _ => {}
            }
        }
    }

    /// Reads the content of the element that was just opened, and leaves it.
    pub(super) fn fill(
        &mut self,
        element: &mut Element,
        most_bytes: u64,
    ) -> Result<(), CatalogError> {
        self.reader.get_mut().set_limit(most_bytes);
        self.fill_within(element, MOST_DEPTH)
    }

    /// Whether the last error came of an element that was too long.
    pub(super) fn is_overrun(&self) -> bool {
        self.reader.get_ref().limit() == 0
    }

    /// Reads on to the end of the part, which is when its checksum is tested.
    pub(super) fn finish(self) -> Result<(), CatalogError> {
        let mut rest = self.reader.into_inner().into_inner();
        std::io::copy(&mut rest, &mut std::io::sink())
            .map(drop)
            .map_err(damaged)
    }

    fn fill_within(&mut self, element: &mut Element, depth: usize) -> Result<(), CatalogError> {
        loop {
            let is_full = depth == 0 || self.room == 0;
            match self.event()? {
                Event::Start(_) if is_full => {
                    return Err(damaged("an element has too much inside it"));
                }
                Event::Start(tag) => {
                    let mut child = Element::from(tag);
                    self.room -= 1;
                    self.fill_within(&mut child, depth - 1)?;
                    element.children.push(child);
                }
                Event::Text(text) => element.text += &text.xml10_content(),
                Event::CData(text) => element.text += &text.xml10_content(),
                Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                    Some(letter) => element.text.push(letter),
                    None => {
                        let unknown = || damaged(format!("&{}; is not XML", &*name));
                        element.text += resolve_predefined_entity(&name).ok_or_else(unknown)?;
                    }
                },
                Event::End(_) => {
                    if !element.children.is_empty() && element.text.trim().is_empty() {
                        element.text.clear();
                    }
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    fn event(&mut self) -> Result<Event<'_>, CatalogError> {
        self.buffer.clear();
        match self.reader.read_event_into(&mut self.buffer) {
            Ok(Event::Eof) | Err(_) if self.reader.get_ref().limit() == 0 => {
                Err(damaged("an element is too long"))
            }
            Ok(Event::Eof) => Err(damaged("a part is cut short")),
            event => event.map_err(damaged),
        }
    }
}
