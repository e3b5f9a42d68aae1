//! Pictures whose rows of pixels are out of order, and five ways to sort them.

mod methods;

use std::{fmt, str::FromStr};

use crate::excerpt::excerpt;
use crate::{Picture, random::Random};
use methods::Rows;

/// A way to sort.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SortMethod {
    /// Swaps neighbours until a pass swaps none.
    Bubble,
    /// Slides each row up into the sorted rows above it.
    Insertion,
    /// Finds the least remaining row and swaps it into place.
    Selection,
    /// Sorts each half, then merges the two.
    Merge,
    /// Splits the rows around the middle one, then sorts each side.
    Quick,
}

impl SortMethod {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Bubble,
        Self::Insertion,
        Self::Selection,
        Self::Merge,
        Self::Quick,
    ];

    /// The name in lower case, which `parse` reads back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bubble => "bubble",
            Self::Insertion => "insertion",
            Self::Selection => "selection",
            Self::Merge => "merge",
            Self::Quick => "quick",
        }
    }
}

impl fmt::Display for SortMethod {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SortMethod {
    type Err = ParseSortMethodError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let method = Self::ALL
            .iter()
            .find(|method| name.eq_ignore_ascii_case(method.name()));
        method.copied().ok_or_else(|| ParseSortMethodError {
            text: excerpt(name),
        })
    }
}

/// Text that names no [`SortMethod`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{text:?} is not bubble, insertion, selection, merge or quick")]
pub struct ParseSortMethodError {
    /// The start of the text.
    pub text: String,
}

/// Why rows cannot be sorted.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SortError {
    /// A row number is used twice, or is past the last row.
    #[error("the row number {0} is repeated or out of range")]
    BadNumber(u32),
    /// The order belongs to a picture of another height.
    #[error("there are {numbers} row numbers for {rows} rows")]
    WrongHeight {
        /// The length of the order.
        numbers: usize,
        /// The height of the picture.
        rows: usize,
    },
}

/// The work that a sort has done.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Tally {
    /// How often two row numbers were compared.
    pub comparisons: u64,
    /// How often a row was written into the picture. A swap is two moves.
    pub moves: u64,
}

/// One moment of a sort, from [`RowOrder::film`].
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct SortFrame {
    /// The true number of the row shown at each place. While a method holds rows aside, some
    /// numbers appear twice.
    pub numbers: Vec<u32>,
    /// The work so far.
    pub tally: Tally,
}

/// The true number of each row of a scrambled picture, from the top, counted from 0.
///
/// ```
/// use puzzle_game::{Art, RowOrder, SortMethod};
///
/// let picture = Art::Owl.draw(80, 60)?;
/// let order = RowOrder::shuffled(60, 7);
/// let scrambled = order.scramble(&picture)?;
/// assert_ne!(scrambled, picture);
///
/// let (restored, tally) = order.sort(&scrambled, SortMethod::Selection)?;
/// assert_eq!(restored, picture);
/// assert_eq!(tally.comparisons, 60 * 59 / 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RowOrder(Vec<u32>);

impl RowOrder {
    /// Takes the numbers from 0 up, in any order.
    ///
    /// # Errors
    /// If a number is repeated or out of range.
    pub fn new(numbers: Vec<u32>) -> Result<Self, SortError> {
        let mut seen = vec![false; numbers.len()];
        for &number in &numbers {
            match seen.get_mut(number as usize) {
                Some(seen @ false) => *seen = true,
                _ => return Err(SortError::BadNumber(number)),
            }
        }
        Ok(Self(numbers))
    }

    /// A shuffle that depends only on the seed. Two rows or more are never left in order.
    pub fn shuffled(rows: usize, seed: u64) -> Self {
        let mut numbers: Vec<u32> = (0..=u32::MAX).take(rows).collect();
        Random::new(seed).disorder(&mut numbers);
        Self(numbers)
    }

    /// The true number of each row.
    pub fn numbers(&self) -> &[u32] {
        &self.0
    }

    /// Puts the rows of a whole picture into this order.
    ///
    /// # Errors
    /// If the picture's height is not the order's length.
    pub fn scramble(&self, picture: &Picture) -> Result<Picture, SortError> {
        self.check_height(picture.height())?;
        Ok(picture.with_rows(&self.0))
    }

    /// Restores a picture whose rows are in this order. Merge and quick sort take about
    /// n log n steps for n rows, and the others about n².
    ///
    /// # Errors
    /// If the picture's height is not the order's length.
    pub fn sort(
        &self,
        scrambled: &Picture,
        method: SortMethod,
    ) -> Result<(Picture, Tally), SortError> {
        self.check_height(scrambled.height())?;
        let (places, tally) = self.sorted_places(method);
        Ok((scrambled.with_rows(&places), tally))
    }

    /// Films a sort, for showing it: the start, the end, and at most `between` frames at equal
    /// intervals of work.
    pub fn film(&self, method: SortMethod, between: usize) -> Vec<SortFrame> {
        let (_, total) = self.sorted_places(method);
        let work = total.comparisons + total.moves;
        let interval = work.div_ceil((between as u64).saturating_add(1)).max(1);
        let mut frames = vec![SortFrame {
            numbers: self.0.clone(),
            tally: Tally::default(),
        }];
        let mut numbers = self.0.clone();
        let mut due = interval;
        let watch = |numbers: &[u32], tally: Tally| {
            if (due..work).contains(&(tally.comparisons + tally.moves)) {
                due += interval;
                frames.push(SortFrame {
                    numbers: numbers.to_vec(),
                    tally,
                });
            }
        };
        let tally = Rows::new(&mut numbers, watch).sort(method);
        frames.push(SortFrame { numbers, tally });
        frames
    }

    /// Where each row of the whole picture lies in the scrambled one.
    pub(crate) fn sorted_places(&self, method: SortMethod) -> (Vec<u32>, Tally) {
        // Each row's place rides in the low half, under the number that decides the order.
        let tag = |(place, &number): (u64, &u32)| u64::from(number) << 32 | place;
        let mut tagged: Vec<u64> = (0..).zip(&self.0).map(tag).collect();
        let tally = Rows::new(&mut tagged, |_: &[u64], _| ()).sort(method);
        (tagged.into_iter().map(|tag| tag as u32).collect(), tally)
    }

    pub(crate) fn check_height(&self, rows: usize) -> Result<(), SortError> {
        let numbers = self.0.len();
        if numbers == rows {
            Ok(())
        } else {
            Err(SortError::WrongHeight { numbers, rows })
        }
    }
}
