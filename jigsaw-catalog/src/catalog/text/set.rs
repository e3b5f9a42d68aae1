//! Boxes of several puzzles, such as `2x1000`, `3 x 49` or `500/500/1000`.

use std::vec::Vec;

use super::amount::without_unit;
use crate::parse_count;

/// The pieces of all the puzzles together, if the text lists several.
pub(in crate::catalog) fn pieces_in_set(text: &str) -> Option<u64> {
    let count = |text: &str| {
        parse_count(without_unit(text.trim()))
            .ok()
            .filter(|&count| count > 0)
    };
    let part = |text: &str| match text.split_once(['x', 'X', '×', '*']) {
        Some((times, each)) if count(text).is_none() => count(times)?.checked_mul(count(each)?),
        _ => count(text),
    };
    let parts: Vec<_> = text.split(['/', '+']).map(part).collect::<Option<_>>()?;
    let is_set = match parts[..] {
        [_] => count(text).is_none(),
        // `998/1000` is more likely one puzzle that has lost some.
        [present, all] if present < all && all - present <= all / 10 => false,
        // No puzzle is as small as a part of `1/2` or of a date.
        _ => parts.iter().all(|&part| part > 3) && !matches!(parts[..], [..=31, ..=31, 1900..2100]),
    };
    let pieces = parts.into_iter().try_fold(0, u64::checked_add)?;
    is_set.then_some(pieces)
}
