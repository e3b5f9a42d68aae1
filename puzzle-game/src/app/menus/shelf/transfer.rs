//! Moving saves in and out, as files.

use std::sync::Arc;

use eframe::egui::{Context, Ui};

use crate::app::platform::job::{Job, Outcome, Sent};
use crate::app::platform::{Chooser, FileKind, Platform, PlayerFile};
use crate::app::scene::{Request, Scene};
use crate::app::storage::{ExportSave, ImportSave, Imported, Snapshot, Store};
use crate::app::text::{errors, tr};
use crate::app::widgets::form::Form;
use crate::app::widgets::{self, style};

/// The chooser's panel is no wider than this.
const WIDEST: f32 = 640.0;

pub(super) enum Transfer {
    Choosing(Box<dyn Chooser>),
    Importing(Job<Imported>),
    /// Gives the place of the new file.
    Exporting(Job<String>),
}

impl Transfer {
    pub(super) fn choose(platform: &dyn Platform) -> Self {
        let mut chooser = platform.chooser(FileKind::Save);
        chooser.refresh();
        Self::Choosing(chooser)
    }

    pub(super) fn import(platform: &Arc<dyn Platform>, ctx: &Context, file: PlayerFile) -> Self {
        let (name, read) = (file.name, Sent(file.read));
        Self::Importing(Job::start(platform, ctx, ImportSave { name, read }))
    }

    pub(super) fn export(platform: &Arc<dyn Platform>, ctx: &Context, name: String) -> Self {
        let task = ExportSave(Snapshot::take(&**platform, name));
        Self::Exporting(Job::start(platform, ctx, task))
    }

    /// Fills the window, and returns what is still to be done.
    pub(super) fn show(mut self, ui: &mut Ui, scene: &mut Scene) -> Option<Self> {
        let ending = match &mut self {
            Self::Choosing(chooser) => {
                let (left, file) = show_chooser(ui, scene, &mut **chooser);
                return match file {
                    Some(file) => Some(Self::import(scene.platform, ui.ctx(), file)),
                    None => (!left).then_some(self),
                };
            }
            Self::Importing(job) => job.finished().map(|imported| {
                match imported.and_then(|imported| add(scene.store, imported)) {
                    Ok(news) => (tr!("transfer-imported"), news),
                    Err(error) => (tr!("transfer-not-imported"), errors::explain(&*error) + "."),
                }
            }),
            Self::Exporting(job) => job.finished().map(|place| match place {
                Ok(place) => (
                    tr!("transfer-exported"),
                    tr!("transfer-exported-text", place = place),
                ),
                Err(error) => (tr!("transfer-not-exported"), errors::explain(&*error) + "."),
            }),
        };
        let Some((title, text)) = ending else {
            widgets::notice(ui, ui.max_rect(), &tr!("transfer-busy"));
            return Some(self);
        };
        scene.ask(Request::Notice { title, text });
        None
    }
}

/// Returns what to tell the player.
fn add(store: &mut Store, imported: Imported) -> Outcome<String> {
    Ok(match imported {
        Imported::Save(id, text) => {
            store.shelve(id, &text)?;
            tr!("transfer-imported-text")
        }
        Imported::Scores(text) => {
            store.merge_scores(&text.parse()?)?;
            tr!("transfer-imported-scores")
        }
    })
}

/// Returns whether the player went back, and any file that was chosen.
fn show_chooser(
    ui: &mut Ui,
    scene: &mut Scene,
    chooser: &mut dyn Chooser,
) -> (bool, Option<PlayerFile>) {
    let page = widgets::page(ui, 28.0);
    let page = page.shrink2([(page.width() - WIDEST).max(0.0) / 2.0, 0.0].into());
    let press = &mut scene.press;
    let (mut left, top) = widgets::column(ui, page, |ui| {
        let left = widgets::header(ui, press, &tr!("transfer-title"));
        (left, ui.cursor().top())
    });
    let mut panel = page.with_min_y(top);
    if !Form::of(ui.ctx()).compact {
        let foot = page.with_min_y(page.bottom() - 38.0);
        panel.max.y = foot.top() - 8.0;
        left |= widgets::from_right(ui, foot, |ui| widgets::footer(ui, press));
    }
    style::panel(ui.painter(), panel);
    let file = widgets::column(ui, panel.shrink(12.0), |ui| chooser.show(ui, press));
    (left, file)
}
