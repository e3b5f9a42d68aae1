//! Branch and bound (Land and Doig), for the farthest tiles by Manhattan or Euclidean distance.
//!
//! ```text
//! best = the greatest distance of a few probed tiles
//! for each band of rows:
//!     sieve it with a few rectangles that fit inside the diamond or disc of radius `best`
//!     explore each block of tiles that is left
//! ```
//!
//! A floor with a great many ties or near misses leaves too much to explore. The work is counted,
//! and past a small share of what measuring every tile would cost, that is done instead.

mod explorer;
mod inscribed;
mod nearest_dark;

use alloc::vec::Vec;
use core::ops::Range;

use self::explorer::{Block, Explorer, Spent};
use self::inscribed::Inscribed;
use super::exhaustive;
use super::search::{Leaders, Query};
use super::separable::RowTransform;
use super::sieve::{ReadAhead, Scene, SegmentTree, Sieve};
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::{memory, threads};
use crate::{Position, SizeError};

/// Measuring every tile is as quick on a floor of fewer words than this, or on a small one whose
/// probed tiles are all near danger. Tests explore them all the same.
const FEWEST_WORDS: usize = 256;
const SMALL: usize = 1 << 11;
const NEAR: u64 = 6;

/// The work allowed, in units of about a nanosecond: so much, one more for each word of the share,
/// and [`WORK_PER_WORD`] as each is passed. Measuring a word's tiles takes about 40.
const FREE_WORK: i64 = 25_000;
const WORK_PER_WORD: i64 = 6;

/// The most ties in one band, which are gathered in any order and then sorted.
const MOST_TIES: usize = 1 << 12;

/// Up to this many words, the first frame makes room to measure every tile, in case a later must.
const READY_UP_TO: usize = 1 << 14;

/// Room for the ties of one thread's band.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ties(Vec<Position>);

/// Makes room for a [`search`] of any floor of this size.
pub(crate) fn prepare(
    floor: GridView<'_>,
    transforms: &mut [RowTransform],
    ties: &mut [Ties],
) -> Result<(), SizeError> {
    let words = floor.words().len();
    for (transform, Ties(ties)) in transforms.iter_mut().zip(ties) {
        ties.clear();
        memory::reserve(ties, MOST_TIES.min(words.saturating_mul(BITS)))?;
        if words <= READY_UP_TO {
            transform.prepare(floor.rows(), floor.columns())?;
        }
    }
    Ok(())
}

/// Each of `leaders` takes one of each buffer. Something must be dark.
pub(crate) fn search(
    query: &Query<'_>,
    tree: &mut SegmentTree,
    sieves: &mut [Sieve],
    transforms: &mut [RowTransform],
    ties: &mut [Ties],
    leaders: &mut [Leaders],
) -> Result<(), SizeError> {
    let (floor, metric) = (query.floor, query.settings.metric);
    if cfg!(not(test)) && floor.words().len() < FEWEST_WORDS {
        return threads::run(
            transforms.iter_mut().zip(leaders),
            |(transform, leaders)| exhaustive::search(query, transform, leaders),
        );
    }
    let wants_tree = Inscribed::wants_tree(metric);
    query.in_two_passes(
        wants_tree,
        tree,
        leaders,
        |scene, known, ceiling, leaders| {
            let best =
                Explorer::new(scene, metric, known, ceiling, &mut ties[0].0).probe(&query.rows);
            let buffers = sieves
                .iter_mut()
                .zip(transforms.iter_mut())
                .zip(ties.iter_mut());
            threads::run(
                buffers.zip(leaders),
                |(((sieve, transform), ties), leaders)| {
                    leaders.raise_to(best);
                    if cfg!(not(test))
                        && floor.words().len() <= SMALL
                        && best < metric.across(NEAR, 0)
                    {
                        return exhaustive::search(query, transform, leaders);
                    }
                    let explorer =
                        Explorer::new(scene, metric, leaders.distance, ceiling, &mut ties.0);
                    match search_bands(scene, explorer, sieve, leaders)? {
                        Ok(()) => Ok(()),
                        Err(Spent) => exhaustive::search(query, transform, leaders),
                    }
                },
            )
        },
    )
}

/// Searches the leaders' unsearched rows until they end, or the ceiling or the work's limit is met.
fn search_bands(
    scene: &Scene<'_>,
    mut explorer: Explorer<'_>,
    sieve: &mut Sieve,
    leaders: &mut Leaders,
) -> Result<Result<(), Spent>, SizeError> {
    let stride = scene.dark.stride();
    explorer.allow(FREE_WORK + (leaders.unsearched.len() * stride) as i64);
    let mut inscribed = Inscribed::new(scene, explorer.metric, explorer.best);
    sieve.on_prefixes(|sieve| {
        if !leaders.unsearched.is_empty() {
            let band = inscribed.next_band(scene, leaders.unsearched.clone());
            // The band is explored again below, which finds its ties, or that the work is spent.
            let _ = explore_band(scene, &mut explorer, sieve, &mut inscribed, &band);
            explorer.take_ties().for_each(drop);
        }
    });
    leaders.raise_to(explorer.best);
    let mut ahead = ReadAhead::default();
    while !leaders.unsearched.is_empty() && !explorer.is_at_ceiling() {
        let top = leaders.unsearched.start;
        let band = inscribed.next_band(scene, leaders.unsearched.clone());
        ahead.fetch(scene.dark, &band);
        explorer.allow(((band.end - top) * stride) as i64 * WORK_PER_WORD);
        let explored = explore_band(scene, &mut explorer, sieve, &mut inscribed, &band);
        leaders.raise_to(explorer.best);
        if explored.is_err() || explorer.is_at_ceiling() {
            return Ok(explored);
        }
        for tile in explorer.take_ties() {
            leaders
                .tiles
                .insert(tile.row * stride + tile.column / BITS, tile.column % BITS)?;
        }
        leaders.unsearched.start = band.end;
    }
    Ok(Ok(()))
}

fn explore_band(
    scene: &Scene<'_>,
    explorer: &mut Explorer<'_>,
    sieve: &mut Sieve,
    inscribed: &mut Inscribed,
    band: &Range<usize>,
) -> Result<(), Spent> {
    let mut explored_to = 0;
    'sieving: while let Some(candidates) = inscribed.sieve(scene, sieve, band) {
        for run in candidates.runs() {
            if run.end <= explored_to {
                continue;
            }
            explorer.explore(Block {
                rows: band.clone(),
                columns: run.start.max(explored_to)..run.end,
            })?;
            explored_to = run.end;
            if explorer.is_at_ceiling() {
                return Ok(());
            }
            if inscribed.is_outgrown_by(explorer.best) {
                *inscribed = Inscribed::new(scene, explorer.metric, explorer.best);
                continue 'sieving;
            }
        }
        break;
    }
    if inscribed.distance != explorer.best {
        *inscribed = Inscribed::new(scene, explorer.metric, explorer.best);
    }
    Ok(())
}
