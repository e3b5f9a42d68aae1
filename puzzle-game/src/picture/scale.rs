//! Scaling with a triangle filter. The weights are whole numbers with an exact sum, so a flat
//! colour stays flat, and pieces cut from it stay identical.

use super::Picture;

const WEIGHT_BITS: u32 = 16;
const WHOLE: u32 = 1 << WEIGHT_BITS;

/// The run of source pixels that make one new pixel.
struct Taps {
    first: usize,
    weights: Vec<u32>,
}

/// Taps for `new` pixels, each `step` source pixels wide, centred on a line of `old` pixels.
fn taps(old: usize, new: usize, step: f64) -> Vec<Taps> {
    let margin = ((old as f64 - new as f64 * step) / 2.0).floor().max(0.0);
    let reach = step.max(1.0);
    let taps_at = |index: usize| {
        let centre = margin + (index as f64 + 0.5) * step;
        let first = ((centre - reach + 0.5).max(0.0) as usize).min(old - 1);
        let end = ((centre + reach + 0.5) as usize).clamp(first + 1, old);
        let height = |pixel: usize| (reach - (pixel as f64 + 0.5 - centre).abs()).max(1e-9);
        let total: f64 = (first..end).map(height).sum();
        // Rounding the running sum, not each weight, keeps the total exact.
        let (mut sum, mut given) = (0.0, 0);
        let weights = (first..end).map(|pixel| {
            sum += height(pixel);
            let due = (sum / total * f64::from(WHOLE)).round() as u32;
            due - std::mem::replace(&mut given, due)
        });
        Taps {
            first,
            weights: weights.collect(),
        }
    };
    (0..new).map(taps_at).collect()
}

pub(super) fn cover(source: &Picture, width: usize, height: usize) -> Picture {
    let step = f64::min(
        source.width as f64 / width as f64,
        source.height as f64 / height as f64,
    );
    let across = taps(source.width, width, step);
    let mut rgb = Vec::with_capacity(width * height * 3);
    let mut line = vec![0_u32; source.width * 3];
    for down in taps(source.height, height, step) {
        line.fill(WHOLE / 2);
        for (row, &weight) in (down.first..).zip(&down.weights) {
            for (sum, &byte) in line.iter_mut().zip(source.row(row)) {
                *sum += u32::from(byte) * weight;
            }
        }
        let (pixels, _) = line.as_chunks::<3>();
        for taps in &across {
            let mut sums = [WHOLE / 2; 3];
            for (pixel, weight) in pixels[taps.first..].iter().zip(&taps.weights) {
                sums[0] += (pixel[0] >> WEIGHT_BITS) * weight;
                sums[1] += (pixel[1] >> WEIGHT_BITS) * weight;
                sums[2] += (pixel[2] >> WEIGHT_BITS) * weight;
            }
            rgb.extend(sums.map(|sum| (sum >> WEIGHT_BITS) as u8));
        }
    }
    Picture { width, height, rgb }
}
