//! Walks on generated rooms, caves and mazes, beside bracket-pathfinding and a queue of tiles.
//!
//! To add your own floors, in any format that floor-solver reads, list them in `WALK_MAPS` as you
//! would in `PATH`. A relative path starts at the workspace's root.
//!
//! ```text
//! WALK_MAPS=maps/Paris_0_1024.map cargo bench -p benches --bench floor_walks -- Paris
//! ```

use std::hint::black_box;
use std::time::Duration;

use benches::solver::dungeons;
use benches::solver::walk_peers::{Bracket, QueueBfs, WalkPeer, central_source};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use floor_solver::generate::RandomRows;
use floor_solver::walk::{MapOptions, Moves, WalkMap, Walker};
use floor_solver::{Floor, Position};

const SEED: u64 = 1;
/// Octile moves count steps too.
const STEPS: MapOptions<'_> = MapOptions::new().with_step_lengths(1, 1);
const MOVES: [(&str, Moves); 3] = [
    ("king", Moves::King),
    ("rook", Moves::Rook),
    ("octile", Moves::Octile),
];

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// A floor, a source in its largest region, and the map that every answer is checked against.
struct Case<'a> {
    floor: &'a Floor,
    moves: Moves,
    source: Position,
    map: WalkMap,
}

impl<'a> Case<'a> {
    fn new(floor: &'a Floor, moves: Moves) -> Option<Self> {
        let source = central_source(floor, moves)?;
        let map = Walker::new(moves).map(floor, [source], &STEPS).ok()?;
        let mut queue = QueueBfs::new(floor, moves);
        queue.run(source);
        assert!(queue.agrees_with(&map), "the maps differ");
        Some(Self {
            floor,
            moves,
            source,
            map,
        })
    }

    fn distances(&self, group: &mut Group<'_>) {
        let (mut walker, mut map) = (Walker::new(self.moves), WalkMap::new());
        group.bench_function("distances/floor-solver", |bencher| {
            bencher.iter(|| walker.map_into(self.floor, [self.source], &STEPS, &mut map));
            assert!(map.iter().eq(self.map.iter()));
        });
        let peers: [(_, &mut dyn WalkPeer); 2] = [
            (
                "distances/bracket",
                &mut Bracket::new(self.floor, self.moves),
            ),
            (
                "distances/queue",
                &mut QueueBfs::new(self.floor, self.moves),
            ),
        ];
        for (name, peer) in peers {
            group.bench_function(name, |bencher| {
                bencher.iter(|| peer.run(self.source));
                assert!(peer.agrees_with(&self.map));
            });
        }
        group.bench_function("within-20", |bencher| {
            bencher.iter(|| {
                walker.map_into(self.floor, [self.source], &STEPS.with_range(20), &mut map)
            });
            assert!(
                map.iter()
                    .eq(self.map.iter().filter(|&(_, steps)| steps <= 20))
            );
        });
    }

    fn flight(&self, group: &mut Group<'_>) {
        let (mut walker, mut flee) = (Walker::new(self.moves), Default::default());
        group.bench_function("flee-map", |bencher| {
            bencher.iter(|| walker.flee_map_into(&self.map, &mut flee));
            let flight = std::iter::successors(Some(self.source), |&tile| flee.step_away(tile));
            // From the source, a refuge's steps are its distance, so the farthest is the best.
            let distance = |tile: Option<Position>| self.map.get(tile?);
            assert_eq!(distance(flight.last()), distance(self.map.farthest()));
        });
    }

    fn sets(&self, group: &mut Group<'_>) {
        let mut walker = Walker::new(self.moves);
        let expected = self.map.reachable().expect("memory for a set");
        let (mut tiles, mut regions) = (!expected.clone(), Default::default());
        group.bench_function("reachable", |bencher| {
            bencher.iter(|| walker.reachable_into(self.floor, [self.source], &mut tiles));
            assert_eq!(tiles, expected);
        });
        group.bench_function("regions", |bencher| {
            bencher.iter(|| walker.regions_into(self.floor, &mut regions));
            let region = regions.get(self.source).expect("a firm source");
            assert_eq!(regions.to_tile_set(region).as_ref(), Ok(&expected));
        });
    }
}

fn walks(criterion: &mut Criterion) {
    for (name, floor) in dungeons::game_floors() {
        for (moves_name, moves) in MOVES {
            let Some(case) = Case::new(&floor, moves) else {
                eprintln!("skipping {name}: it has no firm tile, or is too large to walk on");
                break;
            };
            let mut group = criterion.benchmark_group(format!("walk/{name}/{moves_name}"));
            group.sampling_mode(SamplingMode::Flat);
            case.distances(&mut group);
            case.flight(&mut group);
            case.sets(&mut group);
        }
    }
}

/// The rows that `floor-solver generate` streams, at shares from the cheapest to the dearest.
fn random_rows(criterion: &mut Criterion) {
    const ROWS: usize = 500;
    const COLUMNS: usize = 200_000;
    let mut group = criterion.benchmark_group("random-rows");
    group.throughput(criterion::Throughput::Elements((ROWS * COLUMNS) as u64));
    for share in [0.00001, 0.001, 0.1, 0.499, 0.5] {
        let stream = || RandomRows::new(ROWS, COLUMNS, share, SEED).expect("valid settings");
        group.bench_function(format!("{share}"), |bencher| {
            bencher.iter(|| {
                let mut rows = stream();
                while black_box(rows.next_row()).is_some() {}
            });
            let (mut rows, mut dark) = (stream(), 0);
            while let Some(row) = rows.next_row() {
                dark += row.iter().map(|word| word.count_ones()).sum::<u32>();
            }
            let expected = share * (ROWS * COLUMNS) as f64;
            assert!((f64::from(dark) - expected).abs() < 5.0 * expected.sqrt());
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = walks, random_rows
}
criterion_main!(benches);
