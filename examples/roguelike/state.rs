//! All that changes in play, which is also all that a save holds.

use anyhow::{Context, Result, ensure};
use floor_solver::{Floor, Position, TileSet, format};
use piece_structures::{PriorityQueue, Queue};
use serde::{Deserialize, Serialize};

use crate::level;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    Rat,
    Goblin,
    /// It covers 2 × 2 tiles.
    Ogre,
}

impl Kind {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rat => "rat",
            Self::Goblin => "goblin",
            Self::Ogre => "ogre",
        }
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Rat => 'r',
            Self::Goblin => 'g',
            Self::Ogre => 'O',
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Monster {
    pub(crate) kind: Kind,
    /// Its top left tile.
    pub(crate) position: Position,
    pub(crate) health: u8,
    pub(crate) is_awake: bool,
}

impl Monster {
    /// The tiles that it would cover at `corner`.
    pub(crate) fn body_at(self, corner: Position) -> impl Iterator<Item = Position> {
        let offsets = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        let count = if self.kind == Kind::Ogre { 4 } else { 1 };
        offsets
            .take(count)
            .filter_map(move |(rows, columns)| corner.offset(rows, columns))
    }

    pub(crate) fn body(self) -> impl Iterator<Item = Position> {
        self.body_at(self.position)
    }

    /// Rats always run, and goblins do when they are hurt.
    pub(crate) fn is_afraid(self) -> bool {
        self.kind != Kind::Ogre && self.health == 1
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) time: u32,
    pub(crate) hero: Position,
    pub(crate) health: u8,
    /// By the time of each one's next move. Those due together keep their order.
    pub(crate) monsters: PriorityQueue<u32, Monster, 16>,
    pub(crate) open_doors: Vec<Position>,
    #[serde(with = "format::compact")]
    pub(crate) explored: TileSet,
    pub(crate) log: Queue<String, 3>,
}

impl State {
    pub(crate) fn new(ground: &Floor) -> Result<Self> {
        let hero = level::tiles().find(|&(_, symbol)| symbol == '@');
        let mut state = Self {
            time: 0,
            hero: hero.context("the level has no hero")?.0,
            health: 40,
            monsters: PriorityQueue::new(),
            open_doors: Vec::new(),
            explored: TileSet::new(ground.rows(), ground.columns())?,
            log: Queue::new(),
        };
        for (kind, health) in [(Kind::Rat, 1), (Kind::Goblin, 3), (Kind::Ogre, 8)] {
            for (position, _) in level::tiles().filter(|&(_, symbol)| symbol == kind.symbol()) {
                state.monsters.push(
                    1,
                    Monster {
                        kind,
                        position,
                        health,
                        is_awake: false,
                    },
                )?;
            }
        }
        state.say("Explore the whole keep, and live.");
        Ok(state)
    }

    /// Refuses a save that play could not have led to.
    pub(crate) fn check(&self, ground: &Floor) -> Result<()> {
        let bodies = self.monsters.iter().flat_map(|(_, monster)| monster.body());
        let mut tiles = bodies
            .chain([self.hero])
            .chain(self.open_doors.iter().copied());
        ensure!(
            tiles.all(|tile| ground.is_firm(tile)),
            "something is inside a wall"
        );
        let is_on_time = self.monsters.iter().all(|(&due, _)| due > self.time);
        ensure!(is_on_time && self.time < u32::MAX / 2, "its clock is wrong");
        Ok(())
    }

    pub(crate) fn monster_at(&self, tile: Position) -> Option<Monster> {
        let mut monsters = self.monsters.iter().map(|(_, &monster)| monster);
        monsters.find(|monster| monster.body().any(|covered| covered == tile))
    }

    pub(crate) fn say(&mut self, message: impl Into<String>) {
        self.log.push_back_evicting(message.into());
    }
}
