//! A browser's tab is reloaded, and a window is closed, at any moment.

use eframe::egui::{Key, ViewportCommand, ViewportEvent, ViewportId};

use super::memory::{Memory, file};
use super::{Player, photo};
use crate::Cutting;
use crate::app::shell::{Address, Start};

impl Player {
    fn reloaded(mut self, memory: &Memory) -> Self {
        assert!(self.app_mut().save_or_tell());
        let Some(Address::Game(id, save)) = self.app().address() else {
            panic!("no game is in view")
        };
        let mut player = Self::open(memory, Start::default());
        let ctx = player.0.ctx.clone();
        player
            .app_mut()
            .follow_address(&ctx, Some(&id.to_string()), Some(save));
        player.settle();
        player
    }

    /// Returns whether the window stays open.
    fn close(&mut self) -> bool {
        let window = self
            .0
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default();
        window.events.push(ViewportEvent::Close);
        self.0.step();
        let commands = &self.0.output().viewport_output[&ViewportId::ROOT].commands;
        let stays = commands.contains(&ViewportCommand::CancelClose);
        self.0
            .input_mut()
            .viewports
            .values_mut()
            .for_each(|it| it.events.clear());
        self.settle();
        stays
    }
}

#[test]
fn an_attempt_goes_on_from_its_first_look_to_its_result() {
    let memory = Memory::default();
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::Num2, Key::Num1]);
    player.skip(7);
    let mut player = player.reloaded(&memory);
    assert!(player.game().score().time.as_secs() >= 7 && !player.shows("Not ranked"));
    player.win_temple();
    let mut player = player.reloaded(&memory);
    player.sees("Your best yet!");
    player.press(&[Key::End]);
    assert_eq!(memory.names(), ["logbook.txt", "scores.txt"]);
    assert_eq!(memory.text("scores.txt").lines().count(), 3);
}

#[test]
fn a_photo_is_not_asked_for_again() {
    let memory = Memory::default();
    let picture = Some(file("photo.png", photo(90, 60)));
    let player = Player::open(
        &memory,
        Start {
            picture,
            cutting: Cutting::About(6),
            ..Start::default()
        },
    );
    let puzzle = player.puzzle();
    assert_eq!(player.reloaded(&memory).puzzle(), puzzle);
}

#[test]
fn each_tab_returns_to_its_own_line_and_an_id_to_the_ranked_one() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Player::with_id(&memory, "OWL-2x3-1"));
    one.press(&[Key::Insert]);
    one.wait(1);
    other.press(&[Key::F1, Key::Insert]);
    let lines = [one.puzzle(), other.puzzle()];
    let other = other.reloaded(&memory);
    assert_eq!([one.reloaded(&memory).puzzle(), other.puzzle()], lines);

    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::S]);
    player.wait(1);
    assert!(
        ["Ranked", "Not ranked"]
            .iter()
            .all(|rank| player.shows(rank))
    );
    player.sees("OWL-2x3-1");
    player.press(&[Key::Escape, Key::Num4]);
    player.type_text("owl-2x3-1");
    player.press(&[Key::Enter]);
    assert_eq!(
        (player.puzzle(), memory.saves().len()),
        (lines[0].clone(), 2)
    );
}

#[test]
fn a_hint_is_paid_for_once() {
    for (id, words, keys) in [
        ("T1-1", "The proverb means", &[Key::ArrowUp][..]),
        (
            "OWL-2x3-1",
            "belongs in the orange cell",
            &[Key::ArrowDown, Key::F1],
        ),
        (
            "JT-OWL-2x3-1",
            "belong side by side",
            &[Key::E, Key::ArrowDown],
        ),
    ] {
        let memory = Memory::default();
        let mut player = Player::with_id(&memory, id);
        player.press(&[Key::H]);
        player.press(keys);
        assert!(!player.game().played().is_empty());
        player.sees(words);
        let mut player = player.reloaded(&memory);
        player.sees(words);
        player.click("Show the hint");
        assert_eq!(player.game().score().hints, 1, "{id}");
    }
}

#[test]
fn one_windows_settings_leave_anothers() {
    let memory = Memory::default();
    let [mut one, mut other] = [(); 2].map(|()| Player::open(&memory, Start::default()));
    one.press(&[Key::O, Key::Num2]);
    other.press(&[Key::O, Key::Num5]);
    let settings = memory.text("settings.txt");
    assert!(settings.contains("text-size large") && settings.contains("muted true"));
}

#[test]
fn a_window_asks_before_it_closes_on_an_unsaved_game() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "OWL-2x3-1");
    memory.get().full = true;
    player.press(&[Key::Insert]);
    assert!(player.close());
    player.sees("If you leave now");
    player.click("Stay");
    memory.get().full = false;
    assert!(!player.close());
    assert!(memory.text(&memory.saves()[0]).contains("insert 0 0"));
}

#[test]
fn a_score_that_cannot_be_stored_is_reported_and_waits_on_the_shelf() {
    let memory = Memory::default();
    memory.get().full = true;
    let mut player = Player::with_id(&memory, "T1-1");
    player.press(&[Key::Escape]);
    player.win_temple();
    player.sees("Score not stored");
    memory.get().full = false;
    memory.get().read_only = "scores.txt";
    player.press(&[Key::Escape, Key::End]);
    memory.get().read_only = "";
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::C]);
    player.sees("Your best yet!");
}

#[test]
fn scores_are_exported_and_join_another_devices_once() {
    let [here, there] = [(); 2].map(|()| Memory::default());
    let scores = include_str!("../../../tests/game/fixtures/scores-v2.txt");
    here.put("scores.txt", scores);
    Player::open(&here, Start::default()).press(&[Key::Num5, Key::E]);
    let (_, bytes) = here.get().exported.remove(0);
    for _ in 0..2 {
        there.get().dropped = Some(file("scores.txt", bytes.clone()));
        Player::open(&there, Start::default()).sees("joined your own");
        assert_eq!(there.text("scores.txt"), scores);
    }
}
