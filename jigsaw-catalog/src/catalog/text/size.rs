//! A puzzle's finished size, such as `ca. 68,5 x 49 cm` or `26 5/8" x 19 1/4"`.

use std::{string::String, vec::Vec};

use super::words::{fold, words};
use crate::FinishedSize;

/// Each unit in centimetres.
const UNITS: [(f64, &str); 4] = [
    (0.1, "mm"),
    (1.0, "cm cms centimeters centimetres centimetros zentimeter"),
    (2.54, "in inch inches pulgadas zoll pouces po"),
    (100.0, "m"),
];

const FILLERS: &[&str] = &["about", "ca", "circa", "env", "environ", "w", "h", "l", "b"];

/// A width and a height. Three lengths are those of a carton, and no size.
pub(in crate::catalog) fn size(text: &str) -> Option<FinishedSize> {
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
    match first.split(['x', '×', '*']).collect::<Vec<_>>()[..] {
        [width, height] => from_sides(width, height),
        _ => None,
    }
}

/// Two lengths, of which one may leave its unit to the other.
pub(in crate::catalog) fn from_sides(width: &str, height: &str) -> Option<FinishedSize> {
    let ((width, first_unit), (height, second_unit)) = (length(width)?, length(height)?);
    let scale = first_unit
        .zip(second_unit)
        .map_or(1.0, |(first, second)| first / second);
    FinishedSize::new(width * scale, height)
}

/// A length, with its unit if it names one.
fn length(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.to_lowercase();
    let mut unit = text.contains(['"', '”', '′', '″']).then_some(2.54);
    for word in words(&text).filter(|word| !FILLERS.contains(word)) {
        let named = UNITS
            .iter()
            .find(|(_, names)| names.split(' ').any(|name| name == word));
        unit = Some(named?.0);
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
