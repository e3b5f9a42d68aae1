//! The entry point for straight-line distances: settings, reusable buffers, and the choice of engine.

mod farthest;
mod fill;
mod maps;
mod matrix;
mod nearest;
mod placement;
mod scratch;
#[cfg(feature = "std")]
mod slabs;
#[cfg(test)]
mod tests;

use core::fmt;

pub use self::matrix::{MatrixError, mark_plates};
use self::scratch::Scratch;
#[cfg(feature = "std")]
pub(crate) use self::slabs::Slabs;
use super::farthest::{Farthest, Plates};
use super::geometry::{Edges, Metric};
use super::settings::Settings;
use crate::grid::GridView;
use crate::support::threads::{Shares, Threads};

/// Measures distances from a floor's dark tiles, as the crow flies: dark tiles do not block.
///
/// A solver holds the metric, the edges and its working buffers. Keep one, and it allocates only
/// to use threads, or when a frame needs more room than any before. On floors of up to 1024 × 1024,
/// the first frame makes all the room that the farthest tiles, saturating maps and placement need.
///
/// Each `x` method allocates its result, and `x_into` overwrites one that you keep.
///
/// ```
/// use floor_solver::{DistanceMap, Floor, Metric, Position, Solver, Tile};
///
/// let mut floor: Floor = "3 5\n#----\n-----\n-----\n".parse()?;
/// let mut solver = Solver::new().with_metric(Metric::Manhattan);
/// let mut map = DistanceMap::<u8>::new();
/// for frame in 1..4 {
///     floor.set(Position::new(0, frame), Tile::Dark)?;
///     solver.distances_into(&floor, &mut map)?;
///     let farthest = solver.farthest(&floor)?.plates().unwrap();
///     assert_eq!(farthest.distance(), u64::from(map[Position::new(2, 4)]));
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Solver {
    settings: Settings,
    scratch: Scratch,
    /// The latest result of a search, which callers borrow.
    answer: Farthest,
    /// Keeps the result's buffers while `answer` has no use for them.
    spare_plates: Plates,
}

impl Solver {
    /// A solver for Chebyshev distance with safe edges. It allocates nothing yet.
    pub fn new() -> Self {
        Self {
            settings: Settings::new(),
            scratch: Scratch::default(),
            answer: Farthest::NoDarkTile,
            spare_plates: Plates::empty(),
        }
    }

    /// Measures by `metric`.
    #[must_use]
    pub fn with_metric(mut self, metric: Metric) -> Self {
        self.settings.metric = metric;
        self
    }

    /// Takes `edges` to lie around every floor.
    #[must_use]
    pub fn with_edges(mut self, edges: Edges) -> Self {
        self.settings.edges = edges;
        self
    }

    /// Uses at most this many threads; 0 and 1 both keep to the calling thread.
    ///
    /// With the `rayon` feature, large floors are otherwise shared among all the threads of the
    /// current rayon pool. Without it this has no effect. Results never depend on it.
    #[must_use]
    pub fn with_max_threads(mut self, threads: usize) -> Self {
        self.settings.threads = Threads::AtMost(threads);
        self
    }

    /// The metric in use.
    pub fn metric(&self) -> Metric {
        self.settings.metric
    }

    /// The edges in use.
    pub fn edges(&self) -> Edges {
        self.settings.edges
    }

    /// Shares out the rows, so that each thread has at least `grain` words.
    fn share(&self, floor: GridView<'_>, grain: usize) -> Shares {
        self.settings
            .threads
            .split(floor.rows(), floor.stride(), grain)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("metric", &self.metric())
            .field("edges", &self.edges())
            .finish_non_exhaustive()
    }
}
