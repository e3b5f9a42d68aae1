//! The calls of a [`Reader`] that take a `Read`.

use std::io::Read;

use super::level::{self, Goal, Job, Kind, Source};
use super::parse::{CHUNK, Parser, Raster};
use super::{Choice, Level, ParseError, ParseErrorKind, ReadError, Reader};
use crate::distance::solver::Slabs;
use crate::grid::GridView;
use crate::support::simd;
use crate::{Costs, Floor, SizeError, Solver, Summary, Survey};

/// How far a [`Reader`] has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The whole rows read so far.
    pub rows_read: usize,
    /// The rows that the header gives.
    pub rows: usize,
}

impl Reader {
    /// Reads `source` to its end, as a floor of square tiles. It needs no `BufReader`.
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
    /// Only floor text, PBM and Moving AI maps make reports.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_with_progress(
        &self,
        source: impl Read,
        report: impl FnMut(Progress),
    ) -> Result<Floor, ReadError> {
        Ok((self.read_level_with_progress(source, report)?).into_squares()?)
    }

    /// Reads a floor along with what else its file says: the moves of a hexagonal map, which
    /// [`read`](Self::read) refuses, and the origin of an infinite one.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    ///
    /// ```
    /// use floor_solver::format::Reader;
    /// use floor_solver::walk::{Moves, Walker};
    ///
    /// let level = Reader::new().read_level("1 3  #--".as_bytes())?;
    /// let walker = Walker::new(level.moves().unwrap_or(Moves::Octile));
    /// assert_eq!((level.floor().dark_count(), level.origin()), (1, (0, 0)));
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn read_level(&self, source: impl Read) -> Result<Level, ReadError> {
        self.read_level_with_progress(source, |_| {})
    }

    /// As [`read_level`](Self::read_level), with reports as for
    /// [`read_with_progress`](Self::read_with_progress).
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read).
    pub fn read_level_with_progress(
        &self,
        source: impl Read,
        mut report: impl FnMut(Progress),
    ) -> Result<Level, ReadError> {
        let source = Source::open(source)?;
        match self.pump(source, Self::DEFAULT_MAX_TILES, &mut report, None)? {
            Rest::Rows(raster) => Ok(Level::plain(raster.into_floor()?, &self.legend)),
            Rest::Level(level) => Ok(level),
        }
    }

    /// Reads `source` as costs. It need not be in the floor's format.
    ///
    /// # Errors
    ///
    /// As for [`read`](Self::read), and if a cost is not from 1 to 255 or the file holds no costs.
    ///
    /// ```
    /// use floor_solver::Position;
    /// use floor_solver::format::Reader;
    ///
    /// let level = "#####\n#.~.#\n#####".as_bytes();
    /// let reader = Reader::new().with_firm_chars(".~").with_char_costs([('~', 3)]);
    /// let (floor, costs) = (reader.read(level)?, reader.read_costs(level)?);
    /// assert_eq!((floor.dark_count(), costs[Position::new(1, 2)]), (12, 3));
    /// # Ok::<(), floor_solver::format::ReadError>(())
    /// ```
    pub fn read_costs(&self, source: impl Read) -> Result<Costs, ReadError> {
        level::read_costs(&mut Source::open(source)?, self.job(Goal::Costs))
    }

    /// Finds the greatest Chebyshev distance, the count and the first plate tile in one pass, in
    /// memory proportional to the number of columns. That holds for floor text, PBM and Moving AI
    /// maps; a floor in any other format is held whole.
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
    pub fn survey(&self, source: impl Read) -> Result<Summary, ReadError> {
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
        source: impl Read,
        mut report: impl FnMut(Progress),
    ) -> Result<Summary, ReadError> {
        // It starts only once a whole row has shown that the header's width is real.
        let mut survey = None;
        let mut drain = |rows: GridView<'_>| {
            for row in rows.words().chunks_exact(rows.stride()) {
                match &mut survey {
                    Some(survey) => survey,
                    none => none.insert(Survey::new(rows.columns())?),
                }
                .push_row(row)?;
            }
            Ok(rows.rows())
        };
        let rest = self.pump(
            Source::open(source)?,
            u64::MAX,
            &mut report,
            Some(&mut drain),
        )?;
        drain(rest.rows()?)?;
        let survey = survey.ok_or(ParseErrorKind::Empty)?;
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
    pub fn summarize(&self, source: impl Read, solver: &mut Solver) -> Result<Summary, ReadError> {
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
        source: impl Read,
        solver: &mut Solver,
        mut report: impl FnMut(Progress),
    ) -> Result<Summary, ReadError> {
        let mut slabs = Slabs::new(solver);
        let (source, limit) = (Source::open(source)?, Self::DEFAULT_MAX_TILES);
        let rest = self.pump(
            source,
            limit,
            &mut report,
            Some(&mut |rows| slabs.advance(rows)),
        )?;
        Ok(slabs.finish(rest.rows()?)?)
    }

    fn job(&self, goal: Goal) -> Job<'_> {
        Job {
            goal,
            legend: &self.legend,
            max_tiles: self.max_tiles,
        }
    }

    /// Whether the push parser can take these bytes as they are.
    pub(super) fn is_plain(&self, bytes: &[u8]) -> Result<bool, ParseError> {
        let job = self.job(Goal::Floor);
        Ok(!super::parse::is_utf16(bytes) && Kind::of(bytes, job)? == Kind::Plain)
    }

    /// Reads all of `source`. Where the format streams, it calls `visit` after each piece.
    fn pump(
        &self,
        mut source: Source<'_>,
        default_limit: u64,
        report: &mut dyn FnMut(Progress),
        mut visit: Option<&mut Visit<'_>>,
    ) -> Result<Rest, ReadError> {
        let job = self.job(Goal::Floor);
        match Kind::of(source.start(), job)? {
            Kind::Plain => {}
            kind => return Ok(Rest::Level(level::read(kind, &mut source, job)?)),
        }
        let mut parser = Parser::new(simd::detect(), self.max_tiles.unwrap_or(default_limit));
        let advise = |error: ParseError, source: &Source<'_>| {
            let is_held = matches!(error.kind(), ParseErrorKind::Size(_));
            level::with_advice(error, source.start()).with_hint(is_held.then_some(Choice::Survey))
        };
        let mut length = CHUNK;
        loop {
            let fed = match source.piece(length)? {
                [] => break,
                piece => parser.feed(piece),
            };
            if parser.is_binary() {
                source.check_binary("PBM")?;
            }
            fed.map_err(|error| advise(error, &source))?;
            if let Some(raster) = parser.raster() {
                if let Some(visit) = &mut visit {
                    let spent = visit(raster.held_rows())?;
                    raster.drop_rows(spent);
                }
                report(Progress {
                    rows_read: raster.row,
                    rows: raster.rows,
                });
                // A byte of a narrow floor may become a word, and those too should stay in the cache.
                length = CHUNK / 4 * raster.columns.div_ceil(8).min(4);
            }
        }
        Ok(Rest::Rows(
            parser.finish().map_err(|error| advise(error, &source))?,
        ))
    }
}

/// Looks at the rows that are held, and says how many of the first can be dropped.
type Visit<'a> = dyn FnMut(GridView<'_>) -> Result<usize, SizeError> + 'a;

/// What is left at the end of a file.
enum Rest {
    Rows(Raster),
    Level(Level),
}

impl Rest {
    fn rows(&self) -> Result<GridView<'_>, ParseError> {
        match self {
            Self::Rows(raster) => Ok(raster.held_rows()),
            Self::Level(level) if level.moves().is_some() => Err(super::Doubt::Hexagonal.into()),
            Self::Level(level) => Ok(level.floor().bits.view()),
        }
    }
}
