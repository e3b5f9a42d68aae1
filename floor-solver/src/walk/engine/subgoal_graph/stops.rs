//! Which tiles are corners. A ray stops at those that it grazes, and at dark tiles.

use super::rays::{Lines, SPAN};
use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::Ones;
use crate::walk::engine::bit_lines::{BitLines, Scans};
use crate::walk::engine::geometry::{Area, Spot};

/// One of the two diagonals. A route that heads along one can only bend round the corners that it
/// grazes, and those are not the corners that a route along the other grazes.
#[derive(Clone, Copy)]
pub(super) enum Slant {
    /// From the top left to the bottom right.
    Falling,
    Rising,
}

impl Slant {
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
                    let (firm, corners) = classify(firm, moves, (line, slants[0].count()), span);
                    for (lines, corners) in slants.iter_mut().zip(corners) {
                        lines.set(line, span, !firm | corners);
                    }
                }
                slants.iter_mut().for_each(|lines| lines.chain(line));
            }
        }
    }

    #[inline(always)]
    pub(super) fn lines(&self, slant: Slant, vertical: bool) -> &Lines {
        &self.0[usize::from(vertical)][slant as usize]
    }

    /// The steps from `tile`, which is on the floor, to the next stop of each slant.
    #[inline(always)]
    pub(super) fn cast(&self, tile: Spot, step: Spot) -> [i32; 2] {
        let (vertical, forward) = (step.column == 0, step.row + step.column > 0);
        let at = if vertical { tile.transposed() } else { tile };
        let [falling, rising] = &self.0[usize::from(vertical)];
        [falling.cast(at, forward), rising.cast(at, forward)]
    }

    /// Whether `tile`, which is on the floor, is a stop for each slant.
    pub(super) fn slants(&self, tile: Spot) -> [bool; 2] {
        (self.0[0].each_ref()).map(|rows| rows.span(tile) >> (tile.column % SPAN) & 1 == 1)
    }

    pub(super) fn corners(&self, firm: &Scans) -> impl Iterator<Item = Spot> {
        let [falling, rising] = &self.0[0];
        let starts = move |row| {
            (0..firm.size().column)
                .step_by(SPAN as usize)
                .map(move |column| Spot::new(row, column))
        };
        (0..firm.size().row)
            .flat_map(starts)
            .flat_map(move |start| {
                let firm = firm.rows.window(start.row, start.column, true);
                Ones(u64::from(falling.span(start) | rising.span(start)) & firm)
                    .map(move |bit| start + Spot::new(0, bit as i32))
            })
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.as_flattened().iter().map(Lines::bytes).sum()
    }
}
