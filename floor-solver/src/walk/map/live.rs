//! A map that remembers its question, and so can tell what has changed since it was asked.

use alloc::vec::Vec;
use core::{fmt, mem};

use super::build::{MapMaker, with_seeds};
use super::options::Settled;
use super::{FlowField, WalkMap};
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::walk::engine::field::{Rule, Seed};
use crate::walk::ground::{Ground, Unit};
use crate::walk::{MapOptions, PreparedFloor, WalkError};
use crate::{Costs, Position, SizeError, TileSet};

/// A [`WalkMap`] and its [`FlowField`], which [`Walker::update`] keeps up to date by repairing only
/// what has changed.
///
/// [`Walker::update`]: crate::walk::Walker::update
///
/// ```
/// use floor_solver::walk::{LiveMap, MapOptions, Moves, PreparedFloor, Walker};
/// use floor_solver::{Direction, Floor, Position, Tile};
///
/// let mut town = PreparedFloor::new(Floor::new(2, 3)?, Moves::Rook)?;
/// let (keep, gate) = (Position::new(0, 0), Position::new(0, 2));
/// let (mut walker, mut to_keep) = (Walker::new(Moves::Rook), LiveMap::new());
/// walker.update(&town, [keep], &MapOptions::new(), &mut to_keep)?;
/// assert_eq!(to_keep.flow().get(gate), Some(Direction::Left));
///
/// town.set(Position::new(0, 1), Tile::Dark)?;
/// walker.update(&town, [keep], &MapOptions::new(), &mut to_keep)?;
/// assert_eq!(to_keep.flow().get(gate), Some(Direction::Down));
/// assert_eq!((to_keep.map().get(gate), to_keep.rebuilds()), (Some(4), 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct LiveMap {
    map: WalkMap,
    flow: FlowField,
    skips_flow: bool,
    rebuilds: u64,
    /// What the map answers, with the state of the ground then. `None` if it cannot be repaired.
    asked: Option<(Question, u64)>,
    /// The words of the blocked tiles and of the zones, as they were.
    sets: [Vec<u64>; 2],
    /// Each seed's tile and value, in order.
    seeds: Vec<(Position, u32)>,
}

/// What must stay the same for a map to be repaired.
#[derive(Clone, Copy, PartialEq)]
struct Question {
    rule: Rule,
    unit: Unit,
    /// The fingerprint of costs that only the options give.
    costs: Option<u64>,
    has_sets: [bool; 2],
}

impl LiveMap {
    /// A map and a flow field of no tiles, until the first update.
    pub fn new() -> Self {
        Self::default()
    }

    /// As [`new`](Self::new), but its flow field stays empty, which saves time and memory.
    pub fn without_flow() -> Self {
        Self {
            skips_flow: true,
            ..Self::default()
        }
    }

    /// The map as of the last update.
    pub fn map(&self) -> &WalkMap {
        &self.map
    }

    /// The flow field as of the last update.
    pub fn flow(&self) -> &FlowField {
        &self.flow
    }

    /// How many updates have made the map afresh instead of repairing it. The first always does.
    pub fn rebuilds(&self) -> u64 {
        self.rebuilds
    }

    /// Becomes a map of no tiles, and keeps its buffers.
    pub(crate) fn clear(&mut self) {
        self.map.clear();
        self.flow.clear();
        self.asked = None;
    }

    /// Remembers the sets and the seeds, and lists the tiles at which they have changed.
    fn compare(
        &mut self,
        ground: &Ground<'_>,
        seeds: &[Seed],
        spare: &mut Vec<(Position, u32)>,
        changed: &mut Vec<Position>,
    ) -> Result<(), SizeError> {
        for (kept, set) in self.sets.iter_mut().zip([ground.blocked, ground.zones]) {
            set.map_or(Ok(()), |set| compare_set(kept, set, changed))?;
        }
        if self.map.seeds == seeds && self.asked.is_some() {
            return Ok(());
        }
        spare.clear();
        memory::reserve(spare, self.seeds.len())?;
        spare.append(&mut self.seeds);
        memory::reserve(&mut self.seeds, seeds.len())?;
        (self.seeds).extend(seeds.iter().map(|seed| (seed.tile, seed.value)));
        self.seeds.sort_unstable();
        for (these, those) in [(&self.seeds, &*spare), (&*spare, &self.seeds)] {
            let mut odd = (these.iter()).filter(|seed| those.binary_search(seed).is_err());
            odd.try_for_each(|seed| memory::push(changed, seed.0))?;
        }
        Ok(())
    }
}

/// Makes `kept` the words of `set`, and lists the tiles that differed.
fn compare_set(
    kept: &mut Vec<u64>,
    set: &TileSet,
    changed: &mut Vec<Position>,
) -> Result<(), SizeError> {
    let (words, stride) = (set.bits.words(), set.bits.stride());
    memory::grow(kept, words.len() as u64)?;
    if kept[..words.len()] == *words {
        return Ok(());
    }
    for (index, (kept, &word)) in kept.iter_mut().zip(words).enumerate() {
        for bit in Ones(mem::replace(kept, word) ^ word) {
            let tile = Position::new(index / stride, index % stride * BITS + bit);
            memory::push(changed, tile)?;
        }
    }
    Ok(())
}

impl MapMaker {
    /// Brings a map up to date with the ground and the sources last taken.
    pub(crate) fn update<'a>(
        &mut self,
        floor: &'a PreparedFloor,
        given: &MapOptions<'a>,
        live: &mut LiveMap,
    ) -> Result<(), WalkError> {
        let (mut ground, options) = (floor.ground(), given.settle(true)?);
        ground.apply(&options.shared)?;
        let is_repaired = if options.comes_near {
            live.asked = None;
            self.make(ground, given, true, &mut live.map, None)?;
            false
        } else {
            self.catch_up(floor, &ground, &options, live)?
        };
        live.rebuilds += u64::from(!is_repaired);
        if live.skips_flow {
            Ok(())
        } else if is_repaired {
            live.map.check_way_back()?;
            Ok(live.flow.mend(&live.map.field, self.repair.touched())?)
        } else {
            live.map.flow_field_into(&mut live.flow)
        }
    }

    /// Returns whether a repair was enough. A live map covers the whole floor and is never left to
    /// the wave, so that it has the cells that a later repair needs.
    fn catch_up(
        &mut self,
        floor: &PreparedFloor,
        ground: &Ground<'_>,
        options: &Settled<'_>,
        live: &mut LiveMap,
    ) -> Result<bool, WalkError> {
        let question = Question {
            rule: Rule::new(ground, options.is_toward, options.shared.range),
            unit: ground.unit,
            costs: (ground.costs.filter(|_| floor.costs().is_none())).map(Costs::fingerprint),
            has_sets: [ground.blocked.is_some(), ground.zones.is_some()],
        };
        self.find_seeds(ground, options, question.rule.beyond)?;
        let (ground, repair) = (&with_seeds(ground, options, &self.places), &mut self.repair);
        repair.changed.clear();
        live.compare(ground, &self.seeds, &mut repair.seeds, &mut repair.changed)?;
        let asked = live.asked.filter(|asked| asked.0 == question);
        let (field, dijkstra) = (&mut live.map.field, &mut self.dijkstra);

        let mut is_repaired = false;
        if let Some(mut edits) = asked.and_then(|asked| floor.edits_since(asked.1)) {
            edits.try_for_each(|tile| memory::push(&mut repair.changed, tile))?;
            is_repaired = repair.mend(field, ground, &live.seeds, dijkstra)?;
        }
        if is_repaired {
            live.map.round_blocks(repair.touched());
        } else {
            field.start_on(ground, options.is_toward, options.shared.range)?;
            dijkstra.start(field, ground.cost_bounds())?;
            for seed in &self.seeds {
                dijkstra.seed(field, ground, seed.tile, seed.value)?;
            }
            dijkstra.finish(field, Some(ground))?;
            field.explored.sort();
            live.map.round()?;
        }
        self.describe(ground, &mut live.map)?;
        live.asked = Some((question, floor.state()));
        Ok(is_repaired)
    }
}

impl fmt::Debug for LiveMap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LiveMap")
            .field("map", &self.map)
            .field("rebuilds", &self.rebuilds)
            .finish_non_exhaustive()
    }
}
