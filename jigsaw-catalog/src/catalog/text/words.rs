//! Comparing text as a person would, and the small words that stand in for values.

use std::{string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

use crate::Format;

/// Lower case, without accents, and with single spaces between words.
pub(in crate::catalog) fn fold(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        let letters = text.nfkd().filter(|c| !is_accent(c));
        let lower: String = letters.flat_map(char::to_lowercase).collect();
        (lower.replace('ß', "ss").replace('œ', "oe")).replace('æ', "ae")
    };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Folded, and with only letters and digits, so `Aspect ratio` and `aspect_ratio` are one name.
pub(in crate::catalog) fn squash(text: &str) -> String {
    let mut name = fold(text);
    name.retain(char::is_alphanumeric);
    name
}

/// The start of a text, up to `most` characters.
pub(in crate::catalog) fn start_of(text: &str, most: usize) -> &str {
    (text.char_indices().nth(most)).map_or(text, |(end, _)| &text[..end])
}

/// The runs of letters in a text.
pub(in crate::catalog) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    (text.split(|c: char| !c.is_alphabetic())).filter(|word| !word.is_empty())
}

pub(in crate::catalog) fn is_among(text: &str, list: &[&str]) -> bool {
    list.iter().any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a cell could be in a row of units below the header.
pub(in crate::catalog) fn means_unit(text: &str) -> bool {
    let is_bracketed = text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    ["-", "#", "%", "$", "€", "£", "¥", "pcs", "mm", "cm"].contains(&text)
        || (is_bracketed && !text.contains(char::is_numeric))
}

pub(in crate::catalog) const UNKNOWN: &[&str] = &["unknown", "desconocido", "unbekannt", "inconnu"];

/// Whether a cell only says that its value is not known.
pub(in crate::catalog) fn means_unknown(text: &str) -> bool {
    const MARKS: &[&str] = &["", "?", "??", "-", "–", "—", "n/a", "n/d", "k.a.", "k. a."];

    is_among(text, MARKS) || is_among(text, UNKNOWN)
}

/// Each way to say yes, with its no. The first ones are the states of a check box, which a
/// spreadsheet saves in its own language.
pub(in crate::catalog) const ANSWERS: [[&str; 2]; 16] = [
    ["true", "false"],
    ["verdadero", "falso"],
    ["wahr", "falsch"],
    ["vrai", "faux"],
    ["☑", "☐"],
    ["☒", "☐"],
    ["yes", "no"],
    ["y", "n"],
    ["sí", "no"],
    ["si", "no"],
    ["ja", "nein"],
    ["oui", "non"],
    ["x", ""],
    ["✓", ""],
    ["✔", ""],
    ["✅", ""],
];
const TICKS: usize = 6;

fn truth(text: &str, pairs: &[[&str; 2]]) -> Option<bool> {
    let pair = pairs
        .iter()
        .find(|pair| !text.is_empty() && is_among(text, *pair))?;
    Some(text.eq_ignore_ascii_case(pair[0]))
}

/// The state of a check box.
pub(in crate::catalog) fn tick(text: &str) -> Option<bool> {
    truth(text, &ANSWERS[..TICKS])
}

/// A tick, or a typed yes or no.
pub(in crate::catalog) fn answer(text: &str) -> Option<bool> {
    truth(text, &ANSWERS)
}

/// Whether a word in the format column names a shape that is no grid.
pub(in crate::catalog) fn means_other_shape(text: &str) -> bool {
    const SHAPES: &str = "round circle circular oval shaped heart sphere globe ball 3d redondo \
        redonda ovalado silueta corazon esfera rund kreis kontur konturpuzzle herz kugel rond \
        ronde ovale silhouette coeur boule";
    let text = fold(start_of(text, 80));
    (text.split(|c: char| !c.is_alphanumeric()))
        .any(|word| SHAPES.split_whitespace().any(|shape| shape == word))
}

/// The language in which a sheet names formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::catalog) enum Language {
    #[default]
    English,
    Spanish,
    German,
    French,
}

impl Language {
    pub(in crate::catalog) fn of_format(text: &str) -> Option<Self> {
        text.parse::<Format>().ok()?;
        Some(match squash(text).as_str() {
            // French has this word too.
            "portrait" => return None,
            "square" | "landscape" => Self::English,
            "carre" | "carree" | "paysage" | "horizontale" | "verticale" => Self::French,
            "hochformat" | "hoch" | "quadratisch" | "quadrat" | "querformat" | "quer" => {
                Self::German
            }
            _ => Self::Spanish,
        })
    }

    pub(in crate::catalog) fn of_header(header: &str) -> Option<Self> {
        words(&fold(start_of(header, 80))).find_map(|word| match word {
            "formato" | "orientacion" => Some(Self::Spanish),
            "ausrichtung" | "titel" | "teile" | "teileanzahl" | "hersteller" => Some(Self::German),
            "titre" | "nom" | "marque" | "lignes" | "colonnes" => Some(Self::French),
            _ => None,
        })
    }

    pub(in crate::catalog) fn name(self, format: Format) -> &'static str {
        let [portrait, square, landscape] = match self {
            Self::English => ["portrait", "square", "landscape"],
            Self::Spanish => ["vertical", "cuadrado", "horizontal"],
            Self::German => ["Hochformat", "quadratisch", "Querformat"],
            Self::French => ["portrait", "carré", "paysage"],
        };
        match format {
            Format::Portrait => portrait,
            Format::Square => square,
            Format::Landscape => landscape,
        }
    }
}
