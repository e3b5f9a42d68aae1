//! The player's side of the table: the view, the cursor, the selection and the hand.
//!
//! An action applies to the pieces that are lit: those in the hand, or else the selection, or else
//! the one that is pointed at.

use std::collections::BTreeSet;

use eframe::egui::{Pos2, Rect, Vec2};

use super::atlas::Atlas;
use super::batch::turned;
use super::camera::{self, Camera};
use super::shape::Detail;
use crate::app::rooms::round::Round;
use crate::app::widgets::form::FINGER;
use crate::{Hint, Piece, Room, Table};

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
    pub(super) from: Option<Pos2>,
}

/// What the mouse, the last tap or the keys point at.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aim {
    /// Whatever is at the cursor.
    Table,
    InTray(Piece),
    Nothing,
}

pub(super) struct ViewState {
    pub(super) camera: Camera,
    pub(super) aim: Aim,
    /// A place on the table. It follows the mouse, and the arrows move it.
    pub(super) cursor: Pos2,
    /// Whether the keys moved the cursor last, so that it must be drawn.
    pub(super) by_keys: bool,
    pub(super) by_finger: bool,
    /// Whether a drag draws a box wherever it starts, and a tap selects.
    pub(super) selecting: bool,
    pub(super) hand: Option<Hand>,
    /// Whole groups that are shown, and pieces of the open tray.
    pub(super) selection: BTreeSet<Piece>,
    /// The first corner of a selection that is being boxed.
    pub(super) box_corner: Option<Pos2>,
    /// While only the border is shown, whether each piece was put out of sight.
    hidden: Option<Vec<bool>>,
    /// The pieces of a hint, which lie on top of all others.
    pub(super) hinted: Vec<Piece>,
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
            hidden: None,
            hinted: Vec::new(),
            aim: Aim::Nothing,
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
        let is_hidden = self
            .hidden
            .as_ref()
            .is_some_and(|hidden| hidden[piece.number()]);
        is_hidden && table.is_loose(piece)
    }

    pub(super) fn is_border_only(&self) -> bool {
        self.hidden.is_some()
    }

    /// Hides only the inside pieces that lie loose now, so that none vanishes as it is put down.
    pub(super) fn toggle_border_only(&mut self, table: &Table) {
        let hides =
            |piece| table.is_loose(piece) && !table.is_border(piece) && table.spot(piece).is_some();
        self.hidden = self
            .hidden
            .is_none()
            .then(|| table.pieces().map(hides).collect());
    }

    pub(super) fn pointed_at(&self, table: &Table, atlas: &Atlas) -> Option<Piece> {
        match self.aim {
            Aim::Table if self.camera.view().contains(self.cursor) => self.at_cursor(table, atlas),
            Aim::InTray(piece) => Some(piece),
            Aim::Table | Aim::Nothing => None,
        }
    }

    /// The top piece under the cursor, or else one that it only just misses.
    fn at_cursor(&self, table: &Table, atlas: &Atlas) -> Option<Piece> {
        let fingertip = if self.by_finger { FINGER / 2.0 } else { 0.0 };
        let slack = (fingertip / self.camera.zoom).max(0.56);
        let from_top = self.shown(table).into_iter().rev();
        let way = |piece| Some((piece, self.cursor - camera::place(table.spot(piece)?)));
        let near: Vec<(Piece, Vec2)> = (self.hinted.iter().copied())
            .chain(from_top.flat_map(|(piece, _)| table.group(piece)))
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

    /// The piece that is pointed at, unless an action would apply to others.
    pub(super) fn lit_by_pointing(&self, table: &Table, atlas: &Atlas) -> Option<Piece> {
        let is_free = self.hand.is_none() && self.selection.is_empty();
        is_free.then(|| self.pointed_at(table, atlas))?
    }

    /// A piece of each group that is lit.
    pub(super) fn targets(&self, table: &Table, atlas: &Atlas) -> Vec<Piece> {
        match &self.hand {
            Some(hand) => hand.held.iter().map(|&(piece, _)| piece).collect(),
            None if self.selection.is_empty() => {
                self.pointed_at(table, atlas).into_iter().collect()
            }
            None => {
                let in_tray = table.tray(self.open_tray).iter().copied();
                let lying = self.selected(table).into_iter().map(|(piece, _)| piece);
                lying
                    .chain(in_tray.filter(|piece| self.selection.contains(piece)))
                    .collect()
            }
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

    /// Lets go of one thing, and returns whether there was any.
    pub(super) fn cancel(&mut self) -> bool {
        std::mem::take(&mut self.peeking)
            || self.hand.take().is_some()
            || self.box_corner.take().is_some()
            || !std::mem::take(&mut self.selection).is_empty()
    }

    /// Keeps the selection to what can be seen, whatever was played or undone.
    pub(super) fn tidy(&mut self, round: &Round) {
        let table = table(round);
        let hinted = match round.game.standing_hint() {
            Some(Hint::Join { piece, neighbour }) => vec![piece, neighbour],
            _ => Vec::new(),
        };
        // A piece that a hint has brought to light stays there.
        if let Some(hidden) = &mut self.hidden {
            hinted
                .iter()
                .for_each(|piece| hidden[piece.number()] = false);
        }
        self.hinted = hinted;
        if !self.selection.is_empty() {
            let lying = self.shown(table).into_iter().map(|(piece, _)| piece);
            let groups = lying.chain(table.tray(self.open_tray).iter().copied());
            let selected = (groups.map(|piece| table.group(piece)))
                .filter(|group| group.clone().all(|it| self.selection.contains(&it)));
            self.selection = selected.flatten().collect();
        }
        self.slot = self
            .slot
            .min(table.tray(self.open_tray).len().saturating_sub(1));
    }
}
