//! The one source of chance. Saves and game IDs depend on its stream, which must never change.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// Draws from the stream by rules of our own, since those of `rand` may change between versions.
#[derive(Debug, Clone)]
pub(crate) struct Random(SplitMix64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(SplitMix64::seed_from_u64(seed))
    }

    /// An unrelated stream for each `label`, so that one room's draws never shift another's.
    pub(crate) fn branch(mut self, label: u64) -> Self {
        Self::new(Self::new(self.next() ^ label).next())
    }

    pub(crate) fn next(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number under `bound`, the same whatever the width of `usize`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Fisher and Yates's shuffle, repeated until something is out of order.
    pub(crate) fn disorder<T: Ord>(&mut self, distinct: &mut [T]) {
        while distinct.len() > 1 && distinct.is_sorted() {
            for last in (1..distinct.len()).rev() {
                distinct.swap(last, self.below(last + 1));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Random;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut random = Random::new(0);
        assert_eq!(random.next(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(random.next(), 0x6e78_9e6a_a1b9_65f4);
    }
}
