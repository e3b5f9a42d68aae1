use std::time::Duration;

use eframe::egui::{Key, ViewportId};

use super::Player;
use super::memory::Memory;
use crate::Turning;
use crate::app::Start;
use crate::app::platform::Platform;
use crate::app::storage::daily;

impl Player {
    fn repaint_delay(&self) -> Duration {
        self.0.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }

    fn seconds(&self) -> u64 {
        self.game().score().time.as_secs()
    }
}

#[test]
fn the_floor_is_in_view_only_while_the_clock_runs() {
    let mut player = Player::with_id(&Memory::default(), "T1-1");
    player.skip(30);
    assert_eq!((player.shows("Floor"), player.seconds()), (true, 30));
    player.skip(300);
    player.wait(1);
    assert_eq!((player.shows("Floor"), player.seconds()), (false, 60));
    assert_eq!(player.repaint_delay(), Duration::MAX);
    player.press(&[Key::Space]);
    assert!(player.shows("Floor") && player.game().played().is_empty());
    for key in [Key::F9, Key::F10] {
        player.press(&[key]);
        let stopped_at = player.seconds();
        player.skip(30);
        assert_eq!(
            (player.shows("Floor"), player.seconds()),
            (false, stopped_at)
        );
        player.press(&[key]);
    }
    player.press(&[Key::End, Key::Num4]);
    player.wait(2);
    assert_eq!(player.repaint_delay(), Duration::MAX);
}

#[test]
fn penalties_show_at_once_and_a_new_floor_starts_the_clock() {
    let mut player = Player::with_id(&Memory::default(), "T1-1");
    player.press(&[Key::H, Key::Space]);
    player.sees("+1:15 penalty");
    player.skip(30);
    player.press(&[Key::Enter]);
    player.skip(20);
    assert_eq!(player.seconds(), 20);
}

#[test]
fn only_the_first_attempt_is_ranked() {
    for first_look in [&[Key::Space, Key::End][..], &[Key::End]] {
        let memory = Memory::default();
        let mut first = Player::with_id(&memory, "T1-1");
        first.press(first_look);
        first.press(&[Key::S, Key::Delete, Key::Y]);
        let mut again = Player::with_id(&memory, "T1-1");
        again.sees("Not ranked");
        again.press(&[Key::H, Key::End, Key::C]);
        again.win_temple();
        again.sees("Only your first attempt");
        assert!(!memory.names().contains(&"scores.txt".into()));
    }
}

#[test]
fn an_attempt_begins_with_its_first_room_and_a_look_is_kept() {
    let memory = Memory::default();
    Player::with_id(&memory, "A-5").press(&[Key::End]);
    assert!(memory.names().is_empty());
    Player::with_id(&memory, "A-5").press(&[Key::Enter, Key::End]);
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::C]);
    assert!(player.shows("Floor") && !player.shows("Not ranked"));

    let killed = Memory::default();
    let _never_closed = Player::with_id(&killed, "T1-5");
    assert_eq!(killed.saves().len(), 1);

    // A look at a game that is not ranked is no attempt to keep.
    Player::with_id(&memory, "T1-5").press(&[Key::End]);
    assert_eq!(memory.saves().len(), 1);
}

#[test]
fn an_adventure_and_the_temples_with_its_floors_are_one_attempt() {
    for (first, second, is_ranked) in [
        ("T1-5", "A-5", false),
        ("A-5", "T2-5", false),
        ("A-5", "T1-6", true),
        ("T1-5", "T2-5", true),
    ] {
        let memory = Memory::default();
        let [_, player] = [first, second].map(|id| {
            let mut player = Player::with_id(&memory, id);
            player.press(&[Key::Space]);
            player
        });
        assert_eq!(player.shows("Not ranked"), !is_ranked, "{first}, {second}");
    }
}

#[test]
fn a_second_window_takes_no_time_off_the_clock() {
    for saves_first in [false, true] {
        let memory = Memory::default();
        Player::with_id(&memory, "T1-1").press(&[Key::End]);
        let [mut thinker, mut paused] = [(); 2].map(|()| {
            let mut player = Player::open(&memory, Start::default());
            player.press(&[Key::C]);
            player
        });
        thinker.skip(50);
        if saves_first {
            paused.press(&[Key::End, Key::C]);
        }
        paused.win_temple();
        paused.sees("Your best yet!");
        assert!(paused.seconds() >= 50);
    }
}

#[test]
fn the_clock_waits_while_pieces_are_cut() {
    let memory = Memory::default();
    memory.get().held = Some(Vec::new());
    let mut player = Player::open(&memory, super::table::start(2, 3, Turning::Upright));
    player.skip(20);
    player.sees("Cutting");
    let held = memory.get().held.take().unwrap();
    held.into_iter().for_each(|work| memory.spawn(work));
    player.skip(20);
    assert_eq!((player.shows("Table"), player.seconds()), (true, 0));
    player.skip(5);
    assert_eq!(player.seconds(), 5);
}

#[test]
fn a_fall_in_one_window_does_not_show_another_the_way() {
    let memory = Memory::default();
    let mut scout = Player::with_id(&memory, "T1-1");
    scout.press(&[Key::H]);
    scout.wait(1);
    let mut cheat = Player::open(&memory, Start::default());
    cheat.press(&[Key::C]);
    scout.press(&[Key::Space, Key::Enter]);
    cheat.win_temple();
    cheat.sees("Only your first attempt");
    scout.win_temple();
    scout.sees("1 hint and 1 mistake. Your best yet!");
}

#[test]
fn dailies_build_a_streak_that_a_missed_day_ends() {
    let memory = Memory::default();
    for (day, before, after) in [
        ("2027-02-28", "Win either one to start", "1 day."),
        ("2027-03-01", "is 1 day. Win either one to keep", "2 days."),
        ("2027-03-03", "Win either one to start", "1 day."),
    ] {
        memory.set_day(day);
        let mut player = Player::open(&memory, Start::default());
        player.press(&[Key::D]);
        player.sees(before);
        player.press(&[Key::Num1]);
        // Leaving at once does not cost the ranked attempt.
        player.press(&[Key::End, Key::D, Key::Num1]);
        player.win_temple();
        player.sees(&format!("Your best yet! Your streak is {after}"));
    }
}

#[test]
fn each_days_games_never_change() {
    let games = |day: &str| daily::games(day.parse().unwrap()).map(|id| id.to_string());
    assert_eq!(games("2027-03-01"), ["T2-KAK6X", "J-LION-4x6-KAK6X"]);
    assert_eq!(games("2027-03-07"), ["T5-KAK73", "J-LION-8x12-KAK73"]);
}

#[test]
fn the_stored_logbook_gives_its_streak_and_its_attempts() {
    let memory = Memory::default();
    memory.set_day("2027-03-02");
    memory.put(
        "logbook.txt",
        include_str!("../../../tests/game/fixtures/logbook-v1.txt"),
    );
    let mut player = Player::with_id(&memory, "T1-1");
    player.sees("Not ranked");
    player.press(&[Key::End]);
    player.sees("streak of 2");
}
