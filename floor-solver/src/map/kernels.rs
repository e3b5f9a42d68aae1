//! The two vector kernels of the row sweeps, written once for every width and CPU level.

use fearless_simd::{Simd, SimdIntElement, prelude::*, u8x32, u16x16, u32x8};

use super::Distance;
use super::width::farther;
use crate::Edge;
use crate::grid::words::{self, BITS};

/// A distance type with its 256-bit vector.
pub(super) trait Lane: Distance + SimdIntElement {
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
    const LANES: usize = 32 / size_of::<Self>();

    /// The distance to the nearest set bit of `byte`, from each place between `LANES − 8` before
    /// its first bit and `LANES − 8` after its last.
    fn around(byte: u8) -> &'static [Self];
}

#[repr(align(64))]
struct CacheAligned<T>(T);

macro_rules! lanes {
    ($($type:ty => $vector:ident),*) => {$(
        impl Lane for $type {
            type Vector<S: Simd> = $vector<S>;

            #[inline(always)]
            fn around(byte: u8) -> &'static [Self] {
                const LANES: usize = <$type as Lane>::LANES;
                static TABLE: CacheAligned<[[$type; 2 * LANES]; 256]> = {
                    let mut table = [[<$type>::MAX; 2 * LANES]; 256];
                    let mut entry = 2 * LANES;
                    while entry < 256 * 2 * LANES {
                        let (byte, place) = (entry / (2 * LANES), entry % (2 * LANES));
                        table[byte][place] = nearest_bit(byte as u8, place as i32 - (LANES as i32 - 8)) as $type;
                        entry += 1;
                    }
                    CacheAligned(table)
                };
                &TABLE.0[usize::from(byte)]
            }
        }
    )*};
}
lanes!(u8 => u8x32, u16 => u16x16, u32 => u32x8);

/// The distance from bit number `place`, which may lie outside `byte`, to its nearest set bit.
const fn nearest_bit(mut byte: u8, place: i32) -> u32 {
    let mut nearest = u32::MAX;
    while byte != 0 {
        let apart = place.abs_diff(byte.trailing_zeros() as i32);
        nearest = if apart < nearest { apart } else { nearest };
        byte &= byte - 1;
    }
    nearest
}

/// Farther than any tile, with room to add a row's length.
const NOWHERE: u64 = 1 << 40;

/// Writes each tile's distance to the nearest dark tile in its own row.
///
/// ```text
/// for each vector of tiles:
///     least of: a table's answer for each of its bytes,
///               a ramp up from the last dark tile before it,
///               a ramp down to the first dark tile after it
/// ```
#[inline(always)]
pub(super) fn along_row<S: Simd, T: Lane>(simd: S, dark: &[u64], sides: Edge, out: &mut [T]) {
    let columns = out.len() as u64;
    let first_from =
        |index: usize| words::first_one(&dark[index..]).map(|at| (index * BITS + at) as u64);
    // How far the first tile is from a dark tile on its left, and the column of one past the right edge.
    let (mut before, past_edge) = match sides {
        Edge::Safe => (NOWHERE, NOWHERE),
        Edge::Dark => (1, columns),
        Edge::Wrap => (
            words::last_one(dark).map_or(NOWHERE, |at| columns - at as u64),
            first_from(0).map_or(NOWHERE, |at| columns + at),
        ),
    };
    let rising = T::Vector::from_fn(simd, |lane| T::from(lane as u8));
    let ramps = [rising, rising.reverse()];

    let whole = out.len() / BITS;
    let (out, rest) = out.split_at_mut(whole * BITS);
    // The column of the first dark tile after the current word.
    let mut next = 0;
    for (index, (&word, out)) in dark.iter().zip(out.as_chunks_mut::<BITS>().0).enumerate() {
        let end = ((index + 1) * BITS) as u64;
        if next < end {
            next = first_from(index + 1).unwrap_or(past_edge);
        }
        along_word(simd, ramps, word, before, next + 1 - end, out);
        before = if word == 0 {
            before + BITS as u64
        } else {
            u64::from(word.leading_zeros()) + 1
        };
    }
    if !rest.is_empty() {
        let (mut word, end) = (dark[whole], ((whole + 1) * BITS) as u64);
        if past_edge < end {
            word |= 1 << (past_edge % BITS as u64);
        }
        let mut padded = [T::LIMIT; BITS];
        along_word(
            simd,
            ramps,
            word,
            before,
            past_edge.checked_sub(end).map_or(NOWHERE, |gap| gap + 1),
            &mut padded,
        );
        rest.copy_from_slice(&padded[..rest.len()]);
    }
}

/// `before` is the first tile's distance to a dark tile left of the word, and `after` is the last
/// tile's to one right of it.
#[inline(always)]
fn along_word<S: Simd, T: Lane>(
    simd: S,
    [rising, falling]: [T::Vector<S>; 2],
    word: u64,
    before: u64,
    after: u64,
    out: &mut [T; BITS],
) {
    for vector in 0..BITS / T::LANES {
        let (start, end) = (vector * T::LANES, (vector + 1) * T::LANES);
        let earlier = word.unbounded_shl((BITS - start) as u32);
        let later = word.unbounded_shr(end as u32);
        let left = if earlier == 0 {
            before + start as u64
        } else {
            u64::from(earlier.leading_zeros()) + 1
        };
        let right = if later == 0 {
            after + (BITS - end) as u64
        } else {
            u64::from(later.trailing_zeros()) + 1
        };
        let from_left = rising.saturating_add(T::Vector::splat(simd, T::saturating(left)));
        let mut least =
            from_left.min(falling.saturating_add(T::Vector::splat(simd, T::saturating(right))));
        for byte in 0..T::LANES / 8 {
            let around = T::around((word >> (start + 8 * byte)) as u8);
            least = least.min(T::Vector::from_slice(
                simd,
                &around[T::LANES - 8 - 8 * byte..][..T::LANES],
            ));
        }
        least.store_slice(&mut out[start..end]);
    }
}

/// Lowers each tile of `row` to one more than the tile facing it in `from`, and with `DIAGONAL`,
/// than the two beside that. Returns whether any changed.
#[inline(always)]
pub(super) fn lower<S: Simd, T: Lane, const DIAGONAL: bool>(
    simd: S,
    from: &[T],
    wraps: bool,
    row: &mut [T],
) -> bool {
    let (columns, lanes) = (row.len(), T::LANES);
    let from = &from[..columns];
    let (before, after) = if wraps {
        (from[columns - 1], from[0])
    } else {
        (T::LIMIT, T::LIMIT)
    };
    if columns <= lanes {
        let mut changed = false;
        for (at, tile) in row.iter_mut().enumerate() {
            let left = if at == 0 { before } else { from[at - 1] };
            let sides = Ord::min(left, from.get(at + 1).copied().unwrap_or(after));
            let offered = farther(if DIAGONAL {
                Ord::min(from[at], sides)
            } else {
                from[at]
            });
            changed |= offered < *tile;
            *tile = Ord::min(offered, *tile);
        }
        return changed;
    }

    let mut changes = T::Vector::splat(simd, T::from(0));
    let first = T::Vector::from_slice(simd, &from[..lanes]);
    let beside = first
        .shift_elements_right::<1>(before)
        .min(T::Vector::from_slice(simd, &from[1..=lanes]));
    changes |= lower_vector::<S, T, DIAGONAL>(simd, first, beside, &mut row[..lanes]);
    let middle = from[lanes - 1..]
        .chunks_exact(lanes)
        .zip(from[lanes..].chunks_exact(lanes));
    for (((left, facing), right), tiles) in middle
        .zip(from[lanes + 1..].chunks_exact(lanes))
        .zip(row[lanes..].chunks_exact_mut(lanes))
    {
        let beside = T::Vector::from_slice(simd, left).min(T::Vector::from_slice(simd, right));
        changes |= lower_vector::<S, T, DIAGONAL>(
            simd,
            T::Vector::from_slice(simd, facing),
            beside,
            tiles,
        );
    }
    // The last vector may overlap the one before: lowering a tile twice does no harm.
    let start = columns - lanes;
    let last = T::Vector::from_slice(simd, &from[start..]);
    let beside = last
        .shift_elements_left::<1>(after)
        .min(T::Vector::from_slice(simd, &from[start - 1..columns - 1]));
    changes |= lower_vector::<S, T, DIAGONAL>(simd, last, beside, &mut row[start..]);
    changes
        .simd_eq(T::Vector::splat(simd, T::from(0)))
        .any_false()
}

/// Returns a vector that is not 0 where a tile changed.
#[inline(always)]
fn lower_vector<S: Simd, T: Lane, const DIAGONAL: bool>(
    simd: S,
    facing: T::Vector<S>,
    beside: T::Vector<S>,
    tiles: &mut [T],
) -> T::Vector<S> {
    let nearest = if DIAGONAL { facing.min(beside) } else { facing };
    let old = T::Vector::from_slice(simd, tiles);
    let new = old.min(nearest.saturating_add(T::Vector::splat(simd, T::from(1))));
    new.store_slice(tiles);
    old ^ new
}
