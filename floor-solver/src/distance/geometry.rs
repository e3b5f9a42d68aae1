//! How distance is measured, and what lies past a floor's edges.

/// Farther than any tile, with room to add a row's length.
pub(crate) const NOWHERE: u64 = 1 << 40;

/// How far apart two tiles are, given the `r` rows and `c` columns between them.
///
/// ```
/// use floor_solver::{Metric, Position};
///
/// let (from, to) = (Position::new(0, 0), Position::new(3, 4));
/// assert_eq!(Metric::Chebyshev.distance(from, to), 4);
/// assert_eq!(Metric::Manhattan.distance(from, to), 7);
/// assert_eq!(Metric::SquaredEuclidean.distance(from, to), 25);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Metric {
    /// `max(r, c)`: steps to any of eight neighbours.
    #[default]
    Chebyshev,
    /// `r + c`: steps to any of four neighbours.
    Manhattan,
    /// `r² + c²`: the straight line, squared so that it stays a whole number. Every distance that
    /// this crate takes or gives under this metric is squared.
    SquaredEuclidean,
}

impl Metric {
    /// The distance between two positions, with no wrapping. It stops at `u64::MAX`, which no two
    /// tiles of a floor reach.
    pub fn distance(self, from: crate::Position, to: crate::Position) -> u64 {
        self.across(
            from.row.abs_diff(to.row) as u64,
            from.column.abs_diff(to.column) as u64,
        )
    }

    #[inline]
    pub(crate) const fn across(self, rows: u64, columns: u64) -> u64 {
        match self {
            Self::Chebyshev if rows > columns => rows,
            Self::Chebyshev => columns,
            Self::Manhattan => rows.saturating_add(columns),
            Self::SquaredEuclidean => rows
                .saturating_mul(rows)
                .saturating_add(columns.saturating_mul(columns)),
        }
    }

    /// The longest straight run of tiles that measures at most `distance`.
    #[inline]
    pub(crate) fn straight_within(self, distance: u64) -> u64 {
        match self {
            Self::Chebyshev | Self::Manhattan => distance,
            Self::SquaredEuclidean => root(distance),
        }
    }

    /// The most columns that, with so many `rows`, measure at most `distance`. The rows alone must.
    #[inline]
    pub(crate) fn columns_within(self, distance: u64, rows: u64) -> u64 {
        match self {
            Self::Chebyshev => distance,
            Self::Manhattan => distance - rows,
            Self::SquaredEuclidean => root(distance - rows * rows),
        }
    }

    /// The longest diagonal run of tiles that measures at most `distance`.
    pub(crate) fn diagonal_within(self, distance: u64) -> u64 {
        match self {
            Self::Chebyshev => distance,
            Self::Manhattan | Self::SquaredEuclidean => self.straight_within(distance / 2),
        }
    }
}

/// The square root, rounded down. The CPU's own is several times quicker, and exact for 32 bits.
#[inline]
fn root(squared: u64) -> u64 {
    #[cfg(feature = "std")]
    if let Ok(small) = u32::try_from(squared) {
        return (f64::from(small).sqrt() as u32).into();
    }
    squared.isqrt()
}

/// What lies past two opposite edges of a floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Edge {
    /// Nothing dangerous: a wall to lean on.
    #[default]
    Safe,
    /// Dark tiles, so a tile on the edge is at distance 1 at most.
    Dark,
    /// The opposite edge.
    Wrap,
}

/// What lies past each pair of a floor's edges.
///
/// ```
/// use floor_solver::{Edge, Edges, Floor, Position, Solver};
///
/// // A world map: east meets west, and the poles are deadly.
/// let world = Edges { top_bottom: Edge::Dark, left_right: Edge::Wrap };
/// let floor = Floor::from_fn(7, 8, |at| at.column == 0)?;
/// let mut solver = Solver::new().with_edges(world);
/// assert!(solver.farthest(&floor)?.tiles().eq([Position::new(3, 4)]));
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Edges {
    /// Above the first row and below the last.
    pub top_bottom: Edge,
    /// Left of the first column and right of the last.
    pub left_right: Edge,
}

impl Edges {
    /// No edge is dangerous. This is the default.
    pub const SAFE: Self = Self {
        top_bottom: Edge::Safe,
        left_right: Edge::Safe,
    };
    /// The whole border counts as dark.
    pub const DARK: Self = Self {
        top_bottom: Edge::Dark,
        left_right: Edge::Dark,
    };
    /// Both axes wrap around, as on a torus.
    pub const WRAP: Self = Self {
        top_bottom: Edge::Wrap,
        left_right: Edge::Wrap,
    };

    pub(crate) fn any_dark(self) -> bool {
        self.top_bottom == Edge::Dark || self.left_right == Edge::Dark
    }
}
