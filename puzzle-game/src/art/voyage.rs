//! The fish, the ship and the sun.

use super::canvas::{
    AMBER, CORAL, Canvas, Colour, Disc, GOLD, INK, IVORY, JADE, LAPIS, PLUM, RUST, TEAL, wheel,
};

pub(super) fn fish(canvas: &mut Canvas) {
    for (place, radius) in [
        ([76.0, -30.0], 4.0),
        ([82.0, -42.0], 2.8),
        ([74.0, -51.0], 2.0),
        ([-78.0, 30.0], 3.2),
        ([-72.0, 44.0], 4.6),
    ] {
        canvas.gem(place, radius, TEAL.shade(0.5));
    }
    canvas.at([0.0, 0.0], -12.0, 1.0, |canvas| carp(canvas, CORAL, IVORY));
    canvas.at([0.0, 0.0], 168.0, 1.0, |canvas| carp(canvas, GOLD, AMBER));
    for (degrees, scale, light) in [(0.0, 1.0, 0.25), (20.0, 0.68, 0.65)] {
        canvas.at([0.0, 0.0], degrees, scale, |canvas| {
            canvas.around(9, |canvas, turn| {
                canvas.enamel(
                    "M 0 0 Q 13 -14 0 -25 Q -13 -14 0 0 Z",
                    wheel(&[CORAL, PLUM], turn).shade(light),
                );
            });
        });
    }
    canvas.gem([0.0, 0.0], 5.5, GOLD);
}

/// One fish, arching over the origin with its head to the right.
fn carp(canvas: &mut Canvas, body: Colour, fins: Colour) {
    canvas.enamel("M -26 -64 Q -26 -80 -34 -84 Q -2 -90 18 -69 Z", fins);
    canvas.line(
        "M -18 -68 L -24 -81 M -9 -70 L -14 -82 M 0 -71 L -4 -80 M 8 -71 L 5 -76",
        0.7,
        RUST,
    );
    canvas.enamel(
        "M -52 -30 Q -70 -34 -86 -14 Q -72 -14 -64 -10 Q -58 -2 -56 12 Q -40 -6 -46 -28 Z",
        fins,
    );
    canvas.line(
        "M -53 -26 Q -66 -26 -77 -18 M -52 -24 L -63 -14 M -50 -23 Q -50 -10 -54 1",
        0.7,
        RUST,
    );
    canvas.enamel(
        "M 64 -26 C 60 -76 -34 -96 -55 -28 L -47 -24 C -30 -48 0 -34 24 -27 Q 50 -18 64 -26 Z",
        body,
    );
    for column in 0..10_u8 {
        let share = f32::from(column) / 9.0;
        canvas.at([0.0, 10.0], -44.0 + share * 63.0, 1.0, |canvas| {
            let rows = 1 + column.min(6) / 2;
            for row in 0..rows {
                let y = -63.0 + (f32::from(row) - f32::from(rows - 1) / 2.0) * 8.0;
                let colour = body
                    .mix(fins, f32::from(row) / 4.0)
                    .shade(share * 0.3 - 0.2);
                canvas.at([0.0, y], 0.0, 1.0, |canvas| {
                    canvas.enamel("M 4 -4 Q -4 -5 -5 0 Q -4 5 4 4 Z", colour);
                });
            }
        });
    }
    canvas.enamel(
        "M 64 -26 Q 62 -52 34 -65 Q 18 -48 28 -26 Q 50 -18 64 -26 Z",
        body.shade(0.15),
    );
    canvas.enamel("M 28 -32 Q 26 -14 36 -4 Q 44 -16 36 -30 Z", fins);
    canvas.wire("M 62 -26 Q 72 -22 68 -12 M 63 -27 Q 56 -27 52 -30", 0.7);
    canvas.enamel(Disc(46.0, -42.0, 5.4), IVORY);
    canvas.gem([46.5, -42.0], 3.0, INK);
}

pub(super) fn ship(canvas: &mut Canvas) {
    canvas.gem([66.0, -52.0], 13.0, GOLD);
    for (place, scale) in [([-66.0, -54.0], 1.0), ([-74.0, -34.0], 0.7)] {
        canvas.at(place, -10.0, scale, |canvas| {
            canvas.enamel(
                "M -12 -2 Q -5 -8 0 -1 Q 5 -8 12 -2 Q 5 -3 0 4 Q -5 -3 -12 -2 Z",
                IVORY,
            );
        });
    }
    waves(canvas, 44.0, 0.0, LAPIS);
    canvas.wire("M 0 -80 L 0 30 M -42 -62 L -60 20 M 42 -62 L 58 22", 1.0);
    canvas.enamel("M 0 -84 Q 12 -88 30 -78 Q 14 -78 0 -73 Z", CORAL);
    let sail = [
        (
            "M -42 -62 L 42 -62 Q 58 -26 42 8 Q 0 -4 -42 8 Q -30 -26 -42 -62 Z",
            IVORY,
        ),
        (
            "M -26 -62 L -10 -62 Q 2 -28 -8 2 Q -17 2.6 -25 4.4 Q -14 -28 -26 -62 Z",
            CORAL,
        ),
        (
            "M 10 -62 L 26 -62 Q 41 -28 26 4.4 Q 18 2.6 10 2 Q 23 -28 10 -62 Z",
            PLUM,
        ),
    ];
    for (cloth, colour) in sail {
        canvas.enamel(cloth, colour);
    }
    canvas.at([6.0, -30.0], 0.0, 1.0, |canvas| {
        canvas.around(8, |canvas, _| {
            canvas.enamel("M -4 -5 L 0 -18 L 4 -5 Z", GOLD);
        });
        canvas.gem([0.0, 0.0], 7.0, TEAL);
    });
    canvas.wire("M -47 -62 L 47 -62", 2.6);
    canvas.enamel(
        "M -56 22 Q 0 32 54 22 Q 66 16 66 -2 L 77 -6 Q 80 26 62 48 Q 0 68 -54 48 C -82 30 -84 -6 -66 -14 Q -54 -14 -56 -3 C -72 -8 -72 16 -56 22 Z",
        RUST,
    );
    canvas.line("M -60 36 Q 0 52 64 36", 0.8, GOLD);
    for (x, colour) in [
        (-42.0_f32, TEAL),
        (-26.0, IVORY),
        (-10.0, LAPIS),
        (6.0, GOLD),
        (22.0, JADE),
        (38.0, CORAL),
    ] {
        let y = 30.0 - x * x / 520.0;
        canvas.at([x, y], 0.0, 1.0, |canvas| {
            canvas.wire("M 0 8 L -12 36", 1.5);
        });
        canvas.gem([x, y], 6.4, colour);
    }
    canvas.enamel("M 52 32 Q 59 22 69 25 Q 63 35 52 32 Z", IVORY);
    canvas.paint(Disc(61.0, 28.4, 2.4), INK);
    waves(canvas, 66.0, 13.0, TEAL);
    waves(canvas, 82.0, 4.0, LAPIS);
}

/// A row of curling waves, from edge to edge and down to the foot of the plate.
fn waves(canvas: &mut Canvas, y: f32, shift: f32, colour: Colour) {
    let (half_width, half_height) = (canvas.half_width.min(2000.0), canvas.half_height);
    let count = (half_width / 14.0) as usize + 3;
    let rows = if y > 80.0 {
        ((half_height.min(2000.0) - y) / 15.0) as usize + 1
    } else {
        1
    };
    for row in 0..rows {
        for wave in 0..count {
            let x = wave as f32 * 28.0 - half_width - shift - (row % 3) as f32 * 9.0;
            let tint = wheel(&[JADE, IVORY, PLUM, TEAL], x / 400.0 + row as f32 / 7.0);
            canvas.at([x, y + row as f32 * 15.0], 0.0, 1.0, |canvas| {
                canvas.enamel(
                    "M -22 26 C -6 14 -10 -10 6 -9 Q 13 -8 12 -2 C 2 -6 2 10 22 10 L 22 30 Z",
                    colour.mix(tint, 0.35),
                );
                canvas.line("M -7 11 Q -3 -7 6 -6 M -2 13 Q -1 7 1 4", 0.9, IVORY);
            });
        }
    }
}

pub(super) fn sun(canvas: &mut Canvas) {
    canvas.wire(Disc(0.0, 0.0, 74.0), 1.2);
    canvas.at([0.0, 0.0], 15.0, 1.0, |canvas| {
        canvas.around(12, |canvas, turn| {
            let colour = wheel(&[CORAL, AMBER, RUST], turn);
            canvas.enamel(
                "M -9 -40 C -14 -56 4 -60 -2 -80 C 14 -64 2 -56 10 -40 Z",
                colour,
            );
        });
    });
    canvas.around(12, |canvas, turn| {
        canvas.enamel("M -9 -42 L 0 -88 L 9 -42 Z", GOLD);
        canvas.paint("M 0 -42 L 0 -83 L 8 -42 Z", AMBER);
        canvas.gem([0.0, -56.0], 2.8, wheel(&[TEAL, LAPIS, CORAL, JADE], turn));
    });
    canvas.enamel(Disc(0.0, 0.0, 46.0), LAPIS);
    canvas.around(28, |canvas, turn| {
        canvas.paint(Disc(0.0, -42.3, 1.6), wheel(&[IVORY, TEAL, GOLD], turn));
    });
    canvas.enamel(Disc(0.0, 0.0, 38.5), GOLD);
    canvas.mirrored(|canvas| {
        canvas.paint(Disc(22.0, 10.0, 7.5), GOLD.mix(CORAL, 0.4));
        canvas.line(
            "M 28 -14 C 20 -23 5 -21 4 -8 L 5 5 Q 9 10 3 11 L 0 12",
            1.2,
            RUST,
        );
        canvas.paint("M 9 -7 Q 17 -16 27 -7 Q 18 -1 9 -7 Z", IVORY);
        canvas.paint(Disc(17.5, -7.8, 3.7), LAPIS);
        canvas.paint(Disc(17.5, -7.8, 1.7), INK);
        canvas.line("M 9 -7 Q 17 -16 27 -7 L 29 -8", 1.3, INK);
    });
    canvas.paint(
        "M -13 18 Q -5 17 -3 16.5 L 0 17.6 L 3 16.5 Q 5 17 13 18 Q 0 33 -13 18 Z",
        CORAL.shade(-0.1),
    );
    canvas.line("M -14 17.5 Q 0 24 14 17.5", 1.0, RUST.shade(-0.5));
    canvas.gem([0.0, -27.0], 3.4, CORAL);
}
