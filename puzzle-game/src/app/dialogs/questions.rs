//! The dialogs that ask before something that the player might regret.

use eframe::egui::{Key, Ui};

use crate::app::opening::Opened;
use crate::app::paint::{MUTED, TEXT};
use crate::app::scene::{Request, Scene};
use crate::app::store::Saved;
use crate::app::widgets::{self, Button, Entry, Menu};
use crate::app::words;
use crate::{GameId, Mode, Turning};

pub(super) fn delete(ui: &mut Ui, about: &str) {
    widgets::heading(ui, "Delete this game", 22.0);
    widgets::text(ui, about, 17.0, TEXT);
    widgets::text(ui, "It cannot be brought back.", 15.0, MUTED);
}

/// Neither Enter nor Delete, which a player may press twice.
pub(super) fn confirm_delete(ui: &mut Ui, scene: &mut Scene, saved: &Saved) {
    if Button::new("Yes, delete it", &[Key::Y])
        .primary()
        .show(ui, &mut scene.press)
    {
        let request = match scene.store.delete(saved) {
            Ok(()) => Request::CloseDialog,
            Err(failure) => Request::Notice {
                title: "Not deleted",
                text: format!("{failure}."),
            },
        };
        scene.ask(request);
    }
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
    widgets::heading(ui, "Pieces look alike", 22.0);
    if likeness.deceptive > 0 {
        let text = format!(
            "{} of these {} can hardly be told apart, yet each has its own place. The board may look finished when it is not.",
            words::grouped(likeness.deceptive as u64),
            words::counted(size.pieces(), "square piece"),
        );
        widgets::text(ui, text, 16.0, TEXT);
    }
    if likeness.is_blank {
        let text =
            "So many pieces are exactly the same that the classic board will not rank your score.";
        widgets::text(ui, text, 16.0, TEXT);
    }
    ui.add_space(6.0);
    let entries = [
        Entry::new(
            "Play it on the table",
            "There each piece has a shape of its own to go by",
        ),
        Entry::new(
            "Keep the classic board",
            "Crosses mark what is misplaced once the tray is empty",
        ),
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
