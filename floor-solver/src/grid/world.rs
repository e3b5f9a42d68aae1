//! Between the points of a game's world and the tiles of a board.

use super::{Board, Moves, Position};

/// Where the tiles of a [`Board`] lie in a game's world, or on its screen.
///
/// A point is `[x, y]`. Anything that converts to that is taken too, such as a tuple, glam's `Vec2`
/// or a `mint` point, and `.into()` turns an answer back into one. All the levels of a board lie
/// in the same place.
///
/// ```
/// use floor_solver::{Board, Position, WorldGrid, walk::Moves};
///
/// let board = Board::new(10, 20, Moves::Octile)?;
/// let grid = WorldGrid::new(board, [32.0, 32.0])?.with_centre([0.0, 0.0]).with_y_up();
/// assert_eq!(grid.centre_of(Position::new(0, 0)), [-304.0, 144.0]);
/// assert_eq!(grid.tile_at([1.0, -1.0]), Some(Position::new(5, 10)));
/// assert_eq!(grid.tile_at([-321.0, 0.0]), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct WorldGrid {
    board: Board,
    /// The world's x and y for one step along each axis, which an isometric view turns first.
    step: [f32; 2],
    is_isometric: bool,
    /// The rows and columns from the board's top left corner to the place that lies at `origin`.
    anchor: (f32, f32),
    origin: [f32; 2],
}

/// A tile's width or height is not a positive number.
///
/// ```
/// use floor_solver::{Board, WorldGrid, walk::Moves};
///
/// let error = WorldGrid::new(Board::new(4, 4, Moves::King)?, [16.0, 0.0]).unwrap_err();
/// assert_eq!(error.to_string(), "a tile's width and height must be positive, not 16 and 0");
/// # Ok::<(), floor_solver::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("a tile's width and height must be positive, not {width} and {height}")]
#[non_exhaustive]
pub struct TileSizeError {
    /// The width given.
    pub width: f32,
    /// The height given.
    pub height: f32,
}

/// A line of hexes overlaps the next by its points, so a hex is this many lines deep.
const HEX_DEPTH: f32 = 4.0 / 3.0;

/// A pointy hex's corners, down and right of its centre.
const HEX_CORNERS: [(f32, f32); 6] = [
    (-HEX_DEPTH / 2.0, 0.0),
    (-HEX_DEPTH / 4.0, 0.5),
    (HEX_DEPTH / 4.0, 0.5),
    (HEX_DEPTH / 2.0, 0.0),
    (HEX_DEPTH / 4.0, -0.5),
    (-HEX_DEPTH / 4.0, -0.5),
];
const SQUARE_CORNERS: [(f32, f32); 4] = [(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)];

impl WorldGrid {
    /// The board seen from above, with its top left corner at `[0, 0]`, and y growing with the rows.
    ///
    /// `tile_size` is the width and height of the box around one tile. For a regular pointy hex
    /// they are as √3 to 2, and for a flat one as 2 to √3.
    ///
    /// # Errors
    ///
    /// If the width or the height is not a positive, finite number.
    pub fn new(board: Board, tile_size: impl Into<[f32; 2]>) -> Result<Self, TileSizeError> {
        let [width, height] = tile_size.into();
        if ![width, height]
            .iter()
            .all(|&side| side.is_normal() && side > 0.0)
        {
            return Err(TileSizeError { width, height });
        }
        let step = match board.moves() {
            Moves::Hex(layout) if layout.is_pointy() => [width, height * 0.75],
            Moves::Hex(_) => [width * 0.75, height],
            _ => [width, height],
        };
        Ok(Self {
            board,
            step,
            is_isometric: false,
            anchor: (0.0, 0.0),
            origin: [0.0; 2],
        })
    }

    /// The board turned by an eighth, so that each square is a diamond of this width and height.
    /// The corner of the first tile is the top one, at `[0, 0]`. From there the columns run down to
    /// the right, and the rows down to the left.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn isometric(board: Board, tile_size: impl Into<[f32; 2]>) -> Result<Self, TileSizeError> {
        let tile_size = tile_size.into();
        Ok(Self {
            step: tile_size.map(|side| side / 2.0),
            is_isometric: true,
            ..Self::new(board, tile_size)?
        })
    }

    /// Puts the board's first corner, the one at row 0 and column 0, at this point.
    pub fn with_origin(mut self, point: impl Into<[f32; 2]>) -> Self {
        (self.anchor, self.origin) = ((0.0, 0.0), point.into());
        self
    }

    /// Puts the middle of the board at this point.
    pub fn with_centre(mut self, point: impl Into<[f32; 2]>) -> Self {
        let (mut rows, mut columns) = (self.board.level_rows() as f32, self.board.columns() as f32);
        if let Moves::Hex(layout) = self.board.moves() {
            let (down, right) = swap_unless(layout.is_pointy(), (HEX_DEPTH - 1.0, 0.5));
            (rows, columns) = (rows + down, columns + right);
        }
        (self.anchor, self.origin) = ((rows / 2.0, columns / 2.0), point.into());
        self
    }

    /// Keeps row 0 at the top in a world whose y grows upward, such as Bevy's.
    pub fn with_y_up(mut self) -> Self {
        self.step[1] = -self.step[1].abs();
        self
    }

    /// The tile under a point, or `None` off the board. Past an edge that wraps, the board repeats.
    ///
    /// The tile is on level 0, and [`Board::on_level`] gives the same one on another level.
    #[inline]
    pub fn tile_at(&self, point: impl Into<[f32; 2]>) -> Option<Position> {
        let (row, column) = tile_under(self.board.moves(), self.place_of(point))?;
        self.board.offset(Position::new(0, 0), row, column)
    }

    /// The point at the centre of a tile.
    #[inline]
    pub fn centre_of(&self, tile: Position) -> [f32; 2] {
        let (row, column) = self.middle(tile);
        self.point_at(row, column)
    }

    /// The four or six corners of a tile, in order around it.
    pub fn corners_of(&self, tile: Position) -> impl ExactSizeIterator<Item = [f32; 2]> + use<> {
        let (corners, is_upright) = match self.board.moves() {
            Moves::Hex(layout) => (&HEX_CORNERS[..], layout.is_pointy()),
            _ => (&SQUARE_CORNERS[..], true),
        };
        let (grid, (row, column)) = (*self, self.middle(tile));
        corners.iter().map(move |&corner| {
            let (down, right) = swap_unless(is_upright, corner);
            grid.point_at(row + down, column + right)
        })
    }

    /// How many rows and columns a point is from the board's first corner, with their fractions.
    /// The centre of the first square is at `(0.5, 0.5)`, as a flow field counts them.
    #[inline]
    pub fn place_of(&self, point: impl Into<[f32; 2]>) -> (f32, f32) {
        let point = point.into();
        let [x, y] = [0, 1].map(|axis| (point[axis] - self.origin[axis]) / self.step[axis]);
        let (rows, columns) = match self.is_isometric {
            true => ((y - x) / 2.0, (y + x) / 2.0),
            false => (y, x),
        };
        (rows + self.anchor.0, columns + self.anchor.1)
    }

    /// The point so many rows and columns from the board's first corner: the reverse of
    /// [`place_of`](Self::place_of).
    #[inline]
    pub fn point_at(&self, row: f32, column: f32) -> [f32; 2] {
        let [x, y] = self.vector(row - self.anchor.0, column - self.anchor.1);
        [self.origin[0] + x, self.origin[1] + y]
    }

    /// The move in the world that goes so many rows down and columns right, as a flow field's
    /// heading does.
    #[inline]
    pub fn vector(&self, rows: f32, columns: f32) -> [f32; 2] {
        let [x, y] = match self.is_isometric {
            true => [columns - rows, columns + rows],
            false => [columns, rows],
        };
        [x * self.step[0], y * self.step[1]]
    }

    /// The [place](Self::place_of) of a tile's centre.
    #[inline]
    fn middle(&self, mut tile: Position) -> (f32, f32) {
        if tile.row >= self.board.level_rows() && self.board.contains(tile) {
            tile = self.board.level_of(tile).1;
        }
        let (down, right) = to_middle(self.board.moves(), (tile.row as i64, tile.column as i64));
        (tile.row as f32 + down, tile.column as f32 + right)
    }
}

/// The row and column of the tile under a [place](WorldGrid::place_of), on a board without end.
#[inline]
pub(crate) fn tile_under(moves: Moves, place: (f32, f32)) -> Option<(isize, isize)> {
    let (row, column) = match moves {
        Moves::Hex(layout) => {
            let (across, along) = swap_unless(layout.is_pointy(), place);
            let ((line, into_line), (half, into_half)) = (floor(across)?, floor(2.0 * along)?);
            let halves = |line| half - i64::from(layout.is_shifted(line));
            // Beside a hex's point lie the hexes of the line before.
            let off_centre = (into_half - (!halves(line) & 1) as f32).abs();
            let line = line - i64::from(into_line < off_centre * (HEX_DEPTH / 4.0));
            swap_unless(layout.is_pointy(), (line, halves(line) >> 1))
        }
        _ => (floor(place.0)?.0, floor(place.1)?.0),
    };
    Some((row.try_into().ok()?, column.try_into().ok()?))
}

/// What must be added to a tile's row and column to give the place of its centre.
#[inline]
pub(crate) fn to_middle(moves: Moves, tile: (i64, i64)) -> (f32, f32) {
    match moves {
        Moves::Hex(layout) => {
            let (line, _) = swap_unless(layout.is_pointy(), tile);
            let shift = 0.5 * f32::from(layout.is_shifted(line));
            swap_unless(layout.is_pointy(), (HEX_DEPTH / 2.0, 0.5 + shift))
        }
        _ => (0.5, 0.5),
    }
}

/// Flat hexes are pointy ones with rows and columns swapped.
#[inline]
fn swap_unless<T>(keeps: bool, (first, second): (T, T)) -> (T, T) {
    if keeps {
        (first, second)
    } else {
        (second, first)
    }
}

/// Rounds down, which `core` cannot, and gives the fraction too. `None` for what is no number, or
/// farther than any tile.
#[inline]
fn floor(value: f32) -> Option<(i64, f32)> {
    // A sum this large keeps no fraction, and holds the nearest whole number in its low bits.
    const LARGE: f64 = (3_u64 << 51) as f64;
    let sum = f64::from(value) + LARGE;
    let nearest = sum.to_bits().wrapping_sub(LARGE.to_bits()) as i64;
    let whole = nearest.wrapping_sub((f64::from(value) < sum - LARGE).into());
    (value.abs() < u32::MAX as f32).then_some((whole, value - whole as f32))
}
