//! Maps with options, their territories and their flow fields against the model.

use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::select;

use super::route_options::{body, places};
use super::{ALL_MOVES, Scene, at, floor, model, scenes};
use crate::testing::{positions, scattered, seeded};
use crate::walk::{MapOptions, Moves, Source, Territory, WalkError, WalkMap, Walker};
use crate::{Costs, Direction, Floor, Position, SizeError, TileSet};

/// A scene, with costs and step lengths.
#[derive(Clone, Debug)]
pub(super) struct Country {
    pub(super) scene: Scene,
    pub(super) costs: Costs,
    pub(super) lengths: (u8, u8),
}

impl Country {
    pub(super) fn options(&self, range: Option<u32>) -> MapOptions<'_> {
        let (straight, diagonal) = self.lengths;
        let options = MapOptions::new()
            .with_costs(&self.costs)
            .with_step_lengths(straight, diagonal);
        range.map_or(options, |range| {
            options.with_range(range * u32::from(straight))
        })
    }

    pub(super) fn length(&self, from: Position, to: Position) -> i64 {
        let (straight, diagonal) = self.lengths;
        i64::from(if model::is_diagonal(from, to) {
            diagonal
        } else {
            straight
        })
    }

    fn price(&self, from: Position, to: Position) -> i64 {
        self.length(from, to) * i64::from(self.costs[to])
    }
}

pub(super) fn countries(most_rows: usize) -> impl Strategy<Value = Country> {
    let costs = select(&[(1, 1), (1, 1), (1, 2), (1, 9), (3, 7), (1, 255), (255, 255)][..]);
    let lengths = select(&[(1, 1), (1, 1), (1, 1), (1, 2), (2, 3), (70, 99), (127, 254)][..]);
    (scenes(most_rows), costs, lengths, any::<u64>()).prop_map(
        |(scene, (least, most), lengths, mut state)| {
            let cost = |_| {
                state = state
                    .wrapping_mul(6_364_136_223_846_793_005)
                    .wrapping_add(1);
                (least + (state >> 33) % (most + 1 - least)) as u8
            };
            let costs = Costs::from_fn(scene.floor.rows(), scene.floor.columns(), cost).unwrap();
            Country {
                scene,
                costs,
                lengths,
            }
        },
    )
}

/// A walker and a territory that hold the leavings of other floors, from both engines.
fn used(moves: Moves) -> (Walker, Territory) {
    let (mut walker, mut lands, other) = (
        Walker::new(moves),
        Territory::new(),
        scattered(21, 70, 100_000, 1),
    );
    let sources: Vec<_> = other.firm_tiles().iter().step_by(400).collect();
    for options in [MapOptions::new(), MapOptions::new().with_step_lengths(2, 3)] {
        walker
            .territory_into(&other, sources.clone(), &options, &mut lands)
            .unwrap();
    }
    (walker, lands)
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn maps_and_territories_match_the_model(
        country in countries(20),
        starts in prop_oneof![Just([0; 4]), [0..30u32, 0..30u32, 0..30u32, 0..3000u32]],
        range in proptest::option::of(0..40u32),
    ) {
        let Scene { floor, moves, tiles } = &country.scene;
        let sources: Vec<_> = tiles.iter().zip(starts).map(|(&tile, start)| Source::new(tile, start)).collect();
        let (options, (mut walker, mut lands)) = (country.options(range), used(*moves));
        walker.territory_into(floor, sources.clone(), &options, &mut lands)?;
        let map = walker.map(floor, sources.clone(), &options)?;
        let (flow, grid) = (map.flow_field()?, map.to_grid()?);

        let from_each: Vec<_> = sources.iter().map(|source| {
            let start = [(source.start.into(), source.position)];
            model::least_costs(floor, *moves, start, |from, to| Some(country.price(from, to)))
        }).collect();
        let nearest = |tile| {
            let each = from_each.iter().zip(0..).filter_map(|(costs, owner)| Some((costs.get(tile)?, owner)));
            each.min().filter(|&(cost, _)| cost <= options.range.unwrap_or(u32::MAX).into())
        };
        let distance = |tile| nearest(tile).map(|(cost, _)| cost);
        for tile in positions(floor) {
            prop_assert_eq!(map.get(tile).map(i64::from), distance(tile), "at {}", tile);
            prop_assert_eq!(lands.get(tile), nearest(tile).map(|(_, owner)| owner), "at {}", tile);
            prop_assert_eq!([map[tile], grid[tile]], [map.get(tile).unwrap_or(WalkMap::UNREACHED); 2]);
            let back = distance(tile).and_then(|here| {
                (model::neighbours(floor, *moves, tile).into_iter())
                    .filter(|&next| distance(next) == Some(here - country.price(next, tile)))
                    .min_by_key(|&next| model::is_diagonal(tile, next))
            });
            prop_assert_eq!([map.step_toward(tile), map.steps_toward(tile).next()], [back; 2]);
            prop_assert_eq!(flow.get(tile), back.and_then(|back| Direction::toward(tile, back)));
        }
        prop_assert!(lands.map().iter().eq(map.iter()));
        let farthest = map.iter().min_by_key(|&(_, distance)| core::cmp::Reverse(distance));
        prop_assert_eq!(map.farthest(), farthest.map(|(tile, _)| tile));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_unit_of_any_size_goes_where_it_fits_among_others(
        country in countries(14),
        unit in [1..=3usize, 1..=3usize],
        crowd in proptest::option::weighted(0.7, any::<u64>()),
        range in proptest::option::of(0..40u32),
    ) {
        let Scene { floor, moves, tiles } = &country.scene;
        let (rows, columns, fits) = (floor.rows(), floor.columns(), places(floor, unit));
        let sources: Vec<_> = tiles.iter().copied().filter(|&tile| fits.is_firm(tile)).collect();
        let is_under = |tile, unit| sources.iter().any(|&source| body(source, unit).any(|own| own == tile));
        let others = scattered(rows, columns, 60_000, crowd.unwrap_or(0));
        let units = TileSet::from_fn(rows, columns, |tile| crowd.is_some() && (others.is_dark(tile) || is_under(tile, unit)))?;
        let darkened = |unit| Floor::from_fn(rows, columns, |tile| floor.is_dark(tile) || units.contains(tile) && !is_under(tile, unit));

        let room = places(&darkened(unit)?, unit);
        for bare in [country.options(range), range.into_iter().fold(MapOptions::new(), MapOptions::with_range)] {
            let (options, mut walker) = (crowd.map_or(bare, |_| bare.with_blocked(&units)), used(*moves).0);
            let price = |from, to| Some(bare.costs.map_or(1, |_| country.price(from, to)));
            let expected = model::least_costs(&room, *moves, sources.iter().map(|&tile| (0, tile)), price);
            let map = walker.map(floor, sources.clone(), &options.for_unit(unit[0], unit[1]))?;
            for tile in positions(floor) {
                let distance = expected.get(tile).filter(|&cost| cost <= bare.range.unwrap_or(u32::MAX).into());
                prop_assert_eq!(map.get(tile).map(i64::from), distance, "at {}", tile);
            }
            let lands = walker.territory(floor, sources.clone(), &options.for_unit(unit[0], unit[1]))?;
            prop_assert!(lands.map().iter().eq(map.iter()));

            let chase = walker.map(floor, sources.clone(), &options.for_chaser(unit[0], unit[1]))?;
            let in_the_dark = walker.map(&darkened([1, 1])?, sources.clone(), &bare.for_chaser(unit[0], unit[1]))?;
            prop_assert!(chase.iter().eq(in_the_dark.iter()));
        }
    }

    #[test]
    fn a_large_chaser_comes_as_near_as_it_can(country in countries(14), rows in 1..=3usize, columns in 1..=3usize, share in 0..=4u32) {
        let Scene { floor, moves, tiles } = &country.scene;
        let targets = &tiles[..tiles.len().min(2)];
        let options = country.options(None).for_chaser(rows, columns);
        let map = used(*moves).0.map(floor, targets.iter().copied(), &options)?;

        let room = places(floor, [rows, columns]);
        let price = |from, to| Some(country.price(from, to));
        let small = model::least_costs(floor, *moves, targets.iter().map(|&tile| (0, tile)), price);
        let gap = |corner| body(corner, [rows, columns]).filter_map(|tile| small.get(tile)).min();
        let parts = Walker::new(*moves).regions(&room)?;
        let mut starts = Vec::new();
        for part in 0..parts.count() {
            let places = parts.to_tile_set(part)?;
            let least = places.iter().filter_map(gap).min();
            starts.extend(places.iter().filter(|&place| gap(place) == least).filter_map(|place| Some((least?, place))));
        }
        let covering = model::least_costs(&room, *moves, starts.iter().copied().filter(|start| start.0 == 0), price);
        let large = model::least_costs(&room, *moves, starts, price);
        let range = map.iter().map(|(_, distance)| distance).max().unwrap_or(0) * share / 4;
        let ranged = used(*moves).0.map(floor, targets.iter().copied(), &options.with_range(range))?;
        for tile in positions(floor) {
            prop_assert_eq!(map.get(tile).map(i64::from), large.get(tile), "at {}", tile);
            let within = covering.get(tile).filter(|&cost| cost <= range.into());
            prop_assert_eq!(ranged.get(tile).map(i64::from), within, "at {} within {}", tile, range);
        }
    }

    #[test]
    fn a_heading_leads_home_over_firm_tiles(country in countries(14), row in 0.0..0.99f32, column in 0.0..0.99f32) {
        let Scene { floor, moves, tiles } = &country.scene;
        prop_assume!(*moves != Moves::King && !tiles.is_empty());
        let map = Walker::new(*moves).map(floor, [tiles[0]], &country.options(None))?;
        let flow = map.flow_field()?;
        for (start, _) in map.iter().step_by(37) {
            let steps = core::iter::successors(Some(start), |&tile| map.step_toward(tile)).count();
            let (mut row, mut column, mut left) = (start.row as f32 + row, start.column as f32 + column, 12 * steps);
            while let Some(heading) = flow.heading(row, column) {
                prop_assert!((heading.rows.hypot(heading.columns) - 1.0).abs() < 1e-5 && left > 0);
                (row, column, left) = (row + heading.rows / 2.0, column + heading.columns / 2.0, left - 1);
            }
            prop_assert_eq!(at(row as usize, column as usize), tiles[0]);
        }
    }
}

#[test]
fn a_heading_turns_between_directions_and_is_none_off_the_floor() {
    let map = Walker::new(Moves::Octile).distances(&Floor::new(9, 9).unwrap(), [at(0, 0)], None);
    let flow = map.unwrap().flow_field().unwrap();
    assert_eq!(
        [at(4, 4), at(4, 5)].map(|tile| flow.get(tile)),
        [Some(Direction::UpLeft), Some(Direction::Left)]
    );
    let between = flow.heading(4.4999, 5.0).unwrap();
    assert!((between.rows.atan2(between.columns).to_degrees() + 157.5).abs() < 0.01);
    for bad in [-0.5, 9.0, f32::NAN, f32::INFINITY] {
        assert_eq!(
            (flow.heading(bad, 4.0), flow.heading(4.0, bad)),
            (None, None)
        );
    }
}

#[test]
fn far_apart_sources_keep_only_the_blocks_near_them() {
    let (floor, sources) = (
        Floor::new(4096, 4096).unwrap(),
        [at(12, 12), at(4080, 4080)],
    );
    let (plain, mut walker) = (MapOptions::new(), Walker::new(Moves::King));
    for options in [
        plain.with_range(8),
        plain.with_step_lengths(2, 2).with_range(16),
    ] {
        let map = walker.map(&floor, sources, &options).unwrap();
        assert_eq!(map.iter().count(), 2 * 17 * 17);
        assert!(map.field.blocks().len() <= 2 * 5 * 5);
        assert!(walker.flee_map(&map).unwrap().peril.blocks().len() <= 2 * 5 * 5);
    }
}

#[test]
fn more_than_65_535_sources_keep_their_numbers() {
    let (floor, sources) = (
        Floor::new(2, 66_000).unwrap(),
        (0..66_000).map(|column| at(0, column)),
    );
    let lands = Walker::new(Moves::Rook).territory(&floor, sources, &MapOptions::new());
    assert!(
        lands
            .unwrap()
            .iter()
            .all(|(tile, owner)| tile.column == owner)
    );
}

#[test]
fn bad_options_are_errors_and_empty_the_map() {
    let (floor, origin, plain) = (floor(&["---"]), at(0, 0), MapOptions::new());
    let (wrong, crowd) = (Costs::new(3, 1).unwrap(), TileSet::new(3, 1).unwrap());
    let mismatch = SizeError::Mismatch {
        rows: 1,
        columns: 3,
        found_rows: 3,
        found_columns: 1,
    };
    let lengths = |straight, diagonal| {
        (
            plain.with_step_lengths(straight, diagonal),
            0,
            WalkError::StepLengths { straight, diagonal },
        )
    };
    let unit = |rows, columns| {
        (
            plain.for_unit(rows, columns),
            0,
            WalkError::UnitSize { rows, columns },
        )
    };
    for moves in ALL_MOVES {
        let mut walker = Walker::new(moves);
        for (options, start, error) in [
            lengths(0, 0),
            lengths(3, 2),
            lengths(3, 7),
            unit(0, 1),
            unit(1, 65),
            (plain.for_chaser(0, 1), 0, unit(0, 1).2),
            (
                plain.for_unit(2, 1),
                0,
                WalkError::NoRoom { position: origin },
            ),
            (plain.with_costs(&wrong), 0, mismatch.into()),
            (plain.with_blocked(&crowd), 0, mismatch.into()),
            (plain, 4_000_000_000, WalkError::TooFar),
            (plain, u32::MAX, WalkError::TooFar),
        ] {
            let mut map = walker
                .map(&floor, [Source::new(origin, 1)], &plain)
                .unwrap();
            assert_eq!(map.get(at(0, 2)), Some(3));
            assert_eq!(
                walker.map_into(&floor, [Source::new(origin, start)], &options, &mut map),
                Err(error)
            );
            assert_eq!((map.get(origin), map.rows()), (None, 0));
        }
    }
}

#[test]
fn costs_track_their_least_and_greatest() {
    let mut costs = Costs::from_values(1, 3, alloc::vec![2, 5, 5]).unwrap();
    for (column, cost, extremes) in [(1, 3, (2, 5)), (2, 3, (2, 3)), (0, 255, (3, 255))] {
        costs.set(at(0, column), cost).unwrap();
        assert_eq!((costs.least(), costs.greatest()), extremes);
    }
    assert!(costs.set(at(0, 0), 0).is_err() && costs.set(at(1, 0), 1).is_err());
    assert_eq!(costs.as_slice(), [255, 3, 3]);
}

#[cfg(feature = "serde")]
#[test]
fn stored_costs_and_directions_open_and_are_checked() {
    let stored = r#"[{"rows":1,"columns":2,"values":[1,9]},"UpLeft"]"#;
    let values = (
        Costs::from_values(1, 2, alloc::vec![1, 9]).unwrap(),
        Direction::UpLeft,
    );
    let open = serde_json::from_str::<(Costs, Direction)>;
    assert_eq!(serde_json::to_string(&values).unwrap(), stored);
    assert_eq!(open(stored).unwrap(), values);
    for values in ["[1,0]", "[1]"] {
        assert!(
            serde_json::from_str::<(Costs, Direction)>(&stored.replace("[1,9]", values)).is_err()
        );
    }
}

#[test]
fn the_widest_unit_fits_exactly_where_its_tiles_are_firm() {
    let floor = Floor::from_fn(2, 200, |tile| tile == at(1, 126)).unwrap();
    let options = MapOptions::new().for_chaser(2, 64);
    let map = Walker::default().map(&floor, [at(0, 0)], &options).unwrap();
    assert!(
        map.iter()
            .map(|(tile, _)| tile.column)
            .eq((0..=62).chain(127..=136))
    );
}

#[test]
fn a_unit_across_two_words_is_not_in_its_own_way() {
    let units = TileSet::from_fn(2, 200, |tile| matches!(tile.column, 59 | 62..66 | 68)).unwrap();
    let options = MapOptions::new().for_unit(2, 4).with_blocked(&units);
    let map = Walker::default().map(&Floor::new(2, 200).unwrap(), [at(0, 62)], &options);
    assert!(map.unwrap().iter().map(|(tile, _)| tile.column).eq(60..=64));
}
