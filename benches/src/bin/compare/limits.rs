//! What the memory alone allows on one thread, by the quickest of several ways.

use std::hint::black_box;

use fearless_simd::{Level, dispatch};

use crate::timing::Runs;

/// The time to read every word once.
pub(crate) fn read(runs: Runs, words: &[u64]) -> f64 {
    let level = Level::new();
    [
        runs.best(|| dispatch!(level, _ => or_streams::<1>(black_box(words)))),
        runs.best(|| dispatch!(level, _ => or_streams::<4>(black_box(words)))),
        runs.best(|| dispatch!(level, _ => or_streams::<8>(black_box(words)))),
    ]
    .into_iter()
    .fold(f64::INFINITY, f64::min)
}

/// Reading at several places keeps more requests to memory in flight.
#[inline(always)]
fn or_streams<const STREAMS: usize>(words: &[u64]) -> u64 {
    let length = words.len() / STREAMS;
    let streams: [&[u64]; STREAMS] =
        std::array::from_fn(|stream| &words[stream * length..][..length]);
    let mut all = words[STREAMS * length..]
        .iter()
        .fold(0, |all, word| all | word);
    for index in 0..length {
        for stream in streams {
            all |= stream[index];
        }
    }
    all
}

/// The time to write so many bytes once: by vector stores, or by the C library's `memset`. They
/// are not zeros, which some CPUs write by a short cut that no map could take.
pub(crate) fn fill(runs: Runs, bytes: usize) -> f64 {
    let (level, mut words) = (Level::new(), vec![1_u32; bytes / 4]);
    let stores = runs.best(|| dispatch!(level, _ => black_box(&mut words).fill(black_box(7))));
    drop(words);
    let mut bytes = vec![1_u8; bytes];
    stores.min(runs.best(|| black_box(&mut bytes).fill(7)))
}
