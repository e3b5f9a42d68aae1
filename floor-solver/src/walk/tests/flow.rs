//! Flow fields and headings.

use proptest::prelude::*;

use super::model::World;
use super::{Dice, at, floor, options, some_range};
use crate::testing::seeded;
use crate::walk::{MapOptions, Moves, WalkError, WalkMap, Walker};
use crate::{Costs, Direction, Floor, Position, WorldGrid};

/// Follows headings from a point, and checks that it arrives over no tile that it should avoid.
fn assert_arrives(world: &World, map: &WalkMap, (mut y, mut x): (f32, f32), stride: f32) {
    let (flow, start) = (map.flow_field().unwrap(), at(y as usize, x as usize));
    let dearest = core::iter::successors(Some(start), |&tile| map.step_toward(tile))
        .map(|tile| world.cost(tile))
        .max();
    for _ in 0..20_000 {
        let Some(heading) = flow.heading(y, x) else {
            return assert_eq!(
                map.get(at(y as usize, x as usize)),
                Some(0),
                "from {start} in {world:?}"
            );
        };
        (y, x) = (y + stride * heading.rows, x + stride * heading.columns);
        let is_on_corner = [y, x]
            .iter()
            .all(|along| (along - along.round()).abs() < 1e-3);
        let tile = at(y as usize, x as usize);
        assert!(
            is_on_corner || map.get(tile).is_some() && Some(world.cost(tile)) <= dearest,
            "from {start} to {y}, {x} in {world:?}"
        );
    }
    panic!("from {start}, the unit never arrives in {world:?}");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_flow_field_takes_the_first_cheapest_step(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World { zones: None, ..World::random(dice, 16) };
        let (ground, source, (range, _)) = (world.prepare(), world.some_tile(dice), some_range(dice, &world));
        let map = Walker::new(world.moves).map(&ground, [source], &options(&world, range, 0).toward_sources())?;
        let (flow, costs) = (map.flow_field()?, world.costs_toward(&[(source, 0)]));
        for tile in world.tiles() {
            let is_cheapest = |exit: &(Position, u64)| costs.get(&exit.0).is_some_and(|rest| rest + exit.1 == costs[&tile]);
            let next = map.get(tile).and_then(|_| world.exits(tile, &[]).into_iter().find(is_cheapest)).map(|exit| exit.0);
            prop_assert_eq!([flow.next(tile), map.step_toward(tile)], [next; 2], "at {} of {:?}", tile, world);
        }
    }

    #[test]
    fn a_unit_that_follows_headings_arrives_by_the_maps_own_ground(seed: u64) {
        let dice = &mut Dice::new(seed);
        let World { floor, costs, lengths, .. } = World::random(dice, 20);
        let world = World { costs, lengths, ..World::plain(floor, dice.pick(&super::ALL_MOVES)) };
        let (source, (range, _)) = (world.some_tile(dice), some_range(dice, &world));
        let map = Walker::new(world.moves).map(&world.prepare(), [source], &options(&world, range, 0).toward_sources())?;
        for (tile, _) in map.iter().step_by(7) {
            let [down, right] = [0; 2].map(|_| dice.pick(&[0.0, 0.5, 0.13, 0.77, 0.999]));
            assert_arrives(&world, &map, (tile.row as f32 + down, tile.column as f32 + right), dice.pick(&[0.5, 0.25, 0.07]));
        }
    }

    #[test]
    fn headings_lead_a_point_of_the_world_to_a_source_or_a_link_on_every_board(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World { zones: None, blocked: None, unit: (1, 1), ..World::random(dice, 12) };
        let ground = world.prepare();
        let map = Walker::new(world.moves).distances(&ground, [world.some_tile(dice)], None)?;
        let (flow, board) = (map.flow_field()?, ground.board());
        let grid = WorldGrid::new(board, [14.0, 16.0])?.with_y_up();
        for (start, _) in map.iter().step_by(5) {
            let (level, [x, y]) = (board.level_of(start).0, grid.centre_of(start));
            let way = core::iter::successors(Some([x + 1.0, y - 2.0]), |&[x, y]| {
                let (row, column) = grid.place_of([x, y]);
                let heading = flow.heading_on(level, row, column)?;
                let [right, up] = grid.vector(heading.rows, heading.columns);
                Some([x + 0.3 * right, y + 0.3 * up])
            });
            let end = way.take(5000).last().and_then(|point| board.on_level(level, grid.tile_at(point)?));
            let has_no_step = |end| map.get(end).is_some() && flow.get(end).is_none();
            prop_assert!(end.is_some_and(has_no_step), "from {} to {:?} in {:?}", start, end, world);
        }
    }
}

#[test]
fn headings_keep_off_lava_and_out_of_walls() {
    let lava = Costs::from_fn(3, 9, |tile| {
        if [at(0, 4), at(1, 6)].contains(&tile) {
            255
        } else {
            1
        }
    })
    .ok();
    for (world, source, from) in [
        (
            World {
                costs: lava,
                ..World::plain(Floor::new(3, 9).unwrap(), Moves::Octile)
            },
            at(2, 8),
            (0.5, 3.5),
        ),
        (
            World::plain(floor(&["---", "-#-", "---"]), Moves::King),
            at(1, 2),
            (1.5, 0.5),
        ),
    ] {
        let map = Walker::new(world.moves)
            .distances(&world.prepare(), [source], None)
            .unwrap();
        assert_arrives(&world, &map, from, 0.2);
    }
}

#[test]
fn ways_that_cannot_be_walked_back_give_no_flow() {
    let mut cliff = World::plain(floor(&["--"]), Moves::Rook).prepare();
    cliff.set_closed(at(0, 1), at(0, 0), true).unwrap();
    let map = Walker::new(Moves::Rook)
        .map(&cliff, [at(0, 0)], &MapOptions::new())
        .unwrap();
    assert!(matches!(map.flow_field(), Err(WalkError::Conflict { .. })));
}

#[test]
fn a_heading_turns_between_directions_and_is_none_off_the_floor() {
    let map = Walker::new(Moves::Octile).distances(&Floor::new(9, 9).unwrap(), [at(0, 0)], None);
    let flow = map.unwrap().flow_field().unwrap();
    assert_eq!(
        [at(4, 4), at(4, 5)].map(|tile| flow.get(tile)),
        [Some(Direction::UpLeft), Some(Direction::Left)]
    );
    let between = flow.heading(4.4999, 5.0).unwrap();
    assert!((between.rows.atan2(between.columns).to_degrees() + 157.5).abs() < 0.01);
    for bad in [-0.5, 9.0, f32::NAN, f32::INFINITY] {
        assert_eq!(
            (flow.heading(bad, 4.0), flow.heading(4.0, bad)),
            (None, None)
        );
    }
}
