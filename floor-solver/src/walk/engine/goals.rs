//! The tiles on which a search may end, and the estimate of the way to them.

use alloc::vec::Vec;

use super::geometry::{Area, Ruler, Spot};
use crate::SizeError;
use crate::support::memory;

/// The estimate measures the way to at most this many rectangles.
const MOST_AREAS: usize = 8;

#[derive(Clone, Default)]
pub(crate) struct Goals {
    /// In reading order.
    tiles: Vec<Spot>,
    /// The same with rows and columns exchanged, in that reading order.
    transposed: Vec<Spot>,
    /// Rectangles that hold every goal between them.
    areas: Vec<Area>,
    bounds: Area,
}

impl Goals {
    pub(crate) fn clear(&mut self) {
        self.tiles.clear();
        self.areas.clear();
    }

    /// Adds goals that lie close together.
    pub(crate) fn add(&mut self, tiles: impl Iterator<Item = Spot>) -> Result<(), SizeError> {
        let before = self.tiles.len();
        for tile in tiles {
            memory::push(&mut self.tiles, tile)?;
        }
        let added = self.tiles[before..].iter().map(|&tile| Area::at(tile));
        match added.reduce(Area::union) {
            Some(area) => memory::push(&mut self.areas, area),
            None => Ok(()),
        }
    }

    /// Readies the goals for a search, once all are added.
    pub(crate) fn finish(&mut self) -> Result<(), SizeError> {
        self.tiles.sort_unstable();
        self.tiles.dedup();
        self.transposed.clear();
        memory::reserve(&mut self.transposed, self.tiles.len())?;
        (self.transposed).extend(self.tiles.iter().map(|tile| tile.transposed()));
        self.transposed.sort_unstable();

        let whole = |areas: &[Area]| areas.iter().copied().reduce(Area::union);
        self.bounds = whole(&self.areas).unwrap_or_default();
        let count = self.areas.len();
        if count > MOST_AREAS {
            self.areas.sort_unstable();
            for group in 0..MOST_AREAS {
                let members = group * count / MOST_AREAS..(group + 1) * count / MOST_AREAS;
                self.areas[group] = whole(&self.areas[members]).unwrap_or_default();
            }
            self.areas.truncate(MOST_AREAS);
        }
        Ok(())
    }

    pub(crate) fn tiles(&self) -> &[Spot] {
        &self.tiles
    }

    /// No way from `tile` to a goal is shorter, and a step changes it by at most its own length.
    /// It is 0 with no goals.
    #[inline(always)]
    pub(crate) fn estimate(&self, ruler: Ruler, tile: Spot) -> u64 {
        match &self.areas[..] {
            [only] => ruler.measure(only.gap(tile)),
            areas => least_way(areas, ruler, tile),
        }
    }

    #[inline(always)]
    pub(crate) fn contains(&self, tile: Spot) -> bool {
        self.ahead(tile, false, true) == Some(0)
    }

    /// The steps to the first goal in a straight line from `tile`, through dark tiles too.
    #[inline(always)]
    pub(crate) fn ahead(&self, tile: Spot, vertical: bool, forward: bool) -> Option<i32> {
        let Area { first, last } = self.bounds;
        let (tiles, tile, first, last) = if vertical {
            (
                &self.transposed,
                tile.transposed(),
                first.column,
                last.column,
            )
        } else {
            (&self.tiles, tile, first.row, last.row)
        };
        if tile.row.wrapping_sub(first) as u32 > last.wrapping_sub(first) as u32 {
            return None;
        }
        next_in_line(tiles, tile, forward)
    }
}

#[inline(never)]
fn least_way(areas: &[Area], ruler: Ruler, tile: Spot) -> u64 {
    let ways = areas.iter().map(|area| ruler.measure(area.gap(tile)));
    ways.min().unwrap_or(0)
}

#[inline(never)]
fn next_in_line(tiles: &[Spot], from: Spot, forward: bool) -> Option<i32> {
    let next = if forward {
        tiles.get(tiles.partition_point(|&tile| tile < from))
    } else {
        tiles[..tiles.partition_point(|&tile| tile <= from)].last()
    }?;
    (next.row == from.row).then(|| (next.column - from.column).abs())
}
