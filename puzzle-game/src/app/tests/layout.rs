//! Every screen, in each language, shape of window and size of text, shows all its words.

use std::collections::BTreeSet;

use eframe::egui::{Key, Rect, Shape, Vec2, vec2};

use super::finger::PHONES;
use super::memory::{Memory, file};
use super::{Player, photo};
use crate::app::shell::Start;
use crate::app::storage::settings::TextSize;
use crate::app::text::language::Language;
use crate::app::text::tr;
use crate::app::widgets::style::DESIGN_SIZE;
use crate::{Game, GameId, Move, Room, Turning};

/// Each with whether it is played by touch.
const WINDOWS: [(Vec2, bool); 4] = [
    (DESIGN_SIZE, false),
    (PHONES[0], true),
    (PHONES[1], true),
    (vec2(360.0, 640.0), true),
];

/// Whether a screen is a page, whose foot may lie beyond the window.
#[derive(Clone, Copy, PartialEq)]
enum Scrolls {
    Yes,
    No,
}

struct Survey {
    memory: Memory,
    faults: BTreeSet<String>,
}

impl Survey {
    fn open(&self, game: Option<Game>) -> Player {
        self.memory.get().held = None;
        Player::open(
            &self.memory,
            Start {
                game,
                ..Start::default()
            },
        )
    }

    /// Presses the keys, and then shows the screen in every form.
    fn check(&mut self, player: &mut Player, keys: &[Key], scrolls: Scrolls) {
        self.memory.get().held = None;
        player.press(keys);
        // Scenery takes long to draw at each size, and has no words.
        self.memory.get().held = Some(Vec::new());
        for (window, touch) in WINDOWS {
            for size in TextSize::ALL {
                player.app_mut().prefer(size, touch);
                // The harness takes its size in points, which the zoom changes.
                for _ in 0..3 {
                    player.0.set_size(window / player.0.ctx.zoom_factor());
                    player.0.step();
                }
                let faults = faults_of(player, scrolls).into_iter();
                self.faults
                    .extend(faults.map(|fault| format!("{fault}, in {window:?} at {size:?}")));
            }
        }
    }

    fn rooms(&mut self) {
        use {Key::*, Scrolls::*};
        let mut player = self.open(Game::new(GameId::adventure(1)).ok());
        self.check(&mut player, &[], No);
        for game in adventure() {
            let keys: &[&[Key]] = match game.room() {
                Room::Temple(_) => &[&[H], &[Space]],
                Room::Puzzle(_) => &[&[H], &[T], &[Escape, F9]],
                Room::Riddle(_) => &[&[H, Num9, Num8, Tab, Num9, Num7, Enter]],
                _ => &[],
            };
            self.memory.get().held = Some(Vec::new());
            let mut player = Player::open(
                &self.memory,
                Start {
                    game: Some(game),
                    ..Start::default()
                },
            );
            // Past the diary.
            self.check(&mut player, &[Enter], No);
            keys.iter()
                .for_each(|keys| self.check(&mut player, keys, No));
        }
        let mut player = self.open(super::table::start(2, 3, Turning::Quarters).game);
        for keys in [&[][..], &[H, X], &[Num1]] {
            self.check(&mut player, keys, No);
        }
        player.click(&tr!("room-menu"));
        self.check(&mut player, &[], Yes);
    }

    fn menus(&mut self) {
        use {Key::*, Scrolls::*};
        let longest = Game::new("JT-SCARAB-10x10-WWWWWW".parse().unwrap()).unwrap();
        self.memory.put("a.save", &longest.save());
        self.memory.put(
            "scores.txt",
            include_str!("../../../tests/game/fixtures/scores-v2.txt"),
        );
        let mut player = self.open(None);
        self.check(&mut player, &[S], No);
        player.sees(&longest.id().to_string());
        self.check(&mut player, &[Delete], Yes);
        player.press(&[Escape]);
        self.memory.get().chosen = Some(file("photo.png", photo(90, 60)));
        for keys in [
            &[Escape][..],
            &[Num2],
            &[Num6],
            &[Escape, D],
            &[Escape, O],
            &[Escape, Num5],
            &[Escape, Num6],
            &[Num6],
            &[Escape, Num4],
            &[Escape],
            &[Num3, Num1],
            &[Enter],
            &[Num4],
            &[Num8],
            &[Escape, S, Num3],
            &[Num4],
        ] {
            self.check(&mut player, keys, Yes);
        }
        player.sees(&tr!("sort-comparisons"));
    }
}

/// The words that are cut off, or that lie on others.
fn faults_of(player: &Player, scrolls: Scrolls) -> Vec<String> {
    let (mut seen, mut faults): (Vec<(Rect, &str)>, _) = (Vec::new(), Vec::new());
    for clipped in &player.0.output().shapes {
        let Shape::Text(text) = &clipped.shape else {
            continue;
        };
        let (rect, words) = (text.visual_bounding_rect(), text.galley.text());
        if words.is_empty() {
            continue;
        }
        let room = clipped
            .clip_rect
            .intersect(player.0.ctx.content_rect())
            .expand(1.0);
        let is_whole = match scrolls {
            Scrolls::Yes => room.left() <= rect.left() && rect.right() <= room.right(),
            Scrolls::No => room.contains_rect(rect),
        };
        if text.galley.elided || !is_whole {
            faults.push(format!("{words:?} is cut"));
        }
        let under = seen
            .iter()
            .find(|(other, _)| other.shrink(1.5).intersects(rect));
        if let Some((_, other)) = under.filter(|_| scrolls == Scrolls::No) {
            faults.push(format!("{words:?} lies on {other:?}"));
        }
        seen.push((rect, words));
    }
    assert!(!seen.is_empty());
    faults
}

/// Each door, the last hall and plate, and the ending.
fn adventure() -> Vec<Game> {
    let (mut game, mut stops) = (Game::new("A-7K3M9Q".parse().unwrap()).unwrap(), Vec::new());
    loop {
        if !game.room().is_finished() || game.is_won() {
            let is_last = game.level() == crate::Level::LAST;
            stops.extend((is_last || matches!(game.room(), Room::Riddle(_))).then(|| game.clone()));
        }
        let moves = match game.room() {
            Room::Ending(_) => return stops,
            room if room.is_finished() => vec![Move::Continue],
            Room::Temple(temple) => {
                let route = temple.route(temple.floor().farthest().tiles().next().unwrap());
                route
                    .unwrap()
                    .into_iter()
                    .map(Move::Step)
                    .chain([Move::Chisel])
                    .collect()
            }
            Room::Puzzle(puzzle) => puzzle
                .tray()
                .map(|it| Move::Insert(puzzle.home(it)))
                .collect(),
            Room::Riddle(riddle) => {
                let plate = riddle.facts().infer().unwrap().jigsaw();
                vec![Move::Answer {
                    rows: plate.rows(),
                    columns: plate.columns(),
                }]
            }
            Room::Table(_) => unreachable!(),
        };
        moves
            .into_iter()
            .for_each(|action| _ = game.play(action).unwrap());
    }
}

fn survey(language: Language) {
    let mut survey = Survey {
        memory: Memory::default(),
        faults: BTreeSet::new(),
    };
    survey.memory.get().device.language = language;
    survey.menus();
    survey.rooms();
    assert!(survey.faults.is_empty(), "{:#?}", survey.faults);
}

#[test]
fn no_english_is_cut() {
    survey(Language::English);
}

#[test]
fn no_spanish_is_cut() {
    survey(Language::Spanish);
}

#[test]
fn the_explorer_stays_in_view_when_the_phone_is_turned() {
    let game = Game::new("T5-1".parse().unwrap()).ok();
    let mut player = Player::on_phone(
        &Memory::default(),
        PHONES[0],
        Start {
            game,
            ..Start::default()
        },
    );
    let explorer = player.temple().explorer();
    player.press(&[Key::Plus; 4]);
    for size in [PHONES[1], PHONES[0]] {
        player.0.set_size(size);
        player.settle();
        assert!(player.area("Floor").contains_rect(player.square(explorer)));
    }
}
