use alloc::string::String;

/// Why a text is not a count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCountError {
    /// It is not a number, or its digits are oddly grouped.
    #[error("a count is written like 1000, 1,000 or 1 000")]
    Malformed,
    /// It is below zero.
    #[error("a count cannot be negative")]
    Negative,
    /// It has a fraction.
    #[error("a count must be a whole number")]
    Fractional,
    /// It is in scientific notation that may have dropped digits, such as `1.23457E+11`.
    #[error("scientific notation may have dropped digits of this count, so write it in full")]
    Abbreviated,
    /// It does not fit in 64 bits.
    #[error("a count may be at most {}", u64::MAX)]
    TooLarge,
}

/// Spreadsheets turn to scientific notation, and round, from twelve digits on.
const ABBREVIATED_FROM: u64 = 100_000_000_000;

/// Reads a count as people write it.
///
/// A comma, point, space or apostrophe before groups of three digits separates thousands. Zeros
/// after a decimal mark are ignored.
///
/// # Errors
/// [`ParseCountError`] says why the text is no count.
///
/// ```
/// use jigsaw_catalog::{ParseCountError, parse_count};
///
/// for text in ["1000", "1,000", "1.000", "1 000", "1000.0", "1.000,00", "1e3"] {
///     assert_eq!(parse_count(text), Ok(1000));
/// }
/// assert_eq!(parse_count("1,5"), Err(ParseCountError::Fractional));
/// ```
pub fn parse_count(text: &str) -> Result<u64, ParseCountError> {
    let text = text.trim();
    if let Ok(count) = text.parse() {
        return Ok(count);
    }
    match text.strip_prefix('-') {
        Some(rest) => unsigned(rest.trim_start()).and(Err(ParseCountError::Negative)),
        None => unsigned(text),
    }
}

fn unsigned(text: &str) -> Result<u64, ParseCountError> {
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        return scientific(
            mantissa,
            exponent.parse().map_err(|_| ParseCountError::Malformed)?,
        );
    }
    if let Some(digits) = ungrouped(text) {
        return whole_number(&digits, "");
    }
    let mark = text.rfind(['.', ',']).ok_or(ParseCountError::Malformed)?;
    let (whole, part) = (&text[..mark], &text[mark + 1..]);
    let digits = ungrouped(whole).filter(|_| !whole.contains(&text[mark..=mark]));
    whole_number(&digits.ok_or(ParseCountError::Malformed)?, part)
}

/// The digits of a number that is either plain or grouped in threes by one kind of separator.
fn ungrouped(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return (!text.is_empty()).then(|| text.into());
    };
    let mut groups = text.split(separator);
    let first = groups.next()?;
    let is_grouped = (separator.is_whitespace() || ",.'’_".contains(separator))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3 && is_digits(group));
    is_grouped.then(|| text.replace(separator, ""))
}

fn scientific(mantissa: &str, exponent: u8) -> Result<u64, ParseCountError> {
    let (whole, part) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    if whole.is_empty() || !is_digits(whole) || !is_digits(part) {
        return Err(ParseCountError::Malformed);
    }
    let (moved, rest) = part.split_at(part.len().min(exponent.into()));
    let zeros = usize::from(exponent) - moved.len();
    match whole_number(&[whole, moved, &"0".repeat(zeros)].concat(), rest)? {
        ABBREVIATED_FROM.. if zeros > 0 => Err(ParseCountError::Abbreviated),
        count => Ok(count),
    }
}

fn whole_number(digits: &str, part: &str) -> Result<u64, ParseCountError> {
    if !is_digits(part) {
        return Err(ParseCountError::Malformed);
    }
    if part.bytes().any(|digit| digit != b'0') {
        return Err(ParseCountError::Fractional);
    }
    digits.parse().map_err(|_| ParseCountError::TooLarge)
}

fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
