//! Stairs, ladders and portals: one-way steps between any two tiles.

use alloc::vec::Vec;

use crate::support::memory;
use crate::{Position, SizeError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Link {
    /// The end by which it is listed.
    pub(crate) here: Position,
    pub(crate) there: Position,
    pub(crate) cost: u16,
}

/// Each link twice, in reading order: by the tile that it leaves, and by the tile that it enters.
#[derive(Clone, Default)]
pub(crate) struct Links([Vec<Link>; 2]);

impl Links {
    pub(crate) const NONE: &Self = &Self([Vec::new(), Vec::new()]);

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.0[0].is_empty()
    }

    /// Whether some link has no twin that leads back.
    pub(super) fn is_one_way(&self) -> bool {
        let ends = |side: usize| self.0[side].iter().map(|link| (link.here, link.there));
        ends(0).ne(ends(1))
    }

    pub(crate) fn all(&self, backward: bool) -> &[Link] {
        &self.0[usize::from(backward)]
    }

    /// The links listed by the tiles from `first` up to `end` in reading order.
    #[inline]
    pub(crate) fn between(&self, first: Position, end: Position, backward: bool) -> &[Link] {
        let links = self.all(backward);
        let rest = &links[links.partition_point(|link| link.here < first)..];
        &rest[..rest.partition_point(|link| link.here < end)]
    }

    /// The links that leave `tile`, or going backward those that enter it.
    #[inline]
    pub(crate) fn at(&self, tile: Position, backward: bool) -> &[Link] {
        self.between(
            tile,
            Position::new(tile.row, tile.column.saturating_add(1)),
            backward,
        )
    }

    pub(crate) fn cost(&self, from: Position, to: Position) -> Option<u16> {
        let link = self.at(from, false).iter().find(|link| link.there == to);
        link.map(|link| link.cost)
    }

    /// Adds, reprices or removes a link.
    pub(super) fn set(
        &mut self,
        from: Position,
        to: Position,
        cost: Option<u16>,
    ) -> Result<(), SizeError> {
        self.0
            .iter_mut()
            .try_for_each(|links| memory::reserve(links, 1))?;
        for (links, (here, there)) in self.0.iter_mut().zip([(from, to), (to, from)]) {
            match (
                links.binary_search_by_key(&(here, there), |link| (link.here, link.there)),
                cost,
            ) {
                (Ok(index), Some(cost)) => links[index].cost = cost,
                (Ok(index), None) => drop(links.remove(index)),
                (Err(index), Some(cost)) => links.insert(index, Link { here, there, cost }),
                (Err(_), None) => {}
            }
        }
        Ok(())
    }

    /// `clone_from` that can fail.
    pub(crate) fn copy_from(&mut self, source: &Self) -> Result<(), SizeError> {
        for (links, source) in self.0.iter_mut().zip(&source.0) {
            links.clear();
            memory::reserve(links, source.len())?;
            links.extend_from_slice(source);
        }
        Ok(())
    }
}
