//! Rectangles inside a diamond or disc. A tile whose diamond or disc is clear has them all clear.

use core::cmp::Reverse;
use core::ops::Range;

use crate::Metric;
use crate::distance::engine::sieve::{Layer, Scene, SegmentTree, Sieve, Skimmer, Window};

/// No more than the layers that a sieve has to spare.
const RECTANGLES: usize = 5;

/// The fewest rows of a band that is halved.
const SHORTEST: usize = if cfg!(test) { 2 } else { 12 };

pub(super) struct Inscribed {
    /// The tiles this far from danger have every window clear.
    distance: u64,
    metric: Metric,
    pub(super) radius: u64,
    /// From this distance, sieving a band again costs less than exploring what these windows leave.
    outgrown_at: u64,
    /// The rows of a band. A taller one has less to sieve with, and a shorter is sieved more often.
    pub(super) height: usize,
    /// Those that strike out most come first.
    windows: [Option<Window>; RECTANGLES],
    /// The largest square, which is the best against slanting walls.
    pub(super) square: Window,
    skimmer: Skimmer,
}

impl Inscribed {
    pub(super) fn new(scene: &Scene<'_>, metric: Metric, distance: u64) -> Self {
        let (rows, columns) = (scene.dark.rows() as u64, scene.dark.columns() as u64);
        let radius = metric.straight_within(distance - 1);
        // Whole blocks of the tree cost next to nothing to merge.
        let aligned = |rows: u64| match SegmentTree::BLOCK as u64 {
            block if scene.tree.is_some() && rows >= block => rows - rows % block,
            _ => rows,
        };
        let height = aligned(
            match metric {
                Metric::SquaredEuclidean => radius * 3 / 5 + 1,
                _ => radius.div_ceil(3),
            }
            .clamp(1, rows),
        );

        let (shortest, tallest) = (height - 1, radius.min(rows));
        let mut windows = [None; RECTANGLES];
        let mut last_width = None;
        for (step, window) in windows.iter_mut().enumerate().rev() {
            let steps = RECTANGLES as u64;
            let up = aligned(shortest + (tallest + 1 - shortest) * step as u64 / steps + 1) - 1;
            let width = metric.columns_within(distance - 1, up).min(columns);
            if last_width.replace(width) != Some(width) {
                let (up, left) = (up as usize, width as usize);
                *window = Some(Window {
                    up,
                    down: up,
                    left,
                    right: left,
                });
            }
        }
        windows.sort_unstable_by_key(|window| {
            Reverse(window.map(|Window { up, left, .. }| {
                (2 * up as u64 + 2 - height).min(rows) * (2 * left as u64 + 1).min(columns)
            }))
        });
        Self {
            distance,
            metric,
            radius,
            outgrown_at: metric.across(radius + radius / 8 + 1, 0) + 1,
            height: height as usize,
            windows,
            square: Window::square(metric.diagonal_within(distance - 1))
                .within(rows as usize, columns as usize),
            skimmer: Skimmer::new(scene, metric, distance),
        }
    }

    /// Becomes the windows for `distance`.
    pub(super) fn fit(&mut self, scene: &Scene<'_>, distance: u64) {
        if distance != self.distance {
            *self = Self::new(scene, self.metric, distance);
        }
    }

    /// The distance from which the windows are tall enough to repay a segment tree.
    pub(super) fn wants_tree(metric: Metric) -> u64 {
        metric.across(SegmentTree::WORTHWHILE as u64, 0)
    }

    pub(super) fn is_outgrown_by(&self, distance: u64) -> bool {
        distance >= self.outgrown_at
    }

    /// The first band of `rows` that is worth sieving.
    pub(super) fn next_band(&self, scene: &Scene<'_>, mut rows: Range<usize>) -> Range<usize> {
        self.skimmer.skip(scene, &mut rows);
        let mut bottom = rows.start + self.height;
        if scene.tree.is_some() && self.height >= SegmentTree::BLOCK {
            bottom -= bottom % SegmentTree::BLOCK;
        }
        rows.start..bottom.min(rows.end)
    }

    /// The columns of `band` that may hold a tile as far as the distance, if there are any.
    pub(super) fn sieve(
        &self,
        scene: &Scene<'_>,
        sieve: &mut Sieve,
        band: &Range<usize>,
    ) -> Option<Layer> {
        let mut windows = self
            .windows
            .iter()
            .flatten()
            .filter(|window| window.up + 1 >= band.len());
        let layer = windows.try_fold(Layer::ALL, |layer, &window| {
            sieve.enter(scene, window, band, layer)
        })?;
        Some(sieve.lower(layer, Layer::ALL))
    }

    /// Whether sieving each half of `band` with the [square](Self::square) may rule out much more.
    pub(super) fn is_coarse(&self, band: &Range<usize>) -> bool {
        // A diamond lies along a slanting wall, so one rectangle rules out as much as another.
        self.metric == Metric::SquaredEuclidean
            && (SHORTEST.max(self.height / 4)..=self.square.up + 1).contains(&band.len())
    }
}
