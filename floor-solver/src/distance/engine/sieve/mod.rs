//! Binary erosion by a rectangle, by divide and conquer: finds the tiles whose surrounding window
//! holds no dark tile, straight from the bits.
//!
//! A tile is at Chebyshev distance `d` or more exactly when the square of side `2d − 1` around it
//! is clear. The windows of neighbouring rows overlap, so a band of rows is tested at once:
//!
//! ```text
//! sift(band, candidates):
//!     OR the rows that every window in the band covers, and that no caller has ORed yet
//!     strike out the candidates within reach of a dark bit
//!     if none are left: return
//!     if the band is one row: report the candidates
//!     else: sift(upper half, candidates); sift(lower half, candidates)
//! ```
//!
//! On a random floor nearly every band ends at the first step, so each bit is read once.

mod candidates;
mod merge;
mod narrow;
mod raise;
mod read_ahead;
mod scene;
mod segment_tree;
mod skim;
pub(crate) mod strike;
mod window;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::dispatch;

pub(crate) use candidates::Candidates;
use narrow::{Left, narrow, narrow_one_word};
pub(crate) use read_ahead::ReadAhead;
use scene::RowSource;
pub(crate) use scene::Scene;
pub(crate) use segment_tree::{GRAIN, SegmentTree};
pub(crate) use skim::Skimmer;
pub(crate) use window::Window;

use crate::grid::GridView;
use crate::support::memory;
use crate::{Edge, SizeError};

/// The fewest rows in a band that are worth testing all at once for a tie.
const CORRIDOR: usize = 8;

/// A place in a [`Sieve`]'s stack of candidate rows. Work on a layer overwrites those above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layer(usize);

impl Layer {
    /// Every column of the floor.
    pub(crate) const ALL: Self = Self(0);
}

/// The buffers of one thread's search.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sieve {
    layers: Vec<Candidates>,
    /// The OR of some rows, with a clear word before and after.
    merged: Vec<u64>,
    /// The columns that the buffers are ready for, or 0.
    columns: usize,
}

impl Sieve {
    /// Allocates all that a search of `floor` can need, so that the search itself cannot fail.
    pub(crate) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        // One layer for each halving of a band, and a few for its callers and the mask.
        let depth = floor.rows().ilog2() as usize + 6;
        if self.columns == floor.columns() && self.layers.len() >= depth {
            return Ok(());
        }
        self.columns = 0;
        self.layers
            .resize_with(depth.max(self.layers.len()), Candidates::default);
        self.layers
            .iter_mut()
            .try_for_each(|layer| layer.prepare(floor.stride()))?;
        self.layers[0].admit_all(floor.columns());
        memory::resize_cleared(&mut self.merged, floor.stride() as u64 + 2)?;
        self.columns = floor.columns();
        Ok(())
    }

    /// The candidates of `from` that some row of `band` may yet keep, if there are any.
    pub(crate) fn enter(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: &Range<usize>,
        from: Layer,
    ) -> Option<Layer> {
        self.narrow(scene, window, window.shared_rows(band), from)
    }

    /// As [`enter`](Self::enter), for one half of a band that has been entered.
    pub(crate) fn enter_half(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: &Range<usize>,
        half: &Range<usize>,
        from: Layer,
    ) -> Option<Layer> {
        let (old, all) = (window.shared_rows(band), window.shared_rows(half));
        let new_rows = if half.start == band.start {
            all.start..old.start
        } else {
            old.end..all.end
        };
        self.narrow(scene, window, new_rows, from)
    }

    /// Drops the layers between `kept` and `layer`, and returns where that now is.
    pub(crate) fn lower(&mut self, layer: Layer, kept: Layer) -> Layer {
        let to = layer.0.min(kept.0 + 1);
        self.layers.swap(to, layer.0);
        Layer(to)
    }

    /// Reports the rows of an [entered](Self::enter) band that have clear tiles, in order, until
    /// `report` returns an error.
    pub(crate) fn sift<Stop>(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: Range<usize>,
        entered: Layer,
        report: &mut impl FnMut(Range<usize>, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let may_tie = band.len() >= CORRIDOR || self.layers[entered.0].is_one_word();
        self.halve(scene, window, band, entered, may_tie, report)
    }

    /// `may_tie` says whether the band is worth testing all at once for a corridor.
    fn halve<Stop>(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: Range<usize>,
        entered: Layer,
        may_tie: bool,
        report: &mut impl FnMut(Range<usize>, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if band.len() == 1 || may_tie && self.is_corridor(scene, window, &band, entered) {
            return self.report_rows(scene, band, entered, report);
        }
        let middle = band.start + band.len() / 2;
        for half in [band.start..middle, middle..band.end] {
            if let Some(layer) = self.enter_half(scene, window, &band, &half, entered) {
                self.halve(scene, window, half, layer, layer == entered, report)?;
            }
        }
        Ok(())
    }

    /// Whether no row strikes out any more, so that all of the band's rows tie.
    fn is_corridor(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: &Range<usize>,
        entered: Layer,
    ) -> bool {
        let (all, shared) = (window.all_rows(band), window.shared_rows(band));
        [all.start..shared.start, shared.end..all.end]
            .into_iter()
            .all(|rows| {
                self.narrow(scene, window, rows, entered)
                    .is_some_and(|layer| {
                        layer == entered || self.layers[layer.0].is_same_as(&self.layers[entered.0])
                    })
            })
    }

    pub(crate) fn candidates(&self, layer: Layer) -> &Candidates {
        &self.layers[layer.0]
    }

    /// Reports the same clear tiles for each of `rows`, or those of them in the mask.
    #[inline]
    fn report_rows<Stop>(
        &mut self,
        scene: &Scene<'_>,
        rows: Range<usize>,
        clear: Layer,
        report: &mut impl FnMut(Range<usize>, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if scene.mask.is_none() {
            return report(rows, &self.layers[clear.0]);
        }
        for row in rows {
            if let Some(layer) = self.apply_mask(scene, row, clear, 0) {
                report(row..row + 1, &self.layers[layer.0])?;
            }
        }
        Ok(())
    }

    /// [Sifts](Self::sift) every band of `rows`.
    pub(crate) fn sift_rows<Stop>(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        mut rows: Range<usize>,
        report: &mut impl FnMut(Range<usize>, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut ahead = ReadAhead::default();
        while !rows.is_empty() {
            let band = window.band(rows.start, rows.end);
            ahead.fetch(scene.dark, &band);
            rows.start = band.end;
            if let Some(layer) = self.enter(scene, window, &band, Layer::ALL) {
                self.sift(scene, window, band, layer, report)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn apply_mask(
        &mut self,
        scene: &Scene<'_>,
        row: usize,
        from: Layer,
        slack: usize,
    ) -> Option<Layer> {
        let Some(mask) = scene.mask else {
            return Some(from);
        };
        let (before, after) = self.layers.split_at_mut(from.0 + 1);
        dispatch!(scene.level, simd => after[0].intersect(simd, &before[from.0], mask.row(row), slack))
            .then_some(Layer(from.0 + 1))
    }

    /// Strikes out the candidates whose window's columns hold a dark tile in `rows`.
    fn narrow(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        rows: Range<i64>,
        from: Layer,
    ) -> Option<Layer> {
        let source = RowSource::new(scene, rows)?;
        if source.is_empty() && scene.edges.left_right != Edge::Dark {
            return Some(from);
        }
        let (before, after) = self.layers.split_at_mut(from.0 + 1);
        let (old, new, merged) = (&before[from.0], &mut after[0], &mut self.merged[..]);
        if let Some(any) = narrow_one_word(scene, window, &source, old, new) {
            return any.then_some(Layer(from.0 + 1));
        }
        match dispatch!(scene.level, simd => narrow(simd, scene, window, &source, old, new, merged))
        {
            Left::None => None,
            Left::Some => Some(Layer(from.0 + 1)),
            Left::All => Some(from),
        }
    }
}
