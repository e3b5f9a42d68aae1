//! Bresenham's line, with ties broken alike from either end.

use core::iter::FusedIterator;

use crate::Position;

/// The tiles along a straight line, both ends included: one in each row or in each column,
/// whichever are more.
///
/// The line back has the same tiles. For a shot that must agree with what is seen, use
/// [`Sight::line`](super::Sight::line).
///
/// ```
/// use floor_solver::Position;
/// use floor_solver::sight::Line;
///
/// let line = Line::new(Position::new(0, 0), Position::new(1, 3));
/// assert!(line.map(|tile| (tile.row, tile.column)).eq([(0, 0), (0, 1), (1, 2), (1, 3)]));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Line {
    next: Option<Position>,
    end: Position,
    rows: Axis,
    columns: Axis,
}

/// Which tile to take where a line passes exactly between two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    UpOrLeft,
    DownOrRight,
}

/// One coordinate's progress, in parts of which `whole` make a tile.
#[derive(Clone, Debug)]
struct Axis {
    sign: isize,
    parts: u128,
    step: u128,
    whole: u128,
}

impl Axis {
    fn new(from: usize, to: usize, steps: usize, tie: Tie) -> Self {
        let moves_on_a_tie = (to > from) == (tie == Tie::DownOrRight);
        Self {
            sign: if to > from { 1 } else { -1 },
            parts: (steps as u128).saturating_sub((!moves_on_a_tie).into()),
            step: 2 * from.abs_diff(to) as u128,
            whole: 2 * steps as u128,
        }
    }

    fn advance(&mut self, coordinate: usize) -> usize {
        self.parts += self.step;
        if self.parts < self.whole {
            return coordinate;
        }
        self.parts -= self.whole;
        coordinate.wrapping_add_signed(self.sign)
    }
}

impl Line {
    /// The line between the centres of two tiles. Where it passes exactly between two others, it
    /// takes the upper or the left.
    pub fn new(from: Position, to: Position) -> Self {
        Self::with_tie(from, to, Tie::UpOrLeft)
    }

    pub(super) fn with_tie(from: Position, to: Position, tie: Tie) -> Self {
        let steps = steps(from, to);
        Self {
            next: Some(from),
            end: to,
            rows: Axis::new(from.row, to.row, steps, tie),
            columns: Axis::new(from.column, to.column, steps, tie),
        }
    }
}

fn steps(from: Position, to: Position) -> usize {
    (from.row.abs_diff(to.row)).max(from.column.abs_diff(to.column))
}

impl Iterator for Line {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        let tile = self.next?;
        self.next = (tile != self.end).then(|| {
            Position::new(
                self.rows.advance(tile.row),
                self.columns.advance(tile.column),
            )
        });
        Some(tile)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.next).map_or(Some(0), |next| steps(next, self.end).checked_add(1));
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for Line {}
