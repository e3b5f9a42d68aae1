//! The largest empty square, by binary erosion: its centres are the farthest tiles by Chebyshev
//! distance.
//!
//! ```text
//! best = the greatest distance in a few probed rows
//! for each band of rows:
//!     keep the band's tiles that are at least `best` away
//!     if one of them is farther still:
//!         probe its row and a few rows ahead for a new `best`, drop what was kept, redo the band
//! ```
//!
//! Probing ahead keeps the redoing rare on floors whose distances grow row after row.

use core::ops::Range;

use super::search::{Leaders, Query};
use super::sieve::{Layer, ReadAhead, Scene, SegmentTree, Sieve, Skimmer, Window};
use super::worker::Worker;
use crate::support::threads;
use crate::{Metric, SizeError};

/// Below this distance, redoing a band costs less than probing ahead.
const PROBE_FROM: usize = 16;

/// Each of `leaders` takes one of `workers`. With nothing dark, they are left with no tiles.
pub(crate) fn search(
    query: &Query<'_>,
    tree: &mut SegmentTree,
    workers: &mut [Worker],
    leaders: &mut [Leaders],
) -> Result<(), SizeError> {
    let wants_tree = SegmentTree::WORTHWHILE as u64;
    query.in_two_passes(
        wants_tree,
        tree,
        leaders,
        |scene, known, ceiling, leaders| {
            let ceiling = ceiling as usize;
            let mut first = Search {
                scene,
                sieve: &mut workers[0].sieve,
                ceiling,
            };
            // A distance brought from earlier rows is as good a start as a probe.
            let best = match known {
                2.. if known == query.least => known as usize,
                _ => first.probe(query.rows.clone(), known as usize),
            };
            threads::run(
                workers.iter_mut().zip(leaders),
                |(Worker { sieve, .. }, leaders)| {
                    Search {
                        scene,
                        sieve,
                        ceiling,
                    }
                    .run(best, leaders)
                },
            )
        },
    )
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    sieve: &'a mut Sieve,
    /// The search gives up on finding this distance.
    ceiling: usize,
}

impl Search<'_> {
    fn run(&mut self, mut best: usize, leaders: &mut Leaders) -> Result<(), SizeError> {
        let mut rows = leaders.unsearched.clone();
        leaders.raise_to(best as u64);
        let mut skimmer = Skimmer::new(self.scene, Metric::Chebyshev, best as u64);
        let mut ahead = ReadAhead::default();
        while !rows.is_empty() && best < self.ceiling {
            skimmer.skip(self.scene, &mut rows);
            let band = Window::for_distance(best).band(rows.start, rows.end);
            rows.start = band.end;
            ahead.fetch(self.scene.dark, &band);
            if let Some(row) = self.keep_ties(best, band, leaders)? {
                best = self.probe(row..rows.end, best + 1);
                leaders.raise_to(best as u64);
                skimmer = Skimmer::new(self.scene, Metric::Chebyshev, best as u64);
                // The rows above it fall short of the new best.
                rows.start = row;
            }
        }
        leaders.unsearched = rows;
        Ok(())
    }

    /// Adds the band's tiles at `best` to the leaders. If a row holds a farther tile, returns the
    /// first such row, and what was added is of no use.
    fn keep_ties(
        &mut self,
        best: usize,
        band: Range<usize>,
        leaders: &mut Leaders,
    ) -> Result<Option<usize>, SizeError> {
        let (scene, window) = (self.scene, Window::for_distance(best));
        let Some(layer) = self.sieve.enter(scene, window, &band, Layer::ALL) else {
            return Ok(None);
        };
        let stride = scene.dark.stride();
        // Probes can miss a mask's tiles, so there a raise is likely, and is looked for first.
        let masked = scene.mask.is_some();
        if masked && let Some(row) = self.first_row_at(best + 1, band.clone(), layer) {
            return Ok(Some(row));
        }
        let mut any = false;
        self.sieve
            .sift(scene, window, band.clone(), layer, &mut |rows, tiles| {
                any = true;
                if tiles.is_one_word()
                    && let Some((index, &[word])) = tiles.spans().next()
                {
                    return leaders.tiles.push_column(rows, stride, index, word);
                }
                for row in rows {
                    for (start, words) in tiles.spans() {
                        leaders.tiles.push(row * stride + start, words)?;
                    }
                }
                Ok(())
            })?;
        Ok(if any && !masked {
            self.first_row_at(best + 1, band, layer)
        } else {
            None
        })
    }

    /// The first row of `band` with one of the candidates at `distance` or more.
    fn first_row_at(&mut self, distance: usize, band: Range<usize>, from: Layer) -> Option<usize> {
        let window = Window::for_distance(distance);
        let layer = self.sieve.enter(self.scene, window, &band, from)?;
        self.sieve
            .sift(self.scene, window, band, layer, &mut |rows, _| {
                Err(rows.start)
            })
            .err()
    }

    /// The greater of `known` and the distances in the first of `rows` and a sample of the others.
    fn probe(&mut self, rows: Range<usize>, mut known: usize) -> usize {
        self.sieve
            .on_prefixes(|sieve| known = sieve.raise(self.scene, rows.start, known, self.ceiling));
        let mut best = self
            .sieve
            .raise(self.scene, rows.start, known, self.ceiling);
        let mut ahead = rows.len() - 1;
        while best >= PROBE_FROM && ahead > 0 {
            let before = best;
            best = self
                .sieve
                .raise(self.scene, rows.start + ahead, best, self.ceiling);
            // Near rows are worth a probe only where distances are seen to climb.
            if best == before && ahead * 8 < rows.len() && self.scene.tree.is_none() {
                break;
            }
            ahead /= 2;
        }
        best
    }
}
