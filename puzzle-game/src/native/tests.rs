//! The window on real files.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use eframe::egui::{DroppedFile, Key};

use super::desktop::Desktop;
use crate::app::Start;
use crate::app::tests::{Player, photo};

fn open(folder: &Path) -> Player {
    Player::on(Arc::new(Desktop::new(folder.into())), Start::default())
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

#[test]
fn a_picture_is_found_in_a_typed_folder_or_dropped() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a photo.png"), photo(120, 90)).unwrap();
    let mut player = open(&folder.path().join("data"));
    player.press(&[Key::Num3, Key::Num1, Key::T]);
    player.type_text(&format!("\"{}\"", folder.path().display()));
    player.press(&[Key::Enter]);
    player.press(&[Key::Enter]);
    player.sees("a photo.png, 120 × 90 pixels");

    let dropped = Dropped(folder.path().join("gone.png"));
    player.0.input_mut().dropped_files.push(Arc::new(dropped));
    player.settle();
    player.sees("gone.png: ");
}
