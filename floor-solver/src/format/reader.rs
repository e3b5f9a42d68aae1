//! Files to floors.

#[cfg(feature = "std")]
use std::io::{self, Read};

use super::ParseError;
use super::parse::Parser;
#[cfg(feature = "std")]
use super::{ReadError, parse::CHUNK, parse::Raster};
use crate::Floor;
#[cfg(feature = "std")]
use crate::support::memory::{self, PAGE};
use crate::support::simd;
#[cfg(feature = "std")]
use crate::{Solver, distance::solver::Slabs};

/// Reads a floor in any format, which it tells from the content.
///
/// Memory follows the data read, never the size that a header claims, though on Linux a floor that
/// has reached 64 KiB reserves up to 32 MiB at once. With the `rayon` feature, the memory for a
/// floor of several megabytes is readied on the current pool's threads.
///
/// ```
/// use floor_solver::format::{ParseErrorKind, Reader};
///
/// let reader = Reader::new().with_max_tiles(1_000_000);
/// assert_eq!(reader.parse(b"P1 3 1 100")?, reader.parse(b"1 3 #--")?);
///
/// let error = reader.parse(b"2000 2000").unwrap_err();
/// assert!(matches!(error.kind(), ParseErrorKind::TooManyTiles { .. }));
/// # Ok::<(), floor_solver::format::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Reader {
    max_tiles: Option<u64>,
}

impl Reader {
    /// The most tiles of a floor that is read into memory, unless the reader is given another
    /// limit: 2³⁶, which take 8 GiB.
    pub const DEFAULT_MAX_TILES: u64 = 1 << 36;

    /// A reader with the default limit.
    pub const fn new() -> Self {
        Self { max_tiles: None }
    }

    /// Refuses a floor of more than `max_tiles` tiles as soon as its header has been read.
    pub const fn with_max_tiles(mut self, max_tiles: u64) -> Self {
        self.max_tiles = Some(max_tiles);
        self
    }

    /// Parses a file that is already in memory, such as one from `include_bytes!`.
    ///
    /// # Errors
    ///
    /// If the data is not a floor, the floor is over the limit, or memory runs out.
    pub fn parse(&self, bytes: &[u8]) -> Result<Floor, ParseError> {
        let mut parser = self.parser();
        parser.feed(bytes)?;
        Ok(parser.finish()?.into_floor()?)
    }

    fn parser(&self) -> Parser {
        Parser::new(
            simd::detect(),
            self.max_tiles.unwrap_or(Self::DEFAULT_MAX_TILES),
        )
    }
}

/// How far a [`Reader`] has got.
#[cfg(feature = "std")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The whole rows read so far.
    pub rows_read: usize,
    /// The rows that the header gives.
    pub rows: usize,
}

#[cfg(feature = "std")]
impl Reader {
    /// Reads `source` to its end, holding the bits but not the text. It needs no `BufReader`.
    ///
    /// # Errors
    ///
    /// If `source` fails, and as for [`parse`](Self::parse).
    ///
    /// ```
    /// use std::fs::File;
    ///
    /// use floor_solver::format::Reader;
    ///
    /// let floor = Reader::new().read(File::open("floors/temple.txt")?)?;
    /// assert_eq!((floor.rows(), floor.columns()), (5, 15));
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn read(&self, source: impl Read) -> Result<Floor, ReadError> {
        self.read_with_progress(source, |_| {})
    }

    /// As [`read`](Self::read), with a call to `report` after each piece of input past the header.
    /// A PNG makes no reports.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with_progress(
        &self,
        mut source: impl Read,
        mut report: impl FnMut(Progress),
    ) -> Result<Floor, ReadError> {
        let raster = pump(self.parser(), &mut source, &mut report, &mut |_| Ok(()))?;
        Ok(raster.into_floor().map_err(ParseError::from)?)
    }

    /// Finds the greatest Chebyshev distance, the count and the first plate tile in one pass, in
    /// memory proportional to the number of columns. Only a PNG is held whole.
    ///
    /// As the floor is not kept, it may have any number of tiles, unless the reader has been given
    /// a limit.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    ///
    /// ```
    /// use floor_solver::Position;
    /// use floor_solver::format::Reader;
    ///
    /// let summary = Reader::new().survey("2 4\n#---\n----\n".as_bytes())?;
    /// assert_eq!((summary.count(), summary.distance()), (2, Some(3)));
    /// assert_eq!(summary.first(), Some(Position::new(0, 3)));
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn survey(&self, source: impl Read) -> Result<crate::Summary, ReadError> {
        self.survey_with_progress(source, |_| {})
    }

    /// As [`survey`](Self::survey), with reports as for
    /// [`read_with_progress`](Self::read_with_progress).
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn survey_with_progress(
        &self,
        mut source: impl Read,
        mut report: impl FnMut(Progress),
    ) -> Result<crate::Summary, ReadError> {
        let parser = Parser::new(simd::detect(), self.max_tiles.unwrap_or(u64::MAX));
        // It starts only once a whole row has shown that the header's width is real.
        let mut survey = None;
        let mut drain = |raster: &mut Raster| {
            let rows = raster.held_rows();
            for row in rows.words().chunks_exact(rows.stride()) {
                match &mut survey {
                    Some(survey) => survey,
                    none => none.insert(crate::Survey::new(rows.columns())?),
                }
                .push_row(row)?;
            }
            raster.drop_rows(rows.rows());
            Ok(())
        };
        let mut rest = pump(parser, &mut source, &mut report, &mut drain)?;
        drain(&mut rest).map_err(ParseError::from)?;
        let survey = survey.ok_or(super::ParseErrorKind::Empty.nowhere())?;
        Ok(survey.finish())
    }

    /// Finds the greatest distance, the count and the first plate tile as `solver` measures them,
    /// sooner than [`read`](Self::read) and [`Solver::farthest`] would.
    ///
    /// It holds a few times as many rows as that distance, which on most floors stay in the cache.
    /// Where the top and bottom edges are not safe, or the distance is great, that is the whole
    /// floor. For a floor that may not fit in memory, use [`survey`](Self::survey).
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    ///
    /// ```
    /// use floor_solver::format::Reader;
    /// use floor_solver::{Metric, Solver};
    ///
    /// let mut solver = Solver::new().with_metric(Metric::Manhattan);
    /// let summary = Reader::new().summarize("2 4\n#---\n----\n".as_bytes(), &mut solver)?;
    /// assert_eq!((summary.count(), summary.distance()), (1, Some(4)));
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn summarize(
        &self,
        source: impl Read,
        solver: &mut Solver,
    ) -> Result<crate::Summary, ReadError> {
        self.summarize_with_progress(source, solver, |_| {})
    }

    /// As [`summarize`](Self::summarize), with reports as for
    /// [`read_with_progress`](Self::read_with_progress).
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn summarize_with_progress(
        &self,
        mut source: impl Read,
        solver: &mut Solver,
        mut report: impl FnMut(Progress),
    ) -> Result<crate::Summary, ReadError> {
        let mut slabs = Slabs::new(solver);
        let rest = pump(self.parser(), &mut source, &mut report, &mut |raster| {
            let spent = slabs.advance(raster.held_rows())?;
            raster.drop_rows(spent);
            Ok(())
        })?;
        Ok(slabs.finish(rest.held_rows()).map_err(ParseError::from)?)
    }
}

/// Feeds `parser` all of `source`, and shows `visit` the rows so far after each piece.
#[cfg(feature = "std")]
fn pump(
    mut parser: Parser,
    source: &mut dyn Read,
    report: &mut dyn FnMut(Progress),
    visit: &mut dyn FnMut(&mut Raster) -> Result<(), crate::SizeError>,
) -> Result<Raster, ReadError> {
    // The buffer starts on a page. At the 16 bytes past one that an allocator tends to give, the
    // system's copy from a file runs four times slower on AMD's Zen 3.
    let mut buffer = memory::zeroed::<u8>((CHUNK + PAGE) as u64).map_err(ParseError::from)?;
    let start = buffer.as_ptr().addr().wrapping_neg() % PAGE;
    let buffer = &mut buffer[start..][..CHUNK];
    let mut piece = CHUNK;
    loop {
        match source.read(&mut buffer[..piece]) {
            Ok(0) => return Ok(parser.finish()?),
            Ok(length) => parser.feed(&buffer[..length])?,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            Err(error) => return Err(error.into()),
        }
        if let Some(raster) = parser.raster() {
            visit(raster).map_err(ParseError::from)?;
            report(Progress {
                rows_read: raster.row,
                rows: raster.rows,
            });
            // A byte of a narrow floor may become a word, and those too should stay in the cache.
            piece = CHUNK / 4 * raster.columns.div_ceil(8).min(4);
        }
    }
}
