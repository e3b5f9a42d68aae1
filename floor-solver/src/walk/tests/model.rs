//! Walks by the textbook, a tile at a time.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::at;
use crate::walk::Moves;
use crate::{Floor, Position};

pub(super) fn is_diagonal(from: Position, to: Position) -> bool {
    from.row != to.row && from.column != to.column
}

pub(super) fn neighbours(floor: &Floor, moves: Moves, from: Position) -> Vec<Position> {
    let mut tiles = Vec::with_capacity(8);
    for row in from.row.saturating_sub(1)..from.row + 2 {
        for column in from.column.saturating_sub(1)..from.column + 2 {
            let to = at(row, column);
            let allowed = match moves {
                Moves::King => true,
                Moves::Rook | Moves::Hex(_) => !is_diagonal(from, to),
                Moves::Octile => {
                    floor.is_firm(at(from.row, column)) && floor.is_firm(at(row, from.column))
                }
            };
            if allowed && to != from && floor.is_firm(to) {
                tiles.push(to);
            }
        }
    }
    tiles
}

pub(super) struct Costs(Vec<Vec<Option<i64>>>);

impl Costs {
    pub(super) fn get(&self, tile: Position) -> Option<i64> {
        self.0[tile.row][tile.column]
    }
}

/// Dijkstra's algorithm. A step that costs `None` is not taken.
pub(super) fn least_costs(
    floor: &Floor,
    moves: Moves,
    starts: impl IntoIterator<Item = (i64, Position)>,
    step_cost: impl Fn(Position, Position) -> Option<i64>,
) -> Costs {
    let mut costs = vec![vec![None; floor.columns()]; floor.rows()];
    let mut queue: BinaryHeap<_> = starts.into_iter().map(Reverse).collect();
    while let Some(Reverse((cost, tile))) = queue.pop() {
        if costs[tile.row][tile.column].is_some() {
            continue;
        }
        costs[tile.row][tile.column] = Some(cost);
        for next in neighbours(floor, moves, tile) {
            if costs[next.row][next.column].is_none() {
                queue.extend(step_cost(tile, next).map(|step| Reverse((cost + step, next))));
            }
        }
    }
    Costs(costs)
}

pub(super) fn steps(floor: &Floor, moves: Moves, sources: &[Position]) -> Costs {
    let starts = sources.iter().map(|&source| (0, source));
    least_costs(floor, moves, starts, |_, _| Some(1))
}
