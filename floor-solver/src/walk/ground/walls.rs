//! Thin walls and one-way steps, as a byte of closed directions for each tile.

use alloc::vec::Vec;

use super::{Unit, directions};
use crate::grid::Moves;
use crate::support::memory;
use crate::{Board, Direction, Position, SizeError};

#[derive(Clone)]
pub(super) struct Walls {
    columns: usize,
    /// The steps that the caller has closed.
    named: Vec<u8>,
    count: usize,
    /// What those close for the unit: the directions in which it cannot leave each place, and those
    /// from which it cannot enter.
    closed: [Vec<u8>; 2],
    /// The places where the two differ, in reading order.
    one_way: Vec<Position>,
}

impl Walls {
    pub(super) fn new(board: Board) -> Result<Self, SizeError> {
        let bytes = || memory::zeroed(board.rows() as u64 * board.columns() as u64);
        Ok(Self {
            columns: board.columns(),
            named: bytes()?,
            count: 0,
            closed: [bytes()?, bytes()?],
            one_way: Vec::new(),
        })
    }

    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub(super) fn one_way(&self) -> &[Position] {
        &self.one_way
    }

    #[inline(always)]
    fn index(&self, tile: Position) -> usize {
        tile.row * self.columns + tile.column
    }

    /// The closed directions of `place` and of those after it in its row.
    #[inline(always)]
    pub(super) fn closed_from(&self, place: Position, backward: bool) -> &[u8] {
        &self.closed[usize::from(backward)][self.index(place)..(place.row + 1) * self.columns]
    }

    #[inline(always)]
    pub(super) fn closed(&self, place: Position, backward: bool) -> u8 {
        self.closed[usize::from(backward)][self.index(place)]
    }

    pub(super) fn is_named(&self, tile: Position, direction: Direction) -> bool {
        self.named[self.index(tile)] >> direction as u8 & 1 == 1
    }

    /// The steps that the caller has closed, in reading order.
    pub(super) fn named(&self) -> impl Iterator<Item = (Position, Direction)> {
        self.named
            .iter()
            .enumerate()
            .flat_map(move |(index, &ways)| {
                let tile = move || Position::new(index / self.columns, index % self.columns);
                directions(ways).map(move |direction| (tile(), direction))
            })
    }

    /// Closes a step that is open, or opens one that is closed.
    pub(super) fn flip(
        &mut self,
        board: Board,
        unit: Unit,
        tile: Position,
        direction: Direction,
    ) -> Result<(), SizeError> {
        memory::reserve(&mut self.one_way, (unit.rows + 4) * (unit.columns + 4))?;
        let index = self.index(tile);
        self.named[index] ^= 1 << direction as u8;
        match self.is_named(tile, direction) {
            true => self.count += 1,
            false => self.count -= 1,
        }
        for down in -(unit.rows as isize)..=1 {
            for right in -(unit.columns as isize)..=1 {
                if let Some(place) = board.offset(tile, down, right) {
                    self.refresh(board, unit, place);
                }
            }
        }
        Ok(())
    }

    fn refresh(&mut self, board: Board, unit: Unit, place: Position) {
        for direction in Direction::ALL {
            let Some(next) = board.step(place, direction) else {
                continue;
            };
            let was_closed = self.closed(place, false) >> direction as u8 & 1 == 1;
            if self.closes(board, unit, place, direction) != was_closed {
                self.toggle(place, direction, false);
                self.toggle(next, direction.reversed(), true);
            }
        }
    }

    fn toggle(&mut self, place: Position, direction: Direction, backward: bool) {
        let index = self.index(place);
        self.closed[usize::from(backward)][index] ^= 1 << direction as u8;
        let is_one_way = self.closed[0][index] != self.closed[1][index];
        match self.one_way.binary_search(&place) {
            Ok(at) if !is_one_way => drop(self.one_way.remove(at)),
            Err(at) if is_one_way => self.one_way.insert(at, place),
            _ => {}
        }
    }

    /// An octile diagonal needs both of its two-step ways, and a king's needs one.
    fn closes(&self, board: Board, unit: Unit, place: Position, direction: Direction) -> bool {
        let stops = |place, direction| self.stops(board, unit, place, direction);
        let is_shut = |[first, second]: [Direction; 2]| {
            stops(place, first)
                || board
                    .step(place, first)
                    .is_some_and(|side| stops(side, second))
        };
        let [one, other] = direction.parts();
        stops(place, direction)
            || direction.is_diagonal()
                && match board.moves() {
                    Moves::Octile => is_shut([one, other]) || is_shut([other, one]),
                    Moves::King => is_shut([one, other]) && is_shut([other, one]),
                    _ => false,
                }
    }

    /// Whether a tile of the body would take a closed step, or a wall would then run through it.
    fn stops(&self, board: Board, unit: Unit, place: Position, direction: Direction) -> bool {
        let has_wall = |place, body: Unit, toward| {
            body.tiles(board, place)
                .any(|tile| self.is_wall(board, tile, toward))
        };
        let is_astride = |place| {
            has_wall(
                place,
                Unit {
                    rows: unit.rows - 1,
                    ..unit
                },
                Direction::Down,
            ) || has_wall(
                place,
                Unit {
                    columns: unit.columns - 1,
                    ..unit
                },
                Direction::Right,
            )
        };
        unit.tiles(board, place)
            .any(|tile| self.is_named(tile, direction))
            || unit != Unit::ONE_TILE && board.step(place, direction).is_some_and(is_astride)
    }

    /// Whether a step is closed both ways.
    pub(super) fn is_wall(&self, board: Board, tile: Position, direction: Direction) -> bool {
        let is_closed_back = |next| self.is_named(next, direction.reversed());
        self.is_named(tile, direction) && board.step(tile, direction).is_some_and(is_closed_back)
    }
}
