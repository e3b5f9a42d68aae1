use eframe::egui::Key;

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::{Cutting, Room, app::Start};

#[test]
fn a_puzzle_resumes_with_its_history_after_its_file_has_gone() {
    let memory = Memory::default();
    let launch = || Start {
        picture: Some(file("photo.png", photo(90, 60))),
        cutting: Cutting::About(6),
        ..Start::default()
    };
    let mut player = Player::open(&memory, launch());
    let start = player.puzzle();
    player.press(&[Key::Insert, Key::ArrowRight, Key::Insert, Key::U]);
    player.wait(1);
    let left = player.puzzle();
    assert_eq!(Player::open(&memory, launch()).puzzle(), left);

    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::C, Key::R]);
    assert_eq!(player.puzzle().tray().len(), 4);
    player.press(&[Key::U, Key::U]);
    assert_eq!(player.puzzle(), start);
    player.win_puzzle();
    assert_eq!(memory.names(), ["scores.txt"]);
}

#[test]
fn damaged_and_newer_files_are_reported_and_never_overwritten() {
    let memory = Memory::default();
    let strangers = [
        ("puzzle.save", "puzzle-game save 2\n"),
        ("scores.txt", "\0\0\0"),
    ];
    for (name, text) in strangers {
        memory.put(name, text);
    }
    let mut player = Player::with_id(&memory, "OWL-2x2-1");
    player.sees("puzzle.save: the text was written by a newer release");
    player.sees("scores.txt: line 1 should be");
    player.press(&[Key::Enter]);
    player.win_puzzle();
    player.press(&[Key::Enter, Key::Insert, Key::End]);
    assert_eq!(
        memory.names(),
        ["puzzle-2.save", "puzzle.save", "scores-2.txt", "scores.txt"]
    );

    // Even one that turns bad while the game is open.
    memory.put("puzzle-2.save", "torn");
    player.press(&[Key::C, Key::F1, Key::End]);
    for (name, text) in strangers.into_iter().chain([("puzzle-2.save", "torn")]) {
        assert_eq!(memory.text(name), text);
    }
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::Enter, Key::C]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn storage_that_cannot_be_written_is_reported_and_play_goes_on() {
    let memory = Memory::default();
    memory.get().full = true;
    let mut player = Player::with_id(&memory, "T1-1");
    player.press(&[Key::Space]);
    player.sees("Not saved");
    player.press(&[Key::Enter, Key::Enter]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn the_last_door_leads_to_the_ending() {
    let memory = Memory::default();
    let won = include_str!("../../../tests/game/fixtures/adventure-v1.save");
    let (at_the_door, _) = won.rsplit_once("answer").unwrap();
    memory.put("adventure.save", &format!("{at_the_door}end"));
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::Num1, Key::Num1]);
    player.win_riddle();
    player.press(&[Key::Enter]);
    assert!(matches!(player.game().room(), Room::Ending(_)));
    player.sees("Daybreak");
    player.sees("with 1 hint and 2 mistakes. Your best yet!");
    assert_eq!(memory.names(), ["scores.txt"]);
}
