//! The occupancy maps of ROS: a YAML file that names a picture and says how to read it.

use alloc::collections::BTreeMap;
use alloc::string::String;
use core::fmt::Display;

use yaml_rust2::parser::{Event, Parser};

use super::{Greys, Transparency};
use crate::format::level::grid::Grid;
use crate::format::level::{Job, Kind, Source};
use crate::format::{ParseError, ReadError};

const MAX_BYTES: u64 = 1 << 20;

pub(in crate::format::level) fn read(
    source: &mut Source<'_>,
    job: Job<'_>,
) -> Result<Grid, ReadError> {
    let fields = fields(&source.text(MAX_BYTES)?)?;
    let field = |key: &str| {
        let missing = || damaged(format_args!("it has no {key:?}"));
        fields.get(key).map(String::as_str).ok_or_else(missing)
    };
    let wrong = |key: &str, expected: &str| damaged(format_args!("its {key:?} is not {expected}"));
    let share = |key: &str| {
        let share = field(key)?.parse().ok();
        (share.filter(|share| (0.0..=1.0).contains(share))).ok_or_else(|| wrong(key, "from 0 to 1"))
    };
    let (free, occupied): (f64, f64) = (share("free_thresh")?, share("occupied_thresh")?);
    let is_negated = match &*field("negate")?.to_ascii_lowercase() {
        "0" | "false" => false,
        "1" | "true" => true,
        _ => return Err(wrong("negate", "0 or 1").into()),
    };
    let is_raw = match &*field("mode").unwrap_or("trinary").to_ascii_lowercase() {
        "trinary" | "scale" => false,
        "raw" => true,
        _ => return Err(wrong("mode", "trinary, scale or raw").into()),
    };

    let mut greys = Greys::new(job.legend);
    greys.weights = [333, 334, 333];
    // A raw pixel is its occupancy in hundredths, so there too black is free.
    greys.is_negated = is_negated || is_raw;
    if job.legend.threshold.is_none() {
        let is_free = |grey: &u8| {
            let occupancy = f64::from(u8::MAX - grey) / if is_raw { 100.0 } else { 255.0 };
            occupancy < free && occupancy <= occupied
        };
        greys.threshold = (0..u8::MAX).find(is_free).unwrap_or(u8::MAX);
        // ROS 2 saves a `free_thresh` of 0.25, which would free its own unknown ground.
        greys.is_unknown_dark = !is_raw;
    }
    greys.transparency = job.legend.transparency.unwrap_or(match greys.is_negated {
        true => Transparency::White,
        false => Transparency::Black,
    });
    Ok(job.read_other(field("image")?, |picture| {
        super::decode(Kind::of(picture.start(), job)?, picture, job, &mut greys)
    })?)
}

/// The plain values at the top level. Aliases are not followed, so nothing can multiply.
fn fields(text: &str) -> Result<BTreeMap<String, String>, ParseError> {
    let mut parser = Parser::new_from_str(text);
    let (mut fields, mut key, mut depth) = (BTreeMap::new(), None, 0);
    loop {
        match parser.next_token().map_err(damaged)?.0 {
            Event::MappingStart(..) | Event::SequenceStart(..) => (key, depth) = (None, depth + 1),
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Scalar(text, ..) if depth == 1 => match key.take() {
                Some(key) => drop(fields.insert(key, text)),
                None => key = Some(text),
            },
            Event::Alias(_) => key = None,
            Event::DocumentEnd | Event::StreamEnd => return Ok(fields),
            _ => {}
        }
    }
}

fn damaged(reason: impl Display) -> ParseError {
    ParseError::damaged("ROS map", reason)
}
