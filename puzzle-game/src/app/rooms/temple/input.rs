//! Turning keys, clicks and taps into steps and marks.

use std::collections::VecDeque;

use super::controls::Action;
use super::hall::Hall;
use crate::app::input::gestures::{Gesture, Kind};
use crate::app::rooms::lens::Lens;
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::app::widgets::artwork::Artwork;
use crate::{Direction, Mark, Move, Position, Temple};

#[derive(Default)]
pub(crate) struct View {
    /// The rest of a walk to a tile that was clicked, and the tile that its next step is from.
    walk: Option<(Position, VecDeque<Direction>)>,
    /// The tile under the pencil, while the keys move that and not the explorer.
    pub(super) pencil: Option<Position>,
    pub(super) lens: Lens,
    pub(super) scenery: Artwork,
}

impl View {
    /// The tile of the pencil, or else of the explorer.
    pub(super) fn focus(&self, temple: &Temple) -> Position {
        self.pencil.unwrap_or(temple.explorer())
    }

    pub(super) fn act(&mut self, action: Action, round: &mut Round, temple: &Temple, hall: &Hall) {
        match (action, self.pencil) {
            (Action::Step(way), None) => _ = round.play(Move::Step(hall.on_floor(way))),
            (Action::Step(way), Some(tile)) => {
                self.pencil = neighbour(temple, tile, hall.on_floor(way)).or(self.pencil);
            }
            (Action::Act, None) => _ = round.play(Move::Chisel),
            (Action::Act, Some(tile)) => mark(round, temple, tile),
            (Action::Pencil, _) => {
                (self.pencil, self.walk) = (self.pencil.xor(Some(temple.explorer())), None);
                round.message = None;
            }
            (Action::Zoom(doublings), _) => {
                let anchor = hall.rect(self.focus(temple)).center();
                self.lens.zoom(doublings, anchor);
            }
        }
    }

    pub(super) fn point(
        &mut self,
        round: &mut Round,
        temple: &Temple,
        hall: &Hall,
        gesture: Gesture,
    ) {
        let Some(tile) = hall.tile_at(gesture.at) else {
            return;
        };
        // A finger that slips or lingers must not cause a fall.
        let (here, is_exact) = (temple.explorer(), !gesture.by_finger);
        match (gesture.kind, self.pencil) {
            (Kind::RightClick, None) if tile == here && is_exact => _ = round.play(Move::Chisel),
            (Kind::RightClick | Kind::Hold, _) | (Kind::Click, Some(_)) => {
                self.pencil = self.pencil.and(Some(tile));
                mark(round, temple, tile);
            }
            (Kind::Click, None) => {
                let leads_there = |way: &Direction| neighbour(temple, here, *way) == Some(tile);
                let step = Direction::ALL.into_iter().find(leads_there);
                let step = step.filter(|_| is_exact).map(|way| vec![way]);
                match step.or_else(|| temple.route(tile)) {
                    Some(route) if route.is_empty() && is_exact => round.say(tr!("temple-here")),
                    Some(route) if route.is_empty() => round.say(tr!("temple-here-touch")),
                    Some(route) => self.walk = Some((here, route.into())),
                    None => round.say(tr!("temple-no-way")),
                }
            }
            _ => {}
        }
    }

    pub(super) fn walk_on(&mut self, round: &mut Round, temple: &Temple, stride: f32) {
        // A key or an undo has taken the explorer off the route.
        self.walk
            .take_if(|(from, steps)| *from != temple.explorer() || steps.is_empty());
        if let Some((from, steps)) = &mut self.walk
            && stride >= 1.0
            && let Some(way) = steps.pop_front()
        {
            *from = neighbour(temple, *from, way).unwrap_or(*from);
            round.play(Move::Step(way));
        }
    }
}

pub(super) fn neighbour(temple: &Temple, tile: Position, way: Direction) -> Option<Position> {
    way.neighbour(tile, temple.floor().rows(), temple.floor().columns())
}

pub(super) fn mark_on(temple: &Temple, tile: Position) -> Option<Mark> {
    let found = temple.marks().find(|&(marked, _)| marked == tile);
    found.map(|(_, mark)| mark)
}

/// A cross, then a ring, then nothing.
fn mark(round: &mut Round, temple: &Temple, tile: Position) {
    let mark = match mark_on(temple, tile) {
        None => Some(Mark::Cross),
        Some(Mark::Cross) => Some(Mark::Ring),
        Some(_) => None,
    };
    round.play(Move::Mark { tile, mark });
}
