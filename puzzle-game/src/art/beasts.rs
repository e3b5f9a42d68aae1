//! The lion, the owl and the scarab.

use super::canvas::{
    AMBER, CORAL, Canvas, Disc, GOLD, INK, IVORY, JADE, LAPIS, PLUM, RUST, TEAL, wheel,
};

const FEATHER: &str = "M -4 0 L -4.6 -20 Q -4 -27 0 -30 Q 4 -27 4.6 -20 L 4 0 Z";

pub(super) fn lion(canvas: &mut Canvas) {
    let manes = [(17, 1.0, -0.25), (15, 0.84, 0.0), (13, 0.68, 0.18)];
    for (locks, scale, light) in manes {
        canvas.at([0.0, 0.0], scale * 40.0, scale, |canvas| {
            canvas.around(locks, |canvas, turn| {
                let colour = wheel(&[AMBER, CORAL, RUST, GOLD.shade(-0.1)], turn + scale / 4.0);
                canvas.enamel(
                    "M -11 -40 C -22 -62 -2 -70 -3 -87 C 14 -76 20 -58 9 -40 Z",
                    colour.shade(light),
                );
                canvas.line(
                    "M -3 -48 C -8 -62 3 -68 2 -77 M 4 -48 Q 9 -58 7 -67",
                    0.7,
                    colour.shade(-0.55),
                );
            });
        });
    }
    canvas.mirrored(|canvas| {
        canvas.enamel(
            "M 17 -35 C 20 -52 43 -52 42 -35 Q 41 -26 33 -21 Z",
            GOLD.shade(-0.1),
        );
        canvas.paint(
            "M 24 -34 C 26 -45 37 -44 36 -35 Q 35 -30 31 -27 Z",
            RUST.shade(-0.45),
        );
    });
    canvas.enamel(
        "M 0 -36 C 16 -45 34 -34 35 -14 C 40 4 30 20 22 32 Q 12 46 0 46 Q -12 46 -22 32 C -30 20 -40 4 -35 -14 C -34 -34 -16 -45 0 -36 Z",
        GOLD,
    );
    canvas.enamel("M -14 30 Q -14 47 0 53 Q 14 47 14 30 Z", IVORY);
    canvas.paint("M -13 30 Q 0 42 13 30 L 0 22 Z", RUST.shade(-0.6));
    canvas.mirrored(|canvas| {
        canvas.paint(
            "M 8 -12 Q 7 0 13 11 Q 24 14 23 24 Q 33 10 33 -2 Q 27 8 19 5 Q 12 0 8 -12 Z",
            AMBER,
        );
        canvas.paint("M 8 -12 Q 17 -20 29 -16 Q 27 -3 12 -5 Z", IVORY);
        canvas.paint("M 8 -13 Q 16 -20 30 -17 Q 25 -7 13 -8 L 10 -2 Z", INK);
        canvas.paint(
            "M 12.5 -13 Q 18 -17 25.5 -15.3 Q 22 -7.5 12.5 -10.5 Z",
            TEAL.shade(0.25),
        );
        canvas.paint(Disc(18.5, -13.4, 2.4), INK);
        canvas.paint(Disc(19.5, -14.2, 0.8), IVORY);
        canvas.paint("M 5 -16 Q 11 -29 29 -22 Q 14 -24 5 -16 Z", RUST);
        canvas.line("M 9 -8 Q 7 2 11 11 M 2.5 -21 Q 2.5 -28 7 -33", 1.0, RUST);
        canvas.enamel(
            "M 0 16 Q 8 8 15 12 C 25 19 22 33 11 33 Q 3 33 0 27 Z",
            IVORY,
        );
        for [x, y] in [[9.0, 23.0], [13.0, 21.0], [12.0, 26.5], [16.0, 24.0]] {
            canvas.paint(Disc(x, y, 0.75), RUST);
        }
        canvas.line(
            "M 18 21 Q 30 17 43 21 M 19 25 Q 31 24 41 31 M 17 28 Q 27 30 34 39",
            0.6,
            IVORY,
        );
        canvas.line("M 4 40 L 3.5 46 M 9 38 L 7.5 43", 0.6, AMBER);
    });
    canvas.paint(
        "M -11.5 9 Q 0 5.5 11.5 9 Q 12 14 5 17 L 0 22 L -5 17 Q -12 14 -11.5 9 Z",
        RUST.shade(-0.65),
    );
    canvas.line("M -6 10 Q 0 8.6 6 10", 1.1, CORAL);
}

pub(super) fn owl(canvas: &mut Canvas) {
    canvas.at([-62.0, -52.0], -20.0, 1.0, |canvas| {
        canvas.enamel(
            "M 6 -19 C -22 -20 -22 20 6 19 C -11 12 -11 -12 6 -19 Z",
            IVORY,
        );
    });
    for (place, scale) in [
        ([62.0, -60.0], 1.3),
        ([74.0, -28.0], 0.8),
        ([-72.0, 2.0], 0.9),
        ([68.0, 10.0], 0.6),
    ] {
        canvas.at(place, 0.0, scale, |canvas| {
            canvas.enamel(
                "M 0 -9 Q 1 -1 9 0 Q 1 1 0 9 Q -1 1 -9 0 Q -1 -1 0 -9 Z",
                GOLD,
            );
        });
    }
    for degrees in [156.0, 204.0, 168.0, 192.0, 180.0] {
        canvas.at([0.0, 46.0], degrees, 1.25, |canvas| {
            canvas.enamel(FEATHER, RUST);
        });
    }
    canvas.enamel(
        "M -86 62 Q -40 50 0 55 Q 44 58 86 44 L 86 50 Q 46 67 0 63 Q -42 59 -86 70 Z",
        RUST.shade(-0.4),
    );
    for (x, y, degrees) in [
        (-74.0, 59.0, -30.0),
        (-60.0, 56.0, 5.0),
        (-52.0, 62.0, 205.0),
        (54.0, 53.0, 10.0),
        (68.0, 49.0, 25.0),
        (46.0, 61.0, 140.0),
    ] {
        canvas.at([x, y], degrees, 1.0, |canvas| {
            canvas.enamel("M 0 0 Q 9 -11 0 -24 Q -9 -11 0 0 Z", JADE.shade(x / 400.0));
            canvas.line("M 0 -2 L 0 -18", 0.6, GOLD);
        });
    }
    canvas.enamel(
        "M -30 -22 C -46 10 -32 54 0 55 C 32 54 46 10 30 -22 Z",
        AMBER,
    );
    for row in (0..6_i8).rev() {
        let count = [5, 6, 5, 6, 5, 2][row as usize];
        for feather in 0..count {
            let x = (feather as f32 - (count - 1) as f32 / 2.0) * 10.0;
            let colour = IVORY
                .mix(AMBER, f32::from(row) / 7.0)
                .mix(CORAL, (x + 30.0) / 220.0);
            canvas.at([x, f32::from(row) * 9.5 - 8.0], 0.0, 1.0, |canvas| {
                canvas.enamel("M -5 -4 Q -6 8 0 12 Q 6 8 5 -4 Z", colour);
                canvas.line("M 0 5 L 0 8", 1.2, RUST);
            });
        }
    }
    canvas.mirrored(|canvas| {
        for (y, scale, colour) in [(16.0, 1.3, LAPIS), (0.0, 1.15, TEAL), (-16.0, 1.0, JADE)] {
            for (x, degrees) in [(38.0, 176.0 + y), (31.0, 178.0 + y * 0.4)] {
                canvas.at([x, y], degrees - 4.0, scale, |canvas| {
                    canvas.enamel(FEATHER, colour);
                });
            }
        }
        for x in [8.0, 13.0, 18.0] {
            canvas.at([x, 54.0], 0.0, 1.0, |canvas| {
                canvas.enamel("M -2.4 0 Q 0 -5 2.4 0 Q 3 6 0 10 Q -3 6 -2.4 0 Z", GOLD);
            });
        }
    });
    canvas.enamel(
        "M 0 -66 Q 16 -68 26 -64 Q 36 -70 41 -82 Q 47 -66 41 -54 C 52 -24 30 -6 0 -6 C -30 -6 -52 -24 -41 -54 Q -47 -66 -41 -82 Q -36 -70 -26 -64 Q -16 -68 0 -66 Z",
        RUST,
    );
    canvas.mirrored(|canvas| {
        canvas.at([19.5, -36.0], 0.0, 1.0, |canvas| {
            canvas.enamel(Disc(0.0, 0.0, 20.0), IVORY);
            canvas.around(22, |canvas, _| canvas.line("M 0 -14 L 0 -18", 0.8, AMBER));
            canvas.enamel(Disc(0.0, 0.0, 11.5), AMBER.shade(0.15));
            canvas.gem([0.0, 0.0], 6.8, INK);
        });
        canvas.enamel(
            "M 0 -36 Q 8 -60 38 -72 Q 28 -58 18 -53 Q 8 -48 0 -36 Z",
            GOLD,
        );
    });
    canvas.enamel("M 0 -36 Q 10 -27 0 -11 Q -10 -27 0 -36 Z", AMBER);
    canvas.gem([0.0, -57.0], 3.6, TEAL);
}

pub(super) fn scarab(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        for (scale, colours) in [
            (2.35, [LAPIS, TEAL]),
            (1.75, [TEAL, JADE]),
            (1.2, [IVORY, CORAL]),
        ] {
            for feather in (0..10_u8).rev() {
                let share = f32::from(feather) / 9.0;
                canvas.at([15.0, 6.0], 38.0 + share * 92.0, 1.0, |canvas| {
                    let tip = -30.0 * scale * (1.12 - share * 0.3);
                    let blade = [
                        [-1.5, 0.0],
                        [tip / 11.0, tip + 7.0],
                        [0.0, tip],
                        [tip / -11.0, tip + 7.0],
                        [1.5, 0.0],
                    ];
                    canvas.enamel(blade, colours[0].mix(colours[1], share));
                });
            }
        }
        canvas.wire(
            "M 14 -18 L 27 -30 L 24 -46 L 16 -54 M 27 -30 L 31 -33 M 26 -37 L 30 -40",
            2.6,
        );
        canvas.wire("M 18 38 L 31 52 L 24 68 L 12 74 M 29 57 L 34 60", 2.6);
    });
    canvas.at([0.0, -62.0], 0.0, 1.0, |canvas| {
        canvas.around(16, |canvas, _| {
            canvas.enamel("M -3.5 -15 L 0 -24 L 3.5 -15 Z", GOLD);
        });
        canvas.gem([0.0, 0.0], 16.0, CORAL);
    });
    canvas.gem([0.0, 74.0], 9.0, IVORY);
    canvas.enamel("M -11 -20 L -13 -33 L -8 -32 L -6 -39 L -2 -35 L 0 -41 L 2 -35 L 6 -39 L 8 -32 L 13 -33 L 11 -20 Z", JADE);
    canvas.mirrored(|canvas| {
        canvas.gem([10.0, -26.0], 2.8, GOLD);
        canvas.enamel("M 0 5 L 23 2 C 31 26 22 54 0 60 Z", LAPIS);
        canvas.line(
            "M 7 12 Q 9 34 5 51 M 13 11 Q 17 30 11 47 M 19 10 Q 23 26 18 39",
            0.7,
            GOLD,
        );
    });
    canvas.enamel(
        "M -24 2 C -26 -30 26 -30 24 2 Q 10 5 0 12 Q -10 5 -24 2 Z",
        TEAL,
    );
    canvas.enamel("M 0 -16 L 7 -6 L 0 4 L -7 -6 Z", PLUM);
}
