//! What every format's parser gives, and the checks of shape that all share.

use crate::format::error::ParseErrorKind;
use crate::grid::Floor;

#[derive(Clone, Copy, Debug)]
pub(super) enum Cell {
    Character(char),
    /// From a CSV file.
    Number(i64),
    /// From an editor's layer, where 0 is the empty tile.
    #[cfg(feature = "editors")]
    Painted(u32),
    /// From a PGM picture.
    Sample {
        value: u16,
        white: u16,
    },
}

/// Tiled keeps a tile's flips and turns in the top four bits of its number.
pub(super) const WITHOUT_FLIPS: u32 = u32::MAX >> 4;

/// Turns cells, in reading order, into something else.
pub(super) trait Sink {
    fn push(&mut self, cell: Cell, column: usize) -> Result<(), ParseErrorKind>;
}

/// A rectangle of cells on its way to a sink. The first row sets the width.
pub(super) struct Grid<S> {
    pub(super) sink: S,
    pub(super) max_tiles: u64,
    pub(super) rows: usize,
    pub(super) columns: usize,
    column: usize,
}

impl<S: Sink> Grid<S> {
    pub(super) fn new(sink: S, max_tiles: u64) -> Self {
        Self {
            sink,
            max_tiles,
            rows: 0,
            columns: 0,
            column: 0,
        }
    }

    /// Refuses a size that is over the limits.
    pub(super) fn admit(&self, rows: usize, columns: usize) -> Result<(), ParseErrorKind> {
        if rows == 0 || columns == 0 {
            Err(ParseErrorKind::ZeroDimension)
        } else if rows.max(columns) > Floor::MAX_SIDE {
            Err(ParseErrorKind::SideTooLong)
        } else if rows as u64 * columns as u64 > self.max_tiles {
            Err(ParseErrorKind::TooManyTiles {
                rows,
                columns,
                limit: self.max_tiles,
            })
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(super) fn push(&mut self, cell: Cell) -> Result<(), ParseErrorKind> {
        self.column += 1;
        self.sink.push(cell, self.column - 1)
    }

    pub(super) fn end_row(&mut self) -> Result<(), ParseErrorKind> {
        let found = core::mem::take(&mut self.column);
        if self.rows > 0 && found != self.columns {
            let expected = self.columns;
            return Err(ParseErrorKind::UnevenRow { expected, found });
        }
        (self.rows, self.columns) = (self.rows + 1, found);
        Ok(())
    }
}
