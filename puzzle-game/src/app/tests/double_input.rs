//! Input that was meant for one screen does not reach the next.

use eframe::egui::{Key, PointerButton, Pos2};

use super::{Player, finger::PHONES, memory::Memory};
use crate::app::shell::{Screen, Start};
use crate::{Mark, Turning};

impl Player {
    fn double_click(&mut self, at: Pos2) {
        self.look();
        for pressed in [true, false, true, false] {
            self.button(at, PointerButton::Primary, pressed);
        }
        self.settle();
    }
}

#[test]
fn a_key_that_is_struck_twice_stops_at_the_curtain() {
    let mut player = Player::with_id(&Memory::default(), "T1-1");
    for strokes in [&[&[Key::Space; 2][..]][..], &[&[Key::Space][..]; 6]] {
        player.press(&[Key::F9]);
        strokes.iter().for_each(|keys| player.press_at_once(keys));
        assert!(player.shows("Floor") && player.game().played().is_empty());
    }
    player.wait(1);
    player.press_at_once(&[Key::Space]);
    assert_eq!(player.game().score().mistakes, 1);
}

#[test]
fn a_double_click_stops_at_the_curtain() {
    let mut player = Player::with_id(&Memory::default(), "H-30x40-2-1");
    player.press(&[Key::P, Key::F9]);
    let go_on = player.area("Go on").shrink(4.0).left_center();
    player.double_click(go_on);
    assert!(player.shows("Floor") && player.game().played().is_empty());
    player.click_at(go_on, PointerButton::Primary);
    assert!(
        player
            .temple()
            .marks()
            .map(|(_, mark)| mark)
            .eq([Mark::Cross])
    );
}

#[test]
fn a_double_click_on_play_starts_no_game() {
    let mut player = Player::open(&Memory::default(), Start::default());
    player.press(&[Key::Num3, Key::Num1, Key::Num2]);
    player.double_click(player.area("Play").center());
    assert!(matches!(player.app().screen, Screen::Pictures));
    player.sees("The classic cut");
}

#[test]
fn the_tap_that_closes_the_large_picture_turns_nothing() {
    let start = super::table::start(2, 3, Turning::Quarters);
    let mut player = Player::on_phone(&Memory::default(), PHONES[0], start).seated();
    player.tap("Show all");
    let piece = player.table().groups()[0];
    let point = player.all_in_view()(player.table().spot(piece).unwrap());
    player.tap("The whole picture");
    player.tap_at(point);
    assert!(player.game().played().is_empty());
    player.tap_at(point);
    assert_eq!(player.game().score().moves, 1);
}
