//! Which rivals run on a floor, and the timing of those in Rust.

use benches::solver::digest::Digest;
use benches::solver::distance_peers::{TextbookBfs, to_image};
use floor_solver::Floor;
use imageproc::distance_transform::{
    Norm, distance_transform_mut, euclidean_squared_distance_transform,
};

use crate::Outcome;
use crate::library::Bench;
use crate::python::{Python, Timed};
use crate::results::{Measure, Role, Row, Runner, Work};
use crate::timing::{Runs, once};

/// Up to this side every rival runs. Past it, only those on one thread that came near the quickest
/// map on the largest such floor of the same shape.
pub(crate) const ALL_UP_TO: usize = 4096;
const NEAR: f64 = 1.25;

/// Each step of distance is one more erosion, and so many take longer than a map.
const MOST_EROSIONS: u64 = 64;

/// The squares of OpenCV's inexact distances may be off by one part in so many.
const INEXACT: u64 = 20;

pub(crate) struct Rivals {
    pub(crate) python: Python,
}

impl Rivals {
    /// Adds the rivals' times to the rows for a floor's farthest tiles and its map, whose gist is
    /// `ours`. A rival that makes a map is not charged for finding the farthest tiles in it.
    pub(crate) fn time(
        &self,
        floor: &Floor,
        runs: Runs,
        ours: Digest,
        earlier: &[Row],
        farthest: &mut Row,
        map: &mut Row,
    ) -> Outcome<()> {
        let Work::Map(measure) = map.work else {
            return Ok(());
        };
        let runners = entrants(measure, ours, earlier, map);
        let mut all = self.python.time(floor, runs, measure, map.work, &runners)?;
        all.extend(
            runners
                .iter()
                .filter_map(|&runner| time_in_rust(floor, runs, measure, runner)),
        );
        for Timed {
            runner,
            seconds,
            digest,
        } in all
        {
            // imageproc counts steps in bytes, which tell no distance past 255 from another.
            let saturates =
                runner == Runner::Imageproc && measure != Measure::Euclidean && ours.greatest > 255;
            let is_right = match measure {
                _ if saturates => digest.greatest == 255,
                _ if runner.erodes() => digest == Digest { sum: 0, ..ours },
                Measure::Euclidean => ours.is_close_to(&digest),
                _ => digest == ours,
            };
            farthest.check(runner, is_right)?;
            if !saturates {
                farthest.seconds.insert(runner, seconds);
                map.seconds
                    .extend((!runner.erodes()).then_some((runner, seconds)));
            }
        }
        Ok(())
    }

    /// Adds the times of those that name each tile's nearest dark tile. `ours` is the gist of the map.
    pub(crate) fn time_nearest(
        &self,
        bench: &Bench<'_>,
        measure: Measure,
        ours: Digest,
        row: &mut Row,
    ) -> Outcome<()> {
        let all = [Runner::OpenCvLabels, Runner::SciPy];
        let runners = &all[..if row.subject.side <= ALL_UP_TO { 2 } else { 1 }];
        for timed in self
            .python
            .time(bench.floor, bench.runs, measure, row.work, runners)?
        {
            let is_right = if (timed.runner, measure) == (Runner::OpenCvLabels, Measure::Euclidean)
            {
                timed.digest.sum.abs_diff(ours.sum) <= ours.sum / INEXACT
            } else {
                timed.digest == ours
            };
            row.check(timed.runner, is_right)?;
            row.seconds.insert(timed.runner, timed.seconds);
        }
        Ok(())
    }

    /// Adds the time of one erosion, which must leave `count` tiles. A rival's `map` counts as it is.
    pub(crate) fn time_safe(
        &self,
        bench: &Bench<'_>,
        measure: Measure,
        count: u64,
        map: &Row,
        row: &mut Row,
    ) -> Outcome<()> {
        let maps = map
            .seconds
            .iter()
            .filter(|(runner, _)| runner.role() == Role::Rival);
        row.seconds.extend(maps);
        for timed in self.python.time(
            bench.floor,
            bench.runs,
            measure,
            row.work,
            &[Runner::OpenCvErode],
        )? {
            row.check(timed.runner, timed.digest.sum == count)?;
            row.seconds.insert(timed.runner, timed.seconds);
        }
        Ok(())
    }
}

fn entrants(measure: Measure, ours: Digest, earlier: &[Row], map: &Row) -> Vec<Runner> {
    use Runner::*;
    let all: &[Runner] = match measure {
        Measure::Chebyshev => &[
            OpenCvErode,
            OpenCvErodeAllThreads,
            OpenCv,
            Imageproc,
            SciPy,
            TextbookBfs,
        ],
        Measure::Manhattan => &[OpenCvErode, OpenCvErodeAllThreads, OpenCv, Imageproc, SciPy],
        Measure::Euclidean => &[
            OpenCv,
            OpenCvAllThreads,
            Edt,
            EdtAllThreads,
            Imageproc,
            SciPy,
        ],
    };
    let heat = earlier
        .iter()
        .filter(|row| {
            row.work == map.work
                && row.subject.shape == map.subject.shape
                && row.subject.side <= ALL_UP_TO
        })
        .max_by_key(|row| row.subject.side);
    let qualifies =
        |runner: &Runner| match heat.and_then(|row| Some((row, row.best(Role::Rival)?.1))) {
            Some((row, best)) => row
                .seconds
                .get(runner)
                .is_some_and(|&seconds| seconds <= best * NEAR),
            None => [OpenCv, Edt, Imageproc].contains(runner),
        };
    let enters = |runner: &Runner| {
        (!runner.erodes() || ours.greatest <= MOST_EROSIONS)
            && (map.subject.side <= ALL_UP_TO
                || runner.role() == Role::Rival && (runner.erodes() || qualifies(runner)))
    };
    all.iter().copied().filter(enters).collect()
}

/// `None` for a rival that lives in Python.
fn time_in_rust(floor: &Floor, runs: Runs, measure: Measure, runner: Runner) -> Option<Timed> {
    let (seconds, digest) = match (runner, measure) {
        (Runner::TextbookBfs, _) => {
            let (image, mut search) = (to_image(floor), TextbookBfs::default());
            (
                runs.best(|| search.run(&image)),
                Digest::of(search.distances()),
            )
        }
        (Runner::Imageproc, Measure::Euclidean) => {
            let (image, mut last) = (to_image(floor), None);
            let seconds = runs.best(|| last.replace(euclidean_squared_distance_transform(&image)));
            let squared: Vec<u32> = last?.iter().map(|&squared| squared as u32).collect();
            (seconds, Digest::of(&squared))
        }
        (Runner::Imageproc, _) => {
            let norm = if measure == Measure::Chebyshev {
                Norm::LInf
            } else {
                Norm::L1
            };
            let image = to_image(floor);
            let mut pixels = image.clone();
            let Ok(seconds) = runs.least::<std::convert::Infallible>(|| {
                pixels.copy_from_slice(&image);
                Ok(once(|| distance_transform_mut(&mut pixels, norm)))
            });
            (seconds, Digest::of(&pixels))
        }
        _ => return None,
    };
    Some(Timed {
        runner,
        seconds,
        digest,
    })
}
