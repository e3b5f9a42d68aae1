use proptest::prelude::*;
use puzzle_game::{
    Art, BoardError, BoardSize, Cutting, Game, GameId, Picture, PictureError, Position,
};

use crate::{cases, gradient, painted, size};

/// The share of a picture that a grid of squares keeps.
fn kept(width: usize, height: usize, size: BoardSize) -> f64 {
    let ratio = (width * size.rows()) as f64 / (height * size.columns()) as f64;
    ratio.min(ratio.recip())
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_classic_cut_fills_the_board_and_crops_least(width in 100..5000_usize, height in 100..5000_usize) {
        let chosen = Cutting::Classic.board_size(width, height).unwrap();
        prop_assert!(chosen.rows() <= 7 && chosen.columns() <= 8 && (chosen.rows() == 7 || chosen.columns() == 8));
        for other in (2..=7).map(|rows| size(rows, 8)).chain((2..=8).map(|columns| size(7, columns))) {
            prop_assert!(kept(width, height, chosen) >= kept(width, height, other) - 1e-12);
        }
    }

    #[test]
    fn about_n_is_near_n_and_crops_little(width in 2000..5000_usize, height in 2000..5000_usize, pieces in 100..=4096_usize) {
        let chosen = Cutting::About(pieces).board_size(width, height).unwrap();
        prop_assert!(chosen.pieces().abs_diff(pieces) <= pieces / 8, "{chosen}");
        prop_assert!(kept(width, height, chosen) > 0.9, "{chosen}");
    }

    #[test]
    fn scaling_keeps_a_flat_colour_flat(from in (1..70_usize, 1..70_usize), to in (1..70_usize, 1..70_usize), colour: [u8; 3]) {
        let flat = |(width, height)| painted(width, height, |_, _| colour);
        prop_assert_eq!(flat(from).resized(to.0, to.1), Ok(flat(to)));
    }
}

#[test]
fn few_pieces_bend_the_count_to_spare_the_picture() {
    assert_eq!(Cutting::About(20).board_size(1232, 772), Ok(size(4, 6)));
    assert_eq!(Cutting::About(21).board_size(900, 900), Ok(size(5, 5)));
    assert_eq!(Cutting::About(20).board_size(1000, 800), Ok(size(4, 5)));
    for (width, height) in [
        (1232, 772),
        (4000, 3000),
        (1920, 1080),
        (2000, 3000),
        (900, 900),
    ] {
        for pieces in 20..100 {
            let chosen = Cutting::About(pieces).board_size(width, height).unwrap();
            let case = format!("{chosen} for {pieces} pieces of {width} × {height}");
            assert!(chosen.pieces().abs_diff(pieces) <= pieces / 4, "{case}");
            assert!(kept(width, height, chosen) > 0.88, "{case}");
        }
    }
}

#[test]
fn a_classic_picture_is_played_pixel_for_pixel() {
    let picture = gradient(800, 700);
    let game =
        Game::with_picture(&picture, Cutting::Classic.board_size(800, 700).unwrap(), 0).unwrap();
    assert_eq!(game.id().to_string(), "P-7x8-0");
    assert_eq!(*game.to_picture(), picture);
    assert_eq!(game.piece_side(), 100);
}

#[test]
fn scaling_crops_both_edges_equally_and_averages() {
    assert_eq!(
        gradient(30, 10).resized(10, 10),
        Ok(painted(10, 10, |row, column| [
            row as u8,
            column as u8 + 10,
            128
        ]))
    );
    let chequers = painted(64, 64, |row, column| [((row + column) % 2 * 200) as u8; 3]);
    assert!(
        chequers
            .resized(8, 8)
            .unwrap()
            .as_rgb()
            .iter()
            .all(|grey| grey.abs_diff(100) <= 1)
    );
}

#[test]
fn awkward_shapes_and_counts_are_played_or_refused_with_the_cause() {
    assert!(matches!(
        Cutting::Classic.board_size(32, 32),
        Err(BoardError::TooSmall { pieces: 49, .. })
    ));
    assert!(matches!(
        Cutting::About(4).board_size(1, 1),
        Err(BoardError::TooSmall { .. })
    ));
    assert_eq!(
        Cutting::About(3).board_size(500, 500),
        Err(BoardError::Count(3))
    );
    assert_eq!(
        Cutting::About(4097).board_size(500, 500),
        Err(BoardError::Count(4097))
    );
    assert!(matches!(
        Cutting::Classic.board_size(usize::MAX, 9),
        Err(BoardError::Picture(PictureError::TooLarge { .. }))
    ));
    for (width, height) in [(30_000, 400), (400, 30_000), (4000, 3000)] {
        for pieces in [4, 5, 7, 100, 1000, 4096] {
            let chosen = Cutting::About(pieces).board_size(width, height).unwrap();
            assert!(
                chosen.pieces().abs_diff(pieces) <= pieces / 3,
                "{chosen} for {pieces}"
            );
        }
    }
    assert_eq!(Picture::from_rgb(0, 5, vec![]), Err(PictureError::Empty));
    assert_eq!(
        Picture::from_rgb(1, 1, vec![0]),
        Err(PictureError::WrongLength {
            expected: 3,
            found: 1
        })
    );
}

#[test]
fn a_transparent_backdrop_contrasts_with_what_is_on_it() {
    let backdrop = |grey| {
        Picture::from_rgba(2, 1, &[grey, grey, grey, 255, 0, 0, 0, 0])
            .unwrap()
            .pixel(Position::new(0, 1))
    };
    assert_eq!(backdrop(0), Some([255; 3]));
    assert!(backdrop(255).unwrap().iter().all(|&level| level < 100));
}

/// The rules take the art's pieces to be all different, so a player must be able to see it.
#[test]
fn every_piece_of_the_art_looks_different() {
    // Far coarser than the tray shows a piece, so that the grain cannot make the difference.
    const DOTS: usize = 12;
    let adventure = [
        size(3, 4),
        size(4, 4),
        size(6, 5),
        size(7, 6),
        size(7, 9),
        size(7, 8),
    ];
    for (&art, size) in Art::ALL
        .iter()
        .zip(adventure)
        .chain([(&Art::Ship, size(14, 18))])
    {
        let game = Game::new(GameId::art(art, size, 0)).unwrap();
        let small = game
            .to_picture()
            .resized(size.columns() * DOTS, size.rows() * DOTS)
            .unwrap();
        let look = |cell: Position| -> Vec<u8> {
            let dot = |dot| {
                small
                    .pixel(Position::new(
                        cell.row * DOTS + dot / DOTS,
                        cell.column * DOTS + dot % DOTS,
                    ))
                    .unwrap()
            };
            (0..DOTS * DOTS).flat_map(dot).collect()
        };
        let looks: Vec<_> = size.cells().map(look).collect();
        for (index, one) in looks.iter().enumerate() {
            for other in &looks[..index] {
                let starkest = one
                    .iter()
                    .zip(other)
                    .map(|(a, b)| a.abs_diff(*b))
                    .max()
                    .unwrap();
                assert!(
                    starkest >= 20,
                    "two pieces of the {art} at {size} differ by {starkest} at most"
                );
            }
        }
    }
}

#[test]
fn art_is_drawn_at_any_shape() {
    for (width, height) in [(1, 1), (600, 2), (2, 600)] {
        assert_eq!(
            Art::Ship.draw(width, height).unwrap().as_rgb().len(),
            width * height * 3
        );
    }
}
