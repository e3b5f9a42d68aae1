use alloc::vec::Vec;
use core::fmt;
use core::ops::Index;

use bitvec::slice::BitSlice;

use super::{BitGrid, OutsideError, Position, SizeError, TileSet, check_size, words};

/// What a tile is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Tile {
    /// Safe to stand on; `-` in text.
    #[default]
    Firm,
    /// Gives way: the danger that distances are measured from, and the obstacle that walks go
    /// around; `#` in text.
    Dark,
}

impl Tile {
    const fn from_bit(dark: bool) -> Self {
        if dark { Self::Dark } else { Self::Firm }
    }
}

/// The other kind of tile.
impl core::ops::Not for Tile {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bit(self == Self::Firm)
    }
}

/// A rectangle of firm and dark tiles, at one bit per tile.
///
/// Each row is padded to a whole number of 64-bit words, so a floor much narrower than 64 columns
/// costs more per tile than the same floor on its side.
///
/// ```
/// use floor_solver::{Floor, Position, Tile};
///
/// let mut floor = Floor::new(2, 3)?;
/// floor.set(Position::new(1, 2), Tile::Dark)?;
/// assert_eq!(floor.get(Position::new(1, 2)), Some(Tile::Dark));
/// assert_eq!(floor.get(Position::new(2, 1)), None);
/// assert_eq!(floor.dark_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(PartialEq, Eq, Hash)]
pub struct Floor {
    /// A set bit is a dark tile.
    pub(crate) bits: BitGrid,
}

impl Floor {
    /// The most rows, and the most columns, that a floor can have: 2³¹ − 1. It keeps every
    /// squared distance within 64 bits.
    pub const MAX_SIDE: usize = crate::support::size_error::MAX_SIDE;

    /// A floor of firm tiles.
    ///
    /// # Errors
    ///
    /// If a side is 0 or longer than [`MAX_SIDE`](Self::MAX_SIDE), or memory runs out.
    pub fn new(rows: usize, columns: usize) -> Result<Self, SizeError> {
        BitGrid::new(rows, columns).map(|bits| Self { bits })
    }

    /// A floor that is dark wherever `is_dark` says so. Tiles are asked for in reading order.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    ///
    /// ```
    /// use floor_solver::Floor;
    ///
    /// let diagonal = Floor::from_fn(4, 9, |at| at.row == at.column)?;
    /// assert_eq!(diagonal.dark_count(), 4);
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn from_fn(
        rows: usize,
        columns: usize,
        is_dark: impl FnMut(Position) -> bool,
    ) -> Result<Self, SizeError> {
        BitGrid::from_fn(rows, columns, is_dark).map(|bits| Self { bits })
    }

    /// A floor from one `bool` per tile in reading order, `true` for dark.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new), and if `dark` is not `rows × columns` long.
    ///
    /// ```
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor = Floor::from_bools(2, 2, &[false, true, false, false])?;
    /// assert!(floor.is_dark(Position::new(0, 1)));
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn from_bools(rows: usize, columns: usize, dark: &[bool]) -> Result<Self, SizeError> {
        check_size(rows, columns)?;
        let (expected, found) = (rows as u64 * columns as u64, dark.len() as u64);
        if expected != found {
            return Err(SizeError::WrongLength { expected, found });
        }
        Self::from_fn(rows, columns, |at| dark[at.row * columns + at.column])
    }

    /// A floor from packed bits, without copying them.
    ///
    /// Each row takes `columns.div_ceil(64)` words. Column `c` is bit `c % 64` of the row's word
    /// `c / 64`, set for dark. Bits past the last column are ignored.
    ///
    /// # Errors
    ///
    /// If a side is 0 or longer than [`MAX_SIDE`](Self::MAX_SIDE), or `words` has the wrong length.
    ///
    /// ```
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor = Floor::from_words(2, 3, vec![0b001, 0b1100])?;
    /// assert!(floor.is_dark(Position::new(1, 2)));
    /// assert_eq!(floor.as_words(), [0b001, 0b100]);
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn from_words(rows: usize, columns: usize, words: Vec<u64>) -> Result<Self, SizeError> {
        BitGrid::from_words(rows, columns, words).map(|bits| Self { bits })
    }

    /// The packed bits, laid out as for [`from_words`](Self::from_words), with padding clear.
    pub fn as_words(&self) -> &[u64] {
        self.bits.words()
    }

    /// The number of rows, at least 1.
    #[inline]
    pub fn rows(&self) -> usize {
        self.bits.rows()
    }

    /// The number of columns, at least 1.
    #[inline]
    pub fn columns(&self) -> usize {
        self.bits.columns()
    }

    /// The tile at `position`, or `None` outside the floor.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Tile> {
        self.bits.get(position).map(Tile::from_bit)
    }

    /// Whether `position` is on the floor and dark.
    #[inline]
    pub fn is_dark(&self, position: Position) -> bool {
        self.get(position) == Some(Tile::Dark)
    }

    /// Whether `position` is on the floor and firm.
    #[inline]
    pub fn is_firm(&self, position: Position) -> bool {
        self.get(position) == Some(Tile::Firm)
    }

    /// Lays `tile` at `position`, and returns the tile that was there.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor.
    #[inline]
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, OutsideError> {
        self.bits
            .replace(position, tile == Tile::Dark)
            .map(Tile::from_bit)
    }

    /// Lays `tile` everywhere.
    ///
    /// ```
    /// use floor_solver::{Floor, Position, Tile};
    ///
    /// // A floor kept from turn to turn, on which the enemies are the danger.
    /// let mut danger = Floor::new(5, 9)?;
    /// for enemy in [Position::new(0, 0), Position::new(4, 8)] {
    ///     danger.fill(Tile::Firm);
    ///     danger.set(enemy, Tile::Dark)?;
    ///     assert_eq!(danger.dark_count(), 1);
    /// }
    /// danger.fill(Tile::Dark);
    /// assert_eq!(danger.dark_count(), 45);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fill(&mut self, tile: Tile) {
        self.bits.words_mut().fill(0);
        if tile == Tile::Dark {
            self.bits.invert();
        }
    }

    /// One row as bits, set for dark, or `None` past the last row.
    ///
    /// # Panics
    ///
    /// On a 32-bit target, if the row is longer than [`BitSlice::MAX_BITS`], about 2²⁹.
    ///
    /// ```
    /// use floor_solver::Floor;
    ///
    /// let floor = Floor::from_fn(2, 5, |at| at.column % 2 == at.row)?;
    /// assert!(floor.row(1).unwrap().iter_ones().eq([1, 3]));
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn row(&self, row: usize) -> Option<&BitSlice> {
        self.bits.row_bits(row)
    }

    /// Counts the dark tiles, in one pass over the bits.
    pub fn dark_count(&self) -> u64 {
        words::count_ones(self.bits.words())
    }

    /// A copy of the dark tiles, as a set.
    pub fn dark_tiles(&self) -> TileSet {
        TileSet {
            bits: self.bits.clone(),
        }
    }

    /// A copy of the firm tiles, as a set.
    pub fn firm_tiles(&self) -> TileSet {
        !self.dark_tiles()
    }
}

/// The floor whose dark tiles are those of the set. Use it to measure distances from anything:
/// enemies, lights, exits.
impl From<TileSet> for Floor {
    fn from(dark: TileSet) -> Self {
        Self { bits: dark.bits }
    }
}

/// As [`Floor::get`], but panics outside the floor.
///
/// ```
/// use floor_solver::{Floor, Position, Tile};
///
/// let floor: Floor = "1 2 -#".parse()?;
/// assert_eq!([0, 1].map(|x| floor[Position::from_xy(x, 0)]), [Tile::Firm, Tile::Dark]);
/// # Ok::<(), floor_solver::format::ParseError>(())
/// ```
impl Index<Position> for Floor {
    type Output = Tile;

    #[inline]
    #[track_caller]
    fn index(&self, position: Position) -> &Tile {
        match self.bits.check(position) {
            Ok(()) if self.is_dark(position) => &Tile::Dark,
            Ok(()) => &Tile::Firm,
            Err(outside) => panic!("{outside}"),
        }
    }
}

impl Clone for Floor {
    fn clone(&self) -> Self {
        Self {
            bits: self.bits.clone(),
        }
    }

    fn clone_from(&mut self, source: &Self) {
        self.bits.clone_from(&source.bits);
    }
}

impl fmt::Debug for Floor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.bits.debug("Floor", '#', f)
    }
}
