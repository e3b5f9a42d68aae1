//! Pictures of the distances on a floor.
//!
//! Distances run from violet through green to yellow on the viridis scale, which gets lighter all
//! the way and so reads the same with any colour vision. Dark tiles are black. Plate tiles are red
//! and ringed in white.
//!
//! The picture suits the floor. A small one gets a large square for each tile, with its distance
//! written in. On one with more tiles than pixels, a pixel shows the greatest distance in its block
//! of tiles, dimmed by the block's share of dark tiles, so no plate is averaged away.
//!
//! ```
//! use floor_solver::heat_map::HeatMap;
//! use floor_solver::{Floor, Solver};
//!
//! let floor: Floor = "2 3  #--  ---".parse()?;
//! let picture = HeatMap::new().with_legend(false).draw(&mut Solver::new(), &floor)?;
//! assert_eq!((picture.width(), picture.height()), (3 * 48, 2 * 48));
//!
//! let mut file = Vec::new();
//! picture.write_png(&mut file)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod font;
mod layout;
mod legend;
mod markers;
mod paint;
mod palette;
mod picture;

pub use picture::Picture;

use self::cells::Cells;
use self::layout::Layout;
use self::picture::Rectangle;
use crate::{Floor, SizeError, Solver};

/// The settings of a heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct HeatMap {
    max_side: u32,
    legend: bool,
}

impl HeatMap {
    /// The most pixels along the floor's longer side, unless set otherwise.
    pub const DEFAULT_MAX_SIDE: u32 = 1600;

    /// The default size, with a legend.
    pub const fn new() -> Self {
        Self {
            max_side: Self::DEFAULT_MAX_SIDE,
            legend: true,
        }
    }

    /// The most pixels that the floor may take along either side, brought within 16 to 16,384.
    /// The legend and its margins come on top.
    pub fn with_max_side(mut self, pixels: u32) -> Self {
        self.max_side = pixels.clamp(16, 16_384);
        self
    }

    /// Whether to add a margin and a key to the colours. Without them the floor fills the picture.
    pub const fn with_legend(mut self, legend: bool) -> Self {
        self.legend = legend;
        self
    }

    /// Draws the distances that `solver` finds on `floor`. It never holds a whole distance map.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn draw(&self, solver: &mut Solver, floor: &Floor) -> Result<Picture, SizeError> {
        let layout = Layout::new(floor, self.max_side as usize);
        let cells = Cells::measure(solver, floor, layout)?;
        let (width, height) = (layout.across.pixels(), layout.down.pixels());
        let (mut picture, area) = if self.legend {
            legend::frame(width, height, cells.scale)?
        } else {
            (
                Picture::new(width, height)?,
                Rectangle {
                    left: 0,
                    top: 0,
                    width,
                    height,
                },
            )
        };
        paint::floor(&mut picture, area, &cells);
        Ok(picture)
    }
}

impl Default for HeatMap {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests;
