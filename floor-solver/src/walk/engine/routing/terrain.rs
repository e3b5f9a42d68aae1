//! One query: the ground that it is asked on, and the tiles that would answer it.

use alloc::vec::Vec;

use super::bit_lines::Scans;
use super::geometry::{Area, Spot};
use super::goals::Goals;
use super::live_regions::LiveRegions;
use super::obstacles::{Crowd, Obstacles};
use super::subgoal_graph::SubgoalGraph;
use crate::grid::SquareMoves;
use crate::{Costs, Floor, SizeError, TileSet};

/// All that is known of the ground. Every grid has the floor's size.
#[derive(Clone, Copy)]
pub(crate) struct Terrain<'a> {
    /// Firm where the unit's top left tile may be.
    pub(crate) floor: &'a Floor,
    pub(crate) moves: SquareMoves,
    pub(crate) unit: Spot,
    pub(crate) scans: Option<&'a Scans>,
    /// No route joins two of them.
    pub(crate) regions: Option<&'a LiveRegions>,
    pub(crate) graph: Option<&'a SubgoalGraph>,
    pub(crate) blocked: Option<&'a TileSet>,
    pub(crate) costs: Option<&'a Costs>,
}

impl<'a> Terrain<'a> {
    pub(crate) fn bare(floor: &'a Floor, moves: SquareMoves) -> Self {
        Self {
            floor,
            moves,
            unit: Spot::ONE,
            scans: None,
            regions: None,
            graph: None,
            blocked: None,
            costs: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wishes {
    pub(crate) beside: bool,
    pub(crate) or_closest: bool,
    pub(crate) limit: Option<u32>,
}

impl Wishes {
    pub(crate) const NONE: Self = Self {
        beside: false,
        or_closest: false,
        limit: None,
    };
}

#[derive(Clone, Default)]
pub(crate) struct Query {
    pub(crate) start: Spot,
    /// The tiles that the unit is to cover or stand beside, in reading order.
    pub(crate) targets: Vec<Spot>,
    pub(crate) wishes: Wishes,
}

impl Query {
    pub(super) fn obstacles<'a>(&'a self, terrain: &Terrain<'a>) -> Obstacles<'a> {
        let crowd = terrain.blocked.map(|blocked| Crowd {
            blocked,
            unit: terrain.unit,
            start: self.start,
            goals: if self.wishes.beside {
                &[]
            } else {
                &self.targets
            },
        });
        Obstacles {
            floor: terrain.floor,
            crowd,
        }
    }

    /// Makes `goals` the free tiles on which the route may end, less those known to be cut off.
    pub(super) fn find_goals(
        &self,
        terrain: &Terrain<'_>,
        goals: &mut Goals,
    ) -> Result<(), SizeError> {
        let obstacles = self.obstacles(terrain);
        let region = |tile| terrain.regions.map(|regions| regions.label(tile));
        let home = region(self.start);
        let is_open = |&tile: &Spot| obstacles.is_free(tile) && region(tile) == home;
        goals.clear();
        for &target in &self.targets {
            let on = Area::covering(target, terrain.unit);
            if !self.wishes.beside || on.gap(self.start) == Spot::ZERO {
                goals.add(on.tiles().filter(is_open))?;
                continue;
            }
            let is_a_step_away = |&tile: &Spot| {
                let step = on.nearest(tile) - tile;
                let is_free = |at: Spot| at == tile + step || obstacles.is_free(at);
                step != Spot::ZERO && step.is_step(tile, terrain.moves, is_free)
            };
            goals.add(on.grown().tiles().filter(is_a_step_away).filter(is_open))?;
        }
        goals.finish()
    }

    /// Makes `goals` the tiles of `spans` from which the unit's body is nearest a target, in a
    /// straight line. Each span lies within a row.
    pub(super) fn find_closest(
        &self,
        unit: Spot,
        spans: impl Iterator<Item = Area>,
        goals: &mut Goals,
    ) -> Result<(), SizeError> {
        let (mut least, mut reach) = (u64::MAX, i32::MAX);
        for span in spans {
            let row = span.first.row;
            let first =
                (self.targets).partition_point(|target| target.row < row.saturating_sub(reach));
            for &target in &self.targets[first..] {
                let on = Area::covering(target, unit);
                if on.first.row > row.saturating_add(reach) {
                    break;
                }
                let (first, last) = (span.nearest(on.first), span.nearest(on.last));
                let squared = on.gap(first).squared();
                if squared < least {
                    (least, reach) = (squared, squared.isqrt().try_into().unwrap_or(i32::MAX));
                    goals.clear();
                }
                if squared == least {
                    goals.add(Area { first, last }.tiles())?;
                }
            }
        }
        goals.finish()
    }
}
