//! Which format a file is in, by its first bytes and by what the caller has said of it.

use alloc::vec::Vec;

use super::legend::Rows;
use super::{Goal, Job, Legend, csv, source};
use crate::Tile;
use crate::format::parse::{foreign_format, is_png};
use crate::format::{Choice, Doubt, ParseError, ParseErrorKind};

/// The most bytes that are looked at.
pub(super) const START: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::format) enum Kind {
    /// Floor text, PBM, a Moving AI map, or something that their parser refuses.
    Plain,
    Characters,
    Csv,
    Pgm,
    Png,
    /// The YAML of a ROS map.
    Ros,
    /// Tiled or LDtk.
    Editor,
}

impl Kind {
    pub(in crate::format) fn of(start: &[u8], job: Job<'_>) -> Result<Self, ParseError> {
        let kind = Self::guess(start, job)?;
        // Only a grid of characters has several levels. Another file's costs may serve them all.
        // An editor's levels are told apart by the paths of their layers.
        if !matches!(kind, Self::Characters | Self::Editor) && job.goal == Goal::Floor {
            job.level_among(1)?;
        }
        Ok(kind)
    }

    fn guess(start: &[u8], job: Job<'_>) -> Result<Self, ParseError> {
        let start = &start[..start.len().min(START)];
        if is_png(start) {
            return Ok(Self::Png);
        }
        // A grid may happen to start with the letters of a signature.
        if let Some(name) = foreign_format(start)
            && !(job.has_chars() && is_printable(start))
        {
            return Err(ParseErrorKind::UnsupportedFormat { name }.nowhere());
        }
        let is_floor = job.goal == Goal::Floor;
        if is_floor && is_floor_text(start) {
            return Ok(if job.has_chars() {
                Self::Characters
            } else {
                Self::Plain
            });
        }
        let start = source::lossy(start);
        let start = start.trim_start();
        let word = start.split(|c: char| c.is_whitespace() || c == '#').next();
        let opens = |openings: &[&str]| openings.iter().any(|&opening| start.starts_with(opening));
        let is_object = |rest: &str| !job.has_chars() || rest.trim_start().starts_with('"');
        Ok(match &*word.unwrap_or_default().to_ascii_lowercase() {
            "p2" | "p5" if opens(&["P"]) => Self::Pgm,
            "p1" | "p3" | "p4" | "p6" | "p7" if opens(&["P"]) => Self::Plain,
            _ if opens(&["<?xml", "<map", "<!DOCTYPE", "<!--"]) => Self::Editor,
            _ if is_ros(start) => Self::Ros,
            _ if start.strip_prefix('{').is_some_and(is_object) => Self::Editor,
            _ if csv::is_likely(start) && (job.has_values() || !job.has_chars()) => Self::Csv,
            _ if job.has_chars() => Self::Characters,
            "type" | "height" | "width" => Self::Plain,
            _ if is_unspaced_digits(start, job.has_values()) => match job.goal {
                Goal::Floor => return Err(Doubt::UnspacedDigits.into()),
                Goal::Costs => Self::Plain,
            },
            _ if job.has_values() || !is_floor && is_numbers(start) => Self::Csv,
            _ => Self::Plain,
        })
    }

    pub(super) fn unused_choices(self, legend: &Legend) -> Vec<Choice> {
        use Choice::*;
        let used: &[_] = match self {
            Self::Plain => &[],
            Self::Characters => &[FirmChars],
            Self::Csv => &[FirmValues, DarkValues],
            Self::Pgm | Self::Png | Self::Ros => &[Threshold, Transparency],
            Self::Editor => &[FirmValues, DarkValues, DarkProperty, Layer],
        };
        let made = [
            legend.firm_chars.as_ref().and(Some(FirmChars)),
            legend.values.as_ref().map(|(_, tile)| match tile {
                Tile::Dark => DarkValues,
                Tile::Firm => FirmValues,
            }),
            legend.dark_property.as_ref().and(Some(DarkProperty)),
            legend.layers.first().and(Some(Layer)),
            (self == Self::Editor && matches!(legend.rows, Some(Rows::OfLevel(_))))
                .then_some(Level),
            legend.threshold.and(Some(Threshold)),
            legend.transparency.and(Some(Transparency)),
        ];
        (made.into_iter().flatten())
            .filter(|choice| !used.contains(choice))
            .collect()
    }
}

/// Whether `start` is two numbers and then a tile of floor text, which no more bytes could change.
pub(super) fn is_floor_text(start: &[u8]) -> bool {
    let mut words = (start.split(u8::is_ascii_whitespace)).filter(|word| !word.is_empty());
    let is_number = |word: &[u8]| word.iter().all(u8::is_ascii_digit);
    words.next().is_some_and(is_number)
        && words.next().is_some_and(is_number)
        && matches!(words.next(), Some([b'#', ..] | [b'-', b'-' | b'#', ..]))
}

/// Whether the lines start as `1111` and `1001` do. Without `is_csv`, that must not be a header.
fn is_unspaced_digits(start: &str, is_csv: bool) -> bool {
    let lines = start.split(['\n', '\r']).map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty());
    let is_digits = |line: &str| line.bytes().all(|byte| byte.is_ascii_digit());
    let Some(first) = lines
        .next()
        .filter(|line| line.len() > 1 && is_digits(line))
    else {
        return false;
    };
    let is_row = |line: &str| line.len() == first.len() || is_csv && line.len() > 1;
    let is_tiles = |line: &str| line.contains(['-', '#']);
    match (lines.next(), lines.next()) {
        (Some(second), third) => {
            is_row(second) && !is_tiles(second) && !third.is_some_and(is_tiles)
        }
        (None, _) => is_csv || first.len() == START,
    }
}

/// Whether some line is a row of numbers, or there are digits and nothing that a CSV would not hold.
fn is_numbers(start: &str) -> bool {
    let is_foreign = |c: char| c.is_ascii_graphic() && !"0123456789\"+-.,;eE".contains(c);
    start.split(['\n', '\r']).any(csv::is_likely)
        || start.contains(|c: char| c.is_ascii_digit()) && !start.contains(is_foreign)
}

fn is_ros(start: &str) -> bool {
    let has_key = |key: &str| {
        let mut entries = start.split(['\n', '\r', ',', '{']);
        entries.any(|entry| entry.trim_start().starts_with(key))
    };
    has_key("image:") && (has_key("resolution:") || has_key("free_thresh:"))
}

fn is_printable(start: &[u8]) -> bool {
    (start.iter()).all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}
