use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;

use crate::distance::engine::search::Leaders;
use crate::distance::engine::word_runs::WordRuns;
use crate::grid::GridView;
use crate::grid::words::{self, BITS, Ones};
use crate::{Position, SizeError, TileSet};

/// The tiles that tie for farthest: at least one.
///
/// However many there are, they take about one bit per tile of the floor at most. On a large floor,
/// a few tiles take a few bytes.
///
/// ```
/// use floor_solver::{Floor, Position};
///
/// let floor: Floor = "1 5\n--#--\n".parse()?;
/// let farthest = floor.farthest();
/// let plates = farthest.plates().unwrap();
/// assert_eq!(plates.distance(), 2);
/// assert!(plates.contains(Position::new(0, 4)));
/// assert!(plates.iter().map(|tile| tile.column).eq([0, 4]));
/// assert_eq!(plates.to_tile_set()?.count(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Plates {
    rows: usize,
    columns: usize,
    distance: u64,
    count: u64,
    /// One for each thread's share of the rows, in order. Joining them would double the peak memory.
    shares: Vec<WordRuns>,
}

impl Plates {
    /// Holds no tile, so it must [`gather`](Self::gather) some before a user sees it.
    pub(crate) const fn empty() -> Self {
        Self {
            rows: 0,
            columns: 0,
            distance: 0,
            count: 0,
            shares: Vec::new(),
        }
    }

    /// Takes the best of the leaders' tiles, leaving them these buffers in exchange.
    pub(crate) fn gather(&mut self, floor: GridView<'_>, leaders: &mut [Leaders]) {
        (self.rows, self.columns) = (floor.rows(), floor.columns());
        self.distance = leaders
            .iter()
            .map(|share| share.distance)
            .max()
            .unwrap_or(0);
        self.shares.resize_with(leaders.len(), WordRuns::default);
        for (ours, theirs) in self.shares.iter_mut().zip(leaders) {
            core::mem::swap(ours, &mut theirs.tiles);
            if theirs.distance < self.distance {
                ours.clear();
            }
        }
        self.count = self
            .shares
            .iter()
            .map(|share| words::count_ones(share.words()))
            .sum();
    }

    /// Hands the buffers back to the leaders for the next search.
    pub(crate) fn release(&mut self, leaders: &mut [Leaders]) {
        for (ours, theirs) in self.shares.iter_mut().zip(leaders) {
            core::mem::swap(ours, &mut theirs.tiles);
        }
    }

    /// How far each of these tiles is from its nearest dark tile: at least 1, and squared under
    /// [`Metric::SquaredEuclidean`](crate::Metric::SquaredEuclidean).
    pub fn distance(&self) -> u64 {
        self.distance
    }

    /// How many tiles tie.
    pub fn count(&self) -> u64 {
        self.count
    }

    /// The first tile in reading order.
    pub fn first(&self) -> Position {
        self.iter()
            .next()
            .unwrap_or_else(|| unreachable!("there is at least one plate tile"))
    }

    /// Whether `position` is one of these tiles.
    pub fn contains(&self, position: Position) -> bool {
        let mut word = [0];
        if position.row < self.rows && position.column < self.columns {
            self.or_into(
                position.row * words::stride(self.columns) + position.column / BITS,
                &mut word,
            );
        }
        words::bit(&word, position.column % BITS)
    }

    /// The tiles in reading order.
    pub fn iter(&self) -> PlateTiles<'_> {
        let stride = words::stride(self.columns);
        PlateTiles {
            shares: &self.shares,
            stride,
            left: self.count,
            ..PlateTiles::default()
        }
    }

    /// The tiles as a mask the size of the floor.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn to_tile_set(&self) -> Result<TileSet, SizeError> {
        let mut set = TileSet::new(self.rows, self.columns)?;
        self.or_row_into(0, set.bits.words_mut());
        Ok(set)
    }

    /// ORs the plate bits into `out`, which starts at `row` and may hold any number of rows.
    pub(crate) fn or_row_into(&self, row: usize, out: &mut [u64]) {
        self.or_into(row * words::stride(self.columns), out);
    }

    fn or_into(&self, from: usize, out: &mut [u64]) {
        self.shares
            .iter()
            .for_each(|share| share.or_into(from, out));
    }
}

impl PartialEq for Plates {
    fn eq(&self, other: &Self) -> bool {
        let facts = |plates: &Self| (plates.rows, plates.columns, plates.distance, plates.count);
        facts(self) == facts(other) && self.iter().eq(other)
    }
}

impl Eq for Plates {}

impl fmt::Debug for Plates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plates")
            .field("distance", &self.distance)
            .field("count", &self.count)
            .field("first", &self.iter().next())
            .finish_non_exhaustive()
    }
}

impl<'a> IntoIterator for &'a Plates {
    type Item = Position;
    type IntoIter = PlateTiles<'a>;

    fn into_iter(self) -> PlateTiles<'a> {
        self.iter()
    }
}

/// Plate tiles in reading order, from [`Plates::iter`] or [`Farthest::tiles`](super::Farthest::tiles).
#[derive(Clone, Debug, Default)]
pub struct PlateTiles<'a> {
    shares: &'a [WordRuns],
    /// The next run of the first share.
    run: usize,
    /// The rest of the current run, and the index in the mask of its first word.
    words: &'a [u64],
    index: usize,
    /// The rest of the current word, and the position of its bit 0.
    ones: Ones,
    origin: Position,
    stride: usize,
    left: u64,
}

impl Iterator for PlateTiles<'_> {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        loop {
            if let Some(bit) = self.ones.next() {
                self.left -= 1;
                return Some(Position::new(self.origin.row, self.origin.column + bit));
            } else if let Some(&word) = self.words.split_off_first() {
                self.origin =
                    Position::new(self.index / self.stride, self.index % self.stride * BITS);
                (self.ones, self.index) = (Ones(word), self.index + 1);
            } else if let Some(run) = self.shares.first()?.run(self.run) {
                (self.index, self.words) = run;
                self.run += 1;
            } else {
                (self.shares, self.run) = (&self.shares[1..], 0);
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(self.left).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

impl FusedIterator for PlateTiles<'_> {}
