//! Picking pieces up, turning them, and putting them down or away.

use eframe::egui::Pos2;

use super::atlas::Atlas;
use super::camera;
use super::state::{Hand, ViewState, table};
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::{Move, Piece, Table, Turning};

impl ViewState {
    /// Lifts a piece's group, or the whole selection if it is part of that.
    pub(super) fn pick_up(&mut self, table: &Table, piece: Piece) {
        let place = table.spot(piece).map(camera::place);
        let mut groups = self.selected(table);
        if !self.selection.contains(&piece) || place.is_none() {
            self.selection.clear();
        }
        if self.selection.is_empty() || groups.len() == 1 {
            groups = vec![(piece, place.unwrap_or(self.cursor))];
        }
        let from_cursor = |(piece, place): (Piece, Pos2)| (piece, place - self.cursor);
        self.box_corner = None;
        self.hand = Some(Hand {
            held: groups.into_iter().map(from_cursor).collect(),
            quarters: 0,
            from: place.map(|_| self.cursor),
        });
    }

    /// One group snaps. Several are laid down as they are.
    pub(super) fn put_down(&mut self, round: &mut Round) {
        let Some(Hand {
            held,
            quarters,
            from,
        }) = self.hand.take()
        else {
            return;
        };
        if held.len() > 1 && from == Some(self.cursor) && quarters == 0 {
            return;
        }
        let mut moves = Vec::new();
        for &(piece, way) in &held {
            let to = camera::spot(self.cursor + way);
            moves.extend((quarters > 0).then_some(Move::Turn { piece, quarters }));
            moves.push(match held.len() {
                1 => Move::Slide { piece, to },
                _ => Move::Lay { piece, to },
            });
        }
        if let [(piece, _)] = held[..] {
            self.snapped = table(round).group(piece).collect();
            self.selection.clear();
        }
        round.play_together(&moves);
    }

    pub(super) fn turn(&mut self, round: &mut Round, atlas: &Atlas, quarters: u8) {
        if table(round).turning() == Turning::Upright {
            return;
        }
        if let Some(hand) = &mut self.hand {
            hand.quarters = (hand.quarters + quarters) % 4;
            return;
        }
        let targets = self.targets(table(round), atlas);
        if targets.is_empty() {
            return round.say(tr!("table-no-target"));
        }
        let mut moves: Vec<Move> = targets
            .iter()
            .map(|&piece| Move::Turn { piece, quarters })
            .collect();
        if let [piece] = targets[..] {
            moves.extend(table(round).spot(piece).map(|to| Move::Slide { piece, to }));
            self.snapped = table(round).group(piece).collect();
        }
        round.play_together(&moves);
    }

    /// Opens a tray, and puts the loose ones of these pieces in it, as they were turned in the hand.
    pub(super) fn put_away(&mut self, round: &mut Round, mut pieces: Vec<Piece>, tray: usize) {
        let (table, quarters) = (
            table(round),
            self.hand.take().map_or(0, |hand| hand.quarters),
        );
        // Groups alone are left for the rules to refuse, which says why.
        if pieces.iter().any(|&piece| table.is_loose(piece)) {
            pieces.retain(|&piece| table.is_loose(piece));
        }
        let mut moves = Vec::new();
        for &piece in &pieces {
            moves.extend((quarters > 0).then_some(Move::Turn { piece, quarters }));
            if table.tray_of(piece) != Some(tray) {
                moves.push(Move::PutAway { piece, tray });
                self.slot = usize::MAX;
            }
        }
        if pieces.is_empty() {
            self.slot = 0;
        }
        self.open_tray = tray;
        if !moves.is_empty() && round.play_together(&moves).is_some() {
            self.selection.clear();
        }
    }
}
