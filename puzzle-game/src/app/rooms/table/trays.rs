//! The bar of sorting trays: a tab for each, and the pieces of the open one.

use eframe::egui::{
    Align2, FontId, Pos2, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use super::atlas::Atlas;
use super::batch::{Batch, Beneath, Sprite};
use super::description;
use super::stage::{FELT, HINT, POINTED};
use super::state::{Aim, ViewState, table};
use crate::app::input::keys;
use crate::app::rooms::panel::{self, Cut, Shape};
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::style::{self, EDGE, GOLD, MUTED, NIGHT, RAISED, TEXT};
use crate::app::widgets::{self, Prose};
use crate::{Piece, Table};

/// Between tabs.
const GAP: f32 = 3.0;

#[derive(Clone, Copy)]
pub(super) struct Trays {
    pub(super) panel: Rect,
    /// The open tray.
    pub(super) strip: Rect,
    /// A compact window has them in its menu.
    pub(super) buttons: Option<Rect>,
    tabs: Rect,
    tab_rows: usize,
}

impl Trays {
    pub(super) fn height(shape: Shape) -> f32 {
        shape.pick(panel::BAR_HEIGHT, FINGER + panel::GAP + 64.0, 58.0)
    }

    pub(super) fn new(panel: Rect, shape: Shape) -> Self {
        let mut strip = panel.shrink(shape.pick(8.0, 0.0, 0.0));
        let tabs = match shape {
            Shape::Wide => strip.cut_left(224.0),
            Shape::Upright => strip.cut_top(FINGER),
            Shape::Lying => strip.cut_left(Table::TRAYS as f32 * (FINGER + GAP) - GAP),
        };
        let buttons = (shape == Shape::Wide).then(|| strip.cut_right(112.0));
        let tab_rows = shape.pick(2, 1, 1);
        Self {
            panel,
            strip,
            buttons,
            tabs,
            tab_rows,
        }
    }

    fn tab(&self, tray: usize) -> Rect {
        let (across, gap) = (Table::TRAYS / self.tab_rows, vec2(GAP, GAP));
        let pitch = (self.tabs.size() + gap) / vec2(across as f32, self.tab_rows as f32);
        let place = vec2((tray % across) as f32, (tray / across) as f32);
        Rect::from_min_size(self.tabs.min + place * pitch, pitch - gap)
    }

    pub(super) fn tab_at(&self, point: Pos2) -> Option<usize> {
        (0..Table::TRAYS).find(|&tray| self.tab(tray).expand(2.0).contains(point))
    }

    /// Points across a piece, without its knobs.
    fn side(&self) -> f32 {
        self.strip.height() * 0.56
    }

    pub(super) fn capacity(&self) -> usize {
        ((self.strip.width() / (self.side() * 1.65)) as usize).max(1)
    }

    /// The last page leads on to the first.
    pub(super) fn turn_page(&self, state: &mut ViewState, table: &Table, by: isize) {
        let pages = table.tray(state.open_tray).len().div_ceil(self.capacity());
        let page = (state.slot / self.capacity()) as isize + by;
        state.slot = page.rem_euclid(pages.max(1) as isize) as usize * self.capacity();
    }

    /// The page of the open tray that holds the chosen slot: each slot, its piece and its centre.
    fn page(&self, state: &ViewState, table: &Table) -> impl Iterator<Item = (usize, Piece, Pos2)> {
        let first = state.slot / self.capacity() * self.capacity();
        let pitch = self.strip.width() / self.capacity() as f32;
        let pieces = table.tray(state.open_tray).iter().enumerate().skip(first);
        pieces.take(self.capacity()).map(move |(slot, &piece)| {
            let x = self.strip.left() + ((slot - first) as f32 + 0.5) * pitch;
            (slot, piece, pos2(x, self.strip.center().y))
        })
    }

    pub(super) fn slot_at(
        &self,
        state: &ViewState,
        table: &Table,
        point: Pos2,
    ) -> Option<(usize, Piece)> {
        let reach = self.strip.width() / self.capacity() as f32 / 2.0;
        let is_near =
            |centre: Pos2| self.strip.contains(point) && (point.x - centre.x).abs() <= reach;
        let found = self
            .page(state, table)
            .find(|&(.., centre)| is_near(centre));
        found.map(|(slot, piece, _)| (slot, piece))
    }

    /// Returns the tray whose tab was clicked.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        state: &ViewState,
        round: &Round,
        atlas: &Atlas,
    ) -> Option<usize> {
        if self.buttons.is_some() {
            style::panel(ui.painter(), self.panel);
        }
        self.draw_strip(ui, state, round, atlas);
        let clicked =
            (0..Table::TRAYS).filter(|&tray| self.show_tab(ui, state, table(round), tray));
        clicked.fold(None, |_, tray| Some(tray))
    }

    fn show_tab(&self, ui: &mut Ui, state: &ViewState, table: &Table, tray: usize) -> bool {
        let (rect, count) = (self.tab(tray), table.tray(tray).len());
        let label = tr!("table-tray", number = tray + 1, count = count);
        let response = widgets::column(ui, rect, |ui| {
            widgets::clickable(ui, rect.size(), &label, true)
        });
        let (fill, edge) = match (state.open_tray == tray, response.contains_pointer()) {
            (true, _) => (FELT, GOLD),
            _ if state
                .hinted
                .iter()
                .any(|&it| table.tray_of(it) == Some(tray)) =>
            {
                (RAISED, HINT)
            }
            (false, true) => (RAISED, MUTED),
            (false, false) => (NIGHT, EDGE),
        };
        let painter = ui.painter();
        painter.rect(rect, 5, fill, Stroke::new(1.0, edge), StrokeKind::Inside);
        let write = |offset, text: String, size, colour| {
            let font = FontId::proportional(size);
            painter.text(
                rect.center() + offset,
                Align2::CENTER_CENTER,
                text,
                font,
                colour,
            );
        };
        let offset = match keys::digit_key(tray + 1).filter(|_| self.buttons.is_some()) {
            Some(key) => {
                widgets::key_cap(painter, rect.left_center() + vec2(6.0, 0.0), key, GOLD);
                vec2(12.0, 0.0)
            }
            None => {
                write(vec2(0.0, -10.0), (tray + 1).to_string(), 13.0, GOLD);
                vec2(0.0, 8.0)
            }
        };
        match count {
            0 => write(offset, tr!("table-empty"), 13.0, MUTED.gamma_multiply(0.8)),
            _ => write(offset, count.to_string(), 16.0, TEXT),
        }
        response.clicked()
    }

    fn draw_strip(&self, ui: &mut Ui, state: &ViewState, round: &Round, atlas: &Atlas) {
        let table = table(round);
        let response = ui.interact(self.strip, ui.scope_id().with("open tray"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("table-open-tray")));
        let painter = ui.painter().with_clip_rect(self.strip);
        let is_target = state.hand.is_some() && response.contains_pointer();
        let edge = Stroke::new(1.0, if is_target { GOLD } else { EDGE });
        painter.rect(self.strip, 5, FELT, edge, StrokeKind::Inside);
        let count = table.tray(state.open_tray).len();
        if count == 0 {
            let advice = match Form::of(ui.ctx()).compact {
                true => tr!("table-drop-here"),
                false => tr!("table-tray-empty", number = state.open_tray + 1),
            };
            Prose::new(advice, 15, TEXT)
                .centred()
                .show(ui, self.strip.shrink(3.0));
        }
        let pointed =
            matches!(state.aim, Aim::InTray(_)).then(|| state.lit_by_pointing(table, atlas));
        let mut batch = Batch::new(atlas, painter.clone(), self.side(), self.capacity());
        for (slot, piece, centre) in self.page(state, table) {
            let name = tr!(
                "table-slot",
                number = slot + 1,
                piece = description::name(table, piece)
            );
            widgets::describe(
                ui,
                Rect::from_center_size(centre, [self.side(); 2].into()),
                &name,
            );
            if state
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
            let beneath = match state.selection.contains(&piece) {
                true => Beneath::Glow(GOLD),
                false if pointed == Some(Some(piece)) => Beneath::Glow(POINTED),
                false => Beneath::Shadow,
            };
            if state.hinted.contains(&piece) {
                painter.circle_stroke(centre, self.side() * 0.85, (2.5, HINT));
            }
            if slot == state.slot && !Form::of(ui.ctx()).touch {
                // Over the piece that Take would give.
                let tip = pos2(centre.x, self.strip.top() + 8.0);
                let corners = vec![tip + vec2(-6.0, -7.0), tip + vec2(6.0, -7.0), tip];
                painter.add(eframe::egui::Shape::convex_polygon(
                    corners,
                    TEXT,
                    Stroke::NONE,
                ));
            }
            batch.beneath(sprite, beneath);
            batch.piece(sprite);
        }
        batch.finish();
        if count > self.capacity() {
            let track = self.strip.shrink2(vec2(6.0, 3.0));
            let pages = count.div_ceil(self.capacity()) as f32;
            let width = (track.width() / pages).max(12.0);
            let share = (state.slot / self.capacity()) as f32 / (pages - 1.0);
            let left = track.left() + (track.width() - width) * share;
            painter.hline(
                left..=left + width,
                track.bottom(),
                (2.5, GOLD.gamma_multiply(0.7)),
            );
        }
    }
}
