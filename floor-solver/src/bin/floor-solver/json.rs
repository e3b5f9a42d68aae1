//! JSON output. It holds only numbers, and may list more tiles than would fit in memory.

use std::fmt::Display;
use std::io::{self, Write};

use floor_solver::Position;

/// Bytes gathered for each write.
const BUFFER: usize = 128 << 10;

/// One object on one line, written field by field.
pub(crate) struct Object<'a> {
    out: &'a mut dyn Write,
    text: Vec<u8>,
    separator: &'static str,
}

impl<'a> Object<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Self {
        Self {
            out,
            text: b"{".into(),
            separator: "",
        }
    }

    pub(crate) fn number(&mut self, key: &str, value: impl Display) -> io::Result<()> {
        self.key(key)?;
        write!(self.text, "{value}")
    }

    pub(crate) fn number_or_null(
        &mut self,
        key: &str,
        value: Option<impl Display>,
    ) -> io::Result<()> {
        match value {
            Some(value) => self.number(key, value),
            None => self.number(key, "null"),
        }
    }

    pub(crate) fn tile_or_null(&mut self, key: &str, tile: Option<Position>) -> io::Result<()> {
        self.number_or_null(
            key,
            tile.map(|tile| format!("[{},{}]", tile.row, tile.column)),
        )
    }

    pub(crate) fn tiles(
        &mut self,
        key: &str,
        tiles: impl IntoIterator<Item = Position>,
    ) -> io::Result<()> {
        self.key(key)?;
        self.text.push(b'[');
        let mut digits = itoa::Buffer::new();
        for (index, tile) in tiles.into_iter().enumerate() {
            if index > 0 {
                self.text.push(b',');
            }
            self.text.push(b'[');
            self.text
                .extend_from_slice(digits.format(tile.row).as_bytes());
            self.text.push(b',');
            self.text
                .extend_from_slice(digits.format(tile.column).as_bytes());
            self.text.push(b']');
            if self.text.len() >= BUFFER {
                self.out.write_all(&self.text)?;
                self.text.clear();
            }
        }
        self.text.push(b']');
        Ok(())
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.text.extend_from_slice(b"}\n");
        self.out.write_all(&self.text)
    }

    fn key(&mut self, key: &str) -> io::Result<()> {
        write!(
            self.text,
            "{}\"{key}\":",
            std::mem::replace(&mut self.separator, ",")
        )
    }
}
