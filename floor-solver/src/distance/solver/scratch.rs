//! The working memory that a solver keeps from call to call.

use alloc::vec::Vec;

use crate::SizeError;
use crate::distance::engine::breadth_first::BreadthFirst;
use crate::distance::engine::labelled_sweeps::LabelledSweeps;
use crate::distance::engine::peeling::Peeling;
use crate::distance::engine::search::Leaders;
use crate::distance::engine::separable::FeatureTransform;
use crate::distance::engine::sieve::SegmentTree;
use crate::distance::engine::transposed::Transposed;
use crate::distance::engine::voronoi::{Sites, Strip};
use crate::distance::engine::worker::Worker;
use crate::distance::settings::Settings;
use crate::grid::GridView;
use crate::support::threads::Shares;

/// Each `Vec` has an item for every thread's share of the rows.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    pub(super) workers: Vec<Worker>,
    pub(super) features: Vec<FeatureTransform>,
    pub(super) transposed: Vec<Transposed>,
    pub(super) strips: Vec<Strip>,
    pub(super) leaders: Vec<Leaders>,
    pub(super) tree: SegmentTree,
    pub(super) sites: Sites,
    pub(super) peeling: Peeling,
    pub(super) breadth_first: BreadthFirst,
    pub(super) labelled_sweeps: LabelledSweeps,
}

impl Scratch {
    /// Readies a worker for each share, and room for the tree.
    pub(super) fn prepare_workers(
        &mut self,
        settings: &Settings,
        floor: GridView<'_>,
        shares: Shares,
    ) -> Result<(), SizeError> {
        one_each(&mut self.workers, shares)
            .iter_mut()
            .try_for_each(|worker| worker.prepare(settings, floor))?;
        self.tree.prepare(floor)
    }
}

/// One buffer for each share, made if need be.
pub(super) fn one_each<T: Default>(buffers: &mut Vec<T>, shares: Shares) -> &mut [T] {
    let count = shares.ranges().len();
    if buffers.len() < count {
        buffers.resize_with(count, T::default);
    }
    &mut buffers[..count]
}
