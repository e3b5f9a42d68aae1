//! From a source to cells: the first bytes, the whole file, and the parser for its kind.

use alloc::vec::Vec;
use std::io::{self, Cursor, Read};

use super::cells::{Grid, Sink};
use super::kind::Kind;
use super::legend::Legend;
use super::opened::Rejoined;
use super::{Note, characters, csv, pgm};
use crate::format::error::{ParseError, ParseErrorKind, ReadError};
use crate::format::parse::whole::Text;
use crate::support::memory::PAGE;

/// The longest file that is held whole.
const MAX_BYTES: u64 = 1 << 30;

/// Reads enough to tell the kind of file by, and no more than that unless it has come already.
pub(super) fn identify<R: Read>(
    mut source: R,
    legend: &Legend,
) -> Result<(Kind, Rejoined<R>), ReadError> {
    let (mut start, mut length, mut rest) = (alloc::vec![0; PAGE], 0, u64::MAX);
    while length < PAGE && rest > 0 && !is_telling(&start[..length], legend) {
        match source.read(&mut start[length..]) {
            Ok(0) => rest = 0,
            Ok(more) => length += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error.into()),
        }
    }
    start.truncate(length);
    let kind = Kind::of(&start, legend)?;
    Ok((kind, Cursor::new(start).chain(source.take(rest))))
}

/// Whether `start` is a header's first line in ASCII, so that a fault in it need not wait for more.
fn is_telling(start: &[u8], legend: &Legend) -> bool {
    let words = start.trim_ascii_start();
    *legend == Legend::default()
        && start.len() >= 8
        && start.iter().all(|byte| matches!(byte, 1..=0x7F))
        && words.first().is_some_and(u8::is_ascii_digit)
        && words.contains(&b'\n')
}

pub(super) fn read_whole(source: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut file = Vec::new();
    let mut source = source.take(MAX_BYTES);
    source.read_to_end(&mut file)?;
    if source.limit() == 0 {
        let limit = MAX_BYTES;
        return Err(ParseErrorKind::FileTooLong { limit }.nowhere().into());
    }
    Ok(file)
}

pub(super) fn parse(
    kind: Kind,
    file: Vec<u8>,
    legend: &Legend,
    grid: &mut Grid<impl Sink>,
) -> Result<Vec<Note>, ParseError> {
    match kind {
        Kind::Pgm => pgm::parse(&file, grid)?,
        Kind::Csv => csv::parse(&Text::new(file)?, grid)?,
        #[cfg(feature = "editors")]
        Kind::Xml | Kind::Json => {
            let (text, layer) = (Text::new(file)?, legend.layer.as_deref());
            return super::editor::parse(text.as_str(), layer, grid);
        }
        #[cfg(not(feature = "editors"))]
        Kind::Xml | Kind::Json => {
            let name = "a Tiled or LDtk file without the `editors` feature";
            return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
        }
        _ => characters::parse(&Text::new(file)?, legend, grid)?,
    }
    Ok(Vec::new())
}

/// Whether the first bytes hold digits, and nothing that a grid of numbers would not.
pub(super) fn starts_as_numbers<R>(source: &Rejoined<R>) -> bool {
    let start = source.get_ref().0.get_ref();
    let is_foreign = |byte: &u8| byte.is_ascii_graphic() && !b"0123456789\"+-.,;eE".contains(byte);
    start.iter().any(u8::is_ascii_digit) && !start.iter().any(is_foreign)
}
