use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use eframe::egui::{DroppedFile, Key};
use egui_kittest::kittest::Queryable;
use puzzle_game::{Picture, codec};

use super::Player;
use crate::Launch;

/// Writes a picture of this size, all of whose pieces differ.
pub(super) fn photo(folder: &Path, width: usize, height: usize) -> PathBuf {
    let rgb = (0..width * height)
        .flat_map(|index| [(index / width) as u8, (index % width) as u8, 0])
        .collect();
    let path = folder.join(format!("photo {width}.png"));
    fs::write(
        &path,
        codec::encode(&Picture::from_rgb(width, height, rgb).unwrap()).unwrap(),
    )
    .unwrap();
    path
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
fn a_scrambled_picture_is_loaded_sorted_and_played_by_keys() {
    let folder = tempfile::tempdir().unwrap();
    let path = photo(folder.path(), 120, 90);
    fs::write(
        &path,
        codec::scramble(&fs::read(&path).unwrap(), 1).unwrap(),
    )
    .unwrap();
    let mut player = Player::open(folder.path(), Launch::default());
    player.press(&[Key::Num3, Key::Num4]);
    player.sees("Load a picture first.");

    player.press(&[Key::Num1, Key::T]);
    player.type_text(&format!("\"{}\"", folder.path().display()));
    player.press(&[Key::Enter]);
    player.press(&[Key::Enter]);
    player.press(&[Key::Num2]);
    player.sees("photo 120.png, 120 × 90 pixels");
    player.press(&[Key::Escape, Key::Num4]);
    player.sees("sort it first.");

    player.press(&[Key::Num3, Key::Num1]);
    player.press(&[Key::Escape, Key::Num4]);
    player.sees("sort it first.");
    player.press(&[Key::Num3, Key::Num3]);
    player.wait(4);
    player.sees("Every row is in its place.");
    player.sees("4,005");
    player.press(&[Key::Enter, Key::Num3]);
    player.sees("in order already.");

    player.press(&[Key::Num4, Key::Num7]);
    player.sees("too small for");
    player.press(&[Key::Num2]);
    assert_eq!(player.game().to_picture().as_rgb()[120 * 3 * 89], 89);
    player.win_puzzle();
    player.sees("12 moves in");
    player.press(&[Key::Enter]);
    assert_eq!(player.puzzle().tray().len(), 12);
}

#[test]
fn bad_pictures_are_explained_and_the_game_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = Player::open(
        folder.path(),
        Launch {
            picture: Some(photo(folder.path(), 9, 9)),
            ..Launch::default()
        },
    );
    player.sees("A picture of 9 × 9 pixels is too small");
    let good = photo(folder.path(), 160, 140);
    let damaged = folder.path().join("damaged.png");
    fs::write(&damaged, &fs::read(&good).unwrap()[..99]).unwrap();
    for (path, words) in [
        (damaged, "damaged.png: the picture is damaged"),
        (good, "160 × 140 pixels"),
    ] {
        player
            .0
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path)));
        player.settle();
        player.sees(words);
    }
    player.press(&[Key::Num4, Key::Num1]);
    assert_eq!(player.puzzle().size().to_string(), "7 × 8");
    assert_eq!(player.0.get_by_label("Board").rect().width().round(), 800.0);
}
