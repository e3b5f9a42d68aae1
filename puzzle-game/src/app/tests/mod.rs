//! The window, played with no display and no graphics card.

mod double_input;
mod fairness;
mod finger;
mod layers;
mod layout;
mod memory;
mod pictures;
mod reloads;
mod rooms;
mod saves;
mod table;
mod table_targets;
mod touch;
mod transfer;
mod translations;

use std::{sync::Arc, thread, time::Duration};

use eframe::egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, UiBuilder};
use egui_kittest::{Harness, kittest::Queryable};

use super::input;
use super::platform::Platform;
use super::shell::{App, Screen, Start};
use super::widgets::style::DESIGN_SIZE;
use crate::{Game, Picture, Puzzle, Room, codec};
use memory::Memory;

/// A PNG of this size, all of whose pieces differ.
pub(crate) fn photo(width: usize, height: usize) -> Vec<u8> {
    let rgb = (0..width * height)
        .flat_map(|index| [(index / width) as u8, (index % width) as u8, 0])
        .collect();
    codec::encode(&Picture::from_rgb(width, height, rgb).unwrap()).unwrap()
}

pub(crate) struct Player(pub(crate) Harness<'static, Option<App>>);

impl Player {
    fn open(memory: &Memory, start: Start) -> Self {
        Self::on(Arc::new(memory.clone()), start)
    }

    pub(crate) fn on(platform: Arc<dyn Platform>, start: Start) -> Self {
        let mut start = Some((platform, start));
        let mut make = move |ctx: &Context| {
            start
                .take()
                .map(|(platform, start)| App::new(ctx, platform, start))
                .unwrap()
        };
        let harness = Harness::builder()
            .with_size(DESIGN_SIZE)
            .with_step_dt(0.05)
            .build_ui_state(
                move |ui, app: &mut Option<App>| {
                    // The harness keeps margins, which the window does not.
                    let window = UiBuilder::new().max_rect(ui.content_rect());
                    app.get_or_insert_with(|| make(ui.ctx()))
                        .fill(&mut ui.new_child(window));
                },
                None,
            );
        let mut player = Self(harness);
        player.settle();
        player
    }

    fn with_id(memory: &Memory, id: &str) -> Self {
        Self::open(
            memory,
            Start {
                id: Some(id.parse().unwrap()),
                ..Start::default()
            },
        )
    }

    fn app(&self) -> &App {
        self.0.state().as_ref().unwrap()
    }

    fn app_mut(&mut self) -> &mut App {
        self.0.state_mut().as_mut().unwrap()
    }

    pub(crate) fn game(&self) -> &Game {
        let Screen::Play(session) = &self.app().screen else {
            panic!("no game is being played")
        };
        session.game()
    }

    fn puzzle(&self) -> Puzzle {
        let Room::Puzzle(puzzle) = self.game().room() else {
            panic!("not at a puzzle")
        };
        puzzle.clone()
    }

    /// Waits for any picture that is being loaded or cut.
    pub(crate) fn settle(&mut self) {
        self.0.step();
        while self.app().is_busy() {
            thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self.0.run_steps(2);
    }

    pub(crate) fn wait(&mut self, seconds: usize) {
        self.0.run_steps(seconds * 20);
    }

    /// Lets time pass with no frame drawn.
    fn skip(&mut self, seconds: u32) {
        self.0.input_mut().time = Some(self.0.ctx.input(|input| input.time) + f64::from(seconds));
        self.0.step();
        self.0.input_mut().time = None;
        self.0.step();
    }

    fn shows(&self, label: &str) -> bool {
        self.0.query_by_label(label).is_some()
    }

    /// Takes a moment to look at a new screen, unlike the second half of a double click.
    fn look(&mut self) {
        while input::is_on_guard(&self.0.ctx) {
            self.0.step();
        }
    }

    pub(crate) fn press(&mut self, keys: &[Key]) {
        for run in keys.chunk_by(|one, next| one != next) {
            self.look();
            self.press_at_once(run);
        }
    }

    /// All in one frame, as a fast typist on a slow machine would.
    fn press_at_once(&mut self, keys: &[Key]) {
        for (&key, pressed) in keys.iter().flat_map(|key| [(key, true), (key, false)]) {
            let event = Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: Modifiers::NONE,
            };
            self.0.input_mut().events.push(event);
        }
        self.0.run_steps(keys.len());
        self.settle();
    }

    pub(crate) fn type_text(&mut self, text: &str) {
        self.0.event(Event::Text(text.into()));
        self.settle();
    }

    fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.0.hover_at(pos);
        self.0.event(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.0.step();
    }

    fn click_at(&mut self, pos: Pos2, button: PointerButton) {
        self.look();
        self.button(pos, button, true);
        self.button(pos, button, false);
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.look();
        self.button(from, PointerButton::Primary, true);
        self.0.hover_at(from.lerp(to, 0.5));
        self.button(to, PointerButton::Primary, false);
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.look();
        self.0.get_by_label(label).click();
        self.settle();
    }

    #[track_caller]
    pub(crate) fn sees(&self, words: &str) {
        assert!(
            self.0.query_all_by_label_contains(words).next().is_some(),
            "the screen does not say {words:?}"
        );
    }
}
