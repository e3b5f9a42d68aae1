//! Square floors like those of real games. The same side and seed give the same floor.
//!
//! Each function panics if no floor of that side can be made.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use floor_solver::format::Reader;
use floor_solver::{Floor, Position, Tile, generate};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

struct Dice(SplitMix64);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    fn roll(&mut self, range: Range<usize>) -> usize {
        range.start + (self.0.next_u64() % range.len() as u64) as usize
    }

    /// Cuts a side into rooms, with one tile left between them for a wall.
    fn rooms_along(&mut self, side: usize) -> Vec<Range<usize>> {
        let (mut rooms, mut start) = (Vec::new(), 0);
        while start < side {
            let end = start + self.roll(7..32);
            let end = if end + 4 > side { side } else { end };
            rooms.push(start..end);
            start = end + 1;
        }
        rooms
    }

    /// Two tiles wide, so that a wall which meets it from behind cannot block it.
    fn door_in(&mut self, wall: &Range<usize>) -> Range<usize> {
        let start = self.roll(wall.start..wall.end - 1);
        start..start + 2
    }
}

/// Rooms, caves and a maze, and then the files listed in `WALK_MAPS`, each with its name. A
/// relative path starts at the workspace's root. It ends the program if one cannot be
/// read.
pub fn game_floors() -> Vec<(String, Floor)> {
    let read = |path: &Path| -> Result<Floor, Box<dyn std::error::Error>> {
        let from_root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path);
        Ok(Reader::new().parse(&fs::read(from_root)?)?)
    };
    let paths = env::var_os("WALK_MAPS").unwrap_or_default();
    let paths = env::split_paths(&paths).filter(|path| !path.as_os_str().is_empty());
    let named = |path: PathBuf| {
        let floor = read(&path).unwrap_or_else(|error| {
            eprintln!("cannot read {} from WALK_MAPS: {error}", path.display());
            process::exit(1)
        });
        let name = path.file_name().unwrap_or_default();
        (name.to_string_lossy().into_owned(), floor)
    };
    let generated = [
        ("rooms-1024", rooms(1024, 1)),
        ("caves-1024", caves(1024, 1)),
        ("maze-512", maze(512, 1)),
    ];
    let generated = generated.map(|(name, floor)| (name.to_owned(), floor));
    generated.into_iter().chain(paths.map(named)).collect()
}

/// Rooms of about 7 to 31 tiles a side, each with a door to the left and one above. All connect.
///
/// # Panics
///
/// If `side` is 0.
pub fn rooms(side: usize, seed: u64) -> Floor {
    let (mut dice, stride) = (Dice::new(seed), side.div_ceil(64));
    let mut words = vec![0u64; side * stride];
    let mut flip = |row: usize, column: usize| {
        words[row * stride + column / 64] ^= 1 << (column % 64);
    };
    for rows in dice.rooms_along(side) {
        for columns in dice.rooms_along(side) {
            if let Some(wall) = columns.start.checked_sub(1) {
                let top = rows.start.saturating_sub(1);
                (top..rows.end)
                    .chain(dice.door_in(&rows))
                    .for_each(|row| flip(row, wall));
            }
            if let Some(wall) = rows.start.checked_sub(1) {
                (dice.door_in(&columns).chain(columns)).for_each(|column| flip(wall, column));
            }
        }
    }
    Floor::from_words(side, side, words).expect("a valid side")
}

/// Noise, smoothed four times by giving each tile the majority of its 3 × 3 square. Most of the
/// firm tiles make one cave, and the rest are sealed pockets.
///
/// # Panics
///
/// If `side` is 0.
pub fn caves(side: usize, seed: u64) -> Floor {
    let mut noise = generate::RandomRows::new(side, side, 0.45, seed).expect("a valid side");
    let stride = side.div_ceil(64);
    let mut words = Vec::with_capacity(side * stride);
    while let Some(row) = noise.next_row() {
        words.extend_from_slice(row);
    }
    for _ in 0..4 {
        let mut sums = [(); 3].map(|()| vec![Sum::default(); stride]);
        sum_across(&words[..stride], &mut sums[2]);
        for row in 0..side {
            sums.rotate_left(1);
            match words.chunks(stride).nth(row + 1) {
                Some(below) => sum_across(below, &mut sums[2]),
                None => sums[2].fill(Sum::default()),
            }
            for (index, word) in words[row * stride..][..stride].iter_mut().enumerate() {
                *word = at_least_five(sums.each_ref().map(|row| row[index]));
            }
        }
    }
    Floor::from_words(side, side, words).expect("a valid side")
}

/// A number from 0 to 3 for each of 64 tiles.
#[derive(Clone, Copy, Default)]
struct Sum {
    ones: u64,
    twos: u64,
}

impl Sum {
    fn of([a, b, c]: [u64; 3]) -> Self {
        Self {
            ones: a ^ b ^ c,
            twos: a & b | c & (a | b),
        }
    }
}

/// Counts the dark among each tile and the two beside it.
fn sum_across(row: &[u64], sums: &mut [Sum]) {
    for (index, (&word, sum)) in row.iter().zip(sums).enumerate() {
        let beside = |index: usize| row.get(index).copied().unwrap_or(0);
        let (before, after) = (beside(index.wrapping_sub(1)), beside(index + 1));
        *sum = Sum::of([word << 1 | before >> 63, word, word >> 1 | after << 63]);
    }
}

fn at_least_five(rows: [Sum; 3]) -> u64 {
    // The total is low + 2 × high.
    let low = Sum::of(rows.map(|row| row.ones));
    let high = Sum::of(rows.map(|row| row.twos));
    high.twos & (high.ones | low.twos | low.ones) | high.ones & low.twos & low.ones
}

/// A maze of one-tile corridors with no loop, dug depth first, so that it winds a long way.
///
/// # Panics
///
/// If `side` is 0.
pub fn maze(side: usize, seed: u64) -> Floor {
    let all_dark = vec![u64::MAX; side * side.div_ceil(64)];
    let mut floor = Floor::from_words(side, side, all_dark).expect("a valid side");
    let dig = |floor: &mut Floor, tile| floor.set(tile, Tile::Firm).expect("a tile on the floor");
    let (mut dice, mut trail) = (Dice::new(seed), vec![Position::new(0, 0)]);
    dig(&mut floor, trail[0]);
    while let Some(&Position { row, column }) = trail.last() {
        let ways = [(-2, 0), (2, 0), (0, -2), (0, 2)].map(|(down, right)| {
            Position::new(
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
            )
        });
        let mut undug = ways.into_iter().filter(|&tile| floor.is_dark(tile));
        let count = undug.clone().count();
        if let Some(next) = undug.nth(dice.roll(0..count.max(1))) {
            let between = Position::new(row.midpoint(next.row), column.midpoint(next.column));
            dig(&mut floor, between);
            dig(&mut floor, next);
            trail.push(next);
        } else {
            trail.pop();
        }
    }
    floor
}

#[cfg(test)]
mod tests {
    use floor_solver::walk::{Moves, Walker};

    use super::*;

    #[test]
    fn rooms_and_mazes_are_connected_and_caves_mostly_so() {
        let mut walker = Walker::new(Moves::Rook);
        for side in [1, 2, 12, 64, 65, 200] {
            for floor in [rooms(side, 1), maze(side, 1)] {
                assert_eq!(walker.regions(&floor).unwrap().count(), 1);
            }
        }
        let regions = walker.regions(&caves(200, 1)).unwrap();
        let (main, all) = (
            regions.sizes().iter().max(),
            regions.sizes().iter().sum::<u64>(),
        );
        assert!(regions.count() > 1 && main.unwrap() * 10 > all * 9);
    }

    #[test]
    fn five_of_nine_is_a_majority() {
        for tiles in 0..512u64 {
            let rows = [0, 3, 6].map(|row| Sum::of([0, 1, 2].map(|at| tiles >> (row + at) & 1)));
            assert_eq!(at_least_five(rows), u64::from(tiles.count_ones() >= 5));
        }
    }
}
