//! A world that changes: repairing a map, finding the nearest item and asking for a room, each
//! beside the plain way. An iteration is a fixed batch, so divide its time by the batch's size.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use floor_solver::walk::{
    FlowField, LiveMap, MapOptions, Moves, PreparedFloor, Regions, Route, RouteOptions, Router,
    WalkMap, Walker,
};
use floor_solver::{Costs, Direction, Floor, Position, Tile, TileSet, generate};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const BATCH: usize = 1000;

/// Random tiles of the largest region, none twice.
fn sites(ground: &PreparedFloor, count: usize) -> Vec<Position> {
    let regions = ground.regions();
    let largest = regions.to_tile_set(regions.largest().expect("a region"));
    let mut tiles: Vec<_> = largest.expect("memory").iter().collect();
    let mut random = SplitMix64::seed_from_u64(1);
    (0..count)
        .map(|_| tiles.swap_remove(random.next_u32() as usize % tiles.len()))
        .collect()
}

fn scattered(side: usize, moves: Moves) -> PreparedFloor {
    let floor = generate::random(side, side, 0.2, 1).expect("a floor");
    PreparedFloor::new(floor, moves).expect("ground")
}

/// The tower defence's town, in which a quarter of the plots of 32 × 32 are houses.
fn town() -> PreparedFloor {
    let houses = generate::random(32, 32, 0.25, 1).expect("houses");
    let is_dark = |at: Position| houses.is_dark(Position::new(at.row / 32, at.column / 32));
    let floor = Floor::from_fn(1024, 1024, is_dark).expect("a floor");
    PreparedFloor::new(floor, Moves::Octile).expect("ground")
}

/// Every tile costs from 1 to 9.
fn with_terrain(ground: PreparedFloor) -> PreparedFloor {
    let (mut random, board) = (SplitMix64::seed_from_u64(2), ground.board());
    let cost = |_| 1 + (random.next_u32() % 9) as u8;
    let costs = Costs::from_fn(board.rows(), board.columns(), cost).expect("costs");
    ground.with_costs(costs).expect("ground")
}

/// A change at a site, which a second call takes back.
type Change = fn(&mut PreparedFloor, &mut Vec<Position>, Position);

fn flip_tile(ground: &mut PreparedFloor, _: &mut Vec<Position>, site: Position) {
    let tile = match ground.floor().is_dark(site) {
        true => Tile::Firm,
        false => Tile::Dark,
    };
    ground.set(site, tile).expect("an edit");
}

fn flip_cost(ground: &mut PreparedFloor, _: &mut Vec<Position>, site: Position) {
    let cost = 10 - ground.costs().expect("costs")[site];
    ground.set_cost(site, cost).expect("an edit");
}

fn flip_source(_: &mut PreparedFloor, sources: &mut Vec<Position>, site: Position) {
    match sources.iter().position(|&source| source == site) {
        Some(index) => _ = sources.remove(index),
        None => sources.push(site),
    }
}

/// A batch makes 500 changes and takes them back, with an update after each.
fn repair(criterion: &mut Criterion) {
    let octile = || scattered(1024, Moves::Octile);
    let scenes: [(_, _, _, Change); 6] = [
        ("town", town(), 1, flip_tile),
        ("octile", octile(), 1, flip_tile),
        ("king", scattered(1024, Moves::King), 1, flip_tile),
        ("rook", scattered(1024, Moves::Rook), 1, flip_tile),
        ("costs", with_terrain(octile()), 1, flip_cost),
        ("sources", octile(), 200, flip_source),
    ];
    for (name, mut ground, source_count, change) in scenes {
        let mut group = criterion.benchmark_group(format!("repair/{name}"));
        group.sampling_mode(SamplingMode::Flat);
        let mut sources = sites(&ground, source_count + BATCH / 2);
        let sites = sources.split_off(source_count);
        let (mut walker, options) = (
            Walker::new(ground.moves()),
            MapOptions::new().toward_sources(),
        );
        let (mut live, mut map, mut flow) = (LiveMap::new(), WalkMap::new(), FlowField::new());
        let mut rebuild = |walker: &mut Walker, ground: &PreparedFloor, sources: &[Position]| {
            (walker.map_into(ground, sources.iter().copied(), &options, &mut map)).expect("a map");
            map.flow_field_into(&mut flow).expect("a flow field");
        };
        group.bench_function("rebuild", |bencher| {
            bencher.iter(|| rebuild(&mut walker, &ground, &sources));
        });
        group.throughput(Throughput::Elements(BATCH as u64));
        group.bench_function("update", |bencher| {
            bencher.iter(|| {
                for &site in sites.iter().chain(&sites) {
                    change(&mut ground, &mut sources, site);
                    (walker.update(&ground, sources.iter().copied(), &options, &mut live))
                        .expect("a map");
                }
            });
        });
        if live.rebuilds() > 0 {
            rebuild(&mut walker, &ground, &sources);
            assert!(live.map().iter().eq(map.iter()) && *live.flow() == flow);
        }
    }
}

/// Dijkstra's algorithm for octile moves as a game would write it, with buffers that are kept.
struct ByHand {
    /// By tile: the search that last came here, its cost, and the tile that it came from.
    seen: Vec<(u32, u32, Position)>,
    search: u32,
    queue: BinaryHeap<Reverse<(u32, u16, u16)>>,
    route: Vec<Position>,
}

impl ByHand {
    /// Leaves the route in `self.route`, from its end, and returns its cost.
    fn nearest(&mut self, floor: &Floor, from: Position, is_end: impl Fn(Position) -> bool) -> f64 {
        let index = |tile: Position| tile.row * floor.columns() + tile.column;
        self.search += 1;
        self.seen[index(from)] = (self.search, 0, from);
        self.queue.clear();
        self.queue
            .push(Reverse((0, from.row as u16, from.column as u16)));
        while let Some(Reverse((cost, row, column))) = self.queue.pop() {
            let tile = Position::new(row.into(), column.into());
            if cost > self.seen[index(tile)].1 {
                continue;
            } else if is_end(tile) {
                let before = |&at: &Position| (at != from).then(|| self.seen[index(at)].2);
                self.route.clear();
                self.route.extend(std::iter::successors(Some(tile), before));
                return f64::from(cost) / 577.0;
            }
            for way in Direction::ALL {
                let Some(next) = step(floor, tile, way).filter(|&next| floor.is_firm(next)) else {
                    continue;
                };
                let cost = cost + if way.is_diagonal() { 816 } else { 577 };
                let seen = &mut self.seen[index(next)];
                if seen.0 != self.search || cost < seen.1 {
                    *seen = (self.search, cost, tile);
                    self.queue
                        .push(Reverse((cost, next.row as u16, next.column as u16)));
                }
            }
        }
        f64::INFINITY
    }
}

/// The neighbour in a direction, unless the step to it would cut a corner.
fn step(floor: &Floor, from: Position, way: Direction) -> Option<Position> {
    let to = from.neighbour(way)?;
    let is_firm = |row, column| floor.is_firm(Position::new(row, column));
    (!way.is_diagonal() || is_firm(from.row, to.column) && is_firm(to.row, from.column))
        .then_some(to)
}

/// A batch goes from 1,000 tiles to the nearest of 2,000 items.
fn nearest(criterion: &mut Criterion) {
    let ground = scattered(250, Moves::Octile);
    let (floor, mut starts) = (ground.floor(), sites(&ground, BATCH + 2000));
    let mut items = TileSet::new(250, 250).expect("memory");
    for item in starts.split_off(BATCH) {
        items.insert(item).expect("a tile");
    }
    let (mut router, mut route) = (Router::new(), Route::new());
    let mut by_hand = ByHand {
        seen: vec![Default::default(); 250 * 250],
        search: 0,
        queue: BinaryHeap::new(),
        route: Vec::new(),
    };
    let onto = RouteOptions::new().with_goals(&items);
    for (name, options, is_beside) in [("onto", onto, false), ("beside", onto.beside_goal(), true)]
    {
        let mut ours = |from| {
            (router.route_into(&ground, from, [], &options, &mut route)).expect("a route");
            route.cost()
        };
        let touches = |tile, way| step(floor, tile, way).is_some_and(|next| items.contains(next));
        let is_end = |tile| {
            items.contains(tile)
                || is_beside && Direction::ALL.into_iter().any(|way| touches(tile, way))
        };
        let mut plain = |from| by_hand.nearest(floor, from, is_end);
        assert!(
            starts
                .iter()
                .all(|&from| (ours(from) - plain(from)).abs() < 1e-3)
        );

        let mut group = criterion.benchmark_group(format!("nearest/{name}"));
        group.throughput(Throughput::Elements(BATCH as u64));
        group.bench_function("with_goals", |bencher| {
            bencher.iter(|| starts.iter().map(|&from| ours(from)).sum::<f64>());
        });
        group.bench_function("by_hand", |bencher| {
            bencher.iter(|| starts.iter().map(|&from| plain(from)).sum::<f64>());
        });
    }
}

/// A batch makes 500 edits and takes them back, and after each asks for the size of a room.
fn rooms(criterion: &mut Criterion) {
    let mut ground = scattered(1024, Moves::Octile);
    let mut sites = sites(&ground, BATCH / 2 + 1);
    let pawn = sites.pop().expect("a tile");
    let size = |regions: &Regions| regions.get(pawn).map(|room| regions.sizes()[room]);
    let (mut walker, mut regions) = (Walker::new(Moves::Octile), Regions::new());
    let mut group = criterion.benchmark_group("rooms");
    group.bench_function("whole_floor", |bencher| {
        bencher.iter(|| {
            (walker.regions_into(ground.floor(), &mut regions)).expect("regions");
            size(&regions)
        });
    });
    group.throughput(Throughput::Elements(BATCH as u64));
    group.bench_function("edit_and_ask", |bencher| {
        bencher.iter(|| {
            for &site in sites.iter().chain(&sites) {
                flip_tile(&mut ground, &mut Vec::new(), site);
                black_box(size(ground.regions()));
            }
        });
    });
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_millis(600));
    targets = repair, nearest, rooms
}
criterion_main!(benches);
