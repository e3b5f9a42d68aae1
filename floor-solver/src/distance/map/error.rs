use crate::SizeError;

/// Why there is no map of a floor.
///
/// ```
/// use floor_solver::{DistanceError, Floor};
///
/// let corridor = Floor::from_fn(1, 300, |at| at.column == 0)?;
/// let error = corridor.distances::<u8>().unwrap_err();
/// assert_eq!(error, DistanceError::TooFar { distance: 299, limit: 255 });
/// assert!(corridor.distances::<u16>().is_ok());
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DistanceError {
    /// There is nothing to measure from.
    #[error("the floor has no dark tile to measure from")]
    NoDarkTile,
    /// The map's number type is too narrow.
    #[error(
        "a distance of {distance} does not fit in a map that holds up to {limit}; use a wider type"
    )]
    TooFar {
        /// The greatest distance that the map would have to hold.
        distance: u64,
        /// The greatest that its type can.
        limit: u64,
    },
    /// The job counts steps, and [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean) does not.
    #[error("this needs a metric that counts steps: Chebyshev or Manhattan")]
    NeedsSteps,
    /// Memory ran out.
    #[error(transparent)]
    Size(#[from] SizeError),
}
