//! Regions follow an edit by racing searches (Even and Shiloach, JACM 1981).
//!
//! When something closes, a breadth-first search starts from each run around it. Searches that meet
//! become one team, and the race ends when only one is still going. The rest have each covered a
//! whole region. When something opens, the smaller of two regions takes the other's number. So an
//! edit costs the loop that it breaks or the smaller side, and nearly always just a few runs.

use alloc::vec::Vec;
use core::convert::Infallible;
use core::mem;
use core::ops::Range;

use super::runs::{self, Run, RunId};
use super::{Regions, UNNUMBERED};
use crate::support::memory;
use crate::walk::ground::Ground;
use crate::{Position, SizeError};

#[derive(Clone, Default)]
pub(super) struct Buffers {
    runs: Vec<Run>,
    touching: Vec<RunId>,
    around: Vec<RunId>,
    racers: Vec<Racer>,
    /// During a trial, a place of each run that has lost its number, with that number.
    journal: Vec<(Position, u32)>,
    is_on_trial: bool,
}

impl Buffers {
    #[inline]
    pub(super) fn note(&mut self, row: u32, column: u32, region: u32) {
        if self.is_on_trial {
            self.journal
                .push((Position::new(row as usize, column as usize), region));
        }
    }
}

#[derive(Clone, Copy)]
struct Racer {
    /// Itself, or a racer of its team that is nearer the leader.
    leader: u32,
    /// For a leader, the runs that the team has come to and not yet left.
    waiting: u32,
    /// For a leader, the number of the region that the team has covered.
    region: u32,
}

impl Regions {
    /// Makes room for an edit at `tile`, so that mending cannot fail.
    pub(crate) fn reserve(&mut self, ground: &Ground<'_>, tile: Position) -> Result<(), SizeError> {
        let (unit, editing) = (ground.unit, &mut self.editing);
        let more = 2 * (unit.rows + 3) * (unit.columns + 3);
        let most = self.run_count + more + runs::SEAM_NEIGHBOURS;
        for list in [
            &mut self.visited,
            &mut editing.touching,
            &mut editing.around,
        ] {
            list.clear();
            memory::reserve(list, most)?;
        }
        editing.runs.clear();
        editing.racers.clear();
        memory::reserve(&mut editing.runs, most.min(self.size.column))?;
        memory::reserve(&mut editing.racers, more)?;
        memory::reserve(
            &mut editing.journal,
            if editing.is_on_trial { most } else { 0 },
        )?;
        memory::reserve(&mut self.sizes, more)?;
        memory::reserve(&mut self.edge_runs, more)?;
        memory::reserve(&mut self.unused, more)?;
        rows_over(ground, tile)
            .try_for_each(|row| memory::reserve(&mut self.rows[row], unit.columns + 2))
    }

    /// Follows an edit of these tiles, or of steps between them, that only opens or only closes.
    pub(crate) fn mend(&mut self, ground: &Ground<'_>, tiles: &[Position], opens: bool) {
        let mut around = mem::take(&mut self.editing.around);
        around.clear();
        for &tile in tiles {
            for row in rows_over(ground, tile) {
                columns_over(ground, tile, 1).for_each(|columns| self.rescan(ground, row, columns));
            }
        }
        for &tile in tiles {
            let own = rows_over(ground, tile).map(|row| (row, 1));
            let beyond = [-(ground.unit.rows as isize), 1]
                .into_iter()
                .filter_map(|down| {
                    Some((
                        ground.board.row_at(tile.row, down)?,
                        runs::diagonal_reach(ground),
                    ))
                });
            for (row, margin) in own.chain(beyond) {
                for columns in columns_over(ground, tile, margin) {
                    around.extend(
                        self.overlapping(row, columns)
                            .map(|index| RunId::new(row, index)),
                    );
                }
            }
        }
        around.sort_unstable_by_key(|&id| (self.run(id).region, id));
        around.dedup();
        if opens {
            around.iter().for_each(|&id| self.join(ground, id));
        } else {
            let mut rest = &around[..];
            while let Some(&first) = rest.first() {
                let is_fellow = |&&id: &&RunId| self.run(id).region == self.run(first).region;
                let (fellows, later) = rest.split_at(rest.iter().take_while(is_fellow).count());
                self.race(ground, fellows);
                rest = later;
            }
        }
        self.editing.around = around;
    }

    /// Starts a trial of edits that only close.
    pub(crate) fn begin_trial(&mut self) {
        self.editing.is_on_trial = true;
    }

    /// Takes back a trial's edit of `tile`, but for the numbers.
    pub(crate) fn take_back(&mut self, ground: &Ground<'_>, tile: Position) {
        self.editing.is_on_trial = false;
        for row in rows_over(ground, tile) {
            columns_over(ground, tile, 1).for_each(|columns| self.rescan(ground, row, columns));
        }
    }

    /// Once the runs are as they were before the trial, gives them their old numbers.
    pub(crate) fn end_trial(&mut self) {
        self.editing.is_on_trial = false;
        while let Some((place, region)) = self.editing.journal.pop() {
            if let Some(id) = self.run_at(place) {
                self.renumber(id, region);
            }
        }
    }

    /// Finds the runs in some columns anew. Each takes the number of an old run that it overlaps.
    fn rescan(&mut self, ground: &Ground<'_>, row: usize, columns: Range<usize>) {
        let old = self.overlapping(row, columns.clone());
        let (olds, fresh) = (&self.rows[row][old.clone()], &mut self.editing.runs);
        let whole = olds.iter().map(Run::columns);
        let whole = whole.fold(columns, |all, run| {
            all.start.min(run.start)..all.end.max(run.end)
        });
        fresh.clear();
        let Ok(()) = runs::scan(ground, row, whole, |mut run| {
            let own = run.columns();
            let overlaps =
                |old: &&Run| old.columns().start < own.end && own.start < old.columns().end;
            run.region = olds
                .iter()
                .find(overlaps)
                .map_or(UNNUMBERED, |old| old.region);
            fresh.push(run);
            Ok::<_, Infallible>(())
        });

        // The new runs are counted before the old are dropped, so no number falls out of use between.
        let (fresh, first) = (mem::take(fresh), old.end);
        self.rows[row].extend(fresh.iter().map(|&run| Run::unnumbered(run)));
        self.rows[row][first..].rotate_right(fresh.len());
        for (index, run) in (first..).zip(&fresh) {
            let region = if run.region == UNNUMBERED {
                self.new_number()
            } else {
                run.region
            };
            self.renumber(RunId::new(row, index), region);
        }
        old.clone()
            .for_each(|index| self.renumber(RunId::new(row, index), UNNUMBERED));
        self.run_count = self.run_count + fresh.len() - old.len();
        self.rows[row].drain(old);
        self.editing.runs = fresh;
        self.count_skips(row);
    }

    /// Gives `region` to a run, and to all that it reaches through runs of its old number.
    fn flood(&mut self, ground: &Ground<'_>, first: RunId, region: u32) {
        let (old, mut touching) = (
            self.run(first).region,
            core::mem::take(&mut self.editing.touching),
        );
        self.renumber(first, region);
        self.visited.push(first);
        while let Some(id) = self.visited.pop() {
            self.find_touching(ground, id, &mut touching);
            for &next in &touching {
                if self.run(next).region == old {
                    self.renumber(next, region);
                    self.visited.push(next);
                }
            }
        }
        self.editing.touching = touching;
    }

    /// Makes one region of a run's and its neighbours'.
    fn join(&mut self, ground: &Ground<'_>, id: RunId) {
        loop {
            let (region, mut touching) =
                (self.run(id).region, mem::take(&mut self.editing.touching));
            self.find_touching(ground, id, &mut touching);
            let stranger = touching
                .iter()
                .copied()
                .find(|&next| self.run(next).region != region);
            self.editing.touching = touching;
            let Some(stranger) = stranger else {
                return;
            };
            let other = self.run(stranger).region;
            match self.sizes[other as usize] > self.sizes[region as usize] {
                true => self.flood(ground, id, other),
                false => self.flood(ground, stranger, region),
            }
        }
    }

    /// Gives new numbers to those of one region's `starts` that are cut off from the rest.
    fn race(&mut self, ground: &Ground<'_>, starts: &[RunId]) {
        let (mut racers, mut touching) = (
            mem::take(&mut self.editing.racers),
            mem::take(&mut self.editing.touching),
        );
        racers.clear();
        for (leader, &id) in (0..).zip(starts) {
            racers.push(Racer {
                leader,
                waiting: 1,
                region: UNNUMBERED,
            });
            self.run_mut(id).racer = leader + 1;
            self.visited.push(id);
        }
        let (mut going, mut next, mut last) = (starts.len(), 0, 0);
        while going > 1 {
            let id = self.visited[next];
            let team = leader_of(&mut racers, self.run(id).racer - 1);
            self.find_touching(ground, id, &mut touching);
            for &near in &touching {
                match self
                    .run(near)
                    .racer
                    .checked_sub(1)
                    .map(|racer| leader_of(&mut racers, racer))
                {
                    Some(other) if other == team => {}
                    Some(other) => {
                        racers[team].waiting += mem::take(&mut racers[other].waiting);
                        (racers[other].leader, going) = (team as u32, going - 1);
                    }
                    None => {
                        self.run_mut(near).racer = team as u32 + 1;
                        self.visited.push(near);
                        racers[team].waiting += 1;
                    }
                }
            }
            racers[team].waiting -= 1;
            (going, next, last) = (
                going - usize::from(racers[team].waiting == 0),
                next + 1,
                team,
            );
        }
        let winner = racers
            .iter()
            .position(|racer| racer.waiting > 0)
            .unwrap_or(last);
        while let Some(id) = self.visited.pop() {
            let team = leader_of(&mut racers, mem::take(&mut self.run_mut(id).racer) - 1);
            if team != winner {
                if racers[team].region == UNNUMBERED {
                    racers[team].region = self.new_number();
                }
                self.renumber(id, racers[team].region);
            }
        }
        (self.editing.racers, self.editing.touching) = (racers, touching);
    }
}

fn leader_of(racers: &mut [Racer], racer: u32) -> usize {
    let mut racer = racer as usize;
    while racers[racer].leader as usize != racer {
        racers[racer].leader = racers[racers[racer].leader as usize].leader;
        racer = racers[racer].leader as usize;
    }
    racer
}

/// The rows of the places that cover `tile`.
fn rows_over(ground: &Ground<'_>, tile: Position) -> impl Iterator<Item = usize> + use<> {
    let board = ground.board;
    (0..ground.unit.rows as isize).filter_map(move |up| board.row_at(tile.row, -up))
}

/// The columns of the places that cover `tile`, with a margin, in one range or two.
fn columns_over(
    ground: &Ground<'_>,
    tile: Position,
    margin: usize,
) -> impl Iterator<Item = Range<usize>> + use<> {
    let (columns, left) = (ground.board.columns(), ground.unit.columns - 1 + margin);
    let (before, after) = (
        left.saturating_sub(tile.column),
        (tile.column + margin + 1).saturating_sub(columns),
    );
    let own = tile.column.saturating_sub(left)..columns.min(tile.column + margin + 1);
    let wrapped = [columns.saturating_sub(before)..columns, 0..after];
    let wraps = ground.board.wraps_columns();
    core::iter::once(own).chain(
        wrapped
            .into_iter()
            .filter(move |range| wraps && !range.is_empty()),
    )
}
