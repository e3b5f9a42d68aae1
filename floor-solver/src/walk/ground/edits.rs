//! Edits of the ground, each of which reaches all that is derived from it.

use super::places::Strip;
use super::{PreparedFloor, Reach, Walls};
use crate::grid::fingerprint;
use crate::grid::words::BITS;
use crate::support::memory;
use crate::walk::WalkError;
use crate::walk::engine::geometry::{Area, Spot};
use crate::{Costs, Direction, Position, Tile};

impl PreparedFloor {
    /// Lays `tile` at `position`, and returns the tile that was there.
    ///
    /// The index is mended near the tile. If it would then be past its limits, or there is no memory
    /// for it, it is dropped, and routes are found without it.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor, or memory runs out. Nothing has changed then.
    pub fn set(&mut self, position: Position, tile: Tile) -> Result<Tile, WalkError> {
        self.floor().bits.check(position)?;
        let was = self.floor()[position];
        if was != tile {
            self.regions.reserve(&self.description.ground(), position)?;
            let before = self.state();
            self.flip(position);
            self.note(before, &[position]);
            self.regions
                .mend(&self.description.ground(), &[position], tile == Tile::Firm);
            if let (Some(changed), Some(corners)) = (self.mend_scans(position), &mut self.corners)
                && corners.mend(&self.scans, changed).is_err()
            {
                self.corners = None;
            }
            self.mend_landmarks(&[position]);
        }
        Ok(was)
    }

    /// Gives a tile a new cost from 1 to 255, and returns its old one. On a floor that has no costs
    /// yet, the other tiles cost 1.
    ///
    /// # Errors
    ///
    /// If `position` is outside the floor, `cost` is 0, or memory runs out.
    pub fn set_cost(&mut self, position: Position, cost: u8) -> Result<u8, WalkError> {
        let (board, before) = (self.board(), self.state());
        let costs = match &mut self.description.costs {
            Some(costs) => costs,
            none => none.insert(Costs::new(board.rows(), board.columns())?),
        };
        let was = costs.set(position, cost)?;
        self.note(before, &[position]);
        if was != cost {
            self.mend_landmarks(&[position]);
        }
        Ok(was)
    }

    /// Puts up a thin wall between two neighbouring tiles, or takes it down. It closes the step
    /// between them both ways.
    ///
    /// An octile diagonal cannot pass the end of a wall. A king's can, but cannot cross one.
    ///
    /// # Errors
    ///
    /// If the tiles are not neighbours on the floor, or memory runs out.
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut hall = PreparedFloor::new(Floor::new(1, 2)?, Moves::Rook)?;
    /// let (left, right) = (Position::new(0, 0), Position::new(0, 1));
    /// hall.set_wall(left, right, true)?;
    /// assert!(!hall.connects(left, right) && !hall.connects(right, left));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_wall(
        &mut self,
        one: Position,
        other: Position,
        is_wall: bool,
    ) -> Result<(), WalkError> {
        self.set_closed(one, other, is_wall)?;
        self.set_closed(other, one, is_wall)
    }

    /// Closes the step from one tile to its neighbour, or opens it, and leaves the way back as it
    /// is. Closing the way up makes a ledge.
    ///
    /// # Errors
    ///
    /// As for [`set_wall`](Self::set_wall).
    ///
    /// ```
    /// use floor_solver::walk::{Moves, PreparedFloor};
    /// use floor_solver::{Floor, Position};
    ///
    /// let mut cliff = PreparedFloor::new(Floor::new(2, 1)?, Moves::Rook)?;
    /// let (top, foot) = (Position::new(0, 0), Position::new(1, 0));
    /// cliff.set_closed(foot, top, true)?;
    /// assert!(cliff.connects(top, foot) && !cliff.connects(foot, top));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_closed(
        &mut self,
        from: Position,
        to: Position,
        is_closed: bool,
    ) -> Result<(), WalkError> {
        let (board, unit) = (self.board(), self.unit());
        for tile in [from, to] {
            self.floor().bits.check(tile)?;
            self.regions.reserve(&self.description.ground(), tile)?;
        }
        // On a narrow floor that wraps, several directions can lead to one tile.
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| board.step(from, way) == Some(to));
        if ways.clone().next().is_none() {
            return Err(WalkError::NotNeighbours { from, to });
        }
        for way in ways {
            let before = self.state();
            let walls = match &mut self.description.walls {
                Some(walls) => walls,
                none => none.insert(Walls::new(board)?),
            };
            if walls.is_named(from, way) != is_closed {
                walls.flip(board, unit, from, way)?;
                self.fingerprint ^= fingerprint::of_pair(from, to, u64::MAX - way as u64);
                self.note(before, &[from, to]);
                self.regions
                    .mend(&self.description.ground(), &[from, to], !is_closed);
                self.mend_landmarks(&[from, to]);
            }
        }
        Ok(())
    }

    /// Adds a one-way step between any two tiles at a fixed cost, or with `None` takes it away.
    /// Stairs are two links, one each way. Returns the cost that it had.
    ///
    /// The cost is all that the step costs, whatever the tile entered. A unit takes a link with its
    /// top left tile, and only if the far end is free.
    ///
    /// # Errors
    ///
    /// If a tile is outside the floor, the cost is 0, or memory runs out.
    pub fn set_link(
        &mut self,
        from: Position,
        to: Position,
        cost: Option<u16>,
    ) -> Result<Option<u16>, WalkError> {
        self.floor().bits.check(from)?;
        self.floor().bits.check(to)?;
        if cost == Some(0) {
            return Err(WalkError::FreeLink { from, to });
        }
        let (old, before) = (self.description.links.cost(from, to), self.state());
        self.description.links.set(from, to, cost)?;
        for cost in [old, cost].into_iter().flatten() {
            self.fingerprint ^= fingerprint::of_pair(from, to, cost.into());
        }
        self.note(before, &[from, to]);
        if old != cost {
            self.mend_landmarks(&[from, to]);
        }
        Ok(old)
    }

    /// Whether, with `darkened` dark, one of `starts` would not [connect](Self::connects) to `goal`.
    ///
    /// It makes the edit and takes it back, so the floor, its regions and its index are as they were.
    ///
    /// # Errors
    ///
    /// If a tile is outside the floor, or memory runs out.
    pub fn would_cut(
        &mut self,
        darkened: &[Position],
        starts: &[Position],
        goal: Position,
    ) -> Result<bool, WalkError> {
        for &tile in darkened.iter().chain(starts).chain([&goal]) {
            self.floor().bits.check(tile)?;
        }
        memory::reserve(&mut self.on_trial, darkened.len())?;
        self.regions.begin_trial();
        let is_cut = self.try_cut(darkened, starts, goal);
        while let Some(tile) = self.on_trial.pop() {
            self.flip(tile);
            self.regions.take_back(&self.description.ground(), tile);
        }
        self.regions.end_trial();
        is_cut
    }

    fn try_cut(
        &mut self,
        darkened: &[Position],
        starts: &[Position],
        goal: Position,
    ) -> Result<bool, WalkError> {
        for &tile in darkened {
            if self.floor().is_firm(tile) {
                self.regions.reserve(&self.description.ground(), tile)?;
                self.flip(tile);
                self.on_trial.push(tile);
                self.regions
                    .mend(&self.description.ground(), &[tile], false);
            }
        }
        let mut reach = Reach::default();
        for &start in starts {
            if !self.leads_to(start, goal, &mut reach, &mut false)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Makes a firm tile dark or a dark tile firm, on the floor alone.
    fn flip(&mut self, tile: Position) {
        let bits = &mut self.description.floor.bits;
        let index = tile.row * bits.stride() + tile.column / BITS;
        let word = &mut bits.words_mut()[index];
        self.fingerprint ^= fingerprint::of(index as u64, *word);
        *word ^= 1 << (tile.column % BITS);
        self.fingerprint ^= fingerprint::of(index as u64, *word);
    }

    /// Returns a rectangle round the places that have changed.
    fn mend_scans(&mut self, tile: Position) -> Option<Area> {
        let mut changed: Option<Area> = None;
        let ground = self.description.ground();
        let (board, count) = (ground.board, ground.unit.columns);
        let column = tile.column as isize + 1 - count as isize;
        for row in (0..ground.unit.rows as isize).filter_map(|up| board.row_at(tile.row, -up)) {
            let fitting = ground.fitting(Strip { row, column, count });
            for bit in 0..count {
                let place = board
                    .offset(Position::new(row, 0), 0, column + bit as isize)
                    .map(Spot::of);
                if let Some(place) =
                    place.filter(|&place| self.scans.is_firm(place) != (fitting >> bit & 1 == 1))
                {
                    self.scans.flip(place);
                    changed =
                        Some(changed.map_or(Area::at(place), |area| area.union(Area::at(place))));
                }
            }
        }
        changed
    }
}
