//! Symmetric shadowcasting, as Albert Ford defines it, in whole numbers.
//!
//! The plane around an eye is cut into sectors. In each, a tile has a *depth*, away from the eye,
//! and an *offset*, across. A dark tile's shadow is that of the segment across its middle.
//!
//! `sweep` does that a tile at a time on any board. `shadowcast` and `probe` are its fast paths for
//! plain squares, which take a quadrant at once, on runs of bits.

pub(super) mod canvas;
pub(super) mod cone;
pub(super) mod obstacles;
pub(super) mod probe;
pub(super) mod quadrant;
pub(super) mod ray;
pub(super) mod reach;
pub(super) mod shadowcast;
pub(super) mod sweep;
