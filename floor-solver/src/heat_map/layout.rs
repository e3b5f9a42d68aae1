//! How tiles become pixels: tiles are gathered into cells, and each cell is a rectangle of pixels.

use crate::Floor;

/// The most pixels along a tile.
const LARGEST_TILE: usize = 48;

/// A floor that would come out as a thinner strip than this, in pixels, is stretched across.
const THINNEST_STRIP: usize = 16;

/// One direction of the floor. At least one of the two ratios is 1.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    tiles: usize,
    pub(super) tiles_per_cell: usize,
    pub(super) pixels_per_cell: usize,
}

impl Axis {
    fn fitted(tiles: usize, pixels: usize) -> Self {
        Self {
            tiles,
            tiles_per_cell: tiles.div_ceil(pixels),
            pixels_per_cell: (pixels / tiles).clamp(1, LARGEST_TILE),
        }
    }

    pub(super) fn cells(self) -> usize {
        self.tiles.div_ceil(self.tiles_per_cell)
    }

    pub(super) fn pixels(self) -> usize {
        self.cells() * self.pixels_per_cell
    }

    /// The last cell may have fewer than the others.
    pub(super) fn tiles_in(self, cell: usize) -> usize {
        self.tiles_per_cell
            .min(self.tiles - cell * self.tiles_per_cell)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    pub(super) down: Axis,
    pub(super) across: Axis,
}

impl Layout {
    pub(super) fn new(floor: &Floor, max_side: usize) -> Self {
        let longer = Axis::fitted(floor.rows().max(floor.columns()), max_side);
        let axis = |tiles| {
            let to_scale = Axis { tiles, ..longer };
            if to_scale.pixels() < THINNEST_STRIP && tiles < longer.tiles {
                Axis::fitted(tiles, LARGEST_TILE.min(longer.pixels()))
            } else {
                to_scale
            }
        };
        Self {
            down: axis(floor.rows()),
            across: axis(floor.columns()),
        }
    }

    /// The pixels along a cell's shorter side.
    pub(super) fn cell_size(self) -> usize {
        self.down.pixels_per_cell.min(self.across.pixels_per_cell)
    }
}
