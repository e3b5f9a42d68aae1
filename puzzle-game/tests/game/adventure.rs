use std::time::Duration;

use puzzle_game::jigsaw_catalog::Jigsaw;
use puzzle_game::{
    Art, Direction, Event, Fall, Game, GameId, Hint, Level, Move, MoveError, Position, Room, Temple,
};

use crate::bot;

fn temple(game: &Game) -> &Temple {
    let Room::Temple(temple) = game.room() else {
        panic!("not in the temple")
    };
    temple
}

#[test]
fn a_bot_wins_on_a_thousand_seeds() {
    for seed in 0..1000 {
        let mut game = Game::new(GameId::adventure(seed)).unwrap();
        let (mut plates, mut foretold, mut halls) = (Vec::new(), Vec::new(), Vec::new());
        bot::play_until(&mut game, |game| {
            match game.room() {
                Room::Temple(temple) if temple.plate().is_some() => {
                    halls.push(temple.floor().rows() * temple.floor().columns());
                }
                Room::Puzzle(puzzle) if puzzle.is_solved() => plates.push(puzzle.size().jigsaw()),
                Room::Riddle(riddle) => foretold.extend(riddle.answer()),
                Room::Ending(size) => plates.push(size.jigsaw()),
                _ => {}
            }
            game.is_won()
        });
        assert_eq!(
            (game.level(), game.score().mistakes, game.art()),
            (Level::LAST, 0, Some(Art::Sun))
        );
        assert_eq!(
            plates[1..],
            foretold,
            "each legend describes the next plate"
        );
        assert!(
            plates.is_sorted_by(|a, b| a.pieces() < b.pieces()) && halls.is_sorted_by(|a, b| a < b)
        );
        assert_eq!(halls.len(), 5);
        assert_eq!(game.play(Move::Continue), Err(MoveError::GameOver));
    }
}

#[test]
fn a_dark_tile_breaks_for_good_and_the_next_floor_is_new() {
    let mut game = Game::new(GameId::temple(Level::LAST, 3)).unwrap();
    let floor = temple(&game).floor().clone();
    let beside =
        |tile: Position, way: Direction| way.neighbour(tile, floor.rows(), floor.columns());
    let brink = |tile| {
        Some((
            temple(&game).route(tile)?,
            Direction::ALL
                .into_iter()
                .find(|&way| beside(tile, way).is_some_and(|next| floor.is_dark(next)))?,
        ))
    };
    let (route, over) = floor.firm_tiles().iter().find_map(brink).unwrap();
    for way in route {
        assert_eq!(game.play(Move::Step(way)), Ok(Event::Stepped));
    }
    assert_eq!(temple(&game).plate(), None);
    assert_eq!(game.play(Move::Step(over)), Ok(Event::Fell(Fall::DarkTile)));
    assert_eq!((game.undo(), game.hint()), (None, None));
    assert_eq!(game.play(Move::Chisel), Err(MoveError::RoomFinished));

    let dark: Vec<Position> = floor.dark_tiles().iter().collect();
    assert_eq!(temple(&game).plate(), Some(bot::safest(&floor)));
    for tile in floor.firm_tiles().iter() {
        assert_eq!(
            temple(&game).distance(tile),
            Some(bot::distance(&dark, tile))
        );
    }
    assert_eq!(game.play(Move::Continue), Ok(Event::Entered));
    assert_ne!(temple(&game).floor(), &floor);
    assert_eq!((game.undo(), game.score().mistakes), (None, 1));
    bot::play_until(&mut game, Game::is_won);
    assert_eq!(game.art(), Some(Art::Lion));
}

#[test]
fn refused_moves_change_nothing() {
    let mut game = Game::new(GameId::adventure(1)).unwrap();
    let before = game.clone();
    assert_eq!(
        game.play(Move::Step(Direction::South)),
        Err(MoveError::Wall)
    );
    assert_eq!(game.play(Move::Restart), Err(MoveError::WrongRoom));
    assert_eq!(game.play(Move::Continue), Err(MoveError::RoomUnfinished));
    assert_eq!(game, before);
    assert_eq!(game.play(Move::Chisel), Ok(Event::Fell(Fall::WrongTile)));
}

#[test]
fn every_wrong_answer_is_told_a_fact_that_it_breaks() {
    for seed in 0..20 {
        let mut game = Game::new(GameId::adventure(seed)).unwrap();
        let level = Level::new(seed as u8 % 5 + 1).unwrap();
        bot::play_until(&mut game, |game| {
            game.level() == level && matches!(game.room(), Room::Riddle(_))
        });
        let Room::Riddle(riddle) = game.room().clone() else {
            unreachable!()
        };
        let right = bot::only_grid(riddle.facts());
        let Some(Hint::Fact(hinted)) = game.hint() else {
            panic!("no hint")
        };
        assert_eq!(
            (
                right.fact(hinted.attribute()),
                riddle.facts().get(hinted.attribute())
            ),
            (hinted, None)
        );
        for (rows, columns) in [(0, 5), (1, 12), (u64::MAX, 2)] {
            assert_eq!(
                game.play(Move::Answer { rows, columns }),
                Err(MoveError::NoPlate)
            );
        }
        let grids =
            (2..16).flat_map(|rows| (2..16).filter_map(move |columns| Jigsaw::new(rows, columns)));
        for wrong in grids.filter(|&grid| grid != right) {
            let answer = Move::Answer {
                rows: wrong.rows(),
                columns: wrong.columns(),
            };
            let Ok(Event::WrongAnswer(why)) = game.play(answer) else {
                panic!("{wrong} was accepted")
            };
            assert_eq!(riddle.facts().get(why.fact.attribute()), Some(why.fact));
            assert_ne!(wrong.fact(why.fact.attribute()), why.fact);
            assert!(
                why.to_string()
                    .ends_with(&format!("the legend says {}.", why.fact))
            );
        }
        assert_eq!(game.score().mistakes, 14 * 14 - 1);
    }
}

#[test]
fn hints_and_mistakes_cost_time_and_a_finished_room_costs_none() {
    let mut game = Game::new(GameId::temple(Level::FIRST, 5)).unwrap();
    game.add_time(Duration::from_secs(2));
    assert!(matches!(game.hint(), Some(Hint::Distances { here, plate }) if here < plate));
    game.play(Move::Chisel).unwrap();
    game.add_time(Duration::from_secs(1000));
    assert_eq!(game.score().total(), Duration::from_secs(2 + 15 + 60));
}
