//! The margin around the floor, and the key below it.

use super::palette::{self, Colour, Scale};
use super::picture::{Picture, Rectangle};
use super::{font, paint};
use crate::SizeError;

const MARGIN: usize = 16;
const KEY_HEIGHT: usize = 24;
const RAMP_WIDTH: usize = 200;
const DOT: usize = 3;
const GAP: usize = 8;

/// Enough for the key with the longest distance that a floor can have.
const KEY_WIDTH: usize = 600;

/// A picture with its key, and the area left for a floor of `width` × `height` pixels.
pub(super) fn frame(
    width: usize,
    height: usize,
    scale: Scale,
) -> Result<(Picture, Rectangle), SizeError> {
    let inner_width = width.max(KEY_WIDTH);
    let mut picture = Picture::new(inner_width + 2 * MARGIN, height + KEY_HEIGHT + 3 * MARGIN)?;
    let mut key = Key {
        picture: &mut picture,
        left: MARGIN,
        top: height + 2 * MARGIN,
    };
    key.swatch(palette::BLACK, "DARK");
    match scale {
        Scale::NoFirmTile => {}
        Scale::NoDarkTile => key.swatch(palette::UNMEASURED, "FIRM"),
        Scale::UpTo { greatest, .. } => {
            key.swatch(palette::PLATE, "PLATE");
            key.ramp(&scale.label(greatest));
        }
    }
    let area = Rectangle {
        left: MARGIN + (inner_width - width) / 2,
        top: MARGIN,
        width,
        height,
    };
    Ok((picture, area))
}

/// Lays the key out from left to right.
struct Key<'a> {
    picture: &'a mut Picture,
    left: usize,
    top: usize,
}

impl Key<'_> {
    fn take(&mut self, width: usize) -> Rectangle {
        let area = Rectangle {
            left: self.left,
            top: self.top,
            width,
            height: KEY_HEIGHT,
        };
        self.left += width + GAP;
        area
    }

    fn text(&mut self, text: &str) {
        let area = self.take(font::width(text, DOT));
        font::write(self.picture, area, text, DOT, palette::BLACK);
    }

    fn swatch(&mut self, colour: Colour, name: &str) {
        let area = self.take(KEY_HEIGHT);
        paint::roomy_cell(self.picture, area, colour, colour == palette::PLATE);
        self.text(name);
        self.left += 2 * GAP;
    }

    fn ramp(&mut self, greatest: &str) {
        self.text("1");
        let area = self.take(RAMP_WIDTH);
        for step in 0..RAMP_WIDTH {
            let colour = palette::ramp(step as f64 / (RAMP_WIDTH - 1) as f64);
            self.picture.fill(
                Rectangle {
                    left: area.left + step,
                    width: 1,
                    ..area
                },
                colour,
            );
        }
        self.text(greatest);
    }
}
