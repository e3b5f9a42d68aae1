//! Safest routes against the model.

use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::{World, dijkstra};
use super::{ALL_MOVES, Dice, at, floor, options, some_range};
use crate::testing::seeded;
use crate::walk::{Moves, Router, Walker};
use crate::{Floor, Position};

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_safest_route_has_the_most_clearance_and_then_the_least_exposure(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World { zones: None, ..World::random(dice, 16) };
        prop_assume!(world.levels == 1 && world.floor.dark_count() > 0 && !matches!(world.moves, Moves::Hex(_)));
        let (from, to, (range, limit)) = (world.some_tile(dice), world.some_tile(dice), some_range(dice, &world));
        let route = Router::new().route(&world.prepare(), from, [to], &options(&world, range, 0).for_routes().safest())?;
        let Some(route) = route else {
            prop_assert!(world.costs_from(&[(from, 0)]).get(&to).is_none_or(|&cost| cost > limit));
            return Ok(());
        };
        prop_assert!(route.tiles()[0] == from && route.goal() == Some(to) && world.price(route.tiles(), &[from]) <= limit);

        let open = World { wraps: world.wraps, ..World::plain(Floor::new(world.floor.rows(), world.floor.columns())?, Moves::King) };
        let to_dark = open.costs_from(&world.floor.dark_tiles().iter().map(|tile| (tile, 0)).collect::<Vec<_>>());
        let clearance = |place| world.body(place).flatten().map(|tile| to_dark[&tile]).min().unwrap();
        let true_lengths = World { lengths: Some((70, 99)), links: <_>::default(), ..world.clone() };
        let exposure = |one, other, price| price * (1_000_000_000 / clearance(one) + 1_000_000_000 / clearance(other));
        let least = |world: &World, narrowest, weigh: &dyn Fn(Position, Position, u64) -> u64| {
            let exits = |place| world.exits(place, &[from]).into_iter().filter(|exit| clearance(exit.0) >= narrowest).map(|(next, price)| (next, weigh(place, next, price))).collect();
            dijkstra(&[(from, 0)], exits).get(&to).copied().filter(|_| clearance(from) >= narrowest)
        };
        let narrowest = route.iter().map(clearance).min().unwrap();
        prop_assert!(least(&world, narrowest + 1, &|_, _, price| price).is_none_or(|cost| cost > limit));
        if range.is_none() && world.links.is_empty() {
            let total: u64 = route.tiles().windows(2).map(|step| exposure(step[0], step[1], true_lengths.price(step, &[from]))).sum();
            prop_assert!(total as f64 <= least(&true_lengths, narrowest, &exposure).unwrap() as f64 * 1.0001);
        }
    }
}

#[test]
fn the_safest_route_keeps_to_the_middle_after_a_narrow_door() {
    let floor = floor(&[
        "###############",
        "---#-----------",
        "---------------",
        "---#-----------",
        "---#-----------",
        "---#-----------",
        "###############",
    ]);
    for moves in ALL_MOVES {
        let route = Walker::new(moves).safest_route(&floor, at(1, 0), at(1, 14));
        assert!(route.unwrap().unwrap().tiles().contains(&at(3, 9)));
    }
}

#[test]
fn with_no_dark_tile_the_safest_route_is_a_shortest_one() {
    let (floor, from, to) = (Floor::new(9, 70).unwrap(), at(8, 1), at(2, 66));
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        let safest = walker.safest_route(&floor, from, to).unwrap().unwrap();
        let shortest = walker.route(&floor, from, to).unwrap().unwrap();
        assert_eq!(safest.length(), shortest.length());
    }
}

#[test]
fn a_safest_route_on_a_large_floor_is_that_on_a_small_part_of_it() {
    // The large floor measures clearance tile by tile, and the small one all at once.
    let is_dark = |at: Position| {
        at.row.max(at.column) == 23 || (at.row * 7 + at.column * 3) % 61 == 5 && at.row < 9
    };
    let [small, large] = [24, 900].map(|side| Floor::from_fn(side, side, is_dark).unwrap());
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        for (from, to) in [
            (at(0, 0), at(22, 22)),
            (at(15, 2), at(14, 15)),
            (at(22, 3), at(1, 21)),
        ] {
            let expected = walker.safest_route(&small, from, to).unwrap().unwrap();
            assert_eq!(walker.safest_route(&large, from, to), Ok(Some(expected)));
        }
    }
}
