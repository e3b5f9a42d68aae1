//! Text in a workbook: its escapes, and the table of strings that cells share.

use std::{borrow::Cow, collections::HashMap, format, string::String, vec::Vec};

use super::element::{Element, append};
use super::masks::{Colour, run_inks};
use super::package::Package;
use super::parser::{CELL_BYTES, damaged};
use crate::catalog::CatalogError;
use crate::catalog::sheet::limit::{Limit, is_too_long};
use crate::catalog::sheet::place::Place;

#[derive(Debug, Default)]
pub(super) struct SharedStrings {
    text: String,
    /// Where each string ends in `text`.
    ends: Vec<u32>,
    /// The colours of the runs, for the strings that have any.
    inks: HashMap<usize, Vec<Colour>>,
    /// The number of a string so long that reading stopped at it.
    overrun: Option<usize>,
}

impl SharedStrings {
    pub(super) fn read(package: &mut Package, path: &str) -> Result<Self, CatalogError> {
        let mut strings = Self::default();
        let (mut parser, _) = package.parse(path)?;
        while let Some(mut item) = parser.open()? {
            match parser.fill(&mut item, CELL_BYTES) {
                // The refusal waits for the cell that has this string, so as to name it.
                Err(_) if parser.is_overrun() => {
                    strings.overrun = Some(strings.len());
                    return Ok(strings);
                }
                filled => filled?,
            }
            if item.is("si") {
                let inks = run_inks(&item);
                if !inks.is_empty() {
                    strings.inks.insert(strings.len(), inks);
                }
                strings.text += &plain_text(&item);
                strings.ends.push(strings.text.len() as u32);
                Limit::CELLS.check(strings.len())?;
            }
        }
        parser.finish().map(|()| strings)
    }

    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn inks(&self, number: usize) -> &[Colour] {
        self.inks.get(&number).map_or(&[], Vec::as_slice)
    }

    /// The string that the cell at `place` asks for.
    pub(super) fn get(&self, number: usize, place: Place) -> Result<&str, CatalogError> {
        match (self.ends.get(number), self.overrun) {
            (Some(&end), _) => {
                let start = number.checked_sub(1).map_or(0, |before| self.ends[before]);
                checked(&self.text[start as usize..end as usize], place)
            }
            (None, Some(long)) if long == number => Err(Limit::CELL_LENGTH.exceeded_at(place)),
            (None, Some(_)) => Err(Limit::CELL_LENGTH.exceeded()),
            (None, None) => Err(damaged(format!("the text of cell {place} is missing"))),
        }
    }
}

/// The text, if the cell at `place` can hold it.
pub(super) fn checked(text: &str, place: Place) -> Result<&str, CatalogError> {
    if is_too_long(text) {
        return Err(Limit::CELL_LENGTH.exceeded_at(place));
    }
    Ok(text)
}

/// The text of a string's runs, without their looks or their phonetic guides.
pub(super) fn plain_text(item: &Element) -> String {
    let runs = item.children.iter().filter_map(|child| match child.name() {
        "t" => Some(child),
        "r" => child.child("t"),
        _ => None,
    });
    runs.map(|run| decode(&run.text)).collect()
}

/// XML cannot hold most control characters, so Excel spells them `_x001B_`.
pub(super) fn decode(mut text: &str) -> Cow<'_, str> {
    if !text.contains("_x") {
        return text.into();
    }
    let mut units = Vec::new();
    while let Some(at) = text.find("_x") {
        let unit = escaped_unit(&text[at..]);
        units.extend(
            text[..at]
                .encode_utf16()
                .chain([unit.unwrap_or(b'_'.into())]),
        );
        text = &text[at + if unit.is_some() { "_x0000_".len() } else { 1 }..];
    }
    units.extend(text.encode_utf16());
    String::from_utf16_lossy(&units).into()
}

pub(super) fn encode(text: &str) -> Cow<'_, str> {
    let is_barred =
        |c: char| matches!(c, '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}');
    if !text.contains(|c| c == '_' || is_barred(c)) {
        return text.into();
    }
    let mut out = String::new();
    for (at, letter) in text.char_indices() {
        if is_barred(letter) || text[at..].starts_with("_x") {
            append(&mut out, format_args!("_x{:04X}_", u32::from(letter)));
        } else {
            out.push(letter);
        }
    }
    out.into()
}

fn escaped_unit(text: &str) -> Option<u16> {
    let digits = text.strip_prefix("_x")?.get(..5)?.strip_suffix('_')?;
    u16::from_str_radix(digits, 16)
        .ok()
        .filter(|_| !digits.starts_with('+'))
}
