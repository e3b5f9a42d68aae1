//! Every mixture of options against the model.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::prepared::pick;
use super::routes::{UNIT, assert_walkable, is_long};
use super::{ALL_MOVES, at, model};
use crate::testing::{positions, scattered, seeded};
use crate::walk::{Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, Shape};
use crate::{Costs, Floor, Position, TileSet};

pub(super) fn body(place: Position, [rows, columns]: [usize; 2]) -> impl Iterator<Item = Position> {
    (0..rows * columns)
        .map(move |tile| at(place.row + tile / columns, place.column + tile % columns))
}

/// Firm where the unit's top left tile may be.
pub(super) fn places(floor: &Floor, unit: [usize; 2]) -> Floor {
    let is_dark = |place| !body(place, unit).all(|tile| floor.is_firm(tile));
    Floor::from_fn(floor.rows(), floor.columns(), is_dark).unwrap()
}

/// Whether the line between two centres has any point in common with the square of `tile`.
fn touches(from: Position, to: Position, tile: Position) -> bool {
    let offset = |end: Position| {
        (
            end.row as i64 - from.row as i64,
            end.column as i64 - from.column as i64,
        )
    };
    let ((down, across), (row, column)) = (offset(to), offset(tile));
    (down.min(0)..=down.max(0)).contains(&row)
        && (across.min(0)..=across.max(0)).contains(&column)
        && 2 * (row * across - column * down).abs() <= down.abs() + across.abs()
}

#[derive(Debug)]
struct Case {
    floor: Floor,
    moves: Moves,
    unit: [usize; 2],
    from: Position,
    goals: Vec<Position>,
    blocked: Option<TileSet>,
    costs: Option<Costs>,
    limit: Option<u32>,
    beside: bool,
    or_closest: bool,
    shape: Shape,
}

fn cases() -> impl Strategy<Value = Case> {
    let maybe_seed = || proptest::option::weighted(0.3, any::<u64>());
    (
        (
            1..14usize,
            select(&[5, 17, 30, 70][..]),
            select(&[0, 60_000, 200_000, 400_000][..]),
            any::<u64>(),
        ),
        (
            select(&ALL_MOVES[..]),
            select(&[[1, 1], [1, 1], [1, 1], [2, 2], [1, 3]][..]),
        ),
        (any::<[Index; 13]>(), select(&[1, 1, 2, 12][..])),
        (
            maybe_seed(),
            maybe_seed(),
            proptest::option::weighted(0.3, 0..40u32),
        ),
        (
            any::<[bool; 2]>(),
            select(&[Shape::Runs, Shape::NearLine, Shape::AnyAngle][..]),
        ),
    )
        .prop_map(
            |(
                (rows, columns, share, seed),
                (moves, unit),
                (picks, count),
                (crowd, swamp, limit),
                ([beside, or_closest], shape),
            )| {
                let floor = scattered(rows, columns, share / (unit[0] * unit[1]) as u64, seed);
                let picks = picks.map(|index| pick(&floor, index));
                let blocked = crowd.map(|seed| {
                    let others = scattered(rows, columns, 80_000, seed);
                    TileSet::from_fn(rows, columns, |at| {
                        others.is_dark(at) || picks[..2].contains(&at)
                    })
                    .unwrap()
                });
                let costs = swamp.map(|seed| {
                    let cost = |at: Position| {
                        [2, 2, 3, 255]
                            [(seed >> ((at.row / 2 * 7 + at.column / 3) % 60)) as usize % 4]
                    };
                    Costs::from_fn(rows, columns, cost).unwrap()
                });
                let (from, goals) = (picks[0], picks[1..=count].to_vec());
                Case {
                    floor,
                    moves,
                    unit,
                    from,
                    goals,
                    blocked,
                    costs,
                    limit,
                    beside,
                    or_closest,
                    shape,
                }
            },
        )
}

impl Case {
    fn options(&self) -> RouteOptions<'_> {
        let mut options = RouteOptions::new().with_shape(self.shape);
        options = self
            .blocked
            .iter()
            .fold(options, RouteOptions::with_blocked);
        options = self.costs.iter().fold(options, RouteOptions::with_costs);
        options = self
            .limit
            .into_iter()
            .fold(options, RouteOptions::with_range);
        options = if self.beside {
            options.beside_goal()
        } else {
            options
        };
        if self.or_closest {
            options.or_closest()
        } else {
            options
        }
    }

    fn steps(&self) -> Moves {
        if self.shape == Shape::AnyAngle {
            Moves::Octile
        } else {
            self.moves
        }
    }

    /// The unit's places, with the blocked tiles dark.
    fn free(&self) -> Floor {
        let is_exempt = |tile| {
            body(self.from, self.unit).any(|own| own == tile)
                || !self.beside && self.goals.contains(&tile)
        };
        let is_blocked = |tile| {
            self.blocked
                .as_ref()
                .is_some_and(|blocked| blocked.contains(tile))
        };
        let is_dark = |tile| self.floor.is_dark(tile) || is_blocked(tile) && !is_exempt(tile);
        places(
            &Floor::from_fn(self.floor.rows(), self.floor.columns(), is_dark).unwrap(),
            self.unit,
        )
    }

    /// The squared distance from the unit's body to the nearest goal.
    fn shortfall(&self, place: Position) -> usize {
        let squared = |tile: Position, goal: &Position| {
            tile.row.abs_diff(goal.row).pow(2) + tile.column.abs_diff(goal.column).pow(2)
        };
        let all = body(place, self.unit)
            .flat_map(|tile| self.goals.iter().map(move |goal| squared(tile, goal)));
        all.min().unwrap()
    }

    fn is_an_end(&self, place: Position, free: &Floor) -> bool {
        let is_across_corner = |(down, right): (isize, isize)| {
            let corner = at(
                place.row + (down > 0) as usize * (self.unit[0] - 1),
                place.column + (right > 0) as usize * (self.unit[1] - 1),
            );
            let is_open = |side: Option<Position>| side.is_some_and(|side| free.is_firm(side));
            corner
                .offset(down, right)
                .is_some_and(|tile| self.goals.contains(&tile))
                && match self.steps() {
                    Moves::King => true,
                    Moves::Rook | Moves::Hex(_) => false,
                    Moves::Octile => {
                        is_open(place.offset(down, 0)) && is_open(place.offset(0, right))
                    }
                }
        };
        let shortfall = self.shortfall(place);
        shortfall == 0
            || self.beside
                && (shortfall == 1
                    || [(-1, -1), (-1, 1), (1, -1), (1, 1)]
                        .into_iter()
                        .any(is_across_corner))
    }

    fn check(&self, outcome: Outcome, route: &Route) {
        let (free, moves) = (self.free(), self.steps());
        let step_cost = |from, to| {
            let length = if is_long(moves, from, to) {
                2f64.sqrt()
            } else {
                1.0
            };
            Some(
                (UNIT * length) as i64
                    * self.costs.as_ref().map_or(1, |costs| i64::from(costs[to])),
            )
        };
        let start = free.is_firm(self.from).then_some((0, self.from));
        let costs = model::least_costs(&free, moves, start, step_cost);
        let most = self
            .limit
            .map_or(i64::MAX, |limit| i64::from(limit) * UNIT as i64);
        let rank = |place| {
            let cost = costs.get(place).filter(|&cost| cost <= most)?;
            let is_an_end = self.is_an_end(place, &free);
            (is_an_end || self.or_closest)
                .then(|| (if is_an_end { 0 } else { self.shortfall(place) }, cost))
        };
        let Some((shortfall, cost)) = positions(&free).filter_map(rank).min() else {
            assert_eq!((outcome, route.tiles()), (Outcome::NoRoute, &[][..]));
            return;
        };
        assert_eq!(
            outcome,
            if shortfall == 0 {
                Outcome::Reached
            } else {
                Outcome::Closest
            }
        );
        assert_eq!(route.is_partial(), shortfall > 0);
        let end = route.tiles()[route.steps()];
        assert_eq!(rank(end), Some((shortfall, cost)));
        assert_walkable(&free, moves, route, [self.from, end]);

        let (waypoints, excess): (Vec<_>, _) = (
            route.waypoints().collect(),
            route.cost() - cost as f64 / UNIT,
        );
        assert_eq!((waypoints[0], waypoints.last()), (self.from, Some(&end)));
        if self.shape == Shape::AnyAngle {
            assert!(excess < 1e-6);
            let mut length = 0.0;
            for run in waypoints.windows(2) {
                assert!(
                    !free
                        .dark_tiles()
                        .iter()
                        .any(|tile| touches(run[0], run[1], tile))
                );
                length += (run[0].row.abs_diff(run[1].row) as f64)
                    .hypot(run[0].column.abs_diff(run[1].column) as f64);
            }
            assert!((length - route.length()).abs() < 1e-9);
        } else {
            assert!(excess.abs() < 1e-6);
            let steps = |run: &[Position]| {
                run[0]
                    .row
                    .abs_diff(run[1].row)
                    .max(run[0].column.abs_diff(run[1].column))
            };
            assert_eq!(
                waypoints.windows(2).map(steps).sum::<usize>(),
                route.steps()
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_mixture_of_options_gives_the_best_route(case in cases(), is_indexed: bool) {
        let mut prepared = PreparedFloor::for_unit(case.floor.clone(), case.moves, case.unit[0], case.unit[1])?;
        if is_indexed {
            prepared.build_index()?;
        }
        let (mut router, mut route) = (Router::new(), Route::new());
        let options = case.options().with_effort(10);
        let mut outcome = router.route_into(&prepared, case.from, case.goals.clone(), &options, &mut route)?;
        while outcome == Outcome::Paused {
            outcome = router.resume(&prepared, &options, &mut route)?;
        }
        case.check(outcome, &route);
        let unpaused = router.route(&prepared, case.from, case.goals.clone(), &options)?;
        prop_assert_eq!(unpaused.as_ref(), (outcome != Outcome::NoRoute).then_some(&route));
    }
}

#[test]
fn on_open_ground_a_route_can_keep_to_the_line() {
    let (from, to) = (at(0, 0), at(13, 40));
    for moves in ALL_MOVES {
        let open = PreparedFloor::new(Floor::new(14, 41).unwrap(), moves).unwrap();
        let route = |shape| {
            Router::new()
                .route(&open, from, [to], &RouteOptions::new().with_shape(shape))
                .unwrap()
                .unwrap()
        };
        assert!(
            route(Shape::NearLine)
                .into_iter()
                .all(|tile| (tile.row * 40).abs_diff(tile.column * 13) < 40)
        );
        assert!(route(Shape::AnyAngle).waypoints().eq([from, to]));
    }
}

#[test]
fn a_unit_is_not_beside_its_goal_across_a_blocked_corner() {
    let open = PreparedFloor::new(Floor::new(2, 2).unwrap(), Moves::Octile).unwrap();
    let friend = TileSet::from_fn(2, 2, |tile| tile == at(0, 1)).unwrap();
    let options = RouteOptions::new().with_blocked(&friend).beside_goal();
    let route = Router::new().route(&open, at(0, 0), [at(1, 1)], &options);
    assert_eq!(route.unwrap().unwrap().tiles(), [at(0, 0), at(1, 0)]);
}

#[test]
fn a_goal_ringed_by_units_is_given_up_without_searching_the_floor() {
    let (from, to) = (at(0, 0), at(150, 150));
    let mut floor = scattered(300, 300, 100_000, 7);
    for end in [from, to] {
        floor.set(end, crate::Tile::Firm).unwrap();
    }
    let units = TileSet::from_fn(300, 300, |at| {
        at.row.abs_diff(150).max(at.column.abs_diff(150)) == 2
    })
    .unwrap();
    let prepared = PreparedFloor::new(floor, Moves::King).unwrap();
    assert!(prepared.connects(from, to));
    let options = RouteOptions::new().with_blocked(&units).with_effort(10_000);
    let outcome = Router::new().route_into(&prepared, from, [to], &options, &mut Route::new());
    assert_eq!(outcome, Ok(Outcome::NoRoute));
}

#[cfg(feature = "serde")]
#[test]
fn a_stored_route_opens_whole_and_a_broken_one_is_refused() {
    let stored = r#"{"moves":"Octile","tiles":[{"row":0,"column":0},{"row":1,"column":1}],"any_angle_waypoints":[{"row":0,"column":0},{"row":1,"column":1}],"cost":2.5,"is_partial":true}"#;
    let route: Route = serde_json::from_str(stored).unwrap();
    assert_eq!(
        (route.length(), route.cost(), route.is_partial()),
        (2f64.sqrt(), 2.5, true)
    );
    assert_eq!(serde_json::to_string(&route).unwrap(), stored);
    for (good, bad, message) in [
        ("Octile", "Rook", "not one step"),
        (r#""row":1"#, r#""row":4000000000"#, "on no floor"),
        (
            r#"waypoints":[{"row":0"#,
            r#"waypoints":[{"row":1"#,
            "waypoints",
        ),
        ("2.5", "-1", "cost"),
    ] {
        let error = serde_json::from_str::<Route>(&stored.replacen(good, bad, 1)).unwrap_err();
        assert!(alloc::format!("{error}").contains(message), "{error}");
    }
}
