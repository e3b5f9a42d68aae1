//! The shortest octile route, by A* over jump points (Harabor and Grastien).
//!
//! Among equally short routes, one takes every diagonal step as early as it can. That route turns
//! only where it rounds a corner, or from a diagonal to one of the diagonal's straight parts. So
//! the search slides along lines, and queues only the tiles where such a turn can pay.

use alloc::vec::Vec;

use super::Ends;
use super::queue::Queue;
use crate::grid::Direction;
use crate::support::memory;
use crate::walk::Moves;
use crate::{Floor, Position, SizeError};

/// Their ratio is the best fraction for √2 of its size, so whole numbers order lengths rightly.
const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

/// A slide stops here, so that open ground is scanned only as far as the search needs it.
const LONGEST_SLIDE: usize = 64;

#[derive(Clone, Copy)]
struct Node {
    tile: Position,
    /// The length of the best way known from the start.
    length: u64,
    /// The node before on that way. The start is its own.
    parent: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The least length of a whole route through the node.
    estimate: u64,
    remaining: u64,
    node: u32,
}

#[derive(Clone, Default)]
pub(in crate::walk) struct JumpPoints {
    nodes: Vec<Node>,
    /// Each tile's node. Never cleared: an entry counts only if that node names the tile.
    node_of_tile: Vec<u32>,
    queue: Queue<Candidate>,
}

impl JumpPoints {
    /// Appends the route to `tiles`, if there is one.
    pub(in crate::walk) fn search(
        &mut self,
        floor: &Floor,
        ends: Ends,
        tiles: &mut Vec<Position>,
    ) -> Result<(), SizeError> {
        let area = floor.rows() * floor.columns();
        if self.node_of_tile.len() < area {
            self.node_of_tile = memory::zeroed(area as u64)?;
        }
        self.nodes.clear();
        self.queue.clear();
        let ground = Ground {
            floor,
            goal: ends.to,
        };
        let start = Node {
            tile: ends.from,
            length: 0,
            parent: 0,
        };
        self.offer(ground, start)?;

        while let Some(candidate) = self.queue.pop() {
            let node = self.nodes[candidate.node as usize];
            if node.length + candidate.remaining < candidate.estimate {
                continue;
            }
            if node.tile == ends.to {
                return self.trace(node, tiles);
            }
            let parent = self.nodes[node.parent as usize].tile;
            for direction in ground.onward(parent, node.tile).into_iter().flatten() {
                if let Some(tile) = ground.slide(node.tile, direction) {
                    let next = Node {
                        tile,
                        length: node.length + open_length(node.tile, tile),
                        parent: candidate.node,
                    };
                    self.offer(ground, next)?;
                }
            }
        }
        Ok(())
    }

    /// Queues `node`, unless as short a way to its tile is known.
    fn offer(&mut self, ground: Ground<'_>, node: Node) -> Result<(), SizeError> {
        let index = node.tile.row * ground.floor.columns() + node.tile.column;
        let number = &mut self.node_of_tile[index];
        let known = self.nodes.get_mut(*number as usize);
        match known.filter(|known| known.tile == node.tile) {
            Some(known) if known.length <= node.length => return Ok(()),
            Some(known) => *known = node,
            None => {
                *number = self.nodes.len() as u32;
                memory::push(&mut self.nodes, node)?;
            }
        }
        let remaining = open_length(node.tile, ground.goal);
        self.queue.push(Candidate {
            estimate: node.length + remaining,
            remaining,
            node: *number,
        })
    }

    fn trace(&self, mut node: Node, tiles: &mut Vec<Position>) -> Result<(), SizeError> {
        let mut tile = node.tile;
        memory::push(tiles, tile)?;
        while node.length > 0 {
            node = self.nodes[node.parent as usize];
            while tile != node.tile {
                tile = Direction::between(tile, node.tile).step(tile);
                memory::push(tiles, tile)?;
            }
        }
        tiles.reverse();
        Ok(())
    }
}

/// The length of the shortest route where nothing is in the way.
fn open_length(from: Position, to: Position) -> u64 {
    let (down, across) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    down.min(across) as u64 * DIAGONAL + down.abs_diff(across) as u64 * STRAIGHT
}

#[derive(Clone, Copy)]
struct Ground<'a> {
    floor: &'a Floor,
    goal: Position,
}

impl Ground<'_> {
    /// The directions worth trying from `tile`, on coming to it from `parent`.
    fn onward(self, parent: Position, tile: Position) -> [Option<Direction>; 8] {
        if parent == tile {
            return Direction::ALL.map(Some);
        }
        let ahead = Direction::between(parent, tile);
        let mut onward = [None; 8];
        onward[0] = Some(ahead);
        if ahead.is_diagonal() {
            [onward[1], onward[2]] = ahead.parts().map(Some);
        } else {
            for (slots, side) in onward[1..].chunks_mut(2).zip(ahead.sides()) {
                let behind = side.and(ahead.reversed()).step(tile);
                if !self.floor.is_firm(behind) {
                    slots.copy_from_slice(&[Some(side), Some(side.and(ahead))]);
                }
            }
        }
        onward
    }

    /// The next tile in this direction that must be queued, if the line does not end first.
    fn slide(self, from: Position, direction: Direction) -> Option<Position> {
        if direction.is_diagonal() {
            self.slide_diagonally(from, direction)
        } else {
            self.slide_straight(from, direction)
        }
    }

    fn slide_diagonally(self, mut tile: Position, direction: Direction) -> Option<Position> {
        while Moves::Octile.allows(tile, direction, |at| self.floor.is_firm(at)) {
            tile = direction.step(tile);
            let leads_on = |part| self.slide_straight(tile, part).is_some();
            if tile == self.goal || direction.parts().into_iter().any(leads_on) {
                return Some(tile);
            }
        }
        None
    }

    fn slide_straight(self, mut tile: Position, direction: Direction) -> Option<Position> {
        let [one, other] = direction.sides();
        let open_sides = |tile| {
            u8::from(self.floor.is_firm(one.step(tile)))
                | u8::from(self.floor.is_firm(other.step(tile))) << 1
        };
        let mut open_before = open_sides(tile);
        for _ in 0..LONGEST_SLIDE {
            tile = direction.step(tile);
            if !self.floor.is_firm(tile) {
                return None;
            }
            let open = open_sides(tile);
            if open & !open_before != 0 || tile == self.goal {
                break;
            }
            open_before = open;
        }
        Some(tile)
    }
}
