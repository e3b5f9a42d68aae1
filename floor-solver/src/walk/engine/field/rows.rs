//! One row of a block and the cells around it, as vectors.

use fearless_simd::prelude::*;
use fearless_simd::u32x8;

use super::Field;
use crate::Direction;
use crate::grid::Moves;
use crate::walk::engine::layout::{SIDE, row_at};

/// The entries of one row of a block and of the rows above and below, with one more at each end.
#[derive(Clone, Copy)]
struct Around<'a, T>([&'a [T; SIDE + 2]; 3]);

impl<'a, T: Copy + Into<u32>> Around<'a, T> {
    #[inline(always)]
    fn new(cells: &'a [T], first: usize, width: usize) -> Self {
        let cells = &cells[first - width - 1..first + width + SIDE + 1];
        let row = |at: usize| {
            cells[at..]
                .first_chunk()
                .expect("the slice ends with a row")
        };
        Self([row(0), row(width), row(2 * width)])
    }

    #[inline(always)]
    fn at<S: Simd>(self, simd: S, way: Option<Direction>) -> u32x8<S> {
        let (down, right) = way.map_or((0, 0), |way| (way.rows(), way.columns()));
        row_at(simd, self.0[(down + 1) as usize], (right + 1) as usize)
    }
}

/// One row of a block that has a value. `COUNTS_STEPS` is the field's own, which a hot loop must
/// know as it is compiled.
#[derive(Clone, Copy)]
pub(crate) struct Row<'a, S, const COUNTS_STEPS: bool> {
    simd: S,
    moves: Moves,
    values: Around<'a, u32>,
    costs: Around<'a, u8>,
    ways: Around<'a, u16>,
}

impl Field {
    /// The row that starts at this cell.
    #[inline(always)]
    pub(crate) fn row<S: Simd, const COUNTS_STEPS: bool>(
        &self,
        simd: S,
        first: usize,
    ) -> Row<'_, S, COUNTS_STEPS> {
        let width = self.layout.width();
        let (costs, ways) = match COUNTS_STEPS {
            true => (Around([&[1; SIDE + 2]; 3]), Around([&[0; SIDE + 2]; 3])),
            false => (
                Around::new(&self.costs, first, width),
                Around::new(&self.ways, first, width),
            ),
        };
        Row {
            simd,
            moves: self.rule.board.moves(),
            values: Around::new(&self.values, first, width),
            costs,
            ways,
        }
    }
}

/// With no direction, each call is about the row's own cells.
impl<S: Simd, const COUNTS_STEPS: bool> Row<'_, S, COUNTS_STEPS> {
    #[inline(always)]
    pub(crate) fn values(&self, way: Option<Direction>) -> u32x8<S> {
        self.values.at(self.simd, way)
    }

    #[inline(always)]
    pub(crate) fn costs(&self, way: Option<Direction>) -> u32x8<S> {
        self.costs.at(self.simd, way)
    }

    #[inline(always)]
    pub(crate) fn ways(&self, way: Option<Direction>) -> u32x8<S> {
        self.ways.at(self.simd, way)
    }

    /// 0 for each cell that the search can come to from its neighbour this way. It is wrong for
    /// those on a seam. Numbers combine in fewer instructions than masks do.
    #[inline(always)]
    pub(crate) fn barriers(&self, way: Direction) -> u32x8<S> {
        if !COUNTS_STEPS {
            return !self.ways(Some(way)) & 1 << way.reversed() as u32;
        }
        // The wave leaves all ones where it has not been, and its counts have 31 bits at most.
        let mut all = self.values(Some(way));
        if way.is_diagonal() {
            let [one, other] = way.parts();
            let every = |holds: bool| u32::MAX * u32::from(holds);
            all |= (self.values(Some(one)) | self.values(Some(other)))
                & every(self.moves == Moves::Octile);
            all |= every(self.moves == Moves::Rook);
        }
        all & 1 << 31
    }
}
