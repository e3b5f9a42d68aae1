//! Textures and world coordinates, beside the code that a game would write for itself.

use std::hint::black_box;

use criterion::Criterion;
use floor_solver::sight::{Sight, Viewer};
use floor_solver::walk::Moves;
use floor_solver::{Board, HexLayout, Position, TileSet, WorldGrid, generate};

const SIDE: usize = 1024;

fn write_plainly<const N: usize>(
    set: &TileSet,
    bytes: &mut [u8],
    inside: [u8; N],
    outside: [u8; N],
) {
    for (row, pixels) in bytes.as_chunks_mut().0.chunks_exact_mut(SIDE).enumerate() {
        for (column, pixel) in pixels.iter_mut().enumerate() {
            *pixel = if set.contains(Position::new(row, column)) {
                inside
            } else {
                outside
            };
        }
    }
}

pub(crate) fn textures<const N: usize>(criterion: &mut Criterion) {
    let set = generate::random(SIDE, SIDE, 0.5, 1).unwrap().dark_tiles();
    let sight = Sight::new(generate::random(SIDE, SIDE, 0.05, 1).unwrap()).unwrap();
    let view = sight
        .view([Viewer::new(Position::new(500, 500)).with_radius(20)])
        .unwrap();
    let (inside, outside) = black_box(([255; N], [40; N]));
    let [mut bytes, mut expected] = [0, 1].map(|value| vec![value; SIDE * SIDE * N]);
    set.write_bytes(&mut bytes, inside, outside).unwrap();
    write_plainly(&set, &mut expected, inside, outside);
    assert!(bytes == expected);

    let mut group = criterion.benchmark_group(format!("texture/{N}"));
    let mut time = |name: &str, write: &dyn Fn(&mut [u8])| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| write(black_box(&mut bytes)));
        });
    };
    time("memset", &|bytes| bytes.fill(outside[0]));
    time("set/write", &|bytes| {
        set.write_bytes(bytes, inside, outside).unwrap();
    });
    time("set/write-plainly", &|bytes| {
        write_plainly(&set, bytes, inside, outside);
    });
    time("set/paint", &|bytes| {
        set.paint_bytes(bytes, inside).unwrap();
    });
    time("view/write", &|bytes| {
        view.write_bytes(bytes, inside, outside).unwrap();
    });
    time("view/paint", &|bytes| {
        view.paint_bytes(bytes, inside).unwrap();
    });
    time("view/paint-plainly", &|bytes| {
        let pixels = bytes.as_chunks_mut().0;
        view.iter()
            .for_each(|tile| pixels[tile.row * SIDE + tile.column] = inside);
    });
}

/// Each run finds the tiles under 1,000 points.
pub(crate) fn world(criterion: &mut Criterion) {
    let points: Vec<_> = (0..1000u32)
        .map(|at| [at * 7919 % 20_011, at * 104_729 % 20_021].map(|part| part as f32 + 0.37))
        .collect();
    let grid = |moves, size: [f32; 2]| {
        WorldGrid::new(Board::new(SIDE, SIDE, moves).unwrap(), size).unwrap()
    };
    let on_board = |x: f32, y: f32| {
        Position::checked_from_xy(x as i32, y as i32)
            .filter(|tile| tile.row.max(tile.column) < SIDE)
    };
    let (size, layout) = (black_box(32.0), HexLayout::OddR);
    let by_hand = |[x, y]: [f32; 2]| on_board((x / size).floor(), (y / size).floor());
    compare(
        criterion,
        "squares",
        &points,
        grid(Moves::King, [size; 2]),
        ("by-hand", by_hand),
    );

    let width = size * 3_f32.sqrt();
    let theirs =
        (hexx::HexLayout::pointy().with_hex_size(size)).with_origin([width / 2.0, size].into());
    let by_hexx = |point: [f32; 2]| {
        Position::from_axial(theirs.world_pos_to_hex(point.into()).to_array(), layout)
    };
    compare(
        criterion,
        "hexes",
        &points,
        grid(Moves::Hex(layout), [width, 2.0 * size]),
        ("hexx", by_hexx),
    );
}

fn compare(
    criterion: &mut Criterion,
    name: &str,
    points: &[[f32; 2]],
    grid: WorldGrid,
    (rival, theirs): (&str, impl Fn([f32; 2]) -> Option<Position>),
) {
    assert!(
        points
            .iter()
            .all(|&point| grid.tile_at(point) == theirs(point))
    );
    let (grid, sum) = (black_box(grid), |tile: Position| tile.row + tile.column);
    let mut group = criterion.benchmark_group(format!("world/{name}"));
    group.bench_function("ours", |bencher| {
        bencher.iter(|| {
            black_box(points)
                .iter()
                .filter_map(|&point| grid.tile_at(point))
                .map(sum)
                .sum::<usize>()
        });
    });
    group.bench_function(rival, |bencher| {
        bencher.iter(|| {
            black_box(points)
                .iter()
                .filter_map(|&point| theirs(point))
                .map(sum)
                .sum::<usize>()
        });
    });
}
