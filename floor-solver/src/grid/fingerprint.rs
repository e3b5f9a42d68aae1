//! Zobrist's hashes, which follow an edit with one exclusive or. By them a paused search knows
//! whether what it has read is still the same.

use super::Position;

/// The hash of a value at its place, by the finaliser of `SplitMix64`.
#[inline]
pub(crate) fn of(place: u64, value: u64) -> u64 {
    let mix = |bits: u64| {
        let bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        bits ^ bits >> 31
    };
    mix((!place).wrapping_mul(0x9E37_79B9_7F4A_7C15) ^ mix(value))
}

pub(crate) fn of_words(words: &[u64]) -> u64 {
    (0..)
        .zip(words)
        .fold(0, |all, (place, &word)| all ^ of(place, word))
}

pub(crate) fn of_pair(from: Position, to: Position, value: u64) -> u64 {
    let places = [from.row, from.column, to.row, to.column];
    places
        .into_iter()
        .fold(value, |hash, place| of(place as u64, hash))
}
