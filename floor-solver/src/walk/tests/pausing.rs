//! Searches that pause, and go on in a world that may have changed.

use super::{at, floor};
use crate::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, WalkError};
use crate::{Costs, Floor, Tile, TileSet};

#[test]
fn a_goal_that_is_cut_off_takes_no_search() {
    let floor = Floor::from_fn(90, 90, |at| {
        at.column == 60 || at.row % 4 + at.column % 4 == 0
    })
    .unwrap();
    let prepared = PreparedFloor::new(floor, Moves::Octile).unwrap();
    let options = RouteOptions::new().with_effort(1);
    let outcome = Router::new().route_into(
        &prepared,
        at(1, 1),
        [at(81, 81)],
        &options,
        &mut Route::new(),
    );
    assert_eq!(outcome, Ok(Outcome::NoRoute));
}

#[test]
fn a_paused_search_starts_again_after_an_edit() {
    let mut prepared =
        PreparedFloor::new(floor(&["-#-", "-#-", "-#-", "---"]), Moves::Rook).unwrap();
    let (mut router, mut route) = (Router::new(), Route::new());
    let options = RouteOptions::new();
    let outcome = router.route_into(
        &prepared,
        at(0, 0),
        [at(0, 2)],
        &options.with_effort(1),
        &mut route,
    );
    assert_eq!(outcome, Ok(Outcome::Paused));
    prepared.set(at(0, 1), Tile::Firm).unwrap();
    assert_eq!(
        router.resume(&prepared, &options, &mut route),
        Ok(Outcome::Reached)
    );
    assert_eq!(route.steps(), 2);
    assert_eq!(
        router.resume(&prepared, &options, &mut route),
        Err(WalkError::NotPaused)
    );
}

#[test]
fn a_paused_search_ends_on_a_floor_that_is_edited_every_frame() {
    let maze = Floor::from_fn(41, 41, |at| {
        at.row % 2 == 1 && at.column != if at.row % 4 == 1 { 39 } else { 0 }
    });
    let mut prepared = PreparedFloor::new(maze.unwrap(), Moves::Rook).unwrap();
    let (mut router, mut route) = (Router::new(), Route::new());
    let options = RouteOptions::new().with_effort(1);
    // The second search must start with its own effort again.
    for _search in 0..2 {
        let mut outcome = router.route_into(&prepared, at(0, 0), [at(40, 0)], &options, &mut route);
        let mut frames = 0;
        while outcome == Ok(Outcome::Paused) && frames < 30 {
            let was = prepared.set(at(40, 40), Tile::Dark).unwrap();
            if was == Tile::Dark {
                prepared.set(at(40, 40), Tile::Firm).unwrap();
            }
            outcome = router.resume(&prepared, &options, &mut route);
            frames += 1;
        }
        assert_eq!((outcome, route.steps()), (Ok(Outcome::Reached), 820));
        assert!(frames > 3);
    }
}

#[test]
fn a_paused_search_sees_a_change_of_blocked_tiles_or_costs() {
    let ground = PreparedFloor::new(Floor::new(2, 200).unwrap(), Moves::Rook).unwrap();
    let costs = Costs::from_fn(2, 200, |tile| 1 + 2 * tile.row as u8).unwrap();
    let (mut blocked, mut dearer) = (TileSet::new(2, 200).unwrap(), costs.clone());
    let nobody = blocked.clone();
    blocked.insert(at(0, 1)).unwrap();
    dearer.set(at(0, 1), 255).unwrap();
    let before = RouteOptions::new().with_costs(&costs).with_blocked(&nobody);
    for after in [before.with_blocked(&blocked), before.with_costs(&dearer)] {
        let (mut router, mut route) = (Router::new(), Route::new());
        assert_eq!(
            router.route(&ground, at(0, 0), [at(0, 199)], &before.with_effort(50)),
            Err(WalkError::OutOfEffort)
        );
        assert_eq!(
            router.resume(&ground, &after, &mut route),
            Ok(Outcome::Reached)
        );
        assert_eq!(route.cost(), 207.0);
    }
}
