//! The ground as graphs for A*.

use crate::walk::Moves;
use crate::walk::engine::a_star::Graph;
use crate::walk::engine::field::{Edge, Field, SEAM};
use crate::walk::engine::geometry::{Ruler, Spot};
use crate::walk::engine::goals::Goals;
use crate::walk::ground::{Ground, Lengths, Step, Terrain};
use crate::{Board, Direction, Position, SizeError};

/// Off plain squares, the estimate measures the way to each goal, so there must be few.
pub(super) const MOST_ESTIMATED_GOALS: usize = 16;

/// Every step that the ground allows.
pub(super) struct Steps<'a> {
    pub(super) field: &'a mut Field,
    pub(super) ground: &'a Ground<'a>,
    pub(super) goals: &'a Goals,
    pub(super) ruler: (Ruler, u64),
}

impl Steps<'_> {
    /// Starts `field` over for a search from `start`.
    pub(super) fn start(
        field: &mut Field,
        ground: &Ground<'_>,
        start: Position,
    ) -> Result<(), SizeError> {
        field.start_on(ground, false, None)?;
        field.open_at(ground, start);
        Ok(())
    }

    /// The tile that an edge from `tile` leads to, and its price by the ruler.
    #[inline(always)]
    pub(super) fn follow(&self, tile: Spot, cell: usize, edge: Edge) -> (Spot, u64) {
        let (ruler, scale) = self.ruler;
        let far = || Spot::of(self.field.layout.tile(edge.cell));
        match edge.step {
            Step::Link(cost) => (far(), u64::from(cost) * scale),
            Step::Toward(way) => {
                let length = if way.is_diagonal() {
                    ruler.diagonal
                } else {
                    ruler.straight
                };
                let next = match self.field.ways[cell] & SEAM {
                    0 => tile + Spot::new(way.rows() as i32, way.columns() as i32),
                    _ => far(),
                };
                (next, length * u64::from(self.field.costs[edge.cell]))
            }
        }
    }
}

impl Graph for Steps<'_> {
    #[inline(always)]
    fn is_goal(&self, tile: Spot) -> bool {
        self.goals.contains(tile)
    }

    #[inline(always)]
    fn successors(
        &mut self,
        tile: Spot,
        mut visit: impl FnMut(Spot, u64) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let cell = self.field.layout.cell(tile.position());
        self.field.open(self.ground, cell);
        self.field.successors(
            cell,
            #[inline(always)]
            |edge| {
                let (next, price) = self.follow(tile, cell, edge);
                visit(next, price)
            },
        )
    }
}

/// No way from a tile to a goal is shorter by `ruler`. A link might be, so with links it is 0.
#[inline(always)]
pub(super) fn heuristic<'a>(
    ground: &Ground<'_>,
    goals: &'a Goals,
    ruler: Ruler,
) -> impl Fn(Spot) -> u64 + use<'a> {
    let (board, has_links) = (ground.board, !ground.links.is_empty());
    let is_plain =
        board.moves().on_squares().is_some() && !board.wraps_rows() && !board.wraps_columns();
    #[inline(always)]
    move |tile| {
        let length = |offset: (i64, i64)| match board.moves() {
            moves @ Moves::Hex(_) => moves.steps_over(offset) * ruler.straight,
            _ => ruler.measure(Spot::new(offset.0 as i32, offset.1 as i32)),
        };
        let way = |goal: &Spot| {
            board
                .offsets(tile.position(), goal.position())
                .map(length)
                .min()
        };
        match goals.tiles() {
            _ if has_links => 0,
            _ if is_plain => goals.estimate(ruler, tile),
            few if few.len() <= MOST_ESTIMATED_GOALS => {
                few.iter().filter_map(way).min().unwrap_or(0)
            }
            _ => 0,
        }
    }
}

/// The way out for a unit that has been built over: through anything but thin walls, at no cost.
pub(super) struct Rubble<'a>(pub(super) &'a Ground<'a>);

impl Graph for Rubble<'_> {
    fn is_goal(&self, tile: Spot) -> bool {
        self.0.is_free(tile.position())
    }

    fn successors(
        &mut self,
        tile: Spot,
        mut visit: impl FnMut(Spot, u64) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let (from, (ruler, _)) = (tile.position(), self.0.lengths.ruler(self.0.board.moves()));
        for way in Direction::ALL {
            if let Some(to) = self
                .0
                .board
                .step(from, way)
                .filter(|&to| self.allows(from, way, to))
            {
                visit(
                    Spot::of(to),
                    if way.is_diagonal() {
                        ruler.diagonal
                    } else {
                        ruler.straight
                    },
                )?;
            }
        }
        Ok(())
    }
}

impl Terrain for Rubble<'_> {
    fn board(&self) -> Board {
        self.0.board
    }

    fn lengths(&self) -> Lengths {
        self.0.lengths
    }

    fn allows(&self, from: Position, direction: Direction, _: Position) -> bool {
        !self.0.has_wall(from, direction)
    }

    fn cost(&self, _: Position) -> u8 {
        1
    }

    fn link(&self, _: Position, _: Position) -> Option<u16> {
        None
    }
}
