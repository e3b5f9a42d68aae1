//! A table of 4,096 pieces: its rules, and the window's own work with no graphics card.

use std::{hint::black_box, thread, time::Duration};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, Ui, epaint::Primitive, pos2};
use image::{ExtendedColorType, codecs::jpeg::JpegEncoder};
use puzzle_game::{
    Art, BoardSize, Cutting, Game, GameId, Move, Piece, Room, Spot, Table, Turning, codec, native,
};

fn table(game: &Game) -> &Table {
    let Room::Table(table) = game.room() else {
        panic!("not at a table")
    };
    table
}

/// 64 × 64 pieces, of which the first `joined` lie in the frame.
fn joined(joined: usize) -> (Game, Vec<Piece>) {
    let size = BoardSize::new(64, 64).unwrap();
    let mut game = Game::new(GameId::table(Art::Ship, size, Turning::Upright, 1)).unwrap();
    let pieces: Vec<Piece> = table(&game).pieces().collect();
    for &piece in &pieces[..joined] {
        let to = table(&game).spot_in_frame(piece);
        game.play(Move::Slide { piece, to }).unwrap();
    }
    assert_eq!(table(&game).progress(), joined.saturating_sub(1));
    (game, pieces)
}

fn rules(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("table/rules");
    let slide = |piece, to| Move::Slide { piece, to };
    let (loose, pieces) = joined(0);
    let home = |piece| table(&loose).spot_in_frame(piece);
    let far = Spot::new(20_000, 0);

    // All but the last piece, in two halves.
    let (mut halves, _) = joined(2048);
    for &piece in &pieces[2048..4095] {
        halves.play(slide(piece, home(piece) + far)).unwrap();
    }
    let mut stowed = loose.clone();
    for &piece in &pieces {
        stowed.play(Move::PutAway { piece, tray: 0 }).unwrap();
    }
    let (first, middle) = (pieces[0], pieces[2048]);
    let cases = [
        ("slide a piece", &loose, slide(first, far), 0),
        (
            "snap a piece",
            &joined(2048).0,
            slide(middle, home(middle)),
            2048,
        ),
        (
            "slide 4,094 joined",
            &joined(4094).0,
            slide(first, far),
            4093,
        ),
        (
            "join two halves",
            &halves,
            slide(middle, home(middle)),
            4094,
        ),
        (
            "take from a full tray",
            &stowed,
            slide(pieces[4095], far),
            0,
        ),
    ];
    for (name, start, action, progress) in cases {
        let mut game = start.clone();
        group.bench_function(format!("{name}, and undo"), |bencher| {
            bencher.iter(|| {
                game.play(black_box(action)).unwrap();
                assert_eq!(table(&game).progress(), progress);
                game.undo()
            });
        });
        assert_eq!(game.room(), start.room());
    }

    // The last of the 20,000 moves is the dearest to undo.
    let mut game = halves.clone();
    for step in game.played().len()..19_999 {
        game.play(slide(pieces[4095], Spot::new(-500, step as i32)))
            .unwrap();
    }
    game.play(slide(middle, home(middle))).unwrap();
    let end = game.clone();
    group.bench_function("undo and redo after 20,000 moves", |bencher| {
        bencher.iter(|| (game.undo().unwrap(), game.redo().unwrap()));
    });
    assert_eq!((game.played().len(), &game), (20_000, &end));
    assert_eq!(Game::load(&end.save(), None).as_ref(), Ok(&end));
    group.bench_function("save and load 20,000 moves", |bencher| {
        bencher.iter(|| Game::load(&end.save(), None).unwrap());
    });
    group.finish();
}

struct Window {
    ctx: Context,
    show: Box<dyn FnMut(&mut Ui)>,
    _saves: tempfile::TempDir,
}

/// What a frame hands to the graphics card.
struct Drawn {
    /// Those that use the picture.
    vertices: usize,
    largest_new_texture: usize,
    last_vertex: Pos2,
}

impl Window {
    /// Returns once the whole picture has been handed over, and the pieces are drawn.
    fn open(game: Game) -> Self {
        let width = game.piece_side() * table(&game).size().columns();
        let (ctx, saves) = (Context::default(), tempfile::tempdir().unwrap());
        let show = Box::new(native::without_window(&ctx, game, saves.path().into()));
        let mut window = Self {
            ctx,
            show,
            _saves: saves,
        };
        while window.frame(Vec::new()).largest_new_texture != width + 1 {
            thread::sleep(Duration::from_millis(5));
        }
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> Drawn {
        let input = RawInput {
            screen_rect: Some(Rect::from_min_max(Pos2::ZERO, pos2(1124.0, 768.0))),
            max_texture_side: Some(16_384),
            // Time stands still, so that the game never pauses.
            time: Some(1.0),
            events,
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, &mut self.show);
        let new_textures = output.textures_delta.set.values().flatten();
        let mut drawn = Drawn {
            vertices: 0,
            largest_new_texture: new_textures.map(|it| it.image.width()).max().unwrap_or(0),
            last_vertex: Pos2::ZERO,
        };
        output.textures_delta.clear();
        for clipped in self.ctx.tessellate(output.shapes, output.pixels_per_point) {
            if let Primitive::Mesh(mesh) = clipped.primitive
                && mesh.texture_id != egui::TextureId::default()
            {
                drawn.vertices += mesh.vertices.len();
                drawn.last_vertex = mesh.vertices[mesh.vertices.len() - 1].pos;
            }
        }
        drawn
    }

    fn press(&mut self, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![event(true), event(false)]);
    }
}

fn frames(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("table/dragging");
    // The jumps reach a loose piece, or the only group.
    for (name, count) in [("a loose piece", 0), ("4,095 joined", 4095)] {
        let (mut game, pieces) = joined(count);
        if count > 0 {
            game.play(Move::PutAway {
                piece: pieces[count],
                tray: 0,
            })
            .unwrap();
        }
        let mut window = Window::open(game);
        for key in [Key::N, Key::Space] {
            window.press(key);
        }
        for zooms in 0..7 {
            let mut drag = |x| window.frame(vec![Event::PointerMoved(pos2(x, 330.0))]);
            // Left of the frame, so that zooming in keeps loose pieces in view.
            let (before, after) = (drag(150.0), drag(160.0));
            assert!(after.vertices > 10_000 && after.last_vertex != before.last_vertex);
            let mut step = 0_u8;
            group.bench_function(format!("{name}, zoomed in {zooms} times"), |bencher| {
                bencher.iter(|| {
                    step = step.wrapping_add(1);
                    drag(150.0 + f32::from(step % 16))
                });
            });
            window.frame(vec![Event::Zoom(1.5)]);
        }
    }
    group.finish();
}

fn photo(criterion: &mut Criterion) {
    // The mosaic and its grain make a file as hard to decode as a detailed photo.
    let original = Art::Ship.draw(4000, 3000).unwrap();
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 92)
        .encode(original.as_rgb(), 4000, 3000, ExtendedColorType::Rgb8)
        .unwrap();
    let mut group = criterion.benchmark_group("table/12 megapixels");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("from JPEG to the first frame", |bencher| {
        bencher.iter(|| {
            let picture = codec::decode(&jpeg).unwrap().picture;
            let size = Cutting::About(4096).board_size(4000, 3000).unwrap();
            let game = Game::table_with_picture(&picture, size, Turning::Quarters, 1).unwrap();
            assert!(size.pieces() > 4000 && game.to_picture().width() > 3900);
            Window::open(game)
        });
    });
    group.finish();
}

criterion_group!(benches, rules, frames, photo);
criterion_main!(benches);
