//! One row's greatest distance, by exponential search over the window's size.

use super::{Layer, Scene, Sieve, Window};

/// The words of a very wide floor's rows that are searched [first](Sieve::on_prefixes).
const PREFIXES: [usize; 2] = if cfg!(test) {
    [1, 4]
} else {
    [1 << 8, 1 << 14]
};

impl Sieve {
    /// On a very wide floor, lets `search` see the first few columns alone, and then more of them.
    /// What it learns there saves it many passes over them all.
    pub(crate) fn on_prefixes(&mut self, mut search: impl FnMut(&mut Self)) {
        let stride = self.layers[0].bits.len();
        for words in PREFIXES.into_iter().filter(|words| 4 * words < stride) {
            self.layers[0].spans[0].end = words;
            search(self);
        }
        self.layers[0].spans[0].end = stride;
    }

    /// The greatest Chebyshev distance in `row` if it is over `known`, or else `known`. The search
    /// stops at `ceiling`.
    pub(crate) fn raise(
        &mut self,
        scene: &Scene<'_>,
        row: usize,
        known: usize,
        ceiling: usize,
    ) -> usize {
        // One span, or a wide window would be merged over again for each tile of a scattered mask.
        let Some(mut from) = self.apply_mask(scene, row, Layer::ALL, scene.dark.stride()) else {
            return known;
        };
        // The answer is in `reached..=possible`. Strides double until one fails, and then halve.
        let (mut reached, mut possible, mut stride) = (known, ceiling, 1);
        while reached < possible {
            let distance = reached + stride.min((possible - reached).div_ceil(2));
            match self.enter(scene, Window::for_distance(distance), &(row..row + 1), from) {
                Some(layer) => {
                    from = self.lower(layer, Layer::ALL);
                    (reached, stride) = (distance, stride.saturating_mul(2));
                }
                None => possible = distance - 1,
            }
        }
        reached
    }
}
