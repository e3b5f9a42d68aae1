mod allocation;
mod crowds;
mod even;
mod faults;
mod flight;
mod flow;
mod landmarks;
mod maps;
mod model;
mod pausing;
mod regions;
mod repair;
mod routes;
mod safest;
mod shapes;
#[cfg(feature = "serde")]
mod stored;

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use self::model::World;
use super::{MapOptions, Moves};
use crate::{Floor, Position};

const ALL_MOVES: [Moves; 3] = [Moves::King, Moves::Rook, Moves::Octile];

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// What a question adds to the world's prepared floor. Arrival 1 is covering, and 2 beside.
fn options(world: &World, range: Option<f64>, arrival: usize) -> MapOptions<'_> {
    let mut options = range
        .into_iter()
        .fold(MapOptions::new(), MapOptions::with_range);
    options = world.blocked.iter().fold(options, MapOptions::with_blocked);
    options = world.zones.iter().fold(options, MapOptions::with_zones);
    [options, options.covering_goal(), options.beside_goal()][arrival]
}

/// The same with all that options can say, for a bare floor. `None` if the board needs preparing.
fn bare_options<'a>(world: &'a World, options: MapOptions<'a>) -> Option<MapOptions<'a>> {
    let is_bare = world.levels == 1
        && world.wraps == [false; 2]
        && world.closed.is_empty()
        && world.links.is_empty();
    let options = world.costs.iter().fold(options, MapOptions::with_costs);
    let options = (world.lengths.iter()).fold(options, |options, lengths| {
        options.with_step_lengths(lengths.0, lengths.1)
    });
    is_bare.then(|| options.for_unit(world.unit.0, world.unit.1))
}

/// A range in the caller's unit, and the most that it takes in the model's.
fn some_range(dice: &mut Dice, world: &World) -> (Option<f64>, u64) {
    let (straight, _, scale) = world.lengths();
    let halves = dice.pick(&[4, 20, 60, 600]);
    let halves = dice.below(halves) as u64 * (straight / scale);
    match dice.one_in(2) {
        true => (Some(halves as f64 / 2.0), halves * scale / 2),
        false => (None, u64::MAX),
    }
}

fn at(row: usize, column: usize) -> Position {
    Position::new(row, column)
}

fn floor(rows: &[&str]) -> Floor {
    let is_dark = |at: Position| rows[at.row].as_bytes()[at.column] == b'#';
    Floor::from_fn(rows.len(), rows[0].len(), is_dark).unwrap()
}
