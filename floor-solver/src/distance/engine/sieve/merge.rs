//! The OR of consecutive rows.

use core::ops::Range;

use crate::support::prefetch::prefetch;

/// Words in the widest vector.
const LANES: usize = 8;

/// Stretches of so many words are fetched ahead, since the CPU foresees one stream from memory far
/// better than four short ones side by side.
const SHORT_STREAMS: Range<usize> = 64..1025;

/// So few rows are those of a crowded floor, which have been read ahead.
pub(super) const THIN: usize = 12;

/// ORs into `out` the words of `rows`, from word `first` of each on.
#[inline(always)]
pub(super) fn or_rows(
    grid: &[u64],
    stride: usize,
    mut rows: Range<usize>,
    first: usize,
    out: &mut [u64],
) {
    let length = out.len();
    if stride == 1 {
        let all = grid[rows].iter().fold(0, |all, word| all | word);
        return out.iter_mut().for_each(|word| *word |= all);
    }
    if stride < LANES && rows.len() >= 4 * LANES {
        // Rows this short fill no vector, but a group of up to eight fills a whole number.
        let twos = stride.trailing_zeros();
        let (height, period) = (LANES >> twos, stride >> twos);
        let grouped = rows.len() & !(height - 1);
        let (vectors, _) = grid[rows.start * stride..][..grouped * stride].as_chunks::<LANES>();
        let mut group = [[0; LANES]; LANES];
        for (mut at, merged) in group[..period].iter_mut().enumerate() {
            let mut all = [0; LANES];
            while let Some(vector) = vectors.get(at) {
                all.iter_mut()
                    .zip(vector)
                    .for_each(|(all, word)| *all |= word);
                at += period;
            }
            *merged = all;
        }
        or_columns(group.as_flattened(), stride, 0..height, first, out);
        rows.start += grouped;
    }
    if length < LANES {
        or_columns(grid, stride, rows, first, out);
    } else {
        let fetches = SHORT_STREAMS.contains(&length) && rows.len() > THIN;
        for top in rows.clone().step_by(4) {
            if fetches {
                for row in top + 4..top + 8 {
                    let start = row * stride + first;
                    prefetch(grid.get(start..start + length).unwrap_or_default());
                }
            }
            let [a, b, c, d] = four_rows(grid, stride, top..rows.end, first..first + length);
            for ((((out, a), b), c), d) in out.iter_mut().zip(a).zip(b).zip(c).zip(d) {
                *out |= a | b | c | d;
            }
        }
    }
}

/// [`or_rows`] for too few words to fill a vector.
#[inline(always)]
fn or_columns(grid: &[u64], stride: usize, rows: Range<usize>, first: usize, out: &mut [u64]) {
    for (word, out) in (first..).zip(out) {
        *out |= or_column(grid, stride, rows.clone(), word);
    }
}

/// The OR of one word of each of `rows`.
#[inline(always)]
fn or_column(grid: &[u64], stride: usize, rows: Range<usize>, word: usize) -> u64 {
    let (grid, mut at, mut all) = (&grid[..rows.end * stride], rows.start * stride + word, 0);
    while let Some(word) = grid.get(at) {
        (all, at) = (all | word, at + stride);
    }
    all
}

/// The `words` of the first four `rows`. Where there are fewer the last repeats, which an OR allows.
#[inline(always)]
pub(super) fn four_rows(
    grid: &[u64],
    stride: usize,
    rows: Range<usize>,
    words: Range<usize>,
) -> [&[u64]; 4] {
    let row =
        |offset: usize| &grid[(rows.start + offset).min(rows.end - 1) * stride..][words.clone()];
    // `array::from_fn` is not inlined here, which costs small floors a fifth of their time.
    [row(0), row(1), row(2), row(3)]
}
