//! Routes on generated rooms, caves and mazes, beside `pathfinding`, `grid_pathfinding` and
//! `fast_paths`. `WALK_MAPS` adds your own floors, as for `floor_walks`.
//!
//! ```text
//! WALK_MAPS=maps/Paris_0_1024.map cargo bench -p benches --bench floor_routes -- Paris
//! ```

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use benches::solver::dungeons;
use benches::solver::route_peers::{Hierarchy, JumpGrid, StepGraph};
use criterion::measurement::WallTime;
use criterion::{
    BenchmarkGroup, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use floor_solver::walk::{
    Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, WalkMap, Walker,
};
use floor_solver::{Floor, Position, Tile};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SEED: u64 = 1;
/// The routes in one timing.
const QUERIES: usize = 32;
/// `fast_paths` takes minutes to prepare a floor of more firm tiles.
const MOST_CONTRACTED: u64 = 70_000;

type Group<'a> = BenchmarkGroup<'a, WallTime>;
type Ends = [Position; 2];

/// Tiles of the largest region, at random.
fn random_tiles(floor: &Floor, moves: Moves) -> impl Iterator<Item = Position> + use<> {
    let regions = Walker::new(moves).regions(floor).unwrap();
    let largest = regions.largest().expect("a firm tile");
    let tiles: Vec<_> = regions.to_tile_set(largest).unwrap().iter().collect();
    let mut random = SplitMix64::seed_from_u64(SEED);
    std::iter::repeat_with(move || tiles[(random.next_u64() % tiles.len() as u64) as usize])
}

/// Pairs of tiles that a route joins, at most `apart` rows and columns from each other.
fn random_ends(floor: &Floor, moves: Moves, apart: usize) -> Vec<Ends> {
    let mut tiles = random_tiles(floor, moves);
    let pairs = std::iter::from_fn(|| Some([tiles.next()?, tiles.next()?]));
    let is_near = |[from, to]: &Ends| {
        from.row
            .abs_diff(to.row)
            .max(from.column.abs_diff(to.column))
            <= apart
    };
    pairs.filter(is_near).take(QUERIES).collect()
}

#[derive(Default)]
struct Finder(Router, Route);

impl Finder {
    fn length(&mut self, floor: &PreparedFloor, from: Position, to: Position) -> Option<f64> {
        let outcome = self
            .0
            .route_into(floor, from, [to], &RouteOptions::new(), &mut self.1);
        matches!(outcome, Ok(Outcome::Reached)).then(|| self.1.length())
    }
}

/// Times `find` over all of `ends`, and gives `check` each answer and its number.
fn time<T>(
    group: &mut Group<'_>,
    name: &str,
    ends: &[Ends],
    mut find: impl FnMut(Position, Position) -> T,
    check: impl Fn(usize, T) -> bool,
) {
    group.throughput(Throughput::Elements(ends.len() as u64));
    let mut is_checked = false;
    group.bench_function(name, |bencher| {
        if !std::mem::replace(&mut is_checked, true) {
            let mut answers = ends.iter().map(|&[from, to]| find(from, to)).enumerate();
            assert!(
                answers.all(|(number, answer)| check(number, answer)),
                "{name} is wrong"
            );
        }
        bencher.iter(|| {
            for &[from, to] in black_box(ends) {
                black_box(find(from, to));
            }
        });
    });
}

fn routes(group: &mut Group<'_>, floor: &Floor, moves: Moves, apart: usize) {
    let ends = random_ends(floor, moves, apart);
    let steps = LazyCell::new(|| StepGraph::new(floor, moves));
    let shortest = LazyCell::new(|| {
        Vec::from_iter(
            ends.iter()
                .map(|&[from, to]| steps.a_star(from, to).unwrap()),
        )
    });
    let is_right = |number: usize, length: Option<f64>| {
        length.is_some_and(|length| (length - shortest[number]).abs() < 1e-3)
    };

    let (mut walker, mut route) = (Walker::new(moves), Route::new());
    let walk = |from, to| {
        walker
            .route_into(floor, from, to, &mut route)
            .unwrap()
            .then(|| route.length())
    };
    time(group, "walker", &ends, walk, is_right);
    let (mut prepared, mut finder) = (
        PreparedFloor::new(floor.clone(), moves).unwrap(),
        Finder::default(),
    );
    time(
        group,
        "prepared",
        &ends,
        |from, to| finder.length(&prepared, from, to),
        is_right,
    );
    let indexed = |from, to| {
        prepared.build_index().unwrap();
        finder.length(&prepared, from, to)
    };
    time(group, "indexed", &ends, indexed, is_right);
    time(
        group,
        "pathfinding",
        &ends,
        |from, to| steps.a_star(from, to),
        is_right,
    );
    if let Moves::King = moves {
        let grid = LazyCell::new(|| JumpGrid::new(floor));
        // It would sooner take a few more steps than many more diagonals.
        let is_near = |number: usize, steps: Option<f64>| {
            steps.is_some_and(|steps| (shortest[number]..=shortest[number] * 1.42).contains(&steps))
        };
        time(
            group,
            "grid_pathfinding",
            &ends,
            |from, to| grid.route(from, to),
            is_near,
        );
    }
    if floor.firm_tiles().count() <= MOST_CONTRACTED {
        let mut hierarchy = None;
        let find = |from, to| {
            hierarchy
                .get_or_insert_with(|| Hierarchy::new(&steps))
                .route(from, to)
        };
        time(group, "fast_paths", &ends, find, is_right);
    }
}

/// With king moves, which are `grid_pathfinding`'s.
fn changes(group: &mut Group<'_>, floor: &Floor) {
    let (mut floor, mut finder) = (floor.clone(), Finder::default());
    let cell = Position::new(1, 1);
    for tile in (0..9).map(|tile| Position::new(tile / 3, tile % 3)) {
        floor
            .set(tile, if tile == cell { Tile::Firm } else { Tile::Dark })
            .ok();
    }
    let mut prepared = PreparedFloor::new(floor.clone(), Moves::King).unwrap();
    let mut grid = LazyCell::new(|| JumpGrid::new(&floor));
    let cut_off = Vec::from_iter(
        random_tiles(&floor, Moves::King)
            .map(|from| [from, cell])
            .take(QUERIES),
    );
    let is_none = |_, length: Option<f64>| length.is_none();
    time(
        group,
        "unreachable/prepared",
        &cut_off,
        |from, to| finder.length(&prepared, from, to),
        is_none,
    );
    time(
        group,
        "unreachable/grid_pathfinding",
        &cut_off,
        |from, to| grid.route(from, to),
        is_none,
    );
    time(
        group,
        "connects/prepared",
        &cut_off,
        |from, to| prepared.connects(from, to),
        |_, joined| !joined,
    );
    time(
        group,
        "connects/grid_pathfinding",
        &cut_off,
        |from, to| grid.connects(from, to),
        |_, joined| !joined,
    );

    // A tile beside the start closes, a route is found, and the tile opens again.
    let near = random_ends(&floor, Moves::King, 16);
    let door = |from| Moves::King.steps(&floor, from).next().unwrap();
    let is_joined = |number: usize, length: Option<f64>| {
        let ([from, to], mut edited) = (near[number], floor.clone());
        edited.set(door(from), Tile::Dark).unwrap();
        Walker::new(Moves::King)
            .route(&edited, from, to)
            .unwrap()
            .is_some()
            == length.is_some()
    };
    let edit = |from, to| {
        prepared.set(door(from), Tile::Dark).unwrap();
        let length = finder.length(&prepared, from, to);
        prepared.set(door(from), Tile::Firm).unwrap();
        length
    };
    time(group, "edit-and-route/prepared", &near, edit, is_joined);
    let edit = |from, to| {
        grid.set(door(from), true);
        let length = grid.route(from, to);
        grid.set(door(from), false);
        length
    };
    time(
        group,
        "edit-and-route/grid_pathfinding",
        &near[..4],
        edit,
        is_joined,
    );
}

fn preparation(group: &mut Group<'_>, floor: &Floor) {
    let (mut walker, mut map) = (Walker::new(Moves::Octile), WalkMap::new());
    let source = random_tiles(floor, Moves::Octile).next();
    group.throughput(Throughput::Elements(1));
    group.bench_function("walk-map", |bencher| {
        bencher.iter(|| {
            walker
                .distances_into(floor, source, None, &mut map)
                .unwrap()
        })
    });
    let prepare = || PreparedFloor::new(floor.clone(), Moves::Octile).unwrap();
    group.bench_function("prepare", |bencher| bencher.iter(prepare));
    let mut bytes = None;
    group.bench_function("prepare-and-index", |bencher| {
        bencher.iter(|| {
            let mut prepared = prepare();
            prepared.build_index().unwrap();
            bytes = prepared.index_bytes();
        });
    });
    if let Some(bytes) = bytes {
        println!(
            "the index takes {:.1} bytes a tile",
            bytes as f64 / (floor.rows() * floor.columns()) as f64
        );
    }
}

fn all(criterion: &mut Criterion) {
    let mut run = |name: String, benchmark: &dyn Fn(&mut Group<'_>)| {
        benchmark(
            criterion
                .benchmark_group(format!("route/{name}"))
                .sampling_mode(SamplingMode::Flat),
        );
    };
    let open = Floor::new(1024, 1024).unwrap();
    run("open-1024/rook-within-100".into(), &|group| {
        routes(group, &open, Moves::Rook, 100)
    });
    for (name, floor) in [("caves-256".into(), dungeons::caves(256, SEED))]
        .into_iter()
        .chain(dungeons::game_floors())
    {
        for (label, moves) in [
            ("octile", Moves::Octile),
            ("king", Moves::King),
            ("rook", Moves::Rook),
        ] {
            run(format!("{name}/{label}"), &|group| {
                routes(group, &floor, moves, usize::MAX)
            });
        }
        run(format!("{name}/changes"), &|group| changes(group, &floor));
        run(format!("{name}/setup"), &|group| preparation(group, &floor));
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = all
}
criterion_main!(benches);
