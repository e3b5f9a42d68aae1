use super::Walker;
use crate::{BoardError, CostError, OutsideError, Position, SizeError};

/// Why a walk cannot be taken. Finding no way is an answer, not an error.
///
/// ```
/// use floor_solver::walk::{MapOptions, Moves, Walker};
/// use floor_solver::{Floor, HexLayout, Position};
///
/// let (mut walker, ogre) = (Walker::new(Moves::Hex(HexLayout::OddR)), MapOptions::new().for_unit(2, 2));
/// let error = walker.map(&Floor::new(4, 4)?, [Position::new(0, 0)], &ogre).unwrap_err();
/// assert_eq!(error.to_string(), "a large unit cannot be combined with hexes");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// A source, or an end of a route, is not on the floor.
    #[error(transparent)]
    Outside(#[from] OutsideError),
    /// The walk could cover more than [`Walker::MAX_TILES`].
    #[error("a walk covers at most {} tiles, not {tiles}", Walker::MAX_TILES)]
    TooLarge {
        /// The tiles of the floor, or of the part of it that is within range.
        tiles: u64,
    },
    /// Costs, step lengths, starting values or boldness add up to more than a map can hold.
    #[error(
        "a map holds costs up to 4 billion, or 6.9 million with diagonals of √2: use a range, or smaller costs, lengths or starts"
    )]
    TooFar,
    /// The lengths given to [`with_step_lengths`](super::WalkOptions::with_step_lengths)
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
    /// The range is negative, or not a number.
    #[error("a range is a number of 0 or more")]
    Range,
    /// The radius of an any-angle route's body is out of bounds.
    #[error("a radius is from 0 to 0.5 tiles; a wider body is a large unit")]
    Radius,
    /// Two things were asked for that do not go together.
    #[error("{one} cannot be combined with {other}")]
    Conflict {
        /// One of them.
        one: &'static str,
        /// The other.
        other: &'static str,
    },
    /// The prepared floor says one thing, and the walker or the options another.
    #[error("the question and the prepared floor have different {what}")]
    SaidTwice {
        /// What they differ in.
        what: &'static str,
    },
    /// A thin wall or a one-way step was asked for between tiles that are not a step apart.
    #[error("no step leads from {from} to {to}, so none can be closed")]
    NotNeighbours {
        /// The tile that the step would leave.
        from: Position,
        /// The tile that it would enter.
        to: Position,
    },
    /// A link was given no cost.
    #[error("a link costs at least 1, but that from {from} to {to} costs 0")]
    FreeLink {
        /// The tile that it leaves.
        from: Position,
        /// The tile that it enters.
        to: Position,
    },
    /// [`Router::route`](super::Router::route) has spent the effort that its options allow.
    /// [`Router::resume`](super::Router::resume) can go on from there.
    #[error("the search has spent its effort: `resume` goes on with it")]
    OutOfEffort,
    /// Two units of a [`Crowd`](super::Crowd) stand on one tile.
    #[error("two units stand at {position}")]
    SharedTile {
        /// The tile.
        position: Position,
    },
    /// The board cannot have the shape asked for.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// A cost cannot be set.
    #[error(transparent)]
    Cost(#[from] CostError),
    /// The floor is past the limits of [an index](super::PreparedFloor::build_index).
    #[error(
        "an index covers at most 2²⁸ tiles, or on plain squares 65,535 a side, 2²³ corners and 2³² edges"
    )]
    TooLargeToIndex,
    /// [`Router::resume`](super::Router::resume) has no search to go on with.
    #[error("no search is paused")]
    NotPaused,
    /// Memory ran out, or two grids differ in size.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl WalkError {
    pub(super) const fn conflict(one: &'static str, other: &'static str) -> Self {
        Self::Conflict { one, other }
    }
}

pub(super) fn check_area(rows: usize, columns: usize) -> Result<(), WalkError> {
    match rows as u64 * columns as u64 {
        ..=Walker::MAX_TILES => Ok(()),
        tiles => Err(WalkError::TooLarge { tiles }),
    }
}
