//! Routes against the model and against maps, on every mix of boards and options.

use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::{World, dijkstra};
use super::{ALL_MOVES, Dice, at, bare_options, floor, options, some_range};
use crate::testing::{scattered, seeded};
use crate::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, Shape, Walker};
use crate::{Costs, Floor, HexLayout, Position, TileSet};

/// Four times the squared distance from the unit's body, or its top left tile, to `goal`.
fn straight_line(world: &World, place: Position, goal: Position, is_body: bool) -> u64 {
    let (rows, columns) = (
        (world.floor.rows() / world.levels) as i64,
        world.floor.columns() as i64,
    );
    let centre = |row: i64, column: i64| match world.moves {
        Moves::Hex(HexLayout::OddR) => (row, 2 * column + (row & 1), 3, 1),
        Moves::Hex(HexLayout::EvenR) => (row, 2 * column - (row & 1), 3, 1),
        Moves::Hex(HexLayout::OddQ) => (2 * row + (column & 1), column, 1, 3),
        Moves::Hex(HexLayout::EvenQ) => (2 * row - (column & 1), column, 1, 3),
        _ => (row, column, 4, 4),
    };
    let turns = |wraps: bool| -i64::from(wraps)..=i64::from(wraps);
    let images = || {
        turns(world.wraps[0]).flat_map(|down| turns(world.wraps[1]).map(move |right| (down, right)))
    };
    let squared = |tile: Position, (down, right): (i64, i64)| {
        let (y, x, high, wide) = centre(tile.row as i64 % rows, tile.column as i64);
        let (goal_y, goal_x, ..) = centre(
            goal.row as i64 % rows + down * rows,
            goal.column as i64 + right * columns,
        );
        high * (y - goal_y).pow(2)
            + wide * (x - goal_x).pow(2)
            + ((tile.row as i64 / rows - goal.row as i64 / rows).abs() << 40)
    };
    let body = world
        .body(place)
        .flatten()
        .take(if is_body { usize::MAX } else { 1 });
    body.flat_map(|tile| images().map(move |image| squared(tile, image)))
        .min()
        .unwrap() as u64
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_mix_gives_the_cheapest_route_between_edits(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World::random(dice, 18);
        let (mut ground, mut router, mut route) = (world.prepare(), Router::new(), Route::new());
        for _ in 0..4 {
            if dice.one_in(3) {
                ground.build_index()?;
            }
            let (from, arrival, (range, limit)) = (world.some_tile(dice), dice.pick(&[0, 0, 1, 2]), some_range(dice, &world));
            let goals: Vec<_> = (0..dice.pick(&[1, 1, 1, 3, 20])).map(|_| world.some_tile(dice)).collect();
            let (listed, kept) = goals.split_at(dice.pick(&[0, 1, goals.len(), goals.len(), goals.len()]));
            let kept = TileSet::from_fn(world.floor.rows(), world.floor.columns(), |tile| kept.contains(&tile))?;
            let (or_closest, shared) = (dice.one_in(3), options(&world, range, arrival));
            let bare = PreparedFloor::new(world.floor.clone(), world.moves)?;
            let (asked_of, shared) = bare_options(&world, shared).filter(|_| dice.one_in(3)).map_or((&ground, shared), |all| (&bare, all));
            let mut asked = shared.for_routes().with_effort(dice.pick(&[7, 200, u64::MAX])).with_shape(dice.pick(&[Shape::Runs, Shape::Runs, Shape::NearLine]));
            asked = if or_closest { asked.or_closest() } else { asked };
            asked = if kept.is_empty() { asked } else { asked.with_goals(&kept) };
            let mut outcome = router.route_into(asked_of, from, listed.iter().copied(), &asked, &mut route)?;
            while outcome == Outcome::Paused {
                outcome = router.resume(asked_of, &asked, &mut route)?;
            }

            let mut costs = world.costs_from(&[(from, 0)]);
            costs.retain(|_, cost| *cost <= limit);
            let has_arrived = |place, goal| world.has_arrived(place, goal, arrival, &[from]);
            let shortfall = |place| {
                let lines = goals.iter().map(|&goal| if has_arrived(place, goal) { 0 } else { 1 + straight_line(&world, place, goal, arrival > 0) });
                lines.min().unwrap()
            };
            let best = costs.iter().map(|(&place, &cost)| (shortfall(place), cost)).min().filter(|best| best.0 == 0 || or_closest);
            let expected = best.map_or(Outcome::NoRoute, |best| if best.0 == 0 { Outcome::Reached } else { Outcome::Closest });
            prop_assert_eq!(outcome, expected, "from {} to {:?} in {:?}", from, goals, world);
            if let Some(best) = best {
                let (end, price) = (route.tiles()[route.steps()], world.price(route.tiles(), &[from]));
                prop_assert_eq!((route.tiles()[0], shortfall(end), price), (from, best.0, best.1), "{:?} in {:?}", route, world);
                prop_assert!((route.cost() * world.lengths().2 as f64 - price as f64).abs() <= price as f64 * 1e-5);
                prop_assert_eq!(route.goal().is_some_and(|goal| goals.contains(&goal) && has_arrived(end, goal)), best.0 == 0);
                prop_assert_eq!(route.is_partial(), best.0 > 0);
                #[cfg(feature = "serde")]
                prop_assert!(serde_json::from_value::<Route>(serde_json::to_value(&route)?)? == route);
            }
            (0..3).for_each(|_| world.edit(dice, &mut ground));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_tile_is_in_a_ranged_map_exactly_when_a_route_in_that_range_joins_it(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World::random(dice, 14);
        let (ground, mut walker, mut router) = (world.prepare(), Walker::new(world.moves), Router::new());
        let (source, (range, _), arrival) = (world.some_tile(dice), some_range(dice, &world), dice.below(3));
        let (away, toward) = (options(&world, range, 0), options(&world, range, arrival).toward_sources());
        for (asked, is_toward) in [(away, false), (toward, true)] {
            let map = walker.map(&ground, [source], &asked)?;
            let is_own_way_known = |&tile: &Position| !is_toward || world.unit == (1, 1) || !world.fits(tile) || world.is_free(tile, &[]);
            for tile in world.tiles().filter(is_own_way_known) {
                let (from, to) = if is_toward { (tile, source) } else { (source, tile) };
                let route = router.route(&ground, from, [to], &asked.for_routes())?.map(|route| route.cost());
                let agrees = route.zip(map.cost(tile)).map_or(route == map.cost(tile), |(one, other)| (one - other).abs() <= one * 1e-5);
                prop_assert!(agrees, "{} to {}: {:?} and {:?} in {:?}", from, to, route, map.cost(tile), world);
            }
        }
    }

    #[test]
    fn a_bare_floor_has_the_same_routes(seed: u64) {
        let dice = &mut Dice::new(seed);
        let World { floor, moves, .. } = World::random(dice, 30);
        let (world, mut walker) = (World::plain(floor, moves), Walker::new(moves));
        let from = world.some_tile(dice);
        let costs = world.costs_from(&[(from, 0)]);
        for to in [0; 4].map(|_| world.some_tile(dice)) {
            let route = walker.route(&world.floor, from, to)?;
            prop_assert_eq!(route.map(|route| (route.tiles()[0], route.goal(), world.price(route.tiles(), &[]))), costs.get(&to).map(|&cost| (from, Some(to), cost)));
        }
    }

    #[test]
    fn the_way_out_is_the_shortest(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World { zones: None, closed: <_>::default(), ..World::random(dice, 10) };
        world.floor = scattered(world.floor.rows(), world.floor.columns(), dice.pick(&[300_000, 900_000]), seed);
        let from = world.some_tile(dice);
        let way = Router::new().way_out(&world.prepare(), from, &options(&world, None, 0).for_routes())?;
        let open = World { levels: world.levels, wraps: world.wraps, lengths: world.lengths, ..World::plain(Floor::new(world.floor.rows(), world.floor.columns())?, world.moves) };
        let lengths = dijkstra(&[(from, 0)], |place| open.exits(place, &[]));
        let least = lengths.iter().filter(|&(&place, _)| world.is_free(place, &[from])).map(|pair| *pair.1).min();
        prop_assert!(way.iter().all(|way| world.is_free(way.goal().unwrap(), &[from])));
        prop_assert_eq!(way.map(|way| open.price(way.tiles(), &[])), least);
    }
}

#[test]
fn a_large_unit_arrives_with_its_top_left_tile_and_pays_for_its_dearest() {
    let costs = Costs::from_fn(5, 5, |tile| if tile == at(4, 4) { 9 } else { 1 }).unwrap();
    let ground = PreparedFloor::for_unit(Floor::new(5, 5).unwrap(), Moves::King, 3, 3).unwrap();
    let options = RouteOptions::new().with_costs(&costs);
    let cost = |from, to| {
        Router::new()
            .route(&ground, from, [to], &options)
            .unwrap()
            .unwrap()
            .cost()
    };
    assert_eq!(
        [cost(at(0, 0), at(2, 2)), cost(at(2, 2), at(0, 0))],
        [10.0, 2.0]
    );
}

#[test]
fn a_blocked_goal_is_passed_over() {
    let ground = PreparedFloor::new(floor(&["-----"]), Moves::Rook).unwrap();
    let door = TileSet::from_fn(1, 5, |tile| tile == at(0, 0)).unwrap();
    let route = Router::new().route(
        &ground,
        at(0, 1),
        [at(0, 0), at(0, 4)],
        &RouteOptions::new().with_blocked(&door),
    );
    assert_eq!(route.unwrap().unwrap().goal(), Some(at(0, 4)));
}

#[test]
fn a_route_too_dear_for_a_map_is_still_found() {
    let costs = Costs::from_fn(1, 60_000, |tile| if tile.column == 0 { 1 } else { 255 }).unwrap();
    let ground = PreparedFloor::new(Floor::new(1, 60_000).unwrap(), Moves::Octile).unwrap();
    let route = Router::new().route(
        &ground,
        at(0, 0),
        [at(0, 59_999)],
        &RouteOptions::new().with_costs(&costs),
    );
    assert_eq!(route.unwrap().unwrap().cost(), 255.0 * 59_999.0);
}

#[test]
fn near_tiles_are_joined_by_a_long_way_round_or_not_at_all() {
    for (wall, steps) in [
        (3, Some(8)),
        (100, Some(202)),
        (1999, Some(4000)),
        (2000, None),
    ] {
        let floor = Floor::from_fn(3, 2000, |at| at.row == 1 && at.column < wall).unwrap();
        for moves in [Moves::Rook, Moves::Octile] {
            let route = Walker::new(moves)
                .route(&floor, at(0, 0), at(2, 0))
                .unwrap();
            assert_eq!(route.map(|route| route.steps()), steps);
        }
    }
}

#[test]
fn a_dark_end_has_no_route() {
    let floor = floor(&["-#"]);
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        for (from, to) in [(0, 1), (1, 0), (1, 1)].map(|(from, to)| (at(0, from), at(0, to))) {
            assert_eq!(walker.route(&floor, from, to), Ok(None));
            assert_eq!(walker.safest_route(&floor, from, to), Ok(None));
        }
    }
}

#[test]
fn a_unit_is_not_beside_its_goal_across_a_blocked_corner() {
    let open = PreparedFloor::new(Floor::new(2, 2).unwrap(), Moves::Octile).unwrap();
    let friend = TileSet::from_fn(2, 2, |tile| tile == at(0, 1)).unwrap();
    let options = RouteOptions::new().with_blocked(&friend).beside_goal();
    let route = Router::new().route(&open, at(0, 0), [at(1, 1)], &options);
    assert_eq!(route.unwrap().unwrap().tiles(), [at(0, 0), at(1, 0)]);
}

#[test]
fn a_goal_ringed_by_units_is_given_up_without_searching_the_floor() {
    let (from, to) = (at(0, 0), at(150, 150));
    let mut floor = scattered(300, 300, 100_000, 7);
    for end in [from, to] {
        floor.set(end, crate::Tile::Firm).unwrap();
    }
    let units = TileSet::from_fn(300, 300, |at| {
        at.row.abs_diff(150).max(at.column.abs_diff(150)) == 2
    })
    .unwrap();
    let prepared = PreparedFloor::new(floor, Moves::King).unwrap();
    assert!(prepared.connects(from, to));
    let options = RouteOptions::new().with_blocked(&units).with_effort(10_000);
    let outcome = Router::new().route_into(&prepared, from, [to], &options, &mut Route::new());
    assert_eq!(outcome, Ok(Outcome::NoRoute));
}
