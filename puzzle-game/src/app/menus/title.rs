//! The first screen.

use eframe::egui::{Color32, Key, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::app::platform::job::Sent;
use crate::app::scene::{Question, Request, Scene, Topic};
use crate::app::text::{tr, words};
use crate::app::widgets::artwork::{Artwork, Subject};
use crate::app::widgets::form::Form;
use crate::app::widgets::style::{self, DESIGN_SIZE, GOLD, MUTED};
use crate::app::widgets::{self, Button, Entry, Menu};
use crate::{Art, Mode};

#[derive(Default)]
pub(crate) struct Title {
    menu: Menu,
    lion: Artwork,
}

impl Title {
    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let plate = if Form::of(ui.ctx()).compact {
            let (stage, ()) = widgets::beside_stage(ui, "title", |ui| self.compact(ui, scene));
            stage.shrink(2.0)
        } else {
            self.roomy(ui, scene)
        };
        style::shadow(ui.painter(), plate);
        self.lion.show(
            ui.painter(),
            scene.platform,
            plate,
            Subject::Plate(Sent(Art::Lion)),
        );
        ui.painter()
            .rect_stroke(plate, 1, Stroke::new(2.0, GOLD), StrokeKind::Outside);
        widgets::describe(ui, plate, &words::plate_name(Some(Art::Lion)));
    }

    /// Returns the plate's place.
    fn roomy(&mut self, ui: &mut Ui, scene: &mut Scene) -> Rect {
        let page =
            Rect::from_center_size(ui.max_rect().center(), DESIGN_SIZE).shrink2(vec2(56.0, 44.0));
        let (left, right) = page.split_left_right_at_x(page.left() + 400.0);
        let torchlight = Color32::from_rgba_unmultiplied(255, 170, 70, 50);
        style::glow(ui.painter(), right.center(), 560.0, torchlight);
        widgets::column(ui, left, |ui| {
            widgets::heading(ui, &tr!("title-above"), 30.0);
            widgets::heading(ui, &tr!("title-below"), 61.0);
            widgets::text(ui, tr!("title-motto"), 17.0, MUTED);
            ui.add_space(8.0);
            self.menu(ui, scene);
            ui.add_space(4.0);
            shortcuts(ui, scene);
            scene.offer_latest(ui, |_| true);
        });
        let (plate, foot) = right.split_top_bottom_at_y(right.bottom() - 38.0);
        widgets::from_right(ui, foot, |ui| settings(ui, scene, None));
        let room = plate.with_min_x(plate.left() + 48.0);
        room.with_max_y(room.bottom() - 16.0)
    }

    fn compact(&mut self, ui: &mut Ui, scene: &mut Scene) {
        widgets::heading(ui, &tr!("title"), 28.0);
        if ui.content_rect().height() > 480.0 {
            widgets::text(ui, tr!("title-motto"), 15.0, MUTED);
        }
        scene.offer_latest(ui, |_| true);
        self.menu(ui, scene);
        shortcuts(ui, scene);
        if Form::of(ui.ctx()).portrait {
            settings(ui, scene, Some(ui.available_width()));
        }
    }

    fn menu(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let form = Form::of(ui.ctx());
        let help = if form.touch {
            tr!("title-help-touch")
        } else {
            tr!("title-help-keys")
        };
        let mut entries = vec![
            Entry::new(tr!("name-adventure"), tr!("title-adventure-note")),
            Entry::new(tr!("title-temple"), tr!("title-temple-note")),
            Entry::new(tr!("pictures"), tr!("title-pictures-note")),
            Entry::new(tr!("id"), tr!("title-id-note")),
            Entry::new(tr!("scores"), tr!("title-scores-note")),
            Entry::new(tr!("help"), help),
        ];
        if scene.device.can_quit {
            entries.push(Entry::new(tr!("quit"), tr!("title-quit-note")));
        }
        if let Some(chosen) = self.menu.show(ui, &mut scene.press, &entries) {
            let begun = scene.store.latest(|saved| saved.id.mode == Mode::Adventure);
            scene.ask(match chosen {
                0 if begun.is_none() => Request::New(Mode::Adventure),
                0 => Request::Ask(Question::Adventure),
                1 => Request::Ask(Question::Hall),
                2 => Request::Pictures,
                3 => Request::Ask(Question::GameId),
                4 => Request::Scores,
                5 => Request::Help(Topic::Adventure),
                _ => Request::Quit,
            });
        }
    }
}

fn settings(ui: &mut Ui, scene: &mut Scene, width: Option<f32>) {
    let label = tr!("settings");
    let button = Button::new(&label, &[Key::O]);
    if button
        .wide(width.unwrap_or(130.0))
        .show(ui, &mut scene.press)
    {
        scene.ask(Request::Ask(Question::Settings));
    }
}

fn shortcuts(ui: &mut Ui, scene: &mut Scene) {
    let streak = scene.store.logbook().streak(scene.platform.now().date());
    let daily = tr!("title-daily", days = streak);
    let shelf = tr!("title-shelf", count = scene.store.saves().len());
    let settings = tr!("settings");
    let buttons = [
        Button::new(&daily, &[Key::D]),
        Button::new(&shelf, &[Key::S]),
        Button::new(&settings, &[Key::O]),
    ];
    let form = Form::of(ui.ctx());
    let shown = if form.compact && !form.portrait { 3 } else { 2 };
    match Button::row(ui, &mut scene.press, buttons.into_iter().take(shown)) {
        Some(0) => scene.ask(Request::Ask(Question::Daily)),
        Some(1) => scene.ask(Request::Shelf),
        Some(_) => scene.ask(Request::Ask(Question::Settings)),
        None => {}
    }
}
