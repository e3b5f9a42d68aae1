//! Routes over terrain: exact, with the index and near enough, beside pathfinding, hexx and
//! `hierarchical_pathfinding`, and what it costs to build the index and to keep it through edits.

mod rivals;
mod terrains;

use std::cell::LazyCell;
use std::hint::black_box;
use std::time::Duration;

use benches::solver::route_peers::StepGraph;
use criterion::measurement::WallTime;
use criterion::{
    BatchSize, BenchmarkGroup, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use floor_solver::walk::{
    MapOptions, Moves, Outcome, PreparedFloor, Route, RouteOptions, Router, WalkMap, Walker,
};
use floor_solver::{HexLayout, Position, Tile, TileSet};
use rivals::{Chunks, Hexes};
use terrains::{Dice, Terrain};

/// The routes in one timing, and the edits.
const QUERIES: usize = 24;
const EDITS: usize = 500;
const CHUNK_SIZES: [usize; 4] = [8, 16, 32, 64];

type Group<'a> = BenchmarkGroup<'a, WallTime>;
type Ends = [Position; 2];

/// A terrain under one kind of moves, and the routes that are asked for.
struct Course<'a> {
    terrain: &'a Terrain,
    plain: PreparedFloor,
    indexed: PreparedFloor,
    ends: Vec<Ends>,
    /// The cost of each route, without an index. The rivals check these.
    least: Vec<f64>,
}

/// Gives the cost of each route that it is asked for.
fn finder<'a>(floor: &'a PreparedFloor, options: RouteOptions<'a>) -> impl FnMut(Ends) -> f64 {
    let (mut router, mut route) = (Router::new(), Route::new());
    move |[from, to]| {
        let outcome = router.route_into(floor, from, [to], &options, &mut route);
        assert_eq!(outcome.unwrap(), Outcome::Reached);
        route.cost()
    }
}

impl<'a> Course<'a> {
    fn new(terrain: &'a Terrain, moves: Moves) -> Self {
        let plain = PreparedFloor::new(terrain.floor(), moves).unwrap();
        let plain = plain.with_costs(terrain.costs()).unwrap();
        let (mut indexed, mut dice) = (plain.clone(), Dice::new(5));
        indexed.build_index().unwrap();
        let largest = plain.regions().largest();
        let pairs = std::iter::repeat_with(|| [(); 2].map(|()| dice.tile(terrain.side)));
        let is_joined = |ends: &Ends| ends.iter().all(|&end| plain.regions().get(end) == largest);
        let ends = Vec::from_iter(pairs.filter(is_joined).take(QUERIES));
        let least = Vec::from_iter(
            ends.iter()
                .copied()
                .map(finder(&plain, RouteOptions::new())),
        );
        Self {
            terrain,
            plain,
            indexed,
            ends,
            least,
        }
    }

    /// Times `find` over all the ends, once `check` has seen it.
    fn time<F: FnMut(Ends) -> T, T>(
        &self,
        group: &mut Group<'_>,
        name: &str,
        mut find: F,
        check: impl FnOnce(&mut F),
    ) {
        let mut check = Some(check);
        group.throughput(Throughput::Elements(QUERIES as u64));
        group.bench_function(name, |bencher| {
            if let Some(check) = check.take() {
                check(&mut find);
            }
            bencher.iter(|| {
                self.ends
                    .iter()
                    .for_each(|&ends| drop(black_box(find(ends))));
            });
        });
    }

    /// Checks that no route costs more than `most` times the `least`, and says by how much they do.
    fn compare(&self, find: impl FnMut(Ends) -> f64, least: &[f64], most: f64) {
        let costs = self.ends.iter().copied().map(find);
        let ratios = Vec::from_iter(costs.zip(least).map(|(cost, least)| cost / least));
        assert!(
            ratios
                .iter()
                .all(|ratio| (0.9999..most + 1e-4).contains(ratio)),
            "{ratios:?}"
        );
        if most > 1.0 {
            let (mean, worst) = (
                ratios.iter().sum::<f64>() / QUERIES as f64,
                ratios.iter().fold(1.0, |worst, ratio| ratio.max(worst)),
            );
            println!(
                "dearer by {:.1}%, at worst {:.1}%",
                (mean - 1.0) * 100.0,
                (worst - 1.0) * 100.0
            );
        }
    }

    fn time_rival(&self, group: &mut Group<'_>, name: &str, find: impl FnMut(Ends) -> f64) {
        self.time(group, name, find, |find| {
            self.compare(find, &self.least, 1.0);
        });
    }

    /// The routes are checked against those of `plain`, and must allocate nothing the second time.
    fn time_ours(
        &self,
        group: &mut Group<'_>,
        name: &str,
        [floor, plain]: [&PreparedFloor; 2],
        options: RouteOptions<'_>,
        most: f64,
    ) {
        let asked = if most > 1.0 {
            options.near_enough()
        } else {
            options
        };
        self.time(group, name, finder(floor, asked), |find| {
            let least = Vec::from_iter(self.ends.iter().copied().map(finder(plain, options)));
            self.compare(&mut *find, &least, most);
            let warm =
                allocation_counter::measure(|| self.ends.iter().for_each(|&ends| _ = find(ends)));
            assert_eq!(warm.count_total, 0, "{name} allocates when warm");
        });
    }

    fn routes(&self, group: &mut Group<'_>) {
        let (plain, indexed, options) = (
            [&self.plain; 2],
            [&self.indexed, &self.plain],
            RouteOptions::new(),
        );
        self.time_ours(group, "route/exact", plain, options, 1.0);
        self.time_ours(group, "route/index", indexed, options, 1.0);
        self.time_ours(group, "route/near-enough", indexed, options, 1.1);
    }

    fn blocked_routes(&self, group: &mut Group<'_>) {
        let (side, mut dice) = (self.terrain.side, Dice::new(6));
        let mut blocked = TileSet::new(side, side).unwrap();
        while blocked.iter().count() < side * side / 1000 {
            blocked.insert(dice.tile(side)).unwrap();
        }
        let options = RouteOptions::new().with_blocked(&blocked);
        self.time_ours(group, "blocked/exact", [&self.plain; 2], options, 1.0);
        self.time_ours(
            group,
            "blocked/index",
            [&self.indexed, &self.plain],
            options,
            1.0,
        );
    }

    fn building(&self, group: &mut Group<'_>) {
        let (mut walker, mut map) = (Walker::new(self.plain.moves()), WalkMap::new());
        group.throughput(Throughput::Elements(1));
        group.bench_function("whole-map", |bencher| {
            bencher.iter(|| {
                walker
                    .map_into(&self.plain, [self.ends[0][0]], &MapOptions::new(), &mut map)
                    .unwrap();
            });
        });
        group.bench_function("build-index", |bencher| {
            bencher.iter_batched_ref(
                || self.plain.clone(),
                |floor| floor.build_index().unwrap(),
                BatchSize::PerIteration,
            );
        });
        assert!(self.indexed.index_bytes() <= Some(32 * self.terrain.tiles.len()));
    }

    /// A third of the edits make a tile dark, and the rest make it firm at a cost from 1 to 9.
    fn edits(&self) -> Vec<(Position, u8)> {
        let mut dice = Dice::new(7);
        let edit = |_| {
            (
                dice.tile(self.terrain.side),
                if dice.below(3) == 0 {
                    0
                } else {
                    1 + dice.below(9) as u8
                },
            )
        };
        (0..EDITS).map(edit).collect()
    }

    fn time_edits<T>(
        &self,
        group: &mut Group<'_>,
        name: &str,
        fresh: impl Fn() -> T,
        set: impl Fn(&mut T, Position, u8),
    ) {
        let edits = self.edits();
        let edit_all = |world: &mut T| {
            edits
                .iter()
                .for_each(|&(tile, cost)| set(world, tile, cost));
        };
        group.throughput(Throughput::Elements(EDITS as u64));
        group.bench_function(name, |bencher| {
            bencher.iter_batched_ref(&fresh, edit_all, BatchSize::PerIteration);
        });
    }

    fn editing(&self, group: &mut Group<'_>) {
        let set = |floor: &mut PreparedFloor, tile, cost| {
            if cost > 0 {
                floor.set_cost(tile, cost).unwrap();
            }
            floor
                .set(tile, if cost == 0 { Tile::Dark } else { Tile::Firm })
                .unwrap();
        };
        self.time_edits(group, "edit/index", || self.indexed.clone(), set);
        let [edited, plain] = [&self.indexed, &self.plain].map(|floor| {
            let mut floor = floor.clone();
            self.edits()
                .into_iter()
                .for_each(|(tile, cost)| set(&mut floor, tile, cost));
            floor
        });
        self.time_ours(
            group,
            "edited/index",
            [&edited, &plain],
            RouteOptions::new().or_closest(),
            1.0,
        );
    }

    fn beside_pathfinding(&self, group: &mut Group<'_>) {
        let steps = StepGraph::new(self.plain.floor(), self.plain.moves());
        let cost = |tile: usize| self.terrain.tiles[tile].into();
        self.time_rival(group, "route/pathfinding", |[from, to]| {
            steps.cheapest(from, to, cost).unwrap()
        });
    }

    fn beside_chunks(&self, group: &mut Group<'_>) {
        for size in CHUNK_SIZES {
            let chunks = LazyCell::new(|| Chunks::new(self.terrain, size));
            self.time(
                group,
                &format!("route/hierarchical-{size}"),
                |ends| chunks.route(ends),
                |find| {
                    self.compare(|ends| chunks.cost(find(ends)), &self.least, f64::INFINITY);
                },
            );
            self.time_edits(
                group,
                &format!("edit/hierarchical-{size}"),
                || Chunks::clone(&chunks),
                Chunks::set,
            );
        }
    }
}

fn terrains(criterion: &mut Criterion) {
    for (name, terrain) in [
        ("colony-256", Terrain::colony(256, &mut Dice::new(1))),
        ("noise-512", Terrain::noise(512, &mut Dice::new(2))),
        (
            "countryside-1024",
            Terrain::countryside(1024, &mut Dice::new(3)),
        ),
    ] {
        for (moves_name, moves) in [
            ("octile", Moves::Octile),
            ("rook", Moves::Rook),
            ("hex", Moves::Hex(HexLayout::OddR)),
        ] {
            let course = Course::new(&terrain, moves);
            let group = &mut criterion.benchmark_group(format!("terrain/{name}/{moves_name}"));
            group.sampling_mode(SamplingMode::Flat);
            course.routes(group);
            if let Moves::Hex(_) = moves {
                course.time_rival(group, "route/hexx", |ends| Hexes(&terrain).hexx(ends));
                course.time_rival(group, "route/pathfinding", |ends| {
                    Hexes(&terrain).pathfinding(ends)
                });
                continue;
            }
            course.beside_pathfinding(group);
            course.building(group);
            course.editing(group);
            match moves {
                Moves::Rook => course.beside_chunks(group),
                _ => course.blocked_routes(group),
            }
        }
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500));
    targets = terrains
}
criterion_main!(benches);
