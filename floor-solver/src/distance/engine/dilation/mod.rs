//! Binary dilation of the dark tiles by a rectangle, a diamond or a disc, 512 tiles at a time.
//!
//! It costs one pass over the bits for each tile of the shape's radius, whatever the floor holds.
//! So it suits what the sieve does not: round shapes, and answers of very many tiles.
//!
//! A strip of rows is first copied end to end, with a gap after each row that the shape cannot
//! cross. The passes then see one long row of bits, and know nothing of edges.

mod search;
mod shape;

use alloc::vec::Vec;
use core::ops::Range;

use fearless_simd::{Simd, dispatch, prelude::*, u64x8};

pub(crate) use self::search::search;
use self::shape::Pass;
pub(crate) use self::shape::Shape;
use super::sieve::{Scene, Window};
use crate::grid::GridView;
use crate::grid::words::{self, BITS};
use crate::support::memory;
use crate::support::simd::vectorised;
use crate::{Edge, SizeError};

/// The farthest that a shape may reach. Past it, measuring every tile is quicker.
pub(crate) const REACH: usize = if cfg!(test) { 80 } else { 256 };

/// The fewest words worth dilating on a thread of their own.
pub(crate) const GRAIN: usize = 1 << 15;

/// Words in a vector, which is longer than [`REACH`].
const LANES: usize = 8;

/// Vectors that go through all the passes together, in the nearest cache.
const PIECE: usize = if cfg!(test) { 3 } else { 64 };

/// The words of a strip, unless it would have under [`BITS`] rows.
const STRIP: usize = if cfg!(test) { 1 } else { 1 << 12 };

/// One thread's strip of rows.
#[derive(Clone, Debug, Default)]
pub(crate) struct Dilation {
    /// A vector, then the strip and the rows within reach of it, then two vectors.
    dark: Vec<u64>,
    /// The strip's rows, the shapes that it has been copied for, and the words of a row and its gap.
    rows: Range<usize>,
    bounds: Window,
    pitch: usize,
    passes: Vec<Pass>,
    /// The strip after the passes.
    grown: Vec<[u64; LANES]>,
    /// The columns that the sides leave clear.
    columns: Vec<u64>,
    /// What a search has marked.
    marked: Vec<u64>,
}

/// Splits `rows` into strips.
pub(crate) fn strips(
    floor: GridView<'_>,
    rows: Range<usize>,
) -> impl Iterator<Item = Range<usize>> + use<> {
    let (height, end) = (strip_height(floor), rows.end);
    rows.step_by(height)
        .map(move |top| top..end.min(top + height))
}

fn strip_height(floor: GridView<'_>) -> usize {
    (STRIP / floor.stride()).max(BITS).min(floor.rows())
}

impl Dilation {
    /// Makes room for any shape on a floor of this size.
    pub(crate) fn prepare(&mut self, floor: GridView<'_>) -> Result<(), SizeError> {
        let bounds = Window::square(REACH as u64).clipped(floor);
        self.make_room(floor, floor.rows(), bounds, Edge::Wrap)?;
        memory::grow(
            &mut self.marked,
            (strip_height(floor) * floor.stride()) as u64,
        )
    }

    fn make_room(
        &mut self,
        floor: GridView<'_>,
        rows: usize,
        bounds: Window,
        sides: Edge,
    ) -> Result<(), SizeError> {
        let gap = match sides {
            Edge::Wrap => bounds.left + bounds.right,
            Edge::Safe | Edge::Dark => bounds.left.max(bounds.right),
        };
        self.pitch = words::stride(floor.columns() + gap);
        let (pitch, height) = (self.pitch as u64, rows as u64);
        let reached = height + (bounds.up + bounds.down) as u64;
        memory::grow(&mut self.dark, reached * pitch + 3 * LANES as u64)?;
        memory::grow(&mut self.grown, (height * pitch).div_ceil(LANES as u64))?;
        memory::resize(&mut self.columns, floor.stride() as u64)?;
        self.passes.clear();
        memory::reserve(&mut self.passes, Shape::most_passes(REACH))
    }

    /// Takes a strip of rows, for shapes within `bounds`, which are within [`REACH`].
    pub(crate) fn load(
        &mut self,
        scene: &Scene<'_>,
        rows: Range<usize>,
        bounds: Window,
    ) -> Result<(), SizeError> {
        let (floor, edges) = (scene.dark, scene.edges);
        let bounds = bounds.clipped(floor);
        self.make_room(floor, rows.len(), bounds, edges.left_right)?;
        let (pitch, columns, stride) = (self.pitch, floor.columns(), floor.stride());
        let reached = bounds.up + rows.len() + bounds.down;
        let dark = &mut self.dark[..reached * pitch + 3 * LANES];
        dark.fill(0);
        // Rows are counted from the top of a copy of the floor above it, so that none is negative.
        let (height, top) = (floor.rows() as u64, (rows.start + floor.rows()) as u64);
        let wanted = top - bounds.up as u64..top + (rows.len() + bounds.down) as u64;
        for copy in (0..3).filter(|&copy| copy == 1 || edges.top_bottom == Edge::Wrap) {
            let clip = |row: u64| row.clamp(copy * height, (copy + 1) * height);
            let (start, end) = (clip(wanted.start), clip(wanted.end));
            if start == end {
                continue;
            }
            let source = &floor.words()[(start - copy * height) as usize * stride..];
            let source = &source[..(end - start) as usize * stride];
            let first = LANES + (start - wanted.start) as usize * pitch;
            for_each_row(source, stride, &mut dark[first..], pitch, |out, row| {
                out.copy_from_slice(row);
            });
            if edges.left_right == Edge::Wrap {
                for (index, row) in source.chunks_exact(stride).enumerate() {
                    let around = &mut dark[first + index * pitch - LANES..];
                    let (start, tail) = (LANES * BITS, columns - bounds.left);
                    words::or_bits(row, 0..bounds.right, around, start + columns);
                    words::or_bits(row, tail..columns, around, start - bounds.left);
                }
            }
        }
        (self.rows, self.bounds) = (rows, bounds);
        Ok(())
    }

    /// Writes the strip's tiles of the scene's mask that have `shape` clear around them, and
    /// returns whether there are any.
    pub(crate) fn mark(&mut self, scene: &Scene<'_>, shape: Shape, out: &mut [u64]) -> bool {
        let (floor, rows, pitch) = (scene.dark, self.rows.clone(), self.pitch);
        shape.plan(shape.bounds.clipped(floor), &mut self.passes);
        let grown = &mut self.grown[..(rows.len() * pitch).div_ceil(LANES)];
        let (dark, passes, first) = (&self.dark, &self.passes, self.bounds.up * pitch);
        dispatch!(scene.level, simd => grow(simd, dark, first, pitch, passes, grown));

        let inside = |edge: Edge, before: usize, after: usize, length: usize| match edge {
            Edge::Dark => before..length.saturating_sub(after).max(before),
            Edge::Safe | Edge::Wrap => 0..length,
        };
        let (bounds, edges, stride) = (shape.bounds, scene.edges, floor.stride());
        let columns = inside(edges.left_right, bounds.left, bounds.right, floor.columns());
        self.columns.fill(0);
        words::fill(&mut self.columns, columns, true);
        let columns = &self.columns;
        vectorised!(scene.level, {
            for_each_row(grown.as_flattened(), pitch, out, stride, |out, grown| {
                for ((out, grown), columns) in out.iter_mut().zip(grown).zip(columns) {
                    *out = !grown & columns;
                }
            });
            if let Some(mask) = scene.mask {
                let mask = &mask.words()[rows.start * stride..];
                out.iter_mut()
                    .zip(mask)
                    .for_each(|(out, mask)| *out &= mask);
            }
        });
        let kept = inside(edges.top_bottom, bounds.up, bounds.down, floor.rows());
        let offset = |row: usize| (row.clamp(rows.start, rows.end) - rows.start) * stride;
        out[..offset(kept.start)].fill(0);
        out[offset(kept.end)..].fill(0);
        GridView::new(rows.len(), floor.columns(), out).any()
    }
}

/// Visits the rows of `to` and `from` side by side, each cut to the shorter of the two pitches.
#[inline(always)]
fn for_each_row(
    from: &[u64],
    from_pitch: usize,
    to: &mut [u64],
    to_pitch: usize,
    visit: impl Fn(&mut [u64], &[u64]),
) {
    let rows = to
        .chunks_exact_mut(to_pitch)
        .zip(from.chunks_exact(from_pitch));
    match from_pitch.min(to_pitch) {
        // Setting up a loop for each word would cost a narrow floor most of its time.
        1 => rows.for_each(|(to, from)| visit(&mut to[..1], &from[..1])),
        length => {
            for (to, from) in rows {
                visit(&mut to[..length], &from[..length]);
            }
        }
    }
}

/// Runs the passes. The vector before the first of `out` is at word `first` of `dark`.
#[inline(always)]
fn grow<S: Simd>(
    simd: S,
    dark: &[u64],
    first: usize,
    pitch: usize,
    passes: &[Pass],
    out: &mut [[u64; LANES]],
) {
    let zero = u64x8::splat(simd, 0);
    // A piece has a vector on either side, whose bits spread into it, and then one that stays clear.
    let mut piece = [zero; PIECE + 3];
    for (index, out) in out.chunks_mut(PIECE).enumerate() {
        let (start, length) = (first + index * PIECE * LANES, out.len() + 2);
        let row = |start: usize| dark[start..][..length * LANES].as_chunks::<LANES>().0;
        for (own, dark) in piece.iter_mut().zip(row(start)) {
            *own = u64x8::load_array_ref(simd, dark);
        }
        piece[length] = zero;
        for pass in &passes[1..] {
            let above = row(start - pass.up * pitch);
            let rows = above.iter().zip(row(start + pass.down * pitch));
            if pass.left + pass.right == 0 {
                for (own, (above, below)) in piece.iter_mut().zip(rows) {
                    *own |= u64x8::load_array_ref(simd, above) | u64x8::load_array_ref(simd, below);
                }
                continue;
            }
            // A side that does not spread takes nothing from the neighbouring word.
            let carry = |shift: usize| {
                let (back, kept) = (((BITS - shift) % BITS) as u64, u64::from(shift > 0));
                [shift as u64, back, kept.wrapping_neg()]
            };
            let ([left, left_back, left_kept], [right, right_back, right_kept]) =
                (carry(pass.left), carry(pass.right));
            let (left, left_back) = (u64x8::splat(simd, left), u64x8::splat(simd, left_back));
            let (right, right_back) = (u64x8::splat(simd, right), u64x8::splat(simd, right_back));
            let (mut before, mut own) = (zero, piece[0]);
            for (at, (above, below)) in (0..PIECE + 2).zip(rows) {
                let after = piece[at + 1];
                piece[at] = own
                    | own << left
                    | own >> right
                    | before.slide::<7>(own) >> left_back & left_kept
                    | own.slide::<1>(after) << right_back & right_kept
                    | u64x8::load_array_ref(simd, above)
                    | u64x8::load_array_ref(simd, below);
                (before, own) = (own, after);
            }
        }
        for (out, own) in out.iter_mut().zip(&piece[1..]) {
            own.store_array(out);
        }
    }
}
