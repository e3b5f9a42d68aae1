//! The type that makes maps, and answers simple questions about any floor.

use core::fmt;

use super::ground::{Ground, Reach};
use super::map::MapMaker;
use super::{
    FleeMap, FleeOptions, LiveMap, MapOptions, Moves, Outcome, PreparedFloor, Regions, Route,
    RouteOptions, Router, Source, Territory, WalkError, WalkMap, Walkable,
};
use crate::{Position, TileSet};

/// Makes maps with one kind of [`Moves`], of a bare [`Floor`](crate::Floor) or a
/// [`PreparedFloor`] that has the same moves.
///
/// It holds buffers and nothing of any floor, so one walker serves floors that differ or change.
/// After an error, an answer that was to be overwritten is empty.
#[derive(Clone, Default)]
pub struct Walker {
    moves: Moves,
    maker: MapMaker,
    router: Router,
    regions: Regions,
    reach: Reach,
}

/// Runs the `_into` twin of a call on a new answer.
fn fresh<T: Default>(fill: impl FnOnce(&mut T) -> Result<(), WalkError>) -> Result<T, WalkError> {
    let mut answer = T::default();
    fill(&mut answer).map(|()| answer)
}

impl Walker {
    /// The most tiles that a floor can have to be walked on: 2³¹, or 46,340 on each side. For
    /// a map with a range, only the rectangle within range counts.
    pub const MAX_TILES: u64 = 1 << 31;

    /// A walker that has allocated nothing yet.
    pub fn new(moves: Moves) -> Self {
        Self {
            moves,
            ..Self::default()
        }
    }

    /// The steps that it takes.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// The cost of walking from every tile to the nearest of `sources`. Dark sources are passed over.
    ///
    /// With a `range`, tiles that cost more are left out, and the time follows the tiles within
    /// range instead of the floor. [`map`](Self::map) has more options.
    ///
    /// # Errors
    ///
    /// If a source is outside the floor, if the walk could cover more than
    /// [`MAX_TILES`](Self::MAX_TILES), if a prepared floor has other moves, if a cost is
    /// [too great](WalkError::TooFar), or if memory runs out.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let exits = [Position::new(0, 0), Position::new(0, 6)];
    /// let map = Walker::new(Moves::Rook).distances(&Floor::new(1, 7)?, exits, Some(2))?;
    /// assert_eq!(map.get(Position::new(0, 4)), Some(2));
    /// assert_eq!(map.get(Position::new(0, 3)), None);
    /// # Ok::<(), floor_solver::walk::WalkError>(())
    /// ```
    pub fn distances(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
    ) -> Result<WalkMap, WalkError> {
        fresh(|map| self.distances_into(floor, sources, range, map))
    }

    /// As [`distances`](Self::distances), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    pub fn distances_into(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        let options = range
            .into_iter()
            .fold(MapOptions::new().toward_sources(), MapOptions::with_range);
        self.map_into(floor, sources, &options, map)
    }

    /// The cost of walking from the nearest of `sources` to every tile, or
    /// [toward them](MapOptions::toward_sources). A source is a [`Position`], or a [`Source`] with a
    /// start of its own.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances), and if an option is out of its bounds, contradicts
    /// another or the prepared floor, or covers a floor of another size.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// // Where can a knight get to with 4 points, if the forest in column 2 takes 3?
    /// let costs = Costs::from_values(1, 6, vec![1, 1, 3, 1, 1, 1])?;
    /// let options = MapOptions::new().with_costs(&costs).with_range(4);
    /// let map = Walker::new(Moves::Rook).map(&Floor::new(1, 6)?, [Position::new(0, 0)], &options)?;
    /// assert!(map.iter().map(|(_, spent)| spent).eq([0, 1, 4]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
    ) -> Result<WalkMap, WalkError> {
        fresh(|map| self.map_into(floor, sources, options, map))
    }

    /// As [`map`](Self::map), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn map_into(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        map.clear();
        let ground = Ground::of(floor, self.moves)?;
        self.maker.take_sources(&ground, sources)?;
        self.maker.make(ground, options, false, map, None)
    }

    /// Makes `live` the [`map`](Self::map) toward `sources`, with its flow field, by repairing what
    /// has changed since its last update. The options can measure
    /// [away from them](MapOptions::away_from_sources) instead. [`LiveMap`] has an example.
    ///
    /// It finds the changes itself: edits of the floor, and other sources, blocked tiles or zones.
    /// After any other change, or one that reaches much of the map, it starts over. The answer is
    /// the same either way.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map) and [`WalkMap::flow_field`].
    pub fn update(
        &mut self,
        floor: &PreparedFloor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
        live: &mut LiveMap,
    ) -> Result<(), WalkError> {
        Ground::of(floor, self.moves)
            .and_then(|ground| self.maker.take_sources(&ground, sources))
            .and_then(|()| self.maker.update(floor, options, live))
            .inspect_err(|_| live.clear())
    }

    /// Which of `sources` is the cheapest to walk to from each tile, with the [`map`](Self::map)
    /// toward them. That is the one that a [`Router`] would go to. The options can measure
    /// [away from them](MapOptions::away_from_sources) instead.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn territory(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
    ) -> Result<Territory, WalkError> {
        fresh(|territory| self.territory_into(floor, sources, options, territory))
    }

    /// As [`territory`](Self::territory), overwriting `territory`.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn territory_into(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
        territory: &mut Territory,
    ) -> Result<(), WalkError> {
        territory.map.clear();
        let ground = Ground::of(floor, self.moves)?;
        self.maker.take_sources(&ground, sources)?;
        self.maker.make(
            ground,
            options,
            true,
            &mut territory.map,
            Some(&mut territory.owners),
        )
    }

    /// Which way to run from the sources of `threat`, over the tiles and steps of that map. It is
    /// [`flee`](Self::flee) with the default options.
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flee_map(&mut self, threat: &WalkMap) -> Result<FleeMap, WalkError> {
        self.flee(threat, &FleeOptions::new())
    }

    /// As [`flee_map`](Self::flee_map), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flee_map_into(&mut self, threat: &WalkMap, map: &mut FleeMap) -> Result<(), WalkError> {
        self.flee_into(threat, &FleeOptions::new(), map)
    }

    /// Which way to run from the sources of `threat`, as `options` say.
    ///
    /// # Errors
    ///
    /// If memory runs out, or if the threat's greatest cost times the boldness is
    /// [too great](WalkError::TooFar). The boldness counts in its lowest terms here, so 120 counts as 6.
    pub fn flee(&mut self, threat: &WalkMap, options: &FleeOptions) -> Result<FleeMap, WalkError> {
        fresh(|map| self.flee_into(threat, options, map))
    }

    /// As [`flee`](Self::flee), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flee_into(
        &mut self,
        threat: &WalkMap,
        options: &FleeOptions,
        map: &mut FleeMap,
    ) -> Result<(), WalkError> {
        map.clear();
        self.maker
            .flee(threat, options, map)
            .inspect_err(|_| map.clear())
    }

    /// The tiles that can be walked to from any of `sources`, those included unless they are dark.
    /// It is much quicker than [`distances`](Self::distances), as it counts no steps.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, Walker};
    /// use floor_solver::{Floor, Position};
    ///
    /// let floor: Floor = "2 3\n-#-\n#--".parse()?;
    /// let player = [Position::new(0, 0)];
    /// assert_eq!(Walker::new(Moves::King).reachable(&floor, player)?.count(), 4);
    /// assert_eq!(Walker::new(Moves::Rook).reachable(&floor, player)?.count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn reachable(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = Position>,
    ) -> Result<TileSet, WalkError> {
        fresh(|tiles| self.reachable_into(floor, sources, tiles))
    }

    /// As [`reachable`](Self::reachable), overwriting `tiles`, which takes the floor's size.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    pub fn reachable_into(
        &mut self,
        floor: &impl Walkable,
        sources: impl IntoIterator<Item = Position>,
        tiles: &mut TileSet,
    ) -> Result<(), WalkError> {
        tiles.clear();
        let ground = Ground::of(floor, self.moves)?;
        self.maker.take_sources(&ground, sources)?;
        let regions = match ground.prepared {
            Some(prepared) => prepared.regions(),
            None => self.regions.fill(&ground).map(|()| &self.regions)?,
        };
        self.reach.find(
            &ground,
            regions,
            self.maker.sources.iter().map(|source| source.position),
        )?;
        Ok(regions.paint(|region| self.reach.contains(region), tiles)?)
    }

    /// The firm tiles, grouped by which can reach which. A prepared floor
    /// [keeps its own](super::PreparedFloor::regions).
    ///
    /// # Errors
    ///
    /// If the floor has more than [`MAX_TILES`](Self::MAX_TILES), or memory runs out.
    pub fn regions(&mut self, floor: &impl Walkable) -> Result<Regions, WalkError> {
        fresh(|regions| self.regions_into(floor, regions))
    }

    /// As [`regions`](Self::regions), overwriting `regions`.
    ///
    /// # Errors
    ///
    /// As for [`regions`](Self::regions).
    pub fn regions_into(
        &mut self,
        floor: &impl Walkable,
        regions: &mut Regions,
    ) -> Result<(), WalkError> {
        regions.clear();
        regions.fill(&Ground::of(floor, self.moves)?)
    }

    /// The cheapest route, or `None` if there is no way or an end is dark. For many routes on one
    /// floor, and for options, see [`Router`].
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
        floor: &impl Walkable,
        from: Position,
        to: Position,
    ) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        Ok(self
            .route_into(floor, from, to, &mut route)?
            .then_some(route))
    }

    /// As [`route`](Self::route), overwriting `route`. Returns whether there is one; if not,
    /// `route` has no tiles.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route).
    pub fn route_into(
        &mut self,
        floor: &impl Walkable,
        from: Position,
        to: Position,
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        self.find(floor, [from, to], &RouteOptions::new(), route)
    }

    /// The route that keeps as far from dark tiles as it can, as [`RouteOptions::safest`] defines
    /// it. `None` if there is no way or an end is dark.
    ///
    /// # Errors
    ///
    /// As for [`route`](Self::route), and on hexes or several levels.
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
        floor: &impl Walkable,
        from: Position,
        to: Position,
    ) -> Result<Option<Route>, WalkError> {
        let mut route = Route::new();
        Ok(self
            .safest_route_into(floor, from, to, &mut route)?
            .then_some(route))
    }

    /// As [`safest_route`](Self::safest_route), overwriting `route`. Returns whether there is one;
    /// if not, `route` has no tiles.
    ///
    /// # Errors
    ///
    /// As for [`safest_route`](Self::safest_route).
    pub fn safest_route_into(
        &mut self,
        floor: &impl Walkable,
        from: Position,
        to: Position,
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        self.find(floor, [from, to], &RouteOptions::new().safest(), route)
    }

    fn find(
        &mut self,
        floor: &impl Walkable,
        [from, to]: [Position; 2],
        options: &RouteOptions<'_>,
        route: &mut Route,
    ) -> Result<bool, WalkError> {
        route.clear(self.moves);
        let ground = Ground::of(floor, self.moves)?;
        Ok(self.router.ask(ground, from, [to], options, route)? == Outcome::Reached)
    }
}

impl fmt::Debug for Walker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walker")
            .field("moves", &self.moves)
            .finish_non_exhaustive()
    }
}
