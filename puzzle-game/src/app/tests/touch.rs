//! Every room, played by touch alone.

use eframe::egui::{Pos2, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use super::Player;
use super::finger::PHONES;
use super::memory::Memory;
use crate::app::Start;
use crate::app::platform::sound::Cue;
use crate::app::text::language::Language;
use crate::app::text::tr;
use crate::{Mark, Position, Room, Spot, Turning};

fn playing(memory: &Memory, size: Vec2, id: &str) -> Player {
    let start = Start {
        id: Some(id.parse().unwrap()),
        ..Start::default()
    };
    Player::on_phone(memory, size, start)
}

impl Player {
    fn slot(&self, number: usize) -> Pos2 {
        self.area(&tr!("board-slot", number = number)).center()
    }

    fn choose(&mut self, label: &str) {
        self.tap(&tr!("room-menu"));
        self.tap(label);
    }

    fn tap_in(&mut self, number: u64) {
        for digit in number.to_string().chars() {
            self.tap(&digit.to_string());
        }
        self.tap(&tr!("dial-next"));
    }
}

#[test]
fn a_level_is_won_upright_in_english_and_lying_in_spanish() {
    for (size, language) in PHONES.into_iter().zip(Language::ALL) {
        let memory = Memory::default();
        memory.get().device.language = language;
        let mut player = playing(&memory, size, "A-5");
        player.tap(&tr!("curtain-go-in"));
        player.sees(&tr!("story-proverb"));
        player.tap_at(player.square(player.plate_tile()).center());
        player.wait(1);
        player.tap(&tr!("temple-chisel"));
        assert_eq!(memory.get().sounds.last(), Some(&Cue::Solved.samples()));
        player.tap(&tr!("temple-mend"));

        while let Some(head) = player.puzzle().head() {
            let (left, home) = (player.puzzle().tray().len(), player.puzzle().home(head));
            let cell = player.square(home).center();
            player.stroke(
                if left % 2 == 0 {
                    cell
                } else {
                    player.slot(1) - vec2(0.0, 20.0)
                },
                left % 2,
                cell,
            );
            assert_eq!(player.puzzle().piece_at(home), Some(head));
        }
        player.tap(&tr!("board-read-legend"));

        let Room::Riddle(riddle) = player.game().room() else {
            panic!("not at a door")
        };
        let answer = riddle.facts().infer().unwrap().jigsaw();
        player.tap("7");
        player.tap(&tr!("dial-rub-out"));
        player.tap_in(answer.rows());
        player.tap_in(answer.columns());
        player.tap(&tr!("door-try"));
        player.tap(&tr!("door-go-through"));
        assert_eq!(player.game().level().number(), 2);
        assert_eq!(player.game().score().mistakes, 0);
    }
}

#[test]
fn a_hall_is_zoomed_marked_and_stepped_through_and_no_slip_is_a_fall() {
    for size in PHONES {
        let mut player = playing(&Memory::default(), size, "T3-3");
        let (start, floor) = (player.temple().explorer(), player.temple().floor().clone());
        let tile = player.square(start);
        player.pinch_out(tile.center());
        assert!((player.square(start).width() / tile.width() - 2.0).abs() < 0.01);
        assert!(player.game().played().is_empty());

        let here = player.square(start).center();
        player.stroke(here, 1, here);
        assert!(player.temple().marks().eq([(start, Mark::Cross)]));
        player.tap("Pencil");
        player.tap("Mark it");
        player.tap("Pencil");
        assert!(player.temple().marks().eq([(start, Mark::Ring)]));

        let ahead =
            |player: &Player| Position::new(player.temple().explorer().row - 1, start.column);
        assert_eq!(player.is_hall_turned(), size == PHONES[0]);
        let onward = if size == PHONES[0] { "Right" } else { "Up" };
        while !floor.is_dark(ahead(&player)) {
            player.tap(onward);
        }
        player.tap_at(player.square(ahead(&player)).center());
        player.sees("There is no safe way");
        player.tap(onward);
        player.tap("Try a new floor");
        assert_eq!(player.game().score().mistakes, 1);
    }
}

#[test]
fn the_board_and_its_tray_obey_a_finger() {
    for size in PHONES {
        let mut player = playing(&Memory::default(), size, "OWL-4x5-1");
        let tray: Vec<_> = player.puzzle().tray().collect();
        player.stroke(player.slot(3), 0, player.slot(1) - vec2(10.0, 0.0));
        assert_eq!(player.puzzle().head(), Some(tray[2]));

        let cell = Position::new(2, 1);
        let before = player.square(cell);
        player.stroke(player.slot(2), 0, before.center());
        player.pinch_out(before.center());
        assert_eq!(player.puzzle().piece_at(cell), Some(tray[3]));
        let after = player.square(cell);
        assert!(after.width() > before.width() * 1.5);
        player.stroke(after.center(), 1, after.center());
        assert_eq!(player.puzzle().piece_at(cell), None);
        player.tap("Undo");
        player.tap("Take out");
        assert_eq!(player.puzzle().head(), Some(tray[3]));

        let second = player.puzzle().tray().nth(1);
        player.tap("Whole tray");
        let shelf = player.area("All the pieces");
        player.pinch_out(shelf.min + vec2(20.0, 20.0));
        assert!(player.area("All the pieces").height() > shelf.height() * 2.0);
        player.tap("Smaller");
        player.tap_at(player.area("All the pieces").min + vec2(200.0, 20.0));
        assert_eq!(player.puzzle().head(), second);

        player.choose("Restart");
        assert!(player.puzzle().tray().eq(tray));
        player.choose("Pause");
        player.tap("Go on");
        player.choose("Leave");
        assert!(!player.shows("Board"));
    }
}

#[test]
fn a_turned_jigsaw_is_finished_by_finger() {
    for size in PHONES {
        let start = super::table::start(2, 3, Turning::Quarters);
        let mut player = Player::on_phone(&Memory::default(), size, start).seated();
        for piece in player.table().pieces() {
            player.tap("Show all");
            let (on_screen, table) = (player.all_in_view(), player.table());
            let from = on_screen(table.spot(piece).unwrap());
            (0..(4 - table.quarters(piece)) % 4).for_each(|_| player.tap_at(from));
            player.stroke(from, 0, on_screen(table.spot_in_frame(piece)));
        }
        assert!(player.game().is_won());
        player.tap("Play again");
    }
}

#[test]
fn the_table_is_pinched_panned_and_sorted_by_finger() {
    for size in PHONES {
        let start = super::table::start(4, 5, Turning::Upright);
        let mut player = Player::on_phone(&Memory::default(), size, start).seated();
        player.tap("Show all");
        let (on_screen, dealt) = (player.all_in_view(), player.table());
        let piece = dealt.pieces().next().unwrap();
        let (from, cloth) = (dealt.spot(piece).unwrap(), Spot::new(250, 200));
        // The pinch doubles all distances from its fixed finger, and the pan brings the piece there.
        let fixed = on_screen(cloth);
        player.pinch_out(fixed);
        let way = (on_screen(from) - fixed) * 2.0;
        player.stroke(fixed, 0, fixed - way);
        assert_eq!(player.table(), dealt);
        player.stroke(fixed, 0, player.area("Tray 2, with 0 pieces").center());
        assert_eq!(player.table().tray(1), [piece]);
        player.tap("Show all");
        player.pinch_out(player.all_in_view()(
            dealt.spot(dealt.pieces().last().unwrap()).unwrap(),
        ));
        assert_eq!(player.game().played().len(), 1);

        player.tap("Show all");
        player.tap("Select");
        let stage = player.area("Table").shrink(1.0);
        player.stroke(stage.min, 0, stage.max);
        player.tap("Tray 2, with 1 piece");
        assert_eq!(player.table().tray(1).len(), 20);
        assert!(player.0.query_by_label_contains("Slot 1:").is_none());
        let strip = player.area("Open tray").shrink(8.0);
        player.stroke(strip.right_center(), 0, strip.left_center());
        player.sees("Slot 1:");
        player.choose("Tip out");
        assert_eq!(player.table().groups().len(), 20);
    }
}
