//! A game whose history was shortened, against the same game with all of it.

use proptest::prelude::*;
use puzzle_game::{Game, Hint, Move, Spot};

use super::model::{choice, choose, new_game};
use super::table;
use crate::cases;

const SAVE: &str = include_str!("../fixtures/table-v3.save");

/// All that a player can see.
fn sight(game: &Game) -> String {
    let table = table(game);
    let piece = |piece| {
        (
            table.spot(piece),
            table.quarters(piece),
            table.group(piece).min(),
        )
    };
    let pieces: Vec<_> = table.pieces().map(piece).collect();
    let trays: Vec<_> = (0..6).map(|tray| table.tray(tray)).collect();
    format!(
        "{pieces:?} {trays:?} {:?} {:?}",
        table.groups(),
        game.score()
    )
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn a_shortened_table_plays_on_alike(mut whole in new_game(), choices in prop::collection::vec(choice(), 0..60), keep in 0..6_usize) {
        let mut short = whole.clone();
        for (index, choice) in choices.into_iter().enumerate() {
            let action = choose(table(&whole), choice);
            prop_assert_eq!(short.play(action), whole.play(action));
            if index % 7 == 6 {
                short.shorten_history(keep);
                prop_assert!(short.is_won() || short.played().len() <= keep);
                prop_assert_eq!(Game::load(&short.save(), None), Ok(short.clone()));
            }
            prop_assert_eq!(sight(&short), sight(&whole));
        }
        while short.undo().is_some() {
            whole.undo();
            prop_assert_eq!(sight(&short), sight(&whole));
        }
    }

    #[test]
    fn merged_turns_leave_the_board_as_it_was(choices in prop::collection::vec((0..7_usize, 0..12_usize), 0..60)) {
        let mut game = Game::new("OWL-3x4-7".parse().unwrap()).unwrap();
        for (kind, number) in choices {
            let cell = puzzle_game::Position::new(number / 4, number % 4);
            let _ = game.play(match kind {
                0 => Move::Insert(cell),
                1 => Move::Delete(cell),
                2..5 => Move::RotateLeft(number),
                _ => Move::RotateRight(number),
            });
        }
        let mut short = game.clone();
        short.shorten_history(0);
        prop_assert_eq!((short.room(), short.score()), (game.room(), game.score()));
        prop_assert!(short.played().len() <= 2 * game.score().moves as usize + 1);
    }
}

#[test]
fn version_3_opens() {
    let game = Game::load(SAVE, None).unwrap();
    let (table, pieces) = (table(&game), table(&game).pieces().collect::<Vec<_>>());
    assert_eq!((table.progress(), game.score().moves), (2, 813));
    assert_eq!(
        (table.spot(pieces[0]), table.tray(3)),
        (Some(Spot::new(-400, -300)), &pieces[5..])
    );
    let (piece, neighbour) = (pieces[2], pieces[1]);
    assert_eq!(game.standing_hint(), Some(Hint::Join { piece, neighbour }));
    assert!(game.save().lines().eq(SAVE.lines()));
}

#[test]
fn a_table_cannot_be_set_against_the_rules() {
    for lines in [
        "set join 0 5",
        "set join 9 0",
        "set join 0 0",
        "set moves 4294967295",
        "set chisel",
        "lay 0 0 0\nset moves 1",
    ] {
        let text = format!(
            "puzzle-game save 3\nid J-OWL-2x3-7\nmilliseconds 0\nhints 0\nundone 0\n{lines}\nend"
        );
        let refusal = Game::load(&text, None).unwrap_err().to_string();
        assert!(refusal.contains("a possible way to set a table"), "{lines}");
    }
}
