//! Whether a route that was found earlier can still be walked.

use super::{PreparedFloor, Terrain};
use crate::walk::Route;

impl PreparedFloor {
    /// Whether every step of a route is still open. Its first tile may be dark, and it may no
    /// longer be the cheapest.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor, Walker};
    /// use floor_solver::{Floor, Position, Tile};
    ///
    /// let mut yard = PreparedFloor::new(Floor::new(2, 2)?, Moves::Octile)?;
    /// let route = Walker::new(Moves::Octile).route(&yard, Position::new(0, 0), Position::new(1, 1))?.unwrap();
    /// assert!(yard.is_open(&route));
    /// yard.set(Position::new(0, 1), Tile::Dark)?;
    /// assert!(!yard.is_open(&route), "the diagonal would cut the new wall's corner");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn is_open(&self, route: &Route) -> bool {
        let ground = self.ground();
        let is_step =
            |step: &[_]| ground.is_free(step[1]) && ground.step_between(step[0], step[1]).is_some();
        route.iter().all(|tile| ground.board.contains(tile))
            && route.tiles().windows(2).all(is_step)
    }
}
