//! Which screen is showing, and the way between screens.

#[cfg(any(test, target_family = "wasm"))]
mod page;
mod starting;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod tasks;

use std::{mem::discriminant, sync::Arc};

use eframe::egui::{Context, Id, Key, Ui, ViewportCommand};

use super::input;
use super::input::keys::{self, KeyQueue, Press};
use super::menus::dialogs::Dialog;
use super::menus::pictures::{Cut, Pictures, Then};
use super::menus::scores;
use super::menus::shelf::Shelf;
use super::menus::title::Title;
use super::platform::sound::Cue;
use super::platform::{Device, Failure, FileKind, Platform, PlayerFile};
use super::rooms::Session;
use super::scene::{Request, Scene, Topic};
use super::storage::opening::Opened;
use super::storage::{Slot, Store};
use super::text::tr;
use super::widgets;
use super::widgets::form::{self, Form};
use super::widgets::style::{self, Stone};
use crate::{Cutting, Game, GameId, Turning};

#[cfg(any(test, target_family = "wasm"))]
pub(crate) use page::Address;
use starting::{Opening, Resume};

/// What the game opens with.
#[derive(Default)]
pub(crate) struct Start {
    pub(crate) picture: Option<PlayerFile>,
    /// For the first new game.
    pub(crate) seed: Option<u64>,
    pub(crate) cutting: Cutting,
    /// `None` is the classic board.
    pub(crate) table: Option<Turning>,
    pub(crate) id: Option<GameId>,
    /// A game that is made already.
    pub(crate) game: Option<Game>,
}

pub(crate) enum Screen {
    Title,
    Pictures,
    Scores,
    Shelf(Shelf),
    Play(Box<Session>),
}

pub(crate) struct App {
    pub(crate) screen: Screen,
    dialog: Option<Dialog>,
    opening: Option<Opening>,
    pictures: Pictures,
    title: Title,
    platform: Arc<dyn Platform>,
    device: Device,
    store: Store,
    stone: Stone,
    keys: KeyQueue,
    /// The [`screen_id`](Self::screen_id) at the end of the last frame.
    shown: Id,
    /// For the next new game.
    seed: Option<u64>,
}

impl App {
    pub(crate) fn new(ctx: &Context, platform: Arc<dyn Platform>, start: Start) -> Self {
        style::set_style(ctx);
        input::listen(ctx);
        let device = platform.device();
        device.language.speak();
        let cut = Cut {
            cutting: start.cutting,
            table: start.table,
        };
        let mut app = Self {
            screen: Screen::Title,
            dialog: None,
            opening: None,
            pictures: Pictures::new(Arc::clone(&platform), cut),
            title: Title::default(),
            store: Store::open(Arc::clone(&platform)),
            platform,
            device,
            stone: Stone::new(ctx),
            keys: KeyQueue::default(),
            shown: Id::NULL,
            seed: start.seed,
        };
        app.follow_settings(ctx);
        if app.store.settings().full_screen {
            app.platform.set_full_screen(ctx, true);
        }
        if let Some(file) = start.picture {
            let then = match (start.id, start.seed) {
                (Some(id), _) => Then::PlayId(id),
                (None, Some(_)) => Then::Play,
                (None, None) => Then::ResumeOrPlay,
            };
            app.pictures.open(ctx, file, then);
            app.screen = Screen::Pictures;
        } else if let Some(id) = start.id {
            app.play_id(ctx, id);
        } else if let Some(game) = start.game {
            let slot = Slot::new(Arc::clone(&app.platform), game.id());
            app.play(Opened::new(game, slot));
        }
        let problems: Vec<String> = app
            .store
            .problems()
            .iter()
            .map(ToString::to_string)
            .collect();
        if !problems.is_empty() {
            let text = problems.join("\n\n") + "\n\n" + &tr!("unusable-text");
            app.dialog = Some(Dialog::notice(tr!("unusable"), text));
        }
        app
    }

    fn follow_settings(&self, ctx: &Context) {
        let (settings, device) = (self.store.settings(), self.device);
        settings.language.unwrap_or(device.language).speak();
        style::reduce_motion(
            ctx,
            settings.reduced_motion.unwrap_or(device.reduced_motion),
        );
    }

    /// Draws a frame, in the form that suits the window.
    pub(crate) fn fill(&mut self, ui: &mut Ui) {
        let (settings, typing) = (self.store.settings(), ui.text_edit_focused());
        self.follow_settings(ui.ctx());
        let scale = settings.text_size.scale();
        Form::adopt(ui.ctx(), ui.max_rect().size(), scale, self.device.touch);
        self.show(ui);
        if let Some(cue) = Cue::take(ui.ctx()).filter(|_| !self.store.settings().muted) {
            self.platform.play(cue.samples());
        }
        if let Some(touch) = form::turned_to_touch(ui.ctx(), typing) {
            self.device.touch = touch;
            ui.request_repaint();
        }
    }

    fn show(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        if let Some(file) = self.platform.dropped(&ctx) {
            self.handle(&ctx, Request::Dropped(file));
        }
        if let Some(failure) = self.platform.late_failure() {
            self.dialog = Some(Dialog::unsaved(failure));
        }
        if ctx.input(|input| input.viewport().close_requested())
            && let Err(failure) = self.leave_game()
        {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialog = Some(Dialog::Leave(failure, Some(Box::new(Request::Quit))));
        }
        let mut press = self.keys.next(&ctx);
        if self.dialog.is_none() && press.take(keys::HELP) {
            self.dialog = Some(Dialog::Help(self.topic()));
        }
        if press.take(&[Key::F11]) {
            self.toggle_full_screen(&ctx);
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
            device: self.device,
            request: None,
        };
        self.stone.wall(ui.painter(), ui.max_rect());
        match &mut self.screen {
            _ if self.opening.is_some() => widgets::notice(ui, ui.max_rect(), &tr!("opening")),
            Screen::Title => self.title.show(ui, &mut scene),
            Screen::Pictures => self.pictures.show(ui, &mut scene),
            Screen::Scores => scores::show(ui, &mut scene),
            Screen::Shelf(shelf) => shelf.show(ui, &mut scene),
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
        self.collect_opening(&ctx);
        self.keys.end_frame(&ctx);
        let shown = self.screen_id();
        if std::mem::replace(&mut self.shown, shown) != shown {
            input::begin_screen(&ctx);
        }
    }

    /// Changes whenever the player is shown another screen.
    fn screen_id(&self) -> Id {
        let within = match &self.screen {
            Screen::Title | Screen::Scores => Id::NULL,
            Screen::Pictures => self.pictures.screen_id(),
            Screen::Shelf(shelf) => shelf.screen_id(),
            Screen::Play(session) => session.screen_id(),
        };
        let dialog = self.dialog.as_ref().map(discriminant);
        within.with((discriminant(&self.screen), dialog, self.opening.is_some()))
    }

    fn receive(&mut self, ctx: &Context, file: PlayerFile) {
        if FileKind::of(&file.name) != FileKind::Picture {
            self.go(Screen::Shelf(Shelf::importing(&self.platform, ctx, file)));
        } else {
            self.go(Screen::Pictures);
            self.pictures.open(ctx, file, Then::Stay);
        }
    }

    fn toggle_full_screen(&mut self, ctx: &Context) {
        let mut settings = self.store.settings();
        settings.full_screen = !self.platform.is_full_screen(ctx);
        self.platform.set_full_screen(ctx, settings.full_screen);
        // Not worth a notice: storage that fails is reported at the first save.
        let _ = self.store.set_settings(settings);
    }

    #[cfg(test)]
    pub(crate) fn is_busy(&self) -> bool {
        self.pictures.is_busy() || self.opening.is_some() && self.dialog.is_none()
    }

    #[cfg(test)]
    pub(super) fn prefer(&mut self, text_size: super::storage::settings::TextSize, touch: bool) {
        let mut settings = self.store.settings();
        (settings.text_size, self.device.touch) = (text_size, touch);
        self.store.set_settings(settings).unwrap();
    }

    fn topic(&self) -> Topic {
        match &self.screen {
            Screen::Play(session) => Topic::of(session.game().room()),
            Screen::Pictures => Topic::Pictures,
            Screen::Title | Screen::Scores | Screen::Shelf(_) => Topic::Adventure,
        }
    }

    /// Saves any game for the last time.
    pub(crate) fn leave_game(&mut self) -> Result<(), Failure> {
        match &mut self.screen {
            Screen::Play(session) => session.leave(&mut self.store),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, ctx: &Context, request: Request) {
        if request.leaves()
            && let Err(failure) = self.leave_game()
        {
            return self.dialog = Some(Dialog::Leave(failure, Some(Box::new(request))));
        }
        match request {
            Request::Title => self.go(Screen::Title),
            Request::Pictures => self.go(Screen::Pictures),
            Request::Scores => self.go(Screen::Scores),
            Request::Shelf => self.go(Screen::Shelf(Shelf::default())),
            Request::Quit => ctx.send_viewport_cmd(ViewportCommand::Close),
            Request::Help(topic) => self.dialog = Some(Dialog::Help(topic)),
            Request::Ask(question) => self.dialog = Some(Dialog::asking(question)),
            Request::Notice { title, text } => self.dialog = Some(Dialog::notice(title, text)),
            Request::Unsaved(failure) => self.dialog = Some(Dialog::unsaved(failure)),
            Request::CloseDialog => self.dialog = None,
            Request::New(mode) => self.new_game(ctx, mode, Resume::SameId),
            Request::ResumeOrNew(mode) => self.new_game(ctx, mode, Resume::SameCut),
            Request::Game(id) => self.play_id(ctx, id),
            Request::Cut(id, picture) => self.begin(ctx, id, Some(picture), Resume::SameId),
            Request::Resume(name) => self.resume(ctx, name),
            Request::Play(opened) => self.play(*opened),
            Request::Dropped(file) => self.receive(ctx, file),
            Request::Abandon(onward) => {
                self.go(Screen::Title);
                self.handle(ctx, *onward);
            }
        }
    }

    fn go(&mut self, screen: Screen) {
        // A notice stays until it is read, even if a file is dropped on it.
        self.dialog.take_if(|dialog| !dialog.is_notice());
        (self.screen, self.opening) = (screen, None);
        self.store.refresh();
    }
}
