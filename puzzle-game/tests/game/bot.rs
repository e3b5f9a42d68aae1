//! A player that sees only what a person would, and works the answers out by brute force.

use puzzle_game::floor_solver::Floor;
use puzzle_game::jigsaw_catalog::{Facts, Jigsaw};
use puzzle_game::{Game, Move, Position, Room, Spot};

pub(crate) fn distance(dark: &[Position], tile: Position) -> usize {
    let steps = |dark: &Position| {
        dark.row
            .abs_diff(tile.row)
            .max(dark.column.abs_diff(tile.column))
    };
    dark.iter().map(steps).min().unwrap()
}

/// Panics unless exactly one tile is farthest from danger.
pub(crate) fn safest(floor: &Floor) -> Position {
    let dark: Vec<Position> = floor.dark_tiles().iter().collect();
    let mut tiles: Vec<_> = floor
        .firm_tiles()
        .iter()
        .map(|tile| (distance(&dark, tile), tile))
        .collect();
    tiles.sort();
    let [.., (second, _), (best, tile)] = tiles[..] else {
        panic!("too few firm tiles")
    };
    assert!(best > second, "two tiles tie on\n{floor}");
    tile
}

/// Panics unless exactly one grid fits.
pub(crate) fn only_grid(facts: &Facts) -> Jigsaw {
    let grids =
        (2..=24).flat_map(|rows| (2..=24).filter_map(move |columns| Jigsaw::new(rows, columns)));
    let given: Vec<_> = facts.iter().collect();
    let fitting: Vec<_> = grids
        .filter(|grid| {
            given
                .iter()
                .all(|&fact| grid.fact(fact.attribute()) == fact)
        })
        .collect();
    assert_eq!(fitting.len(), 1, "{facts:?}");
    assert_eq!(facts.infer().unwrap().jigsaw(), fitting[0]);
    fitting[0]
}

/// The moves that finish a room that has just been entered, or that leave a finished one.
pub(crate) fn plan(room: &Room) -> Vec<Move> {
    match room {
        Room::Temple(temple) if !room.is_finished() => {
            let route = temple
                .route(safest(temple.floor()))
                .expect("the plate can be reached");
            route
                .into_iter()
                .map(Move::Step)
                .chain([Move::Chisel])
                .collect()
        }
        Room::Puzzle(puzzle) if !room.is_finished() => puzzle
            .tray()
            .map(|piece| Move::Insert(puzzle.home(piece)))
            .collect(),
        Room::Riddle(riddle) if !room.is_finished() => {
            let grid = only_grid(riddle.facts());
            vec![Move::Answer {
                rows: grid.rows(),
                columns: grid.columns(),
            }]
        }
        Room::Table(table) if !room.is_finished() => {
            let put_in_place = |piece| {
                let quarters = (4 - table.quarters(piece)) % 4;
                let turn = (quarters > 0).then_some(Move::Turn { piece, quarters });
                let to = table.spot_in_frame(piece) + Spot::new(9, -9);
                turn.into_iter().chain([Move::Slide { piece, to }])
            };
            table.pieces().flat_map(put_in_place).collect()
        }
        _ => vec![Move::Continue],
    }
}

pub(crate) fn play_until(game: &mut Game, mut stop: impl FnMut(&Game) -> bool) {
    while !stop(game) {
        for action in plan(game.room()) {
            game.play(action).unwrap();
        }
    }
}
