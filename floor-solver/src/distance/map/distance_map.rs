use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use crate::distance::width::Distance;
use crate::grid::BitGrid;
use crate::support::memory;
use crate::{Position, SizeError};

/// Each tile's distance to the nearest dark tile. Dark tiles are at 0.
///
/// ```
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "2 4\n#---\n----\n".parse()?;
/// let map = floor.distances::<u8>()?;
/// assert_eq!(map.row(1), Some(&[1, 1, 2, 3][..]));
/// assert_eq!(map[Position::new(0, 2)], 2);
/// assert_eq!(map.get(Position::new(2, 0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct DistanceMap<T> {
    rows: usize,
    columns: usize,
    /// From `start` on, `rows × columns` distances in reading order.
    buffer: Vec<T>,
    /// Skips to a cache line's start, since vectors that straddle two lines are slower.
    start: usize,
}

const CACHE_LINE: usize = 64;

impl<T: Distance> DistanceMap<T> {
    /// A map of no tiles, for [`Solver::distances_into`](crate::Solver::distances_into) to fill.
    pub const fn new() -> Self {
        Self {
            rows: 0,
            columns: 0,
            buffer: Vec::new(),
            start: 0,
        }
    }

    /// The floor's rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The floor's columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The distance at `position`, or `None` outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<T> {
        self.row(position.row)?.get(position.column).copied()
    }

    /// One row's distances, or `None` past the last row.
    #[inline]
    pub fn row(&self, row: usize) -> Option<&[T]> {
        (row < self.rows).then(|| &self.buffer[self.start + row * self.columns..][..self.columns])
    }

    /// Every distance in reading order, with no padding between rows.
    pub fn as_slice(&self) -> &[T] {
        &self.buffer[self.start..][..self.rows * self.columns]
    }

    /// Every tile with its distance, in reading order.
    ///
    /// ```
    /// use floor_solver::{Floor, Position};
    ///
    /// let map = "2 2\n#-\n#-\n".parse::<Floor>()?.distances::<u8>()?;
    /// assert_eq!(map.iter().nth(2), Some((Position::new(1, 0), 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn iter(&self) -> impl Iterator<Item = (Position, T)> + Clone {
        let rows = self.as_slice().chunks(self.columns.max(1)).enumerate();
        rows.flat_map(|(row, distances)| {
            distances
                .iter()
                .enumerate()
                .map(move |(column, &distance)| (Position::new(row, column), distance))
        })
    }

    /// Takes the floor's size, and returns the values for the caller to overwrite.
    pub(crate) fn reshape(&mut self, floor: &BitGrid) -> Result<&mut [T], SizeError> {
        self.reshape_to(floor.rows(), floor.columns())
    }

    /// As [`reshape`](Self::reshape), for a floor of this size.
    pub(crate) fn reshape_to(
        &mut self,
        rows: usize,
        columns: usize,
    ) -> Result<&mut [T], SizeError> {
        let tiles = rows as u64 * columns as u64;
        memory::resize(&mut self.buffer, tiles + CACHE_LINE as u64)?;
        (self.rows, self.columns) = (rows, columns);
        self.start = self
            .buffer
            .as_ptr()
            .align_offset(CACHE_LINE)
            .min(CACHE_LINE);
        Ok(self.as_mut_slice())
    }

    pub(super) fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.buffer[self.start..][..self.rows * self.columns]
    }

    /// Becomes a map of no tiles, keeping its allocation.
    pub(crate) fn clear(&mut self) {
        (self.rows, self.columns) = (0, 0);
    }

    #[inline]
    pub(super) fn at(&mut self, position: Position) -> &mut T {
        &mut self.buffer[self.start + position.row * self.columns + position.column]
    }
}

/// Panics outside the floor, as a slice does; [`get`](DistanceMap::get) does not.
impl<T: Distance> Index<Position> for DistanceMap<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &T {
        match self
            .row(position.row)
            .and_then(|row| row.get(position.column))
        {
            Some(distance) => distance,
            None => panic!(
                "{position} is outside the {} × {} map",
                self.rows, self.columns
            ),
        }
    }
}

impl<T: Distance> PartialEq for DistanceMap<T> {
    fn eq(&self, other: &Self) -> bool {
        self.columns == other.columns && self.as_slice() == other.as_slice()
    }
}

impl<T: Distance> Eq for DistanceMap<T> {}

impl<T: Distance> fmt::Debug for DistanceMap<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = f.debug_struct("DistanceMap");
        out.field("rows", &self.rows)
            .field("columns", &self.columns);
        if self.as_slice().len() > 1 << 12 {
            return out.finish_non_exhaustive();
        }
        out.field(
            "distances",
            &self
                .as_slice()
                .chunks(self.columns.max(1))
                .collect::<Vec<_>>(),
        )
        .finish()
    }
}
