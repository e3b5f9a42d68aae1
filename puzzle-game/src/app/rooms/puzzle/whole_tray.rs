//! Every piece of the tray at once, across the whole window.

use eframe::egui::{
    Color32, Key, Mesh, Rect, Role, ScrollArea, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::board::{self, Pieces};
use crate::app::input::gestures::{self, Kind};
use crate::app::input::keys::Press;
use crate::app::rooms::panel::{self, Control, Cut, Figure, Grid, Shape};
use crate::app::rooms::round::Round;
use crate::app::text::tr;
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{self, MUTED};
use crate::app::widgets::{self, Prose};
use crate::{Move, Piece};

pub(super) const KEY: Key = Key::T;
const GAP: f32 = 4.0;
/// The least and the most that a piece takes, with its gap.
const PITCH: [f32; 2] = [24.0, 180.0];
/// Pieces start no smaller than this, even if they must then be scrolled.
const READABLE: f32 = FINGER + GAP;

#[derive(Clone, Copy)]
enum Action {
    Scale(f32),
    Take,
    Back,
}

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
        let mut shelf = ui.max_rect().shrink(panel::GAP);
        let panel = match Shape::of(ui) {
            Shape::Wide => shelf.cut_right(panel::SIDE_WIDTH),
            Shape::Upright => shelf.cut_bottom(shelf.height() * 0.2 + 150.0),
            Shape::Lying => shelf.cut_right(250.0),
        };
        style::panel(ui.painter(), shelf);
        let area = shelf.shrink(8.0);
        let room = area.size() - vec2(12.0, 0.0);
        let pitch = self.pitch.unwrap_or(fitting_pitch(tray.len(), room));
        let clicked = widgets::column(ui, area, |ui| {
            self.show_pieces(ui, press, pieces, &tray, pitch, room)
        });
        let pinched = gestures::of(ui)
            .into_iter()
            .find_map(|gesture| match gesture.kind {
                Kind::Pinch(factor, _) => Some(Action::Scale(factor)),
                _ => None,
            });
        let action = pinched.or(clicked.then_some(Action::Take));
        let pressed = show_panel(ui, press, round, pieces, tray[self.selected], panel);
        match action.or(pressed) {
            Some(Action::Scale(by)) => self.pitch = Some((pitch * by).clamp(PITCH[0], PITCH[1])),
            Some(Action::Take) if self.selected > 0 => {
                _ = round.play(Move::RotateLeft(self.selected));
            }
            _ => {}
        }
        matches!(action.or(pressed), Some(Action::Take | Action::Back))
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
        let columns = ((room.x / pitch) as usize).max(1);
        let (row, rows) = (columns as isize, (room.y / pitch) as isize);
        let steps = [
            ([Key::ArrowLeft, Key::A], -1),
            ([Key::ArrowRight, Key::D], 1),
            ([Key::ArrowUp, Key::W], -row),
            ([Key::ArrowDown, Key::S], row),
            ([Key::PageUp; 2], -row * rows),
            ([Key::PageDown; 2], row * rows),
        ];
        let step = steps.into_iter().find(|(keys, _)| press.take(keys));
        let moved = self
            .selected
            .saturating_add_signed(step.map_or(0, |(_, step)| step));
        self.selected = moved.min(tray.len() - 1);
        widgets::announce(
            ui,
            &tr!("board-chosen", number = self.selected + 1, all = tray.len()),
        );
        let scroll = ScrollArea::vertical().auto_shrink(false).animated(false);
        let scrolled = scroll.show(ui, |ui| {
            let size = vec2(columns as f32, tray.len().div_ceil(columns) as f32) * pitch;
            let (grid, response) = ui.allocate_exact_size(size, Sense::CLICK);
            response
                .widget_info(|| WidgetInfo::labeled(Role::Canvas, true, tr!("board-all-pieces")));
            let place = |slot: usize| {
                let corner =
                    grid.min + vec2((slot % columns) as f32, (slot / columns) as f32) * pitch;
                Rect::from_min_size(corner, Vec2::splat(pitch)).shrink(GAP / 2.0)
            };
            let pointed = (response.interact_pointer_pos().or(response.hover_pos()))
                .map(|pointer| (pointer - grid.min) / pitch)
                .map(|at| at.y as usize * columns + at.x as usize)
                .filter(|&slot| slot < tray.len());
            if response.clicked() || ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
                self.selected = pointed.unwrap_or(self.selected);
            }
            let mut mesh = Mesh::with_texture(pieces.texture.id());
            // The pale edge shows even a black piece against the tray.
            let edge = Stroke::new(1.0, MUTED.gamma_multiply(0.5));
            for slot in (0..tray.len()).filter(|&slot| ui.is_rect_visible(place(slot))) {
                ui.painter()
                    .rect_stroke(place(slot), 0, edge, StrokeKind::Outside);
                mesh.add_rect_with_uv(place(slot), pieces.part(tray[slot]), Color32::WHITE);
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

fn show_panel(
    ui: &mut Ui,
    press: &mut Press,
    round: &Round,
    pieces: &Pieces,
    chosen: Piece,
    panel: Rect,
) -> Option<Action> {
    use Key::*;
    let shape = Shape::of(ui);
    style::panel(ui.painter(), panel);
    let mut inside = panel.shrink(shape.pick(12.0, 8.0, 8.0));
    let controls = [
        &Control::new(Action::Scale(1.25), tr!("board-larger"), &[Plus, Equals]),
        &Control::new(Action::Scale(0.8), tr!("board-smaller"), &[Minus]),
        &Control::new(Action::Back, tr!("board-back"), &[KEY, Escape, End]),
        &Control::new(Action::Take, tr!("board-take"), &[Enter, Space]).primary(),
    ];
    let (pairs, singles) = (controls.chunks(2), controls[2..].chunks(1));
    let grid = match shape {
        Shape::Wide => Grid {
            rows: pairs.take(1).chain(singles).collect(),
            pitch: 32.0,
        },
        _ => Grid {
            rows: pairs.collect(),
            pitch: FINGER + panel::GAP,
        },
    };
    let buttons = inside.cut_bottom(grid.height());
    widgets::column(ui, inside.cut_top(24.0), |ui| {
        widgets::heading(ui, &tr!("board-tray-title"), 19.0);
    });
    Prose::new(tr!("board-choose"), 14, MUTED)
        .show(ui, inside.cut_top(shape.pick(36.0, 18.0, 36.0)));
    if shape == Shape::Wide {
        let figure = Figure::count(pieces.puzzle.tray().len() as u64, tr!("board-in-tray"));
        widgets::column(ui, inside.cut_bottom(figure.height()), |ui| {
            figure.show(ui, round);
        });
    }
    let large = match shape {
        Shape::Wide => inside.cut_top(inside.height() * 0.45),
        _ => inside.cut_left(inside.width() * 0.36),
    };
    pieces.draw(
        ui.painter(),
        chosen,
        style::fit(Vec2::splat(1.0), large.shrink(4.0)),
    );
    style::framed(ui.painter(), pieces.texture, inside.shrink(4.0));
    grid.show(ui, press, buttons)
}

/// The largest at which all the pieces are in view, if that is readable.
fn fitting_pitch(pieces: usize, room: Vec2) -> f32 {
    let fits = |pitch: &f32| (room.x / pitch) as usize * (room.y / pitch) as usize >= pieces;
    let pitches = (READABLE as u16..=PITCH[1] as u16).rev();
    pitches.map(f32::from).find(fits).unwrap_or(READABLE)
}
