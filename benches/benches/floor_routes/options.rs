//! Octile routes with options, and safest routes.

use std::cell::LazyCell;

use benches::solver::route_peers::StepGraph;
use floor_solver::walk::{Moves, PreparedFloor, Route, RouteOptions, Shape, Walker};
use floor_solver::{Costs, Floor, Position, Tile, TileSet, generate};

use crate::queries::{Finder, Group, SEED, random_ends, random_tiles, time};

const MOVES: Moves = Moves::Octile;

pub(crate) fn options(group: &mut Group<'_>, floor: &Floor) {
    let (rows, columns) = (floor.rows(), floor.columns());
    let ends = random_ends(floor, MOVES, usize::MAX);
    let prepared = PreparedFloor::new(floor.clone(), MOVES).unwrap();
    let (mut finder, plain) = (Finder::default(), RouteOptions::new());
    let mut run = |name, options, check: &dyn Fn(usize, Option<f64>) -> bool| {
        let find = |from, to| {
            finder
                .route(&prepared, [from, to], &options)
                .map(Route::cost)
        };
        time(group, name, &ends, find, check);
    };
    let shortest = |floor: &Floor, number: usize| {
        let [from, to] = ends[number];
        let route = Walker::new(MOVES).route(floor, from, to).unwrap();
        route.map(|route| route.length())
    };
    run(
        "near-line",
        plain.with_shape(Shape::NearLine),
        &|number, length| length == shortest(floor, number),
    );
    run(
        "any-angle",
        plain.with_shape(Shape::AnyAngle),
        &|number, length| {
            length.is_some_and(|length| Some(length - 1e-6) <= shortest(floor, number))
        },
    );

    let (mut units, mut crowded) = (TileSet::new(rows, columns).unwrap(), floor.clone());
    let others = random_tiles(floor, MOVES).filter(|tile| !ends.as_flattened().contains(tile));
    for unit in others.take(rows * columns / 1000) {
        units.insert(unit).unwrap();
        crowded.set(unit, Tile::Dark).unwrap();
    }
    run("blocked", plain.with_blocked(&units), &|number, length| {
        length == shortest(&crowded, number)
    });
    let indexed = LazyCell::new(|| {
        let mut indexed = prepared.clone();
        indexed.build_index().unwrap();
        indexed
    });
    let round_units = plain.with_blocked(&units);
    let find = |from, to| (finder.route(&indexed, [from, to], &round_units)).map(Route::length);
    time(group, "blocked-indexed", &ends, find, |number, length| {
        length == shortest(&crowded, number)
    });

    // Patches of 16 × 16 tiles, which cost from 1 to 9.
    let patch = |at: Position| (at.row / 16 * 7919 + at.column / 16).pow(2) % 1009;
    let costs = Costs::from_fn(rows, columns, |at| 1 + (patch(at) % 9) as u8).unwrap();
    let (steps, few) = (LazyCell::new(|| StepGraph::new(floor, MOVES)), &ends[..4]);
    let by_rival = |from, to| steps.cheapest(from, to, |tile| costs.as_slice()[tile].into());
    let is_cheapest = |number: usize, cost: Option<f64>| {
        let [from, to] = few[number];
        (cost.unwrap() - by_rival(from, to).unwrap()).abs() < 1e-3
    };
    let dear = plain.with_costs(&costs);
    let find = |from, to| finder.route(&prepared, [from, to], &dear).map(Route::cost);
    time(group, "costs", few, find, is_cheapest);
    time(group, "costs-by-pathfinding", few, by_rival, is_cheapest);
    safest(group, floor, few);
}

/// Five steps on a floor of 4096² tiles, of which one in a hundred is dark.
pub(crate) fn short_and_safest(group: &mut Group<'_>) {
    let floor = generate::random(4096, 4096, 0.01, SEED).unwrap();
    let places = (1..32).map(|place| [0, 5].map(|step| Position::new(place * 128, 2048 + step)));
    let ends = places.filter(|ends| ends.iter().all(|&end| floor.is_firm(end)));
    safest(group, &floor, &Vec::from_iter(ends));
}

fn safest(group: &mut Group<'_>, floor: &Floor, ends: &[[Position; 2]]) {
    let (mut walker, mut route) = (Walker::new(MOVES), Route::new());
    let find = |from, to| {
        walker
            .safest_route_into(floor, from, to, &mut route)
            .unwrap();
        route.tiles().last().copied()
    };
    time(group, "safest", ends, find, |number, last| {
        last == Some(ends[number][1])
    });
}
