use super::Position;

/// A position that is not on the floor.
///
/// ```
/// use floor_solver::{Floor, Position, Tile};
///
/// let error = Floor::new(2, 3)?.set(Position::new(2, 0), Tile::Dark).unwrap_err();
/// assert_eq!(error.to_string(), "row 2, column 0 is outside the 2 × 3 floor");
/// # Ok::<(), floor_solver::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{position} is outside the {rows} × {columns} floor")]
#[non_exhaustive]
pub struct OutsideError {
    /// The position given.
    pub position: Position,
    /// The floor's rows.
    pub rows: usize,
    /// The floor's columns.
    pub columns: usize,
}
