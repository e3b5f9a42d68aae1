#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod art;
#[cfg(feature = "codecs")]
pub mod codec;
mod excerpt;
mod game;
mod level;
mod moves;
mod picture;
mod puzzle;
mod random;
mod riddle;
mod sorting;
mod stored;
mod temple;

pub use floor_solver::{self, Position};
pub use jigsaw_catalog;

pub use art::{Art, ParseArtError};
pub use game::{Game, GameId, Mode, NeedsPictureError, ParseGameIdError, Room};
pub use level::Level;
pub use moves::{Direction, Event, Hint, Move, MoveError};
pub use picture::{Picture, PictureError};
pub use puzzle::{BoardError, BoardSize, Cutting, Piece, Puzzle};
pub use riddle::{Contradiction, Riddle};
pub use sorting::{ParseSortMethodError, RowOrder, SortError, SortFrame, SortMethod, Tally};
pub use stored::{LoadError, Score, Scores};
pub use temple::{Fall, Search, Temple};
