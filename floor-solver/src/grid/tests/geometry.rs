use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::Index;

use crate::testing::boards::{boards, drawn_at, images, tiles};
use crate::testing::seeded;
use crate::walk::Moves;
use crate::{Board, HexLayout, Line, Position};

/// The steps from `from` to each tile that it is connected to, by breadth-first search.
fn flood(board: &Board, from: Position) -> Vec<(Position, u32)> {
    let (mut found, mut done) = (alloc::vec![(from, 0)], 0);
    while let Some(&(tile, steps)) = found.get(done) {
        for next in board.neighbours(tile) {
            if found.iter().all(|&(known, _)| known != next) {
                found.push((next, steps + 1));
            }
        }
        done += 1;
    }
    found
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_ring_is_the_tiles_so_many_steps_away(board in boards(9), index: Index) {
        let centre = *index.get(&tiles(&board));
        let steps = flood(&board, centre);
        for radius in (0..20).chain([u32::MAX]) {
            let mut ring: Vec<_> = board.ring(centre, radius).collect();
            let mut expected: Vec<_> = steps.iter().filter(|at| at.1 == radius).map(|at| at.0).collect();
            ring.sort();
            expected.sort();
            prop_assert_eq!(ring, expected, "{}", radius);
        }
    }

    #[test]
    fn a_line_is_a_shortest_walk_that_stays_by_the_straight_one(board in boards(9), index: Index) {
        let from = *index.get(&tiles(&board));
        let steps = flood(&board, from);
        for to in tiles(&board) {
            let Some(&(_, steps)) = steps.iter().find(|at| at.0 == to) else {
                prop_assert!(board.line(from, to).is_none());
                continue;
            };
            let line: Vec<_> = board.line(from, to).unwrap().collect();
            prop_assert_eq!(board.line(from, to).unwrap().size_hint().0, line.len());
            prop_assert_eq!((line[0], line[line.len() - 1], line.len()), (from, to, steps as usize + 1));
            prop_assert!(line.windows(2).all(|pair| board.neighbours(pair[0]).any(|tile| tile == pair[1])));
            prop_assert!(board.line(to, from).unwrap().eq(line.iter().copied().rev()));

            let start = drawn_at(&board, from.row as i64, from.column as i64);
            let slack = if board.moves() == Moves::Rook { 0.708 } else { 0.501 };
            let follows = |end: [f64; 2]| line.iter().enumerate().all(|(step, &tile)| {
                let share = step as f64 / f64::from(steps.max(1));
                let [y, x] = [0, 1].map(|axis| start[axis] + share * (end[axis] - start[axis]));
                images(&board, tile).any(|at| (at[0] - y).hypot(at[1] - x) < slack)
            });
            prop_assert!(images(&board, to).any(follows), "{:?}", line);
            if board.is_flat() && board.moves() == Moves::King {
                prop_assert!(Line::new(from, to).eq(line));
            }
        }
    }

    #[test]
    fn a_square_line_is_the_nearest_tiles_from_either_end(ends in [0..30usize, 0..30, 0..30, 0..30]) {
        let (from, to) = (Position::new(ends[0], ends[1]), Position::new(ends[2], ends[3]));
        let steps = from.row.abs_diff(to.row).max(from.column.abs_diff(to.column));
        let nearest = |from: usize, to: usize, step: usize| {
            let exact = (from * (steps.max(1) - step) + to * step) as f64 / steps.max(1) as f64;
            (exact - 0.5).ceil() as usize
        };
        let expected: Vec<_> = (0..=steps)
            .map(|at| Position::new(nearest(from.row, to.row, at), nearest(from.column, to.column, at)))
            .collect();
        prop_assert_eq!(Line::new(from, to).size_hint(), (steps + 1, Some(steps + 1)));
        prop_assert!(Line::new(from, to).eq(expected.iter().copied()));
        prop_assert!(Line::new(to, from).eq(expected.into_iter().rev()));
    }

    /// The benchmarks check the same against hexx itself.
    #[test]
    fn axial_coordinates_undo_the_shift_of_each_line(row in 0..=i32::MAX - 1, column in 0..=i32::MAX - 1) {
        let tile = Position::new(row as usize, column as usize);
        for (layout, axial) in [
            (HexLayout::OddR, [column - (row - row % 2) / 2, row]),
            (HexLayout::EvenR, [column - (row + row % 2) / 2, row]),
            (HexLayout::OddQ, [column, row - (column - column % 2) / 2]),
            (HexLayout::EvenQ, [column, row - (column + column % 2) / 2]),
        ] {
            prop_assert_eq!(tile.to_axial(layout), Some(axial));
            prop_assert_eq!(Position::from_axial(axial, layout), Some(tile));
        }
    }
}

#[test]
fn a_ring_goes_clockwise_and_nothing_starts_off_the_board() {
    let board = Board::new(3, 3, Moves::Rook).unwrap();
    let (middle, outside) = (Position::new(1, 1), Position::new(usize::MAX, 1 << 31));
    assert!((board.ring(middle, 1)).eq([(1, 2), (2, 1), (1, 0), (0, 1)].map(Position::from)));
    assert_eq!(
        board.ring(outside, 0).chain(board.ring(outside, 1)).count(),
        0
    );
    assert!(board.line(middle, outside).is_none() && board.line(outside, middle).is_none());
    assert_eq!(outside.to_axial(HexLayout::OddR), None);
}
