//! The bar of sorting trays: a tab for each, and the pieces of the open one.

use eframe::egui::{
    Align2, FontId, Key, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::batch::{Batch, Beneath, Sprite};
use super::desk::{Desk, table};
use super::stage::{FELT, HINT};
use super::stock::Stock;
use crate::app::keys::{self, Press};
use crate::app::paint::{self, EDGE, GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::app::round::Round;
use crate::app::widgets::{self, Button};
use crate::{Hint, Piece, Table};

const TAB: Vec2 = vec2(72.0, 39.0);
const BUTTON_WIDTH: f32 = 98.0;
/// Points across a piece, and from one piece to the next.
const SIDE: f32 = 46.0;
const PITCH: f32 = 76.0;

#[derive(Clone, Copy)]
pub(super) struct Trays {
    pub(super) panel: Rect,
    pub(super) strip: Rect,
}

impl Trays {
    pub(super) fn new(bar: Rect) -> Self {
        let panel = bar.shrink(6.0).with_min_y(bar.top());
        let inside = panel.shrink(8.0);
        let strip = inside
            .with_min_x(inside.left() + 3.0 * (TAB.x + 4.0) + 4.0)
            .with_max_x(inside.right() - BUTTON_WIDTH - 8.0);
        Self { panel, strip }
    }

    fn tab(&self, tray: usize) -> Rect {
        let place = vec2((tray % 3) as f32, (tray / 3) as f32) * (TAB + vec2(4.0, 4.0));
        Rect::from_min_size(self.panel.min + vec2(8.0, 8.0) + place, TAB)
    }

    pub(super) fn tab_at(&self, point: Pos2) -> Option<usize> {
        (0..Table::TRAYS).find(|&tray| self.tab(tray).expand(2.0).contains(point))
    }

    pub(super) fn capacity(&self) -> usize {
        ((self.strip.width() / PITCH) as usize).max(1)
    }

    /// The page of the open tray that holds the chosen slot: each slot, its piece and its centre.
    fn page(&self, desk: &Desk, table: &Table) -> impl Iterator<Item = (usize, Piece, Pos2)> {
        let first = desk.slot / self.capacity() * self.capacity();
        let pitch = self.strip.width() / self.capacity() as f32;
        let pieces = table.tray(desk.open_tray).iter().enumerate().skip(first);
        pieces.take(self.capacity()).map(move |(slot, &piece)| {
            let x = self.strip.left() + ((slot - first) as f32 + 0.5) * pitch;
            (slot, piece, pos2(x, self.strip.center().y))
        })
    }

    pub(super) fn slot_at(
        &self,
        desk: &Desk,
        table: &Table,
        point: Pos2,
    ) -> Option<(usize, Piece)> {
        let is_near = |centre: Pos2| (point - centre).abs().max_elem() <= PITCH / 2.0;
        let found = self.page(desk, table).find(|&(.., centre)| is_near(centre));
        found.map(|(slot, piece, _)| (slot, piece))
    }

    pub(super) fn show(
        &self,
        ui: &mut Ui,
        press: &mut Press,
        desk: &mut Desk,
        round: &mut Round,
        stock: &Stock,
    ) {
        paint::panel(ui.painter(), self.panel);
        let count = table(round).tray(desk.open_tray).len();
        let buttons = self.panel.shrink(8.0).with_min_x(self.strip.right() + 8.0);
        widgets::column(ui, buttons, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let mut button = |label, keys, enabled| {
                Button::new(label, keys)
                    .width(BUTTON_WIDTH)
                    .enabled(enabled)
                    .show(ui, press)
            };
            if button("Take", &[Key::T], count > 0 && desk.hand.is_none()) {
                desk.cursor = desk
                    .camera
                    .view()
                    .scale_from_center(0.85)
                    .clamp(desk.cursor);
                desk.pick_up(table(round), table(round).tray(desk.open_tray)[desk.slot]);
            }
            if button("Next page", &[Key::J], count > self.capacity()) {
                let next = (desk.slot / self.capacity() + 1) * self.capacity();
                desk.slot = if next < count { next } else { 0 };
            }
            if button("Tip out", &[Key::O], count > 0) {
                desk.tip_out(round, stock);
            }
        });
        (0..Table::TRAYS).for_each(|tray| self.draw_tab(ui, desk, table(round), tray));
        self.draw_strip(ui, desk, round, stock);
    }

    fn draw_tab(&self, ui: &Ui, desk: &Desk, table: &Table, tray: usize) {
        let (rect, count) = (self.tab(tray), table.tray(tray).len());
        let response = ui.interact(rect, ui.scope_id().with(("tray", tray)), Sense::hover());
        response
            .widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Tray {}", tray + 1)));
        let (fill, edge) = match (desk.open_tray == tray, response.contains_pointer()) {
            (true, _) => (FELT, GOLD),
            (false, true) => (RAISED, MUTED),
            (false, false) => (NIGHT, EDGE),
        };
        let painter = ui.painter();
        painter.rect(rect, 5, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        if let Some(key) = keys::digit_key(tray + 1) {
            widgets::key_cap(painter, rect.left_center() + vec2(6.0, 0.0), key, GOLD);
        }
        let (text, colour) = match count {
            0 => ("empty".into(), MUTED.gamma_multiply(0.7)),
            _ => (count.to_string(), TEXT),
        };
        let font = FontId::proportional(if count == 0 { 12.0 } else { 16.0 });
        painter.text(
            rect.center() + vec2(12.0, 0.0),
            Align2::CENTER_CENTER,
            text,
            font,
            colour,
        );
    }

    fn draw_strip(&self, ui: &Ui, desk: &Desk, round: &Round, stock: &Stock) {
        let table = table(round);
        let response = ui.interact(self.strip, ui.scope_id().with("open tray"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Open tray"));
        let painter = ui.painter().with_clip_rect(self.strip);
        let is_target = desk.hand.is_some() && response.contains_pointer();
        let edge = Stroke::new(1.0, if is_target { GOLD } else { EDGE });
        painter.rect(self.strip, 5, FELT, edge, StrokeKind::Inside);
        let count = table.tray(desk.open_tray).len();
        let note = |at, align, text: String, size| {
            painter.text(at, align, text, FontId::proportional(size), TEXT)
        };
        if count == 0 {
            let number = desk.open_tray + 1;
            let text = format!(
                "Tray {number} is empty. Drop pieces here, or point at one and press {number}."
            );
            note(self.strip.center(), Align2::CENTER_CENTER, text, 15.0);
        }
        let mut batch = Batch::new(stock, painter.clone(), SIDE, self.capacity());
        for (slot, piece, centre) in self.page(desk, table) {
            if desk
                .hand
                .as_ref()
                .is_some_and(|hand| hand.held[0].0 == piece)
            {
                continue;
            }
            let sprite = Sprite {
                piece,
                centre,
                quarters: table.quarters(piece),
            };
            let beneath = match round.hint {
                Some(Hint::Join {
                    piece: a,
                    neighbour: b,
                }) if [a, b].contains(&piece) => Beneath::Glow(HINT),
                _ if slot == desk.slot => Beneath::Glow(GOLD),
                _ => Beneath::Shadow,
            };
            batch.beneath(sprite, beneath);
            batch.piece(sprite);
        }
        batch.finish();
        if count > self.capacity() {
            let track = self.strip.shrink2(vec2(6.0, 3.0));
            let pages = count.div_ceil(self.capacity()) as f32;
            let width = (track.width() / pages).max(12.0);
            let share = (desk.slot / self.capacity()) as f32 / (pages - 1.0);
            let left = track.left() + (track.width() - width) * share;
            painter.hline(
                left..=left + width,
                track.bottom(),
                (2.5, GOLD.gamma_multiply(0.7)),
            );
        }
    }
}
