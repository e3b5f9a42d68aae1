//! Walk maps, reachable sets and regions against the model.

use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::prelude::*;

use super::{Scene, at, model, scenes};
use crate::TileSet;
use crate::testing::{positions, scattered, seeded};
use crate::walk::{FleeMap, Moves, Regions, WalkMap, Walker};

fn ranges() -> impl Strategy<Value = Option<u32>> {
    proptest::option::of(prop_oneof![0..4u32, 0..40u32])
}

/// A walker and a map that hold the leavings of another floor.
fn used(moves: Moves) -> (Walker, WalkMap) {
    let mut walker = Walker::new(moves);
    let other = scattered(21, 70, 100_000, 1);
    let source = other.firm_tiles().iter().next();
    let map = walker.distances(&other, source, Some(30)).unwrap();
    (walker, map)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn distances_match_the_model(scene in scenes(30), count in 0..=4usize, range in ranges()) {
        let Scene { floor, moves, mut tiles } = scene;
        tiles.truncate(count);
        let (mut walker, mut map) = used(moves);
        walker.distances_into(&floor, tiles.iter().copied(), range, &mut map)?;

        let steps = model::steps(&floor, moves, &tiles);
        let distance = |tile| steps.get(tile).map(|steps| steps as u32);
        let distance = |tile| distance(tile).filter(|&steps| steps <= range.unwrap_or(u32::MAX));
        let mut expected = Vec::new();
        for tile in positions(&floor) {
            prop_assert_eq!(map.get(tile), distance(tile), "at {}", tile);
            expected.extend(distance(tile).map(|steps| (tile, steps)));
            let nearer = distance(tile).and_then(|steps| steps.checked_sub(1));
            let toward = nearer.and_then(|nearer| {
                (model::neighbours(&floor, moves, tile).into_iter())
                    .filter(|&next| distance(next) == Some(nearer))
                    .min_by_key(|&next| model::is_diagonal(tile, next))
            });
            prop_assert_eq!(map.step_toward(tile), toward);
        }
        prop_assert!(map.iter().eq(expected.iter().copied()));
        prop_assert!(map.reachable()?.iter().eq(expected.iter().map(|pair| pair.0)));
        let farthest = expected.iter().min_by_key(|pair| Reverse(pair.1));
        prop_assert_eq!(map.farthest(), farthest.map(|pair| pair.0));
    }

    #[test]
    fn reachable_tiles_match_the_model(scene in scenes(30), count in 0..=2usize) {
        let Scene { floor, moves, mut tiles } = scene;
        tiles.truncate(count);
        let steps = model::steps(&floor, moves, &tiles);
        let mut found = !TileSet::new(9, 99)?;
        used(moves).0.reachable_into(&floor, tiles, &mut found)?;
        let is_reached = |tile| steps.get(tile).is_some();
        prop_assert_eq!(found, TileSet::from_fn(floor.rows(), floor.columns(), is_reached)?);
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn regions_are_the_reachable_sets_in_reading_order(scene in scenes(16)) {
        let Scene { floor, moves, .. } = scene;
        let mut walker = Walker::new(moves);
        let mut regions = walker.regions(&scattered(9, 99, 500_000, 1))?;
        walker.regions_into(&floor, &mut regions)?;

        let (mut left, mut sizes) = (floor.firm_tiles(), Vec::new());
        while let Some(first) = left.iter().next() {
            let tiles = walker.reachable(&floor, [first])?;
            prop_assert!(tiles.iter().all(|tile| regions.get(tile) == Some(sizes.len())));
            prop_assert_eq!(&regions.to_tile_set(sizes.len())?, &tiles);
            sizes.push(tiles.count());
            left.difference_with(&tiles)?;
        }
        prop_assert_eq!(regions.sizes(), &sizes);
        let largest = sizes.iter().position(|size| Some(size) == sizes.iter().max());
        prop_assert_eq!(regions.largest(), largest);
        prop_assert!(floor.dark_tiles().iter().all(|tile| regions.get(tile).is_none()));
        prop_assert_eq!(regions.get(at(0, floor.columns())), None);
        prop_assert_eq!(regions.get(at(floor.rows(), 0)), None);
    }
}

#[test]
fn answers_that_were_never_filled_hold_nothing() {
    let (map, origin) = (WalkMap::new(), at(0, 0));
    assert_eq!((map.get(origin), map.step_toward(origin)), (None, None));
    assert_eq!((map.farthest(), map.iter().count()), (None, 0));
    assert!(map.reachable().is_err());
    let flee = Walker::default().flee_map(&map).unwrap();
    assert_eq!(flee.step_away(origin), None);
    assert_eq!(FleeMap::new().step_away(origin), None);
    assert_eq!(
        (Regions::new().get(origin), Regions::new().largest()),
        (None, None)
    );
}
