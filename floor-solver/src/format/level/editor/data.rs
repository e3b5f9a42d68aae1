//! A layer's numbers: between commas, or as Base64 of 32-bit words that may be compressed.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;
use std::io::{BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::map::{Chunk, Encoding, LDTK, Layer, Map};
use crate::format::doubt::Listed;
use crate::format::{ParseError, ParseErrorKind};
use crate::support::memory;

/// Tiled keeps a tile's flips and turns in the top four bits of its number.
pub(super) const WITHOUT_FLIPS: u32 = u32::MAX >> 4;

/// The most tiles of a run.
const RUN: usize = 1024;

const TOO_MANY: &str = "the data has too many tiles for its size";

/// Shows `visit` all the values of a layer, in runs along its rows, with the x and y of each run's
/// first. Nothing is unpacked past the size of a chunk.
pub(super) fn each_run(
    map: &Map<'_>,
    layer: &Layer<'_>,
    mut visit: impl FnMut([i64; 2], &[u32]) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let damaged = |reason: String| {
        let path = Listed(core::slice::from_ref(&layer.path));
        ParseError::damaged(map.format, format_args!("in layer {path}, {reason}"))
    };
    let mask = if map.format == LDTK {
        u32::MAX
    } else {
        WITHOUT_FLIPS
    };
    let mut run = Vec::new();
    for chunk in &layer.chunks {
        let (area, mut numbers) = (
            chunk.area,
            Numbers::of(chunk, &layer.encoding).map_err(damaged)?,
        );
        for y in 0..area.height {
            for x in (0..area.width).step_by(RUN) {
                let count = (area.width - x).min(RUN as i64) as usize;
                numbers.read(count, &mut run).map_err(damaged)?;
                if run.len() < count {
                    let found = (y * area.width + x) as usize + run.len();
                    let early = format!("the data ends after {found} tiles, too few for its size");
                    return Err(damaged(early));
                }
                run.iter_mut().for_each(|value| *value &= mask);
                visit([area.x + x, area.y + y], &run)?;
            }
        }
        numbers.read(1, &mut run).map_err(damaged)?;
        if !run.is_empty() {
            return Err(damaged(TOO_MANY.into()));
        }
    }
    Ok(())
}

/// What is left of a chunk. Errors are in words.
enum Numbers<'a> {
    Text(&'a [u8]),
    /// With room for a run's bytes.
    Words(Box<dyn Read>, Vec<u8>),
}

impl<'a> Numbers<'a> {
    fn of(chunk: &'a Chunk<'_>, encoding: &Encoding) -> Result<Self, String> {
        if !encoding.is_base64 {
            return Ok(Self::Text(chunk.data.trim().as_bytes()));
        }
        let packed = BASE64_STANDARD
            .decode(chunk.data.split_whitespace().collect::<String>())
            .map_err(|error| format!("the Base64 is wrong: {error}"))?;
        let mut packed = std::io::Cursor::new(packed);
        let bytes: Box<dyn Read> = match &*encoding.compression {
            "" => Box::new(packed),
            "zlib" => Box::new(BufReader::new(ZlibDecoder::new(packed))),
            "gzip" => Box::new(BufReader::new(GzDecoder::new(packed))),
            "zstd" => {
                // The streaming decoder would fill the window that the frame claims before it gave
                // a byte. This one panics if memory runs out, so its room is tried first.
                let needed = chunk.area.tiles() * 4;
                memory::zeroed::<u8>(needed * 3).map_err(cannot_unpack)?;
                let mut frame = FrameDecoder::new();
                frame.init(&mut packed).map_err(cannot_unpack)?;
                let enough = BlockDecodingStrategy::UptoBytes(needed as usize + 1);
                if !frame.decode_blocks(packed, enough).map_err(cannot_unpack)? {
                    return Err(TOO_MANY.into());
                }
                Box::new(frame)
            }
            other => return Err(format!("the compression {other:?} is not one of Tiled's")),
        };
        Ok(Self::Words(bytes, Vec::new()))
    }

    /// Puts the next `count` values in `run`, or all that are left.
    fn read(&mut self, count: usize, run: &mut Vec<u32>) -> Result<(), String> {
        run.clear();
        match self {
            Self::Text(rest) => {
                while run.len() < count && !rest.is_empty() {
                    let end = rest.iter().position(|&byte| byte == b',');
                    let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
                    run.push(number(word.trim_ascii())?);
                    *rest = after.get(1..).unwrap_or_default();
                }
            }
            Self::Words(source, bytes) => {
                bytes.clear();
                (source.take(4 * count as u64).read_to_end(bytes)).map_err(cannot_unpack)?;
                let (words, []) = bytes.as_chunks() else {
                    return Err("the data ends within a tile".into());
                };
                run.extend(words.iter().map(|&word| u32::from_le_bytes(word)));
            }
        }
        Ok(())
    }
}

#[inline]
fn number(word: &[u8]) -> Result<u32, String> {
    if (1..10).contains(&word.len()) && word.iter().all(u8::is_ascii_digit) {
        return Ok((word.iter()).fold(0, |high, low| high * 10 + u32::from(low - b'0')));
    }
    let word = String::from_utf8_lossy(word);
    // Some exporters write a flipped tile as a negative number.
    (word
        .parse()
        .or_else(|_| word.parse().map(i32::cast_unsigned)))
    .map_err(|_| ParseErrorKind::not_a_number(&word).to_string())
}

fn cannot_unpack(error: impl Display) -> String {
    format!("the data cannot be unpacked: {error}")
}
