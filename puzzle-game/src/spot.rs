//! Places on the table.

use std::ops::{Add, Sub};

/// A place on a [`Table`](crate::Table), or the way from one place to another, in hundredths of a
/// piece's side. The picture's own place, its frame, has its top left corner at 0, 0.
///
/// ```
/// use puzzle_game::Spot;
///
/// let a_piece_to_the_right = Spot::new(Spot::PIECE, 0);
/// assert_eq!(Spot::new(50, 50) + a_piece_to_the_right, Spot::new(150, 50));
/// assert_eq!(a_piece_to_the_right.turned(1), Spot::new(0, Spot::PIECE));
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spot {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

impl Spot {
    /// The side of a piece, without its knobs.
    pub const PIECE: i32 = 100;
    /// The table ends this far from 0, 0 in each direction.
    pub const LIMIT: i32 = 1000 * Self::PIECE;

    /// The spot at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Turned clockwise about 0, 0 by this many quarter turns.
    pub fn turned(self, quarters: u8) -> Self {
        let Self { x, y } = self;
        match quarters % 4 {
            0 => self,
            1 => Self::new(y.saturating_neg(), x),
            2 => Self::new(x.saturating_neg(), y.saturating_neg()),
            _ => Self::new(y, x.saturating_neg()),
        }
    }

    /// The larger of the distances across and down.
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    pub(crate) fn is_on_table(self) -> bool {
        self.distance(Self::default()) <= Self::LIMIT as u32
    }
}

/// Saturates, so a sum past the table is refused as a move and never wraps.
impl Add for Spot {
    type Output = Self;

    fn add(self, way: Self) -> Self {
        Self::new(self.x.saturating_add(way.x), self.y.saturating_add(way.y))
    }
}

/// Saturates, like a sum.
impl Sub for Spot {
    type Output = Self;

    fn sub(self, way: Self) -> Self {
        Self::new(self.x.saturating_sub(way.x), self.y.saturating_sub(way.y))
    }
}
