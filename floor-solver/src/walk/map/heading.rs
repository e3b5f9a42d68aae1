//! Following a flow field from any point, for units that are not tied to tiles.

use super::FlowField;
use crate::grid::{tile_under, to_middle};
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
    /// The way to move from any point, counted as [`WorldGrid::place_of`](crate::WorldGrid::place_of)
    /// does. The square at row 2 and column 5 holds the points from 2.0 and 5.0 up to 3.0 and 6.0.
    /// Past an edge that wraps, the floor repeats. `None` where the point's tile has no direction,
    /// as on a source or where the [`next`](Self::next) step is a link.
    ///
    /// On open squares of one cost it blends the directions of the four nearest tiles, so that units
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
        let level = match self.board.levels() {
            1 => 0,
            _ => row as usize / self.board.level_rows(),
        };
        self.heading_on(
            level,
            row - (level * self.board.level_rows()) as f32,
            column,
        )
    }

    /// The same for a point of one level, counted from that level's first corner.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, Walker};
    /// use floor_solver::{Floor, Position, WorldGrid};
    ///
    /// let house = PreparedFloor::new(Floor::new(2, 3)?, Moves::Rook)?.with_levels(2)?;
    /// let bed = house.board().on_level(1, Position::new(0, 2)).unwrap();
    /// let flow = Walker::new(Moves::Rook).distances(&house, [bed], None)?.flow_field()?;
    /// let (row, column) = WorldGrid::new(house.board(), [16.0, 16.0])?.place_of([8.0, 8.0]);
    /// assert_eq!(flow.heading_on(1, row, column).map(|heading| heading.columns), Some(1.0));
    /// assert_eq!(flow.heading_on(0, row, column), None, "there is no stair");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn heading_on(&self, level: usize, row: f32, column: f32) -> Option<Heading> {
        let (board, moves) = (self.board, self.board.moves());
        let under = tile_under(moves, (row, column))?;
        let first = board.on_level(level, Position::new(0, 0))?;
        let tile = board.offset(first, under.0, under.1)?;
        let from_middle_of = |below: isize, beside: isize| {
            let tile = (
                under.0 as i64 + below as i64,
                under.1 as i64 + beside as i64,
            );
            let (down, right) = to_middle(moves, tile);
            (row - tile.0 as f32 - down, column - tile.1 as f32 - right)
        };
        let ((down, right), own) = (from_middle_of(0, 0), self.get(tile));
        let (rows, columns) = match (self.crossing(tile, down, right), own) {
            // From anywhere in a hex, the line to the middle of the next meets no third.
            _ if moves.on_squares().is_none() => {
                let (down, right) = from_middle_of(own?.rows(), own?.columns());
                (-down, -right)
            }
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
        let (one, other) = (
            self.board.offset(tile, below, 0)?,
            self.board.offset(tile, 0, beside)?,
        );
        let leads = |(from, to)| self.get(from).filter(|_| self.next(from) == Some(to));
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
