//! A layer's numbers: between commas, or as Base64 of 32-bit words that may be compressed.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use std::io::{self, BufReader, Read};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::layer::Encoding;
use crate::format::error::ParseErrorKind;
use crate::format::level::cells::WITHOUT_FLIPS;

/// Gives each of `places` its tile, and unpacks no more than that. An error is in words.
pub(super) fn decode<'a>(
    data: &str,
    encoding: &Encoding,
    places: impl Iterator<Item = &'a mut u32>,
) -> Result<(), String> {
    if !encoding.is_base64 {
        let words = data.trim().split_terminator(',').map(str::trim);
        let number = |word: &str| {
            // Some exporters write a flipped tile as a negative number.
            (word
                .parse()
                .or_else(|_| word.parse().map(i32::cast_unsigned)))
            .map_err(|_| format!("{}", ParseErrorKind::not_a_number(word)))
        };
        return fill(places, words.map(number));
    }
    let packed = BASE64_STANDARD
        .decode(data.replace(char::is_whitespace, ""))
        .map_err(|error| format!("the Base64 is wrong: {error}"))?;
    let failed = |error: &dyn core::fmt::Display| format!("the data cannot be unpacked: {error}");
    let mut bytes = BufReader::<Box<dyn Read>>::new(match &*encoding.compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(GzDecoder::new(&packed[..])),
        "zstd" => Box::new(StreamingDecoder::new(&packed[..]).map_err(|error| failed(&error))?),
        other => return Err(format!("the compression {other:?} is not one of Tiled's")),
    });
    let mut next = || -> io::Result<Option<u32>> {
        if io::BufRead::fill_buf(&mut bytes)?.is_empty() {
            return Ok(None);
        }
        let mut word = [0; 4];
        bytes.read_exact(&mut word)?;
        Ok(Some(u32::from_le_bytes(word)))
    };
    let words = core::iter::from_fn(|| next().map_err(|error| failed(&error)).transpose());
    fill(places, words)
}

fn fill<'a>(
    places: impl Iterator<Item = &'a mut u32>,
    mut tiles: impl Iterator<Item = Result<u32, String>>,
) -> Result<(), String> {
    for (count, place) in places.enumerate() {
        let early = || format!("the data ends after {count} tiles, too few for its size");
        *place = tiles.next().ok_or_else(early)?? & WITHOUT_FLIPS;
    }
    match tiles.next().transpose()? {
        Some(_) => Err("the data has too many tiles for its size".into()),
        None => Ok(()),
    }
}
