//! The parsers against a plain model, at every SIMD level and however the input is cut up.

mod errors;
mod model;
#[cfg(feature = "png")]
mod png;
mod reading;
#[cfg(feature = "serde")]
mod stored;
#[cfg(feature = "std")]
mod streams;
#[cfg(feature = "std")]
mod writing;

use super::ParseError;
use super::parse::Parser;
use crate::Floor;
use crate::support::simd;

/// Parses `bytes` whole at every level, and in chunks of several sizes. All must agree.
fn parse_every_way(bytes: &[u8]) -> Result<Floor, ParseError> {
    let parse = |level, chunk: usize| {
        let mut parser = Parser::new(level, super::Reader::DEFAULT_MAX_TILES);
        bytes
            .chunks(chunk)
            .try_for_each(|chunk| parser.feed(chunk))?;
        Ok(parser.finish()?.into_floor()?)
    };
    let outcome = parse(simd::detect(), usize::MAX);
    for level in simd::levels() {
        assert_eq!(parse(level, usize::MAX), outcome, "{level:?}");
    }
    for chunk in [1, 7, 67, 203] {
        assert_eq!(parse(simd::detect(), chunk), outcome, "chunks of {chunk}");
    }
    outcome
}
