//! Reads a route off the labels, from where the ends met back to each of them.

use super::guide::cost_of;
use super::{LandmarkSearch, Landmarks};
use crate::SizeError;
use crate::support::memory;
use crate::walk::ground::{Ground, Step};

impl LandmarkSearch {
    pub(super) fn trace(
        &mut self,
        index: &Landmarks,
        ground: &Ground<'_>,
        meeting: u32,
    ) -> Result<(), SizeError> {
        self.route.clear();
        self.descend(index, ground, 0, meeting)?;
        // A pass that ends early may have a better meeting on this half, past which the other half
        // would come back.
        let total = |at: &usize| {
            let labels = self.labels[index.cells.number(self.route[*at]) as usize];
            cost_of(labels[0]) + cost_of(labels[1])
        };
        let at = (0..self.route.len()).min_by_key(total).unwrap_or(0);
        let meeting = index.cells.number(self.route[at]);
        self.route.drain(..=at);
        self.route.reverse();
        self.descend(index, ground, 1, meeting)
    }

    /// Appends the places from `tile` to one side's end. It goes straight on wherever it can.
    fn descend(
        &mut self,
        index: &Landmarks,
        ground: &Ground<'_>,
        side: usize,
        mut tile: u32,
    ) -> Result<(), SizeError> {
        let (cells, mut last) = (&index.cells, None);
        let cost = |tile: u32| cost_of(self.labels[tile as usize][side]);
        loop {
            memory::push(&mut self.route, cells.place(tile))?;
            if cost(tile) == 0 {
                return Ok(());
            }
            let leads_down = |&(step, next): &(Step, u32)| {
                cost(next) + index.price(ground, step, if side == 0 { tile } else { next })
                    <= cost(tile)
                    && index.is_unblocked(ground, tile, step, next)
                    && (ground.zones.is_none()
                        || cost(next) == 0
                        || !ground.is_zone(cells.place(next)))
            };
            let straight_on = last.and_then(|way| {
                Some((Step::Toward(way), cells.step(ground, tile, way, side == 0)?))
            });
            let down = straight_on
                .filter(leads_down)
                .or_else(|| cells.steps(ground, tile, side == 0).find(leads_down));
            let Some((step, next)) = down else {
                unreachable!("a label comes from a neighbour, whose own can only have got better");
            };
            tile = next;
            last = match step {
                Step::Toward(way) => Some(way),
                Step::Link(_) => None,
            };
        }
    }
}
