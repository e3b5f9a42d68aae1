//! The halls and the door, in the same enamel and mosaic as the plates.

mod door;
mod hall;
mod theme;

pub(crate) use door::{OPENING, plate_back, portal, slab};
pub(crate) use hall::{MARGIN, hall};
