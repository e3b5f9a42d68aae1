use eframe::egui::{Key, PointerButton, Pos2, Rect, vec2};
use egui_kittest::kittest::Queryable;

use super::Player;
use super::memory::Memory;
use crate::app::input::keys::digit_key;
use crate::app::shell::{Screen, Start};
use crate::app::text::tr;
use crate::{Direction, Hall, Mark, Mode, Position, Room, Temple};

impl Player {
    pub(super) fn temple(&self) -> Temple {
        let Room::Temple(temple) = self.game().room() else {
            panic!("not in the temple")
        };
        temple.clone()
    }

    pub(super) fn plate_tile(&self) -> Position {
        self.temple().floor().farthest().tiles().next().unwrap()
    }

    pub(super) fn win_temple(&mut self) {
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

    /// Whether the screen shows more rows than the floor has.
    pub(super) fn is_hall_turned(&self) -> bool {
        let Room::Temple(temple) = self.game().room() else {
            return false;
        };
        let name = tr!(
            "table-cursor",
            row = temple.floor().rows() + 1,
            column = 1,
            piece = ""
        );
        self.0
            .query_all_by_label_contains(name.trim())
            .next()
            .is_some()
    }

    /// Of a tile or a cell, as a screen reader finds it.
    pub(super) fn square(
        &self,
        Position {
            mut row,
            mut column,
        }: Position,
    ) -> Rect {
        if self.is_hall_turned() {
            (row, column) = (column, self.temple().floor().rows() - 1 - row);
        }
        let name = tr!(
            "table-cursor",
            row = row + 1,
            column = column + 1,
            piece = ""
        );
        let mut found = self.0.query_all_by_label_contains(name.trim());
        found.next().unwrap().rect()
    }

    fn middle_of(&self, label: &str, cell: Position, columns: usize) -> Pos2 {
        let rect = self.0.get_by_label(label).rect();
        rect.min
            + vec2(cell.column as f32 + 0.5, cell.row as f32 + 0.5) * rect.width() / columns as f32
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
    player.sees("Canaanite engraving");
    player.press(&[Key::Enter]);
    player.sees(Temple::PROVERB);
    player.win_temple();
    player.sees("The Lion of Judah");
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

    let tile = player.square(player.plate_tile()).center();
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
fn the_proverb_is_explained_only_by_a_hint() {
    let mut player = Player::with_id(&Memory::default(), "T1-1");
    player.sees("page 519");
    player.press(&[Key::F10]);
    assert_eq!(player.0.query_all_by_label_contains("farthest").count(), 0);
    player.press(&[Key::Escape]);
    assert_eq!(
        player.0.query_all_by_label_contains("every dark").count(),
        0
    );
    player.press(&[Key::H]);
    player.sees("The proverb means the tile that is farthest from every dark one");
    player.press(&[Key::P, Key::ArrowUp, Key::Space, Key::P, Key::H]);
    assert_eq!(
        (player.game().played().len(), player.game().score().hints),
        (1, 1)
    );
}

#[test]
fn pencil_marks_are_made_by_keys_and_mouse_and_are_saved() {
    use Key::*;
    let memory = Memory::default();
    let mut player = Player::with_id(&memory, "T1-1");
    player.press(&[P, ArrowUp, Space, Space, ArrowLeft, Space, Space, Space, P]);
    player.click_at(
        player.square(Position::new(0, 8)).center(),
        PointerButton::Secondary,
    );
    player.press(&[End, C]);
    let marks = [
        (Position::new(0, 8), Mark::Cross),
        (Position::new(4, 4), Mark::Ring),
    ];
    assert!(player.temple().marks().eq(marks));
    assert_eq!(
        (player.temple().trail().len(), player.game().score().moves),
        (1, 0)
    );
}

#[test]
fn a_custom_hall_is_chosen_won_and_scored() {
    use Key::*;
    let mut player = Player::open(&Memory::default(), Start::default());
    player.press(&[Num2, Num6, Num5, Enter]);
    player.sees("A hall has 6 to 30 rows");
    player.press(&[Num7, ArrowUp, Tab, Num1, Num3, Tab, Num9, Enter]);
    assert_eq!(
        player.game().id().mode,
        Mode::Hall(Hall::new(30, 13, 9).unwrap())
    );
    player.win_temple();
    player.press(&[End, Num5]);
    player.sees("Hall of 30 × 13, 9% dark");
}

#[test]
fn the_whole_tray_gives_any_piece_to_the_head() {
    use Key::*;
    let mut player = Player::with_id(&Memory::default(), "OWL-2x5-1");
    let tray: Vec<_> = player.puzzle().tray().collect();
    player.press(&[T, ArrowRight, ArrowDown, Enter]);
    assert_eq!(player.puzzle().head(), Some(tray[5]));
    player.press(&[T]);
    player.click_at(
        player.middle_of("All the pieces", Position::new(0, 2), 4),
        PointerButton::Primary,
    );
    player.press(&[T, ArrowRight, Escape]);
    assert_eq!(player.puzzle().head(), Some(tray[7]));
    assert!(player.shows("Board"));
}
