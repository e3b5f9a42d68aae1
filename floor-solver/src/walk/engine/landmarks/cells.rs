//! The index's own copy of the ground: three bytes for each place, in reading order.

use alloc::vec::Vec;
use core::ops::Range;

use crate::grid::words::BITS;
use crate::support::memory;
use crate::walk::engine::layout::SIDE;
use crate::walk::ground::{Ground, Step};
use crate::{Direction, Position, SizeError};

/// What a place costs or 0 if the unit does not fit, its open directions, and its kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell([u8; 3]);

/// Its only steps are to the places around it in reading order.
const INNER: u8 = 0;
/// It is on an edge that wraps, or its neighbours would lie outside the array.
const OUTER: u8 = 1;
/// A link starts or ends there.
const LINKED: u8 = 2;

impl Cell {
    #[inline(always)]
    pub(super) fn cost(&self) -> u8 {
        self.0[0]
    }

    #[inline(always)]
    pub(super) fn exits(&self) -> u8 {
        self.0[1]
    }

    #[inline(always)]
    pub(super) fn is_inner(&self) -> bool {
        self.0[2] == INNER
    }

    /// The cost of which a share is paid on leaving, as [`Scale`](super::scale::Scale) explains.
    /// A link's price is all that it costs, so its ends have none.
    #[inline(always)]
    pub(super) fn deferred(&self) -> u8 {
        core::hint::select_unpredictable(self.0[2] == LINKED, 0, self.cost())
    }
}

#[derive(Clone)]
pub(super) struct Cells {
    pub(super) all: Vec<Cell>,
    pub(super) window: Window,
}

/// Finds the neighbours of an inner place by their numbers.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) columns: u32,
}

impl Window {
    /// The numbers from its first neighbour to its last.
    #[inline(always)]
    pub(super) fn around(self, tile: u32) -> Range<usize> {
        let first = (tile - self.columns - 1) as usize;
        first..first + 2 * self.columns as usize + 3
    }

    /// Where among those the place itself is.
    #[inline(always)]
    pub(super) fn centre(self) -> usize {
        self.columns as usize + 1
    }

    /// Where among them a neighbour is.
    #[inline(always)]
    pub(super) fn toward(self, direction: Direction) -> usize {
        (direction.rows() + 1) as usize * self.columns as usize + (direction.columns() + 1) as usize
    }
}

impl Cells {
    pub(super) fn new(ground: &Ground<'_>) -> Result<Self, SizeError> {
        let (rows, columns) = (ground.board.rows(), ground.board.columns());
        let mut cells = Self {
            all: Vec::new(),
            window: Window {
                columns: columns as u32,
            },
        };
        memory::reserve_within(&mut cells.all, rows * columns, rows * columns)?;
        cells.all.resize(rows * columns, Cell([0; 3]));
        for row in (0..rows).step_by(SIDE) {
            for column in (0..columns).step_by(SIDE) {
                cells.load(ground, Position::new(row, column), |_| Ok(()))?;
            }
        }
        Ok(cells)
    }

    /// Reads the places whose steps or costs may depend on `tile`, and lists those that differ.
    pub(super) fn reload(
        &mut self,
        ground: &Ground<'_>,
        tile: Position,
        changed: &mut Vec<u32>,
    ) -> Result<(), SizeError> {
        let (board, unit) = (ground.board, ground.unit);
        // A wall lies beside the tile, and closes the diagonals that pass its ends.
        let around = |side: usize| -1 - side as isize..=2;
        let rows = around(unit.rows).filter_map(|down| board.offset(tile, down, 0));
        for row in blocks(rows.map(|place| place.row)) {
            let columns = around(unit.columns).filter_map(|right| board.offset(tile, 0, right));
            for column in blocks(columns.map(|place| place.column)) {
                self.load(ground, Position::new(row, column), |tile| {
                    memory::push(changed, tile)
                })?;
            }
        }
        Ok(())
    }

    fn load(
        &mut self,
        ground: &Ground<'_>,
        corner: Position,
        mut on_change: impl FnMut(u32) -> Result<(), SizeError>,
    ) -> Result<(), SizeError> {
        let page = ground.page(corner, ground.block_costs(corner), false);
        let inner = self.window.centre()..self.all.len().saturating_sub(self.window.centre());
        for bit in 0..BITS {
            let place = Position::new(corner.row + bit / SIDE, corner.column + bit % SIDE);
            if !ground.board.contains(place) {
                continue;
            }
            let tile = self.number(place);
            let is_entered = !ground.links.is_empty() && !ground.links.at(place, true).is_empty();
            let kind = match page.seams >> bit & 1 == 0 && inner.contains(&(tile as usize)) {
                _ if is_entered || page.linked >> bit & 1 == 1 => LINKED,
                true => INNER,
                false => OUTER,
            };
            let cell = Cell([page.costs[bit], page.ways[bit], kind]);
            if core::mem::replace(&mut self.all[tile as usize], cell) != cell {
                on_change(tile)?;
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn get(&self, tile: u32) -> &Cell {
        &self.all[tile as usize]
    }

    #[inline(always)]
    pub(super) fn number(&self, place: Position) -> u32 {
        (place.row * self.window.columns as usize + place.column) as u32
    }

    #[inline(always)]
    pub(super) fn place(&self, tile: u32) -> Position {
        let columns = self.window.columns;
        Position::new((tile / columns) as usize, (tile % columns) as usize)
    }

    /// The neighbour in one direction, if the step to it is open, or going backward that from it.
    #[inline(always)]
    pub(super) fn step(
        &self,
        ground: &Ground<'_>,
        tile: u32,
        direction: Direction,
        backward: bool,
    ) -> Option<u32> {
        let next = match self.get(tile).is_inner() {
            true => (self.window.around(tile).start + self.window.toward(direction)) as u32,
            false => self.number(ground.board.step(self.place(tile), direction)?),
        };
        let (from, way) = if backward {
            (next, direction.reversed())
        } else {
            (tile, direction)
        };
        (self.get(from).exits() >> way as u8 & 1 == 1).then_some(next)
    }

    /// Every step out of a place, or going backward into it, with the place at its other end.
    pub(super) fn steps(
        &self,
        ground: &Ground<'_>,
        tile: u32,
        backward: bool,
    ) -> impl Iterator<Item = (Step, u32)> {
        let fits = |tile| self.get(tile).cost() != 0;
        let links = match self.get(tile).0[2] == LINKED && fits(tile) {
            true => ground.links.at(self.place(tile), backward),
            false => &[],
        };
        let links = links
            .iter()
            .map(|link| (Step::Link(link.cost), self.number(link.there)));
        let step = move |way| Some((Step::Toward(way), self.step(ground, tile, way, backward)?));
        (Direction::ALL.into_iter().filter_map(step))
            .chain(links.filter(move |&(_, next)| fits(next)))
    }
}

/// Visits the four straight directions, or all eight, with no loop left for the compiler to keep.
#[inline(always)]
pub(super) fn each_way<const WAYS: usize>(mut visit: impl FnMut(Direction)) {
    visit(Direction::Up);
    visit(Direction::Left);
    visit(Direction::Right);
    visit(Direction::Down);
    if WAYS == 8 {
        visit(Direction::UpLeft);
        visit(Direction::UpRight);
        visit(Direction::DownLeft);
        visit(Direction::DownRight);
    }
}

/// The first line of the block of each of these lines, without repeats.
fn blocks(lines: impl Iterator<Item = usize>) -> impl Iterator<Item = usize> {
    let mut last = None;
    (lines.map(|line| line / SIDE * SIDE)).filter(move |&block| last.replace(block) != Some(block))
}
