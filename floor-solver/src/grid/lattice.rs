//! The plane around a tile, cut into sectors. Rings, lines and sight know a board's shape only
//! through this.

use super::{Board, Direction, Moves, Position};

/// Rows and columns on the [lattice](Moves::lattice).
pub(crate) type Offset = (i64, i64);

/// The part of the plane between two neighbouring steps. A tile in it is `depth` steps away, of
/// which `across` are the second step and the rest the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sector {
    pub(crate) steps: [Offset; 2],
}

impl Sector {
    #[inline(always)]
    pub(crate) fn offset(self, depth: i64, across: i64) -> Offset {
        let ([first, _], side) = (self.steps, self.side());
        (
            first.0 * depth + side.0 * across,
            first.1 * depth + side.1 * across,
        )
    }

    /// From a tile to the next one at its depth.
    #[inline(always)]
    pub(crate) fn side(self) -> Offset {
        let [first, second] = self.steps;
        (second.0 - first.0, second.1 - first.1)
    }

    /// The reverse of [`offset`](Self::offset), or `None` outside the sector.
    #[inline]
    pub(crate) fn depth_and_across(self, offset: Offset) -> Option<(i64, i64)> {
        let cross = |a: Offset, b: Offset| a.0 * b.1 - a.1 * b.0;
        let [first, second] = self.steps;
        // The steps span one tile, so this is 1 or −1, and multiplying by it divides.
        let turn = cross(first, second);
        let (firsts, seconds) = (cross(offset, second) * turn, cross(first, offset) * turn);
        (firsts >= 0 && seconds >= 0).then_some((firsts + seconds, seconds))
    }
}

impl Moves {
    /// Clockwise, starting from the step to the right.
    #[inline]
    pub(crate) fn sectors(self) -> impl Iterator<Item = Sector> + Clone + use<> {
        #[rustfmt::skip]
        let steps: &[Offset] = match self {
            Self::King | Self::Octile => {
                &[(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1)]
            }
            Self::Rook => &[(0, 1), (1, 0), (0, -1), (-1, 0), (0, 1)],
            Self::Hex(_) => &[(0, 1), (1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)],
        };
        steps.array_windows().map(|&steps| Sector { steps })
    }

    /// The offset to the tile so many rows down and columns right of `tile`.
    #[inline]
    pub(crate) fn offset_of(self, tile: Position, down: i64, right: i64) -> Offset {
        let (row, column) = parity(tile);
        let (from, to) = (
            self.lattice(row, column),
            self.lattice(row + down, column + right),
        );
        (to.0 - from.0, to.1 - from.1)
    }

    /// The rows down and columns right that an offset leads from `tile`.
    #[inline(always)]
    fn rows_and_columns(self, tile: Position, offset: Offset) -> (i64, i64) {
        let (row, column) = parity(tile);
        let from = self.lattice(row, column);
        let to = self.row_and_column((from.0 + offset.0, from.1 + offset.1));
        (to.0 - row, to.1 - column)
    }

    /// The direction of one of a sector's steps, taken from `tile`.
    #[inline]
    pub(crate) fn direction_of(self, tile: Position, step: Offset) -> Direction {
        let (down, right) = self.rows_and_columns(tile, step);
        let there = Position::new((1 + down) as usize, (1 + right) as usize);
        Direction::between(Position::new(1, 1), there)
    }

    /// How far down and right an offset leads as the board is drawn, in half tiles.
    #[inline(always)]
    fn halves(self, (down, right): Offset) -> (i64, i64) {
        match self {
            Self::Hex(layout) if layout.is_pointy() => (2 * down, 2 * right + down),
            Self::Hex(_) => (2 * down + right, 2 * right),
            _ => (2 * down, 2 * right),
        }
    }
}

/// Only this much of a position bears on where its neighbours are.
#[inline(always)]
fn parity(tile: Position) -> (i64, i64) {
    (tile.row as i64 & 1, tile.column as i64 & 1)
}

impl Board {
    /// The tile at an offset from `tile`, on its level.
    #[inline]
    pub(crate) fn shift(&self, tile: Position, offset: Offset) -> Option<Position> {
        let (down, right) = self.moves().rows_and_columns(tile, offset);
        self.offset(tile, down.try_into().ok()?, right.try_into().ok()?)
    }

    /// Whether two tiles of the board are on one level.
    #[inline]
    pub(crate) fn is_on_level_of(&self, from: Position, to: Position) -> bool {
        self.level_rows() == self.rows() || self.level_of(from).0 == self.level_of(to).0
    }

    /// Whether an offset goes at most half way round, each way that the board wraps, or at most
    /// `slack` tiles more.
    #[inline]
    pub(crate) fn is_short_way(&self, offset: Offset, slack: i64) -> bool {
        let (down, right) = self.moves().halves(offset);
        let fits = |halves: i64, side: usize| halves.abs() - 2 * slack <= side as i64;
        (!self.wraps_rows() || fits(down, self.level_rows()))
            && (!self.wraps_columns() || fits(right, self.columns()))
    }

    /// The fewest rows or columns after which the board repeats, or `i64::MAX` if it does not.
    #[inline]
    pub(crate) fn shortest_lap(&self) -> i64 {
        let lap = |side: usize, wraps: bool| if wraps { side as i64 } else { i64::MAX };
        lap(self.level_rows(), self.wraps_rows()).min(lap(self.columns(), self.wraps_columns()))
    }

    /// The offsets that lead from one tile to another the short way, in the same order from either
    /// end. There are several where it is half way round, and none unless both are on one level.
    pub(crate) fn short_ways(
        &self,
        from: Position,
        to: Position,
    ) -> impl Iterator<Item = Offset> + Clone + use<> {
        let board = *self;
        let is_level = board.contains(from) && board.contains(to) && board.is_on_level_of(from, to);
        let images = move |from: usize, to: usize, side: usize, wraps: bool| {
            let count = usize::from(is_level) * if wraps { 3 } else { 1 };
            let image = move |laps: &i64| to as i64 - from as i64 + laps * side as i64;
            [0, -1, 1][..count].iter().map(image)
        };
        let rows = images(from.row, to.row, board.level_rows(), board.wraps_rows());
        let columns = images(
            from.column,
            to.column,
            board.columns(),
            board.wraps_columns(),
        );
        rows.flat_map(move |down| {
            (columns.clone()).map(move |right| board.moves().offset_of(from, down, right))
        })
        .filter(move |&offset| board.is_short_way(offset, 0))
    }

    /// The tiles whose [`distance`](Self::distance) from `centre` is `radius`, each once, clockwise
    /// from the right. They make a square for a king, a diamond for a rook, and a hexagon on hexes.
    ///
    /// ```
    /// use floor_solver::{Board, HexLayout, Position, walk::Moves};
    ///
    /// let board = Board::new(9, 9, Moves::Hex(HexLayout::OddR))?;
    /// assert_eq!(board.ring(Position::new(4, 4), 2).count(), 12);
    /// assert_eq!(board.ring(Position::new(0, 0), 1).count(), 2, "the rest is off the board");
    /// # Ok::<(), floor_solver::BoardError>(())
    /// ```
    pub fn ring(
        &self,
        centre: Position,
        radius: u32,
    ) -> impl Iterator<Item = Position> + Clone + use<> {
        let (board, radius) = (*self, i64::from(radius));
        let has_tiles =
            board.contains(centre) && radius < board.level_rows() as i64 + board.columns() as i64;
        let sectors = board.moves().sectors().filter(move |_| has_tiles);
        let around = sectors
            .flat_map(move |sector| (0..radius).map(move |across| sector.offset(radius, across)))
            .filter_map(move |offset| {
                let tile = board.shift(centre, offset)?;
                // Only a ring that reaches half way round can come to a tile twice.
                let is_first = board.is_short_way(offset, -1)
                    || board.short_ways(centre, tile).next() == Some(offset);
                is_first.then_some(tile)
            });
        (has_tiles && radius == 0)
            .then_some(centre)
            .into_iter()
            .chain(around)
    }
}
