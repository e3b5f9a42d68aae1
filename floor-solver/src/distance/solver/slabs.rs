//! The gist of the farthest tiles of a floor that is being read, a slab of rows at a time.
//!
//! A slab is searched while it is still in the cache, and then dropped. Its last rows wait for the
//! next, since a dark tile not yet read may be their nearest. Above them it keeps as many rows as
//! the best distance: no later tile is farther than that from the last row searched, plus the rows
//! between, so its nearest dark tile is no higher up.

use super::Solver;
use crate::distance::engine::search::Query;
use crate::grid::{GridView, words};
use crate::{Edge, Position, SizeError, Summary};

/// The fewest words worth a search.
const FEWEST_WORDS: usize = if cfg!(test) { 1 } else { 1 << 15 };

/// Rows that wait besides those that the best distance calls for, in case it grows.
const SPARE_ROWS: usize = if cfg!(test) { 1 } else { 4 };

/// A slab's rows over those that wait.
const RATIO: usize = 4;

/// A search whose answer could depend on rows to come, and so is not kept.
struct Unsettled {
    /// The greatest that it found, if anything was dark.
    distance: Option<u64>,
}

pub(crate) struct Slabs<'a> {
    solver: &'a mut Solver,
    /// Its rows are those whose dark tiles have been counted.
    summary: Summary,
    /// The rows of the floor that have been dropped, and those that have been searched.
    dropped: usize,
    searched: usize,
    /// The rows that wait at the foot of a slab.
    waiting: usize,
}

impl<'a> Slabs<'a> {
    pub(crate) fn new(solver: &'a mut Solver) -> Self {
        Self {
            solver,
            summary: Summary::new(0),
            dropped: 0,
            searched: 0,
            waiting: SPARE_ROWS,
        }
    }

    /// Takes the rows read and not yet dropped, and returns how many of them to drop.
    pub(crate) fn advance(&mut self, slab: GridView<'_>) -> Result<usize, SizeError> {
        self.count_dark(slab);
        let Solver { settings, .. } = *self.solver;
        let unsearched = self.summary.rows - self.searched;
        if settings.edges.top_bottom != Edge::Safe
            || unsearched * slab.stride() < FEWEST_WORDS
            || unsearched / RATIO < self.waiting
        {
            return Ok(0);
        }
        let reach_of = |distance| settings.metric.straight_within(distance) as usize;
        let waiting_for = |reach: usize| reach.saturating_add(reach / 4 + SPARE_ROWS);
        if let Some(Unsettled { distance }) = self.search(slab, self.waiting)? {
            self.waiting = distance.map_or(unsearched, |distance| {
                unsearched.min(waiting_for(reach_of(distance)))
            });
            return Ok(0);
        }
        let reach = reach_of(self.summary.distance);
        self.waiting = waiting_for(reach);
        let spent = (self.searched - self.dropped).saturating_sub(reach + 1);
        self.dropped += spent;
        Ok(spent)
    }

    /// Takes the last rows.
    pub(crate) fn finish(mut self, slab: GridView<'_>) -> Result<Summary, SizeError> {
        self.count_dark(slab);
        self.search(slab, 0)?;
        Ok(self.summary)
    }

    fn count_dark(&mut self, slab: GridView<'_>) {
        let counted = self.summary.rows - self.dropped;
        self.summary.dark_count += words::count_ones(&slab.words()[counted * slab.stride()..]);
        (self.summary.rows, self.summary.columns) = (self.dropped + slab.rows(), slab.columns());
    }

    /// Searches all but the `waiting` rows.
    fn search(
        &mut self,
        slab: GridView<'_>,
        waiting: usize,
    ) -> Result<Option<Unsettled>, SizeError> {
        let (settings, summary) = (self.solver.settings, &mut self.summary);
        summary.has_danger = summary.dark_count > 0 || settings.edges.any_dark();
        if !summary.has_danger {
            return Ok(Some(Unsettled { distance: None }));
        }
        let rows = self.searched - self.dropped..slab.rows() - waiting;
        let query = Query {
            settings,
            floor: slab,
            mask: None,
            rows,
            least: summary.distance,
        };
        let plates = self.solver.search(&query)?;
        if plates.count() > 0 {
            if waiting > 0 && plates.distance() > settings.metric.across(waiting as u64 + 1, 0) {
                return Ok(Some(Unsettled {
                    distance: Some(plates.distance()),
                }));
            }
            if plates.distance() > summary.distance {
                summary.raise_to(plates.distance());
            }
            let Position { row, column } = plates.first();
            summary
                .first
                .get_or_insert(Position::new(self.dropped + row, column));
            summary.count += plates.count();
        }
        self.searched = self.dropped + query.rows.end;
        Ok(None)
    }
}
