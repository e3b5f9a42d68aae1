//! What the unit tests share: seeded settings and floors that stress word and vector boundaries.

pub(crate) mod boards;

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{Floor, Position};

/// The same `cases` cases on every run.
pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(0x5EED);
    ProptestConfig {
        cases,
        rng_seed,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Every position of a floor, in reading order.
pub(crate) fn positions(floor: &Floor) -> impl Iterator<Item = Position> + use<> {
    let columns = floor.columns();
    (0..floor.rows())
        .flat_map(move |row| (0..columns).map(move |column| Position::new(row, column)))
}

/// A floor whose tiles are each dark with a chance of `per_million`.
pub(crate) fn scattered(rows: usize, columns: usize, per_million: u64, seed: u64) -> Floor {
    let mut state = seed;
    let is_dark = |_| {
        state = state
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) % 1_000_000 < per_million
    };
    Floor::from_fn(rows, columns, is_dark).unwrap()
}

/// Widths that are tiny, or next to a multiple of a vector or a word.
pub(crate) fn widths() -> impl Strategy<Value = usize> {
    let boundaries: Vec<usize> = [8, 16, 32, 64, 128, 192, 256]
        .into_iter()
        .flat_map(|at| at - 1..=at + 2)
        .collect();
    prop_oneof![1..7usize, 1..150usize, proptest::sample::select(boundaries)]
}

/// Floors of up to `most_rows` rows, from all firm to all dark.
pub(crate) fn floors(most_rows: usize) -> impl Strategy<Value = Floor> {
    let shares = &[
        0, 1_000, 5_000, 30_000, 100_000, 300_000, 500_000, 900_000, 1_000_000,
    ][..];
    (
        prop_oneof![1..=3usize, 1..=most_rows],
        widths(),
        proptest::sample::select(shares),
        any::<u64>(),
    )
        .prop_map(|(rows, columns, share, seed)| scattered(rows, columns, share, seed))
}
