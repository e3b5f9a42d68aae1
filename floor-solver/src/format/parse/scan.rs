//! The vector kernels of the parsers.
//!
//! Each takes as much well-formed input as it can and stops at anything else, which the
//! character-by-character parsers then judge. So a kernel never decides that input is wrong.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x64};

use super::raster::Raster;
use crate::grid::words::{self, BITS};
use crate::support::simd::Level;

/// The characters that a format writes its tiles with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    Text,
    PlainPbm,
    MovingAi,
}

/// The tiles of floor text, in words.
pub(in crate::format) const TEXT_TILES: &str = "'-' or '#'";

/// Runs a kernel that is compiled for each level and each alphabet, so that comparisons with a
/// repeated tile fold into one.
macro_rules! for_alphabet {
    ($level:expr, $alphabet:ident, $simd:ident => $body:expr) => {
        match $alphabet {
            Alphabet::Text => for_alphabet!(@ $level, $alphabet = Text, $simd => $body),
            Alphabet::PlainPbm => for_alphabet!(@ $level, $alphabet = PlainPbm, $simd => $body),
            Alphabet::MovingAi => for_alphabet!(@ $level, $alphabet = MovingAi, $simd => $body),
        }
    };
    (@ $level:expr, $alphabet:ident = $name:ident, $simd:ident => $body:expr) => {
        dispatch!($level, $simd => {
            let $alphabet = Alphabet::$name;
            $body
        })
    };
}

/// One bit for each of 64 bytes.
struct Block {
    tiles: u64,
    dark: u64,
}

impl Alphabet {
    /// The firm tiles and the dark ones, repeated to fill the arrays.
    #[inline(always)]
    fn bytes(self) -> ([u8; 3], [u8; 4]) {
        match self {
            Self::Text => (*b"---", *b"####"),
            Self::PlainPbm => (*b"000", *b"1111"),
            Self::MovingAi => (*b".GS", *b"@OTW"),
        }
    }

    /// Whether `character` is a dark tile, or `None` if it is no tile.
    pub(super) fn is_dark(self, character: char) -> Option<bool> {
        let (byte, (firm, dark)) = (u8::try_from(character).ok()?, self.bytes());
        if firm.contains(&byte) {
            Some(false)
        } else {
            dark.contains(&byte).then_some(true)
        }
    }

    pub(super) fn describe(self) -> &'static str {
        match self {
            Self::Text => TEXT_TILES,
            Self::PlainPbm => "'0' or '1'",
            Self::MovingAi => "a visible ASCII character",
        }
    }
}

impl Alphabet {
    /// [`Alphabet::is_dark`], 64 bytes at a time.
    #[inline(always)]
    fn classify<S: Simd>(self, bytes: u8x64<S>) -> Block {
        let ([a, b, c], [d, e, f, g]) = self.bytes();
        let firm = bytes.simd_eq(a) | bytes.simd_eq(b) | bytes.simd_eq(c);
        let dark = bytes.simd_eq(d) | bytes.simd_eq(e) | bytes.simd_eq(f) | bytes.simd_eq(g);
        Block {
            tiles: (firm | dark).to_bitmask(),
            dark: dark.to_bitmask(),
        }
    }
}

/// The first 64 bytes, with zeros, which are no tiles, in place of those that are missing.
#[inline(always)]
pub(in crate::format) fn load<S: Simd>(simd: S, bytes: &[u8]) -> u8x64<S> {
    if let Some(block) = bytes.first_chunk() {
        return u8x64::load_array_ref(simd, block);
    }
    let mut padded = [0; BITS];
    padded[..bytes.len()].copy_from_slice(bytes);
    u8x64::load_array(simd, padded)
}

/// Appends the tiles at the start of `bytes` until the row is full. Returns the bytes taken.
pub(super) fn run(level: Level, alphabet: Alphabet, bytes: &[u8], raster: &mut Raster) -> usize {
    for_alphabet!(level, alphabet, simd => run_with(simd, alphabet, bytes, raster))
}

#[inline(always)]
fn run_with<S: Simd>(simd: S, alphabet: Alphabet, bytes: &[u8], raster: &mut Raster) -> usize {
    let mut taken = 0;
    loop {
        if raster.column.is_multiple_of(BITS) {
            let most = raster.room().min(bytes.len() - taken);
            let packed = whole_words(simd, alphabet, &bytes[taken..][..most], raster);
            raster.column += packed;
            taken += packed;
        }
        let wanted = raster.room().min(BITS - raster.column % BITS);
        let block = alphabet.classify(load(simd, &bytes[taken..]));
        let count = wanted.min(block.tiles.trailing_ones() as usize);
        raster.push(block.dark, count);
        taken += count;
        if count < wanted || raster.room() == 0 {
            return taken;
        }
    }
}

/// Appends a word for each block of 64 tiles, and returns the tiles taken.
#[inline(always)]
fn whole_words<S: Simd>(simd: S, alphabet: Alphabet, bytes: &[u8], raster: &mut Raster) -> usize {
    let mut taken = 0;
    for block in bytes.as_chunks::<BITS>().0 {
        let block = alphabet.classify(u8x64::load_array_ref(simd, block));
        if block.tiles != u64::MAX {
            break;
        }
        raster.words.push(block.dark);
        taken += BITS;
    }
    taken
}

/// As [`run`], for tiles that are each followed by one space. It leaves the row's last tile.
pub(super) fn spaced_run(
    level: Level,
    alphabet: Alphabet,
    bytes: &[u8],
    raster: &mut Raster,
) -> usize {
    const EVEN: u64 = 0x5555_5555_5555_5555;
    for_alphabet!(level, alphabet, simd => {
        let mut taken = 0;
        loop {
            let vector = load(simd, &bytes[taken..]);
            let block = alphabet.classify(vector);
            let in_step = block.tiles & EVEN | vector.simd_eq(b' ').to_bitmask() & !EVEN;
            let pairs = (in_step.trailing_ones() as usize / 2).min(raster.room().saturating_sub(1));
            raster.push(squeeze(block.dark & EVEN), pairs);
            taken += 2 * pairs;
            if pairs < BITS / 2 {
                break taken;
            }
        }
    })
}

/// Moves bit `2n` to bit `n`. The odd bits must be clear.
#[inline(always)]
fn squeeze(mut bits: u64) -> u64 {
    bits = (bits | bits >> 1) & 0x3333_3333_3333_3333;
    bits = (bits | bits >> 2) & 0x0F0F_0F0F_0F0F_0F0F;
    bits = (bits | bits >> 4) & 0x00FF_00FF_00FF_00FF;
    bits = (bits | bits >> 8) & 0x0000_FFFF_0000_FFFF;
    (bits | bits >> 16) & 0xFFFF_FFFF
}

/// From the start of a row, appends each line that is exactly one row. Returns the bytes taken.
pub(super) fn whole_lines(
    level: Level,
    alphabet: Alphabet,
    bytes: &[u8],
    raster: &mut Raster,
) -> usize {
    let columns = raster.columns;
    let (head, tail) = (
        (words::stride(columns) - 1) * BITS,
        words::last_word_mask(columns),
    );
    for_alphabet!(level, alphabet, simd => {
        let mut rest = bytes;
        while !raster.is_complete() {
            let length = match rest.get(columns..) {
                Some([b'\r', b'\n', ..]) => columns + 2,
                Some([b'\n' | b'\r', ..]) => columns + 1,
                _ => break,
            };
            let packed = whole_words(simd, alphabet, &rest[..head], raster);
            let last = alphabet.classify(load(simd, &rest[head..]));
            if packed < head || last.tiles & tail != tail {
                raster.words.truncate(raster.words.len() - packed / BITS);
                break;
            }
            raster.words.push(last.dark & tail);
            raster.row += 1;
            rest = &rest[length..];
        }
        bytes.len() - rest.len()
    })
}
