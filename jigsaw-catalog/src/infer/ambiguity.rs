use alloc::vec::Vec;
use core::{fmt, iter::successors};

use super::candidates::{Candidates, GridCount, Source};
use super::{RatioReading, solver::Fits};
use crate::{Attribute, Facts, Jigsaw};

/// The most grids that the explanation names.
const NAMED: usize = 4;

/// Enough of each line of grids to show which attributes repeat along and between them.
const SAMPLE: usize = 16;

/// More than one grid fits the facts.
///
/// It displays as a sentence that says how many, and what to measure.
///
/// ```
/// use jigsaw_catalog::{Attribute, Fact, Facts, GridCount, InferError};
///
/// let facts = Facts::from_iter([Fact::Pieces(1000), Fact::Inside(874)]);
/// let Err(InferError::Insufficient(open)) = facts.infer() else { panic!() };
/// assert_eq!(open.count(), GridCount::Finite(2));
/// assert_eq!(open.best_measurement(), Attribute::Format);
/// assert_eq!(open.to_string(), "2 grids fit (25 × 40, 40 × 25); the format would settle it");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ambiguity {
    fits: Fits,
    reading: Option<RatioReading>,
    advice: Advice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Advice {
    measure: Attribute,
    /// Whether one grid would be left, whatever the measurement turned out to be.
    settles: bool,
}

impl Ambiguity {
    pub(super) fn new(facts: &Facts, fits: Fits, reading: Option<RatioReading>) -> Self {
        Self {
            advice: advise(facts, &fits),
            fits,
            reading,
        }
    }

    /// How many grids fit: at least two.
    #[must_use]
    pub fn count(&self) -> GridCount {
        self.fits.count
    }

    /// The jigsaws that fit, at least one. There may be billions, so take what you need.
    ///
    /// They come by rising rows when their number is finite, and by rising pieces when it is not.
    /// Grids with more than `u64::MAX` pieces are [counted](Self::count) but not listed.
    pub fn candidates(&self) -> Candidates {
        self.fits.candidates.clone()
    }

    /// The one further fact that would leave the fewest grids, whatever its value.
    ///
    /// Among equals it is the easiest to find out: the format, then rows, then columns.
    #[must_use]
    pub fn best_measurement(&self) -> Attribute {
        self.advice.measure
    }

    /// How the aspect ratio was read, if one was given.
    #[must_use]
    pub fn ratio_reading(&self) -> Option<RatioReading> {
        self.reading
    }
}

impl fmt::Display for Ambiguity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} grids fit (", self.count())?;
        let mut named = 0;
        for jigsaw in self.candidates().take(NAMED) {
            write!(f, "{}{jigsaw}", if named == 0 { "" } else { ", " })?;
            named += 1;
        }
        let more = if self.count() > GridCount::Finite(named) {
            ", …"
        } else {
            ""
        };
        let effect = if self.advice.settles {
            "settle it"
        } else {
            "narrow it most"
        };
        match self.advice.measure {
            measure @ (Attribute::Format | Attribute::AspectRatio) => {
                write!(f, "{more}); the {measure} would {effect}")
            }
            measure => write!(f, "{more}); counting the {measure} would {effect}"),
        }
    }
}

fn advise(facts: &Facts, fits: &Fits) -> Advice {
    let settled_by = |measure| Advice {
        measure,
        settles: true,
    };
    if let GridCount::Finite(count @ ..=3) = fits.count {
        let formats = fits
            .candidates
            .clone()
            .fold(0u8, |set, grid| set | 1 << grid.format() as u8);
        if u64::from(formats.count_ones()) == count {
            return settled_by(Attribute::Format);
        }
    }
    match &fits.candidates.0 {
        _ if facts.rows.is_some() => settled_by(Attribute::Columns),
        _ if facts.columns.is_some() => settled_by(Attribute::Rows),
        // A number has far fewer divisors than a side or a border has partners.
        Source::Fan(..) => Advice {
            measure: Attribute::Pieces,
            settles: false,
        },
        // With no inside, the grids lie along both axes, and either side may repeat.
        Source::Runs(runs) | Source::EndlessRuns(runs) if facts.inside == Some(0) => {
            let heads = runs
                .iter()
                .flat_map(|&run| successors(Some(run), |run| run.rest()).take(SAMPLE));
            best_for_sample(facts, &heads.map(|run| run.first()).collect::<Vec<_>>())
        }
        // Any other count, or an exact ratio, gives each number of rows one number of columns.
        _ => settled_by(Attribute::Rows),
    }
}

fn best_for_sample(facts: &Facts, sample: &[Jigsaw]) -> Advice {
    let most_alike = |attribute| {
        let values: Vec<_> = sample.iter().map(|jigsaw| jigsaw.fact(attribute)).collect();
        values
            .iter()
            .map(|a| values.iter().filter(|&b| a == b).count())
            .max()
    };
    [
        Attribute::Rows,
        Attribute::Columns,
        Attribute::Pieces,
        Attribute::AspectRatio,
    ]
    .into_iter()
    .filter(|&attribute| facts.get(attribute).is_none())
    .map(|attribute| (most_alike(attribute), attribute))
    .min_by_key(|&(alike, _)| alike)
    .map_or(
        Advice {
            measure: Attribute::Rows,
            settles: false,
        },
        |(alike, measure)| Advice {
            measure,
            settles: alike == Some(1),
        },
    )
}
