//! The entry point for straight-line distances: settings, reusable buffers, and the choice of engine.

mod farthest;
mod maps;
mod placement;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;
use core::fmt;

use crate::distance::engine::lines::{self, Lines};
use crate::distance::engine::sieve::{Pyramid, Scene, Sieve};
use crate::distance::farthest::Leaders;
use crate::distance::map;
use crate::grid::BitGrid;
use crate::support::simd::{self, Level};
use crate::support::threads::{Shares, Threads};
use crate::{Edges, Farthest, Metric, Plates, SizeError};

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
    /// One of each for every share of the rows.
    sieves: Vec<Sieve>,
    lines: Vec<Lines>,
    leaders: Vec<Leaders>,
    pyramid: Pyramid,
    tile_by_tile: map::Buffers,
    /// The latest result of a search, which callers borrow.
    answer: Farthest,
    /// Keeps the result's buffers while `answer` has no use for them.
    spare_plates: Plates,
}

/// What every engine needs to know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(crate) metric: Metric,
    pub(crate) edges: Edges,
    pub(crate) level: Level,
    pub(crate) threads: Threads,
}

impl Settings {
    pub(crate) fn has_danger(&self, floor: &BitGrid) -> bool {
        self.edges.any_dark() || floor.any()
    }

    fn scene<'a>(&self, dark: &'a BitGrid) -> Scene<'a> {
        Scene {
            level: self.level,
            dark,
            edges: self.edges,
            mask: None,
            pyramid: None,
        }
    }
}

impl Solver {
    /// A solver for Chebyshev distance with safe edges. It allocates nothing yet.
    pub fn new() -> Self {
        let (level, threads) = (simd::detect(), Threads::AtMost(usize::MAX));
        Self {
            settings: Settings {
                metric: Metric::Chebyshev,
                edges: Edges::SAFE,
                level,
                threads,
            },
            sieves: Vec::new(),
            lines: Vec::new(),
            leaders: Vec::new(),
            pyramid: Pyramid::default(),
            tile_by_tile: map::Buffers::default(),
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

    /// Shares out the rows for sieving, and readies a sieve for each share.
    fn share_sieves(&mut self, floor: &BitGrid) -> Result<Shares, SizeError> {
        let shares = self.settings.threads.split(
            floor.rows(),
            floor.stride(),
            crate::distance::farthest::GRAIN,
        );
        at_least(&mut self.sieves, shares)
            .iter_mut()
            .try_for_each(|sieve| sieve.prepare(floor))?;
        self.pyramid.prepare(floor)?;
        Ok(shares)
    }

    /// Shares out the rows for measuring line by line.
    fn share_lines(&mut self, floor: &BitGrid) -> Shares {
        let shares = self
            .settings
            .threads
            .split(floor.rows(), floor.stride(), lines::GRAIN);
        at_least(&mut self.lines, shares);
        shares
    }
}

/// One buffer for each share, made if need be.
fn at_least<T: Default>(buffers: &mut Vec<T>, shares: Shares) -> &mut [T] {
    let count = shares.ranges().len();
    if buffers.len() < count {
        buffers.resize_with(count, T::default);
    }
    &mut buffers[..count]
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
