use alloc::string::ToString;
use core::{fmt, str::FromStr};

use num_integer::gcd;

use crate::Format;

/// The most digits in a decimal, and the most places after its point.
const MAX_DIGITS: u32 = 36;

/// Columns ÷ rows, as somebody wrote it.
///
/// Fractions (`2/3`, `4:3`, `16x9`), whole numbers and one-place decimals (`1.6`, `1,6`) are exact.
/// A longer decimal (`0.67`) remembers its last place, since it may have been rounded or cut off
/// there; see [`RatioReading`](crate::RatioReading). So `4:2` equals `2.0`, and neither equals
/// `2.00`. An `f64` counts as the shortest decimal that prints it.
///
/// ```
/// use jigsaw_catalog::AspectRatio;
///
/// assert_eq!("1,6".parse(), AspectRatio::new(8, 5));
/// assert_eq!(AspectRatio::try_from(0.67), "0.67".parse());
/// assert_eq!("12:9".parse::<AspectRatio>()?.to_string(), "4:3");
/// # Ok::<(), jigsaw_catalog::RatioError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AspectRatio {
    // In lowest terms, each below 2^120, with a quotient between 2^-64 and 2^64.
    numerator: u128,
    denominator: u128,
    /// The places of a decimal that may have been rounded: 2 or more, or 0 for an exact ratio.
    places: u32,
}

/// Why a text or a number is no [`AspectRatio`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RatioError {
    /// It is neither a decimal nor a fraction.
    #[error("an aspect ratio is written like 1.5, 3/2 or 3:2")]
    Malformed,
    /// It, or a side of the fraction, is zero or negative.
    #[error("an aspect ratio and both of its sides must be greater than zero")]
    NotPositive,
    /// It has more than 36 digits or 36 decimal places.
    #[error("an aspect ratio may have at most {MAX_DIGITS} digits")]
    TooManyDigits,
    /// One side is more than 2⁶⁴ times the other.
    #[error("one side of an aspect ratio may be at most 2^64 times the other")]
    OutOfRange,
}

impl AspectRatio {
    /// The exact ratio `width` : `height`.
    ///
    /// # Errors
    /// [`RatioError::NotPositive`] if either is 0.
    pub fn new(width: u64, height: u64) -> Result<Self, RatioError> {
        Self::reduced(width.into(), height.into(), 0)
    }

    /// The ratio as a floating-point number.
    #[must_use]
    pub fn to_f64(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    pub(crate) fn of_sides(rows: u64, columns: u64) -> Self {
        let common = gcd(columns, rows);
        Self {
            numerator: (columns / common).into(),
            denominator: (rows / common).into(),
            places: 0,
        }
    }

    pub(crate) fn numerator(self) -> u128 {
        self.numerator
    }

    pub(crate) fn denominator(self) -> u128 {
        self.denominator
    }

    pub(crate) fn format(self) -> Format {
        Format::from_width_against_height(self.numerator.cmp(&self.denominator))
    }

    /// The decimal as written, if it is long enough to have been rounded.
    pub(crate) fn long_decimal(self) -> Option<Decimal> {
        (self.places > 0).then(|| Decimal {
            digits: 10u128.pow(self.places) / self.denominator * self.numerator,
            places: self.places,
        })
    }

    fn reduced(numerator: u128, denominator: u128, places: u32) -> Result<Self, RatioError> {
        let (small, large) = (numerator.min(denominator), numerator.max(denominator));
        if small == 0 {
            return Err(RatioError::NotPositive);
        }
        if large > 10u128.pow(MAX_DIGITS) {
            return Err(RatioError::TooManyDigits);
        }
        if large > small.saturating_mul(1 << 64) {
            return Err(RatioError::OutOfRange);
        }
        let common = gcd(numerator, denominator);
        Ok(Self {
            numerator: numerator / common,
            denominator: denominator / common,
            places,
        })
    }
}

impl FromStr for AspectRatio {
    type Err = RatioError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text
            .split_once(['/', ':', 'x', 'X', '×'])
            .unwrap_or((text, "1"));
        let (width, height) = (Decimal::parse(width)?, Decimal::parse(height)?);
        // `1.33:1` is a decimal in the cinema's notation, as likely to be rounded as `1.33`.
        let is_decimal = height.digits == 1 && height.places == 0;
        let places = if is_decimal && width.places >= 2 {
            width.places
        } else {
            0
        };
        let cross = |a: Decimal, b: Decimal| a.digits.saturating_mul(b.scale());
        Self::reduced(cross(width, height), cross(height, width), places)
    }
}

impl TryFrom<f64> for AspectRatio {
    type Error = RatioError;

    fn try_from(value: f64) -> Result<Self, Self::Error> {
        value.to_string().parse()
    }
}

/// Writes text that parses back to an equal ratio: a long decimal as it was written, a whole
/// number or a one-place decimal as such, and anything else as `width:height`.
impl fmt::Display for AspectRatio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            numerator,
            denominator,
            ..
        } = *self;
        let decimal = match self.long_decimal() {
            Some(decimal) => decimal,
            None if denominator == 1 => return write!(f, "{numerator}"),
            None if matches!(denominator, 2 | 5 | 10) && numerator <= u128::from(u64::MAX) => {
                Decimal {
                    digits: 10 / denominator * numerator,
                    places: 1,
                }
            }
            None => return write!(f, "{numerator}:{denominator}"),
        };
        let (whole, part) = (
            decimal.digits / decimal.scale(),
            decimal.digits % decimal.scale(),
        );
        write!(
            f,
            "{whole}.{part:0places$}",
            places = decimal.places as usize
        )
    }
}

/// The number `digits` ÷ 10^`places`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decimal {
    pub(crate) digits: u128,
    places: u32,
}

impl Decimal {
    pub(crate) fn scale(self) -> u128 {
        10u128.pow(self.places)
    }

    fn parse(text: &str) -> Result<Self, RatioError> {
        let text = text.trim();
        let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
        let (number, exponent) = match unsigned.split_once(['e', 'E']) {
            Some((number, exponent)) => (
                number,
                exponent.parse::<i16>().map_err(|_| RatioError::Malformed)?,
            ),
            None => (unsigned, 0),
        };
        let (whole, part) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let figures = whole.bytes().chain(part.bytes());
        if whole.len() + part.len() == 0 || !figures.clone().all(|byte| byte.is_ascii_digit()) {
            return Err(RatioError::Malformed);
        }
        if text.starts_with('-') {
            return Err(RatioError::NotPositive);
        }
        let digits = figures.fold(0u128, |digits, byte| {
            digits
                .saturating_mul(10)
                .saturating_add((byte - b'0').into())
        });
        let places = part.len() as i64 - i64::from(exponent);
        if places.abs() > MAX_DIGITS.into() {
            return Err(RatioError::TooManyDigits);
        }
        Ok(Self {
            digits: digits.saturating_mul(10u128.pow((-places).max(0) as u32)),
            places: places.max(0) as u32,
        })
    }
}
