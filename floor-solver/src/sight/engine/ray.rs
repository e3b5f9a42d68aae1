//! The edges of shadows, stepped from row to row as in Bresenham's algorithm, with no division.

/// A line from the eye's centre, and where it crosses the middle of the current row: `into / scale`
/// of the way through the tile at `offset`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    offset: i64,
    /// From 0 to below `scale`.
    into: i64,
    /// The slope is `step / scale`, from -1 to 1.
    step: i64,
    scale: i64,
}

/// The light between two rays, which has passed the row at `depth`.
#[derive(Clone, Copy, Debug)]
pub(in crate::sight) struct Beam {
    pub(super) depth: i64,
    pub(super) low: Ray,
    pub(super) high: Ray,
}

impl Ray {
    /// The ray through the low side of the tile at `offset` and `depth`, in that tile's row.
    #[inline]
    pub(super) fn before(offset: i64, depth: i64) -> Self {
        Self {
            offset,
            into: 0,
            step: 2 * offset - 1,
            scale: 2 * depth,
        }
    }

    /// The same ray, or the quadrant's diagonal if that is nearer, in the eye's row.
    pub(super) fn aimed_before(offset: i64, depth: i64) -> Self {
        Self {
            offset: 0,
            into: depth,
            step: (2 * offset - 1).clamp(-2 * depth, 2 * depth),
            scale: 2 * depth,
        }
    }

    /// The ray straight ahead, in any row.
    pub(super) const STRAIGHT: Self = Self {
        offset: 0,
        into: 1,
        step: 0,
        scale: 2,
    };

    /// Whether this ray leans less toward the high side than `other`.
    #[inline]
    pub(super) fn is_below(&self, other: &Self) -> bool {
        i128::from(self.step) * i128::from(other.scale)
            < i128::from(other.step) * i128::from(self.scale)
    }

    #[inline]
    pub(super) fn advance(&mut self) {
        let into = self.into + self.step;
        let carry = i64::from(into >= self.scale) - i64::from(into < 0);
        self.offset += carry;
        self.into = into - carry * self.scale;
    }

    /// The same ray, one row nearer the eye.
    #[inline]
    pub(super) fn moved_back(mut self) -> Self {
        self.step = -self.step;
        self.advance();
        self.step = -self.step;
        self
    }

    /// The first tile that light beyond this ray touches.
    #[inline]
    pub(super) fn first_touched(&self) -> i64 {
        self.offset
    }

    /// The last tile that light short of this ray touches.
    #[inline]
    pub(super) fn last_touched(&self) -> i64 {
        self.offset - i64::from(self.into == 0)
    }

    /// The first tile whose centre is on or beyond the ray.
    #[inline]
    pub(super) fn first_centre(&self) -> i64 {
        self.offset + i64::from(2 * self.into > self.scale)
    }

    /// The last tile whose centre is on or short of the ray.
    #[inline]
    pub(super) fn last_centre(&self) -> i64 {
        self.offset - i64::from(2 * self.into < self.scale)
    }
}
