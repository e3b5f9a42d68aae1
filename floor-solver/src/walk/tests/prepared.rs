//! The prepared floor against the model, with edits between queries.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::Index;

use super::route_options::{body, places};
use super::routes::{UNIT, assert_walkable, is_long};
use super::{ALL_MOVES, Scene, at, floor, model, scenes};
use crate::testing::{positions, scattered, seeded};
use crate::walk::{
    Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, Shape, WalkError, Walker,
};
use crate::{Costs, Floor, Position, Tile, TileSet};

pub(super) fn pick(floor: &Floor, index: Index) -> Position {
    let number = index.index(floor.rows() * floor.columns());
    at(number / floor.columns(), number % floor.columns())
}

/// Routes from `from` to each of `goals`, with the index, without it, and by a walker.
fn assert_shortest(
    prepared: &PreparedFloor,
    router: &mut Router,
    from: Position,
    goals: &[Position],
) {
    let (floor, moves) = (prepared.floor(), prepared.moves());
    let start = floor.is_firm(from).then_some((0, from));
    let lengths = model::least_costs(floor, moves, start, |from, to| {
        Some(
            (UNIT
                * if is_long(moves, from, to) {
                    2f64.sqrt()
                } else {
                    1.0
                }) as i64,
        )
    });
    let (mut indexed, mut walker) = (prepared.clone(), Walker::new(moves));
    indexed.build_index().unwrap();
    for &to in goals {
        assert_eq!(prepared.connects(from, to), lengths.get(to).is_some());
        let [plain, by_index] =
            [prepared, &indexed].map(|floor| router.route(floor, from, [to], &RouteOptions::new()));
        for (way, route) in [plain, by_index, walker.route(floor, from, to)]
            .into_iter()
            .enumerate()
        {
            let route = route.unwrap();
            assert_eq!(route.is_some(), lengths.get(to).is_some(), "way {way}");
            if let Some((route, length)) = route.zip(lengths.get(to)) {
                assert_walkable(floor, moves, &route, [from, to]);
                assert!(
                    (route.length() - length as f64 / UNIT).abs() < 1e-6,
                    "way {way}"
                );
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn routes_stay_shortest_between_edits(scene in scenes(24), picks in any::<[[Index; 12]; 2]>()) {
        let Scene { mut floor, moves, tiles } = scene;
        prop_assume!(!tiles.is_empty());
        let (mut prepared, mut router) = (PreparedFloor::new(floor.clone(), moves)?, Router::new());
        for picks in picks {
            prepared.build_index()?;
            let picks = picks.map(|index| pick(&floor, index));
            for tile in picks {
                let laid = if floor.is_dark(tile) { Tile::Firm } else { Tile::Dark };
                prop_assert_eq!(prepared.set(tile, laid)?, floor.set(tile, laid)?);
            }
            prop_assert_eq!(prepared.floor(), &floor);
            assert_shortest(&prepared, &mut router, tiles[0], &[&tiles[..], &picks].concat());
        }
    }

    #[test]
    fn regions_follow_every_edit(
        moves in proptest::sample::select(&ALL_MOVES[..]),
        (rows, columns, unit) in (1..9usize, 1..9usize, [1..3usize, 1..3usize]),
        edits in proptest::collection::vec(any::<(Index, u8)>(), 60),
    ) {
        let mut prepared = PreparedFloor::for_unit(Floor::new(rows, columns)?, moves, unit[0], unit[1])?;
        for (index, chance) in edits {
            let (tile, from) = (pick(prepared.floor(), index), at(rows / 2, columns / 2));
            let is_dark = usize::from(chance) < 128 / (unit[0] * unit[1]);
            let (goal, before) = (at(rows - 1, 0), prepared.floor().clone());
            let cuts = prepared.would_cut(&[tile, tile], &[from], goal)?;
            prop_assert_eq!(prepared.floor(), &before);
            prepared.set(tile, if is_dark { Tile::Dark } else { Tile::Firm })?;
            let places = places(prepared.floor(), unit);
            let start = places.is_firm(from).then_some(from);
            let steps = model::steps(&places, moves, start.as_slice());
            let reached = positions(&places).filter(|&place| steps.get(place).is_some());
            let covered: Vec<_> = reached.flat_map(|place| body(place, unit)).collect();
            for to in positions(&places) {
                prop_assert_eq!(prepared.connects(from, to), covered.contains(&to));
            }
            prop_assert!(!is_dark || cuts != covered.contains(&goal));
            let route = Router::new().route(&prepared, from, [goal], &RouteOptions::new())?;
            prop_assert_eq!(route.is_some(), covered.contains(&goal));
        }
    }
}

proptest! {
    #![proptest_config(seeded(18))]

    /// Long rays, long sweeps, several blocks of tiles, and enough corners for landmarks.
    #[test]
    fn routes_among_long_walls_are_shortest(
        moves in proptest::sample::select(&ALL_MOVES[..]),
        walls in any::<[(Index, [u8; 2]); 24]>(),
        ends in any::<[Index; 30]>(),
    ) {
        let mut floor = Floor::new(131, 150)?;
        for (index, [length, way]) in walls {
            let (first, step) = (pick(&floor, index), [(0, 1), (1, 0), (1, 1), (1, -1)][way as usize % 4]);
            for tile in (0..length as isize / 3).filter_map(|steps| first.offset(step.0 * steps, step.1 * steps)) {
                floor.set(tile, Tile::Dark).ok();
            }
        }
        let ends = ends.map(|index| pick(&floor, index));
        assert_shortest(&PreparedFloor::new(floor, moves)?, &mut Router::new(), ends[0], &ends);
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
    assert_eq!(ring.set(at(1, 1), Tile::Firm), Ok(Tile::Dark));
    assert_eq!(ring.index_bytes(), None);
}

#[test]
fn a_goal_that_is_cut_off_takes_no_search() {
    let floor = Floor::from_fn(90, 90, |at| {
        at.column == 60 || at.row % 4 + at.column % 4 == 0
    })
    .unwrap();
    let prepared = PreparedFloor::new(floor, Moves::Octile).unwrap();
    let options = RouteOptions::new().with_effort(1);
    let outcome = Router::new().route_into(
        &prepared,
        at(1, 1),
        [at(81, 81)],
        &options,
        &mut Route::new(),
    );
    assert_eq!(outcome, Ok(Outcome::NoRoute));
}

#[test]
fn a_paused_search_starts_again_after_an_edit() {
    let mut prepared =
        PreparedFloor::new(floor(&["-#-", "-#-", "-#-", "---"]), Moves::Rook).unwrap();
    let (mut router, mut route) = (Router::new(), Route::new());
    let options = RouteOptions::new();
    let outcome = router.route_into(
        &prepared,
        at(0, 0),
        [at(0, 2)],
        &options.with_effort(1),
        &mut route,
    );
    assert_eq!(outcome, Ok(Outcome::Paused));
    prepared.set(at(0, 1), Tile::Firm).unwrap();
    assert_eq!(
        router.resume(&prepared, &options, &mut route),
        Ok(Outcome::Reached)
    );
    assert_eq!(route.steps(), 2);
    assert_eq!(
        router.resume(&prepared, &options, &mut route),
        Err(WalkError::NotPaused)
    );
}

#[test]
fn a_paused_search_ends_on_a_floor_that_is_edited_every_frame() {
    let maze = Floor::from_fn(41, 41, |at| {
        at.row % 2 == 1 && at.column != if at.row % 4 == 1 { 39 } else { 0 }
    });
    let mut prepared = PreparedFloor::new(maze.unwrap(), Moves::Rook).unwrap();
    let (mut router, mut route) = (Router::new(), Route::new());
    let options = RouteOptions::new().with_effort(1);
    // The second search must start with its own effort again.
    for _search in 0..2 {
        let mut outcome = router.route_into(&prepared, at(0, 0), [at(40, 0)], &options, &mut route);
        let mut frames = 0;
        while outcome == Ok(Outcome::Paused) && frames < 30 {
            let was = prepared.set(at(40, 40), Tile::Dark).unwrap();
            if was == Tile::Dark {
                prepared.set(at(40, 40), Tile::Firm).unwrap();
            }
            outcome = router.resume(&prepared, &options, &mut route);
            frames += 1;
        }
        assert_eq!((outcome, route.steps()), (Ok(Outcome::Reached), 820));
        assert!(frames > 3);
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
#[cfg_attr(target_family = "wasm", ignore = "it has no threads")]
fn warm_queries_allocate_nothing_and_threads_share_the_floor() {
    let mut prepared = PreparedFloor::new(scattered(40, 70, 200_000, 3), Moves::Octile).unwrap();
    let tiles: Vec<_> = prepared.floor().firm_tiles().iter().step_by(311).collect();
    let blocked = scattered(40, 70, 100_000, 4).dark_tiles();
    let costs = Costs::from_fn(40, 70, |at| 1 + (at.row / 5 % 3) as u8).unwrap();
    let plain = RouteOptions::new().or_closest();
    let all = [
        plain,
        plain.with_blocked(&blocked).beside_goal(),
        plain.with_costs(&costs).with_shape(Shape::AnyAngle),
        plain.with_range(9),
    ];
    let query = |prepared: &PreparedFloor| {
        let (mut router, mut route) = (Router::new(), Route::new());
        let mut frame = || {
            for (options, ends) in all
                .iter()
                .flat_map(|options| tiles.windows(2).map(move |ends| (options, ends)))
            {
                router
                    .route_into(prepared, ends[0], [ends[1]], options, &mut route)
                    .unwrap();
            }
        };
        assert!(allocation_counter::measure(&mut frame).count_total > 0);
        assert_eq!(allocation_counter::measure(&mut frame).count_total, 0);
    };
    query(&prepared);
    prepared.build_index().unwrap();
    std::thread::scope(|scope| {
        scope.spawn(|| query(&prepared));
        query(&prepared);
    });
    let mut ask = || {
        assert!(
            prepared
                .would_cut(&tiles[2..], &tiles[..1], tiles[1])
                .is_ok()
        );
    };
    ask();
    assert_eq!(allocation_counter::measure(ask).count_total, 0);
}
