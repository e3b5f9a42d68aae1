use super::ParseError;
use super::parse::Parser;
use crate::{Floor, simd};

/// Reads floors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    max_tiles: Option<u64>,
}

impl Reader {
    /// The most tiles that a floor read into memory may have, unless told otherwise: 2³⁶.
    pub const DEFAULT_MAX_TILES: u64 = 1 << 36;

    /// A reader with the default limit.
    pub const fn new() -> Self {
        Self { max_tiles: None }
    }

    /// Parses a file that is already in memory.
    ///
    /// # Errors
    ///
    /// If the data is not a floor, the floor is over the limit, or memory runs out.
    pub fn parse(&self, bytes: &[u8]) -> Result<Floor, ParseError> {
        let mut parser = Parser::new(
            simd::detect(),
            self.max_tiles.unwrap_or(Self::DEFAULT_MAX_TILES),
        );
        parser.feed(bytes)?;
        Ok(parser.finish()?.into_floor()?)
    }
}
