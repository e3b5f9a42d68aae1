//! The table, and all that can be asked of it.

use std::cmp::Reverse;

use piece_structures::HeapList;

use super::groups::{Groups, Pose};
use super::layout;
use crate::{BoardSize, Hint, Move, Piece, Position, Spot, random::Random};

/// Whether the pieces of a [`Table`] turn.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Turning {
    /// Every piece stays the right way up.
    #[default]
    Upright,
    /// Pieces are dealt any way up, and [`Move::Turn`] turns them.
    Quarters,
}

/// A jigsaw whose pieces lie anywhere, snap to their true neighbours, and then move as groups.
/// It is solved when all are joined, wherever they lie and whichever way up.
///
/// A [`Piece`] from a larger game is on no spot, in no tray and in no group.
///
/// ```
/// use puzzle_game::{Art, BoardSize, Game, GameId, Move, Room, Turning};
///
/// let mut game = Game::new(GameId::table(Art::Ship, BoardSize::new(3, 4)?, Turning::Upright, 7))?;
/// let Room::Table(table) = game.room().clone() else { unreachable!() };
/// for piece in table.pieces() {
///     game.play(Move::Slide { piece, to: table.spot_in_frame(piece) })?;
/// }
/// assert!(game.is_won());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Table {
    size: BoardSize,
    pub(super) turning: Turning,
    pub(super) groups: Groups,
    /// Each has room for every piece.
    pub(super) trays: Vec<HeapList<Piece>>,
    /// The tray that each piece is in.
    pub(super) stowed: Vec<Option<u8>>,
    pub(super) moves: u32,
}

impl Table {
    /// The number of sorting trays.
    pub const TRAYS: usize = 6;
    /// A piece snaps when it is at most this far from its place, both across and down.
    pub const SNAP: i32 = Spot::PIECE / 4;

    pub(crate) fn new(size: BoardSize, turning: Turning, mut random: Random) -> Self {
        let count = size.pieces();
        let spots = layout::free_spots(size, std::iter::empty(), layout::middle(size), count);
        let mut order: Vec<usize> = (0..count).collect();
        random.disorder(&mut order);
        let deal = |(home, place): (Position, usize)| {
            let quarters = match turning {
                Turning::Upright => 0,
                Turning::Quarters => random.below(4) as u8,
            };
            Pose {
                origin: spots[place] - centre_of(home).turned(quarters),
                quarters,
                layer: 0,
            }
        };
        let tray = |_| HeapList::with_capacity(count);
        Self {
            size,
            turning,
            groups: Groups::new(size.cells().zip(order).map(deal).collect()),
            trays: (0..Self::TRAYS).map(tray).collect(),
            stowed: vec![None; count],
            moves: 0,
        }
    }

    /// The rows and columns of the picture.
    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// Whether pieces turn.
    pub fn turning(&self) -> Turning {
        self.turning
    }

    /// Every piece, in the reading order of their [homes](Self::home).
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = Piece> + Clone + use<> {
        (0..self.size.pieces()).map(Piece::numbered)
    }

    /// The piece that was cut from a cell, if the picture has that cell.
    ///
    /// ```
    /// use puzzle_game::{Game, Position, Room};
    ///
    /// let game = Game::new("J-OWL-3x4-7".parse()?)?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// assert_eq!(table.piece(Position::new(1, 2)).map(|piece| piece.number()), Some(6));
    /// assert_eq!(table.piece(Position::new(1, 4)), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece(&self, home: Position) -> Option<Piece> {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        (home.row < rows && home.column < columns)
            .then(|| Piece::numbered(home.row * columns + home.column))
    }

    /// The cell that a piece was cut from.
    pub fn home(&self, piece: Piece) -> Position {
        piece.home(self.size)
    }

    /// Where a piece's centre belongs in the frame.
    pub fn spot_in_frame(&self, piece: Piece) -> Spot {
        centre_of(self.home(piece))
    }

    /// Where a piece's centre lies; `None` if it is in a tray.
    pub fn spot(&self, piece: Piece) -> Option<Spot> {
        let is_out = self.stowed.get(piece.number())?.is_none();
        is_out.then(|| self.centre(piece))
    }

    /// How far a piece is turned clockwise about its centre, from 0 to 3 quarter turns.
    pub fn quarters(&self, piece: Piece) -> u8 {
        if self.has(piece) {
            self.groups.pose(piece).quarters
        } else {
            0
        }
    }

    /// The piece, and then all that are joined to it.
    pub fn group(&self, piece: Piece) -> impl Iterator<Item = Piece> + Clone {
        let first = self.has(piece).then_some(piece);
        first.into_iter().flat_map(|it| self.groups.members(it))
    }

    /// One piece of each group that is not in a tray, in the order to draw them. Small groups lie
    /// on large ones, so nothing is lost beneath the picture; of equals, the last moved is on top.
    pub fn groups(&self) -> Vec<Piece> {
        let leads = |&piece: &Piece| {
            self.groups.leader(piece) == piece && self.stowed[piece.number()].is_none()
        };
        let mut leaders: Vec<Piece> = self.pieces().filter(leads).collect();
        leaders.sort_by_cached_key(|&piece| {
            let layer = self.groups.pose(piece).layer;
            (Reverse(self.groups.size(piece)), layer)
        });
        leaders
    }

    /// Whether a piece is joined to no other.
    pub fn is_loose(&self, piece: Piece) -> bool {
        self.has(piece) && self.groups.size(piece) == 1
    }

    /// Whether a piece has a straight side.
    pub fn is_border(&self, piece: Piece) -> bool {
        self.has(piece) && self.sides(piece).contains(&None)
    }

    /// The pieces in a tray, in the order that they were put there. Trays count from 0.
    pub fn tray(&self, tray: usize) -> &[Piece] {
        self.trays.get(tray).map_or(&[], |pieces| pieces)
    }

    /// The tray that a piece is in.
    pub fn tray_of(&self, piece: Piece) -> Option<usize> {
        self.stowed.get(piece.number())?.map(usize::from)
    }

    /// The joins made. It takes one fewer than there are pieces.
    pub fn progress(&self) -> usize {
        self.groups.joins()
    }

    /// Whether every piece is joined.
    pub fn is_solved(&self) -> bool {
        self.progress() + 1 == self.size.pieces()
    }

    /// Moves for [`Game::play_together`](crate::Game::play_together) that lay these pieces out
    /// around a spot, clear of the frame, of each other and of all other pieces. They go clockwise
    /// in the order given, so pieces sorted by hue make a colour wheel. Joined pieces are left out.
    ///
    /// ```
    /// use puzzle_game::{Art, BoardSize, Game, GameId, Room, Spot, Turning};
    ///
    /// let mut game = Game::new(GameId::table(Art::Owl, BoardSize::new(3, 4)?, Turning::Upright, 7))?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// let border = table.pieces().filter(|&piece| table.is_border(piece));
    /// let moves = table.spread(border, Spot::new(2000, 0));
    /// game.play_together(&moves)?;
    /// assert_eq!((moves.len(), game.score().moves), (10, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spread(&self, pieces: impl IntoIterator<Item = Piece>, around: Spot) -> Vec<Move> {
        let mut chosen = vec![false; self.size.pieces()];
        let is_new = |piece: &Piece| {
            self.is_loose(*piece) && !std::mem::replace(&mut chosen[piece.number()], true)
        };
        let pieces: Vec<Piece> = pieces.into_iter().filter(is_new).collect();
        let staying = self.pieces().filter(|piece| !chosen[piece.number()]);
        let taken = staying.filter_map(|piece| self.spot(piece));
        let spots = layout::free_spots(self.size, taken, around, pieces.len());
        let lay = |(piece, to)| Move::Lay { piece, to };
        pieces.into_iter().zip(spots).map(lay).collect()
    }

    /// A piece that the largest group on the table lacks.
    pub(crate) fn hint(&self) -> Option<Hint> {
        let largest = self.groups().first().copied().unwrap_or(Piece::numbered(0));
        let leader = self.groups.leader(largest);
        self.groups.members(largest).find_map(|neighbour| {
            let mut around = self.sides(neighbour).into_iter().flatten();
            let piece = around.find(|&piece| self.groups.leader(piece) != leader)?;
            Some(Hint::Join { piece, neighbour })
        })
    }

    pub(super) fn has(&self, piece: Piece) -> bool {
        piece.number() < self.stowed.len()
    }

    /// For a piece in a tray, where it last lay.
    pub(super) fn centre(&self, piece: Piece) -> Spot {
        let pose = self.groups.pose(piece);
        pose.origin + self.spot_in_frame(piece).turned(pose.quarters)
    }

    /// A piece's true neighbours: to the right, below, to the left and above.
    pub(super) fn sides(&self, piece: Piece) -> [Option<Piece>; 4] {
        let (number, columns) = (piece.number(), self.size.columns());
        let Position { row, column } = self.home(piece);
        [
            (column + 1 < columns).then(|| number + 1),
            (row + 1 < self.size.rows()).then(|| number + columns),
            (column > 0).then(|| number - 1),
            (row > 0).then(|| number - columns),
        ]
        .map(|side| side.map(Piece::numbered))
    }
}

fn centre_of(cell: Position) -> Spot {
    let centre = |line: usize| line as i32 * Spot::PIECE + Spot::PIECE / 2;
    Spot::new(centre(cell.column), centre(cell.row))
}
