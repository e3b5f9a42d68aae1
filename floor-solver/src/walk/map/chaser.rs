//! Maps for a large chaser, which comes as near as it can to a source that it cannot cover.

use alloc::vec::Vec;
use core::mem;

use super::WalkMap;
use super::build::{MapMaker, find_owners, with_seeds};
use super::options::Settled;
use crate::support::memory;
use crate::walk::WalkError;
use crate::walk::engine::field::{Field, Seed};
use crate::walk::ground::{Ground, Unit};

impl MapMaker {
    pub(super) fn make_for_chaser(
        &mut self,
        ground: &Ground<'_>,
        options: &Settled<'_>,
        map: &mut WalkMap,
        owners: Option<&mut Vec<u32>>,
    ) -> Result<(), WalkError> {
        let (mut small, mut draft) = (*ground, mem::take(&mut self.draft));
        small.unit = Unit::ONE_TILE;
        let outcome = (self.search(&small, options, &mut draft.0, Some(&mut draft.1)))
            .and_then(|()| self.search(ground, options, map, None))
            .and_then(|()| self.come_near(ground, options, (&draft.0.field, &draft.1), map));
        self.draft = draft;
        outcome?;
        if let Some(owners) = owners {
            memory::grow(owners, map.field.layout.cell_count())?;
            map.seeds.sort_unstable_by_key(|seed| seed.owner);
            find_owners(&map.field, &map.seeds, &mut self.cells, owners)?;
        }
        Ok(())
    }

    /// Adds the parts of the floor that lead to no source, given a small unit's map.
    fn come_near(
        &mut self,
        ground: &Ground<'_>,
        options: &Settled<'_>,
        (small, owners): (&Field, &[u32]),
        map: &mut WalkMap,
    ) -> Result<(), WalkError> {
        let (ground, field) = (&with_seeds(ground, options, &self.places), &mut map.field);
        self.seeds.clear();
        for (tile, _) in small
            .iter()
            .filter(|&(tile, _)| field.get(tile).is_none() && ground.fits(tile))
        {
            let cells = ground
                .unit
                .tiles(ground.board, tile)
                .filter_map(|under| small.reached_cell(under));
            let nearest = cells
                .map(|cell| Seed {
                    value: small.values[cell],
                    owner: owners[cell],
                    tile,
                })
                .min();
            nearest.map_or(Ok(()), |seed| memory::push(&mut self.seeds, seed))?;
        }
        // The nearest spread first, so that no other in the same part becomes a seed.
        self.seeds.sort_unstable();
        for equally_near in self.seeds.chunk_by(|one, other| one.value == other.value) {
            self.dijkstra.start(field, ground.cost_bounds())?;
            for &seed in equally_near {
                if field.get(seed.tile).is_none() {
                    self.dijkstra.seed(field, ground, seed.tile, seed.value)?;
                    memory::push(&mut map.seeds, seed)?;
                }
            }
            self.dijkstra.finish(field, Some(ground))?;
        }
        field.explored.sort();
        Ok(())
    }
}
