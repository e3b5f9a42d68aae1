//! The rule of walking by the textbook, a tile at a time, and random worlds to try it on.

use alloc::collections::{BTreeMap, BTreeSet, BinaryHeap};
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Dice, at};
use crate::walk::{Moves, PreparedFloor};
use crate::{Costs, Edge, Edges, Floor, HexLayout, Position, TileSet};

pub(super) type Values = BTreeMap<Position, u64>;

#[derive(Clone, Debug)]
pub(super) struct World {
    pub(super) floor: Floor,
    pub(super) costs: Option<Costs>,
    pub(super) moves: Moves,
    pub(super) levels: usize,
    pub(super) wraps: [bool; 2],
    pub(super) unit: (usize, usize),
    pub(super) lengths: Option<(u8, u8)>,
    pub(super) closed: BTreeSet<(Position, Position)>,
    pub(super) links: BTreeMap<(Position, Position), u16>,
    pub(super) blocked: Option<TileSet>,
    pub(super) zones: Option<TileSet>,
}

const ALL_MOVES: [Moves; 10] = {
    use {HexLayout::*, Moves::*};
    [
        King,
        Rook,
        Octile,
        King,
        Octile,
        Octile,
        Hex(OddR),
        Hex(EvenR),
        Hex(OddQ),
        Hex(EvenQ),
    ]
};

impl World {
    pub(super) fn plain(floor: Floor, moves: Moves) -> Self {
        Self {
            floor,
            costs: None,
            moves,
            levels: 1,
            wraps: [false; 2],
            unit: (1, 1),
            lengths: None,
            closed: BTreeSet::new(),
            links: BTreeMap::new(),
            blocked: None,
            zones: None,
        }
    }

    /// Each feature is in about one world of three, so that the fast paths get their share.
    pub(super) fn random(dice: &mut Dice, side: usize) -> Self {
        let moves = dice.pick(&ALL_MOVES);
        let (is_hex, is_simple) = (matches!(moves, Moves::Hex(_)), dice.one_in(3));
        let levels = if is_simple {
            1
        } else {
            dice.pick(&[1, 1, 1, 2, 3])
        };
        let wraps = [0; 2].map(|_| !is_simple && dice.one_in(4));
        let widest = dice.pick(&[side, side, side, 140]);
        let [rows, columns] = [(side / levels).min(side * side / widest + 1), widest]
            .map(|most| 1 + dice.below(most));
        let is_even = is_hex && (levels > 1 || wraps != [false; 2]);
        let [rows, columns] = [(rows, wraps[0]), (columns, wraps[1])].map(|(side, wraps)| {
            let side = if wraps { side.max(3) } else { side };
            side + side % 2 * usize::from(is_even)
        });
        let rows = rows * levels;
        let scatter = |dice: &mut Dice, shares: &[usize]| {
            let share = dice.pick(shares);
            TileSet::from_fn(rows, columns, |_| dice.below(100) < share).unwrap()
        };
        let unit = if is_hex {
            (1, 1)
        } else {
            dice.pick(&[(1, 1), (1, 1), (1, 1), (1, 1), (2, 2), (1, 3), (3, 2)])
        };
        let dark = scatter(
            dice,
            if unit == (1, 1) {
                &[0, 3, 15, 30, 42]
            } else {
                &[0, 2, 6]
            },
        );
        let mut world = Self {
            levels,
            wraps,
            unit,
            ..Self::plain(dark.into(), moves)
        };
        if dice.one_in(2) {
            let (least, dearest, rarity) =
                dice.pick(&[(1, 9, 1), (1, 255, 1), (3, 3, 1), (2, 9, 40), (1, 2, 2)]);
            let cost = |_| if dice.one_in(rarity) { least + dice.below(dearest - least + 1) } else { least } as u8;
            world.costs = Some(Costs::from_fn(rows, columns, cost).unwrap());
        }
        world.lengths = dice
            .one_in(4)
            .then(|| dice.pick(&[(1, 1), (2, 3), (1, 2), (70, 99), (5, 5)]));
        world.blocked = dice.one_in(3).then(|| scatter(dice, &[1, 8]));
        if !is_simple {
            world.zones = dice.one_in(4).then(|| scatter(dice, &[2, 15]));
            for _ in 0..dice.pick(&[0, 0, 3, rows * columns / 4]) {
                let (from, to) = world.some_step(dice);
                let steps = [(from, to), (to, from)].into_iter().filter(|_| from != to);
                world.closed.extend(steps.take(1 + dice.below(2)));
            }
            for _ in 0..dice.pick(&[0, 0, 2, 8]) + 2 * (levels - 1) {
                let ends = (world.some_tile(dice), world.some_tile(dice));
                world.links.insert(ends, dice.pick(&[1, 1, 4, 20, 3000]));
            }
        }
        world
    }

    pub(super) fn some_tile(&self, dice: &mut Dice) -> Position {
        at(
            dice.below(self.floor.rows()),
            dice.below(self.floor.columns()),
        )
    }

    /// Two neighbours, or one tile twice.
    pub(super) fn some_step(&self, dice: &mut Dice) -> (Position, Position) {
        let from = self.some_tile(dice);
        (
            from,
            self.shift(from, dice.pick(&self.offsets(from)))
                .unwrap_or(from),
        )
    }

    /// All of it but the blocked tiles and the zones.
    pub(super) fn prepare(&self) -> PreparedFloor {
        let [top_bottom, left_right] = self
            .wraps
            .map(|wraps| if wraps { Edge::Wrap } else { Edge::Safe });
        let mut ground =
            PreparedFloor::for_unit(self.floor.clone(), self.moves, self.unit.0, self.unit.1)
                .and_then(|ground| {
                    ground.with_levels(self.levels)?.with_edges(Edges {
                        top_bottom,
                        left_right,
                    })
                })
                .unwrap();
        if let Some(costs) = &self.costs {
            ground = ground.with_costs(costs.clone()).unwrap();
        }
        if let Some((straight, diagonal)) = self.lengths {
            ground = ground.with_step_lengths(straight, diagonal).unwrap();
        }
        self.closed
            .iter()
            .for_each(|&(from, to)| ground.set_closed(from, to, true).unwrap());
        for (&(from, to), &cost) in &self.links {
            ground.set_link(from, to, Some(cost)).unwrap();
        }
        ground
    }

    /// Makes the same random edit here and on `ground`.
    pub(super) fn edit(&mut self, dice: &mut Dice, ground: &mut PreparedFloor) {
        let (tile, (from, to)) = (self.some_tile(dice), self.some_step(dice));
        let is_plain = self.closed.is_empty() && self.links.is_empty() && !dice.one_in(8);
        match dice.below(6) {
            0 if self.costs.is_some() || dice.one_in(8) => {
                let (cost, floor) = (1 + dice.below(9) as u8, &self.floor);
                let costs = (self.costs)
                    .get_or_insert_with(|| Costs::new(floor.rows(), floor.columns()).unwrap());
                assert_eq!(ground.set_cost(tile, cost).ok(), costs.set(tile, cost).ok());
            }
            1 | 2 if !is_plain && from != to => {
                let (from, to) = self
                    .closed
                    .iter()
                    .copied()
                    .nth(dice.below(2 * self.closed.len() + 1))
                    .unwrap_or((from, to));
                let is_closed = !self.closed.remove(&(from, to)) && self.closed.insert((from, to));
                ground.set_closed(from, to, is_closed).unwrap();
            }
            3 if !is_plain => {
                let ends = self
                    .links
                    .keys()
                    .copied()
                    .nth(dice.below(2 * self.links.len() + 1))
                    .unwrap_or((tile, to));
                let (old, new) = (
                    self.links.remove(&ends),
                    dice.pick(&[None, Some(1), Some(7)]),
                );
                self.links.extend(new.map(|cost| (ends, cost)));
                assert_eq!(ground.set_link(ends.0, ends.1, new), Ok(old));
            }
            _ => {
                let laid = !self.floor[tile];
                assert_eq!(ground.set(tile, laid).ok(), self.floor.set(tile, laid).ok());
            }
        }
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = Position> + use<> {
        crate::testing::positions(&self.floor)
    }

    /// The straight length, the diagonal one, and how much of them makes one of the caller's unit.
    pub(super) fn lengths(&self) -> (u64, u64, u64) {
        match (self.moves, self.lengths) {
            (Moves::Octile, None) => (577, 816, 577),
            (_, None) => (1, 1, 1),
            (Moves::Hex(_), Some((straight, _))) => (straight.into(), straight.into(), 1),
            (_, Some((straight, diagonal))) => (straight.into(), diagonal.into(), 1),
        }
    }

    pub(super) fn shift(&self, tile: Position, (down, right): (i64, i64)) -> Option<Position> {
        let (rows, columns) = (self.floor.rows() / self.levels, self.floor.columns());
        let along = |at: usize, by: i64, side: usize, wraps: bool| {
            let there = at as i64 + by;
            (wraps || (0..side as i64).contains(&there))
                .then(|| there.rem_euclid(side as i64) as usize)
        };
        let row = tile.row / rows * rows + along(tile.row % rows, down, rows, self.wraps[0])?;
        Some(at(row, along(tile.column, right, columns, self.wraps[1])?))
    }

    /// In the order that breaks ties.
    pub(super) fn offsets(&self, tile: Position) -> Vec<(i64, i64)> {
        let side = |line: usize, is_odd: bool| if (line % 2 == 1) == is_odd { 1 } else { -1 };
        let has = |&(down, right): &(i64, i64)| match self.moves {
            _ if down * right == 0 => true,
            Moves::King | Moves::Octile => true,
            Moves::Rook => false,
            Moves::Hex(layout @ (HexLayout::OddR | HexLayout::EvenR)) => {
                right == side(tile.row, layout == HexLayout::OddR)
            }
            Moves::Hex(layout) => down == side(tile.column, layout == HexLayout::OddQ),
        };
        [
            (-1, 0),
            (0, -1),
            (0, 1),
            (1, 0),
            (-1, -1),
            (-1, 1),
            (1, -1),
            (1, 1),
        ]
        .into_iter()
        .filter(has)
        .collect()
    }

    /// The tiles under the unit, with `None` for those off the board.
    pub(super) fn body(&self, place: Position) -> impl Iterator<Item = Option<Position>> {
        let columns = self.unit.1 as i64;
        (0..self.unit.0 as i64 * columns)
            .map(move |index| self.shift(place, (index / columns, index % columns)))
    }

    pub(super) fn fits(&self, place: Position) -> bool {
        self.body(place)
            .all(|tile| tile.is_some_and(|tile| self.floor.is_firm(tile)))
    }

    /// For a unit whose own tiles are those at `starts`.
    pub(super) fn is_free(&self, place: Position, starts: &[Position]) -> bool {
        let is_own = |tile| {
            starts
                .iter()
                .any(|&start| self.body(start).any(|own| own == Some(tile)))
        };
        let is_blocked = |tile| {
            self.blocked
                .as_ref()
                .is_some_and(|blocked| blocked.contains(tile))
                && !is_own(tile)
        };
        self.fits(place) && !self.body(place).flatten().any(is_blocked)
    }

    pub(super) fn cost(&self, place: Position) -> u64 {
        let cost = |tile| self.costs.as_ref().map_or(1, |costs| costs[tile]);
        self.body(place).flatten().map(cost).max().unwrap().into()
    }

    /// Whether a tile of the body would take a closed step, or end with a wall through the body.
    fn is_stopped(&self, place: Position, by: (i64, i64)) -> bool {
        let is_closed = |tile, by| {
            self.shift(tile, by)
                .is_some_and(|next| self.closed.contains(&(tile, next)))
        };
        let is_astride = |place| {
            self.body(place).enumerate().any(|(index, tile)| {
                let inner = [
                    (index / self.unit.1 + 1 < self.unit.0, (1, 0)),
                    (index % self.unit.1 + 1 < self.unit.1, (0, 1)),
                ];
                inner.into_iter().any(|(is_inner, by)| {
                    let pair = tile
                        .filter(|_| is_inner)
                        .and_then(|tile| Some((tile, self.shift(tile, by)?)));
                    pair.is_some_and(|(one, other)| {
                        self.closed.contains(&(one, other)) && self.closed.contains(&(other, one))
                    })
                })
            })
        };
        !self.closed.is_empty()
            && (self.body(place).flatten().any(|tile| is_closed(tile, by))
                || self.shift(place, by).is_some_and(is_astride))
    }

    /// Whether a step is open, but for the place that it enters.
    pub(super) fn is_passable(
        &self,
        place: Position,
        (down, right): (i64, i64),
        starts: &[Position],
    ) -> bool {
        let ways = [[(down, 0), (0, right)], [(0, right), (down, 0)]];
        let side = |way: [_; 2]| self.shift(place, way[0]).unwrap();
        let is_unwalled =
            |way: [_; 2]| !self.is_stopped(place, way[0]) && !self.is_stopped(side(way), way[1]);
        !self.is_stopped(place, (down, right))
            && match self.moves {
                _ if down * right == 0 => true,
                Moves::Octile => ways
                    .into_iter()
                    .all(|way| is_unwalled(way) && self.is_free(side(way), starts)),
                Moves::King => ways.into_iter().any(is_unwalled),
                _ => true,
            }
    }

    /// Each place that a unit can go to at once, with the price, whatever the zones.
    pub(super) fn exits(&self, place: Position, starts: &[Position]) -> Vec<(Position, u64)> {
        let (straight, diagonal, scale) = self.lengths();
        let steps = self.offsets(place).into_iter().filter_map(|by| {
            let next = self.shift(place, by).filter(|&next| {
                self.is_free(next, starts) && self.is_passable(place, by, starts)
            })?;
            Some((
                next,
                self.cost(next) * if by.0 * by.1 == 0 { straight } else { diagonal },
            ))
        });
        let links = self
            .links
            .iter()
            .filter(|&(&(from, to), _)| from == place && self.is_free(to, starts));
        steps
            .chain(links.map(|(&(_, to), &cost)| (to, u64::from(cost) * scale)))
            .collect()
    }

    pub(super) fn is_zone(&self, place: Position) -> bool {
        self.zones
            .as_ref()
            .is_some_and(|zones| self.body(place).flatten().any(|tile| zones.contains(tile)))
    }

    /// The least cost from the nearest of some places, each with its start, to every place.
    pub(super) fn costs_from(&self, seeds: &[(Position, u64)]) -> Values {
        let seeds: Vec<_> = seeds
            .iter()
            .copied()
            .filter(|seed| self.fits(seed.0))
            .collect();
        let starts: Vec<_> = seeds.iter().map(|seed| seed.0).collect();
        let goes_on = |place| !self.is_zone(place) || starts.contains(&place);
        dijkstra(&seeds, |place| {
            if goes_on(place) {
                self.exits(place, &starts)
            } else {
                Vec::new()
            }
        })
    }

    /// The least cost from every place to the nearest of some places.
    pub(super) fn costs_toward(&self, seeds: &[(Position, u64)]) -> Values {
        let mut entries = BTreeMap::<_, Vec<_>>::new();
        for place in self.tiles().filter(|&place| self.fits(place)) {
            for (next, price) in self.exits(place, &[]) {
                if !self.is_zone(next) || seeds.iter().any(|seed| seed.0 == next) {
                    entries.entry(next).or_default().push((place, price));
                }
            }
        }
        let seeds: Vec<_> = seeds
            .iter()
            .copied()
            .filter(|seed| self.fits(seed.0))
            .collect();
        dijkstra(&seeds, |place| {
            entries.get(&place).cloned().unwrap_or_default()
        })
    }

    /// Whether a unit has arrived: 0 on the goal, 1 covering it, 2 beside it.
    pub(super) fn has_arrived(
        &self,
        place: Position,
        goal: Position,
        arrival: usize,
        starts: &[Position],
    ) -> bool {
        let covers = |place| self.body(place).any(|tile| tile == Some(goal));
        let touches =
            |by| self.shift(place, by).is_some_and(covers) && self.is_passable(place, by, starts);
        place == goal
            || arrival > 0 && covers(place)
            || arrival > 1 && self.offsets(place).into_iter().any(touches)
    }

    /// What a route costs, which must be one that the unit can walk.
    pub(super) fn price(&self, tiles: &[Position], starts: &[Position]) -> u64 {
        let price = |(index, step): (usize, &[Position])| {
            assert!(
                index == 0 || !self.is_zone(step[0]) || starts.contains(&step[0]),
                "through a zone at {}",
                step[0]
            );
            let ways = self
                .exits(step[0], starts)
                .into_iter()
                .filter(|exit| exit.0 == step[1]);
            ways.map(|exit| exit.1)
                .min()
                .unwrap_or_else(|| panic!("no step from {} to {}", step[0], step[1]))
        };
        tiles.windows(2).enumerate().map(price).sum()
    }
}

pub(super) fn dijkstra(
    seeds: &[(Position, u64)],
    exits: impl Fn(Position) -> Vec<(Position, u64)>,
) -> Values {
    let mut queue: BinaryHeap<_> = seeds
        .iter()
        .map(|&(place, value)| Reverse((value, place)))
        .collect();
    let mut values = Values::new();
    while let Some(Reverse((value, place))) = queue.pop() {
        if *values.entry(place).or_insert(u64::MAX) == u64::MAX {
            values.insert(place, value);
            queue.extend(
                exits(place)
                    .into_iter()
                    .map(|(next, price)| Reverse((value + price, next))),
            );
        }
    }
    values
}
