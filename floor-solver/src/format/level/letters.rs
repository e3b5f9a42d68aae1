//! Watches a Moving AI map go by, for letters that the format does not define.

use super::Note;
use crate::support::simd::{self, vectorised};

#[derive(Debug, Default)]
pub(super) struct Letters {
    /// The header's latest bytes, in lower case, until they are its last word.
    latest: [u8; 3],
    /// A bit for each unknown ASCII letter seen.
    unknown: u128,
}

impl Letters {
    pub(super) fn watch(&mut self, mut bytes: &[u8]) {
        while &self.latest != b"map" {
            match bytes.split_off_first() {
                None => return,
                // The other half of a letter in UTF-16.
                Some(0) => {}
                Some(byte) => self.latest = [self.latest[1], self.latest[2], byte | 0x20],
            }
        }
        let has_unknown = vectorised!(
            simd::detect(),
            (bytes.iter()).fold(0, |any, &byte| any | u8::from(is_unknown(byte)))
        );
        if has_unknown != 0 {
            for &letter in bytes.iter().filter(|&&byte| is_unknown(byte)) {
                self.unknown |= 1 << letter;
            }
        }
    }

    pub(super) fn note(&self) -> Option<Note> {
        let letters = (0..128u8).filter(|letter| self.unknown >> letter & 1 == 1);
        (self.unknown != 0).then(|| Note::UnknownLetters {
            letters: letters.map(char::from).collect(),
        })
    }
}

/// With no branch, so that it vectorises.
#[inline(always)]
fn is_unknown(byte: u8) -> bool {
    (b".G@OTSW".iter()).fold(byte.is_ascii_graphic(), |is, &known| is & (byte != known))
}
