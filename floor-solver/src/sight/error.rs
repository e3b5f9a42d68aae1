use crate::{OutsideError, Position, SizeError};

/// Why a field of view cannot be found, or a thin wall cannot be set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SightError {
    /// A viewer, or a tile beside a wall, is not on the floor.
    #[error(transparent)]
    Outside(#[from] OutsideError),
    /// Memory ran out.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// A thin wall would not stand between neighbours.
    #[error("a thin wall stands between neighbours, but {from} is not next to {to}")]
    NotNeighbours {
        /// The tile on one side.
        from: Position,
        /// The tile on the other side.
        to: Position,
    },
}
