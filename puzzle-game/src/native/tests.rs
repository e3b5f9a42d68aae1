//! The window on real files.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use eframe::egui::{DroppedFile, Key};

use egui_kittest::kittest::Queryable;

use super::desktop::Desktop;
use crate::app::Start;
use crate::app::platform::{FileKind, Files, Platform};
use crate::app::tests::{Player, photo};

fn desktop(data: &Path, exports: &Path) -> Desktop {
    let exports = exports.to_owned();
    Desktop::new(data.into(), move |_| exports.clone())
}

fn open(folder: &Path) -> Player {
    Player::on(Arc::new(desktop(folder, folder)), Start::default())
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

#[test]
fn the_first_releases_data_folder_opens_whole() {
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/game/fixtures/data-folder-v1");
    let folder = tempfile::tempdir().unwrap();
    for entry in fs::read_dir(&released).unwrap().flatten() {
        fs::write(
            folder.path().join(entry.file_name()),
            fs::read(entry.path()).unwrap(),
        )
        .unwrap();
    }
    let mut resumed = Vec::new();
    for place in 0..3 {
        let mut player = open(folder.path());
        player.press(&[vec![Key::S], vec![Key::ArrowRight; place], vec![Key::Enter]].concat());
        assert!(player.0.query_by_label_contains("Not ranked").is_none());
        resumed.push((player.game().id().to_string(), player.game().played().len()));
    }
    resumed.sort();
    assert_eq!(
        resumed,
        [("A-5".into(), 2), ("P-2x3-7".into(), 3), ("T2-9".into(), 2)]
    );

    let mut player = open(folder.path());
    player.press(&[Key::Num5]);
    player.sees("OWL-2x2-1");
    for entry in fs::read_dir(&released).unwrap().flatten() {
        assert_eq!(
            fs::read(folder.path().join(entry.file_name())).unwrap(),
            fs::read(entry.path()).unwrap()
        );
    }
}

#[test]
fn of_many_windows_that_swap_at_once_only_one_succeeds() {
    let folder = tempfile::tempdir().unwrap();
    let swap = |new: u8| {
        desktop(folder.path(), folder.path())
            .swap("a.save", None, Some(&[new]))
            .unwrap()
    };
    let winners: Vec<u8> = std::thread::scope(|scope| {
        let windows: Vec<_> = (0..8)
            .map(|new| scope.spawn(move || swap(new).then_some(new)))
            .collect();
        windows
            .into_iter()
            .filter_map(|window| window.join().unwrap())
            .collect()
    });
    assert_eq!(fs::read(folder.path().join("a.save")).unwrap(), winners);
}

#[test]
fn an_export_replaces_nothing_and_stays_in_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let desktop = desktop(Path::new(""), folder.path());
    for bytes in [b"one", b"two"] {
        desktop.export("../a", FileKind::Picture, bytes).unwrap();
    }
    let read = |name| fs::read(folder.path().join(name)).unwrap();
    assert_eq!([read("---a.png"), read("---a-2.png")], [b"one", b"two"]);
}
