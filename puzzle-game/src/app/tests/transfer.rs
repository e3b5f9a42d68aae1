//! Saves, carried from one device to another.

use eframe::egui::Key;

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::app::Start;
use crate::{Cutting, Game};

/// A puzzle of a photo with one piece placed, and the file that it is exported as.
fn exported() -> (crate::Puzzle, Vec<u8>) {
    let memory = Memory::default();
    let start = Start {
        picture: Some(file("photo.png", photo(90, 60))),
        cutting: Cutting::About(6),
        ..Start::default()
    };
    let mut player = Player::open(&memory, start);
    player.press(&[Key::Insert]);
    let puzzle = player.puzzle();
    player.press(&[Key::End]);
    Player::open(&memory, Start::default()).press(&[Key::S, Key::E]);
    (puzzle, memory.get().exported.remove(0).1)
}

#[test]
fn a_save_travels_with_its_picture_and_replaces_nothing() {
    let ((puzzle, exported), memory) = (exported(), Memory::default());
    let mut player = Player::open(&memory, Start::default());
    memory.get().chosen = Some(file("renamed.txt", exported.clone()));
    player.press(&[Key::S, Key::I, Key::Enter]);
    player.press(&[Key::Escape]);
    player.press(&[Key::Enter]);
    assert_eq!(player.puzzle(), puzzle);
    player.sees("Not ranked");

    player.press(&[Key::ArrowRight, Key::Insert]);
    let played_on = player.game().save();
    memory.get().dropped = Some(file("again.SAVE", exported));
    player.settle();
    player.sees("first on the shelf");
    let moves = |save: &str| save.matches("insert").count();
    let mut lines: Vec<_> = (memory.saves().iter())
        .map(|name| moves(&memory.text(name)))
        .collect();
    lines.sort_unstable();
    assert_eq!(lines, [1, moves(&played_on)]);
}

#[test]
fn an_import_leaves_this_devices_own_attempt_ranked() {
    let memory = Memory::default();
    let save = Game::new("T1-1".parse().unwrap()).unwrap().save();
    memory.put("temple.save", &save);
    memory.get().dropped = Some(file("friend.save", save.into()));
    Player::open(&memory, Start::default()).sees("first on the shelf");
    for (keys, is_ranked) in [
        (&[Key::C][..], false),
        (&[Key::S, Key::ArrowRight, Key::Enter], true),
    ] {
        let mut player = Player::open(&memory, Start::default());
        player.press(keys);
        assert!(player.shows("Floor") && player.shows("Not ranked") != is_ranked);
    }
}

#[test]
fn a_file_that_is_no_whole_save_is_refused_and_nothing_is_stored() {
    let (_, exported) = exported();
    let text = &exported[..exported.iter().position(|&byte| byte == 0x89).unwrap()];
    let cases = [
        (Vec::new(), "not a saved game"),
        (photo(8, 8), "not a saved game"),
        (b"puzzle-game save 1\n".into(), "cut short"),
        (text.into(), "picture is missing"),
        (exported[..text.len() + 60].into(), "damaged"),
        ([text, &photo(30, 20)].concat(), "picture"),
    ];
    for (bytes, why) in cases {
        let memory = Memory::default();
        memory.get().dropped = Some(file("bad.save", bytes));
        let player = Player::open(&memory, Start::default());
        player.sees("Not imported");
        player.sees(why);
        assert!(memory.names().is_empty());
    }
}
