//! The erosion's structuring element, and the rows that a band's windows cover.

use core::ops::Range;

use super::segment_tree::SegmentTree;
use crate::grid::GridView;
use crate::support::size_error::MAX_SIDE;

/// Half the height of the tallest window that counts as small.
const SMALL: usize = 12;

/// A rectangle around a tile, as how many tiles it reaches in each direction.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Window {
    pub(crate) up: usize,
    pub(crate) down: usize,
    /// At most `right`.
    pub(crate) left: usize,
    pub(crate) right: usize,
}

impl Window {
    /// The window that is clear around tiles at Chebyshev `distance` or more, which is at least 1.
    pub(crate) fn for_distance(distance: usize) -> Self {
        Self::square(distance as u64 - 1)
    }

    /// The window that reaches so far each way, or past every side of any floor.
    pub(crate) fn square(reach: u64) -> Self {
        let reach = reach.min(MAX_SIDE as u64) as usize;
        Self {
            up: reach,
            down: reach,
            left: reach,
            right: reach,
        }
    }

    /// The farthest that it reaches in any direction.
    pub(crate) fn reach(self) -> usize {
        self.up.max(self.down).max(self.right)
    }

    /// The part that can reach from one tile of `floor` to another.
    pub(crate) fn clipped(self, floor: GridView<'_>) -> Self {
        self.within(floor.rows() - 1, floor.columns() - 1)
    }

    /// The part that reaches at most so many rows and columns.
    pub(crate) fn within(self, rows: usize, columns: usize) -> Self {
        Self {
            up: self.up.min(rows),
            down: self.down.min(rows),
            left: self.left.min(columns),
            right: self.right.min(columns),
        }
    }

    /// The band that starts at `top`: about half a window tall, so that bands share out the
    /// floor's rows and none is read twice. A small window leaves too many candidates that way, so
    /// its bands are shorter, and share more rows.
    pub(crate) fn band(self, top: usize, end: usize) -> Range<usize> {
        let height = (self.up + self.down) / 2 + 1;
        let bottom = top
            + if height <= SMALL {
                (3 * height + 2) / 4
            } else {
                height
            };
        let aligned = if height >= SegmentTree::WORTHWHILE {
            bottom - bottom % SegmentTree::BLOCK
        } else {
            bottom
        };
        top..aligned.min(end)
    }

    /// The rows that the window of any of the band's rows covers. They may lie past the edges.
    pub(super) fn all_rows(self, band: &Range<usize>) -> Range<i64> {
        band.start as i64 - self.up as i64..band.end as i64 + self.down as i64
    }

    /// The rows that the windows of all the band's rows cover. They may lie past the edges.
    pub(super) fn shared_rows(self, band: &Range<usize>) -> Range<i64> {
        band.end as i64 - 1 - self.up as i64..band.start as i64 + self.down as i64 + 1
    }
}
