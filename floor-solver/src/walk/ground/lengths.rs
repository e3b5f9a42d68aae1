//! How long steps are, in the whole numbers that searches add up.

use core::f64::consts::SQRT_2;

use crate::Direction;
use crate::grid::{Moves, SquareMoves};
use crate::walk::WalkError;
use crate::walk::engine::geometry::Ruler;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lengths {
    pub(crate) straight: u32,
    pub(crate) diagonal: u32,
    /// How much of these makes one of the caller's unit, in which costs and ranges are given.
    pub(crate) scale: u32,
}

impl Lengths {
    pub(crate) const STEPS: Self = Self {
        straight: 1,
        diagonal: 1,
        scale: 1,
    };

    /// √2 to 2 parts in a million. 577 is a little over a power of two, which fills the buckets of
    /// Dijkstra's algorithm well.
    pub(crate) const TRUE: Self = Self {
        straight: 577,
        diagonal: 816,
        scale: 577,
    };

    #[inline]
    pub(crate) fn natural(moves: Moves) -> Self {
        match moves {
            Moves::Octile => Self::TRUE,
            _ => Self::STEPS,
        }
    }

    /// Hexes and rooks have steps of one length, which is the straight one.
    pub(crate) fn whole(moves: Moves, straight: u8, diagonal: u8) -> Result<Self, WalkError> {
        if straight == 0 || diagonal < straight || diagonal - straight > straight {
            return Err(WalkError::StepLengths { straight, diagonal });
        }
        let has_diagonals = matches!(moves, Moves::King | Moves::Octile);
        Ok(Self {
            straight: straight.into(),
            diagonal: if has_diagonals { diagonal } else { straight }.into(),
            scale: 1,
        })
    }

    #[inline(always)]
    pub(crate) fn of(self, direction: Direction) -> u32 {
        match direction.is_diagonal() {
            true => self.diagonal,
            false => self.straight,
        }
    }

    /// The greatest sum of steps that is within `range`.
    #[inline]
    pub(crate) fn within(self, range: Option<f64>) -> u64 {
        // The nudge keeps a range that was read from a map from being rounded below that tile.
        range.map_or(u64::MAX, |range| {
            (range * f64::from(self.scale) + 1e-4) as u64
        })
    }

    /// So many straight and diagonal steps, in the caller's unit.
    #[inline]
    pub(crate) fn measure(self, straights: u64, diagonals: u64) -> f64 {
        match self {
            Self::TRUE => straights as f64 + diagonals as f64 * SQRT_2,
            _ => {
                (straights * u64::from(self.straight) + diagonals * u64::from(self.diagonal)) as f64
            }
        }
    }

    /// Finer lengths for the searches that count in 64 bits, and how much of those makes one of
    /// the caller's unit. A diagonal that is as long as a straight step is made a hair longer, so
    /// that of equally cheap routes the shortest on the ground wins.
    #[inline]
    pub(crate) fn ruler(self, moves: Moves) -> (Ruler, u64) {
        if self == Self::TRUE {
            let ruler = Ruler::fine(SquareMoves::Octile);
            return (ruler, ruler.straight);
        }
        let scale = u64::from((1 << 23) / self.straight);
        let straight = u64::from(self.straight) * scale;
        let diagonal = match moves {
            Moves::Rook => 2 * straight,
            Moves::Hex(_) => straight,
            _ => (u64::from(self.diagonal) * scale).max(straight + 1),
        };
        (Ruler { straight, diagonal }, scale)
    }
}
