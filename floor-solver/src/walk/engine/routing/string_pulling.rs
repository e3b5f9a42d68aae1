//! Path smoothing by string pulling (Botea, Müller and Schaeffer, Journal of Game Development
//! 2004): stretches of a route give way to straight runs where those are free.

use alloc::vec::Vec;

use super::digital_lines::{crossed, is_walk, nearest};
use super::geometry::Spot;
use super::obstacles::Obstacles;
use crate::grid::SquareMoves;
use crate::support::memory;
use crate::{Costs, Position, SizeError};

/// What a straight run is made of.
#[derive(Clone, Copy)]
pub(crate) enum Pull {
    /// Steps that keep near the line, so that a shortest route keeps its length.
    Steps(SquareMoves),
    /// The line itself, which touches no dark tile, not even at a corner.
    AnyAngle,
}

#[derive(Clone, Default)]
pub(crate) struct StringPuller {
    /// The route as it was.
    tiles: Vec<Spot>,
    /// The places in `tiles` where the runs begin and end.
    pegs: Vec<usize>,
}

impl StringPuller {
    /// Straightens `tiles`, which are not none, and returns the ends of the runs.
    pub(crate) fn pull(
        &mut self,
        obstacles: &Obstacles<'_>,
        costs: Option<&Costs>,
        pull: Pull,
        tiles: &mut Vec<Position>,
    ) -> Result<impl ExactSizeIterator<Item = Position> + use<'_>, SizeError> {
        self.tiles.clear();
        memory::reserve(&mut self.tiles, tiles.len())?;
        self.tiles.extend(tiles.drain(..).map(Spot::of));
        self.pegs.clear();
        memory::push(&mut self.pegs, 0)?;

        // A run stays on ground of one cost, so that it is never the dearer way.
        let cost = |tile: Spot| costs.and_then(|costs| costs.get(tile.position()));
        let mut first = 0;
        while let Some(&next) = self.tiles.get(first + 1) {
            let ground = cost(next);
            let alike = self.tiles[first + 1..].iter();
            let last = first + alike.take_while(|&&tile| cost(tile) == ground).count();
            self.peg(last, pull, |from, to| {
                let is_free = |tile| obstacles.is_free(tile);
                let is_alike = |tile| cost(tile) == ground;
                match pull {
                    Pull::Steps(moves) => {
                        is_walk(from, nearest(from, to, moves), moves, is_free)
                            && (ground.is_none() || nearest(from, to, moves).all(is_alike))
                    }
                    Pull::AnyAngle => {
                        is_walk(from, crossed(from, to), SquareMoves::Octile, is_free)
                            && (ground.is_none() || crossed(from, to).all(is_alike))
                    }
                }
            })?;
            first = last;
        }

        memory::push(tiles, self.tiles[0].position())?;
        for run in self.pegs.windows(2) {
            let (from, to) = (self.tiles[run[0]], self.tiles[run[1]]);
            let push = |tile: Spot| memory::push(tiles, tile.position());
            match pull {
                Pull::Steps(moves) => nearest(from, to, moves).try_for_each(push)?,
                Pull::AnyAngle => crossed(from, to).try_for_each(push)?,
            }
        }
        Ok(self.pegs.iter().map(|&peg| self.tiles[peg].position()))
    }

    /// Adds pegs up to `last`, with a clear run from each to the next.
    fn peg(
        &mut self,
        last: usize,
        pull: Pull,
        is_clear: impl Fn(Spot, Spot) -> bool,
    ) -> Result<(), SizeError> {
        let (tiles, pegs) = (&self.tiles, &mut self.pegs);
        let sees = |from: usize, to: usize| is_clear(tiles[from], tiles[to]);
        let fixed = pegs.len();
        while let Some(&peg) = pegs.last().filter(|&&peg| peg < last) {
            let next = peg + 1 + farthest(last - peg - 1, |more| sees(peg, peg + 1 + more));
            memory::push(pegs, next)?;
        }
        // Each peg is as far on as it could be, which is past the corner that it rounds. Going
        // back, move it toward that corner, or drop it.
        let mut kept = pegs.len() - 1;
        for index in (fixed..kept).rev() {
            let (before, peg, after) = (pegs[index - 1], pegs[index], pegs[kept]);
            if sees(before, after) {
                continue;
            }
            let back = farthest(peg - before - 1, |back| sees(peg - back, after));
            let is_better = |moved: usize| {
                let length = |via: usize| {
                    (tiles[via] - tiles[before]).euclidean()
                        + (tiles[after] - tiles[via]).euclidean()
                };
                (matches!(pull, Pull::Steps(_)) || length(moved) < length(peg))
                    && sees(before, moved)
            };
            kept -= 1;
            pegs[kept] = Some(peg - back)
                .filter(|&moved| is_better(moved))
                .unwrap_or(peg);
        }
        pegs.drain(fixed..kept);
        Ok(())
    }
}

/// A number up to `most` that `holds`, where the next does not, by doubling and then halving.
/// It holds for 0.
fn farthest(most: usize, holds: impl Fn(usize) -> bool) -> usize {
    let (mut good, mut bad) = (0, most + 1);
    while good < most && bad > most {
        let next = (2 * good + 1).min(most);
        *(if holds(next) { &mut good } else { &mut bad }) = next;
    }
    while bad - good > 1 {
        let middle = good.midpoint(bad);
        *(if holds(middle) { &mut good } else { &mut bad }) = middle;
    }
    good
}
