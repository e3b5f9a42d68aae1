//! The steps between a field's cells: those that a search takes, and those by which it came.

use super::{Field, LINKED, SEAM, UNREACHED};
use crate::grid::Moves;
use crate::walk::engine::layout::each_direction;
use crate::walk::ground::{Lengths, Step, Terrain, directions};
use crate::{Board, Direction, Position};

/// A step between one cell and another.
#[derive(Clone, Copy)]
pub(crate) struct Edge {
    /// The other cell.
    pub(crate) cell: usize,
    /// Its direction is from the one cell to the other.
    pub(crate) step: Step,
    pub(crate) price: u32,
}

impl Field {
    /// Gives `visit` each step that the search takes from a cell that has been opened.
    #[inline(always)]
    pub(crate) fn successors<E>(
        &self,
        cell: usize,
        mut visit: impl FnMut(Edge) -> Result<(), E>,
    ) -> Result<(), E> {
        let (ways, rule) = (self.ways_at(cell), &self.rule);
        for direction in directions(ways as u8) {
            let next = match ways & SEAM {
                0 => self.layout.beside(cell, direction),
                _ => (rule.board.step(self.layout.tile(cell), direction))
                    .map_or(cell, |tile| self.layout.cell(tile)),
            };
            let cost = self.cost_at(if rule.is_backward { cell } else { next });
            let price = rule.price(direction, cost);
            visit(Edge {
                cell: next,
                step: Step::Toward(direction),
                price,
            })?;
        }
        if ways & LINKED != 0 {
            for link in self.links.at(self.layout.tile(cell), rule.is_backward) {
                if let Some(next) = self.cell(link.there).filter(|&next| self.costs[next] != 0) {
                    visit(self.link_edge(next, link.cost))?;
                }
            }
        }
        Ok(())
    }

    /// The steps by which the search can come to `tile` from a tile with a value, in the order that
    /// breaks ties. Each is given as seen from `tile`, with the tile at its other end.
    #[inline]
    pub(crate) fn predecessors(&self, tile: Position) -> impl Iterator<Item = (Position, Edge)> {
        self.steps_to(tile, |_| true)
    }

    /// The steps back along the cheapest ways to `tile`.
    #[inline]
    pub(crate) fn ways_back(&self, tile: Position) -> impl Iterator<Item = (Position, Edge)> {
        let here = self.get(tile);
        self.steps_to(tile, move |offer| Some(offer) == here)
    }

    /// Those of the [predecessors](Self::predecessors) whose value and price add up as wanted.
    #[inline(always)]
    fn steps_to(
        &self,
        tile: Position,
        is_wanted: impl Fn(u32) -> bool + Copy,
    ) -> impl Iterator<Item = (Position, Edge)> {
        let (rule, own) = (&self.rule, self.cell(tile));
        let edge = move |own: usize, cell: usize, way: Direction| Edge {
            cell,
            step: Step::Toward(way),
            price: rule.price(
                way.reversed(),
                self.cost_at(if rule.is_backward { cell } else { own }),
            ),
        };
        let is_kept =
            move |edge: Edge| is_wanted(self.values[edge.cell].saturating_add(edge.price));
        // The cells around one that has a value are loaded, and off a seam they are its neighbours.
        let inner = own.filter(|&own| {
            self.values[own] < rule.beyond && (rule.counts_steps || self.ways[own] & SEAM == 0)
        });
        // Which of them are wanted is hard to predict, so they are picked with no branch.
        let mut ways = u8::MAX;
        if let Some(own) = inner {
            ways = self.entries(own);
            each_direction!(way => {
                ways &= !(u8::from(!is_kept(edge(own, self.layout.beside(own, way), way))) << way as u8);
            });
        }
        let beside = directions(ways).filter_map(move |way| match inner {
            Some(own) => Some((way.step(tile), edge(own, self.layout.beside(own, way), way))),
            None => {
                let before = rule.board.step(tile, way)?;
                let cell =
                    (self.reached_cell(before)).filter(|&cell| self.leads(cell, way.reversed()))?;
                Some((before, edge(own?, cell, way))).filter(|&(_, edge)| is_kept(edge))
            }
        });
        let linked = self
            .links
            .at(tile, !rule.is_backward)
            .iter()
            .filter_map(move |link| {
                let cell = self
                    .reached_cell(link.there)
                    .filter(|&cell| self.ways[cell] & LINKED != 0)?;
                Some((link.there, self.link_edge(cell, link.cost)))
                    .filter(|&(_, edge)| is_kept(edge))
            });
        beside.chain(linked)
    }

    /// The least value that one step gives a cell that has been opened. It is out of range if none does.
    #[inline(always)]
    pub(crate) fn least_offer(&self, cell: usize) -> u32 {
        let (rule, own) = (&self.rule, self.costs[cell]);
        if own == 0 {
            return UNREACHED;
        }
        let is_linked = || !(self.links.at(self.layout.tile(cell), !rule.is_backward)).is_empty();
        if self.ways[cell] & SEAM != 0 || !self.links.is_empty() && is_linked() {
            return (self.predecessors(self.layout.tile(cell)))
                .map(|(_, edge)| self.values[edge.cell] + edge.price)
                .fold(UNREACHED, u32::min);
        }
        let mut least = u64::from(UNREACHED);
        for direction in Direction::ALL {
            let before = self.layout.beside(cell, direction);
            let cost = if rule.is_backward {
                self.costs[before]
            } else {
                own
            };
            let price = rule.price(direction.reversed(), cost);
            let is_closed = !self.ways[before] >> direction.reversed() as u8 & 1;
            least = least.min(
                u64::from(self.values[before]) + u64::from(price) + (u64::from(is_closed) << 32),
            );
        }
        least as u32
    }

    /// The directions from a cell that has a value, and is off the seams, to those that lead to it.
    #[inline(always)]
    fn entries(&self, own: usize) -> u8 {
        if self.rule.counts_steps {
            return self.ways_at(own) as u8;
        }
        let mut ways = 0;
        each_direction!(way => {
            let cell = self.layout.beside(own, way);
            let leads = self.ways[cell] as u8 >> way.reversed() as u8;
            ways |= (leads & u8::from(self.values[cell] < self.rule.beyond)) << way as u8;
        });
        ways
    }

    #[inline(always)]
    fn link_edge(&self, cell: usize, cost: u16) -> Edge {
        Edge {
            cell,
            step: Step::Link(cost),
            price: self.rule.lengths.scale * u32::from(cost),
        }
    }

    /// The directions and flags of a cell that has a value.
    #[inline(always)]
    fn ways_at(&self, cell: usize) -> u16 {
        if !self.rule.counts_steps {
            return self.ways[cell];
        }
        let is_reached = |way| self.values[self.layout.beside(cell, way)] < self.rule.beyond;
        let reached = Direction::ALL
            .into_iter()
            .fold(0, |all, way| all | u32::from(is_reached(way)) << way as u32);
        steps_among(self.rule.board.moves(), reached) as u16
    }

    /// Whether the search may go this way from a cell that has a value.
    #[inline(always)]
    fn leads(&self, cell: usize, direction: Direction) -> bool {
        match self.rule.board.moves() {
            Moves::King if self.rule.counts_steps => true,
            Moves::Rook if self.rule.counts_steps => !direction.is_diagonal(),
            _ => self.ways_at(cell) >> direction as u8 & 1 == 1,
        }
    }
}

/// The steps that square moves allow, given which neighbours are firm.
#[inline(always)]
fn steps_among(moves: Moves, firm: u32) -> u32 {
    // Each product moves the bit of a straight step to those of the two diagonals beside it.
    let vertical = ((firm & 0b0001) * 0b11_0000) | ((firm & 0b1000) * 0b1_1000);
    let horizontal = ((firm & 0b0010) * 0b10_1000) | ((firm & 0b0100) * 0b10_1000);
    match moves {
        Moves::Octile => firm & ((vertical & horizontal) | 0x0F),
        Moves::Rook => firm & 0x0F,
        _ => firm,
    }
}

/// What a map has kept of the ground: the steps between the tiles that have a value.
impl Terrain for Field {
    fn board(&self) -> Board {
        self.rule.board
    }

    fn lengths(&self) -> Lengths {
        self.rule.lengths
    }

    fn allows(&self, from: Position, direction: Direction, to: Position) -> bool {
        match (self.reached_cell(from), self.reached_cell(to)) {
            (Some(_), Some(to)) if self.rule.is_backward => self.leads(to, direction.reversed()),
            (Some(from), Some(_)) => self.leads(from, direction),
            _ => false,
        }
    }

    fn cost(&self, place: Position) -> u8 {
        self.cell(place).map_or(1, |cell| self.cost_at(cell))
    }

    fn link(&self, from: Position, to: Position) -> Option<u16> {
        self.links.cost(from, to)
    }
}
