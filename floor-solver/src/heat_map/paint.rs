//! The floor itself.

use alloc::vec::Vec;

use super::cells::Cells;
use super::palette::{self, Colour};
use super::picture::{Picture, Rectangle};
use super::{font, markers};

/// The least pixels along a cell for it to have grid lines, and to hold its own plate marker.
const ROOMY_CELL: usize = 12;

/// The least pixels along a cell for it to have its distance written in.
const LABELLED_CELL: usize = 24;

pub(super) fn floor(picture: &mut Picture, area: Rectangle, cells: &Cells) {
    let (layout, scale) = (cells.layout, cells.scale);
    let (width, height) = (layout.across.pixels_per_cell, layout.down.pixels_per_cell);
    let size = layout.cell_size();
    let mut small_plates = Vec::new();
    for row in 0..layout.down.cells() {
        for column in 0..layout.across.cells() {
            let cell = cells.get(row, column);
            let is_plate = scale.is_plate(cell);
            let colour = if is_plate {
                palette::PLATE
            } else {
                scale.colour(cell)
            };
            let place = Rectangle {
                left: area.left + column * width,
                top: area.top + row * height,
                width,
                height,
            };
            if size < ROOMY_CELL {
                picture.fill(place, colour);
                // One past the limit is enough to tell that there are too many.
                if is_plate && small_plates.len() <= markers::MOST_PLATES {
                    small_plates.push(place);
                }
                continue;
            }
            let inside = roomy_cell(picture, place, colour, is_plate);
            if size >= LABELLED_CELL && cell.distance > 0 {
                let label = scale.label(cell.distance);
                let fits = |&dot: &usize| font::width(&label, dot).max(8 * dot) <= size * 2 / 3;
                if let Some(dot) = (1..=3).rfind(fits) {
                    font::write(picture, inside, &label, dot, palette::ink(colour));
                }
            }
        }
    }
    markers::ring_plates(picture, &small_plates);
}

/// Paints a cell with grid lines on its right and below, and returns what is left inside them.
pub(super) fn roomy_cell(
    picture: &mut Picture,
    place: Rectangle,
    colour: Colour,
    is_plate: bool,
) -> Rectangle {
    let inside = Rectangle {
        width: place.width - 1,
        height: place.height - 1,
        ..place
    };
    picture.fill(place, palette::blend(colour, palette::BLACK, 0.3));
    picture.fill(inside, colour);
    if is_plate {
        let radius = inside.width.min(inside.height) as f64 / 2.0;
        picture.ring(inside, radius * 0.76, radius * 0.92, palette::WHITE);
    }
    inside
}
