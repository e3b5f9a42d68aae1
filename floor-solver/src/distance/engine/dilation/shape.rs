//! The structuring element, and the passes that grow each dark tile into it.

use alloc::vec::Vec;

use crate::Metric;
use crate::distance::engine::sieve::Window;
use crate::grid::words::BITS;

/// The tiles around a tile that must be firm: a rectangle, a diamond or a disc.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// The least rectangle around it.
    pub(crate) bounds: Window,
    /// It holds only the tiles that measure at most so much.
    within: Option<(Metric, u64)>,
}

/// One pass over the bits: spread them sideways, and then add two more rows.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pass {
    pub(super) left: usize,
    pub(super) right: usize,
    pub(super) up: usize,
    pub(super) down: usize,
}

impl Shape {
    pub(crate) fn rectangle(bounds: Window) -> Self {
        Self {
            bounds,
            within: None,
        }
    }

    /// The tiles nearer than `distance`, which is at least 1.
    pub(crate) fn nearer_than(metric: Metric, distance: u64) -> Self {
        Self {
            bounds: Window::square(metric.straight_within(distance - 1)),
            within: (metric != Metric::Chebyshev).then_some((metric, distance - 1)),
        }
    }

    pub(crate) fn is_rectangle(self) -> bool {
        self.within.is_none()
    }

    /// The largest rectangle inside it.
    pub(crate) fn core(self) -> Window {
        self.within.map_or(self.bounds, |(metric, within)| {
            Window::square(metric.diagonal_within(within))
        })
    }

    /// The most passes of a shape that reaches so far.
    pub(super) const fn most_passes(reach: usize) -> usize {
        2 * reach + 1
    }

    /// Lists the passes for the part of the shape inside `bounds`.
    ///
    /// This is Horner's rule. The middle row is the widest, so it goes in first and is spread by
    /// every pass. Each other row joins when the spreading still to come is its own width.
    pub(super) fn plan(self, bounds: Window, passes: &mut Vec<Pass>) {
        passes.clear();
        passes.push(Pass::default());
        let (mut left, mut right) = (bounds.left, bounds.right);
        let last = bounds.up.max(bounds.down);
        for away in 1..=last + 1 {
            let width = match self.within {
                _ if away > last => 0,
                Some((metric, within)) => metric.columns_within(within, away as u64) as usize,
                None => usize::MAX,
            };
            // A pass may shift by no more than the run that each bit has become, or it leaves holes.
            let (mut run, before) = (1, passes.len());
            while left.max(right) > width {
                let shift = |side: usize| side.saturating_sub(width).min(run).min(BITS - 1);
                let pass = Pass {
                    left: shift(left),
                    right: shift(right),
                    ..Pass::default()
                };
                (left, right) = (left - pass.left, right - pass.right);
                run += pass.left + pass.right;
                passes.push(pass);
            }
            if away <= last {
                if passes.len() == before {
                    passes.push(Pass::default());
                }
                let newest = passes.len() - 1;
                passes[newest].up = away.min(bounds.up);
                passes[newest].down = away.min(bounds.down);
            }
        }
    }
}
