//! The walker's routes.

use super::Walker;
use crate::walk::route::{Ends, fewest_steps};
use crate::walk::{Moves, Route, WalkError};
use crate::{Floor, Position};

impl Walker {
    /// A route of the least [length](Route::length), or `None` if there is no way or an end is
    /// dark. Which of several it is may change between releases, but not between platforms.
    ///
    /// # Errors
    ///
    /// If an end is outside the floor, if the floor has more than [`MAX_TILES`](Self::MAX_TILES),
    /// or if memory runs out.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 2\n-#\n#-".parse()?;
    /// let (from, to) = (Position::new(0, 0), Position::new(1, 1));
    /// let route = Walker::new(Moves::King).route(&floor, from, to)?;
    /// assert_eq!(route.unwrap().tiles(), [from, to]);
    /// assert_eq!(Walker::new(Moves::Octile).route(&floor, from, to)?, None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(
        &mut self,
        floor: &Floor,
        from: Position,
        to: Position,
    ) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        let found = self.route_into(floor, from, to, &mut route)?;
        Ok(found.then_some(route))
    }

    /// As [`route`](Self::route), overwriting `route`. Returns whether there is one; if not,
    /// `route` has no tiles.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    pub fn route_into(
        &mut self,
        floor: &Floor,
        from: Position,
        to: Position,
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        let (moves, ends) = (self.moves, Ends { from, to });
        route.fill(floor, moves, ends, |tiles| match moves {
            Moves::Octile => Ok(self.routes.jump_points.search(floor, ends, tiles)?),
            Moves::King | Moves::Rook => {
                let (wave, map) = (&mut self.wave, &mut self.routes.map);
                fewest_steps(floor, moves, ends, wave, map, tiles)
            }
        })
    }

    /// The route that keeps as far from dark tiles as it can, or `None` if there is no way or an
    /// end is dark.
    ///
    /// A tile's clearance is its Chebyshev distance to a dark tile, counted up to 65,535. No other
    /// route has more clearance at its narrowest point. Of those that have as much, this one has
    /// the least sum of each step's true length divided by its clearance, so it keeps to the middle
    /// of rooms even after a narrow door. It takes ten bytes a tile.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor = Floor::from_fn(5, 9, |at| at == Position::new(0, 4))?;
    /// let (from, to) = (Position::new(1, 0), Position::new(1, 8));
    /// let route = Walker::new(Moves::King).safest_route(&floor, from, to)?.unwrap();
    /// assert!(route.tiles().contains(&Position::new(4, 4)));
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    pub fn safest_route(
        &mut self,
        floor: &Floor,
        from: Position,
        to: Position,
    ) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        let found = self.safest_route_into(floor, from, to, &mut route)?;
        Ok(found.then_some(route))
    }

    /// As [`safest_route`](Self::safest_route), overwriting `route`. Returns whether there is one;
    /// if not, `route` has no tiles.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    pub fn safest_route_into(
        &mut self,
        floor: &Floor,
        from: Position,
        to: Position,
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        let (moves, ends) = (self.moves, Ends { from, to });
        route.fill(floor, moves, ends, |tiles| {
            Ok(self.routes.safest.search(floor, moves, ends, tiles)?)
        })
    }
}
