//! The colours, and which distance gets which.

use alloc::format;
use alloc::string::String;

pub(super) type Colour = [u8; 3];

pub(super) const BLACK: Colour = [0, 0, 0];
pub(super) const WHITE: Colour = [255, 255, 255];
pub(super) const PLATE: Colour = [214, 30, 20];
/// A firm tile on a floor with nothing to measure from.
pub(super) const UNMEASURED: Colour = [200, 200, 200];

/// The start of viridis is left out, as it is too close to the black of dark tiles.
const VIRIDIS_START: f64 = 0.15;

/// What decides the colour of a block of one or more tiles.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    /// Of its farthest tile, as the solver gives it. 0 if all are dark.
    pub(super) distance: u64,
    pub(super) dark_share: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    NoDarkTile,
    NoFirmTile,
    /// Distances from 1 to `greatest`, which may be the squares of lengths.
    UpTo {
        greatest: u64,
        squared: bool,
    },
}

impl Scale {
    pub(super) fn is_plate(self, cell: Cell) -> bool {
        matches!(self, Self::UpTo { greatest, .. } if greatest == cell.distance)
    }

    pub(super) fn colour(self, cell: Cell) -> Colour {
        match self {
            Self::NoDarkTile => UNMEASURED,
            Self::UpTo { greatest, .. } if cell.distance > 0 => {
                let span = self.length(greatest) - 1.0;
                let heat = if span > 0.0 {
                    (self.length(cell.distance) - 1.0) / span
                } else {
                    1.0
                };
                blend(ramp(heat), BLACK, cell.dark_share)
            }
            _ => BLACK,
        }
    }

    /// A distance in digits, with one decimal where it is not whole.
    pub(super) fn label(self, distance: u64) -> String {
        let length = self.length(distance);
        format!("{length:.*}", usize::from(length.fract() != 0.0))
    }

    fn length(self, distance: u64) -> f64 {
        match self {
            Self::UpTo { squared: true, .. } => (distance as f64).sqrt(),
            _ => distance as f64,
        }
    }
}

/// The colour of a `heat` from 0 to 1.
pub(super) fn ramp(heat: f64) -> Colour {
    colorous::VIRIDIS
        .eval_continuous(VIRIDIS_START + (1.0 - VIRIDIS_START) * heat)
        .as_array()
}

/// `under`, with a `share` of `over` mixed in.
pub(super) fn blend(under: Colour, over: Colour, share: f64) -> Colour {
    let mix = |channel: usize| {
        f64::from(under[channel]) * (1.0 - share) + f64::from(over[channel]) * share
    };
    core::array::from_fn(|channel| (mix(channel) + 0.5) as u8)
}

/// Black or white, whichever shows better on `background`.
pub(super) fn ink(background: Colour) -> Colour {
    let [red, green, blue] = background.map(u32::from);
    if 299 * red + 587 * green + 114 * blue > 120_000 {
        BLACK
    } else {
        WHITE
    }
}
