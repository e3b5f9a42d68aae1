/// The most rows, and the most columns, of any floor.
pub(crate) const MAX_SIDE: usize = i32::MAX as usize;

/// Why a floor, or something the size of one, cannot be made.
///
/// ```
/// use floor_solver::{Floor, SizeError};
///
/// assert!(matches!(Floor::new(0, 8), Err(SizeError::Empty { .. })));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// There are no rows or no columns.
    #[error("a floor needs at least one row and one column, not {rows} × {columns}")]
    Empty {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A side is longer than [`Floor::MAX_SIDE`](crate::Floor::MAX_SIDE).
    #[error(
        "a floor's sides are at most {} tiles, not {rows} × {columns}",
        MAX_SIDE
    )]
    SideTooLong {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// The data given holds too much or too little for the size given.
    #[error("this size needs {expected} values, but {found} were given")]
    WrongLength {
        /// The length that fits.
        expected: u64,
        /// The length given.
        found: u64,
    },
    /// Two things that must cover the same floor differ in size.
    #[error("expected {rows} × {columns} tiles, but found {found_rows} × {found_columns}")]
    Mismatch {
        /// The floor's rows.
        rows: usize,
        /// The floor's columns.
        columns: usize,
        /// The other's rows.
        found_rows: usize,
        /// The other's columns.
        found_columns: usize,
    },
    /// The allocator refused.
    #[error("out of memory: could not allocate {bytes} bytes")]
    OutOfMemory {
        /// The size of the request, or `u64::MAX` where it is larger still.
        bytes: u64,
    },
}
