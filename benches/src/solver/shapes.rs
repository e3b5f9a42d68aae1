//! The floors that the solver is measured on.

use std::fmt;

use floor_solver::bitvec::prelude::*;
use floor_solver::{Floor, Position, generate};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::dungeons;

const SEED: u64 = 1;

/// A kind of floor, which comes in any size.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// Each tile is dark with this chance, in percent.
    Random(f64),
    /// One dark tile, in the corner that is read last.
    Corner,
    /// A dark tile in every fourth row and column, so that bands of rows are often clear.
    Lattice,
    /// A firm triangle that widens downward, so that the best distance keeps growing.
    Wedge,
    /// Rooms joined by doors.
    Rooms,
    /// Smooth caves.
    Caves,
    /// Corridors one tile wide, so that distances are tiny and a great many tiles tie.
    Maze,
    /// Districts of houses, each with its streets at another slant, and squares and parks.
    City,
    /// One firm disc, so that distances are very long.
    Island,
    /// Diagonal walls 300 columns apart, with a ridge of near ties between each two.
    Diagonals,
    /// All the tiles in one row, 10% dark.
    Row,
    /// So many columns, 10% dark. Under 8 columns it has the rows of 8, and so fewer tiles.
    Columns(usize),
}

impl Shape {
    /// The shape that the headline figures are for.
    pub const TYPICAL: Self = Self::Random(10.0);

    /// Every shape.
    pub const ALL: [Self; 18] = [
        Self::Random(50.0),
        Self::TYPICAL,
        Self::Random(0.1),
        Self::Random(0.001),
        Self::Corner,
        Self::Lattice,
        Self::Wedge,
        Self::Rooms,
        Self::Caves,
        Self::Maze,
        Self::City,
        Self::Island,
        Self::Diagonals,
        Self::Row,
        Self::Columns(1),
        Self::Columns(2),
        Self::Columns(8),
        Self::Columns(32),
    ];

    /// The floor of about `side` × `side` tiles.
    ///
    /// # Panics
    ///
    /// If there can be no such floor.
    pub fn floor(self, side: usize) -> Floor {
        let random = |rows, columns, percent: f64| {
            generate::random(rows, columns, percent / 100.0, SEED).unwrap()
        };
        match self {
            Self::Random(percent) => random(side, side, percent),
            Self::Corner => by_rows(side, |row, dark| dark.set(side - 1, row == side - 1)),
            Self::Lattice => by_rows(side, |row, dark| {
                if row % 4 == 0 {
                    dark.chunks_mut(16)
                        .for_each(|tiles| tiles.store_le(0x1111_u16));
                }
            }),
            Self::Wedge => by_rows(side, |row, dark| {
                dark.fill(true);
                dark[side / 2 - row / 2..=side / 2 + row / 2].fill(false);
            }),
            Self::Rooms => dungeons::rooms(side, SEED),
            Self::Caves => dungeons::caves(side, SEED),
            Self::Maze => dungeons::maze(side, SEED),
            Self::City => Floor::from_fn(side, side, is_house).unwrap(),
            Self::Island => by_rows(side, |row, dark| {
                let (middle, radius) = (side / 2, side * 9 / 20);
                dark.fill(true);
                if let Some(squared) = radius.pow(2).checked_sub(row.abs_diff(middle).pow(2)) {
                    dark[middle - squared.isqrt()..=middle + squared.isqrt()].fill(false);
                }
            }),
            Self::Diagonals => by_rows(side, |row, dark| {
                for column in ((300 - row % 300) % 300..side).step_by(300) {
                    dark[column..side.min(column + 2)].fill(true);
                }
            }),
            Self::Row => random(1, (side * side).min(Floor::MAX_SIDE), 10.0),
            Self::Columns(columns) => random((side * side).div_ceil(columns.max(8)), columns, 10.0),
        }
    }
}

/// Whether a tile of the city is dark.
fn is_house(Position { row, column }: Position) -> bool {
    const DISTRICT: usize = 400;
    /// Sixteen times the cosine and the sine of each slant.
    const SLANTS: [[usize; 2]; 4] = [[16, 0], [15, 5], [14, 8], [11, 11]];
    let roll = |row: usize, column: usize| {
        SplitMix64::seed_from_u64((row as u64) << 32 | column as u64).next_u64()
    };
    let district = roll(row / DISTRICT, column / DISTRICT);
    let [cosine, sine] = SLANTS[district as usize % SLANTS.len()];
    let along = (column * cosine + row * sine) / 16;
    let across = (row * cosine + (Floor::MAX_SIDE / 32 - column) * sine) / 16;
    // A park has a house on one plot in three, and any other district on five in six.
    let built = if district / 4 % 8 == 1 { 2 } else { 5 };
    along % 56 >= 14 && across % 40 >= 10 && roll(along / 56, across / 40) % 6 < built
}

fn by_rows(side: usize, draw: impl Fn(usize, &mut BitSlice<u64>)) -> Floor {
    let mut words = Vec::new();
    for row in 0..side {
        let start = words.len();
        // Written even where they stay 0, so that the floor has real pages of memory behind it.
        words.resize(start + side.div_ceil(64), 0);
        draw(row, &mut words[start..].view_bits_mut()[..side]);
    }
    Floor::from_words(side, side, words).unwrap()
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random(percent) => write!(f, "random {percent}%"),
            Self::Columns(1) => f.write_str("column"),
            Self::Columns(columns) => write!(f, "{columns} columns"),
            other => f.write_str(&format!("{other:?}").to_lowercase()),
        }
    }
}
