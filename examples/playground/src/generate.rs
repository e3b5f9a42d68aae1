//! Floors to start from.

use floor_solver::generate::{FairOptions, fair, random};
use floor_solver::{Costs, Direction, Floor, Position, Tile};
use wasm_bindgen::prelude::*;

use crate::{Board, Fallible, for_page};

const SWAMP_COST: u8 = 5;

/// A new board of one kind: `caves`, `maze`, `rubble`, `temple` or `empty`.
///
/// # Errors
///
/// If there is no such kind, or no such floor of this size.
#[wasm_bindgen]
pub fn generate(kind: &str, rows: usize, columns: usize, seed: u32) -> Result<Board, JsError> {
    for_page(board(kind, rows, columns, seed.into()))
}

fn board(kind: &str, rows: usize, columns: usize, seed: u64) -> Fallible<Board> {
    match kind {
        "caves" => {
            let swamps = blobs(random(rows, columns, 0.4, !seed)?)?;
            let cost = |at| if swamps.is_dark(at) { SWAMP_COST } else { 1 };
            Ok(Board {
                costs: Costs::from_fn(rows, columns, cost)?,
                ..Board::new(blobs(random(rows, columns, 0.42, seed)?)?)?
            })
        }
        "maze" => Board::new(maze(rows, columns, seed)?),
        "rubble" => Board::new(random(rows, columns, 0.2, seed)?),
        "temple" => Board::new(
            fair(
                rows,
                columns,
                FairOptions::new().with_dark_share(0.05),
                seed,
            )?
            .floor,
        ),
        "empty" => Board::new(Floor::new(rows, columns)?),
        _ => Err(format!("there is no kind of floor named {kind:?}").into()),
    }
}

/// Gathers noise into patches: each tile sides with most of its 3 × 3, three times over.
fn blobs(mut floor: Floor) -> Fallible<Floor> {
    for _ in 0..3 {
        floor = Floor::from_fn(floor.rows(), floor.columns(), |at| {
            let around = Direction::ALL.iter().filter_map(|&way| at.neighbour(way));
            around
                .chain([at])
                .filter(|&tile| floor.is_dark(tile))
                .count()
                >= 5
        })?;
    }
    Ok(floor)
}

/// Digs depth first, from even row and column to even row and column.
fn maze(rows: usize, columns: usize, seed: u64) -> Fallible<Floor> {
    let mut floor = Floor::from_fn(rows, columns, |at| at != Position::new(0, 0))?;
    let (mut trail, mut dice) = (vec![Position::new(0, 0)], fastrand::Rng::with_seed(seed));
    while let Some(&at) = trail.last() {
        let mut ways = [
            Direction::Up,
            Direction::Left,
            Direction::Right,
            Direction::Down,
        ];
        dice.shuffle(&mut ways);
        let onward = ways.into_iter().find_map(|way| {
            let door = at.neighbour(way)?;
            let room = door.neighbour(way)?;
            floor.is_dark(room).then_some((door, room))
        });
        if let Some((door, room)) = onward {
            floor.set(door, Tile::Firm)?;
            floor.set(room, Tile::Firm)?;
            trail.push(room);
        } else {
            trail.pop();
        }
    }
    Ok(floor)
}
