//! How a picture's greys become tiles.

use core::ops::RangeInclusive;

/// A grey below this, of 255, is dark, unless the reader is given another threshold.
pub(in crate::format) const DEFAULT_THRESHOLD: u8 = 128;

/// Neither near black nor near white.
const MIDDLE: RangeInclusive<u8> = 32..=223;

/// Tells dark from light, and counts the pixels for which that was a close call.
#[derive(Debug)]
pub(in crate::format) struct Greys {
    threshold: u8,
    pub(in crate::format) middling: u64,
}

impl Greys {
    pub(in crate::format) fn new(threshold: u8) -> Self {
        Self {
            threshold,
            middling: 0,
        }
    }

    #[inline]
    pub(in crate::format) fn is_dark(&mut self, grey: u8) -> bool {
        self.middling += u64::from(MIDDLE.contains(&grey));
        grey < self.threshold
    }
}

/// The grey of a pixel laid over white. It takes grey or RGB samples, with or without alpha.
#[cfg(feature = "png")]
#[inline]
pub(super) fn of_pixel(pixel: &[u8]) -> u8 {
    // Rec. 601 luma, in thousandths.
    let luma = |red: u8, green: u8, blue: u8| {
        299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)
    };
    let (luma, alpha) = match *pixel {
        [grey, alpha] => (luma(grey, grey, grey), alpha),
        [red, green, blue] => (luma(red, green, blue), u8::MAX),
        [red, green, blue, alpha] => (luma(red, green, blue), alpha),
        _ => return pixel[0],
    };
    const WHITE: u32 = 255_000;
    let ink = (WHITE - luma) * u32::from(alpha);
    ((WHITE * 255 - ink + WHITE / 2) / WHITE) as u8
}
