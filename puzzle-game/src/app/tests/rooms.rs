use std::time::Duration;

use eframe::egui::{Key, PointerButton, Pos2, ViewportId, vec2};
use egui_kittest::kittest::Queryable;

use super::{Player, memory::Memory};
use crate::app::keys::digit_key;
use crate::app::shell::{Screen, Start};
use crate::{Direction, Position, Room, Temple};

impl Player {
    fn temple(&self) -> Temple {
        let Room::Temple(temple) = self.game().room() else {
            panic!("not in the temple")
        };
        temple.clone()
    }

    fn plate_tile(&self) -> Position {
        self.temple().floor().farthest().tiles().next().unwrap()
    }

    fn win_temple(&mut self) {
        use Key::*;
        let key =
            |way: Direction| [ArrowUp, E, ArrowRight, C, ArrowDown, Z, ArrowLeft, Q][way as usize];
        let route = self.temple().route(self.plate_tile()).unwrap();
        self.press(
            &route
                .into_iter()
                .map(key)
                .chain([Space])
                .collect::<Vec<_>>(),
        );
    }

    /// From an untouched board, with the cursor at the top left.
    pub(super) fn win_puzzle(&mut self) {
        let (puzzle, mut cursor, mut keys) = (self.puzzle(), Position::new(0, 0), Vec::new());
        for home in puzzle.tray().map(|piece| puzzle.home(piece)) {
            let down = if home.row > cursor.row {
                Key::ArrowDown
            } else {
                Key::ArrowUp
            };
            let across = if home.column > cursor.column {
                Key::ArrowRight
            } else {
                Key::ArrowLeft
            };
            keys.extend(vec![down; home.row.abs_diff(cursor.row)]);
            keys.extend(vec![across; home.column.abs_diff(cursor.column)]);
            keys.push(Key::Insert);
            cursor = home;
        }
        self.press(&keys);
    }

    pub(super) fn answer(&mut self, rows: u64, columns: u64) {
        let digits = |number: u64| -> Vec<Key> {
            number
                .to_string()
                .bytes()
                .filter_map(|digit| digit_key(usize::from(digit - b'0')))
                .collect()
        };
        self.press(
            &[
                digits(rows),
                vec![Key::Tab],
                digits(columns),
                vec![Key::Enter],
            ]
            .concat(),
        );
    }

    pub(super) fn win_riddle(&mut self) {
        let Room::Riddle(riddle) = self.game().room() else {
            panic!("not at a door")
        };
        let jigsaw = riddle.facts().infer().unwrap().jigsaw();
        self.answer(jigsaw.rows(), jigsaw.columns());
    }

    fn middle_of(&self, label: &str, cell: Position, columns: usize) -> Pos2 {
        let rect = self.0.get_by_label(label).rect();
        rect.min
            + vec2(cell.column as f32 + 0.5, cell.row as f32 + 0.5) * rect.width() / columns as f32
    }

    fn repaint_delay(&self) -> Duration {
        self.0.output().viewport_output[&ViewportId::ROOT].repaint_delay
    }
}

#[test]
fn keys_win_every_room_of_a_level() {
    let memory = Memory::default();
    let mut player = Player::open(
        &memory,
        Start {
            seed: Some(5),
            ..Start::default()
        },
    );
    player.press(&[Key::Num1]);
    assert_eq!(player.game().id().to_string(), "A-5");
    player.sees("the wise stand farthest");
    player.win_temple();
    player.sees("The lion plate");
    player.press(&[Key::Enter]);
    player.win_puzzle();
    player.sees("Whole again");
    player.press(&[Key::Enter]);
    player.answer(9, 11);
    player.sees("A plate of 9 × 11 has 99 pieces, but the legend says");
    player.press(&[Key::Enter]);
    player.win_riddle();
    player.sees("The door opens");
    player.press(&[Key::Enter]);
    player.sees("Level 2 of 5");
    assert_eq!(player.game().score().mistakes, 1);
}

#[test]
fn a_fall_is_explained_and_final_and_a_win_is_scored() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "T3-1");
    let first = player.temple();
    player.press(&[Key::Space, Key::U]);
    player.sees("The plate lay under the gold one, 3 steps");
    player.press(&[Key::Enter]);
    assert_ne!(player.temple().floor(), first.floor());

    let tile = player.middle_of("Floor", player.plate_tile(), 15);
    player.click_at(tile, PointerButton::Primary);
    player.wait(4);
    player.click_at(tile, PointerButton::Secondary);
    player.sees("with 1 mistake. Your best yet!");
    player.press(&[Key::End, Key::Num5]);
    player.click("T3-1");
    assert_eq!(player.temple(), first);
}

#[test]
fn the_puzzle_keys_and_their_letters_do_as_they_say() {
    use Key::*;
    for [left, right, insert, delete, leave] in [[F1, F2, Insert, Delete, End], [Q, E, I, X, L]] {
        let memory = Memory::default();
        let mut player = Player::with_id(&memory, "OWL-2x2-1");
        let tray = |player: &Player| player.puzzle().tray().collect::<Vec<_>>();
        let [a, b, c, d] = tray(&player)[..] else {
            panic!("not four pieces")
        };
        player.press(&[delete, left]);
        assert_eq!(tray(&player), [b, c, d, a]);
        player.press(&[ArrowDown, ArrowDown, insert, insert]);
        player.sees("That cell is full.");
        assert_eq!(player.puzzle().piece_at(Position::new(1, 0)), Some(b));
        player.press(&[right, delete]);
        assert_eq!(tray(&player), [b, a, c, d]);
        player.press(&[N]);
        assert_eq!(tray(&player), [a, b, c, d]);
        player.press(&[U, U, U, R]);
        assert_eq!(tray(&player), [a, c, d]);
        player.press(&[Questionmark, insert, delete]);
        player.sees("The tray is a ring");
        player.press(&[Escape, H, insert]);
        assert_eq!(
            (tray(&player), player.game().score().hints),
            (vec![c, d], 1)
        );
        player.press(&[leave]);
        assert!(matches!(player.app().screen, Screen::Title));
    }
}

#[test]
fn the_mouse_clicks_and_drags_pieces() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "SUN-2x3-1");
    let tray: Vec<_> = player.puzzle().tray().collect();
    let shelf = player.0.get_by_label("Tray").rect();
    let slot = |slot: f32| shelf.left_center() + vec2((slot + 0.5) * (shelf.height() - 8.0), 0.0);
    let [one, two] = [Position::new(0, 2), Position::new(1, 1)];
    let [at_one, at_two] = [one, two].map(|cell| player.middle_of("Board", cell, 3));
    let cells = |player: &Player| [one, two].map(|cell| player.puzzle().piece_at(cell));

    player.drag(slot(2.0), at_one);
    assert_eq!(cells(&player), [Some(tray[2]), None]);
    player.click_at(slot(1.0), PointerButton::Primary);
    player.click_at(at_two, PointerButton::Primary);
    player.drag(at_one, at_two);
    assert_eq!(cells(&player), [Some(tray[1]), Some(tray[2])]);
    player.drag(at_one, slot(4.0));
    player.click_at(at_two, PointerButton::Secondary);
    assert!(player.puzzle().tray().take(2).eq([tray[2], tray[1]]));
    player.click("Undo");
    assert_eq!(cells(&player), [None, Some(tray[2])]);
}

#[test]
fn a_typed_id_starts_its_game() {
    let memory = Memory::default();
    let mut player = Player::open(&memory, Start::default());
    player.press(&[Key::Num4]);
    player.type_text("t2");
    player.press(&[Key::Enter]);
    player.sees("is not a game ID");
    player.type_text("-7k");
    player.press(&[Key::Enter]);
    assert_eq!(player.game().id().to_string(), "T2-7K");
}

#[test]
fn an_idle_window_asks_for_no_frames_and_its_clock_rests() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "OWL-2x2-1");
    assert_eq!(player.repaint_delay(), Duration::MAX);
    player.press(&[Key::Insert]);
    assert!(player.repaint_delay() < Duration::from_secs(2));
    player.wait(22);
    assert_eq!(
        (player.repaint_delay(), player.game().score().time),
        (Duration::MAX, Duration::from_secs(20))
    );
    player.press(&[Key::End, Key::Num4]);
    player.wait(2);
    assert_eq!(player.repaint_delay(), Duration::MAX);
}

#[test]
fn studying_a_new_room_counts_as_time() {
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "T1-1");
    player.press(&[Key::Space]);
    player.wait(2);
    let at_the_fall = player.game().score().time;
    player.press(&[Key::Enter]);
    player.wait(22);
    assert_eq!(
        player.game().score().time - at_the_fall,
        Duration::from_secs(20)
    );
}
