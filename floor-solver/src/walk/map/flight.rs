//! Fleeing, by a second search in which every tile is a source, and the best refuges start first.
//!
//! ```text
//! stay(tile)  = 4 × its toll − boldness × its cost on the threat's map
//! peril(tile) = the least of stay(tile), and of a neighbour's peril + length × (its cost + toll)
//! ```

use alloc::vec::Vec;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x8};

use super::{FleeMap, FleeOptions, MapMaker, WalkMap};
use crate::SizeError;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::WalkError;
use crate::walk::engine::dijkstra::{CEILING, Entry};
use crate::walk::engine::field::{Edge, Field, LINKED, Rule, SEAM, UNREACHED};
use crate::walk::engine::layout::{SIDE, each_direction, read_block, row_at, write_block};
use crate::walk::ground::{Lengths, Step};

/// For each step into the berth, in multiples of a tile's cost. It is more than any way round saves.
const TOLL: u32 = 3;
/// How many more tolls a unit pays for staying in the berth, so that a cornered one makes a dash.
const STAYING_TOLLS: u32 = 4;

impl MapMaker {
    pub(crate) fn flee(
        &mut self,
        threat: &WalkMap,
        options: &FleeOptions,
        map: &mut FleeMap,
    ) -> Result<(), WalkError> {
        let Some((farthest, _)) = threat.field.greatest() else {
            return Ok(());
        };
        // Both sides of the trade are whole numbers, in the largest unit that keeps them so. True
        // diagonals are already measured finely enough to be rounded.
        let (boldness, Rule { lengths, .. }) = (u32::from(options.boldness), threat.field.rule);
        let is_whole = |finer: &u32| lengths.scale > 1 || (boldness * finer).is_multiple_of(100);
        let finer = [1, 2, 4, 5, 10, 20, 25, 50]
            .into_iter()
            .find(is_whole)
            .unwrap_or(100);
        let lengths = Lengths {
            straight: lengths.straight * finer,
            diagonal: lengths.diagonal * finer,
            scale: lengths.scale * finer,
        };
        let lead = Lead {
            farthest,
            hundredths: boldness * finer,
        };
        if lead.at(0) + u64::from(lengths.straight * STAYING_TOLLS * 255) >= CEILING.into() {
            return Err(WalkError::TooFar);
        }
        let rule = Rule {
            lengths,
            is_backward: true,
            beyond: UNREACHED,
            counts_steps: false,
            ..threat.field.rule
        };
        map.peril
            .start(rule, threat.field.layout.clone(), &threat.field.links)?;
        map.peril.explored.copy_from(&threat.field.explored);
        memory::grow(&mut map.threat, threat.field.layout.cell_count())?;
        map.zero = lead.at(0) as i64;

        dispatch!(simd::detect(), simd => match threat.field.rule.counts_steps {
            true => lay::<_, true>(simd, &threat.field, lead, map),
            false => lay::<_, false>(simd, &threat.field, lead, map),
        });
        mend_irregular(&threat.field, &mut map.peril);
        self.take_tolls(threat, options.berth, map)?;
        let (least, greatest) = threat.cost_bounds;
        let dearest = u32::from(greatest) * (1 + TOLL * u32::from(options.berth));
        self.lower(
            &mut map.peril,
            (least, dearest.try_into().unwrap_or(u8::MAX)),
        )
    }

    /// Charges the tiles within `berth` steps of the threats, and closes the threats' own.
    fn take_tolls(
        &mut self,
        threat: &WalkMap,
        berth: u8,
        map: &mut FleeMap,
    ) -> Result<(), SizeError> {
        // A tile that has been charged is marked for the moment by having no value in this copy.
        let (field, marks, peril, ring) = (
            &threat.field,
            &mut map.threat,
            &mut map.peril,
            &mut self.cells,
        );
        ring.clear();
        let mut meet = |ring: &mut Vec<u32>, cell: usize| match core::mem::replace(
            &mut marks[cell],
            UNREACHED,
        ) {
            UNREACHED => Ok(()),
            _ => memory::push(ring, cell as u32),
        };
        for cell in threat
            .seeds
            .iter()
            .filter_map(|seed| field.reached_cell(seed.tile))
        {
            meet(ring, cell)?;
            (peril.values[cell], peril.costs[cell], peril.ways[cell]) = (0, 0, 0);
        }
        let mut first = 0;
        for depth in (1..=u32::from(berth)).rev() {
            let end = ring.len();
            for index in first..end {
                field.successors(ring[index] as usize, |edge| meet(ring, edge.cell))?;
            }
            for cell in ring[end..].iter().map(|&cell| cell as usize) {
                let toll = (TOLL * depth * u32::from(peril.costs[cell]))
                    .min((u8::MAX - peril.costs[cell]).into());
                peril.costs[cell] += toll as u8;
                peril.values[cell] += peril.rule.lengths.straight * STAYING_TOLLS * toll;
            }
            first = end;
        }
        ring.iter()
            .for_each(|&cell| marks[cell as usize] = field.values[cell as usize]);
        Ok(())
    }

    /// Turns the worth of staying into peril. Only the hollows need to be seeds: a tile that a
    /// step would lower is queued when that step is taken.
    fn lower(&mut self, peril: &mut Field, cost_bounds: (u8, u8)) -> Result<(), WalkError> {
        self.dijkstra.start(peril, cost_bounds)?;
        dispatch!(simd::detect(), simd => {
            for (block, _) in peril.blocks() {
                for first in peril.layout.rows_of(block) {
                    for lane in Ones(hollows(simd, peril, first)) {
                        let cell = first + lane;
                        self.dijkstra.push(Entry {
                            value: peril.values[cell],
                            cell: cell as u32,
                        })?;
                    }
                }
            }
            Ok::<_, SizeError>(())
        })?;
        self.dijkstra.finish(peril, None)?;
        vectorised!(simd::detect(), {
            for &block in peril.explored.blocks() {
                let rows = peril.layout.rows_of(block as usize);
                let (mut values, costs) = (
                    read_block(&peril.values, rows),
                    read_block(&peril.costs, rows),
                );
                for bit in 0..values.len() {
                    values[bit] = if costs[bit] == 0 {
                        UNREACHED
                    } else {
                        values[bit]
                    };
                }
                write_block(&mut peril.values, rows, &values);
            }
        });
        Ok(())
    }
}

/// What it is worth to be some way from the threats.
#[derive(Clone, Copy)]
struct Lead {
    farthest: u32,
    hundredths: u32,
}

impl Lead {
    /// How much worse it is to stay at this cost from the threats than at the farthest.
    #[inline(always)]
    fn at(self, cost: u32) -> u64 {
        u64::from(self.farthest.saturating_sub(cost)) * u64::from(self.hundredths) / 100
    }

    /// The same in 32 bits, which the caller has seen to be enough.
    #[inline(always)]
    fn at_each<S: Simd>(self, costs: u32x8<S>) -> u32x8<S> {
        if self.hundredths.is_multiple_of(100) {
            return (u32x8::splat(costs.simd, self.farthest) - costs) * (self.hundredths / 100);
        }
        let mut lanes = costs.to_array();
        for lane in &mut lanes {
            *lane = self.at(*lane) as u32;
        }
        u32x8::load_array(costs.simd, lanes)
    }
}

/// Gives each tile that the threat reaches its worth, its cost, and the steps that enter it. The
/// others get the value 0, which nothing improves.
#[inline(always)]
fn lay<S: Simd, const COUNTS_STEPS: bool>(simd: S, threat: &Field, lead: Lead, map: &mut FleeMap) {
    let (rule, nothing) = (threat.rule, u32x8::splat(simd, 0));
    for &block in threat.explored.blocks() {
        for first in threat.layout.rows_of(block as usize) {
            let distances = row_at(simd, &threat.values, first);
            let is_reached = distances.simd_lt(rule.beyond);
            let (mut values, mut costs, mut ways) = (nothing, nothing, nothing);
            if is_reached.any_true() {
                values = is_reached.select(lead.at_each(distances), nothing);
                let row = threat.row::<S, COUNTS_STEPS>(simd, first);
                costs = is_reached.select(row.costs(None), nothing);
                let mut entries = row.ways(None);
                if COUNTS_STEPS || !rule.is_backward {
                    entries &= u32::from(SEAM);
                    each_direction!(way => {
                        let bit = u32x8::splat(simd, 1 << way as u32);
                        entries |= row.barriers(way).simd_eq(0).select(bit, nothing);
                    });
                }
                ways = is_reached.select(entries, nothing);
            }
            let (row, costs, ways) = (first..first + SIDE, costs.to_array(), ways.to_array());
            let distances = is_reached.select(distances, u32x8::splat(simd, UNREACHED));
            map.threat[row.clone()].copy_from_slice(&distances.to_array());
            map.peril.values[row.clone()].copy_from_slice(&values.to_array());
            let (own_costs, own_ways) =
                (&mut map.peril.costs[row.clone()], &mut map.peril.ways[row]);
            for lane in 0..SIDE {
                (own_costs[lane], own_ways[lane]) = (costs[lane] as u8, ways[lane] as u16);
            }
        }
    }
}

/// Turns round the steps across seams and the links, which [`lay`] does not.
fn mend_irregular(threat: &Field, peril: &mut Field) {
    if threat.rule.is_backward || threat.rule.board.is_flat() && threat.links.is_empty() {
        return;
    }
    for (tile, cell) in threat.iter() {
        if threat.ways[cell] & SEAM != 0 || !threat.links.at(tile, true).is_empty() {
            let flag = |(_, edge): (_, Edge)| match edge.step {
                Step::Toward(direction) => 1 << direction as u8,
                Step::Link(_) => LINKED,
            };
            peril.ways[cell] = threat
                .predecessors(tile)
                .map(flag)
                .fold(threat.ways[cell] & SEAM, |all, one| all | one);
        }
    }
}

/// The cells of one row of a block that have a value which no step would lower.
#[inline(always)]
fn hollows<S: Simd>(simd: S, peril: &Field, first: usize) -> u64 {
    let has_value = !row_at(simd, &peril.costs, first).simd_eq(0);
    if !has_value.any_true() {
        return 0;
    }
    let row = peril.row::<S, false>(simd, first);
    let (here, mut least) = (row.values(None), row.values(None));
    each_direction!(way => {
        let total = row.values(Some(way)) + row.costs(Some(way)) * peril.rule.lengths.of(way);
        least = least.min(row.barriers(way).simd_eq(0).select(total, here));
    });
    let is_on_seam = !(row.ways(None) & u32::from(SEAM)).simd_eq(0);
    ((least.simd_eq(here) | is_on_seam) & has_value).to_bitmask()
}
