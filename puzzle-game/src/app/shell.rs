//! Which screen is showing, and the way between screens.

use std::sync::Arc;

use eframe::egui::{Context, Ui, ViewportCommand};

use super::dialogs::Dialog;
use super::help::Topic;
use super::keys::{self, KeyQueue, Press};
use super::paint::{self, DESIGN_SIZE, Stone};
use super::pictures::{Pictures, Then};
use super::platform::{Failure, Platform, PlayerFile};
use super::play::Session;
use super::scene::{Request, Scene};
use super::store::{Kind, Store};
use super::widgets::Menu;
use super::{scores, title::Title, words};
use crate::{Cutting, Game, GameId};

/// What the game opens with.
#[derive(Default)]
pub(crate) struct Start {
    pub(crate) picture: Option<PlayerFile>,
    /// For the first new game.
    pub(crate) seed: Option<u64>,
    pub(crate) cutting: Cutting,
    pub(crate) id: Option<GameId>,
}

pub(super) enum Screen {
    Title,
    Pictures,
    Scores,
    Play(Box<Session>),
}

pub(crate) struct App {
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    pub(super) pictures: Pictures,
    title: Title,
    platform: Arc<dyn Platform>,
    store: Store,
    stone: Stone,
    keys: KeyQueue,
    /// From `--seed`, for the next new game.
    seed: Option<u64>,
}

impl App {
    pub(crate) fn new(ctx: &Context, platform: Arc<dyn Platform>, start: Start) -> Self {
        paint::set_style(ctx);
        let (store, problems) = Store::open(Arc::clone(&platform));
        let mut app = Self {
            screen: Screen::Title,
            dialog: None,
            pictures: Pictures::new(Arc::clone(&platform), start.cutting),
            title: Title::default(),
            platform,
            store,
            stone: Stone::new(ctx),
            keys: KeyQueue::default(),
            seed: start.seed,
        };
        if let Some(file) = start.picture {
            let then = match (start.id, start.seed) {
                (Some(id), _) => Then::Replay(id),
                (None, Some(_)) => Then::Play,
                (None, None) => Then::ResumeOrPlay,
            };
            app.pictures.open(ctx, file, then);
            app.screen = Screen::Pictures;
        } else if let Some(id) = start.id {
            app.handle(ctx, Request::Replay(id));
        }
        if !problems.is_empty() {
            let list: Vec<String> = problems.iter().map(Failure::to_string).collect();
            let text = format!(
                "{}\n\nNothing there has been changed or will be overwritten. You can play on.",
                list.join("\n\n")
            );
            app.dialog = Some(Dialog::notice("A file cannot be used", text));
        }
        app
    }

    /// Zooms until at least the size that the screens are designed for fits, and draws.
    pub(crate) fn fill(&mut self, ui: &mut Ui) {
        let room = ui.max_rect().size() * ui.zoom_factor() / DESIGN_SIZE;
        // In steps, so that dragging the window's edge does not redraw the fonts on every frame.
        ui.set_zoom_factor(((room.min_elem() * 32.0 + 0.05).floor() / 32.0).max(0.25));
        self.show(ui);
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if let Some(file) = self.platform.dropped(&ctx) {
            self.handle(&ctx, Request::Pictures);
            self.pictures.open(&ctx, file, Then::Stay);
        }
        let mut press = self.keys.next(&ctx);
        if self.dialog.is_none() && press.take(keys::HELP) {
            self.dialog = Some(Dialog::Help(self.topic()));
        }
        let held = if self.dialog.is_some() {
            std::mem::take(&mut press)
        } else {
            Press::default()
        };
        let mut scene = Scene {
            press,
            stone: &self.stone,
            store: &mut self.store,
            platform: &self.platform,
            request: None,
        };
        self.stone.wall(ui.painter(), ui.max_rect());
        match &mut self.screen {
            Screen::Title => self.title.show(ui, &mut scene),
            Screen::Pictures => self.pictures.show(ui, &mut scene),
            Screen::Scores => scores::show(ui, &mut scene),
            Screen::Play(session) => session.show(ui, &mut scene, self.dialog.is_some()),
        }
        if let Some(dialog) = &mut self.dialog {
            scene.press = held;
            dialog.show(&ctx, &mut scene);
        }
        if let Some(request) = scene.request {
            self.handle(&ctx, request);
            ctx.request_repaint();
        }
        self.keys.end_frame(&ctx);
    }

    fn topic(&self) -> Topic {
        match &self.screen {
            Screen::Play(session) => Topic::of(session.game().room()),
            Screen::Pictures => Topic::Pictures,
            Screen::Title | Screen::Scores => Topic::Adventure,
        }
    }

    pub(crate) fn save_now(&mut self) -> Result<(), Failure> {
        match &mut self.screen {
            Screen::Play(session) => session.save(&mut self.store),
            _ => Ok(()),
        }
    }

    pub(super) fn handle(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Title => self.go(Screen::Title),
            Request::Pictures => self.go(Screen::Pictures),
            Request::Scores => self.go(Screen::Scores),
            Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::Help(topic) => self.dialog = Some(Dialog::Help(topic)),
            Request::ChooseAdventure => self.dialog = Some(Dialog::Adventure(Menu::default())),
            Request::ChooseHall => self.dialog = Some(Dialog::Temple(Menu::default())),
            Request::EnterId => {
                self.dialog = Some(Dialog::GameId {
                    typed: String::new(),
                    problem: None,
                })
            }
            Request::Unsaved(failure) => self.dialog = Some(Dialog::unsaved(failure)),
            Request::CloseDialog => self.dialog = None,
            Request::New(mode) => {
                let seed = self.seed.take().unwrap_or_else(|| self.platform.seed());
                self.handle(ctx, Request::Replay(GameId { mode, seed }));
            }
            Request::Replay(id) => match Game::new(id) {
                Ok(game) => self.handle(ctx, Request::Play(Box::new(game))),
                Err(_) if self.pictures.replay(ctx, id) => self.go(Screen::Pictures),
                Err(needs_picture) => {
                    let text = words::sentence(needs_picture)
                        + " Load it in the picture menu, then enter the ID again.";
                    self.dialog = Some(Dialog::notice("Which picture", text));
                }
            },
            Request::Play(game) => {
                let home =
                    if Kind::of(game.id().mode) == Kind::Puzzle && self.pictures.has_picture() {
                        || Request::Pictures
                    } else {
                        || Request::Title
                    };
                self.go(Screen::Play(Box::new(Session::new(*game, home))));
            }
        }
    }

    fn go(&mut self, screen: Screen) {
        // A notice stays until it is read, even if a picture finishes loading behind it.
        let notice = self.dialog.take().filter(Dialog::is_notice);
        self.dialog = self.save_now().err().map(Dialog::unsaved).or(notice);
        self.screen = screen;
    }
}
