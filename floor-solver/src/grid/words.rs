//! Rows of bits as raw words. Column `c` is bit `c % 64` of word `c / 64`.

use core::ops::Range;

use crate::support::simd::{self, vectorised};

/// Tiles in a word.
pub(crate) const BITS: usize = u64::BITS as usize;

/// Words in a row of `columns` tiles.
#[inline]
pub(crate) const fn stride(columns: usize) -> usize {
    columns.div_ceil(BITS)
}

/// The bits of a row's last word that are tiles and not padding.
#[inline]
pub(crate) const fn last_word_mask(columns: usize) -> u64 {
    u64::MAX >> ((BITS - columns % BITS) % BITS)
}

#[inline]
pub(crate) fn bit(row: &[u64], column: usize) -> bool {
    row[column / BITS] >> (column % BITS) & 1 == 1
}

/// Sets or clears the bits of `columns`.
#[inline]
pub(crate) fn fill(row: &mut [u64], columns: Range<usize>, value: bool) {
    if columns.is_empty() {
        return;
    }
    let pattern = if value { u64::MAX } else { 0 };
    let blend = |word: &mut u64, mask: u64| *word = *word & !mask | pattern & mask;
    let head = u64::MAX << (columns.start % BITS);
    let tail = last_word_mask(columns.end);
    match &mut row[columns.start / BITS..stride(columns.end)] {
        [first, middle @ .., last] => {
            blend(first, head);
            middle.fill(pattern);
            blend(last, tail);
        }
        only => blend(&mut only[0], head & tail),
    }
}

/// ORs the bits of `columns` into `out`, from its column `to` on. `out` has a word to spare.
#[inline]
pub(crate) fn or_bits(row: &[u64], columns: Range<usize>, out: &mut [u64], mut to: usize) {
    let mut from = columns.start;
    while from < columns.end {
        let count = (BITS - from % BITS).min(columns.end - from);
        let bits = row[from / BITS] >> (from % BITS) & last_word_mask(count);
        out[to / BITS] |= bits << (to % BITS);
        out[to / BITS + 1] |= bits >> 1 >> (BITS - 1 - to % BITS);
        (from, to) = (from + count, to + count);
    }
}

/// The column of the first set bit.
#[inline]
pub(crate) fn first_one(row: &[u64]) -> Option<usize> {
    let index = row.iter().position(|&word| word != 0)?;
    Some(index * BITS + row[index].trailing_zeros() as usize)
}

/// The column of the last set bit.
#[inline]
pub(crate) fn last_one(row: &[u64]) -> Option<usize> {
    let index = row.iter().rposition(|&word| word != 0)?;
    Some(index * BITS + row[index].ilog2() as usize)
}

/// The first of `columns` whose bit is `value`.
#[inline]
pub(crate) fn find(row: &[u64], columns: Range<usize>, value: bool) -> Option<usize> {
    let flip = if value { 0 } else { u64::MAX };
    let mut kept = u64::MAX << (columns.start % BITS);
    for (index, word) in row[..stride(columns.end)]
        .iter()
        .enumerate()
        .skip(columns.start / BITS)
    {
        let word = (word ^ flip) & kept;
        if word != 0 {
            return Some(index * BITS + word.trailing_zeros() as usize)
                .filter(|&at| at < columns.end);
        }
        kept = u64::MAX;
    }
    None
}

/// The last of `columns` whose bit is set.
#[inline]
pub(crate) fn last_one_in(row: &[u64], columns: Range<usize>) -> Option<usize> {
    let mut kept = last_word_mask(columns.end);
    for index in (columns.start / BITS..stride(columns.end)).rev() {
        let word = row[index] & kept;
        if word != 0 {
            return Some(index * BITS + word.ilog2() as usize).filter(|&at| at >= columns.start);
        }
        kept = u64::MAX;
    }
    None
}

pub(crate) fn count_ones(words: &[u64]) -> u64 {
    vectorised!(
        simd::detect(),
        words.iter().map(|word| u64::from(word.count_ones())).sum()
    )
}

/// The indices of a word's set bits, lowest first.
#[derive(Clone, Debug, Default)]
pub(crate) struct Ones(pub(crate) u64);

impl Iterator for Ones {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let word = core::num::NonZeroU64::new(self.0)?;
        self.0 &= self.0 - 1;
        Some(word.trailing_zeros() as usize)
    }
}
