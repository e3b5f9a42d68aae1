//! Which screen is showing, and the way between screens.

#[cfg(target_family = "wasm")]
mod page;
#[cfg(any(test, target_family = "wasm"))]
pub(crate) mod tasks;

use std::sync::Arc;

use eframe::egui::{Context, Key, Ui, ViewportCommand};

use super::input::keys::{self, KeyQueue, Press};
use super::menus::dialogs::Dialog;
use super::menus::pictures::{self, Cut, Pictures, Then};
use super::menus::scores;
use super::menus::shelf::Shelf;
use super::menus::title::Title;
use super::platform::job::Job;
use super::platform::sound::Cue;
use super::platform::{Device, Failure, FileKind, Platform, PlayerFile};
use super::rooms::Session;
use super::scene::{Request, Scene, Topic};
use super::storage::opening::{self, Opened};
use super::storage::{Slot, Store};
use super::text::{errors, tr, words};
use super::widgets;
use super::widgets::form::{self, Form};
use super::widgets::style::{self, Stone};
use crate::{Cutting, Game, GameId, Mode, NeedsPictureError, Picture, Turning};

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

/// A game that is being made ready, in front of the screen that asked for it.
struct Opening {
    job: Job<Opened>,
    wish: Wish,
}

#[derive(Clone, Copy, PartialEq)]
enum Wish {
    /// Any seed would do.
    Any,
    /// The same, and a save of that picture and cut is played in its place.
    AnyOrSaved,
    ThisOne,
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
    /// For the next new game.
    seed: Option<u64>,
}

impl App {
    pub(crate) fn new(ctx: &Context, platform: Arc<dyn Platform>, start: Start) -> Self {
        style::set_style(ctx);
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
            seed: start.seed,
        };
        app.follow_settings(ctx);
        if app.store.settings().full_screen {
            app.platform.set_full_screen(ctx, true);
        }
        if let Some(file) = start.picture {
            let then = match (start.id, start.seed) {
                (Some(id), _) => Then::Replay(id),
                (None, Some(_)) => Then::Play,
                (None, None) => Then::ResumeOrPlay,
            };
            app.pictures.open(ctx, file, then);
            app.screen = Screen::Pictures;
        } else if let Some(id) = start.id {
            app.replay(ctx, id, Wish::ThisOne);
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
        self.collect_opening(&ctx);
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
        self.keys.end_frame(&ctx);
    }

    fn receive(&mut self, ctx: &Context, file: PlayerFile) {
        if FileKind::of(&file.name) == FileKind::Save {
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

    fn topic(&self) -> Topic {
        match &self.screen {
            Screen::Play(session) => Topic::of(session.game().room()),
            Screen::Pictures => Topic::Pictures,
            Screen::Title | Screen::Scores | Screen::Shelf(_) => Topic::Adventure,
        }
    }

    pub(crate) fn save_now(&mut self) -> Result<(), Failure> {
        match &mut self.screen {
            Screen::Play(session) => session.save(),
            _ => Ok(()),
        }
    }

    fn handle(&mut self, ctx: &Context, request: Request) {
        if request.leaves()
            && let Err(failure) = self.save_now()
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
            Request::New(mode) => self.new_game(ctx, mode, Wish::Any),
            Request::ResumeOrNew(mode) => self.new_game(ctx, mode, Wish::AnyOrSaved),
            Request::Replay(id) => self.replay(ctx, id, Wish::ThisOne),
            Request::ResumeOrReplay(id) => self.resume_or_replay(ctx, id),
            Request::Cut(id, picture) => self.begin(ctx, id, Some(picture), Wish::Any),
            Request::Resume(name) => self.resume(ctx, name),
            Request::Play(opened) => self.play(*opened),
            Request::Dropped(file) => self.receive(ctx, file),
            Request::Abandon(onward) => {
                self.go(Screen::Title);
                self.handle(ctx, *onward);
            }
        }
    }

    fn new_game(&mut self, ctx: &Context, mode: Mode, wish: Wish) {
        let (seed, wish) = match self.seed.take() {
            Some(seed) if wish == Wish::Any => (seed, Wish::ThisOne),
            seed => (seed.unwrap_or_else(|| self.platform.seed()), wish),
        };
        self.replay(ctx, GameId { mode, seed }, wish);
    }

    fn resume_or_replay(&mut self, ctx: &Context, id: GameId) {
        self.go(Screen::Title);
        match self.store.latest(|saved| saved.id == id) {
            Some((name, _)) => self.resume(ctx, name.into()),
            None => self.replay(ctx, id, Wish::ThisOne),
        }
    }

    fn resume(&mut self, ctx: &Context, name: String) {
        self.open(opening::saved(&self.platform, ctx, name), Wish::ThisOne);
    }

    fn replay(&mut self, ctx: &Context, id: GameId, wish: Wish) {
        match (id.mode.needs_picture(), self.pictures.own_picture()) {
            (false, _) => self.begin(ctx, id, None, wish),
            (true, Some(picture)) => self.begin(ctx, id, Some(picture), wish),
            (true, None) => {
                let text = tr!(
                    "id-picture-text",
                    error = words::sentence(NeedsPictureError)
                );
                self.dialog = Some(Dialog::notice(tr!("id-picture"), text));
            }
        }
    }

    fn begin(&mut self, ctx: &Context, id: GameId, picture: Option<Arc<Picture>>, wish: Wish) {
        self.open(opening::new(&self.platform, ctx, id, picture), wish);
    }

    fn open(&mut self, job: Job<Opened>, wish: Wish) {
        self.dialog.take_if(|dialog| !dialog.is_notice());
        self.opening = Some(Opening { job, wish });
    }

    /// A game waits until any notice has been read.
    fn collect_opening(&mut self, ctx: &Context) {
        let waiting = self.opening.as_ref().filter(|_| self.dialog.is_none());
        let Some((outcome, wish)) =
            waiting.and_then(|opening| Some((opening.job.finished()?, opening.wish)))
        else {
            return;
        };
        self.opening = None;
        self.store.refresh();
        let mut opened = match outcome {
            Ok(opened) => opened,
            Err(error) => {
                return self.dialog = Some(Dialog::notice(
                    tr!("unopened"),
                    errors::explain(&*error) + ".",
                ));
            }
        };
        opened.is_named = wish == Wish::ThisOne;
        let or_resume = wish == Wish::AnyOrSaved;
        let (mode, picture) = (opened.game.id().mode, opened.game.picture_fingerprint());
        match self
            .store
            .latest(|saved| or_resume && (saved.id.mode, saved.picture) == (mode, picture))
        {
            Some((name, _)) => self.resume(ctx, name.into()),
            None if opened.needs_warning() => self.dialog = Some(Dialog::alike(opened)),
            None => self.play(opened),
        }
    }

    fn play(&mut self, opened: Opened) {
        let is_of_picture = pictures::is_of_picture(opened.game.id().mode);
        let home = if is_of_picture && self.pictures.has_picture() {
            || Request::Pictures
        } else {
            || Request::Title
        };
        self.go(Screen::Play(Box::new(Session::new(opened, home))));
    }

    fn go(&mut self, screen: Screen) {
        // A notice stays until it is read, even if a file is dropped on it.
        self.dialog.take_if(|dialog| !dialog.is_notice());
        (self.screen, self.opening) = (screen, None);
        self.store.refresh();
    }
}
