//! The farthest tiles of a floor with many ties, by dilation.
//!
//! ```text
//! for each strip of rows:
//!     if some tile is farther than `best`: raise it, by doubling and then bisecting
//!     keep the tiles that are at least `best` away
//! ```

use core::mem;
use core::ops::Range;

use super::{Dilation, REACH, Shape, strips};
use crate::distance::engine::search::Leaders;
use crate::distance::engine::sieve::Scene;
use crate::support::memory;
use crate::{Metric, SizeError};

/// A strip with ties is dilated twice, so measuring it pays from half the usual radius.
const TIES_REACH: usize = REACH / 2;

/// A raise takes a dozen dilations or so.
const RAISE_REACH: usize = REACH / 8;

/// Words of an answer that are kept or dropped together.
const GROUP: usize = 16;

/// Searches `rows` until distances get too long, and returns the rows that are left.
pub(crate) fn search(
    scene: &Scene<'_>,
    metric: Metric,
    rows: Range<usize>,
    dilation: &mut Dilation,
    leaders: &mut Leaders,
) -> Result<Range<usize>, SizeError> {
    let mut marked = mem::take(&mut dilation.marked);
    let mut left = rows.clone();
    for rows in strips(scene.dark, rows) {
        let length = rows.len() * scene.dark.stride();
        memory::grow(&mut marked, length as u64)?;
        let mut strip = Strip {
            scene,
            metric,
            rows: rows.clone(),
            dilation,
            loaded: None,
            marked: &mut marked[..length],
        };
        if !strip.search(leaders)? {
            break;
        }
        left.start = rows.end;
    }
    dilation.marked = marked;
    Ok(left)
}

struct Strip<'a> {
    scene: &'a Scene<'a>,
    metric: Metric,
    rows: Range<usize>,
    dilation: &'a mut Dilation,
    /// The radius that the dilation has been loaded for.
    loaded: Option<usize>,
    marked: &'a mut [u64],
}

impl Strip<'_> {
    /// Returns whether the distances were short enough.
    fn search(&mut self, leaders: &mut Leaders) -> Result<bool, SizeError> {
        let mut best = leaders.distance;
        if self.radius(best + 1) > TIES_REACH {
            return Ok(false);
        }
        if !self.mark(best)? {
            return Ok(true);
        }
        self.keep(leaders)?;
        if !self.mark(best + 1)? {
            return Ok(true);
        }
        // The answer is in `best..=possible`. Strides double until one fails, and then halve.
        let (mut possible, mut stride) = (u64::MAX, 1);
        best += 1;
        while best < possible {
            leaders.raise_to(best);
            let distance = best + stride.min((possible - best).div_ceil(2));
            if self.radius(distance) > RAISE_REACH {
                return Ok(false);
            } else if self.mark(distance)? {
                (best, stride) = (distance, 2 * stride);
            } else {
                possible = distance - 1;
            }
        }
        leaders.raise_to(best);
        self.mark(best)?;
        self.keep(leaders)?;
        Ok(true)
    }

    fn radius(&self, distance: u64) -> usize {
        Shape::nearer_than(self.metric, distance).bounds.up
    }

    /// Marks the tiles at `distance` or more, and returns whether there are any.
    fn mark(&mut self, distance: u64) -> Result<bool, SizeError> {
        if self.loaded < Some(self.radius(distance)) {
            // The next distance is often asked for too.
            let bounds = Shape::nearer_than(self.metric, distance + 1).bounds;
            self.dilation.load(self.scene, self.rows.clone(), bounds)?;
            self.loaded = Some(bounds.up);
        }
        let shape = Shape::nearer_than(self.metric, distance);
        Ok(self.dilation.mark(self.scene, shape, self.marked))
    }

    fn keep(&self, leaders: &mut Leaders) -> Result<(), SizeError> {
        let first = self.rows.start * self.scene.dark.stride();
        let mut push = |run: Range<usize>| match &self.marked[run.clone()] {
            [] => Ok(()),
            words => leaders.tiles.push(first + run.start, words),
        };
        let mut start = 0;
        for (index, group) in self.marked.as_chunks::<GROUP>().0.iter().enumerate() {
            if group.iter().fold(0, |all, word| all | word) == 0 {
                push(start..index * GROUP)?;
                start = (index + 1) * GROUP;
            }
        }
        push(start..self.marked.len())
    }
}
