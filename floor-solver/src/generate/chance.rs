//! Arithmetic on chances that gives the same result everywhere. Floats are only added, multiplied
//! and divided, which IEEE 754 defines exactly, and are never sampled.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::Rng;

/// A number under `bound`, even to within `bound / 2⁶⁴`.
pub(super) fn below(generator: &mut Xoshiro256PlusPlus, bound: usize) -> usize {
    ((u128::from(generator.next_u64()) * bound as u128) >> 64) as usize
}

pub(super) fn power(mut base: f64, mut exponent: u64) -> f64 {
    let mut result = 1.0;
    while exponent > 0 {
        if exponent & 1 == 1 {
            result *= base;
        }
        base *= base;
        exponent >>= 1;
    }
    result
}

/// How many darts to throw at some tiles, so that each is hit with a given chance.
///
/// Where the number of darts has a Poisson distribution, tiles are hit independently.
#[derive(Clone, Debug)]
pub(super) struct DartCounts {
    /// Entry `n` is 2⁶⁴ times the chance of `n` darts or fewer.
    cumulative: [u64; 96],
}

impl DartCounts {
    /// `chance` is at most 1/128 and `tiles` at most 4096, so that the mean is far inside the table.
    pub(super) fn new(chance: f64, tiles: u64) -> Self {
        // The series of −ln(1 − chance).
        let per_tile: f64 = (1..=8).map(|n| power(chance, n) / n as f64).sum();
        let mean = per_tile * tiles as f64;
        let (mut exactly, mut at_most) = (power(1.0 - chance, tiles), 0.0);
        let mut cumulative = core::array::from_fn(|count| {
            at_most += exactly;
            exactly *= mean / (count + 1) as f64;
            (at_most * u64::MAX as f64) as u64
        });
        // Rounding leaves the sum a hair off 1. The table ends where it stops growing.
        let total = cumulative[95];
        for entry in cumulative.iter_mut().filter(|entry| **entry == total) {
            *entry = u64::MAX;
        }
        Self { cumulative }
    }

    #[inline]
    pub(super) fn draw(&self, generator: &mut Xoshiro256PlusPlus) -> usize {
        let drawn = generator.next_u64();
        self.cumulative.partition_point(|&entry| entry < drawn)
    }
}
