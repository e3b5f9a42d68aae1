//! Fields of view and lines of sight.
//!
//! | To find | Use |
//! |---|---|
//! | All that one viewer sees, or any of several | [`Sight::view`], or [`Sight::view_into`] each turn |
//! | Whether a viewer sees one tile | [`Sight::sees`] |
//! | The tiles that a shot crosses | [`Sight::line`], or [`Board::line`](crate::Board::line) with no walls |
//! | Any of these on hexes, or on a board that wraps or has levels | [`Sight::on_board`] |
//!
//! Sight is symmetric: a firm tile sees every firm tile that sees it. A firm tile is seen if a line
//! from the viewer's centre reaches its centre, and a dark tile if a line reaches any of it, so a
//! room's walls show whole. All of it is in whole numbers, and the same on every platform.
//!
//! ```
//! use floor_solver::sight::{Sight, Viewer};
//! use floor_solver::{Position, Tile};
//!
//! let mut sight = Sight::new("3 7  ---#---  ---#---  ---#---".parse()?)?;
//! let (hero, door, orc) = (Position::new(1, 0), Position::new(1, 3), Position::new(1, 6));
//! let view = sight.view([Viewer::new(hero).with_radius(8)])?;
//! assert!(view.contains(door) && !view.contains(orc));
//!
//! sight.set(door, Tile::Firm)?;
//! assert!(sight.sees(hero, orc) && sight.sees(orc, hero));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod engine;
mod error;
mod scene;
mod view;
mod viewer;

pub use crate::Line;
pub use error::SightError;
pub use scene::Sight;
pub use view::View;
pub use viewer::{RadiusShape, Viewer};

#[cfg(test)]
mod tests;
