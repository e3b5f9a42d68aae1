//! A header, then the body that it announces.

use super::cursor::Cursor;
use super::header::{Header, HeaderParser, Syntax};
use super::lines::Lines;
use super::pbm::{PlainPbm, RawPbm};
use super::raster::Raster;
use super::scan::Alphabet;
use crate::format::ParseError;
use crate::support::simd::Level;

#[derive(Debug)]
enum Part {
    Header(HeaderParser),
    Lines(Lines),
    PlainPbm(PlainPbm),
    RawPbm(RawPbm),
}

/// It takes UTF-8 or raw bytes. After an error it must not be used again.
#[derive(Debug)]
pub(in crate::format) struct Parser {
    level: Level,
    max_tiles: u64,
    cursor: Cursor,
    part: Part,
    /// Has no rows until the header has been read.
    raster: Raster,
}

impl Parser {
    pub(in crate::format) fn new(level: Level, max_tiles: u64) -> Self {
        Self {
            level,
            max_tiles,
            cursor: Cursor::new(),
            part: Part::Header(HeaderParser::new()),
            raster: Raster::default(),
        }
    }

    /// The rows so far, once there is a header.
    #[cfg(feature = "std")]
    pub(in crate::format) fn raster(&mut self) -> Option<&mut Raster> {
        Some(&mut self.raster).filter(|raster| raster.rows > 0)
    }

    pub(in crate::format) fn is_binary(&self) -> bool {
        matches!(self.part, Part::RawPbm(_))
    }

    pub(in crate::format) fn feed(&mut self, mut bytes: &[u8]) -> Result<(), ParseError> {
        while let Part::Header(parser) = &mut self.part
            && let Some((symbol, at)) = self.cursor.next(&mut bytes)
        {
            if let Some(header) = parser.push(symbol, at)? {
                self.start_body(header)?;
            }
        }
        let Self {
            level,
            cursor,
            raster,
            ..
        } = self;
        match &mut self.part {
            Part::Header(_) => Ok(()),
            Part::Lines(body) => body.feed(*level, bytes, cursor, raster),
            Part::PlainPbm(body) => body.feed(*level, bytes, cursor, raster),
            Part::RawPbm(body) => body.feed(*level, bytes, raster),
        }
    }

    fn start_body(&mut self, header: Header) -> Result<(), ParseError> {
        self.raster = Raster::new(header.rows, header.columns, self.max_tiles)
            .map_err(|kind| kind.at(header.location))?;
        self.part = match header.syntax {
            Syntax::Text => Part::Lines(Lines::new(Alphabet::Text, header)),
            Syntax::MovingAi => Part::Lines(Lines::new(Alphabet::MovingAi, header)),
            Syntax::PlainPbm => Part::PlainPbm(PlainPbm::default()),
            Syntax::RawPbm => Part::RawPbm(RawPbm::new(self.cursor.is_after_cr())),
        };
        Ok(())
    }

    pub(in crate::format) fn finish(mut self) -> Result<Raster, ParseError> {
        let end = self.cursor.location();
        if !self.is_binary() {
            // The end of the input ends a word or a row just as a line break does.
            self.feed(b"\n")?;
        }
        match &self.part {
            Part::Header(parser) => return Err(parser.unfinished(end)),
            Part::Lines(body) => body.finish()?,
            Part::PlainPbm(_) | Part::RawPbm(_) => {}
        }
        match self.raster.shortfall() {
            None => Ok(self.raster),
            Some(kind) if self.is_binary() => Err(kind.nowhere()),
            Some(kind) => Err(kind.at(end)),
        }
    }
}
