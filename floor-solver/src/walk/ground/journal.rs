//! The latest edits of a prepared floor, so that a map can catch up without being told of them.

use alloc::collections::VecDeque;

use super::PreparedFloor;
use crate::grid::fingerprint;
use crate::{Costs, Position};

const LENGTH: usize = 4096;

/// A tile at which the ground changed, between two [states](PreparedFloor::state).
#[derive(Clone, Copy)]
struct Edit {
    tile: Position,
    before: u64,
    after: u64,
}

/// States name the ground by what it holds. So a copy of a floor, another floor, or a change that
/// was never noted can break the chain of edits, but cannot pass for a link of it.
#[derive(Clone, Default)]
pub(super) struct Journal(VecDeque<Edit>);

impl PreparedFloor {
    /// A hash of all that can be edited.
    pub(crate) fn state(&self) -> u64 {
        self.fingerprint ^ fingerprint::of(u64::MAX, self.costs().map_or(0, Costs::fingerprint))
    }

    /// Notes that an edit at `tiles` has led from the state `before` to this one.
    pub(super) fn note(&mut self, mut before: u64, tiles: &[Position]) {
        let (after, edits) = (self.state(), &mut self.journal.0);
        // With no memory for a journal, maps are made afresh.
        if before == after || edits.try_reserve_exact(LENGTH - edits.len()).is_err() {
            return;
        }
        for &tile in tiles {
            if edits.len() == LENGTH {
                edits.pop_front();
            }
            let before = core::mem::replace(&mut before, after);
            edits.push_back(Edit {
                tile,
                before,
                after,
            });
        }
    }

    /// The tiles edited since the ground was in `state`, if the journal leads back to it.
    pub(crate) fn edits_since(&self, state: u64) -> Option<impl Iterator<Item = Position>> {
        let newest_first = self.journal.0.iter().rev();
        let (mut edits, mut now, mut count) = (newest_first.clone(), self.state(), 0);
        while now != state {
            now = edits.next().filter(|edit| edit.after == now)?.before;
            count += 1;
        }
        Some(newest_first.take(count).map(|edit| edit.tile))
    }
}
