//! The styles of cells, of which only number formats and colours that hide a value are understood.

use std::collections::HashMap;
use std::{format, string::String, vec::Vec};

use super::element::Element;
use super::number_format::NumberFormat;

#[derive(Clone, Debug, Default)]
pub(super) struct Styles {
    /// By the number of the style.
    formats: Vec<NumberFormat>,
    general: NumberFormat,
    /// By the number of the style: whether its text has the colour of its ground.
    is_invisible: Vec<bool>,
}

impl Styles {
    pub(super) fn read(root: &Element) -> Self {
        let spelled = |format: &Element| {
            Some((
                format.number("numFmtId")?,
                NumberFormat::parse(&format.get("formatCode")?),
            ))
        };
        let spelled: HashMap<_, _> = root.list("numFmts").iter().filter_map(spelled).collect();
        let format = |style: &Element| {
            let id = style.number("numFmtId").unwrap_or(0);
            (spelled.get(&id).cloned()).unwrap_or_else(|| NumberFormat::built_in(id))
        };
        Self {
            formats: root.list("cellXfs").iter().map(format).collect(),
            is_invisible: root
                .list("cellXfs")
                .iter()
                .map(|style| is_invisible(root, style))
                .collect(),
            ..Self::default()
        }
    }

    /// Whether a style keeps a text, or else a number, from being seen.
    pub(super) fn masks(&self, style: usize, is_text: bool) -> bool {
        let format = self.format(style);
        self.is_invisible.get(style) == Some(&true)
            || if is_text {
                format.masks_text
            } else {
                format.masks_numbers
            }
    }

    pub(super) fn len(&self) -> usize {
        self.formats.len()
    }

    pub(super) fn format(&self, style: usize) -> &NumberFormat {
        self.formats.get(style).unwrap_or(&self.general)
    }
}

fn is_invisible(root: &Element, style: &Element) -> bool {
    let part = |list, id| root.list(list).get(style.number(id)?);
    let ink = part("fonts", "fontId").and_then(|font| colour(font.child("color")?));
    let fill = part("fills", "fillId").and_then(|fill| fill.children.first());
    let is_painted = |fill: &&Element| {
        fill.is("gradientFill") || fill.get("patternType").is_some_and(|kind| kind != "none")
    };
    let ground = match fill.filter(is_painted) {
        Some(fill) => fill.child("fgColor").and_then(colour),
        None => Some(WHITE.into()),
    };
    ground == Some(ink.unwrap_or_else(|| BLACK.into()))
}

const WHITE: &str = "FFFFFF";
const BLACK: &str = "000000";

/// A text that is the same for equal colours.
fn colour(element: &Element) -> Option<String> {
    let tint = element.get("tint").filter(|tint| tint.parse() != Ok(0.0));
    let base = match (element.number("theme"), element.number("indexed")) {
        (Some(0), _) | (_, Some(1 | 9)) => WHITE.into(),
        (Some(1), _) | (_, Some(0 | 8)) => BLACK.into(),
        (None, None) => {
            let digits = element.get("rgb")?;
            digits.get(digits.len().saturating_sub(6)..)?.to_uppercase()
        }
        numbered => format!("{numbered:?}"),
    };
    Some(base + &tint.unwrap_or_default())
}
