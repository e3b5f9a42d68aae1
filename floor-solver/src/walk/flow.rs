use alloc::vec::Vec;
use core::fmt;

use fearless_simd::dispatch;

use super::engine::area::{Place, SIDE};
use super::engine::downhill;
use super::engine::field::Field;
use crate::grid::check_size;
use crate::support::memory;
use crate::support::simd;
use crate::{Direction, Position, SizeError};

/// The way toward the sources from every tile, at one byte a tile, from [`WalkMap::flow_field`].
///
/// Each unit of an army then costs one look-up.
///
/// [`WalkMap::flow_field`]: super::WalkMap::flow_field
///
/// ```
/// use floor_solver::Direction::{Left, Up, UpLeft};
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let map = Walker::new(Moves::King).distances(&Floor::new(2, 2)?, [Position::new(0, 0)], None)?;
/// let flow = map.flow_field()?;
/// assert_eq!(flow.as_slice(), [None, Some(Left), Some(Up), Some(UpLeft)]);
/// assert_eq!(flow.get(Position::new(1, 0)), Some(Up));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq)]
pub struct FlowField {
    rows: usize,
    columns: usize,
    directions: Vec<Option<Direction>>,
}

/// A direction of any angle, as a vector of length 1, from [`FlowField::heading`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heading {
    /// Its part downward; `y` in most engines.
    pub rows: f32,
    /// Its part to the right; `x` in most engines.
    pub columns: f32,
}

/// `x` is the part to the right and `y` the part downward.
///
/// ```
/// let heading = floor_solver::walk::Heading { rows: 0.6, columns: 0.8 };
/// assert_eq!(mint::Vector2::from(heading), mint::Vector2 { x: 0.8_f32, y: 0.6 });
/// ```
#[cfg(feature = "mint")]
impl From<Heading> for mint::Vector2<f32> {
    fn from(heading: Heading) -> Self {
        let (x, y) = (heading.columns, heading.rows);
        Self { x, y }
    }
}

impl FlowField {
    /// A field of no tiles, to be filled by
    /// [`WalkMap::flow_field_into`](super::WalkMap::flow_field_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// The rows of the floor.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The columns of the floor.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The way to step from `position`. `None` on a source, and where the map had no distance.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Direction> {
        *self.row(position.row)?.get(position.column)?
    }

    /// The directions of one row, or `None` past the last row.
    #[inline]
    pub fn row(&self, row: usize) -> Option<&[Option<Direction>]> {
        (row < self.rows).then(|| &self.directions[row * self.columns..][..self.columns])
    }

    /// Every tile's direction, in reading order.
    pub fn as_slice(&self) -> &[Option<Direction>] {
        &self.directions
    }

    /// The way to move from any point, for a unit that is not tied to tiles. The tile at row 2 and
    /// column 5 holds the points from 2.0 and 5.0 up to 3.0 and 6.0. `None` where that tile has no
    /// direction.
    ///
    /// In the open, it blends the directions of the four nearest tiles, so that units turn
    /// smoothly. Beside a wall, and where ways part, it points at the middle of the next tile. A
    /// point that moves at most half a tile at a time stays on firm tiles, unless the moves are a
    /// king's, which cut corners. The result is the same on every platform.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "3 5\n--#--\n--#--\n-----".parse()?;
    /// let flow = Walker::new(Moves::Octile).distances(&floor, [Position::new(0, 0)], None)?.flow_field()?;
    /// let (mut y, mut x) = (0.2, 4.7);
    /// while let Some(heading) = flow.heading(y, x) {
    ///     (y, x) = (y + 0.25 * heading.rows, x + 0.25 * heading.columns);
    /// }
    /// assert!(y < 1.0 && x < 1.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heading(&self, row: f32, column: f32) -> Option<Heading> {
        if !(row >= 0.0 && column >= 0.0) {
            return None;
        }
        let tile = Position::new(row as usize, column as usize);
        let own = self.get(tile)?;
        // From the middle of the tile.
        let (down, right) = (
            row - tile.row as f32 - 0.5,
            column - tile.column as f32 - 0.5,
        );
        let to_next = || (own.rows() as f32 - down, own.columns() as f32 - right);
        let (rows, columns) = self.blend(tile, own, down, right).unwrap_or_else(to_next);
        let length = square_root(rows * rows + columns * columns);
        Some(Heading {
            rows: rows / length,
            columns: columns / length,
        })
    }

    /// `None` unless all four tiles have a direction within 45° of `own`.
    fn blend(&self, tile: Position, own: Direction, down: f32, right: f32) -> Option<(f32, f32)> {
        let shares = |off: f32| {
            [
                (0, 1.0 - off.abs()),
                (if off < 0.0 { -1 } else { 1 }, off.abs()),
            ]
        };
        let (mut rows, mut columns) = (0.0, 0.0);
        for (below, row_share) in shares(down) {
            for (beside, column_share) in shares(right) {
                let way = self.get(tile.offset(below, beside)?)?;
                if way.rows() * own.rows() + way.columns() * own.columns() <= 0 {
                    return None;
                }
                let scale = if way.is_diagonal() {
                    core::f32::consts::FRAC_1_SQRT_2
                } else {
                    1.0
                };
                rows += row_share * column_share * scale * way.rows() as f32;
                columns += row_share * column_share * scale * way.columns() as f32;
            }
        }
        Some((rows, columns))
    }

    pub(super) fn fill(
        &mut self,
        rows: usize,
        columns: usize,
        field: &Field,
    ) -> Result<(), SizeError> {
        (self.rows, self.columns) = (0, 0);
        self.directions.clear();
        check_size(rows, columns)?;
        let tiles = rows.saturating_mul(columns);
        memory::reserve(&mut self.directions, tiles)?;
        self.directions.resize(tiles, None);
        (self.rows, self.columns) = (rows, columns);
        dispatch!(simd::detect(), simd => {
            for block in field.blocks() {
                let mut ways = [None; SIDE * SIDE];
                for (way, number) in ways.iter_mut().zip(downhill::directions(simd, field, block)) {
                    *way = Direction::numbered(number);
                }
                let corner = field.area.position(Place { block, bit: 0 });
                for (row, ways) in (corner.row..rows).zip(ways.as_chunks::<SIDE>().0) {
                    let rest = &mut self.directions[row * columns..][corner.column..columns];
                    match rest.first_chunk_mut() {
                        Some(whole) => *whole = *ways,
                        None => rest.copy_from_slice(&ways[..rest.len()]),
                    }
                }
            }
        });
        Ok(())
    }
}

/// Of a number from 0.1 to 5, to 24 bits. `core` has no square root of a float.
fn square_root(square: f32) -> f32 {
    const ONE: f32 = (1 << 24) as f32;
    ((square * ONE * ONE) as u64).isqrt() as f32 / ONE
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField")
            .field("rows", &self.rows)
            .field("columns", &self.columns)
            .finish_non_exhaustive()
    }
}
