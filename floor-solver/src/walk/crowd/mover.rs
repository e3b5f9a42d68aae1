//! What a unit of a crowd remembers between ticks.

use alloc::vec::Vec;

use super::guide::{Guide, Way};
use crate::Position;
use crate::support::memory;
use crate::walk::{PreparedFloor, WalkError};

/// How far back and ahead a unit that has been pushed aside looks for its route.
const LOOK: usize = 4;

/// One unit of a [`Crowd`](super::Crowd): where it is, and what it remembers between ticks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Mover {
    position: Position,
    ticks_on_way: u32,
    ticks_waiting: u32,
    /// The last tile of its route that it stood on, by its place in the route.
    pub(super) progress: usize,
    /// If it has been pushed off its route, the tiles that lead back, from that one.
    pub(super) trail: Vec<Position>,
    /// What is left of a way round something, with the next tile last.
    pub(super) detour: Vec<Position>,
}

impl Mover {
    /// A unit at `position`. Make a new one to put a unit somewhere else.
    pub const fn new(position: Position) -> Self {
        Self {
            position,
            ticks_on_way: 0,
            ticks_waiting: 0,
            progress: 0,
            trail: Vec::new(),
            detour: Vec::new(),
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

    /// For how many ticks in a row it has wanted to move and has not. If that grows large, find it
    /// a new way.
    pub const fn ticks_waiting(&self) -> u32 {
        self.ticks_waiting
    }

    /// The tiles of the route around its progress, and the place of the first.
    #[inline]
    pub(super) fn window<'a>(&self, route: &'a [Position]) -> (usize, &'a [Position]) {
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
        if let Way::Map(map) = guide.way {
            map.check_way_back()?;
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
        // The guide may be another than it was.
        let is_useless = |&end: &Position| !guide.is_fixed() && !guide.is_ahead(self, end);
        if self.detour.first().is_some_and(is_useless) {
            self.detour.clear();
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
        if next != here && !self.detour.is_empty() {
            match self.detour.pop() == Some(next) {
                // It may have come out far along its route, where it will find its place anew.
                true if self.detour.is_empty() => self.trail.clear(),
                true => {}
                false => self.detour.clear(),
            }
        }
        let count = |ticks: u32, goes_on| if goes_on { ticks.saturating_add(1) } else { 0 };
        self.ticks_on_way = count(self.ticks_on_way, !has_arrived);
        if !guide.is_fixed() {
            self.ticks_waiting = count(self.ticks_waiting, !has_arrived && next == here);
        }
    }
}
