//! Regions and `connects` against the model, between edits.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use proptest::prelude::*;

use super::model::{World, dijkstra};
use super::{Dice, at, floor};
use crate::testing::seeded;
use crate::walk::{Moves, PreparedFloor, Regions, Walker};
use crate::{Position, Tile};

/// The places of each region, in the reading order of their first places.
fn rooms(world: &World) -> Vec<Vec<Position>> {
    let world = World {
        links: BTreeMap::new(),
        ..world.clone()
    };
    let exits: BTreeMap<_, _> = world
        .tiles()
        .filter(|&place| world.fits(place))
        .map(|place| (place, world.exits(place, &[])))
        .collect();
    let both_ways = |place| {
        exits[&place]
            .iter()
            .copied()
            .filter(|exit| exits[&exit.0].iter().any(|back| back.0 == place))
            .collect()
    };
    let (mut left, mut rooms) = (exits.keys().copied().collect::<BTreeSet<_>>(), Vec::new());
    while let Some(&first) = left.first() {
        let room: Vec<_> = dijkstra(&[(first, 0)], both_ways).into_keys().collect();
        left.retain(|place| room.binary_search(place).is_err());
        rooms.push(room);
    }
    rooms
}

/// Checks the regions, and returns each one's number.
fn numbers(regions: &Regions, world: &World) -> BTreeMap<Vec<Position>, usize> {
    let rooms = rooms(world);
    assert_eq!(regions.count(), rooms.len(), "{world:?}");
    assert!(
        world
            .tiles()
            .all(|place| regions.get(place).is_some() == world.fits(place))
    );
    let numbered = rooms.into_iter().map(|room| {
        let number = regions.get(room[0]).unwrap();
        let is_at_edge = |tile| {
            [(-1, 0), (1, 0), (0, -1), (0, 1)]
                .into_iter()
                .any(|by| world.shift(tile, by).is_none())
        };
        assert!(
            regions
                .to_tile_set(number)
                .unwrap()
                .iter()
                .eq(room.iter().copied()),
            "{world:?}"
        );
        assert_eq!(regions.sizes()[number], room.len() as u64);
        assert_eq!(
            regions.touches_edge(number),
            room.iter()
                .any(|&place| world.body(place).flatten().any(is_at_edge))
        );
        (room, number)
    });
    numbered.collect()
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn regions_follow_every_edit_and_keep_their_numbers(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World { blocked: None, zones: None, ..World::random(dice, 10) };
        let (mut ground, mut walker) = (world.prepare(), Walker::new(world.moves));
        let fresh = numbers(&walker.regions(&ground)?, &world);
        prop_assert!(fresh.into_values().enumerate().all(|(rank, number)| rank == number));
        let mut before = numbers(ground.regions(), &world);
        for _ in 0..8 {
            let (darkened, from) = ([0; 3].map(|_| world.some_tile(dice)), world.some_tile(dice));
            let (mut trial, goal) = (world.clone(), world.some_tile(dice));
            darkened.iter().try_for_each(|&tile| trial.floor.set(tile, Tile::Dark).map(drop))?;
            prop_assert_eq!(ground.would_cut(&darkened, &[from], goal)?, !trial.costs_from(&[(from, 0)]).contains_key(&goal));
            prop_assert!(before.iter().all(|(room, &number)| room.iter().all(|&place| ground.regions().get(place) == Some(number))));

            world.edit(dice, &mut ground);
            let after = numbers(ground.regions(), &world);
            prop_assert!(after.iter().all(|(room, number)| before.get(room).is_none_or(|old| old == number)));
            before = after;
            let reached = world.costs_from(&[(from, 0)]);
            prop_assert!(world.tiles().all(|goal| ground.connects(from, goal) == reached.contains_key(&goal)));
            prop_assert!(walker.reachable(&ground, [from])?.iter().eq(reached.into_keys()));
        }
    }
}

#[test]
fn tiles_that_cut_only_together_are_found_and_the_index_is_kept() {
    let mut ring = PreparedFloor::new(floor(&["---", "-#-", "---"]), Moves::Rook).unwrap();
    ring.build_index().unwrap();
    let mut cuts = |tiles: &[_]| ring.would_cut(tiles, &[at(0, 2), at(1, 0)], at(1, 2));
    assert_eq!(cuts(&[at(0, 1)]), Ok(false));
    assert_eq!(cuts(&[at(0, 1), at(2, 1)]), Ok(true));
    assert_eq!(cuts(&[at(1, 2)]), Ok(true));
    assert_eq!(ring.set(at(1, 1), Tile::Dark), Ok(Tile::Dark));
    assert!(ring.index_bytes().is_some());
}
