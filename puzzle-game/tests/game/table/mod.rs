//! The table's rules.

mod model;
mod shortened;

use puzzle_game::{
    Art, Event, Game, GameId, Hint, LoadError, Mode, Move, MoveError, Piece, Position, Room, Spot,
    Table, Turning,
};

use crate::{bot, gradient, painted, size};

/// Every kind of move, to a turned deal that it pins: the last joins are to pieces never moved.
const SAVE: &str = include_str!("../fixtures/table-v2.save");

fn table(game: &Game) -> &Table {
    let Room::Table(table) = game.room() else {
        panic!("not at a table")
    };
    table
}

fn start(id: &str) -> (Game, Vec<Piece>) {
    let game = Game::new(id.parse().unwrap()).unwrap();
    let pieces = table(&game).pieces().collect();
    (game, pieces)
}

/// Knobs reach less than 30 past a piece's sides.
#[track_caller]
fn assert_lies_clear(table: &Table, piece: Piece) {
    let Spot { x, y } = table.spot(piece).unwrap();
    let (width, height) = (table.size().columns() as i32, table.size().rows() as i32);
    assert!(x <= -80 || y <= -80 || x >= width * 100 + 80 || y >= height * 100 + 80);
    let others = table.pieces().filter(|&other| other != piece);
    for other in others.filter_map(|other| table.spot(other)) {
        assert!((other.x - x).abs() >= 160 || (other.y - y).abs() >= 160);
    }
}

#[test]
fn a_bot_wins() {
    let sizes = [(2, 2), (2, 128), (7, 5), (64, 64)];
    for (seed, (rows, columns)) in (0..).zip(sizes) {
        for turning in [Turning::Upright, Turning::Quarters] {
            let id = GameId::table(Art::Sun, size(rows, columns), turning, seed);
            assert_eq!(id.to_string().to_lowercase().parse(), Ok(id));
            let mut game = Game::new(id).unwrap();
            for piece in table(&game).pieces().take(40) {
                assert_lies_clear(table(&game), piece);
            }
            bot::play_until(&mut game, Game::is_won);
            assert_eq!(table(&game).groups().len(), 1);
            assert_eq!(game.undo(), None);
        }
    }
}

#[test]
fn following_the_hints_wins() {
    let (mut game, pieces) = start("JT-FISH-4x5-3");
    game.play(Move::PutAway {
        piece: pieces[7],
        tray: 2,
    })
    .unwrap();
    while let Some(Hint::Join { piece, neighbour }) = game.hint() {
        let table = table(&game).clone();
        let quarters = table.quarters(neighbour);
        let _ = game.play(Move::Turn {
            piece,
            quarters: 4 + quarters - table.quarters(piece),
        });
        let way = table.spot_in_frame(piece) - table.spot_in_frame(neighbour);
        let to = table.spot(neighbour).unwrap() + way.turned(quarters);
        let event = game.play(Move::Slide { piece, to }).unwrap();
        assert!(matches!(
            event,
            Event::Joined { groups: 1.. } | Event::Solved
        ));
    }
    assert!(game.is_won());
}

#[test]
fn settling_into_the_frame_is_told_from_a_miss_and_can_be_undone() {
    let (mut game, pieces) = start("J-OWL-2x3-1");
    let (piece, home) = (pieces[4], table(&game).spot_in_frame(pieces[4]));
    for (miss, event) in [(26, Event::Moved), (25, Event::Settled)] {
        let to = home + Spot::new(miss, 0);
        assert_eq!(game.play(Move::Slide { piece, to }), Ok(event));
        assert!(game.undo().is_some());
    }
}

#[test]
fn a_piece_its_home_and_its_outline_name_each_other() {
    let (game, pieces) = start("J-OWL-2x3-1");
    for (piece, (_, outline)) in pieces.into_iter().zip(game.outlines().unwrap().pieces()) {
        assert_eq!(table(&game).piece(table(&game).home(piece)), Some(piece));
        assert_eq!(game.outline(piece).unwrap().curves(), outline.curves());
    }
    assert_eq!(table(&game).piece(Position::new(usize::MAX, 0)), None);
    assert!(game.outline(start("J-OWL-3x3-1").1[6]).is_none());
}

#[test]
fn small_groups_lie_on_large_ones_and_the_last_moved_on_top() {
    let (mut game, pieces) = start("J-OWL-2x3-1");
    for piece in [pieces[3], pieces[0], pieces[1], pieces[2], pieces[5]] {
        let to = Spot::new(900, 0) + table(&game).spot_in_frame(piece);
        let is_loose = piece.number() > 1;
        let action = if is_loose {
            Move::Lay { piece, to }
        } else {
            Move::Slide { piece, to }
        };
        game.play(action).unwrap();
    }
    let sizes = |piece| (table(&game).group(piece).count(), piece);
    let order: Vec<_> = table(&game).groups().into_iter().map(sizes).collect();
    assert_eq!(order[0].0, 3);
    assert_eq!(order[1..], [4, 2, 5].map(|number| (1, pieces[number])));
}

#[test]
fn refusals_name_their_cause() {
    let (mut game, pieces) = start("J-OWL-2x2-1");
    let (piece, stranger) = (pieces[0], start("J-OWL-3x3-1").1[4]);
    for &piece in &pieces[..2] {
        let to = table(&game).spot_in_frame(piece);
        game.play(Move::Slide { piece, to }).unwrap();
    }
    let before = game.clone();
    for (action, refusal) in [
        (
            Move::Lay {
                piece: stranger,
                to: Spot::new(0, 0),
            },
            MoveError::UnknownPiece,
        ),
        (
            Move::Slide {
                piece,
                to: Spot::new(i32::MIN, 0),
            },
            MoveError::OffTable,
        ),
        (Move::Turn { piece, quarters: 1 }, MoveError::NoTurning),
        (
            Move::PutAway {
                piece,
                tray: Table::TRAYS,
            },
            MoveError::NoTray,
        ),
        (Move::PutAway { piece, tray: 0 }, MoveError::NotLoose),
        (Move::Restart, MoveError::WrongRoom),
        (Move::Continue, MoveError::RoomUnfinished),
    ] {
        assert_eq!(game.play(action), Err(refusal));
    }
    assert_eq!(game.play_together(&[]), Err(MoveError::NoChange));
    assert_eq!(game, before);
    let table = table(&game);
    assert_eq!(
        (table.spot(stranger), table.tray_of(stranger)),
        (None, None)
    );
    assert_eq!((table.group(stranger).count(), table.tray(9).len()), (0, 0));

    let mut board = Game::new("OWL-2x2-1".parse().unwrap()).unwrap();
    assert_eq!(
        board.play_together(&[Move::RotateLeft(1); 2]),
        Err(MoveError::WrongRoom)
    );
}

#[test]
fn a_photo_keeps_its_own_pixels() {
    let photo = gradient(251, 130);
    let game = Game::table_with_picture(&photo, size(2, 4), Turning::Upright, 7).unwrap();
    assert_eq!(game.id().to_string(), "J-P-2x4-7");
    let cropped = painted(248, 124, |row, column| {
        photo.pixel(Position::new(row + 3, column + 1)).unwrap()
    });
    assert!(*game.to_picture() == cropped);
    assert_eq!(game.outlines().unwrap().cut().picture().width, 248);
    assert!(Game::new(game.id()).is_err());
    assert_eq!(
        Game::load(&game.save(), Some(photo)),
        Err(LoadError::WrongPicture)
    );
    assert_eq!(Game::load(&game.save(), Some(cropped)), Ok(game));
}

#[test]
fn the_version_2_save_still_opens() {
    let mut game = Game::load(SAVE, None).unwrap();
    assert_eq!(
        game.id().mode,
        Mode::ArtTable(Art::Owl, size(2, 3), Turning::Quarters)
    );
    assert_eq!(
        game.save(),
        SAVE.replace("\r\n", "\n").replacen("save 2", "save 3", 1)
    );
    let seen = |game: &Game| {
        (
            table(game).progress(),
            table(game).tray(4).len(),
            game.score().moves,
        )
    };
    assert_eq!(seen(&game), (2, 1, 4));
    game.redo();
    assert_eq!(seen(&game), (3, 0, 5));
}

#[test]
fn a_deal_never_changes() {
    let (game, pieces) = start("JT-OWL-25x40-7K3M9Q");
    let table = table(&game);
    let mix = |hash: i64, &piece| {
        let Spot { x, y } = table.spot(piece).unwrap();
        let numbers = [x, y, table.quarters(piece).into()];
        numbers.iter().fold(hash, |hash, &it| {
            (hash * 31 + i64::from(it)) % 1_000_000_007
        })
    };
    assert_eq!(pieces.iter().fold(0, mix), 656_552_069);
}

#[test]
fn damage_to_moves_played_together_is_named() {
    let load = |rest: &str| {
        let text =
            format!("puzzle-game save 2\nid J-OWL-2x2-1\nmilliseconds 0\nhints 0\n{rest}\nend");
        Game::load(&text, None).unwrap_err().to_string()
    };
    assert_eq!(
        load("undone 0\nand lay 0 0 0"),
        "line 6 should be a move or `end`"
    );
    assert_eq!(
        load("undone 0\nlay 0 0 0\nand"),
        "line 7 should be a move or `end`"
    );
    assert_eq!(
        load("undone 0\nlay 0 0 0\nand away 9 0"),
        "the move on line 6 is illegal: this jigsaw has no such piece"
    );
    assert_eq!(
        load("undone 1\nlay 0 0 0\nand lay 1 0 0"),
        LoadError::IllegalUndo.to_string()
    );
}

#[cfg(feature = "serde")]
#[test]
fn serde_forms_are_fixed_and_checked() {
    use puzzle_game::{BoardSize, Cutting, Direction};

    let (game, pieces) = start("JT-OWL-2x3-7");
    let moves = vec![
        Move::Slide {
            piece: pieces[4],
            to: Spot::new(-5, 60),
        },
        Move::Step(Direction::NorthEast),
        Move::Insert(Position::new(1, 2)),
        Move::Chisel,
    ];
    let value = (game.id(), size(2, 3), Cutting::About(9), moves);
    let text = r#"["JT-OWL-2x3-7",{"rows":2,"columns":3},{"About":9},[{"Slide":{"piece":4,"to":{"x":-5,"y":60}}},{"Step":"NorthEast"},{"Insert":{"row":1,"column":2}},"Chisel"]]"#;
    assert_eq!(serde_json::to_string(&value).unwrap(), text);
    assert_eq!(serde_json::from_str(text).ok(), Some(value));
    let refusal = serde_json::from_str::<BoardSize>(r#"{"rows":1,"columns":3}"#).unwrap_err();
    assert!(refusal.to_string().contains("not 1 × 3"));
    assert!(serde_json::from_str::<GameId>(r#""J-7""#).is_err());
}
