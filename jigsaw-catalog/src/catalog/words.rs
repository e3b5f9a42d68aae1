//! Comparing text as a person would, and the words that a collector's sheet uses.

use std::{string::String, vec::Vec};

use unicode_normalization::UnicodeNormalization;

use crate::{Attribute, Format};

/// Lower case, without accents, and with single spaces between words.
pub(super) fn fold(text: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain: String = if text.is_ascii() {
        text.to_ascii_lowercase()
    } else {
        text.nfkd()
            .filter(|c| !is_accent(c))
            .flat_map(char::to_lowercase)
            .collect()
    };
    plain.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Folded, and with only letters and digits, so `Aspect ratio` and `aspect_ratio` are one name.
pub(super) fn squash(text: &str) -> String {
    let mut name = fold(text);
    name.retain(char::is_alphanumeric);
    name
}

/// What a column is for, as its header tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Attribute(Attribute),
    Title,
    Brand,
    Barcode,
}

impl Meaning {
    pub(super) fn of(header: &str) -> Option<Self> {
        Some(Self::Attribute(
            match squash(without_note(header)).as_str() {
                "pieces" | "piececount" | "numberofpieces" | "noofpieces" | "totalpieces"
                | "pcs" | "piezas" | "numerodepiezas" | "nodepiezas" | "ndepiezas" => {
                    Attribute::Pieces
                }
                "border" | "borderpieces" | "edgepieces" | "borde" | "piezasdeborde"
                | "piezasdelborde" => Attribute::Border,
                "inside" | "insidepieces" | "interior" | "piezasinteriores" => Attribute::Inside,
                "rows" | "numberofrows" | "filas" | "numerodefilas" => Attribute::Rows,
                "columns" | "cols" | "numberofcolumns" | "columnas" | "numerodecolumnas" => {
                    Attribute::Columns
                }
                "aspectratio" | "ratio" | "relaciondeaspecto" | "relacionaspecto" => {
                    Attribute::AspectRatio
                }
                "format" | "orientation" | "formato" | "orientacion" => Attribute::Format,
                "title" | "name" | "puzzle" | "puzzlename" | "puzzletitle" | "titulo"
                | "nombre" => return Some(Self::Title),
                "brand" | "maker" | "manufacturer" | "marca" | "fabricante" => {
                    return Some(Self::Brand);
                }
                "barcode" | "ean" | "ean13" | "upc" | "gtin" | "codigodebarras" => {
                    return Some(Self::Barcode);
                }
                _ => return None,
            },
        ))
    }
}

/// A header without a closing note that leaves its meaning as it is. Any other note may change
/// the meaning, as in `Pieces (missing)`, and stays.
fn without_note(header: &str) -> &str {
    const HARMLESS: [&str; 9] = [
        "count",
        "total",
        "pcs",
        "approx",
        "aprox",
        "across",
        "down",
        "wh",
        "widthheight",
    ];
    match header.rsplit_once(['(', '[']) {
        Some((name, note)) if !name.is_empty() && HARMLESS.contains(&squash(note).as_str()) => name,
        _ => header,
    }
}

/// Whether a cell could be in a row of units below the header.
pub(super) fn means_unit(text: &str) -> bool {
    let is_bracketed = text.starts_with(['(', '[']) && text.ends_with([')', ']']);
    ["-", "#", "%", "$", "€", "£", "¥", "pcs", "mm", "cm"].contains(&text)
        || (is_bracketed && !text.contains(char::is_numeric))
}

/// Whether a cell only says that its value is not known.
pub(super) fn means_unknown(text: &str) -> bool {
    [
        "",
        "?",
        "??",
        "-",
        "–",
        "—",
        "n/a",
        "n/d",
        "unknown",
        "desconocido",
    ]
    .iter()
    .any(|word| text.eq_ignore_ascii_case(word))
}

/// Whether a cell is the label of a row of totals.
pub(super) fn means_total(text: &str) -> bool {
    [
        "total",
        "totals",
        "totales",
        "grand total",
        "subtotal",
        "sum",
        "suma",
    ]
    .iter()
    .any(|word| text.trim_end_matches(':').eq_ignore_ascii_case(word))
}

/// The language in which a sheet names formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Language {
    #[default]
    English,
    Spanish,
}

impl Language {
    pub(super) fn of_format(text: &str) -> Option<Self> {
        let is_english = text.eq_ignore_ascii_case(Self::English.name(text.parse().ok()?));
        Some(if is_english {
            Self::English
        } else {
            Self::Spanish
        })
    }

    pub(super) fn name(self, format: Format) -> &'static str {
        match (self, format) {
            (Self::English, Format::Portrait) => "portrait",
            (Self::English, Format::Square) => "square",
            (Self::English, Format::Landscape) => "landscape",
            (Self::Spanish, Format::Portrait) => "vertical",
            (Self::Spanish, Format::Square) => "cuadrado",
            (Self::Spanish, Format::Landscape) => "horizontal",
        }
    }
}
