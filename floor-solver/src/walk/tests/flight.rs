//! Flee maps against the model, and the ways in which flight goes wrong.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::prelude::*;

use super::model::{World, dijkstra};
use super::{ALL_MOVES, Dice, at, floor, options, some_range};
use crate::testing::seeded;
use crate::walk::{FleeMap, FleeOptions, MapOptions, Moves, Source, WalkError, Walker};
use crate::{Floor, Position};

fn flight(flee: &FleeMap, from: Position) -> Vec<Position> {
    core::iter::successors(Some(from), |&tile| flee.step_away(tile)).collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn flight_goes_downhill_in_peril(seed: u64) {
        let dice = &mut Dice::new(seed);
        let world = World { blocked: None, zones: None, ..World::random(dice, 16) };
        let (boldness, berth, is_toward) = (dice.pick(&[120, 120, 0, 100, 125, 300]), dice.below(4) as u64, dice.one_in(2));
        let threats: Vec<_> = (0..dice.below(3)).map(|_| world.some_tile(dice)).collect();
        let (mut walker, asked) = (Walker::new(world.moves), options(&world, some_range(dice, &world).0, 0));
        // At the rim of a range, a map that counts steps cannot tell the tile beside a diagonal from a wall.
        let asked = if world.lengths == Some((1, 1)) { options(&world, None, 0) } else { asked };
        let threat = walker.map(&world.prepare(), threats.iter().copied(), &if is_toward { asked.toward_sources() } else { asked })?;
        let flee = walker.flee(&threat, &FleeOptions::new().with_boldness(boldness).with_berth(berth as u8))?;

        let (straight, _, scale) = world.lengths();
        let exits = |tile| world.exits(tile, &[]).into_iter().filter(|exit| threat.get(exit.0).is_some());
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        for (tile, _) in threat.iter() {
            exits(tile).for_each(|(next, price)| entries.entry(next).or_default().push((tile, price)));
        }
        let entries = |tile| entries.get(&tile).cloned().unwrap_or_default();
        let seeds: Vec<_> = threats.iter().filter(|&&tile| world.fits(tile)).map(|&tile| (tile, 0)).collect();
        let steps = dijkstra(&seeds, |tile| if is_toward { entries(tile) } else { exits(tile).collect() }.into_iter().map(|step| (step.0, 1)).collect());
        let toll = |tile| (3 * (berth + 1).saturating_sub(steps[&tile]) * world.cost(tile)).min(255 - world.cost(tile));
        let is_open = |tile| threat.get(tile).is_some() && !threats.contains(&tile);
        let distance = |tile| (threat.cost(tile).unwrap() * scale as f64).round() as u64;
        let farthest = threat.farthest().map_or(0, distance);
        let finer = if scale == 1 { 100 } else { 1 };
        let lead = |cost: u64| (farthest - cost) * u64::from(boldness) * finer / 100;
        let stays: Vec<_> = world.tiles().filter(|&tile| is_open(tile)).map(|tile| (tile, lead(distance(tile)) + finer * straight * 4 * toll(tile))).collect();
        let tolled = |from, to, price: u64| {
            let is_link = world.links.get(&(from, to)).is_some_and(|&cost| u64::from(cost) * scale == price);
            finer * if is_link { price } else { price / world.cost(to) * (world.cost(to) + toll(to)) }
        };
        let peril = dijkstra(&stays, |to| entries(to).into_iter().filter(|step| is_open(step.0)).map(|(from, price)| (from, tolled(from, to, price))).collect());
        for tile in world.tiles() {
            let hundredths = |&value: &u64| (value as i64 - lead(0) as i64) * 100 / (scale * finer) as i64;
            prop_assert_eq!(flee.get(tile), peril.get(&tile).map(hundredths), "at {} of {:?}", tile, world);
            let steps = exits(tile).filter(|_| threat.get(tile).is_some());
            let best = steps.filter_map(|(next, price)| Some((peril.get(&next)? + tolled(tile, next, price), next)))
                .filter(|(total, _)| peril.get(&tile).is_none_or(|here| here == total))
                .min_by_key(|&(total, next)| (total, Reverse(distance(next))));
            prop_assert_eq!(flee.step_away(tile), best.map(|(_, next)| next), "at {} of {:?}", tile, world);
        }
    }
}

#[test]
fn flight_leaves_a_dead_end_that_is_farther_from_the_threat() {
    let floor = floor(&[
        "#####-########################",
        "#####-########################",
        "------------------------------",
    ]);
    let mut walker = Walker::new(Moves::Rook);
    let threat = walker.distances(&floor, [at(2, 0)], None).unwrap();
    let flee = walker.flee_map(&threat).unwrap();
    assert!(threat.get(at(0, 5)) > threat.get(at(1, 5)));
    assert!(
        flight(&flee, at(1, 5))
            .into_iter()
            .skip(1)
            .eq((5..30).map(|column| at(2, column)))
    );
}

#[test]
fn in_an_open_room_no_step_goes_into_the_berth() {
    let (floor, wolf) = (Floor::new(50, 80).unwrap(), at(25, 25));
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        let threat = walker.distances(&floor, [wolf], None).unwrap();
        let flee = walker.flee_map(&threat).unwrap();
        for (rabbit, steps) in threat.iter().filter(|&(_, steps)| steps < 6) {
            let next = flee.step_away(rabbit).unwrap();
            assert!(
                threat.cost(next) > threat.cost(rabbit) || threat[next] > steps.min(2),
                "{moves:?} from {rabbit}"
            );
        }
    }
}

#[test]
fn flight_round_a_ring_ends_opposite_the_threat() {
    let floor = floor(&[
        "--------------------",
        "-##################-",
        "--------------------",
    ]);
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        let threat = walker.distances(&floor, [at(0, 3)], None).unwrap();
        let flee = walker.flee_map(&threat).unwrap();
        assert_eq!(flight(&flee, at(0, 4)).last(), Some(&at(2, 16)));
    }
}

#[test]
fn a_cornered_unit_dashes_past_only_when_the_threat_is_close() {
    let floor = floor(&["###-################", "--------------------"]);
    let mut walker = Walker::new(Moves::King);
    let mut end = |wolf, rabbit| {
        let threat = walker.distances(&floor, [wolf], None).unwrap();
        flight(&walker.flee_map(&threat).unwrap(), rabbit).pop()
    };
    assert_eq!(end(at(1, 3), at(1, 0)), Some(at(1, 0)));
    assert_eq!(end(at(1, 3), at(0, 3)), Some(at(1, 19)));
}

#[test]
fn a_peril_too_great_to_hold_is_an_error() {
    let (mut walker, source) = (Walker::default(), Source::new(at(0, 0), 3_000_000_000));
    let threat = walker
        .map(&floor(&["--"]), [source], &MapOptions::new())
        .unwrap();
    assert_eq!(walker.flee_map(&threat).unwrap_err(), WalkError::TooFar);
}
