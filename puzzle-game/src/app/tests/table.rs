//! The table, by mouse and by keyboard.

use std::{thread, time::Duration};

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, Vec2, pos2, vec2};

use super::Player;
use super::memory::Memory;
use crate::app::Start;
use crate::{BoardSize, Game, Picture, Piece, Room, Spot, Table, Turning};

/// Pieces of 8 pixels, whose colour changes from column to column.
pub(super) fn start(rows: usize, columns: usize, turning: Turning) -> Start {
    const COLOURS: [[u8; 3]; 3] = [[200, 30, 30], [30, 200, 30], [30, 30, 200]];
    let (width, height) = (columns * 8, rows * 8);
    let rgb = (0..width * height).flat_map(|index| COLOURS[index % width / 8 % 3]);
    let picture = Picture::from_rgb(width, height, rgb.collect()).unwrap();
    let size = BoardSize::new(rows, columns).unwrap();
    let game = Game::table_with_picture(&picture, size, turning, 7).unwrap();
    Start {
        game: Some(game),
        ..Start::default()
    }
}

pub(super) fn seated(rows: usize, columns: usize, turning: Turning) -> Player {
    Player::open(&Memory::default(), start(rows, columns, turning)).seated()
}

impl Player {
    /// Waits for the pieces to be cut.
    pub(super) fn seated(mut self) -> Self {
        while !self.shows("Table") {
            thread::sleep(Duration::from_millis(5));
            self.0.step();
        }
        self
    }

    pub(super) fn table(&self) -> Table {
        let Room::Table(table) = self.game().room() else {
            panic!("not at a table")
        };
        table.clone()
    }

    pub(super) fn show_all(&mut self) -> impl Fn(Spot) -> Pos2 + use<> {
        self.press(&[Key::F]);
        self.all_in_view()
    }

    /// Where a spot is on the screen while the whole table is shown.
    pub(super) fn all_in_view(&self) -> impl Fn(Spot) -> Pos2 + use<> {
        let (table, stage) = (self.table(), self.area("Table"));
        let place = |Spot { x, y }| pos2(x as f32, y as f32);
        let frame = vec2(table.size().columns() as f32, table.size().rows() as f32) * 100.0;
        let spots = table.pieces().filter_map(|piece| table.spot(piece));
        let corners: Vec<Pos2> = spots
            .map(place)
            .chain([Pos2::ZERO, frame.to_pos2()])
            .collect();
        let extent = Rect::from_points(&corners).expand(90.0);
        let scale = (stage.size() / extent.size()).min_elem();
        move |spot| stage.center() + (place(spot) - extent.center()) * scale
    }

    pub(super) fn point_at(&mut self, piece: Piece) -> Pos2 {
        let point = self.show_all()(self.table().spot(piece).unwrap());
        self.0.hover_at(point);
        self.0.step();
        point
    }

    fn steps(&mut self, way: Spot) {
        let keys = |length: i32, less, more| {
            let count = (length.unsigned_abs() as usize + 25) / 50;
            vec![if length < 0 { less } else { more }; count]
        };
        self.press(
            &[
                keys(way.x, Key::A, Key::ArrowRight),
                keys(way.y, Key::ArrowUp, Key::S),
            ]
            .concat(),
        );
    }
}

#[test]
fn a_turned_jigsaw_is_finished_with_the_mouse() {
    let mut player = seated(2, 3, Turning::Quarters);
    for piece in player.table().pieces() {
        while player.table().quarters(piece) > 0 {
            let point = player.point_at(piece);
            player.click_at(point, PointerButton::Secondary);
        }
        let (on_screen, table) = (player.show_all(), player.table());
        let grip = Spot::new(12, -9);
        let near = table.spot_in_frame(piece) + Spot::new(-15, 15);
        player.drag(
            on_screen(table.spot(piece).unwrap() + grip),
            on_screen(near + grip),
        );
        assert_eq!(player.table().spot(piece), Some(table.spot_in_frame(piece)));
    }
    assert!(player.game().is_won());
}

#[test]
fn a_turned_jigsaw_is_finished_with_the_keys() {
    let mut player = seated(2, 2, Turning::Quarters);
    while !player.game().is_won() {
        // From the frame, N goes on to the next piece in reading order, and around again.
        let (before, moves) = (player.table(), player.game().score().moves);
        player.press(&[Key::N, Key::Space, Key::Space]);
        assert_eq!(player.game().score().moves, moves + 1);
        let Some(&crate::Move::Slide { piece, to }) = player.game().played().last() else {
            panic!()
        };
        assert_eq!(before.spot(piece), Some(to));
        player.press(&[Key::Space]);
        player.press(&vec![Key::Q; before.quarters(piece).into()]);
        player.steps(before.spot_in_frame(piece) - to);
        player.press(&[Key::Space]);
        assert_eq!(
            player.table().spot(piece),
            Some(before.spot_in_frame(piece))
        );
        assert!(moves < 40);
    }
}

#[test]
fn a_box_of_pieces_moves_and_undoes_as_one() {
    let mut player = seated(3, 4, Turning::Upright);
    let (on_screen, before, stage) = (player.show_all(), player.table(), player.area("Table"));
    let is_left = |piece: &Piece| before.spot(*piece).unwrap().x < 0;
    let left: Vec<Piece> = before.pieces().filter(is_left).collect();
    player.drag(
        stage.left_top() + Vec2::splat(2.0),
        pos2(on_screen(Spot::new(0, 0)).x, stage.bottom() - 2.0),
    );
    player.sees(&format!("{} pieces selected", left.len()));

    let (from, way) = (before.spot(left[0]).unwrap(), Spot::new(300, 40));
    player.drag(on_screen(from), on_screen(from + way));
    for piece in before.pieces() {
        let moved = if is_left(&piece) {
            way
        } else {
            Spot::default()
        };
        assert_eq!(
            player.table().spot(piece),
            before.spot(piece).map(|it| it + moved)
        );
    }
    // Esc lets go of the selection before it leaves the game.
    player.press(&[Key::Escape, Key::U]);
    assert_eq!(player.table(), before);
}

#[test]
fn pieces_go_in_and_out_of_trays() {
    let mut player = seated(3, 4, Turning::Upright);
    let pieces: Vec<Piece> = player.table().pieces().collect();
    let point = player.point_at(pieces[5]);
    player.drag(point, player.area("Tray 3, with 0 pieces").center());
    player.point_at(pieces[0]);
    player.press(&[Key::Num3]);
    player.point_at(pieces[9]);
    player.press(&[Key::X, Key::Num3]);
    assert_eq!(player.table().tray(2), [pieces[5], pieces[0], pieces[9]]);

    let (on_screen, to) = (player.show_all(), Spot::new(210, 110));
    player.drag(
        player.area("Open tray").left_center() + vec2(38.0, 0.0),
        on_screen(to),
    );
    assert_eq!(player.table().spot(pieces[5]), Some(to));
    player.press(&[Key::Period, Key::T, Key::ArrowDown, Key::Space]);
    assert_eq!(player.table().spot(pieces[9]), Some(to + Spot::new(0, 50)));
    player.click("Tip out");
    assert_eq!(player.table().groups().len(), 12);
}

#[test]
fn only_border_pieces_can_be_touched_when_the_rest_are_hidden() {
    let mut player = seated(4, 4, Turning::Upright);
    player.click("Border only");
    let stage = player.area("Table").shrink(2.0);
    player.drag(stage.min, stage.max);
    player.click("Tray 1, with 0 pieces");
    let table = player.table();
    assert_eq!(table.tray(0).len(), 12);
    assert!(table.tray(0).iter().all(|&piece| table.is_border(piece)));
    assert!(
        !table.tray(0).is_sorted(),
        "the order gives the picture away"
    );
}

#[test]
fn sorting_puts_each_colour_together() {
    let mut player = seated(5, 6, Turning::Upright);
    let changes = |table: Table| {
        let mut pieces: Vec<Piece> = table.pieces().collect();
        let angle = |piece| {
            table
                .spot(piece)
                .map(|it| f32::atan2((it.y - 250) as f32, (it.x - 300) as f32))
        };
        pieces.sort_by(|&a, &b| angle(a).partial_cmp(&angle(b)).unwrap());
        let colour = |piece| table.home(piece).column % 3;
        pieces
            .windows(2)
            .filter(|pair| colour(pair[0]) != colour(pair[1]))
            .count()
    };
    assert!(changes(player.table()) > 10);
    player.press(&[Key::C]);
    assert!(changes(player.table()) <= 3);
    assert_eq!(player.game().score().moves, 1);
}

#[test]
fn the_view_zooms_and_pans_under_the_mouse() {
    let mut player = seated(3, 4, Turning::Upright);
    let piece = player.table().pieces().next().unwrap();
    let (point, from) = (player.point_at(piece), player.table().spot(piece).unwrap());
    let pixels = player.show_all()(from + Spot::new(100, 0)).x - point.x;
    player.0.event(Event::Zoom(2.0));
    player.settle();
    let middle = player.area("Table").center();
    player.button(point, PointerButton::Secondary, true);
    player.button(middle, PointerButton::Secondary, false);
    // All in one frame.
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    player.0.input_mut().events.extend([
        button(middle, true),
        button(middle + vec2(0.0, pixels), false),
    ]);
    player.settle();
    assert_eq!(player.table().spot(piece), Some(from + Spot::new(0, 50)));
}

#[test]
fn a_hint_brings_the_cursor_to_its_piece() {
    let mut player = seated(3, 4, Turning::Upright);
    let Some(crate::Hint::Join { piece, .. }) = player.game().clone().hint() else {
        panic!()
    };
    player.press(&[Key::Plus, Key::Plus, Key::H]);
    player.sees("belong side by side");
    player.press(&[Key::Num2]);
    assert_eq!(player.table().tray(1), [piece]);
}
