//! The distances, reduced to what the picture has room for.

use alloc::vec::Vec;

use super::layout::Layout;
use super::palette::{Cell, Scale};
use crate::support::memory;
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
            let mut cells = distances.iter_mut().zip(&mut dark);
            solver.for_each_band(floor, down.tiles_per_cell, |greatest, counts| {
                let width = across.tiles_per_cell;
                let columns = greatest.chunks(width).zip(counts.chunks(width));
                for ((greatest, counts), (distance, dark)) in columns.zip(&mut cells) {
                    *distance = greatest.iter().copied().fold(0, u64::max);
                    *dark = counts.iter().copied().map(u64::from).sum();
                }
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
