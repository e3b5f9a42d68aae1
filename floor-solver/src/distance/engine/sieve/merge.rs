//! The OR of consecutive rows.

use core::ops::Range;

/// Words in the widest vector.
const LANES: usize = 8;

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
        // Each quarter of the rows is one long stream from memory. Four neighbouring rows would
        // share pages, which hides them from the CPU's prefetcher and takes twice as long.
        let quarter = rows.len().div_ceil(4);
        for top in rows.start..rows.start + quarter {
            let [a, b, c, d] =
                four_rows(grid, stride, top..rows.end, quarter, first..first + length);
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

/// The `words` of four `rows`, `apart` from one another. Where there are fewer the last repeats, which an OR allows.
#[inline(always)]
pub(super) fn four_rows(
    grid: &[u64],
    stride: usize,
    rows: Range<usize>,
    apart: usize,
    words: Range<usize>,
) -> [&[u64]; 4] {
    let row =
        |nth: usize| &grid[(rows.start + nth * apart).min(rows.end - 1) * stride..][words.clone()];
    // `array::from_fn` is not inlined here, which costs small floors a fifth of their time.
    [row(0), row(1), row(2), row(3)]
}
