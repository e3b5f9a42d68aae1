use core::fmt;
use core::iter::FusedIterator;
use core::ops::Not;

use bitvec::slice::BitSlice;

use super::words::{self, BITS, Ones};
use super::{BitGrid, OutsideError, Position, SizeError};

/// Some of a floor's tiles, as a mask of one bit per tile.
///
/// ```
/// use floor_solver::{Position, TileSet};
///
/// let mut lit = TileSet::from_fn(3, 3, |at| at.row == 0)?;
/// lit.insert(Position::new(2, 2))?;
/// lit.intersect_with(&TileSet::from_fn(3, 3, |at| at.column == 2)?)?;
/// assert!(lit.iter().eq([Position::new(0, 2), Position::new(2, 2)]));
/// assert_eq!((!lit).count(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct TileSet {
    pub(crate) bits: BitGrid,
}

impl TileSet {
    /// An empty set over a floor of this size.
    ///
    /// # Errors
    ///
    /// As for [`Floor::new`](super::Floor::new).
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        BitGrid::new(rows, columns).map(|bits| Self { bits })
    }

    /// The tiles for which `contains` holds, asked for in reading order.
    ///
    /// # Errors
    ///
    /// As for [`Floor::new`](super::Floor::new).
    pub fn from_fn(
        rows: usize,
        columns: usize,
        contains: impl FnMut(Position) -> bool,
    ) -> Result<Self, SizeError> {
        BitGrid::from_fn(rows, columns, contains).map(|bits| Self { bits })
    }

    /// The rows of the floor that the set covers.
    pub fn rows(&self) -> usize {
        self.bits.rows()
    }

    /// The columns of the floor that the set covers.
    pub fn columns(&self) -> usize {
        self.bits.columns()
    }

    /// Whether the set holds `position`. It holds nothing outside the floor.
    #[inline]
    pub fn contains(&self, position: Position) -> bool {
        self.bits.get(position) == Some(true)
    }

    /// Adds a tile, and returns whether it is new to the set.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor.
    #[inline]
    pub fn insert(&mut self, position: Position) -> Result<bool, OutsideError> {
        self.bits.replace(position, true).map(|was| !was)
    }

    /// Takes a tile out, and returns whether the set held it.
    #[inline]
    pub fn remove(&mut self, position: Position) -> bool {
        self.bits.replace(position, false) == Ok(true)
    }

    /// Takes every tile out.
    pub fn clear(&mut self) {
        self.bits.words_mut().fill(0);
    }

    /// Counts the tiles, in one pass over the bits.
    pub fn count(&self) -> u64 {
        words::count_ones(self.bits.words())
    }

    /// Whether the set holds no tile.
    pub fn is_empty(&self) -> bool {
        !self.bits.any()
    }

    /// The tiles in reading order.
    pub fn iter(&self) -> Tiles<'_> {
        self.bits.ones()
    }

    /// One row as bits, or `None` past the last row.
    ///
    /// # Panics
    ///
    /// On a 32-bit target, if the row is longer than [`BitSlice::MAX_BITS`], about 2²⁹.
    pub fn row(&self, row: usize) -> Option<&BitSlice> {
        self.bits.row_bits(row)
    }

    /// The packed bits, laid out as for [`Floor::from_words`](super::Floor::from_words).
    pub fn as_words(&self) -> &[u64] {
        self.bits.words()
    }

    /// Keeps only the tiles that `other` holds too.
    ///
    /// # Errors
    ///
    /// If the sets cover floors of different sizes.
    pub fn intersect_with(&mut self, other: &Self) -> Result<(), SizeError> {
        self.combine(other, |ours, theirs| ours & theirs)
    }

    /// Adds the tiles of `other`.
    ///
    /// # Errors
    ///
    /// If the sets cover floors of different sizes.
    pub fn union_with(&mut self, other: &Self) -> Result<(), SizeError> {
        self.combine(other, |ours, theirs| ours | theirs)
    }

    /// Takes out the tiles of `other`.
    ///
    /// # Errors
    ///
    /// If the sets cover floors of different sizes.
    pub fn difference_with(&mut self, other: &Self) -> Result<(), SizeError> {
        self.combine(other, |ours, theirs| ours & !theirs)
    }

    fn combine(&mut self, other: &Self, rule: impl Fn(u64, u64) -> u64) -> Result<(), SizeError> {
        self.bits.check_same_size(&other.bits)?;
        for (ours, &theirs) in self.bits.words_mut().iter_mut().zip(other.bits.words()) {
            *ours = rule(*ours, theirs);
        }
        Ok(())
    }
}

/// An empty set over a floor of one tile, for a method ending in `_into` to overwrite.
impl Default for TileSet {
    fn default() -> Self {
        Self {
            bits: BitGrid::single(),
        }
    }
}

/// The floor's other tiles.
impl Not for TileSet {
    type Output = Self;

    fn not(mut self) -> Self {
        self.bits.invert();
        self
    }
}

impl Clone for TileSet {
    fn clone(&self) -> Self {
        Self {
            bits: self.bits.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.bits.clone_from(&source.bits);
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bits.debug("TileSet", '*', f)
    }
}

impl<'a> IntoIterator for &'a TileSet {
    type Item = Position;
    type IntoIter = Tiles<'a>;

    fn into_iter(self) -> Tiles<'a> {
        self.iter()
    }
}

/// The tiles of a [`TileSet`] in reading order, from [`TileSet::iter`].
#[derive(Clone, Debug)]
pub struct Tiles<'a> {
    words: &'a [u64],
    stride: usize,
    /// The word that `ones` came from.
    index: usize,
    ones: Ones,
}

impl BitGrid {
    /// The positions of the set bits, in reading order.
    pub(crate) fn ones(&self) -> Tiles<'_> {
        Tiles {
            words: self.words(),
            stride: self.stride(),
            index: 0,
            ones: Ones(self.words()[0]),
        }
    }
}

impl Iterator for Tiles<'_> {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        loop {
            if let Some(bit) = self.ones.next() {
                let (row, word) = (self.index / self.stride, self.index % self.stride);
                return Some(Position::new(row, word * BITS + bit));
            }
            self.ones = Ones(*self.words.get(self.index + 1)?);
            self.index += 1;
        }
    }
}

impl FusedIterator for Tiles<'_> {}
