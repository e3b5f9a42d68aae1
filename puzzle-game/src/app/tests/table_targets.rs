//! At the table, an action applies to the pieces that are lit, and a hint stays in sight.

use eframe::egui::{Key, PointerButton, Pos2};
use egui_kittest::kittest::Queryable;

use super::table::seated;
use super::{Player, memory::Memory};
use crate::{Hint, Piece, Spot, Table, Turning};

impl Player {
    fn hover(&mut self, point: Pos2) {
        self.0.hover_at(point);
        self.settle();
    }

    fn in_slot(&self, number: usize) -> Pos2 {
        self.0
            .get_by_label_contains(&format!("Slot {number}:"))
            .rect()
            .center()
    }

    /// Each piece that has turned since, and by how many quarters.
    fn turned_since(&self, before: &Table) -> Vec<(Piece, u8)> {
        let turn = |piece| {
            (
                piece,
                (4 + self.table().quarters(piece) - before.quarters(piece)) % 4,
            )
        };
        before
            .pieces()
            .map(turn)
            .filter(|&(_, quarters)| quarters > 0)
            .collect()
    }
}

fn dealt(turning: Turning) -> (Player, Table, Vec<Piece>) {
    let player = seated(3, 4, turning);
    let table = player.table();
    let pieces = table.pieces().collect();
    (player, table, pieces)
}

#[test]
fn a_button_turns_the_piece_that_was_clicked_and_a_right_click_its_own() {
    let (mut player, before, pieces) = dealt(Turning::Quarters);
    player.point_at(pieces[2]);
    player.click("Clockwise");
    player.sees("Select a piece first");

    let point = player.point_at(pieces[0]);
    player.click_at(point, PointerButton::Primary);
    let other = player.point_at(pieces[1]);
    player.click("Clockwise");
    assert_eq!(player.turned_since(&before), [(pieces[0], 1)]);
    player.click_at(other, PointerButton::Secondary);
    assert_eq!(
        player.turned_since(&before),
        [(pieces[0], 1), (pieces[1], 1)]
    );
}

#[test]
fn a_digit_over_a_tray_takes_only_the_piece_there() {
    let (mut player, _, pieces) = dealt(Turning::Upright);
    player.point_at(pieces[0]);
    player.press(&[Key::Num1]);
    player.point_at(pieces[1]);
    player.hover(player.area("Tray 4, with 0 pieces").center());
    player.press(&[Key::Num1]);
    player.hover(player.in_slot(1));
    player.press(&[Key::Num2]);
    assert_eq!(
        [player.table().tray(0), player.table().tray(1)],
        [&[][..], &[pieces[0]]]
    );
}

#[test]
fn a_turn_in_the_hand_holds_in_a_tray() {
    let (mut player, before, pieces) = dealt(Turning::Quarters);
    player.point_at(pieces[0]);
    player.press(&[Key::Space, Key::E, Key::Num3]);
    assert_eq!(player.turned_since(&before), [(pieces[0], 1)]);
    player.press(&[Key::T, Key::E, Key::Num3]);
    assert_eq!(player.turned_since(&before), [(pieces[0], 2)]);
    assert_eq!(player.table().tray(2), [pieces[0]]);
}

#[test]
fn an_inside_piece_from_a_tray_stays_in_sight_among_the_border() {
    let (mut player, _, pieces) = dealt(Turning::Upright);
    player.point_at(pieces[5]);
    player.press(&[Key::Num1, Key::B]);
    let inside = |player: &Player| {
        player
            .0
            .query_all_by_label_contains("an inside piece")
            .count()
    };
    assert_eq!(inside(&player), 1);
    let to = player.show_all()(Spot::new(200, 150));
    player.drag(player.in_slot(1), to);
    assert_eq!((player.table().tray(0).len(), inside(&player)), (0, 1));
}

#[test]
fn a_screen_reader_numbers_the_pieces_as_they_lie() {
    let (player, ..) = dealt(Turning::Upright);
    let place = |number: usize| {
        let named = |kind| {
            player
                .0
                .query_by_label(&format!("{number}: {kind} piece"))
                .map(|it| it.rect())
        };
        let corner = named("a border")
            .or_else(|| named("an inside"))
            .unwrap()
            .min;
        (corner.y, corner.x)
    };
    assert!((1..=12).map(place).is_sorted());
}

#[test]
fn both_pieces_of_a_hint_come_out_of_hiding() {
    let (mut player, _, pieces) = dealt(Turning::Upright);
    for (index, &piece) in pieces.iter().enumerate() {
        player.point_at(piece);
        player.press(&[[Key::Num1, Key::Num2][index % 2]]);
    }
    player.press(&[Key::Num5, Key::B, Key::H]);
    let Some(Hint::Join { piece, neighbour }) = player.game().standing_hint() else {
        panic!("no hint")
    };
    assert!(player.table().spot(neighbour).is_some() && player.shows("1: a border piece"));
    player.press(&[Key::T, Key::Space]);
    assert!(player.table().spot(piece).is_some());
}

#[test]
fn sorting_for_ever_keeps_the_save_small() {
    let memory = Memory::default();
    let mut player = Player::open(&memory, super::table::start(32, 32, Turning::Upright)).seated();
    player.press(&[Key::C, Key::C]);
    player.sees("like that already");
    assert_eq!(player.game().score().moves, 1);
    for _ in 0..10 {
        player.press_at_once(&[Key::B, Key::C]);
    }
    let table = player.table();
    player.press(&[Key::End, Key::C]);
    assert_eq!((player.game().score().moves, player.table()), (11, table));
    assert!(memory.text(&memory.saves()[0]).lines().count() < 7 * 1024);
}
