use core::fmt;

use super::engine::obstacles::Obstacles;
use super::engine::{probe, sweep};
use super::{Line, SightError, View, Viewer};
use crate::grid::{Moves, Tie};
use crate::walk::PreparedFloor;
use crate::{Board, Direction, Floor, OutsideError, Position, SizeError, Tile};

/// What blocks sight, ready to be looked through.
///
/// It has a floor of its own, whose dark tiles are opaque: a pit blocks walking but not sight, and
/// smoke does the opposite. Questions take `&self`, so threads can share it.
#[derive(Clone, PartialEq, Eq)]
pub struct Sight {
    obstacles: Obstacles,
}

impl Sight {
    /// Takes the floor whose dark tiles block sight, as squares with no edge that wraps.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn new(walls: Floor) -> Result<Self, SizeError> {
        let board = Board::flat(walls.rows(), walls.columns(), Moves::King);
        Self::on_board(walls, board)
    }

    /// As [`new`](Self::new), on any board. Sight stays on the viewer's level, and crosses an edge
    /// that wraps to the tiles that are at most half way round.
    ///
    /// # Errors
    ///
    /// If the floor and the board differ in size, or memory runs out.
    ///
    /// ```
    /// use floor_solver::sight::Sight;
    /// use floor_solver::{Board, Edges, Position, walk::Moves};
    ///
    /// let world = Board::new(1, 9, Moves::King)?.with_edges(Edges::WRAP)?;
    /// let sight = Sight::on_board("1 9  ----#----".parse()?, world)?;
    /// assert!(sight.sees(Position::new(0, 1), Position::new(0, 7)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn on_board(walls: Floor, board: Board) -> Result<Self, SizeError> {
        Obstacles::new(walls, board).map(|obstacles| Self { obstacles })
    }

    /// Takes a copy of the dark tiles, the board and the thin walls of the ground that units walk
    /// on. A one-way step hides nothing. Later edits to either do not reach the other.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    ///
    /// ```
    /// use floor_solver::sight::Sight;
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut ground = PreparedFloor::new(Floor::new(1, 4)?, Moves::Rook)?;
    /// ground.set_wall(Position::new(0, 1), Position::new(0, 2), true)?;
    /// assert_eq!(Sight::from_ground(&ground)?.view([Position::new(0, 0)])?.count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_ground(ground: &PreparedFloor) -> Result<Self, SightError> {
        let mut sight = Self::on_board(ground.floor().clone(), ground.board())?;
        for (from, to) in ground.walls() {
            sight.set_wall(from, to, true)?;
        }
        Ok(sight)
    }

    /// Stops sight from slipping between two dark squares that meet at a corner. A dark tile there
    /// is still seen, so that a room shows its corners. Hexes have no such gaps.
    ///
    /// ```
    /// use floor_solver::Position;
    /// use floor_solver::sight::Sight;
    ///
    /// let sight = Sight::new("2 2  -#  #-".parse()?)?;
    /// let (hero, orc) = (Position::new(0, 0), Position::new(1, 1));
    /// assert!(sight.sees(hero, orc));
    /// assert!(!sight.with_closed_corners().sees(hero, orc));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_closed_corners(mut self) -> Self {
        self.obstacles.has_closed_corners = self.board().moves().on_squares().is_some();
        self
    }

    /// The shape of the world.
    pub fn board(&self) -> Board {
        self.obstacles.board
    }

    /// The floor whose dark tiles block sight.
    pub fn floor(&self) -> &Floor {
        &self.obstacles.floor
    }

    /// Makes one tile opaque or clear, as when a door shuts or opens, and returns what it was.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor.
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, OutsideError> {
        let was = self.obstacles.floor.set(position, tile)?;
        let mirrored = Position::new(position.column, position.row);
        (self.obstacles.transposed).replace(mirrored, tile == Tile::Dark)?;
        Ok(was)
    }

    /// Puts up or takes down a thin wall between two neighbours, and returns whether one stood
    /// there. It stops sight both ways.
    ///
    /// # Errors
    ///
    /// If the tiles are not neighbours on the board, or memory runs out.
    ///
    /// ```
    /// use floor_solver::sight::Sight;
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut sight = Sight::new(Floor::new(1, 4)?)?;
    /// sight.set_wall(Position::new(0, 1), Position::new(0, 2), true)?;
    /// assert_eq!(sight.view([Position::new(0, 0)])?.count(), 2);
    /// # Ok::<(), floor_solver::sight::SightError>(())
    /// ```
    pub fn set_wall(
        &mut self,
        from: Position,
        to: Position,
        stands: bool,
    ) -> Result<bool, SightError> {
        self.floor().bits.check(from)?;
        self.floor().bits.check(to)?;
        let (board, mut stood) = (self.board(), None);
        // On a board that wraps after a tile or two, a neighbour lies in several directions.
        for direction in Direction::ALL {
            if board.step(from, direction) == Some(to) {
                let sides = [(from, direction), (to, direction.reversed())];
                stood = stood.or(Some(self.obstacles.set_wall(sides, stands)?));
            }
        }
        stood.ok_or(SightError::NotNeighbours { from, to })
    }

    /// The field of view: every tile that at least one of `viewers` sees.
    ///
    /// A viewer sees its own tile, and may stand on a dark one.
    ///
    /// # Errors
    ///
    /// If a viewer is outside the floor, or memory runs out.
    pub fn view(
        &self,
        viewers: impl IntoIterator<Item = impl Into<Viewer>>,
    ) -> Result<View, SightError> {
        let mut view = View::new();
        self.view_into(viewers, &mut view)?;
        Ok(view)
    }

    /// As [`view`](Self::view), overwriting `view`. Once that has served on a floor of this size,
    /// the cost follows what is seen.
    ///
    /// # Errors
    ///
    /// As for [`view`](Self::view), and `view` is then empty.
    pub fn view_into(
        &self,
        viewers: impl IntoIterator<Item = impl Into<Viewer>>,
        view: &mut View,
    ) -> Result<(), SightError> {
        view.fill(&self.obstacles, viewers.into_iter().map(Into::into))
    }

    /// Whether `target` is in the viewer's field of view, in time proportional to its distance.
    /// Nothing outside the floor sees or is seen.
    pub fn sees(&self, viewer: impl Into<Viewer>, target: Position) -> bool {
        let viewer = viewer.into();
        let eye = viewer.position;
        if self.floor().get(eye).is_none() || self.floor().get(target).is_none() {
            return false;
        }
        let (board, obstacles) = (&self.obstacles.board, &self.obstacles);
        let reach = viewer.reach(board.moves());
        if eye == target {
            true
        } else if obstacles.is_plain_around(eye, reach.radius) && !obstacles.has_closed_corners {
            let rows = target.row as i64 - eye.row as i64;
            let columns = target.column as i64 - eye.column as i64;
            reach.covers((rows, columns))
                && board.is_on_level_of(eye, target)
                && probe::is_seen(obstacles, eye, (rows, columns))
        } else {
            sweep::is_seen(obstacles, eye, &reach, target)
        }
    }

    /// The tiles that a shot crosses, both ends included. It goes on through walls.
    ///
    /// Where the usual line would be stopped by something that it only grazes, this takes the other
    /// side. So a firm tile is seen exactly when nothing on this line is in the way. There is no
    /// line between levels, and then it has no tiles.
    ///
    /// ```
    /// use floor_solver::Position;
    /// use floor_solver::sight::Sight;
    ///
    /// let sight = Sight::new("2 3  -#-  ---".parse()?)?;
    /// let (archer, orc) = (Position::new(0, 0), Position::new(1, 2));
    /// assert!(sight.sees(archer, orc));
    /// assert!(sight.line(archer, orc).eq([archer, Position::new(1, 1), orc]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn line(&self, from: Position, to: Position) -> Line {
        let (board, obstacles) = (&self.obstacles.board, &self.obstacles);
        let is_plain = board.is_flat() && board.moves().on_squares().is_some();
        if !is_plain && board.contains(from) && board.contains(to) {
            let mut lines = (board.short_ways(from, to)).flat_map(|way| obstacles.lines(from, way));
            let usual = lines.next().unwrap_or_else(Line::empty);
            return match obstacles.is_clear(&usual) {
                true => usual,
                false => lines.find(|line| obstacles.is_clear(line)).unwrap_or(usual),
            };
        }
        let line = |tie| Line::with_tie(from, to, tie);
        let takes_other = !obstacles.is_clear(&line(Tie::UpOrLeft))
            && obstacles.is_clear(&line(Tie::DownOrRight));
        line(if takes_other {
            Tie::DownOrRight
        } else {
            Tie::UpOrLeft
        })
    }
}

impl fmt::Debug for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.floor().bits.debug("Sight", '#', f)
    }
}
