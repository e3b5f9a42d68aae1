//! A shortest route on squares of one cost, as straight runs with no needless turn.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::geometry::Spot;
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::support::memory;

/// Steps in one direction, from the end of the run before.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) step: Spot,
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
            step: Spot::ZERO,
            end: start,
        },
        0,
    );
    runs.clear();
    memory::reserve(runs, 2 * turns.len() + 1)?;
    runs.resize(2 * turns.len() + 1, last);
    for turn in turns {
        let (offset, from) = (turn - last.end, last.end);
        let (sign, size) = (offset.signum(), offset.abs());
        let (step, bend, end_step) = if moves == SquareMoves::Rook {
            let [vertical, horizontal] = sign.parts();
            (vertical, Spot::new(turn.row, from.column), horizontal)
        } else {
            let (count, lead) = (size.row.min(size.column), size.row - size.column);
            let straight = Spot::new(
                sign.row * i32::from(lead > 0),
                sign.column * i32::from(lead < 0),
            );
            (sign * i32::from(count > 0), from + sign * count, straight)
        };
        // Whether a run is empty, or goes on from the last, is hard to predict.
        for (step, end) in [(step, bend), (end_step, turn)] {
            let is_new = (step != Spot::ZERO) & (step != last.step);
            last = Run {
                step: select_unpredictable(is_new, step, last.step),
                end,
            };
            index += usize::from(is_new);
            runs[index] = last;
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
    // Other steps meet only round a corner, which cannot move.
    let apart = if moves == SquareMoves::Rook { 2 } else { 1 };
    let (mut kept, mut next) = (1, 1);
    while next < runs.len() {
        let last = runs[kept - 1];
        // The last run goes on, or else a new one sets out, in the direction of the run after next.
        if let [one, other, rest @ ..] = &runs[next..]
            && ((one.step - other.step).squared() == apart)
                & ((last.step == other.step) | rest.first().is_some_and(|run| run.step == one.step))
            && is_step(last.end, other.step) & is_step(other.end, one.step * -1)
            && let Some((bend, passed)) = shortcut(last.end, &runs[next..], &cast)
        {
            let (across, along) = (one.step, other.step);
            kept += usize::from(last.step != along);
            runs[kept - 1] = Run {
                step: along,
                end: bend,
            };
            next += passed - 1;
            runs[next].step = across;
            next += usize::from(runs.get(next + 1).is_some_and(|run| run.step == across));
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
    let (across, along) = (runs[0].step, runs[1].step);
    let length = |[one, other]: &[Run; 2]| (other.end - one.end).chebyshev();
    let (mut count, mut steps, mut open, mut asked) = (0, 0, 0, 0);
    for pair in pairs
        .iter()
        .take_while(|[one, other]| (one.step == across) & (other.step == along))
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
