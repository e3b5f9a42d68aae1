//! Choosing a grid, against trying every grid.

use jigsaw_catalog::{Cut, CutError, FinishedSize, PieceCount, Position, Size, guess};
use proptest::prelude::*;

use crate::{jigsaw, seeded};

/// The documented cost: missing the count weighs twice as much as stretching the pieces.
fn cost(picture: Size, wanted: u32, rows: u32, columns: u32) -> f64 {
    let miss = f64::from(rows * columns) / f64::from(wanted);
    let shape = f64::from(picture.width * rows) / f64::from(picture.height * columns);
    2.0 * miss.ln().abs() + shape.ln().abs()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn ranking_matches_trying_every_grid(width in 0..60u32, height in 0..60u32, wanted in 1..400u32, limit in 1..12usize) {
        let picture = Size::new(width, height);
        let rules = [
            (PieceCount::About(wanted), 0..=u32::MAX),
            (PieceCount::AtLeast(wanted), wanted..=u32::MAX),
            (PieceCount::Exactly(wanted), wanted..=wanted),
        ];
        for (count, allowed) in rules {
            let mut costs: Vec<_> = (2..=height)
                .flat_map(|rows| (2..=width).map(move |columns| (rows, columns)))
                .filter(|(rows, columns)| allowed.contains(&(rows * columns)))
                .map(|(rows, columns)| cost(picture, wanted, rows, columns))
                .collect();
            costs.sort_by(f64::total_cmp);
            costs.truncate(limit);
            let cuts = Cut::ranked(picture, count, limit).unwrap_or_default();
            prop_assert_eq!(cuts.len(), costs.len());
            for (cut, least) in cuts.iter().zip(costs) {
                prop_assert!(allowed.contains(&(cut.jigsaw().pieces() as u32)));
                prop_assert!((cost(picture, wanted, cut.rows() as u32, cut.columns() as u32) - least).abs() < 1e-9);
            }
        }
    }

    #[test]
    fn pieces_cover_every_pixel_once(rows in 1..12u32, columns in 1..12u32, spare in (0..30u32, 0..30u32)) {
        let picture = Size::new(columns + spare.0, rows + spare.1);
        let cut = Cut::new(picture, jigsaw(rows.into(), columns.into())).unwrap();
        let mut covered = vec![0; (picture.width * picture.height) as usize];
        for (position, rect) in cut.pieces() {
            prop_assert_eq!(cut.piece(position), Some(rect));
            prop_assert!(rect.width - picture.width / columns <= 1 && rect.height - picture.height / rows <= 1);
            for y in rect.y..rect.y + rect.height {
                (rect.x..rect.x + rect.width).for_each(|x| covered[(y * picture.width + x) as usize] += 1);
            }
        }
        prop_assert!(covered.iter().all(|&times| times == 1));
        prop_assert_eq!(cut.piece(Position::new(rows as usize, 0)), None);
    }
}

#[test]
fn impossible_cuts_say_why() {
    let picture = Size::new(10, 10);
    assert_eq!(
        Cut::choose(picture, PieceCount::Exactly(13)),
        Err(CutError::NoGrid { pieces: 13 })
    );
    assert_eq!(
        Cut::choose(picture, PieceCount::About(0)),
        Err(CutError::NoGrid { pieces: 0 })
    );
    assert_eq!(
        Cut::choose(picture, PieceCount::AtLeast(101)),
        Err(CutError::PictureTooSmall { picture })
    );
    assert_eq!(
        Cut::new(picture, jigsaw(11, 2)),
        Err(CutError::PictureTooSmall { picture })
    );
}

#[test]
fn extreme_pictures_and_counts_are_cut() {
    let most = u32::MAX;
    for picture in [
        Size::new(most, most),
        Size::new(most, 2),
        Size::new(2, most),
    ] {
        for wanted in [1, most] {
            let cut = Cut::choose(picture, PieceCount::AtLeast(wanted)).unwrap();
            let last = cut
                .piece(Position::new(cut.rows() - 1, cut.columns() - 1))
                .unwrap();
            assert_eq!(
                Size::new(last.x + last.width, last.y + last.height),
                picture
            );
        }
    }
    for about in [1, most] {
        assert_eq!(guess(about, FinishedSize::new(1e-3, 1e6), 10).len(), 10);
    }
}

#[test]
fn a_box_of_1000_suggests_the_grids_that_makers_use() {
    let wide = guess(1000, FinishedSize::new(70.0, 50.0), 5);
    assert!(
        wide[0] == jigsaw(27, 38) && wide.contains(&jigsaw(28, 36)),
        "{wide:?}"
    );
    assert_eq!(
        guess(1000, FinishedSize::new(50.0, 70.0), 1),
        [jigsaw(38, 27)]
    );
    assert!(guess(1000, None, 5).contains(&jigsaw(25, 40)));
    assert_eq!(guess(0, None, 5), []);
}

#[test]
fn the_table_is_root_three_times_the_puzzle() {
    let size = FinishedSize::new(70.0, 50.0).unwrap();
    assert!((size.table_area() - 3500.0 * 3f64.sqrt()).abs() < 1e-9);
    assert!((size.table().width() * size.table().height() - size.table_area()).abs() < 1e-9);
    assert_eq!(FinishedSize::new(f64::NAN, 1.0), None);
}
