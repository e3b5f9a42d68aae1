//! Rectangles inside a diamond or disc. A tile whose diamond or disc is clear has them all clear.

use core::cmp::Reverse;
use core::ops::Range;

use crate::Metric;
use crate::distance::engine::sieve::{
    Candidates, Layer, Scene, SegmentTree, Sieve, Skimmer, Window,
};

/// No more than the layers that a sieve has to spare.
const RECTANGLES: usize = 5;

pub(super) struct Inscribed {
    /// The tiles this far from danger have every window clear.
    pub(super) distance: u64,
    /// From this distance, sieving a band again costs less than exploring what these windows leave.
    outgrown_at: u64,
    /// The rows of a band. A taller one has less to sieve with, and a shorter is sieved more often.
    height: usize,
    /// Those that strike out most come first.
    windows: [Option<Window>; RECTANGLES],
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
            outgrown_at: metric.across(radius + radius / 8 + 1, 0) + 1,
            height: height as usize,
            windows,
            skimmer: Skimmer::new(scene, metric, distance),
        }
    }

    /// The distance from which a band is as tall as a block of the segment tree.
    pub(super) fn wants_tree(metric: Metric) -> u64 {
        let blocks = if metric == Metric::SquaredEuclidean {
            2
        } else {
            3
        };
        metric.across(blocks * SegmentTree::BLOCK as u64 + 2, 0)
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
    pub(super) fn sieve<'a>(
        &self,
        scene: &Scene<'_>,
        sieve: &'a mut Sieve,
        band: &Range<usize>,
    ) -> Option<&'a Candidates> {
        let mut windows = self
            .windows
            .iter()
            .flatten()
            .filter(|window| window.up + 1 >= band.len());
        let layer = windows.try_fold(Layer::ALL, |layer, &window| {
            sieve.enter(scene, window, band, layer)
        })?;
        Some(sieve.candidates(layer))
    }
}
