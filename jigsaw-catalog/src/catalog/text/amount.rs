//! Numbers and prices, such as `1.299,50 €` or `US$15`.

use std::{
    fmt, format,
    ops::Add,
    string::{String, ToString},
};

use super::words::fold;
use crate::parse_count;

const PLACES: usize = 12;
const ONE: i128 = 10i128.pow(PLACES as u32);

/// Each unit, then its other spellings. A bare `$` or `kr` is taken for one currency.
const UNITS: &[&str] = &[
    "EUR € euro euros",
    "$ usd us$ $us dollar dollars dolares",
    "GBP £ pound pounds",
    "JPY ¥ 円 yen",
    "CHF fr sfr franken",
    "CAD c$ ca$ $ca",
    "AUD a$ au$",
    "NZD nz$",
    "MXN mx$",
    "BRL r$",
    "PLN zł",
    "CZK kc",
    "HUF ft",
    "INR ₹ rs",
    "RUB ₽",
    "KRW ₩",
    "TRY ₺",
    "UAH ₴",
    "CNY rmb",
    "kr",
    "SEK",
    "NOK",
    "DKK",
    "ARS",
    "CLP",
    "COP",
    "ZAR",
    "RON",
    "SGD",
    "HKD",
    "pesos",
    "%",
];

/// What stands before the decimals of a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DecimalMark {
    /// `1.250` is one and a quarter, and `1,250` is more than a thousand.
    Point,
    /// The reverse.
    Comma,
}

/// An exact decimal, so that cents add up and a barcode keeps every digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::catalog) struct Number(i128);

impl Number {
    pub(in crate::catalog) const ZERO: Self = Self(0);

    pub(in crate::catalog) fn whole(count: u64) -> Self {
        Self(i128::from(count) * ONE)
    }

    pub(in crate::catalog) fn near(value: f64) -> Self {
        Self((value * ONE as f64).round() as i128)
    }

    pub(in crate::catalog) fn to_f64(self) -> f64 {
        // By way of its digits, so that 27.3 is the f64 that prints as 27.3.
        self.to_string().parse().unwrap_or_default()
    }

    pub(in crate::catalog) fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    pub(in crate::catalog) fn hundredth(self) -> Self {
        Self(self.0 / 100)
    }

    /// Exact for the digits that the number prints with.
    fn of_short_float(value: f64) -> Self {
        Self::parse(&value.to_string(), Some('.')).unwrap_or_default()
    }

    /// Reads digits with marks between them. `mark` is the decimal mark, if that is known.
    pub(in crate::catalog) fn parse(digits: &str, mark: Option<char>) -> Option<Self> {
        if digits.contains(['e', 'E']) {
            let value = digits.replace(',', ".").parse::<f64>().ok();
            return value
                .filter(|&value| value < 1e15)
                .map(Self::of_short_float);
        }
        let point = digits.rsplit_once(['.', ',']).filter(|(whole, _)| {
            let last = digits[whole.len()..].chars().next();
            decimal_mark(digits).or(mark.filter(|_| is_ambiguous(digits))) == last
        });
        let (whole, part) = point.unwrap_or((digits, ""));
        let whole = if whole.is_empty() && point.is_some() {
            0
        } else {
            parse_count(whole).ok()?
        };
        let figures = part.bytes().chain([b'0'; PLACES]).take(PLACES);
        let fraction = figures.fold(0, |sum, digit| sum * 10 + i128::from(digit - b'0'));
        Some(Self::whole(whole) + Self(fraction))
    }
}

impl Add for Number {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Writes every decimal place in use, and at least as many as the precision asks for.
impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0 < 0 { "-" } else { "" };
        let part = format!("{:0PLACES$}", (self.0 % ONE).abs());
        let places = (part.trim_end_matches('0').len()).max(f.precision().unwrap_or(0).min(PLACES));
        let point = if places > 0 { "." } else { "" };
        write!(
            f,
            "{sign}{}{point}{}",
            (self.0 / ONE).abs(),
            &part[..places]
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::catalog) struct Amount {
    pub(in crate::catalog) number: Number,
    /// A currency, or `%`.
    pub(in crate::catalog) unit: Option<&'static str>,
}

/// A text cut around its digits.
#[derive(Clone, Copy)]
pub(in crate::catalog) struct Written<'a> {
    before: &'a str,
    pub(in crate::catalog) digits: &'a str,
    after: &'a str,
}

impl<'a> Written<'a> {
    pub(in crate::catalog) fn split(text: &'a str) -> Option<Self> {
        const LONGEST: usize = 60;

        let is_digit = |c: char| c.is_ascii_digit();
        let text = Some(text).filter(|text| text.len() <= LONGEST)?;
        let (mut start, end) = (text.find(is_digit)?, text.rfind(is_digit)? + 1);
        // The point of `.50` is a decimal mark, but that of `Fr.50` is not.
        if let Some(rest) = text[..start].strip_suffix(['.', ','])
            && !rest.ends_with(char::is_alphabetic)
        {
            start -= 1;
        }
        Some(Self {
            before: &text[..start],
            digits: &text[start..end],
            after: &text[end..],
        })
    }

    pub(in crate::catalog) fn amount(self, mark: Option<char>) -> Option<Amount> {
        let is_sign = |c: char| c.is_whitespace() || "+-−–().,".contains(c);
        let [before, after] = [self.before, self.after].map(|text| text.trim_matches(is_sign));
        let unit = match (before, after) {
            ("", "") => None,
            ("", noun) if is_piece_unit(noun) => None,
            (name, "") | ("", name) => Some(unit_named(name)?),
            (symbol, code) => Some(unit_named(symbol).and(unit_named(code))?),
        };
        let is_negative = self.before.contains(['-', '−', '–'])
            || (self.before.contains('(') && self.after.contains(')'));
        let Number(size) = Number::parse(self.digits, mark)?;
        Some(Amount {
            number: Number(if is_negative { -size } else { size }),
            unit,
        })
    }

    pub(in crate::catalog) fn decimal_mark(self) -> Option<char> {
        decimal_mark(self.digits)
    }

    pub(in crate::catalog) fn is_ambiguous(self) -> bool {
        is_ambiguous(self.digits)
    }

    /// The same text around another number, with the same decimal mark and places.
    pub(in crate::catalog) fn with(self, number: Number, usual_mark: char) -> String {
        let mark = decimal_mark(self.digits);
        let part = mark.and_then(|mark| self.digits.rsplit_once(mark));
        let places = part.map_or(0, |(_, part)| part.len());
        let mark = String::from(mark.unwrap_or(usual_mark));
        let digits = format!("{number:.places$}").replace('.', &mark);
        [self.before, &digits, self.after].concat()
    }
}

/// The decimal mark, if these digits leave no doubt that they have one.
fn decimal_mark(digits: &str) -> Option<char> {
    let (whole, part) = digits.rsplit_once(['.', ','])?;
    let mark = digits[whole.len()..].chars().next()?;
    let is_decimal = part.bytes().all(|byte| byte.is_ascii_digit()) && !whole.contains(mark);
    (is_decimal && !is_ambiguous(digits)).then_some(mark)
}

/// Whether the one mark could as well separate thousands as decimals, as in `1.234`.
fn is_ambiguous(digits: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    digits.split_once(['.', ',']).is_some_and(|(whole, part)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && part.len() == 3
            && is_digits(whole)
            && is_digits(part)
    })
}

pub(in crate::catalog) fn unit_named(name: &str) -> Option<&'static str> {
    let name = fold(name);
    let has_name = |names: &&&str| {
        names
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(&name))
    };
    UNITS.iter().find(has_name)?.split(' ').next()
}

/// Whether the words after a count only say that it is of pieces, or of large ones.
fn is_piece_unit(phrase: &str) -> bool {
    const WORDS: &str = "pieces piece pcs pc piezas pzs pzas teile teilig tlg stuck stk pces \
        xl xxl large big jumbo grandes grosse";
    let is_known = |word| WORDS.split(' ').any(|known| known == word);
    fold(phrase).split([' ', '-']).all(is_known)
}

/// The number in `1000 pieces`, `1000-piece`, `1,000 pcs.` or `300 XXL Teile`.
pub(in crate::catalog) fn without_unit(text: &str) -> &str {
    match text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len())) {
        (number, words) if !words.is_empty() && is_piece_unit(words.trim_end_matches('.')) => {
            number.strip_suffix('-').unwrap_or(number).trim_end()
        }
        _ => text,
    }
}
