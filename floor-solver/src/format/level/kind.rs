//! Which format a file is in, by its first bytes and by what the user has said of it.

use alloc::string::String;

use super::legend::Legend;
use super::{Note, csv};
use crate::format::error::ParseError;
use crate::format::parse::{Encoding, sniff, whole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// Floor text, PBM, or something that the plain reader refuses by name.
    Plain,
    MovingAi,
    Characters,
    Csv,
    Pgm,
    #[cfg(feature = "png")]
    Png,
    Xml,
    Json,
}

impl Kind {
    pub(super) fn of(start: &[u8], legend: &Legend) -> Result<Self, ParseError> {
        match sniff(start) {
            #[cfg(feature = "png")]
            Encoding::Png => return Ok(Self::Png),
            // A grid may happen to start with the letters of a signature.
            Encoding::Foreign(_) if !(legend.has_chars() && is_printable(start)) => {
                return Ok(Self::Plain);
            }
            _ => {}
        }
        let start = whole::to_utf8(start)?;
        let start = String::from_utf8_lossy(&start);
        let start = start.trim_start_matches('\u{FEFF}').trim_start();
        let word = start.split(|c: char| c.is_whitespace() || c == '#').next();
        let opens = |openings: &[&str]| openings.iter().any(|&opening| start.starts_with(opening));
        let is_object = |rest: &str| !legend.has_chars() || rest.trim_start().starts_with('"');
        let has_values = legend.firm_values.is_some() || legend.value_costs.is_some();
        Ok(match &*word.unwrap_or_default().to_ascii_lowercase() {
            "p2" | "p5" if opens(&["P"]) => Self::Pgm,
            "p1" | "p3" | "p4" | "p6" | "p7" if opens(&["P"]) => Self::Plain,
            _ if opens(&["<?xml", "<map", "<!DOCTYPE", "<!--"]) => Self::Xml,
            _ if start.strip_prefix('{').is_some_and(is_object) => Self::Json,
            _ if csv::is_likely(start) && (has_values || !legend.has_chars()) => Self::Csv,
            _ if legend.has_chars() => Self::Characters,
            "type" | "height" | "width" => Self::MovingAi,
            _ if has_values => Self::Csv,
            _ => Self::Plain,
        })
    }

    /// A note for each setting of a floor that this kind of file ignores.
    pub(super) fn unused_settings(self, legend: &Legend) -> impl Iterator<Item = Note> {
        const CHARS: &str = "a choice of firm characters";
        const VALUES: &str = "a choice of firm values";
        const LAYER: &str = "a choice of layer";
        const THRESHOLD: &str = "a threshold";
        let (format, used): (_, &[_]) = match self {
            Self::Plain => ("floor text or PBM", &[]),
            Self::MovingAi | Self::Characters => ("a grid of characters", &[CHARS]),
            Self::Csv => ("a CSV file", &[VALUES]),
            Self::Pgm => ("a PGM picture", &[THRESHOLD]),
            #[cfg(feature = "png")]
            Self::Png => ("a PNG picture", &[THRESHOLD]),
            Self::Xml | Self::Json => ("a Tiled or LDtk file", &[VALUES, LAYER]),
        };
        let given = [
            legend.firm_chars.as_ref().and(Some(CHARS)),
            legend.firm_values.as_ref().and(Some(VALUES)),
            legend.layer.as_ref().and(Some(LAYER)),
            legend.threshold.and(Some(THRESHOLD)),
        ];
        (given.into_iter().flatten())
            .filter(|setting| !used.contains(setting))
            .map(move |setting| Note::UnusedSetting { setting, format })
    }
}

fn is_printable(start: &[u8]) -> bool {
    (start.iter()).all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}
