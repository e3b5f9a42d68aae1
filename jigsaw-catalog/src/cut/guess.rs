use alloc::vec::Vec;

use super::rank::{Ranking, Shortfall, spread};
use crate::Jigsaw;

const ROOT_OF_3: f64 = 1.732_050_807_568_877_2;
const FOURTH_ROOT_OF_3: f64 = 1.316_074_012_952_492_4;

/// The shape assumed when the size is unknown: most boxed puzzles lie between 5:4 and 3:2.
const USUAL_SHAPE: FinishedSize = FinishedSize {
    width: 7.0,
    height: 5.0,
};

/// The width and height of an assembled puzzle, in any one unit.
///
/// ```
/// use jigsaw_catalog::FinishedSize;
///
/// let centimetres = FinishedSize::new(70.0, 50.0).unwrap();
/// assert_eq!(centimetres.table_area().round(), 6062.0);
/// assert_eq!(centimetres.table().width().round(), 92.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FinishedSize {
    width: f64,
    height: f64,
}

impl FinishedSize {
    /// The size, or `None` unless both lengths are between 0.001 and 1,000,000.
    #[must_use]
    pub fn new(width: f64, height: f64) -> Option<Self> {
        let sensible = |length| (1e-3..=1e6).contains(&length);
        (sensible(width) && sensible(height)).then_some(Self { width, height })
    }

    /// The length from left to right.
    #[must_use]
    pub fn width(self) -> f64 {
        self.width
    }

    /// The length from top to bottom.
    #[must_use]
    pub fn height(self) -> f64 {
        self.height
    }

    /// The area that the loose pieces cover when laid out flat: √3 times the finished area,
    /// whatever their number (Bonsma-Fisher, arXiv 2312.04588).
    #[must_use]
    pub fn table_area(self) -> f64 {
        self.width * self.height * ROOT_OF_3
    }

    /// A table of [that area](Self::table_area) with the puzzle's own proportions.
    #[must_use]
    pub fn table(self) -> Self {
        Self {
            width: self.width * FOURTH_ROOT_OF_3,
            height: self.height * FOURTH_ROOT_OF_3,
        }
    }

    /// A piece's long side over its short side, were this size cut into `jigsaw`; 1 is square.
    #[must_use]
    pub fn piece_stretch(self, jigsaw: Jigsaw) -> f64 {
        spread(
            self.width * jigsaw.rows() as f64,
            self.height * jigsaw.columns() as f64,
        )
    }
}

/// The likeliest real grids of a puzzle whose box says `about` pieces, best first.
///
/// Makers keep pieces nearly square and print a round number, usually a little below the true
/// count. With no size, a landscape puzzle of about 7:5 is assumed and the count matters more.
/// At most `limit` grids are given, never more than 1,000, and none for a count of 0.
///
/// ```
/// use jigsaw_catalog::{FinishedSize, guess};
///
/// let grids = guess(1000, FinishedSize::new(70.0, 50.0), 5);
/// assert_eq!((grids[0].rows(), grids[0].columns(), grids[0].pieces()), (27, 38, 1026));
/// ```
#[must_use]
pub fn guess(about: u32, size: Option<FinishedSize>, limit: usize) -> Vec<Jigsaw> {
    let FinishedSize { width, height } = size.unwrap_or(USUAL_SHAPE);
    let ranking = Ranking {
        width,
        height,
        max_rows: u32::MAX.into(),
        max_columns: u32::MAX.into(),
        pieces: about.into(),
        weight: if size.is_some() { 2 } else { 4 },
        shortfall: Shortfall::Unlikely,
    };
    ranking.best(if about == 0 { 0 } else { limit })
}
