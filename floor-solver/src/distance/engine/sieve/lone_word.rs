//! Candidates that lie in one word, as along a wall or a corridor. Under a small window, testing
//! each row outright is quicker than halving their band.

use super::narrow::threatened;
use super::scene::RowSource;
use super::{Layer, Scene, Sieve, Window};
use crate::Edge;

/// The greatest distance whose window counts as small.
const NEAR: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct LoneWord {
    /// Its place in a row.
    pub(crate) index: usize,
    pub(crate) tiles: u64,
}

impl LoneWord {
    /// The candidates of `layer`, if they are worth testing this way at `distance` and the next.
    #[inline]
    pub(crate) fn of(
        sieve: &Sieve,
        scene: &Scene<'_>,
        layer: Layer,
        distance: usize,
    ) -> Option<Self> {
        let candidates = sieve.candidates(layer);
        let suits = distance <= NEAR
            && candidates.is_one_word()
            && scene.mask.is_none()
            && scene.edges.left_right == Edge::Safe
            && scene.edges.top_bottom != Edge::Wrap;
        suits.then(|| {
            let index = candidates.spans[0].start;
            Self {
                index,
                tiles: candidates.bits[index],
            }
        })
    }

    /// Those of its tiles that in `row` are at Chebyshev `distance` or more, if there are any.
    #[inline(always)]
    pub(crate) fn at_least(self, scene: &Scene<'_>, row: usize, distance: usize) -> Option<Self> {
        let window = Window::for_distance(distance);
        let source = RowSource::new(scene, window.shared_rows(&(row..row + 1)))?;
        let tiles = self.tiles & !threatened(window, &source, self.index);
        (tiles != 0).then_some(Self { tiles, ..self })
    }
}
