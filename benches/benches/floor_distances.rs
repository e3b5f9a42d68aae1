//! The farthest tiles, maps and live updates on one thread, beside imageproc and a textbook search.
//!
//! ```text
//! cargo bench -p benches --bench floor_distances -- 4096
//! ```

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use benches::solver::digest::Digest;
use benches::solver::distance_peers::{TextbookBfs, to_image};
use benches::solver::shapes::Shape;
use criterion::{BatchSize, Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use floor_solver::{Distance, DistanceMap, Floor, LiveMap, Metric, Position, Solver, Tile};
use imageproc::distance_transform::{
    Norm, distance_transform_mut, euclidean_squared_distance_transform,
};

fn solver() -> Solver {
    Solver::new().with_max_threads(1)
}

fn time_map<T: Distance>(
    bencher: &mut criterion::Bencher<'_>,
    mut solver: Solver,
    floor: &Floor,
) -> DistanceMap<T> {
    let mut map = solver.saturating_distances(floor).unwrap();
    bencher.iter(|| solver.saturating_distances_into(black_box(floor), &mut map));
    map
}

fn chebyshev(criterion: &mut Criterion) {
    for side in [256, 1024, 4096, 16384] {
        for shape in [Shape::TYPICAL, Shape::Corner, Shape::Lattice] {
            // Lazy, so that a filter skips the cost of the floors that it leaves out.
            let floor = LazyCell::new(|| shape.floor(side));
            let digest = LazyCell::new(|| {
                Digest::of(solver().bfs_distances::<u16>(&floor).unwrap().as_slice())
            });
            let mut group = criterion.benchmark_group(format!("{shape}/{side}"));
            group
                .sampling_mode(SamplingMode::Flat)
                .throughput(Throughput::Elements((side * side) as u64));
            group.bench_function("farthest", |bencher| {
                let (mut solver, floor) = (solver(), &*floor);
                assert!(digest.bears_out(solver.farthest(floor).unwrap(), side));
                bencher.iter(|| solver.farthest(black_box(floor)).is_ok());
            });
            group.bench_function("u16 map", |bencher| {
                assert_eq!(
                    Digest::of(time_map::<u16>(bencher, solver(), &floor).as_slice()),
                    *digest
                );
            });
            if shape != Shape::TYPICAL {
                continue;
            }
            group.bench_function("u8 map", |bencher| {
                assert_eq!(
                    Digest::of(time_map::<u8>(bencher, solver(), &floor).as_slice()),
                    *digest
                );
            });
            let image = LazyCell::new(|| to_image(&floor));
            group.bench_function("imageproc", |bencher| {
                let mut last = None;
                let transform = |mut pixels| {
                    distance_transform_mut(&mut pixels, Norm::LInf);
                    last.replace(pixels)
                };
                bencher.iter_batched(|| (*image).clone(), transform, BatchSize::PerIteration);
                assert_eq!(last.map(|pixels| Digest::of(&pixels)), Some(*digest));
            });
            let mut search = TextbookBfs::default();
            group.bench_function("textbook BFS", |bencher| {
                let image = &*image;
                bencher.iter(|| search.run(image));
                assert_eq!(Digest::of(search.distances()), *digest);
            });
        }
    }
}

fn euclidean(criterion: &mut Criterion) {
    let floor = Shape::TYPICAL.floor(4096);
    let image = to_image(&floor);
    let wanted = LazyCell::new(|| euclidean_squared_distance_transform(&image));
    let mut group = criterion.benchmark_group("euclidean/4096");
    group.sampling_mode(SamplingMode::Flat);
    group.bench_function("u32 map", |bencher| {
        let map = time_map::<u32>(
            bencher,
            solver().with_metric(Metric::SquaredEuclidean),
            &floor,
        );
        assert!(
            map.as_slice()
                .iter()
                .map(|&squared| f64::from(squared))
                .eq(wanted.iter().copied())
        );
    });
    group.bench_function("farthest", |bencher| {
        let mut solver = solver().with_metric(Metric::SquaredEuclidean);
        let squared: Vec<u32> = wanted.iter().map(|&squared| squared as u32).collect();
        assert!(Digest::of(&squared).bears_out(solver.farthest(&floor).unwrap(), floor.columns()));
        bencher.iter(|| solver.farthest(black_box(&floor)).is_ok());
    });
    group.bench_function("imageproc", |bencher| {
        bencher.iter(|| euclidean_squared_distance_transform(&image));
    });
}

fn live(criterion: &mut Criterion) {
    const SIDE: usize = 4096;
    /// An odd stride visits every tile, far from the last, so the caches are no help.
    const STRIDE: usize = 1_000_003;
    let flip = |live: &mut LiveMap<u16>, index: usize| {
        let tile = Position::new(index / SIDE % SIDE, index % SIDE);
        let other = if live.floor().is_dark(tile) {
            Tile::Firm
        } else {
            Tile::Dark
        };
        live.set(tile, other).unwrap();
    };
    let floor = Shape::TYPICAL.floor(SIDE);
    let mut group = criterion.benchmark_group("live/4096");
    let mut live = solver().live::<u16>(&floor).unwrap();
    let mut turn = 0;
    group.bench_function("break and mend one tile", |bencher| {
        bencher.iter(|| {
            turn = (turn + STRIDE) % (SIDE * SIDE);
            flip(&mut live, turn);
            flip(&mut live, turn);
        });
        assert_eq!(live.distances(), Some(&floor.distances().unwrap()));
        // An update that did nothing would pass that, so changes are checked while they stand too.
        let mut changed = live.clone();
        (0..1000).for_each(|turn| flip(&mut changed, turn * STRIDE));
        assert_ne!(changed.distances(), live.distances());
        assert_eq!(
            changed.distances(),
            Some(&changed.floor().distances().unwrap())
        );
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    targets = chebyshev, euclidean, live
}
criterion_main!(benches);
