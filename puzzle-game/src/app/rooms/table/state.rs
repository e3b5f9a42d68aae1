//! The player's side of the table: the view, the cursor, the selection and the hand.

use std::collections::BTreeSet;

use eframe::egui::{Pos2, Rect, Vec2};

use super::atlas::Atlas;
use super::batch::turned;
use super::camera::{self, Camera};
use super::shape::Detail;
use crate::app::rooms::round::Round;
use crate::app::widgets::form::FINGER;
use crate::{Move, Piece, Room, Table, Turning};

/// How far a piece reaches from its centre, knobs included.
pub(super) const REACH: f32 = 0.8;

pub(super) fn table(round: &Round) -> &Table {
    match round.game.room() {
        Room::Table(table) => table,
        _ => unreachable!("this screen is shown only at a table"),
    }
}

/// The frame and every piece that is out.
pub(super) fn extent(table: &Table, atlas: &Atlas) -> Rect {
    let mut extent = atlas.frame;
    for spot in table.pieces().filter_map(|piece| table.spot(piece)) {
        extent.extend_with(camera::place(spot));
    }
    extent.expand(REACH + 0.1)
}

/// Groups that are being carried. The game hears of them only when they are put down.
pub(super) struct Hand {
    /// A piece of each group, and the way from the cursor to its centre.
    pub(super) held: Vec<(Piece, Vec2)>,
    pub(super) quarters: u8,
    /// Where the cursor was at the start, unless the piece came from a tray.
    from: Option<Pos2>,
}

pub(super) struct ViewState {
    pub(super) camera: Camera,
    /// Where keys and buttons act. It follows the mouse, and the arrows move it.
    pub(super) cursor: Pos2,
    /// Whether the keys moved the cursor last, so that it must be drawn.
    pub(super) by_keys: bool,
    pub(super) by_finger: bool,
    /// Whether a drag draws a box wherever it starts, and a tap selects.
    pub(super) selecting: bool,
    pub(super) hand: Option<Hand>,
    /// Whole groups, none in a tray.
    pub(super) selection: BTreeSet<Piece>,
    /// The first corner of a selection that is being boxed.
    pub(super) box_corner: Option<Pos2>,
    pub(super) border_only: bool,
    pub(super) guide: bool,
    pub(super) peeking: bool,
    pub(super) open_tray: usize,
    /// The piece of the open tray that the keys would take.
    pub(super) slot: usize,
    /// The pieces that last snapped.
    pub(super) snapped: Vec<Piece>,
}

impl ViewState {
    pub(super) fn new(camera: Camera) -> Self {
        Self {
            camera,
            cursor: camera.centre,
            by_keys: false,
            by_finger: false,
            selecting: false,
            hand: None,
            selection: BTreeSet::new(),
            box_corner: None,
            border_only: false,
            guide: false,
            peeking: false,
            open_tray: 0,
            slot: 0,
            snapped: Vec::new(),
        }
    }

    /// A piece of each group that is shown, from the bottom up, with its place.
    pub(super) fn shown(&self, table: &Table) -> Vec<(Piece, Pos2)> {
        let placed = |piece| Some((piece, camera::place(table.spot(piece)?)));
        let groups = table.groups().into_iter();
        groups
            .filter(|&piece| !self.hides(table, piece))
            .filter_map(placed)
            .collect()
    }

    pub(super) fn hides(&self, table: &Table, piece: Piece) -> bool {
        self.border_only && table.is_loose(piece) && !table.is_border(piece)
    }

    /// The top piece under the cursor, or else one that it only just misses.
    pub(super) fn pointed_at(&self, table: &Table, atlas: &Atlas) -> Option<Piece> {
        let fingertip = if self.by_finger { FINGER / 2.0 } else { 0.0 };
        let slack = (fingertip / self.camera.zoom).max(0.56);
        let from_top = self.shown(table).into_iter().rev();
        let way = |piece| Some((piece, self.cursor - camera::place(table.spot(piece)?)));
        let near: Vec<(Piece, Vec2)> = (from_top.flat_map(|(piece, _)| table.group(piece)))
            .filter_map(way)
            .filter(|(_, way)| way.abs().max_elem() < REACH.max(slack))
            .collect();
        let under = near.iter().find(|&&(piece, way)| {
            let upright = turned(way, 4 - table.quarters(piece));
            atlas.shape(piece, Detail::Medium).contains(upright)
        });
        let nearest = near
            .iter()
            .min_by(|a, b| a.1.length_sq().total_cmp(&b.1.length_sq()));
        let missed = nearest.filter(|(_, way)| way.abs().max_elem() < slack);
        under.or(missed).map(|&(piece, _)| piece)
    }

    /// A piece of each selected group, in the order that they lie. The order of their numbers
    /// would give the picture away.
    pub(super) fn selected(&self, table: &Table) -> Vec<(Piece, Pos2)> {
        let mut groups = self.shown(table);
        groups.retain(|(piece, _)| self.selection.contains(piece));
        groups.sort_by(|(_, a), (_, b)| a.y.total_cmp(&b.y).then(a.x.total_cmp(&b.x)));
        groups
    }

    /// What a key acts on: the hand, or else the selection, or else the piece at the cursor.
    pub(super) fn targets(&self, table: &Table, atlas: &Atlas) -> Vec<Piece> {
        match &self.hand {
            Some(hand) => hand.held.iter().map(|&(piece, _)| piece).collect(),
            None if self.selection.is_empty() => {
                self.pointed_at(table, atlas).into_iter().collect()
            }
            None => self
                .selected(table)
                .iter()
                .map(|&(piece, _)| piece)
                .collect(),
        }
    }

    pub(super) fn toggle(&mut self, table: &Table, piece: Piece) {
        if self.selection.contains(&piece) {
            table
                .group(piece)
                .for_each(|it| _ = self.selection.remove(&it));
        } else {
            self.selection.extend(table.group(piece));
        }
    }

    /// Adds each group that has a piece's centre in the box.
    pub(super) fn close_box(&mut self, table: &Table) {
        let Some(corner) = self.box_corner.take() else {
            return;
        };
        let area = Rect::from_two_pos(corner, self.cursor);
        let is_inside = |piece| {
            table
                .spot(piece)
                .is_some_and(|it| area.contains(camera::place(it)))
        };
        for (piece, _) in self.shown(table) {
            if table.group(piece).any(is_inside) {
                self.selection.extend(table.group(piece));
            }
        }
    }

    /// Lifts a piece's group, or the whole selection if it is part of that.
    pub(super) fn pick_up(&mut self, table: &Table, piece: Piece) {
        let place = table.spot(piece).map(camera::place);
        let mut groups = self.selected(table);
        if !self.selection.contains(&piece) {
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
        let mut moves: Vec<Move> = targets
            .iter()
            .map(|&piece| Move::Turn { piece, quarters })
            .collect();
        if let [piece] = targets[..] {
            moves.extend(table(round).spot(piece).map(|to| Move::Slide { piece, to }));
            self.snapped = table(round).group(piece).collect();
        }
        if !moves.is_empty() {
            round.play_together(&moves);
        }
    }

    /// Opens a tray, and puts the loose ones of these pieces in it.
    pub(super) fn put_away(&mut self, round: &mut Round, mut pieces: Vec<Piece>, tray: usize) {
        let table = table(round);
        if pieces.iter().any(|&piece| table.is_loose(piece)) {
            pieces.retain(|&piece| table.is_loose(piece) && table.tray_of(piece) != Some(tray));
        }
        (self.open_tray, self.hand) = (tray, None);
        self.slot = if pieces.is_empty() { 0 } else { usize::MAX };
        let moves: Vec<Move> = pieces
            .into_iter()
            .map(|piece| Move::PutAway { piece, tray })
            .collect();
        if !moves.is_empty() && round.play_together(&moves).is_some() {
            self.selection.clear();
        }
    }

    /// Lets go of one thing, and returns whether there was any.
    pub(super) fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.peeking)
            || self.hand.take().is_some()
            || self.box_corner.take().is_some()
            || !std::mem::take(&mut self.selection).is_empty()
    }

    /// Keeps the selection to whole groups that are shown, whatever was played or undone.
    pub(super) fn tidy(&mut self, table: &Table) {
        if !self.selection.is_empty() {
            let groups = self
                .shown(table)
                .into_iter()
                .map(|(piece, _)| table.group(piece));
            let selected =
                groups.filter(|group| group.clone().all(|it| self.selection.contains(&it)));
            self.selection = selected.flatten().collect();
        }
        self.slot = self
            .slot
            .min(table.tray(self.open_tray).len().saturating_sub(1));
    }
}
