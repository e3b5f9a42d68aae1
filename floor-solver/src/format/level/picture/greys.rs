//! How a picture's greys become tiles.

use alloc::vec::Vec;

use fearless_simd::dispatch;
use fearless_simd::prelude::*;

use crate::SizeError;
use crate::format::Doubt;
use crate::format::level::{Kind, Legend, grid};
use crate::support::simd::{self, vectorised};

/// A grey below this, of 255, is dark, unless the reader is given another threshold.
const DEFAULT_THRESHOLD: u8 = 128;

/// A grey from this one to as far below white is neither near black nor near white.
const FIRST_MIDDLING: u8 = 32;

/// The grey that ROS saves unknown ground with.
const UNKNOWN: u8 = 205;

/// What the transparent parts of a PNG mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Transparency {
    /// The picture lies on white, so they are firm, as light pixels are.
    White,
    /// The picture lies on black, so they are dark, and light pixels are firm.
    Black,
    /// They are firm, and whatever is painted is dark, in any colour.
    Mask,
}

/// Tells dark from light, and counts the pixels for which that was a close call.
#[derive(Debug)]
pub(super) struct Greys {
    pub(super) threshold: u8,
    /// White is dark and black is firm.
    pub(super) is_negated: bool,
    pub(super) is_unknown_dark: bool,
    #[cfg_attr(not(feature = "png"), allow(dead_code))]
    pub(super) transparency: Transparency,
    /// The shares of red, green and blue in a grey, in thousandths.
    #[cfg_attr(not(feature = "png"), allow(dead_code))]
    pub(super) weights: [u32; 3],
    middling: u64,
    unknown: u64,
    /// The least and the most of the greys, and of the same once the threshold is taken from them
    /// with wrapping. So these are the darkest, the lightest, the darkest firm and the lightest dark.
    extremes: [u8; 4],
    /// The [`CLEAR`] and [`LIGHT`] of all pixels.
    pub(super) sorts: u8,
}

/// A pixel is more transparent than not.
pub(super) const CLEAR: u8 = 1;
/// A pixel is all but opaque, and firm.
pub(super) const LIGHT: u8 = 2;

impl Greys {
    pub(super) fn new(legend: &Legend) -> Self {
        Self {
            threshold: legend.threshold.unwrap_or(DEFAULT_THRESHOLD),
            is_negated: false,
            is_unknown_dark: false,
            transparency: legend.transparency.unwrap_or(Transparency::White),
            // Rec. 601 luma.
            weights: [299, 587, 114],
            middling: 0,
            unknown: 0,
            extremes: [u8::MAX, 0, u8::MAX, 0],
            sorts: 0,
        }
    }

    /// Appends a word for each 64 greys or part of them, each of which stands for `pixels` pixels.
    pub(super) fn pack(
        &mut self,
        greys: &[u8],
        pixels: u64,
        words: &mut Vec<u64>,
    ) -> Result<(), SizeError> {
        let (threshold, flip) = (self.threshold, if self.is_negated { u8::MAX } else { 0 });
        let dark_unknown = if self.is_unknown_dark { u64::MAX } else { 0 };
        let (mut middling, mut unknown) = (0, 0);
        dispatch!(simd::detect(), simd => {
            grid::pack(simd, greys, words, #[inline(always)] |block, real| {
                let block = block ^ flip;
                let is_unknown = block.simd_eq(UNKNOWN).to_bitmask() & real;
                let is_middling = (block - FIRST_MIDDLING).simd_le(u8::MAX - 2 * FIRST_MIDDLING);
                middling += u64::from((is_middling.to_bitmask() & real).count_ones());
                unknown += u64::from(is_unknown.count_ones());
                block.simd_lt(threshold).to_bitmask() | is_unknown & dark_unknown
            })
        })?;
        if pixels > 0 {
            self.extremes = vectorised!(simd::detect(), {
                let [mut least, mut most, mut least_past, mut most_past] = self.extremes;
                for &grey in greys {
                    let past = grey.wrapping_sub(threshold);
                    (least, most) = (least.min(grey), most.max(grey));
                    (least_past, most_past) = (least_past.min(past), most_past.max(past));
                }
                [least, most, least_past, most_past]
            });
        }
        self.middling += middling * pixels;
        self.unknown += unknown * pixels;
        Ok(())
    }

    /// Whether there is just one dark grey and one firm one, so that no other floor could be meant.
    fn has_two_tones(&self) -> bool {
        let [darkest, lightest, darkest_firm, lightest_dark] = self.extremes;
        let past = |grey: u8| grey.wrapping_sub(self.threshold);
        darkest != lightest && (past(lightest), past(darkest)) == (darkest_firm, lightest_dark)
    }

    /// Asks about whatever the legend has not settled in a picture of so many pixels.
    pub(super) fn check(&self, kind: Kind, pixels: u64, legend: &Legend) -> Result<(), Doubt> {
        let percent = (u128::from(self.middling) * 100 / u128::from(pixels)) as u8;
        let [darkest, lightest, ..] = self.extremes;
        // A PNG with smoothed edges has a little of every grey.
        let is_mapped = kind == Kind::Pgm || self.unknown >= self.middling / 10;
        if self.sorts == CLEAR | LIGHT && legend.transparency.is_none() {
            Err(Doubt::LightOnTransparent)
        } else if legend.threshold.is_some() {
            Ok(())
        } else if self.unknown > 0 && is_mapped {
            let pixels = self.unknown;
            Err(Doubt::UnknownGround { pixels })
        } else if percent >= 10 && !self.has_two_tones() {
            Err(Doubt::MidGreys { percent })
        } else if (1..self.threshold).contains(&lightest) {
            Err(Doubt::DarkGreys { darkest, lightest })
        } else {
            Ok(())
        }
    }

    /// Gives the grey of a pixel, and whether it is [`CLEAR`] or [`LIGHT`]. It has no branch, so that
    /// it vectorises.
    #[cfg(feature = "png")]
    pub(super) fn mixer(&self) -> impl Fn([u8; 4]) -> (u8, u8) + Copy + use<> {
        const WHITE: u32 = 255_000;
        let ([of_red, of_green, of_blue], ground) = match self.transparency {
            Transparency::White => (self.weights, WHITE),
            Transparency::Black => (self.weights, 0),
            Transparency::Mask => ([0; 3], WHITE),
        };
        let threshold = u32::from(self.threshold);
        #[inline(always)]
        move |pixel| {
            let [red, green, blue, alpha] =
                [0, 8, 16, 24].map(|at| u32::from_le_bytes(pixel) >> at & 255);
            let luma = of_red * red + of_green * green + of_blue * blue;
            let grey = (luma * alpha + ground * (255 - alpha) + WHITE / 2) / WHITE;
            let is_light = (alpha >= 224) & (grey >= threshold);
            (
                grey as u8,
                u8::from(alpha < 128) * CLEAR + u8::from(is_light) * LIGHT,
            )
        }
    }
}
