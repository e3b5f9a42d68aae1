//! The places at which a unit has arrived at a goal.

use super::{Ground, Unit};
use crate::{Direction, Position, TileSet};

/// Each takes in the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Arrival {
    /// Its top left tile is on the goal.
    #[default]
    On,
    /// Some tile of its body is.
    Covering,
    /// It would be after one more step, were the goal free.
    Beside,
}

impl Ground<'_> {
    /// Gives `visit` each place where the unit fits and has arrived at `goal`, some more than once.
    #[inline]
    pub(crate) fn places_for<E>(
        &self,
        goal: Position,
        arrival: Arrival,
        mut visit: impl FnMut(Position) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut offer = |place| {
            if self.fits(place) {
                visit(place)
            } else {
                Ok(())
            }
        };
        if arrival == Arrival::On {
            return offer(goal);
        }
        for covering in self.unit.places_over(self.board, goal) {
            offer(covering)?;
            for direction in Direction::ALL
                .into_iter()
                .filter(|_| arrival == Arrival::Beside)
            {
                let beside = self.board.step(covering, direction);
                (beside.filter(|&place| self.is_passable(place, direction.reversed())))
                    .map_or(Ok(()), &mut offer)?;
            }
        }
        Ok(())
    }

    /// A goal at which a unit at `place` has arrived.
    pub(crate) fn goal_at(
        &self,
        place: Position,
        arrival: Arrival,
        is_goal: impl Fn(Position) -> bool,
    ) -> Option<Position> {
        let on = |place| Some(place).filter(|&place| is_goal(place));
        let covered = |place| match self.unit == Unit::ONE_TILE {
            true => on(place),
            false => self.unit.tiles(self.board, place).find_map(on),
        };
        let ahead = |direction| {
            covered(self.board.step(place, direction)?)
                .filter(|_| self.is_passable(place, direction))
        };
        match arrival {
            Arrival::On => on(place),
            Arrival::Covering => covered(place),
            Arrival::Beside => {
                covered(place).or_else(|| Direction::ALL.into_iter().find_map(ahead))
            }
        }
    }

    /// Whether a unit at `place` has arrived at one of `goals`.
    #[inline]
    pub(crate) fn has_arrived(&self, place: Position, arrival: Arrival, goals: &TileSet) -> bool {
        match arrival {
            Arrival::On => goals.contains(place),
            _ => {
                self.is_near(place, goals)
                    && self
                        .goal_at(place, arrival, |tile| goals.contains(tile))
                        .is_some()
            }
        }
    }
}
