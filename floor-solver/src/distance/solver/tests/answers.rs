use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::select;

use super::model::{self, Measured, Verdict};
use super::streams::check_survey;
use super::{METRICS, edges, floors_of, roomy_floors, small_floors, solvers, sparse};
use crate::support::simd;
use crate::testing::{positions, scattered, seeded};
use crate::{
    Distance, DistanceError, DistanceMap, Edges, Floor, Metric, Position, Solver, TileSet,
};

pub(super) fn check_farthest(floor: &Floor, metric: Metric, edges: Edges, mask_seed: u64) {
    let measured = model::measure(floor, metric, edges);
    let mask = scattered(
        floor.rows(),
        floor.columns(),
        [2_000, 500_000][mask_seed as usize % 2],
        mask_seed,
    )
    .dark_tiles();
    let wanted = model::verdict(measured.as_deref(), |_| true);
    let wanted_within = model::verdict(measured.as_deref(), |tile| mask.contains(tile));
    for mut solver in solvers(metric, edges) {
        let farthest = solver.farthest(floor).unwrap();
        assert_eq!(Verdict::from(farthest), wanted);
        if let Some(plates) = farthest.plates() {
            assert_eq!(plates.first(), wanted.tiles[0]);
            assert!(
                plates
                    .to_tile_set()
                    .unwrap()
                    .iter()
                    .eq(wanted.tiles.iter().copied())
            );
            for tile in positions(floor)
                .step_by(7)
                .chain(wanted.tiles.iter().copied())
            {
                assert_eq!(
                    plates.contains(tile),
                    wanted.tiles.binary_search(&tile).is_ok()
                );
            }
        }
        assert_eq!(
            Verdict::from(solver.farthest_within(floor, &mask).unwrap()),
            wanted_within
        );
    }
}

fn check_width<T: Distance>(solvers: &mut [Solver], floor: &Floor, measured: Option<&[Measured]>) {
    let limit = T::MAX.into();
    let saturated: Vec<T> = match measured {
        Some(measured) => measured
            .iter()
            .map(|each| T::saturating(each.distance))
            .collect(),
        None => positions(floor).map(|_| T::MAX).collect(),
    };
    for solver in &mut *solvers {
        assert_eq!(
            solver.saturating_distances::<T>(floor).unwrap().as_slice(),
            saturated
        );
    }
    let (solver, mut map) = (
        &mut solvers[0],
        Floor::new(1, 1)
            .and_then(|other| Solver::new().saturating_distances::<T>(&other))
            .unwrap(),
    );

    let outcome =
        match measured.and_then(|measured| measured.iter().map(|each| each.distance).max()) {
            None => Err(DistanceError::NoDarkTile),
            Some(distance) if distance > limit => Err(DistanceError::TooFar { distance, limit }),
            Some(_) => Ok(()),
        };
    assert_eq!(solver.distances_into(floor, &mut map), outcome);
    assert_eq!(
        map.as_slice(),
        if outcome.is_ok() { &saturated[..] } else { &[] }
    );
}

pub(super) fn check_maps(floor: &Floor, metric: Metric, edges: Edges) {
    let measured = model::measure(floor, metric, edges);
    let mut solvers = solvers(metric, edges);
    check_width::<u8>(&mut solvers, floor, measured.as_deref());
    check_width::<u16>(&mut solvers, floor, measured.as_deref());
    check_width::<u32>(&mut solvers, floor, measured.as_deref());
    let mut solver = Solver::new().with_metric(metric).with_edges(edges);
    if metric == Metric::SquaredEuclidean {
        assert_eq!(
            solver.bfs_distances::<u32>(floor),
            Err(DistanceError::NeedsSteps)
        );
    } else {
        assert_eq!(solver.bfs_distances::<u8>(floor), solver.distances(floor));
        assert_eq!(solver.bfs_distances::<u32>(floor), solver.distances(floor));
    }
    let Some(measured) = measured else {
        return assert_eq!(
            solver.nearest(floor).unwrap_err(),
            DistanceError::NoDarkTile
        );
    };
    for solver in &mut solvers {
        let nearest = solver.nearest(floor).unwrap();
        for each in &measured {
            assert_eq!(nearest.get(each.tile), Some(each.nearest), "{each:?}");
        }
    }
    let mut by_rows = Vec::new();
    solver
        .for_each_band(floor, 1, |distances, _| {
            by_rows.extend_from_slice(distances);
        })
        .unwrap();
    assert!(
        by_rows
            .into_iter()
            .eq(measured.iter().map(|each| each.distance))
    );
}

pub(super) fn check_safe_tiles(floor: &Floor, metric: Metric, edges: Edges, pick: usize) {
    let measured = model::measure(floor, metric, edges);
    let some_distance = measured
        .as_ref()
        .map_or(5, |measured| measured[pick % measured.len()].distance);
    for distance in [0, some_distance, some_distance + 1, u64::MAX] {
        let wanted = TileSet::from_fn(floor.rows(), floor.columns(), |tile| {
            measured.as_ref().is_none_or(|all| {
                all[tile.row * floor.columns() + tile.column].distance >= distance
            })
        });
        for mut solver in solvers(metric, edges) {
            assert_eq!(
                solver.safe_tiles(floor, distance),
                wanted,
                "at least {distance}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn farthest_tiles_match_the_definition(floor in small_floors(), metric in select(&METRICS[..]), edges in edges(), seed: u64) {
        check_farthest(&floor, metric, edges, seed);
    }

    #[test]
    fn farthest_tiles_of_small_floors_match_the_definition(
        floor in prop_oneof![floors_of(1..20, 1..66), sparse(62..66usize, 62..66usize), floors_of(1..9, 120..200)],
        metric in select(&[Metric::Chebyshev, Metric::Manhattan][..]),
    ) {
        let wanted = model::verdict(model::measure(&floor, metric, Edges::SAFE).as_deref(), |_| true);
        for level in simd::levels() {
            let mut solver = Solver::new().with_metric(metric);
            solver.settings.level = level;
            prop_assert_eq!(&Verdict::from(solver.farthest(&floor).unwrap()), &wanted);
        }
    }

    #[test]
    fn maps_match_the_definition(floor in small_floors(), metric in select(&METRICS[..]), edges in edges()) {
        check_maps(&floor, metric, edges);
    }

    #[test]
    fn long_ways_sideways_are_mapped(floor in sparse(3..30usize, prop_oneof![64..68usize, 126..131usize]), edges in edges()) {
        check_maps(&floor, Metric::Chebyshev, edges);
    }

    #[test]
    fn safe_tiles_match_the_definition(floor in small_floors(), metric in select(&METRICS[..]), edges in edges(), pick: u16) {
        check_safe_tiles(&floor, metric, edges, pick.into());
    }

    #[test]
    fn units_fit_where_every_tile_is_firm(
        floor in small_floors(),
        edges in edges(),
        rows in 1..7usize,
        columns in prop_oneof![3 => 1..7usize, 1 => 60..140usize],
    ) {
        let wanted = TileSet::from_fn(floor.rows(), floor.columns(), |at| model::fits(&floor, edges, at, rows, columns));
        for mut solver in solvers(Metric::Chebyshev, edges) {
            prop_assert_eq!(&solver.fitting_tiles(&floor, rows, columns), &wanted);
        }
    }

    #[test]
    fn a_used_solver_answers_as_a_new_one(floors in prop::collection::vec(small_floors(), 3), metric in select(&METRICS[..])) {
        let (mut used, mut map) = (solvers(metric, Edges::SAFE).remove(0), DistanceMap::<u16>::new());
        for floor in &floors {
            let mut new = Solver::new().with_metric(metric);
            prop_assert_eq!(used.farthest(floor), new.farthest(floor));
            used.saturating_distances_into(floor, &mut map).unwrap();
            prop_assert_eq!(&map, &new.saturating_distances(floor).unwrap());
        }
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn long_chebyshev_distances_are_found(floor in roomy_floors(), edges in edges(), seed: u64) {
        check_farthest(&floor, Metric::Chebyshev, edges, seed);
        check_safe_tiles(&floor, Metric::Chebyshev, edges, seed as usize);
        check_survey(&floor);
    }

    #[test]
    fn a_few_dark_runs_are_mapped(floor in sparse(9..30usize, 250..400usize), length in 1..150usize, metric in select(&METRICS[..2])) {
        let is_dark = |at: Position| (0..length).any(|back| at.offset(0, -(back as isize)).is_some_and(|at| floor.is_dark(at)));
        check_maps(&Floor::from_fn(floor.rows(), floor.columns(), is_dark).unwrap(), metric, Edges::SAFE);
    }

    #[test]
    fn long_distances_are_mapped(floor in roomy_floors(), metric in select(&METRICS[..]), edges in edges(), seed: u64) {
        check_maps(&floor, metric, edges);
        check_farthest(&floor, metric, edges, seed);
    }
}
