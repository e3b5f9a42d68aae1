//! Faults that grid libraries are prone to, and bad arguments.

use super::{ALL_MOVES, at, floor};
use crate::walk::{
    MapOptions, Moves, PreparedFloor, RouteOptions, Router, Shape, Source, WalkError, WalkMap,
    Walker,
};
use crate::{Costs, Floor, HexLayout, SizeError, Tile, TileSet};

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
    let outside = walker.distances_into(&floor, [at(1, 0)], None, &mut map);
    assert!(matches!(outside, Err(WalkError::Outside(_))));
    assert_eq!(map.get(at(0, 0)), None);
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

#[test]
fn bad_options_are_errors_and_empty_the_map() {
    let (floor, origin, plain) = (floor(&["---"]), at(0, 0), MapOptions::new());
    let (wrong, crowd) = (Costs::new(3, 1).unwrap(), TileSet::new(3, 1).unwrap());
    let mismatch = SizeError::Mismatch {
        rows: 1,
        columns: 3,
        found_rows: 3,
        found_columns: 1,
    };
    let lengths = |straight, diagonal| {
        (
            plain.with_step_lengths(straight, diagonal),
            0,
            WalkError::StepLengths { straight, diagonal },
        )
    };
    let unit = |rows, columns| {
        (
            plain.for_unit(rows, columns),
            0,
            WalkError::UnitSize { rows, columns },
        )
    };
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        for (options, start, error) in [
            lengths(0, 0),
            lengths(3, 2),
            lengths(3, 7),
            unit(0, 1),
            unit(1, 65),
            (plain.for_chaser(0, 1), 0, unit(0, 1).2),
            (plain.with_range(-1), 0, WalkError::Range),
            (plain.with_range(f64::NAN), 0, WalkError::Range),
            (plain.with_costs(&wrong), 0, mismatch.into()),
            (plain.with_blocked(&crowd), 0, mismatch.into()),
            (plain, 4_000_000_000, WalkError::TooFar),
            (plain, u32::MAX, WalkError::TooFar),
        ] {
            let mut map = walker
                .map(&floor, [Source::new(origin, 1)], &plain)
                .unwrap();
            assert_eq!(map.get(at(0, 2)), Some(3));
            assert_eq!(
                walker.map_into(&floor, [Source::new(origin, start)], &options, &mut map),
                Err(error)
            );
            assert_eq!((map.get(origin), map.rows()), (None, 0));
        }
    }
}

#[test]
fn bad_arguments_are_errors() {
    let mut prepared = PreparedFloor::new(floor(&["--"]), Moves::King).unwrap();
    let (inside, outside, options) = (at(0, 0), at(1 << 31, 0), RouteOptions::new());
    let error = |from, to, options| {
        Router::new()
            .route(&prepared, from, [to], &options)
            .unwrap_err()
    };
    assert!(matches!(
        error(inside, outside, options),
        WalkError::Outside(_)
    ));
    assert!(matches!(
        error(outside, inside, options),
        WalkError::Outside(_)
    ));
    let (blocked, costs) = (TileSet::new(2, 1).unwrap(), Costs::new(2, 1).unwrap());
    for options in [options.with_blocked(&blocked), options.with_costs(&costs)] {
        assert!(matches!(error(inside, inside, options), WalkError::Size(_)));
    }
    assert!(!prepared.connects(inside, outside));
    assert!(prepared.set(outside, Tile::Dark).is_err());
    assert!(prepared.would_cut(&[outside], &[], inside).is_err());
    assert!(prepared.would_cut(&[], &[inside], outside).is_err());
    for (rows, columns) in [(0, 1), (1, 65)] {
        let refused = PreparedFloor::for_unit(floor(&["-"]), Moves::King, rows, columns);
        assert_eq!(refused.unwrap_err(), WalkError::UnitSize { rows, columns });
    }
    let mut long = PreparedFloor::new(Floor::new(1, 65_536).unwrap(), Moves::King).unwrap();
    assert_eq!(long.build_index(), Err(WalkError::TooLargeToIndex));
}

#[test]
fn costs_track_their_least_and_greatest() {
    let mut costs = Costs::from_values(1, 3, alloc::vec![2, 5, 5]).unwrap();
    for (column, cost, extremes) in [(1, 3, (2, 5)), (2, 3, (2, 3)), (0, 255, (3, 255))] {
        costs.set(at(0, column), cost).unwrap();
        assert_eq!(costs.bounds(), extremes);
    }
    assert!(costs.set(at(0, 0), 0).is_err() && costs.set(at(1, 0), 1).is_err());
    assert_eq!(costs.as_slice(), [255, 3, 3]);
}

#[test]
fn no_option_cancels_another_silently() {
    let (hall, origin) = (Floor::new(4, 4).unwrap(), at(0, 0));
    let (cheap, dear) = (
        Costs::new(4, 4).unwrap(),
        Costs::from_fn(4, 4, |_| 2).unwrap(),
    );
    let ground = PreparedFloor::for_unit(hall.clone(), Moves::King, 2, 2)
        .and_then(|ground| ground.with_costs(cheap.clone())?.with_step_lengths(2, 3))
        .unwrap();
    let (map, route) = (MapOptions::new(), RouteOptions::new());
    let mut errors = alloc::vec![
        Walker::new(Moves::Rook)
            .map(&ground, [origin], &map)
            .unwrap_err()
    ];
    for options in [
        map.for_unit(2, 2).for_chaser(3, 3),
        map.beside_goal().away_from_sources(),
        map.for_unit(1, 1),
        map.with_costs(&dear),
        map.with_step_lengths(1, 1),
    ] {
        errors.push(
            Walker::new(Moves::King)
                .map(&ground, [origin], &options)
                .unwrap_err(),
        );
    }
    for options in [
        route.with_shape(Shape::AnyAngle),
        route.with_radius(0.4),
        route.safest().with_shape(Shape::NearLine),
    ] {
        errors.push(
            Router::new()
                .route(&ground, origin, [origin], &options)
                .unwrap_err(),
        );
    }
    let yard = PreparedFloor::new(hall.clone(), Moves::Octile).unwrap();
    let counted = route.with_step_lengths(1, 1).with_shape(Shape::AnyAngle);
    errors.push((Router::new().route(&yard, origin, [origin], &counted)).unwrap_err());
    errors.push(PreparedFloor::for_unit(hall, Moves::Hex(HexLayout::OddQ), 2, 1).unwrap_err());
    assert!(
        errors.iter().all(|error| matches!(
            error,
            WalkError::Conflict { .. } | WalkError::SaidTwice { .. }
        )),
        "{errors:?}"
    );
    let repeated = map
        .for_unit(2, 2)
        .with_costs(&cheap)
        .with_step_lengths(2, 3);
    assert!(
        Walker::new(Moves::King)
            .map(&ground, [origin], &repeated)
            .is_ok()
    );
}

#[test]
fn a_wall_needs_neighbours_and_a_link_a_cost() {
    let mut ground = PreparedFloor::new(floor(&["--", "--"]), Moves::Rook).unwrap();
    let (from, to) = (at(0, 0), at(1, 1));
    assert_eq!(
        ground.set_wall(from, to, true),
        Err(WalkError::NotNeighbours { from, to })
    );
    assert_eq!(
        ground.set_link(from, to, Some(0)),
        Err(WalkError::FreeLink { from, to })
    );
    ground.set_wall(at(0, 1), from, true).unwrap();
    ground.set_closed(at(1, 0), from, true).unwrap();
    assert!(ground.walls().eq([(from, at(0, 1))]) && ground.links().next().is_none());
}

#[test]
fn a_link_is_taken_from_the_first_tile_that_a_search_reaches_in_its_block() {
    let mut lane = PreparedFloor::new(Floor::new(1, 100).unwrap(), Moves::Rook).unwrap();
    lane.set_link(at(0, 8), at(0, 90), Some(1)).unwrap();
    let within = MapOptions::new().with_range(12);
    let map = Walker::new(Moves::Rook).map(&lane, [at(0, 0)], &within);
    assert_eq!(map.unwrap().get(at(0, 91)), Some(10));
}
