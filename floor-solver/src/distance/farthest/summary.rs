use crate::Position;

/// The gist of a floor's farthest tiles, from a [`Survey`](crate::Survey) or a
/// [`Reader`](crate::format::Reader) that did not keep the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) dark_count: u64,
    /// Something is dark, if only an edge.
    pub(crate) has_danger: bool,
    pub(crate) distance: u64,
    pub(crate) count: u64,
    pub(crate) first: Option<Position>,
}

impl Summary {
    /// Of no rows yet. The distance is at least 1 even while there are no tiles.
    pub(crate) fn new(columns: usize) -> Self {
        Self {
            rows: 0,
            columns,
            dark_count: 0,
            has_danger: false,
            distance: 1,
            count: 0,
            first: None,
        }
    }

    pub(crate) fn raise_to(&mut self, distance: u64) {
        (self.distance, self.count, self.first) = (distance, 0, None);
    }

    /// The floor's rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The floor's columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of dark tiles.
    pub fn dark_count(&self) -> u64 {
        self.dark_count
    }

    /// −1 with no dark tile, 0 with no firm tile, and otherwise the number of plate tiles.
    pub fn code(&self) -> i64 {
        if self.has_danger {
            self.count as i64
        } else {
            -1
        }
    }

    /// The number of plate tiles: 0 with no dark tile or no firm tile.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// How far the plate tiles are from danger, if there are any. It is squared under
    /// [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean).
    pub fn distance(&self) -> Option<u64> {
        self.first.map(|_| self.distance)
    }

    /// The first plate tile in reading order, if there are any.
    pub fn first(&self) -> Option<Position> {
        self.first
    }
}
