//! The saved games.

pub(crate) mod card;
mod face;
mod transfer;

use std::{collections::HashMap, sync::Arc};

use eframe::egui::{Context, Id, Key, Rect, ScrollArea, Ui, Vec2, vec2};
use jiff::Timestamp;

use crate::app::input::keys::Press;
use crate::app::platform::job::Job;
use crate::app::platform::{Platform, PlayerFile};
use crate::app::scene::{Request, Scene};
use crate::app::storage::Saved;
use crate::app::text::{errors, tr};
use crate::app::widgets::form::{FINGER, Form};
use crate::app::widgets::{self, Button};
use card::Card;
use transfer::Transfer;

const GAP: f32 = 12.0;
/// The least width of a save's place, and its height.
const ROOMY: Vec2 = vec2(240.0, 336.0);
const COMPACT: Vec2 = vec2(300.0, 194.0);

/// A save as it was at one time.
type Version = (String, Timestamp);

#[derive(Default)]
pub(crate) struct Shelf {
    selected: usize,
    /// Or why the save will not open.
    cards: HashMap<Version, Result<Card, String>>,
    /// One at a time, since each may hold a whole photo.
    making: Option<(Version, Job<Card>)>,
    transfer: Option<Transfer>,
}

impl Shelf {
    pub(crate) fn importing(platform: &Arc<dyn Platform>, ctx: &Context, file: PlayerFile) -> Self {
        Self {
            transfer: Some(Transfer::import(platform, ctx, file)),
            ..Self::default()
        }
    }

    /// Changes whenever the player is shown another screen.
    pub(crate) fn screen_id(&self) -> Id {
        Id::unique(self.transfer.as_ref().map(std::mem::discriminant))
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) {
        if let Some(transfer) = self.transfer.take() {
            self.transfer = transfer.show(ui, scene);
            if self.transfer.is_none() {
                ui.request_repaint();
            }
            return;
        }
        let mut body = widgets::page(ui, 28.0);
        let height = if Form::of(ui.ctx()).compact {
            FINGER
        } else {
            38.0
        };
        let foot = body.with_min_y(body.bottom() - height);
        body.max.y = foot.top() - 8.0;
        let mut left = widgets::from_right(ui, foot, |ui| {
            let left = widgets::footer(ui, &mut scene.press);
            if Button::new(&tr!("transfer-import"), &[Key::I]).show(ui, &mut scene.press) {
                (self.transfer, self.selected) = (Some(Transfer::choose(&**scene.platform)), 0);
                ui.request_repaint();
            }
            left
        });
        widgets::column(ui, body, |ui| {
            left |= widgets::header(ui, &mut scene.press, &tr!("shelf"));
            if scene.store.saves().is_empty() {
                widgets::notice(ui, ui.available_rect_before_wrap(), &tr!("shelf-empty"));
            } else {
                ScrollArea::vertical()
                    .auto_shrink(false)
                    .show(ui, |ui| self.show_saves(ui, scene));
            }
        });
        if left {
            scene.ask(Request::Title);
        }
    }

    fn show_saves(&mut self, ui: &mut Ui, scene: &mut Scene) {
        let least = if Form::of(ui.ctx()).compact {
            COMPACT
        } else {
            ROOMY
        };
        let (count, width) = (scene.store.saves().len(), ui.available_width() + GAP);
        let columns = ((width / (least.x + GAP)) as usize).max(1);
        let pitch = vec2(width / columns as f32, least.y + GAP);
        let (_, all) = ui.allocate_space(
            vec2(width, pitch.y * count.div_ceil(columns) as f32) - Vec2::splat(GAP),
        );
        let place = |index: usize| {
            let cell = vec2((index % columns) as f32, (index / columns) as f32);
            Rect::from_min_size(all.min + cell * pitch, pitch - Vec2::splat(GAP))
        };
        if self.select(&mut scene.press, count, columns as isize) {
            ui.scroll_to_rect(place(self.selected), None);
        }
        self.collect_card();
        for index in 0..count {
            let (rect, selected) = (place(index), index == self.selected);
            if !selected && !ui.is_rect_visible(rect) {
                continue;
            }
            let saved = scene.store.saves()[index].clone();
            let card = self.cards.get(&version(&saved));
            if card.is_none() && self.making.is_none() {
                let job = Card::make(scene.platform, ui.ctx(), saved.name.clone());
                self.making = Some((version(&saved), job));
            }
            if face::show(ui, scene, rect, &saved, card, selected) {
                self.transfer = Some(Transfer::export(scene.platform, ui.ctx(), saved.name));
                ui.request_repaint();
            }
            if !selected
                && ui.rect_contains_pointer(rect)
                && ui.input(|input| input.pointer.delta() != Vec2::ZERO)
            {
                self.selected = index;
                ui.request_repaint();
            }
        }
    }

    /// Returns whether a key has moved the selection.
    fn select(&mut self, press: &mut Press, count: usize, row: isize) -> bool {
        let steps = [
            (Key::ArrowLeft, -1),
            (Key::ArrowRight, 1),
            (Key::ArrowUp, -row),
            (Key::ArrowDown, row),
            (Key::PageUp, -2 * row),
            (Key::PageDown, 2 * row),
        ];
        let step = steps.into_iter().find(|&(key, _)| press.take(&[key]));
        self.selected = self
            .selected
            .saturating_add_signed(step.map_or(0, |(_, step)| step))
            .min(count - 1);
        step.is_some()
    }

    fn collect_card(&mut self) {
        if let Some(outcome) = self.making.as_ref().and_then(|(_, job)| job.finished())
            && let Some((version, _)) = self.making.take()
        {
            self.cards
                .insert(version, outcome.map_err(|error| errors::explain(&*error)));
        }
    }
}

fn version(saved: &Saved) -> Version {
    (saved.name.clone(), saved.written)
}
