//! Signed coordinates, and lengths in whole numbers.

use core::ops::{Add, Mul, Sub};

use crate::Position;
use crate::grid::SquareMoves;

/// A tile, which may be off the floor, or the offset between two tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    pub(crate) row: i32,
    pub(crate) column: i32,
}

impl Spot {
    pub(crate) const ZERO: Self = Self::new(0, 0);
    pub(crate) const ONE: Self = Self::new(1, 1);
    pub(crate) const STRAIGHTS: [Self; 4] = [
        Self::new(-1, 0),
        Self::new(0, -1),
        Self::new(0, 1),
        Self::new(1, 0),
    ];
    pub(crate) const DIAGONALS: [Self; 4] = [
        Self::new(-1, -1),
        Self::new(-1, 1),
        Self::new(1, -1),
        Self::new(1, 1),
    ];

    #[inline(always)]
    pub(crate) const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The position is on a floor, whose sides fit an `i32`.
    #[inline(always)]
    pub(crate) fn of(position: Position) -> Self {
        Self::new(position.row as i32, position.column as i32)
    }

    /// Past the top or the left, it wraps to a position that is on no floor.
    #[inline(always)]
    pub(crate) fn position(self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }

    #[inline(always)]
    pub(crate) fn signum(self) -> Self {
        Self::new(self.row.signum(), self.column.signum())
    }

    #[inline(always)]
    pub(crate) fn abs(self) -> Self {
        Self::new(self.row.abs(), self.column.abs())
    }

    #[inline(always)]
    pub(crate) fn transposed(self) -> Self {
        Self::new(self.column, self.row)
    }

    /// The vertical part and the horizontal part.
    #[inline(always)]
    pub(crate) fn parts(self) -> [Self; 2] {
        [Self::new(self.row, 0), Self::new(0, self.column)]
    }

    #[inline(always)]
    pub(crate) fn is_diagonal(self) -> bool {
        self.row != 0 && self.column != 0
    }

    /// The king's moves that an offset takes.
    #[inline(always)]
    pub(crate) fn chebyshev(self) -> i32 {
        self.row.abs().max(self.column.abs())
    }

    #[inline(always)]
    pub(crate) fn squared(self) -> u64 {
        u64::from(self.row.unsigned_abs()).pow(2) + u64::from(self.column.unsigned_abs()).pow(2)
    }

    /// The straight-line length of an offset. `core` has no square root of a float.
    pub(crate) fn euclidean(self) -> f64 {
        let half_shift = self.squared().leading_zeros().min(62) / 2 + 32;
        let root = (u128::from(self.squared()) << (2 * half_shift)).isqrt();
        root as f64 / (1u64 << half_shift) as f64
    }

    /// The offset as two straight runs, of which the first is diagonal, or vertical for a rook.
    #[inline(always)]
    pub(crate) fn runs(self, moves: SquareMoves) -> [Self; 2] {
        let first = match moves {
            SquareMoves::Rook => Self::new(self.row, 0),
            SquareMoves::King | SquareMoves::Octile => {
                self.signum() * self.row.abs().min(self.column.abs())
            }
        };
        [first, self - first]
    }

    /// Whether `moves` allow a step in this direction from `from`.
    #[inline(always)]
    pub(crate) fn is_step(
        self,
        from: Self,
        moves: SquareMoves,
        is_firm: impl Fn(Self) -> bool,
    ) -> bool {
        let [vertical, horizontal] = self.parts();
        match moves {
            _ if !self.is_diagonal() => is_firm(from + self),
            SquareMoves::King => is_firm(from + self),
            SquareMoves::Rook => false,
            SquareMoves::Octile => {
                is_firm(from + self) & is_firm(from + vertical) & is_firm(from + horizontal)
            }
        }
    }
}

impl Add for Spot {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.column + other.column)
    }
}

impl Sub for Spot {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.column - other.column)
    }
}

impl Mul<i32> for Spot {
    type Output = Self;

    #[inline(always)]
    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.column * times)
    }
}

/// A rectangle of tiles, with both corners in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Area {
    pub(crate) first: Spot,
    pub(crate) last: Spot,
}

impl Area {
    pub(crate) fn at(tile: Spot) -> Self {
        Self {
            first: tile,
            last: tile,
        }
    }

    pub(crate) fn union(self, Self { first, last }: Self) -> Self {
        Self {
            first: Spot::new(
                first.row.min(self.first.row),
                first.column.min(self.first.column),
            ),
            last: Spot::new(
                last.row.max(self.last.row),
                last.column.max(self.last.column),
            ),
        }
    }

    /// The rows and the columns that part `tile` from the rectangle, neither below 0.
    #[inline(always)]
    pub(crate) fn gap(self, tile: Spot) -> Spot {
        let (before, after) = (self.first - tile, tile - self.last);
        Spot::new(
            before.row.max(after.row).max(0),
            before.column.max(after.column).max(0),
        )
    }

    /// The tile of the rectangle that is nearest `tile`.
    pub(crate) fn nearest(self, tile: Spot) -> Spot {
        Spot::new(
            tile.row.clamp(self.first.row, self.last.row),
            tile.column.clamp(self.first.column, self.last.column),
        )
    }

    /// With one more tile all round.
    pub(crate) fn grown(self) -> Self {
        Self {
            first: self.first - Spot::ONE,
            last: self.last + Spot::ONE,
        }
    }

    pub(crate) fn tiles(self) -> impl Iterator<Item = Spot> {
        let columns = move || self.first.column..=self.last.column;
        (self.first.row..=self.last.row)
            .flat_map(move |row| columns().map(move |column| Spot::new(row, column)))
    }
}

/// The lengths of steps. An octile diagonal is a convergent of √2 times a straight step, so two
/// lengths are ordered rightly unless their diagonals differ in number by `straight` or more.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ruler {
    pub(crate) straight: u64,
    pub(crate) diagonal: u64,
}

impl Ruler {
    /// Leaves room in 64 bits for the longest route at the dearest cost.
    #[inline(always)]
    pub(crate) const fn fine(moves: SquareMoves) -> Self {
        Self::new(moves, 6_625_109, 9_369_319)
    }

    /// For lengths that are stored in 32 bits.
    #[inline(always)]
    pub(crate) const fn coarse(moves: SquareMoves) -> Self {
        Self::new(moves, 13_860, 19_601)
    }

    #[inline(always)]
    const fn new(moves: SquareMoves, straight: u64, times_root_two: u64) -> Self {
        let diagonal = match moves {
            SquareMoves::King => straight,
            SquareMoves::Rook => 2 * straight,
            SquareMoves::Octile => times_root_two,
        };
        Self { straight, diagonal }
    }

    /// The length of the shortest way over `offset` where nothing is in the way.
    #[inline(always)]
    pub(crate) fn measure(self, offset: Spot) -> u64 {
        let (down, across) = (offset.row.unsigned_abs(), offset.column.unsigned_abs());
        u64::from(down.max(across)) * self.straight
            + u64::from(down.min(across)) * (self.diagonal - self.straight)
    }

    /// The length of so many straight steps; with none, more than any route's.
    pub(crate) fn limit(self, steps: Option<u32>) -> u64 {
        steps.map_or(u64::MAX - 1, |steps| u64::from(steps) * self.straight)
    }
}
