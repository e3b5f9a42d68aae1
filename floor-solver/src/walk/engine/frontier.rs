//! What A* (Hart, Nilsson and Raphael, 1968) keeps: the tiles met, and the queue of those to expand.

use alloc::vec::Vec;

use super::bucket_queue::BucketQueue;
use super::geometry::Spot;
use crate::SizeError;
use crate::support::memory;

/// Why a search has stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Halt {
    /// At a goal, by this node.
    Arrived(u32),
    Exhausted,
    OutOfEffort,
}

/// Numbers the tiles that a search meets from 0. The next search clears nothing.
#[derive(Clone, Default)]
pub(crate) struct TileNumbers {
    /// Each tile's number plus `base`. What is less is left from an earlier search.
    slots: Vec<u32>,
    columns: usize,
    base: u32,
    count: u32,
}

impl TileNumbers {
    /// The floor has at most 2³¹ tiles.
    pub(crate) fn start(&mut self, size: Spot) -> Result<(), SizeError> {
        let area = size.row as u64 * size.column as u64;
        if (self.slots.len() as u64) < area {
            self.slots = memory::zeroed(area)?;
        }
        let base = u64::from(self.base) + u64::from(self.count) + 1;
        self.base = if base + area > u64::from(u32::MAX) {
            self.slots.fill(0);
            1
        } else {
            base as u32
        };
        (self.columns, self.count) = (size.column as usize, 0);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn get(&self, tile: Spot) -> Option<u32> {
        self.slots[self.index(tile)].checked_sub(self.base)
    }

    /// Gives a tile that has no number the next one.
    #[inline(always)]
    pub(crate) fn add(&mut self, tile: Spot) -> u32 {
        let index = self.index(tile);
        self.slots[index] = self.base + self.count;
        self.count += 1;
        self.count - 1
    }

    #[inline(always)]
    pub(crate) fn index(&self, tile: Spot) -> usize {
        tile.row as usize * self.columns + tile.column as usize
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) tile: Spot,
    /// The length of the best way known from the start.
    pub(crate) length: u64,
    /// The node before on that way. The start, which is node 0, is its own.
    parent: u32,
    heading: [i8; 2],
    is_expanded: bool,
}

impl Node {
    #[inline(always)]
    pub(crate) fn new(tile: Spot, length: u64, parent: u32, heading: Spot) -> Self {
        Self {
            tile,
            length,
            parent,
            heading: [heading.row as i8, heading.column as i8],
            is_expanded: false,
        }
    }

    /// The last step of the way here; none at the start.
    #[inline(always)]
    pub(crate) fn heading(&self) -> Spot {
        Spot::new(self.heading[0].into(), self.heading[1].into())
    }
}

/// A node whose way is settled.
#[derive(Clone, Copy)]
pub(crate) struct Expansion {
    pub(crate) node: Node,
    pub(crate) number: u32,
    /// The least length of a whole route through it, and so of any route.
    pub(crate) bound: u64,
}

#[derive(Clone, Default)]
pub(crate) struct Frontier {
    pub(crate) numbers: TileNumbers,
    pub(crate) nodes: Vec<Node>,
    queue: BucketQueue,
    /// No longer route is wanted.
    limit: u64,
}

impl Frontier {
    /// Starts over with `start` queued. Steps are about `step` long.
    pub(crate) fn start(
        &mut self,
        size: Spot,
        start: Spot,
        estimate: u64,
        step: u64,
        limit: u64,
    ) -> Result<(), SizeError> {
        self.numbers.start(size)?;
        self.nodes.clear();
        self.queue.start(estimate, step)?;
        self.limit = limit;
        self.offer(Node::new(start, 0, 0, Spot::ZERO), || estimate)
    }

    /// Queues `node`, unless as short a way to its tile is known.
    #[inline(always)]
    pub(crate) fn offer(
        &mut self,
        node: Node,
        estimate: impl FnOnce() -> u64,
    ) -> Result<(), SizeError> {
        let number = self.numbers.get(node.tile);
        if number.is_some_and(|number| self.nodes[number as usize].length <= node.length) {
            return Ok(());
        }
        let bound = node.length + estimate();
        if bound > self.limit {
            return Ok(());
        }
        let number = match number {
            Some(number) => {
                self.nodes[number as usize] = node;
                number
            }
            None => {
                memory::push(&mut self.nodes, node)?;
                self.numbers.add(node.tile)
            }
        };
        self.queue.push(bound, number)
    }

    #[inline(always)]
    pub(crate) fn next(&mut self) -> Result<Option<Expansion>, SizeError> {
        while let Some((bound, number)) = self.queue.pop()? {
            let node = &mut self.nodes[number as usize];
            if !core::mem::replace(&mut node.is_expanded, true) {
                let node = *node;
                return Ok(Some(Expansion {
                    node,
                    number,
                    bound,
                }));
            }
        }
        Ok(None)
    }

    /// Appends the nodes' tiles from `number` back to the start.
    pub(crate) fn trace(&self, mut number: u32, turns: &mut Vec<Spot>) -> Result<(), SizeError> {
        loop {
            let node = &self.nodes[number as usize];
            memory::push(turns, node.tile)?;
            if number == 0 {
                return Ok(());
            }
            number = node.parent;
        }
    }
}
