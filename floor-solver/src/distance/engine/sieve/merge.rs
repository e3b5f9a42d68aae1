//! The OR of consecutive rows.

use core::ops::Range;

/// Words in the widest vector.
const LANES: usize = 8;

/// From this many words, rows are read one at a time. The CPU fetches ahead of one stream from memory
/// twice as well as of several short ones side by side.
const STREAM: usize = 64;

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
        // Rows this short fill no vector, but eight of them fill a whole number.
        let groups = rows.len() / LANES;
        let (vectors, _) = grid[rows.start * stride..rows.end * stride].as_chunks::<LANES>();
        let mut eight_rows = [[0; LANES]; LANES];
        for (offset, merged) in eight_rows[..stride].iter_mut().enumerate() {
            let mut all = [0; LANES];
            for group in 0..groups {
                all.iter_mut()
                    .zip(&vectors[group * stride + offset])
                    .for_each(|(all, word)| *all |= word);
            }
            *merged = all;
        }
        or_columns(eight_rows.as_flattened(), stride, 0..LANES, first, out);
        rows.start += groups * LANES;
    }
    if length < LANES {
        or_columns(grid, stride, rows, first, out);
    } else if length >= STREAM && rows.len() > THIN {
        for row in rows {
            out.iter_mut()
                .zip(&grid[row * stride + first..][..length])
                .for_each(|(out, word)| *out |= word);
        }
    } else {
        for top in rows.clone().step_by(4) {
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
