//! How a map is made, and by which engine.

use alloc::vec::Vec;

use super::options::Settled;
use super::repair::Repair;
use super::{Source, WalkMap};
use crate::support::memory;
use crate::walk::engine::dijkstra::{CEILING, Dijkstra};
use crate::walk::engine::field::{Field, Rule, Seed, UNREACHED};
use crate::walk::engine::layout::{Layout, write_block};
use crate::walk::engine::wave::{self, Wave};
use crate::walk::error::check_area;
use crate::walk::ground::{Ground, Lengths, Unit};
use crate::walk::{MapOptions, WalkError};
use crate::{Position, SizeError};

/// The buffers that making a map needs.
#[derive(Clone, Default)]
pub(crate) struct MapMaker {
    pub(crate) sources: Vec<Source>,
    pub(super) seeds: Vec<Seed>,
    /// The seeds' tiles in reading order, where blocked tiles or zones need them.
    pub(super) places: Vec<Position>,
    pub(super) wave: Wave,
    pub(super) dijkstra: Dijkstra,
    pub(super) cells: Vec<u32>,
    pub(super) repair: Repair,
    /// A map that another is made from, and its owners.
    pub(super) draft: (WalkMap, Vec<u32>),
}

impl MapMaker {
    pub(crate) fn take_sources(
        &mut self,
        ground: &Ground<'_>,
        sources: impl IntoIterator<Item = impl Into<Source>>,
    ) -> Result<(), WalkError> {
        self.sources.clear();
        for source in sources {
            let source = source.into();
            ground.floor.bits.check(source.position)?;
            check_area(1, self.sources.len())?;
            memory::push(&mut self.sources, source)?;
        }
        Ok(())
    }

    /// Makes the map of the sources last taken. After an error it is empty.
    pub(crate) fn make<'a>(
        &mut self,
        mut ground: Ground<'a>,
        options: &MapOptions<'a>,
        is_toward_by_default: bool,
        map: &mut WalkMap,
        owners: Option<&mut Vec<u32>>,
    ) -> Result<(), WalkError> {
        let options = options.settle(is_toward_by_default)?;
        ground.apply(&options.shared)?;
        let outcome = match options.comes_near {
            true => self.make_for_chaser(&ground, &options, map, owners),
            false => self.search(&ground, &options, map, owners),
        };
        outcome
            .and_then(|()| Ok(map.round()?))
            .inspect_err(|_| map.clear())
    }

    pub(super) fn search(
        &mut self,
        ground: &Ground<'_>,
        options: &Settled<'_>,
        map: &mut WalkMap,
        mut owners: Option<&mut Vec<u32>>,
    ) -> Result<(), WalkError> {
        let mut rule = Rule::new(ground, options.is_toward, options.shared.range);
        self.find_seeds(ground, options, rule.beyond)?;
        let ground = &with_seeds(ground, options, &self.places);
        let plain = ground.plain_squares().filter(|_| {
            ground.lengths == Lengths::STEPS
                && ground.cost_bounds() == (1, 1)
                && !(options.is_toward && ground.blocked.is_some() || options.comes_near)
                && self.seeds.iter().all(|seed| seed.value == 0)
        });
        rule.counts_steps = plain.is_some();
        let field = &mut map.field;
        field.start(rule, self.layout(ground, rule)?, ground.links)?;
        if let Some(owners) = &mut owners {
            memory::grow(owners, field.layout.cell_count())?;
        }

        if let Some(moves) = plain {
            let is_bare = ground.unit == Unit::ONE_TILE && ground.blocked.is_none();
            let layout = field.layout.clone();
            let task = wave::Task {
                moves,
                seeds: &self.seeds,
                range: rule.beyond - 1,
                whole: (is_bare && rule.beyond == UNREACHED).then_some(ground.floor),
                firm: &|block| {
                    layout
                        .corner(block)
                        .map_or(0, |corner| ground.free_block(corner))
                },
            };
            self.wave
                .count(task, field, owners.map(|owners| &mut owners[..]))?;
        } else {
            self.dijkstra.start(field, ground.cost_bounds())?;
            for seed in &self.seeds {
                self.dijkstra.seed(field, ground, seed.tile, seed.value)?;
            }
            match rule.beyond {
                UNREACHED => self.dijkstra.flood(field, ground)?,
                _ => self.dijkstra.finish(field, Some(ground))?,
            }
            owners.map_or(Ok(()), |owners| {
                find_owners(field, &self.seeds, &mut self.cells, owners)
            })?;
        }
        field.explored.sort();
        self.describe(ground, map)
    }

    /// Gives a map all that it keeps besides its field.
    pub(super) fn describe(&self, ground: &Ground<'_>, map: &mut WalkMap) -> Result<(), WalkError> {
        (map.cost_bounds, map.is_directed) = (ground.cost_bounds(), ground.is_directed());
        map.seeds.clear();
        memory::reserve(&mut map.seeds, self.seeds.len())?;
        map.seeds.extend_from_slice(&self.seeds);
        map.goals.clear();
        memory::reserve(&mut map.goals, self.sources.len())?;
        map.goals
            .extend(self.sources.iter().map(|source| source.position));
        Ok(())
    }

    /// The places where the unit fits and is at a source within range, in the order of the sources.
    pub(super) fn find_seeds(
        &mut self,
        ground: &Ground<'_>,
        options: &Settled<'_>,
        beyond: u32,
    ) -> Result<(), WalkError> {
        self.seeds.clear();
        self.places.clear();
        for (owner, source) in (0..).zip(&self.sources) {
            let value = u64::from(source.start) * u64::from(ground.lengths.scale);
            if value > CEILING.into() && beyond == UNREACHED {
                return Err(WalkError::TooFar);
            } else if value < beyond.into() {
                let seed = |tile| {
                    memory::push(
                        &mut self.seeds,
                        Seed {
                            value: value as u32,
                            owner,
                            tile,
                        },
                    )
                };
                ground.places_for(source.position, options.shared.arrival, seed)?;
            }
        }
        if ground.blocked.is_some() || ground.zones.is_some() {
            memory::reserve(&mut self.places, self.seeds.len())?;
            self.places.extend(self.seeds.iter().map(|seed| seed.tile));
            self.places.sort_unstable();
        }
        Ok(())
    }

    /// A rectangle that holds all that is within range of the seeds, and one tile more.
    fn layout(&self, ground: &Ground<'_>, rule: Rule) -> Result<Layout, WalkError> {
        let may_leap = !ground.links.is_empty() || !ground.board.is_flat();
        let steps = match rule.beyond {
            _ if may_leap => u32::MAX,
            UNREACHED => u32::MAX,
            beyond => {
                (beyond - 1) / (rule.lengths.straight * u32::from(ground.cost_bounds().0)) + 1
            }
        };
        let layout = Layout::around(ground.floor, self.seeds.iter().map(|seed| seed.tile), steps);
        check_area(layout.rows.len(), layout.columns.len())?;
        Ok(layout)
    }
}

/// The ground as a map sees it: a unit that sets out from a source is not in its own way.
pub(super) fn with_seeds<'a>(
    ground: &Ground<'a>,
    options: &Settled<'_>,
    places: &'a [Position],
) -> Ground<'a> {
    let mut ground = *ground;
    (ground.seeds, ground.starts) = (places, if options.is_toward { &[] } else { places });
    ground
}

/// Gives each cell the first owner that has a cheapest way to it. The seeds are in their owners' order.
pub(super) fn find_owners(
    field: &Field,
    seeds: &[Seed],
    stack: &mut Vec<u32>,
    owners: &mut [u32],
) -> Result<(), SizeError> {
    const NOBODY: u32 = u32::MAX;
    for (block, _) in field.blocks() {
        write_block(owners, field.layout.rows_of(block), &[NOBODY; 64]);
    }
    stack.clear();
    for seed in seeds {
        let mut claim = |stack: &mut Vec<u32>, cell: usize, value: u32| {
            if field.values[cell] != value || value >= field.rule.beyond || owners[cell] != NOBODY {
                return Ok(());
            }
            owners[cell] = seed.owner;
            memory::push(stack, cell as u32)
        };
        claim(stack, field.layout.cell(seed.tile), seed.value)?;
        while let Some(cell) = stack.pop() {
            let value = field.values[cell as usize];
            field.successors(cell as usize, |edge| {
                claim(stack, edge.cell, value + edge.price)
            })?;
        }
    }
    Ok(())
}
