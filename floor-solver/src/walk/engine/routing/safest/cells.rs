//! The tiles that the two searches have met, each with its clearance.

use alloc::vec::Vec;

use super::clearance::Clearances;
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::walk::engine::routing::frontier::TileNumbers;
use crate::walk::engine::routing::geometry::Spot;
use crate::walk::engine::routing::obstacles::Obstacles;
use crate::{Floor, SizeError};

#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub(super) tile: Spot,
    /// The least exposure known from here to the goal.
    pub(super) exposure: u64,
    /// The next cell on that way.
    pub(super) next: u32,
    pub(super) clearance: u16,
    /// For the flood from each end, whether it has queued the tile.
    pub(super) is_seen: [bool; 2],
}

#[derive(Clone, Default)]
pub(super) struct Cells {
    pub(super) all: Vec<Cell>,
    numbers: TileNumbers,
    clearances: Clearances,
}

impl Cells {
    /// Starts over with two different firm tiles as cells 0 and 1.
    pub(super) fn start(&mut self, floor: &Floor, ends: [Spot; 2]) -> Result<(), SizeError> {
        self.all.clear();
        self.numbers.start(Obstacles::of(floor).size())?;
        self.clearances.start(floor);
        for tile in ends {
            self.add(tile, Clearances::measure(floor, tile.position()))?;
        }
        Ok(())
    }

    /// The number of a firm tile's cell, given the clearance of a neighbour.
    #[inline(always)]
    pub(super) fn meet(
        &mut self,
        floor: &Floor,
        tile: Spot,
        beside: u16,
    ) -> Result<u32, SizeError> {
        if let Some(number) = self.numbers.get(tile) {
            return Ok(number);
        }
        let clearance = self.clearances.beside(floor, tile.position(), beside)?;
        self.add(tile, clearance)
    }

    #[inline]
    fn add(&mut self, tile: Spot, clearance: u16) -> Result<u32, SizeError> {
        let cell = Cell {
            tile,
            exposure: u64::MAX,
            next: 0,
            clearance,
            is_seen: [false; 2],
        };
        memory::push(&mut self.all, cell)?;
        Ok(self.numbers.add(tile))
    }
}

impl Cell {
    /// The steps that `moves` allow from here. Away from dark tiles, only the edge is in the way.
    #[inline(always)]
    pub(super) fn steps(self, floor: &Floor, moves: SquareMoves) -> impl Iterator<Item = Spot> {
        let is_firm = move |tile: Spot| match self.clearance {
            1 => floor.is_firm(tile.position()),
            _ => floor.bits.check(tile.position()).is_ok(),
        };
        let steps = Spot::STRAIGHTS.into_iter().chain(Spot::DIAGONALS);
        steps.filter(move |step| step.is_step(self.tile, moves, is_firm))
    }
}
