use super::geometry::{Edges, Metric};
use crate::grid::GridView;
use crate::support::simd::{self, Level};
use crate::support::threads::Threads;

/// What every engine needs to know.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Settings {
    pub(crate) metric: Metric,
    pub(crate) edges: Edges,
    pub(crate) level: Level,
    pub(crate) threads: Threads,
}

impl Settings {
    pub(crate) fn new() -> Self {
        Self {
            metric: Metric::Chebyshev,
            edges: Edges::SAFE,
            level: simd::detect(),
            threads: Threads::AtMost(usize::MAX),
        }
    }

    pub(crate) fn has_danger(&self, floor: GridView<'_>) -> bool {
        self.edges.any_dark() || floor.any()
    }
}
