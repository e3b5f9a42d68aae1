use proptest::prelude::*;
use puzzle_game::{RowOrder, SortError, SortMethod};

use crate::{cases, gradient};

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn every_method_restores_the_picture_and_counts_its_work(rows in 1..90_usize, seed: u64, between in 0..40_usize) {
        let (picture, order) = (gradient(2, rows), RowOrder::shuffled(rows, seed));
        let scrambled = order.scramble(&picture).unwrap();
        prop_assert_eq!(scrambled == picture, rows == 1);
        let numbers = order.numbers();
        let above = |place: usize| numbers[..place].iter().filter(|&&earlier| earlier > numbers[place]).count() as u64;
        let inversions: u64 = (0..rows).map(above).sum();
        let displaced = (0..rows).filter(|&place| above(place) > 0).count() as u64;
        let n = rows as u64;
        for &method in SortMethod::ALL {
            let (restored, tally) = order.sort(&scrambled, method).unwrap();
            prop_assert_eq!(&restored, &picture);
            match method {
                SortMethod::Bubble => prop_assert_eq!(tally.moves, 2 * inversions),
                SortMethod::Insertion => prop_assert_eq!(tally.moves, inversions + displaced),
                SortMethod::Selection => prop_assert_eq!(tally.comparisons, n * (n - 1) / 2),
                SortMethod::Merge => prop_assert!(tally.comparisons <= n * u64::from(n.next_power_of_two().ilog2())),
                _ => prop_assert!(tally.comparisons <= 3 * n * u64::from(n.ilog2())),
            }
            let film = order.film(method, between);
            let last = &film[film.len() - 1];
            prop_assert!((2..=between + 2).contains(&film.len()));
            prop_assert_eq!(&film[0].numbers, numbers);
            prop_assert_eq!((&last.numbers, last.tally), (&(0..rows as u32).collect(), tally));
            prop_assert!(film.is_sorted_by_key(|frame| frame.tally.comparisons + frame.tally.moves));
        }
    }
}

#[test]
fn the_shuffle_is_pinned() {
    assert_eq!(RowOrder::shuffled(8, 1).numbers(), [0, 3, 7, 1, 2, 6, 5, 4]);
}

#[test]
fn bad_orders_are_refused() {
    assert_eq!(RowOrder::new(vec![0, 2]), Err(SortError::BadNumber(2)));
    assert_eq!(RowOrder::new(vec![1, 1]), Err(SortError::BadNumber(1)));
    let mismatch = RowOrder::shuffled(3, 0).sort(&gradient(2, 4), SortMethod::Quick);
    assert_eq!(
        mismatch,
        Err(SortError::WrongHeight {
            numbers: 3,
            rows: 4
        })
    );
}
