use super::engine::cone::{self, Wedge};
use super::engine::reach::{Outline, Reach};
use crate::Position;
use crate::grid::Moves;

/// The outline of what a [`Viewer`]'s radius takes in.
///
/// A square and a diamond count steps, so on hexes both are the hexagon that a viewer has there by
/// default.
///
/// ```
/// use floor_solver::sight::{RadiusShape, Sight, Viewer};
/// use floor_solver::{Floor, Position};
///
/// let sight = Sight::new(Floor::new(3, 3)?)?;
/// let candle = Viewer::new(Position::new(1, 1)).with_radius(1);
/// assert_eq!(sight.view([candle])?.count(), 5);
/// assert_eq!(sight.view([candle.with_shape(RadiusShape::Square)])?.count(), 9);
/// # Ok::<(), floor_solver::sight::SightError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RadiusShape {
    /// The tiles whose centres are within the radius in a straight line.
    Round,
    /// The tiles within so many of a king's steps.
    Square,
    /// The tiles within so many of a rook's steps.
    Diamond,
}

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
    radius: u32,
    shape: Option<RadiusShape>,
    facing: (i64, i64),
    degrees: u32,
    /// The cone on square tiles, worked out once.
    cone: Option<[Wedge; 2]>,
}

impl Viewer {
    /// A viewer at `position` who sees all round, without limit.
    #[inline]
    pub const fn new(position: Position) -> Self {
        Self {
            position,
            radius: u32::MAX,
            shape: None,
            facing: (0, 0),
            degrees: 360,
            cone: None,
        }
    }

    /// Sees only the tiles for which rows² + columns² ≤ `radius`², or on hexes those within
    /// `radius` steps, unless it is given another [shape](Self::with_shape).
    #[inline]
    pub const fn with_radius(mut self, radius: u32) -> Self {
        self.radius = radius;
        self
    }

    /// Chooses how the radius is measured.
    pub const fn with_shape(mut self, shape: RadiusShape) -> Self {
        self.shape = Some(shape);
        self
    }

    /// Sees only its own tile, and those whose centres are in a cone `degrees` wide, edges included.
    ///
    /// `facing` is the cone's middle: a [`Direction`](crate::Direction), or rows down and columns
    /// right, so that `(2, 5)` is a little below right. A cone is at least 1° wide. With 360° or
    /// more, or a facing of `(0, 0)`, the viewer sees all round.
    ///
    /// On hexes the viewer faces the centre of the tile that is so many rows and columns away.
    pub fn with_cone(mut self, facing: impl Into<(isize, isize)>, degrees: u32) -> Self {
        let (down, right) = facing.into();
        (self.facing, self.degrees) = (cone::shortened((down as i64, right as i64)), degrees);
        self.cone = cone::wedges(self.facing, degrees, false);
        self
    }

    #[inline(always)]
    pub(super) fn reach(&self, moves: Moves) -> Reach {
        let is_hex = matches!(moves, Moves::Hex(_));
        let outline = match (self.shape, is_hex) {
            (None | Some(RadiusShape::Round), false) => Outline::Round,
            (Some(RadiusShape::Square), false) => Outline::Square,
            (Some(RadiusShape::Diamond), false) => Outline::Diamond,
            (Some(RadiusShape::Round), true) => Outline::RoundOfHexes,
            (_, true) => Outline::Hexagon,
        };
        let cone = match is_hex {
            true => {
                let facing = moves.offset_of(self.position, self.facing.0, self.facing.1);
                cone::wedges(facing, self.degrees, true)
            }
            false => self.cone,
        };
        Reach {
            radius: self.radius,
            outline,
            cone,
        }
    }
}

impl From<Position> for Viewer {
    #[inline]
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}
