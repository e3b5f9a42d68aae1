//! The solver as a plain subroutine over a matrix of characters.

use alloc::vec::Vec;

use super::Solver;
use crate::grid::words::BITS;
use crate::support::memory;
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
    let mut words = Vec::new();
    for (row, tiles) in matrix.iter_mut().map(AsMut::as_mut).enumerate() {
        if tiles.len() != expected {
            return Err(MatrixError::Ragged {
                row,
                expected,
                found: tiles.len(),
            });
        }
        memory::reserve(&mut words, expected.div_ceil(BITS))?;
        for (index, tiles) in tiles.chunks(BITS).enumerate() {
            words.push(pack(tiles).map_err(|bit| MatrixError::Character {
                position: Position::new(row, index * BITS + bit),
                found: tiles[bit].into(),
            })?);
        }
    }
    let floor = Floor::from_words(matrix.len(), expected, words)?;
    let mut solver = Solver::new();
    let farthest = solver.farthest(&floor)?;
    for plate in farthest.tiles() {
        matrix[plate.row].as_mut()[plate.column] = b'O'.into();
    }
    Ok(farthest.code())
}

/// A bit for each dark tile of up to a word's, or the index of the first character that is no tile.
#[inline]
fn pack<Character: Copy + Into<char>>(tiles: &[Character]) -> Result<u64, usize> {
    const LOW_BITS: u64 = u64::from_le_bytes([1; 8]);
    /// Multiplying by this gathers the low bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    // 0 is firm, 1 is dark and 2 is neither. With no branch, the compiler makes vectors of this.
    let mut kinds = [0; BITS];
    for (kind, &tile) in kinds.iter_mut().zip(tiles) {
        let (is_dark, is_firm) = (tile.into() == '#', tile.into() == '-');
        *kind = 2 - u8::from(is_dark) - 2 * u8::from(is_firm);
    }
    let mut word = 0;
    for (index, &eight) in kinds.as_chunks().0.iter().enumerate() {
        let eight = u64::from_le_bytes(eight);
        if eight & !LOW_BITS != 0 {
            return Err(8 * index + (eight & !LOW_BITS).trailing_zeros() as usize / 8);
        }
        word |= eight.wrapping_mul(GATHER) >> 56 << (8 * index);
    }
    Ok(word)
}
