//! Routes on plain squares of one cost, which take the fast paths.

use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::World;
use super::{ALL_MOVES, Dice, at};
use crate::testing::{scattered, seeded};
use crate::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router};
use crate::{Floor, Tile, TileSet};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn routes_are_shortest_round_blocked_tiles_and_between_edits(seed: u64) {
        let dice = &mut Dice::new(seed);
        let (rows, columns) = dice.pick(&[(14, 14), (20, 26), (9, 70), (70, 9)]);
        let floor = scattered(rows, columns, dice.pick(&[10_000, 60_000, 200_000]), seed);
        let mut world = World::plain(floor, dice.pick(&ALL_MOVES));
        world.unit = dice.pick(&[(1, 1), (1, 1), (1, 1), (2, 3)]);
        let (mut ground, mut router) = (world.prepare(), Router::new());
        let has_index = !dice.one_in(3);
        if has_index {
            ground.build_index()?;
        }
        for _ in 0..5 {
            let crowd = scattered(rows, columns, dice.pick(&[5_000, 30_000, 150_000]), dice.below(999) as u64);
            world.blocked = Some(TileSet::from_fn(rows, columns, |tile| crowd.is_dark(tile))?).filter(|_| !dice.one_in(4));
            let options = world.blocked.iter().fold(RouteOptions::new(), RouteOptions::with_blocked);
            let from = world.some_tile(dice);
            let costs = world.costs_from(&[(from, 0)]);
            for _ in 0..8 {
                let to = world.some_tile(dice);
                let route = router.route(&ground, from, [to], &options)?;
                let found = route.map(|route| (route.tiles()[0], route.tiles()[route.steps()], world.price(route.tiles(), &[from])));
                prop_assert_eq!(found, costs.get(&to).map(|&cost| (from, to, cost)), "{:?}", world);
            }
            for _ in 0..dice.below(4) {
                let (tile, laid) = (world.some_tile(dice), dice.pick(&[Tile::Firm, Tile::Dark]));
                prop_assert_eq!(ground.set(tile, laid)?, world.floor.set(tile, laid)?);
            }
        }
        prop_assert_eq!(ground.index_bytes().is_some(), has_index);
    }
}

#[test]
fn a_route_does_not_follow_each_step_of_a_slanting_wall() {
    let walls: [fn(usize, usize) -> bool; 2] = [
        |row, column| column > 2 * row + 2,
        |row, column| column + 2 < 2 * row,
    ];
    for wall in walls {
        let floor = Floor::from_fn(21, 41, |tile| wall(tile.row, tile.column)).unwrap();
        for moves in ALL_MOVES {
            let mut floor = PreparedFloor::new(floor.clone(), moves).unwrap();
            for _ in 0..2 {
                let route =
                    Router::new().route(&floor, at(0, 0), [at(20, 40)], &RouteOptions::new());
                assert_eq!(route.unwrap().unwrap().waypoints().count(), 3, "{moves:?}");
                floor.build_index().unwrap();
            }
        }
    }
}

#[test]
fn a_blocked_tile_that_can_be_passed_takes_no_search() {
    let floor = PreparedFloor::new(Floor::new(40, 90).unwrap(), Moves::Octile).unwrap();
    let blocked =
        TileSet::from_fn(40, 90, |tile| tile == at(20, 20) || tile == at(39, 70)).unwrap();
    let (options, mut route) = (
        RouteOptions::new().with_blocked(&blocked).with_effort(1),
        Route::new(),
    );
    let outcome = Router::new().route_into(&floor, at(0, 0), [at(39, 89)], &options, &mut route);
    assert_eq!((outcome, route.steps()), (Ok(Outcome::Reached), 89));
    assert!(route.iter().all(|tile| !blocked.contains(tile)));
}

#[test]
fn a_paused_search_starts_again_after_an_edit_that_is_taken_back() {
    let mut floor = PreparedFloor::new(scattered(40, 40, 100_000, 1), Moves::Octile).unwrap();
    floor.build_index().unwrap();
    let tiles = Vec::from_iter(floor.floor().firm_tiles().iter());
    let (from, to) = (tiles[0], tiles[tiles.len() - 1]);
    let (mut router, mut route, options) = (Router::new(), Route::new(), RouteOptions::new());
    let shortest = router.route(&floor, from, [to], &options).unwrap().unwrap();
    let outcome = router.route_into(&floor, from, [to], &options.with_effort(20), &mut route);
    assert_eq!(outcome, Ok(Outcome::Paused));
    for laid in [Tile::Dark, Tile::Firm] {
        for &tile in tiles.iter().step_by(3) {
            floor.set(tile, laid).unwrap();
        }
    }
    assert_eq!(
        router.resume(&floor, &options, &mut route),
        Ok(Outcome::Reached)
    );
    let world = World::plain(floor.floor().clone(), Moves::Octile);
    assert_eq!(
        world.price(route.tiles(), &[from]),
        world.price(shortest.tiles(), &[from])
    );
}

#[test]
fn an_index_that_has_been_mended_can_be_built_afresh() {
    let mut floor = PreparedFloor::new(Floor::new(30, 30).unwrap(), Moves::Octile).unwrap();
    let history = |floor: &PreparedFloor| floor.corners.as_ref().unwrap().history();
    floor.build_index().unwrap();
    floor.set(at(3, 3), Tile::Dark).unwrap();
    assert_ne!(history(&floor), 0);
    floor.build_index().unwrap();
    assert_eq!(history(&floor), 0);
}
