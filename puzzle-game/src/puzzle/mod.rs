//! The picture puzzle: a board of cells and a circular tray of pieces.

mod cut;

use std::sync::Arc;

use piece_structures::{HeapList, HeapQueue, HeapStack};

use crate::{BoardSize, Event, Hint, Move, MoveError, Piece, Position, random::Random};
pub use cut::Cutting;
pub(crate) use cut::{cut_out, cut_out_in_detail, drawn_table_side, looks, piece_side};

/// A board to fill from a tray. Pieces with identical pixels are interchangeable.
///
/// ```
/// use puzzle_game::{Art, BoardSize, Game, GameId, Move, Room};
///
/// let mut game = Game::new(GameId::art(Art::Ship, BoardSize::new(2, 3)?, 7))?;
/// while let Room::Puzzle(puzzle) = game.room()
///     && let Some(head) = puzzle.head()
/// {
///     game.play(Move::Insert(puzzle.home(head)))?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Puzzle {
    size: BoardSize,
    /// Row 0 is at the bottom of the stack.
    board: HeapStack<HeapList<Option<Piece>>>,
    /// Has room for every piece, so a push never fails.
    tray: HeapQueue<Piece>,
    /// For each piece in reading order, a number that only pieces with the same pixels share.
    looks: Arc<[u16]>,
    first_tray: Arc<[Piece]>,
    /// The number of cells for which `fits` holds.
    fitting: usize,
}

impl Puzzle {
    /// Without `looks`, no two pieces are alike.
    pub(crate) fn new(size: BoardSize, looks: Option<Vec<u16>>, mut random: Random) -> Self {
        let numbers = 0..size.pieces() as u16;
        let mut pieces: Vec<Piece> = numbers.clone().map(Piece).collect();
        random.disorder(&mut pieces);
        let row = || vec![None; size.columns()].into();
        Self {
            size,
            board: (0..size.rows()).map(|_| row()).collect(),
            tray: pieces.as_slice().into(),
            looks: looks.unwrap_or_else(|| numbers.collect()).into(),
            first_tray: pieces.into(),
            fitting: 0,
        }
    }

    /// The rows and columns of the board.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The piece in a cell; `None` if it is empty or outside the board.
    pub fn piece_at(&self, cell: Position) -> Option<Piece> {
        *self.board.get(cell.row)?.get(cell.column)?
    }

    /// The piece that [`Move::Insert`] would place; `None` if the tray is empty.
    pub fn head(&self) -> Option<Piece> {
        self.tray.front().copied()
    }

    /// The tray's pieces, starting with its head.
    pub fn tray(&self) -> impl ExactSizeIterator<Item = Piece> + DoubleEndedIterator {
        self.tray.iter().copied()
    }

    /// The cell that a piece was cut from, and so the part of [`Game::to_picture`](crate::Game::to_picture)
    /// that it shows, in squares of [`Game::piece_side`](crate::Game::piece_side) pixels.
    pub fn home(&self, piece: Piece) -> Position {
        piece.home(self.size)
    }

    /// Whether a cell holds a piece that shows the right part of the picture.
    pub fn fits(&self, cell: Position) -> bool {
        self.piece_at(cell)
            .is_some_and(|piece| self.belongs(piece, cell))
    }

    /// For an empty cell, the first place in the [tray](Self::tray) of a piece that would fit it.
    pub fn slot_for(&self, cell: Position) -> Option<usize> {
        let is_empty = self.look_in(cell) == Ok(None);
        self.tray()
            .position(|piece| is_empty && self.belongs(piece, cell))
    }

    /// How many cells [fit](Self::fits).
    pub fn progress(&self) -> usize {
        self.fitting
    }

    /// Whether the board shows the picture.
    pub fn is_solved(&self) -> bool {
        self.fitting == self.size.pieces()
    }

    pub(crate) fn hint(&self) -> Option<Hint> {
        let open = || self.size.cells().filter(|&cell| !self.fits(cell));
        let Some(head) = self.head() else {
            return open().next().map(Hint::Delete);
        };
        let homes = || open().filter(|&cell| self.belongs(head, cell));
        let empty = homes().find(|&cell| self.piece_at(cell).is_none());
        empty
            .map(Hint::Insert)
            .or_else(|| homes().next().map(Hint::Delete))
    }

    pub(crate) fn play(&mut self, action: Move) -> Result<Event, MoveError> {
        match action {
            Move::RotateLeft(steps) => self.rotate(steps, HeapQueue::rotate_left),
            Move::RotateRight(steps) => self.rotate(steps, HeapQueue::rotate_right),
            Move::Insert(cell) => match self.look_in(cell)? {
                Some(_) => Err(MoveError::CellFull),
                None => self.place(0, cell),
            },
            Move::Place { slot, cell } => self.place(slot, cell),
            Move::Delete(cell) => {
                let piece = self.look_in(cell)?.ok_or(MoveError::CellEmpty)?;
                self.tray
                    .push_front(piece)
                    .expect("the tray has room for every piece");
                self.exchange(cell, None);
                Ok(Event::Returned)
            }
            Move::Swap { from, to } => self.swap(from, to),
            Move::Restart => self.restart(),
            _ => Err(MoveError::WrongRoom),
        }
    }

    fn rotate(
        &mut self,
        steps: usize,
        turn: fn(&mut HeapQueue<Piece>, usize),
    ) -> Result<Event, MoveError> {
        match steps.checked_rem(self.tray.len()) {
            None => Err(MoveError::NoPiece),
            Some(0) => Err(MoveError::NoChange),
            Some(steps) => {
                turn(&mut self.tray, steps);
                Ok(Event::Rotated)
            }
        }
    }

    fn place(&mut self, slot: usize, cell: Position) -> Result<Event, MoveError> {
        let piece = match self.look_in(cell)? {
            Some(ousted) => self
                .tray
                .get_mut(slot)
                .map(|piece| std::mem::replace(piece, ousted)),
            None => self.tray.remove(slot),
        };
        self.exchange(cell, Some(piece.ok_or(MoveError::NoPiece)?));
        Ok(self.landed(cell))
    }

    fn swap(&mut self, from: Position, to: Position) -> Result<Event, MoveError> {
        let piece = self.look_in(from)?.ok_or(MoveError::CellEmpty)?;
        let ousted = self.look_in(to)?;
        if from == to {
            return Err(MoveError::NoChange);
        }
        self.exchange(from, ousted);
        self.exchange(to, Some(piece));
        Ok(self.landed(to))
    }

    fn restart(&mut self) -> Result<Event, MoveError> {
        if self.tray == *self.first_tray {
            return Err(MoveError::NoChange);
        }
        self.board.iter_mut().for_each(|row| row.fill(None));
        self.tray = (*self.first_tray).into();
        self.fitting = 0;
        Ok(Event::Restarted)
    }

    fn look_in(&self, cell: Position) -> Result<Option<Piece>, MoveError> {
        let content = self
            .board
            .get(cell.row)
            .and_then(|row| row.get(cell.column));
        content.copied().ok_or(MoveError::Outside(cell))
    }

    fn exchange(&mut self, cell: Position, content: Option<Piece>) {
        self.fitting -= usize::from(self.fits(cell));
        self.board[cell.row][cell.column] = content;
        self.fitting += usize::from(self.fits(cell));
    }

    fn belongs(&self, piece: Piece, cell: Position) -> bool {
        self.looks[usize::from(piece.0)] == self.looks[cell.row * self.size.columns() + cell.column]
    }

    fn landed(&self, cell: Position) -> Event {
        if self.is_solved() {
            Event::Solved
        } else {
            Event::Placed {
                cell,
                fits: self.fits(cell),
            }
        }
    }
}
