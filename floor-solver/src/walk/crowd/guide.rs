//! What a unit of a crowd follows, and which tiles it therefore prefers.

use core::hint::select_unpredictable;

use super::Mover;
use super::choices::Choices;
use super::detour::LONGEST;
use crate::walk::engine::field::Field;
use crate::walk::ground::{Ground, Step, Terrain};
use crate::walk::{FleeMap, Route, WalkMap};
use crate::{Position, TileSet};

/// What one unit of a [`Crowd`](super::Crowd) follows this tick.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Guide<'a> {
    pub(super) way: Way<'a>,
    pub(super) blocked: Option<&'a TileSet>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Way<'a> {
    Map(&'a WalkMap),
    Flight(&'a FleeMap),
    /// With no tiles, the unit is idle.
    Route(&'a [Position]),
    Fixed,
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
    /// retraces its steps. If a wall has gone up across the route, and there is no short way round,
    /// it waits there for a new one. A unit that is inside a wall follows its route out.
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

    /// Stays where it is, and cannot be pushed. Others go round it after a short wait.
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
    pub(super) fn field(&self) -> Option<&'a Field> {
        match self.way {
            Way::Map(map) => Some(&map.field),
            Way::Flight(map) => Some(&map.peril),
            Way::Route(_) | Way::Fixed => None,
        }
    }

    #[inline]
    pub(super) fn view_of(&self, ground: &Ground<'a>) -> Ground<'a> {
        let mut ground = *ground;
        ground.blocked = self.blocked;
        ground
    }

    /// Whether the unit may be led onto `tile`.
    pub(super) fn covers(&self, tile: Position) -> bool {
        self.field().is_none_or(|field| field.get(tile).is_some())
    }

    /// Whether `tile` is farther along the way than the unit has come.
    pub(super) fn is_ahead(&self, mover: &Mover, tile: Position) -> bool {
        match (self.way, self.field()) {
            (Way::Route(route), _) => (route.iter().skip(mover.progress.saturating_add(1)))
                .take(LONGEST as usize)
                .any(|&on| on == tile),
            (_, Some(field)) => (field.get(tile).zip(field.get(mover.position())))
                .is_some_and(|(there, here)| there < here),
            _ => false,
        }
    }

    /// The tiles that the unit could be on next, best first.
    pub(super) fn choices(&self, ground: &Ground<'a>, mover: &Mover, chance: u64) -> Choices {
        let (here, ground) = (mover.position(), self.view_of(ground));
        let mut choices = self.usual_choices(&ground, mover, chance);
        let is_open = |&&next: &&Position| ground.neighbours(here).any(|tile| tile == next);
        if let Some(&next) = mover.detour.last().filter(is_open) {
            choices.insert(0, next);
            choices.insert(1, here);
        }
        choices
    }

    #[inline(always)]
    fn usual_choices(&self, ground: &Ground<'_>, mover: &Mover, chance: u64) -> Choices {
        let here = mover.position();
        let mut choices = Choices::new(chance);
        let rank_on_map = self
            .field()
            .and_then(|field| Some((field, field.get(here)?)));
        if let Some((field, value)) = rank_on_map {
            let (mut has_arrived, open) = (true, ground.open_ways(here));
            for (tile, edge) in field.predecessors(here) {
                let (there, total) = (
                    field.values[edge.cell],
                    field.values[edge.cell].saturating_add(edge.price),
                );
                has_arrived &= total != value;
                // The map may be older than the ground.
                let is_open = match edge.step {
                    Step::Toward(way) => open >> way as u8 & 1 == 1,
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
            last_place(near, tile),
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
        ground.neighbours(here).for_each(&mut add);
        let next = route.get(mover.progress.saturating_add(1)).copied();
        (next.into_iter().filter(|&next| ground.lets_out(here, next))).for_each(&mut add);
        // Nobody is pushed through a portal that is not on its way.
        let links = ground.links.at(here, false).iter().map(|link| link.there);
        links
            .filter(|tile| ground.is_free(*tile) && near.contains(tile))
            .for_each(add);
        choices
    }
}

/// Where `tile` comes last. That is hard to predict, so the search has no early end.
#[inline(always)]
fn last_place(tiles: &[Position], tile: Position) -> Option<usize> {
    let past = (1..).zip(tiles).fold(0_usize, |past, (count, on)| {
        select_unpredictable(
            (on.row == tile.row) & (on.column == tile.column),
            count,
            past,
        )
    });
    past.checked_sub(1)
}
