//! Striking out the columns that have a dark bit within reach along their row.

use core::ops::Range;

use super::window::Window;
use crate::grid::words::{self, BITS};

/// Over the words of `span`, writes to `new` those bits of `old` that have no bit of `dark` within
/// the window's columns. Returns whether any is left.
///
/// `dark` has one clear word before the row and one after. Of the row itself, only the words
/// within the window's reach of `span` matter.
#[inline(always)]
pub(crate) fn strike(
    dark: &[u64],
    window: Window,
    span: Range<usize>,
    old: &[u64],
    new: &mut [u64],
) -> bool {
    let Window { left, right, .. } = window;
    let (old, new) = (&old[span.clone()], &mut new[span.clone()]);
    let near = &dark[span.start..span.end + 2];
    match left.max(right) {
        0..2 => by_shifts::<1>(near, left, right, old, new),
        2..4 => by_shifts::<2>(near, left, right, old, new),
        4..8 => by_shifts::<3>(near, left, right, old, new),
        8..BITS => by_shifts::<6>(near, left, right, old, new),
        _ => by_gaps(&dark[1..dark.len() - 1], left, right, span, old, new),
    }
}

/// The columns of the middle word that have a dark bit within reach, for reaches under `2^STEPS`
/// and under a word. Each step doubles how far the dark bits are smeared.
#[inline(always)]
pub(super) fn threatened<const STEPS: usize>(
    [before, own, after]: [u64; 3],
    left: usize,
    right: usize,
) -> u64 {
    // A neighbouring word's bit lands on the last column that it reaches, and smears back.
    let landed_low = before >> 1 >> (BITS - 1 - left);
    let landed_high = after << 1 << (BITS - 1 - right);
    let (mut from_left, mut from_right) = (own, own | landed_low);
    for step in 0..STEPS {
        let shift = |reach: usize| reach.saturating_sub((1 << step) - 1).min(1 << step);
        from_left |= from_left << shift(left);
        from_right |= from_right >> shift(right);
    }
    from_left | from_right | landed_high | landed_high.wrapping_neg()
}

#[inline(always)]
fn by_shifts<const STEPS: usize>(
    near: &[u64],
    left: usize,
    right: usize,
    old: &[u64],
    new: &mut [u64],
) -> bool {
    let mut any = 0;
    for ((((new, old), &before), &own), &after) in new
        .iter_mut()
        .zip(old)
        .zip(near)
        .zip(&near[1..])
        .zip(&near[2..])
    {
        *new = old & !threatened::<STEPS>([before, own, after], left, right);
        any |= *new;
    }
    any != 0
}

/// For reaches of a word or more: no gap inside a word is wide enough, so only each word's first
/// and last dark bits matter.
#[inline(always)]
fn by_gaps(
    dark: &[u64],
    left: usize,
    right: usize,
    span: Range<usize>,
    old: &[u64],
    new: &mut [u64],
) -> bool {
    let reach = span.start.saturating_sub(words::stride(left))
        ..dark.len().min(span.end + words::stride(right));
    let (origin, end) = (span.start * BITS, span.end * BITS);
    new.fill(0);
    // The first column that no dark bit so far threatens.
    let mut clear_from = origin;
    for (index, &word) in reach.clone().zip(&dark[reach]) {
        if word != 0 {
            let first = index * BITS + word.trailing_zeros() as usize;
            let clear_until = first.saturating_sub(right).min(end);
            if clear_from < clear_until {
                words::fill(new, clear_from - origin..clear_until - origin, true);
            }
            clear_from = origin.max(index * BITS + word.ilog2() as usize + 1 + left);
        }
    }
    words::fill(new, clear_from.min(end) - origin..end - origin, true);
    let mut any = 0;
    for (new, old) in new.iter_mut().zip(old) {
        *new &= old;
        any |= *new;
    }
    any != 0
}
