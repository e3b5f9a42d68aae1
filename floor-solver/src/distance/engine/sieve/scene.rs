//! What a sieve reads.

use core::ops::Range;

use super::merge::{four_rows, or_rows};
use super::segment_tree::SegmentTree;
use crate::distance::settings::Settings;
use crate::grid::GridView;
use crate::support::simd::Level;
use crate::{Edge, Edges};

/// So few rows are those of a crowded floor.
const THIN: usize = 12;

/// The most rows that are merged around a lone word, with no vectors.
const LONE: usize = 32;

/// Everything that a sieve reads.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub(crate) level: Level,
    pub(crate) dark: GridView<'a>,
    pub(crate) edges: Edges,
    /// Only these tiles are reported.
    pub(crate) mask: Option<GridView<'a>>,
    /// Built from `dark`. Tall windows are slow without it.
    pub(crate) tree: Option<&'a SegmentTree>,
}

impl<'a> Scene<'a> {
    pub(crate) fn new(settings: &Settings, dark: GridView<'a>) -> Self {
        Self {
            level: settings.level,
            dark,
            edges: settings.edges,
            mask: None,
            tree: None,
        }
    }
}

/// The rows of a floor that a range reaching past its edges stands for.
pub(super) struct RowSource<'a> {
    scene: &'a Scene<'a>,
    /// The second is used where the range wraps.
    pieces: [Range<usize>; 2],
}

impl<'a> RowSource<'a> {
    /// `None` where `rows` reaches into a dark border.
    #[inline]
    pub(super) fn new(scene: &'a Scene<'a>, rows: Range<i64>) -> Option<Self> {
        let height = scene.dark.rows() as i64;
        let clip = |rows: Range<i64>| {
            rows.start.clamp(0, height) as usize..rows.end.clamp(0, height) as usize
        };
        let pieces = match scene.edges.top_bottom {
            _ if rows.start >= 0 && rows.end <= height => [clip(rows), 0..0],
            Edge::Safe => [clip(rows), 0..0],
            Edge::Dark => return None,
            Edge::Wrap => {
                let start = rows.start.rem_euclid(height);
                let end = start + height.min(rows.end - rows.start);
                [clip(start..end), clip(0..end - height)]
            }
        };
        Some(Self { scene, pieces })
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.pieces[0].is_empty()
    }

    /// Whether the rows are so few that [`merge_around`](Self::merge_around) suits a lone word.
    #[inline(always)]
    pub(super) fn is_thin(&self) -> bool {
        self.pieces[0].len() <= LONE && self.pieces[1].is_empty()
    }

    /// The OR of [thin](Self::is_thin) rows at `word` and on either side of it.
    #[inline(always)]
    pub(super) fn merge_around(&self, word: usize) -> [u64; 3] {
        let (words, stride) = (self.scene.dark.words(), self.scene.dark.stride());
        // Past an end of the row, the word itself is read again and not used.
        let (before, after) = (usize::from(word > 0), usize::from(word + 1 < stride));
        let mut all = [0; 3];
        for row in self.pieces[0].clone() {
            let at = row * stride + word;
            all = [
                all[0] | words[at - before],
                all[1] | words[at],
                all[2] | words[at + after],
            ];
        }
        [all[0] * before as u64, all[1], all[2] * after as u64]
    }

    /// Makes `out` the OR of the rows' `words`.
    #[inline(always)]
    pub(super) fn merge(&self, words: Range<usize>, out: &mut [u64]) {
        let Scene {
            dark, tree, level, ..
        } = *self.scene;
        let [mut first, wrapped] = self.pieces.clone();
        // The bands of a crowded floor are so thin that clearing `out` first would show.
        if (1..=THIN).contains(&first.len()) {
            let [a, b, c, d] =
                four_rows(dark.words(), dark.stride(), first.clone(), 1, words.clone());
            for ((((out, a), b), c), d) in out.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *out = a | b | c | d;
            }
            first.start = first.end.min(first.start + 4);
            if first.is_empty() && wrapped.is_empty() {
                return;
            }
        } else {
            out.fill(0);
        }
        let mut loose = [first, wrapped, 0..0, 0..0];
        if let Some(tree) = tree {
            for piece in 0..2 {
                let rows = loose[piece].clone();
                let blocks = rows.start.div_ceil(SegmentTree::BLOCK)..rows.end / SegmentTree::BLOCK;
                if !blocks.is_empty() {
                    loose[piece].end = blocks.start * SegmentTree::BLOCK;
                    loose[piece + 2] = blocks.end * SegmentTree::BLOCK..rows.end;
                    tree.or_blocks(level, dark, blocks, words.start, out);
                }
            }
        }
        for rows in loose {
            if !rows.is_empty() {
                or_rows(dark.words(), dark.stride(), rows, words.start, out);
            }
        }
    }
}
