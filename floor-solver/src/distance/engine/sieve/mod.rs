//! Finds the tiles whose surrounding window holds no dark tile, straight from the bits.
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
mod narrow;
mod pyramid;
pub(crate) mod strike;

use alloc::vec::Vec;
use core::ops::Range;

pub(crate) use candidates::Candidates;
use narrow::{narrow, narrow_one_word};
pub(crate) use pyramid::Pyramid;
use pyramid::RowSource;

use crate::grid::BitGrid;
use crate::support::memory;
use crate::support::simd::{Level, vectorised};
use crate::{Edge, Edges, SizeError};

/// The fewest rows in a band that are worth testing all at once for a tie.
const CORRIDOR: usize = 8;

/// How many tiles a window reaches from its own tile in each direction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) up: usize,
    pub(crate) down: usize,
    /// At most `right`.
    pub(crate) left: usize,
    pub(crate) right: usize,
}

impl Window {
    /// The window that is clear around tiles at Chebyshev `distance` or more, which is at least 1.
    pub(crate) fn for_distance(distance: usize) -> Self {
        let reach = distance - 1;
        Self {
            up: reach,
            down: reach,
            left: reach,
            right: reach,
        }
    }

    /// The band that starts at `top`: about half a window tall, so that bands share out the
    /// floor's rows and none is read twice.
    pub(crate) fn band(self, top: usize, end: usize) -> Range<usize> {
        let height = (self.up + self.down) / 2 + 1;
        let bottom = top + height;
        let aligned = if height >= Pyramid::WORTHWHILE {
            bottom - bottom % Pyramid::BLOCK
        } else {
            bottom
        };
        top..aligned.min(end)
    }

    /// The rows that the window of any of the band's rows covers. They may lie past the edges.
    fn all_rows(self, band: &Range<usize>) -> Range<i64> {
        band.start as i64 - self.up as i64..band.end as i64 + self.down as i64
    }

    /// The rows that the windows of all the band's rows cover. They may lie past the edges.
    fn shared_rows(self, band: &Range<usize>) -> Range<i64> {
        band.end as i64 - 1 - self.up as i64..band.start as i64 + self.down as i64 + 1
    }
}

/// Everything that a sieve reads.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) level: Level,
    pub(crate) dark: &'a BitGrid,
    pub(crate) edges: Edges,
    /// Only these tiles are reported.
    pub(crate) mask: Option<&'a BitGrid>,
    /// Built from `dark`. Tall windows are slow without it.
    pub(crate) pyramid: Option<&'a Pyramid>,
}

/// A place in a [`Sieve`]'s stack of candidate rows. Work on a layer overwrites those above it.
#[derive(Clone, Copy, Debug)]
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
    pub(crate) fn prepare(&mut self, floor: &BitGrid) -> Result<(), SizeError> {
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

    /// Reports each row of an [entered](Self::enter) band that has clear tiles, in order, until
    /// `report` returns an error.
    pub(crate) fn sift<Stop>(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: Range<usize>,
        entered: Layer,
        report: &mut impl FnMut(usize, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        // Along a straight corridor no row strikes out any more, and all of them tie.
        if band.len() >= CORRIDOR
            && let Some(layer) = self.narrow(scene, window, window.all_rows(&band), entered)
            && self.layers[layer.0]
                .spans()
                .eq(self.layers[entered.0].spans())
        {
            return band
                .into_iter()
                .try_for_each(|row| self.report_row(scene, row, entered, report));
        }
        self.halve(scene, window, band, entered, report)
    }

    fn report_row<Stop>(
        &mut self,
        scene: &Scene<'_>,
        row: usize,
        clear: Layer,
        report: &mut impl FnMut(usize, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let kept = self.apply_mask(scene, row, clear, 0);
        kept.map_or(Ok(()), |layer| report(row, &self.layers[layer.0]))
    }

    fn halve<Stop>(
        &mut self,
        scene: &Scene<'_>,
        window: Window,
        band: Range<usize>,
        entered: Layer,
        report: &mut impl FnMut(usize, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        if band.len() == 1 {
            return self.report_row(scene, band.start, entered, report);
        }
        let shared = window.shared_rows(&band);
        let middle = band.start + band.len() / 2;
        let (upper, lower) = (band.start..middle, middle..band.end);
        let above = window.shared_rows(&upper).start..shared.start;
        let below = shared.end..window.shared_rows(&lower).end;
        for (half, new_rows) in [(upper, above), (lower, below)] {
            if let Some(layer) = self.narrow(scene, window, new_rows, entered) {
                self.halve(scene, window, half, layer, report)?;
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
        report: &mut impl FnMut(usize, &Candidates) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        while !rows.is_empty() {
            let band = window.band(rows.start, rows.end);
            rows.start = band.end;
            if let Some(layer) = self.enter(scene, window, &band, Layer::ALL) {
                self.sift(scene, window, band, layer, report)?;
            }
        }
        Ok(())
    }

    /// The greatest Chebyshev distance in `row` if it is over `known`, or else `known`. The search
    /// stops at `ceiling`.
    pub(crate) fn raise(
        &mut self,
        scene: &Scene<'_>,
        row: usize,
        known: usize,
        ceiling: usize,
    ) -> usize {
        // One span, or a wide window would be merged over again for each tile of a scattered mask.
        let Some(mut from) = self.apply_mask(scene, row, Layer::ALL, scene.dark.stride()) else {
            return known;
        };
        // The answer is in `reached..=possible`. Strides double until one fails, and then halve.
        let (mut reached, mut possible, mut stride) = (known, ceiling, 1);
        while reached < possible {
            let distance = reached + stride.min((possible - reached).div_ceil(2));
            match self.enter(scene, Window::for_distance(distance), &(row..row + 1), from) {
                Some(layer) => {
                    if layer.0 > 1 {
                        self.layers.swap(1, layer.0);
                    }
                    from = Layer(layer.0.min(1));
                    (reached, stride) = (distance, stride.saturating_mul(2));
                }
                None => possible = distance - 1,
            }
        }
        reached
    }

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
        after[0]
            .intersect(&before[from.0], mask.row(row), slack)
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
        vectorised!(
            scene.level,
            narrow(scene, window, &source, old, new, merged)
        )
        .then_some(Layer(from.0 + 1))
    }
}
