//! The graph against Dijkstra over the tiles, with edits between queries.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use proptest::prelude::*;

use super::search::Stamp;
use super::{GraphSearch, SubgoalGraph, whole};
use crate::grid::SquareMoves;
use crate::walk::engine::bit_lines::Scans;
use crate::walk::engine::frontier::Halt;
use crate::walk::engine::geometry::{Area, Ruler, Spot};
use crate::walk::engine::goals::Goals;

/// A way's length, and then its diagonal steps.
type Cost = (u64, u64);

fn step_cost(moves: SquareMoves, (length, diagonals): Cost, step: Spot) -> Cost {
    let length = length + Ruler::fine(moves).measure(step);
    (length, diagonals + u64::from(step.is_diagonal()))
}

fn least_cost(firm: &Scans, moves: SquareMoves, start: Spot, goals: &[Spot]) -> Option<Cost> {
    let mut is_done = vec![false; (firm.size().row * firm.size().column) as usize];
    let index = |tile: Spot| (tile.row * firm.size().column + tile.column) as usize;
    let mut queue = BTreeSet::from([((0, 0), start)]);
    while let Some((cost, tile)) = queue.pop_first() {
        if goals.contains(&tile) {
            return Some(cost);
        } else if core::mem::replace(&mut is_done[index(tile)], true) {
            continue;
        }
        for step in Spot::STRAIGHTS.into_iter().chain(Spot::DIAGONALS) {
            if step.is_step(tile, moves, |at| firm.is_firm(at)) && !is_done[index(tile + step)] {
                queue.insert((step_cost(moves, cost, step), tile + step));
            }
        }
    }
    None
}

/// The cost of walking from each turn to the next, if every step is allowed.
fn walk(firm: &Scans, moves: SquareMoves, turns: &[Spot]) -> Option<Cost> {
    let (mut tile, mut cost) = (turns[0], (0, 0));
    for &turn in turns {
        for run in (turn - tile).runs(moves) {
            for step in core::iter::repeat_n(run.signum(), run.chebyshev() as usize) {
                step.is_step(tile, moves, |at| firm.is_firm(at))
                    .then_some(())?;
                (tile, cost) = (tile + step, step_cost(moves, cost, step));
            }
        }
    }
    Some(cost)
}

fn check_route(
    (graph, firm): (&SubgoalGraph, &Scans),
    search: &mut GraphSearch,
    start: Spot,
    tiles: &[Spot],
) {
    let (moves, mut goals) = (graph.moves, Goals::default());
    for &tile in tiles {
        goals.add([tile].into_iter()).unwrap();
    }
    goals.finish().unwrap();
    let direct = |&goal: &Spot| Some((walk(firm, moves, &[start, goal])?, goal));
    let direct = tiles.iter().filter_map(direct).min().map(|(_, goal)| goal);
    let mut find = |direct, limit| {
        (search.start((graph, firm), start, &goals, direct, limit)).unwrap();
        let halt = search.advance(graph, &goals, &mut { u64::MAX }).unwrap();
        (halt != Halt::Exhausted).then(|| {
            let mut turns = Vec::new();
            search.trace(graph, &mut turns).unwrap();
            assert!(tiles.contains(&turns[0]));
            turns.push(start);
            turns.reverse();
            walk(firm, moves, &turns).expect("a step is not allowed")
        })
    };
    let least = least_cost(firm, moves, start, tiles);
    assert_eq!(find(direct, None), least, "from {start:?} to {tiles:?}");
    if let (None, Some((length, _))) = (direct, least) {
        let range = length.div_ceil(Ruler::fine(moves).straight) as u32;
        assert_eq!(find(None, Some(range)), least);
        assert_eq!(find(None, Some(range - 1)), None);
    }
}

/// Every corner's tile, with the far ends of its edges and of the edges that may follow each.
fn outline(graph: &SubgoalGraph, firm: &Scans) -> BTreeSet<Vec<Spot>> {
    let mut chains = BTreeSet::new();
    for tile in whole(firm).tiles().filter(|&tile| graph.numbers.has(tile)) {
        chains.insert(vec![tile]);
        for &edge in graph.edges.of(graph.numbers.of(tile) as usize) {
            let next = graph.corners[edge.target()].tile();
            chains.insert(vec![tile, next]);
            for onward in graph.edges.after(edge) {
                chains.insert(vec![tile, next, graph.corners[onward.target()].tile()]);
            }
        }
    }
    chains
}

fn open_floor(size: Spot) -> Scans {
    let word = |_, word: usize| u64::MAX >> (64 * (word + 1)).saturating_sub(size.column as usize);
    Scans::from_words(size, word).unwrap()
}

/// A rectangle or a slanting wall, made firm or dark.
#[derive(Clone, Copy, Debug)]
struct Stroke {
    at: (i32, i32),
    size: (i32, i32),
    slope: i32,
    is_firm: bool,
}

impl Stroke {
    fn paint(self, firm: &mut Scans) -> Area {
        let first = wrapped(firm, self.at);
        let mut changed = Area::at(first);
        for row in 0..self.size.0 {
            for column in 0..self.size.1 {
                let tile =
                    whole(firm).nearest(first + Spot::new(row, column + row * self.slope / 2));
                changed = changed.union(Area::at(tile));
                if firm.is_firm(tile) != self.is_firm {
                    firm.flip(tile);
                }
            }
        }
        changed
    }
}

fn wrapped(firm: &Scans, (row, column): (i32, i32)) -> Spot {
    Spot::new(row % firm.size().row, column % firm.size().column)
}

fn place() -> impl Strategy<Value = (i32, i32)> {
    (0..1000, 0..1000)
}

fn stroke() -> impl Strategy<Value = Stroke> {
    let size = prop_oneof![4 => Just((1, 1)), 2 => (1..16, 1..4), 1 => (1..3, 1..12)];
    let parts = (
        place(),
        size,
        prop_oneof![-4..=4, Just(2), Just(-2)],
        prop::bool::weighted(0.35),
    );
    parts.prop_map(|(at, size, slope, is_firm)| Stroke {
        at,
        size,
        slope,
        is_firm,
    })
}

proptest! {
    #![proptest_config(crate::testing::seeded(48))]

    #[test]
    fn a_mended_graph_is_as_a_new_one_and_its_routes_are_shortest(
        moves in prop::sample::select(&[SquareMoves::King, SquareMoves::Rook, SquareMoves::Octile][..]),
        (rows, columns) in prop_oneof![(1..20, 1..20), (8..20, 30..70), (30..70, 8..20), (34..50, 34..50)],
        walls in prop::collection::vec(stroke(), 0..80),
        share in 1..8usize,
        rounds in prop::collection::vec((stroke(), place(), prop::collection::vec(place(), 1..3)), 12),
    ) {
        let mut firm = open_floor(Spot::new(rows, columns));
        for wall in walls.into_iter().step_by(share * share / 4 + 1) {
            wall.paint(&mut firm);
        }
        let (mut graph, mut search) = (SubgoalGraph::new(&firm, moves).unwrap(), GraphSearch::default());
        for (edit, start, goals) in rounds {
            let start = wrapped(&firm, start);
            let mut goals: Vec<_> = goals.iter().map(|&goal| wrapped(&firm, goal)).collect();
            goals.retain(|&goal| firm.is_firm(goal));
            if firm.is_firm(start) && !goals.is_empty() {
                check_route((&graph, &firm), &mut search, start, &goals);
            }
            let changed = edit.paint(&mut firm);
            graph.mend(&firm, changed).unwrap();
        }
        let new = SubgoalGraph::new(&firm, moves).unwrap();
        prop_assert_eq!(&outline(&graph, &firm) ^ &outline(&new, &firm), BTreeSet::new());
    }
}

/// Walls at 45° with a few tiles about them, where the graph leaves corners out.
#[test]
fn every_route_beside_a_stair_is_shortest() {
    let mut search = GraphSearch::default();
    let size = Spot::new(6, 6);
    for (number, litter) in whole(&open_floor(size)).tiles().enumerate() {
        let mut firm = open_floor(size);
        (1..5).for_each(|at| firm.flip(Spot::new(at, at)));
        let mut graph = SubgoalGraph::new(&firm, SquareMoves::Octile).unwrap();
        for tile in [
            litter,
            wrapped(&firm, (number as i32, 5 * number as i32 / 4)),
        ] {
            firm.flip(tile);
            graph.mend(&firm, Area::at(tile)).unwrap();
        }
        let tiles = || whole(&firm).tiles().filter(|&tile| firm.is_firm(tile));
        for start in tiles().filter(|tile| (tile.row - tile.column).abs() == 1) {
            for goal in tiles() {
                check_route((&graph, &firm), &mut search, start, &[goal]);
                check_route((&graph, &firm), &mut search, goal, &[start]);
            }
        }
    }
}

#[test]
fn a_search_is_not_misled_by_one_that_had_its_stamp() {
    let mut firm = open_floor(Spot::new(9, 9));
    (0..8).for_each(|row| firm.flip(Spot::new(row, 4)));
    let graph = SubgoalGraph::new(&firm, SquareMoves::Octile).unwrap();
    let (mut search, goal) = (GraphSearch::default(), [Spot::new(0, 8)]);
    for start in [Spot::new(7, 3), Spot::ZERO] {
        check_route((&graph, &firm), &mut search, start, &goal);
        search.stamp = Stamp::MAX;
    }
}

#[cfg(not(target_family = "wasm"))]
#[test]
fn a_small_stack_is_enough() {
    let work = || {
        let (mut firm, pillar) = (open_floor(Spot::new(9, 9)), Spot::new(4, 4));
        let mut graph = SubgoalGraph::new(&firm, SquareMoves::Octile).unwrap();
        firm.flip(pillar);
        graph.mend(&firm, Area::at(pillar)).unwrap();
        let (search, goal) = (&mut GraphSearch::default(), Spot::new(8, 8));
        check_route((&graph, &firm), search, Spot::ZERO, &[goal]);
    };
    let thread = std::thread::Builder::new().stack_size(400 << 10);
    thread.spawn(work).unwrap().join().unwrap();
}
