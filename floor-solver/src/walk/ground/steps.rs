//! Which steps are open now.

use super::{PreparedFloor, Terrain};
use crate::Position;
use crate::walk::Route;

impl PreparedFloor {
    /// The tiles that a unit at `from` can get to in one step, by a link too. Thin walls, one-way
    /// steps and corners count, as they do not for [`Board::neighbours`](crate::Board::neighbours).
    /// There are none from a dark tile, or from one outside the floor.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut lane = PreparedFloor::new(Floor::new(1, 3)?, Moves::Rook)?;
    /// let [left, middle, right] = [0, 1, 2].map(|column| Position::new(0, column));
    /// lane.set_wall(left, middle, true)?;
    /// assert!(lane.steps_from(middle).eq([right]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps_from(&self, from: Position) -> impl Iterator<Item = Position> {
        let ground = self.ground();
        let steps = ground.fits(from).then(move || {
            let far_ends = ground.links.at(from, false).iter().map(|link| link.there);
            let is_new = move |&end: &Position| ground.neighbours(from).all(|tile| tile != end);
            let far_ends = far_ends.filter(move |&end| ground.fits(end)).filter(is_new);
            ground.neighbours(from).chain(far_ends)
        });
        steps.into_iter().flatten()
    }

    /// Whether every step of a route is still open. It may no longer be the cheapest, and it may
    /// begin with dark tiles, as a [way out](crate::walk::Router::way_out) does.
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
        let is_step = |step: &[_]| {
            ground.is_free(step[1]) && ground.step_between(step[0], step[1]).is_some()
                || ground.lets_out(step[0], step[1])
        };
        route.iter().all(|tile| ground.board.contains(tile))
            && route
                .iter()
                .skip(1)
                .next_back()
                .is_none_or(|end| ground.fits(end))
            && route.tiles().windows(2).all(is_step)
    }
}
