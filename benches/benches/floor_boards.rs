//! Maps on every board beside the plain one, hex ranges beside hexx and pathfinding, and crowds.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use floor_solver::generate::random;
use floor_solver::walk::{Crowd, Guide, MapOptions, Mover, Moves, PreparedFloor, WalkMap, Walker};
use floor_solver::{Costs, Edges, HexLayout, Position, Tile};
use hexx::Hex;
use pathfinding::prelude::{dijkstra, dijkstra_reach};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const LAYOUT: HexLayout = HexLayout::OddR;
const RANGE: u32 = 30;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// One tile in ten is dark, and each costs from 1 to 9, at random. The middle is firm.
fn terrain(side: usize, moves: Moves) -> (PreparedFloor, Position) {
    let (mut chance, middle) = (
        SplitMix64::seed_from_u64(1),
        Position::new(side / 2, side / 2),
    );
    let mut floor = random(side, side, 0.1, 1).expect("a floor");
    floor.set(middle, Tile::Firm).expect("a tile");
    let costs = Costs::from_fn(side, side, |_| 1 + (chance.next_u32() % 9) as u8).expect("costs");
    (
        PreparedFloor::new(floor, moves)
            .and_then(|ground| ground.with_costs(costs))
            .expect("a ground"),
        middle,
    )
}

/// Thin walls beside one tile in a hundred, and twenty links.
fn built_up(mut ground: PreparedFloor) -> PreparedFloor {
    let (mut chance, side) = (SplitMix64::seed_from_u64(2), ground.board().columns());
    let mut below = |end: usize| chance.next_u32() as usize % end;
    for wall in 0..side * side / 100 {
        let tile = Position::new(below(side - 1), below(side - 1));
        let next = Position::new(tile.row + wall % 2, tile.column + 1 - wall % 2);
        ground.set_wall(tile, next, true).expect("neighbours");
    }
    for _ in 0..20 {
        let [from, to] = [0; 2].map(|_| Position::new(below(side), below(side)));
        ground.set_link(from, to, Some(5)).expect("a link");
    }
    ground
}

/// Times a map that must allocate nothing once warm.
fn time_map(
    group: &mut Group<'_>,
    name: &str,
    ground: &PreparedFloor,
    source: Position,
    options: &MapOptions<'_>,
) -> WalkMap {
    let (mut walker, mut map) = (Walker::new(ground.moves()), WalkMap::new());
    let mut fill = || {
        walker
            .map_into(ground, [source], options, &mut map)
            .expect("a map");
    };
    fill();
    assert_eq!(
        allocation_counter::measure(&mut fill).count_total,
        0,
        "{name} allocates when warm"
    );
    group.bench_function(name, |bencher| bencher.iter(&mut fill));
    map
}

/// The steps of a board with no thin wall and no link, for the rivals.
fn steps(
    ground: &PreparedFloor,
    tile: Position,
) -> impl Iterator<Item = (Position, u32)> + use<'_> {
    let (costs, firm) = (
        ground.costs().expect("costs"),
        ground.board().neighbours(tile),
    );
    firm.filter(|&next| ground.floor().is_firm(next))
        .map(|next| (next, costs[next].into()))
}

fn whole_maps(criterion: &mut Criterion) {
    for side in [256, 1024] {
        let mut group = criterion.benchmark_group(format!("boards/{side}"));
        group.sampling_mode(SamplingMode::Flat);
        let (square, source) = terrain(side, Moves::King);
        let wrapped = square.clone().with_edges(Edges::WRAP).expect("a torus");
        for (name, ground) in [
            ("plain", square.clone()),
            ("hexes", terrain(side, Moves::Hex(LAYOUT)).0),
            ("wrapped", wrapped),
        ] {
            let map = time_map(&mut group, name, &ground, source, &MapOptions::new());
            let far = map.farthest().expect("a tile");
            let expected = dijkstra(&source, |&tile| steps(&ground, tile), |&tile| tile == far);
            assert_eq!(map.get(far), expected.map(|found| found.1));
        }
        let ground = built_up(square);
        let map = time_map(
            &mut group,
            "walls-and-links",
            &ground,
            source,
            &MapOptions::new(),
        );
        let far = map.farthest().expect("a tile");
        let back = Walker::new(Moves::King)
            .distances(&ground, [far], None)
            .expect("a map");
        assert_eq!(map.get(far), back.get(source));
    }
}

fn hex_ranges(criterion: &mut Criterion) {
    for side in [256, 1024] {
        let mut group = criterion.benchmark_group(format!("hex-range/{side}"));
        let (ground, source) = terrain(side, Moves::Hex(LAYOUT));
        let map = time_map(
            &mut group,
            "floor-solver",
            &ground,
            source,
            &MapOptions::new().with_range(RANGE),
        );

        let by_pathfinding = || {
            dijkstra_reach(&source, |&tile| steps(&ground, tile))
                .take_while(|item| item.total_cost <= RANGE)
                .count()
        };
        assert_eq!(by_pathfinding(), map.iter().count());
        group.bench_function("pathfinding", |bencher| bencher.iter(by_pathfinding));

        let (mode, orientation) = (hexx::OffsetHexMode::Odd, hexx::HexOrientation::Pointy);
        let start = Hex::from_offset_coordinates(
            [source.column as i32, source.row as i32],
            mode,
            orientation,
        );
        // hexx adds 1 to every cost.
        let cost = |hex: Hex| {
            let [column, row] = hex.to_offset_coordinates(mode, orientation);
            let tile = Position::checked_from_xy(column, row)
                .filter(|&tile| ground.floor().is_firm(tile))?;
            Some(u32::from(ground.costs()?[tile]) - 1)
        };
        let by_hexx = || hexx::algorithms::field_of_movement(start, RANGE, cost).len();
        assert_eq!(by_hexx(), map.iter().count());
        group.bench_function("hexx", |bencher| bencher.iter(by_hexx));
    }
}

/// 5,000 units that cross a floor of 256² in two streams, by maps and by routes.
fn crowds(criterion: &mut Criterion) {
    let ground = PreparedFloor::new(random(256, 256, 0.1, 1).expect("a floor"), Moves::Octile)
        .expect("a ground");
    let side = |column| (0..256).map(move |row| Position::new(row, column));
    let maps = [0, 255].map(|column| {
        Walker::new(Moves::Octile)
            .distances(&ground, side(column), None)
            .expect("a map")
    });
    let places = maps[0]
        .iter()
        .map(|(tile, _)| tile)
        .filter(|tile| (64..192).contains(&tile.column));
    let first: Vec<_> = places.step_by(5).take(5000).map(Mover::new).collect();
    let route = |(unit, mover): (usize, &Mover)| {
        maps[unit % 2]
            .route(mover.position())
            .expect("memory")
            .expect("a route")
    };
    let routes: Vec<_> = first.iter().enumerate().map(route).collect();
    assert_eq!(first.len(), 5000);
    for (name, by_route) in [("by-map", false), ("by-route", true)] {
        let (mut crowd, mut movers, mut ticks) = (Crowd::new(), first.clone(), 0);
        let guide = |unit: usize| {
            if by_route {
                Guide::route(&routes[unit])
            } else {
                Guide::map(&maps[unit % 2])
            }
        };
        criterion.bench_function(&format!("crowd/5000/{name}"), |bencher| {
            bencher.iter(|| {
                ticks += 1;
                // They start again before any has arrived.
                if ticks % 60 == 0 {
                    movers.clone_from(&first);
                }
                crowd.step(&ground, &mut movers, guide).expect("a tick");
            });
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = whole_maps, hex_ranges, crowds
}
criterion_main!(benches);
