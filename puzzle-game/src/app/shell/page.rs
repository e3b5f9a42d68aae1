//! What a browser's page asks of the game: it has an address, and is closed with no warning.

use eframe::egui::Context;

use super::{App, Screen};
use crate::GameId;
use crate::app::menus::dialogs::Dialog;
use crate::app::scene::Request;
use crate::app::text::{tr, words};

/// Where the player is, as far as the browser's history knows.
#[derive(Clone, PartialEq)]
pub(crate) enum Address {
    Title,
    Menu,
    /// With the name of its save.
    Game(GameId, String),
}

impl App {
    /// Follows a link, a reload, or a step through the history. Without an ID, that leads to the
    /// title. `save` is the one that this tab last played there.
    pub(crate) fn follow_address(&mut self, ctx: &Context, id: Option<&str>, save: Option<String>) {
        self.store.refresh();
        let save = save.filter(|name| self.store.saves().iter().any(|it| it.name == *name));
        let request = match (id.map(str::parse), save) {
            (None, _) if self.address() == Some(Address::Title) => return,
            (None, _) => Request::Title,
            (Some(Err(error)), _) => Request::Notice {
                title: tr!("web-link"),
                text: words::sentence(error),
            },
            (Some(Ok(id)), _) if matches!(self.address(), Some(Address::Game(it, _)) if it == id) =>
            {
                return;
            }
            (Some(Ok(_)), Some(name)) => Request::Resume(name),
            (Some(Ok(id)), None) => Request::Game(id),
        };
        self.handle(ctx, request);
    }

    /// `None` while a game opens, so that a reload finds its link still there.
    pub(crate) fn address(&self) -> Option<Address> {
        self.opening.is_none().then(|| match &self.screen {
            Screen::Title => Address::Title,
            Screen::Play(session) => Address::Game(session.game().id(), session.save_name().into()),
            _ => Address::Menu,
        })
    }

    /// Saves now, in case the player does not come back, and returns whether all is kept.
    pub(crate) fn save_or_tell(&mut self) -> bool {
        let (Screen::Play(session), None) = (&mut self.screen, &self.opening) else {
            return true;
        };
        let outcome = session.save();
        if let Err(Some(failure)) = outcome.clone() {
            self.dialog = Some(Dialog::unsaved(failure));
        }
        outcome.is_ok()
    }
}
