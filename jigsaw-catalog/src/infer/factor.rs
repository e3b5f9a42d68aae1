//! The divisors of a 64-bit number: trial division, then Miller–Rabin and Brent's rho.

use alloc::{vec, vec::Vec};

use num_integer::gcd;

/// Trial division removes every prime below this, so a remainder below its square is prime.
const TRIAL_LIMIT: u64 = 256;

/// No composite below 2^64 is a strong probable prime to all of the first twelve primes.
const WITNESSES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// Steps of rho whose differences are multiplied together before one greatest common divisor.
const BATCH: u64 = 128;

/// Every divisor of `number` in rising order; none for 0.
pub(super) fn divisors(number: u64) -> Vec<u64> {
    if number == 0 {
        return Vec::new();
    }
    let mut divisors = vec![1];
    for repeats in prime_factors(number).chunk_by(|a, b| a == b) {
        let coprime = divisors.len();
        divisors.reserve(coprime * repeats.len());
        for index in 0..coprime * repeats.len() {
            divisors.push(divisors[index] * repeats[0]);
        }
    }
    divisors.sort_unstable();
    divisors
}

/// The primes of a positive number in rising order, with repeats.
fn prime_factors(number: u64) -> Vec<u64> {
    let mut primes = vec![2; number.trailing_zeros() as usize];
    let mut rest = number >> number.trailing_zeros();
    let mut trial = 3;
    while trial < TRIAL_LIMIT && trial * trial <= rest {
        while rest.is_multiple_of(trial) {
            primes.push(trial);
            rest /= trial;
        }
        trial += 2;
    }
    if rest > 1 {
        split(rest, &mut primes);
    }
    primes.sort_unstable();
    primes
}

/// Appends the primes of a number that trial division has finished with.
fn split(number: u64, primes: &mut Vec<u64>) {
    if number < TRIAL_LIMIT * TRIAL_LIMIT {
        return primes.push(number);
    }
    let ring = Montgomery::new(number);
    if ring.modulus_is_prime() {
        return primes.push(number);
    }
    let root = number.isqrt();
    let mut factor = (root * root == number).then_some(root);
    let mut increment = 0;
    let factor = loop {
        if let Some(factor) = factor {
            break factor;
        }
        increment += 1;
        factor = ring.rho(increment);
    };
    split(factor, primes);
    split(number / factor, primes);
}

/// Arithmetic modulo an odd number with no division: `x` is held as `x · 2^64`.
#[derive(Clone, Copy)]
struct Montgomery {
    modulus: u64,
    /// `modulus · inverse` is 1 modulo 2^64.
    inverse: u64,
}

impl Montgomery {
    fn new(modulus: u64) -> Self {
        // An odd number is its own inverse modulo 8, and each Newton step doubles the good bits.
        let inverse = (0..5).fold(modulus, |inverse, _| {
            inverse.wrapping_mul(2u64.wrapping_sub(modulus.wrapping_mul(inverse)))
        });
        Self { modulus, inverse }
    }

    fn enter(self, value: u64) -> u64 {
        ((u128::from(value) << 64) % u128::from(self.modulus)) as u64
    }

    fn subtract(self, a: u64, b: u64) -> u64 {
        let (difference, borrowed) = a.overflowing_sub(b);
        difference.wrapping_add(if borrowed { self.modulus } else { 0 })
    }

    fn multiply(self, a: u64, b: u64) -> u64 {
        let product = u128::from(a) * u128::from(b);
        let times = (product as u64).wrapping_mul(self.inverse);
        let same_low_half = u128::from(times) * u128::from(self.modulus);
        self.subtract((product >> 64) as u64, (same_low_half >> 64) as u64)
    }

    fn modulus_is_prime(self) -> bool {
        let one = self.enter(1);
        let minus_one = self.modulus - one;
        let twos = (self.modulus - 1).trailing_zeros();
        let odd = (self.modulus - 1) >> twos;
        WITNESSES.into_iter().all(|witness| {
            let base = self.enter(witness);
            let mut power = (0..=odd.ilog2()).rev().fold(one, |power, bit| {
                let squared = self.multiply(power, power);
                if odd >> bit & 1 == 1 {
                    self.multiply(squared, base)
                } else {
                    squared
                }
            });
            power == one
                || (0..twos).any(|_| {
                    let reached = power == minus_one;
                    power = self.multiply(power, power);
                    reached
                })
        })
    }

    /// A proper factor of a composite modulus, unless this walk closes modulo every prime at once.
    fn rho(self, increment: u64) -> Option<u64> {
        let step = |x| self.subtract(self.multiply(x, x), increment);
        let (mut walker, mut lap) = (2, BATCH);
        loop {
            let anchor = walker;
            for _ in 0..lap / BATCH {
                let mut replay = walker;
                let mut product = 1;
                for _ in 0..BATCH {
                    walker = step(walker);
                    product = self.multiply(product, walker.abs_diff(anchor));
                }
                if gcd(product, self.modulus) == 1 {
                    continue;
                }
                // The batch may have caught several primes, so take it again one step at a time.
                loop {
                    replay = step(replay);
                    let factor = gcd(replay.abs_diff(anchor), self.modulus);
                    if factor > 1 {
                        return (factor < self.modulus).then_some(factor);
                    }
                }
            }
            lap *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn divisors_match_trial_division() {
        for number in (0..600)
            .chain(65_000..67_000)
            .chain(1_000_000..1_000_300u64)
        {
            let small = (1..=number.isqrt()).filter(|&d| number.is_multiple_of(d));
            let mut plain: Vec<_> = small.flat_map(|d| [d, number / d]).collect();
            plain.sort_unstable();
            plain.dedup();
            assert_eq!(divisors(number), plain, "{number}");
        }
    }

    #[test]
    fn pseudoprimes_powers_and_the_largest_numbers_are_factored() {
        let cases: [&[u64]; 8] = [
            &[149_491, 747_451, 34_233_211],
            &[10_670_053, 32_010_157],
            &[4_294_967_279, 4_294_967_291],
            &[4_294_967_291, 4_294_967_291],
            &[2_642_239; 3],
            &[257; 7],
            &[3, 5, 17, 257, 641, 65_537, 6_700_417],
            &[u64::MAX - 58],
        ];
        for primes in cases {
            assert_eq!(prime_factors(primes.iter().product()), primes);
        }
    }
}
