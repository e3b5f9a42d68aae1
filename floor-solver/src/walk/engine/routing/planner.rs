//! Takes a query through the searches that suit it, a slice of effort at a time.
//!
//! ```text
//! no goal in the start's region       no search at all
//! tiles differ in cost                A*, a tile at a time
//! nothing in the way                  the direct route
//! an index, and no tile blocked       the subgoal graph
//! otherwise                           jump points; and A* if they have cost more than it would
//! ```

use alloc::vec::Vec;

use super::a_star::{self, cheapest};
use super::digital_lines::{bent, is_walk};
use super::frontier::{Frontier, Halt};
use super::geometry::{Area, Ruler, Spot};
use super::goals::Goals;
use super::ground::{BlockCache, Ground, LazyGround};
use super::jump_points;
use super::obstacles::Obstacles;
use super::rays::Rays;
use super::span_fill::SpanFill;
use super::subgoal_graph::{GraphSearch, MOST_GOALS};
use super::terrain::{Query, Terrain};
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::{Position, SizeError};

/// Where regions cannot tell, a search that has taken this effort looks whether its goals are shut
/// in a pocket of up to so many spans.
const POCKET_EFFORT: u64 = 4096;
const POCKET_SPANS: usize = 128;
/// The effort for each tile of the floor after which jump points give way to A*.
const PATIENCE: u64 = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Progress {
    Reached,
    Closest,
    #[default]
    NoRoute,
    Paused,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Engine {
    #[default]
    JumpPoints,
    Tiles,
    Graph,
}

/// What the goals are.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Aim {
    #[default]
    Targets,
    /// The closest tiles that can be reached at all.
    Closest,
    /// There are none: the search visits every tile within the limit.
    Everywhere,
}

#[derive(Clone, Default)]
pub(crate) struct Planner {
    pub(crate) query: Query,
    progress: Progress,
    aim: Aim,
    engine: Engine,
    /// By this engine, on this aim.
    spent: u64,
    goals: Goals,
    /// The route found, from its end back to its start. A bent line joins each tile to the next.
    turns: Vec<Spot>,
    frontier: Frontier,
    rays: Rays,
    graph_search: GraphSearch,
    cache: BlockCache,
    fill: SpanFill,
}

impl Planner {
    /// Begins to answer `self.query`, whose tiles are all on the floor.
    pub(crate) fn start(&mut self, terrain: &Terrain<'_>) -> Result<(), SizeError> {
        (self.progress, self.aim) = (Progress::NoRoute, Aim::Targets);
        self.query.targets.sort_unstable();
        if self.query.targets.is_empty() || !terrain.floor.is_firm(self.query.start.position()) {
            return Ok(());
        }
        self.query.find_goals(terrain, &mut self.goals)?;
        if self.goals.tiles().is_empty() {
            return self.settle(terrain, true);
        }
        self.choose_engine(terrain)
    }

    /// Goes on until the query is answered or `effort` is spent. The terrain is as at the start.
    pub(crate) fn advance(
        &mut self,
        terrain: &Terrain<'_>,
        mut effort: u64,
    ) -> Result<Progress, SizeError> {
        let patience =
            POCKET_EFFORT + PATIENCE * terrain.floor.rows() as u64 * terrain.floor.columns() as u64;
        while self.progress == Progress::Paused && effort > 0 {
            let may_be_shut_in = self.spent < POCKET_EFFORT
                && self.aim == Aim::Targets
                && (terrain.regions.is_none() || terrain.blocked.is_some());
            let slice = effort.min(match self.engine {
                _ if may_be_shut_in => POCKET_EFFORT - self.spent,
                Engine::JumpPoints => patience - self.spent,
                Engine::Tiles | Engine::Graph => u64::MAX,
            });
            let mut left = slice;
            let halt = self.search(terrain, &mut left)?;
            effort -= slice - left;
            self.spent += slice - left;
            match halt {
                Halt::Arrived(node) => self.arrive(terrain, node)?,
                Halt::Exhausted => self.settle(terrain, false)?,
                Halt::OutOfEffort if may_be_shut_in && self.spent == POCKET_EFFORT => {
                    if self.is_shut_in(terrain)? {
                        self.settle(terrain, true)?;
                    }
                }
                Halt::OutOfEffort
                    if self.engine == Engine::JumpPoints && self.spent == patience =>
                {
                    self.start_engine(terrain, Engine::Tiles)?;
                }
                Halt::OutOfEffort => {}
            }
        }
        Ok(self.progress)
    }

    pub(crate) fn obstacles<'a>(&'a self, terrain: &Terrain<'a>) -> Obstacles<'a> {
        self.query.obstacles(terrain)
    }

    /// Appends every tile of the route found, and returns how many of its steps are diagonal.
    pub(crate) fn write(
        &self,
        moves: SquareMoves,
        tiles: &mut Vec<Position>,
    ) -> Result<usize, SizeError> {
        let (mut tile, mut diagonals) = (self.query.start, 0);
        memory::push(tiles, tile.position())?;
        for &turn in self.turns.iter().rev() {
            for run in (turn - tile).runs(moves) {
                let (steps, step) = (run.chebyshev() as usize, run.signum().position());
                let mut at = tile.position();
                memory::reserve(tiles, steps)?;
                tiles.extend((0..steps).map(|_| {
                    at.row = at.row.wrapping_add(step.row);
                    at.column = at.column.wrapping_add(step.column);
                    at
                }));
                diagonals += steps * usize::from(run.is_diagonal());
                tile = tile + run;
            }
        }
        Ok(diagonals)
    }

    fn choose_engine(&mut self, terrain: &Terrain<'_>) -> Result<(), SizeError> {
        if terrain.costs.is_some() {
            return self.start_engine(terrain, Engine::Tiles);
        }
        let (start, goals, moves) = (self.query.start, self.goals.tiles(), terrain.moves);
        let (ruler, obstacles) = (Ruler::fine(moves), self.query.obstacles(terrain));
        let length = |goal: &Spot| ruler.measure(*goal - start);
        let is_direct = |goal: &Spot| {
            length(goal) <= ruler.limit(self.query.wishes.limit)
                && is_walk(
                    start,
                    bent(start, *goal, moves),
                    moves,
                    #[inline(always)]
                    |at| obstacles.is_free(at),
                )
        };
        let nearest = goals.iter().copied().min_by_key(length);
        if let Some(goal) = nearest.filter(is_direct) {
            self.turns.clear();
            memory::push(&mut self.turns, goal)?;
            self.finish();
            return Ok(());
        }
        match terrain.graph.zip(terrain.scans) {
            Some(index) if terrain.blocked.is_none() && goals.len() <= MOST_GOALS => {
                let others = goals.iter().copied().filter(|&goal| Some(goal) != nearest);
                let direct = others.filter(is_direct).min_by_key(length);
                (self.graph_search).start(
                    index,
                    start,
                    &self.goals,
                    direct,
                    self.query.wishes.limit,
                )?;
                (self.engine, self.spent, self.progress) = (Engine::Graph, 0, Progress::Paused);
                Ok(())
            }
            _ => self.start_engine(terrain, Engine::JumpPoints),
        }
    }

    fn start_engine(&mut self, terrain: &Terrain<'_>, engine: Engine) -> Result<(), SizeError> {
        let (size, start) = (Obstacles::of(terrain.floor).size(), self.query.start);
        if terrain.scans.is_none() || terrain.blocked.is_some() {
            self.cache.start(size)?;
        }
        self.rays.forget(size)?;
        let ruler = cheapest(terrain.moves, terrain.costs);
        let limit = Ruler::fine(terrain.moves).limit(self.query.wishes.limit);
        let estimate = self.goals.estimate(ruler, start);
        (self.frontier).start(size, start, estimate, ruler.straight, limit)?;
        (self.engine, self.spent, self.progress) = (engine, 0, Progress::Paused);
        Ok(())
    }

    fn search(&mut self, terrain: &Terrain<'_>, effort: &mut u64) -> Result<Halt, SizeError> {
        if let (Engine::Graph, Some(graph)) = (self.engine, terrain.graph) {
            return self.graph_search.advance(graph, &self.goals, effort);
        }
        let mut walk = Walk {
            frontier: &mut self.frontier,
            rays: (self.engine == Engine::JumpPoints).then_some(&mut self.rays),
            goals: &self.goals,
            terrain,
        };
        match terrain.scans.filter(|_| terrain.blocked.is_none()) {
            Some(scans) => walk.advance(scans.view(), effort),
            None => {
                let ground = LazyGround {
                    cache: &mut self.cache,
                    obstacles: self.query.obstacles(terrain),
                    needs_columns: walk.rays.is_some()
                        && !matches!(terrain.moves, SquareMoves::Rook),
                };
                walk.advance(ground, effort)
            }
        }
    }

    fn is_shut_in(&mut self, terrain: &Terrain<'_>) -> Result<bool, SizeError> {
        let obstacles = self.query.obstacles(terrain);
        let pocket =
            (self.fill).fill(&obstacles, terrain.moves, self.goals.tiles(), POCKET_SPANS)?;
        let holds_start = |span: &Area| span.gap(self.query.start) == Spot::ZERO;
        Ok(pocket.is_some_and(|spans| !spans.iter().any(holds_start)))
    }

    fn arrive(&mut self, terrain: &Terrain<'_>, node: u32) -> Result<(), SizeError> {
        self.turns.clear();
        match (self.engine, terrain.graph) {
            (Engine::Graph, Some(graph)) => self.graph_search.trace(graph, &mut self.turns)?,
            _ => self.frontier.trace(node, &mut self.turns)?,
        }
        self.finish();
        Ok(())
    }

    fn finish(&mut self) {
        self.progress = match self.aim {
            Aim::Targets => Progress::Reached,
            Aim::Closest | Aim::Everywhere => Progress::Closest,
        };
    }

    /// The goals are out of reach, and maybe known to be cut off at any length: aims lower.
    fn settle(&mut self, terrain: &Terrain<'_>, is_cut_off: bool) -> Result<(), SizeError> {
        self.progress = Progress::NoRoute;
        let (query, goals) = (&self.query, &mut self.goals);
        match self.aim {
            _ if !query.wishes.or_closest => Ok(()),
            Aim::Targets if is_cut_off || query.wishes.limit.is_none() => {
                let obstacles = query.obstacles(terrain);
                let spans =
                    (self.fill).fill(&obstacles, terrain.moves, &[query.start], usize::MAX)?;
                query.find_closest(terrain.unit, spans.into_iter().flatten().copied(), goals)?;
                self.aim = Aim::Closest;
                self.choose_engine(terrain)
            }
            Aim::Targets | Aim::Closest => {
                goals.clear();
                goals.finish()?;
                self.aim = Aim::Everywhere;
                self.start_engine(terrain, Engine::Tiles)
            }
            Aim::Everywhere => {
                let nodes = &self.frontier.nodes;
                query.find_closest(
                    terrain.unit,
                    nodes.iter().map(|node| Area::at(node.tile)),
                    goals,
                )?;
                let closest = goals
                    .tiles()
                    .iter()
                    .filter_map(|&tile| self.frontier.numbers.get(tile));
                let best = closest.min_by_key(|&node| nodes[node as usize].length);
                self.arrive(terrain, best.unwrap_or(0))
            }
        }
    }
}

/// A search over the tiles themselves, on either kind of ground.
struct Walk<'a> {
    frontier: &'a mut Frontier,
    /// With none, it goes a tile at a time.
    rays: Option<&'a mut Rays>,
    goals: &'a Goals,
    terrain: &'a Terrain<'a>,
}

impl Walk<'_> {
    fn advance(&mut self, ground: impl Ground, effort: &mut u64) -> Result<Halt, SizeError> {
        let Terrain { moves, costs, .. } = *self.terrain;
        match &mut self.rays {
            Some(rays) => {
                jump_points::advance(self.frontier, rays, ground, self.goals, moves, effort)
            }
            None => a_star::advance(self.frontier, ground, self.goals, moves, costs, effort),
        }
    }
}
