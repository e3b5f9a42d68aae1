//! The widest path (Pollack, Operations Research 1960): the most clearance that a route can keep to.
//!
//! A flood spreads from each end by turns, heading for the other over tiles that have enough
//! clearance. When one runs out of those, no route has that much, and it settles for the best on
//! its rim. So an end in a closet costs the closet, and not the hall outside.

use core::cmp::Reverse;

use super::cells::Cells;
use crate::grid::SquareMoves;
use crate::walk::engine::routing::bucket_queue::Heap;
use crate::{Floor, SizeError};

#[derive(Clone, Default)]
struct Flood {
    /// By the squared distance to the other end.
    clear_enough: Heap<(u64, u32)>,
    less_clear: Heap<(Reverse<u16>, u32)>,
}

#[derive(Clone, Default)]
pub(super) struct WidestPath {
    floods: [Flood; 2],
}

impl WidestPath {
    /// The answer for cells 0 and 1, if a route joins them.
    pub(super) fn search(
        &mut self,
        floor: &Floor,
        moves: SquareMoves,
        cells: &mut Cells,
    ) -> Result<Option<u16>, SizeError> {
        let mut least = cells.all[0].clearance.min(cells.all[1].clearance);
        for (side, flood) in self.floods.iter_mut().enumerate() {
            flood.less_clear.clear();
            flood.clear_enough.clear();
            flood.clear_enough.push((0, side as u32))?;
            cells.all[side].is_seen[side] = true;
        }
        for side in [0, 1].into_iter().cycle() {
            let (flood, other_end) = (&mut self.floods[side], cells.all[1 - side].tile);
            let entry = |cells: &Cells, number: u32| {
                (
                    (cells.all[number as usize].tile - other_end).squared(),
                    number,
                )
            };
            if flood.clear_enough.peek().is_none() {
                let Some(&(Reverse(best), _)) = flood.less_clear.peek() else {
                    break;
                };
                least = least.min(best);
            }
            while let Some((_, number)) = flood.less_clear.pop_if(|next| next.0.0 >= least) {
                flood.clear_enough.push(entry(cells, number))?;
            }
            let Some((_, number)) = flood.clear_enough.pop() else {
                break;
            };
            let cell = cells.all[number as usize];
            if cell.is_seen[1 - side] {
                return Ok(Some(least));
            }
            for step in cell.steps(floor, moves) {
                let number = cells.meet(floor, cell.tile + step, cell.clearance)?;
                let next = &mut cells.all[number as usize];
                if core::mem::replace(&mut next.is_seen[side], true) {
                    continue;
                } else if next.clearance >= least {
                    flood.clear_enough.push(entry(cells, number))?;
                } else {
                    flood.less_clear.push((Reverse(next.clearance), number))?;
                }
            }
        }
        Ok(None)
    }
}
