//! The parsers against a plain model, at every SIMD level and however the input is cut up.

mod errors;
mod model;
#[cfg(feature = "png")]
mod png;
mod reading;
#[cfg(feature = "serde")]
mod stored;
mod streams;
mod writing;

use super::parse::Parser;
use super::{ParseError, Reader};
use crate::Floor;
use crate::support::simd;

/// Parses `bytes` as a reader does. Where that is the push parser's work, it must come to the same at
/// every level, and in chunks of several sizes.
fn parse_every_way(bytes: &[u8]) -> Result<Floor, ParseError> {
    let outcome = Reader::new().parse(bytes);
    if Reader::new().is_plain(bytes) != Ok(true) {
        return outcome;
    }
    let cause = |error: ParseError| (error.kind().clone(), error.location());
    let parse = |level, chunk: usize| -> Result<Floor, ParseError> {
        let mut parser = Parser::new(level, Reader::DEFAULT_MAX_TILES);
        (bytes.chunks(chunk)).try_for_each(|chunk| parser.feed(chunk))?;
        Ok(parser.finish()?.into_floor()?)
    };
    let whole = simd::levels().into_iter().map(|level| (level, usize::MAX));
    for (level, chunk) in whole.chain([1, 7, 67, 203].map(|chunk| (simd::detect(), chunk))) {
        let (found, expected) = (parse(level, chunk), outcome.clone());
        assert_eq!(
            found.map_err(cause),
            expected.map_err(cause),
            "{level:?}, chunks of {chunk}"
        );
    }
    outcome
}
