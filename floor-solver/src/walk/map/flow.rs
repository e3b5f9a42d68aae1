use alloc::vec::Vec;
use core::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use crate::grid::{Moves, check_size};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::field::{Field, Row, Rule, SEAM};
use crate::walk::engine::layout::{SIDE, each_direction};
use crate::walk::ground::Step;
use crate::{Board, Direction, Position, SizeError};

/// The way toward the sources from every tile, at one byte a tile, from [`WalkMap::flow_field`].
///
/// Each unit of an army then costs one look-up.
///
/// [`WalkMap::flow_field`]: crate::walk::WalkMap::flow_field
///
/// ```
/// use floor_solver::Direction::{Left, Up, UpLeft};
/// use floor_solver::walk::{Moves, Walker};
/// use floor_solver::{Floor, Position};
///
/// let map = Walker::new(Moves::King).distances(&Floor::new(2, 2)?, [Position::new(0, 0)], None)?;
/// let flow = map.flow_field()?;
/// assert_eq!(flow.as_slice(), [None, Some(Left), Some(Up), Some(UpLeft)]);
/// assert_eq!(flow.get(Position::new(1, 0)), Some(Up));
/// assert_eq!(flow.next(Position::new(1, 0)), Some(Position::new(0, 0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct FlowField {
    pub(super) board: Board,
    directions: Vec<Option<Direction>>,
    /// A bit for each tile that has open ground of its own cost all round, in whole bytes to a row.
    even: Vec<u8>,
    /// The tiles whose next step is a link, each with its far end, in reading order.
    links: Vec<(Position, Position)>,
}

impl FlowField {
    /// A field of no tiles, to be filled by
    /// [`WalkMap::flow_field_into`](crate::walk::WalkMap::flow_field_into).
    pub fn new() -> Self {
        Self {
            board: Board::flat(0, 0, Moves::King),
            directions: Vec::new(),
            even: Vec::new(),
            links: Vec::new(),
        }
    }

    /// The rows of the floor.
    pub fn rows(&self) -> usize {
        self.board.rows()
    }

    /// The columns of the floor.
    pub fn columns(&self) -> usize {
        self.board.columns()
    }

    /// The way to step from `position`. `None` on a source, where the map had no cost, and where
    /// the next step is a link.
    #[inline]
    pub fn get(&self, position: Position) -> Option<Direction> {
        *self.row(position.row)?.get(position.column)?
    }

    /// The tile to step to from `position`, which may lie across an edge or at the end of a link.
    #[inline]
    pub fn next(&self, position: Position) -> Option<Position> {
        match self.get(position) {
            Some(direction) => self.board.step(position, direction),
            None => Some(
                self.links[self
                    .links
                    .binary_search_by_key(&position, |link| link.0)
                    .ok()?]
                .1,
            ),
        }
    }

    /// The directions of one row, or `None` past the last row.
    #[inline]
    pub fn row(&self, row: usize) -> Option<&[Option<Direction>]> {
        (row < self.rows()).then(|| &self.directions[row * self.columns()..][..self.columns()])
    }

    /// Every tile's direction, in reading order.
    pub fn as_slice(&self) -> &[Option<Direction>] {
        &self.directions
    }

    pub(super) fn is_even(&self, tile: Position) -> bool {
        self.even[self.even_byte(tile)] >> (tile.column % SIDE) & 1 == 1
    }

    #[inline(always)]
    fn even_byte(&self, tile: Position) -> usize {
        tile.row * self.columns().div_ceil(SIDE) + tile.column / SIDE
    }

    pub(super) fn clear(&mut self) {
        self.board = Self::new().board;
        self.directions.clear();
        self.links.clear();
    }

    pub(super) fn fill(&mut self, field: &Field) -> Result<(), SizeError> {
        let (rows, columns) = (field.rule.board.rows(), field.rule.board.columns());
        check_size(rows, columns)?;
        memory::reserve(&mut self.directions, rows.saturating_mul(columns))?;
        memory::resize_cleared(&mut self.even, rows as u64 * columns.div_ceil(SIDE) as u64)?;
        self.directions.resize(rows * columns, None);
        self.board = field.rule.board;
        vectorised!(simd::detect(), {
            for (block, corner) in field.blocks() {
                if field.reached(block) != 0 {
                    self.fill_block(field, block, corner);
                }
            }
        });
        self.find_links(field)
    }

    /// Works out the directions in these blocks again, and the links.
    pub(super) fn mend(&mut self, field: &Field, blocks: &[u32]) -> Result<(), SizeError> {
        vectorised!(simd::detect(), {
            for &block in blocks {
                let block = block as usize;
                match field.layout.corner(block) {
                    Some(corner) if field.reached(block) != 0 => {
                        self.fill_block(field, block, corner);
                    }
                    Some(corner) => self.clear_block(corner),
                    None => {}
                }
            }
        });
        self.find_links(field)
    }

    fn clear_block(&mut self, corner: Position) {
        let (columns, end) = (self.columns(), self.columns().min(corner.column + SIDE));
        for row in corner.row..self.rows().min(corner.row + SIDE) {
            let byte = self.even_byte(Position::new(row, corner.column));
            self.even[byte] = 0;
            self.directions[row * columns..][corner.column..end].fill(None);
        }
    }

    /// For a block that has a value.
    fn fill_block(&mut self, field: &Field, block: usize, corner: Position) {
        dispatch!(simd::detect(), simd => match field.rule.counts_steps {
            true => self.fill_rows::<_, true>(simd, field, block, corner),
            false => self.fill_rows::<_, false>(simd, field, block, corner),
        });
    }

    #[inline(always)]
    fn fill_rows<S: Simd, const COUNTS_STEPS: bool>(
        &mut self,
        simd: S,
        field: &Field,
        block: usize,
        corner: Position,
    ) {
        let columns = self.columns();
        for (row, first) in (corner.row..self.rows()).zip(field.layout.rows_of(block)) {
            let (mut ways, mut even) =
                downhill(field.row::<S, COUNTS_STEPS>(simd, first), &field.rule);
            let lanes_to_check = if self.board.is_flat() { 0 } else { SIDE };
            for (lane, way) in ways[..lanes_to_check].iter_mut().enumerate() {
                if field.ways[first + lane] & SEAM != 0 {
                    let step = field
                        .ways_back(Position::new(row, corner.column + lane))
                        .next();
                    even &= !(1 << lane);
                    *way = match step.map(|(_, edge)| edge.step) {
                        Some(Step::Toward(direction)) => Some(direction),
                        _ => None,
                    };
                }
            }
            let byte = self.even_byte(Position::new(row, corner.column));
            self.even[byte] = even;
            let rest = &mut self.directions[row * columns..][corner.column..columns];
            match rest.first_chunk_mut() {
                Some(whole) => *whole = ways,
                None => rest.copy_from_slice(&ways[..rest.len()]),
            }
        }
    }

    fn find_links(&mut self, field: &Field) -> Result<(), SizeError> {
        self.links.clear();
        for links in field
            .links
            .all(!field.rule.is_backward)
            .chunk_by(|one, other| one.here == other.here)
        {
            let tile = links[0].here;
            if let Some((next, _)) = field
                .ways_back(tile)
                .next()
                .filter(|_| self.get(tile).is_none())
            {
                memory::push(&mut self.links, (tile, next))?;
            }
        }
        Ok(())
    }
}

/// For one row of a block, the first direction that leads back along a cheapest way from each
/// cell, and a bit for each that is on even ground.
#[inline(always)]
fn downhill<S: Simd, const COUNTS_STEPS: bool>(
    row: Row<'_, S, COUNTS_STEPS>,
    rule: &Rule,
) -> ([Option<Direction>; SIDE], u8) {
    let (here, own_costs) = (row.values(None), row.costs(None));
    let splat = |number| u32x8::splat(here.simd, number);
    let nowhere = splat(Direction::ALL.len() as u32);
    let (mut best, mut greatest, mut bumps) = (nowhere, here, splat(0));
    each_direction!(way => {
        let (values, costs, barriers) = (row.values(Some(way)), row.costs(Some(way)), row.barriers(way));
        let total = match COUNTS_STEPS {
            true => values + 1,
            // A tile with no value must not wrap round to a small one.
            false => values.min(here) + if rule.is_backward { costs } else { own_costs } * rule.lengths.of(way),
        };
        best = (total ^ here | barriers).simd_eq(0).select(splat(way as u32), best);
        (greatest, bumps) = (greatest.max(values), bumps | barriers | costs ^ own_costs);
    });
    let best = here.simd_lt(rule.beyond).select(best, nowhere);
    let is_even = bumps.simd_eq(0) & greatest.simd_lt(rule.beyond);
    let mut ways = [None; SIDE];
    for (way, number) in ways.iter_mut().zip(best.to_array()) {
        *way = Direction::numbered(number);
    }
    (ways, is_even.to_bitmask() as u8)
}

impl Default for FlowField {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FlowField")
            .field("board", &self.board)
            .finish_non_exhaustive()
    }
}
