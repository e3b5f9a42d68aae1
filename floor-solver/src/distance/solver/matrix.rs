//! The solver as a plain subroutine over a matrix of characters.

use super::Solver;
use crate::{Floor, Position, SizeError};

/// Why a matrix of characters is not a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MatrixError {
    /// A row differs in length from the first.
    #[error("row {row} has {found} tiles, but the first row has {expected}")]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A character is neither `-` nor `#`.
    #[error("unexpected {found:?} at {position}: a tile is '-' or '#'")]
    Character {
        /// Where it is.
        position: Position,
        /// What it is.
        found: char,
    },
    /// The matrix is empty or too large.
    #[error(transparent)]
    Size(#[from] SizeError),
}

/// Marks each plate tile of a matrix of `-` and `#` with `O`, and returns
/// [the code](crate::Farthest::code): −1 with no dark tile, 0 with no firm tile, or the count.
///
/// The characters are `char`s or bytes, in rows of any kind: arrays, vectors or slices.
///
/// # Errors
///
/// If the matrix is empty, ragged or holds any other character. It is then left unchanged.
///
/// ```
/// let mut hall = [*b"#---", *b"--#-"];
/// assert_eq!(floor_solver::mark_plates(&mut hall), Ok(6));
///
/// let mut corridor = vec![vec!['#', '-', '-']];
/// assert_eq!(floor_solver::mark_plates(&mut corridor), Ok(1));
/// assert_eq!(corridor, [['#', '-', 'O']]);
/// ```
pub fn mark_plates<Character, Row>(matrix: &mut [Row]) -> Result<i64, MatrixError>
where
    Character: Copy + From<u8> + Into<char>,
    Row: AsMut<[Character]>,
{
    let expected = matrix.first_mut().map_or(0, |row| row.as_mut().len());
    for (row, tiles) in matrix.iter_mut().map(AsMut::as_mut).enumerate() {
        if tiles.len() != expected {
            return Err(MatrixError::Ragged {
                row,
                expected,
                found: tiles.len(),
            });
        }
        if let Some(column) = tiles
            .iter()
            .position(|&tile| !matches!(tile.into(), '-' | '#'))
        {
            let position = Position::new(row, column);
            return Err(MatrixError::Character {
                position,
                found: tiles[column].into(),
            });
        }
    }
    let floor = Floor::from_fn(matrix.len(), expected, |at| {
        matrix[at.row].as_mut()[at.column].into() == '#'
    })?;
    let mut solver = Solver::new();
    let farthest = solver.farthest(&floor)?;
    for plate in farthest.tiles() {
        matrix[plate.row].as_mut()[plate.column] = b'O'.into();
    }
    Ok(farthest.code())
}
