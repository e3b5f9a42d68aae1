//! Takes a shortest route on squares of one cost round blocked tiles, where that is no longer.
//!
//! A route falls into stretches that each take only two kinds of step, which may come in any order
//! at one length. A greedy walk goes as far as it can with one kind, so long as the other kind then
//! brings it back across the route. Its runs are long, so it needs no straightening.

use alloc::vec::Vec;

use super::geometry::Spot;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

/// So many steps of each kind from the start of a stretch.
type Counts = [i32; 2];

#[derive(Clone, Default)]
pub(crate) struct Slip {
    /// The end of each run.
    pub(crate) ends: Vec<Spot>,
    /// The two ends of each bent line of the stretches that it found no way through.
    pub(crate) stuck: Vec<[Spot; 2]>,
    /// The turns of one stretch, with both its ends.
    marks: Vec<Counts>,
}

impl Slip {
    /// `turns` go from the route's end back to `start`, each joined to the next by a bent line.
    /// `cast` counts the steps that are open from a tile in one direction, up to so many. A stretch
    /// whose own lines are open is never stuck.
    pub(crate) fn lay(
        &mut self,
        moves: SquareMoves,
        (start, mut turns): (Spot, &[Spot]),
        cast: impl Fn(Spot, Spot, i32) -> i32,
    ) -> Result<(), SizeError> {
        let counts = |offset: Spot| offset.runs(moves).map(Spot::chebyshev);
        self.ends.clear();
        self.stuck.clear();
        let (mut origin, mut heading) = (start, Spot::ZERO);
        while !turns.is_empty() {
            self.marks.clear();
            memory::reserve(&mut self.marks, turns.len() + 1)?;
            self.marks.push([0, 0]);
            let (mut last, mut total) = (origin, [0, 0]);
            while let [rest @ .., turn] = turns {
                let (more, mark) = (counts(*turn - last), counts(*turn - origin));
                if mark != [total[0] + more[0], total[1] + more[1]] {
                    break;
                }
                self.marks.push(mark);
                (last, total, turns) = (*turn, mark, rest);
            }
            let steps = (last - origin).runs(moves).map(Spot::signum);
            let stretch = Stretch {
                origin,
                steps,
                marks: &self.marks,
            };
            let first = usize::from(heading == steps[1]);
            let through = match stretch.walk(&mut self.ends, first, &cast)? {
                None => stretch.walk(&mut self.ends, 1 - first, &cast)?,
                through => through,
            };
            if let Some(step) = through {
                heading = step;
            } else {
                for line in self.marks.windows(2) {
                    memory::push(
                        &mut self.stuck,
                        [stretch.tile(line[0]), stretch.tile(line[1])],
                    )?;
                }
            }
            origin = last;
        }
        Ok(())
    }
}

struct Stretch<'a> {
    origin: Spot,
    steps: [Spot; 2],
    marks: &'a [Counts],
}

impl Stretch<'_> {
    #[inline(always)]
    fn tile(&self, at: Counts) -> Spot {
        self.origin + self.steps[0] * at[0] + self.steps[1] * at[1]
    }

    /// Sets out with one kind of step. If it gets through, it appends the ends of its runs and
    /// returns its last step.
    fn walk(
        &self,
        ends: &mut Vec<Spot>,
        mut kind: usize,
        cast: &impl Fn(Spot, Spot, i32) -> i32,
    ) -> Result<Option<Spot>, SizeError> {
        let (end, kept) = (self.marks[self.marks.len() - 1], ends.len());
        let reach = |at: Counts, kind: usize| {
            at[kind] + cast(self.tile(at), self.steps[kind], end[kind] - at[kind])
        };
        let mut at = [0, 0];
        let mut farthest = reach(at, kind);
        'stuck: loop {
            let (other, from) = (1 - kind, at[kind]);
            at[kind] = farthest;
            if at == end {
                return memory::push(ends, self.tile(at)).map(|()| Some(self.steps[kind]));
            } else if at[other] == end[other] {
                break;
            }
            // It backs up in growing strides, but does not pass where the route leaves this line.
            let (parting, mut back) = (self.crossing(other, at[other] + 1), 1);
            loop {
                if at[kind] <= from {
                    break 'stuck;
                }
                farthest = reach(at, other);
                let wanted = if at[kind] == end[kind] {
                    end[other]
                } else {
                    self.crossing(kind, at[kind])
                };
                if farthest >= wanted.max(at[other] + 1) {
                    break;
                }
                let least = if at[kind] > parting { parting } else { 0 };
                (at[kind], back) = ((at[kind] - back).max(least), back.saturating_mul(2));
            }
            memory::push(ends, self.tile(at))?;
            kind = other;
        }
        ends.truncate(kept);
        Ok(None)
    }

    /// The steps of the other kind that the route has taken when it takes its `count`th of `kind`.
    #[inline(always)]
    fn crossing(&self, kind: usize, count: i32) -> i32 {
        let line_end = self.marks.partition_point(|mark| mark[kind] < count);
        // A bent line takes all its steps of the first kind before any of the second.
        self.marks[line_end + kind - 1][1 - kind]
    }
}
