//! Views on hexes beside hexx, and on squares that the fast path does not serve.

use std::hint::black_box;

use benches::solver::dungeons;
use criterion::Criterion;
use floor_solver::sight::{Sight, View, Viewer};
use floor_solver::walk::Moves;
use floor_solver::{Board, Edges, Floor, HexLayout, Position, generate};
use hexx::{Hex, HexOrientation, OffsetHexMode};

use crate::{eyes, floors};

const RADIUS: u32 = 20;

fn look(sight: &Sight, eyes: &[Position], view: &mut View) {
    for &eye in eyes {
        let viewer = Viewer::new(eye).with_radius(RADIUS);
        sight.view_into([viewer], black_box(view)).unwrap();
    }
}

/// Axial coordinates, rings and the lengths of lines are hexx's in every layout.
fn check_geometry() {
    for (layout, mode, orientation) in [
        (HexLayout::OddR, OffsetHexMode::Odd, HexOrientation::Pointy),
        (
            HexLayout::EvenR,
            OffsetHexMode::Even,
            HexOrientation::Pointy,
        ),
        (HexLayout::OddQ, OffsetHexMode::Odd, HexOrientation::Flat),
        (HexLayout::EvenQ, OffsetHexMode::Even, HexOrientation::Flat),
    ] {
        let board = Board::new(40, 40, Moves::Hex(layout)).unwrap();
        let centre = Position::new(19, 20);
        let middle = Hex::from_offset_coordinates([20, 19], mode, orientation);
        for radius in 0..19 {
            assert_eq!(
                board.ring(centre, radius).count(),
                middle.ring(radius).len()
            );
            for (tile, hex) in board.ring(centre, radius).zip(middle.ring(radius)) {
                assert_eq!(tile.to_axial(layout), Some(hex.to_array()));
                assert_eq!(Position::from_axial(hex.to_array(), layout), Some(tile));
                assert_eq!(
                    tile.checked_to_xy(),
                    Some(hex.to_offset_coordinates(mode, orientation).into())
                );
                assert_eq!(
                    board.line(centre, tile).unwrap().count(),
                    middle.line_to(hex).len()
                );
            }
        }
    }
}

pub(crate) fn hexes(criterion: &mut Criterion) {
    check_geometry();
    let layout = HexLayout::OddR;
    let mut floors = Vec::new();
    for side in [256, 1024] {
        floors.push((format!("rooms-{side}"), dungeons::rooms(side, 1)));
        floors.push((format!("caves-{side}"), dungeons::caves(side, 1)));
        let forest = generate::random(side, side, 0.05, 1).unwrap();
        floors.push((format!("forest-{side}"), forest));
        floors.push((format!("open-{side}"), Floor::new(side, side).unwrap()));
    }
    for (name, floor) in floors {
        let (eyes, mut view) = (eyes(&floor), View::new());
        let board = Board::new(floor.rows(), floor.columns(), Moves::Hex(layout)).unwrap();
        let sight = Sight::on_board(floor.clone(), board).unwrap();
        let hex_of = |tile: Position| Hex::from(tile.to_axial(layout).unwrap());
        let blocks = |hex: Hex| {
            Position::from_axial(hex.to_array(), layout).is_none_or(|tile| !floor.is_firm(tile))
        };
        let theirs = |eye| hexx::algorithms::range_fov(hex_of(eye), RADIUS, blocks);

        // hexx draws lines to the outer ring only, so the views differ at a shadow's edge.
        let (mut ours, mut shared, mut all) = (0, 0, 0);
        for &eye in &eyes {
            look(&sight, &[eye], &mut view);
            let (firm, theirs) = (view.iter().filter(|&tile| floor.is_firm(tile)), theirs(eye));
            ours += firm.clone().count();
            shared += firm.filter(|&tile| theirs.contains(&hex_of(tile))).count();
            all += theirs.len();
        }
        assert!(
            shared * 10 >= ours * 9 && shared * 10 >= all * 8,
            "{shared} of {ours} and {all} tiles agree"
        );
        let used = allocation_counter::measure(|| look(&sight, &eyes, &mut view));
        assert_eq!(used.count_total, 0);

        let mut group = criterion.benchmark_group(format!("hexes/{name}"));
        group.bench_function("ours", |bencher| {
            bencher.iter(|| look(&sight, &eyes, &mut view));
        });
        group.bench_function("hexx", |bencher| {
            bencher.iter(|| eyes.iter().map(|&eye| theirs(eye).len()).sum::<usize>());
        });
    }
}

pub(crate) fn squares(criterion: &mut Criterion) {
    for (name, floor) in floors() {
        let (eyes, mut view) = (eyes(&floor), View::new());
        let (rows, columns) = (floor.rows(), floor.columns());
        let plain = Sight::new(floor.clone()).unwrap();
        let torus = plain.board().with_edges(Edges::WRAP).unwrap();
        let mut walled = plain.clone();
        for tile in &generate::random(rows, columns - 1, 0.01, 2)
            .unwrap()
            .dark_tiles()
        {
            walled
                .set_wall(tile, tile.offset(0, 1).unwrap(), true)
                .unwrap();
        }
        let mut group = criterion.benchmark_group(format!("squares/{name}"));
        for (kind, sight) in [
            ("plain", plain.clone()),
            ("wrapped", Sight::on_board(floor, torus).unwrap()),
            ("thin-walls", walled),
            ("closed-corners", plain.with_closed_corners()),
        ] {
            group.bench_function(kind, |bencher| {
                bencher.iter(|| look(&sight, &eyes, &mut view));
            });
        }
    }
}
