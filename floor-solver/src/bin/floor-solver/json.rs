//! JSON output, which may list more tiles than would fit in memory.

use std::io::{self, BufWriter, Write};

use floor_solver::Position;
use serde::{Serialize, Serializer};

/// Bytes gathered for each write.
const BUFFER: usize = 128 << 10;

/// Writes `answer` on one line.
pub(crate) fn write(out: &mut dyn Write, answer: &impl Serialize) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    answer.serialize(&mut serde_json::Serializer::with_formatter(
        &mut out,
        PlainNumbers,
    ))?;
    out.write_all(b"\n")?;
    out.flush()
}

/// A whole length is `3`, not `3.0`, so that scripts can read it as an integer.
struct PlainNumbers;

impl serde_json::ser::Formatter for PlainNumbers {
    fn write_f64<W: ?Sized + Write>(&mut self, out: &mut W, value: f64) -> io::Result<()> {
        match value.fract() == 0.0 {
            true => write!(out, "{value}"),
            false => serde_json::ser::CompactFormatter.write_f64(out, value),
        }
    }
}

/// `[row,column]`.
#[derive(Serialize)]
pub(crate) struct Tile(usize, usize);

impl From<Position> for Tile {
    fn from(position: Position) -> Self {
        Self(position.row, position.column)
    }
}

/// A list of the tiles that a function gives, written as they come.
pub(crate) struct Tiles<F>(pub(crate) F);

impl<F: Fn() -> I, I: IntoIterator<Item = Position>> Serialize for Tiles<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0().into_iter().map(Tile::from))
    }
}
