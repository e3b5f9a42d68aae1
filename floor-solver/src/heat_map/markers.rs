//! Rings around plate tiles that are too small to be found by eye.

use alloc::vec::Vec;

use super::palette::{BLACK, PLATE, WHITE};
use super::picture::{Picture, Rectangle};

/// With more plate cells than this, their colour alone shows well enough.
pub(super) const MOST_PLATES: usize = 4096;

/// With more rings than this, they are drawn small so as not to hide the floor.
const MOST_LARGE_RINGS: usize = 100;

pub(super) fn ring_plates(picture: &mut Picture, plates: &[Rectangle]) {
    let Some(first) = plates.first().filter(|_| plates.len() <= MOST_PLATES) else {
        return;
    };
    let cell_radius = first.width.min(first.height) as f64 * 0.75;
    let picture_side = f64::from(picture.width().max(picture.height()));
    let mut radius = cell_radius + (picture_side / 100.0).max(3.0);
    let mut rings = spread_out(plates, radius);
    if rings.len() > MOST_LARGE_RINGS {
        radius = cell_radius + 2.5;
        rings = spread_out(plates, radius);
    }
    // Rings that cover much of the picture would say less than the red under them.
    let picture_area = f64::from(picture.width()) * f64::from(picture.height());
    if rings.len() > MOST_LARGE_RINGS
        && rings.len() as f64 * (2.0 * radius).powi(2) > picture_area / 8.0
    {
        return;
    }
    let thickness = (radius / 5.0).clamp(1.0, 3.0);
    for &place in &rings {
        // One red pixel is lost in a large picture.
        picture.ring(place, -1.0, radius / 5.0, PLATE);
        picture.ring(place, radius - 1.0, radius + thickness + 1.0, BLACK);
        picture.ring(place, radius, radius + thickness, WHITE);
    }
}

/// The plates to ring, so that no ring runs through a plate that another has in its middle.
fn spread_out(plates: &[Rectangle], radius: f64) -> Vec<Rectangle> {
    let apart = (2.0 * radius) as usize;
    let mut chosen: Vec<Rectangle> = Vec::new();
    for &plate in plates {
        let mut recent = chosen
            .iter()
            .rev()
            .take_while(|ring| plate.top - ring.top < apart);
        if !recent.any(|ring| ring.left.abs_diff(plate.left) < apart) {
            chosen.push(plate);
        }
    }
    chosen
}
