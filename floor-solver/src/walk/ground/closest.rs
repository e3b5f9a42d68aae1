//! The places that are nearest to some goals in a straight line, by a k-d tree (Bentley, 1975).

use alloc::vec::Vec;
use core::ops::Range;

use super::{Arrival, Ground, Strip, Unit};
use crate::grid::Moves;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::{Board, Position, SizeError};

/// More than any squared distance within a level.
const STOREY: u128 = 1 << 80;

/// The least and the greatest of each coordinate of some [centres](centre).
type Bounds = [[i64; 2]; 2];

/// A goal, or its image across an edge that wraps.
#[derive(Clone, Copy)]
struct Image {
    centre: [i64; 2],
    column: i64,
    level: usize,
}

#[derive(Clone, Default)]
pub(crate) struct Closest {
    /// The middle one splits the rest, by each coordinate in turn.
    tree: Vec<Image>,
    bounds: Bounds,
    least: u128,
    /// Those at the least distance so far. Some may be there twice.
    pub(crate) places: Vec<Position>,
}

/// Hexes count halves of a tile along their shifted lines.
fn centre(board: Board, row: i64, column: i64) -> [i64; 2] {
    match board.moves() {
        Moves::Hex(layout) if layout.is_pointy() => {
            [row, 2 * column + i64::from(layout.is_shifted(row))]
        }
        Moves::Hex(layout) => [2 * row + i64::from(layout.is_shifted(column)), column],
        _ => [row, column],
    }
}

fn squared_gap(board: Board, one: Bounds, other: Bounds) -> u128 {
    let weights = match board.moves() {
        Moves::Hex(layout) if layout.is_pointy() => [3, 1],
        Moves::Hex(_) => [1, 3],
        _ => [1, 1],
    };
    let gap = |axis: usize| {
        (one[0][axis] - other[1][axis])
            .max(other[0][axis] - one[1][axis])
            .max(0) as u128
    };
    weights[0] * gap(0).pow(2) + weights[1] * gap(1).pow(2)
}

fn union([least, most]: Bounds, point: [i64; 2]) -> Bounds {
    [
        [least[0].min(point[0]), least[1].min(point[1])],
        [most[0].max(point[0]), most[1].max(point[1])],
    ]
}

fn plant(images: &mut [Image], axis: usize) {
    if images.len() > 1 {
        let (before, _, after) =
            images.select_nth_unstable_by_key(images.len() / 2, |image| image.centre[axis]);
        plant(before, axis ^ 1);
        plant(after, axis ^ 1);
    }
}

/// Places side by side, and the part of the unit that counts.
struct Span {
    board: Board,
    body: Unit,
    row: usize,
    level: usize,
    /// The row within the level.
    top: i64,
    columns: Range<i64>,
}

impl Span {
    /// Holds the body at all these columns.
    fn bounds(&self, Range { start, end }: Range<i64>) -> Bounds {
        let (bottom, last) = (
            self.top + self.body.rows as i64 - 1,
            end + self.body.columns as i64 - 2,
        );
        let first = centre(self.board, self.top, start);
        let second = centre(self.board, self.top, last.min(start + 1));
        union(union([first; 2], second), centre(self.board, bottom, last))
    }
}

impl Closest {
    pub(crate) fn start(&mut self, board: Board, goals: &[Position]) -> Result<(), SizeError> {
        self.tree.clear();
        self.places.clear();
        self.least = u128::MAX;
        let images = |at: usize, side: usize, wraps: bool| {
            (-i64::from(wraps)..=i64::from(wraps)).map(move |turns| at as i64 + turns * side as i64)
        };
        for &goal in goals {
            let (level, goal) = board.level_of(goal);
            for row in images(goal.row, board.level_rows(), board.wraps_rows()) {
                for column in images(goal.column, board.columns(), board.wraps_columns()) {
                    memory::push(
                        &mut self.tree,
                        Image {
                            centre: centre(board, row, column),
                            column,
                            level,
                        },
                    )?;
                }
            }
        }
        plant(&mut self.tree, 0);
        self.bounds = (self.tree.iter()).fold([[i64::MAX; 2], [i64::MIN; 2]], |all, image| {
            union(all, image.centre)
        });
        Ok(())
    }

    /// Takes in the free places among some of a row where the unit fits.
    pub(crate) fn offer(
        &mut self,
        ground: &Ground<'_>,
        arrival: Arrival,
        row: usize,
        columns: Range<usize>,
    ) -> Result<(), SizeError> {
        let (level, first) = ground.board.level_of(Position::new(row, 0));
        let span = |start: usize, end: usize| Span {
            board: ground.board,
            body: if arrival == Arrival::On {
                Unit::ONE_TILE
            } else {
                ground.unit
            },
            row,
            level,
            top: first.row as i64,
            columns: start as i64..end as i64,
        };
        let mut start = columns.start;
        for first in columns.clone().step_by(BITS) {
            let count = BITS.min(columns.end - first);
            let taken = !ground.free(Strip::at(Position::new(row, first), count));
            for column in Ones(taken)
                .take_while(|&bit| bit < count)
                .map(|bit| first + bit)
            {
                self.search(&span(start, column), 0..self.tree.len(), self.bounds, 0)?;
                start = column + 1;
            }
        }
        self.search(
            &span(start, columns.end),
            0..self.tree.len(),
            self.bounds,
            0,
        )
    }

    fn search(
        &mut self,
        span: &Span,
        branch: Range<usize>,
        bounds: Bounds,
        axis: usize,
    ) -> Result<(), SizeError> {
        let own = span.bounds(span.columns.clone());
        if branch.is_empty()
            || span.columns.is_empty()
            || squared_gap(span.board, own, bounds) > self.least
        {
            return Ok(());
        }
        let middle = branch.start + branch.len() / 2;
        let image = self.tree[middle];
        let within = |column: i64| column.clamp(span.columns.start, span.columns.end - 1);
        for column in within(image.column - span.body.columns as i64)
            .min(within(span.columns.end - 2))
            ..=within(image.column + 1).max(within(span.columns.start + 1))
        {
            let squared = squared_gap(
                span.board,
                span.bounds(column..column + 1),
                [image.centre; 2],
            ) + STOREY * span.level.abs_diff(image.level) as u128;
            if squared < self.least {
                self.least = squared;
                self.places.clear();
            }
            if squared == self.least {
                memory::push(&mut self.places, Position::new(span.row, column as usize))?;
            }
        }
        let mut halves = [
            (branch.start..middle, bounds),
            (middle + 1..branch.end, bounds),
        ];
        (halves[0].1[1][axis], halves[1].1[0][axis]) = (image.centre[axis], image.centre[axis]);
        if own[0][axis] > image.centre[axis] {
            halves.swap(0, 1);
        }
        halves
            .into_iter()
            .try_for_each(|(branch, bounds)| self.search(span, branch, bounds, axis ^ 1))
    }
}
