use super::{ALL_MOVES, at};
use crate::testing::scattered;
use crate::walk::{FleeMap, FlowField, MapOptions, Regions, Route, Territory, WalkMap, Walker};
use crate::{Costs, DistanceMap, Tile, TileSet};

#[test]
fn a_warmed_up_turn_loop_allocates_nothing() {
    let mut floor = scattered(20, 70, 200_000, 1);
    let path = [at(0, 0), at(9, 30), at(10, 66), at(19, 69)];
    for tile in path {
        floor.set(tile, Tile::Firm).unwrap();
    }
    for moves in ALL_MOVES {
        let (mut walker, mut map, mut flee) = (Walker::new(moves), WalkMap::new(), FleeMap::new());
        let (mut regions, mut route) = (Regions::new(), Route::new());
        let mut tiles = TileSet::default();
        let mut turns = || {
            for (player, range) in path.into_iter().zip([None, Some(3), None, Some(12)]) {
                walker
                    .distances_into(&floor, [player], range, &mut map)
                    .unwrap();
                walker.flee_map_into(&map, &mut flee).unwrap();
                core::hint::black_box((map.step_toward(path[1]), flee.step_away(path[1])));
                map.reachable_into(&mut tiles).unwrap();
                walker.reachable_into(&floor, [player], &mut tiles).unwrap();
                walker.regions_into(&floor, &mut regions).unwrap();
                regions.tile_set_into(0, &mut tiles).unwrap();
                walker
                    .route_into(&floor, path[1], player, &mut route)
                    .unwrap();
                walker
                    .safest_route_into(&floor, path[1], player, &mut route)
                    .unwrap();
            }
        };
        assert!(allocation_counter::measure(&mut turns).count_total > 0);
        assert_eq!(allocation_counter::measure(&mut turns).count_total, 0);
    }
}

#[test]
fn warmed_up_maps_over_costs_allocate_nothing() {
    let floor = scattered(20, 70, 100_000, 1);
    let costs = Costs::from_fn(20, 70, |at| 1 + (at.row * at.column % 9) as u8).unwrap();
    let sources = || {
        floor
            .firm_tiles()
            .iter()
            .step_by(300)
            .collect::<alloc::vec::Vec<_>>()
    };
    let (sources, plain) = (sources(), MapOptions::new());
    let dear = plain.with_costs(&costs).with_step_lengths(10, 14);
    let crowd = scattered(20, 70, 50_000, 2).dark_tiles();
    let chase = plain.for_chaser(2, 2).with_blocked(&crowd);
    for moves in ALL_MOVES {
        let (mut walker, mut lands, mut flee) =
            (Walker::new(moves), Territory::new(), FleeMap::new());
        let (mut flow, mut grid) = (FlowField::new(), DistanceMap::new());
        let mut turns = || {
            for options in [plain, dear, dear.with_range(200), chase] {
                walker
                    .territory_into(&floor, sources.iter().copied(), &options, &mut lands)
                    .unwrap();
                walker.flee_map_into(lands.map(), &mut flee).unwrap();
                lands.map().flow_field_into(&mut flow).unwrap();
                lands.map().grid_into(&mut grid).unwrap();
                core::hint::black_box(lands.map().step_around(at(9, 9), |tile| tile.row == 8));
            }
        };
        assert!(allocation_counter::measure(&mut turns).count_total > 0);
        assert_eq!(allocation_counter::measure(&mut turns).count_total, 0);
    }
}
