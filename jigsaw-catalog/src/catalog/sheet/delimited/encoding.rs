//! From the bytes of a text file to its text, and back.

use std::{str::FromStr, string::String, vec::Vec};

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use crate::catalog::CatalogError;

/// The encoding of a text file, which parses from its [WHATWG label]. The default is UTF-8.
///
/// ```
/// use jigsaw_catalog::catalog::{Catalog, Options};
///
/// let options = Options::new().with_encoding("windows-1252".parse()?);
/// let catalog = Catalog::from_bytes(b"title\nA\xf1o\n", &options)?;
/// assert_eq!(catalog.entry(2)?.title(), "Año");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [WHATWG label]: https://encoding.spec.whatwg.org/#names-and-labels
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// The text is no label of an [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("an encoding is named like utf-8, windows-1252, windows-1251, macintosh or utf-16le")]
#[non_exhaustive]
pub struct ParseEncodingError;

impl Default for Encoding {
    fn default() -> Self {
        Self(UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = ParseEncodingError;

    fn from_str(label: &str) -> Result<Self, Self::Err> {
        let found = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        found.map(Self).ok_or(ParseEncodingError)
    }
}

impl Encoding {
    /// The text of a file, and the encoding that it has: this one, unless a byte order mark differs.
    pub(super) fn decode(self, bytes: &[u8]) -> Result<(Self, String), CatalogError> {
        let (text, used, is_malformed) = self.0.decode(bytes);
        // Wider characters can pass for narrow ones with zeros between them.
        let zero = text.chars().take(4).position(|c| c == '\0');
        if is_malformed || zero.is_some() {
            let end = text
                .find(char::REPLACEMENT_CHARACTER)
                .filter(|_| zero.is_none());
            let before = text[..end.unwrap_or(0)].replace("\r\n", "\n");
            return Err(CatalogError::Encoding {
                encoding: used.name(),
                line: before.matches(['\r', '\n']).count() + 1,
            });
        }
        Ok((Self(used), text.into_owned()))
    }

    pub(super) fn encode(self, text: String) -> Result<Vec<u8>, CatalogError> {
        let units = text.encode_utf16();
        match self.0 {
            own if own == UTF_8 => Ok(text.into_bytes()),
            // The library reads UTF-16, but does not write it.
            own if own == UTF_16LE => Ok(units.flat_map(u16::to_le_bytes).collect()),
            own if own == UTF_16BE => Ok(units.flat_map(u16::to_be_bytes).collect()),
            own => match own.encode(&text) {
                (bytes, _, false) => Ok(bytes.into_owned()),
                _ => {
                    let is_lacking = |c: &char| own.encode(c.encode_utf8(&mut [0; 4])).2;
                    let character = text.chars().find(is_lacking).unwrap_or_default();
                    Err(CatalogError::Unencodable { character })
                }
            },
        }
    }
}
