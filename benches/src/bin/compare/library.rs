//! Times the library on one floor, beside the limits and the rivals.

use std::hint::black_box;

use benches::solver::digest::Digest;
use floor_solver::{Distance, DistanceMap, Floor, Solver, Survey};

use crate::results::{Measure, Role, Row, Runner, Subject, Work};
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
        if self.subject.side > MAPS_UP_TO {
            return Ok(vec![farthest]);
        }
        let (mut map, digest) = match measure {
            Measure::Euclidean => self.time_map::<u32>(Work::Map(measure), measure)?,
            _ => self.time_map::<u16>(Work::Map(measure), measure)?,
        };
        let mut solver = Solver::new().with_metric(measure.metric());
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
        let (floor, mut row) = (self.floor, Row::new(work, self.subject));
        let solver = || Solver::new().with_metric(measure.metric());
        let (mut alone, mut together) = (solver().with_max_threads(1), solver());
        let fill = limits::fill(self.runs, floor.rows() * floor.columns() * size_of::<T>());
        let mut map = DistanceMap::<T>::new();
        let cold = self.runs.least(|| {
            (map, alone) = (DistanceMap::new(), solver().with_max_threads(1));
            let mut outcome = Ok(());
            let seconds = once(|| outcome = alone.saturating_distances_into(floor, &mut map));
            outcome.map(|()| seconds)
        })?;
        let warm = self
            .runs
            .best(|| alone.saturating_distances_into(black_box(floor), &mut map));
        let mut shared = together.saturating_distances::<T>(floor)?;
        let threaded = self
            .runs
            .best(|| together.saturating_distances_into(black_box(floor), &mut shared));
        row.check(Runner::AllThreads, shared == map)?;
        row.seconds.extend([
            (Runner::FillMap, fill),
            (Runner::Cold, cold),
            (Runner::OneThread, warm),
            (Runner::AllThreads, threaded),
        ]);
        Ok((row, Digest::of(map.as_slice())))
    }
}
