//! A puzzle's finished size, such as `ca. 68,5 x 49 cm` or `26 5/8" x 19 1/4"`.

use std::{
    cmp::Ordering,
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::words::{fold, words};
use crate::FinishedSize;

/// Each unit in centimetres, with its symbol and its other names.
const UNITS: [(f64, &str); 4] = [
    (0.1, "mm"),
    (1.0, "cm cms centimeters centimetres centimetros zentimeter"),
    (2.54, "in inch inches pulgadas zoll pouces po"),
    (100.0, "m"),
];

#[derive(Clone, Copy)]
struct Unit {
    centimetres: f64,
    symbol: &'static str,
}

fn unit_named(word: &str) -> Option<Unit> {
    let &(centimetres, names) =
        (UNITS.iter()).find(|(_, names)| names.split(' ').any(|name| name == word))?;
    let symbol = names.split(' ').next()?;
    Some(Unit {
        centimetres,
        symbol,
    })
}

const FILLERS: &[&str] = &["about", "ca", "circa", "env", "environ", "w", "h", "l", "b"];

/// A size or one length, as it is compared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::catalog) struct Measure {
    /// The shorter first. One length has 1 for the other.
    sides: [f64; 2],
    /// Centimetres, if the unit is known. Else it compares only with others of no unit.
    has_unit: bool,
}

/// A unit's length in centimetres, from the last word of a text that names one.
pub(in crate::catalog) fn unit_in(text: &str) -> Option<f64> {
    let text = fold(text)
        .replace(['"', '”', '″'], " in ")
        .replace('x', " ");
    Some(words(&text).filter_map(unit_named).last()?.centimetres)
}

impl Measure {
    /// `usual` is the unit of a text that names none, in centimetres.
    pub(in crate::catalog) fn parse(
        text: &str,
        is_one_side: bool,
        usual: Option<f64>,
    ) -> Option<Self> {
        let lengths = if is_one_side {
            [length(text)?; 2]
        } else {
            let [width, height] = split(text, false)?;
            [length(&width)?, length(&height)?]
        };
        let unit = |side: usize| {
            lengths[side]
                .1
                .or(lengths[1 - side].1)
                .map(|unit| unit.centimetres)
                .or(usual)
        };
        let [a, b] = [0, 1].map(|side| lengths[side].0 * unit(side).unwrap_or(1.0));
        let sides = if is_one_side {
            [1.0, a]
        } else {
            [a.min(b), a.max(b)]
        };
        (a * b).is_finite().then_some(Self {
            sides,
            has_unit: unit(0).is_some(),
        })
    }

    pub(in crate::catalog) fn area(self) -> f64 {
        self.sides[0] * self.sides[1]
    }

    /// By area. Sides within 1% are equal, as a box rounds 27 in to 69 cm.
    pub(in crate::catalog) fn against(self, other: Self) -> Option<Ordering> {
        let is_equal =
            (self.sides.iter().zip(other.sides)).all(|(a, b)| (a - b).abs() <= b / 100.0);
        let by_area = self
            .area()
            .total_cmp(&other.area())
            .then(self.sides[1].total_cmp(&other.sides[1]));
        (self.has_unit == other.has_unit).then_some(if is_equal {
            Ordering::Equal
        } else {
            by_area
        })
    }
}

/// A width and a height, or if `is_turned` a height and a width. Three lengths are those of a
/// carton, and no size.
pub(in crate::catalog) fn size(text: &str, is_turned: bool) -> Option<FinishedSize> {
    let [width, height] = split(text, is_turned)?;
    from_sides(&width, &height)
}

/// The two sides of a size, each as it should stand under its header: in the unit that the header
/// names, or else with its own.
pub(in crate::catalog) fn sides(text: &str, headers: [&str; 2]) -> Option<[String; 2]> {
    let [width, height] = split(text, false)?;
    let lengths = [length(&width)?, length(&height)?];
    Some([0, 1].map(|side| {
        let (number, unit) = lengths[side];
        // The last word decides, as in `Breite in cm`.
        let wanted = words(&fold(headers[side])).filter_map(unit_named).last();
        match (unit.or(lengths[1 - side].1), wanted) {
            (Some(unit), Some(wanted)) => {
                ((number * unit.centimetres / wanted.centimetres * 100.0).round() / 100.0)
                    .to_string()
            }
            (Some(unit), None) => format!("{number} {}", unit.symbol),
            (None, _) => number.to_string(),
        }
    }))
}

/// The width and the height. An `H` beside a length outranks the usual order.
fn split(text: &str, is_turned: bool) -> Option<[String; 2]> {
    const LONGEST: usize = 80;

    // A fraction such as ¼ must stay apart from the number before it once it is spelled out.
    let text = Some(text).filter(|text| text.len() <= LONGEST)?;
    let mut spaced = String::new();
    for c in text.chars() {
        spaced.extend((c.is_numeric() && !c.is_ascii()).then_some(' '));
        spaced.push(c);
    }
    let folded = (fold(&spaced).replace("approx", "").replace("aprox", ""))
        .replace('⁄', "/")
        .replace(" by ", "x")
        .replace(" por ", "x");
    // What follows gives the same size in other units.
    let first = folded.split(['(', ';', '|']).next()?.split(" / ").next()?;
    let is_height = |side: &str| words(side).any(|word| word == "h");
    match first.split(['x', '×', '*']).collect::<Vec<_>>()[..] {
        [height, width] if is_height(height) || (is_turned && !is_height(width)) => {
            Some([width.into(), height.into()])
        }
        [width, height] => Some([width.into(), height.into()]),
        // As in `27inX20in 69cmX51cm`, where the first height ends with its unit.
        [width, both, _] => {
            let unit = both.find(|c: char| c.is_alphabetic() || c == '"')?;
            let end = unit + both[unit..].find(|c: char| c.is_ascii_digit())?;
            Some([width.into(), both[..end].into()])
        }
        _ => None,
    }
}

/// Two lengths, of which one may leave its unit to the other.
pub(in crate::catalog) fn from_sides(width: &str, height: &str) -> Option<FinishedSize> {
    let ((width, first_unit), (height, second_unit)) = (length(width)?, length(height)?);
    let scale = first_unit.zip(second_unit).map_or(1.0, |(first, second)| {
        first.centimetres / second.centimetres
    });
    FinishedSize::new(width * scale, height)
}

/// A length, with its unit if it names one.
fn length(text: &str) -> Option<(f64, Option<Unit>)> {
    let text = text.to_lowercase();
    let mut unit = unit_named("in").filter(|_| text.contains(['"', '”', '′', '″']));
    for word in words(&text).filter(|word| !FILLERS.contains(word)) {
        unit = Some(unit_named(word)?);
    }
    let digits = text
        .trim_matches(|c: char| !c.is_ascii_digit())
        .replace(',', ".");
    let number = match digits.split_once('/') {
        Some((rest, denominator)) => {
            let (whole, numerator) = rest.split_once([' ', '-'])?;
            let [whole, numerator, denominator] =
                [whole, numerator, denominator].map(|part| part.trim().parse::<f64>().ok());
            whole? + numerator? / denominator?
        }
        None => digits.parse().ok()?,
    };
    Some((number, unit))
}
