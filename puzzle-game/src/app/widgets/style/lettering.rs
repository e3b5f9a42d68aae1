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

const DIGITS: [&str; 10] = [
    "103041453616050110",
    "011016",
    "01103041420646",
    "01103041423323 334445361605",
    "36300444",
    "400003334445361605",
    "30100105163645443303",
    "004016",
    "13020110304142331304051636454433",
    "16364541301001021343",
];

/// A letter without its accent, and the accent's points around the middle of the letter's top.
fn parted(letter: char) -> (char, &'static [Vec2]) {
    const ACUTE: &[Vec2] = &[vec2(-0.4, -1.1), vec2(0.7, -1.7)];
    const TILDE: &[Vec2] = &[
        vec2(-1.4, -1.1),
        vec2(-0.5, -1.6),
        vec2(0.5, -1.1),
        vec2(1.4, -1.6),
    ];
    match letter.to_uppercase().next().unwrap_or(letter) {
        'Á' => ('A', ACUTE),
        'É' => ('E', ACUTE),
        'Í' => ('I', ACUTE),
        'Ó' => ('O', ACUTE),
        'Ú' => ('U', ACUTE),
        'Ñ' => ('N', TILDE),
        plain => (plain, &[]),
    }
}

fn strokes(letter: char) -> impl Iterator<Item = Vec<Vec2>> {
    let strokes = match parted(letter).0 {
        letter @ 'A'..='Z' => LETTERS[letter as usize - 'A' as usize],
        digit @ '0'..='9' => DIGITS[digit as usize - '0' as usize],
        _ => "",
    };
    let point = |&[x, y]: &[u8; 2]| vec2(f32::from(x - b'0'), f32::from(y - b'0'));
    let strokes = strokes.split_whitespace();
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

/// Anything but a letter or a digit is a space.
pub(crate) fn draw(painter: &Painter, top_left: Pos2, text: &str, height: f32, colour: Color32) {
    let (unit, weight) = (height / 6.0, (height / 9.0).max(1.8));
    for (offset, colour) in [(weight * 0.6, Color32::BLACK), (0.0, colour)] {
        let mut pen = top_left + Vec2::splat(offset);
        for letter in text.chars() {
            let middle = vec2((advance(letter) - GAP) / 2.0, 0.0);
            let accent = parted(letter).1.iter().map(|&point| middle + point);
            for stroke in strokes(letter).chain([accent.collect()]) {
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
