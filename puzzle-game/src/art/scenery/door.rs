//! The door in two parts, since its slab sinks, and the back of the plate that tells its secret.

use std::ops::RangeInclusive;

use super::hall::{frieze, medallion};
use super::theme;
use crate::art::canvas::{
    AMBER, CORAL, Canvas, Disc, GOLD, INK, IVORY, JADE, LAPIS, RUST, TEAL, rectangle,
};
use crate::art::{render, setting};
use crate::{Art, Picture, PictureError};

/// Where the slab stands in the portal, as shares of its width and its height.
pub(crate) const OPENING: [RangeInclusive<f32>; 2] = [0.15..=0.85, 0.2..=1.0];

/// Two columns under a winged sun, and between them a stair that leads up into the light.
pub(crate) fn portal(art: Art, [width, height]: [usize; 2]) -> Result<Picture, PictureError> {
    render(width, height, 0, |canvas, random| {
        let theme = theme::of(art);
        let (x, y) = (canvas.half_width, canvas.half_height);
        let jamb = 2.0 * x * OPENING[0].start();
        let lintel = 2.0 * y * OPENING[1].start();
        setting::mosaic(
            canvas,
            &[GOLD.shade(0.3), AMBER, GOLD, CORAL.mix(GOLD, 0.5)],
            random,
        );
        canvas.gem([0.0, 0.0], 17.0, GOLD.shade(0.6));
        for step in (0..8_u8).rev().map(f32::from) {
            canvas.at(
                [0.0, y - 5.0 - step * (11.0 - step * 0.45)],
                0.0,
                1.0,
                |canvas| {
                    let tread = rectangle(x - jamb - step * 6.0, 6.0);
                    canvas.glaze(tread, theme.stone.shade(step * 0.07 - 0.42));
                    canvas.line(tread, 0.6, RUST.shade(-0.4));
                },
            );
        }
        canvas.mirrored(|canvas| {
            canvas.at([x - jamb / 2.0, lintel / 2.0], 0.0, 1.0, |canvas| {
                column(canvas, &theme, jamb / 2.0, y - lintel / 2.0);
            });
        });
        canvas.at([0.0, lintel / 2.0 - y], 0.0, 1.0, |canvas| {
            canvas.enamel(rectangle(x - 1.0, lintel / 2.0 - 1.0), theme.wall);
            canvas.at([0.0, lintel / 2.0 - 6.0], 0.0, 1.0, |canvas| {
                canvas.enamel(rectangle(x - 1.0, 5.0), INK);
                frieze(canvas, theme::feathers, x - 3.0, 0.0, 9.0);
            });
            canvas.at([0.0, -5.0], 0.0, (x / 100.0).min(lintel / 50.0), winged_sun);
        });
    })
}

fn column(canvas: &mut Canvas, theme: &theme::Theme, x: f32, y: f32) {
    canvas.paint(rectangle(x, y), INK);
    canvas.enamel(rectangle(x - 2.0, y), theme.stone.shade(-0.2));
    canvas.enamel(rectangle(x * 0.55, y - 2.0), theme.wall);
    canvas.at([0.0, 8.0], -90.0, 1.0, |canvas| {
        frieze(canvas, theme.frieze, y - 27.0, 0.0, x);
    });
    canvas.at([0.0, y - 8.0], 0.0, 1.0, |canvas| {
        canvas.enamel(rectangle(x - 0.8, 7.2), theme.inlay[0].shade(-0.4));
        canvas.gem([0.0, 0.0], 3.6, theme.inlay[1]);
    });
    canvas.at([0.0, 16.0 - y], 0.0, 1.0, |canvas| {
        canvas.enamel(rectangle(x - 0.8, 16.0), theme.inlay[0].shade(-0.55));
        canvas.at([0.0, 0.0], 0.0, x / 10.5, |canvas| {
            theme::lotuses(canvas, true);
        });
    });
}

fn winged_sun(canvas: &mut Canvas) {
    canvas.mirrored(|canvas| {
        for (reach, length, colour) in [(1.0, 1.0, TEAL), (0.72, 0.66, CORAL), (0.42, 0.4, IVORY)] {
            for feather in (0..10_u8).rev().map(f32::from) {
                let root = [12.0 + feather * 6.4 * reach, -11.0];
                canvas.at(root, -8.0 - feather * 7.6, length, |canvas| {
                    canvas.enamel(
                        "M -3.4 0 L -3.6 18 Q -3 24 0 26 Q 3 24 3.6 18 L 3.4 0 Z",
                        colour.shade(-feather * 0.04),
                    );
                });
            }
        }
        canvas.enamel("M 8 -14 Q 50 -17 94 -13 Q 50 -9 8 -8 Z", GOLD);
    });
    canvas.enamel(Disc(0.0, -1.0, 15.5), GOLD);
    canvas.gem([0.0, -1.0], 11.0, CORAL);
}

/// Dark mosaic in a frame of writing, under the emblem of the plate that opens it.
pub(crate) fn slab(art: Art, [width, height]: [usize; 2]) -> Result<Picture, PictureError> {
    render(width, height, 1, |canvas, random| {
        setting::mosaic(
            canvas,
            &art.colours().map(|colour| colour.shade(-0.3)),
            random,
        );
        setting::frame(canvas, random);
        let y = canvas.half_height;
        canvas.at([0.0, 43.0 - y], 0.0, 0.28, |canvas| {
            medallion(canvas, art, LAPIS.shade(-0.6));
        });
    })
}

/// Beaten gold, with a sun that rises a little higher on each plate.
pub(crate) fn plate_back(level: u8, [width, height]: [usize; 2]) -> Result<Picture, PictureError> {
    render(width, height, 2, |canvas, random| {
        let (x, y) = (canvas.half_width, canvas.half_height);
        let gold = GOLD.shade(0.42);
        canvas.paint(rectangle(x, y), gold);
        for _ in 0..1600 {
            let [across, down] =
                [x, y].map(|half| (random.below(2000) as f32 / 1000.0 - 1.0) * half);
            let tone = gold.mix(
                AMBER,
                random.below(10) as f32 / 100.0 + (across / x).powi(4) * 0.2,
            );
            canvas.paint(Disc(across + 0.4, down + 0.6, 5.0), tone.shade(0.16));
            canvas.paint(Disc(across, down, 5.0), tone);
        }
        canvas.at(
            [0.0, y - 22.0 - 5.0 * f32::from(level)],
            0.0,
            1.0,
            |canvas| {
                canvas.around(16, |canvas, turn| {
                    let colour = if (turn * 8.0).fract() == 0.0 {
                        CORAL
                    } else {
                        AMBER
                    };
                    canvas.enamel("M -3.6 -14 L 0 -31 L 3.6 -14 Z", colour);
                });
                canvas.gem([0.0, 0.0], 15.0, GOLD);
            },
        );
        for (rise, colour) in [(24.0, LAPIS), (17.0, TEAL), (10.0, JADE)] {
            for wave in -5..=5_i8 {
                canvas.at(
                    [f32::from(wave) * 18.0 + (rise - 17.0) * 1.3, y - rise],
                    0.0,
                    1.0,
                    |canvas| {
                        canvas.enamel("M -9 8 L -9 0 Q 0 -12 9 0 L 9 8 Z", colour);
                    },
                );
            }
        }
        setting::frame(canvas, random);
    })
}
