//! Faults that grid libraries are prone to, and bad arguments.

use super::{ALL_MOVES, at, floor};
use crate::walk::{Moves, WalkError, WalkMap, Walker};
use crate::{Floor, Tile};

#[test]
fn every_source_is_at_zero() {
    let sources = [at(1, 1), at(1, 2), at(1, 1)];
    for moves in ALL_MOVES {
        let map = Walker::new(moves).distances(&Floor::new(3, 4).unwrap(), sources, None);
        let map = map.unwrap();
        assert_eq!(sources.map(|source| map.get(source)), [Some(0); 3]);
        assert_eq!(sources.map(|source| map.step_toward(source)), [None; 3]);
    }
}

#[test]
fn nothing_leaks_across_the_end_of_a_row() {
    for columns in [8, 63, 64, 65, 128] {
        let floor = Floor::from_fn(17, columns, |at| at.column == 3).unwrap();
        for moves in ALL_MOVES {
            let mut walker = Walker::new(moves);
            assert_eq!(walker.regions(&floor).unwrap().count(), 2);
            for (inside, outside, width) in [(0, columns - 1, 3), (columns - 1, 0, columns - 4)] {
                let (inside, outside) = (at(8, inside), at(7, outside));
                let map = walker.distances(&floor, [inside], None).unwrap();
                assert_eq!(map.iter().count(), 17 * width);
                assert_eq!(
                    walker.reachable(&floor, [inside]).unwrap(),
                    map.reachable().unwrap()
                );
                assert_eq!(walker.route(&floor, inside, outside), Ok(None));
                assert_eq!(walker.safest_route(&floor, inside, outside), Ok(None));
            }
        }
    }
}

#[test]
fn no_distance_outlives_a_change_to_the_floor() {
    let mut floor = floor(&["-#-", "-#-", "---"]);
    let (mut walker, mut map) = (Walker::new(Moves::Rook), WalkMap::new());
    for (tile, laid, distance) in [
        (at(2, 2), Tile::Firm, Some(6)),
        (at(0, 1), Tile::Firm, Some(2)),
        (at(0, 1), Tile::Dark, Some(6)),
        (at(2, 1), Tile::Dark, None),
    ] {
        floor.set(tile, laid).unwrap();
        walker
            .distances_into(&floor, [at(0, 0)], None, &mut map)
            .unwrap();
        assert_eq!(map.get(at(0, 2)), distance);
    }
}

#[test]
fn a_sealed_room_is_never_the_farthest() {
    let floor = floor(&["---#------"]);
    for moves in ALL_MOVES {
        let map = Walker::new(moves).distances(&floor, [at(0, 0)], None);
        assert_eq!(map.unwrap().farthest(), Some(at(0, 2)));
    }
}

#[test]
fn rows_come_before_columns() {
    let floor = Floor::new(2, 11).unwrap();
    let map = Walker::new(Moves::Rook).distances(&floor, [at(0, 9)], None);
    let map = map.unwrap();
    assert_eq!((map.rows(), map.columns()), (2, 11));
    assert_eq!((map.get(at(1, 4)), map.get(at(4, 1))), (Some(6), None));
}

#[test]
fn the_first_row_and_column_do_not_underflow() {
    let (floor, corner) = (Floor::new(1, 1).unwrap(), at(0, 0));
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        let map = walker.distances(&floor, [corner], Some(u32::MAX)).unwrap();
        assert_eq!(map.farthest(), Some(corner));
        assert_eq!(map.step_toward(at(usize::MAX, usize::MAX)), None);
        assert_eq!(walker.flee_map(&map).unwrap().step_away(corner), None);
        for route in [Walker::route, Walker::safest_route] {
            let route = route(&mut walker, &floor, corner, corner).unwrap().unwrap();
            assert_eq!((route.tiles(), route.length()), (&[corner][..], 0.0));
        }
    }
}

#[test]
fn distances_pass_65_535_and_leave_nothing_behind() {
    let (floor, mut walker) = (Floor::new(1, 70_000).unwrap(), Walker::new(Moves::Rook));
    let mut map = walker.distances(&floor, [at(0, 0)], None).unwrap();
    assert!(
        map.iter()
            .all(|(tile, steps)| steps as usize == tile.column)
    );
    assert_eq!(map.farthest(), Some(at(0, 69_999)));
    let flee = walker.flee_map(&map).unwrap();
    assert!((0..69_999).all(|column| flee.step_away(at(0, column)) == Some(at(0, column + 1))));
    walker
        .distances_into(&floor, [at(0, 35_000)], None, &mut map)
        .unwrap();
    assert_eq!(map.get(at(0, 69_999)), Some(34_999));
}

#[test]
fn a_bad_source_is_an_error_and_empties_the_map() {
    let (floor, mut walker) = (floor(&["-#"]), Walker::default());
    let mut map = walker.distances(&floor, [at(0, 0)], None).unwrap();
    let position = at(0, 1);
    let dark = walker.distances_into(&floor, [position], None, &mut map);
    assert_eq!(dark, Err(WalkError::DarkSource { position }));
    assert_eq!(map.get(at(0, 0)), None);
    let outside = walker.distances_into(&floor, [at(1, 0)], None, &mut map);
    assert!(matches!(outside, Err(WalkError::Outside(_))));
    let outside = walker.route(&floor, at(0, 1), at(0, 2));
    assert!(matches!(outside, Err(WalkError::Outside(_))));
}

/// The floor's pages are never touched, so it costs no real memory.
#[test]
fn a_floor_past_the_limit_is_refused_unless_a_range_cuts_it_down() {
    let (floor, middle) = (Floor::new(50_000, 50_000).unwrap(), at(25_000, 25_000));
    let too_large = WalkError::TooLarge {
        tiles: 2_500_000_000,
    };
    let mut walker = Walker::default();
    assert_eq!(
        walker.distances(&floor, [middle], None).unwrap_err(),
        too_large
    );
    assert_eq!(walker.regions(&floor).unwrap_err(), too_large);
    assert_eq!(walker.safest_route(&floor, middle, middle), Err(too_large));
    let map = walker.distances(&floor, [middle], Some(10)).unwrap();
    assert_eq!(map.iter().count(), 21 * 21);
}
