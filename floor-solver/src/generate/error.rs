use crate::{OutsideError, SizeError};

/// Why no floor can be generated with these settings.
///
/// ```
/// use floor_solver::generate::{self, FairOptions};
///
/// let error = generate::fair(9, 15, FairOptions::new().with_least_distance(4), 0).unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "a fair 9 × 15 floor has its plate at most 3 tiles from a dark one, not 4"
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No floor has this size, or memory ran out.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The share of dark tiles is not a number from 0 to 1.
    #[error("the share of dark tiles must be from 0 to 1, not {share}")]
    Share {
        /// The share given.
        share: f64,
    },
    /// The entrance is not on the floor.
    #[error("the entrance at {0}")]
    Entrance(OutsideError),
    /// At any distance, too few tiles could be the only plate for the choice to be fair.
    #[error("a {rows} × {columns} floor is too small to be fair; 5 × 7 and up always work")]
    TooSmall {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// At this distance, too few tiles could be the only plate for the choice to be fair.
    #[error(
        "a fair {rows} × {columns} floor has its plate at most {greatest} tiles from a dark one, \
         not {least}"
    )]
    TooFar {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
        /// The least distance asked for.
        least: u64,
        /// The greatest distance that works.
        greatest: u64,
    },
}
