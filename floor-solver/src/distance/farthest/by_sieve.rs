//! The farthest tiles by Chebyshev distance, with no map.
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

use super::Leaders;
use crate::SizeError;
use crate::distance::engine::sieve::{Layer, Pyramid, Scene, Sieve, Window};
use crate::support::threads::{self, Shares, Threads};

/// The fewest words worth sieving on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 17;

/// Below this distance, redoing a band costs less than probing ahead.
const PROBE_FROM: usize = 16;

/// Fills one of `leaders` for each of `shares`. The scene must have something dark in it.
pub(crate) fn by_sieve(
    scene: Scene<'_>,
    threads: Threads,
    shares: Shares,
    pyramid: &mut Pyramid,
    sieves: &mut [Sieve],
    leaders: &mut [Leaders],
) -> Result<(), SizeError> {
    let rows = scene.dark.rows();
    // No distance reaches this.
    let beyond = rows.max(scene.dark.columns()) + 1;
    let mut search_all = |scene: &Scene<'_>, known: usize, ceiling: usize| {
        let best = Search {
            scene,
            sieve: &mut sieves[0],
            ceiling,
        }
        .probe(0..rows, known);
        let jobs = shares
            .ranges()
            .zip(sieves.iter_mut().zip(leaders.iter_mut()));
        threads::run(jobs, |(rows, (sieve, leaders))| {
            Search {
                scene,
                sieve,
                ceiling,
            }
            .run(rows, best, leaders)
        })?;
        Ok(leaders.iter().all(|share| share.distance < ceiling as u64))
    };
    // Most floors have no great distances, so the pyramid waits until one turns up.
    let ceiling = if rows > 2 * Pyramid::WORTHWHILE {
        Pyramid::WORTHWHILE
    } else {
        beyond
    };
    if !search_all(&scene, 1, ceiling)? {
        pyramid.build(scene.level, threads, scene.dark)?;
        search_all(
            &Scene {
                pyramid: Some(pyramid),
                ..scene
            },
            ceiling,
            beyond,
        )?;
    }
    Ok(())
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    sieve: &'a mut Sieve,
    /// The search gives up on finding this distance.
    ceiling: usize,
}

impl Search<'_> {
    fn run(
        &mut self,
        mut rows: Range<usize>,
        mut best: usize,
        leaders: &mut Leaders,
    ) -> Result<(), SizeError> {
        leaders
            .tiles
            .prepare(rows.len() * self.scene.dark.stride())?;
        leaders.raise_to(best as u64);
        while !rows.is_empty() && best < self.ceiling {
            let band = Window::for_distance(best).band(rows.start, rows.end);
            rows.start = band.end;
            if let Some(row) = self.keep_ties(best, band, leaders)? {
                best = self.probe(row..rows.end, best + 1);
                leaders.raise_to(best as u64);
                // The rows above it fall short of the new best.
                rows.start = row;
            }
        }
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
        // Probes can miss a mask's tiles, so there a raise is likely, and is looked for first.
        let masked = scene.mask.is_some();
        if masked && let Some(row) = self.first_row_at(best + 1, band.clone(), layer) {
            return Ok(Some(row));
        }
        let (stride, mut any) = (scene.dark.stride(), false);
        self.sieve
            .sift(scene, window, band.clone(), layer, &mut |row, tiles| {
                any = true;
                tiles
                    .spans()
                    .try_for_each(|(start, words)| leaders.tiles.push(row * stride + start, words))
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
            .sift(self.scene, window, band, layer, &mut |row, _| Err(row))
            .err()
    }

    /// The greater of `known` and the distances in the first of `rows` and a sample of the others.
    fn probe(&mut self, rows: Range<usize>, known: usize) -> usize {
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
            if best == before && ahead * 8 < rows.len() && best < Pyramid::WORTHWHILE {
                break;
            }
            ahead /= 2;
        }
        best
    }
}
