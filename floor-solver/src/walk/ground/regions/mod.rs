//! Regions, as numbers on each row's runs of places.

mod mend;
mod number;
mod reach;
mod runs;

use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;

pub(crate) use self::reach::Reach;
use self::runs::{Run, RunId};
use super::Ground;
use crate::grid::words;
use crate::walk::WalkError;
use crate::walk::error::check_area;
use crate::{Position, SizeError, TileSet};

/// The places where a unit can stand, grouped by which can walk to which and back.
///
/// Links and one-way steps do not join regions: the rooms at the two ends of a stair stay two
/// rooms. On a floor without those, a route joins two tiles exactly when they share a region.
///
/// [`Walker::regions`] numbers them from 0, in the reading order of their first tiles.
/// [`PreparedFloor::regions`] starts so, and follows every edit. A region that an edit does not
/// touch keeps its number, and the number of one that is gone may be given to a new one.
///
/// [`Walker::regions`]: crate::walk::Walker::regions
/// [`PreparedFloor::regions`]: crate::walk::PreparedFloor::regions
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let cave: Floor = "2 5
///     -#---
///     -#--#".parse()?;
/// let regions = Walker::new(Moves::King).regions(&cave)?;
/// assert_eq!(regions.sizes(), [2, 5]);
/// assert_eq!(regions.get(Position::new(1, 3)), Some(1));
///
/// // Fill in all but the main cave.
/// let main = regions.to_tile_set(regions.largest().unwrap())?;
/// assert_eq!(Floor::from(!main), "2 5\n##---\n##--#".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Regions {
    size: Position,
    /// There may be spare ones past the last row.
    rows: Vec<Vec<Run>>,
    /// For each word of each row, how many of the row's runs end before it.
    skips: Vec<u32>,
    run_count: usize,
    sizes: Vec<u64>,
    /// For each region, how many of its runs touch an edge.
    edge_runs: Vec<u32>,
    /// Numbers whose size has fallen to 0. Some may have been revived since.
    unused: Vec<u32>,
    /// The runs that a flood or a race has come to.
    visited: Vec<RunId>,
    /// While they are first numbered, a union-find forest over the runs in reading order.
    parents: Vec<u32>,
    editing: mend::Buffers,
}

/// The number of a run that has none yet.
const UNNUMBERED: u32 = u32::MAX;

impl Regions {
    /// No regions, to be filled by [`Walker::regions_into`](crate::walk::Walker::regions_into).
    pub fn new() -> Self {
        Self::default()
    }

    /// How many regions there are.
    pub fn count(&self) -> usize {
        self.sizes.iter().filter(|&&size| size > 0).count()
    }

    /// The number of tiles in each region, by its number. After edits some numbers may be out of
    /// use, and have size 0.
    pub fn sizes(&self) -> &[u64] {
        &self.sizes
    }

    /// The region with the most tiles; of several, the first. `None` with no firm tile.
    pub fn largest(&self) -> Option<usize> {
        let numbers = (0..self.sizes.len()).rev().filter(|&at| self.sizes[at] > 0);
        numbers.max_by_key(|&at| self.sizes[at])
    }

    /// The region of `position`, or `None` if the unit cannot stand there.
    #[inline]
    pub fn get(&self, position: Position) -> Option<usize> {
        Some(self.run(self.run_at(position)?).region as usize)
    }

    /// Whether a region reaches an edge that does not wrap. One that does not is enclosed.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Position, Tile};
    ///
    /// let mut hut = PreparedFloor::new("3 4  -###  ---#  -###".parse()?, Moves::Rook)?;
    /// hut.set(Position::new(1, 1), Tile::Dark)?;
    /// let room = hut.regions().get(Position::new(1, 2)).unwrap();
    /// assert_eq!((hut.regions().sizes()[room], hut.regions().touches_edge(room)), (1, false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn touches_edge(&self, region: usize) -> bool {
        self.edge_runs.get(region).is_some_and(|&runs| runs > 0)
    }

    /// The tiles of one region; none if there is no such region.
    ///
    /// # Errors
    ///
    /// If memory runs out, or the regions have never been filled.
    pub fn to_tile_set(&self, region: usize) -> Result<TileSet, SizeError> {
        let mut tiles = TileSet::default();
        self.tile_set_into(region, &mut tiles)?;
        Ok(tiles)
    }

    /// As [`to_tile_set`](Self::to_tile_set), overwriting `tiles`, which takes the floor's size.
    ///
    /// # Errors
    ///
    /// As for [`to_tile_set`](Self::to_tile_set).
    pub fn tile_set_into(&self, region: usize, tiles: &mut TileSet) -> Result<(), SizeError> {
        self.paint(|number| number == region, tiles)
    }

    /// Makes `tiles` those of the regions that are wanted.
    pub(crate) fn paint(
        &self,
        is_wanted: impl Fn(usize) -> bool + Copy,
        tiles: &mut TileSet,
    ) -> Result<(), SizeError> {
        tiles.bits.reset(self.size.row, self.size.column)?;
        for (row, columns) in self.spans(is_wanted) {
            words::fill(tiles.bits.row_mut(row), columns, true);
        }
        Ok(())
    }

    /// The row and the columns of each run of the regions that are wanted.
    pub(crate) fn spans(
        &self,
        is_wanted: impl Fn(usize) -> bool + Copy,
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        self.rows[..self.size.row]
            .iter()
            .enumerate()
            .flat_map(move |(row, runs)| {
                let wanted = runs
                    .iter()
                    .filter(move |run| is_wanted(run.region as usize));
                wanted.map(move |run| (row, run.columns()))
            })
    }

    /// Finds the regions afresh. After an error there are none.
    pub(crate) fn fill(&mut self, ground: &Ground<'_>) -> Result<(), WalkError> {
        self.clear();
        check_area(ground.board.rows(), ground.board.columns())?;
        Ok(self.number(ground).inspect_err(|_| self.clear())?)
    }

    pub(crate) fn clear(&mut self) {
        (self.size, self.run_count) = (Position::default(), 0);
        self.sizes.clear();
        self.edge_runs.clear();
        self.unused.clear();
    }

    /// A number that no run has. The caller gives it to one at once.
    fn new_number(&mut self) -> u32 {
        while let Some(region) = self.unused.pop() {
            if self.sizes[region as usize] == 0 {
                return region;
            }
        }
        self.sizes.push(0);
        self.edge_runs.push(0);
        self.sizes.len() as u32 - 1
    }

    /// Moves a run to another region, or to none, and keeps the counts.
    #[inline]
    fn renumber(&mut self, id: RunId, region: u32) {
        let run = self.run_mut(id);
        let old = core::mem::replace(&mut run.region, region);
        let (size, at_edge, column) = (
            run.columns().len() as u64,
            u32::from(run.is_at_edge),
            run.start,
        );
        if region != UNNUMBERED {
            self.sizes[region as usize] += size;
            self.edge_runs[region as usize] += at_edge;
        }
        if old != UNNUMBERED {
            self.sizes[old as usize] -= size;
            self.edge_runs[old as usize] -= at_edge;
            if self.sizes[old as usize] == 0 {
                self.unused.push(old);
            }
            self.editing.note(id.row, column, old);
        }
    }
}

impl fmt::Debug for Regions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Regions")
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}
