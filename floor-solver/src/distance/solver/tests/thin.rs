//! Floors of one row or a few columns, which have engines of their own.

use proptest::prelude::*;
use proptest::sample::select;

use super::answers::{check_farthest, check_maps};
use super::{METRICS, edges};
use crate::testing::{scattered, seeded};
use crate::{Edges, Floor};

/// With about so many dark tiles, which keeps the model quick.
fn thin(rows: usize, columns: usize, dark: u64, seed: u64) -> Floor {
    scattered(
        rows,
        columns,
        dark * 1_000_000 / (rows * columns) as u64,
        seed,
    )
}

pub(super) fn tall_floors() -> impl Strategy<Value = Floor> {
    let columns = prop_oneof![3 => 1..10usize, 1 => 15..18usize, 1 => 31..34usize];
    (64..300usize, columns, 2..90u64, any::<u64>())
        .prop_map(|(rows, columns, dark, seed)| thin(rows, columns, dark, seed))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn narrow_floors_match_the_definition(floor in tall_floors(), metric in select(&METRICS[..]), edges in edges(), seed: u64) {
        check_farthest(&floor, metric, edges, seed);
        check_maps(&floor, metric, edges);
    }

    #[test]
    fn crowded_narrow_floors_match_the_definition(floor in super::floors_of(40..70, 3..9), metric in select(&METRICS[..]), edges in edges(), seed: u64) {
        check_farthest(&floor, metric, edges, seed);
    }

    #[test]
    fn single_rows_match_the_definition(columns in 1..2500usize, dark in 1..120u64, metric in select(&METRICS[..]), edges in edges(), seed: u64) {
        check_farthest(&thin(1, columns, dark, seed), metric, edges, seed);
    }
}

#[test]
fn equal_gaps_of_about_two_words_all_tie() {
    for period in [3, 64, 125, 126, 127, 128, 129, 130, 131] {
        let floor = Floor::from_fn(1, 700, |at| at.column % period == 20 % period).unwrap();
        for (metric, edges) in METRICS
            .into_iter()
            .zip([Edges::SAFE, Edges::WRAP, Edges::SAFE])
        {
            check_farthest(&floor, metric, edges, 1);
        }
    }
}
