//! Which dark tile is nearest to each tile.

use alloc::vec::Vec;
use core::fmt;

use super::error::DistanceError;
use crate::distance::engine::breadth_first::BreadthFirst;
use crate::distance::engine::neighbours::{Neighbours, steps_to_border};
use crate::distance::engine::separable::envelope::{Envelope, Site};
use crate::distance::engine::separable::heights::Heights;
use crate::distance::settings::Settings;
use crate::grid::BitGrid;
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
    /// For each tile, the [`label`] of its nearest dark tile, or [`NO_TILE`].
    labels: Vec<u64>,
}

const NO_TILE: u64 = u64::MAX;

/// Labels order as their positions do.
fn label(tile: Position) -> u64 {
    (tile.row as u64) << 32 | tile.column as u64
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
    pub fn get(&self, position: Position) -> Option<Nearest> {
        if position.row >= self.rows || position.column >= self.columns {
            return None;
        }
        let label = self.labels[position.row * self.columns + position.column];
        if label == NO_TILE {
            return Some(Nearest::Edge);
        }
        let tile = Position::new((label >> 32) as usize, label as u32 as usize);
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

    pub(crate) fn fill(
        &mut self,
        settings: &Settings,
        floor: &BitGrid,
        scratch: &mut NearestScratch,
    ) -> Result<(), DistanceError> {
        (self.rows, self.columns) = (0, 0);
        if !settings.has_danger(floor.view()) {
            return Err(DistanceError::NoDarkTile);
        }
        memory::resize(
            &mut self.labels,
            floor.rows() as u64 * floor.columns() as u64,
        )?;
        self.labels.fill(NO_TILE);
        // The border is weighed when a tile is asked for.
        let inside = |edge| if edge == Edge::Dark { Edge::Safe } else { edge };
        let Edges {
            top_bottom,
            left_right,
        } = settings.edges;
        let edges = Edges {
            top_bottom: inside(top_bottom),
            left_right: inside(left_right),
        };
        match Neighbours::new(floor.view(), settings.metric, edges) {
            Some(neighbours) => self.by_steps(floor, neighbours, scratch)?,
            None => self.by_envelopes(&Settings { edges, ..*settings }, floor, scratch)?,
        }
        (self.rows, self.columns) = (floor.rows(), floor.columns());
        (self.metric, self.edges) = (settings.metric, settings.edges);
        Ok(())
    }

    /// A tile's nearest dark tiles are those of its neighbours that are one step nearer.
    fn by_steps(
        &mut self,
        floor: &BitGrid,
        neighbours: Neighbours,
        scratch: &mut NearestScratch,
    ) -> Result<(), SizeError> {
        let index = |tile: Position| tile.row * floor.columns() + tile.column;
        floor
            .ones()
            .for_each(|tile| self.labels[index(tile)] = label(tile));
        memory::resize(&mut scratch.steps, self.labels.len() as u64)?;
        scratch
            .search
            .search(floor.view(), neighbours, &mut scratch.steps, |from, to| {
                self.labels[index(to)] = self.labels[index(to)].min(self.labels[index(from)]);
            })
    }

    fn by_envelopes(
        &mut self,
        settings: &Settings,
        floor: &BitGrid,
        scratch: &mut NearestScratch,
    ) -> Result<(), SizeError> {
        let NearestScratch {
            heights, envelope, ..
        } = scratch;
        let (rows, columns, edges) = (floor.rows(), floor.columns(), settings.edges);
        envelope.prepare(columns)?;
        heights.for_each(
            settings.level,
            floor.view(),
            edges.top_bottom,
            0..rows,
            |row, heights| {
                let label_of = |site: Site| {
                    let column = site.column.rem_euclid(columns as i64) as usize;
                    [
                        row as i64 - i64::from(site.height),
                        row as i64 + i64::from(site.height),
                    ]
                    .into_iter()
                    .filter(|row| edges.top_bottom == Edge::Wrap || (0..rows as i64).contains(row))
                    .map(|row| Position::new(row.rem_euclid(rows as i64) as usize, column))
                    .filter(|&tile| floor.get(tile) == Some(true))
                    .map(label)
                    .fold(NO_TILE, u64::min)
                };
                envelope.build_for_sites(
                    settings.level,
                    heights,
                    edges.left_right,
                    &|right, left| label_of(right) < label_of(left),
                )?;
                for (site, stretch) in envelope.stretches() {
                    self.labels[row * columns..][stretch].fill(label_of(site));
                }
                Ok(())
            },
        )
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

/// What a solver keeps from one [`NearestMap`] to the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct NearestScratch {
    search: BreadthFirst,
    steps: Vec<u32>,
    heights: Heights,
    envelope: Envelope,
}
