use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::rays::{Way, World};
use crate::sight::{RadiusShape, Sight, SightError, View, Viewer};
use crate::testing::boards::{boards, tiles};
use crate::testing::{floors, scattered, seeded};
use crate::walk::Moves;
use crate::{Board, Edges, Floor, HexLayout, Position, SizeError, Tile};

/// A sight that has been edited, and the world that it should now be.
fn worlds(side: usize) -> impl Strategy<Value = (World, Sight)> {
    let edits = || prop::collection::vec(any::<(Index, Index, u8)>(), 0..30);
    let edits = prop_oneof![Just(Vec::new()), edits(), edits()];
    let parts = (boards(side), 0..350_000u64, any::<(u64, bool)>(), edits);
    parts.prop_map(|(board, share, (seed, has_closed_corners), edits)| {
        let mut floor = scattered(board.rows(), board.columns(), share, seed);
        let mut sight = Sight::on_board(floor.clone(), board).unwrap();
        if has_closed_corners {
            sight = sight.with_closed_corners();
        }
        let mut walls = BTreeSet::new();
        for (tile, neighbour, kind) in edits {
            let from = *tile.get(&tiles(&board));
            let around: Vec<_> = board.neighbours(from).collect();
            if kind < 20 || around.is_empty() {
                assert_eq!(sight.set(from, Tile::Firm), floor.set(from, Tile::Firm));
                continue;
            }
            let (to, stands) = (*neighbour.get(&around), kind > 60);
            assert_eq!(
                sight.set_wall(from, to, stands),
                Ok(walls.contains(&(from, to)))
            );
            for wall in [(from, to), (to, from)] {
                match stands {
                    true => walls.insert(wall),
                    false => walls.remove(&wall),
                };
            }
        }
        (
            World {
                board,
                floor,
                walls,
                has_closed_corners,
            },
            sight,
        )
    })
}

fn shapes() -> impl Strategy<Value = Option<RadiusShape>> {
    select(
        &[
            None,
            Some(RadiusShape::Round),
            Some(RadiusShape::Square),
            Some(RadiusShape::Diamond),
        ][..],
    )
}

fn viewer(eye: Position, radius: u32, shape: Option<RadiusShape>) -> Viewer {
    let viewer = Viewer::new(eye).with_radius(radius);
    shape.map_or(viewer, |shape| viewer.with_shape(shape))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_view_is_what_the_rays_reach(
        (world, sight) in worlds(9),
        index: Index,
        (radius, shape) in (0..8u32, shapes()),
        (facing, degrees) in ((-3..=3isize, -3..=3isize), (1..=24u32).prop_map(|parts| parts * 15)),
    ) {
        let eye = *index.get(&tiles(&world.board));
        let seen = world.seen(eye);
        let is_within = |way @ [y, x]: [f64; 2]| 1e-9 + f64::from(radius) > match (shape, world.is_hex()) {
            (Some(RadiusShape::Round), _) | (None, false) => y.hypot(x),
            (Some(RadiusShape::Diamond), false) => y.abs() + x.abs(),
            _ => world.steps(way),
        };
        let start = (eye.row as i64, eye.column as i64);
        let ahead = world.way(start, (start.0 + facing.0 as i64, start.1 + facing.1 as i64));
        let is_in_cone = |[y, x]: [f64; 2]| {
            let turn = (y * ahead[1] - x * ahead[0]).atan2(y * ahead[0] + x * ahead[1]);
            [y, x] == [0.0; 2] || facing == (0, 0) || turn.to_degrees().abs() < f64::from(degrees) / 2.0 + 1e-9
        };
        let near = viewer(eye, radius, shape);
        let cases: [(Viewer, &dyn Fn(Way) -> bool); 3] = [
            (eye.into(), &|_| true),
            (near, &is_within),
            (near.with_cone(facing, degrees), &|way| is_within(way) && is_in_cone(way)),
        ];
        for (viewer, covers) in cases {
            let expected: BTreeSet<_> = seen.iter().filter(|at| covers(at.1)).map(|at| at.0).collect();
            prop_assert_eq!(&sight.view([viewer])?.iter().collect::<BTreeSet<_>>(), &expected);
            for tile in tiles(&world.board) {
                prop_assert_eq!(sight.sees(viewer, tile), expected.contains(&tile), "{}", tile);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn sight_is_symmetric_and_follows_its_line((world, sight) in worlds(14), radius in 0..20u32, shape in shapes()) {
        let firm: Vec<_> = world.floor.firm_tiles().iter().collect();
        let view = |&eye| sight.view([viewer(eye, radius, shape)]).unwrap();
        let views: Vec<_> = firm.iter().map(view).collect();
        for (&eye, view) in firm.iter().zip(&views) {
            for (&tile, back) in firm.iter().zip(&views) {
                prop_assert_eq!(view.contains(tile), back.contains(eye));
            }
        }
        for tile in views.first().into_iter().flat_map(View::iter).filter(|&tile| world.floor.is_firm(tile)) {
            let line: Vec<_> = sight.line(firm[0], tile).collect();
            prop_assert_eq!((line[0], line[line.len() - 1]), (firm[0], tile));
            prop_assert!(line.iter().all(|&tile| world.floor.is_firm(tile)));
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_engine(floor in floors(70), index: Index, radius in 0..120u32, shape in shapes(), cone in ((-3..=3isize, -3..=3isize), 1..500u32), has_closed_corners: bool) {
        // A wall on the upper level turns the fast path off, and hides nothing on the lower.
        let (rows, columns) = (floor.rows(), floor.columns());
        let board = Board::new(2 * rows, columns, Moves::King)?.with_levels(2)?;
        prop_assume!(columns > 1);
        let tower = Floor::from_fn(2 * rows, columns, |at| floor.is_dark(board.level_of(at).1))?;
        let mut fast = Sight::on_board(tower, board)?;
        if has_closed_corners {
            fast = fast.with_closed_corners();
        }
        let mut general = fast.clone();
        let (from, to) = (Position::new(0, 0), Position::new(0, 1));
        general.set_wall(from, to, true)?;
        let lower = &tiles(&board)[rows * columns..];
        for &eye in lower.iter().cycle().skip(index.index(lower.len())).step_by(37).take(6) {
            let eye = viewer(eye, radius, shape);
            for eye in [eye, eye.with_cone(cone.0, cone.1)] {
                prop_assert_eq!(fast.view([eye])?, general.view([eye])?);
            }
        }
        general.set_wall(to, from, false)?;
        prop_assert_eq!(fast, general);
    }
}

#[test]
fn a_wall_needs_neighbours_and_a_board_its_floor() {
    let board = Board::new(4, 2, Moves::Rook)
        .unwrap()
        .with_levels(2)
        .unwrap();
    let wrong = Sight::on_board(Floor::new(2, 4).unwrap(), board);
    assert!(matches!(wrong, Err(SizeError::Mismatch { .. })));
    let mut sight = Sight::on_board(Floor::new(4, 2).unwrap(), board).unwrap();
    let from = Position::new(1, 0);
    for to in [(1, 0), (0, 1), (2, 0)].map(Position::from) {
        assert_eq!(
            sight.set_wall(from, to, true),
            Err(SightError::NotNeighbours { from, to })
        );
    }
    let outside = sight.set_wall(from, Position::new(1, 2), true);
    assert!(matches!(outside, Err(SightError::Outside(_))));
    assert_eq!(sight.line(from, Position::new(2, 0)).count(), 0);
}

#[test]
fn light_ends_on_a_long_thin_world_that_wraps() {
    let board = Board::new(2, 40_000, Moves::Hex(HexLayout::OddR)).unwrap();
    let board = board.with_edges(Edges::WRAP).unwrap();
    let sight = Sight::on_board(Floor::new(2, 40_000).unwrap(), board).unwrap();
    assert_eq!(sight.view([Position::new(1, 7)]).unwrap().count(), 80_000);
}

#[test]
fn a_warm_view_of_hexes_with_walls_allocates_nothing() {
    let board = Board::new(150, 200, Moves::Hex(HexLayout::EvenQ)).unwrap();
    let board = board.with_edges(Edges::WRAP).unwrap();
    let mut sight = Sight::on_board(scattered(150, 200, 20_000, 1), board).unwrap();
    let eye = Position::new(3, 190);
    sight
        .set_wall(Position::new(5, 191), Position::new(6, 191), true)
        .unwrap();
    let mut view = sight.view([eye]).unwrap();
    let used = allocation_counter::measure(|| sight.view_into([eye], &mut view).unwrap());
    assert_eq!(used.count_total, 0);
}
