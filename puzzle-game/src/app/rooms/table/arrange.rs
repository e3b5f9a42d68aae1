//! Laying many pieces out at once.

use eframe::egui::{Color32, Pos2, Vec2, ecolor::HsvaGamma};

use super::atlas::Atlas;
use super::camera::{self, Camera};
use super::state::{self, ViewState, table};
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::random::Random;
use crate::{Move, Piece, Spot, Table};

#[derive(Clone, Copy)]
pub(super) enum Order {
    /// Each piece stays on its side of the others.
    AsTheyLie,
    ByColour,
}

impl ViewState {
    /// Spreads a selection of several pieces where it lies, or else every loose piece around the frame.
    pub(super) fn spread(&mut self, round: &mut Round, atlas: &Atlas, order: Order) {
        let table = table(round);
        let everything = self.selected(table).len() < 2;
        let is_wanted = |piece: &Piece| {
            table.is_loose(*piece) && (everything || self.selection.contains(piece))
        };
        let placed = |piece| Some((piece, camera::place(table.spot(piece)?)));
        let mut loose: Vec<(Piece, Pos2)> = table
            .pieces()
            .filter(is_wanted)
            .filter_map(placed)
            .collect();
        if loose.is_empty() {
            return round.say(tr!("table-nothing-loose"));
        }
        let sum = loose
            .iter()
            .fold(Vec2::ZERO, |sum, (_, place)| sum + place.to_vec2());
        let around = if everything {
            atlas.frame.center()
        } else {
            sum.to_pos2() / loose.len() as f32
        };
        // From the top, clockwise.
        let bearing = |place: Pos2| -f32::atan2(place.x - around.x, place.y - around.y);
        loose.sort_by(|(_, a), (_, b)| bearing(*a).total_cmp(&bearing(*b)));
        if let Order::ByColour = order {
            // Where a piece lies breaks no tie, so a second sort moves nothing. Nor does the order of
            // the numbers, which would give the picture away.
            let jumbled = |piece: Piece| Random::new(piece.number() as u64).next();
            loose.sort_by_cached_key(|&(piece, _)| {
                (colour_order(atlas.colour(piece)), jumbled(piece))
            });
        }
        let pieces = loose.into_iter().map(|(piece, _)| piece).collect();
        let moves = self.shown_nearest(table, pieces, camera::spot(around));
        self.lay_out(round, atlas, &moves);
    }

    /// Lays the open tray's pieces in the middle of the view, and selects them.
    pub(super) fn tip_out(&mut self, round: &mut Round, atlas: &Atlas) {
        let pieces = table(round).tray(self.open_tray).to_vec();
        let moves = table(round).spread(pieces.iter().copied(), camera::spot(self.camera.centre));

        self.lay_out(round, atlas, &moves);
        self.selection = pieces.into_iter().collect();
    }

    /// Hidden pieces take the outer spots, so that those in view lie together.
    fn shown_nearest(&self, table: &Table, pieces: Vec<Piece>, around: Spot) -> Vec<Move> {
        let moves = table.spread(pieces.iter().copied(), around);
        let (hidden, shown): (Vec<Piece>, Vec<Piece>) =
            pieces.iter().partition(|&&piece| self.hides(table, piece));
        let mut spots: Vec<(usize, Spot)> = destinations(&moves).enumerate().collect();
        let (rows, columns) = (table.size().rows() as i32, table.size().columns() as i32);
        let from_frame = |Spot { x, y }| {
            (2 * x.abs() - columns * Spot::PIECE).max(2 * y.abs() - rows * Spot::PIECE)
        };
        spots.sort_by_key(|&(_, spot)| from_frame(spot - around));
        let (near, far) = spots.split_at_mut(shown.len());
        near.sort_by_key(|&(clockwise, _)| clockwise);
        far.sort_by_key(|&(clockwise, _)| clockwise);
        let lay = |(piece, (_, to))| Move::Lay { piece, to };
        shown
            .into_iter()
            .chain(hidden)
            .zip(spots)
            .map(lay)
            .collect()
    }

    fn lay_out(&mut self, round: &mut Round, atlas: &Atlas, moves: &[Move]) {
        self.hand = None;
        let mut changes = moves.to_vec();
        changes.retain(|action| !matches!(*action, Move::Lay { piece, to } if table(round).spot(piece) == Some(to)));
        if changes.is_empty() {
            round.say(tr!("table-laid-out"));
        } else {
            round.play_together(&changes);
        }
        let view = self.camera.view().shrink(0.5);
        if !destinations(moves).all(|spot| view.contains(camera::place(spot))) {
            self.camera = Camera::showing(state::extent(table(round), atlas), self.camera.stage);
        }
    }
}

fn destinations(moves: &[Move]) -> impl Iterator<Item = Spot> {
    moves.iter().filter_map(|action| match *action {
        Move::Lay { to, .. } => Some(to),
        _ => None,
    })
}

/// Greys from dark to light, and then the rainbow, each hue from dark to light.
fn colour_order(colour: Color32) -> (Option<u8>, u8) {
    let HsvaGamma { h, s, v, .. } = colour.into();
    let (most, least) = (
        colour.r().max(colour.g()).max(colour.b()),
        colour.r().min(colour.g()).min(colour.b()),
    );
    let has_hue = s > 0.15 && most - least > 14;
    (has_hue.then_some((h * 24.0) as u8), (v * 255.0) as u8)
}
