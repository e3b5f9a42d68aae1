//! Tile sets as the bytes of a texture.

use core::array;

use super::words::{BITS, Ones};
use super::{SizeError, TileSet};

impl TileSet {
    /// Overwrites `bytes` with one pixel for each tile, in reading order: `inside` for the tiles of
    /// the set, and `outside` for the rest. A pixel may have any number of bytes.
    ///
    /// # Errors
    ///
    /// If `bytes` does not hold exactly one pixel for each tile.
    ///
    /// ```
    /// use floor_solver::TileSet;
    ///
    /// let lit = TileSet::from_fn(2, 2, |at| at.row == at.column)?;
    /// let mut grey = [0; 4];
    /// lit.write_bytes(&mut grey, [255], [40])?;
    /// assert_eq!(grey, [255, 40, 40, 255]);
    ///
    /// let mut rgba = [0; 16];
    /// lit.write_bytes(&mut rgba, [0, 0, 0, 0], [0, 0, 0, 255])?;
    /// assert_eq!(rgba[..8], [0, 0, 0, 0, 0, 0, 0, 255]);
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn write_bytes<const N: usize>(
        &self,
        bytes: &mut [u8],
        inside: [u8; N],
        outside: [u8; N],
    ) -> Result<(), SizeError> {
        let pixels = self.as_pixels(bytes)?;
        let nibbles: [[[u8; N]; 4]; 16] = array::from_fn(|bits| {
            array::from_fn(|bit| {
                if bits >> bit & 1 == 1 {
                    inside
                } else {
                    outside
                }
            })
        });
        let octets: [[[[u8; N]; 4]; 2]; 256] =
            array::from_fn(|bits| [nibbles[bits % 16], nibbles[bits / 16]]);
        let spread = |word: u64, pixels: &mut [[u8; N]; BITS]| {
            let eights = pixels.as_chunks_mut().0.as_chunks_mut().0;
            for (eight, bits) in eights.iter_mut().zip(word.to_le_bytes()) {
                *eight = octets[usize::from(bits)];
            }
        };
        let rows = self.as_words().chunks_exact(self.bits.stride());
        for (pixels, words) in pixels.chunks_exact_mut(self.columns()).zip(rows) {
            let (whole, rest) = pixels.as_chunks_mut();
            for (pixels, &word) in whole.iter_mut().zip(words) {
                spread(word, pixels);
            }
            if let Some(&word) = words.get(whole.len()) {
                let mut last = [outside; BITS];
                spread(word, &mut last);
                rest.copy_from_slice(&last[..rest.len()]);
            }
        }
        Ok(())
    }

    /// As [`write_bytes`](Self::write_bytes), but leaves the pixels of the other tiles as they are,
    /// so that one set can be drawn over another.
    ///
    /// # Errors
    ///
    /// As for [`write_bytes`](Self::write_bytes).
    ///
    /// ```
    /// use floor_solver::TileSet;
    ///
    /// let mut grey = [1, 2, 3];
    /// TileSet::from_fn(1, 3, |at| at.column == 1)?.paint_bytes(&mut grey, [255])?;
    /// assert_eq!(grey, [1, 255, 3]);
    /// # Ok::<(), floor_solver::SizeError>(())
    /// ```
    pub fn paint_bytes<const N: usize>(
        &self,
        bytes: &mut [u8],
        inside: [u8; N],
    ) -> Result<(), SizeError> {
        let pixels = self.as_pixels(bytes)?;
        for (row, words) in self.as_words().chunks_exact(self.bits.stride()).enumerate() {
            for (index, &word) in words.iter().enumerate() {
                paint_word(
                    word,
                    &mut pixels[row * self.columns() + index * BITS..],
                    inside,
                );
            }
        }
        Ok(())
    }

    /// `bytes` as one pixel for each tile.
    pub(crate) fn as_pixels<'a, const N: usize>(
        &self,
        bytes: &'a mut [u8],
    ) -> Result<&'a mut [[u8; N]], SizeError> {
        const { assert!(N > 0, "a pixel has at least one byte") };
        let expected = (self.rows() as u64 * self.columns() as u64).saturating_mul(N as u64);
        match bytes.len() as u64 {
            found if found == expected => Ok(bytes.as_chunks_mut().0),
            found => Err(SizeError::WrongLength { expected, found }),
        }
    }
}

/// Paints the pixels whose bits are set in `word`.
#[inline(always)]
pub(crate) fn paint_word<const N: usize>(word: u64, pixels: &mut [[u8; N]], inside: [u8; N]) {
    if word == 0 {
        return;
    }
    let Some(pixels) = pixels.first_chunk_mut::<BITS>() else {
        return Ones(word).for_each(|bit| pixels[bit] = inside);
    };
    let (masks, paint) = (const { &masks::<N>() }, [inside; 8]);
    for (eight, bits) in pixels
        .as_chunks_mut::<8>()
        .0
        .iter_mut()
        .zip(word.to_le_bytes())
    {
        let (mut blend, mask) = (*eight, masks[usize::from(bits)]);
        for (at, byte) in blend.as_flattened_mut().iter_mut().enumerate() {
            *byte ^= (*byte ^ paint.as_flattened()[at]) & mask.as_flattened()[at];
        }
        *eight = blend;
    }
}

/// For each eight bits, eight pixels that are all ones where the bit is.
const fn masks<const N: usize>() -> [[[u8; N]; 8]; 256] {
    let (mut masks, mut at) = ([[[0; N]; 8]; 256], 0);
    while at < 256 * 8 {
        if (at / 8) >> (at % 8) & 1 == 1 {
            masks[at / 8][at % 8] = [u8::MAX; N];
        }
        at += 1;
    }
    masks
}
