//! How routes are laid across the ground.

use proptest::prelude::*;

use super::model::{World, dijkstra};
use super::{ALL_MOVES, Dice, at, floor, options};
use crate::testing::seeded;
use crate::walk::{MapOptions, Moves, PreparedFloor, RouteOptions, Router, Shape, Walker};
use crate::{Costs, Floor, Position};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_any_angle_route_keeps_its_radius_clear_and_is_no_dearer(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World::random(dice, 24);
        prop_assume!(!matches!(world.moves, Moves::Hex(_)));
        let radius = dice.pick(&[0.0, 0.25, 0.4, 0.5]);
        (world.moves, world.lengths) = (Moves::Octile, None);
        world.closed.retain(|_| radius == 0.0);
        let (ground, from, to) = (world.prepare(), world.some_tile(dice), world.some_tile(dice));
        let asked = options(&world, None, 0).for_routes();
        let on_grid = Router::new().route(&ground, from, [to], &asked)?;
        let route = Router::new().route(&ground, from, [to], &asked.with_shape(Shape::AnyAngle).with_radius(radius))?;
        prop_assert_eq!(route.is_some(), on_grid.is_some());
        if let Some((route, on_grid)) = route.zip(on_grid) {
            world.price(route.tiles(), &[from]);
            prop_assert!(route.cost() <= on_grid.cost() + 1e-9);
            for run in route.waypoints().zip(route.waypoints().skip(1)).filter(|&run| route.leaps().all(|leap| leap != run)) {
                let point = |share: f64, along: fn(Position) -> usize| along(run.0) as f64 * (1.0 - share) + along(run.1) as f64 * share;
                for tile in world.tiles().filter(|&tile| !world.is_free(tile, &[from])) {
                    let gap = |share: f64, along: fn(Position) -> usize| ((point(share, along) - along(tile) as f64).abs() - 0.5).max(0.0);
                    let distance = |share| gap(share, |at| at.row).hypot(gap(share, |at| at.column));
                    prop_assert!((0..=50).all(|step| distance(f64::from(step) / 50.0) > (f64::from(radius) - 1e-6).max(0.0)));
                }
            }
        }
    }

    #[test]
    fn a_king_on_even_ground_takes_the_fewest_diagonals(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World::plain(World::random(dice, 24).floor, Moves::King);
        let (from, to, by_length) = (world.some_tile(dice), world.some_tile(dice), World { lengths: Some((254, 255)), ..world.clone() });
        if let Some(route) = Walker::new(Moves::King).route(&world.floor, from, to)? {
            prop_assert_eq!(by_length.price(route.tiles(), &[]), dijkstra(&[(from, 0)], |tile| by_length.exits(tile, &[]))[&to]);
        }
    }
}

#[test]
fn a_king_over_costs_keeps_to_the_straight_line() {
    for road in [3, 1] {
        let costs =
            Costs::from_fn(21, 41, |tile| if tile == at(20, 0) { road } else { 3 }).unwrap();
        let ground = PreparedFloor::new(Floor::new(21, 41).unwrap(), Moves::King)
            .unwrap()
            .with_costs(costs)
            .unwrap();
        for row in [0, 10] {
            let (from, to) = (at(row, 0), at(row, 40));
            let route = Router::new()
                .route(&ground, from, [to], &RouteOptions::new())
                .unwrap();
            let map = Walker::new(Moves::King)
                .map(&ground, [from], &MapOptions::new())
                .unwrap();
            assert_eq!(route, map.route(to).unwrap());
            assert!(route.unwrap().waypoints().eq([from, to]));
        }
    }
}

#[test]
fn a_rook_turns_once_where_that_will_do() {
    let yard = floor(&[
        "---------",
        "---#-----",
        "---------",
        "---------",
        "------#--",
        "---#-----",
    ]);
    let route = Walker::new(Moves::Rook)
        .route(&yard, at(2, 6), at(5, 1))
        .unwrap()
        .unwrap();
    assert!(route.waypoints().eq([at(2, 6), at(2, 1), at(5, 1)]));
}

#[test]
fn on_open_ground_a_route_can_keep_to_the_line() {
    let (from, to) = (at(0, 0), at(13, 40));
    for moves in ALL_MOVES {
        let open = PreparedFloor::new(Floor::new(14, 41).unwrap(), moves).unwrap();
        let route = |shape| {
            Router::new()
                .route(&open, from, [to], &RouteOptions::new().with_shape(shape))
                .unwrap()
                .unwrap()
        };
        assert!(
            route(Shape::NearLine)
                .into_iter()
                .all(|tile| (tile.row * 40).abs_diff(tile.column * 13) < 40)
        );
        assert!(moves != Moves::Octile || route(Shape::AnyAngle).waypoints().eq([from, to]));
    }
}
