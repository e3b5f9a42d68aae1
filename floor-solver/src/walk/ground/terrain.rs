//! The rule of walking, one step at a time.

use super::places::Strip;
use super::{Ground, Lengths, Unit};
use crate::grid::Moves;
use crate::grid::words::{BITS, Ones};
use crate::support::inlined;
use crate::walk::engine::layout::each_direction;
use crate::{Board, Direction, Position, TileSet};

/// The directions whose bits are set, with each at its place in [`Direction::ALL`].
#[inline(always)]
pub(crate) fn directions(ways: u8) -> impl Iterator<Item = Direction> {
    Ones(ways.into()).map(|bit| Direction::ALL[bit & 7])
}

/// How a unit gets from one place to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Toward(Direction),
    /// By a link of this cost.
    Link(u16),
}

/// What a route is laid out over: the ground itself, or what a map has kept of it.
pub(crate) trait Terrain {
    fn board(&self) -> Board;

    fn lengths(&self) -> Lengths;

    /// Whether the unit may step from `from` to its neighbour `to`, which lies in `direction`.
    fn allows(&self, from: Position, direction: Direction, to: Position) -> bool;

    /// What it pays for each unit of length to enter `place`.
    fn cost(&self, place: Position) -> u8;

    fn link(&self, from: Position, to: Position) -> Option<u16>;

    /// The price of a step that enters `to`, in the units of the lengths.
    #[inline]
    fn price(&self, step: Step, to: Position) -> u32 {
        match step {
            Step::Toward(direction) => self.lengths().of(direction) * u32::from(self.cost(to)),
            Step::Link(cost) => self.lengths().scale * u32::from(cost),
        }
    }

    /// The cheapest way to get from one place to another at once.
    fn step_between(&self, from: Position, to: Position) -> Option<Step> {
        let is_open = |&direction: &Direction| {
            self.board().step(from, direction) == Some(to) && self.allows(from, direction, to)
        };
        let steps = Direction::ALL.into_iter().filter(is_open).map(Step::Toward);
        (steps.chain(self.link(from, to).map(Step::Link))).min_by_key(|&step| self.price(step, to))
    }
}

impl Ground<'_> {
    /// The places that are one open step from `place`, but for links.
    #[inline]
    pub(crate) fn neighbours(self, place: Position) -> impl Iterator<Item = Position> {
        directions(self.open_ways(place)).filter_map(move |way| self.board.step(place, way))
    }

    /// The directions in which a step from `place` is open, if the board has that step.
    #[inline]
    pub(crate) fn open_ways(&self, place: Position) -> u8 {
        match self.is_zone(place) {
            true => 0,
            false => {
                self.free_ways(place) & !self.walls.map_or(0, |walls| walls.closed(place, false))
            }
        }
    }

    /// Whether a unit that has been built over can take this step on its way out.
    #[inline]
    pub(crate) fn lets_out(&self, from: Position, to: Position) -> bool {
        let leads = |way| self.board.step(from, way) == Some(to) && !self.has_wall(from, way);
        !self.fits(from) && Direction::ALL.into_iter().any(leads)
    }

    /// Whether a step that the board has is open, if the place that it enters is free.
    #[inline(always)]
    pub(super) fn is_passable(&self, from: Position, direction: Direction) -> bool {
        let is_free = |side: Direction| match self.board.is_flat() {
            true => self.is_free(side.step(from)),
            false => self
                .board
                .step(from, side)
                .is_some_and(|side| self.is_free(side)),
        };
        let needs_sides = self.board.moves() == Moves::Octile && direction.is_diagonal();
        !self.has_wall(from, direction)
            && (!needs_sides || is_free(direction.parts()[0]) && is_free(direction.parts()[1]))
    }

    /// Clears the directions in which a blocked tile stops a step from `place`, or back to it. Those
    /// that are closed anyway may be set or clear.
    #[inline(always)]
    pub(crate) fn unblocked_ways(&self, place: Position) -> u8 {
        let (word, bit) = (place.column / BITS, place.column % BITS);
        let is_within_word =
            (1..BITS - 1).contains(&bit) && place.column + 1 < self.board.columns();
        let is_simple = is_within_word && self.unit == Unit::ONE_TILE && !self.board.wraps_rows();
        let is_clear = |blocked: &TileSet| {
            let rows = [
                place.row.saturating_sub(1),
                place.row,
                (place.row + 1).min(self.board.rows() - 1),
            ];
            let words = rows.map(|row| blocked.bits.words()[row * blocked.bits.stride() + word]);
            (words[0] | words[1] | words[2]) >> (bit - 1) & 7 == 0
        };
        if is_simple && self.blocked.is_none_or(is_clear) {
            u8::MAX
        } else {
            self.free_ways(place)
        }
    }

    #[inline(never)]
    fn free_ways(&self, place: Position) -> u8 {
        let (column, count) = (place.column as isize - 1, 3);
        let line = inlined(
            #[inline(always)]
            |down| match self.board.row_at(place.row, down) {
                Some(row) => self.free(Strip { row, column, count }) as u8,
                None => 0,
            },
        );
        let around = [line(-1), line(0), line(1)];
        let is_free = |down: isize, right: isize| around[(down + 1) as usize] >> (right + 1) & 1;
        let cuts_corners = u8::from(self.board.moves() != Moves::Octile);
        let mut ways = 0;
        each_direction!(way => {
            let (down, right) = (way.rows(), way.columns());
            let sides =
                u8::from(!way.is_diagonal()) | cuts_corners | is_free(down, 0) & is_free(0, right);
            ways |= (is_free(down, right) & sides) << way as u8;
        });
        ways
    }

    /// Whether a zone of control ends the move of a unit that enters `place`.
    #[inline(always)]
    pub(crate) fn is_zone(&self, place: Position) -> bool {
        self.held(Strip::at(place, 1)) != 0
    }

    #[inline(always)]
    pub(crate) fn has_wall(&self, from: Position, direction: Direction) -> bool {
        self.walls
            .is_some_and(|walls| walls.closed(from, false) >> direction as u8 & 1 == 1)
    }
}

impl Terrain for Ground<'_> {
    #[inline(always)]
    fn board(&self) -> Board {
        self.board
    }

    #[inline(always)]
    fn lengths(&self) -> Lengths {
        self.lengths
    }

    #[inline(always)]
    fn allows(&self, from: Position, direction: Direction, to: Position) -> bool {
        self.is_free(to) && self.is_passable(from, direction) && !self.is_zone(from)
    }

    #[inline(always)]
    fn cost(&self, place: Position) -> u8 {
        match self.costs {
            None => 1,
            Some(costs) if self.unit == Unit::ONE_TILE => costs[place],
            Some(costs) => {
                (self.unit.tiles(self.board, place)).fold(1, |most, tile| costs[tile].max(most))
            }
        }
    }

    fn link(&self, from: Position, to: Position) -> Option<u16> {
        self.links.cost(from, to)
    }
}
