//! The corners of a floor's obstacles, and the sweep that finds those that a tile is joined to.

use alloc::vec::Vec;

use crate::SizeError;
use crate::grid::SquareMoves;
use crate::grid::words::{self, BITS, Ones};
use crate::support::memory;
use crate::walk::engine::bit_lines::{Scans, WINDOW, first_past};
use crate::walk::engine::geometry::Spot;

/// The corners in one word of a row.
#[derive(Clone, Copy)]
struct Word {
    corners: u64,
    /// The corners before these, in reading order.
    before: u32,
}

#[derive(Clone)]
pub(super) struct Corners {
    words: Vec<Word>,
    stride: usize,
    count: usize,
    /// The firm tiles that are not corners.
    plain: Scans,
}

/// The firm tiles of one word at which a shortest route may have to bend.
fn corner_word(firm: &Scans, moves: SquareMoves, row: usize, word: usize) -> u64 {
    let (row, column) = (row as i32, (word * BITS) as i32);
    // Each of three rows, as the tiles to the left of the word's, its own, and those to the right.
    let [above, here, below] = [row - 1, row, row + 1].map(|row| {
        let own = firm.rows.window(row, column, true);
        let beyond = |column| u64::from(firm.rows.get(row, column));
        let (first, last) = (beyond(column - 1), beyond(column + BITS as i32));
        [own << 1 | first, own, own >> 1 | last << (BITS - 1)]
    });
    let mut corners = 0;
    for (vertical, side) in [(above, 0), (above, 2), (below, 0), (below, 2)] {
        let (diagonal, both_open) = (vertical[side], vertical[1] & here[side]);
        corners |= match moves {
            SquareMoves::King => diagonal & !both_open,
            SquareMoves::Rook | SquareMoves::Octile => !diagonal & both_open,
        };
    }
    corners & here[1]
}

impl Corners {
    pub(super) fn new(firm: &Scans, moves: SquareMoves) -> Result<Self, SizeError> {
        let size = firm.size().position();
        let (stride, mut words, mut count) = (words::stride(size.column), Vec::new(), 0);
        memory::reserve(&mut words, size.row * stride)?;
        for row in 0..size.row {
            for word in 0..stride {
                let (corners, before) = (corner_word(firm, moves, row, word), count as u32);
                words.push(Word { corners, before });
                count += corners.count_ones() as usize;
            }
        }
        let plain = Scans::from_words(firm.size(), |row, word| {
            firm.rows.window(row as i32, (word * BITS) as i32, true)
                & !words[row * stride + word].corners
        })?;
        Ok(Self {
            words,
            stride,
            count,
            plain,
        })
    }

    pub(super) fn count(&self) -> usize {
        self.count
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&self.words[..]) + self.plain.bytes()
    }

    /// The corners in reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = Spot> {
        self.words.iter().enumerate().flat_map(|(index, word)| {
            let (row, first) = (index / self.stride, index % self.stride * BITS);
            Ones(word.corners).map(move |bit| Spot::new(row as i32, (first + bit) as i32))
        })
    }

    /// How many corners come before the one at `tile`, which is on the floor.
    #[inline(always)]
    pub(super) fn rank(&self, tile: Spot) -> Option<usize> {
        let at = tile.position();
        let word = self.words[at.row * self.stride + at.column / BITS];
        let bit = 1 << (at.column % BITS);
        (word.corners & bit != 0)
            .then(|| (word.before + (word.corners & (bit - 1)).count_ones()) as usize)
    }

    /// Makes `joined` the corners that `from` is joined to.
    pub(super) fn sweep(
        &self,
        firm: &Scans,
        moves: SquareMoves,
        from: Spot,
        joined: &mut Vec<Spot>,
    ) -> Result<(), SizeError> {
        joined.clear();
        let mut sweep = Sweep {
            plain: self.plain.view(),
            firm: firm.view(),
            moves,
            from,
            joined,
        };
        let [up, left, right, down] = Spot::STRAIGHTS;
        let (to_left, to_right) = (
            sweep.cast(from, left, i32::MAX)?,
            sweep.cast(from, right, i32::MAX)?,
        );
        if let SquareMoves::Rook = moves {
            sweep.run(up, (left, to_left), (right, to_right))?;
            return sweep.run(down, (left, to_left), (right, to_right));
        }
        let (to_top, to_bottom) = (
            sweep.cast(from, up, i32::MAX)?,
            sweep.cast(from, down, i32::MAX)?,
        );
        sweep.run(up + left, (up, to_top), (left, to_left))?;
        sweep.run(up + right, (up, to_top), (right, to_right))?;
        sweep.run(down + left, (down, to_bottom), (left, to_left))?;
        sweep.run(down + right, (down, to_bottom), (right, to_right))
    }
}

struct Sweep<'a> {
    plain: Scans<&'a [u8]>,
    firm: Scans<&'a [u8]>,
    moves: SquareMoves,
    from: Spot,
    joined: &'a mut Vec<Spot>,
}

impl Sweep<'_> {
    /// Goes `ahead`, casting a ray each way from every tile. No ray goes farther than the last,
    /// since what lies past that is reached as well by way of another corner.
    #[inline(always)]
    fn run(
        &mut self,
        ahead: Spot,
        (one, mut one_reach): (Spot, i32),
        (other, mut other_reach): (Spot, i32),
    ) -> Result<(), SizeError> {
        let mut tile = self.from;
        // While both rays have some reach, the tiles beside the step are known to be firm.
        while one_reach.min(other_reach) > 0
            || ahead.is_step(tile, self.moves, |tile| self.firm.is_firm(tile))
        {
            tile = tile + ahead;
            if !self.plain.is_firm(tile) {
                return self.join_if_firm(tile);
            }
            one_reach = self.cast(tile, one, one_reach)?;
            other_reach = self.cast(tile, other, other_reach)?;
        }
        Ok(())
    }

    /// Joins the first corner within `reach` steps, and returns how many of them are plain.
    #[inline(always)]
    fn cast(&mut self, from: Spot, step: Spot, reach: i32) -> Result<i32, SizeError> {
        let (forward, mut steps) = (step.row + step.column > 0, 0);
        if reach == 0 {
            return Ok(0);
        }
        loop {
            let (lines, at) = (self.plain).along(from + step * steps, step.column == 0);
            let more = first_past(
                !lines.window(at.row, at.column, forward),
                at.column,
                forward,
            );
            steps += more.unwrap_or(WINDOW);
            if steps > reach {
                return Ok(reach);
            } else if more.is_some() {
                self.join_if_firm(from + step * steps)?;
                return Ok(steps - 1);
            }
        }
    }

    /// A tile that is not plain is either dark or a corner.
    #[inline(always)]
    fn join_if_firm(&mut self, tile: Spot) -> Result<(), SizeError> {
        if self.firm.is_firm(tile) {
            memory::push(self.joined, tile)?;
        }
        Ok(())
    }
}
