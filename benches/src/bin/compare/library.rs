//! Times the library and its rivals on one floor.

use std::hint::black_box;

use benches::solver::digest::Digest;
use benches::solver::distance_peers::{TextbookBfs, to_image};
use benches::solver::shapes::Shape;
use benches::solver::walk_peers::{Bracket, QueueBfs, WalkPeer, central_source};
use floor_solver::walk::{Moves, WalkMap, Walker};
use floor_solver::{Distance, DistanceMap, Floor, Metric, Solver, Survey};
use imageproc::distance_transform::{
    Norm, distance_transform_mut, euclidean_squared_distance_transform,
};

use crate::Outcome;
use crate::python::Python;
use crate::results::{Row, Runner, Size, Work};
use crate::timing::{best, least, once};

/// Past this side, rivals need more memory or time than a comparison is worth.
pub(crate) const RIVALS_UP_TO: usize = 16384;
/// The side up to which the slowest rivals run on every shape, and Euclidean maps are timed.
const EVERYTHING_UP_TO: usize = 4096;

pub(crate) struct Rivals {
    pub(crate) python: Python,
}

fn agree(agreed: bool, row: &Row, runner: Runner) -> Outcome<()> {
    let complaint = || {
        format!(
            "{}, {}: {} gives another answer",
            row.work.title(),
            row.shape,
            runner.name()
        )
    };
    agreed.then_some(()).ok_or_else(|| complaint().into())
}

fn solvers(metric: Metric) -> [(Runner, Solver); 2] {
    let solver = || Solver::new().with_metric(metric);
    [
        (Runner::OneThread, solver().with_max_threads(1)),
        (Runner::AllThreads, solver()),
    ]
}

/// The farthest tiles' row comes first. Away from the main side, only a typical floor gets them all.
pub(crate) fn measure(
    floor: &Floor,
    shape: Shape,
    side: usize,
    is_main: bool,
    rivals: Option<&Rivals>,
) -> Outcome<Vec<Row>> {
    let size = Size {
        rows: floor.rows(),
        columns: floor.columns(),
    };
    let mut farthest = Row::new(Work::Farthest, shape, side, size);
    let mut rows = Vec::new();
    if (1024..=EVERYTHING_UP_TO).contains(&side) && size.rows == size.columns {
        rows.push(euclidean(
            floor,
            farthest.for_work(Work::EuclideanMap),
            rivals,
        )?);
    }
    let with_maps = is_main || shape == Shape::TYPICAL;
    if !with_maps && side <= RIVALS_UP_TO {
        return Ok(rows);
    }

    time_farthest(floor, &mut farthest)?;
    if with_maps {
        let (mut wide, mut narrow) = (
            farthest.for_work(Work::WideMap),
            farthest.for_work(Work::NarrowMap),
        );
        let digest = Digest::of(time_map::<u16>(floor, Metric::Chebyshev, &mut wide)?.as_slice());
        agree(
            digest.bears_out(&floor.farthest(), size.columns),
            &farthest,
            Runner::OneThread,
        )?;
        let bytes = time_map::<u8>(floor, Metric::Chebyshev, &mut narrow)?;
        if let Some(rivals) = rivals.filter(|_| side <= RIVALS_UP_TO) {
            let with_slowest = side <= EVERYTHING_UP_TO || shape == Shape::TYPICAL;
            for timed in rivals.python.chebyshev(floor, with_slowest)? {
                agree(timed.digest == digest, &wide, timed.runner)?;
                wide.seconds.insert(timed.runner, timed.seconds);
            }
            let image = to_image(floor);
            let seconds = least(|| {
                let mut pixels = image.clone();
                let seconds = once(|| distance_transform_mut(&mut pixels, Norm::LInf));
                agree(*pixels == *bytes.as_slice(), &narrow, Runner::Imageproc).map(|()| seconds)
            })?;
            narrow.seconds.insert(Runner::Imageproc, seconds);
            if shape == Shape::TYPICAL {
                let mut search = TextbookBfs::default();
                wide.seconds
                    .insert(Runner::TextbookBfs, best(|| search.run(&image)));
                agree(
                    Digest::of(search.distances()) == digest,
                    &wide,
                    Runner::TextbookBfs,
                )?;
            }
            // A rival finds the farthest tiles by way of its map, so that is the least it can take.
            wide.borrow(&narrow, &[Runner::Imageproc]);
            farthest.borrow(&wide, &[Runner::OpenCv, Runner::Imageproc]);
        }
        rows.extend([wide, narrow]);
    }
    rows.insert(0, farthest);
    Ok(rows)
}

fn time_farthest(floor: &Floor, row: &mut Row) -> Outcome<()> {
    let mut survey = Survey::new(floor.columns())?;
    floor
        .as_words()
        .chunks(floor.columns().div_ceil(64))
        .try_for_each(|words| survey.push_row(words))?;
    let surveyed = survey.finish();
    for (runner, mut solver) in solvers(Metric::Chebyshev) {
        row.seconds
            .insert(runner, best(|| solver.farthest(black_box(floor)).is_ok()));
        let found = solver
            .farthest(floor)?
            .plates()
            .map(|plates| (plates.distance(), plates.count(), plates.first()));
        agree(
            found
                == surveyed
                    .distance()
                    .zip(surveyed.first())
                    .map(|(far, first)| (far, surveyed.count(), first)),
            row,
            runner,
        )?;
    }
    row.seconds.insert(
        Runner::Cold,
        best(|| Solver::new().with_max_threads(1).farthest(floor).is_ok()),
    );
    row.seconds.insert(
        Runner::ReadBits,
        best(|| read_all(black_box(floor.as_words()))),
    );
    Ok(())
}

/// Enough words at a time that memory, and not the loop, sets the pace.
fn read_all(words: &[u64]) -> [u64; 16] {
    words
        .as_chunks::<16>()
        .0
        .iter()
        .fold([0; 16], |all, chunk| {
            std::array::from_fn(|lane| all[lane] | chunk[lane])
        })
}

fn time_map<T: Distance>(floor: &Floor, metric: Metric, row: &mut Row) -> Outcome<DistanceMap<T>> {
    let [(_, mut alone), (_, mut together)] = solvers(metric);
    let mut map = DistanceMap::<T>::new();
    let cold = least(|| {
        map = DistanceMap::new();
        let mut outcome = Ok(());
        let seconds = once(|| outcome = alone.clone().saturating_distances_into(floor, &mut map));
        outcome.map(|()| seconds)
    })?;
    row.seconds.insert(Runner::Cold, cold);
    row.seconds.insert(
        Runner::OneThread,
        best(|| alone.saturating_distances_into(black_box(floor), &mut map)),
    );
    let digest = Digest::of(map.as_slice());

    let tiles = map.as_slice().len();
    drop(map);
    let mut values = vec![T::from(1); tiles];
    row.seconds.insert(
        Runner::FillMap,
        best(|| black_box(&mut values).fill(black_box(T::from(7)))),
    );
    drop(values);

    let mut map = together.saturating_distances(floor)?;
    row.seconds.insert(
        Runner::AllThreads,
        best(|| together.saturating_distances_into(black_box(floor), &mut map)),
    );
    agree(
        Digest::of(map.as_slice()) == digest,
        row,
        Runner::AllThreads,
    )?;
    Ok(map)
}

fn euclidean(floor: &Floor, mut row: Row, rivals: Option<&Rivals>) -> Outcome<Row> {
    let map = time_map::<u32>(floor, Metric::SquaredEuclidean, &mut row)?;
    let Some(rivals) = rivals else { return Ok(row) };
    let digest = Digest::of(map.as_slice());
    for timed in rivals
        .python
        .euclidean(floor, row.shape == Shape::TYPICAL)?
    {
        // OpenCV's answer is a 32-bit square root.
        let close = |theirs: u64, ours: u64| theirs.abs_diff(ours) <= ours / 1_000_000;
        agree(
            close(timed.digest.greatest, digest.greatest) && close(timed.digest.sum, digest.sum),
            &row,
            timed.runner,
        )?;
        row.seconds.insert(timed.runner, timed.seconds);
    }
    let (image, mut theirs) = (to_image(floor), None);
    row.seconds.insert(
        Runner::Imageproc,
        best(|| theirs.replace(euclidean_squared_distance_transform(&image))),
    );
    let ours = map.as_slice().iter().map(|&squared| f64::from(squared));
    agree(
        theirs.is_some_and(|theirs| ours.eq(theirs.iter().copied())),
        &row,
        Runner::Imageproc,
    )?;
    Ok(row)
}

/// Walks from the middle of game-sized floors.
pub(crate) fn walks() -> Outcome<Vec<Row>> {
    const SIDE: usize = 1024;
    let measure = |shape: Shape| {
        let (floor, moves) = (shape.floor(SIDE), Moves::King);
        let mut row = Row::new(
            Work::Walk,
            shape,
            SIDE,
            Size {
                rows: SIDE,
                columns: SIDE,
            },
        );
        let source = central_source(&floor, moves).ok_or("the floor has no firm tile")?;
        let (mut walker, mut map) = (Walker::new(moves), WalkMap::new());
        row.seconds.insert(
            Runner::OneThread,
            best(|| walker.distances_into(&floor, [source], None, &mut map)),
        );
        let rivals: [(_, &mut dyn WalkPeer); 2] = [
            (Runner::Bracket, &mut Bracket::new(&floor, moves)),
            (Runner::TextbookBfs, &mut QueueBfs::new(&floor, moves)),
        ];
        for (runner, rival) in rivals {
            row.seconds.insert(runner, best(|| rival.run(source)));
            agree(rival.agrees_with(&map), &row, runner)?;
        }
        Ok(row)
    };
    [Shape::Rooms, Shape::Caves]
        .into_iter()
        .map(measure)
        .collect()
}
