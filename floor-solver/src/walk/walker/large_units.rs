//! Maps for a chaser that covers several tiles, and so may not fit where its target stands.

use alloc::vec::Vec;

use super::Walker;
use super::maps::Job;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::walk::WalkError;
use crate::walk::engine::area::Place;
use crate::walk::engine::field::{Field, Page, Seed};

impl Walker {
    pub(super) fn fill_for_chaser(
        &mut self,
        job: Job<'_>,
        field: &mut Field,
        mut owners: Option<&mut Vec<Page>>,
    ) -> Result<(), WalkError> {
        // Within a range, a long way to a source cannot be told from none.
        let comes_near = job.options.range.is_none();
        if comes_near {
            self.fill_from_seeds(job, field, owners.as_deref_mut())?;
        }
        let body = job.options.chaser;
        let ground = job.ground(body);
        let terrain = |block| job.terrain(&ground, block);
        let task = job.task(self.moves, owners.is_some(), &terrain);
        self.dial.reset(task, comes_near)?;
        for &seed in &self.seeds {
            for tile in body.corners(seed.tile) {
                self.dial.sow(task, Seed { tile, ..seed })?;
            }
        }
        self.dial.run(task)?;
        if !comes_near {
            return Ok(self.dial.finish(task, 0..job.beyond(), field, owners)?);
        }

        // What is left are the places that lead to no source. `field` is a small unit's map, which
        // reaches a body's top left tile if it reaches any of its tiles.
        self.seeds.clear();
        for block in field.blocks() {
            for bit in Ones(field.reached(block) & ground.firm(block)) {
                let place = Place { block, bit };
                if self.dial.value(task, place) != job.beyond() {
                    continue;
                }
                let tile = job.area.position(place);
                let covered = body.tiles(tile).filter_map(|covered| {
                    let owner = owners
                        .as_ref()
                        .and_then(|owners| field.look_up(owners, covered));
                    Some(Seed {
                        value: field.get(covered)?,
                        owner: owner.unwrap_or(0),
                        tile,
                    })
                });
                if let Some(nearest) = covered.min() {
                    memory::push(&mut self.seeds, nearest)?;
                }
            }
        }

        // The nearest of them spread first, so that no other in the same part becomes a seed.
        self.seeds.sort_unstable_by_key(|seed| seed.value);
        for equally_near in self.seeds.chunk_by(|one, other| one.value == other.value) {
            for &seed in equally_near {
                let place = job.area.place(seed.tile);
                if place.is_some_and(|place| self.dial.value(task, place) == job.beyond()) {
                    self.dial.sow(task, seed)?;
                }
            }
            self.dial.run(task)?;
        }
        Ok(self.dial.finish(task, 0..job.beyond(), field, owners)?)
    }
}
