//! How a table stands, as the fewest steps that bring its deal there.

use super::play::Journal;
use super::state::Table;
use crate::{Move, Piece};

/// One step of setting a table. Unlike a move that is played, it is neither counted nor undone.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Placing {
    /// A loose piece joins its true neighbour, wherever that lies.
    Join(Piece, Piece),
    Move(Move),
    /// The moves that it took to get here.
    Count(u32),
}

impl Table {
    /// Whether these are true neighbours that are not yet joined.
    pub(crate) fn can_join(&self, piece: Piece, neighbour: Piece) -> bool {
        self.has(piece)
            && self.sides(piece).contains(&Some(neighbour))
            && self.groups.leader(piece) != self.groups.leader(neighbour)
    }

    /// Returns `None` if the rules forbid it.
    pub(crate) fn place(&mut self, placing: Placing) -> Option<()> {
        match placing {
            Placing::Join(piece, neighbour) => {
                self.spot(piece).and(self.spot(neighbour))?;
                (self.is_loose(piece) && self.can_join(piece, neighbour))
                    .then(|| self.groups.join(self.groups.leader(neighbour), piece))
            }
            Placing::Move(action) => self.play(action, &mut Journal::default()).ok().map(drop),
            Placing::Count(_) => Some(()),
        }
    }

    /// Each group keeps its leader and its place in the pile, so later moves snap as they did.
    pub(crate) fn setting(&self, deal: &Self) -> Vec<Placing> {
        let turn = |piece, leader| {
            let quarters = (4 + self.quarters(leader) - deal.quarters(leader)) % 4;
            (quarters > 0).then_some(Placing::Move(Move::Turn { piece, quarters }))
        };
        let (mut setting, mut is_joined) = (Vec::new(), vec![false; self.size().pieces()]);
        for leader in self.groups() {
            let mut waiting = vec![leader];
            while let Some(member) = waiting.pop() {
                is_joined[member.number()] = true;
                for piece in self.sides(member).into_iter().flatten() {
                    if self.groups.leader(piece) == leader
                        && !std::mem::replace(&mut is_joined[piece.number()], true)
                    {
                        setting.push(Placing::Join(piece, member));
                        waiting.push(piece);
                    }
                }
            }
            if self.groups.pose(leader) != deal.groups.pose(leader) {
                // A group may hang over the table's edge.
                let held = self.group(leader).find(|&it| self.centre(it).is_on_table());
                let piece = held.unwrap_or(leader);
                let to = self.centre(piece);
                setting.push(Placing::Move(Move::Lay { piece, to }));
                setting.extend(turn(piece, leader));
            }
        }
        for tray in 0..Self::TRAYS {
            for &piece in self.tray(tray) {
                setting.extend(turn(piece, piece));
                setting.push(Placing::Move(Move::PutAway { piece, tray }));
            }
        }
        setting
    }
}
