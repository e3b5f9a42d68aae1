//! What a number format makes of a number.

use std::{format, string::String, string::ToString, vec::Vec};

/// A barcode has far fewer.
const MOST_DIGITS: usize = 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Class {
    #[default]
    General,
    Number,
    Text,
    Date,
    /// Hours, minutes or seconds, with no date.
    Time,
}

/// The parts of a format that bear on what a cell means.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct NumberFormat {
    pub(super) class: Class,
    /// A currency, or `%`.
    pub(super) symbol: Option<String>,
    /// Zeros that stand before any number.
    prefix_zeros: usize,
    least_digits: usize,
}

impl NumberFormat {
    /// A format that a workbook has without spelling it out (ECMA-376 part 1, 18.8.30).
    pub(super) fn built_in(id: usize) -> Self {
        Self::parse(match id {
            0 => "General",
            9 | 10 | 67 | 68 => "0%",
            14..=17 | 22 | 27..=31 | 34..=36 | 50..=58 | 71..=74 | 77 | 81 => "d",
            18..=21 | 32 | 33 | 45..=47 | 75 | 76 | 78..=80 => "h",
            49 => "@",
            _ => "0",
        })
    }

    pub(super) fn parse(code: &str) -> Self {
        let Section {
            codes,
            literals,
            prefix_zeros,
            ..
        } = Section::all_of(code).swap_remove(0);
        let has = |letters: &str| codes.contains(|c| letters.contains(c));
        let class = match codes.trim() {
            "" | "general" | "standard" if literals.is_empty() => Class::General,
            "@" => Class::Text,
            _ if has("yd") || (has("m") && !has("hs")) => Class::Date,
            _ if has("hs") => Class::Time,
            _ => Class::Number,
        };
        let currency = literals
            .iter()
            .map(|text| text.trim())
            .find(|text| is_currency(text));
        let whole_part = codes.split('.').next().filter(|_| !has("/e%"));
        Self {
            class,
            symbol: currency.or(has("%").then_some("%")).map(String::from),
            prefix_zeros: prefix_zeros.min(MOST_DIGITS),
            least_digits: whole_part.map_or(0, |codes| codes.matches('0').count().min(MOST_DIGITS)),
        }
    }

    /// A number with a point, no grouping, and the zeros that the format puts before it.
    pub(super) fn text(&self, number: f64) -> String {
        if number >= 0.0 && number.fract() == 0.0 {
            let (zeros, width) = ("0".repeat(self.prefix_zeros), self.least_digits);
            format!("{zeros}{:0width$}", number.abs())
        } else {
            number.to_string()
        }
    }
}

/// The sections of a format that may show this number, or else a text.
pub(super) fn sections_for(code: &str, number: Option<f64>) -> Vec<Section> {
    let mut sections = Section::all_of(code);
    let last = sections.len() - 1;
    let text = sections.pop_if(|section| last >= 3 || section.codes.contains('@'));
    let Some(number) = number.filter(|_| !code.is_empty()) else {
        // With no section of its own, a text may take the colour of `[White]General`.
        let general = || {
            sections
                .into_iter()
                .next()
                .filter(|first| first.codes.contains("general"))
        };
        return Vec::from_iter(text.or_else(general));
    };
    let mut brackets = sections.iter().flat_map(|section| &section.brackets);
    if brackets.any(|inside| inside.starts_with(['<', '>', '='])) {
        return sections;
    }
    let own = usize::from(number < 0.0) + 2 * usize::from(number == 0.0);
    let at = if own < sections.len() { own } else { 0 };
    Vec::from_iter(sections.into_iter().nth(at).or(text))
}

/// The part of a format that is for positive numbers, negative ones, zero or text.
#[derive(Default)]
pub(super) struct Section {
    /// Its colour and its condition, in lower case.
    pub(super) brackets: Vec<String>,
    /// What stands for digits and parts of dates, in lower case.
    codes: String,
    /// Each run of text that is shown as it is.
    literals: Vec<String>,
    prefix_zeros: usize,
}

impl Section {
    /// There is at least one.
    fn all_of(code: &str) -> Vec<Self> {
        let (mut section, mut letters) = (Self::default(), code.chars());
        let (mut all, mut run) = (Vec::new(), String::new());
        while let Some(letter) = letters.next() {
            let mut until = |end| {
                letters
                    .by_ref()
                    .take_while(|&c| c != end)
                    .collect::<String>()
            };
            match letter {
                ';' => {
                    section.end_run(&mut run);
                    all.push(std::mem::take(&mut section));
                }
                '"' => run += &until('"'),
                '[' => match until(']') {
                    inside if inside.starts_with('$') => run.extend(inside[1..].split('-').next()),
                    // Elapsed time. Anything else is a colour or a condition.
                    inside if inside.chars().all(|c| "hmsHMS".contains(c)) => {
                        section.codes.push('h');
                    }
                    inside => section.brackets.push(inside.to_lowercase()),
                },
                '\\' => run.extend(letters.next()),
                '_' | '*' => drop(letters.next()),
                _ if letter == '$' || !letter.is_ascii() => run.push(letter),
                _ => {
                    section.end_run(&mut run);
                    section.codes.push(letter.to_ascii_lowercase());
                }
            }
        }
        section.end_run(&mut run);
        all.push(section);
        all
    }

    /// Whether it shows nothing of the value, as those of `;;;` and `"***"` do.
    pub(super) fn is_blank(&self) -> bool {
        !self.codes.contains(|c| "0#?@ymdhsg".contains(c))
    }

    fn end_run(&mut self, run: &mut String) {
        if self.codes.is_empty() && run.bytes().all(|byte| byte == b'0') {
            self.prefix_zeros += run.len();
        }
        if !run.is_empty() {
            self.literals.push(std::mem::take(run));
        }
    }
}

/// A sign such as `€` or `R$`, a code such as `CHF`, or a usual abbreviation.
fn is_currency(text: &str) -> bool {
    let is_sign = |c| matches!(c, '$' | '¢'..='¥' | '\u{20a0}'..='\u{20cf}');
    let is_code = text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_uppercase());
    (text.len() <= 6 && text.contains(is_sign))
        || (is_code && !["PCS", "PZS", "STK"].contains(&text))
        || ["kr", "zł", "Kč", "Ft", "Fr", "lei"].contains(&text.trim_end_matches('.'))
}

/// A number without the noise that binary arithmetic leaves beyond the 15 digits that sheets show.
///
/// No person can type more digits than that, so a constant that has them is a program's best try at
/// a fraction, such as an aspect ratio of ours. It keeps them, unless they are plainly noise.
pub(super) fn without_noise(number: f64, is_calculated: bool) -> f64 {
    if number.fract() == 0.0 {
        return number;
    }
    let rounded = format!("{number:.14e}");
    if is_calculated || (rounded.contains("000e") && number.abs() < 1e7) {
        rounded.parse().unwrap_or(number)
    } else {
        number
    }
}
