//! When the ground has an index of landmarks, and when a question may use it.

use super::{Ground, Lengths, PreparedFloor};
use crate::Position;
use crate::grid::SquareMoves;
use crate::walk::WalkError;
use crate::walk::engine::landmarks::Landmarks;

impl<'a> Ground<'a> {
    /// The moves, if an index of corners suits this ground. Landmarks suit any.
    pub(super) fn corner_moves(&self) -> Option<SquareMoves> {
        let (least, greatest) = self.cost_bounds();
        let is_even = least == greatest && self.lengths == Lengths::natural(self.board.moves());
        self.plain_squares().filter(|_| is_even)
    }

    /// The floor's landmarks, unless the question has costs, lengths or a unit of its own.
    #[inline]
    pub(crate) fn landmarks(&self) -> Option<&'a Landmarks> {
        let prepared = self.prepared?;
        let index = prepared.landmarks.as_deref()?;
        let own = prepared.description.ground();
        let is_same = (own.lengths, own.unit) == (self.lengths, self.unit);
        (is_same && own.costs.is_some() == self.costs.is_some()).then_some(index)
    }
}

impl PreparedFloor {
    /// Builds landmarks in place of corners, unless there are some that no edit has touched.
    pub(super) fn build_landmarks(&mut self) -> Result<(), WalkError> {
        if self
            .landmarks
            .as_ref()
            .is_none_or(|index| index.history() != 0)
        {
            let index = Landmarks::new(&self.description.ground(), &self.regions)?;
            (self.landmarks, self.corners) = (Some(index.into()), None);
        }
        Ok(())
    }

    /// Follows an edit at these tiles. The edit stands even if there is no memory for that, and the
    /// floor then has no index.
    pub(super) fn mend_landmarks(&mut self, tiles: &[Position]) {
        let ground = self.description.ground();
        if let Some(index) = &mut self.landmarks {
            if index.mend(&ground, &self.regions, tiles).is_err() {
                self.landmarks = None;
            }
        } else if self.corners.is_some() && ground.corner_moves().is_none() {
            self.corners = None;
            self.build_landmarks().ok();
        }
    }
}
