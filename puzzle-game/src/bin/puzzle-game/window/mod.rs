//! The window. It turns input into moves and draws; the rules are all in the library.

mod app;
mod dialogs;
mod help;
mod job;
mod keys;
mod paint;
mod pictures;
mod play;
mod scores;
#[cfg(test)]
mod tests;
mod title;
mod widgets;
mod words;

use std::env;

use eframe::egui::{self, Vec2, vec2};
use puzzle_game::Art;

use crate::Launch;
use app::App;

const NAME: &str = "Temple of the Lion";
/// The opening size. Other sizes are zoomed until at least this much fits.
const DESIGN_SIZE: Vec2 = vec2(1124.0, 768.0);

#[derive(Debug, thiserror::Error)]
pub(crate) enum WindowError {
    #[error(
        "{0}, so the game cannot open its window.\n\
         These work without a display:\n  \
         puzzle-game scramble PICTURE -o OUT.png\n  \
         puzzle-game sort SCRAMBLED.png -o OUT.png\n  \
         puzzle-game --help"
    )]
    NoDisplay(String),
    #[error("this account has no data folder for saves; name one with --data-dir")]
    NoDataFolder,
}

pub(crate) fn open(launch: Launch) -> Result<(), WindowError> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(WindowError::NoDisplay(
            "there is no display (DISPLAY is not set)".into(),
        ));
    }
    let usual_folder = || Some(dirs::data_dir()?.join("puzzle-game"));
    let folder = launch
        .data_dir
        .clone()
        .or_else(usual_folder)
        .ok_or(WindowError::NoDataFolder)?;
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("puzzle-game")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(DESIGN_SIZE)
        .with_min_inner_size(DESIGN_SIZE / 2.0)
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    eframe::run_native(
        NAME,
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch, folder)))),
    )
    .map_err(|error| {
        // winit puts the path of its own source file before the cause.
        let message = error.to_string();
        let cause = message.rsplit(": ").next().unwrap_or_default();
        WindowError::NoDisplay(format!("the display cannot be used ({cause})"))
    })
}

fn icon() -> Option<egui::IconData> {
    let lion = Art::Lion.draw(64, 64).ok()?;
    let rgba = lion
        .as_rgb()
        .as_chunks()
        .0
        .iter()
        .flat_map(|&[red, green, blue]| [red, green, blue, 255])
        .collect();
    Some(egui::IconData {
        rgba,
        width: 64,
        height: 64,
    })
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let room = ui.max_rect().size() * ui.zoom_factor() / DESIGN_SIZE;
        // In steps, so that dragging the window's edge does not redraw the fonts on every frame.
        ui.set_zoom_factor(((room.min_elem() * 32.0 + 0.05).floor() / 32.0).max(0.25));
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Err(error) = self.save_now() {
            eprintln!("puzzle-game: the game was not saved: {error}");
        }
    }
}
