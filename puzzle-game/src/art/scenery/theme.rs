//! What sets each hall apart: its colours, its frieze, its tiles' carving and its kind of decay.

use crate::Art;
use crate::art::canvas::{
    AMBER, CORAL, Canvas, Colour, Disc, GOLD, INK, IVORY, JADE, LAPIS, PLUM, RUST, TEAL,
};

pub(super) struct Theme {
    /// The firm tiles.
    pub(super) stone: Colour,
    /// The small stones where four tiles meet.
    pub(super) inlay: [Colour; 2],
    pub(super) wall: Colour,
    /// One repeat of the wall's pattern, from -10 to 10 both ways. It is told if it is an odd one.
    pub(super) frieze: fn(&mut Canvas, bool),
    /// A quarter of a tile's carving, on a tile from -10 to 10.
    pub(super) carving: &'static str,
    /// What has broken a dark tile, from -10 to 10.
    pub(super) decay: fn(&mut Canvas),
}

/// Each hall takes after the plate that it hides.
pub(super) fn of(art: Art) -> Theme {
    match art {
        Art::Lion => Theme {
            stone: Colour(0xe8c58c),
            inlay: [TEAL, CORAL],
            wall: LAPIS.shade(-0.45),
            frieze: lotuses,
            carving: "M 0 -1.2 Q 2.6 -4 0 -6.6 Q -2.6 -4 0 -1.2 M 1.4 -1.4 L 3.8 -3.8",
            decay: embers,
        },
        Art::Owl => Theme {
            stone: Colour(0xcfd2a6),
            inlay: [JADE, PLUM],
            wall: PLUM.shade(-0.55),
            frieze: olives,
            carving: "M 0.6 -0.6 Q 0.6 -5.6 5.2 -5.2 Q 5.6 -0.6 0.6 -0.6 L 3.6 -3.6",
            decay: roots,
        },
        Art::Fish => Theme {
            stone: Colour(0xbfdcd8),
            inlay: [LAPIS, AMBER],
            wall: LAPIS.shade(-0.35),
            frieze: waves,
            carving: "M 0 0 C 0.5 -3.5 4.5 -6 6 -2.4 C 6.6 0 3.6 0.6 3.4 -1.6",
            decay: water,
        },
        Art::Scarab => Theme {
            stone: Colour(0xdcae94),
            inlay: [PLUM, TEAL],
            wall: RUST.shade(-0.6),
            frieze: feathers,
            carving: "M 0 -6.6 L 6.6 0 M 0 -4 L 4 0 M 0 -1.4 L 1.4 0",
            decay: cobweb,
        },
        Art::Ship | Art::Sun => Theme {
            stone: Colour(0xf0e4c6),
            inlay: [AMBER, LAPIS],
            wall: LAPIS.shade(-0.6),
            frieze: stars,
            carving: "M 0 -6.8 L 1.1 -2.6 L 3.8 -3.8 L 2.6 -1.1 L 6.8 0",
            decay: night,
        },
    }
}

pub(super) fn lotuses(canvas: &mut Canvas, odd: bool) {
    canvas.line(
        "M -10 5 Q -10 9 -5 9 Q 0 9 0 5 Q 0 9 5 9 Q 10 9 10 5",
        1.0,
        GOLD,
    );
    let colour = if odd { CORAL } else { TEAL };
    canvas.mirrored(|canvas| canvas.enamel("M 0 6 Q 8 4 8.6 -5 Q 1 -3 0 6 Z", colour));
    canvas.enamel("M 0 6 Q 5.4 -2 0 -8 Q -5.4 -2 0 6 Z", IVORY);
}

fn olives(canvas: &mut Canvas, odd: bool) {
    canvas.wire("M -10 0 Q -5 -3 0 0 Q 5 3 10 0", 0.9);
    canvas.enamel("M -7 -1 Q -5 -9 5 -7.5 Q 1 -1 -7 -1 Z", JADE.shade(0.15));
    canvas.enamel("M -3 0 Q -1 9 9 7.5 Q 5 1 -3 0 Z", JADE.shade(-0.1));
    canvas.gem([-6.5, 5.0], 2.2, if odd { CORAL } else { AMBER });
}

fn waves(canvas: &mut Canvas, odd: bool) {
    canvas.enamel(
        "M -10 9 L -10 5 C -5 4 -6 -7.5 2 -7.5 C 9 -7.5 9 0.5 4 0 C 6 -4 -0.5 -4 0 1 Q 1 6 10 5 L 10 9 Z",
        TEAL.shade(if odd { 0.3 } else { 0.0 }),
    );
    canvas.paint(Disc(-7.0, -5.5, 1.2), IVORY);
}

pub(super) fn feathers(canvas: &mut Canvas, odd: bool) {
    let colours = if odd { [TEAL, AMBER] } else { [CORAL, LAPIS] };
    for (x, colour) in [-5.0, 5.0].into_iter().zip(colours) {
        canvas.at([x, 0.0], 0.0, 1.0, |canvas| {
            canvas.enamel("M -7 -8 L 1 -8 L 7 0 L 1 8 L -7 8 L -1 0 Z", colour);
        });
    }
}

fn stars(canvas: &mut Canvas, odd: bool) {
    if odd {
        canvas.enamel("M 3 -7 C -9 -8 -9 8 3 7 C -3.5 4 -3.5 -4 3 -7 Z", IVORY);
        canvas.gem([3.5, 0.0], 1.7, CORAL);
    } else {
        for (degrees, scale, colour) in [(45.0, 0.8, AMBER), (0.0, 1.0, GOLD)] {
            canvas.at([0.0, 0.0], degrees, scale, |canvas| {
                canvas.enamel(
                    "M 0 -9 L 2.2 -2.2 L 9 0 L 2.2 2.2 L 0 9 L -2.2 2.2 L -9 0 L -2.2 -2.2 Z",
                    colour,
                );
            });
        }
    }
}

const FISSURES: &str =
    "M -8 -6 L -3 -3 L 1 -4 L 3 1 L 8 3 M -3 -3 L -4 3 L -1 8 M 3 1 L 0 4 L -4 3 M 1 -4 L 4 -8";

fn embers(canvas: &mut Canvas) {
    canvas.line(FISSURES, 1.7, RUST.shade(-0.6));
    canvas.line(FISSURES, 0.5, RUST.shade(0.1));
}

fn roots(canvas: &mut Canvas) {
    let roots = "M -8 -7 C -2 -6 -4 2 2 2 Q 6 2 8 7 M -3 -2 Q 2 -3 5 -8 M -1 1.4 Q -3 6 -7 7";
    canvas.line(roots, 2.6, INK.shade(-0.6));
    canvas.line(roots, 1.4, RUST.mix(JADE, 0.4).shade(-0.4));
    canvas.paint(
        "M 2 -3.6 Q 5 -6 7.6 -2.6 Q 4.6 -0.6 2 -3.6 Z",
        JADE.shade(-0.35),
    );
}

fn water(canvas: &mut Canvas) {
    for (radius, shade) in [(7.2, -0.66), (4.6, -0.5), (2.0, -0.3)] {
        canvas.line(
            Disc(0.6, 0.4, radius),
            0.7,
            TEAL.mix(LAPIS, 0.5).shade(shade),
        );
    }
}

fn cobweb(canvas: &mut Canvas) {
    canvas.around(7, |canvas, _| {
        canvas.line(
            "M 0 0 L 0 -8.4 M 0 -3.4 Q 1 -2.2 2.66 -2.12 M 0 -6.4 Q 2.1 -4.4 5 -4",
            0.35,
            IVORY.shade(-0.58),
        );
    });
}

fn night(canvas: &mut Canvas) {
    canvas.line(FISSURES, 1.7, LAPIS.shade(-0.55));
    canvas.line(FISSURES, 0.5, LAPIS.mix(PLUM, 0.4).shade(0.1));
}
