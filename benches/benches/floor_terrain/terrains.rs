//! Seeded terrains of the kinds that strategy games have.

use floor_solver::{Costs, Floor, Position};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A square of costs in reading order, with 0 for a dark tile.
#[derive(Clone)]
pub(crate) struct Terrain {
    pub(crate) side: usize,
    pub(crate) tiles: Vec<u8>,
}

pub(crate) struct Dice(SplitMix64);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, end: usize) -> usize {
        (self.0.next_u64() % end as u64) as usize
    }

    pub(crate) fn tile(&mut self, side: usize) -> Position {
        Position::new(self.below(side), self.below(side))
    }

    /// Value noise from 0 to 1, by row and column.
    fn hills(&mut self, side: usize, period: usize) -> impl Fn(usize, usize) -> f64 + use<> {
        let across = side / period + 2;
        let knots = Vec::from_iter((0..across * across).map(|_| self.below(1000) as f64 / 1000.0));
        let blend = move |from: f64, to: f64, place: usize| {
            let part = (place % period) as f64 / period as f64;
            from + (to - from) * part * part * (3.0 - 2.0 * part)
        };
        move |row, column| {
            let first = row / period * across + column / period;
            let line = |knot: usize| blend(knots[knot], knots[knot + 1], column);
            blend(line(first), line(first + across), row)
        }
    }
}

impl Terrain {
    /// Lakes, swamp at 9, grass at 3 and forest at 6, crossed by roads at 1.
    pub(crate) fn countryside(side: usize, dice: &mut Dice) -> Self {
        let [wide, middling, fine] = [96, 32, 8].map(|period| dice.hills(side, period));
        let cost = |row, column| match 0.55 * wide(row, column)
            + 0.3 * middling(row, column)
            + 0.15 * fine(row, column)
        {
            ..0.32 => 0,
            ..0.39 => 9,
            ..0.58 => 3,
            _ => 6,
        };
        let mut tiles = Vec::from_iter((0..side * side).map(|tile| cost(tile / side, tile % side)));
        for road in 0..side / 128 * 2 {
            let (forward, sideways) = if road % 2 == 0 { (1, side) } else { (side, 1) };
            let mut across = dice.below(side);
            for along in 0..side {
                across = (across.saturating_add_signed([-1, 0, 0, 1][dice.below(4)])).min(side - 2);
                tiles[along * forward + across * sideways] = 1;
                tiles[along * forward + (across + 1) * sideways] = 1;
            }
        }
        Self { side, tiles }
    }

    /// The countryside, with walled rooms that have paved floors and one dear door each.
    pub(crate) fn colony(side: usize, dice: &mut Dice) -> Self {
        let mut land = Self::countryside(side, dice);
        for _ in 0..side * side / 900 {
            let (rows, columns) = (6 + dice.below(9), 6 + dice.below(9));
            let corner = dice.below(side - rows) * side + dice.below(side - columns);
            for row in 0..rows {
                let line = &mut land.tiles[corner + row * side..][..columns];
                line.fill(0);
                line[1..columns - 1].fill(u8::from(row != 0 && row != rows - 1));
            }
            land.tiles[corner + columns / 2] = 5;
        }
        land
    }

    /// A tenth of the tiles are dark, and the rest cost from 1 to 9.
    pub(crate) fn noise(side: usize, dice: &mut Dice) -> Self {
        let tiles = (0..side * side).map(|_| dice.below(10) as u8).collect();
        Self { side, tiles }
    }

    pub(crate) fn get(&self, tile: Position) -> u8 {
        self.tiles[tile.row * self.side + tile.column]
    }

    pub(crate) fn floor(&self) -> Floor {
        let dark = Vec::from_iter(self.tiles.iter().map(|&cost| cost == 0));
        Floor::from_bools(self.side, self.side, &dark).unwrap()
    }

    pub(crate) fn costs(&self) -> Costs {
        Costs::from_fn(self.side, self.side, |tile| self.get(tile).max(1)).unwrap()
    }
}
