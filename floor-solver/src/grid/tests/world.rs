use alloc::vec::Vec;

use proptest::prelude::*;

use crate::testing::boards::{boards, drawn_at, images, tiles};
use crate::testing::seeded;
use crate::walk::Moves;
use crate::{Board, Edges, HexLayout, Position, WorldGrid};

/// The box around a tile whose neighbours' centres are 1 away.
fn unit_box(board: &Board) -> [f64; 2] {
    let long = 2.0 / 3_f64.sqrt();
    match board.moves() {
        Moves::Hex(layout) if layout.is_pointy() => [1.0, long],
        Moves::Hex(_) => [long, 1.0],
        _ => [1.0, 1.0],
    }
}

fn is_near(found: [f32; 2], expected: [f32; 2]) -> bool {
    (found[0] - expected[0]).hypot(found[1] - expected[1]) < 0.01
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_point_is_in_the_tile_with_the_nearest_centre(
        board in boards(6),
        size in [1.0..70f32, 1.0..70f32],
        origin in [-99.0..99f32, -99.0..99f32],
        is_y_up: bool,
        is_isometric: bool,
        spots in prop::collection::vec([-1.0..7f64, -1.0..7f64], 30),
    ) {
        let is_isometric = is_isometric && board.moves().on_squares().is_some();
        let mut grid = if is_isometric { WorldGrid::isometric(board, size)? } else { WorldGrid::new(board, size)? };
        grid = if is_y_up { grid.with_y_up() } else { grid }.with_origin(origin);
        let unit = unit_box(&board);
        let in_world = |[y, x]: [f64; 2]| {
            let [x, y] = [x / unit[0] + 0.5, y / unit[1] + 0.5].map(|part| part as f32);
            let [x, y] = if is_isometric { [(x - y) / 2.0, (x + y) / 2.0] } else { [x, y] };
            [origin[0] + x * size[0], origin[1] + y * size[1] * if is_y_up { -1.0 } else { 1.0 }]
        };
        for tile in tiles(&board) {
            let local = board.level_of(tile).1;
            let centre = in_world(drawn_at(&board, local.row as i64, local.column as i64));
            prop_assert!(is_near(grid.centre_of(tile), centre));
        }
        let first_level: Vec<_> = tiles(&board).into_iter().filter(|tile| tile.row < board.level_rows()).collect();
        for spot in spots {
            let away = |at: [f64; 2]| (at[0] - spot[0]).hypot(at[1] - spot[1]);
            let mut centres: Vec<_> = (-3..12).flat_map(|row| (-3..12).map(move |column| (row, column)))
                .map(|(row, column)| drawn_at(&board, row, column))
                .collect();
            centres.sort_by(|&a, &b| away(a).total_cmp(&away(b)));
            if away(centres[1]) - away(centres[0]) > 0.001 {
                let expected = first_level.iter().find(|&&tile| images(&board, tile).any(|at| at == centres[0]));
                prop_assert_eq!(grid.tile_at(in_world(spot)), expected.copied());
            }
            let (row, column) = grid.place_of(in_world(spot));
            prop_assert!(is_near(grid.point_at(row, column), in_world(spot)));
        }
    }

    #[test]
    fn corners_bound_their_tile_and_a_centred_board_is_balanced(board in boards(6), is_isometric: bool) {
        let board = board.with_edges(Edges::SAFE)?;
        let grid = if is_isometric { WorldGrid::isometric(board, [8.0, 4.0])? } else { WorldGrid::new(board, [8.0, 4.0])? };
        let grid = grid.with_centre([5.0, -7.0]).with_y_up();
        let mut all = Vec::new();
        for tile in tiles(&board) {
            let (centre, local) = (grid.centre_of(tile), board.level_of(tile).1);
            for corner in grid.corners_of(tile) {
                let toward = |share: f32| [0, 1].map(|axis| centre[axis] + share * (corner[axis] - centre[axis]));
                prop_assert_eq!(grid.tile_at(toward(0.98)), Some(local));
                prop_assert_ne!(grid.tile_at(toward(1.02)), Some(local));
                all.push(corner);
            }
        }
        let middle = [0, 1].map(|axis| {
            let parts = || all.iter().map(|corner| corner[axis]);
            parts().fold(f32::MAX, f32::min).midpoint(parts().fold(f32::MIN, f32::max))
        });
        if board.moves().on_squares().is_some() || !is_isometric && board.level_rows().min(board.columns()) > 1 {
            prop_assert!(is_near(middle, [5.0, -7.0]), "{:?}", middle);
        }
    }
}

#[test]
fn what_is_no_number_is_no_size_and_on_no_tile() {
    for moves in [Moves::King, Moves::Hex(HexLayout::OddQ)] {
        let board = Board::new(4, 4, moves).unwrap();
        let board = board.with_edges(Edges::WRAP).unwrap();
        let grid = WorldGrid::new(board, (1.0, 1.0)).unwrap();
        for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MIN] {
            assert_eq!(
                [grid.tile_at([bad, 0.5]), grid.tile_at([0.5, bad])],
                [None; 2]
            );
            assert!(WorldGrid::new(board, [bad, 1.0]).is_err());
            assert!(WorldGrid::isometric(board, [1.0, bad]).is_err());
        }
    }
}

#[test]
fn a_square_begins_exactly_at_its_edge() {
    let grid = WorldGrid::new(Board::new(1, 999, Moves::King).unwrap(), [41.0; 2]).unwrap();
    for column in 0..999 {
        let edge = [column as f32 * 41.0, 0.0];
        assert_eq!(grid.tile_at(edge), Some(Position::new(0, column)));
    }
    assert_eq!(grid.tile_at([-0.001, 0.0]), None);
}

#[cfg(feature = "mint")]
#[test]
fn mint_points_go_in_and_come_out() {
    let board = Board::new(2, 2, Moves::King).unwrap();
    let grid = WorldGrid::new(board, mint::Vector2 { x: 4.0, y: 2.0 }).unwrap();
    let centre: mint::Point2<f32> = grid.centre_of(Position::new(0, 1)).into();
    assert_eq!(centre, mint::Point2 { x: 6.0, y: 1.0 });
    assert_eq!(grid.tile_at(centre), Some(Position::new(0, 1)));
}
