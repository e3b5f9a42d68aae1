//! Symmetric shadowcasting, as Albert Ford defines it, on runs of bits and in whole numbers.
//!
//! The plane around an eye is cut into four quadrants. In each, a tile has a *depth*, away from the
//! eye, and an *offset*, across. A dark tile's shadow is that of the segment across its middle.

pub(super) mod canvas;
pub(super) mod cone;
pub(super) mod probe;
pub(super) mod quadrant;
mod ray;
pub(super) mod shadowcast;
