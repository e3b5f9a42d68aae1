//! Which regions links and one-way steps lead to.

use alloc::vec::Vec;

use super::Regions;
use crate::support::memory;
use crate::walk::ground::{Ground, Terrain, directions};
use crate::{Position, SizeError};

#[derive(Clone, Default)]
pub(crate) struct Reach {
    /// From one region to another, sorted.
    passages: Vec<(u32, u32)>,
    /// Sorted, once found.
    reached: Vec<u32>,
}

impl Reach {
    /// Finds the regions that can be walked to from `starts`, on ground with no tile blocked.
    pub(crate) fn find(
        &mut self,
        ground: &Ground<'_>,
        regions: &Regions,
        starts: impl IntoIterator<Item = Position>,
    ) -> Result<(), SizeError> {
        let region = |place| regions.get(place).map(|region| region as u32);
        self.passages.clear();
        let mut add = |from, to| match (region(from), region(to)) {
            (Some(from), Some(to)) if from != to => memory::push(&mut self.passages, (from, to)),
            _ => Ok(()),
        };
        for link in ground.links.all(false) {
            add(link.here, link.there)?;
        }
        for (walls, &place) in ground
            .walls
            .iter()
            .flat_map(|walls| walls.one_way().iter().map(move |place| (walls, place)))
        {
            for way in directions(walls.closed(place, true) & !walls.closed(place, false)) {
                let next = ground
                    .board
                    .step(place, way)
                    .filter(|&next| ground.allows(place, way, next));
                next.map_or(Ok(()), |next| add(place, next))?;
            }
        }
        self.passages.sort_unstable();

        self.reached.clear();
        for start in starts.into_iter().filter_map(region) {
            memory::push(&mut self.reached, start)?;
        }
        let mut next = 0;
        while let Some(&from) = self.reached.get(next) {
            let first = self.passages.partition_point(|passage| passage.0 < from);
            // A passage that has been taken leads back to its own region.
            let onward = self.passages[first..].iter_mut();
            for (_, to) in onward.take_while(|passage| passage.0 == from && passage.1 != from) {
                memory::push(&mut self.reached, core::mem::replace(to, from))?;
            }
            next += 1;
        }
        self.reached.sort_unstable();
        Ok(())
    }

    #[inline]
    pub(crate) fn contains(&self, region: usize) -> bool {
        self.reached.binary_search(&(region as u32)).is_ok()
    }
}
