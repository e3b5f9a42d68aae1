//! Which pieces are joined, and where each group lies. Every change can be reversed exactly.
//!
//! A group holds one pose for all its pieces, so moving it costs the same whatever its size. Its
//! pieces form a ring of links, and exchanging two links joins two rings or parts them again.

use std::iter;

use crate::{Piece, Spot};

/// How a group lies. Groups with one pose fit together, if they touch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Pose {
    /// Where the picture's top left corner would be, if the group were the whole picture.
    pub(super) origin: Spot,
    pub(super) quarters: u8,
    /// Later moves lie on earlier ones.
    pub(super) layer: u32,
}

/// Each group goes by one of its pieces, its leader.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Groups {
    leaders: Vec<Piece>,
    links: Vec<Piece>,
    /// By leader. A former leader keeps what it had, for when its group is parted again.
    poses: Vec<Pose>,
    sizes: Vec<u16>,
    joins: usize,
}

impl Groups {
    /// A group for each piece.
    pub(super) fn new(poses: Vec<Pose>) -> Self {
        let pieces: Vec<Piece> = (0..poses.len()).map(Piece::numbered).collect();
        Self {
            leaders: pieces.clone(),
            links: pieces,
            sizes: vec![1; poses.len()],
            poses,
            joins: 0,
        }
    }

    pub(super) fn joins(&self) -> usize {
        self.joins
    }

    pub(super) fn leader(&self, piece: Piece) -> Piece {
        self.leaders[piece.number()]
    }

    pub(super) fn size(&self, piece: Piece) -> usize {
        self.sizes[self.leader(piece).number()].into()
    }

    pub(super) fn pose(&self, piece: Piece) -> Pose {
        self.poses[self.leader(piece).number()]
    }

    pub(super) fn set_pose(&mut self, piece: Piece, pose: Pose) {
        let leader = self.leader(piece);
        self.poses[leader.number()] = pose;
    }

    pub(super) fn members(&self, first: Piece) -> impl Iterator<Item = Piece> + Clone {
        let next = move |piece: &Piece| Some(self.links[piece.number()]).filter(|&n| n != first);
        iter::successors(Some(first), next)
    }

    /// Both must be leaders. The work grows with the size of `absorbed`.
    pub(super) fn join(&mut self, kept: Piece, absorbed: Piece) {
        self.lead(absorbed, kept);
        self.links.swap(kept.number(), absorbed.number());
        self.sizes[kept.number()] += self.sizes[absorbed.number()];
        self.joins += 1;
    }

    /// Reverses the latest `join`.
    pub(super) fn part(&mut self, kept: Piece, absorbed: Piece) {
        self.links.swap(kept.number(), absorbed.number());
        self.lead(absorbed, absorbed);
        self.sizes[kept.number()] -= self.sizes[absorbed.number()];
        self.joins -= 1;
    }

    fn lead(&mut self, ring: Piece, leader: Piece) {
        let mut piece = ring;
        for _ in 0..self.sizes[ring.number()] {
            self.leaders[piece.number()] = leader;
            piece = self.links[piece.number()];
        }
    }
}
