//! Branch and bound (Land and Doig), for the farthest tiles by Manhattan or Euclidean distance.
//!
//! ```text
//! best = the greatest distance of a few probed tiles
//! for each band of rows:
//!     sieve it with a few rectangles that fit inside the diamond or disc of radius `best`
//!     explore each block of tiles that is left
//! ```
//!
//! A band that leaves many blocks is first halved and sieved again.
//! A great many ties are still too much. The work is counted, and where it passes a share of what dilating or measuring
//! every tile would cost, some rows are done that way before the next try.

mod bands;
mod explorer;
mod inscribed;
mod nearest_dark;

use alloc::vec::Vec;
use core::mem;

use self::bands::Bands;
use self::explorer::Explorer;
use self::inscribed::Inscribed;
use super::search::{Leaders, Query};
use super::sieve::{Scene, SegmentTree};
use super::worker::Worker;
use super::{dilation, exhaustive};
use crate::grid::GridView;
use crate::grid::words::BITS;
use crate::support::{memory, threads};
use crate::{Position, SizeError};

/// Measuring every tile is as quick on a floor of fewer words than this, and dilation on a small one
/// whose probed tiles are all near danger. Tests explore them all the same.
const FEWEST_WORDS: usize = 256;
const SMALL: usize = 1 << 11;
const NEAR: u64 = 6;

/// The work that each try starts with, in units of about a nanosecond, besides up to one for each
/// word. Less is allowed where distances are short, since dilation is then cheap.
const FREE_WORK: i64 = if cfg!(test) { 2_500 } else { 25_000 };

/// The fewest rows and words that are done outright when the work is spent.
const OUTRIGHT_WORDS: usize = if cfg!(test) { 1 } else { 1 << 13 };
const FEWEST_ROWS: usize = if cfg!(test) { 4 } else { 64 };

/// The most ties in one band, which are gathered in any order and then sorted.
const MOST_TIES: usize = 1 << 12;

/// Room for the ties of one thread's band.
#[derive(Clone, Debug, Default)]
pub(super) struct Ties(Vec<Position>);

impl Ties {
    pub(super) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        self.0.clear();
        let tiles = floor.words().len().saturating_mul(BITS);
        memory::reserve(&mut self.0, MOST_TIES.min(tiles))
    }
}

/// Each of `leaders` takes one of `workers`. Something must be dark.
pub(crate) fn search(
    query: &Query<'_>,
    tree: &mut SegmentTree,
    workers: &mut [Worker],
    leaders: &mut [Leaders],
) -> Result<(), SizeError> {
    let (words, metric) = (query.floor.words().len(), query.settings.metric);
    if cfg!(not(test)) && words < FEWEST_WORDS {
        return threads::run(workers.iter_mut().zip(leaders), |(worker, leaders)| {
            let rows = mem::take(&mut leaders.unsearched);
            exhaustive::search(query, rows, &mut worker.transform, leaders)
        });
    }
    let wants_tree = Inscribed::wants_tree(metric);
    query.in_two_passes(
        wants_tree,
        tree,
        leaders,
        |scene, known, ceiling, leaders| {
            let best = Explorer::new(scene, metric, known, ceiling, &mut workers[0].ties.0)
                .probe(&query.rows);
            threads::run(workers.iter_mut().zip(leaders), |(worker, leaders)| {
                leaders.raise_to(best);
                if cfg!(not(test)) && words <= SMALL && best < metric.across(NEAR, 0) {
                    return search_outright(query, scene, usize::MAX, worker, leaders);
                }
                search_share(query, scene, ceiling, worker, leaders)
            })
        },
    )
}

/// Searches the leaders' unsearched rows until they end or the ceiling is met.
fn search_share(
    query: &Query<'_>,
    scene: &Scene<'_>,
    ceiling: u64,
    worker: &mut Worker,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    let (metric, stride) = (query.settings.metric, scene.dark.stride());
    // The rows last done outright, and those that pay for the next try.
    let (mut outright, mut paying) = (0, leaders.unsearched.len());
    while !leaders.unsearched.is_empty() && leaders.distance < ceiling {
        let top = leaders.unsearched.start;
        let mut bands = Bands {
            scene,
            explorer: Explorer::new(scene, metric, leaders.distance, ceiling, &mut worker.ties.0),
            inscribed: Inscribed::new(scene, metric, leaders.distance),
        };
        let head_start = |distance: u64| {
            let radius = metric.straight_within(distance).min(8) as i64;
            FREE_WORK + (paying * stride) as i64 * radius * radius / 64
        };
        let allowed = head_start(leaders.distance);
        bands.explorer.allow(allowed);
        if bands.search(&mut worker.sieve, leaders)?.is_ok() {
            break;
        } else if head_start(leaders.distance) > 2 * allowed {
            continue;
        }
        // Tries that get nowhere become ever rarer.
        let got_nowhere = leaders.unsearched.start - top < outright;
        outright = if got_nowhere {
            3 * outright
        } else {
            FEWEST_ROWS
                .max(OUTRIGHT_WORDS / stride)
                .max(bands.inscribed.height)
        };
        paying = outright;
        search_outright(query, scene, outright, worker, leaders)?;
    }
    Ok(())
}

/// Searches up to so many of the unsearched rows, at a cost that does not depend on the ties.
fn search_outright(
    query: &Query<'_>,
    scene: &Scene<'_>,
    count: usize,
    worker: &mut Worker,
    leaders: &mut Leaders,
) -> Result<(), SizeError> {
    let top = leaders.unsearched.start;
    leaders.unsearched.start += count.min(leaders.unsearched.len());
    let (metric, rows) = (query.settings.metric, top..leaders.unsearched.start);
    let left = dilation::search(scene, metric, rows, &mut worker.dilation, leaders)?;
    if left.is_empty() {
        return Ok(());
    }
    exhaustive::search(query, left, &mut worker.transform, leaders)
}
