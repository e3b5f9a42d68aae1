//! Working out a jigsaw from some of its attributes.

mod ambiguity;
mod candidates;
mod conflict;
mod factor;
mod fan;
mod reading;
mod run;
mod solver;
mod wedge;

use alloc::vec::Vec;

pub use ambiguity::Ambiguity;
pub use candidates::{Candidates, GridCount};
pub use conflict::Conflict;
pub use reading::{RatioReading, Strips};
use solver::{Fits, Solver};
use wedge::{Tolerance, Wedge};

use crate::{AspectRatio, Fact, Facts, Format, Jigsaw};

/// The one jigsaw that fits the facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    jigsaw: Jigsaw,
    reading: Option<RatioReading>,
}

impl Solution {
    /// The jigsaw.
    #[must_use]
    pub fn jigsaw(self) -> Jigsaw {
        self.jigsaw
    }

    /// How the aspect ratio was read, if one was given.
    #[must_use]
    pub fn ratio_reading(self) -> Option<RatioReading> {
        self.reading
    }
}

/// Why the facts do not give one jigsaw.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InferError {
    /// More than one grid fits.
    #[error("insufficient data: {0}")]
    Insufficient(Ambiguity),
    /// No grid fits.
    #[error("contradictory data: {0}")]
    Contradictory(Conflict),
    /// The facts agree, but only on grids with more than `u64::MAX` pieces.
    #[error("any jigsaw that fits has more than {} pieces", u64::MAX)]
    TooLarge,
}

impl Facts {
    /// The one jigsaw for which every fact holds.
    ///
    /// Both sides are at least 2, unless the rows or the columns are given as 1. The answer is
    /// exact and takes a closed form, or at worst the factoring of the pieces and of the inside.
    ///
    /// # Errors
    /// [`InferError`] tells apart several grids, none, and a grid too large for 64 bits.
    ///
    /// ```
    /// use jigsaw_catalog::{Fact, Facts};
    ///
    /// let facts = Facts::from_iter([Fact::Pieces(1000), Fact::AspectRatio("1.6".parse()?)]);
    /// let jigsaw = facts.infer()?.jigsaw();
    /// assert_eq!((jigsaw.rows(), jigsaw.columns(), jigsaw.border()), (25, 40, 126));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn infer(&self) -> Result<Solution, InferError> {
        self.infer_with(Strips::WhenStated)
    }

    /// Like [`infer`](Self::infer), with a choice about strips.
    ///
    /// # Errors
    /// As for [`infer`](Self::infer).
    ///
    /// ```
    /// use jigsaw_catalog::{Fact, Facts, Format, Strips};
    ///
    /// let facts = Facts::from_iter([Fact::Pieces(7), Fact::Format(Format::Landscape)]);
    /// assert!(facts.infer().is_err());
    /// assert_eq!(facts.infer_with(Strips::Allowed)?.jigsaw().rows(), 1);
    /// # Ok::<(), jigsaw_catalog::InferError>(())
    /// ```
    pub fn infer_with(&self, strips: Strips) -> Result<Solution, InferError> {
        let strips = self.strips_in_force(strips);
        let solver = Solver::default();
        let (fits, reading) = self.solve(&solver, strips);
        if fits.is_empty() {
            return Err(InferError::Contradictory(Conflict::find(
                &solver, self, strips,
            )));
        }
        let jigsaw = fits.first().ok_or(InferError::TooLarge)?;
        if fits.count == GridCount::Finite(1) {
            Ok(Solution { jigsaw, reading })
        } else {
            Err(InferError::Insufficient(Ambiguity::new(
                self, fits, reading,
            )))
        }
    }

    /// The facts that are untrue of `jigsaw`, in the order of [`Attribute::ALL`].
    ///
    /// The aspect ratio is read as [`infer`](Self::infer) reads it, so where that gives one jigsaw,
    /// any other (strips aside) contradicts something.
    ///
    /// ```
    /// use jigsaw_catalog::{Fact, Facts, Format, Jigsaw};
    ///
    /// let legend = Facts::from_iter([Fact::Pieces(6), Fact::Format(Format::Portrait)]);
    /// assert_eq!(legend.contradicted_by(Jigsaw::new(3, 2).unwrap()), []);
    /// assert_eq!(legend.contradicted_by(Jigsaw::new(4, 2).unwrap()), [Fact::Pieces(6)]);
    /// ```
    ///
    /// [`Attribute::ALL`]: crate::Attribute::ALL
    #[must_use]
    pub fn contradicted_by(&self, jigsaw: Jigsaw) -> Vec<Fact> {
        let holds = |fact: Fact| match fact {
            Fact::AspectRatio(_) => {
                let strips = self.strips_in_force(Strips::WhenStated);
                let tolerance = match self.solve(&Solver::default(), strips).1 {
                    Some(RatioReading::Rounded) => Tolerance::Rounded,
                    _ => Tolerance::Exact,
                };
                Wedge::new(&Self::from_iter([fact]), tolerance).is_some_and(|wedge| {
                    wedge.contains(jigsaw.rows().into(), jigsaw.columns().into())
                })
            }
            _ => jigsaw.fact(fact.attribute()) == fact,
        };
        self.iter().filter(|&fact| !holds(fact)).collect()
    }

    fn solve(&self, solver: &Solver, strips: Strips) -> (Fits, Option<RatioReading>) {
        let exact = solver.solve(self, Tolerance::Exact, strips);
        if self
            .aspect_ratio
            .and_then(AspectRatio::long_decimal)
            .is_none()
        {
            return (exact, self.aspect_ratio.map(|_| RatioReading::Exact));
        }
        let rounded = solver.solve(self, Tolerance::Rounded, strips);
        // Read exactly, 0.6666666666666666 belongs only to grids far beyond 64 bits.
        if exact.is_empty() || (exact.first().is_none() && rounded.first().is_some()) {
            return (rounded, Some(RatioReading::Rounded));
        }
        // Endless grids of one ratio have endless neighbours, unless they must be square.
        let has_neighbours =
            exact.count == GridCount::Endless && self.format != Some(Format::Square);
        let reading = if rounded.count > exact.count || has_neighbours {
            RatioReading::ExactButRoundedFitsMore
        } else {
            RatioReading::Exact
        };
        (exact, Some(reading))
    }

    fn strips_in_force(&self, asked: Strips) -> Strips {
        if self.rows == Some(1) || self.columns == Some(1) {
            Strips::Allowed
        } else {
            asked
        }
    }
}
