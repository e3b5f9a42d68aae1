//! Times the library on one floor, beside the limits and the rivals.

use std::error::Error;
use std::hint::black_box;

use benches::solver::digest::Digest;
use floor_solver::{
    Distance, DistanceMap, Floor, Nearest, NearestMap, Position, Solver, Survey, TileSet,
};

use crate::results::{Measure, Role, Row, Runner, SAFE_DISTANCE, Subject, Work};
use crate::rivals::Rivals;
use crate::timing::{Runs, once};
use crate::{Outcome, limits};

/// Past this side, maps need more memory and rivals more time than a comparison is worth.
pub(crate) const MAPS_UP_TO: usize = 16384;

pub(crate) struct Bench<'a> {
    pub(crate) floor: &'a Floor,
    pub(crate) subject: &'a Subject,
    pub(crate) runs: Runs,
}

impl Bench<'_> {
    /// The farthest tiles' row comes first. `earlier` holds the rows of smaller floors.
    pub(crate) fn measure(
        &self,
        measure: Measure,
        rivals: Option<&Rivals>,
        earlier: &[Row],
    ) -> Outcome<Vec<Row>> {
        let mut farthest = self.time_farthest(measure)?;
        let mut solver = Solver::new().with_metric(measure.metric());
        let most = if measure == Measure::Euclidean {
            u32::MAX
        } else {
            u16::MAX.into()
        };
        if self.subject.side > MAPS_UP_TO
            || solver.farthest(self.floor)?.distance() > Some(most.into())
        {
            return Ok(vec![farthest]);
        }
        let (mut map, digest) = match measure {
            Measure::Euclidean => self.time_map::<u32>(Work::Map(measure), measure)?,
            _ => self.time_map::<u16>(Work::Map(measure), measure)?,
        };
        farthest.check(
            Runner::OneThread,
            digest.bears_out(solver.farthest(self.floor)?, self.floor.columns()),
        )?;
        if let Some(rivals) = rivals {
            rivals.time(
                self.floor,
                self.runs,
                digest,
                earlier,
                &mut farthest,
                &mut map,
            )?;
        }
        let mut rows = vec![farthest, map];
        if measure == Measure::Chebyshev {
            let (mut bytes, _) = self.time_map::<u8>(Work::ByteMap, measure)?;
            bytes.seconds.extend(rows[1].best(Role::Rival));
            rows.push(bytes);
        }
        let mut nearest = self.time_nearest(measure, digest)?;
        let (mut safe, count) = self.time_safe(measure)?;
        if let Some(rivals) = rivals {
            rivals.time_nearest(self, measure, digest, &mut nearest)?;
            rivals.time_safe(self, measure, count, &rows[1], &mut safe)?;
        }
        rows.extend([nearest, safe]);
        Ok(rows)
    }

    fn time_farthest(&self, measure: Measure) -> Outcome<Row> {
        let (floor, mut row) = (self.floor, Row::new(Work::Farthest(measure), self.subject));
        let solver = || Solver::new().with_metric(measure.metric());
        let (mut alone, mut together) = (solver().with_max_threads(1), solver());
        row.check(
            Runner::AllThreads,
            alone.farthest(floor)? == together.farthest(floor)?,
        )?;
        if measure == Measure::Chebyshev && self.subject.side > MAPS_UP_TO {
            let mut survey = Survey::new(floor.columns())?;
            floor
                .as_words()
                .chunks(floor.columns().div_ceil(64))
                .try_for_each(|words| survey.push_row(words))?;
            let (surveyed, found) = (survey.finish(), alone.farthest(floor)?);
            row.check(
                Runner::OneThread,
                (surveyed.distance(), surveyed.count()) == (found.distance(), found.count()),
            )?;
        }
        row.seconds.extend([
            (Runner::ReadBits, limits::read(self.runs, floor.as_words())),
            (
                Runner::OneThread,
                self.runs.best(|| alone.farthest(black_box(floor)).is_ok()),
            ),
            (
                Runner::Cold,
                self.runs
                    .best(|| solver().with_max_threads(1).farthest(floor).is_ok()),
            ),
            (
                Runner::AllThreads,
                self.runs
                    .best(|| together.farthest(black_box(floor)).is_ok()),
            ),
        ]);
        Ok(row)
    }

    fn time_map<T: Distance>(&self, work: Work, measure: Measure) -> Outcome<(Row, Digest)> {
        let (mut row, map) = self.time_into(
            work,
            measure,
            PartialEq::eq,
            |solver, map: &mut DistanceMap<T>| {
                solver.saturating_distances_into(black_box(self.floor), map)
            },
        )?;
        let fill = limits::fill(self.runs, size_of_val(map.as_slice()));
        row.seconds.insert(Runner::FillMap, fill);
        Ok((row, Digest::of(map.as_slice())))
    }

    /// `digest` is the gist of the floor's map.
    fn time_nearest(&self, measure: Measure, digest: Digest) -> Outcome<Row> {
        let (rows, columns) = (self.floor.rows(), self.floor.columns());
        let tiles =
            || (0..rows).flat_map(|row| (0..columns).map(move |column| Position::new(row, column)));
        let is_same =
            |a: &NearestMap, b: &NearestMap| tiles().all(|tile| a.get(tile) == b.get(tile));
        let (mut row, map) =
            self.time_into(Work::Nearest(measure), measure, is_same, |solver, map| {
                solver.nearest_into(black_box(self.floor), map)
            })?;
        let distance = |tile| match map.get(tile)? {
            Nearest::Tile(dark) => self
                .floor
                .is_dark(dark)
                .then(|| measure.metric().distance(tile, dark)),
            Nearest::Edge => None,
        };
        row.check(
            Runner::OneThread,
            tiles().map(distance).sum::<Option<u64>>() == Some(digest.sum),
        )?;
        drop(map);
        let fill = limits::fill(self.runs, rows * columns * size_of::<u64>());
        row.seconds.insert(Runner::FillMap, fill);
        Ok(row)
    }

    /// Also returns how many tiles are safe.
    fn time_safe(&self, measure: Measure) -> Outcome<(Row, u64)> {
        let distance = measure.metric().distance(
            Position::new(0, 0),
            Position::new(0, SAFE_DISTANCE as usize),
        );
        let (mut row, tiles) = self.time_into(
            Work::Safe(measure),
            measure,
            PartialEq::eq,
            |solver, tiles: &mut TileSet| {
                solver.safe_tiles_into(black_box(self.floor), distance, tiles)
            },
        )?;
        let read = limits::read(self.runs, self.floor.as_words());
        row.seconds.insert(Runner::ReadBits, read);
        Ok((row, tiles.count()))
    }

    /// Times a call that overwrites its answer: for the first time, again, and on all threads.
    fn time_into<Answer: Default, Failure: Error + 'static>(
        &self,
        work: Work,
        measure: Measure,
        is_same: impl Fn(&Answer, &Answer) -> bool,
        call: impl Fn(&mut Solver, &mut Answer) -> Result<(), Failure>,
    ) -> Outcome<(Row, Answer)> {
        let mut row = Row::new(work, self.subject);
        let solver = || Solver::new().with_metric(measure.metric());
        let (mut alone, mut together) = (solver(), solver());
        let (mut answer, mut shared) = (Answer::default(), Answer::default());
        let cold = self.runs.least(|| {
            (answer, alone) = (Answer::default(), solver().with_max_threads(1));
            let mut outcome = Ok(());
            let seconds = once(|| outcome = call(&mut alone, &mut answer));
            outcome.map(|()| seconds)
        })?;
        let warm = self.runs.best(|| call(&mut alone, &mut answer));
        call(&mut together, &mut shared)?;
        let threaded = self.runs.best(|| call(&mut together, &mut shared));
        row.check(Runner::AllThreads, is_same(&shared, &answer))?;
        row.seconds.extend([
            (Runner::Cold, cold),
            (Runner::OneThread, warm),
            (Runner::AllThreads, threaded),
        ]);
        Ok((row, answer))
    }
}
