use std::{fs, path::Path};

use eframe::egui::Key;
use puzzle_game::Room;

use super::{Player, pictures::photo};
use crate::Launch;

fn names(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_puzzle_resumes_with_its_history_after_its_file_has_gone() {
    let (photos, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = photo(photos.path(), 90, 60);
    let launch = || Launch {
        picture: Some(path.clone()),
        pieces: Some(6),
        ..Launch::default()
    };
    let mut player = Player::open(data.path(), launch());
    let start = player.puzzle();
    player.press(&[Key::Insert, Key::ArrowRight, Key::Insert, Key::U]);
    player.wait(1);
    let left = player.puzzle();
    assert_eq!(Player::open(data.path(), launch()).puzzle(), left);

    fs::remove_file(&path).unwrap();
    let mut player = Player::open(data.path(), Launch::default());
    player.press(&[Key::C, Key::R]);
    assert_eq!(player.puzzle().tray().len(), 4);
    player.press(&[Key::U, Key::U]);
    assert_eq!(player.puzzle(), start);
    player.win_puzzle();
    assert_eq!(names(data.path()), ["scores.txt"]);
}

#[test]
fn damaged_and_newer_files_are_reported_and_never_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let strangers = [
        ("puzzle.save", "puzzle-game save 2\n"),
        ("scores.txt", "\0\0\0"),
    ];
    for (name, text) in strangers {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut player = Player::with_id(folder.path(), "OWL-2x2-1");
    player.sees("puzzle.save: the text was written by a newer release");
    player.sees("scores.txt: line 1 should be");
    player.press(&[Key::Enter]);
    player.win_puzzle();
    player.press(&[Key::Enter, Key::Insert, Key::End]);
    assert_eq!(
        names(folder.path()),
        ["puzzle-2.save", "puzzle.save", "scores-2.txt", "scores.txt"]
    );

    // Even one that turns bad while the game is open.
    fs::write(folder.path().join("puzzle-2.save"), "torn").unwrap();
    player.press(&[Key::C, Key::F1, Key::End]);
    for (name, text) in strangers.into_iter().chain([("puzzle-2.save", "torn")]) {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    let mut player = Player::open(folder.path(), Launch::default());
    player.press(&[Key::Enter, Key::C]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut player = Player::with_id(file.path(), "T1-1");
    player.press(&[Key::Space]);
    player.sees("Not saved");
    player.press(&[Key::Enter, Key::Enter]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn the_last_door_leads_to_the_ending() {
    let folder = tempfile::tempdir().unwrap();
    let won = include_str!("../../../../../tests/game/fixtures/adventure-v1.save");
    let (at_the_door, _) = won.rsplit_once("answer").unwrap();
    fs::write(
        folder.path().join("adventure.save"),
        format!("{at_the_door}end"),
    )
    .unwrap();
    let mut player = Player::open(folder.path(), Launch::default());
    player.press(&[Key::Num1, Key::Num1]);
    player.win_riddle();
    player.press(&[Key::Enter]);
    assert!(matches!(player.game().room(), Room::Ending(_)));
    player.sees("Daybreak");
    player.sees("with 1 hint and 2 mistakes. Your best yet!");
    assert_eq!(names(folder.path()), ["scores.txt"]);
}
