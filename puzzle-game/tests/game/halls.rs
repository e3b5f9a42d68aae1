//! Custom halls and pencil marks.

use proptest::prelude::*;
use puzzle_game::{
    Event, Game, GameId, Hall, Mark, Move, MoveError, Position, Room, Scores, Temple,
};

fn temple(game: &Game) -> &Temple {
    let Room::Temple(temple) = game.room() else {
        panic!("not in the temple")
    };
    temple
}

/// Every tile that is the most king's steps from all the dark ones, by trying each pair.
fn farthest(temple: &Temple) -> Vec<Position> {
    let floor = temple.floor();
    let steps = |a: Position, b: Position| a.row.abs_diff(b.row).max(a.column.abs_diff(b.column));
    let dark: Vec<Position> = floor.dark_tiles().iter().collect();
    let distance = |tile| dark.iter().map(|&dark| steps(tile, dark)).min();
    let most = floor.firm_tiles().iter().map(distance).max().unwrap();
    floor
        .firm_tiles()
        .iter()
        .filter(|&tile| distance(tile) == most)
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_custom_hall_has_one_plate_that_can_be_reached(
        rows in Hall::ROWS, columns in Hall::COLUMNS, dark in Hall::DARK_PERCENT, seed: u64
    ) {
        let id = GameId::hall(Hall::new(rows, columns, dark).unwrap(), seed);
        prop_assert_eq!(id.to_string().parse(), Ok(id));
        let mut game = Game::new(id).unwrap();
        game.play(Move::Chisel).unwrap();
        game.play(Move::Continue).unwrap();
        let floor = temple(&game).floor();
        prop_assert_eq!((floor.rows(), floor.columns()), (rows, columns));
        let plates = farthest(temple(&game));
        prop_assert_eq!(plates.len(), 1);
        for way in temple(&game).route(plates[0]).unwrap() {
            game.play(Move::Step(way)).unwrap();
        }
        prop_assert_eq!(game.play(Move::Chisel), Ok(Event::FoundPlate));
        prop_assert!(game.is_won());
    }
}

#[test]
fn every_size_of_hall_can_be_laid_and_no_other_is_read() {
    for (rows, columns) in
        Hall::ROWS.flat_map(|rows| Hall::COLUMNS.map(move |columns| (rows, columns)))
    {
        let dark = if columns % 2 == 0 { 2 } else { 40 };
        let game = Game::new(GameId::hall(Hall::new(rows, columns, dark).unwrap(), 0)).unwrap();
        assert!(temple(&game).floor().dark_count() > 0);
    }
    for text in [
        "H-5x9-10-1",
        "H-9x41-10-1",
        "H-262x9-10-1",
        "H-9x9-1-1",
        "H-9x9-1",
    ] {
        assert!(text.parse::<GameId>().is_err(), "{text}");
    }
}

#[test]
fn a_hall_gives_away_no_other_games_plate() {
    let plate = |id: String| farthest(temple(&Game::new(id.parse().unwrap()).unwrap()));
    for other in ["T2", "H-8x11-16"] {
        let same =
            |seed: &u8| plate(format!("H-8x11-15-{seed}")) == plate(format!("{other}-{seed}"));
        assert!((0..40).filter(same).count() < 8, "{other}");
    }
}

#[test]
fn marks_are_free_can_be_undone_and_go_with_their_floor() {
    let mut game = Game::new("T1-1".parse().unwrap()).unwrap();
    let (tile, outside, mark) = (Position::new(1, 2), Position::new(6, 0), Some(Mark::Cross));

    assert_eq!(game.play(Move::Mark { tile, mark }), Ok(Event::Marked));
    assert_eq!(
        game.play(Move::Mark { tile, mark }),
        Err(MoveError::NoChange)
    );
    assert_eq!(
        game.play(Move::Mark {
            tile: outside,
            mark
        }),
        Err(MoveError::Outside(outside))
    );
    game.play(Move::Mark { tile, mark: None }).unwrap();
    game.undo();
    assert!(temple(&game).marks().eq([(tile, Mark::Cross)]));
    assert_eq!(game.score().moves, 0);

    game.play(Move::Chisel).unwrap();
    game.play(Move::Continue).unwrap();
    assert_eq!(temple(&game).marks().count(), 0);
}

#[test]
fn a_stored_hall_with_marks_replays_to_its_win() {
    let text = include_str!("fixtures/hall-v2.save");
    let game = Game::load(text, None).unwrap();
    let marks = [
        (Position::new(0, 0), Mark::Cross),
        (Position::new(2, 3), Mark::Ring),
    ];
    assert!(game.is_won() && temple(&game).marks().eq(marks));
    assert_eq!(game.save(), text.replacen("save 2", "save 3", 1));
}

#[test]
fn halls_and_jigsaws_have_scores_of_their_own() {
    let text = include_str!("fixtures/scores-v2.txt");
    let scores: Scores = text.parse().unwrap();
    assert!(scores.tables().map(<[_]>::len).eq([1, 1, 1, 1, 2, 1]));
    assert_eq!(scores.to_string(), text);
}
