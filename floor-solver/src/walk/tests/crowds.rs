//! Crowds take legal steps, never collide, and get past each other.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::World;
use super::{ALL_MOVES, Dice, at, floor};
use crate::testing::seeded;
use crate::walk::{
    Crowd, Guide, Mover, Moves, PreparedFloor, RouteOptions, Router, WalkError, Walker,
};
use crate::{Floor, HexLayout, Position};

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn units_take_open_steps_and_never_meet_or_swap(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World { unit: (1, 1), zones: None, ..World::random(dice, 12) };
        let (mut ground, mut walker, mut crowd) = (world.prepare(), Walker::new(world.moves), Crowd::new());
        let places: BTreeSet<_> = (0..40).map(|_| world.some_tile(dice)).collect();
        let map = walker.distances(&ground, [world.some_tile(dice)], None)?;
        let flee = walker.flee_map(&map)?;
        let routes: Vec<_> = places.iter().map(|&from| walker.route(&ground, from, world.some_tile(dice)).unwrap().unwrap_or_default()).collect();
        let mut movers: Vec<_> = places.into_iter().map(Mover::new).collect();
        for _ in 0..12 {
            let before: Vec<_> = movers.iter().map(Mover::position).collect();
            crowd.step(&ground, &mut movers, |unit| {
                let guide = [Guide::map(&map), Guide::route(&routes[unit]), Guide::flight(&flee), Guide::idle(), Guide::fixed()][unit % 5];
                world.blocked.iter().fold(guide, Guide::with_blocked)
            })?;
            let steps: BTreeSet<_> = before.iter().copied().zip(movers.iter().map(Mover::position)).collect();
            prop_assert_eq!(steps.iter().map(|step| step.1).collect::<BTreeSet<_>>().len(), movers.len());
            for &(from, to) in steps.iter().filter(|step| step.0 != step.1) {
                let is_step = world.exits(from, &[]).iter().any(|exit| exit.0 == to);
                let is_digging = world.floor.is_dark(from) && ground.board().neighbours(from).any(|tile| tile == to);
                prop_assert!((is_step || is_digging) && !steps.contains(&(to, from)));
            }
            prop_assert!((4..movers.len()).step_by(5).all(|unit| movers[unit].position() == before[unit]));
            world.edit(dice, &mut ground);
        }
    }

    #[test]
    fn the_steps_from_a_tile_are_the_models(seed: u64) {
        let world = World { zones: None, blocked: None, ..World::random(&mut Dice::new(seed), 10) };
        let ground = world.prepare();
        for tile in world.tiles().filter(|&tile| ground.connects(tile, tile)) {
            let exits: BTreeSet<_> = world.exits(tile, &[]).into_iter().map(|exit| exit.0).collect();
            prop_assert_eq!(ground.steps_from(tile).collect::<BTreeSet<_>>(), exits, "at {} of {:?}", tile, world);
        }
        prop_assert_eq!(ground.steps_from(at(usize::MAX, 0)).count(), 0);
    }
}

#[test]
fn a_unit_goes_round_fixed_ones() {
    let walls = [(5..6, 5..6), (1..10, 5..6), (5..6, 2..10), (3..8, 3..8)];
    for moves in ALL_MOVES.into_iter().chain([Moves::Hex(HexLayout::OddR)]) {
        let ground = PreparedFloor::new(Floor::new(11, 12).unwrap(), moves).unwrap();
        let map = (Walker::new(moves).distances(&ground, [at(5, 11)], None)).unwrap();
        let route = map.route(at(5, 0)).unwrap().unwrap();
        for (rows, columns) in &walls {
            for guide in [Guide::map(&map), Guide::route(&route)] {
                let fixed = (rows.clone())
                    .flat_map(|row| columns.clone().map(move |column| at(row, column)));
                let mut movers: Vec<_> = [at(5, 0)]
                    .into_iter()
                    .chain(fixed)
                    .map(Mover::new)
                    .collect();
                let mut crowd = Crowd::new();
                for _ in 0..80 {
                    let guide = |unit| if unit == 0 { guide } else { Guide::fixed() };
                    crowd.step(&ground, &mut movers, guide).unwrap();
                }
                assert_eq!(
                    movers[0].position(),
                    at(5, 11),
                    "{moves:?}, {rows:?}, {columns:?}"
                );
            }
        }
    }
}

#[test]
fn a_unit_follows_its_way_out_of_a_thick_wall() {
    let site = PreparedFloor::new(floor(&["-###"]), Moves::Rook).unwrap();
    let way = Router::new().way_out(&site, at(0, 3), &RouteOptions::new());
    let (way, mut movers, mut crowd) =
        (way.unwrap().unwrap(), [Mover::new(at(0, 3))], Crowd::new());
    assert!(site.is_open(&way));
    (0..3).for_each(|_| {
        crowd
            .step(&site, &mut movers, |_| Guide::route(&way))
            .unwrap();
    });
    assert_eq!(movers[0].position(), at(0, 0));
}

#[test]
fn twenty_five_units_each_way_clear_a_corridor_of_any_width() {
    for (seed, width) in (0..24).map(|seed| (seed, 1 + seed as usize % 6)) {
        let (dice, moves, by_route) = (
            &mut Dice::new(seed),
            ALL_MOVES[seed as usize / 6 % 3],
            seed % 4 >= 2,
        );
        let is_wall =
            |tile: Position| (8..20).contains(&tile.column) && !(2..2 + width).contains(&tile.row);
        let ground = PreparedFloor::new(Floor::from_fn(10, 28, is_wall).unwrap(), moves).unwrap();
        let (mut walker, mut crowd, exits) =
            (Walker::new(moves), Crowd::new(), [at(5, 27), at(5, 0)]);
        let maps = exits.map(|exit| walker.distances(&ground, [exit], None).unwrap());
        let mut places = BTreeSet::new();
        while places.len() < 50 {
            places.insert(at(dice.below(10), dice.below(8) + 20 * (places.len() % 2)));
        }
        let mut movers: Vec<_> = places.iter().copied().map(Mover::new).collect();
        let side = |tile: Position| usize::from(tile.column > 8);
        let mut errands: Vec<_> = places
            .iter()
            .map(|&from| (side(from), maps[side(from)].route(from).unwrap().unwrap()))
            .collect();
        for _ in 0..3000 {
            let guide = |unit: usize| {
                if by_route {
                    Guide::route(&errands[unit].1)
                } else {
                    Guide::map(&maps[errands[unit].0])
                }
            };
            crowd.step(&ground, &mut movers, guide).unwrap();
            while let Some(unit) =
                (0..movers.len()).find(|&unit| movers[unit].position() == exits[errands[unit].0])
            {
                movers.swap_remove(unit);
                errands.swap_remove(unit);
            }
        }
        assert_eq!(
            movers.len(),
            0,
            "{moves:?}, {width} wide, by route: {by_route}"
        );
    }
}

#[test]
fn two_units_facing_two_pass_on_a_narrow_floor() {
    let (lane, mut walker) = (
        PreparedFloor::new(Floor::new(2, 6).unwrap(), Moves::Rook).unwrap(),
        Walker::new(Moves::Rook),
    );
    let maps = [5, 0].map(|end| {
        walker
            .distances(&lane, [at(0, end), at(1, end)], None)
            .unwrap()
    });
    let (mut crowd, mut movers) = (
        Crowd::new(),
        [at(0, 2), at(1, 2), at(0, 3), at(1, 3)].map(Mover::new),
    );
    (0..40).for_each(|_| {
        crowd
            .step(&lane, &mut movers, |unit| Guide::map(&maps[unit / 2]))
            .unwrap();
    });
    assert_eq!(movers.map(|mover| mover.position().column), [5, 5, 0, 0]);
}

#[test]
fn two_units_on_one_tile_are_refused_and_leave_no_trace() {
    let (hall, mut crowd) = (
        PreparedFloor::new(floor(&["--"]), Moves::Rook).unwrap(),
        Crowd::new(),
    );
    let mut movers = [at(0, 0); 2].map(Mover::new);
    assert_eq!(
        crowd.step(&hall, &mut movers, |_| Guide::idle()),
        Err(WalkError::SharedTile { position: at(0, 0) })
    );
    assert_eq!(
        crowd.step(&hall, &mut movers[..1], |_| Guide::idle()),
        Ok(())
    );
}
