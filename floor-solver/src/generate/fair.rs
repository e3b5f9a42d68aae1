//! Fair floors are built around their plate, so nothing is drawn and thrown away.
//!
//! ```text
//! lay a random floor
//! draw the plate evenly from the tiles that can be the only one
//! clear the square around it, and a path to it from the entrance
//! wherever another tile is as far from danger, darken one tile near that one
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use rand_xoshiro::Xoshiro256PlusPlus;

use super::noise::Noise;
use super::plate_sites::PlateSites;
use super::{GenerateError, chance, random};
use crate::grid::words::{self, BITS, Ones};
use crate::grid::{BitGrid, check_size};
use crate::support::memory;
use crate::{Floor, OutsideError, Position, SizeError};

/// A lone plate at distance 1 would be the only firm tile, with no way to it.
const LEAST_DISTANCE: usize = 2;

/// The plate's distance is raised until at most this share of a random floor's tiles reach it.
const RIVAL_SHARE: f64 = 0.02;

/// The settings of [`fair`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct FairOptions {
    dark_share: f64,
    least_distance: u64,
    entrance: Option<Position>,
}

impl FairOptions {
    /// About 15% dark, a least distance of 2, and the entrance in the middle of the last row.
    pub const fn new() -> Self {
        Self {
            dark_share: 0.15,
            least_distance: LEAST_DISTANCE as u64,
            entrance: None,
        }
    }

    /// The share of dark tiles to start from, from 0 to 1. Some are then cleared around the plate,
    /// and some added to break ties.
    pub const fn with_dark_share(mut self, share: f64) -> Self {
        self.dark_share = share;
        self
    }

    /// The least Chebyshev distance from the plate to a dark tile. It is greater where the floor
    /// has room and would otherwise need many more dark tiles than were asked for.
    pub const fn with_least_distance(mut self, distance: u64) -> Self {
        self.least_distance = distance;
        self
    }

    /// The tile where the player starts.
    pub const fn with_entrance(mut self, position: Position) -> Self {
        self.entrance = Some(position);
        self
    }
}

impl Default for FairOptions {
    fn default() -> Self {
        Self::new()
    }
}

/// A floor from [`fair`], with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FairFloor {
    /// The tiles.
    pub floor: Floor,
    /// A firm tile, never the plate.
    pub entrance: Position,
    /// The one tile that is farthest from every dark tile.
    pub plate: Position,
    /// The Chebyshev distance from the plate to the nearest dark tile.
    pub distance: u64,
}

/// A floor for play, on which guessing does not pay.
///
/// It has exactly one plate tile, which king moves reach from the entrance without a dark step.
/// Over all seeds, no tile is the plate more than three times in `rows × columns`. It takes time
/// in proportion to the tiles, and whether it succeeds does not depend on the seed.
///
/// # Errors
///
/// If the floor is too small to be fair at the least distance, if the entrance is outside it, and
/// as for [`random`](super::random()).
///
/// ```
/// use floor_solver::Position;
/// use floor_solver::generate::{self, FairOptions};
///
/// let options = FairOptions::new().with_least_distance(3).with_entrance(Position::new(4, 0));
/// let temple = generate::fair(9, 15, options, 2024)?;
/// let farthest = temple.floor.farthest();
/// let plates = farthest.plates().unwrap();
/// assert_eq!((plates.count(), plates.distance()), (1, 3));
/// assert_eq!(plates.first(), temple.plate);
/// # Ok::<(), generate::GenerateError>(())
/// ```
pub fn fair(
    rows: usize,
    columns: usize,
    options: FairOptions,
    seed: u64,
) -> Result<FairFloor, GenerateError> {
    let mut noise = Noise::new(options.dark_share, seed)?;
    check_size(rows, columns)?;
    let entrance = (options.entrance).unwrap_or(Position::new(rows - 1, columns / 2));
    if entrance.row >= rows || entrance.column >= columns {
        return Err(GenerateError::Entrance(OutsideError {
            position: entrance,
            rows,
            columns,
        }));
    }
    let sites = choose_sites(rows, columns, options)?;
    let mut floor = random::lay(rows, columns, &mut noise)?;
    let mut generator = noise.into_generator();
    let mut clearing = Clearing {
        plate: sites.draw(entrance, &mut generator),
        distance: sites.distance,
        path: Vec::new(),
    };
    clearing.clear(&mut floor.bits, entrance, &mut generator)?;
    clearing.break_ties(&mut floor.bits, &mut generator)?;
    Ok(FairFloor {
        floor,
        entrance,
        plate: clearing.plate,
        distance: clearing.distance as u64,
    })
}

fn choose_sites(
    rows: usize,
    columns: usize,
    options: FairOptions,
) -> Result<PlateSites, GenerateError> {
    let at = |distance| PlateSites {
        rows,
        columns,
        distance,
    };
    let greatest = first_where(LEAST_DISTANCE..rows, |distance| !at(distance).are_enough()) - 1;
    let least = options.least_distance.max(LEAST_DISTANCE as u64);
    if greatest < LEAST_DISTANCE {
        return Err(GenerateError::TooSmall { rows, columns });
    } else if (greatest as u64) < least {
        return Err(GenerateError::TooFar {
            rows,
            columns,
            least,
            greatest: greatest as u64,
        });
    }
    Ok(at(first_where(least as usize..greatest, |distance| {
        let square = (2 * distance as u64 - 1).pow(2);
        chance::power(1.0 - options.dark_share, square) <= RIVAL_SHARE
    })))
}

/// Bisects for the first number from which on `holds` is true; failing that, the range's end.
fn first_where(mut range: Range<usize>, holds: impl Fn(usize) -> bool) -> usize {
    while !range.is_empty() {
        let middle = range.start.midpoint(range.end);
        if holds(middle) {
            range.end = middle;
        } else {
            range.start = middle + 1;
        }
    }
    range.start
}

/// The places nearer than `distance` to `centre`, along a side of this length.
fn nearer_than(distance: usize, centre: usize, side: usize) -> Range<usize> {
    centre.saturating_sub(distance - 1)..side.min(centre + distance)
}

fn draw_near(
    distance: usize,
    centre: Position,
    dark: &BitGrid,
    generator: &mut Xoshiro256PlusPlus,
) -> Position {
    let mut draw = |span: Range<usize>| span.start + chance::below(generator, span.len());
    Position::new(
        draw(nearer_than(distance, centre.row, dark.rows())),
        draw(nearer_than(distance, centre.column, dark.columns())),
    )
}

/// The tiles that must stay firm.
struct Clearing {
    plate: Position,
    distance: usize,
    /// Entry `n` is the path's only tile on ring `n` around the plate. Every other tile's square
    /// has at least two tiles on some ring outside the plate's, so one can always be darkened.
    path: Vec<Position>,
}

impl Clearing {
    fn ring(&self, tile: Position) -> usize {
        (tile.row.abs_diff(self.plate.row)).max(tile.column.abs_diff(self.plate.column))
    }

    fn holds(&self, tile: Position) -> bool {
        let ring = self.ring(tile);
        ring < self.distance || self.path.get(ring) == Some(&tile)
    }

    fn clear(
        &mut self,
        dark: &mut BitGrid,
        entrance: Position,
        generator: &mut Xoshiro256PlusPlus,
    ) -> Result<(), SizeError> {
        let columns = nearer_than(self.distance, self.plate.column, dark.columns());
        for row in nearer_than(self.distance, self.plate.row, dark.rows()) {
            words::fill(dark.row_mut(row), columns.clone(), false);
        }
        let mut tile = entrance;
        for ring in (0..=self.ring(entrance)).rev() {
            let last = tile;
            while self.ring(tile) != ring {
                tile = draw_near(2, last, dark, generator);
            }
            words::fill(dark.row_mut(tile.row), tile.column..tile.column + 1, false);
            memory::push(&mut self.path, tile)?;
        }
        self.path.reverse();
        Ok(())
    }

    /// Slides a square over the floor in reading order, and darkens a tile wherever it holds none.
    fn break_ties(
        &self,
        dark: &mut BitGrid,
        generator: &mut Xoshiro256PlusPlus,
    ) -> Result<(), SizeError> {
        // For each column, one past the lowest dark row that the square has come to.
        let mut dark_until: Vec<usize> = memory::zeroed(dark.columns() as u64)?;
        let mut rows_seen = 0;
        for row in 0..dark.rows() {
            let rows = nearer_than(self.distance, row, dark.rows());
            for entering in rows_seen..rows.end {
                for (index, &word) in dark.row(entering).iter().enumerate() {
                    Ones(word).for_each(|bit| dark_until[index * BITS + bit] = entering + 1);
                }
            }
            rows_seen = rows.end;

            let mut column = 0;
            while column < dark.columns() {
                let centre = Position::new(row, column);
                let mut columns = nearer_than(self.distance, column, dark.columns());
                if let Some(blocked) = columns.rfind(|&at| dark_until[at] > rows.start) {
                    column = blocked + self.distance;
                } else if centre == self.plate {
                    column += 1;
                } else {
                    let mut tile = self.plate;
                    while self.holds(tile) {
                        tile = draw_near(self.distance, centre, dark, generator);
                    }
                    words::fill(dark.row_mut(tile.row), tile.column..tile.column + 1, true);
                    dark_until[tile.column] = tile.row + 1;
                }
            }
        }
        Ok(())
    }
}
