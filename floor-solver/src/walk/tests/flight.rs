//! Flee maps against the model, and the ways in which flight goes wrong.

use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::prelude::*;

use super::costs::countries;
use super::{ALL_MOVES, Scene, at, floor, model};
use crate::testing::{positions, scattered, seeded};
use crate::walk::{FleeMap, FleeOptions, MapOptions, Moves, Source, WalkError, Walker};
use crate::{Floor, Position};

fn flight(flee: &FleeMap, from: Position) -> Vec<Position> {
    core::iter::successors(Some(from), |&tile| flee.step_away(tile)).collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn flight_goes_downhill_in_peril(
        country in countries(18),
        count in 0..=2usize,
        range in proptest::option::of(0..40u32),
        boldness in proptest::sample::select(&[120, 120, 0, 100, 125, 300][..]),
        berth in 0..4u8,
    ) {
        let Scene { floor, moves, tiles } = &country.scene;
        let threats = &tiles[..tiles.len().min(count)];
        let (mut walker, other) = (Walker::new(*moves), scattered(21, 70, 100_000, 1));
        let threat = walker.distances(&other, other.firm_tiles().iter().next(), None)?;
        let mut flee = walker.flee_map(&threat)?;
        let threat = walker.map(floor, threats.iter().copied(), &country.options(range))?;
        walker.flee_into(&threat, &FleeOptions::new().with_boldness(boldness).with_berth(berth), &mut flee)?;

        let steps = model::steps(floor, *moves, threats);
        let cost = |tile| i64::from(country.costs[tile]);
        let toll = |tile| {
            let depth = (i64::from(berth) + 1 - steps.get(tile).unwrap()).max(0);
            (3 * depth * cost(tile)).min(255 - cost(tile))
        };
        let is_open = |tile| threat.get(tile).is_some() && !threats.contains(&tile);
        let stays = threat.iter().filter(|&(tile, _)| is_open(tile)).map(|(tile, distance)| {
            let waiting = 100 * i64::from(country.lengths.0) * (cost(tile) - 1 + 5 * toll(tile));
            (waiting - i64::from(boldness) * i64::from(distance), tile)
        });
        let price = |next, tile| 100 * country.length(next, tile) * (cost(tile) + toll(tile));
        let peril = model::least_costs(floor, *moves, stays, |next, tile| is_open(tile).then(|| price(next, tile)));
        for tile in positions(floor) {
            prop_assert_eq!(flee.get(tile), peril.get(tile), "at {}", tile);
            let best = (model::neighbours(floor, *moves, tile).into_iter())
                .filter(|_| threat.get(tile).is_some())
                .filter_map(|next| Some((peril.get(next)? + price(next, tile), next)))
                .filter(|&(total, _)| peril.get(tile).is_none_or(|here| here == total))
                .min_by_key(|&(total, next)| (total, Reverse(threat.get(next)), model::is_diagonal(tile, next)));
            prop_assert_eq!(flee.step_away(tile), best.map(|(_, next)| next), "at {}", tile);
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
            assert!(threat[next] > steps.min(2), "{moves:?} from {rabbit}");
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
