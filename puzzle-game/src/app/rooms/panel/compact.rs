//! A compact window's header, buttons and menu.

use eframe::egui::{Area, Color32, Id, Key, Order, Rect, ScrollArea, Sense, Ui, vec2};

use super::controls::placed;
use super::{Action, Cut, GAP, Grid, Layout, Panel, Place, Shape, identity};
use crate::app::rooms::round::Round;
use crate::app::scene::Scene;
use crate::app::text::tr;
use crate::app::widgets::form::FINGER;
use crate::app::widgets::style::{self, MUTED, NIGHT, WARNING};
use crate::app::widgets::{self, keypad};

const PITCH: f32 = FINGER + GAP;
/// The narrowest button that holds the longest word.
const NARROWEST: f32 = 104.0;

impl<A: Copy> Panel<Action<A>> {
    pub(super) fn show_compact(
        &self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        layout: &Layout,
        overview: impl FnOnce(&mut Ui, &Scene, &Round),
    ) -> Option<Action<A>> {
        round.is_in_menu |= self.header(ui, round, layout);
        if round.is_in_menu && scene.press.take(&[Key::Escape]) {
            round.is_in_menu = false;
        }
        let mut pressed = None;
        if !round.game.room().is_finished() {
            // The room's first comes last, under the thumb.
            let mut controls = placed(&self.controls, &[Place::AtHand, Place::AtHandOnly]);
            controls.reverse();
            let grid = Grid {
                rows: controls.chunks(layout.shape.pick(4, 4, 2)).collect(),
                pitch: PITCH,
            };
            pressed = grid.show(ui, &mut scene.press, layout.buttons);
        }
        if round.is_in_menu {
            let window = ui.max_rect();
            let area = Area::new(Id::unique("room menu")).order(Order::Foreground);
            let area = area.fixed_pos(window.min).constrain(false).fade_in(false);
            let menu = area.show(ui.ctx(), |ui| self.menu(ui, scene, round, window, overview));
            pressed = pressed.or(menu.inner);
        }
        pressed
    }

    /// Returns whether the menu was asked for.
    fn header(&self, ui: &mut Ui, round: &Round, layout: &Layout) -> bool {
        let mut header = layout.side;
        let key = header.cut_right(FINGER);
        widgets::column(ui, header, |ui| {
            ui.spacing_mut().item_spacing = vec2(10.0, 1.0);
            if layout.shape == Shape::Upright {
                widgets::heading(ui, &self.title, 15.0);
                ui.horizontal(|ui| self.figure.show_briefly(ui, round));
            } else {
                ui.add_space(3.0);
                self.figure.show_briefly(ui, round);
            }
        });
        keypad::key(ui, key, &tr!("room-menu"), true, |painter, centre| {
            for down in [-7.0, 0.0, 7.0] {
                painter.hline(
                    centre.x - 10.0..=centre.x + 10.0,
                    centre.y + down,
                    keypad::PEN,
                );
            }
        })
    }

    fn menu(
        &self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        window: Rect,
        overview: impl FnOnce(&mut Ui, &Scene, &Round),
    ) -> Option<Action<A>> {
        // It takes every touch from the room beneath.
        ui.allocate_rect(window, Sense::CLICK | Sense::DRAG);
        ui.painter()
            .rect_filled(window, 0, Color32::from_black_alpha(150));
        let sheet = window.shrink(GAP);
        ui.painter().rect_filled(sheet, 6, NIGHT);
        style::panel(ui.painter(), sheet);
        let mut inside = sheet.shrink(10.0);
        let mut own = match Shape::of(ui) {
            Shape::Lying => Some(inside.cut_left(inside.width() * 0.45)),
            _ => None,
        };

        let mut header = inside.cut_top(FINGER);
        let close = header.cut_right(FINGER);
        widgets::column(ui, header, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::heading(ui, &self.title, 17.0);
            widgets::text(ui, identity(round), 14.0, MUTED);
        });
        let cross = |painter: &_, centre| keypad::cross(painter, centre, 8.0);
        round.is_in_menu = !keypad::key(ui, close, &tr!("room-close-menu"), true, cross);

        let controls = placed(&self.controls, &[Place::Usual, Place::MenuOnly]);
        let across = ((inside.width() + GAP) / (NARROWEST + GAP)).clamp(2.0, 3.0) as usize;
        let grid = Grid {
            rows: controls.chunks(across).collect(),
            pitch: PITCH,
        };
        let buttons = inside.cut_bottom(grid.height().min(inside.height()));
        let own = own.get_or_insert(inside);
        let figures = own.cut_bottom(self.figure.height());
        widgets::column(ui, *own, |ui| {
            ScrollArea::vertical().id_salt("overview").show(ui, |ui| {
                if let Some(why) = round.standing.why_unranked() {
                    widgets::text(ui, why, 14.0, WARNING);
                }
                overview(ui, scene, round);
            })
        });
        widgets::column(ui, figures, |ui| self.figure.show(ui, round));
        widgets::column(ui, buttons, |ui| {
            let scrolled = ScrollArea::vertical().id_salt("buttons").show(ui, |ui| {
                let size = vec2(ui.available_width(), grid.height());
                let (area, _) = ui.allocate_exact_size(size, Sense::hover());
                grid.show(ui, &mut scene.press, area)
            });
            scrolled.inner
        })
    }
}
