//! The walker's routes.

use core::{iter, mem};

use super::Walker;
use crate::support::memory;
use crate::walk::engine::routing::{Planner, Progress, Safest, Spot, Terrain};
use crate::walk::error::check_area;
use crate::walk::{Moves, Route, WalkError, WalkMap};
use crate::{Floor, Position};

/// The wave covers about this many tiles in the time of one unit of a search's effort.
const TILES_PER_EFFORT: u64 = 16;

/// What the searches for routes keep between calls.
#[derive(Clone, Default)]
pub(super) struct RouteBuffers {
    planner: Planner,
    map: WalkMap,
    safest: Safest,
}

impl Walker {
    /// A route of the least [length](Route::length), or `None` if there is no way or an end is
    /// dark. Which of several it is may change between releases, but not between platforms.
    ///
    /// For many routes on one floor, and for options, see [`Router`](crate::walk::Router).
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
        if !self.has_firm_ends(floor, [from, to], route)? {
            return Ok(false);
        }
        let (terrain, planner) = (
            Terrain::bare(floor, self.moves.on_squares().unwrap_or_default()),
            &mut self.routes.planner,
        );
        planner.query.start = Spot::of(from);
        planner.query.targets.clear();
        memory::push(&mut planner.query.targets, Spot::of(to))?;
        let started = planner.start(&terrain);
        let progress = match self.moves {
            Moves::Octile => started.and_then(|()| planner.advance(&terrain, u64::MAX))?,
            // Where all steps are equally long, the wave is quicker than a search that goes
            // everywhere, and needs no memory for the floor beyond its range.
            Moves::King | Moves::Rook | Moves::Hex(_) => {
                let effort = floor.rows() as u64 * floor.columns() as u64 / TILES_PER_EFFORT;
                let progress = started.and_then(|()| planner.advance(&terrain, effort));
                progress.unwrap_or(Progress::Paused)
            }
        };
        match progress {
            Progress::Reached => {
                route.fill(|tiles| planner.write(terrain.moves, tiles).map(Some))?;
            }
            Progress::Closest | Progress::NoRoute => {}
            Progress::Paused => {
                let mut map = mem::take(&mut self.routes.map);
                let found = self.route_by_wave(floor, [from, to], &mut map, route);
                self.routes.map = map;
                found?;
            }
        }
        Ok(!route.tiles().is_empty())
    }

    /// Clears `route`, and checks the arguments.
    fn has_firm_ends(
        &self,
        floor: &Floor,
        ends: [Position; 2],
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        route.clear(self.moves);
        ends.into_iter().try_for_each(|end| floor.bits.check(end))?;
        check_area(floor.rows(), floor.columns())?;
        Ok(ends.into_iter().all(|end| floor.is_firm(end)))
    }

    /// Tries a short range first, so that a short route does not pay for a large floor.
    fn route_by_wave(
        &mut self,
        floor: &Floor,
        [from, to]: [Position; 2],
        map: &mut WalkMap,
        route: &mut Route,
    ) -> Result<(), WalkError> {
        let apart = from.row.abs_diff(to.row) + from.column.abs_diff(to.column);
        let ranges = iter::successors((apart as u32).checked_add(16), |range| range.checked_mul(4));
        let short =
            ranges.take_while(|&range| (range as usize) < floor.rows().max(floor.columns()) / 4);
        for range in short.map(Some).chain([None]) {
            self.distances_into(floor, [to], range, map)?;
            if map.get(from).is_some() || map.farthest().and_then(|tile| map.get(tile)) < range {
                break;
            }
        }
        route.fill(|tiles| {
            let start = map.get(from).map(|_| from);
            let mut way = iter::successors(start, |&tile| map.step_toward(tile));
            way.try_for_each(|tile| memory::push(tiles, tile))?;
            Ok(None)
        })
    }

    /// The route that keeps as far from dark tiles as it can, or `None` if there is no way or an
    /// end is dark.
    ///
    /// A tile's clearance is its Chebyshev distance to a dark tile, counted up to 65,535. No other
    /// route has more clearance at its narrowest point. Of those that have as much, this one has
    /// the least sum of each step's true length divided by its clearance, so it keeps to the middle
    /// of rooms even after a narrow door. Its time follows the tiles that are less exposed
    /// than the route is, and not the floor.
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
        if self.has_firm_ends(floor, [from, to], route)? {
            let (safest, moves) = (
                &mut self.routes.safest,
                self.moves.on_squares().unwrap_or_default(),
            );
            route.fill(|tiles| {
                safest
                    .search(floor, moves, [from, to], tiles)
                    .map(|()| None)
            })?;
        }
        Ok(!route.tiles().is_empty())
    }
}
