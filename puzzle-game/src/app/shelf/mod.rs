//! The saved games, a page at a time.

mod card;

use std::collections::HashMap;

use eframe::egui::{Key, Rect, Sense, Stroke, StrokeKind, TextWrapMode, Ui, Vec2, vec2};
use jiff::Timestamp;

use super::job::Job;
use super::keys::{self, Press};
use super::paint::{self, DESIGN_SIZE, GOLD, MUTED, TEXT, WARNING};
use super::scene::{Question, Request, Scene};
use super::store::Saved;
use super::widgets::{self, Button};
use super::words;
use card::Card;

const COLUMNS: usize = 4;
const PAGE: usize = 2 * COLUMNS;
const GAP: f32 = 12.0;

/// A save as it was at one time.
type Version = (String, Timestamp);

#[derive(Default)]
pub(super) struct Shelf {
    selected: usize,
    /// Or why the save will not open.
    cards: HashMap<Version, Result<Card, String>>,
    /// One at a time, since each may hold a whole photo.
    making: Option<(Version, Job<Card>)>,
}

impl Shelf {
    pub(super) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let page =
            Rect::from_center_size(ui.max_rect().center(), DESIGN_SIZE).shrink2(vec2(34.0, 26.0));
        let (head, rest) = page.split_top_bottom_at_y(page.top() + 56.0);
        let (body, foot) = rest.split_top_bottom_at_y(rest.bottom() - 44.0);
        widgets::column(ui, head, |ui| widgets::heading(ui, "Saved games", 30.0));
        let count = scene.store.saves().len();
        self.select(&mut scene.press, count);
        let first = self.selected / PAGE * PAGE;
        let saves: Vec<Saved> = scene
            .store
            .saves()
            .iter()
            .skip(first)
            .take(PAGE)
            .cloned()
            .collect();
        self.make_cards(ui, scene, &saves);
        if saves.is_empty() {
            widgets::notice(
                ui,
                body,
                "The shelf is empty.\nEach game that you leave unfinished waits here.",
            );
        }
        let pitch = (body.size() + vec2(GAP, 0.0)) / vec2(COLUMNS as f32, 2.0);
        for (index, saved) in saves.iter().enumerate() {
            let corner =
                body.min + vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32) * pitch;
            let rect = Rect::from_min_size(corner, pitch - Vec2::splat(GAP));
            self.show_save(ui, scene, rect, first + index, saved);
        }
        widgets::from_right(ui, foot, |ui| {
            if Button::new("Back", keys::BACK).show(ui, &mut scene.press) {
                scene.ask(Request::Title);
            }
            if count > PAGE {
                self.show_pages(ui, &mut scene.press, first, count);
            }
        });
    }

    fn select(&mut self, press: &mut Press, count: usize) {
        let row = COLUMNS as isize;
        let steps = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowUp, -row),
            (Key::ArrowDown, row),
        ];
        let step = steps
            .into_iter()
            .find(|&(key, _)| press.take(&[key]))
            .map_or(0, |(_, step)| step);
        self.selected = self
            .selected
            .saturating_add_signed(step)
            .min(count.saturating_sub(1));
    }

    fn show_pages(&mut self, ui: &mut Ui, press: &mut Press, first: usize, count: usize) {
        if Button::new("Older", &[Key::PageDown])
            .enabled(first + PAGE < count)
            .show(ui, press)
        {
            self.selected = first + PAGE;
        }
        if Button::new("Newer", &[Key::PageUp])
            .enabled(first > 0)
            .show(ui, press)
        {
            self.selected = first - PAGE;
        }
        widgets::text(
            ui,
            format!("Page {} of {}", first / PAGE + 1, count.div_ceil(PAGE)),
            16.0,
            MUTED,
        );
    }

    fn make_cards(&mut self, ui: &Ui, scene: &Scene, saves: &[Saved]) {
        if let Some(outcome) = self.making.as_ref().and_then(|(_, job)| job.finished())
            && let Some((version, _)) = self.making.take()
        {
            self.cards
                .insert(version, outcome.map_err(|error| error.to_string()));
        }
        if self.making.is_none()
            && let Some(saved) = saves
                .iter()
                .find(|saved| !self.cards.contains_key(&version(saved)))
        {
            self.making = Some((
                version(saved),
                Card::make(scene.platform, ui.ctx(), saved.name.clone()),
            ));
        }
    }

    fn show_save(
        &mut self,
        ui: &mut Ui,
        scene: &mut Scene,
        rect: Rect,
        index: usize,
        saved: &Saved,
    ) {
        let inside = rect.shrink(10.0);
        let (picture, rest) = inside.split_top_bottom_at_y(inside.top() + 152.0);
        let response = ui.interact(rect, ui.scope_id().with(&saved.name), Sense::CLICK);
        if ui.rect_contains_pointer(rect) && ui.input(|input| input.pointer.delta() != Vec2::ZERO) {
            self.selected = index;
            ui.request_repaint();
        }
        let selected = self.selected == index;
        paint::panel(ui.painter(), rect);
        if selected {
            ui.painter()
                .rect_stroke(rect, 6, Stroke::new(2.0, GOLD), StrokeKind::Inside);
        }
        let card = self.cards.get(&version(saved));
        match card {
            Some(Ok(card)) => _ = paint::framed(ui.painter(), &card.thumbnail, picture.shrink(2.0)),
            Some(Err(problem)) => widgets::column(ui, picture, |ui| {
                ui.shrink_clip_rect(picture);
                widgets::text(ui, problem, 14.5, WARNING);
            }),
            None => widgets::notice(ui, picture, "…"),
        }
        let (broken, card) = (
            matches!(card, Some(Err(_))),
            card.and_then(|card| card.as_ref().ok()),
        );
        let name = saved
            .heading
            .as_ref()
            .map_or("An unreadable save".into(), |heading| {
                words::game_name(heading.id.mode)
            });
        let progress = card.map_or("", |card| &card.progress);
        let date = words::date(saved.written, &scene.platform.now());
        widgets::column(ui, rest.with_min_y(rest.top() + 8.0), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            widgets::text(ui, &name, 16.0, GOLD);
            widgets::progress_bar(ui, card.and_then(|card| card.share));
            widgets::text(ui, progress, 14.5, TEXT);
            widgets::text(ui, &date, 14.0, MUTED);
        });
        let mut no_key = Press::default();
        let press = if selected {
            &mut scene.press
        } else {
            &mut no_key
        };
        let (resume, delete) =
            widgets::from_right(ui, rest.with_min_y(rest.bottom() - 27.0), |ui| {
                let keys = |keys| if selected { keys } else { &[][..] };
                let delete = Button::new("Delete", keys(&[Key::Delete, Key::X]))
                    .width(96.0)
                    .show(ui, press);
                let resume =
                    Button::new("Continue", keys(keys::CONFIRM)).width(ui.available_width());
                (
                    resume.lit(selected).enabled(!broken).show(ui, press),
                    delete,
                )
            });
        if delete {
            let about = [&*name, progress, &date]
                .into_iter()
                .filter(|line| !line.is_empty());
            let about = about.collect::<Vec<_>>().join("\n");
            scene.ask(Request::Ask(Question::Delete {
                saved: saved.clone(),
                about,
            }));
        } else if resume || response.clicked() && !broken {
            scene.ask(Request::Resume(saved.name.clone()));
        }
    }
}

fn version(saved: &Saved) -> Version {
    (saved.name.clone(), saved.written)
}
