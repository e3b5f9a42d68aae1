//! Making the table's moves, and taking them back.

use std::cmp::Reverse;

use super::groups::Pose;
use super::state::{Table, Turning};
use crate::{Event, Move, MoveError, Piece, Spot};

/// What each move changed, so that undo need not replay the game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Journal(Vec<Change>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Change {
    /// A move began.
    Move,
    Posed {
        piece: Piece,
        before: Pose,
    },
    Joined {
        kept: Piece,
        absorbed: Piece,
    },
    Stowed {
        piece: Piece,
    },
    Fetched {
        piece: Piece,
        tray: u8,
        slot: u16,
    },
}

impl Table {
    pub(crate) fn play(&mut self, action: Move, journal: &mut Journal) -> Result<Event, MoveError> {
        self.check(action)?;
        self.moves += 1;
        journal.0.push(Change::Move);
        Ok(match action {
            Move::Slide { piece, to } => {
                self.lay(piece, to, journal);
                self.snap(piece, journal)
            }
            Move::Lay { piece, to } => {
                self.lay(piece, to, journal);
                Event::Moved
            }
            Move::Turn { piece, quarters } => {
                let quarters = (self.quarters(piece) + quarters % 4) % 4;
                self.pose_at(piece, self.centre(piece), quarters, journal);
                Event::Turned
            }
            Move::PutAway { piece, tray } => {
                self.fetch(piece, journal);
                self.stow(piece, tray, self.trays[tray].len());
                journal.0.push(Change::Stowed { piece });
                Event::PutAway
            }
            _ => unreachable!("the check refuses other rooms' moves"),
        })
    }

    /// Reverses the journal's latest move.
    pub(crate) fn take_back(&mut self, journal: &mut Journal) {
        while let Some(change) = journal.0.pop() {
            match change {
                Change::Move => return self.moves -= 1,
                Change::Posed { piece, before } => self.groups.set_pose(piece, before),
                Change::Joined { kept, absorbed } => self.groups.part(kept, absorbed),
                Change::Stowed { piece } => self.fetch(piece, &mut Journal::default()),
                Change::Fetched { piece, tray, slot } => self.stow(piece, tray.into(), slot.into()),
            }
        }
    }

    fn check(&self, action: Move) -> Result<(), MoveError> {
        let (Move::Slide { piece, .. }
        | Move::Lay { piece, .. }
        | Move::Turn { piece, .. }
        | Move::PutAway { piece, .. }) = action
        else {
            return Err(MoveError::WrongRoom);
        };
        Err(match action {
            _ if !self.has(piece) => MoveError::UnknownPiece,
            Move::Slide { to, .. } | Move::Lay { to, .. } if !to.is_on_table() => {
                MoveError::OffTable
            }
            Move::Turn { .. } if self.turning == Turning::Upright => MoveError::NoTurning,
            Move::Turn { quarters, .. } if quarters % 4 == 0 => MoveError::NoChange,
            Move::Turn { .. } if !self.centre(piece).is_on_table() => MoveError::OffTable,
            Move::PutAway { tray, .. } if tray >= Self::TRAYS => MoveError::NoTray,
            Move::PutAway { .. } if !self.is_loose(piece) => MoveError::NotLoose,
            Move::PutAway { tray, .. } if self.tray_of(piece) == Some(tray) => MoveError::NoChange,
            _ => return Ok(()),
        })
    }

    fn lay(&mut self, piece: Piece, to: Spot, journal: &mut Journal) {
        self.fetch(piece, journal);
        self.pose_at(piece, to, self.quarters(piece), journal);
    }

    fn pose_at(&mut self, piece: Piece, centre: Spot, quarters: u8, journal: &mut Journal) {
        let origin = centre - self.spot_in_frame(piece).turned(quarters);
        self.pose(piece, origin, quarters, journal);
    }

    fn pose(&mut self, piece: Piece, origin: Spot, quarters: u8, journal: &mut Journal) {
        let before = self.groups.pose(piece);
        journal.0.push(Change::Posed { piece, before });
        let pose = Pose {
            origin,
            quarters,
            layer: self.moves,
        };
        self.groups.set_pose(piece, pose);
    }

    fn snap(&mut self, piece: Piece, journal: &mut Journal) -> Event {
        let Pose {
            origin, quarters, ..
        } = self.groups.pose(piece);
        let mut fitting = self.fitting_neighbours(piece);
        fitting.sort_unstable_by_key(|&leader| (Reverse(self.groups.size(leader)), leader));
        fitting.dedup();
        let in_frame = quarters == 0 && origin.distance(Spot::default()) <= Self::SNAP as u32;
        let origin = match fitting.first() {
            _ if in_frame => Spot::default(),
            Some(&largest) => self.groups.pose(largest).origin,
            None => return Event::Moved,
        };
        for &other in &fitting {
            let mut pair = [self.groups.leader(piece), other];
            pair.sort_by_key(|&leader| self.groups.size(leader));
            let [absorbed, kept] = pair;
            self.groups.join(kept, absorbed);
            journal.0.push(Change::Joined { kept, absorbed });
        }
        self.pose(piece, origin, quarters, journal);
        match fitting.len() {
            _ if self.is_solved() => Event::Solved,
            0 => Event::Settled,
            groups => Event::Joined { groups },
        }
    }

    /// The leaders, some more than once, of the groups that would snap to this piece's.
    fn fitting_neighbours(&self, piece: Piece) -> Vec<Piece> {
        let (leader, pose) = (self.groups.leader(piece), self.groups.pose(piece));
        let fits = |other: Piece| {
            let theirs = self.groups.pose(other);
            theirs.quarters == pose.quarters
                && theirs.origin.distance(pose.origin) <= Self::SNAP as u32
                && self.stowed[other.number()].is_none()
        };
        let mut fitting = Vec::new();
        for member in self.groups.members(piece) {
            for neighbour in self.sides(member).into_iter().flatten() {
                let other = self.groups.leader(neighbour);
                if other != leader && fits(other) {
                    fitting.push(other);
                }
            }
        }
        fitting
    }

    /// Takes a piece out of any tray that it is in.
    fn fetch(&mut self, piece: Piece, journal: &mut Journal) {
        if let Some(tray) = self.stowed[piece.number()].take() {
            let pieces = &mut self.trays[usize::from(tray)];
            let slot = pieces.position(&piece).expect("it was put there");
            pieces.remove(slot);
            let slot = slot as u16;
            journal.0.push(Change::Fetched { piece, tray, slot });
        }
    }

    fn stow(&mut self, piece: Piece, tray: usize, slot: usize) {
        self.trays[tray]
            .insert(slot, piece)
            .expect("a tray has room for every piece");
        self.stowed[piece.number()] = Some(tray as u8);
    }
}
