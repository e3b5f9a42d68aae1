use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::*;
use crate::testing::{positions, seeded, widths};
use crate::{Floor, Position, SizeError, Tile};

const SHARES: &[f64] = &[0.0, 1e-5, 0.001, 0.0039, 0.1, 0.15, 0.499, 0.5, 0.9, 1.0];

fn apart(one: Position, other: Position) -> usize {
    (one.row.abs_diff(other.row)).max(one.column.abs_diff(other.column))
}

/// The greatest distance and its tiles, by the definition.
fn plates(floor: &Floor) -> (u64, Vec<Position>) {
    let dark: Vec<_> = floor.dark_tiles().iter().collect();
    let distance = |tile| dark.iter().map(|&at| apart(tile, at)).min().unwrap();
    let greatest = positions(floor).map(distance).max().unwrap();
    let tiles = positions(floor).filter(|&tile| distance(tile) == greatest);
    (greatest as u64, tiles.collect())
}

fn can_walk(floor: &Floor, from: Position, to: Position) -> bool {
    let (mut left, mut stack) = (floor.clone(), vec![from]);
    while let Some(tile) = stack.pop() {
        if left.set(tile, Tile::Dark) == Ok(Tile::Firm) {
            for row in tile.row.saturating_sub(1)..tile.row + 2 {
                let columns = tile.column.saturating_sub(1)..tile.column + 2;
                stack.extend(columns.map(|column| Position::new(row, column)));
            }
        }
    }
    floor.is_firm(to) && left.is_dark(to)
}

fn assert_within_chance(found: u64, trials: u64, chance: f64) {
    let expected = trials as f64 * chance;
    let allowed = 4.5 * (expected * (1.0 - chance)).sqrt();
    assert!(
        (found as f64 - expected).abs() <= allowed,
        "{found} where {expected} ± {allowed} were expected, at a chance of {chance}"
    );
}

fn digest(floor: &Floor) -> u64 {
    let mix = |all: u64, &word: &u64| (all.rotate_left(5) ^ word).wrapping_mul(0x100_0000_01B3);
    floor.as_words().iter().fold(0, mix)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rows_make_up_the_whole_floor(
        rows in 1..80usize,
        columns in widths(),
        share in proptest::sample::select(SHARES),
        seed: u64,
    ) {
        let mut stream = RandomRows::new(rows, columns, share, seed)?;
        let mut words = Vec::new();
        while let Some(row) = stream.next_row() {
            words.extend_from_slice(row);
        }
        let whole = random(rows, columns, share, seed)?;
        prop_assert_eq!(&words, whole.as_words());
        prop_assert_eq!(Floor::from_words(rows, columns, words)?, whole);
    }

    #[test]
    fn a_fair_floor_has_one_plate_that_can_be_reached(
        (rows, columns) in (1..20usize, prop_oneof![1..20usize, 62..67usize]),
        (row, column) in (0..20usize, 0..70usize),
        share in proptest::sample::select(SHARES),
        least in 0..5u64,
        seed: u64,
    ) {
        let entrance = Position::new(row % rows, column % columns);
        let options = FairOptions::new().with_dark_share(share).with_entrance(entrance);
        match fair(rows, columns, options.with_least_distance(least), seed) {
            Ok(made) => {
                prop_assert_eq!(plates(&made.floor), (made.distance, vec![made.plate]));
                prop_assert!(made.distance >= least && made.plate != entrance);
                prop_assert_eq!(made.entrance, entrance);
                prop_assert!(can_walk(&made.floor, entrance, made.plate));
            }
            Err(GenerateError::TooFar { greatest, .. }) => {
                prop_assert!(greatest < least);
                prop_assert!(fair(rows, columns, options.with_least_distance(greatest), seed).is_ok());
            }
            Err(GenerateError::TooSmall { .. }) => {
                prop_assert!(rows.min(columns) < 5 || rows.max(columns) < 7);
            }
            Err(other) => return Err(other.into()),
        }
    }
}

#[test]
fn the_share_is_met_from_the_sparsest_to_the_densest() {
    for &share in SHARES {
        let side = if share < 0.002 { 8192 } else { 2048 };
        let floor = random(side, side, share, 3).unwrap();
        assert_within_chance(floor.dark_count(), (side * side) as u64, share);
    }
}

#[test]
fn tiles_are_dark_independently_of_their_place_and_neighbours() {
    for share in [0.0039, 0.1] {
        let floor = random(40_000, 64, share, 4).unwrap();
        let words = floor.as_words();
        for column in 0..64 {
            let dark = words.iter().map(|word| word >> column & 1).sum();
            assert_within_chance(dark, 40_000, share);
        }
        for (down, across) in [(0, 1), (1, 0), (1, 1), (8, 0), (64, 0)] {
            let pairs = words.iter().zip(&words[down..]);
            let both = pairs.map(|(one, other)| u64::from((one & other >> across).count_ones()));
            let trials = (40_000 - down as u64) * (64 - across);
            assert_within_chance(both.sum(), trials, share * share);
        }
    }
}

#[test]
fn no_tile_wins_more_than_three_times_its_even_share() {
    // The nearer a size is to the limit, the more seeds it takes to tell. Round shares are quicker.
    for (rows, columns, least, share, even_share) in [
        (9, 15, 3, 0.25, 100),
        (5, 7, 2, 0.5, 100),
        (15, 5, 2, 0.0, 40),
        (14, 14, 2, 0.5, 15),
    ] {
        let options = FairOptions::new()
            .with_least_distance(least)
            .with_dark_share(share);
        let mut wins = BTreeMap::new();
        for seed in 0..rows * columns * even_share {
            let made = fair(rows, columns, options, seed as u64).unwrap();
            if seed % 500 == 0 {
                assert_eq!(plates(&made.floor).1, [made.plate]);
            }
            *wins.entry(made.plate).or_insert(0) += 1;
        }
        let most = wins.into_values().max().unwrap();
        assert!(most <= 3 * even_share, "{rows} × {columns}: {most} wins");
    }
}

#[test]
fn a_large_fair_floor_keeps_close_to_its_share() {
    for share in [0.01, 0.1, 0.3] {
        let made = fair(400, 400, FairOptions::new().with_dark_share(share), 5).unwrap();
        let found = made.floor.dark_count() as f64 / 160_000.0;
        assert!(
            (0.9..1.15).contains(&(found / share)),
            "{found} for {share}"
        );
    }
}

#[test]
fn impossible_settings_are_errors() {
    for share in [-0.1, 1.1, f64::NAN, f64::INFINITY] {
        let error = random(3, 3, share, 0).unwrap_err();
        assert!(matches!(error, GenerateError::Share { .. }));
    }
    let error = |rows, columns, options| fair(rows, columns, options, 0).unwrap_err();
    let options = FairOptions::new();
    assert!(matches!(
        error(0, 9, options),
        GenerateError::Size(SizeError::Empty { .. })
    ));
    assert!(matches!(
        error(Floor::MAX_SIDE, Floor::MAX_SIDE, options),
        GenerateError::Size(SizeError::OutOfMemory { .. })
    ));
    assert!(matches!(
        error(1, 1000, options),
        GenerateError::TooSmall { .. }
    ));
    assert!(matches!(
        error(9, 15, options.with_least_distance(u64::MAX)),
        GenerateError::TooFar { greatest: 3, .. }
    ));
    assert!(matches!(
        error(9, 15, options.with_entrance(Position::new(14, 8))),
        GenerateError::Entrance(_)
    ));
}

#[test]
fn five_by_seven_and_up_are_never_too_small() {
    for (rows, columns) in (5..20).flat_map(|rows| (7..20).map(move |columns| (rows, columns))) {
        assert!(fair(rows, columns, FairOptions::new(), 0).is_ok());
        assert!(fair(columns, rows, FairOptions::new(), 0).is_ok());
    }
}

/// Users store seeds. These values never change.
#[test]
fn seeds_are_pinned() {
    let floors = [0.001, 0.1, 0.5, 0.8].map(|share| random(100, 150, share, 42).unwrap());
    let temple = fair(9, 15, FairOptions::new().with_least_distance(3), 42).unwrap();
    assert_eq!(
        (
            floors.each_ref().map(digest),
            digest(&temple.floor),
            temple.plate
        ),
        (
            [
                8103048572984092505,
                9045795965884295752,
                9113601409909822108,
                2796008814028345433
            ],
            11553105468804280631,
            Position::new(3, 4)
        )
    );
}
