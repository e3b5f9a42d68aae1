//! Routes on generated rooms, caves and mazes, beside `pathfinding`, `grid_pathfinding` and
//! `fast_paths`. `WALK_MAPS` adds your own floors, as for `floor_walks`.
//!
//! ```text
//! WALK_MAPS=maps/Paris_0_1024.map cargo bench -p benches --bench floor_routes -- Paris
//! ```

mod options;
mod queries;
mod upkeep;

use std::cell::LazyCell;
use std::time::Duration;

use benches::solver::dungeons;
use benches::solver::route_peers::{Hierarchy, JumpGrid, StepGraph};
use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use floor_solver::walk::{Moves, PreparedFloor, Route, Walker};
use floor_solver::{Floor, Position, Tile, generate};

use crate::queries::{Ends, Finder, Group, SEED, random_ends, time};

/// `fast_paths` takes minutes to prepare a floor of more firm tiles.
const MOST_CONTRACTED: u64 = 70_000;
/// On a floor of more, the other rivals can take many seconds for one route.
const MOST_FOR_RIVALS: u64 = 1 << 22;

const MOVES: [(&str, Moves); 3] = [
    ("octile", Moves::Octile),
    ("king", Moves::King),
    ("rook", Moves::Rook),
];

fn routes(group: &mut Group<'_>, floor: &Floor, moves: Moves, ends: &[Ends]) {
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
    time(group, "walker", ends, walk, is_right);
    let (mut prepared, mut finder) = (
        PreparedFloor::new(floor.clone(), moves).unwrap(),
        Finder::default(),
    );
    time(
        group,
        "prepared",
        ends,
        |from, to| finder.length(&prepared, from, to),
        is_right,
    );
    let indexed = |from, to| {
        // Only the first call builds it, so that a benchmark that is filtered out builds none.
        prepared.build_index().unwrap();
        finder.length(&prepared, from, to)
    };
    time(group, "indexed", ends, indexed, is_right);
    let firm = floor.firm_tiles().count();
    if firm > MOST_FOR_RIVALS {
        return;
    }
    time(
        group,
        "pathfinding",
        ends,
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
            ends,
            |from, to| grid.route(from, to),
            is_near,
        );
    }
    if firm <= MOST_CONTRACTED {
        let mut hierarchy = None;
        let find = |from, to| {
            hierarchy
                .get_or_insert_with(|| Hierarchy::new(&steps))
                .route(from, to)
        };
        time(group, "fast_paths", ends, find, is_right);
    }
}

/// A nearly open floor whose last row is reached only round one long wall, which makes a search
/// go everywhere.
fn detour(side: usize) -> (Floor, Ends) {
    let mut floor = generate::random(side, side, 1e-4, SEED).unwrap();
    let last = side - 1;
    let mut lay = |row, column, tile| floor.set(Position::new(row, column), tile).unwrap();
    for column in 0..side {
        lay(0, column, Tile::Firm);
        lay(
            last - 1,
            column,
            if column == 0 { Tile::Firm } else { Tile::Dark },
        );
        lay(last, column, Tile::Firm);
    }
    (floor, [0, last].map(|row| Position::new(row, last)))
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
    let near = random_ends(&open, Moves::Rook, 100);
    run("open-1024/rook-within-100".into(), &|group| {
        routes(group, &open, Moves::Rook, &near);
    });
    for side in [1024, 3238] {
        let (floor, ends) = detour(side);
        for (label, moves) in MOVES {
            run(format!("detour-{side}/{label}"), &|group| {
                routes(group, &floor, moves, &[ends]);
            });
        }
    }
    run(
        "scattered-4096/five-steps".into(),
        &options::short_and_safest,
    );
    for side in [648, 2048] {
        run(format!("arena-{side}/setup"), &|group| {
            upkeep::arena(group, side);
        });
    }
    let small = ("caves-256".into(), dungeons::caves(256, SEED));
    for (name, floor) in [small].into_iter().chain(dungeons::game_floors()) {
        for (label, moves) in MOVES {
            let ends = random_ends(&floor, moves, usize::MAX);
            run(format!("{name}/{label}"), &|group| {
                routes(group, &floor, moves, &ends);
            });
        }
        run(format!("{name}/options"), &|group| {
            options::options(group, &floor);
        });
        run(format!("{name}/changes"), &|group| {
            upkeep::changes(group, &floor);
            upkeep::mending(group, &floor);
        });
        run(format!("{name}/setup"), &|group| {
            upkeep::preparation(group, &floor);
        });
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
