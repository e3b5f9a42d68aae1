//! One step of the sieve: merging some rows, and striking out the candidates that they threaten.

use core::ops::Range;

use fearless_simd::Simd;

use super::candidates::Candidates;
use super::scene::{RowSource, Scene};
use super::strike;
use super::window::Window;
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
    if end > word + 1 || !suits_lone_words(window, source) || sides_matter(scene, window, old) {
        return None;
    }
    new.bits[word] = old.bits[word] & !threatened(window, source, word);
    new.spans.clear();
    new.spans.push(word..end);
    Some(new.bits[word] != 0)
}

/// Whether some candidate's window may reach past a left or right edge that is not safe.
#[inline(always)]
fn sides_matter(scene: &Scene<'_>, window: Window, candidates: &Candidates) -> bool {
    let near_left = |span: &Range<usize>| span.start < words::stride(window.left);
    let near_right = |span: &Range<usize>| {
        span.end > scene.dark.columns().saturating_sub(window.right) / words::BITS
    };
    scene.edges.left_right != Edge::Safe
        && (candidates.spans.first().is_some_and(near_left)
            || candidates.spans.last().is_some_and(near_right))
}

#[inline(always)]
fn suits_lone_words(window: Window, source: &RowSource<'_>) -> bool {
    window.right < words::BITS && source.is_thin()
}

/// The columns of one word that the rows' dark tiles reach.
#[inline(always)]
fn threatened(window: Window, source: &RowSource<'_>, word: usize) -> u64 {
    let around = source.merge_around(word);
    match window.right {
        0..4 => strike::threatened::<2>(around, window.left, window.right),
        4..8 => strike::threatened::<3>(around, window.left, window.right),
        _ => strike::threatened::<6>(around, window.left, window.right),
    }
}

/// What a step left of the candidates.
pub(super) enum Left {
    None,
    /// They are in the new layer.
    Some,
    /// Nothing dark was in reach, and the new layer was not written.
    All,
}

/// Writes to `new` what the rows leave of `old`.
#[inline(always)]
pub(super) fn narrow<S: Simd>(
    simd: S,
    scene: &Scene<'_>,
    window: Window,
    source: &RowSource<'_>,
    old: &Candidates,
    new: &mut Candidates,
    merged: &mut [u64],
) -> Left {
    let stride = scene.dark.stride();
    let (before, after) = (words::stride(window.left), words::stride(window.right));
    let sides_matter = sides_matter(scene, window, old);
    let mut any = false;
    for span in &old.spans {
        if span.len() == 1 && suits_lone_words(window, source) {
            new.bits[span.start] = old.bits[span.start] & !threatened(window, source, span.start);
            any |= new.bits[span.start] != 0;
            continue;
        }
        let reach = span.start.saturating_sub(before)..stride.min(span.end + after);
        let dark = &mut merged[1..][reach.clone()];
        source.merge(reach, dark);
        if old.spans.len() == 1 && !sides_matter && dark.iter().all(|&word| word == 0) {
            return Left::All;
        }
        any |= strike::strike(merged, window, span.clone(), &old.bits, &mut new.bits);
    }
    if !any {
        return Left::None;
    }
    if sides_matter {
        strike_from_sides(scene, window, source, &mut new.bits, &mut merged[1..]);
    }
    let slack = if suits_lone_words(window, source) {
        0
    } else {
        before + after
    };
    if new.find_spans(simd, &old.spans, slack) {
        Left::Some
    } else {
        Left::None
    }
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
