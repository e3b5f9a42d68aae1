//! The game's own pictures, drawn by code at any size.

mod beasts;
mod canvas;
#[cfg(feature = "app")]
pub(crate) mod scenery;
mod setting;
mod voyage;

use std::{fmt, str::FromStr};

use tiny_skia::Pixmap;

use crate::excerpt::excerpt;
use crate::{Picture, PictureError, picture, random::Random};
use canvas::{AMBER, CORAL, Canvas, Colour, JADE, LAPIS, PLUM, RUST, TEAL};

/// One of the plates: an enamelled emblem on a mosaic, in a frame of writing.
///
/// ```
/// use puzzle_game::Art;
///
/// let lion = Art::Lion.draw(160, 120)?;
/// assert_eq!(lion.as_rgb().len(), 160 * 120 * 3);
/// assert_eq!("Owl".parse(), Ok(Art::Owl));
/// assert!("emu".parse::<Art>().is_err());
/// # Ok::<(), puzzle_game::PictureError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Art {
    /// A lion's head in its mane.
    Lion,
    /// An owl on an olive branch.
    Owl,
    /// Two fish circling a lotus.
    Fish,
    /// A winged scarab.
    Scarab,
    /// A ship under sail.
    Ship,
    /// The face of the sun.
    Sun,
}

impl Art {
    /// Every plate, in the order that the adventure finds them.
    pub const ALL: &[Self] = &[
        Self::Lion,
        Self::Owl,
        Self::Fish,
        Self::Scarab,
        Self::Ship,
        Self::Sun,
    ];

    /// The name in lower case, which `parse` reads back.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lion => "lion",
            Self::Owl => "owl",
            Self::Fish => "fish",
            Self::Scarab => "scarab",
            Self::Ship => "ship",
            Self::Sun => "sun",
        }
    }

    /// Draws the plate to fill this many pixels, whatever their shape. The design is fixed, but
    /// the exact pixels may differ between platforms and releases; no rule depends on them.
    ///
    /// # Errors
    /// If the size is zero or past the limits of [`Picture`].
    pub fn draw(self, width: usize, height: usize) -> Result<Picture, PictureError> {
        render(width, height, self as u64, |canvas, random| {
            setting::mosaic(canvas, &self.colours(), random);
            self.emblem()(canvas);
            setting::crackle(canvas, random);
            setting::frame(canvas, random);
        })
    }

    fn emblem(self) -> fn(&mut Canvas) {
        match self {
            Self::Lion => beasts::lion,
            Self::Owl => beasts::owl,
            Self::Fish => voyage::fish,
            Self::Scarab => beasts::scarab,
            Self::Ship => voyage::ship,
            Self::Sun => voyage::sun,
        }
    }

    /// Of the mosaic, clockwise from the top.
    fn colours(self) -> [Colour; 4] {
        match self {
            Self::Lion => [TEAL, LAPIS, PLUM, JADE],
            Self::Owl => [LAPIS.shade(-0.3), PLUM, CORAL.shade(-0.2), TEAL.shade(-0.3)],
            Self::Fish => [JADE, TEAL, LAPIS, PLUM],
            Self::Scarab => [AMBER, CORAL, PLUM, RUST],
            Self::Ship => [LAPIS, CORAL, AMBER, TEAL],
            Self::Sun => [LAPIS, TEAL, CORAL, PLUM],
        }
    }
}

fn render(
    width: usize,
    height: usize,
    seed: u64,
    draw: impl FnOnce(&mut Canvas, &mut Random),
) -> Result<Picture, PictureError> {
    picture::check_size(width, height)?;
    let pixmap =
        Pixmap::new(width as u32, height as u32).ok_or(PictureError::TooLarge { width, height })?;
    let (mut canvas, mut random) = (Canvas::new(pixmap), Random::new(seed));
    draw(&mut canvas, &mut random);
    Picture::from_rgb(width, height, weathered(&canvas.into_pixmap(), &mut random))
}

impl fmt::Display for Art {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Art {
    type Err = ParseArtError;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let named = |art: &Self| name.eq_ignore_ascii_case(art.name());
        Self::ALL
            .iter()
            .copied()
            .find(named)
            .ok_or_else(|| ParseArtError {
                text: excerpt(name),
            })
    }
}

/// Text that names no [`Art`].
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{text:?} is not lion, owl, fish, scarab, ship or sun")]
pub struct ParseArtError {
    /// The start of the text.
    pub text: String,
}

/// Adds a fine grain.
fn weathered(pixmap: &Pixmap, random: &mut Random) -> Vec<u8> {
    let mut rgb = vec![0; pixmap.data().len() / 4 * 3];
    for (new, old) in rgb
        .as_chunks_mut::<3>()
        .0
        .iter_mut()
        .zip(pixmap.data().as_chunks::<4>().0)
    {
        let light = 245 + (random.next() % 12) as u16;
        let dim = |byte: u8| ((byte as u16 * light) >> 8) as u8;
        *new = [dim(old[0]), dim(old[1]), dim(old[2])];
    }
    rgb
}
