use alloc::collections::BTreeSet;

use proptest::prelude::*;

use super::palette::{self, BLACK, Colour, PLATE, UNMEASURED, WHITE};
use super::{HeatMap, Picture};
use crate::testing::{floors, positions, seeded};
use crate::{Floor, Metric, Position, Solver};

fn bare(floor: &Floor, max_side: u32) -> Picture {
    HeatMap::new()
        .with_legend(false)
        .with_max_side(max_side)
        .draw(&mut Solver::new(), floor)
        .unwrap()
}

fn pixels(picture: &Picture) -> &[Colour] {
    picture.as_rgb().as_chunks().0
}

fn pixel(picture: &Picture, x: usize, y: usize) -> Colour {
    pixels(picture)[y * picture.width() as usize + x]
}

fn luma([red, green, blue]: Colour) -> u32 {
    2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)
}

#[test]
fn the_scale_gets_lighter_all_the_way_from_well_above_black() {
    let lumas = (0..=40).map(|step| luma(palette::ramp(f64::from(step) / 40.0)));
    assert!(lumas.is_sorted_by(|before, after| before < after));
    assert!(luma(palette::ramp(0.0)) > luma(WHITE) / 5);
}

#[test]
fn a_small_floor_shows_each_tile_by_its_distance() {
    let floor: Floor = include_str!("../../floors/temple.txt").parse().unwrap();
    let picture = bare(&floor, 1600);
    assert_eq!((picture.width(), picture.height()), (15 * 48, 5 * 48));
    for at in positions(&floor) {
        let steps = |dark: Position| {
            dark.row
                .abs_diff(at.row)
                .max(dark.column.abs_diff(at.column))
        };
        let distance = floor.dark_tiles().iter().map(steps).min().unwrap();
        let expected = [BLACK, palette::ramp(0.0), palette::ramp(0.5), PLATE][distance];
        assert_eq!(
            pixel(&picture, at.column * 48 + 1, at.row * 48 + 1),
            expected,
            "{at}"
        );
    }
}

#[test]
fn one_plate_among_many_tiles_to_a_pixel_is_shown_and_ringed() {
    let plate = Position::new(301, 155);
    let floor = Floor::from_fn(600, 400, |at| {
        (at.row % 2, at.column % 2) == (1, 1) && at != plate
    });
    let picture = bare(&floor.unwrap(), 100);
    assert_eq!((picture.width(), picture.height()), (67, 100));
    assert_eq!(pixel(&picture, 155 / 6, 301 / 6), PLATE);
    assert_eq!(
        pixels(&picture)
            .iter()
            .filter(|&&colour| colour == PLATE)
            .count(),
        1
    );
    assert!(
        pixels(&picture)
            .iter()
            .any(|&colour| luma(colour) > luma(WHITE) / 10 * 9)
    );
}

#[test]
fn thin_floors_are_stretched_to_be_seen() {
    let size = |rows, columns| {
        let picture = bare(
            &Floor::from_fn(rows, columns, |at| at == Position::new(0, 0)).unwrap(),
            100,
        );
        (picture.width(), picture.height())
    };
    assert_eq!(size(1, 5000), (100, 48));
    assert_eq!(size(5000, 2), (48, 100));
}

#[test]
fn floors_with_no_plate_are_one_colour() {
    for (dark, colour) in [(false, UNMEASURED), (true, BLACK)] {
        let picture = bare(&Floor::from_fn(40, 40, |_| dark).unwrap(), 16);
        assert_eq!(
            BTreeSet::from_iter(pixels(&picture)),
            BTreeSet::from([&colour])
        );
    }
}

#[test]
fn euclidean_distances_are_labelled_as_lengths() {
    let scale = palette::Scale::UpTo {
        greatest: 25,
        squared: true,
    };
    assert_eq!([scale.label(2), scale.label(25)], ["1.4", "5"]);
}

#[test]
fn the_key_has_room_for_the_longest_label() {
    let scale = palette::Scale::UpTo {
        greatest: u64::MAX / 2,
        squared: true,
    };
    let (picture, _) = super::legend::frame(1, 1, scale).unwrap();
    let last_column = picture.width() as usize - 1;
    assert!(
        (0..picture.height() as usize).all(|y| (0..16).all(|x| pixel(
            &picture,
            last_column - x,
            y
        ) == WHITE))
    );
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_floor_fits_its_size_and_is_red_only_with_a_plate(
        floor in floors(30),
        max_side in 16..300u32,
        metric in prop::sample::select(&[Metric::Chebyshev, Metric::Manhattan, Metric::SquaredEuclidean][..]),
    ) {
        let settings = HeatMap::new().with_legend(false).with_max_side(max_side);
        let picture = settings.draw(&mut Solver::new().with_metric(metric), &floor).unwrap();
        prop_assert!(picture.width().max(picture.height()) <= max_side);
        prop_assert_eq!(pixels(&picture).contains(&PLATE), floor.farthest().code() > 0);
    }
}
