//! A shortest route on squares of one cost, as straight runs with no needless turn.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::geometry::Spot;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

/// A step as one number, three times its rows plus its columns, which is quick to compare and choose.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Way(i32);

impl Way {
    const NONE: Self = Self(0);

    #[inline(always)]
    fn step(self) -> Spot {
        let row = (self.0 + 4) / 3 - 1;
        Spot::new(row, self.0 - 3 * row)
    }

    /// Whether a run this way may change places with one the `other` way that comes after it. Other
    /// runs meet only round a corner, which cannot move. That holds for a straight run and the
    /// diagonal after it too, since the search takes diagonals first.
    #[inline(always)]
    fn can_swap(self, other: Self, moves: SquareMoves) -> bool {
        const UP: u16 = 1 << 1;
        const LEFT: u16 = 1 << 3;
        const RIGHT: u16 = 1 << 5;
        const DOWN: u16 = 1 << 7;
        let after = match moves {
            SquareMoves::Rook => &[
                0,
                LEFT | RIGHT,
                0,
                UP | DOWN,
                0,
                UP | DOWN,
                0,
                LEFT | RIGHT,
                0,
            ],
            _ => &[
                UP | LEFT,
                0,
                UP | RIGHT,
                0,
                0,
                0,
                DOWN | LEFT,
                0,
                DOWN | RIGHT,
            ],
        };
        after[(self.0 + 4) as usize] >> (other.0 + 4) & 1 == 1
    }
}

/// Steps in one direction, from the end of the run before.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    way: Way,
    pub(crate) end: Spot,
}

/// Makes `runs` the route from `start` through `turns`, each joined to the next by a bent line.
/// The first run has no step, and ends at the start.
#[inline(always)]
pub(crate) fn follow(
    runs: &mut Vec<Run>,
    moves: SquareMoves,
    start: Spot,
    turns: impl ExactSizeIterator<Item = Spot>,
) -> Result<(), SizeError> {
    let (mut last, mut index) = (
        Run {
            way: Way::NONE,
            end: start,
        },
        0,
    );
    runs.clear();
    memory::reserve(runs, 2 * turns.len() + 1)?;
    runs.resize(2 * turns.len() + 1, last);
    let written = &mut runs[..];
    for turn in turns {
        let (offset, from) = (turn - last.end, last.end);
        let (sign, size) = (offset.signum(), offset.abs());
        let (vertical, horizontal) = (3 * sign.row, sign.column);
        let (first, bend, second) = if moves == SquareMoves::Rook {
            (vertical, Spot::new(turn.row, from.column), horizontal)
        } else {
            let count = size.row.min(size.column);
            let straight = select_unpredictable(size.row > size.column, vertical, horizontal);
            (
                select_unpredictable(count > 0, vertical + horizontal, 0),
                from + sign * count,
                select_unpredictable(size.row == size.column, 0, straight),
            )
        };
        // Whether a run is empty, or goes on from the last, is hard to predict.
        for (way, end) in [(Way(first), bend), (Way(second), turn)] {
            let way = select_unpredictable(way == Way::NONE, last.way, way);
            index += usize::from(way != last.way);
            last = Run { way, end };
            written[index] = last;
        }
    }
    runs.truncate(index + 1);
    Ok(())
}

/// Makes each run as long as it can be, where that saves turns. `cast` counts the steps that are
/// open from a tile in one direction, up to so many. `is_step` is a quick test of one step, which may
/// allow too much.
#[inline(always)]
pub(crate) fn straighten(
    runs: &mut Vec<Run>,
    moves: SquareMoves,
    is_step: impl Fn(Spot, Spot) -> bool,
    cast: impl Fn(Spot, Spot, i32) -> i32,
) {
    let (mut kept, mut next) = (1, 1);
    while next < runs.len() {
        let last = runs[kept - 1];
        // The last run goes on, or else a new one sets out, in the direction of the run after next.
        if let [one, other, rest @ ..] = &runs[next..]
            && one.way.can_swap(other.way, moves)
                & ((last.way == other.way) | rest.first().is_some_and(|run| run.way == one.way))
            && is_step(last.end, other.way.step()) & is_step(other.end, one.way.step() * -1)
            && let Some((bend, passed)) = shortcut(last.end, &runs[next..], &cast)
        {
            let (across, along) = (one.way, other.way);
            kept += usize::from(last.way != along);
            runs[kept - 1] = Run {
                way: along,
                end: bend,
            };
            next += passed - 1;
            runs[next].way = across;
            next += usize::from(runs.get(next + 1).is_some_and(|run| run.way == across));
        }
        runs[kept] = runs[next];
        (kept, next) = (kept + 1, next + 1);
    }
    runs.truncate(kept);
}

/// The first of `runs` go in two directions by turns. Finds a line from their start that takes the
/// second direction first, and returns where it bends and how many runs it replaces.
#[inline(always)]
fn shortcut(
    from: Spot,
    runs: &[Run],
    cast: &impl Fn(Spot, Spot, i32) -> i32,
) -> Option<(Spot, usize)> {
    let (pairs, _) = runs.as_chunks::<2>();
    let ways = [runs[0].way, runs[1].way];
    let [across, along] = ways.map(Way::step);
    let length = |[one, other]: &[Run; 2]| (other.end - one.end).chebyshev();
    let (mut count, mut steps, mut open, mut asked) = (0, 0, 0, 0);
    for pair in pairs
        .iter()
        .take_while(|[one, other]| (one.way == ways[0]) & (other.way == ways[1]))
    {
        let wanted = steps + length(pair);
        if wanted > open && open == asked {
            asked = wanted.saturating_mul(4);
            open += cast(from + along * open, along, asked - open);
        }
        if wanted > open {
            break;
        }
        (count, steps) = (count + 1, wanted);
    }
    // Ever more pairs are given up, so that few casts are wasted.
    let mut fewer = 1;
    while count > 0 {
        let bend = from + along * steps;
        let rest = (pairs[count - 1][1].end - bend).chebyshev();
        if cast(bend, across, rest) == rest {
            return Some((bend, 2 * count));
        }
        let left = (count - 1).min(count.saturating_sub(fewer).max(1));
        steps -= pairs[left..count].iter().map(length).sum::<i32>();
        (count, fewer) = (left, 2 * fewer);
    }
    None
}
