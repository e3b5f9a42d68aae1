//! Jump point search (Harabor and Grastien, AAAI 2011), scanning a word at a time and queueing no
//! point of a diagonal (the same authors, ICAPS 2014).
//!
//! Among equally short routes, one takes every diagonal step as early as it can; for a rook, every
//! vertical step. That route turns only where it rounds a corner, or from a diagonal to one of its
//! straight parts. So the search sweeps along diagonals, casts straight rays from each tile of
//! them, and queues only the tiles where a ray passes a corner.
//!
//! Two rules keep it from scanning open ground again and again. A sweep ends on a tile that a ray
//! has crossed by a way as short. And a sweep or a ray that strays far is queued, to go on only if
//! the search comes back to it.

use super::bit_lines::{WINDOW, first_past};
use super::frontier::{Expansion, Frontier, Halt, Node};
use super::geometry::{Ruler, Spot};
use super::goals::Goals;
use super::rays::{RayView, Rays};
use super::scan_cache::ScanSource;
use crate::SizeError;
use crate::grid::SquareMoves;

/// A sweep asks whether it has strayed once in so many steps.
const LEG: u32 = 16;
/// It has, if routes through it are this many steps longer than the least there can be.
const STRAY: u64 = 8;
/// The effort of expanding a node. That of scanning a word is 1.
const EFFORT: u64 = 4;

pub(crate) fn advance(
    frontier: &mut Frontier,
    rays: &mut Rays,
    scans: impl ScanSource,
    goals: &Goals,
    (moves, ruler): (SquareMoves, Ruler),
    effort: &mut u64,
) -> Result<Halt, SizeError> {
    macro_rules! search {
        ($moves:expr) => {
            Search::<_, { $moves as usize }> {
                frontier,
                rays: rays.view(),
                scans,
                ruler,
                goals,
                parent: 0,
                bound: 0,
                spent: 0,
            }
            .advance(effort)
        };
    }
    match moves {
        SquareMoves::King => search!(SquareMoves::King),
        SquareMoves::Rook => search!(SquareMoves::Rook),
        SquareMoves::Octile => search!(SquareMoves::Octile),
    }
}

struct Search<'a, G, const MOVES: usize> {
    frontier: &'a mut Frontier,
    rays: RayView<'a>,
    scans: G,
    goals: &'a Goals,
    ruler: Ruler,
    /// The node being expanded, and the least length of a route through it.
    parent: u32,
    bound: u64,
    spent: u64,
}

impl<G: ScanSource, const MOVES: usize> Search<'_, G, MOVES> {
    const MOVES: SquareMoves = [SquareMoves::King, SquareMoves::Rook, SquareMoves::Octile][MOVES];

    fn advance(mut self, effort: &mut u64) -> Result<Halt, SizeError> {
        let halt = loop {
            if self.spent >= *effort {
                break Halt::OutOfEffort;
            }
            let Some(next): Option<Expansion> = self.frontier.next()? else {
                break Halt::Exhausted;
            };
            if self.goals.contains(next.node.tile) {
                break Halt::Arrived(next.number);
            }
            (self.parent, self.bound) = (next.number, next.bound);
            self.spent += EFFORT;
            let node = next.node;
            match (node.heading().row, node.heading().column) {
                (0, 0) => self.expand_start(node.tile)?,
                (0, 1) => self.expand_straight::<0, 1>(node)?,
                (0, _) => self.expand_straight::<0, -1>(node)?,
                (1, 0) => self.expand_straight::<1, 0>(node)?,
                (_, 0) => self.expand_straight::<-1, 0>(node)?,
                _ => self.expand_diagonal(node)?,
            }
        };
        *effort = effort.saturating_sub(self.spent);
        Ok(halt)
    }

    fn expand_start(&mut self, tile: Spot) -> Result<(), SizeError> {
        let mut steps = Spot::DIAGONALS.into_iter().chain(Spot::STRAIGHTS);
        steps.try_for_each(|step| self.set_out(tile, 0, step))
    }

    #[inline(always)]
    fn expand_straight<const DOWN: i32, const RIGHT: i32>(
        &mut self,
        Node { tile, length, .. }: Node,
    ) -> Result<(), SizeError> {
        let ahead = Spot::new(DOWN, RIGHT);
        if matches!(Self::MOVES, SquareMoves::Rook) && DOWN != 0 {
            self.cast(tile, length, Spot::new(0, -1))?;
            self.cast(tile, length, Spot::new(0, 1))?;
        } else {
            self.round_corner(tile, length, ahead, ahead.transposed())?;
            self.round_corner(tile, length, ahead, ahead.transposed() * -1)?;
        }
        self.set_out(tile, length, ahead)
    }

    /// Turns to `side`, if a corner there keeps any earlier tile from doing so as cheaply.
    #[inline(always)]
    fn round_corner(
        &mut self,
        tile: Spot,
        length: u64,
        ahead: Spot,
        side: Spot,
    ) -> Result<(), SizeError> {
        let scans = self.scans.around(tile);
        let (beside, behind) = (
            scans.is_firm(tile + side),
            scans.is_firm(tile + side - ahead),
        );
        match Self::MOVES {
            SquareMoves::King if !beside => self.set_out(tile, length, ahead + side),
            SquareMoves::Rook if beside & !behind => self.set_out(tile, length, side),
            SquareMoves::Octile if beside & !behind => {
                self.set_out(tile, length, side)?;
                self.set_out(tile, length, ahead + side)
            }
            SquareMoves::King | SquareMoves::Rook | SquareMoves::Octile => Ok(()),
        }
    }

    fn expand_diagonal(&mut self, node: Node) -> Result<(), SizeError> {
        let (tile, ahead) = (node.tile, node.heading());
        for part in ahead.parts() {
            if self.is_forced(tile, ahead, part) {
                self.set_out(tile, node.length, ahead - part * 2)?;
            }
            self.set_out(tile, node.length, part)?;
        }
        self.set_out(tile, node.length, ahead)
    }

    /// Whether a king that came diagonally, just past a dark tile, must turn back against `part`.
    #[inline(always)]
    fn is_forced(&mut self, tile: Spot, ahead: Spot, part: Spot) -> bool {
        let scans = self.scans.around(tile);
        matches!(Self::MOVES, SquareMoves::King)
            && !scans.is_firm(tile - part) & scans.is_firm(tile + ahead - part * 2)
    }

    #[inline(always)]
    fn set_out(&mut self, tile: Spot, length: u64, step: Spot) -> Result<(), SizeError> {
        let is_rook = matches!(Self::MOVES, SquareMoves::Rook);
        match (step.row, step.column) {
            (0, _) => self.cast(tile, length, step),
            (-1, 0) if is_rook => self.sweep::<-1, 0>(tile, length),
            (_, 0) if is_rook => self.sweep::<1, 0>(tile, length),
            (_, 0) => self.cast(tile, length, step),
            _ if is_rook => Ok(()),
            (-1, -1) => self.sweep::<-1, -1>(tile, length),
            (-1, _) => self.sweep::<-1, 1>(tile, length),
            (_, -1) => self.sweep::<1, -1>(tile, length),
            _ => self.sweep::<1, 1>(tile, length),
        }
    }

    /// Goes diagonally, or vertically for a rook, and casts two rays from each tile.
    fn sweep<const DOWN: i32, const RIGHT: i32>(
        &mut self,
        mut tile: Spot,
        mut length: u64,
    ) -> Result<(), SizeError> {
        let ahead = Spot::new(DOWN, RIGHT);
        let [one, other] = if RIGHT == 0 {
            [Spot::new(0, -1), Spot::new(0, 1)]
        } else {
            ahead.parts()
        };
        let scans = self.scans.around(tile);
        let mut is_open = ahead.is_step(tile, Self::MOVES, |tile| scans.is_firm(tile));
        let mut steps = 0;
        while is_open {
            (tile, length, steps) = (tile + ahead, length + self.ruler.measure(ahead), steps + 1);
            let crosses = |vertical| {
                self.rays
                    .crosses(tile, vertical, length, self.ruler.straight)
            };
            if crosses(false) || RIGHT != 0 && crosses(true) {
                break;
            }
            let has_strayed = steps % LEG == 0
                && length + self.goals.estimate(self.ruler, tile)
                    > self.bound + STRAY * self.ruler.straight;
            if has_strayed | self.is_forced(tile, ahead, one) | self.is_forced(tile, ahead, other) {
                return self.offer(tile, length, ahead);
            }
            let rows = self
                .scans
                .around(tile)
                .rows
                .windows(tile.row, tile.column, RIGHT >= 0);
            let firm = |down: i32, right: i32| {
                let first = if RIGHT >= 0 { 0 } else { 56 };
                rows[(down + 1) as usize] >> ((tile.column & 7) + first + right)
            };
            is_open = 1
                == 1 & match Self::MOVES {
                    SquareMoves::King | SquareMoves::Rook => firm(DOWN, RIGHT),
                    SquareMoves::Octile => firm(DOWN, RIGHT) & firm(DOWN, 0) & firm(0, RIGHT),
                };
            self.cast(tile, length, other)?;
            self.cast(tile, length, one)?;
        }
        Ok(())
    }

    /// Goes straight, and queues the first goal or jump point.
    #[inline(always)]
    fn cast(&mut self, from: Spot, length: u64, step: Spot) -> Result<(), SizeError> {
        let (vertical, sign) = (step.column == 0, step.row + step.column);
        let forward = sign > 0;
        let mut steps = 0;
        let mut is_jump = loop {
            let tile = from + step * steps;
            let scans = self.scans.around(tile);
            let (lines, at) = scans.along(tile, vertical);
            let [one, here, other] = lines.windows(at.row, at.column, forward);
            self.spent += 1;
            let stops = !here | Self::corners(one, forward) | Self::corners(other, forward);
            if let Some(more) = first_past(stops, at.column, forward) {
                let is_firm =
                    here >> ((at.column & 7) + if forward { more } else { 56 - more }) & 1;
                steps += more - 1 + is_firm as i32;
                break is_firm == 1;
            }
            steps += WINDOW;
            if steps as u64 * self.ruler.straight > self.bound {
                break true;
            }
        };
        if let Some(goal) = self.goals.ahead(from, vertical, forward)
            && goal <= steps
        {
            (steps, is_jump) = (goal, true);
        }
        self.rays.note(from, vertical, sign * steps, length);
        if is_jump {
            let length = length + steps as u64 * self.ruler.straight;
            self.offer(from + step * steps, length, step)?;
        }
        Ok(())
    }

    /// Where a ray may have to turn toward the line beside it, whose firm tiles are `side`.
    #[inline(always)]
    fn corners(side: u64, forward: bool) -> u64 {
        let (next, last) = if forward {
            (side >> 1, side << 1)
        } else {
            (side << 1, side >> 1)
        };
        match Self::MOVES {
            SquareMoves::King => !side & next,
            SquareMoves::Rook | SquareMoves::Octile => side & !last,
        }
    }

    #[inline(never)]
    fn offer(&mut self, tile: Spot, length: u64, heading: Spot) -> Result<(), SizeError> {
        let node = Node::new(tile, length, self.parent, heading);
        (self.frontier).offer(node, || self.goals.estimate(self.ruler, tile))
    }
}
