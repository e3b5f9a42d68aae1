//! Shortest and safest routes against the model.

use proptest::prelude::*;

use super::{ALL_MOVES, Scene, at, floor, model, scenes};
use crate::testing::seeded;
use crate::walk::{Moves, Route, Walker};
use crate::{Floor, Position};

pub(super) const UNIT: f64 = 1e12;

pub(super) fn is_long(moves: Moves, from: Position, to: Position) -> bool {
    match moves {
        Moves::King | Moves::Rook | Moves::Hex(_) => false,
        Moves::Octile => model::is_diagonal(from, to),
    }
}

pub(super) fn assert_walkable(floor: &Floor, moves: Moves, route: &Route, ends: [Position; 2]) {
    let tiles = route.tiles();
    assert_eq!([tiles[0], tiles[route.steps()]], ends);
    for step in tiles.windows(2) {
        assert!(model::neighbours(floor, moves, step[0]).contains(&step[1]));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn routes_are_as_short_as_the_model(scene in scenes(40)) {
        let Scene { floor, moves, tiles } = scene;
        prop_assume!(!tiles.is_empty());
        let lengths = model::least_costs(&floor, moves, [(0, tiles[0])], |from, to| {
            let is_long = is_long(moves, from, to);
            Some((UNIT * if is_long { 2f64.sqrt() } else { 1.0 }) as i64)
        });
        let (mut walker, mut route) = (Walker::new(moves), Route::new());
        for &to in tiles.iter().rev() {
            let found = walker.route_into(&floor, tiles[0], to, &mut route)?;
            prop_assert_eq!(found, lengths.get(to).is_some());
            if let Some(length) = lengths.get(to) {
                assert_walkable(&floor, moves, &route, [tiles[0], to]);
                prop_assert!((route.length() - length as f64 / UNIT).abs() < 1e-6);
            } else {
                prop_assert!(route.tiles().is_empty());
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_safest_route_has_the_most_clearance_and_then_the_least_exposure(scene in scenes(16)) {
        let Scene { floor, moves, tiles } = scene;
        prop_assume!(!tiles.is_empty() && floor.dark_count() > 0);
        let (from, to) = (tiles[0], tiles[1]);
        let mut walker = Walker::new(moves);
        walker.safest_route(&floor, tiles[2], tiles[3])?;
        let Some(route) = walker.safest_route(&floor, from, to)? else {
            prop_assert_eq!(model::steps(&floor, moves, &[from]).get(to), None);
            return Ok(());
        };
        assert_walkable(&floor, moves, &route, [from, to]);

        let dark: alloc::vec::Vec<_> = floor.dark_tiles().iter().collect();
        let open = Floor::new(floor.rows(), floor.columns())?;
        let clearances = model::steps(&open, Moves::King, &dark);
        let clearance = |tile| clearances.get(tile).unwrap();
        let exposure = |from, to| {
            let length = if model::is_diagonal(from, to) { 2f64.sqrt() } else { 1.0 };
            UNIT * length * (1.0 / clearance(from) as f64 + 1.0 / clearance(to) as f64)
        };
        let least_exposure = |least| {
            let start = (clearance(from) >= least).then_some((0, from));
            let cost = |from, to| (clearance(to) >= least).then(|| exposure(from, to) as i64);
            model::least_costs(&floor, moves, start, cost).get(to)
        };
        let narrowest = route.tiles().iter().map(|&tile| clearance(tile)).min().unwrap();
        prop_assert_eq!(least_exposure(narrowest + 1), None);
        let total: f64 = route.tiles().windows(2).map(|step| exposure(step[0], step[1])).sum();
        prop_assert!(total <= least_exposure(narrowest).unwrap() as f64 * 1.0001);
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
