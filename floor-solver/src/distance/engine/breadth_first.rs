//! Multi-source breadth-first search: the definition of the distances that count steps.

use alloc::vec::Vec;

use super::neighbours::Neighbours;
use crate::distance::width::Distance;
use crate::grid::GridView;
use crate::grid::words::bit;
use crate::support::memory;
use crate::{Position, SizeError};

/// The tiles at the current distance, and at the next.
#[derive(Clone, Debug, Default)]
pub(crate) struct BreadthFirst {
    current: Vec<Position>,
    next: Vec<Position>,
}

impl BreadthFirst {
    /// Writes every distance, or the type's limit where that is less.
    pub(crate) fn search<T: Distance>(
        &mut self,
        floor: GridView<'_>,
        neighbours: Neighbours,
        map: &mut [T],
    ) -> Result<(), SizeError> {
        let Self { current, next } = self;
        current.clear();
        next.clear();
        for (row, values) in map.chunks_exact_mut(floor.columns()).enumerate() {
            for (column, value) in values.iter_mut().enumerate() {
                let tile = Position::new(row, column);
                *value = if bit(floor.row(row), column) {
                    memory::push(current, tile)?;
                    T::from(0)
                } else if neighbours.touches_border(tile) {
                    memory::push(next, tile)?;
                    T::from(1)
                } else {
                    T::MAX
                };
            }
        }
        for distance in (1..T::MAX.into()).map(T::saturating) {
            for &from in &*current {
                memory::reserve(next, 8)?;
                neighbours.each(from, |to| {
                    let value = &mut map[to.row * floor.columns() + to.column];
                    if *value > distance {
                        *value = distance;
                        next.push(to);
                    }
                });
            }
            if next.is_empty() {
                break;
            }
            core::mem::swap(current, next);
            next.clear();
        }
        Ok(())
    }
}
