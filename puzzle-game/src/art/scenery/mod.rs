//! The halls and the door, in the same enamel and mosaic as the plates.

mod door;
mod hall;
mod theme;

pub(crate) use door::{OPENING, plate_back, portal, slab};
pub(crate) use hall::{MARGIN, hall};

use crate::{Art, Game, Mode};

/// The plate that a game's hall takes after.
pub(crate) fn look(game: &Game) -> Art {
    match game.id().mode {
        Mode::Hall(_) => Art::ALL[(game.id().seed % 5) as usize],
        _ => game.level().art(),
    }
}
