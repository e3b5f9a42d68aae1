use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use super::{Floor, OutsideError, Position, SizeError, check_size, fingerprint};
use crate::support::memory;

/// What it costs to enter each tile of a floor, from 1 to 255, at one byte a tile.
///
/// A step costs its length times the cost of the tile entered. Where a unit cannot go at all is
/// for the [`Floor`] to say.
///
/// ```
/// use floor_solver::{Costs, Position};
///
/// let mut costs = Costs::from_fn(2, 3, |at| if at.column == 1 { 3 } else { 1 })?;
/// costs.set(Position::new(0, 0), 9)?;
/// assert_eq!(costs[Position::new(1, 1)], 3);
/// assert_eq!(costs.row(0), Some(&[9, 3, 1][..]));
/// assert!(costs.set(Position::new(0, 0), 0).is_err());
/// # Ok::<(), floor_solver::CostError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "Unchecked"))]
pub struct Costs {
    rows: usize,
    columns: usize,
    values: Vec<u8>,
    /// How many tiles have each cost, so that a search need not scan for the least.
    #[cfg_attr(feature = "serde", serde(skip))]
    tiles_costing: Vec<usize>,
    /// The least and the greatest cost of any tile, dark or firm.
    #[cfg_attr(feature = "serde", serde(skip))]
    bounds: (u8, u8),
    #[cfg_attr(feature = "serde", serde(skip))]
    sum: u64,
    #[cfg_attr(feature = "serde", serde(skip))]
    fingerprint: u64,
}

/// Why [`Costs`] cannot be made or changed.
///
/// ```
/// let error = floor_solver::Costs::from_values(1, 2, vec![1, 0]).unwrap_err();
/// assert_eq!(error.to_string(), "a cost is from 1 to 255, but row 0, column 1 costs 0");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CostError {
    /// A tile costs nothing.
    #[error("a cost is from 1 to 255, but {position} costs 0")]
    Zero {
        /// The first such tile in reading order.
        position: Position,
    },
    /// The tile is not on the floor.
    #[error(transparent)]
    Outside(#[from] OutsideError),
    /// No floor has this size, the values do not fill it, or memory ran out.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl Costs {
    /// Every tile costs 1.
    ///
    /// # Errors
    ///
    /// As for [`Floor::new`].
    pub fn new(rows: usize, columns: usize) -> Result<Self, CostError> {
        Self::from_fn(rows, columns, |_| 1)
    }

    /// Each tile costs what `cost` says. Tiles are asked for in reading order.
    ///
    /// # Errors
    ///
    /// As for [`Floor::new`], and if a cost is 0.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        mut cost: impl FnMut(Position) -> u8,
    ) -> Result<Self, CostError> {
        check_size(rows, columns)?;
        let mut values = memory::zeroed(rows as u64 * columns as u64)?;
        for (row, values) in values.chunks_exact_mut(columns).enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                *value = cost(Position::new(row, column));
            }
        }
        Self::from_values(rows, columns, values)
    }

    /// Takes one cost for each tile in reading order, without copying them.
    ///
    /// # Errors
    ///
    /// As for [`from_fn`](Self::from_fn), and if `values` is not `rows × columns` long.
    pub fn from_values(rows: usize, columns: usize, values: Vec<u8>) -> Result<Self, CostError> {
        check_size(rows, columns)?;
        let (expected, found) = (rows as u64 * columns as u64, values.len() as u64);
        if expected != found {
            return Err(SizeError::WrongLength { expected, found }.into());
        }
        if let Some(index) = values.iter().position(|&value| value == 0) {
            let position = Position::new(index / columns, index % columns);
            return Err(CostError::Zero { position });
        }
        let mut tiles_costing = memory::zeroed(1 << u8::BITS)?;
        for &value in &values {
            tiles_costing[usize::from(value)] += 1;
        }
        let eights = (0..values.len().div_ceil(8)).map(|eight| fingerprint_of(&values, eight));
        Ok(Self {
            rows,
            columns,
            bounds: bounds_of(&tiles_costing),
            sum: (0..)
                .zip(&tiles_costing)
                .map(|(cost, &tiles)| cost * tiles as u64)
                .sum(),
            fingerprint: eights.fold(0, |all, eight| all ^ eight),
            values,
            tiles_costing,
        })
    }

    /// The number of rows, at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, at least 1.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The cost of entering `position`, or `None` outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<u8> {
        self.index_of(position).ok().map(|index| self.values[index])
    }

    /// Gives a tile a new cost, and returns its old one.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor, or `cost` is 0.
    pub fn set(&mut self, position: Position, cost: u8) -> Result<u8, CostError> {
        let index = self.index_of(position)?;
        if cost == 0 {
            return Err(CostError::Zero { position });
        }
        self.fingerprint ^= fingerprint_of(&self.values, index / 8);
        let old = core::mem::replace(&mut self.values[index], cost);
        self.fingerprint ^= fingerprint_of(&self.values, index / 8);
        self.sum = self.sum + u64::from(cost) - u64::from(old);
        self.tiles_costing[usize::from(old)] -= 1;
        self.tiles_costing[usize::from(cost)] += 1;
        if self.tiles_costing[usize::from(old)] == 0 || self.tiles_costing[usize::from(cost)] == 1 {
            self.bounds = bounds_of(&self.tiles_costing);
        }
        Ok(old)
    }

    /// The costs of one row, or `None` past the last row.
    #[inline]
    pub fn row(&self, row: usize) -> Option<&[u8]> {
        (row < self.rows).then(|| &self.values[row * self.columns..][..self.columns])
    }

    /// Every cost, in reading order.
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.values
    }

    #[inline]
    pub(crate) fn bounds(&self) -> (u8, u8) {
        self.bounds
    }

    /// Whether the mean cost is within a fifth of the least, so that the least makes a good estimate.
    pub(crate) fn is_nearly_even(&self) -> bool {
        5 * self.sum <= 6 * u64::from(self.bounds.0) * self.values.len() as u64
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Refuses a floor of another size.
    pub(crate) fn check_covers(&self, floor: &Floor) -> Result<(), SizeError> {
        if (self.rows, self.columns) == (floor.rows(), floor.columns()) {
            return Ok(());
        }
        Err(SizeError::Mismatch {
            rows: floor.rows(),
            columns: floor.columns(),
            found_rows: self.rows,
            found_columns: self.columns,
        })
    }

    #[inline]
    fn index_of(&self, position: Position) -> Result<usize, OutsideError> {
        if position.row < self.rows && position.column < self.columns {
            return Ok(position.row * self.columns + position.column);
        }
        Err(OutsideError {
            position,
            rows: self.rows,
            columns: self.columns,
        })
    }
}

fn bounds_of(tiles_costing: &[usize]) -> (u8, u8) {
    let in_use = || (1..=u8::MAX).filter(|&cost| tiles_costing[usize::from(cost)] > 0);
    (
        in_use().next().unwrap_or(1),
        in_use().next_back().unwrap_or(1),
    )
}

/// The hash of one group of eight costs.
fn fingerprint_of(values: &[u8], eight: usize) -> u64 {
    let costs = values[8 * eight..].iter().take(8);
    fingerprint::of(
        eight as u64,
        costs.fold(0, |word, &cost| word << 8 | u64::from(cost)),
    )
}

/// As [`Costs::get`], but panics outside the floor.
impl Index<Position> for Costs {
    type Output = u8;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &u8 {
        match self.index_of(position) {
            Ok(index) => &self.values[index],
            Err(outside) => panic!("{outside}"),
        }
    }
}

impl fmt::Debug for Costs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Costs")
            .field("rows", &self.rows)
            .field("columns", &self.columns)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "Costs")]
struct Unchecked {
    rows: usize,
    columns: usize,
    values: Vec<u8>,
}

#[cfg(feature = "serde")]
impl TryFrom<Unchecked> for Costs {
    type Error = CostError;

    fn try_from(stored: Unchecked) -> Result<Self, CostError> {
        Self::from_values(stored.rows, stored.columns, stored.values)
    }
}
