//! Where the centres of a map's tiles lie, in the pixels that its objects are placed by.

use super::map::{Area, Map};
use crate::HexLayout;
use crate::format::{ParseError, ParseErrorKind};
use crate::walk::Moves;

#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice {
    /// A tile's width and height.
    pub(super) size: [f64; 2],
    /// From one column to the next, and from one row to the next.
    pub(super) step: [f64; 2],
    /// Columns (0) or rows (1) are staggered, and those whose number has this parity are shifted.
    stagger: Option<(usize, i64)>,
    /// A tile's width and height on the screen, if the map is isometric.
    pub(super) diamond: Option<[f64; 2]>,
}

/// Tiles of one row whose centres are level, and evenly spaced.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lane {
    /// The centre that column 0 has, or would have if it were in the lane.
    pub(super) start: [f64; 2],
    /// Of the columns in it, if it does not have them all.
    pub(super) parity: Option<i64>,
}

impl Lattice {
    pub(super) fn of(map: &Map<'_>) -> Self {
        let diamond = (map.orientation == "isometric").then_some(map.tile_size);
        let size = diamond.map_or(map.tile_size, |[_, height]| [height; 2]);
        let side = match &*map.orientation {
            "hexagonal" => Some(map.hex_side),
            "staggered" => Some(0.0),
            _ => None,
        };
        let (mut step, axis) = (size, usize::from(!map.staggers_columns));
        if let Some(side) = side {
            step[axis] = (size[axis] + side) / 2.0;
        }
        Self {
            size,
            step,
            stagger: side.and(Some((axis, i64::from(!map.staggers_even)))),
            diamond,
        }
    }

    /// Refuses a map that does not say how large its tiles are.
    pub(super) fn check(self) -> Result<(), ParseError> {
        let mut sizes = self
            .size
            .into_iter()
            .chain(self.step)
            .chain(self.diamond.into_iter().flatten());
        if sizes.all(|size| (1e-3..1e9).contains(&size)) {
            return Ok(());
        }
        let name = "objects or offsets in a map that gives no size for its tiles";
        Err(ParseErrorKind::UnsupportedFormat { name }.nowhere())
    }

    pub(super) fn is_staggered(self) -> bool {
        self.stagger.is_some()
    }

    /// The moves of a hexagonal map, on a floor that starts at `area`.
    pub(super) fn hex_moves(self, area: Area) -> Option<Moves> {
        let (axis, parity) = self.stagger?;
        let is_odd = (parity - [area.x, area.y][axis]) & 1 == 1;
        Some(Moves::Hex(match (axis, is_odd) {
            (0, true) => HexLayout::OddQ,
            (0, false) => HexLayout::EvenQ,
            (_, true) => HexLayout::OddR,
            (_, false) => HexLayout::EvenR,
        }))
    }

    /// A layer's offset, which is on the screen, in the pixels of objects.
    pub(super) fn unproject(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self.diamond {
            Some([width, height]) => [y + x * height / width, y - x * height / width],
            None => [x, y],
        }
    }

    /// A layer's offset in tiles: each tile goes to the one whose centre it covers.
    pub(super) fn shift(self, offset: [f64; 2]) -> Result<[i64; 2], ParseError> {
        if offset == [0.0; 2] {
            return Ok([0; 2]);
        }
        self.check()?;
        let offset = self.unproject(offset);
        let shift =
            [0, 1].map(|axis| i64::from((offset[axis] / self.step[axis] - 0.5).ceil() as i32));
        if self.stagger.is_some_and(|(axis, _)| shift[axis] & 1 == 1) {
            let name = "a layer whose offset puts it out of step with a staggered map";
            return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
        }
        Ok(shift)
    }

    pub(super) fn lanes(self, row: i64) -> impl Iterator<Item = Lane> {
        let [half_width, half_height] = self.size.map(|size| size / 2.0);
        let (x, y) = (half_width, row as f64 * self.step[1] + half_height);
        let lane = |start, parity| Some(Lane { start, parity });
        let lanes = match self.stagger {
            Some((0, parity)) => [
                lane([x, y + half_height], Some(parity)),
                lane([x, y], Some(1 - parity)),
            ],
            Some((_, parity)) if row & 1 == parity => [lane([x + half_width, y], None), None],
            _ => [lane([x, y], None), None],
        };
        lanes.into_iter().flatten()
    }
}
