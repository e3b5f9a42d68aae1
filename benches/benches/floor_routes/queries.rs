//! The routes that are asked for, and how they are timed and checked.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Throughput};
use floor_solver::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, Walker};
use floor_solver::{Floor, Position};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub(crate) const SEED: u64 = 1;
/// The routes in one timing.
pub(crate) const QUERIES: usize = 32;

pub(crate) type Group<'a> = BenchmarkGroup<'a, WallTime>;
pub(crate) type Ends = [Position; 2];

/// Tiles of the largest region, at random.
pub(crate) fn random_tiles(floor: &Floor, moves: Moves) -> impl Iterator<Item = Position> + use<> {
    let regions = Walker::new(moves).regions(floor).unwrap();
    let largest = regions.largest().expect("a firm tile");
    let tiles: Vec<_> = regions.to_tile_set(largest).unwrap().iter().collect();
    let mut random = SplitMix64::seed_from_u64(SEED);
    std::iter::repeat_with(move || tiles[(random.next_u64() % tiles.len() as u64) as usize])
}

/// Pairs of tiles that a route joins, at most `apart` rows and columns from each other.
pub(crate) fn random_ends(floor: &Floor, moves: Moves, apart: usize) -> Vec<Ends> {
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
pub(crate) struct Finder(Router, Route);

impl Finder {
    pub(crate) fn route(
        &mut self,
        floor: &PreparedFloor,
        [from, to]: Ends,
        options: &RouteOptions<'_>,
    ) -> Option<&Route> {
        let outcome = self.0.route_into(floor, from, [to], options, &mut self.1);
        (outcome.unwrap() != Outcome::NoRoute).then_some(&self.1)
    }

    pub(crate) fn length(
        &mut self,
        floor: &PreparedFloor,
        from: Position,
        to: Position,
    ) -> Option<f64> {
        self.route(floor, [from, to], &RouteOptions::new())
            .map(Route::length)
    }
}

/// Times `find` over all of `ends`, and gives `check` each answer and its number.
pub(crate) fn time<T>(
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
