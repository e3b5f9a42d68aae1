//! Regions that follow edits, by racing searches (Even and Shiloach, JACM 1981) over each row's
//! runs of firm tiles.
//!
//! A breadth-first search starts from each run that touches the changed tile. Searches that meet
//! become one, and the race ends when only one is still going. The rest have each covered a whole
//! region, so an edit costs the loop that it breaks or the smaller of the regions that it parts or
//! joins, and nearly always just a few runs.

use alloc::vec::Vec;
use core::ops::Range;

use super::geometry::{Spot, sideways_reach};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::{self, BITS};
use crate::support::memory;

/// The most runs that a tile touches: two in each of three rows.
const RACERS: usize = 6;

/// Firm tiles side by side, from `start` up to `end`.
#[derive(Clone, Copy)]
struct Run {
    start: i32,
    end: i32,
    label: u64,
}

/// Where a run is.
#[derive(Clone, Copy, Default)]
struct Place {
    row: u32,
    index: u32,
}

#[derive(Clone, Default)]
pub(crate) struct LiveRegions {
    rows: Vec<Vec<Run>>,
    /// For each word of each row, how many of the row's runs end before it.
    skips: Vec<u32>,
    stride: usize,
    run_count: usize,
    reach: i32,
    /// No run has had this label, or a greater one.
    next_label: u64,
    /// The runs that a race has come to.
    visited: Vec<Place>,
}

impl LiveRegions {
    /// `rows` gives each row's runs from left to right, with the number of each one's region.
    pub(crate) fn new(
        moves: SquareMoves,
        size: Spot,
        rows: impl Iterator<Item = impl ExactSizeIterator<Item = (Range<u32>, u32)>>,
    ) -> Result<Self, SizeError> {
        let stride = words::stride(size.column as usize);
        let mut regions = Self {
            skips: memory::zeroed(size.row as u64 * stride as u64)?,
            stride,
            reach: sideways_reach(moves),
            next_label: 1 << u32::BITS,
            ..Self::default()
        };
        for runs in rows {
            let mut row = Vec::new();
            memory::reserve(&mut row, runs.len())?;
            row.extend(runs.map(|(columns, region)| Run {
                start: columns.start as i32,
                end: columns.end as i32,
                label: region.into(),
            }));
            regions.run_count += row.len();
            memory::push(&mut regions.rows, row)?;
            regions.count_skips(regions.rows.len() - 1);
        }
        Ok(regions)
    }

    /// Equal for two tiles of the floor exactly when a route joins them; `None` if dark.
    #[inline]
    pub(crate) fn label(&self, tile: Spot) -> Option<u64> {
        let at = tile.position();
        let skip = self.skips[at.row * self.stride + at.column / BITS] as usize;
        let run = self.rows[at.row][skip..]
            .iter()
            .find(|run| run.end > tile.column)?;
        (run.start <= tile.column).then_some(run.label)
    }

    /// Makes room to flip up to `tiles` tiles in each of `rows`, so that flipping cannot fail.
    pub(crate) fn reserve(&mut self, rows: Range<usize>, tiles: usize) -> Result<(), SizeError> {
        memory::reserve(&mut self.visited, self.run_count + rows.len() * tiles)?;
        (self.rows[rows].iter_mut()).try_for_each(|row| memory::reserve(row, tiles))
    }

    /// Makes a firm tile dark, or a dark tile firm.
    pub(crate) fn flip(&mut self, tile: Spot) {
        let (row, column) = (tile.row as usize, tile.column);
        let runs = &mut self.rows[row];
        let (index, before) = (runs.partition_point(|run| run.end <= column), runs.len());
        match runs.get(index).copied().filter(|run| run.start <= column) {
            Some(run) => {
                let (end, start) = (column, column + 1);
                match (run.start < end, start < run.end) {
                    (true, true) => runs.insert(index + 1, Run { start, ..run }),
                    (false, true) => runs[index].start = start,
                    (false, false) => drop(runs.remove(index)),
                    (true, false) => {}
                }
                if run.start < end {
                    runs[index].end = end;
                }
                self.race(tile, false);
            }
            None => {
                let label = self.race(tile, true);
                let (runs, start, end) = (&mut self.rows[row], column, column + 1);
                let left = index > 0 && runs[index - 1].end == start;
                match (left, runs.get(index).is_some_and(|run| run.start == end)) {
                    (true, true) => runs[index - 1].end = runs.remove(index).end,
                    (true, false) => runs[index - 1].end = end,
                    (false, true) => runs[index].start = start,
                    (false, false) => runs.insert(index, Run { start, end, label }),
                }
            }
        }
        self.run_count = self.run_count + self.rows[row].len() - before;
        self.count_skips(row);
    }

    fn count_skips(&mut self, row: usize) {
        let (runs, mut ended) = (&self.rows[row], 0);
        for (word, skip) in self.skips[row * self.stride..][..self.stride]
            .iter_mut()
            .enumerate()
        {
            while runs
                .get(ended)
                .is_some_and(|run| run.end as usize <= word * BITS)
            {
                ended += 1;
            }
            *skip = ended as u32;
        }
    }

    /// The runs of `row` that have a tile in `columns`.
    fn overlapping(&self, row: i32, columns: Range<i32>) -> impl Iterator<Item = Place> + use<> {
        let runs = self.rows.get(row as usize).map_or(&[][..], Vec::as_slice);
        let first = runs.partition_point(|run| run.end <= columns.start);
        let count = (runs[first..].iter()).take_while(|run| run.start < columns.end);
        let row = row as u32;
        (first as u32..(first + count.count()) as u32).map(move |index| Place { row, index })
    }

    fn run(&mut self, place: Place) -> &mut Run {
        &mut self.rows[place.row as usize][place.index as usize]
    }

    /// Races from the runs around a dark tile. Then either `joins` all their regions under the
    /// label that it returns, or gives those that are apart labels of their own.
    fn race(&mut self, tile: Spot, joins: bool) -> u64 {
        let first_label = self.next_label;
        self.next_label += RACERS as u64;
        let mut race = Race::default();
        for (row, reach) in [(-1, self.reach), (0, 1), (1, self.reach)] {
            let columns = tile.column - reach..(tile.column + 1).saturating_add(reach);
            for place in self.overlapping(tile.row + row, columns) {
                let label = self.run(place).label;
                if !joins || !race.old_labels[..race.count].contains(&label) {
                    self.run(place).label = first_label + race.enter(label) as u64;
                    self.visited.push(place);
                }
            }
        }
        let mut next = 0;
        while race.going().nth(1).is_some() {
            let place = self.visited[next];
            let Run { start, end, label } = *self.run(place);
            let racer = (label - first_label) as usize;
            for row in [place.row as i32 - 1, place.row as i32 + 1] {
                for place in
                    self.overlapping(row, start - self.reach..end.saturating_add(self.reach))
                {
                    match self.run(place).label.checked_sub(first_label) {
                        Some(other) => race.merge(racer, other as usize),
                        None => {
                            self.run(place).label = label;
                            self.visited.push(place);
                            race.waiting[race.teams[racer]] += 1;
                        }
                    }
                }
            }
            race.waiting[race.teams[racer]] -= 1;
            next += 1;
        }
        let Some(winner) = race.going().next() else {
            return first_label;
        };
        let kept = race.old_labels[winner];
        while let Some(place) = self.visited.pop() {
            let label = &mut self.run(place).label;
            let team = race.teams[(*label - first_label) as usize];
            *label = if joins || team == winner {
                kept
            } else {
                first_label + team as u64
            };
        }
        kept
    }
}

#[derive(Default)]
struct Race {
    count: usize,
    /// The label that each racer's first run had.
    old_labels: [u64; RACERS],
    /// For each racer, the one that stands for all that it has met.
    teams: [usize; RACERS],
    /// For each team, the runs that it has come to and not yet left.
    waiting: [usize; RACERS],
}

impl Race {
    fn enter(&mut self, old_label: u64) -> usize {
        let racer = self.count;
        (
            self.old_labels[racer],
            self.teams[racer],
            self.waiting[racer],
        ) = (old_label, racer, 1);
        self.count += 1;
        racer
    }

    fn merge(&mut self, one: usize, other: usize) {
        let (kept, gone) = (self.teams[one], self.teams[other]);
        if kept != gone {
            self.waiting[kept] += core::mem::take(&mut self.waiting[gone]);
            let members = self.teams.iter_mut().filter(|team| **team == gone);
            members.for_each(|team| *team = kept);
        }
    }

    fn going(&self) -> impl Iterator<Item = usize> {
        (0..self.count).filter(|&team| self.waiting[team] > 0)
    }
}
