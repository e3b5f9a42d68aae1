//! The two points on which facts can be read in more than one way.

use core::fmt;

/// Whether a single row or a single column counts as a jigsaw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Strips {
    /// Only when the rows or the columns are given as 1.
    #[default]
    WhenStated,
    /// Always.
    Allowed,
}

/// How the aspect ratio among the facts was understood.
///
/// A decimal of two or more places is tried exactly first. Only if nothing fits is it taken as
/// rounded or cut off at its last digit, so that `0.67` covers 0.665 up to but not including 0.68.
/// From ten digits on, that range is widened by the rounding of an `f64`.
///
/// ```
/// use jigsaw_catalog::{Fact, Facts, RatioReading};
///
/// let reading = |rows| -> Result<_, Box<dyn std::error::Error>> {
///     let facts = Facts::from_iter([Fact::Rows(rows), Fact::AspectRatio("0.67".parse()?)]);
///     Ok(facts.infer()?.ratio_reading())
/// };
/// assert_eq!(reading(3)?, Some(RatioReading::Rounded));
/// assert_eq!(reading(100)?, Some(RatioReading::Exact));
/// assert_eq!(reading(1000)?, Some(RatioReading::ExactButRoundedFitsMore));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RatioReading {
    /// It was taken exactly, and no other reading would change the answer.
    Exact,
    /// It was taken exactly, but if it was rounded then other grids fit too.
    ExactButRoundedFitsMore,
    /// Nothing fits it exactly, so it was taken as rounded or cut off.
    Rounded,
}

impl fmt::Display for RatioReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Exact => "the aspect ratio was read exactly",
            Self::ExactButRoundedFitsMore => {
                "the aspect ratio was read exactly, but other grids fit if it was rounded"
            }
            Self::Rounded => "the aspect ratio was read as rounded or cut off at its last digit",
        })
    }
}
