//! The definitions, by brute force.

use alloc::vec::Vec;

use crate::testing::positions;
use crate::{Edge, Edges, Floor, Metric, Nearest, Position};

/// A tile with its nearest danger and the distance to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Measured {
    pub(super) tile: Position,
    pub(super) distance: u64,
    pub(super) nearest: Nearest,
}

/// Tries every dark tile for every tile. `None` if nothing is dark.
pub(super) fn measure(floor: &Floor, metric: Metric, edges: Edges) -> Option<Vec<Measured>> {
    let length = |rows: usize, columns: usize| match metric {
        Metric::Chebyshev => rows.max(columns) as u64,
        Metric::Manhattan => (rows + columns) as u64,
        Metric::SquaredEuclidean => (rows as u64).pow(2) + (columns as u64).pow(2),
    };
    let apart = |a: usize, b: usize, side: usize, edge| match edge {
        Edge::Wrap => a.abs_diff(b).min(side - a.abs_diff(b)),
        _ => a.abs_diff(b),
    };
    let (rows, columns) = (floor.rows(), floor.columns());
    let dark: Vec<Position> = positions(floor)
        .filter(|&tile| floor.is_dark(tile))
        .collect();
    let measure_one = |tile: Position| {
        let mut best: Option<Measured> = None;
        let mut offer = |distance, nearest| {
            if best.is_none_or(|best| distance < best.distance) {
                best = Some(Measured {
                    tile,
                    distance,
                    nearest,
                });
            }
        };
        for &other in &dark {
            let down = apart(tile.row, other.row, rows, edges.top_bottom);
            offer(
                length(
                    down,
                    apart(tile.column, other.column, columns, edges.left_right),
                ),
                Nearest::Tile(other),
            );
        }
        if edges.top_bottom == Edge::Dark {
            offer(
                length((tile.row + 1).min(rows - tile.row), 0),
                Nearest::Edge,
            );
        }
        if edges.left_right == Edge::Dark {
            offer(
                length(0, (tile.column + 1).min(columns - tile.column)),
                Nearest::Edge,
            );
        }
        best
    };
    positions(floor).map(measure_one).collect()
}

/// What a search for the farthest tiles reports.
#[derive(Debug, PartialEq)]
pub(super) struct Verdict {
    pub(super) code: i64,
    pub(super) distance: Option<u64>,
    pub(super) tiles: Vec<Position>,
}

pub(super) fn verdict(
    measured: Option<&[Measured]>,
    allowed: impl Fn(Position) -> bool,
) -> Verdict {
    let Some(measured) = measured else {
        return Verdict {
            code: -1,
            distance: None,
            tiles: Vec::new(),
        };
    };
    let firm = || {
        measured
            .iter()
            .filter(|each| each.distance > 0 && allowed(each.tile))
    };
    let distance = firm().map(|each| each.distance).max();
    let tiles: Vec<_> = firm()
        .filter(|each| Some(each.distance) == distance)
        .map(|each| each.tile)
        .collect();
    Verdict {
        code: tiles.len() as i64,
        distance,
        tiles,
    }
}

impl From<&crate::Farthest> for Verdict {
    fn from(farthest: &crate::Farthest) -> Self {
        let distance = farthest.plates().map(crate::Plates::distance);
        Self {
            code: farthest.code(),
            distance,
            tiles: farthest.tiles().collect(),
        }
    }
}

/// Whether a unit with its top left tile at `corner` stands on firm tiles only.
pub(super) fn fits(
    floor: &Floor,
    edges: Edges,
    corner: Position,
    rows: usize,
    columns: usize,
) -> bool {
    let along = |at: usize, side: usize, edge| if edge == Edge::Wrap { at % side } else { at };
    let firm = |down: usize, across: usize| {
        let row = along(corner.row + down, floor.rows(), edges.top_bottom);
        floor.is_firm(Position::new(
            row,
            along(corner.column + across, floor.columns(), edges.left_right),
        ))
    };
    rows <= floor.rows()
        && columns <= floor.columns()
        && (0..rows).all(|down| (0..columns).all(|across| firm(down, across)))
}
