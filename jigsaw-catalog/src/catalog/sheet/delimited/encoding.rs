//! Telling how a text file is encoded, and writing it back the same way.

use std::{borrow::Cow, string::String, vec::Vec};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::catalog::CatalogError;

const BYTE_ORDER_MARK: char = '\u{feff}';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Encoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

impl Encoding {
    /// The text of a file, with its byte order mark if it has one.
    pub(super) fn decode(bytes: &[u8]) -> Result<(Self, String), CatalogError> {
        let encoding = Self::detect(bytes)?;
        let decoder = match encoding {
            Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
            Self::Windows1252 => WINDOWS_1252,
        };
        let (text, malformed) = decoder.decode_without_bom_handling(bytes);
        if malformed {
            let before = text
                .split(char::REPLACEMENT_CHARACTER)
                .next()
                .unwrap_or_default();
            let line = before.matches('\n').count() + 1;
            return Err(CatalogError::Encoding {
                encoding: decoder.name(),
                line,
            });
        }
        Ok((encoding, text.into_owned()))
    }

    fn detect(bytes: &[u8]) -> Result<Self, CatalogError> {
        // With no mark, UTF-16 shows in the zero high bytes of the Latin letters in the header.
        let head = &bytes[..bytes.len().min(256)];
        let zeros = |first| {
            head.iter()
                .skip(first)
                .step_by(2)
                .filter(|&&byte| byte == 0)
                .count()
        };
        let (even, odd) = (zeros(0), zeros(1));
        Ok(match bytes {
            [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
                return Err(CatalogError::Unsupported {
                    kind: "UTF-32 text",
                });
            }
            [0xef, 0xbb, 0xbf, ..] => Self::Utf8,
            [0xff, 0xfe, ..] => Self::Utf16Le,
            [0xfe, 0xff, ..] => Self::Utf16Be,
            _ if odd > head.len() / 4 && odd > 4 * even => Self::Utf16Le,
            _ if even > head.len() / 4 && even > 4 * odd => Self::Utf16Be,
            _ if str::from_utf8(bytes).is_ok() => Self::Utf8,
            // Every byte has a character here, so even a wrong guess is written back unchanged.
            _ => Self::Windows1252,
        })
    }

    pub(super) fn encode(self, text: String) -> Result<Vec<u8>, CatalogError> {
        Ok(match self {
            Self::Utf8 => text.into_bytes(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Windows1252 => match to_windows_1252(&text) {
                Some(bytes) => bytes.into_owned(),
                None => {
                    let lacks = |c: &char| to_windows_1252(c.encode_utf8(&mut [0; 4])).is_none();
                    let character = text.chars().find(lacks).unwrap_or_default();
                    return Err(CatalogError::Unencodable { character });
                }
            },
        })
    }
}

fn to_windows_1252(text: &str) -> Option<Cow<'_, [u8]>> {
    let (bytes, _, unmappable) = WINDOWS_1252.encode(text);
    (!unmappable).then_some(bytes)
}

pub(super) fn without_mark(text: &str) -> &str {
    text.trim_start_matches(BYTE_ORDER_MARK)
}
