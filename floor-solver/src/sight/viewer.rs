use super::engine::cone::{self, Wedge};
use crate::Position;

/// Someone who looks, or a light that shines: from where, how far and which way.
///
/// A bare [`Position`] converts to a viewer who sees all round, without limit.
///
/// ```
/// use floor_solver::sight::{Sight, Viewer};
/// use floor_solver::{Direction, Floor, Position};
///
/// let sight = Sight::new(Floor::new(9, 9)?)?;
/// let guard = Viewer::new(Position::new(4, 4)).with_radius(3).with_cone(Direction::Right, 90);
/// assert!(sight.sees(guard, Position::new(2, 6)));
/// assert!(!sight.sees(guard, Position::new(4, 8)), "too far");
/// assert!(!sight.sees(guard, Position::new(4, 3)), "behind");
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Viewer {
    pub(super) position: Position,
    /// `u32::MAX` spans any floor.
    pub(super) radius: u32,
    pub(super) cone: Option<[Wedge; 2]>,
}

impl Viewer {
    /// A viewer at `position` who sees all round, without limit.
    pub const fn new(position: Position) -> Self {
        Self {
            position,
            radius: u32::MAX,
            cone: None,
        }
    }

    /// Sees only the tiles for which rows² + columns² ≤ `radius`².
    pub const fn with_radius(mut self, radius: u32) -> Self {
        self.radius = radius;
        self
    }

    /// Sees only its own tile, and those whose centres are in a cone `degrees` wide, edges included.
    ///
    /// `facing` is the cone's middle: a [`Direction`](crate::Direction), or rows down and columns
    /// right, so that `(2, 5)` is a little below right. A cone is at least 1° wide. With 360° or
    /// more, or a facing of `(0, 0)`, the viewer sees all round.
    pub fn with_cone(mut self, facing: impl Into<(isize, isize)>, degrees: u32) -> Self {
        self.cone = cone::wedges(facing.into(), degrees);
        self
    }

    /// Whether a tile so many rows and columns away is within the radius and the cone.
    pub(super) fn covers(&self, rows: i64, columns: i64) -> bool {
        let in_cone = |wedges: [Wedge; 2]| wedges.iter().any(|wedge| wedge.contains(rows, columns));
        (rows.pow(2) + columns.pow(2)) as u64 <= u64::from(self.radius).pow(2)
            && self.cone.is_none_or(in_cone)
    }
}

impl From<Position> for Viewer {
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}
