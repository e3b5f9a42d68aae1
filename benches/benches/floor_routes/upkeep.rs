//! What it costs to prepare a floor and to keep it up to date.

use std::cell::LazyCell;

use benches::solver::route_peers::JumpGrid;
use criterion::{BatchSize, Throughput};
use floor_solver::walk::{Moves, PreparedFloor, WalkMap, Walker};
use floor_solver::{Floor, Position, Tile};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::queries::{Finder, Group, QUERIES, SEED, random_ends, random_tiles, time};

/// With king moves, which are `grid_pathfinding`'s.
pub(crate) fn changes(group: &mut Group<'_>, floor: &Floor) {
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

/// Each edit turns over a tile at random, firm or dark, so the floor keeps changing. Every so often
/// it is put back as it was, outside the timing.
pub(crate) fn mending(group: &mut Group<'_>, floor: &Floor) {
    const EDITS: usize = 256;
    let indexed = LazyCell::new(|| {
        let mut prepared = PreparedFloor::new(floor.clone(), Moves::Octile).unwrap();
        prepared.build_index().unwrap();
        prepared
    });
    let mut random = SplitMix64::seed_from_u64(SEED);
    let mut below = |end: usize| (random.next_u64() % end as u64) as usize;
    let mut edit = |prepared: &mut PreparedFloor| {
        for _ in 0..EDITS {
            let tile = Position::new(below(floor.rows()), below(floor.columns()));
            let is_firm = prepared.floor().is_firm(tile);
            (prepared.set(tile, if is_firm { Tile::Dark } else { Tile::Firm })).unwrap();
        }
        assert!(prepared.index_bytes().is_some());
    };
    group.throughput(Throughput::Elements(EDITS as u64));
    group.bench_function("edit/indexed", |bencher| {
        bencher.iter_batched_ref(|| indexed.clone(), &mut edit, BatchSize::PerIteration);
    });
}

/// An empty round arena, whose wall is all corners that see each other.
pub(crate) fn arena(group: &mut Group<'_>, side: usize) {
    let radius = side / 2;
    let is_dark = |at: Position| {
        at.row.abs_diff(radius).pow(2) + at.column.abs_diff(radius).pow(2) > (radius - 2).pow(2)
    };
    let floor = LazyCell::new(|| Floor::from_fn(side, side, is_dark).unwrap());
    group.bench_function("prepare-and-index", |bencher| {
        bencher.iter(|| {
            let mut prepared = PreparedFloor::new(floor.clone(), Moves::Octile).unwrap();
            prepared.build_index().unwrap();
        });
    });
}

pub(crate) fn preparation(group: &mut Group<'_>, floor: &Floor) {
    let (mut walker, mut map) = (Walker::new(Moves::Octile), WalkMap::new());
    let source = random_tiles(floor, Moves::Octile).next();
    group.throughput(Throughput::Elements(1));
    group.bench_function("walk-map", |bencher| {
        bencher.iter(|| {
            walker
                .distances_into(floor, source, None, &mut map)
                .unwrap();
        });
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
