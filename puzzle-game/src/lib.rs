#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

#[cfg(feature = "app")]
mod app;
mod art;
mod board_size;
#[cfg(feature = "codecs")]
pub mod codec;
mod direction;
mod events;
mod excerpt;
mod game;
mod hall;
mod level;
mod moves;
#[cfg(all(feature = "app", not(target_family = "wasm")))]
#[doc(hidden)]
pub mod native;
mod picture;
mod piece;
mod puzzle;
mod random;
mod riddle;
mod sorting;
mod spot;
mod stored;
mod table;
mod temple;
#[cfg(all(feature = "app", target_family = "wasm"))]
mod web;

pub use floor_solver::{self, Position};
pub use jigsaw_catalog;

pub use art::{Art, ParseArtError};
pub use board_size::{BoardError, BoardSize};
pub use direction::Direction;
pub use events::{Contradiction, Event, Fall, Hint, MoveError};
pub use game::{Game, GameId, Mode, NeedsPictureError, ParseGameIdError, Room, Score};
pub use hall::Hall;
pub use level::Level;
pub use moves::{Mark, Move};
pub use picture::{Picture, PictureError};
pub use piece::Piece;
pub use puzzle::{Cutting, Puzzle};
pub use riddle::Riddle;
pub use sorting::{ParseSortMethodError, RowOrder, SortError, SortFrame, SortMethod, Tally};
pub use spot::Spot;
pub use stored::{LoadError, Scores};
pub use table::{Table, Turning};
pub use temple::{Search, Temple};
