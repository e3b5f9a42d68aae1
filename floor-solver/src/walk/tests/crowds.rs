//! Steps round occupied tiles.

use alloc::vec::Vec;

use proptest::prelude::*;

use super::costs::countries;
use super::{ALL_MOVES, Scene, at, floor, model};
use crate::testing::{scattered, seeded};
use crate::walk::Walker;
use crate::{Floor, Position, Tile};

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_unit_among_others_takes_free_steps_and_never_circles(country in countries(12), seed: u64) {
        let Scene { floor, moves, tiles } = &country.scene;
        let crowd = scattered(floor.rows(), floor.columns(), 200_000, seed);
        let map = Walker::new(*moves).map(floor, tiles.first().copied(), &country.options(None))?;
        for (start, _) in map.iter().step_by(97).filter(|&(tile, _)| crowd.is_firm(tile)) {
            let alone = map.step_around(start, |_| false);
            prop_assert_eq!(alone.is_some(), start != tiles[0]);
            let is_cheapest = alone.is_none_or(|next| {
                i64::from(map[start] - map[next]) == country.length(start, next) * i64::from(country.costs[start])
            });
            prop_assert!(is_cheapest);

            let (mut here, mut trail) = (start, Vec::new());
            while let Some(next) = map.step_around(here, |tile| crowd.is_dark(tile)) {
                prop_assert!(model::neighbours(floor, *moves, here).contains(&next));
                prop_assert!(crowd.is_firm(next) && !trail.contains(&next));
                trail.push(core::mem::replace(&mut here, next));
            }
            prop_assert!(map.steps_toward(here).take(1).all(|tile| crowd.is_dark(tile)));
        }
    }
}

#[test]
fn a_queue_of_monsters_surrounds_the_player() {
    let (floor, player) = (Floor::new(9, 20).unwrap(), at(4, 4));
    for moves in ALL_MOVES {
        let map = Walker::new(moves)
            .distances(&floor, [player], None)
            .unwrap();
        let mut monsters: Vec<_> = (10..13).map(|column| at(4, column)).collect();
        for _turn in 0..20 {
            for monster in 0..monsters.len() {
                let is_occupied = |tile: Position| tile == player || monsters.contains(&tile);
                if let Some(step) = map.step_around(monsters[monster], is_occupied) {
                    monsters[monster] = step;
                }
            }
        }
        assert!(
            monsters.iter().all(|&monster| map[monster] == 1),
            "{moves:?}: {monsters:?}"
        );
    }
}

#[test]
fn a_unit_waits_in_a_corridor_and_can_leave_a_tile_marked_dark() {
    let (mut floor, monster) = (floor(&["----------", "----------"]), at(0, 5));
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        floor.set(monster, Tile::Dark).unwrap();
        let map = walker.distances(&floor, [at(0, 0)], None).unwrap();
        let flee = walker.flee_map(&map).unwrap();
        assert_eq!(
            map.step_around(monster, |_| false).map(|tile| tile.column),
            Some(4)
        );
        assert_eq!(
            flee.step_around(monster, |_| false).map(|tile| tile.column),
            Some(6)
        );
        assert_eq!(map.step_around(at(0, 3), |tile| tile.column == 2), None);
        assert_eq!(map.step_around(at(usize::MAX, usize::MAX), |_| false), None);
    }
}
