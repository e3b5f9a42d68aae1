//! The game's rules and picture loading, without its window.

use std::hint::black_box;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};
use puzzle_game::{Art, BoardSize, Cutting, Game, GameId, Move, Puzzle, Room, codec};

fn puzzle(game: &Game) -> &Puzzle {
    let Room::Puzzle(puzzle) = game.room() else {
        panic!("not at a puzzle")
    };
    puzzle
}

/// A board of 1,000 pieces with half of them in place.
fn half_done() -> Game {
    let mut game = Game::new(GameId::art(Art::Lion, BoardSize::new(25, 40).unwrap(), 1)).unwrap();
    let start = puzzle(&game).clone();
    for piece in start.tray().take(500) {
        game.play(Move::Insert(start.home(piece))).unwrap();
    }
    assert_eq!(puzzle(&game).progress(), 500);
    game
}

fn moves(criterion: &mut Criterion) {
    let start = half_done();
    let board = puzzle(&start);
    let empty = board.home(board.tray().next().unwrap());
    let mut full = board.size().cells().filter(|&cell| board.fits(cell));
    let (from, to) = (full.next().unwrap(), full.next().unwrap());
    // Each second move takes back the first. The middle of the tray is the farthest to reach.
    let pairs = [
        (
            "insert and delete",
            [Move::Insert(empty), Move::Delete(empty)],
        ),
        (
            "turn by 1 and back",
            [Move::RotateLeft(1), Move::RotateRight(1)],
        ),
        (
            "turn by 250 and back",
            [Move::RotateLeft(250), Move::RotateRight(250)],
        ),
        (
            "drag from the tray and back",
            [Move::Place {
                slot: 250,
                cell: to,
            }; 2],
        ),
        ("swap and back", [Move::Swap { from, to }; 2]),
    ];
    let mut group = criterion.benchmark_group("game/1000 pieces");
    for (name, pair) in pairs {
        let mut game = start.clone();
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                if game.played().len() > 100_000 {
                    game = start.clone();
                }
                black_box(pair).map(|action| game.play(action).unwrap())
            });
        });
        assert_eq!(game.room(), start.room());
    }
    let mut game = start.clone();
    group.bench_function("undo and redo", |bencher| {
        bencher.iter(|| (game.undo().unwrap(), game.redo().unwrap()));
    });
    assert_eq!(game, start);
    assert_eq!(Game::load(&start.save(), None).unwrap(), start);
    group.bench_function("save and load", |bencher| {
        bencher.iter(|| Game::load(&start.save(), None).unwrap());
    });
    group.finish();
}

fn photo(criterion: &mut Criterion) {
    // The mosaic and its grain make a file as hard to decode as a detailed photo.
    let original = Art::Ship.draw(4000, 3000).unwrap();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 92)
        .encode(original.as_rgb(), 4000, 3000, ExtendedColorType::Rgb8)
        .unwrap();
    let png = codec::encode(&original).unwrap();
    let mut group = criterion.benchmark_group("game/12 megapixels");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let cases = [
        ("JPEG, classic", &jpeg, Cutting::Classic, 48),
        ("JPEG, about 1000", &jpeg, Cutting::About(1000), 972),
        ("PNG, about 1000", &png, Cutting::About(1000), 972),
    ];
    for (name, file, cut, pieces) in cases {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let picture = codec::decode(file).unwrap().picture;
                let size = cut.board_size(picture.width(), picture.height()).unwrap();
                let game = Game::with_picture(&picture, size, 1).unwrap();
                assert_eq!(puzzle(&game).tray().len(), pieces);
                game
            });
        });
    }
    group.finish();
}

criterion_group!(benches, moves, photo);
criterion_main!(benches);
