//! Rival distance transforms, each with its input already in the form that it wants.

use std::collections::VecDeque;

use floor_solver::{Floor, Position};
use image::{GrayImage, Luma};

/// The floor as imageproc reads it: distances are measured from the pixels that are not 0.
pub fn to_image(floor: &Floor) -> GrayImage {
    GrayImage::from_fn(floor.columns() as u32, floor.rows() as u32, |x, y| {
        Luma([u8::from(
            floor.is_dark(Position::new(y as usize, x as usize)),
        )])
    })
}

/// Multi-source breadth-first search over a byte per tile, as a textbook gives it.
#[derive(Debug, Default)]
pub struct TextbookBfs {
    distances: Vec<u32>,
    queue: VecDeque<(u32, u32)>,
}

impl TextbookBfs {
    /// Finds each pixel's Chebyshev distance to one that is not 0.
    pub fn run(&mut self, dark: &GrayImage) {
        let (width, height) = dark.dimensions();
        let index = |x: u32, y: u32| y as usize * width as usize + x as usize;
        self.distances.clear();
        self.distances.resize(dark.len(), u32::MAX);
        for (x, y, _) in dark.enumerate_pixels().filter(|(.., pixel)| pixel[0] != 0) {
            self.distances[index(x, y)] = 0;
            self.queue.push_back((x, y));
        }
        while let Some((x, y)) = self.queue.pop_front() {
            let farther = self.distances[index(x, y)] + 1;
            for y in y.saturating_sub(1)..height.min(y + 2) {
                for x in x.saturating_sub(1)..width.min(x + 2) {
                    if self.distances[index(x, y)] == u32::MAX {
                        self.distances[index(x, y)] = farther;
                        self.queue.push_back((x, y));
                    }
                }
            }
        }
    }

    /// The distances of the last run, in reading order.
    pub fn distances(&self) -> &[u32] {
        &self.distances
    }
}
