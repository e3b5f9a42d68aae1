//! The working memory that a solver keeps from call to call.

use alloc::vec::Vec;

use crate::SizeError;
use crate::distance::engine::branch_and_bound::Ties;
use crate::distance::engine::breadth_first::BreadthFirst;
use crate::distance::engine::dilation::Dilation;
use crate::distance::engine::search::Leaders;
use crate::distance::engine::separable::RowTransform;
use crate::distance::engine::sieve::{SegmentTree, Sieve};
use crate::distance::engine::transposed::Transposed;
use crate::distance::engine::voronoi::{Sites, Strip};
use crate::distance::map::NearestScratch;
use crate::grid::GridView;
use crate::support::threads::Shares;

/// Each `Vec` has an item for every thread's share of the rows.
#[derive(Clone, Default)]
pub(super) struct Scratch {
    pub(super) sieves: Vec<Sieve>,
    pub(super) transforms: Vec<RowTransform>,
    pub(super) transposed: Vec<Transposed>,
    pub(super) strips: Vec<Strip>,
    pub(super) ties: Vec<Ties>,
    pub(super) leaders: Vec<Leaders>,
    pub(super) tree: SegmentTree,
    pub(super) sites: Sites,
    pub(super) dilation: Dilation,
    pub(super) breadth_first: BreadthFirst,
    pub(super) nearest: NearestScratch,
}

impl Scratch {
    /// Readies a sieve for each share, and room for the tree.
    pub(super) fn prepare_sieves(
        &mut self,
        floor: GridView<'_>,
        shares: Shares,
    ) -> Result<(), SizeError> {
        one_each(&mut self.sieves, shares)
            .iter_mut()
            .try_for_each(|sieve| sieve.prepare(floor))?;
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
