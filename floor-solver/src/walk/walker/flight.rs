//! Fleeing, by a second search in which every tile is a source, and the best refuges start first.
//!
//! ```text
//! stay(tile)  = its cost − 1 + 5 × its toll − boldness × its distance from the threats
//! peril(tile) = the least of stay(tile), and of a neighbour's peril + length × (its cost + toll)
//! ```
//!
//! A flight so pays for every tile that it stands on, and a tile's peril holds its own toll.

use super::Walker;
use crate::SizeError;
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::engine::area::fill_others;
use crate::walk::engine::dial::{self, Terrain};
use crate::walk::engine::field::{Field, Page, Seed, UNREACHED};
use crate::walk::engine::gait::{CostBounds, Gait};
use crate::walk::engine::{downhill, wave};
use crate::walk::{FleeMap, FleeOptions, WalkError, WalkMap};

/// For each step into the berth, in multiples of a tile's cost. It is more than any way round saves.
const TOLL: u32 = 3;
/// How many more tolls a unit pays for staying in the berth, so that a cornered one makes a dash.
const STAYING_TOLLS: u32 = 4;

impl Walker {
    /// Which way to run from the sources of `threat`, within its range and by its moves, costs and
    /// step lengths. It is [`flee`](Self::flee) with the default options.
    ///
    /// # Errors
    ///
    /// As for [`flee`](Self::flee).
    pub fn flee_map(&mut self, threat: &WalkMap) -> Result<FleeMap, WalkError> {
        let mut map = FleeMap::new();
        self.flee_map_into(threat, &mut map)?;
        Ok(map)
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
    /// If memory runs out, or if the threat's greatest distance times the boldness passes four
    /// billion. The boldness counts in its lowest terms here, so 120 counts as 6.
    pub fn flee(&mut self, threat: &WalkMap, options: &FleeOptions) -> Result<FleeMap, WalkError> {
        let mut map = FleeMap::new();
        self.flee_into(threat, options, &mut map)?;
        Ok(map)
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
        let Some((farthest, _)) = threat.field.greatest() else {
            return Ok(());
        };
        self.count_berth(threat, options.berth)?;

        // Both sides of the trade are whole numbers, in the largest unit that keeps them so.
        let boldness = u32::from(options.boldness);
        let scale = (1..=100)
            .rfind(|unit| 100 % unit == 0 && boldness % unit == 0)
            .unwrap_or(1);
        let Gait {
            moves,
            straight,
            diagonal,
        } = threat.field.gait;
        let gait = Gait {
            moves,
            straight: straight * 100 / scale,
            diagonal: diagonal * 100 / scale,
        };
        let lead = boldness / scale;
        let dearest_stay = gait.straight * (1 + STAYING_TOLLS) * u32::from(u8::MAX);
        if u64::from(farthest) * u64::from(lead) + u64::from(dearest_stay) >= dial::CEILING.into() {
            return Err(WalkError::TooFar);
        }

        let refuges = Refuges {
            threat: &threat.field,
            near: &self.draft,
            berth: options.berth.into(),
            farthest,
            lead,
            straight: gait.straight,
        };
        if threat.field.counts_steps() {
            refuges.lay(gait, &mut map.peril)?;
            self.wave
                .lower(&mut map.peril)
                .inspect_err(|_| map.clear())?;
        } else {
            let dearest = u32::from(threat.costs.greatest) * (1 + TOLL * refuges.berth);
            let costs = CostBounds {
                greatest: dearest.try_into().unwrap_or(u8::MAX),
                ..threat.costs
            };
            // The threat's place in the map is free until the end.
            let outcome = refuges
                .lay(gait, &mut map.threat)
                .map_err(WalkError::from)
                .and_then(|()| self.lower_over_costs(&map.threat, costs, &mut map.peril));
            outcome.inspect_err(|_| map.clear())?;
        }
        (map.zero, map.scale) = ((farthest * lead + gait.straight).into(), scale.into());
        Ok(map
            .threat
            .copy_from(&threat.field)
            .inspect_err(|_| map.clear())?)
    }

    fn lower_over_costs(
        &mut self,
        stays: &Field,
        costs: CostBounds,
        peril: &mut Field,
    ) -> Result<(), WalkError> {
        let terrain = |block| {
            let (mut values, mut costs) = (*stays.values(block), *stays.costs(block));
            fill_others(&mut values, stays.reached(block), 0);
            fill_others(&mut costs, stays.firm(block), 0);
            Terrain { values, costs }
        };
        let task = dial::Task {
            area: &stays.area,
            gait: stays.gait,
            costs,
            has_owners: false,
            terrain: &terrain,
        };
        let goes_everywhere = 4 * stays.blocks().len() as u64 > stays.area.block_count();
        self.dial.reset(task, goes_everywhere)?;
        for block in stays.blocks() {
            let hollows = fearless_simd::dispatch!(simd::detect(), simd => downhill::hollows(simd, stays, block));
            self.dial.sow_block(task, block, hollows)?;
        }
        self.dial.run(task)?;
        Ok(self.dial.finish(task, 1..UNREACHED, peril, None)?)
    }

    /// Leaves in the draft the steps from the threats, as far as `berth`.
    fn count_berth(&mut self, threat: &WalkMap, berth: u8) -> Result<(), WalkError> {
        self.seeds.clear();
        for &source in &threat.sources {
            for tile in threat.chaser.corners(source) {
                memory::push(
                    &mut self.seeds,
                    Seed {
                        value: 0,
                        owner: 0,
                        tile,
                    },
                )?;
            }
        }
        self.wave.reset(threat.field.area.clone())?;
        let task = wave::Task {
            moves: threat.field.gait.moves,
            seeds: &self.seeds,
            range: berth.into(),
            firm: &|block| threat.field.firm(block),
        };
        Ok(self.wave.count(task, &mut self.draft, None)?)
    }
}

/// What staying on each tile is worth, shifted so that it is at least 1.
struct Refuges<'a> {
    threat: &'a Field,
    /// The steps from the threats, within the berth.
    near: &'a Field,
    berth: u32,
    farthest: u32,
    /// What one unit of distance from the threats is worth.
    lead: u32,
    straight: u32,
}

impl Refuges<'_> {
    fn lay(&self, gait: Gait, stays: &mut Field) -> Result<(), SizeError> {
        stays.reset(&self.threat.area, gait, self.threat.blocks().len(), true)?;
        vectorised!(simd::detect(), {
            for block in self.threat.blocks() {
                let (values, costs) = self.block(block);
                stays.push(block, self.threat.firm(block), &values, Some(&costs));
            }
        });
        Ok(())
    }

    /// The worth of staying on each tile, and its cost with its toll.
    #[inline(always)]
    fn block(&self, block: usize) -> (Page, [u8; BITS]) {
        let (distances, mut costs) = (self.threat.values(block), *self.threat.costs(block));
        let mut values = [0; BITS];
        for bit in 0..BITS {
            let behind = self.farthest.saturating_sub(distances[bit]);
            let stay = behind * self.lead + self.straight * u32::from(costs[bit]);
            values[bit] = if distances[bit] == UNREACHED {
                UNREACHED
            } else {
                stay
            };
        }
        if self.near.firm(block) != 0 {
            for bit in Ones(self.near.reached(block) & self.threat.reached(block)) {
                let (steps, cost) = (self.near.values(block)[bit], u32::from(costs[bit]));
                let toll = (TOLL * (self.berth + 1 - steps) * cost).min(u32::from(u8::MAX) - cost);
                costs[bit] += toll as u8;
                values[bit] = match steps {
                    0 => UNREACHED,
                    _ => values[bit] + self.straight * (1 + STAYING_TOLLS) * toll,
                };
            }
        }
        (values, costs)
    }
}
