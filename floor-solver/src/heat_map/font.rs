//! Just enough lettering for distances and the legend, three dots wide and five high.

use super::palette::Colour;
use super::picture::{Picture, Rectangle};

const HEIGHT: usize = 5;

/// One octal digit for each row of dots, top first.
fn glyph(character: char) -> u16 {
    match character {
        '0' => 0o75557,
        '1' => 0o26227,
        '2' => 0o71747,
        '3' => 0o71717,
        '4' => 0o55711,
        '5' => 0o74717,
        '6' => 0o74757,
        '7' => 0o71122,
        '8' => 0o75757,
        '9' => 0o75717,
        '.' => 0o00004,
        'A' => 0o25755,
        'D' => 0o65556,
        'E' => 0o74647,
        'F' => 0o74644,
        'I' => 0o72227,
        'K' => 0o55655,
        'L' => 0o44447,
        'M' => 0o57755,
        'P' => 0o65644,
        'R' => 0o65655,
        'T' => 0o72222,
        _ => 0,
    }
}

/// The pixels that `text` takes across, with dots of `dot` pixels.
pub(super) fn width(text: &str, dot: usize) -> usize {
    (text.chars().map(advance).sum::<usize>() - 1) * dot
}

/// The dots from the start of a character to the start of the next.
fn advance(character: char) -> usize {
    if character == '.' { 2 } else { 4 }
}

/// Writes `text` in the middle of `area`, which it must fit.
pub(super) fn write(
    picture: &mut Picture,
    area: Rectangle,
    text: &str,
    dot: usize,
    colour: Colour,
) {
    let mut left = area.left + (area.width - width(text, dot)) / 2;
    let top = area.top + (area.height - HEIGHT * dot) / 2;
    for character in text.chars() {
        let glyph = glyph(character);
        for place in (0..3 * HEIGHT).filter(|place| glyph << place & 0o40000 != 0) {
            let (left, top) = (left + place % 3 * dot, top + place / 3 * dot);
            picture.fill(
                Rectangle {
                    left,
                    top,
                    width: dot,
                    height: dot,
                },
                colour,
            );
        }
        left += advance(character) * dot;
    }
}
