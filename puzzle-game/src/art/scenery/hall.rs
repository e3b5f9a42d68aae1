//! A hall from above: a pavement inside a frieze, on the mosaic of its plate.

use floor_solver::Floor;

use super::theme::{self, Theme};
use crate::art::canvas::{AMBER, Canvas, Colour, Disc, GOLD, INK, rectangle};
use crate::art::{render, setting};
use crate::{Art, Picture, PictureError, Position, random::Random};

/// The room that the walls need on each side of the floor, as a share of the picture's shorter side.
pub(crate) const MARGIN: f32 = 0.085;
const WALL: f32 = 10.5;
const PIT: Colour = Colour(0x17111f);
/// A tile from -10 to 10, with its corners cut for the inlay.
const TILE: &str =
    "M -7.2 -9.6 L 7.2 -9.6 L 9.6 -7.2 L 9.6 7.2 L 7.2 9.6 L -7.2 9.6 L -9.6 7.2 L -9.6 -7.2 Z";

/// Draws the floor in the middle of the picture, where it takes this share of the width. A hall that
/// is turned lies a quarter turn clockwise, and takes that share of the height.
pub(crate) fn hall(
    art: Art,
    floor: &Floor,
    entrance: Position,
    share: f32,
    is_turned: bool,
    [width, height]: [usize; 2],
) -> Result<Picture, PictureError> {
    render(width, height, art as u64, |canvas, random| {
        setting::mosaic(
            canvas,
            &art.colours().map(|colour| colour.shade(-0.5)),
            random,
        );
        let (degrees, half_width, half_height) = match is_turned {
            true => (90.0, canvas.half_height, canvas.half_width),
            false => (0.0, canvas.half_width, canvas.half_height),
        };
        canvas.at([0.0, 0.0], degrees, 1.0, |canvas| {
            let theme = theme::of(art);
            let x = half_width * share;
            let tile = 2.0 * x / floor.columns() as f32;
            let y = tile * floor.rows() as f32 / 2.0;
            let place = |row: f32, column: f32| [column * tile - x, row * tile - y];

            canvas.shadow(rectangle(x + WALL, y + WALL), 9.0);
            walls(canvas, &theme, x, y);
            canvas.paint(rectangle(x, y), INK);
            for row in 0..floor.rows() {
                for column in 0..floor.columns() {
                    let centre = place(row as f32 + 0.5, column as f32 + 0.5);
                    canvas.at(centre, 0.0, tile / 20.0, |canvas| {
                        if floor.is_dark(Position::new(row, column)) {
                            dark_tile(canvas, &theme, random);
                        } else {
                            firm_tile(canvas, &theme, random);
                        }
                    });
                }
            }
            for row in 1..floor.rows() {
                for column in 1..floor.columns() {
                    canvas.at(
                        place(row as f32, column as f32),
                        45.0,
                        tile / 20.0,
                        |canvas| {
                            canvas.glaze(rectangle(1.55, 1.55), theme.inlay[(row + column) % 2]);
                        },
                    );
                }
            }
            canvas.wire(rectangle(x + 0.5, y + 0.5), 0.8);
            let [doorway, _] = place(0.0, entrance.column as f32 + 0.5);
            canvas.at([doorway, y], 0.0, 1.0, |canvas| {
                stair(canvas, &theme, tile / 2.0);
            });
            for corner in rectangle(x + WALL * 0.72, y + WALL * 0.72) {
                canvas.at(corner, 0.0, 1.0, |canvas| brazier(canvas, &theme));
            }
            let radius = ((half_height - y) / 2.0 - 0.8).min(15.0);
            canvas.at([0.0, -y - radius - 0.6], 0.0, radius / 100.0, |canvas| {
                medallion(canvas, art, theme.wall);
            });
        });
    })
}

fn walls(canvas: &mut Canvas, theme: &Theme, x: f32, y: f32) {
    canvas.paint(rectangle(x + WALL, y + WALL), theme.wall);
    for (degrees, half_length, out) in [(0.0, x, y), (90.0, y, x), (180.0, x, y), (270.0, y, x)] {
        canvas.at([0.0, 0.0], degrees, 1.0, |canvas| {
            frieze(
                canvas,
                theme.frieze,
                half_length,
                -out - WALL / 2.0,
                WALL - 1.6,
            );
        });
    }
    canvas.wire(rectangle(x + WALL, y + WALL), 0.8);
}

/// A row of repeats about this tall, along the line at `y`.
pub(super) fn frieze(
    canvas: &mut Canvas,
    pattern: fn(&mut Canvas, bool),
    half_length: f32,
    y: f32,
    height: f32,
) {
    let repeats = (2.0 * half_length / height).ceil();
    let step = 2.0 * half_length / repeats;
    for repeat in 0..repeats as usize {
        let x = (repeat as f32 + 0.5) * step - half_length;
        canvas.at([x, y], 0.0, step / 20.0, |canvas| {
            pattern(canvas, repeat % 2 == 1);
        });
    }
}

fn firm_tile(canvas: &mut Canvas, theme: &Theme, random: &mut Random) {
    let stone = theme
        .stone
        .mix(AMBER, random.below(12) as f32 / 100.0)
        .shade(-(random.below(12) as f32) / 100.0);
    canvas.paint(TILE, stone);
    canvas.line(
        "M -9.1 7 L -9.1 -7 L -7 -9.1 L 7 -9.1",
        0.8,
        stone.shade(0.55),
    );
    canvas.line("M 9.1 -7 L 9.1 7 L 7 9.1 L -7 9.1", 0.8, stone.shade(-0.28));
    for (offset, shade) in [(0.3, 0.45), (0.0, -0.17)] {
        canvas.at([offset; 2], 0.0, 1.0, |canvas| {
            canvas.around(4, |canvas, _| {
                canvas.line(theme.carving, 0.55, stone.shade(shade));
            });
        });
    }
}

fn dark_tile(canvas: &mut Canvas, theme: &Theme, random: &mut Random) {
    canvas.paint(TILE, PIT);
    canvas.at([0.0, 0.0], 90.0 * random.below(4) as f32, 1.0, |canvas| {
        (theme.decay)(canvas);
        // What is left of the tile, along two of its edges.
        for shard in [
            "M -7.2 -9.6 L 2 -9.6 L -1 -7.6 L -4 -8.2 L -7.6 -5 L -9.6 -1 L -9.6 -7.2 Z",
            "M 9.6 1 L 9.6 7.2 L 7.2 9.6 L 0 9.6 L 4.6 7.6 L 7.6 5 Z",
        ] {
            canvas.paint(shard, theme.stone.shade(-0.74));
        }
    });
}

fn stair(canvas: &mut Canvas, theme: &Theme, half_width: f32) {
    const STEPS: u8 = 4;
    let tread = (WALL + 3.0) / f32::from(STEPS);
    for step in (0..STEPS).rev().map(f32::from) {
        canvas.at([0.0, (step + 0.5) * tread], 0.0, 1.0, |canvas| {
            let outline = rectangle(half_width + step * 0.9, tread / 2.0);
            canvas.glaze(outline, theme.stone.shade(-0.12 - 0.12 * step));
            canvas.line(outline, 0.4, INK);
        });
    }
}

fn brazier(canvas: &mut Canvas, theme: &Theme) {
    canvas.around(12, |canvas, turn| {
        let colour = theme.inlay[(turn * 12.0).round() as usize % 2];
        canvas.enamel("M -2 -4 Q -2.6 -8 0 -9 Q 2.6 -8 2 -4 Z", colour);
    });
    canvas.enamel(Disc(0.0, 0.0, 5.0), INK);
    for (scale, colour) in [
        (1.0, Colour(0xe2561e)),
        (0.66, GOLD),
        (0.34, Colour(0xfffbe0)),
    ] {
        canvas.at([0.0, 0.0], scale * 70.0, scale, |canvas| {
            canvas.around(6, |canvas, _| {
                canvas.paint("M -1.6 0 Q -2.4 -2.6 0.6 -4.6 Q 0.6 -2.6 2 -1 Z", colour);
            });
        });
    }
}

/// A plate's emblem on a disc of radius 100.
pub(super) fn medallion(canvas: &mut Canvas, art: Art, ground: Colour) {
    canvas.shadow(Disc(0.0, 0.0, 100.0), 24.0);
    canvas.roundel(|canvas| {
        canvas.glaze(Disc(0.0, 0.0, 100.0), ground);
        art.emblem()(canvas);
    });
    canvas.line(Disc(0.0, 0.0, 100.0), 12.0, INK);
    canvas.line(Disc(0.0, 0.0, 100.0), 7.0, GOLD.shade(0.2));
}
