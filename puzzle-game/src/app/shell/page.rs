//! What a browser's page asks of the game: it has an address, and is closed with no warning.

use eframe::egui::Context;

use super::{App, Screen};
use crate::GameId;
use crate::app::menus::dialogs::Dialog;
use crate::app::scene::Request;
use crate::app::text::{tr, words};

impl App {
    /// Goes on with this game if it is on the shelf, since a reload follows the link too.
    pub(crate) fn follow_link(&mut self, ctx: &Context, id: &str) {
        let id = match id.parse() {
            Ok(id) if self.game_id() == Some(id) => return,
            Ok(id) => id,
            Err(error) => {
                let notice = Dialog::notice(tr!("web-link"), words::sentence(error));
                return self.dialog = Some(notice);
            }
        };
        self.handle(ctx, Request::ResumeOrReplay(id));
    }

    /// That of the game in view.
    pub(crate) fn game_id(&self) -> Option<GameId> {
        match &self.screen {
            Screen::Play(session) => Some(session.game().id()),
            _ => None,
        }
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opening.is_some()
    }

    /// Saves now, in case the player does not come back.
    pub(crate) fn save_or_tell(&mut self) {
        if let Screen::Play(session) = &mut self.screen
            && let Some(failure) = session.save_or_warn()
        {
            self.dialog = Some(Dialog::unsaved(failure));
        }
    }
}
