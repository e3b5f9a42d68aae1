//! Every engine, at every SIMD level and split among shares, against the definitions in `model`.

mod allocation;
mod answers;
mod extremes;
mod live;
mod model;
mod shapes;
mod streams;
mod thin;

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::select;

use super::Solver;
use crate::support::simd;
use crate::support::threads::Threads;
use crate::testing::{floors, widths};
use crate::{Edge, Edges, Floor, Metric, Position, Tile};

const METRICS: [Metric; 3] = [
    Metric::Chebyshev,
    Metric::Manhattan,
    Metric::SquaredEuclidean,
];

fn edges() -> impl Strategy<Value = Edges> {
    let edge = || select(&[Edge::Safe, Edge::Safe, Edge::Dark, Edge::Wrap][..]);
    (edge(), edge()).prop_map(|(top_bottom, left_right)| Edges {
        top_bottom,
        left_right,
    })
}

/// A few dark tiles on a floor of the given size, which makes for long distances.
fn sparse(
    rows: impl Strategy<Value = usize>,
    columns: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Floor> {
    (
        rows,
        columns,
        prop::collection::vec(any::<(u16, u16)>(), 1..5),
    )
        .prop_map(|(rows, columns, spots)| {
            let mut floor = Floor::new(rows, columns).unwrap();
            for (row, column) in spots {
                floor
                    .set(
                        Position::new(usize::from(row) % rows, usize::from(column) % columns),
                        Tile::Dark,
                    )
                    .unwrap();
            }
            floor
        })
}

fn small_floors() -> impl Strategy<Value = Floor> {
    prop_oneof![3 => floors(24), 1 => sparse(1..40usize, widths()), 1 => floors_of(1..12, 1..12)]
}

fn floors_of(
    rows: core::ops::Range<usize>,
    columns: core::ops::Range<usize>,
) -> impl Strategy<Value = Floor> {
    (rows, columns, 0..400_000u64, any::<u64>()).prop_map(|(rows, columns, share, seed)| {
        crate::testing::scattered(rows, columns, share, seed)
    })
}

/// Floors that reach the tree, the wide strikes, the linear scans and the limit of `u8`.
fn roomy_floors() -> impl Strategy<Value = Floor> {
    prop_oneof![
        sparse(257..900usize, 1..20usize),
        sparse(1..6usize, 300..2500usize),
        sparse(257..330usize, 130..200usize)
    ]
}

/// Each SIMD level on one thread and on three. The level that ships comes first, on two and seven.
fn solvers(metric: Metric, edges: Edges) -> Vec<Solver> {
    let at = |(level, shares)| {
        let mut solver = Solver::new().with_metric(metric).with_edges(edges);
        (solver.settings.level, solver.settings.threads) = (level, Threads::Exactly(shares));
        solver
    };
    let shipped = [2, 7].map(|shares| (simd::detect(), shares));
    let crossed = simd::levels()
        .into_iter()
        .flat_map(|level| [(level, 1), (level, 3)]);
    shipped.into_iter().chain(crossed).map(at).collect()
}
