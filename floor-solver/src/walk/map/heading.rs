//! Following a flow field from any point, for units that are not tied to tiles.

use super::FlowField;
use crate::{Direction, Position};

/// How near a corner or a side a point can be before rounding may put it across.
const HAIR: f32 = 1.0 / 256.0;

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
    /// The way to move from any point of a floor of square tiles. The tile at row 2 and column 5
    /// holds the points from 2.0 and 5.0 up to 3.0 and 6.0. `None` where that tile has no direction.
    ///
    /// On open ground of one cost it blends the directions of the four nearest tiles, so that units
    /// turn smoothly. Everywhere else it keeps to the map's own tiles, and takes a diagonal step
    /// right through the corner. So a point that moves at most half a tile at a time arrives, and
    /// meets no dark or dearer tile on the way. The result is the same on every platform.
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
        // From the middle of the tile.
        let (down, right) = (
            row - tile.row as f32 - 0.5,
            column - tile.column as f32 - 0.5,
        );
        let own = self.get(tile);
        let (rows, columns) = match (self.crossing(tile, down, right), own) {
            (Some(way), _) => (way.rows() as f32, way.columns() as f32),
            (None, Some(own)) => {
                let blended = self
                    .is_even(tile)
                    .then(|| self.blend(tile, own, down, right));
                blended
                    .flatten()
                    .unwrap_or_else(|| to_next_tile(own, down, right))
            }
            (None, None) => return None,
        };
        let length = square_root(rows * rows + columns * columns);
        Some(Heading {
            rows: rows / length,
            columns: columns / length,
        })
    }

    /// The diagonal that a point was taking, if rounding has left it on a tile beside the corner
    /// that has no way of its own.
    fn crossing(&self, tile: Position, down: f32, right: f32) -> Option<Direction> {
        if down.abs().min(right.abs()) < 0.5 - HAIR || self.get(tile).is_some() {
            return None;
        }
        let (below, beside) = (
            if down < 0.0 { -1 } else { 1 },
            if right < 0.0 { -1 } else { 1 },
        );
        let (one, other) = (tile.offset(below, 0)?, tile.offset(0, beside)?);
        let leads = |(from, to)| {
            self.get(from)
                .filter(|&way| from.neighbour(way) == Some(to))
        };
        [(one, other), (other, one)].into_iter().find_map(leads)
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
}

/// The way that passes from a point of a tile straight into the next, and into no third.
fn to_next_tile(way: Direction, down: f32, right: f32) -> (f32, f32) {
    let (rows, columns) = (way.rows() as f32, way.columns() as f32);
    if !way.is_diagonal() {
        return (rows - down, columns - right);
    }
    let to_corner = (rows / 2.0 - down, columns / 2.0 - right);
    let (near, far) = (
        to_corner.0.abs().min(to_corner.1.abs()),
        to_corner.0.abs().max(to_corner.1.abs()),
    );
    if far == 0.0 {
        (rows, columns)
    } else if near < far / 16.0 {
        // A line along the tile's side could come out in the tile beside the step.
        (-down, -right)
    } else {
        (to_corner.0 / far, to_corner.1 / far)
    }
}

/// Of a number up to 5, to 24 binary places. `core` has no square root of a float.
fn square_root(square: f32) -> f32 {
    const ONE: f32 = (1 << 24) as f32;
    ((square * ONE * ONE) as u64).isqrt() as f32 / ONE
}
