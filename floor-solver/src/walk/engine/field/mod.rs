//! What a search works on and leaves behind: for each tile a value, a cost, and a byte of the
//! directions in which the search goes on. A block is loaded with its costs when the search comes
//! near it, and opened, which gives it its directions, when the search steps from it.

mod rows;
mod steps;

use alloc::vec::Vec;

pub(crate) use self::rows::Row;
pub(crate) use self::steps::Edge;
use super::explored::Explored;
use super::layout::{Layout, SIDE, read_block, tiles_where, write_block};
use super::tilt::Tilt;
use crate::grid::Moves;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::ground::{Ground, Lengths, Links};
use crate::{Board, Direction, Position, SizeError};

/// The value of a tile that has none.
pub(crate) const UNREACHED: u32 = u32::MAX;

/// Above a cell's byte of directions: its block has not been opened.
pub(crate) const FRESH: u16 = 1 << 8;
/// Some of its neighbours lie across an edge that wraps.
pub(crate) const SEAM: u16 = 1 << 9;
/// The search can leave it by a link.
pub(crate) const LINKED: u16 = 1 << 10;

/// A block of places as the ground gives it.
pub(crate) struct Page {
    pub(crate) ways: [u8; BITS],
    /// 0 where the search cannot go.
    pub(crate) costs: [u8; BITS],
    pub(crate) seams: u64,
    pub(crate) linked: u64,
}

/// A place that a search starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seed {
    pub(crate) value: u32,
    /// The number of the source that it stands for.
    pub(crate) owner: u32,
    pub(crate) tile: Position,
}

/// All but the buffers of a field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Rule {
    pub(crate) board: Board,
    pub(crate) lengths: Lengths,
    /// Whether the search takes each step from its far end, so that values are costs toward its seeds.
    pub(crate) is_backward: bool,
    /// The least value that is out of range. Cells start at it, so no way beyond is an improvement.
    pub(crate) beyond: u32,
    /// Whether the wave fills it. Then it has only values: each step costs 1, and the moves may
    /// take any between tiles that have a value.
    pub(crate) counts_steps: bool,
    /// Only a search for one route has any.
    pub(crate) tilt: Tilt,
}

impl Rule {
    pub(crate) fn new(ground: &Ground<'_>, is_backward: bool, range: Option<f64>) -> Self {
        let limit = u32::try_from(ground.lengths.within(range)).unwrap_or(UNREACHED);
        Self {
            board: ground.board,
            lengths: ground.lengths,
            is_backward,
            beyond: limit.saturating_add(1),
            counts_steps: false,
            tilt: Tilt::default(),
        }
    }

    /// What the search adds for going this way, by a step that pays for a tile of this cost.
    #[inline(always)]
    pub(crate) fn price(&self, direction: Direction, cost: u8) -> u32 {
        (self.lengths.of(direction) * u32::from(cost)).wrapping_add(self.tilt.rise(direction))
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self {
            board: Board::flat(0, 0, Moves::King),
            lengths: Lengths::STEPS,
            is_backward: false,
            beyond: 0,
            counts_steps: false,
            tilt: Tilt::default(),
        }
    }
}

/// The cells mean something only in the blocks that are loaded. Those around a block with a value are.
#[derive(Clone, Default)]
pub(crate) struct Field {
    pub(crate) rule: Rule,
    pub(crate) layout: Layout,
    pub(crate) explored: Explored,
    pub(crate) values: Vec<u32>,
    pub(crate) costs: Vec<u8>,
    pub(crate) ways: Vec<u16>,
    pub(crate) links: Links,
}

impl Field {
    /// Becomes a field of no tiles, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        (self.rule, self.layout) = (Rule::default(), Layout::default());
        self.explored.clear();
    }

    /// Starts over with no block loaded.
    pub(crate) fn start(
        &mut self,
        rule: Rule,
        layout: Layout,
        links: &Links,
    ) -> Result<(), SizeError> {
        self.clear();
        let cells = layout.cell_count();
        if cells > u32::MAX.into() {
            return Err(SizeError::OutOfMemory { bytes: 7 * cells });
        }
        self.explored.reset(&layout)?;
        memory::grow(&mut self.values, cells)?;
        if !rule.counts_steps {
            memory::grow(&mut self.costs, cells)?;
            memory::grow(&mut self.ways, cells)?;
        }
        self.links.copy_from(links)?;
        (self.rule, self.layout) = (rule, layout);
        Ok(())
    }

    /// Starts over for a search that may go anywhere on the ground.
    pub(crate) fn start_on(
        &mut self,
        ground: &Ground<'_>,
        is_backward: bool,
        range: Option<f64>,
    ) -> Result<(), SizeError> {
        let layout = Layout {
            rows: 0..ground.board.rows(),
            columns: 0..ground.board.columns(),
        };
        self.start(Rule::new(ground, is_backward, range), layout, ground.links)
    }

    /// Opens the block of a tile, and loads those around it.
    #[inline]
    pub(crate) fn open_at(&mut self, ground: &Ground<'_>, tile: Position) {
        if (self.cell(tile)).is_none_or(|cell| self.ways[cell] & FRESH != 0) {
            self.surround(ground, self.layout.cell(tile));
        }
    }

    fn surround(&mut self, ground: &Ground<'_>, cell: usize) {
        let centre = self.layout.block_of(cell);
        let mut explored = core::mem::take(&mut self.explored);
        explored.surround(centre, |block| self.load(ground, block));
        self.explored = explored;
        if let Some(corner) = self.layout.corner(centre) {
            let rows = self.layout.rows_of(centre);
            vectorised!(
                simd::detect(),
                self.give_ways(ground, (corner, rows), read_block(&self.costs, rows))
            );
        }
    }

    /// Gives a loaded block a new page, and keeps its values. Returns the tiles that differ.
    pub(crate) fn replace(&mut self, block: usize, page: &Page) -> u64 {
        let rows = self.layout.rows_of(block);
        let (old_ways, old_costs) = (read_block(&self.ways, rows), read_block(&self.costs, rows));
        let ways = (page.flagged_ways()).map(|ways| ways | old_ways[0] & FRESH);
        write_block(&mut self.costs, rows, &page.costs);
        write_block(&mut self.ways, rows, &ways);
        tiles_where(|bit| (ways[bit] != old_ways[bit]) | (page.costs[bit] != old_costs[bit]))
    }

    /// Opens the blocks that are left in reading order, which is quicker for a search that goes
    /// nearly everywhere.
    pub(crate) fn open_all(&mut self, ground: &Ground<'_>) {
        vectorised!(simd::detect(), {
            for block in 0..self.layout.block_count() as usize {
                let Some(corner) = self.layout.corner(block) else {
                    self.load(ground, block);
                    continue;
                };
                let rows = self.layout.rows_of(block);
                if !self.explored.is_loaded(block) {
                    write_block(&mut self.values, rows, &[self.rule.beyond; BITS]);
                }
                self.give_ways(ground, (corner, rows), ground.block_costs(corner));
            }
        });
        self.explored.take_whole(&self.layout);
    }

    #[inline(always)]
    fn load(&mut self, ground: &Ground<'_>, block: usize) {
        let rows = self.layout.rows_of(block);
        let costs = match self.layout.corner(block) {
            Some(corner) => ground.block_costs(corner),
            None => [0; BITS],
        };
        write_block(&mut self.values, rows, &[self.rule.beyond; BITS]);
        write_block(&mut self.costs, rows, &costs);
        write_block(&mut self.ways, rows, &[FRESH; BITS]);
    }

    #[inline(always)]
    fn give_ways(
        &mut self,
        ground: &Ground<'_>,
        (corner, rows): (Position, [usize; SIDE]),
        costs: [u8; BITS],
    ) {
        let page = ground.page(corner, costs, self.rule.is_backward);
        write_block(&mut self.costs, rows, &page.costs);
        write_block(&mut self.ways, rows, &page.flagged_ways());
    }

    /// Readies a loaded cell to be stepped from.
    #[inline(always)]
    pub(crate) fn open(&mut self, ground: &Ground<'_>, cell: usize) {
        if self.ways[cell] > 0xFF {
            self.open_rare(ground, cell);
        }
    }

    #[inline(never)]
    fn open_rare(&mut self, ground: &Ground<'_>, cell: usize) {
        if self.ways[cell] & FRESH != 0 {
            self.surround(ground, cell);
        }
        if self.ways[cell] & (SEAM | LINKED) != 0 {
            let tile = self.layout.tile(cell);
            let links = ground
                .links
                .at(tile, self.rule.is_backward)
                .iter()
                .map(|link| link.there);
            for next in self.rule.board.neighbours(tile).chain(links) {
                self.open_at(ground, next);
            }
        }
    }

    /// The cell of a tile whose block is loaded.
    #[inline(always)]
    pub(crate) fn cell(&self, tile: Position) -> Option<usize> {
        let place = self.layout.place(tile)?;
        self.explored
            .is_loaded(place.block)
            .then(|| self.layout.cell(tile))
    }

    /// The cell of a tile that has a value.
    #[inline(always)]
    pub(crate) fn reached_cell(&self, tile: Position) -> Option<usize> {
        self.cell(tile)
            .filter(|&cell| self.values[cell] < self.rule.beyond)
    }

    #[inline(always)]
    pub(crate) fn get(&self, tile: Position) -> Option<u32> {
        Some(self.values[self.reached_cell(tile)?])
    }

    #[inline(always)]
    pub(crate) fn cost_at(&self, cell: usize) -> u8 {
        if self.rule.counts_steps {
            1
        } else {
            self.costs[cell]
        }
    }

    /// The tiles of a loaded block that have a value.
    #[inline(always)]
    pub(crate) fn reached(&self, block: usize) -> u64 {
        let values = read_block(&self.values, self.layout.rows_of(block));
        tiles_where(|bit| values[bit] < self.rule.beyond)
    }

    /// The loaded blocks that are not spare ones, each with its top left tile.
    #[inline]
    pub(crate) fn blocks(&self) -> impl Iterator<Item = (usize, Position)> + Clone {
        let blocks = self.explored.blocks().iter().map(|&block| block as usize);
        blocks.filter_map(|block| Some((block, self.layout.corner(block)?)))
    }

    /// The tiles that have a value, each with its cell. Once the blocks are sorted, they come in
    /// reading order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (Position, usize)> + Clone {
        let band = |block: u32| block as usize / self.layout.stride();
        let bands = (self.explored.blocks()).chunk_by(move |&one, &other| band(one) == band(other));
        let rows = bands.flat_map(|blocks| {
            (0..SIDE).flat_map(move |row| blocks.iter().map(move |&block| (block as usize, row)))
        });
        let firsts =
            rows.filter_map(|(block, row)| self.layout.corner(block)?.offset(row as isize, 0));
        firsts.flat_map(|first| {
            let cells = (first.column..).zip(self.layout.cell(first)..).take(SIDE);
            let reached = cells.filter(|&(_, cell)| self.values[cell] < self.rule.beyond);
            reached.map(move |(column, cell)| (Position::new(first.row, column), cell))
        })
    }

    /// The greatest value, and the first tile in reading order that has it.
    pub(crate) fn greatest(&self) -> Option<(u32, Position)> {
        vectorised!(simd::detect(), self.find_greatest())
    }

    #[inline(always)]
    fn find_greatest(&self) -> Option<(u32, Position)> {
        let mut best: Option<(u32, Position)> = None;
        for (block, corner) in self.blocks() {
            let values = read_block(&self.values, self.layout.rows_of(block));
            let mut above = 0;
            for value in values {
                above = above.max(if value < self.rule.beyond {
                    value + 1
                } else {
                    0
                });
            }
            let most = above.checked_sub(1);
            if let Some(most) = most.filter(|&most| best.is_none_or(|best| most >= best.0)) {
                let bit = tiles_where(|bit| values[bit] == most).trailing_zeros() as usize;
                let tile = Position::new(corner.row + bit / SIDE, corner.column + bit % SIDE);
                best = best
                    .filter(|best| best.0 == most && best.1 < tile)
                    .or(Some((most, tile)));
            }
        }
        best
    }
}

impl Page {
    #[inline(always)]
    pub(crate) fn flagged_ways(&self) -> [u16; BITS] {
        let mut ways = [0; BITS];
        for (flagged, &way) in ways.iter_mut().zip(&self.ways) {
            *flagged = u16::from(way);
        }
        Ones(self.seams).for_each(|bit| ways[bit] |= SEAM);
        Ones(self.linked).for_each(|bit| ways[bit] |= LINKED);
        ways
    }
}
