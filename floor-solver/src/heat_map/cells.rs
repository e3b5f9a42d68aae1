//! The distances, reduced to what the picture has room for.

use alloc::vec::Vec;

use super::layout::Layout;
use super::palette::{Cell, Scale};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::{Farthest, Floor, Metric, SizeError, Solver};

#[derive(Debug)]
pub(super) struct Cells {
    pub(super) layout: Layout,
    pub(super) scale: Scale,
    /// For each cell in reading order, its greatest distance.
    distances: Vec<u64>,
    /// Likewise, its dark tiles.
    dark: Vec<u64>,
}

impl Cells {
    pub(super) fn measure(
        solver: &mut Solver,
        floor: &Floor,
        layout: Layout,
    ) -> Result<Self, SizeError> {
        let squared = solver.metric() == Metric::SquaredEuclidean;
        let scale = match solver.farthest(floor)? {
            Farthest::NoDarkTile => Scale::NoDarkTile,
            Farthest::NoFirmTile => Scale::NoFirmTile,
            Farthest::Found(plates) => Scale::UpTo {
                greatest: plates.distance(),
                squared,
            },
        };
        let (down, across) = (layout.down, layout.across);
        let count = down.cells() as u64 * across.cells() as u64;
        let (mut distances, mut dark) =
            (memory::zeroed::<u64>(count)?, memory::zeroed::<u64>(count)?);
        if matches!(scale, Scale::UpTo { .. }) {
            let level = simd::detect();
            solver.for_each_row(floor, |row, tiles| {
                let start = row / down.tiles_per_cell * across.cells();
                let cells = distances[start..].iter_mut().zip(&mut dark[start..]);
                vectorised!(level, {
                    for ((distance, dark), tiles) in cells.zip(tiles.chunks(across.tiles_per_cell))
                    {
                        for &tile in tiles {
                            *distance = tile.max(*distance);
                            *dark += u64::from(tile == 0);
                        }
                    }
                });
            })?;
        }
        Ok(Self {
            layout,
            scale,
            distances,
            dark,
        })
    }

    pub(super) fn get(&self, row: usize, column: usize) -> Cell {
        let Layout { down, across } = self.layout;
        let index = row * across.cells() + column;
        let tiles = down.tiles_in(row) as f64 * across.tiles_in(column) as f64;
        Cell {
            distance: self.distances[index],
            dark_share: self.dark[index] as f64 / tiles,
        }
    }
}
