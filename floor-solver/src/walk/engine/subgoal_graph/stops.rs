//! The tiles at which a ray stops, kept so that a ray of any length is cast with one load.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::Ones;
use crate::support::memory;
use crate::walk::engine::bit_lines::{BitLines, Scans};
use crate::walk::engine::geometry::{Area, Spot};

const SPAN: i32 = u32::BITS as i32;

/// One of the two diagonals. A route that heads along one can only bend round the corners that it
/// grazes, and those are not the corners that a route along the other grazes.
#[derive(Clone, Copy)]
pub(super) enum Slant {
    /// From the top left to the bottom right.
    Falling,
    Rising,
}

impl Slant {
    const BOTH: [Self; 2] = [Self::Falling, Self::Rising];

    #[inline(always)]
    pub(super) const fn of(diagonal: Spot) -> Self {
        if diagonal.row == diagonal.column {
            Self::Falling
        } else {
            Self::Rising
        }
    }
}

/// The firm tiles of one span of a line, and the corners among them for each slant.
fn classify(
    firm: &BitLines,
    moves: SquareMoves,
    (line, lines): (i32, i32),
    span: i32,
) -> (u32, [u32; 2]) {
    let windows = [-2, -1, 0, 1, 2]
        .map(|down| firm.window((line + down).clamp(-1, lines), span * SPAN - 8, true));
    let at = |down: i32, right: i32| (windows[(down + 2) as usize] >> (8 + right)) as u32;
    // The corners that lie between a tile and its diagonal neighbour.
    let toward = |down: i32, right: i32| {
        let (diagonal, both_open) = (at(down, right), at(down, 0) & at(0, right));
        let mid_stair = !at(2 * down, 0) & !at(0, 2 * right) & at(-down, 0) & at(0, -right);
        at(0, 0)
            & match moves {
                SquareMoves::King => diagonal & !both_open,
                SquareMoves::Rook => !diagonal & both_open,
                // Round the middle of a wall at 45° there is only a notch: see `exits`.
                SquareMoves::Octile => !diagonal & both_open & !mid_stair,
            }
    };
    let falling = toward(-1, -1) | toward(1, 1);
    let rising = toward(-1, 1) | toward(1, -1);
    // A king steps across a corner. The others pass a dark diagonal neighbour at right angles.
    match moves {
        SquareMoves::King => (at(0, 0), [falling, rising]),
        SquareMoves::Rook | SquareMoves::Octile => (at(0, 0), [rising, falling]),
    }
}

/// Thirty-two tiles of a line.
#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    stops: u32,
    /// One more than the place of the last stop before the span.
    before: u16,
    /// The place of the first stop after it.
    after: u16,
}

impl Span {
    #[inline(always)]
    pub(super) fn is_stop(self, at: i32) -> bool {
        self.stops >> (at as u32 % u32::BITS) & 1 == 1
    }

    /// The steps from `at`, which is in the span, to the next stop.
    #[inline(always)]
    pub(super) fn cast(self, at: i32, forward: bool) -> i32 {
        let bit = at as u32 % u32::BITS;
        if forward {
            let ahead = (self.stops >> 1) >> bit;
            let far = i32::from(self.after) - at;
            select_unpredictable(ahead == 0, far, ahead.trailing_zeros() as i32 + 1)
        } else {
            let ahead = (self.stops << 1) << (u32::BITS - 1 - bit);
            let far = at + 1 - i32::from(self.before);
            select_unpredictable(ahead == 0, far, ahead.leading_zeros() as i32 + 1)
        }
    }
}

/// The stops of every row, or of every column. Neighbouring lines lie together in memory, since a
/// sweep casts along one after another.
#[derive(Clone)]
struct Lines {
    spans: Vec<Span>,
    count: usize,
    length: i32,
}

impl Lines {
    fn new(count: i32, length: i32) -> Result<Self, SizeError> {
        let (count, mut spans) = (count as usize, Vec::new());
        let total = count * (length as usize).div_ceil(SPAN as usize);
        memory::reserve(&mut spans, total)?;
        spans.resize(total, Span::default());
        Ok(Self {
            spans,
            count,
            length,
        })
    }

    /// Tells each span of a line where the stops outside it are.
    fn chain(&mut self, line: usize) {
        let mut before = 0;
        for (number, span) in self.spans[line..]
            .iter_mut()
            .step_by(self.count)
            .enumerate()
        {
            span.before = before as u16;
            if span.stops != 0 {
                before = (number as u32 + 1) * u32::BITS - span.stops.leading_zeros();
            }
        }
        let mut after = self.length as u32;
        let spans = self.spans[line..].iter_mut().step_by(self.count);
        for (number, span) in spans.enumerate().rev() {
            span.after = after as u16;
            if span.stops != 0 {
                after = number as u32 * u32::BITS + span.stops.trailing_zeros();
            }
        }
    }
}

/// For each slant, the tiles that are dark or are its corners, by rows and by columns.
#[derive(Clone)]
pub(super) struct Stops([[Lines; 2]; 2]);

impl Stops {
    /// Stops that [`Self::update`] must fill in.
    pub(super) fn new(size: Spot) -> Result<Self, SizeError> {
        let both = |count, length| Ok([Lines::new(count, length)?, Lines::new(count, length)?]);
        Ok(Self([
            both(size.row, size.column)?,
            both(size.column, size.row)?,
        ]))
    }

    /// Works out the stops in `area`, which is on the floor.
    pub(super) fn update(&mut self, firm: &Scans, moves: SquareMoves, area: Area) {
        for (vertical, slants) in [false, true].into_iter().zip(&mut self.0) {
            let (firm, first) = firm.along(area.first, vertical);
            let last = if vertical {
                area.last.transposed()
            } else {
                area.last
            };
            for line in first.row..=last.row {
                for span in first.column / SPAN..=last.column / SPAN {
                    let (firm, corners) =
                        classify(firm, moves, (line, slants[0].count as i32), span);
                    for (lines, corners) in slants.iter_mut().zip(corners) {
                        let index = span as usize * lines.count + line as usize;
                        lines.spans[index].stops = !firm | corners;
                    }
                }
                for lines in &mut *slants {
                    lines.chain(line as usize);
                }
            }
        }
    }

    /// What gives the span of a row, or a column, that holds a tile of the floor.
    #[inline(always)]
    pub(super) fn along(&self, slant: Slant, vertical: bool) -> impl Fn(Spot) -> Span + Copy {
        let lines = &self.0[usize::from(vertical)][slant as usize];
        let (spans, count) = (&lines.spans[..], lines.count);
        #[inline(always)]
        move |tile| {
            let at = if vertical { tile.transposed() } else { tile };
            spans[(at.column as u32 / u32::BITS) as usize * count + at.row as u32 as usize]
        }
    }

    /// The steps from `tile`, which is on the floor, to the next stop of each slant.
    #[inline(always)]
    pub(super) fn cast(&self, tile: Spot, step: Spot) -> [i32; 2] {
        let (vertical, forward) = (step.column == 0, step.row + step.column > 0);
        let at = if vertical { tile.row } else { tile.column };
        [
            self.along(Slant::Falling, vertical)(tile).cast(at, forward),
            self.along(Slant::Rising, vertical)(tile).cast(at, forward),
        ]
    }

    /// Whether `tile`, which is on the floor, is a stop for each slant.
    pub(super) fn slants(&self, tile: Spot) -> [bool; 2] {
        Slant::BOTH.map(|slant| self.along(slant, false)(tile).is_stop(tile.column))
    }

    pub(super) fn corners(&self, firm: &Scans) -> impl Iterator<Item = Spot> {
        let [falling, rising] = &self.0[0];
        let spans = falling.spans.iter().zip(&rising.spans).enumerate();
        spans.flat_map(move |(index, (one, other))| {
            let (row, first) = (index % falling.count, index / falling.count * SPAN as usize);
            let firm = firm.rows.window(row as i32, first as i32, true);
            Ones(u64::from(one.stops | other.stops) & firm)
                .map(move |bit| Spot::new(row as i32, (first + bit) as i32))
        })
    }

    pub(super) fn bytes(&self) -> usize {
        let all = self.0.as_flattened().iter();
        all.map(|lines| size_of_val(&lines.spans[..])).sum()
    }
}
