//! What the first bytes say about the rest, and UTF-16.

use alloc::vec::Vec;

/// The bytes that [`sniff`] wants, where the input has that many.
pub(super) const SIGNATURE_LENGTH: usize = 8;

pub(in crate::format) enum Encoding {
    /// UTF-8 text, or a raw PBM.
    Bytes,
    Utf16(Utf16),
    #[cfg(feature = "png")]
    Png,
    /// Something else, by name.
    Foreign(&'static str),
}

pub(in crate::format) fn sniff(start: &[u8]) -> Encoding {
    match start {
        #[cfg(feature = "png")]
        [_, b'P', b'N', b'G', ..] => Encoding::Png,
        #[cfg(not(feature = "png"))]
        [_, b'P', b'N', b'G', ..] => Encoding::Foreign("PNG without the `png` feature"),
        [0xFF, 0xD8, 0xFF, ..] => Encoding::Foreign("a JPEG picture"),
        [b'G', b'I', b'F', b'8', ..] => Encoding::Foreign("a GIF picture"),
        [b'B', b'M', ..] => Encoding::Foreign("a BMP picture"),
        [b'P', b'K', 3, 4, ..] => Encoding::Foreign("a ZIP archive or an office document"),
        [0x1F, 0x8B, ..] => Encoding::Foreign("gzip data until it is unpacked"),
        [b'{', b'\\', b'r', b't', b'f', ..] => Encoding::Foreign("rich text (RTF)"),
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Encoding::Foreign("UTF-32 text"),
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => Encoding::Utf16(Utf16::new(false)),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, ..] => Encoding::Utf16(Utf16::new(true)),
        _ => Encoding::Bytes,
    }
}

/// Turns chunks of UTF-16 into UTF-8. Whatever is malformed becomes U+FFFD, which is no tile.
#[derive(Debug)]
pub(in crate::format) struct Utf16 {
    big_endian: bool,
    /// Bytes not yet decoded: between calls, less than one character.
    pending: Vec<u8>,
    decoded: Vec<u8>,
}

impl Utf16 {
    fn new(big_endian: bool) -> Self {
        Self {
            big_endian,
            pending: Vec::new(),
            decoded: Vec::new(),
        }
    }

    pub(super) fn decode(&mut self, bytes: &[u8]) -> &[u8] {
        let big_endian = self.big_endian;
        let unit = move |pair: &[u8; 2]| {
            if big_endian {
                u16::from_be_bytes(*pair)
            } else {
                u16::from_le_bytes(*pair)
            }
        };
        self.pending.extend_from_slice(bytes);
        let (mut pairs, _) = self.pending.as_chunks::<2>();
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(last))
        {
            pairs = whole;
        }
        self.decoded.clear();
        if pairs.iter().map(unit).fold(0, |all, unit| all | unit) < 0x80 {
            self.decoded
                .extend(pairs.iter().map(|pair| unit(pair) as u8));
        } else {
            for character in char::decode_utf16(pairs.iter().map(unit)) {
                let character = character.unwrap_or(char::REPLACEMENT_CHARACTER);
                self.decoded
                    .extend(character.encode_utf8(&mut [0; 4]).bytes());
            }
        }
        self.pending.drain(..pairs.len() * 2);
        &self.decoded
    }

    /// What the end of the input adds.
    pub(super) fn finish(&self) -> &'static [u8] {
        if self.pending.is_empty() {
            b""
        } else {
            "\u{FFFD}".as_bytes()
        }
    }
}
