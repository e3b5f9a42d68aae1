//! A push parser for floor text, PBM and Moving AI maps: bytes go in, in chunks of any size, and rows
//! of bits come out.
//!
//! ```text
//! bytes → cursor → header → lines or pbm → raster
//!                             ↘ scan (vector short cuts) ↗
//! ```

mod cursor;
mod header;
mod lines;
mod packed;
mod parser;
mod pbm;
mod raster;
mod scan;
mod signature;
mod swap;

pub(super) use self::parser::Parser;
pub(super) use self::signature::{foreign_format, is_png, is_utf16};
#[cfg(feature = "std")]
pub(super) use self::{
    cursor::location_after,
    header::{Header, Syntax, header_of},
    raster::Raster,
    scan::{TEXT_TILES, load},
};
use super::{ParseError, ParseErrorKind};
use crate::Floor;
use crate::support::simd;

/// Bytes parsed at a time. Small enough to stay in the L2 cache between the read and the scan.
pub(super) const CHUNK: usize = 128 << 10;

/// Parses a whole file in one of the parser's own formats.
pub(super) fn floor(bytes: &[u8], max_tiles: u64) -> Result<Floor, ParseError> {
    let needs_std = (is_png(bytes).then_some("PNG without the `png` feature"))
        .or(is_utf16(bytes).then_some("UTF-16 text without the `std` feature"));
    if let Some(name) = needs_std.or(foreign_format(bytes)) {
        return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
    }
    let mut parser = Parser::new(simd::detect(), max_tiles);
    bytes
        .chunks(CHUNK)
        .try_for_each(|chunk| parser.feed(chunk))?;
    Ok(parser.finish()?.into_floor()?)
}
