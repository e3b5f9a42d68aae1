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
        let mut tiles = tiles.into_iter();
        if let Some(Position { row, column }) = tiles.next() {
            write!(self.text, "[{row},{column}]")?;
        }
        let mut stem = Stem::new(0, 0);
        for tile in tiles {
            if (stem.row, stem.tens) != (tile.row, tile.column / 10) {
                stem = Stem::new(tile.row, tile.column / 10);
            }
            let end = self.text.len() + stem.length;
            self.text.extend_from_slice(&stem.text);
            self.text.truncate(end);
            self.text
                .extend_from_slice(&[b'0' + (tile.column % 10) as u8, b']']);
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

/// A later tile of a list up to its last digit, such as `,[12,34`. Long lists are of tiles that lie
/// close together, so most share their stem with the one before.
struct Stem {
    row: usize,
    tens: usize,
    /// The first `length` bytes count. Copying all of them takes one instruction.
    text: [u8; 32],
    length: usize,
}

impl Stem {
    fn new(row: usize, tens: usize) -> Self {
        let mut stem = Self {
            row,
            tens,
            text: [0; 32],
            length: 0,
        };
        stem.push(",[");
        stem.push(itoa::Buffer::new().format(row));
        stem.push(",");
        if tens > 0 {
            stem.push(itoa::Buffer::new().format(tens));
        }
        stem
    }

    fn push(&mut self, text: &str) {
        self.text[self.length..][..text.len()].copy_from_slice(text.as_bytes());
        self.length += text.len();
    }
}
