//! Which dark tile is nearest to each tile.

use alloc::vec::Vec;
use core::fmt;

use crate::distance::engine::labels::Labels;
use crate::distance::engine::neighbours::steps_to_border;
use crate::distance::settings::Settings;
use crate::grid::GridView;
use crate::support::memory;
use crate::{Edge, Edges, Metric, Position, SizeError};

/// The danger nearest to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nearest {
    /// This dark tile. A dark tile is its own nearest.
    Tile(Position),
    /// A [dark edge](Edge::Dark), which is nearer than any dark tile.
    Edge,
}

/// The nearest dark tile to each tile, at 8 bytes per tile.
///
/// Where several are equally near, it is the first of them in reading order. A dark edge counts
/// only where it is strictly nearer than them all.
///
/// ```
/// use floor_solver::{Floor, Nearest, Position, Solver};
///
/// let floor: Floor = "1 5\n#---#\n".parse()?;
/// let nearest = Solver::new().nearest(&floor)?;
/// let owner = |column| nearest.get(Position::new(0, column));
/// assert_eq!(owner(3), Some(Nearest::Tile(Position::new(0, 4))));
/// assert_eq!(owner(2), Some(Nearest::Tile(Position::new(0, 0))), "a tie");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct NearestMap {
    rows: usize,
    columns: usize,
    metric: Metric,
    edges: Edges,
    labels: Labels,
    /// For each tile, a number with the label of its nearest dark tile in the low bits. There are
    /// none if only the edges are dark.
    keys: Vec<u64>,
}

impl NearestMap {
    /// A map of no tiles, for [`Solver::nearest_into`](crate::Solver::nearest_into) to fill.
    pub fn new() -> Self {
        Self::default()
    }

    /// The floor's rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The floor's columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The danger nearest to `position`, or `None` outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Nearest> {
        if position.row >= self.rows || position.column >= self.columns {
            return None;
        }
        let Some(&key) = self.keys.get(position.row * self.columns + position.column) else {
            return Some(Nearest::Edge);
        };
        let tile = self.labels.tile(key);
        if !self.edges.any_dark() {
            return Some(Nearest::Tile(tile));
        }
        let apart = |a: usize, b: usize, length: usize, edge| {
            let direct = a.abs_diff(b);
            (if edge == Edge::Wrap {
                direct.min(length - direct)
            } else {
                direct
            }) as u64
        };
        let to_tile = self.metric.across(
            apart(position.row, tile.row, self.rows, self.edges.top_bottom),
            apart(
                position.column,
                tile.column,
                self.columns,
                self.edges.left_right,
            ),
        );
        let to_border = steps_to_border(position, self.rows, self.columns, self.edges);
        let border_wins =
            to_border.is_some_and(|steps| self.metric.across(steps as u64, 0) < to_tile);
        Some(if border_wins {
            Nearest::Edge
        } else {
            Nearest::Tile(tile)
        })
    }

    /// Takes the floor's size, and returns the keys for the caller to overwrite.
    pub(crate) fn reshape(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
    ) -> Result<&mut [u64], SizeError> {
        let tiles = floor.rows() as u64 * floor.columns() as u64;
        memory::resize(&mut self.keys, if floor.any() { tiles } else { 0 })?;
        (self.rows, self.columns) = (floor.rows(), floor.columns());
        (self.metric, self.edges) = (settings.metric, settings.edges);
        self.labels = Labels::new(floor);
        Ok(&mut self.keys)
    }

    /// Becomes a map of no tiles, keeping its allocation.
    pub(crate) fn clear(&mut self) {
        (self.rows, self.columns) = (0, 0);
    }
}

impl fmt::Debug for NearestMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NearestMap")
            .field("rows", &self.rows)
            .field("columns", &self.columns)
            .finish_non_exhaustive()
    }
}
