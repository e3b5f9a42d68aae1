//! A temple's floor to the player's own measure.

use std::ops::RangeInclusive;

use crate::level::FloorPlan;

/// The size and the danger of a custom hall.
///
/// ```
/// use puzzle_game::{Game, GameId, Hall, Room};
///
/// let id = GameId::hall(Hall::new(12, 20, 15).unwrap(), 7);
/// assert_eq!(id.to_string(), "H-12x20-15-7");
/// let game = Game::new(id)?;
/// assert!(matches!(game.room(), Room::Temple(temple) if temple.floor().columns() == 20));
/// assert_eq!(Hall::new(2, 20, 15), None);
/// # Ok::<(), puzzle_game::NeedsPictureError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hall {
    rows: u8,
    columns: u8,
    dark_percent: u8,
}

impl Hall {
    /// The rows that a hall may have.
    pub const ROWS: RangeInclusive<usize> = 6..=30;
    /// The columns that a hall may have.
    pub const COLUMNS: RangeInclusive<usize> = 6..=40;
    /// How many of each hundred tiles may be dark.
    pub const DARK_PERCENT: RangeInclusive<usize> = 2..=40;

    /// The hall with these measures, if each is within its range.
    pub fn new(rows: usize, columns: usize, dark_percent: usize) -> Option<Self> {
        let within =
            |range: RangeInclusive<usize>, value| range.contains(&value).then_some(value as u8);
        Some(Self {
            rows: within(Self::ROWS, rows)?,
            columns: within(Self::COLUMNS, columns)?,
            dark_percent: within(Self::DARK_PERCENT, dark_percent)?,
        })
    }

    /// The tiles from top to bottom.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The tiles from left to right.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// About how many of each hundred tiles are dark. Some are cleared around the plate, and some
    /// added so that only one tile is the farthest.
    pub fn dark_percent(self) -> usize {
        self.dark_percent.into()
    }

    /// Gives each hall a stream of its own, so that its floors tell nothing of another game's.
    pub(crate) fn label(self) -> u64 {
        u32::from_be_bytes([0, self.rows, self.columns, self.dark_percent]).into()
    }

    /// Saves are replayed against this, so it never changes.
    pub(crate) fn floor_plan(self) -> FloorPlan {
        FloorPlan {
            rows: self.rows(),
            columns: self.columns(),
            dark_share: f64::from(self.dark_percent) / 100.0,
            least_distance: 2,
        }
    }
}
