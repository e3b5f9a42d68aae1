//! The index over costs and boards, through edits, and routes that are near enough.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::World;
use super::{Dice, at, options, some_range};
use crate::testing::seeded;
use crate::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router};
use crate::{Costs, Floor, Position, Tile};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_edited_index_gives_the_cheapest_route_or_one_within_a_tenth(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World::random(dice, 20);
        let (mut ground, mut router, mut route) = (world.prepare(), Router::new(), Route::new());
        ground.build_index()?;
        // A small budget leaves lanes unfinished, as on a large floor.
        ground.landmarks.iter_mut().for_each(|index| index.budget = dice.pick(&[4, 60, 8192]));
        for _ in 0..5 {
            let (from, arrival, (range, limit)) = (world.some_tile(dice), dice.pick(&[0, 0, 1, 2]), some_range(dice, &world));
            let goals = Vec::from_iter((0..dice.pick(&[1, 1, 1, 4])).map(|_| world.some_tile(dice)));
            let has_arrived = |place| goals.iter().any(|&goal| world.has_arrived(place, goal, arrival, &[from]));
            let costs = world.costs_from(&[(from, 0)]).into_iter();
            let least = costs.filter(|&(place, cost)| cost <= limit && has_arrived(place)).map(|pair| pair.1).min();
            let exact = options(&world, range, arrival).for_routes().with_effort(dice.pick(&[7, u64::MAX]));
            for (asked, tenths) in [(exact, 10), (exact.near_enough(), 11)] {
                let mut outcome = router.route_into(&ground, from, goals.iter().copied(), &asked, &mut route)?;
                while outcome == Outcome::Paused {
                    outcome = router.resume(&ground, &asked, &mut route)?;
                }
                prop_assert_eq!(outcome == Outcome::Reached, least.is_some(), "{} to {:?} in {:?}", from, goals, world);
                if let Some(least) = least {
                    let (tiles, price) = (route.tiles(), world.price(route.tiles(), &[from]));
                    prop_assert!(tiles[0] == from && has_arrived(tiles[route.steps()]));
                    prop_assert!(10 * price <= tenths * least && price <= limit, "{} for {} in {:?}", price, least, world);
                    prop_assert_eq!(BTreeSet::from_iter(tiles).len(), tiles.len());
                }
            }
            (0..dice.pick(&[1, 4, 20])).for_each(|_| world.edit(dice, &mut ground));
            prop_assert!(ground.landmarks.iter().all(|index| index.is_true_to(&ground.ground())));
        }
    }
}

/// Grass at 3 and patches of forest at 6, with a road tile in one corner.
fn woods(side: usize) -> PreparedFloor {
    let cost = |tile: Position| match tile.row / 5 * (tile.column / 7) % 3 {
        _ if tile == at(0, 0) => 1,
        1 => 6,
        _ => 3,
    };
    let land = PreparedFloor::new(Floor::new(side, side).unwrap(), Moves::Octile).unwrap();
    land.with_costs(Costs::from_fn(side, side, cost).unwrap())
        .unwrap()
}

fn indexed(mut ground: PreparedFloor) -> PreparedFloor {
    ground.build_index().unwrap();
    ground
}

/// What the index says that a route costs at least, in hundredths of what it does cost.
fn tightness(ground: &PreparedFloor, from: Position, to: Position) -> f64 {
    let route = Router::new()
        .route(ground, from, [to], &RouteOptions::new())
        .unwrap()
        .unwrap();
    ground.landmarks.as_ref().unwrap().bound([from, to]) as f64 / 5.77 / route.cost()
}

#[test]
fn later_edits_or_a_new_build_teach_the_index_a_wall() {
    let (mut ground, from, to) = (indexed(woods(48)), at(2, 20), at(2, 28));
    (0..46).for_each(|row| _ = ground.set(at(row, 24), Tile::Dark).unwrap());
    let mut edited = ground.clone();
    for cost in (0..100).map(|edit| 4 + edit % 2) {
        edited.set_cost(at(30, 5), cost).unwrap();
    }
    assert!(tightness(&edited, from, to) > 90.0 && tightness(&indexed(ground), from, to) > 90.0);
}

#[test]
fn each_large_region_has_landmarks() {
    let mut ground = woods(48);
    (0..48).for_each(|row| _ = ground.set(at(row, 30), Tile::Dark).unwrap());
    let ground = indexed(ground);
    assert!(
        tightness(&ground, at(1, 1), at(45, 28)) > 90.0
            && tightness(&ground, at(1, 32), at(45, 46)) > 90.0
    );
}

#[test]
fn a_first_cost_leaves_a_floor_indexed() {
    let mut ground = indexed(PreparedFloor::new(Floor::new(9, 9).unwrap(), Moves::Rook).unwrap());
    ground.set_cost(at(4, 4), 9).unwrap();
    assert!(ground.landmarks.is_some() && ground.corners.is_none());
}

#[test]
fn a_floor_too_wide_for_the_finest_scale_is_measured_coarsely() {
    let costs = Costs::from_fn(1, 12_000, |tile| if tile.column == 0 { 1 } else { 255 }).unwrap();
    let ground = PreparedFloor::new(Floor::new(1, 12_000).unwrap(), Moves::Octile).unwrap();
    let ground = indexed(ground.with_costs(costs).unwrap());
    // The longer route costs more than the search can count, and A* takes over.
    for steps in [5000, 11_999] {
        let route = Router::new().route(&ground, at(0, 0), [at(0, steps)], &RouteOptions::new());
        assert_eq!(route.unwrap().unwrap().cost(), 255.0 * steps as f64);
    }
    assert!(tightness(&ground, at(0, 10), at(0, 5000)) > 50.0);
}

#[test]
fn the_index_saves_effort_and_warm_routes_allocate_nothing() {
    let (plain, mut router, mut route) = (woods(96), Router::new(), Route::new());
    let (ground, options) = (indexed(plain.clone()), RouteOptions::new().with_effort(100));
    let mut pauses = |ground, options| {
        let (mut outcome, mut pauses) = (
            router.route_into(ground, at(90, 3), [at(8, 80)], &options, &mut route),
            0,
        );
        while outcome == Ok(Outcome::Paused) {
            (outcome, pauses) = (router.resume(ground, &options, &mut route), pauses + 1);
        }
        pauses
    };
    let counts = [
        pauses(&plain, options),
        pauses(&ground, options),
        pauses(&ground, options.near_enough()),
    ];
    assert!(counts[0] > counts[1] && counts[1] > counts[2], "{counts:?}");
    let warm = allocation_counter::measure(|| {
        _ = [options, options.near_enough()].map(|options| pauses(&ground, options));
    });
    assert_eq!(warm.count_total, 0);
}
