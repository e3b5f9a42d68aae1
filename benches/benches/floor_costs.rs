//! Maps over costs beside pathfinding's `dijkstra_all`, and territory and flow beside a plain map.
//!
//! `WALK_MAPS` adds your own floors, as it does for `floor_walks`.

use std::time::Duration;

use benches::solver::dungeons;
use benches::solver::walk_peers::{DijkstraAll, WalkPeer, central_source};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, criterion_group, criterion_main};
use floor_solver::walk::{FlowField, MapOptions, Moves, Territory, WalkMap, Walker};
use floor_solver::{Costs, Direction, Floor, Position};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const SEED: u64 = 1;
/// Each with the lengths of a straight and a diagonal step.
const MOVES: [(&str, Moves, [u8; 2]); 2] = [
    ("king", Moves::King, [1, 1]),
    ("octile", Moves::Octile, [70, 99]),
];

type Group<'a> = BenchmarkGroup<'a, WallTime>;

/// Times `fill`, which must allocate nothing once `answer` is warm, and then checks its answer.
fn time<T: Default, E: std::fmt::Debug>(
    group: &mut Group<'_>,
    name: &str,
    mut fill: impl FnMut(&mut T) -> Result<(), E>,
    check: impl Fn(&T),
) {
    let (mut answer, mut is_checked) = (T::default(), false);
    group.bench_function(name, |bencher| {
        if !std::mem::replace(&mut is_checked, true) {
            fill(&mut answer).expect("an answer");
            let warm = allocation_counter::measure(|| fill(&mut answer).expect("an answer"));
            assert_eq!(warm.count_total, 0, "{name} allocates when warm");
            check(&answer);
        }
        bencher.iter(|| fill(&mut answer));
    });
}

/// Every tile costs from 1 to 9, at random.
fn cost_map(group: &mut Group<'_>, floor: &Floor, moves: Moves, lengths: [u8; 2]) {
    let Some(source) = central_source(floor, moves) else {
        return;
    };
    let mut random = SplitMix64::seed_from_u64(SEED);
    let costs = Costs::from_fn(floor.rows(), floor.columns(), |_| {
        1 + (random.next_u32() % 9) as u8
    });
    let costs = costs.expect("memory for costs");
    let options = MapOptions::new()
        .with_costs(&costs)
        .with_step_lengths(lengths[0], lengths[1]);
    let (mut walker, peer) = (Walker::new(moves), || {
        DijkstraAll::new(floor, &costs, moves, lengths)
    });
    let fill = |map: &mut WalkMap| walker.map_into(floor, [source], &options, map);
    time(group, "cost-map/floor-solver", fill, |map| {
        let mut peer = peer();
        peer.run(source);
        assert!(peer.agrees_with(map), "the maps differ");
    });
    let mut peer = peer();
    group.bench_function("cost-map/pathfinding", |bencher| {
        bencher.iter(|| peer.run(source));
    });
}

/// From `count` firm tiles, picked at random.
fn territory(group: &mut Group<'_>, floor: &Floor, moves: Moves, count: usize) {
    let (firm, mut random): (Vec<_>, _) = (
        floor.firm_tiles().iter().collect(),
        SplitMix64::seed_from_u64(SEED),
    );
    let sources: Vec<_> = (0..count)
        .filter_map(|_| {
            firm.get(random.next_u32() as usize % firm.len().max(1))
                .copied()
        })
        .collect();
    let (mut walker, sources) = (Walker::new(moves), || sources.iter().copied());
    // Twice the length for every step gives the same territory, by the other engine.
    let doubled = MapOptions::new().with_step_lengths(2, 2);
    let steps = MapOptions::new().with_step_lengths(1, 1);
    let expected = || {
        Walker::new(moves)
            .territory(floor, sources(), &doubled)
            .expect("a territory")
    };
    let check_map = |map: &WalkMap| {
        assert!(
            map.iter()
                .map(|(tile, steps)| (tile, 2 * steps))
                .eq(expected().map().iter())
        );
    };

    let fill = |map: &mut WalkMap| walker.map_into(floor, sources(), &steps, map);
    time(group, &format!("from-{count}/plain-map"), fill, check_map);
    let fill = |lands: &mut Territory| walker.territory_into(floor, sources(), &steps, lands);
    time(group, &format!("from-{count}/territory"), fill, |lands| {
        check_map(lands.map());
        assert!(lands.iter().eq(expected().iter()), "the territories differ");
    });
}

fn flow_field(group: &mut Group<'_>, floor: &Floor, moves: Moves) {
    let map = Walker::new(moves)
        .distances(floor, central_source(floor, moves), None)
        .expect("a map");
    time(
        group,
        "flow-field",
        |flow| map.flow_field_into(flow),
        |flow: &FlowField| {
            let step = |tile| Direction::toward(tile, map.step_toward(tile)?);
            assert!(map.iter().all(|(tile, _)| flow.get(tile) == step(tile)));
        },
    );
}

fn whole_floors(criterion: &mut Criterion) {
    for (name, floor) in &dungeons::game_floors() {
        for (moves_name, moves, lengths) in MOVES {
            let mut group = criterion.benchmark_group(format!("costs/{name}/{moves_name}"));
            group.sampling_mode(SamplingMode::Flat);
            cost_map(&mut group, floor, moves, lengths);
            for count in [16, 1000] {
                territory(&mut group, floor, moves, count);
            }
            flow_field(&mut group, floor, moves);
        }
    }
}

/// Two sources at opposite corners of a large floor, with a range of 8.
fn far_apart(criterion: &mut Criterion) {
    let floor = Floor::new(4096, 4096).expect("memory for a floor");
    let (mut walker, sources) = (
        Walker::new(Moves::King),
        [Position::new(10, 10), Position::new(4080, 4080)],
    );
    let fill = |map: &mut WalkMap| walker.distances_into(&floor, sources, Some(8), map);
    time(
        &mut criterion.benchmark_group("costs/open-4096"),
        "far-apart",
        fill,
        |map| {
            assert_eq!(map.iter().count(), 2 * 17 * 17);
        },
    );
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = whole_floors, far_apart
}
criterion_main!(benches);
