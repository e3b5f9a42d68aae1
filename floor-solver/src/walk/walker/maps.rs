//! The walker's maps, and which engine makes each.

use alloc::vec::Vec;

use super::Walker;
use crate::grid::Moves;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::walk::engine::area::Area;
use crate::walk::engine::dial::{self, DialError, Terrain};
use crate::walk::engine::field::{Field, Page};
use crate::walk::engine::gait::CostBounds;
use crate::walk::engine::ground::{Blocked, Body, Ground};
use crate::walk::engine::wave;
use crate::walk::{MapOptions, Source, Territory, WalkError, WalkMap};
use crate::{Costs, Floor, Position};

impl Walker {
    /// The steps from every tile to the nearest of `sources`.
    ///
    /// With a `range`, tiles more steps away than that have no distance, and the cost follows the
    /// tiles within range instead of the floor. [`map`](Self::map) has more options.
    ///
    /// # Errors
    ///
    /// If a source is dark or outside the floor, if the walk could cover more than
    /// [`MAX_TILES`](Self::MAX_TILES), or if memory runs out. Where tiles can break under the
    /// sources, filter them with [`Floor::is_firm`].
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
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
    ) -> Result<WalkMap, WalkError> {
        let mut map = WalkMap::new();
        self.distances_into(floor, sources, range, &mut map)?;
        Ok(map)
    }

    /// As [`distances`](Self::distances), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances).
    pub fn distances_into(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = Position>,
        range: Option<u32>,
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        let mut options = MapOptions::new();
        options.range = range;
        self.map_into(floor, sources, &options, map)
    }

    /// The distance from the nearest of `sources` to every tile, measured as `options` say. A
    /// source is a [`Position`], or a [`Source`] with a start of its own.
    ///
    /// # Errors
    ///
    /// As for [`distances`](Self::distances); if an option is out of its bounds, or the costs or
    /// the blocked tiles are not of the floor's size; if a [large unit](MapOptions::for_unit) does
    /// not fit at a source; and if a distance passes four billion.
    ///
    /// ```
    /// use floor_solver::walk::{MapOptions, Moves, Walker};
    /// use floor_solver::{Costs, Floor, Position};
    ///
    /// let (floor, player) = (Floor::new(2, 3)?, Position::new(0, 0));
    /// let swamp = Costs::from_values(2, 3, vec![1, 9, 1, 1, 1, 1])?;
    /// let map = Walker::new(Moves::King).map(&floor, [player], &MapOptions::new().with_costs(&swamp))?;
    /// assert_eq!(map.step_toward(Position::new(0, 2)), Some(Position::new(1, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn map(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
    ) -> Result<WalkMap, WalkError> {
        let mut map = WalkMap::new();
        self.map_into(floor, sources, options, &mut map)?;
        Ok(map)
    }

    /// As [`map`](Self::map), overwriting `map`.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn map_into(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        map.clear();
        self.sow(floor, sources)?;
        self.fill_map(floor, options, map, None)
    }

    /// Which of `sources` is nearest to each tile on foot, with the [`map`](Self::map) from them.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn territory(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
    ) -> Result<Territory, WalkError> {
        let mut territory = Territory::new();
        self.territory_into(floor, sources, options, &mut territory)?;
        Ok(territory)
    }

    /// As [`territory`](Self::territory), overwriting `territory`.
    ///
    /// # Errors
    ///
    /// As for [`map`](Self::map).
    pub fn territory_into(
        &mut self,
        floor: &Floor,
        sources: impl IntoIterator<Item = impl Into<Source>>,
        options: &MapOptions<'_>,
        territory: &mut Territory,
    ) -> Result<(), WalkError> {
        let Territory { map, owners } = territory;
        map.clear();
        self.sow(floor, sources)?;
        self.fill_map(floor, options, map, Some(owners))
    }

    fn fill_map(
        &mut self,
        floor: &Floor,
        options: &MapOptions<'_>,
        map: &mut WalkMap,
        owners: Option<&mut Vec<Page>>,
    ) -> Result<(), WalkError> {
        options.check(floor)?;
        memory::reserve(&mut map.sources, self.seeds.len())?;
        map.sources.extend(self.seeds.iter().map(|seed| seed.tile));
        if options.body != Body::ONE_TILE {
            let fits = |corner| options.body.tiles(corner).all(|tile| floor.is_firm(tile));
            if let Some(&position) = map.sources.iter().find(|&&source| !fits(source)) {
                return Err(WalkError::NoRoom { position });
            }
        }
        if options.blocked.is_some() {
            map.sources.sort_unstable();
        }
        map.chaser = options.chaser;
        map.costs = CostBounds {
            least: options.costs.map_or(1, Costs::least),
            greatest: options.costs.map_or(1, Costs::greatest),
        };

        let cheapest_step = options.gait(self.moves).straight * u32::from(map.costs.least);
        let steps = options
            .range
            .map_or(u32::MAX, |range| range / cheapest_step);
        let overhang = options.chaser.rows.max(options.chaser.columns) as u32 - 1;
        let area = self.area(floor, steps.saturating_add(overhang))?;
        let job = Job {
            floor,
            options,
            sources: &map.sources,
            area: &area,
            costs: map.costs,
        };
        if options.chaser == Body::ONE_TILE {
            self.fill_from_seeds(job, &mut map.field, owners)?;
        } else {
            let outcome = self.fill_for_chaser(job, &mut map.field, owners);
            outcome.inspect_err(|_| map.clear())?;
        }
        (map.rows, map.columns) = (floor.rows(), floor.columns());
        Ok(())
    }

    pub(super) fn fill_from_seeds(
        &mut self,
        job: Job<'_>,
        field: &mut Field,
        owners: Option<&mut Vec<Page>>,
    ) -> Result<(), WalkError> {
        let (ground, range) = (job.ground(job.options.body), job.options.range);
        let counts_steps = job.options.gait(self.moves).diagonal == 1
            && job.costs.greatest == 1
            && self.seeds.iter().all(|seed| seed.value == 0);
        if counts_steps {
            match range {
                None if ground.is_bare() => self.wave.load(job.floor, job.area.clone())?,
                _ => self.wave.reset(job.area.clone())?,
            }
            let task = wave::Task {
                moves: self.moves,
                seeds: &self.seeds,
                range: range.unwrap_or(u32::MAX),
                firm: &|block| ground.firm(block),
            };
            return Ok(self.wave.count(task, field, owners)?);
        }

        let terrain = |block| job.terrain(&ground, block);
        let task = job.task(self.moves, owners.is_some(), &terrain);
        self.dial.reset(task, range.is_none())?;
        for &seed in &self.seeds {
            if range.is_none() && seed.value > dial::CEILING {
                return Err(WalkError::TooFar);
            }
            self.dial.sow(task, seed)?;
        }
        self.dial.run(task)?;
        Ok(self.dial.finish(task, 0..job.beyond(), field, owners)?)
    }
}

/// A map to be made, with options that have been checked.
#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    floor: &'a Floor,
    pub(super) options: &'a MapOptions<'a>,
    /// In reading order, if tiles are blocked.
    sources: &'a [Position],
    pub(super) area: &'a Area,
    costs: CostBounds,
}

impl<'a> Job<'a> {
    /// The least distance that is out of range.
    pub(super) fn beyond(self) -> u32 {
        self.options.range.unwrap_or(u32::MAX).saturating_add(1)
    }

    pub(super) fn ground(self, body: Body) -> Ground<'a> {
        Ground {
            floor: self.floor,
            blocked: self.options.blocked.map(|tiles| Blocked {
                tiles,
                sources: self.sources,
                body: self.options.body,
            }),
            costs: self.options.costs,
            body,
            area: self.area,
        }
    }

    /// Firm tiles start just out of range, so that no way beyond it is ever an improvement.
    #[inline]
    pub(super) fn terrain(self, ground: &Ground<'_>, block: usize) -> Terrain {
        let (costs, beyond, mut values) = (ground.costs(block), self.beyond(), [0; BITS]);
        for (value, cost) in values.iter_mut().zip(costs) {
            *value = if cost == 0 { 0 } else { beyond };
        }
        Terrain { values, costs }
    }

    pub(super) fn task(
        self,
        moves: Moves,
        has_owners: bool,
        terrain: &'a dyn Fn(usize) -> Terrain,
    ) -> dial::Task<'a> {
        dial::Task {
            area: self.area,
            gait: self.options.gait(moves),
            costs: self.costs,
            has_owners,
            terrain,
        }
    }
}

impl From<DialError> for WalkError {
    fn from(error: DialError) -> Self {
        match error {
            DialError::TooFar => Self::TooFar,
            DialError::Size(error) => error.into(),
        }
    }
}
