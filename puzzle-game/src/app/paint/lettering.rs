//! Chiselled capitals for headings.

use eframe::egui::{Color32, Painter, Pos2, Vec2, vec2};

/// A to Z. Each stroke is a run of points, and each point is two digits: x, then y from 0 to 6.
const LETTERS: [&str; 26] = [
    "062046 1434",
    "06003041423303 3344453606",
    "4130100105163645",
    "00062644422000",
    "40000646 0333",
    "400006 0333",
    "41301001051636454323",
    "0006 4046 0343",
    "0006",
    "3035261605",
    "0006 400346",
    "000636",
    "0600346066",
    "06004640",
    "103041453616050110",
    "06003041423303",
    "103041453616050110 2446",
    "06003041423303 2346",
    "413010010213334445361605",
    "0040 2026",
    "000516364540",
    "002640",
    "0016325660",
    "0046 4006",
    "002340 2326",
    "00400646",
];
const GAP: f32 = 1.9;

fn strokes(letter: char) -> impl Iterator<Item = Vec<Vec2>> {
    let index = (letter.to_ascii_uppercase() as usize).wrapping_sub('A' as usize);
    let point = |&[x, y]: &[u8; 2]| vec2(f32::from(x - b'0'), f32::from(y - b'0'));
    let strokes = LETTERS
        .get(index)
        .copied()
        .unwrap_or_default()
        .split_whitespace();
    strokes.map(move |stroke| stroke.as_bytes().as_chunks().0.iter().map(point).collect())
}

fn advance(letter: char) -> f32 {
    strokes(letter)
        .flatten()
        .map(|point| point.x)
        .reduce(f32::max)
        .unwrap_or(1.5)
        + GAP
}

pub(crate) fn width(text: &str, height: f32) -> f32 {
    (text.chars().map(advance).sum::<f32>() - GAP) * height / 6.0
}

/// Anything but a letter is a space.
pub(crate) fn draw(painter: &Painter, top_left: Pos2, text: &str, height: f32, colour: Color32) {
    let (unit, weight) = (height / 6.0, (height / 9.0).max(1.8));
    for (offset, colour) in [(weight * 0.6, Color32::BLACK), (0.0, colour)] {
        let mut pen = top_left + Vec2::splat(offset);
        for letter in text.chars() {
            for stroke in strokes(letter) {
                for ends in stroke.windows(2) {
                    painter.line_segment(
                        [pen + ends[0] * unit, pen + ends[1] * unit],
                        (weight, colour),
                    );
                }
                for point in stroke {
                    painter.circle_filled(pen + point * unit, weight / 2.0, colour);
                }
            }
            pen.x += advance(letter) * unit;
        }
    }
}
