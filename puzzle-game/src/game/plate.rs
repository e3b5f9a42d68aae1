//! The picture that a game is played with, and the shapes of its pieces.

use std::borrow::Cow;

use jigsaw_catalog::{Cut, Outline, Outlines, Size};

use super::{Game, Mode, Room};
use crate::{Art, BoardSize, Level, Picture, Piece, puzzle};

impl Game {
    /// The plate that is being sought, assembled, read or admired; `None` for your own picture.
    pub fn art(&self) -> Option<Art> {
        match (self.id().mode, self.room()) {
            (Mode::Adventure, Room::Ending(_)) => Some(Art::Sun),
            (Mode::Adventure, _) => Some(self.level().art()),
            (Mode::Temple(_) | Mode::Hall(_), _) => Some(Art::Lion),
            (Mode::Art(art, _) | Mode::ArtTable(art, ..), _) => Some(art),
            (Mode::Picture(_) | Mode::PictureTable(..), _) => None,
        }
    }

    /// The finished picture, which divides exactly into the board's square pieces. Built-in art
    /// is drawn on each call, so keep the result for as long as the room lasts.
    pub fn to_picture(&self) -> Cow<'_, Picture> {
        match &self.own_picture {
            Some(own) => Cow::Borrowed(&own.pixels),
            None => Cow::Owned(self.draw_plate()),
        }
    }

    /// The pixels across one square piece of the [picture](Self::to_picture).
    ///
    /// ```
    /// use puzzle_game::{Art, BoardSize, Game, GameId};
    ///
    /// let game = Game::new(GameId::art(Art::Owl, BoardSize::new(2, 8)?, 7))?;
    /// assert_eq!((game.piece_side(), game.to_picture().width()), (100, 800));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn piece_side(&self) -> usize {
        match (&self.own_picture, self.room()) {
            (Some(own), _) => own.pixels.width() / self.plate_size().columns(),
            (None, Room::Table(table)) => puzzle::drawn_table_side(table.size()),
            (None, _) => puzzle::piece_side(self.plate_size(), usize::MAX),
        }
    }

    /// At a table, the shape of one of its pieces, in the pixels of the [picture](Self::to_picture).
    ///
    /// ```
    /// use puzzle_game::{Game, Position, Room};
    ///
    /// let game = Game::new("J-OWL-3x4-7".parse()?)?;
    /// let Room::Table(table) = game.room() else { unreachable!() };
    /// let corner = table.piece(Position::new(0, 0)).unwrap();
    /// assert!(game.outline(corner).unwrap().bounds().max.x < 1.3 * game.piece_side() as f64);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outline(&self, piece: Piece) -> Option<Outline> {
        let home = piece.home(self.plate_size());
        let home = jigsaw_catalog::Position::new(home.row, home.column);
        self.outlines()?.piece(home)
    }

    /// At a table, the whole cut: every [outline](Self::outline), and the lines between them.
    ///
    /// ```
    /// let game = puzzle_game::Game::new("J-OWL-3x4-7".parse()?)?;
    /// assert_eq!(game.outlines().unwrap().pieces().count(), 12);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outlines(&self) -> Option<Outlines> {
        let Room::Table(table) = self.room() else {
            return None;
        };
        let (size, side) = (table.size(), self.piece_side());
        let pixels = Size::new((size.columns() * side) as u32, (size.rows() * side) as u32);
        let cut = Cut::new(pixels, size.jigsaw()).ok()?;
        Some(Outlines::new(cut, self.id().seed))
    }

    pub(crate) fn plate_size(&self) -> BoardSize {
        match self.room() {
            Room::Puzzle(puzzle) => puzzle.size(),
            Room::Table(table) => table.size(),
            Room::Ending(size) => *size,
            _ if self.id().mode == Mode::Adventure => self.level().plate_size(self.id().seed),
            _ => Level::FIRST.plate_size(self.id().seed),
        }
    }

    fn draw_plate(&self) -> Picture {
        let (size, side) = (self.plate_size(), self.piece_side());
        let art = self.art().unwrap_or(Art::Lion);
        art.draw(size.columns() * side, size.rows() * side)
            .expect("a board is within a picture's limits")
    }
}
