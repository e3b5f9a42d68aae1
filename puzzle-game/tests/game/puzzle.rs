use proptest::prelude::*;
use puzzle_game::{Art, Event, Game, GameId, Hint, Move, MoveError, Piece, Position, Puzzle, Room};

use crate::{cases, painted, size};

const ROWS: usize = 3;
const COLUMNS: usize = 4;

fn puzzle(game: &Game) -> &Puzzle {
    let Room::Puzzle(puzzle) = game.room() else {
        panic!("not at a puzzle")
    };
    puzzle
}

/// The rules again, on plain vectors.
#[derive(Debug, Clone, PartialEq)]
struct Model {
    board: Vec<Option<Piece>>,
    tray: Vec<Piece>,
}

impl Model {
    fn of(puzzle: &Puzzle) -> Self {
        Self {
            board: puzzle
                .size()
                .cells()
                .map(|cell| puzzle.piece_at(cell))
                .collect(),
            tray: puzzle.tray().collect(),
        }
    }

    fn after(mut self, action: Move, start: &Self) -> Option<Self> {
        let index = |cell: Position| {
            (cell.row < ROWS && cell.column < COLUMNS).then_some(cell.row * COLUMNS + cell.column)
        };
        let (before, waiting) = (self.clone(), self.tray.len());
        match action {
            Move::RotateLeft(steps) => self.tray.rotate_left(steps.checked_rem(waiting)?),
            Move::RotateRight(steps) => self.tray.rotate_right(steps.checked_rem(waiting)?),
            Move::Insert(cell) if waiting > 0 && self.board[index(cell)?].is_none() => {
                self.board[index(cell)?] = Some(self.tray.remove(0));
            }
            Move::Delete(cell) => self.tray.insert(0, self.board[index(cell)?].take()?),
            Move::Place { slot, cell } if slot < waiting => {
                let ousted = self.board[index(cell)?].replace(self.tray[slot]);
                self.tray.splice(slot..=slot, ousted);
            }
            Move::Swap { from, to } if self.board[index(from)?].is_some() => {
                self.board.swap(index(from)?, index(to)?);
            }
            Move::Restart => self = start.clone(),
            _ => return None,
        }
        (self != before).then_some(self)
    }
}

#[derive(Debug, Clone)]
enum Act {
    Play(Move),
    Undo,
    Redo,
}

fn acts() -> impl Strategy<Value = Vec<Act>> {
    // Some cells are off the board.
    let cell = || (0..=ROWS, 0..=COLUMNS).prop_map(|(row, column)| Position::new(row, column));
    let action = prop_oneof![
        4 => (0..30_usize).prop_map(Move::RotateLeft),
        4 => any::<usize>().prop_map(Move::RotateRight),
        16 => cell().prop_map(Move::Insert),
        4 => cell().prop_map(Move::Delete),
        8 => (0..13_usize, cell()).prop_map(|(slot, cell)| Move::Place { slot, cell }),
        6 => (cell(), cell()).prop_map(|(from, to)| Move::Swap { from, to }),
        1 => prop_oneof![Just(Move::Restart), Just(Move::Chisel), Just(Move::Continue)],
    ];
    prop::collection::vec(
        prop_oneof![8 => action.prop_map(Act::Play), 2 => Just(Act::Undo), 1 => Just(Act::Redo)],
        0..120,
    )
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_moves_keep_every_piece_undo_exactly_and_round_trip(seed: u64, acts in acts()) {
        let mut game = Game::new(GameId::art(Art::Lion, size(ROWS, COLUMNS), seed)).unwrap();
        let start = Model::of(puzzle(&game));
        let now = |game: &Game| (game.room().clone(), game.score());
        let (mut timeline, mut place) = (vec![now(&game)], 0);
        for act in acts {
            match act {
                Act::Play(action) => {
                    let expected = Model::of(puzzle(&game)).after(action, &start);
                    prop_assert_eq!(game.play(action).is_ok(), expected.is_some());
                    if let Some(expected) = expected {
                        prop_assert_eq!(Model::of(puzzle(&game)), expected);
                        place += 1;
                        timeline.splice(place.., [now(&game)]);
                    }
                }
                Act::Undo => {
                    prop_assert_eq!(game.undo().is_some(), place > 0);
                    place = place.saturating_sub(1);
                }
                Act::Redo => {
                    prop_assert_eq!(game.redo().is_some(), place + 1 < timeline.len());
                    place = (place + 1).min(timeline.len() - 1);
                }
            }
            prop_assert_eq!(&now(&game), &timeline[place]);

            let puzzle = puzzle(&game);
            let Model { board, tray } = Model::of(puzzle);
            let mut homes: Vec<_> = board.iter().flatten().chain(&tray).map(|&piece| puzzle.home(piece)).collect();
            homes.sort();
            prop_assert_eq!(homes, puzzle.size().cells().collect::<Vec<_>>());
            let at_home = |&cell: &Position| puzzle.piece_at(cell).is_some_and(|piece| puzzle.home(piece) == cell);
            prop_assert_eq!(puzzle.progress(), puzzle.size().cells().filter(at_home).count());
        }
        prop_assert_eq!(Game::load(&game.save(), None), Ok(game));
    }

    #[test]
    fn following_hints_solves_any_muddle(seed: u64, acts in acts()) {
        let stripes = painted(COLUMNS * 8, ROWS * 8, |_, column| [(column / 8 % 3) as u8; 3]);
        let mut game = Game::with_picture(&stripes, size(ROWS, COLUMNS), seed).unwrap();
        for act in acts {
            if let Act::Play(action) = act {
                let _ = game.play(action);
            }
        }
        for _ in 0..3 * ROWS * COLUMNS {
            match game.hint() {
                Some(Hint::Insert(cell)) => prop_assert!(game.play(Move::Insert(cell)).is_ok() && puzzle(&game).fits(cell)),
                Some(Hint::Delete(cell)) => {
                    prop_assert!(!puzzle(&game).fits(cell) && game.play(Move::Delete(cell)).is_ok());
                }
                _ => break,
            }
        }
        prop_assert!(game.is_won());
    }
}

#[test]
fn black_pieces_are_interchangeable_and_an_empty_cell_is_not_one() {
    let mut game = Game::with_picture(&painted(333, 250, |_, _| [0; 3]), size(2, 3), 1).unwrap();
    assert_eq!(puzzle(&game).progress(), 0);
    let events: Vec<_> = size(2, 3)
        .cells()
        .map(|cell| game.play(Move::Insert(cell)).unwrap())
        .collect();
    assert!(
        events[..5]
            .iter()
            .all(|event| matches!(event, Event::Placed { fits: true, .. }))
    );
    assert_eq!(events[5], Event::Solved);
    assert_eq!(
        (game.undo(), game.play(Move::Restart)),
        (None, Err(MoveError::GameOver))
    );
}

#[test]
fn one_pixel_tells_two_pieces_apart() {
    let picture = painted(16, 16, |row, column| {
        [0, 0, u8::from((row, column) == (15, 15))]
    });
    let game = Game::with_picture(&picture, size(2, 2), 1).unwrap();
    let fits_first_cell = |&slot: &usize| {
        let event = game.clone().play(Move::Place {
            slot,
            cell: Position::new(0, 0),
        });
        matches!(event, Ok(Event::Placed { fits: true, .. }))
    };
    assert_eq!((0..4).filter(fits_first_cell).count(), 3);
}

#[test]
fn the_tray_never_starts_in_order() {
    for seed in 0..200 {
        let game = Game::new(GameId::art(Art::Owl, size(2, 2), seed)).unwrap();
        assert!(!puzzle(&game).tray().is_sorted());
    }
}
