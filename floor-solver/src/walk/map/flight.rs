//! Fleeing, by a second search in which every tile is a source, and the best refuges start first.
//!
//! ```text
//! stay(tile)  = 4 × its toll − boldness × its cost on the threat's map
//! peril(tile) = the least of stay(tile), and of a neighbour's peril + length × (its cost + toll)
//! ```

use alloc::vec::Vec;

use super::{FleeMap, FleeOptions, MapMaker, WalkMap};
use crate::grid::words::{BITS, Ones};
use crate::support::memory;
use crate::support::simd::{self, vectorised};
use crate::walk::WalkError;
use crate::walk::engine::dijkstra::{CEILING, Entry};
use crate::walk::engine::field::{Edge, Field, LINKED, Rule, SEAM, UNREACHED};
use crate::walk::engine::layout::{SIDE, read_block, row_at, write_block};
use crate::walk::ground::{Lengths, Step};
use crate::{Direction, SizeError};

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

        vectorised!(simd::detect(), lay(&threat.field, lead, map));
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
    /// straight step would lower is queued when that step is taken.
    fn lower(&mut self, peril: &mut Field, cost_bounds: (u8, u8)) -> Result<(), WalkError> {
        self.dijkstra.start(peril, cost_bounds)?;
        vectorised!(simd::detect(), {
            for (block, _) in peril.blocks() {
                for first in peril.layout.rows_of(block) {
                    for lane in Ones(hollows(peril, first).into()) {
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
        for &block in peril.explored.blocks() {
            let rows = peril.layout.rows_of(block as usize);
            let (mut values, costs) = (
                read_block(&peril.values, rows),
                read_block(&peril.costs, rows),
            );
            values
                .iter_mut()
                .zip(costs)
                .for_each(|(value, cost)| *value = if cost == 0 { UNREACHED } else { *value });
            write_block(&mut peril.values, rows, &values);
        }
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
}

/// Gives each tile that the threat reaches its worth, its cost, and the steps that enter it. The
/// others get the value 0, which nothing improves.
#[inline(always)]
fn lay(
    threat: &Field,
    lead: Lead,
    FleeMap {
        peril,
        threat: copy,
        ..
    }: &mut FleeMap,
) {
    for &block in threat.explored.blocks() {
        let (rows, reached) = (
            threat.layout.rows_of(block as usize),
            threat.reached(block as usize),
        );
        let mut distances = read_block(&threat.values, rows);
        let (mut values, mut costs, mut ways) = ([0; BITS], [0; BITS], [0; BITS]);
        for (row, &first) in rows.iter().enumerate().filter(|_| reached != 0) {
            let (entries, own_costs) = match threat.rule {
                Rule {
                    counts_steps: true, ..
                } => (threat.arrivals(first).map(u16::from), [1; SIDE]),
                Rule {
                    is_backward: true, ..
                } => (row_at(&threat.ways, first), row_at(&threat.costs, first)),
                _ => {
                    let (arrivals, own) = (threat.arrivals(first), row_at(&threat.ways, first));
                    let entries =
                        core::array::from_fn(|lane| u16::from(arrivals[lane]) | own[lane] & SEAM);
                    (entries, row_at(&threat.costs, first))
                }
            };
            ways[row * SIDE..][..SIDE].copy_from_slice(&entries);
            costs[row * SIDE..][..SIDE].copy_from_slice(&own_costs);
        }
        for bit in 0..BITS {
            let is_reached = distances[bit] < threat.rule.beyond;
            (values[bit], costs[bit], ways[bit], distances[bit]) = match is_reached {
                true => (
                    lead.at(distances[bit]) as u32,
                    costs[bit],
                    ways[bit],
                    distances[bit],
                ),
                false => (0, 0, 0, UNREACHED),
            };
        }
        write_block(&mut peril.values, rows, &values);
        write_block(&mut peril.costs, rows, &costs);
        write_block(&mut peril.ways, rows, &ways);
        write_block(copy, rows, &distances);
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

/// The cells of one row of a block that have a value which no straight step would lower.
#[inline(always)]
fn hollows(peril: &Field, first: usize) -> u8 {
    let (here, costs, own) = (
        row_at(&peril.values, first),
        row_at(&peril.costs, first),
        row_at(&peril.ways, first),
    );
    if costs == [0; SIDE] {
        return 0;
    }
    let mut is_lowered = [false; SIDE];
    for direction in [
        Direction::Up,
        Direction::Left,
        Direction::Right,
        Direction::Down,
    ] {
        let next = peril.layout.beside(first, direction);
        let (values, costs, ways) = (
            row_at(&peril.values, next),
            row_at(&peril.costs, next),
            row_at(&peril.ways, next),
        );
        for lane in 0..SIDE {
            let is_open = ways[lane] >> direction.reversed() as u8 & 1 == 1;
            let total = values[lane] + peril.rule.lengths.straight * u32::from(costs[lane]);
            is_lowered[lane] |= is_open & (total < here[lane]);
        }
    }
    let is_hollow =
        |lane: usize| (costs[lane] != 0) & (!is_lowered[lane] | (own[lane] & SEAM != 0));
    (0..SIDE).fold(0, |all, lane| all | u8::from(is_hollow(lane)) << lane)
}
