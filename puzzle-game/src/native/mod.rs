//! The game in a window on the desktop. It is public only for this workspace's program and
//! benchmarks, and is no part of the API.

mod browser;
mod desktop;
mod files;
mod speaker;
#[cfg(test)]
mod tests;

use std::{env, path::PathBuf, sync::Arc};

use eframe::egui;

use crate::app::widgets::style::DESIGN_SIZE;
use crate::app::{App, Start};
use crate::{Art, Cutting, GameId, Turning};
use desktop::Desktop;

const NAME: &str = "Temple of the Lion";

/// What the window opens with. The default is the title screen.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Launch {
    /// A picture file to play.
    pub picture: Option<PathBuf>,
    /// Seeds the first new game.
    pub seed: Option<u64>,
    /// How pictures are cut, until the player chooses otherwise.
    pub cutting: Cutting,
    /// Plays pictures on the table, in place of the classic board.
    pub table: Option<Turning>,
    /// The game to start.
    pub id: Option<GameId>,
    /// Where saves and scores are kept, in place of the account's data folder.
    pub data_folder: Option<PathBuf>,
}

/// Why the window did not open.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WindowError {
    /// The display is missing or refuses the window, for this reason.
    #[error(
        "{0}, so the game cannot open its window.\n\
         These work without a display:\n  \
         puzzle-game scramble PICTURE -o OUT.png\n  \
         puzzle-game sort SCRAMBLED.png -o OUT.png\n  \
         puzzle-game --help"
    )]
    NoDisplay(String),
    /// There is nowhere to keep saves.
    #[error("this account has no data folder for saves; name one with --data-dir")]
    NoDataFolder,
}

/// Opens the window, and returns when the player closes it. Call it from the main thread.
///
/// # Errors
/// If there is no display, or no data folder.
pub fn open(launch: Launch) -> Result<(), WindowError> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        return Err(WindowError::NoDisplay(
            "there is no display (DISPLAY is not set)".into(),
        ));
    }
    #[cfg(all(unix, not(target_os = "macos")))]
    if xkbcommon_dl::xkbcommon_option().is_none()
        || xkbcommon_dl::x11::xkbcommon_x11_option().is_none()
    {
        // winit would panic.
        return Err(WindowError::NoDisplay(
            "the keyboard library libxkbcommon-x11 is not installed (on Debian and Ubuntu, its package is libxkbcommon-x11-0)".into(),
        ));
    }
    let usual_folder = || Some(dirs::data_dir()?.join("puzzle-game"));
    let folder = launch
        .data_folder
        .or_else(usual_folder)
        .ok_or(WindowError::NoDataFolder)?;
    let exports = |kind| {
        let folder = files::usual_folder(kind).or_else(dirs::home_dir);
        folder.filter(|folder| folder.is_dir()).unwrap_or_default()
    };
    let desktop = Arc::new(Desktop::new(folder, exports));
    let start = Start {
        picture: launch.picture.map(files::player_file),
        seed: launch.seed,
        cutting: launch.cutting,
        table: launch.table,
        id: launch.id,
        ..Start::default()
    };
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("puzzle-game")
        .with_icon(icon().unwrap_or_default())
        .with_inner_size(DESIGN_SIZE)
        .with_min_inner_size([320.0, 320.0])
        .with_drag_and_drop(true);
    let options = eframe::NativeOptions {
        viewport,
        ..Default::default()
    };
    eframe::run_native(
        NAME,
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, desktop, start)))),
    )
    .map_err(|error| {
        // winit puts the path of its own source file before the cause.
        let message = error.to_string();
        let cause = message.rsplit(": ").next().unwrap_or_default();
        WindowError::NoDisplay(format!("the display cannot be used ({cause})"))
    })
}

/// The window's frames with no window, for benchmarks.
pub fn without_window(
    ctx: &egui::Context,
    game: crate::Game,
    data_folder: PathBuf,
) -> impl FnMut(&mut egui::Ui) + use<> {
    let start = Start {
        game: Some(game),
        ..Start::default()
    };
    let desktop = Desktop::new(data_folder.clone(), move |_| data_folder.clone());
    let mut app = App::new(ctx, Arc::new(desktop), start);
    move |ui| app.fill(ui)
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
        self.fill(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        if let Err(error) = self.leave_game() {
            eprintln!("puzzle-game: the game was not saved: {error}");
        }
    }
}
