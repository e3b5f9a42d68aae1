use std::time::Duration;

use proptest::prelude::*;
use puzzle_game::{
    Art, Direction, Game, GameId, Level, LoadError, Mode, Move, MoveError, Room, Scores,
};

use crate::{bot, cases, gradient, size};

/// A whole adventure with every kind of move in it, so it pins every floor, shuffle and legend.
const ADVENTURE: &str = include_str!("fixtures/adventure-v1.save");
const PICTURE: &str = include_str!("fixtures/picture-v1.save");
const SCORES: &str = include_str!("fixtures/scores-v1.txt");

#[test]
fn version_1_files_still_open() {
    let adventure = Game::load(ADVENTURE, None).unwrap();
    assert!(adventure.is_won());
    assert_eq!(
        (adventure.score().mistakes, adventure.score().hints),
        (2, 1)
    );
    assert_eq!(
        adventure.save().lines().skip(1).collect::<Vec<_>>(),
        ADVENTURE.lines().skip(1).collect::<Vec<_>>()
    );

    let mut game = Game::load(PICTURE, Some(gradient(24, 16))).unwrap();
    let progress = |game: &Game| {
        if let Room::Puzzle(puzzle) = game.room() {
            puzzle.progress()
        } else {
            0
        }
    };
    assert_eq!(
        (progress(&game), game.score().time),
        (3, Duration::from_millis(4200))
    );
    game.redo();
    assert_eq!(progress(&game), 4);

    let scores: Scores = SCORES.parse().unwrap();
    let totals: Vec<Vec<u64>> = scores
        .tables()
        .map(|table| table.iter().map(|score| score.total().as_secs()).collect())
        .collect();
    assert_eq!(totals, [vec![900, 975], vec![21], vec![215]]);
}

#[test]
fn a_save_needs_its_own_picture() {
    let fingerprint = Game::load(PICTURE, Some(gradient(24, 16)))
        .unwrap()
        .picture_fingerprint()
        .unwrap();
    assert_eq!(
        Game::load(PICTURE, None),
        Err(LoadError::NeedsPicture { fingerprint })
    );
    for other in [gradient(48, 32), gradient(16, 24), gradient(1, 1)] {
        assert_eq!(
            Game::load(PICTURE, Some(other)),
            Err(LoadError::WrongPicture)
        );
    }
}

#[test]
fn an_editor_may_change_the_spacing() {
    let original = Game::load(ADVENTURE, None);
    for line_end in ["\r\n", "\r", " \t\n\n  "] {
        let edited = format!(
            "\u{feff}{}",
            ADVENTURE.lines().collect::<Vec<_>>().join(line_end)
        );
        assert_eq!(Game::load(&edited, None), original);
    }
}

#[test]
fn damage_is_named() {
    let load = |text: &str| Game::load(text, None).unwrap_err();
    let save = |rest: &str| format!("puzzle-game save 1\nid T1-1\nmilliseconds 0\nhints 0\n{rest}");
    assert_eq!(
        load("puzzle-game save 4\nanything"),
        LoadError::NewerVersion(4)
    );
    assert_eq!(
        load(SCORES).to_string(),
        "line 1 should be `puzzle-game save` and a version"
    );
    assert_eq!(
        load(&save("undone 0\nfly\nend")).to_string(),
        "line 6 should be a move or `end`"
    );
    assert_eq!(
        load(&save("undone 0\nstep s\nend")),
        LoadError::IllegalMove {
            line: 6,
            reason: MoveError::Wall
        }
    );
    assert_eq!(load(&save("undone 1\nchisel\nend")), LoadError::IllegalUndo);
    assert_eq!(load(&save("undone 9\nend")), LoadError::IllegalUndo);
    assert!(matches!(
        load(&save("undone 0\nend\nchisel")),
        LoadError::Malformed { line: 7, .. }
    ));
    for length in 0..PICTURE.trim_end().len() {
        assert!(Game::load(&PICTURE[..length], Some(gradient(24, 16))).is_err());
    }
}

#[test]
fn each_table_keeps_its_five_best() {
    let mut scores = Scores::default();
    let mut record = |id: GameId, seconds: u64| {
        let mut game = Game::new(id).unwrap();
        game.add_time(Duration::from_secs(seconds));
        scores.record(game.score())
    };
    assert_eq!(record(GameId::art(Art::Owl, size(3, 4), 0), 9), Some(1));
    assert_eq!(record(GameId::art(Art::Sun, size(2, 6), 0), 9), Some(2));
    let places =
        [50, 30, 40, 60, 70, 80, 10].map(|seconds| record(GameId::adventure(seconds), seconds));
    assert_eq!(
        places,
        [Some(1), Some(1), Some(2), Some(4), Some(5), None, Some(1)]
    );
    let seeds: Vec<Vec<u64>> = scores
        .tables()
        .map(|table| table.iter().map(|score| score.id.seed).collect())
        .collect();
    assert_eq!(seeds, [vec![10, 30, 40, 50, 60], vec![0, 0]]);
}

#[test]
fn bad_ids_are_refused() {
    for text in [
        "",
        "A",
        "A-",
        "A-U",
        "T0-1",
        "T6-1",
        "CAT-3x4-1",
        "P-1x4-1",
        "P-99x99-1",
        "A-G000000000000",
        "A-é",
    ] {
        assert!(text.parse::<GameId>().is_err(), "{text}");
    }
    assert_eq!(
        " owl–3×4 - io ".parse(),
        Ok(GameId::art(Art::Owl, size(3, 4), 32))
    );
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn ids_round_trip(seed: u64, shift in 0..64_u32, level in 1..=5_u8, art in prop::sample::select(Art::ALL), rows in 2..60_usize) {
        let modes = [Mode::Adventure, Mode::Temple(Level::new(level).unwrap()), Mode::Art(art, size(rows, 9)), Mode::Picture(size(9, rows))];
        for id in modes.map(|mode| GameId { mode, seed: seed >> shift }) {
            prop_assert_eq!(id.to_string().parse(), Ok(id));
        }
    }

    #[test]
    fn an_adventure_round_trips_from_anywhere(seed: u64, mut rooms in 0..30, ways in prop::collection::vec(0..8_usize, 0..12), undos in 0..4) {
        let mut game = Game::new(GameId::adventure(seed)).unwrap();
        bot::play_until(&mut game, |_| {
            rooms -= 1;
            rooms < 0
        });
        for way in ways {
            let _ = game.play(Move::Step(Direction::ALL[way]));
            let _ = game.play(Move::RotateLeft(way));
        }
        game.add_time(Duration::from_nanos(seed));
        game.hint();
        for _ in 0..undos {
            game.undo();
        }
        prop_assert_eq!(Game::load(&game.save(), None), Ok(game));
    }
}
