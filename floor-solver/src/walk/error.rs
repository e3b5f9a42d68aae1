use super::Walker;
use crate::{OutsideError, Position, SizeError};

/// Why a walk cannot be taken. Finding no way is an answer, not an error.
///
/// ```
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "1 2\n-#".parse()?;
/// let error = Walker::new(Moves::King).reachable(&floor, [Position::new(0, 1)]).unwrap_err();
/// assert_eq!(error.to_string(), "a walk cannot start on the dark tile at row 0, column 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// A source, or an end of a route, is not on the floor.
    #[error(transparent)]
    Outside(#[from] OutsideError),
    /// A source is a dark tile.
    #[error("a walk cannot start on the dark tile at {position}")]
    DarkSource {
        /// The source.
        position: Position,
    },
    /// The walk could cover more than [`Walker::MAX_TILES`].
    #[error("a walk covers at most {} tiles, not {tiles}", Walker::MAX_TILES)]
    TooLarge {
        /// The tiles of the floor, or of the part of it that is within range.
        tiles: u64,
    },
    /// Costs, step lengths, starting values or boldness add up to more than a map can hold.
    #[error(
        "a map holds distances up to {}: use a range, or smaller costs, lengths or starts",
        super::engine::dial::CEILING
    )]
    TooFar,
    /// The lengths given to [`MapOptions::with_step_lengths`](super::MapOptions::with_step_lengths)
    /// are not those of a square's side and diagonal.
    #[error(
        "a step is at least 1 long, and a diagonal 1 to 2 times that, not {straight} and {diagonal}"
    )]
    StepLengths {
        /// The length given for a straight step.
        straight: u8,
        /// The length given for a diagonal step.
        diagonal: u8,
    },
    /// A unit has no tiles, or a side longer than
    /// [`PreparedFloor::MAX_UNIT_SIDE`](super::PreparedFloor::MAX_UNIT_SIDE).
    #[error("a unit's sides are from 1 to 64 tiles, not {rows} × {columns}")]
    UnitSize {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// A [large unit](super::MapOptions::for_unit) at a source would cover a dark tile, or stick out
    /// of the floor.
    #[error("the unit does not fit with its top left tile at {position}")]
    NoRoom {
        /// The source.
        position: Position,
    },
    /// The floor is past the limits of [an index](super::PreparedFloor::build_index).
    #[error("an index covers at most 65,535 tiles a side, 2²³ corners and 2³² edges")]
    TooLargeToIndex,
    /// [`Router::resume`](super::Router::resume) has no search to go on with.
    #[error("no search is paused")]
    NotPaused,
    /// Memory ran out, or two grids differ in size.
    #[error(transparent)]
    Size(#[from] SizeError),
}

pub(super) fn check_area(rows: usize, columns: usize) -> Result<(), WalkError> {
    match rows as u64 * columns as u64 {
        ..=Walker::MAX_TILES => Ok(()),
        tiles => Err(WalkError::TooLarge { tiles }),
    }
}
