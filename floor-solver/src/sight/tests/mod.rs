mod boards;
mod model;
mod rays;

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::Index;

use super::{Sight, SightError, View, Viewer};
use crate::testing::{floors, positions, scattered, seeded};
use crate::{Floor, Position, Tile, TileSet};

fn pick(floor: &Floor, index: Index) -> Position {
    let tile = index.index(floor.rows() * floor.columns());
    Position::new(tile / floor.columns(), tile % floor.columns())
}

fn step(from: Position, to: Position) -> (isize, isize) {
    (
        to.row as isize - from.row as isize,
        to.column as isize - from.column as isize,
    )
}

fn is_within(eye: Position, tile: Position, radius: u32) -> bool {
    let (rows, columns) = step(eye, tile);
    (rows.pow(2) + columns.pow(2)) as u64 <= u64::from(radius).pow(2)
}

fn radii() -> impl Strategy<Value = u32> {
    prop_oneof![0..4u32, 0..90u32, Just(u32::MAX)]
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn a_view_is_the_union_of_the_models(
        floors in [floors(80), floors(20)],
        viewers in prop::collection::vec((any::<Index>(), radii()), 0..4),
    ) {
        let mut view = View::new();
        for floor in [&floors[0], &floors[1], &floors[1]] {
            let mut expected = TileSet::new(floor.rows(), floor.columns())?;
            let mut looking = Vec::new();
            for &(index, radius) in &viewers {
                let eye = pick(floor, index);
                looking.push(Viewer::new(eye).with_radius(radius));
                for tile in model::seen(floor, eye) {
                    if is_within(eye, tile, radius) {
                        expected.insert(tile)?;
                    }
                }
            }
            let sight = Sight::new(floor.clone())?;
            sight.view_into([Position::default()], &mut view)?;
            sight.view_into(looking, &mut view)?;
            prop_assert_eq!(view.tiles(), &expected);
            prop_assert!(view.iter().eq(&expected));
            prop_assert_eq!(view.count(), expected.count());

            let mut explored = floor.dark_tiles();
            view.add_to(&mut explored)?;
            expected.union_with(&floor.dark_tiles())?;
            prop_assert_eq!(explored, expected);
        }
    }

    #[test]
    fn a_cone_keeps_the_tiles_at_its_angles_and_one_tile_agrees(
        floor in floors(30),
        index: Index,
        radius in radii(),
        facing in prop_oneof![(-1..=1isize, -1..=1isize), (-9..9isize, -9..9isize), any::<(isize, isize)>()],
        degrees in prop_oneof![1..400u32, (1..4u32).prop_map(|quarters| quarters * 90)],
    ) {
        let (eye, sight) = (pick(&floor, index), Sight::new(floor.clone())?);
        let viewer = Viewer::new(eye).with_radius(radius).with_cone(facing, degrees);
        let (view, all_round) = (sight.view([viewer])?, model::seen(&floor, eye));
        let is_exact = degrees % 90 == 0 && facing.0.unsigned_abs() < 10;
        for tile in positions(&floor) {
            prop_assert_eq!(sight.sees(viewer, tile), view.contains(tile), "{}", tile);
            let outside = model::outside_cone(step(eye, tile), facing, degrees);
            if is_exact || outside.abs() > 0.02 {
                let in_cone = outside < 1e-9 || tile == eye || facing == (0, 0);
                let expected = in_cone && is_within(eye, tile, radius) && all_round.contains(&tile);
                prop_assert_eq!(view.contains(tile), expected, "{}", tile);
            }
        }
    }

    #[test]
    fn sight_is_symmetric_and_follows_a_clear_line(seed: u64, index: Index, share in 0..250_000u64) {
        let floor = scattered(17, 23, share, seed);
        let (eye, sight) = (pick(&floor, index), Sight::new(floor.clone())?);
        let seen = model::seen(&floor, eye);
        for tile in positions(&floor) {
            prop_assert_eq!(sight.sees(eye, tile), seen.contains(&tile));
            if floor.is_firm(eye) && floor.is_firm(tile) {
                prop_assert_eq!(sight.sees(tile, eye), seen.contains(&tile));
                let is_clear = sight.line(eye, tile).all(|tile| floor.is_firm(tile));
                prop_assert_eq!(is_clear, seen.contains(&tile));
            }
        }
    }

    #[test]
    fn an_edit_is_as_a_new_floor(mut floor in floors(70), edits: [(Index, bool); 4]) {
        let mut sight = Sight::new(floor.clone())?;
        for (index, dark) in edits {
            let (at, tile) = (pick(&floor, index), if dark { Tile::Dark } else { Tile::Firm });
            prop_assert_eq!(sight.set(at, tile), floor.set(at, tile));
        }
        prop_assert_eq!(sight, Sight::new(floor)?);
    }
}

#[test]
fn outside_the_floor_is_an_error_and_leaves_nothing_seen() {
    let mut sight = Sight::new(Floor::new(3, 4).unwrap()).unwrap();
    let inside = Position::new(1, 1);
    for outside in [Position::new(3, 0), Position::new(usize::MAX, usize::MAX)] {
        let mut view = sight.view([inside]).unwrap();
        let error = sight.view_into([inside, outside], &mut view).unwrap_err();
        assert!(matches!(error, SightError::Outside(error) if error.position == outside));
        assert!(view.tiles().is_empty() && view.count() == 0);
        assert!(!sight.sees(inside, outside) && !sight.sees(outside, inside));
        assert!(sight.set(outside, Tile::Dark).is_err());
        assert_eq!(sight.line(outside, inside).next(), Some(outside));
        assert!(view.add_to(&mut TileSet::default()).is_err());
    }
}

#[test]
fn a_warm_view_allocates_nothing() {
    let sight = Sight::new(scattered(150, 200, 20_000, 1)).unwrap();
    let eyes = [Position::new(70, 90), Position::new(3, 190)];
    let mut view = sight.view(eyes).unwrap();
    let used = allocation_counter::measure(|| {
        for eye in eyes {
            sight.view_into([eye], &mut view).unwrap();
            assert!(view.iter().take(50).all(|tile| sight.sees(eye, tile)));
        }
    });
    assert_eq!(used.count_total, 0);
}
