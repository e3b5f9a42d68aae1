//! How the game grows harder. Saves are replayed against these tables, so they never change.

use std::fmt;

use crate::{Art, BoardSize, random::Random};

/// A level of the adventure, or the difficulty of a temple played alone.
///
/// ```
/// use puzzle_game::Level;
///
/// assert_eq!(Level::FIRST.next(), Level::new(2));
/// assert_eq!(Level::LAST.next(), None);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

/// What a fair floor is made from.
pub(crate) struct FloorPlan {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) dark_share: f64,
    pub(crate) least_distance: u64,
}

/// For each level's plate, and last for the one behind the final door: the rows and columns that
/// it may have.
const PLATE_SIZES: [&[(usize, usize)]; 6] = [
    &[(3, 4)],
    &[(4, 5), (3, 6), (5, 4), (4, 4)],
    &[(4, 6), (5, 5), (4, 7), (5, 6), (6, 4), (6, 5)],
    &[(5, 7), (5, 8), (6, 7), (6, 6), (7, 5), (7, 6)],
    &[(6, 8), (6, 9), (7, 8), (7, 9), (8, 6), (8, 7)],
    &[
        (8, 12),
        (9, 12),
        (9, 14),
        (10, 12),
        (10, 15),
        (11, 13),
        (12, 9),
        (12, 10),
        (14, 10),
    ],
];

impl Level {
    /// The easiest level, number 1.
    pub const FIRST: Self = Self(1);
    /// The hardest level, number 5.
    pub const LAST: Self = Self(5);

    /// The level with this number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (Self::FIRST.0..=Self::LAST.0)
            .contains(&number)
            .then_some(Self(number))
    }

    /// The number, counted from 1.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The level after this one.
    pub fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    pub(crate) fn floor_plan(self) -> FloorPlan {
        let (rows, columns, dark_share, least_distance) = match self.0 {
            1 => (6, 9, 0.15, 2),
            2 => (8, 11, 0.15, 2),
            3 => (9, 15, 0.13, 3),
            4 => (12, 17, 0.12, 3),
            _ => (15, 21, 0.07, 4),
        };
        FloorPlan {
            rows,
            columns,
            dark_share,
            least_distance,
        }
    }

    pub(crate) fn art(self) -> Art {
        Art::ALL[self.index()]
    }

    pub(crate) fn plate_size(self, seed: u64) -> BoardSize {
        plate_size(self.index(), seed)
    }

    /// The answer to this level's riddle.
    pub(crate) fn next_plate_size(self, seed: u64) -> BoardSize {
        plate_size(self.index() + 1, seed)
    }
}

fn plate_size(index: usize, seed: u64) -> BoardSize {
    let (rows, columns) = Random::new(seed)
        .branch(index as u64)
        .pick(PLATE_SIZES[index]);
    BoardSize::new(rows, columns).expect("the table's sizes are within the limits")
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
