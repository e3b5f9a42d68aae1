//! The dialogs that ask before something that the player might regret.

use eframe::egui::Ui;

use crate::app::platform::Failure;
use crate::app::scene::{Request, Scene};
use crate::app::storage::Saved;
use crate::app::storage::opening::Opened;
use crate::app::text::tr;
use crate::app::widgets::style::{MUTED, TEXT};
use crate::app::widgets::{self, Entry, Menu};
use crate::{GameId, Mode, Turning};

pub(super) fn delete(ui: &mut Ui, about: &str) {
    widgets::heading(ui, &tr!("delete"), 22.0);
    widgets::text(ui, about, 17.0, TEXT);
    widgets::text(ui, tr!("delete-warning"), 15.0, MUTED);
}

pub(super) fn confirm_delete(scene: &mut Scene, saved: &Saved) {
    let request = match scene.store.delete(saved) {
        Ok(()) => Request::CloseDialog,
        Err(failure) => Request::Notice {
            title: tr!("delete-failed"),
            text: format!("{failure}."),
        },
    };
    scene.ask(request);
}

pub(super) fn leave(ui: &mut Ui, failure: &Failure) {
    widgets::heading(ui, &tr!("unsaved"), 22.0);
    let text = format!("{failure}\n\n{}", tr!("leave-warning"));
    widgets::text(ui, text, 16.0, TEXT);
}

pub(super) fn alike(
    ui: &mut Ui,
    scene: &mut Scene,
    menu: &mut Menu,
    opened: &mut Option<Box<Opened>>,
) {
    let Some(Opened {
        game,
        likeness,
        uncut: Some(picture),
        ..
    }) = opened.as_deref()
    else {
        return;
    };
    let GameId {
        mode: Mode::Picture(size),
        seed,
    } = game.id()
    else {
        return;
    };
    widgets::heading(ui, &tr!("alike"), 22.0);
    if likeness.deceptive > 0 {
        let text = tr!(
            "alike-deceptive",
            alike = likeness.deceptive,
            count = size.pieces()
        );
        widgets::text(ui, text, 16.0, TEXT);
    }
    if likeness.is_blank {
        widgets::text(ui, tr!("alike-blank"), 16.0, TEXT);
    }
    ui.add_space(6.0);
    let entries = [
        Entry::new(tr!("alike-table"), tr!("alike-table-note")),
        Entry::new(tr!("alike-classic"), tr!("alike-classic-note")),
    ];
    match menu.show(ui, &mut scene.press, &entries) {
        Some(0) => {
            let mode = Mode::PictureTable(size, Turning::Upright);
            scene.ask(Request::Cut(GameId { mode, seed }, picture.clone()));
        }
        Some(_) => scene.request = opened.take().map(Request::Play),
        None => {}
    }
}
