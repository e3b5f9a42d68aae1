//! Floors with walls and clearings, which reach the engines for long distances and many ties.

use proptest::prelude::*;
use proptest::sample::select;

use super::answers::{check_farthest, check_maps, check_safe_tiles};
use super::{METRICS, edges, model, solvers, sparse};
use crate::testing::{scattered, seeded};
use crate::{Floor, Metric, Position, TileSet};

/// Parallel walls of any slope, or rings, more than one strip tall.
fn walled() -> impl Strategy<Value = Floor> {
    let slopes = select(&[[1, 1], [1, 0], [0, 1], [2, 1], [1, 3], [0, 0]][..]);
    (60..140usize, 20..80usize, slopes, 30..120usize).prop_map(|(rows, columns, slope, apart)| {
        let along = |at: Position| match slope {
            [0, 0] => (at.row.abs_diff(rows / 2).pow(2) + at.column.abs_diff(30).pow(2)).isqrt(),
            [down, across] => down * at.row + across * at.column,
        };
        Floor::from_fn(rows, columns, |at| along(at) % apart == 20).unwrap()
    })
}

/// Wider than a span of blocks, with no distance over the tests' longest.
fn long_halls() -> impl Strategy<Value = Floor> {
    (8..20usize, 1030..1300usize, 40..150usize).prop_map(|(rows, columns, apart)| {
        let is_dark = |at: Position| at.column % apart == 9 && at.row == at.column % rows;
        Floor::from_fn(rows, columns, is_dark).unwrap()
    })
}

/// Crowded at one end and empty at the other, so that neighbouring blocks take different engines.
fn half_crowded() -> impl Strategy<Value = Floor> {
    (66..90usize, 130..200usize, any::<u64>()).prop_map(|(rows, columns, seed)| {
        let crowd = scattered(rows, columns, 40_000, seed);
        Floor::from_fn(rows, columns, |at| at.column < 70 && crowd.is_dark(at)).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn straight_lines_to_walls_are_mapped(floor in prop_oneof![2 => walled(), 1 => long_halls(), 1 => half_crowded()], edges in edges()) {
        check_maps(&floor, Metric::SquaredEuclidean, edges);
    }

    #[test]
    fn ridges_between_walls_are_found(floor in prop_oneof![3 => walled(), 1 => long_halls()], metric in select(&METRICS[1..]), edges in edges(), seed: u64) {
        check_farthest(&floor, metric, edges, seed);
    }

    #[test]
    fn wide_shapes_are_kept_clear(floor in prop_oneof![sparse(60..200usize, 60..200usize), sparse(1..9usize, 300..900usize)], metric in select(&METRICS[..]), edges in edges(), pick: u16) {
        check_safe_tiles(&floor, metric, edges, pick.into());
    }

    #[test]
    fn units_fit_across_strips(floor in sparse(65..140usize, 1..65usize), edges in edges(), rows in 1..12usize, columns in 1..12usize) {
        let wanted = TileSet::from_fn(floor.rows(), floor.columns(), |at| model::fits(&floor, edges, at, rows, columns));
        for mut solver in solvers(Metric::Chebyshev, edges) {
            prop_assert_eq!(&solver.fitting_tiles(&floor, rows, columns), &wanted);
        }
    }
}
