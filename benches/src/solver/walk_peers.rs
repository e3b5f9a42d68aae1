//! Other ways to a map of walking distances. Each converts its floor once and keeps what buffers it
//! can, so that timing `run` charges it for the search alone.

use std::collections::{HashMap, VecDeque};

use bracket_pathfinding::prelude::{BaseMap, DijkstraMap, SmallVec};
use floor_solver::walk::{Moves, WalkMap, Walker};
use floor_solver::{Costs, Direction, Floor, Position};

/// The tile of the floor's largest region that is nearest to its middle, if any tile is firm.
pub fn central_source(floor: &Floor, moves: Moves) -> Option<Position> {
    let regions = Walker::new(moves).regions(floor).ok()?;
    let tiles = regions.to_tile_set(regions.largest()?).ok()?;
    let (row, column) = (floor.rows() / 2, floor.columns() / 2);
    (tiles.iter()).min_by_key(|tile| tile.row.abs_diff(row) + tile.column.abs_diff(column))
}

/// A rival's search for the steps from one source to every tile.
pub trait WalkPeer {
    /// Fills its map.
    fn run(&mut self, source: Position);

    /// A tile's distance in the last map.
    fn get(&self, tile: Position) -> Option<u32>;

    /// Whether the last map is the same as ours.
    fn agrees_with(&self, ours: &WalkMap) -> bool {
        (0..ours.rows())
            .flat_map(|row| (0..ours.columns()).map(move |column| Position::new(row, column)))
            .all(|tile| self.get(tile) == ours.get(tile))
    }
}

/// A `bool` for each tile, with a dark rim that spares the rivals any test for the edge.
#[derive(Debug)]
struct Grid {
    width: usize,
    firm: Vec<bool>,
    moves: Moves,
}

impl Grid {
    fn new(floor: &Floor, moves: Moves) -> Self {
        let width = floor.columns() + 2;
        let firm = vec![false; width * (floor.rows() + 2)];
        let mut grid = Self { width, firm, moves };
        for tile in &floor.firm_tiles() {
            let index = grid.index(tile);
            grid.firm[index] = true;
        }
        grid
    }

    fn index(&self, tile: Position) -> usize {
        (tile.row + 1) * self.width + tile.column + 1
    }

    #[inline(always)]
    fn for_each_exit(&self, from: usize, mut visit: impl FnMut(usize)) {
        let (above, below) = (from - self.width, from + self.width);
        for to in [above, from - 1, from + 1, below] {
            if self.firm[to] {
                visit(to);
            }
        }
        let cuts_corners = match self.moves {
            Moves::Rook => return,
            Moves::King => true,
            Moves::Octile => false,
            other => unreachable!("the rivals do not know {other:?}"),
        };
        for vertical in [above, below] {
            for beside in [from - 1, from + 1] {
                let to = vertical + beside - from;
                let fits = || cuts_corners || self.firm[vertical] && self.firm[beside];
                if self.firm[to] && fits() {
                    visit(to);
                }
            }
        }
    }
}

impl BaseMap for Grid {
    fn get_available_exits(&self, from: usize) -> SmallVec<[(usize, f32); 10]> {
        let mut exits = SmallVec::new();
        self.for_each_exit(from, |to| exits.push((to, 1.0)));
        exits
    }
}

/// bracket-pathfinding's `DijkstraMap`, with every step at cost 1. It allocates its open list on
/// every run.
#[expect(missing_debug_implementations, reason = "`DijkstraMap` has none")]
pub struct Bracket {
    grid: Grid,
    map: DijkstraMap,
}

impl Bracket {
    /// Converts the floor.
    pub fn new(floor: &Floor, moves: Moves) -> Self {
        let grid = Grid::new(floor, moves);
        let map = DijkstraMap::new_empty(grid.width, floor.rows() + 2, f32::MAX);
        Self { grid, map }
    }
}

impl WalkPeer for Bracket {
    fn run(&mut self, source: Position) {
        let source = self.grid.index(source);
        DijkstraMap::clear(&mut self.map);
        // It does not do this itself, and would leave the source at 2.
        self.map.map[source] = 0.0;
        DijkstraMap::build(&mut self.map, &[source], &self.grid);
    }

    fn get(&self, tile: Position) -> Option<u32> {
        let distance = self.map.map[self.grid.index(tile)];
        (distance < f32::MAX).then_some(distance as u32)
    }
}

/// Breadth-first search with a queue of single tiles.
#[derive(Debug)]
pub struct QueueBfs {
    grid: Grid,
    distances: Vec<u32>,
    queue: VecDeque<usize>,
}

impl QueueBfs {
    /// Converts the floor.
    pub fn new(floor: &Floor, moves: Moves) -> Self {
        let grid = Grid::new(floor, moves);
        Self {
            distances: vec![u32::MAX; grid.firm.len()],
            queue: VecDeque::new(),
            grid,
        }
    }
}

impl WalkPeer for QueueBfs {
    fn run(&mut self, source: Position) {
        let source = self.grid.index(source);
        self.distances.fill(u32::MAX);
        self.distances[source] = 0;
        self.queue.push_back(source);
        while let Some(from) = self.queue.pop_front() {
            let distance = self.distances[from] + 1;
            self.grid.for_each_exit(from, |to| {
                if self.distances[to] == u32::MAX {
                    self.distances[to] = distance;
                    self.queue.push_back(to);
                }
            });
        }
    }

    fn get(&self, tile: Position) -> Option<u32> {
        Some(self.distances[self.grid.index(tile)]).filter(|&distance| distance != u32::MAX)
    }
}

/// pathfinding's `dijkstra_all`, over numbered tiles. It allocates its map on every run.
#[derive(Debug)]
pub struct DijkstraAll {
    grid: Grid,
    costs: Vec<u8>,
    /// From a tile to its neighbours, straight ones first.
    offsets: [isize; 8],
    straight: u32,
    diagonal: u32,
    source: usize,
    map: HashMap<u32, (u32, u32)>,
}

impl DijkstraAll {
    /// Converts the floor and its costs.
    pub fn new(floor: &Floor, costs: &Costs, moves: Moves, [straight, diagonal]: [u8; 2]) -> Self {
        let grid = Grid::new(floor, moves);
        let mut padded = vec![0; grid.firm.len()];
        for tile in &floor.firm_tiles() {
            padded[grid.index(tile)] = costs[tile];
        }
        Self {
            offsets: Direction::ALL.map(|way| way.rows() * grid.width as isize + way.columns()),
            grid,
            costs: padded,
            straight: straight.into(),
            diagonal: diagonal.into(),
            source: 0,
            map: HashMap::new(),
        }
    }
}

impl WalkPeer for DijkstraAll {
    fn run(&mut self, source: Position) {
        self.source = self.grid.index(source);
        self.map = pathfinding::prelude::dijkstra_all(&(self.source as u32), |&from| {
            let mut exits = SmallVec::<[(u32, u32); 8]>::new();
            self.grid.for_each_exit(from as usize, |to| {
                let is_straight = self.offsets[..4].contains(&(to as isize - from as isize));
                let length = if is_straight {
                    self.straight
                } else {
                    self.diagonal
                };
                exits.push((to as u32, length * u32::from(self.costs[to])));
            });
            exits
        });
    }

    fn get(&self, tile: Position) -> Option<u32> {
        let index = self.grid.index(tile);
        let reached = self.map.get(&(index as u32)).map(|&(_, cost)| cost);
        reached.or((index == self.source).then_some(0))
    }
}
