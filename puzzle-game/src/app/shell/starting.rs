//! From the player's wish to a game in view: a save of it if there is one, or else a new game.

use std::sync::Arc;

use eframe::egui::Context;

use super::{App, Screen};
use crate::app::menus::dialogs::Dialog;
use crate::app::menus::pictures;
use crate::app::platform::job::Job;
use crate::app::rooms::Session;
use crate::app::scene::Request;
use crate::app::storage::opening::{self, Opened};
use crate::app::text::{errors, tr, words};
use crate::{GameId, Mode, NeedsPictureError, Picture};

/// A game that is being made ready, in front of the screen that asked for it.
pub(super) struct Opening {
    job: Job<Opened>,
    /// `None` if it is a save already.
    resume: Option<Resume>,
}

/// Which save of the same picture is played in place of a new game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Resume {
    SameId,
    /// One of any seed.
    SameCut,
}

impl App {
    pub(super) fn new_game(&mut self, ctx: &Context, mode: Mode, resume: Resume) {
        let seed = self.seed.take().unwrap_or_else(|| self.platform.seed());
        self.begin_with_own_picture(ctx, GameId { mode, seed }, resume);
    }

    pub(super) fn play_id(&mut self, ctx: &Context, id: GameId) {
        if let Screen::Play(_) = self.screen {
            self.go(Screen::Title);
        }
        self.store.refresh();
        match self.store.save_of(id) {
            Some(name) => self.resume(ctx, name.into()),
            None => self.begin_with_own_picture(ctx, id, Resume::SameId),
        }
    }

    pub(super) fn resume(&mut self, ctx: &Context, name: String) {
        self.open(opening::saved(&self.platform, ctx, name), None);
    }

    fn begin_with_own_picture(&mut self, ctx: &Context, id: GameId, resume: Resume) {
        match (id.mode.needs_picture(), self.pictures.own_picture()) {
            (false, _) => self.begin(ctx, id, None, resume),
            (true, Some(picture)) => self.begin(ctx, id, Some(picture), resume),
            (true, None) => {
                let text = tr!(
                    "id-picture-text",
                    error = words::sentence(NeedsPictureError)
                );
                self.dialog = Some(Dialog::notice(tr!("id-picture"), text));
            }
        }
    }

    pub(super) fn begin(
        &mut self,
        ctx: &Context,
        id: GameId,
        picture: Option<Arc<Picture>>,
        resume: Resume,
    ) {
        self.open(opening::new(&self.platform, ctx, id, picture), Some(resume));
    }

    fn open(&mut self, job: Job<Opened>, resume: Option<Resume>) {
        self.dialog.take_if(|dialog| !dialog.is_notice());
        self.opening = Some(Opening { job, resume });
    }

    /// A game waits until any notice has been read.
    pub(super) fn collect_opening(&mut self, ctx: &Context) {
        let waiting = self.opening.as_ref().filter(|_| self.dialog.is_none());
        let Some((outcome, resume)) = waiting.and_then(|it| Some((it.job.finished()?, it.resume)))
        else {
            return;
        };
        self.opening = None;
        self.store.refresh();
        let opened = match outcome {
            Ok(opened) => opened,
            Err(error) => {
                let text = errors::explain(&*error) + ".";
                return self.dialog = Some(Dialog::notice(tr!("unopened"), text));
            }
        };
        let (id, picture) = (opened.game.id(), opened.game.picture_fingerprint());
        let saved = self.store.latest(|saved| {
            saved.picture == picture
                && match resume {
                    Some(Resume::SameId) => saved.id == id,
                    Some(Resume::SameCut) => saved.id.mode == id.mode,
                    None => false,
                }
        });
        match saved {
            Some((name, _)) => self.resume(ctx, name.into()),
            None if opened.needs_warning() => self.dialog = Some(Dialog::alike(opened)),
            None => self.play(opened),
        }
        ctx.request_repaint();
    }

    pub(super) fn play(&mut self, opened: Opened) {
        let is_of_picture = pictures::is_of_picture(opened.game.id().mode);
        let home = if is_of_picture && self.pictures.has_picture() {
            || Request::Pictures
        } else {
            || Request::Title
        };
        self.go(Screen::Play(Box::new(Session::new(opened, home))));
    }
}
