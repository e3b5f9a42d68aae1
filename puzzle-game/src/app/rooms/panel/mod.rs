//! What every room has around it: a side panel, or in a compact window a header, a few buttons and
//! a menu with the rest.

mod compact;
mod controls;
mod figures;
mod layout;
mod notes;

use eframe::egui::{Key, Ui};

use super::round::Round;
use crate::app::input::keys;
use crate::app::scene::{Request, Scene, Topic};
use crate::app::text::tr;
use crate::app::widgets;
use crate::app::widgets::style::{self, MUTED};
use crate::{Hint, Level, Mode, Room};
pub(crate) use controls::{Control, Grid, Place};
pub(crate) use figures::Figure;
pub(crate) use layout::{BAR_HEIGHT, Cut, GAP, Layout, SIDE_WIDTH, Shape};
pub(crate) use notes::{Outcome, message, message_bar, play_again};

pub(crate) const PAUSE: Key = Key::F9;
pub(crate) const LEAVE: &[Key] = &[Key::End, Key::L, Key::Escape];

/// A room's own part of the panel.
pub(crate) struct Panel<A> {
    pub(crate) title: String,
    pub(crate) figure: Figure,
    /// They are all disabled once the room is finished.
    pub(crate) controls: Vec<Control<A>>,
}

/// What the room must act on.
pub(crate) enum Chosen<A> {
    Action(A),
    Hint(Hint),
}

#[derive(Clone, Copy)]
enum Action<A> {
    Room(A),
    Undo,
    Redo,
    Hint,
    Help,
    Pause,
    Leave,
    CopyId,
}

impl<A: Copy> Panel<A> {
    /// `overview` fills the room that the panel or the menu has to spare.
    pub(crate) fn show(
        self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &mut Round,
        layout: &Layout,
        overview: impl FnOnce(&mut Ui, &Scene, &Round),
    ) -> Option<Chosen<A>> {
        let panel = self.with_common_controls(round);
        let pressed = match layout.shape {
            Shape::Wide => panel.show_beside(ui, scene, round, layout, overview),
            _ => panel.show_compact(ui, scene, round, layout, overview),
        };
        let mut controls = panel.controls.iter();
        let action = pressed.or_else(|| controls.find_map(|it| it.take_key(&mut scene.press)))?;
        round.is_in_menu = false;
        ui.request_repaint();
        match action {
            Action::Room(action) => return Some(Chosen::Action(action)),
            Action::Hint => return round.take_hint().map(Chosen::Hint),
            Action::Undo => round.undo(),
            Action::Redo => round.redo(),
            Action::Help => scene.ask(Request::Help(Topic::of(round.game.room()))),
            Action::Pause => round.wants_pause = true,
            Action::Leave => scene.ask((round.home)()),
            Action::CopyId => {
                let id = round.game.id();
                let (text, news) = match scene.platform.link(id) {
                    Some(link) => (link, tr!("web-link-copied")),
                    None => (id.to_string(), tr!("room-id-copied")),
                };
                ui.copy_text(text);
                round.say(news);
            }
        }
        None
    }

    fn with_common_controls(self, round: &Round) -> Panel<Action<A>> {
        let (game, is_open) = (&round.game, !round.game.room().is_finished());
        let at_hand = controls::placed(&self.controls, &[Place::AtHand, Place::AtHandOnly]).len();
        let at_hand_if = |is| if is { Place::AtHand } else { Place::Usual };
        let hint = match game.standing_hint() {
            Some(_) => tr!("room-hint-again"),
            None => tr!("room-hint"),
        };
        let common = [
            Control::new(Action::Undo, tr!("room-undo"), &[Key::U])
                .only_if(game.can_undo())
                .at(at_hand_if(!matches!(game.room(), Room::Riddle(_)))),
            Control::new(Action::Redo, tr!("room-redo"), &[Key::R])
                .only_if(!game.undone().is_empty()),
            Control::new(Action::Hint, hint, &[Key::H])
                .only_if(is_open)
                .at(at_hand_if(at_hand < 3)),
            Control::new(Action::Help, tr!("room-help"), keys::HELP),
            Control::new(Action::CopyId, tr!("room-copy-id"), &[]).at(Place::MenuOnly),
            Control::new(Action::Pause, tr!("room-pause"), &[PAUSE]).only_if(is_open),
            Control::new(Action::Leave, tr!("room-leave"), LEAVE).two_caps(),
        ];
        let own = self.controls.into_iter();
        let own = own.map(|control| control.only_if(is_open).map(Action::Room));
        Panel {
            title: self.title,
            figure: self.figure,
            controls: own.chain(common).collect(),
        }
    }
}

impl<A: Copy> Panel<Action<A>> {
    fn show_beside(
        &self,
        ui: &mut Ui,
        scene: &mut Scene,
        round: &Round,
        layout: &Layout,
        overview: impl FnOnce(&mut Ui, &Scene, &Round),
    ) -> Option<Action<A>> {
        let places = [Place::Usual, Place::AtHand, Place::PanelOnly];
        let controls = controls::placed(&self.controls, &places);
        let runs = controls.chunk_by(|one, next| one.across == next.across);
        let grid = Grid {
            rows: runs.flat_map(|run| run.chunks(run[0].across)).collect(),
            pitch: 32.0,
        };
        style::panel(ui.painter(), layout.side);
        let mut inside = layout.side.shrink(12.0);
        let copied = widgets::column(ui, inside.cut_top(48.0), |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::heading(ui, &self.title, 19.0);
            ui.horizontal(|ui| identity_links(ui, round)).inner
        });
        let buttons = inside.cut_bottom(grid.height());
        let figures = inside.cut_bottom(self.figure.height());
        widgets::column(ui, inside, |ui| overview(ui, scene, round));
        widgets::column(ui, figures, |ui| self.figure.show(ui, round));
        let pressed = grid.show(ui, &mut scene.press, buttons);
        pressed.or(copied.then_some(Action::CopyId))
    }
}

/// The game's ID, and the level in an adventure.
fn identity(round: &Round) -> String {
    let (id, level) = (round.game.id(), round.game.level().number());
    let last = Level::LAST.number();
    match id.mode {
        Mode::Adventure => tr!(
            "room-level",
            level = level,
            last = last,
            id = id.to_string()
        ),
        _ => tr!("room-id", id = id.to_string()),
    }
}

/// Returns whether the ID was clicked.
fn identity_links(ui: &mut Ui, round: &Round) -> bool {
    let id = widgets::link(ui, &identity(round)).on_hover_text(tr!("room-click-to-copy"));
    if let Some(why) = round.standing.why_unranked() {
        widgets::text(ui, "·", 13.5, MUTED);
        widgets::link(ui, &tr!("room-unranked")).on_hover_text(why);
    }
    id.clicked()
}
