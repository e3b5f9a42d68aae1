//! Every piece of the tray at once, across the whole window.

use eframe::egui::{
    Color32, Key, Mesh, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::board::{self, Pieces};
use crate::app::keys::Press;
use crate::app::paint::{self, MUTED};
use crate::app::widgets::{self, Button};
use crate::app::{round::Round, side, words};
use crate::{Move, Piece};

pub(super) const KEY: Key = Key::T;
const SIDE_WIDTH: f32 = 306.0;
const GAP: f32 = 4.0;
/// The least and the most that a piece takes, with its gap.
const PITCH: [f32; 2] = [24.0, 180.0];
/// Pieces start no smaller than this, even if they must then be scrolled.
const READABLE: f32 = 44.0;

#[derive(Default)]
pub(super) struct WholeTray {
    /// The slot that is shown large.
    selected: usize,
    /// Once the player has chosen a size.
    pitch: Option<f32>,
}

impl WholeTray {
    /// Returns whether the player has gone back to the board.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        round: &mut Round,
        pieces: &Pieces,
    ) -> bool {
        let tray: Vec<Piece> = pieces.puzzle.tray().collect();
        if tray.is_empty() {
            return true;
        }
        let page = ui.max_rect().shrink(6.0);
        let (shelf, panel) = page.split_left_right_at_x(page.right() - SIDE_WIDTH + 6.0);
        let shelf = shelf.with_max_x(shelf.right() - 6.0);
        paint::panel(ui.painter(), shelf);
        paint::panel(ui.painter(), panel);
        let area = shelf.shrink(10.0);
        let room = area.size() - vec2(12.0, 0.0);
        let pitch = self
            .pitch
            .unwrap_or_else(|| fitting_pitch(tray.len(), room));
        let clicked = widgets::column(ui, area, |ui| {
            self.show_pieces(ui, press, pieces, &tray, pitch, room)
        });
        let (taken, back) = widgets::column(ui, panel.shrink(12.0), |ui| {
            widgets::heading(ui, "The tray", 19.0);
            widgets::text(ui, "Choose a piece to make it the head.", 14.5, MUTED);
            let (large, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 200.0), Sense::hover());
            pieces.draw(
                ui.painter(),
                tray[self.selected],
                paint::fit(Vec2::splat(1.0), large.shrink(4.0)),
            );
            let (whole, _) =
                ui.allocate_exact_size(vec2(ui.available_width(), 240.0), Sense::hover());
            paint::framed(ui.painter(), pieces.texture, whole.shrink(4.0));
            side::figures(
                ui,
                round,
                ("in the tray", words::grouped(tray.len() as u64)),
            );
            ui.add_space(ui.available_height() - 99.0);
            self.show_buttons(ui, press, pitch)
        });
        if (clicked || taken) && self.selected > 0 {
            round.play(Move::RotateLeft(self.selected));
        }
        clicked || taken || back
    }

    fn show_buttons(&mut self, ui: &mut Ui, press: &mut Press, pitch: f32) -> (bool, bool) {
        let width = ui.available_width();
        let half = |label, keys| Button::new(label, keys).width(width / 2.0 - 4.0);
        ui.horizontal(|ui| {
            for (button, factor) in [
                (half("Larger", &[Key::Plus, Key::Equals]), 1.25),
                (half("Smaller", &[Key::Minus]), 0.8),
            ] {
                if button.show(ui, press) {
                    self.pitch = Some((pitch * factor).round().clamp(PITCH[0], PITCH[1]));
                }
            }
        });
        let take = Button::new("Take this piece", &[Key::Enter, Key::Space]).primary();
        let back = Button::new("Back to the board", &[KEY, Key::Escape, Key::End]).two_caps();
        (
            take.width(width).show(ui, press),
            back.width(width).show(ui, press),
        )
    }

    /// Returns whether a piece was clicked.
    fn show_pieces(
        &mut self,
        ui: &mut Ui,
        press: &mut Press,
        pieces: &Pieces,
        tray: &[Piece],
        pitch: f32,
        room: Vec2,
    ) -> bool {
        let columns = (room.x / pitch) as usize;
        let (row, page) = (
            columns as isize,
            columns as isize * (room.y / pitch) as isize,
        );
        let steps = [
            ([Key::ArrowLeft, Key::A], -1),
            ([Key::ArrowRight, Key::D], 1),
            ([Key::ArrowUp, Key::W], -row),
            ([Key::ArrowDown, Key::S], row),
            ([Key::PageUp; 2], -page),
            ([Key::PageDown; 2], page),
        ];
        let step = steps
            .into_iter()
            .find(|(keys, _)| press.take(keys))
            .map(|(_, step)| step);
        self.selected = self
            .selected
            .saturating_add_signed(step.unwrap_or(0))
            .min(tray.len() - 1);
        let scrolled = ScrollArea::vertical()
            .auto_shrink(false)
            .animated(false)
            .show(ui, |ui| {
                let size = vec2(columns as f32, tray.len().div_ceil(columns) as f32) * pitch;
                let (grid, response) = ui.allocate_exact_size(size, Sense::CLICK);
                response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, "Whole tray"));
                let place = |slot: usize| {
                    let corner =
                        grid.min + vec2((slot % columns) as f32, (slot / columns) as f32) * pitch;
                    Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(GAP / 2.0)
                };
                let pointed = response
                    .hover_pos()
                    .map(|pointer| (pointer - grid.min) / pitch);
                let pointed = pointed
                    .map(|at| at.y as usize * columns + at.x as usize)
                    .filter(|&slot| slot < tray.len());
                if let Some(slot) = pointed.filter(|_| {
                    response.clicked() || ui.input(|input| input.pointer.delta() != Vec2::ZERO)
                }) {
                    self.selected = slot;
                }
                let mut mesh = Mesh::with_texture(pieces.texture.id());
                for (slot, &piece) in tray
                    .iter()
                    .enumerate()
                    .filter(|&(slot, _)| ui.is_rect_visible(place(slot)))
                {
                    // The pale edge shows even a black piece against the tray.
                    ui.painter().rect_stroke(
                        place(slot),
                        0,
                        Stroke::new(1.0, MUTED.gamma_multiply(0.5)),
                        StrokeKind::Outside,
                    );
                    mesh.add_rect_with_uv(place(slot), pieces.part(piece), Color32::WHITE);
                }
                ui.painter().add(mesh);
                board::draw_cursor(ui.painter(), place(self.selected));
                if step.is_some() {
                    ui.scroll_to_rect(place(self.selected).expand(GAP), None);
                }
                response.clicked() && pointed.is_some()
            });
        scrolled.inner
    }
}

/// The largest at which all the pieces are in view, if that is readable.
fn fitting_pitch(pieces: usize, room: Vec2) -> f32 {
    let fits = |pitch: &f32| (room.x / pitch) as usize * (room.y / pitch) as usize >= pieces;
    (READABLE as u16..=PITCH[1] as u16)
        .rev()
        .map(f32::from)
        .find(fits)
        .unwrap_or(READABLE)
}
