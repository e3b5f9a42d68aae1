//! Seeded floors: plain random ones of any size, and fair ones for play.
//!
//! | Call | Gives |
//! |---|---|
//! | [`random`] | A floor whose tiles are each dark by chance |
//! | [`RandomRows`] | The same floor a row at a time, for floors larger than memory |
//! | [`fair`] | A floor with one plate tile, which can be walked to and cannot be guessed |
//!
//! The same arguments give the same floor on every platform and in every release.
//!
//! ```
//! use floor_solver::generate::{self, FairOptions};
//!
//! let rubble = generate::random(100, 200, 0.1, 7)?;
//! assert!((1_800..2_200).contains(&rubble.dark_count()));
//!
//! let temple = generate::fair(9, 15, FairOptions::new().with_least_distance(3), 7)?;
//! assert!(temple.floor.is_firm(temple.entrance));
//! assert_eq!(temple.distance, 3);
//! # Ok::<(), generate::GenerateError>(())
//! ```

mod chance;
mod error;
mod fair;
mod noise;
mod plate_sites;
mod random;

pub use error::GenerateError;
pub use fair::{FairFloor, FairOptions, fair};
pub use random::{RandomRows, random};

#[cfg(test)]
mod tests;
