//! Runs of places, and which of them touch.

use alloc::vec::Vec;
use core::ops::Range;

use super::{Regions, UNNUMBERED};
use crate::grid::Moves;
use crate::grid::words::{self, BITS, Ones};
use crate::walk::ground::Ground;
use crate::walk::ground::places::Strip;
use crate::{Direction, Position};

/// The most steps from the two ends of a run.
pub(super) const SEAM_NEIGHBOURS: usize = 16;

/// Places side by side, between which a unit can step both ways.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) start: u32,
    end: u32,
    pub(super) region: u32,
    /// During a race, one more than the number of the racer that has come to it.
    pub(super) racer: u32,
    pub(super) is_at_edge: bool,
}

impl Run {
    pub(super) fn unnumbered(self) -> Self {
        Self {
            region: UNNUMBERED,
            ..self
        }
    }

    #[inline]
    pub(super) fn columns(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RunId {
    pub(super) row: u32,
    index: u32,
}

impl RunId {
    #[inline]
    pub(super) fn new(row: usize, index: usize) -> Self {
        Self {
            row: row as u32,
            index: index as u32,
        }
    }
}

/// Gives `visit` the runs within some columns of a row, with no numbers.
#[inline]
pub(super) fn scan<E>(
    ground: &Ground<'_>,
    row: usize,
    columns: Range<usize>,
    mut visit: impl FnMut(Run) -> Result<(), E>,
) -> Result<(), E> {
    let (board, unit) = (ground.board, ground.unit);
    let is_edge_row = [-1, unit.rows as isize]
        .iter()
        .any(|&down| board.row_at(row, down).is_none());
    let mut add = |start: usize, end: usize| {
        let is_edge_column = start == 0 || end + unit.columns > board.columns();
        visit(Run {
            start: start as u32,
            end: end as u32,
            region: UNNUMBERED,
            racer: 0,
            is_at_edge: is_edge_row || is_edge_column && !board.wraps_columns(),
        })
    };
    let (mut start, mut carry) = (0, 0);
    for first in columns.clone().step_by(BITS) {
        let (first, count) = (Position::new(row, first), BITS.min(columns.end - first));
        let places = ground.fitting(Strip::at(first, count));
        let after_place = places << 1 | carry;
        let joined = places & after_place & !walled_on_the_left(ground, first, count);
        for bit in Ones((places | after_place) & !joined & words::last_word_mask(count)) {
            if after_place >> bit & 1 == 1 {
                add(start, first.column + bit)?;
            }
            start = first.column + bit;
        }
        carry = places >> (count - 1);
    }
    if carry == 1 {
        add(start, columns.end)
    } else {
        Ok(())
    }
}

#[inline]
fn walled_on_the_left(ground: &Ground<'_>, first: Position, count: usize) -> u64 {
    ground.walls.map_or(0, |walls| {
        let closed = walls
            .closed_from(first, false)
            .iter()
            .zip(walls.closed_from(first, true));
        let is_walled = closed
            .take(count)
            .map(|(out, into)| (out | into) >> Direction::Left as u8 & 1);
        is_walled.rfold(0, |bits, is_walled| bits << 1 | u64::from(is_walled))
    })
}

/// Whether a step between two places joins their regions. An octile diagonal joins nothing that two
/// straight steps do not.
fn is_two_way(ground: &Ground<'_>, place: Position, direction: Direction) -> bool {
    let closed = ground.walls.map_or(0, |walls| {
        walls.closed(place, false) | walls.closed(place, true)
    });
    closed >> direction as u8 & 1 == 0 && (!direction.is_diagonal() || diagonal_reach(ground) == 1)
}

/// How many columns sideways a step that joins regions can go as it changes rows.
#[inline]
pub(super) fn diagonal_reach(ground: &Ground<'_>) -> usize {
    usize::from(!matches!(ground.board.moves(), Moves::Rook | Moves::Octile))
}

impl Regions {
    #[inline]
    pub(super) fn run(&self, id: RunId) -> &Run {
        &self.rows[id.row as usize][id.index as usize]
    }

    #[inline]
    pub(super) fn run_mut(&mut self, id: RunId) -> &mut Run {
        &mut self.rows[id.row as usize][id.index as usize]
    }

    #[inline]
    pub(super) fn run_at(&self, place: Position) -> Option<RunId> {
        if place.row >= self.size.row || place.column >= self.size.column {
            return None;
        }
        let index = self.first_past(place.row, place.column);
        (self.rows[place.row].get(index)?.start as usize <= place.column)
            .then(|| RunId::new(place.row, index))
    }

    /// The first run of a row that ends after `column`, which is on the floor.
    #[inline]
    fn first_past(&self, row: usize, column: usize) -> usize {
        let skip = self.skips[row * words::stride(self.size.column) + column / BITS] as usize;
        let ended = self.rows[row][skip..]
            .iter()
            .take_while(|run| run.end as usize <= column);
        skip + ended.count()
    }

    /// The runs of a row that have a place in `columns`, which start on the floor.
    #[inline]
    pub(super) fn overlapping(&self, row: usize, columns: Range<usize>) -> Range<usize> {
        let first = self.first_past(row, columns.start);
        let within = self.rows[row][first..]
            .iter()
            .take_while(|run| (run.start as usize) < columns.end);
        first..first + within.count()
    }

    pub(super) fn count_skips(&mut self, row: usize) {
        let (runs, stride, mut ended) = (&self.rows[row], words::stride(self.size.column), 0);
        for (word, skip) in self.skips[row * stride..][..stride].iter_mut().enumerate() {
            while runs
                .get(ended)
                .is_some_and(|run| run.end as usize <= word * BITS)
            {
                ended += 1;
            }
            *skip = ended as u32;
        }
    }

    /// Makes `touching` the runs that one step joins to this one.
    #[inline]
    pub(super) fn find_touching(&self, ground: &Ground<'_>, id: RunId, touching: &mut Vec<RunId>) {
        let (row, own) = (id.row as usize, self.run(id).columns());
        touching.clear();
        for next_row in [-1, 1]
            .into_iter()
            .filter_map(|down| ground.board.row_at(row, down))
        {
            for index in self.overlapping(next_row, widen(ground, &own)) {
                if are_joined(
                    ground,
                    (row, &own),
                    (next_row, &self.rows[next_row][index].columns()),
                ) {
                    touching.push(RunId::new(next_row, index));
                }
            }
        }
        touching.extend(self.across_seam(ground, row, own));
    }

    /// The runs that a step leads to from those of some columns that are on an edge that wraps.
    pub(super) fn across_seam(
        &self,
        ground: &Ground<'_>,
        row: usize,
        own: Range<usize>,
    ) -> impl Iterator<Item = RunId> {
        let ends = [0, ground.board.columns() - 1].into_iter();
        let ends = ends.filter(move |column| ground.board.wraps_columns() && own.contains(column));
        ends.flat_map(move |column| steps(ground, Position::new(row, column)))
            .filter_map(|next| self.run_at(next))
    }
}

/// The columns of the next row that a step which joins regions can lead to.
#[inline]
pub(super) fn widen(ground: &Ground<'_>, columns: &Range<usize>) -> Range<usize> {
    columns.start.saturating_sub(diagonal_reach(ground))..columns.end + diagonal_reach(ground)
}

fn steps(ground: &Ground<'_>, place: Position) -> impl Iterator<Item = Position> {
    let ways = Direction::ALL
        .into_iter()
        .filter(move |&way| is_two_way(ground, place, way));
    ways.filter_map(move |way| ground.board.step(place, way))
}

/// Whether a step joins two runs of neighbouring rows, of which each is within the other's reach.
#[inline]
pub(super) fn are_joined(
    ground: &Ground<'_>,
    (row, own): (usize, &Range<usize>),
    (next_row, other): (usize, &Range<usize>),
) -> bool {
    ground.walls.is_none() && ground.board.moves().on_squares().is_some() || {
        let facing =
            widen(ground, other).start.max(own.start)..widen(ground, other).end.min(own.end);
        let mut ends = facing.flat_map(|column| steps(ground, Position::new(row, column)));
        ends.any(|next| next.row == next_row && other.contains(&next.column))
    }
}
