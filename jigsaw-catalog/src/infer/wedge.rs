//! The aspect ratios that the facts allow. On a plot of columns against rows they form a wedge.

use core::cmp::Ordering;

use ethnum::U256;

use crate::{AspectRatio, Facts, Format, Jigsaw};

/// From this many digits on, a decimal is fine enough for the rounding of an `f64` to show in it.
const DIGITS_SHOWING_F64: u32 = 10;

/// How to take a decimal of two or more places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tolerance {
    Exact,
    Rounded,
}

/// The ratio `width / height` at one end of a wedge.
///
/// Both stay below 2^175, so multiplying either by a side of 65 bits cannot overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Edge {
    width: U256,
    height: U256,
    included: bool,
}

impl Edge {
    fn new(width: u128, height: u128, included: bool) -> Self {
        Self {
            width: width.into(),
            height: height.into(),
            included,
        }
    }

    fn transposed(self) -> Self {
        Self {
            width: self.height,
            height: self.width,
            ..self
        }
    }

    /// Turns columns ÷ rows into columns ÷ (rows + columns), which rises with it.
    fn share_of_sum(self) -> Self {
        Self {
            height: self.width + self.height,
            ..self
        }
    }

    /// The least whole number whose ratio to `base` is on or above this edge.
    fn least(self, base: u128) -> u128 {
        let (quotient, remainder) = (self.width * base).div_rem(self.height);
        saturate(quotient + u128::from(remainder != 0 || !self.included))
    }

    /// The greatest whole number whose ratio to `base` is on or below this edge.
    fn greatest(self, base: u128) -> u128 {
        let (quotient, remainder) = (self.width * base).div_rem(self.height);
        saturate(quotient).saturating_sub(u128::from(remainder == 0 && !self.included))
    }

    /// Whether a grid lies on this edge's `side`, or on the edge where that is included.
    fn admits(self, rows: u128, columns: u128, side: Ordering) -> bool {
        let ordering = (self.height * columns).cmp(&(self.width * rows));
        ordering == side || (ordering.is_eq() && self.included)
    }
}

/// Leaves room to add to the result, which is far too large for a jigsaw either way.
fn saturate(value: U256) -> u128 {
    value.min(U256::ONE << 127u32).as_u128()
}

/// The whole numbers from `least` to `greatest`, or without end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub(super) least: u128,
    pub(super) greatest: Option<u128>,
}

impl Span {
    pub(super) fn at_least(self, least: u128) -> Self {
        Self {
            least: self.least.max(least),
            ..self
        }
    }

    pub(super) fn at_most(self, greatest: u128) -> Self {
        Self {
            greatest: Some(self.greatest.map_or(greatest, |own| own.min(greatest))),
            ..self
        }
    }

    /// How many numbers there are, if they end.
    pub(super) fn len(self) -> Option<u128> {
        self.greatest
            .map(|greatest| (greatest + 1).saturating_sub(self.least))
    }
}

/// A range of aspect ratios that is not empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Wedge {
    low: Option<Edge>,
    high: Option<Edge>,
}

/// A single aspect ratio, in lowest terms.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ray {
    pub(super) rows: u128,
    pub(super) columns: u128,
}

impl Wedge {
    /// The ratios that agree with both the aspect ratio and the format, if any do.
    pub(super) fn new(facts: &Facts, tolerance: Tolerance) -> Option<Self> {
        let mut wedge = facts.aspect_ratio.map_or(
            Self {
                low: None,
                high: None,
            },
            |ratio| Self::around(ratio, tolerance),
        );
        let starts_below_one = wedge.low.is_none_or(|edge| edge.width < edge.height);
        let ends_above_one = wedge.high.is_none_or(|edge| edge.width > edge.height);
        let (holds_one, one) = (wedge.contains(1, 1), |included| {
            Some(Edge::new(1, 1, included))
        });
        match facts.format {
            Some(Format::Square) if holds_one => (wedge.low, wedge.high) = (one(true), one(true)),
            Some(Format::Portrait) if starts_below_one && holds_one => wedge.high = one(false),
            Some(Format::Landscape) if ends_above_one && holds_one => wedge.low = one(false),
            Some(Format::Portrait) if starts_below_one => {}
            Some(Format::Landscape) if ends_above_one => {}
            Some(_) => return None,
            None => {}
        }
        Some(wedge)
    }

    fn around(ratio: AspectRatio, tolerance: Tolerance) -> Self {
        let rounded = (tolerance == Tolerance::Rounded).then(|| ratio.long_decimal());
        let Some(decimal) = rounded.flatten() else {
            let edge = Some(Edge::new(ratio.numerator(), ratio.denominator(), true));
            return Self {
                low: edge,
                high: edge,
            };
        };
        // Rounding can add half a unit of the last place, and cutting off can drop almost a whole
        // one. Dividing in `f64` and printing the quotient move it by less than one part in 2^51.
        let unit = U256::ONE << 51u32;
        let shows_f64 = decimal.digits >= 10u128.pow(DIGITS_SHOWING_F64 - 1);
        let slack = if shows_f64 { decimal.digits } else { 0 };
        let (value, height) = (unit * decimal.digits, unit * decimal.scale());
        Self {
            low: Some(Edge {
                width: value - unit / 2 - slack,
                height,
                included: true,
            }),
            high: Some(Edge {
                width: value + unit + slack,
                height,
                included: false,
            }),
        }
    }

    /// The only ratio in the wedge, if it has no width.
    pub(super) fn ray(&self) -> Option<Ray> {
        let edge = self.low.filter(|_| self.low == self.high)?;
        Some(Ray {
            rows: edge.height.as_u128(),
            columns: edge.width.as_u128(),
        })
    }

    /// The grid in the wedge with the fewest rows and the fewest columns, unless it is too large.
    pub(super) fn simplest(&self) -> Option<Jigsaw> {
        let Some(low) = self.low else {
            return Jigsaw::new(self.rows_for(1).least.try_into().ok()?, 1);
        };
        let whole = u64::try_from(low.least(1)).ok()?;
        if self.contains(1, whole.into()) {
            return Jigsaw::new(1, whole);
        }
        // One step of a continued fraction: drop the whole part, and turn the rest upside down.
        let floor = whole - 1;
        let flip = |edge: Edge| {
            let width = edge.width - edge.height * u128::from(floor);
            (width != 0).then_some(Edge { width, ..edge }.transposed())
        };
        let rest = Self {
            low: self.high.and_then(flip),
            high: flip(low),
        }
        .simplest()?;
        let columns = floor
            .checked_mul(rest.columns())?
            .checked_add(rest.rows())?;
        Jigsaw::new(rest.columns(), columns)
    }

    /// What is left on either side once the ratio of a grid in the wedge is taken out.
    pub(super) fn without(&self, grid: Jigsaw) -> [Option<Self>; 2] {
        let (rows, columns) = (grid.rows().into(), grid.columns().into());
        let cut = Some(Edge::new(columns, rows, false));
        let clear_of =
            |edge: Option<Edge>| edge.is_none_or(|edge| edge.height * columns != edge.width * rows);
        [
            clear_of(self.low).then_some(Self { high: cut, ..*self }),
            clear_of(self.high).then_some(Self { low: cut, ..*self }),
        ]
    }

    /// Both sides must be below 2^66.
    pub(super) fn contains(&self, rows: u128, columns: u128) -> bool {
        self.low
            .is_none_or(|edge| edge.admits(rows, columns, Ordering::Greater))
            && self
                .high
                .is_none_or(|edge| edge.admits(rows, columns, Ordering::Less))
    }

    /// The columns that go with this many rows.
    pub(super) fn columns_for(&self, rows: u64) -> Span {
        span(self.low, self.high, rows.into())
    }

    /// The rows that go with this many columns.
    pub(super) fn rows_for(&self, columns: u64) -> Span {
        span(
            self.high.map(Edge::transposed),
            self.low.map(Edge::transposed),
            columns.into(),
        )
    }

    /// The rows of the grids whose two sides add up to `sum`.
    pub(super) fn rows_for_sum(&self, sum: u64) -> Span {
        let share = |edge: Edge| edge.transposed().share_of_sum();
        span(self.high.map(share), self.low.map(share), sum.into())
    }
}

fn span(low: Option<Edge>, high: Option<Edge>, base: u128) -> Span {
    Span {
        least: low.map_or(1, |edge| edge.least(base)),
        greatest: high.map(|edge| edge.greatest(base)),
    }
}
