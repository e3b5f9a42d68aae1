//! An endless stream of words whose bits are set independently with one chance.
//!
//! ```text
//! the chance's first eight binary digits, last first, over whole words:
//!     word = if digit { word | random } else { word & random }
//! what is left of it, under 1/256:
//!     set single bits at random places
//! ```
//!
//! So no chance costs more than eight random words a word, and a tiny one costs almost nothing.

use fearless_simd::{Simd, SimdBase, dispatch, u64x8};
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use super::GenerateError;
use super::chance::DartCounts;
use crate::grid::words::BITS;
use crate::support::simd::{self, Level};

const BLOCK_WORDS: usize = 64;
const BLOCK_TILES: usize = BLOCK_WORDS * BITS;
const DART_BITS: u32 = BLOCK_TILES.ilog2();
const DARTS_PER_WORD: usize = (u64::BITS / DART_BITS) as usize;
const LANES: usize = 8;

/// Steps eight xoshiro256++ generators, one in each lane.
#[inline(always)]
fn next_words<S: Simd>([a, b, c, d]: &mut [u64x8<S>; 4]) -> u64x8<S> {
    let sum = *a + *d;
    let words = (sum << 23 | sum >> 41) + *a;
    let shifted = *b << 17;
    *c ^= *a;
    *d ^= *b;
    *b ^= *c;
    *a ^= *d;
    *c ^= shifted;
    *d = *d << 45 | *d >> 19;
    words
}

#[derive(Clone, Debug)]
pub(super) struct Noise {
    level: Level,
    /// The four words of each lane's generator.
    lanes: [[u64; LANES]; 4],
    darts: Xoshiro256PlusPlus,
    dart_counts: DartCounts,
    /// The chance in whole 256ths, at most 128.
    coarse: u8,
    /// Chances over a half are made as their complement.
    inverted: bool,
    block: [u64; BLOCK_WORDS],
    /// The words of `block` already handed out.
    used: usize,
}

impl Noise {
    pub(super) fn new(share: f64, seed: u64) -> Result<Self, GenerateError> {
        if !(0.0..=1.0).contains(&share) {
            return Err(GenerateError::Share { share });
        }
        let inverted = share > 0.5;
        let chance = if inverted { 1.0 - share } else { share };
        let coarse = (chance * 256.0) as u8;
        let covered = f64::from(coarse) / 256.0;
        let mut seeds = SplitMix64::seed_from_u64(seed);
        Ok(Self {
            level: simd::detect(),
            lanes: [(); 4].map(|()| [(); LANES].map(|()| seeds.next_u64())),
            darts: Xoshiro256PlusPlus::seed_from_u64(seeds.next_u64()),
            dart_counts: DartCounts::new((chance - covered) / (1.0 - covered), BLOCK_TILES as u64),
            coarse,
            inverted,
            block: [0; BLOCK_WORDS],
            used: BLOCK_WORDS,
        })
    }

    /// Ends the stream, and gives a generator for whatever else the seed decides.
    pub(super) fn into_generator(self) -> Xoshiro256PlusPlus {
        self.darts
    }

    /// Overwrites `words` with the next of the stream.
    pub(super) fn fill(&mut self, mut words: &mut [u64]) {
        while !words.is_empty() {
            if self.used == BLOCK_WORDS {
                self.next_block();
            }
            let (now, later) = words.split_at_mut(words.len().min(BLOCK_WORDS - self.used));
            now.copy_from_slice(&self.block[self.used..][..now.len()]);
            self.used += now.len();
            words = later;
        }
    }

    fn next_block(&mut self) {
        dispatch!(self.level, simd => self.blend_digits(simd));
        self.throw_darts();
        if self.inverted {
            self.block.iter_mut().for_each(|word| *word = !*word);
        }
        self.used = 0;
    }

    #[inline(always)]
    fn blend_digits<S: Simd>(&mut self, simd: S) {
        self.block = [0; BLOCK_WORDS];
        let mut lanes = [u64x8::splat(simd, 0); 4];
        for (vector, words) in lanes.iter_mut().zip(self.lanes) {
            *vector = u64x8::load_array(simd, words);
        }
        for digit in self.coarse.trailing_zeros()..u8::BITS {
            let is_set = self.coarse >> digit & 1 == 1;
            for words in self.block.as_chunks_mut::<LANES>().0 {
                let (old, random) = (u64x8::load_array(simd, *words), next_words(&mut lanes));
                *words = if is_set { old | random } else { old & random }.to_array();
            }
        }
        for (vector, words) in lanes.into_iter().zip(&mut self.lanes) {
            *words = vector.to_array();
        }
    }

    fn throw_darts(&mut self) {
        let count = self.dart_counts.draw(&mut self.darts);
        for thrown in (0..count).step_by(DARTS_PER_WORD) {
            let mut places = self.darts.next_u64();
            for dart in thrown..thrown + DARTS_PER_WORD {
                let tile = (places % BLOCK_TILES as u64) as usize;
                self.block[tile / BITS] |= u64::from(dart < count) << (tile % BITS);
                places >>= DART_BITS;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_lane_is_the_published_generator() {
        let (mut noise, mut words) = (Noise::new(0.5, 1).unwrap(), [0; LANES]);
        let mut published: [_; LANES] = core::array::from_fn(|lane| {
            let state = noise.lanes.map(|words| words[lane].to_le_bytes());
            Xoshiro256PlusPlus::from_seed(bytemuck::cast(state))
        });
        for _ in 0..100 {
            noise.fill(&mut words);
            assert_eq!(words, published.each_mut().map(|one| one.next_u64()));
        }
    }

    #[test]
    fn every_level_gives_the_same_stream() {
        let streams = simd::levels().into_iter().map(|level| {
            let (mut noise, mut words) = (Noise::new(0.3, 2).unwrap(), [0; 200]);
            noise.level = level;
            noise.fill(&mut words);
            words
        });
        let streams: alloc::vec::Vec<_> = streams.collect();
        assert!(streams.iter().all(|stream| *stream == streams[0]));
    }
}
