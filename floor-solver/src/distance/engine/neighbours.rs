//! The Moore and von Neumann neighbourhoods of a tile, across edges that wrap.

use crate::grid::GridView;
use crate::{Edge, Edges, Metric, Position};

/// Which tiles are one step apart, under a metric that counts steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbours {
    rows: usize,
    columns: usize,
    edges: Edges,
    diagonal: bool,
}

impl Neighbours {
    /// `None` for a metric that does not count steps.
    pub(crate) fn new(floor: GridView<'_>, metric: Metric, edges: Edges) -> Option<Self> {
        let diagonal = match metric {
            Metric::Chebyshev => true,
            Metric::Manhattan => false,
            Metric::SquaredEuclidean => return None,
        };
        Some(Self {
            rows: floor.rows(),
            columns: floor.columns(),
            edges,
            diagonal,
        })
    }

    /// On a tiny wrapping floor, a tile may be visited twice or be its own neighbour.
    #[inline]
    pub(crate) fn each(&self, tile: Position, mut visit: impl FnMut(Position)) {
        let rows = beside(tile.row, self.rows, self.edges.top_bottom);
        let columns = beside(tile.column, self.columns, self.edges.left_right);
        for column in columns.into_iter().flatten() {
            visit(Position::new(tile.row, column));
        }
        for row in rows.into_iter().flatten() {
            visit(Position::new(row, tile.column));
            for column in columns.into_iter().flatten().filter(|_| self.diagonal) {
                visit(Position::new(row, column));
            }
        }
    }

    /// Whether a step from `tile` can land on a dark border.
    #[inline]
    pub(crate) fn touches_border(&self, tile: Position) -> bool {
        steps_to_border(tile, self.rows, self.columns, self.edges) == Some(1)
    }
}

/// The steps from `tile` to the nearest dark border, if there is one.
#[inline]
pub(crate) fn steps_to_border(
    tile: Position,
    rows: usize,
    columns: usize,
    edges: Edges,
) -> Option<usize> {
    let along =
        |at: usize, length: usize, edge| (edge == Edge::Dark).then(|| (at + 1).min(length - at));
    let both = [
        along(tile.row, rows, edges.top_bottom),
        along(tile.column, columns, edges.left_right),
    ];
    both.into_iter().flatten().min()
}

#[inline]
fn beside(at: usize, length: usize, edge: Edge) -> [Option<usize>; 2] {
    let wraps = edge == Edge::Wrap;
    [
        at.checked_sub(1).or(wraps.then_some(length - 1)),
        if at + 1 < length {
            Some(at + 1)
        } else {
            wraps.then_some(0)
        },
    ]
}
