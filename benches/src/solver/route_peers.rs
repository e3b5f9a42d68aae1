//! Rival route finders. Each is given the floor in its quickest form, and is not charged for that.

use fast_paths::{FastGraph, InputGraph, PathCalculator};
use floor_solver::walk::Moves;
use floor_solver::{Direction, Floor, Position};
use grid_pathfinding::PathingGrid;
use grid_util::grid::ValueGrid;
use grid_util::point::Point;

/// The length of a straight step, and of an octile diagonal.
const STRAIGHT: usize = 13_860;
const DIAGONAL: usize = 19_601;

/// Tiles numbered in reading order, each with the steps that leave it.
#[derive(Debug)]
pub struct StepGraph {
    columns: usize,
    /// A bit for each of [`Direction::ALL`].
    exits: Vec<u8>,
    offsets: [isize; 8],
    diagonal: usize,
}

impl StepGraph {
    /// The steps that `moves` allow on `floor`.
    pub fn new(floor: &Floor, moves: Moves) -> Self {
        let columns = floor.columns();
        let mut exits = vec![0; floor.rows() * columns];
        for from in &floor.firm_tiles() {
            let directions = moves
                .steps(floor, from)
                .filter_map(|to| Direction::toward(from, to));
            exits[from.row * columns + from.column] = directions.map(|way| 1 << way as u8).sum();
        }
        Self {
            columns,
            exits,
            offsets: Direction::ALL.map(|way| way.rows() * columns as isize + way.columns()),
            diagonal: match moves {
                Moves::King => STRAIGHT,
                Moves::Rook => 2 * STRAIGHT,
                Moves::Octile => DIAGONAL,
                _ => unimplemented!("no rival takes {moves:?} moves"),
            },
        }
    }

    fn number(&self, tile: Position) -> usize {
        tile.row * self.columns + tile.column
    }

    fn steps(&self, tile: usize) -> impl Iterator<Item = (usize, usize)> {
        let exits = self.exits[tile];
        (0..8)
            .filter(move |way| exits >> way & 1 == 1)
            .map(move |way| {
                let length = if Direction::ALL[way].is_diagonal() {
                    self.diagonal
                } else {
                    STRAIGHT
                };
                (tile.wrapping_add_signed(self.offsets[way]), length)
            })
    }

    /// The length of the route that `pathfinding`'s A* finds.
    pub fn a_star(&self, from: Position, to: Position) -> Option<f64> {
        self.cheapest(from, to, |_| 1)
    }

    /// The cost of the route that it finds, given each tile's by its number.
    pub fn cheapest(
        &self,
        from: Position,
        to: Position,
        cost: impl Fn(usize) -> usize,
    ) -> Option<f64> {
        let estimate = |&tile: &usize| {
            let (down, across) = (
                to.row.abs_diff(tile / self.columns),
                to.column.abs_diff(tile % self.columns),
            );
            down.min(across) * self.diagonal + down.abs_diff(across) * STRAIGHT
        };
        let goal = self.number(to);
        let found = pathfinding::prelude::astar(
            &self.number(from),
            |&tile| {
                self.steps(tile)
                    .map(|(next, length)| (next, length * cost(next)))
            },
            estimate,
            |&tile| tile == goal,
        );
        found.map(|(_, length)| length as f64 / STRAIGHT as f64)
    }
}

/// `fast_paths`' contraction hierarchy.
#[allow(missing_debug_implementations, reason = "its calculator has none")]
pub struct Hierarchy<'a> {
    steps: &'a StepGraph,
    graph: FastGraph,
    calculator: PathCalculator,
}

impl<'a> Hierarchy<'a> {
    /// Contracts the graph, which takes seconds for 256² tiles.
    pub fn new(steps: &'a StepGraph) -> Self {
        let mut input = InputGraph::new();
        for from in 0..steps.exits.len() {
            for (to, length) in steps.steps(from) {
                input.add_edge(from, to, length);
            }
        }
        input.freeze();
        let graph = fast_paths::prepare(&input);
        let calculator = fast_paths::create_calculator(&graph);
        Self {
            steps,
            graph,
            calculator,
        }
    }

    /// The length of the route that it finds.
    pub fn route(&mut self, from: Position, to: Position) -> Option<f64> {
        let (from, to) = (self.steps.number(from), self.steps.number(to));
        let path = self.calculator.calc_path(&self.graph, from, to)?;
        Some(path.get_weight() as f64 / STRAIGHT as f64)
    }
}

/// `grid_pathfinding`'s jump point search. It takes a king's steps, but counts a diagonal as 1.41.
#[derive(Debug)]
pub struct JumpGrid(PathingGrid);

fn point(tile: Position) -> Point {
    Point::new(tile.column as i32, tile.row as i32)
}

impl JumpGrid {
    /// With its regions found.
    pub fn new(floor: &Floor) -> Self {
        let mut grid = PathingGrid::new(floor.columns(), floor.rows(), false);
        for tile in &floor.dark_tiles() {
            grid.grid.set_point(point(tile), true);
        }
        grid.initialize();
        grid.generate_components();
        Self(grid)
    }

    /// Edits a tile, and brings the regions up to date.
    pub fn set(&mut self, tile: Position, is_dark: bool) {
        self.0.set_point(point(tile), is_dark);
        self.0.update();
    }

    /// Whether a route joins two tiles.
    pub fn connects(&self, from: Position, to: Position) -> bool {
        self.0.reachable(&point(from), &point(to))
    }

    /// The steps of the route that it finds. It lists only the route's turns.
    pub fn route(&self, from: Position, to: Position) -> Option<f64> {
        let turns = self
            .0
            .get_waypoints_single_goal(point(from), point(to), false)?;
        Some(
            turns
                .windows(2)
                .map(|run| run[0].move_distance(&run[1]))
                .sum::<i32>()
                .into(),
        )
    }
}
