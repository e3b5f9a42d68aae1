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

/// Whether a cell only says that its value is not known.
pub(in crate::catalog) fn means_unknown(text: &str) -> bool {
    const MARKS: &[&str] = &["", "?", "??", "-", "–", "—", "n/a", "n/d", "k.a.", "k. a."];
    const WORDS: &[&str] = &["unknown", "desconocido", "unbekannt", "inconnu"];
    is_among(text, MARKS) || is_among(text, WORDS)
}

/// The state of a check box, which a spreadsheet saves in its own language.
pub(in crate::catalog) fn tick(text: &str) -> Option<bool> {
    if is_among(text, &["true", "verdadero", "wahr", "vrai", "☑", "☒"]) {
        return Some(true);
    }
    is_among(text, &["false", "falso", "falsch", "faux", "☐"]).then_some(false)
}

/// A tick, or a typed yes or no.
pub(in crate::catalog) fn answer(text: &str) -> Option<bool> {
    let is_yes = is_among(text, &["yes", "si", "sí", "ja", "oui", "✓", "✔", "✅"]);
    (is_yes || is_among(text, &["no", "nein", "non"]))
        .then_some(is_yes)
        .or_else(|| tick(text))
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
