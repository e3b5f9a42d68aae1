mod allocation;
mod costs;
mod crowds;
mod faults;
mod flight;
mod maps;
mod model;
mod prepared;
mod route_options;
mod routes;

use alloc::vec::Vec;

use proptest::prelude::*;

use super::Moves;
use crate::testing::{scattered, widths};
use crate::{Floor, Position};

const ALL_MOVES: [Moves; 3] = [Moves::King, Moves::Rook, Moves::Octile];

#[derive(Clone, Debug)]
struct Scene {
    floor: Floor,
    moves: Moves,
    /// Firm tiles, not all different; none if the floor is all dark.
    tiles: Vec<Position>,
}

/// The shares take in those at which king and rook moves only just get across.
fn scenes(most_rows: usize) -> impl Strategy<Value = Scene> {
    let shares = &[0, 5_000, 30_000, 150_000, 300_000, 400_000, 580_000][..];
    (
        (prop_oneof![1 => 1..=3usize, 4 => 1..=most_rows], widths()),
        (proptest::sample::select(shares), any::<u64>()),
        proptest::sample::select(&ALL_MOVES[..]),
        any::<[proptest::sample::Index; 4]>(),
    )
        .prop_map(|((rows, columns), (share, seed), moves, picks)| {
            let floor = scattered(rows, columns, share, seed);
            let firm: Vec<_> = floor.firm_tiles().iter().collect();
            let picks = picks.iter().take(if firm.is_empty() { 0 } else { 4 });
            let tiles = picks.map(|pick| *pick.get(&firm)).collect();
            Scene {
                floor,
                moves,
                tiles,
            }
        })
}

fn at(row: usize, column: usize) -> Position {
    Position::new(row, column)
}

fn floor(rows: &[&str]) -> Floor {
    let is_dark = |at: Position| rows[at.row].as_bytes()[at.column] == b'#';
    Floor::from_fn(rows.len(), rows[0].len(), is_dark).unwrap()
}
