//! What stops light: dark tiles, thin walls and closed corners.

use alloc::vec::Vec;

use crate::grid::lattice::Offset;
use crate::grid::{BitGrid, Moves};
use crate::support::memory;
use crate::{Board, Direction, Floor, Line, Position, SizeError};

#[derive(Clone, PartialEq, Eq)]
pub(in crate::sight) struct Obstacles {
    pub(in crate::sight) floor: Floor,
    /// The floor on its side, on which left and right are up and down.
    pub(in crate::sight) transposed: BitGrid,
    pub(in crate::sight) board: Board,
    pub(in crate::sight) has_closed_corners: bool,
    /// For each tile, a bit for each direction that has a thin wall. Empty while there is none.
    thin_walls: Vec<u8>,
    wall_count: usize,
}

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

impl Obstacles {
    pub(in crate::sight) fn new(floor: Floor, board: Board) -> Result<Self, SizeError> {
        if (floor.rows(), floor.columns()) != (board.rows(), board.columns()) {
            return Err(SizeError::Mismatch {
                rows: floor.rows(),
                columns: floor.columns(),
                found_rows: board.rows(),
                found_columns: board.columns(),
            });
        }
        let mut transposed = BitGrid::single();
        floor.bits.transpose_into(&mut transposed)?;
        Ok(Self {
            floor,
            transposed,
            board,
            has_closed_corners: false,
            thin_walls: Vec::new(),
            wall_count: 0,
        })
    }

    /// Sets both sides of one wall, and returns whether it stood.
    pub(in crate::sight) fn set_wall(
        &mut self,
        sides: [(Position, Direction); 2],
        stands: bool,
    ) -> Result<bool, SizeError> {
        let stood = self.walls_of(sides[0].0) & bit(sides[0].1) != 0;
        if stands != stood {
            let (rows, columns) = (self.board.rows(), self.board.columns());
            memory::grow(&mut self.thin_walls, rows as u64 * columns as u64)?;
            for (tile, direction) in sides {
                self.thin_walls[tile.row * columns + tile.column] ^= bit(direction);
            }
            self.wall_count = self.wall_count + usize::from(stands) - usize::from(stood);
            if self.wall_count == 0 {
                self.thin_walls = Vec::new();
            }
        }
        Ok(stood)
    }

    /// Whether there are only plain squares within `radius` of `eye`, which is on the floor.
    #[inline]
    pub(in crate::sight) fn is_plain_around(&self, eye: Position, radius: u32) -> bool {
        let board = &self.board;
        let is_inland = |at: usize, side: usize| at.min(side - 1 - at) as u64 >= radius.into();
        board.moves().on_squares().is_some()
            && self.has_no_walls()
            && (!board.wraps_rows() || is_inland(self.row_on_level(eye), board.level_rows()))
            && (!board.wraps_columns() || is_inland(eye.column, board.columns()))
    }

    /// Whether anything but a dark tile stops light.
    #[inline]
    pub(super) fn stops_steps(&self) -> bool {
        self.has_closed_corners || self.wall_count > 0
    }

    #[inline]
    pub(super) fn has_no_walls(&self) -> bool {
        self.wall_count == 0
    }

    /// The steps that light takes. It crosses corners whether or not a unit can.
    #[inline]
    pub(super) fn moves(&self) -> Moves {
        match self.board.moves() {
            hexes @ Moves::Hex(_) => hexes,
            _ => Moves::King,
        }
    }

    #[inline]
    pub(super) fn row_on_level(&self, tile: Position) -> usize {
        match tile.row < self.board.level_rows() {
            true => tile.row,
            false => self.board.level_of(tile).1.row,
        }
    }

    #[inline(always)]
    pub(super) fn walls_of(&self, tile: Position) -> u8 {
        let index = (tile.row.wrapping_mul(self.board.columns())).wrapping_add(tile.column);
        self.thin_walls.get(index).copied().unwrap_or(0)
    }

    /// Whether light is stopped as it enters `tile` from the neighbour in the direction `back`.
    #[inline(always)]
    pub(super) fn stops(&self, tile: Position, back: Direction) -> bool {
        if self.walls_of(tile) & bit(back) != 0 {
            return true;
        }
        back.is_diagonal() && self.moves() == Moves::King && self.is_corner_shut(tile, back)
    }

    /// Light crosses a corner if it can go round either side.
    fn is_corner_shut(&self, tile: Position, back: Direction) -> bool {
        let [vertical, horizontal] = back.parts();
        let mut is_sealed = self.has_closed_corners && self.floor.is_firm(tile);
        for (first, second) in [(vertical, horizontal), (horizontal, vertical)] {
            let Some(beside) = self.board.offset(tile, first.rows(), first.columns()) else {
                return false;
            };
            let has_wall = self.walls_of(beside) & (bit(first.reversed()) | bit(second)) != 0;
            if !has_wall && self.floor.is_firm(beside) {
                return false;
            }
            is_sealed |= has_wall;
        }
        is_sealed
    }

    /// The lines that light can take to the centre of the tile at an offset.
    pub(in crate::sight) fn lines(
        &self,
        from: Position,
        way: Offset,
    ) -> impl Iterator<Item = Line> + use<> {
        self.board.lines(self.moves(), from, way)
    }

    /// Whether light passes from one end of `line` to the other.
    #[inline(always)]
    pub(in crate::sight) fn is_clear(&self, line: &Line) -> bool {
        let mut between = line.clone();
        between.next();
        while between.size_hint().0 > 1 {
            if !between.next().is_some_and(|tile| self.floor.is_firm(tile)) {
                return false;
            }
        }
        !self.stops_steps() || self.passes_each_step(line.clone())
    }

    fn passes_each_step(&self, line: Line) -> bool {
        let mut behind = line.clone();
        line.skip(1).all(|tile| {
            let direction = behind.direction();
            behind.next();
            direction.is_some_and(|direction| !self.stops(tile, direction.reversed()))
        })
    }
}
