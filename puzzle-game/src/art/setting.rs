//! The mosaic and the frame around each emblem. Their colours change all the way round the
//! plate, and no two corners match, so that every piece can be told from every other.

use std::f32::consts::TAU;

use super::canvas::{
    AMBER, CORAL, Canvas, Colour, Disc, GOLD, INK, IVORY, JADE, LAPIS, PLUM, TEAL, wheel,
};
use crate::random::Random;

const COURSE: f32 = 5.2;
const FRAME: f32 = 10.0;

/// Rings of small stones, crossed by pale rays.
pub(super) fn mosaic(canvas: &mut Canvas, colours: &[Colour], random: &mut Random) {
    let (half_width, half_height) = (canvas.half_width, canvas.half_height);
    // On a very long plate the stones grow, so that their number stays bounded.
    let course = COURSE.max(half_width.max(half_height) / 100.0);
    for ring in 0..=(half_width.hypot(half_height) / course) as usize {
        let (inner, outer) = (ring as f32 * course + 0.3, (ring + 1) as f32 * course - 0.3);
        let stones = (outer * TAU / course / 1.15) as usize;
        let start = random.below(100) as f32 / 100.0;
        for stone in 0..stones {
            let turn = (stone as f32 + start) / stones as f32;
            let point = |radius: f32, along: f32| {
                let (sin, cos) = ((turn + along / stones as f32) * TAU).sin_cos();
                [radius * sin, -radius * cos]
            };
            let [x, y] = point(inner, 0.0);
            if x.abs() > half_width + course || y.abs() > half_height + course {
                continue;
            }
            let ray = if (turn * 14.0).fract() < 0.36 {
                0.2
            } else {
                -0.08
            };
            let light =
                ray + 0.2 - inner.min(190.0) / 420.0 + random.below(24) as f32 / 100.0 - 0.12;
            let colour = match random.below(45) {
                0 => GOLD,
                _ => wheel(colours, turn + inner / 1500.0).shade(light),
            };
            let corners = [(inner, -0.45), (outer, -0.45), (outer, 0.45), (inner, 0.45)];
            let chipped = corners
                .map(|(radius, along)| point(radius + random.below(5) as f32 / 10.0 - 0.2, along));
            canvas.paint(chipped, colour);
        }
    }
}

/// Fine cracks in the glaze, which tell apart small pieces from the middle of one enamel field.
pub(super) fn crackle(canvas: &mut Canvas, random: &mut Random) {
    const KNOTS: usize = 34;
    let mut knot = |index: usize| (index as f32 + random.below(80) as f32 / 100.0) * 5.2 - 88.0;
    let knots: Vec<[f32; 2]> = (0..KNOTS * KNOTS)
        .map(|index| [knot(index % KNOTS), knot(index / KNOTS)])
        .collect();
    for index in (0..knots.len() - KNOTS).filter(|index| index % KNOTS < KNOTS - 1) {
        canvas.crack([knots[index], knots[index + 1]]);
        canvas.crack([knots[index], knots[index + KNOTS]]);
    }
}

/// Signs of an invented script.
const SIGNS: [&str; 12] = [
    "M -2 2 L 0 -2 L 2 2 Z",
    "M -2 -1 L -1 -2 L 1 0 L 2 -1 M -2 1 L -1 0 L 1 2 L 2 1",
    "M 0 2 L 0 -2 M -2 -2 Q 0 2 2 -2",
    "M -2.4 0 Q 0 -3 2.4 0 Q 0 3 -2.4 0 M 0 0 L 0 0.1",
    "M -2 2 L -2 -2 L 2 -2 L 2 1 L 0 1 L 0 -0.4",
    "M -2 -2 L 2 2 L -2 2 L 2 -2",
    "M 1.5 -2 C -3 -2 -3 2 1.5 2 Q -1 0 1.5 -2",
    "M -2 2 L -2 0.6 L 0 0.6 L 0 -0.8 L 2 -0.8 L 2 -2",
    "M 0 -2 L 2 0 L 0 2 L -2 0 Z",
    "M -2 -2 L 2 -2 M -1.2 -2 L -1.2 2 M 1.2 -2 L 1.2 2",
    "M -2 2 Q -2 -2 0 -2 Q 2 -2 2 2 M 0 0 L 0 2",
    "M -2 0 L 2 0 M 0 -2 L 0 2",
];

/// A band of writing round the edge, with a different boss in each corner.
pub(super) fn frame(canvas: &mut Canvas, random: &mut Random) {
    let (x, y) = (canvas.half_width, canvas.half_height);
    let rectangle = |inset: f32| super::canvas::rectangle(x - inset, y - inset);
    canvas.line(rectangle(FRAME / 2.0 - 1.0), FRAME + 2.0, INK);
    let sides = [
        (0.0, x, y, LAPIS),
        (90.0, y, x, CORAL),
        (180.0, x, y, JADE),
        (270.0, y, x, PLUM),
    ];
    for (degrees, half_length, out, colour) in sides {
        canvas.at([0.0, 0.0], degrees, 1.0, |canvas| {
            let signs = ((half_length / 4.2) as usize).min(200);
            let step = half_length * 2.0 / signs as f32;
            for sign in 0..signs {
                let (left, top) = (sign as f32 * step - half_length, -out);
                let panel = [
                    [left, top],
                    [left + step + 0.2, top],
                    [left + step + 0.2, top + FRAME],
                    [left, top + FRAME],
                ];
                canvas.paint(
                    panel,
                    colour.shade(-0.7 + 0.55 * sign as f32 / signs as f32),
                );
                let shape = random.pick(&SIGNS);
                canvas.at(
                    [left + step / 2.0, top + FRAME * 0.55],
                    0.0,
                    1.0,
                    |canvas| canvas.line(shape, 0.75, GOLD),
                );
            }
        });
    }
    canvas.wire(rectangle(0.7), 1.4);
    canvas.wire(rectangle(FRAME), 1.2);
    let bosses = [(4, TEAL), (5, CORAL), (6, AMBER), (8, IVORY)];
    for (corner, (petals, colour)) in rectangle(13.0).into_iter().zip(bosses) {
        canvas.at(corner, 0.0, 1.0, |canvas| {
            canvas.enamel(Disc(0.0, 0.0, 11.5), LAPIS.shade(-0.5));
            canvas.around(petals, |canvas, _| {
                canvas.enamel("M 0 0 Q 6 -6 0 -10.5 Q -6 -6 0 0 Z", colour);
            });
            canvas.gem([0.0, 0.0], 2.6, GOLD);
        });
    }
}
