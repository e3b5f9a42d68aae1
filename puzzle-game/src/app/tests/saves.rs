use eframe::egui::Key;

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::app::Start;
use crate::{Cutting, Game, Room};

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
    player.press(&[Key::End]);
    assert_eq!(memory.names(), ["logbook.txt", "scores.txt"]);
}

#[test]
fn no_way_of_starting_a_game_replaces_another() {
    let memory = Memory::default();
    let launch = |pieces, seed| Start {
        picture: Some(file("photo.png", photo(90, 60))),
        cutting: Cutting::About(pieces),
        seed,
        ..Start::default()
    };
    Player::open(&memory, launch(24, None)).press(&[Key::Insert, Key::End]);
    let long = memory.saves().remove(0);
    let text = memory.text(&long);
    Player::open(&memory, launch(6, None)).press(&[Key::F1, Key::End]);
    let mut player = Player::open(&memory, launch(24, Some(3)));
    player.win_puzzle();
    player.press(&[Key::End]);
    let mut player = Player::with_id(&memory, "OWL-2x2-1");
    player.win_puzzle();
    player.press(&[Key::End, Key::Num5]);
    player.click("OWL-2x2-1");
    player.press(&[Key::F1, Key::End]);
    Player::with_id(&memory, "OWL-2x2-1").press(&[Key::F2, Key::End]);

    assert_eq!((memory.saves().len(), memory.text(&long)), (3, text));
    assert_eq!(
        Player::open(&memory, launch(24, None))
            .puzzle()
            .tray()
            .len(),
        23
    );
}

#[test]
fn the_shelf_shows_progress_and_date_and_asks_before_deleting() {
    let memory = Memory::default();
    memory.set_day("2027-03-01");
    for seed in [1, 2] {
        let picture = Some(file("photo.png", photo(90, 60)));
        let start = Start {
            picture,
            cutting: Cutting::About(6),
            seed: Some(seed),
            ..Start::default()
        };
        Player::open(&memory, start).press(&[Key::H, Key::Insert, Key::End]);
    }
    memory.set_day("2027-03-05");
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::S]);
    player.sees("1 of 6 in place");
    player.sees("1 March 2027 at 12:00");
    player.press(&[Key::Delete, Key::Delete, Key::Enter, Key::Escape]);
    assert_eq!(memory.saves().len(), 2);
    player.press(&[Key::ArrowRight, Key::Delete, Key::Y, Key::Enter]);
    assert_eq!((memory.saves().len(), player.game().id().seed), (1, 2));
    player.press(&[Key::End, Key::S, Key::Delete, Key::Y]);
    player.sees("The shelf is empty");
    assert_eq!(memory.names(), ["logbook.txt"]);
}

/// Two windows that have resumed the same save.
fn two_windows(memory: &Memory) -> [Player; 2] {
    Player::with_id(memory, "OWL-2x3-1").press(&[Key::F1, Key::End]);
    [(); 2].map(|()| {
        let mut player = Player::open(memory, Start::default());
        player.press(&[Key::C]);
        player
    })
}

fn lines_of_play(memory: &Memory) -> Vec<usize> {
    let moves = |name: &String| Game::load(&memory.text(name), None).unwrap().played().len();
    let mut lines: Vec<usize> = memory.saves().iter().map(moves).collect();
    lines.sort_unstable();
    lines
}

#[test]
fn a_window_that_makes_no_move_leaves_the_others_moves() {
    for idler_leaves_first in [false, true] {
        let memory = Memory::default();
        let [mut idler, mut player] = two_windows(&memory);
        idler.skip(15);
        if idler_leaves_first {
            idler.press(&[Key::End]);
        }
        player.press(&[Key::Insert, Key::F1, Key::End]);
        idler.press(&[Key::End]);
        assert_eq!(lines_of_play(&memory), [3]);
    }
}

#[test]
fn two_windows_that_both_play_keep_both_lines() {
    let memory = Memory::default();
    let [mut one, mut other] = two_windows(&memory);
    one.press(&[Key::Insert, Key::F1, Key::End]);
    other.press(&[Key::F2]);
    other.wait(1);
    other.sees("Another window");
    assert_eq!(lines_of_play(&memory), [2, 3]);
    other.win_puzzle();
    other.press(&[Key::End]);
    assert_eq!(lines_of_play(&memory), [3]);
}

#[test]
fn a_save_that_moved_on_since_it_was_seen_is_not_deleted() {
    let memory = Memory::default();
    let [mut tidier, mut player] = two_windows(&memory);
    tidier.press(&[Key::End, Key::S, Key::Delete]);
    player.press(&[Key::Insert, Key::End]);
    tidier.press(&[Key::Y]);
    tidier.sees("another window has just played on");
    assert_eq!(lines_of_play(&memory), [2]);
}

#[test]
fn damaged_and_newer_files_are_reported_and_never_overwritten() {
    let memory = Memory::default();
    let strangers = [
        ("puzzle.save", "puzzle-game save 99\n"),
        ("scores.txt", "\0\0\0"),
    ];
    for (name, text) in strangers {
        memory.put(name, text);
    }
    let mut player = Player::with_id(&memory, "OWL-2x2-1");
    player.sees("scores.txt: line 1 cannot be understood");
    player.press(&[Key::Enter]);
    player.win_puzzle();
    assert!(memory.text("scores-2.txt").contains("OWL-2x2-1"));
    player.press(&[Key::Enter, Key::Insert]);
    player.wait(1);

    // Even one that turns bad while the game is open.
    let torn = memory.saves().remove(0);
    memory.put(&torn, "torn");
    player.press(&[Key::F1, Key::End, Key::S]);
    player.wait(1);
    player.sees("puzzle.save: the text was written by a newer release");
    for (name, text) in strangers.into_iter().chain([(&*torn, "torn")]) {
        assert_eq!(memory.text(name), text);
    }
    player.press(&[Key::Enter]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn storage_that_cannot_be_written_is_reported_and_play_goes_on() {
    let memory = Memory::default();
    memory.get().full = true;
    let mut player = Player::with_id(&memory, "T1-1");
    player.sees("Not saved");
    player.press(&[Key::Enter, Key::Space, Key::Enter]);
    assert_eq!(player.game().played().len(), 2);
}

#[test]
fn a_game_that_cannot_be_saved_is_left_only_if_the_player_insists() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "OWL-2x3-1");
    memory.get().full = true;
    player.press(&[Key::Insert, Key::Escape]);
    player.sees("If you leave now");
    player.press(&[Key::Escape, Key::F1]);
    memory.get().dropped = Some(file("photo.png", photo(90, 60)));
    player.settle();
    assert_eq!(player.game().played().len(), 2);
    player.press(&[Key::Y]);
    player.sees("photo.png, 90 × 60 pixels");

    let mut player = Player::with_id(&memory, "OWL-2x3-2");
    player.sees("Not saved");
    player.press(&[Key::Enter, Key::Insert, Key::End]);
    player.click("Stay");
    memory.get().full = false;
    player.press(&[Key::End]);
    assert_eq!(lines_of_play(&memory), [0, 1]);
}

#[test]
fn scores_that_cannot_be_written_do_not_cost_the_streak() {
    let memory = Memory::default();
    memory.get().read_only = "scores.txt";
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::D, Key::Num1]);
    player.press(&[Key::End, Key::C]);
    player.win_temple();
    player.sees("scores.txt: it is read-only");
    assert!(memory.text("logbook.txt").contains("\nwon T"));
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
    player.press(&[Key::End]);
    assert_eq!(memory.names(), ["logbook.txt", "scores.txt"]);
}
