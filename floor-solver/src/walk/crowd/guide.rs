//! What a unit of a crowd follows, and which tiles it therefore prefers.

use alloc::vec::Vec;

use crate::support::memory;
use crate::walk::engine::field::Field;
use crate::walk::ground::{Ground, Step, Terrain};
use crate::walk::{FleeMap, PreparedFloor, Route, WalkError, WalkMap};
use crate::{Direction, Position, TileSet};

/// How far back and ahead a unit that has been pushed aside looks for its route.
const LOOK: usize = 4;

/// What one unit of a [`Crowd`](super::Crowd) follows this tick.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Guide<'a> {
    way: Way<'a>,
    blocked: Option<&'a TileSet>,
}

#[derive(Clone, Copy, Debug)]
enum Way<'a> {
    Map(&'a WalkMap),
    Flight(&'a FleeMap),
    /// With no tiles, the unit is idle.
    Route(&'a [Position]),
    Fixed,
}

/// One unit of a [`Crowd`](super::Crowd): where it is, and what it remembers between ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mover {
    position: Position,
    ticks_on_way: u32,
    /// The last tile of its route that it stood on, by its place in the route.
    progress: usize,
    /// If it has been pushed off its route, the tiles that lead back, from that one.
    trail: Vec<Position>,
}

impl<'a> Guide<'a> {
    /// Goes down a map, which should be [toward its sources](crate::walk::MapOptions::toward_sources).
    /// The unit is never pushed off that map's tiles.
    pub const fn map(map: &'a WalkMap) -> Self {
        Self {
            way: Way::Map(map),
            blocked: None,
        }
    }

    /// Runs from the threats.
    pub const fn flight(map: &'a FleeMap) -> Self {
        Self {
            way: Way::Flight(map),
            blocked: None,
        }
    }

    /// Follows a route from wherever on it the unit stands. Pushed aside, it rejoins the route or
    /// retraces its steps. If a wall has gone up across the route, it waits there for a new one.
    pub fn route(route: &'a Route) -> Self {
        Self {
            way: Way::Route(route.tiles()),
            blocked: None,
        }
    }

    /// Stays where it is, but makes way for others.
    pub const fn idle() -> Self {
        Self {
            way: Way::Route(&[]),
            blocked: None,
        }
    }

    /// Stays where it is, and cannot be pushed.
    pub const fn fixed() -> Self {
        Self {
            way: Way::Fixed,
            blocked: None,
        }
    }

    /// Never enters these tiles, even when pushed: doors that are not for this unit, say.
    pub const fn with_blocked(mut self, tiles: &'a TileSet) -> Self {
        self.blocked = Some(tiles);
        self
    }

    pub(super) fn is_fixed(&self) -> bool {
        matches!(self.way, Way::Fixed)
    }

    #[inline]
    fn field(&self) -> Option<&'a Field> {
        match self.way {
            Way::Map(map) => Some(&map.field),
            Way::Flight(map) => Some(&map.peril),
            Way::Route(_) | Way::Fixed => None,
        }
    }

    /// The tiles that the unit could be on next, best first.
    pub(super) fn choices(&self, ground: &Ground<'_>, mover: &Mover, chance: u64) -> Choices {
        let (here, mut ground) = (mover.position, *ground);
        ground.blocked = self.blocked;
        let mut choices = Choices {
            ranked: [(0, here); Choices::MOST],
            first: 0,
            end: 0,
            chance,
        };
        let rank_on_map = self
            .field()
            .and_then(|field| Some((field, field.get(here)?)));
        if let Some((field, value)) = rank_on_map {
            let mut has_arrived = true;
            for (tile, edge) in field.predecessors(here) {
                let (there, total) = (
                    field.values[edge.cell],
                    field.values[edge.cell].saturating_add(edge.price),
                );
                has_arrived &= total != value;
                // The map may be older than the ground.
                let is_open = match edge.step {
                    Step::Toward(way) => ground.allows(here, way, tile),
                    Step::Link(_) => ground.is_free(tile) && ground.link(here, tile).is_some(),
                };
                if is_open {
                    choices.add(tile, (there.cmp(&value) as i8 + 2) as u8, total);
                }
            }
            choices.add(here, if has_arrived { 0 } else { 2 }, u32::MAX);
            return choices;
        }
        let route = if let Way::Route(tiles) = self.way {
            tiles
        } else {
            &[]
        };
        let (first, near) = mover.window(route);
        let mut add = |tile: Position| match (
            near.iter().rposition(|&on| on == tile),
            mover.trail.iter().position(|&on| on == tile),
        ) {
            _ if route.is_empty() => choices.add(tile, u8::from(tile != here), 0),
            // It keeps to its route rather than cut across to a later tile.
            (Some(at), _) if first + at > mover.progress => choices.add(
                tile,
                0,
                if mover.trail.is_empty() {
                    at
                } else {
                    near.len() - at
                } as u32,
            ),
            (Some(at), _) if first + at == mover.progress => choices.add(tile, 1, 0),
            (_, Some(depth)) => choices.add(tile, 2, depth as u32),
            _ => choices.add(tile, 3, u32::from(tile != here)),
        };
        add(here);
        for way in Direction::ALL {
            if let Some(tile) = ground
                .board
                .step(here, way)
                .filter(|&tile| ground.allows(here, way, tile))
            {
                add(tile);
            }
        }
        // Nobody is pushed through a portal that is not on its way.
        let links = ground.links.at(here, false).iter().map(|link| link.there);
        links
            .filter(|tile| ground.is_free(*tile) && near.contains(tile))
            .for_each(add);
        choices
    }
}

impl Mover {
    /// A unit at `position`. Make a new one to put a unit somewhere else.
    pub const fn new(position: Position) -> Self {
        Self {
            position,
            ticks_on_way: 0,
            progress: 0,
            trail: Vec::new(),
        }
    }

    /// The tile that it stands on.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The ticks since it was last where its guide ends. The longest on its way has right of way.
    pub const fn ticks_on_way(&self) -> u32 {
        self.ticks_on_way
    }

    /// The tiles of the route around its progress, and the place of the first.
    #[inline]
    fn window<'a>(&self, route: &'a [Position]) -> (usize, &'a [Position]) {
        let first = self.progress.saturating_sub(LOOK).min(route.len());
        (
            first,
            &route[first..route.len().min(self.progress.saturating_add(LOOK + 1))],
        )
    }

    /// Checks the guide, and finds the unit's place on a route that is new.
    pub(super) fn prepare(
        &mut self,
        floor: &PreparedFloor,
        guide: &Guide<'_>,
    ) -> Result<(), WalkError> {
        if let Some(blocked) = guide.blocked {
            floor.floor().bits.check_same_size(&blocked.bits)?;
        }
        if guide
            .field()
            .is_some_and(|field| field.rule.board.rows() > 0 && field.rule.board != floor.board())
        {
            return Err(WalkError::SaidTwice { what: "boards" });
        }
        if let Way::Route(route @ [_, ..]) = guide.way {
            if route.get(self.progress) != Some(self.trail.first().unwrap_or(&self.position)) {
                let distance = |&at: &usize| {
                    floor
                        .board()
                        .distance(self.position, route[at])
                        .unwrap_or(u64::MAX)
                };
                self.progress = (0..route.len()).min_by_key(distance).unwrap_or(0);
                self.trail.clear();
            }
            memory::reserve(&mut self.trail, 1)?;
        }
        Ok(())
    }

    pub(super) fn go(&mut self, next: Position, guide: &Guide<'_>) {
        let here = core::mem::replace(&mut self.position, next);
        let has_arrived = match guide.way {
            Way::Route(route @ [.., end]) => {
                let (first, near) = self.window(route);
                match (
                    near.iter().position(|&on| on == next),
                    self.trail.iter().position(|&on| on == next),
                ) {
                    (Some(at), _) => {
                        self.progress = first + at;
                        self.trail.clear();
                    }
                    (None, Some(depth)) => self.trail.truncate(depth),
                    (None, None) => self.trail.extend(Some(here).filter(|&here| here != next)),
                }
                next == *end
            }
            _ => guide
                .field()
                .is_none_or(|field| field.ways_back(next).next().is_none()),
        };
        self.ticks_on_way = if has_arrived {
            0
        } else {
            self.ticks_on_way.saturating_add(1)
        };
    }
}

/// A few tiles, sorted by their ranks.
#[derive(Clone)]
pub(super) struct Choices {
    ranked: [(u64, Position); Self::MOST],
    first: usize,
    end: usize,
    /// Four bits for each tile, which break ties.
    chance: u64,
}

impl Choices {
    /// A tile, its neighbours, and a few links.
    const MOST: usize = 12;

    #[inline]
    fn add(&mut self, tile: Position, class: u8, cost: u32) {
        self.chance = self.chance.rotate_right(4);
        let choice = (
            u64::from(class) << 36 | u64::from(cost) << 4 | self.chance & 15,
            tile,
        );
        let mut place = self.end;
        self.end = Self::MOST.min(self.end + 1);
        while place > 0 && self.ranked[place - 1].0 > choice.0 {
            if place < Self::MOST {
                self.ranked[place] = self.ranked[place - 1];
            }
            place -= 1;
        }
        if place < Self::MOST {
            self.ranked[place] = choice;
        }
    }
}

impl Iterator for Choices {
    type Item = Position;

    #[inline]
    fn next(&mut self) -> Option<Position> {
        let choice = self.ranked[..self.end].get(self.first)?;
        self.first += 1;
        Some(choice.1)
    }
}
