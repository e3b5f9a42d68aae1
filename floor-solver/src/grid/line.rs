//! Bresenham's line, on any board, with ties broken alike from either end.

use core::iter::FusedIterator;

use super::lattice::Offset;
use super::{Board, Direction, Moves, Position};

/// The tiles along a straight line, both ends included, each one step from the last.
///
/// The line back has the same tiles. [`Board::line`] draws one on any board. For a shot that must
/// agree with what is seen, use [`Sight::line`](crate::sight::Sight::line).
///
/// ```
/// use floor_solver::{Line, Position};
///
/// let line = Line::new(Position::new(0, 0), Position::new(1, 3));
/// assert!(line.map(|tile| (tile.row, tile.column)).eq([(0, 0), (0, 1), (1, 2), (1, 3)]));
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Line {
    next: Option<Position>,
    steps_left: usize,
    /// `None` for squares without end.
    board: Option<Board>,
    steps: [Offset; 2],
    /// Each step adds `gain` parts. It is the second of `steps` when that makes a `whole`.
    parts: u128,
    gain: u128,
    whole: u128,
}

/// Which tile to take where a line passes exactly between two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tie {
    UpOrLeft,
    DownOrRight,
}

impl Line {
    /// The line between the centres of two square tiles, with one tile in each row or in each
    /// column, whichever are more. Where it passes exactly between two, it takes the upper or the
    /// left.
    #[inline]
    pub fn new(from: Position, to: Position) -> Self {
        Self::with_tie(from, to, Tie::UpOrLeft)
    }

    #[inline]
    pub(crate) fn with_tie(from: Position, to: Position, tie: Tie) -> Self {
        let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
        let down = to.row.cmp(&from.row) as i64;
        let right = to.column.cmp(&from.column) as i64;
        let straight = if rows > columns {
            (down, 0)
        } else {
            (0, right)
        };
        let (depth, across) = (rows.max(columns), rows.min(columns));
        Self::of_steps(from, [straight, (down, right)], depth, across, tie)
    }

    /// `depth` steps, of which `across` are the second kind.
    #[inline]
    fn of_steps(from: Position, steps: [Offset; 2], depth: usize, across: usize, tie: Tie) -> Self {
        let is_second_on_a_tie = (steps[1] > steps[0]) == (tie == Tie::DownOrRight);
        Self {
            next: Some(from),
            steps_left: depth,
            board: None,
            steps,
            parts: (depth as u128).saturating_sub((!is_second_on_a_tie).into()),
            gain: 2 * across as u128,
            whole: 2 * depth as u128,
        }
    }

    pub(crate) fn empty() -> Self {
        Self {
            next: None,
            ..Self::new(Position::default(), Position::default())
        }
    }

    /// The way from the next tile to the one after it.
    pub(crate) fn direction(&self) -> Option<Direction> {
        let tile = self.next.filter(|_| self.steps_left > 0)?;
        let moves = self.board.map_or(Moves::King, |board| board.moves());
        Some(moves.direction_of(tile, self.steps[usize::from(self.is_second_next())]))
    }

    #[inline]
    fn is_second_next(&self) -> bool {
        self.parts + self.gain >= self.whole
    }
}

impl Board {
    /// The straight line between two tiles, the short way round, in as many steps as their
    /// [`distance`](Self::distance). `None` unless both are on one level.
    ///
    /// Where it passes exactly between two tiles it takes the upper or the left, unless that one
    /// is off the board.
    ///
    /// ```
    /// use floor_solver::{Board, Edges, Position, walk::Moves};
    ///
    /// let world = Board::new(5, 10, Moves::King)?.with_edges(Edges::WRAP)?;
    /// let line = world.line(Position::new(2, 1), Position::new(2, 8)).unwrap();
    /// assert!(line.map(|tile| tile.column).eq([1, 0, 9, 8]));
    /// # Ok::<(), floor_solver::BoardError>(())
    /// ```
    pub fn line(&self, from: Position, to: Position) -> Option<Line> {
        let offset = self.short_ways(from, to).next()?;
        self.lines(self.moves(), from, offset).next()
    }

    /// The lines of `moves` over an offset to a tile, one for each tie that stays on the board.
    pub(crate) fn lines(
        &self,
        moves: Moves,
        from: Position,
        offset: Offset,
    ) -> impl Iterator<Item = Line> + use<> {
        let board = Some(*self);
        let found = (moves.sectors())
            .find_map(|sector| Some((sector.steps, sector.depth_and_across(offset)?)));
        [Tie::UpOrLeft, Tie::DownOrRight]
            .into_iter()
            .filter_map(move |tie| {
                let (steps, (depth, across)) = found?;
                let line = Line {
                    board,
                    ..Line::of_steps(from, steps, depth as usize, across as usize, tie)
                };
                // Only a line along a ragged edge of hexes can leave the board, and it does so at once.
                (depth == 0 || line.clone().nth(1).is_some()).then_some(line)
            })
    }
}

impl Iterator for Line {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        let tile = self.next.take()?;
        if self.steps_left > 0 {
            let is_second = self.is_second_next();
            let step = if is_second {
                self.steps[1]
            } else {
                self.steps[0]
            };
            self.parts = self.parts + self.gain - if is_second { self.whole } else { 0 };
            self.steps_left -= 1;
            self.next = match self.board {
                Some(board) => step_on(board, tile, step),
                None => Some(Position::new(
                    tile.row.wrapping_add_signed(step.0 as isize),
                    tile.column.wrapping_add_signed(step.1 as isize),
                )),
            };
        }
        Some(tile)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = (self.next).map_or(Some(0), |_| self.steps_left.checked_add(1));
        (left.unwrap_or(usize::MAX), left)
    }
}

/// Out of line, so that a line on plain squares stays in registers.
#[inline(never)]
fn step_on(board: Board, tile: Position, step: Offset) -> Option<Position> {
    board.shift(tile, step)
}

impl FusedIterator for Line {}
