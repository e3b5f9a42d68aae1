use core::fmt;

use super::engine::probe;
use super::engine::quadrant::Walls;
use super::line::Tie;
use super::{Line, SightError, View, Viewer};
use crate::{Floor, OutsideError, Position, SizeError, Tile};

/// What blocks sight, ready to be looked through.
///
/// It has a floor of its own, whose dark tiles are opaque: a pit blocks walking but not sight, and
/// smoke does the opposite. Questions take `&self`, so threads can share it.
#[derive(Clone, PartialEq, Eq)]
pub struct Sight {
    walls: Walls,
}

impl Sight {
    /// Takes the floor whose dark tiles block sight, and makes a transposed copy of it.
    ///
    /// # Errors
    ///
    /// If memory runs out.
    pub fn new(walls: Floor) -> Result<Self, SizeError> {
        Walls::new(walls).map(|walls| Self { walls })
    }

    /// The floor whose dark tiles block sight.
    pub fn floor(&self) -> &Floor {
        &self.walls.floor
    }

    /// Makes one tile opaque or clear, as when a door shuts or opens, and returns what it was.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor.
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, OutsideError> {
        let was = self.walls.floor.set(position, tile)?;
        let mirrored = Position::new(position.column, position.row);
        (self.walls.transposed).replace(mirrored, tile == Tile::Dark)?;
        Ok(was)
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
        view.fill(&self.walls, viewers.into_iter().map(Into::into))
    }

    /// Whether `target` is in the viewer's field of view, in time proportional to its distance.
    /// Nothing outside the floor sees or is seen.
    pub fn sees(&self, viewer: impl Into<Viewer>, target: Position) -> bool {
        let viewer = viewer.into();
        let eye = viewer.position;
        if self.floor().get(eye).is_none() || self.floor().get(target).is_none() {
            return false;
        }
        let rows = target.row as i64 - eye.row as i64;
        let columns = target.column as i64 - eye.column as i64;
        eye == target
            || viewer.covers(rows, columns)
                && self.walls.quadrants(eye).iter().any(|quadrant| {
                    let (depth, offset) = quadrant.depth_and_offset(rows, columns);
                    probe::is_seen(quadrant, depth, offset)
                })
    }

    /// The tiles that a shot crosses, both ends included. It goes on through walls.
    ///
    /// Where [`Line::new`] would be stopped by a tile that it only grazes, this takes the other
    /// side. So a firm tile is seen exactly when no tile between the ends is dark.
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
        let is_clear = |line: &Line| {
            let mut between = line.clone().filter(|&tile| tile != from && tile != to);
            between.all(|tile| self.floor().is_firm(tile))
        };
        let [usual, other] =
            [Tie::UpOrLeft, Tie::DownOrRight].map(|tie| Line::with_tie(from, to, tie));
        if !is_clear(&usual) && is_clear(&other) {
            other
        } else {
            usual
        }
    }
}

impl fmt::Debug for Sight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.floor().bits.debug("Sight", '#', f)
    }
}
