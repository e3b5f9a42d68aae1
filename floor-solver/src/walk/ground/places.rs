//! Where a unit can stand, read as bits, up to 64 places of a row at a time.

use super::Ground;
use crate::grid::Moves;
use crate::grid::words::{self, BITS};
use crate::walk::{PreparedFloor, WalkError};
use crate::{Board, Position, TileSet};

/// The rectangle that a unit covers. Its place is its top left tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Unit {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
}

impl Unit {
    pub(crate) const ONE_TILE: Self = Self {
        rows: 1,
        columns: 1,
    };

    pub(super) fn check(self, moves: Moves) -> Result<(), WalkError> {
        let Self { rows, columns } = self;
        if rows.min(columns) == 0 || rows.max(columns) > PreparedFloor::MAX_UNIT_SIDE {
            Err(WalkError::UnitSize { rows, columns })
        } else if self != Self::ONE_TILE && moves.on_squares().is_none() {
            Err(WalkError::conflict("a large unit", "hexes"))
        } else {
            Ok(())
        }
    }

    /// The tiles of the board that it covers at `place`.
    #[inline]
    pub(crate) fn tiles(self, board: Board, place: Position) -> impl Iterator<Item = Position> {
        self.spread(board, place, 1)
    }

    /// The places at which it covers `tile`.
    #[inline]
    pub(crate) fn places_over(
        self,
        board: Board,
        tile: Position,
    ) -> impl Iterator<Item = Position> {
        self.spread(board, tile, -1)
    }

    #[inline]
    fn spread(self, board: Board, from: Position, sign: isize) -> impl Iterator<Item = Position> {
        (0..self.rows as isize).flat_map(move |down| {
            (0..self.columns as isize)
                .filter_map(move |right| board.offset(from, sign * down, sign * right))
        })
    }
}

/// Up to 64 neighbouring places of a row, of which some may lie past an edge.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    pub(crate) row: usize,
    pub(crate) column: isize,
    pub(crate) count: usize,
}

impl Strip {
    #[inline(always)]
    pub(crate) fn at(first: Position, count: usize) -> Self {
        Self {
            row: first.row,
            column: first.column as isize,
            count,
        }
    }
}

impl Ground<'_> {
    /// The places where the unit covers only firm tiles.
    #[inline(always)]
    pub(crate) fn fitting(&self, strip: Strip) -> u64 {
        self.where_all(
            strip,
            #[inline(always)]
            |row, word| !self.dark_word(row, word),
        )
    }

    /// The places where it fits and covers no blocked tile.
    #[inline(always)]
    pub(crate) fn free(&self, strip: Strip) -> u64 {
        let Some(blocked) = self.blocked else {
            return self.fitting(strip);
        };
        self.where_all(strip, |row, word| {
            !(self.dark_word(row, word) | self.blocked_word(blocked, row, word))
        })
    }

    /// The places where a zone of control ends its move.
    #[inline(always)]
    pub(super) fn held(&self, strip: Strip) -> u64 {
        let Some(zones) = self.zones else {
            return 0;
        };
        let clear = self.where_all(strip, |row, word| !zones.bits.row(row)[word]);
        let is_seed = |&bit: &usize| {
            let place = Position::new(strip.row, strip.column as usize + bit);
            self.seeds.binary_search(&place).is_ok()
        };
        let held = words::Ones(!clear & words::last_word_mask(strip.count));
        held.filter(|bit| !is_seed(bit))
            .fold(0, |all, bit| all | 1 << bit)
    }

    #[inline(always)]
    pub(crate) fn fits(&self, place: Position) -> bool {
        match self.unit {
            Unit::ONE_TILE => self.floor.is_firm(place),
            _ => self.board.contains(place) && self.fitting(Strip::at(place, 1)) == 1,
        }
    }

    #[inline(always)]
    pub(crate) fn is_free(&self, place: Position) -> bool {
        self.fits(place) && (self.blocked.is_none() || self.is_unblocked(place))
    }

    fn is_unblocked(&self, place: Position) -> bool {
        self.free(Strip::at(place, 1)) == 1
    }

    /// The free places of one word of a row.
    #[inline(always)]
    pub(crate) fn free_word(&self, row: usize, word: usize) -> u64 {
        let count = BITS.min(self.board.columns() - word * BITS);
        self.free(Strip::at(Position::new(row, word * BITS), count))
    }

    /// Whether one of `tiles` is under the unit at `place`, or beside it.
    #[inline]
    pub(super) fn is_near(&self, place: Position, tiles: &TileSet) -> bool {
        let mut rows =
            (-1..=self.unit.rows as isize).filter_map(|down| self.board.row_at(place.row, down));
        rows.any(|row| {
            let words = tiles.bits.row(row);
            self.wide_window(place.column as isize - 1, self.unit.columns + 2, |word| {
                words[word]
            }) != 0
        })
    }

    #[inline(always)]
    fn dark_word(&self, row: usize, word: usize) -> u64 {
        self.floor.bits.words()[row * self.floor.bits.stride() + word]
    }

    #[inline(always)]
    fn blocked_word(&self, blocked: &TileSet, row: usize, word: usize) -> u64 {
        match blocked.bits.row(row)[word] {
            0 => 0,
            tiles => tiles & !self.own_tiles(row, word),
        }
    }

    /// The tiles of one word that are under the unit at one of its starts.
    fn own_tiles(&self, row: usize, word: usize) -> u64 {
        let rank = |row, column| {
            self.starts
                .partition_point(|&start| start < Position::new(row, column))
        };
        let columns = match self.board.wraps_columns() && self.unit.columns > 1 {
            true => 0..self.board.columns(),
            false => (word * BITS + 1).saturating_sub(self.unit.columns)..(word + 1) * BITS,
        };
        let mut own = 0;
        for top in (0..self.unit.rows as isize).filter_map(|up| self.board.row_at(row, -up)) {
            for &start in &self.starts[rank(top, columns.start)..rank(top, columns.end)] {
                for tile in (Unit {
                    rows: 1,
                    ..self.unit
                })
                .tiles(self.board, start)
                {
                    own |= u64::from(tile.column / BITS == word) << (tile.column % BITS);
                }
            }
        }
        own
    }

    /// The places where all the tiles under the unit are set in the words that `tiles` gives.
    #[inline(always)]
    fn where_all(&self, strip: Strip, tiles: impl Fn(usize, usize) -> u64) -> u64 {
        if self.unit == Unit::ONE_TILE {
            return self.window(
                strip.column,
                strip.count,
                #[inline(always)]
                |word| tiles(strip.row, word),
            );
        }
        self.where_body(strip, &tiles)
    }

    fn where_body(&self, strip: Strip, tiles: &dyn Fn(usize, usize) -> u64) -> u64 {
        let count = strip.count + self.unit.columns - 1;
        let under = (0..self.unit.rows as isize).fold(u128::MAX, |under, down| {
            let row = self.board.row_at(strip.row, down);
            under
                & row.map_or(0, |row| {
                    self.wide_window(strip.column, count, |word| tiles(row, word))
                })
        });
        (0..self.unit.columns).fold(u64::MAX, |all, right| all & (under >> right) as u64)
    }

    #[inline(always)]
    fn wide_window(&self, column: isize, count: usize, word: impl Fn(usize) -> u64) -> u128 {
        let rest = match count.saturating_sub(BITS) {
            0 => 0,
            rest => self.window(column + BITS as isize, rest, &word),
        };
        u128::from(rest) << BITS | u128::from(self.window(column, count.min(BITS), &word))
    }

    /// From 1 to 64 bits of a row. Past an edge they wrap, or are clear.
    #[inline(always)]
    fn window(&self, column: isize, count: usize, word: impl Fn(usize) -> u64) -> u64 {
        match usize::try_from(column) {
            Ok(column) if column + count <= self.board.columns() => bits_at(column, count, word),
            _ => self.window_at_edge(column, count, &word),
        }
    }

    #[inline(never)]
    fn window_at_edge(&self, column: isize, count: usize, word: &dyn Fn(usize) -> u64) -> u64 {
        let (columns, wraps) = (self.board.columns() as i64, self.board.wraps_columns());
        let (mut bits, mut done) = (0, if wraps { 0 } else { (-column).max(0) as usize });
        while done < count {
            let at = column as i64 + done as i64;
            if at >= columns && !wraps {
                break;
            }
            let at = at.rem_euclid(columns);
            let more = (count - done).min((columns - at) as usize);
            bits |= bits_at(at as usize, more, word) << done;
            done += more;
        }
        bits
    }
}

#[inline(always)]
fn bits_at(column: usize, count: usize, word: impl Fn(usize) -> u64) -> u64 {
    let (first, shift) = (column / BITS, column % BITS);
    let mut bits = word(first) >> shift;
    if shift + count > BITS {
        bits |= word(first + 1) << (BITS - shift);
    }
    bits & words::last_word_mask(count)
}
