//! Live maps against maps that are made afresh.

use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::World;
use super::{ALL_MOVES, Dice, at, options, some_range};
use crate::testing::{scattered, seeded};
use crate::walk::{LiveMap, MapOptions, Moves, PreparedFloor, Source, WalkError, Walker};
use crate::{Costs, Floor, Tile, TileSet};

/// Updates `live`, and checks all that it answers. Returns whether a repair was enough.
fn check(
    walker: &mut Walker,
    ground: &PreparedFloor,
    sources: &[Source],
    options: &MapOptions<'_>,
    (live, has_flow): (&mut LiveMap, bool),
) -> bool {
    let (sources, rebuilds) = (sources.iter().copied(), live.rebuilds());
    let fresh = walker.map(ground, sources.clone(), options).unwrap();
    let (outcome, flow) = (
        walker.update(ground, sources, options, live),
        fresh.flow_field(),
    );
    if has_flow && flow.is_err() {
        assert_eq!((outcome.err(), live.map().rows()), (flow.err(), 0));
        return false;
    }
    outcome.unwrap();
    let map = live.map();
    assert!(map.iter().eq(fresh.iter()));
    for tile in crate::testing::positions(ground.floor()) {
        assert_eq!(map.cost(tile), fresh.cost(tile), "at {tile}");
        assert_eq!(map.step_toward(tile), fresh.step_toward(tile), "at {tile}");
    }
    if let Some(tile) = fresh.farthest() {
        assert_eq!(map.route(tile), fresh.route(tile));
    }
    assert!(!has_flow || *live.flow() == flow.unwrap());
    live.rebuilds() == rebuilds
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_repaired_map_equals_a_new_one(seed: u64) {
        let dice = &mut Dice::new(seed);
        let side = dice.pick(&[6, 14, 30]);
        let mut world = World::random(dice, side);
        let (mut ground, mut walker) = (world.prepare(), Walker::new(world.moves));
        let ((range, _), arrival) = (some_range(dice, &world), dice.pick(&[0, 0, 0, 1, 2]));
        let (is_toward, has_flow) = (arrival > 0 || dice.one_in(2), !dice.one_in(4));
        let mut live = if has_flow { LiveMap::new() } else { LiveMap::without_flow() };
        let mut sources = Vec::from([Source::from(world.some_tile(dice))]);
        for turn in 0..12 {
            let options = options(&world, range, arrival);
            let options = if is_toward { options.toward_sources() } else { options.away_from_sources() };
            let is_repaired = check(&mut walker, &ground, &sources, &options, (&mut live, has_flow));
            prop_assert!(is_repaired || turn == 0 || side > 6 || arrival > 0 || has_flow && !is_toward);
            for _ in 0..dice.pick(&[0, 1, 1, 2, 6]) {
                let tile = world.some_tile(dice);
                match (dice.below(9), &mut world.blocked, &mut world.zones) {
                    (0, ..) => sources.push(Source::new(tile, dice.pick(&[0, 0, 2, 30]))),
                    (1, ..) if !sources.is_empty() => drop(sources.remove(dice.below(sources.len()))),
                    (2, Some(set), _) | (3, _, Some(set)) => {
                        let gone = set.iter().next().filter(|_| dice.one_in(2));
                        gone.map(|tile| set.remove(tile));
                        set.insert(tile).unwrap();
                    }
                    _ => world.edit(dice, &mut ground),
                }
            }
        }
    }
}

#[test]
fn what_cannot_be_repaired_is_made_afresh() {
    let (mut walker, mut live) = (Walker::new(Moves::Octile), LiveMap::new());
    let mut is_repaired = |ground: &PreparedFloor, source, options: MapOptions<'_>| {
        let (sources, options) = ([Source::from(source)], options.toward_sources());
        check(&mut walker, ground, &sources, &options, (&mut live, true))
    };
    let prepare = |floor| PreparedFloor::new(floor, Moves::Octile).unwrap();
    let (mut ground, keep, plain) = (
        prepare(Floor::new(70, 70).unwrap()),
        at(0, 0),
        MapOptions::new(),
    );
    assert!(!is_repaired(&ground, keep, plain));

    // Two copies that have gone their own ways.
    let mut copy = ground.clone();
    ground.set(at(60, 60), Tile::Dark).unwrap();
    copy.set(at(50, 9), Tile::Dark).unwrap();
    assert!(is_repaired(&ground, keep, plain));
    assert!(!is_repaired(&copy, keep, plain));

    // More edits than the journal holds, and a change that it never sees.
    for tile in crate::testing::positions(copy.floor()) {
        copy.set_cost(tile, 2).unwrap();
    }
    assert!(!is_repaired(&copy, keep, plain));
    let costs = Costs::from_fn(70, 70, |tile| 1 + tile.row as u8 % 3).unwrap();
    let mut copy = copy.with_costs(costs.clone()).unwrap();
    copy.set(at(9, 9), Tile::Dark).unwrap();
    assert!(!is_repaired(&copy, keep, plain));

    // A source whose move changes every value, and other questions.
    assert!(!is_repaired(&copy, at(69, 69), plain));
    let crowd = TileSet::from_fn(70, 70, |tile| tile == at(1, 1)).unwrap();
    for options in [
        plain.with_costs(&costs),
        plain.with_blocked(&crowd),
        plain.with_zones(&crowd),
        plain.with_range(9),
        plain.for_unit(2, 2),
        plain.for_chaser(2, 2),
        plain,
    ] {
        assert!(!is_repaired(&ground, keep, options));
    }
    assert!(!is_repaired(
        &prepare(scattered(9, 9, 100_000, 1)),
        keep,
        plain
    ));
}

#[test]
fn an_error_leaves_a_live_map_empty_until_the_next_update() {
    let ground = PreparedFloor::new(Floor::new(3, 3).unwrap(), Moves::King).unwrap();
    let (mut live, options) = (LiveMap::new(), MapOptions::new());
    let mut update = |moves, source| {
        let outcome = Walker::new(moves).update(&ground, [source], &options, &mut live);
        (outcome, live.map().iter().count(), live.flow().rows())
    };
    assert_eq!(update(Moves::King, at(0, 0)), (Ok(()), 9, 3));
    assert!(matches!(update(Moves::King, at(3, 0)), (Err(_), 0, 0)));
    assert_eq!(update(Moves::King, at(0, 0)), (Ok(()), 9, 3));
    let twice = WalkError::SaidTwice { what: "moves" };
    assert_eq!(update(Moves::Rook, at(0, 0)), (Err(twice), 0, 0));
}

#[test]
fn warmed_up_repairs_allocate_nothing() {
    for moves in ALL_MOVES {
        let mut ground = PreparedFloor::new(Floor::new(20, 40).unwrap(), moves).unwrap();
        let (mut walker, mut live) = (Walker::new(moves), LiveMap::new());
        let mut turns = || {
            for (tile, cost) in [(Tile::Dark, 5), (Tile::Firm, 1)] {
                for row in 0..12 {
                    ground.set(at(row, 20), tile).unwrap();
                    ground.set_cost(at(row, 9), cost).unwrap();
                    let sources = [at(0, 0), at(row, 30)];
                    (walker.update(&ground, sources, &MapOptions::new(), &mut live)).unwrap();
                }
            }
        };
        assert!(allocation_counter::measure(&mut turns).count_total > 0);
        turns();
        assert_eq!(allocation_counter::measure(&mut turns).count_total, 0);
        assert_eq!(live.rebuilds(), 1);
    }
}
