//! Which screen is showing, and the way between screens.

use std::path::PathBuf;

use eframe::egui::{Context, Ui, ViewportCommand};
use puzzle_game::{Cutting, Game, GameId, Mode};

use super::dialogs::Dialog;
use super::keys::{self, KeyQueue, Press};
use super::paint::{self, Stone};
use super::pictures::{Pictures, Then};
use super::play::Session;
use super::{scores, title::Title, words};
use crate::files::FileError;
use crate::store::{Kind, Store};
use crate::{Launch, fresh_seed};

/// What a screen asks of the application.
pub(super) enum Request {
    Title,
    Pictures,
    Scores,
    Quit,
    Open(Dialog),
    CloseDialog,
    /// A new game with a new seed.
    New(Mode),
    Replay(GameId),
    /// A game that is made already, new or saved.
    Play(Box<Game>),
}

/// What every screen is drawn with.
pub(super) struct Scene<'a> {
    pub(super) press: Press,
    pub(super) stone: &'a Stone,
    pub(super) store: &'a mut Store,
    pub(super) request: Option<Request>,
}

impl Scene<'_> {
    pub(super) fn ask(&mut self, request: Request) {
        self.request = Some(request);
    }
}

pub(super) enum Screen {
    Title,
    Pictures,
    Scores,
    Play(Box<Session>),
}

pub(super) struct App {
    pub(super) screen: Screen,
    pub(super) dialog: Option<Dialog>,
    pub(super) pictures: Pictures,
    title: Title,
    store: Store,
    stone: Stone,
    keys: KeyQueue,
    /// From `--seed`, for the next new game.
    seed: Option<u64>,
}

impl App {
    pub(super) fn new(ctx: &Context, launch: Launch, folder: PathBuf) -> Self {
        paint::set_style(ctx);
        let (store, problems) = Store::open(folder);
        let mut app = Self {
            screen: Screen::Title,
            dialog: None,
            pictures: Pictures::new(launch.pieces.map_or(Cutting::Classic, Cutting::About)),
            title: Title::default(),
            store,
            stone: Stone::new(ctx),
            keys: KeyQueue::default(),
            seed: launch.seed,
        };
        if let Some(path) = launch.picture {
            let then = match (launch.id, launch.seed) {
                (Some(id), _) => Then::Replay(id),
                (None, Some(_)) => Then::Play,
                (None, None) => Then::ResumeOrPlay,
            };
            app.pictures.open(ctx, path, then);
            app.screen = Screen::Pictures;
        } else if let Some(id) = launch.id {
            app.handle(ctx, Request::Replay(id));
        }
        if !problems.is_empty() {
            let list: Vec<String> = problems.iter().map(FileError::to_string).collect();
            let text = format!(
                "{}\n\nNothing there has been changed or will be overwritten. You can play on.",
                list.join("\n\n")
            );
            app.dialog = Some(Dialog::notice("A file cannot be used", text));
        }
        app
    }

    pub(super) fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if let Some(path) =
            ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))
        {
            self.handle(&ctx, Request::Pictures);
            self.pictures.open(&ctx, path, Then::Stay);
        }
        let mut press = self.keys.next(&ctx);
        if self.dialog.is_none() && press.take(keys::HELP) {
            self.dialog = Some(Dialog::help(&self.screen));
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

    pub(super) fn save_now(&mut self) -> Result<(), FileError> {
        match &mut self.screen {
            Screen::Play(session) => session.save(&mut self.store),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Title => self.go(Screen::Title),
            Request::Pictures => self.go(Screen::Pictures),
            Request::Scores => self.go(Screen::Scores),
            Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::Open(dialog) => self.dialog = Some(dialog),
            Request::CloseDialog => self.dialog = None,
            Request::New(mode) => {
                let seed = self.seed.take().unwrap_or_else(fresh_seed);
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
