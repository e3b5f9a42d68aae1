use crate::{OutsideError, SizeError};

/// Why a field of view cannot be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SightError {
    /// A viewer is not on the floor.
    #[error(transparent)]
    Outside(#[from] OutsideError),
    /// Memory ran out.
    #[error(transparent)]
    Size(#[from] SizeError),
}
