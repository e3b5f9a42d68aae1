//! Boards of every shape, and where their tiles are drawn.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::select;

use crate::HexLayout::{EvenQ, EvenR, OddQ, OddR};
use crate::walk::Moves::{self, Hex, King, Octile, Rook};
use crate::{Board, Edge, Edges, Position};

/// Boards of one or two levels, each of up to `side` rows and columns.
pub(crate) fn boards(side: usize) -> impl Strategy<Value = Board> {
    const MOVES: &[Moves] = &[
        King,
        King,
        Rook,
        Octile,
        Hex(OddR),
        Hex(EvenR),
        Hex(OddQ),
        Hex(EvenQ),
    ];
    let edge = || select(&[Edge::Safe, Edge::Dark, Edge::Wrap][..]);
    let parts = (
        1..=side,
        1..=side,
        1..=2usize,
        select(MOVES),
        edge(),
        edge(),
    );
    parts.prop_filter_map(
        "hexes that do not fit",
        |(rows, columns, levels, moves, top_bottom, left_right)| {
            let board = Board::new(rows * levels, columns, moves).ok()?;
            let edges = Edges {
                top_bottom,
                left_right,
            };
            board.with_levels(levels).ok()?.with_edges(edges).ok()
        },
    )
}

/// Every tile, in reading order.
pub(crate) fn tiles(board: &Board) -> Vec<Position> {
    let in_row = |row| (0..board.columns()).map(move |column| Position::new(row, column));
    (0..board.rows()).flat_map(in_row).collect()
}

/// The y and x of a tile's centre, where regular tiles that share a side are 1 apart.
pub(crate) fn drawn_at(board: &Board, row: i64, column: i64) -> [f64; 2] {
    let (y, x, pitch) = (row as f64, column as f64, 0.75_f64.sqrt());
    let half_if_odd = |line: i64| line.rem_euclid(2) as f64 / 2.0;
    match board.moves() {
        Hex(OddR) => [y * pitch, x + half_if_odd(row)],
        Hex(EvenR) => [y * pitch, x + half_if_odd(row + 1)],
        Hex(OddQ) => [y + half_if_odd(column), x * pitch],
        Hex(EvenQ) => [y + half_if_odd(column + 1), x * pitch],
        _ => [y, x],
    }
}

/// Where a tile is drawn, and drawn again for a dozen tiles past each edge that wraps.
pub(crate) fn images(board: &Board, tile: Position) -> impl Iterator<Item = [f64; 2]> {
    let repeats = |at: usize, side: usize, wraps: bool| {
        let laps = i64::from(wraps) * (1 + 12 / side as i64);
        (-laps..=laps).map(move |lap| at as i64 + lap * side as i64)
    };
    repeats(tile.row, board.level_rows(), board.wraps_rows()).flat_map(move |row| {
        repeats(tile.column, board.columns(), board.wraps_columns())
            .map(move |column| drawn_at(board, row, column))
    })
}
