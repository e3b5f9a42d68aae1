//! Maps and territories against the model, on every mix of boards and options.

use alloc::vec::Vec;
use core::cmp::Reverse;

use proptest::prelude::*;

use super::model::{Values, World};
use super::{Dice, at, bare_options, floor, options, some_range};
use crate::testing::seeded;
use crate::walk::{
    FleeMap, MapOptions, Moves, PreparedFloor, Regions, RouteOptions, Router, Source, Territory,
    WalkMap, Walker,
};
use crate::{Costs, Floor, Position, TileSet};

pub(super) fn assert_holds(map: &WalkMap, world: &World, expected: &Values) {
    let scale = world.lengths().2;
    let whole = |value: &u64| value.div_ceil(scale) as u32;
    let grid = map.to_grid().unwrap();
    for tile in world.tiles() {
        let value = expected.get(&tile);
        assert_eq!(
            map.cost(tile),
            value.map(|&value| value as f64 / scale as f64),
            "at {tile} of {world:?}"
        );
        assert_eq!(
            [map[tile], grid[tile]],
            [value.map_or(WalkMap::UNREACHED, whole); 2]
        );
        assert_eq!(map.get(tile), value.map(whole));
    }
    assert!(
        map.iter()
            .eq(expected.iter().map(|(&tile, value)| (tile, whole(value))))
    );
    assert!(map.reachable().unwrap().iter().eq(expected.keys().copied()));
    assert_eq!(
        map.farthest(),
        expected
            .iter()
            .min_by_key(|pair| Reverse(pair.1))
            .map(|pair| *pair.0)
    );
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn maps_and_territories_match_the_model(seed: u64) {
        let dice = &mut Dice::new(seed);
        let mut world = World::random(dice, 16);
        let (mut ground, mut walker, mut lands) = (world.prepare(), Walker::new(world.moves), Territory::new());
        for _ in 0..2 {
            let (is_toward, (range, limit)) = (dice.one_in(2), some_range(dice, &world));
            let arrival = if is_toward { dice.pick(&[0, 0, 1, 2]) } else { 0 };
            let most_start = dice.pick(&[1, 1, 9]);
            let sources: Vec<_> = (0..dice.below(4)).map(|_| Source::new(world.some_tile(dice), dice.below(most_start) as u32)).collect();
            let asked = options(&world, range, arrival);
            let asked = if is_toward { asked.toward_sources() } else { asked.away_from_sources() };
            match bare_options(&world, asked).filter(|_| dice.one_in(2)) {
                Some(asked) => walker.territory_into(&world.floor, sources.iter().copied(), &asked, &mut lands)?,
                None => walker.territory_into(&ground, sources.iter().copied(), &asked, &mut lands)?,
            }

            let places = |source: &Source| -> Vec<(Position, u64)> {
                let start = u64::from(source.start) * world.lengths().2;
                let has_arrived = |&place: &Position| start <= limit && world.has_arrived(place, source.position, arrival, &[]);
                world.tiles().filter(has_arrived).map(|place| (place, start)).collect()
            };
            let seeds: Vec<_> = sources.iter().flat_map(places).collect();
            let search = |seeds: &[_]| if is_toward { world.costs_toward(seeds) } else { world.costs_from(seeds) };
            let mut expected = search(&seeds);
            expected.retain(|_, value| *value <= limit);
            assert_holds(lands.map(), &world, &expected);
            assert_holds(&walker.map(&ground, sources.iter().copied(), &asked)?, &world, &expected);

            // The other sources are there too, but so far behind that they win nothing.
            let alone = |source| search(&[places(source), seeds.iter().map(|seed| (seed.0, 1 << 40)).collect()].concat());
            let alone: Vec<_> = sources.iter().map(alone).collect();
            let starts: Vec<_> = seeds.iter().map(|seed| seed.0).filter(|&place| world.fits(place)).collect();
            for (&tile, value) in &expected {
                prop_assert_eq!(lands.get(tile), alone.iter().position(|own| own.get(&tile) == Some(value)), "at {}", tile);
                if dice.one_in(12) {
                    let route = lands.map().route(tile)?.unwrap();
                    let mut ends = [route.tiles()[0], route.tiles()[route.steps()]];
                    ends.rotate_left(usize::from(!is_toward));
                    let exempt = World { zones: None, ..world.clone() };
                    let price = if is_toward { exempt.price(route.tiles(), &[]) } else { world.price(route.tiles(), &starts) };
                    prop_assert!(ends[0] == tile && seeds.contains(&(ends[1], value - price)));
                    prop_assert!((route.cost() * world.lengths().2 as f64 - price as f64).abs() <= price as f64 * 1e-5);
                    let goal = route.goal().unwrap();
                    let is_goal = if is_toward { world.has_arrived(ends[1], goal, arrival, &[]) } else { goal == tile };
                    prop_assert!(is_goal);
                    prop_assert_eq!(lands.map().steps_toward(tile).next(), lands.map().step_toward(tile));
                    prop_assert!(lands.map().steps_toward(tile).all(|next| expected[&next] < *value));
                }
            }
            (0..4).for_each(|_| world.edit(dice, &mut ground));
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_large_chaser_comes_as_near_as_it_can(seed: u64) {
        let dice = &mut Dice::new(seed);
        let drawn = World::random(dice, 14);
        let small = World { costs: drawn.costs, ..World::plain(drawn.floor, dice.pick(&super::ALL_MOVES)) };
        let (large, prey) = (World { unit: (2, 2), ..small.clone() }, small.some_tile(dice));
        let asked = small.costs.iter().fold(MapOptions::new().for_chaser(2, 2), MapOptions::with_costs);
        let map = Walker::new(small.moves).map(&small.floor, [prey], &asked)?;

        let near = small.costs_toward(&[(prey, 0)]);
        let nearness = |place| Some((place, *large.body(place).flatten().filter_map(|tile| near.get(&tile)).min()?));
        let mut left: Vec<_> = large.tiles().filter(|&place| large.fits(place)).filter_map(nearness).collect();
        let mut expected = Values::new();
        while let Some(least) = left.iter().map(|seed| seed.1).min() {
            let seeds: Vec<_> = left.iter().copied().filter(|seed| seed.1 == least).collect();
            expected.extend(large.costs_toward(&seeds));
            left.retain(|seed| !expected.contains_key(&seed.0));
        }
        assert_holds(&map, &large, &expected);
    }
}

#[test]
fn an_octile_range_is_round() {
    let map = Walker::new(Moves::Octile)
        .distances(&Floor::new(5, 5).unwrap(), [at(0, 0)], Some(3))
        .unwrap();
    assert_eq!(
        [at(0, 3), at(2, 2), at(3, 3)].map(|tile| map.get(tile)),
        [Some(3), Some(3), None]
    );
}

#[test]
fn territory_and_a_router_send_a_pawn_to_the_same_item() {
    let costs = Costs::from_values(1, 5, alloc::vec![9, 1, 1, 1, 1]).unwrap();
    let ground = PreparedFloor::new(floor(&["-----"]), Moves::Rook)
        .unwrap()
        .with_costs(costs)
        .unwrap();
    let (items, pawn) = ([at(0, 0), at(0, 4)], at(0, 1));
    let lands = Walker::new(Moves::Rook)
        .territory(&ground, items, &MapOptions::new())
        .unwrap();
    let route = Router::new()
        .route(&ground, pawn, items, &RouteOptions::new())
        .unwrap()
        .unwrap();
    assert_eq!((lands.get(pawn), route.goal()), (Some(1), Some(items[1])));
}

#[test]
fn a_buried_source_is_passed_over() {
    let map = Walker::default()
        .distances(&floor(&["#--"]), [at(0, 0), at(0, 2)], None)
        .unwrap();
    assert!(map.iter().eq([(at(0, 1), 1), (at(0, 2), 0)]));
}

#[test]
fn answers_that_were_never_filled_hold_nothing() {
    let (map, origin) = (WalkMap::new(), at(0, 0));
    assert_eq!((map.get(origin), map.step_toward(origin)), (None, None));
    assert_eq!((map.farthest(), map.iter().count()), (None, 0));
    assert!(map.reachable().is_err());
    let flee = Walker::default().flee_map(&map).unwrap();
    assert_eq!(flee.step_away(origin), None);
    assert_eq!(FleeMap::new().step_away(origin), None);
    assert_eq!(
        (Regions::new().get(origin), Regions::new().largest()),
        (None, None)
    );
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
        assert!(map.field.blocks().count() <= 2 * 5 * 5);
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
