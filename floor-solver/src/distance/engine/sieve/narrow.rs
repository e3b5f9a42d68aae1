//! One step of the sieve: merging some rows, and striking out the candidates that they threaten.

use core::ops::Range;

use super::pyramid::RowSource;
use super::{Candidates, Scene, Window, strike};
use crate::Edge;
use crate::grid::words;

/// [`narrow`] for candidates that lie in one word, as nearly all do on a small floor or deep in a
/// band. It spares them the setting up of vector loops. `None` where it does not apply.
#[inline(always)]
pub(super) fn narrow_one_word(
    scene: &Scene<'_>,
    window: Window,
    source: &RowSource<'_>,
    old: &Candidates,
    new: &mut Candidates,
) -> Option<bool> {
    let [Range { start: word, end }] = old.spans[..] else {
        return None;
    };
    if end > word + 1
        || window.left.max(window.right) >= words::BITS
        || scene.edges.left_right != Edge::Safe
    {
        return None;
    }
    let own = source.merge_word(word)?;
    let before = if word > 0 {
        source.merge_word(word - 1)?
    } else {
        0
    };
    let after = if end < scene.dark.stride() {
        source.merge_word(end)?
    } else {
        0
    };
    let threatened = match window.left.max(window.right) {
        0..4 => strike::threatened::<2>([before, own, after], window.left, window.right),
        4..8 => strike::threatened::<3>([before, own, after], window.left, window.right),
        _ => strike::threatened::<6>([before, own, after], window.left, window.right),
    };
    new.bits[word] = old.bits[word] & !threatened;
    new.spans.clear();
    new.spans.push(word..end);
    Some(new.bits[word] != 0)
}

/// Returns whether any candidate is left.
#[inline(always)]
pub(super) fn narrow(
    scene: &Scene<'_>,
    window: Window,
    source: &RowSource<'_>,
    old: &Candidates,
    new: &mut Candidates,
    merged: &mut [u64],
) -> bool {
    let stride = scene.dark.stride();
    let (before, after) = (words::stride(window.left), words::stride(window.right));
    let mut any = false;
    for span in &old.spans {
        let reach = span.start.saturating_sub(before)..stride.min(span.end + after);
        source.merge(reach.clone(), &mut merged[1..][reach]);
        any |= strike::strike(merged, window, span.clone(), &old.bits, &mut new.bits);
    }
    if !any {
        return false;
    }
    if scene.edges.left_right != Edge::Safe {
        strike_from_sides(scene, window, source, &mut new.bits, &mut merged[1..]);
    }
    new.find_spans(&old.spans, before + after)
}

/// Strikes out the candidates that dark tiles past the left and right edges reach.
fn strike_from_sides(
    scene: &Scene<'_>,
    window: Window,
    source: &RowSource<'_>,
    bits: &mut [u64],
    merged: &mut [u64],
) {
    let (columns, stride) = (scene.dark.columns(), scene.dark.stride());
    // The firm columns between each edge and the nearest dark tile beyond it.
    let (mut left_gap, mut right_gap) = (Some(0), Some(0));
    if scene.edges.left_right == Edge::Wrap {
        let tail = columns.saturating_sub(window.left) / words::BITS..stride;
        source.merge(tail.clone(), &mut merged[tail.clone()]);
        let last = words::last_one(&merged[tail.clone()]);
        left_gap = last.map(|at| columns - 1 - (tail.start * words::BITS + at));
        let head = 0..stride.min(words::stride(window.right));
        source.merge(head.clone(), &mut merged[head.clone()]);
        right_gap = words::first_one(&merged[head]);
    }
    let struck = |reach: usize, gap: Option<usize>| {
        gap.map_or(0, |gap| reach.saturating_sub(gap).min(columns))
    };
    words::fill(bits, 0..struck(window.left, left_gap), false);
    words::fill(
        bits,
        columns - struck(window.right, right_gap)..columns,
        false,
    );
}
