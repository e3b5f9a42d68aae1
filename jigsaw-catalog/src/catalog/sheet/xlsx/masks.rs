//! The cells whose value a workbook keeps from being seen, or may.
//!
//! A cell is masked if any look that it can have shows nothing, or writes in the colour of its ground.
//! Conditions are never worked out, so each of them may hold.

use std::collections::{BTreeSet, HashMap};
use std::{format, string::String, vec::Vec};

use super::book::{Book, Tab};
use super::element::Element;
use super::number_format::sections_for;
use super::rows::{Item, Items};
use super::value::finite;
use crate::catalog::CatalogError;
use crate::catalog::sheet::formula::area_named;
use crate::catalog::sheet::place::{Area, Place};

/// A text that is the same for equal colours.
pub(super) type Colour = String;

const BLACK: &str = "000000";
const WHITE: &str = "FFFFFF";

/// The first colours of the palette, with their names in a number format.
const PALETTE: [(&str, &str); 8] = [
    ("black", BLACK),
    ("white", WHITE),
    ("red", "FF0000"),
    ("green", "00FF00"),
    ("blue", "0000FF"),
    ("yellow", "FFFF00"),
    ("magenta", "FF00FF"),
    ("cyan", "00FFFF"),
];

/// What a style or a conditional format sets.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Look {
    ink: Option<Colour>,
    ground: Option<Colour>,
    number_format: Option<String>,
}

pub(super) fn masked(book: &Book, tab: &Tab) -> Result<BTreeSet<Place>, CatalogError> {
    let mut package = book.package.clone();
    let root = book.styles_path.as_ref().map(|path| package.element(path));
    let root = root.transpose()?;
    let styles = root.as_ref().map(cell_looks).unwrap_or_default();
    let shared_looks = root.as_ref().map_or(&[][..], |root| root.list("dxfs"));

    // The rules follow the cells.
    let (mut rows, mut rules) = (Vec::new(), Vec::new());
    let mut items = Items::new(package.parse(&tab.path)?.0);
    while let Some(item) = items.read()? {
        match item {
            Item::Row(row) => {
                let cells = row.cells.iter().map(|cell| {
                    let (element, kind) = (&cell.element, cell.element.get("t"));
                    let value = element
                        .child("v")
                        .filter(|_| kind.is_none_or(|kind| kind == "n"));
                    let runs = match cell.string() {
                        Some(number) => book.strings.inks(number).into(),
                        None => element.child("is").map(run_inks).unwrap_or_default(),
                    };
                    let number = value.and_then(|value| finite(&value.text));
                    (cell.place, element.number("s").unwrap_or(0), number, runs)
                });
                rows.push((row.index, Vec::from_iter(cells)));
            }
            Item::Other(element) => rules.extend(conditional_looks(&element, shared_looks)),
            _ => {}
        }
    }
    let (mut masked, plain) = (BTreeSet::new(), Look::default());
    for (row, cells) in rows {
        let in_row = rules
            .iter()
            .filter(|(area, _)| (area.top..=area.bottom).contains(&row));
        let in_row = Vec::from_iter(in_row);
        for (place, style, number, runs) in cells {
            let over = in_row.iter().filter(|(area, _)| area.contains(place));
            let over = over.map(|(_, look)| look).chain([&plain]).collect();
            if can_hide(styles.get(style).unwrap_or(&plain), &over, number, &runs) {
                masked.insert(place);
            }
        }
    }
    Ok(masked)
}

/// Whether a cell's own look, with any of the `rules` laid over it, hides a number or else a text.
fn can_hide(own: &Look, rules: &BTreeSet<&Look>, number: Option<f64>, runs: &[Colour]) -> bool {
    let looks = rules.iter().chain([&own]);
    let codes = looks.filter_map(|look| look.number_format.as_deref());
    let sections = Vec::from_iter(codes.flat_map(|code| sections_for(code, number)));
    let brackets = sections.iter().flat_map(|section| &section.brackets);
    let named = Vec::from_iter(brackets.filter_map(|name| named_colour(name)));
    let hides = |inked: &Look, filled: &Look| {
        let ink = inked
            .ink
            .as_ref()
            .or(own.ink.as_ref())
            .map_or(BLACK, |ink| ink);
        let ground = filled.ground.as_ref().or(own.ground.as_ref());
        let ground = ground.map_or(WHITE, |ground| ground);
        // Of two rules that set both, one wins both.
        let can_meet = inked == filled
            || (inked.ink.is_some() && filled.ground.is_some())
                && (inked.ground.is_none() || filled.ink.is_none());
        (can_meet && ink == ground) || runs.iter().chain(&named).any(|ink| ink == ground)
    };
    sections.iter().any(|section| section.is_blank())
        || (rules.iter()).any(|inked| rules.iter().any(|filled| hides(inked, filled)))
}

/// By the number of the style.
fn cell_looks(root: &Element) -> Vec<Look> {
    let spelled = |format: &Element| Some((format.number("numFmtId")?, code_of(format)?));
    let spelled: HashMap<_, _> = root.list("numFmts").iter().filter_map(spelled).collect();
    let look = |style: &Element| {
        let part = |list, id| root.list(list).get(style.number(id)?);
        let fill = part("fills", "fillId").and_then(|fill| fill.children.first());
        let is_painted = |fill: &&Element| {
            fill.is("gradientFill") || fill.get("patternType").is_some_and(|kind| kind != "none")
        };
        Look {
            ink: part("fonts", "fontId").and_then(ink_of),
            ground: (fill.filter(is_painted))
                .map(|fill| fill.child("fgColor").and_then(colour).unwrap_or_default()),
            number_format: style
                .number("numFmtId")
                .and_then(|id| spelled.get(&id).cloned()),
        }
    };
    root.list("cellXfs").iter().map(look).collect()
}

/// The looks that the conditional formats within an element can give, and where.
fn conditional_looks(element: &Element, shared: &[Element]) -> Vec<(Area, Look)> {
    let mut found = Vec::new();
    let all = element.descendants().into_iter();
    for format in all.filter(|inner| inner.is("conditionalFormatting")) {
        let in_child = || Some(format.child("sqref")?.text.as_str().into());
        let names = format.get("sqref").or_else(in_child).unwrap_or_default();
        for look in format
            .descendants()
            .into_iter()
            .flat_map(|part| looks_of(part, shared))
        {
            let areas = names.split_whitespace().filter_map(area_named);
            found.extend(areas.map(|area| (area, look.clone())));
        }
    }
    found
}

/// The looks that one part of a rule gives.
fn looks_of(part: &Element, shared: &[Element]) -> Vec<Look> {
    let part = part
        .number("dxfId")
        .and_then(|id| shared.get(id))
        .unwrap_or(part);
    if part.is("dxf") {
        let fill = part.list("fill").first();
        let paint = fill.and_then(|fill| fill.child("bgColor").or(fill.child("fgColor")));
        let is_cleared =
            fill.is_some_and(|fill| fill.get("patternType").as_deref() == Some("none"));
        std::vec![Look {
            ink: part.child("font").and_then(ink_of),
            ground: if is_cleared {
                Some(WHITE.into())
            } else {
                paint.and_then(colour)
            },
            number_format: part.child("numFmt").and_then(code_of),
        }]
    } else if part.is("colorScale") {
        let grounds = part.children.iter().filter_map(colour);
        grounds
            .map(|ground| Look {
                ground: Some(ground),
                ..Look::default()
            })
            .collect()
    } else if part.get("showValue").is_some() && !part.flag("showValue") {
        // A bar or an icon stands in place of the value.
        std::vec![Look {
            number_format: Some(";;;".into()),
            ..Look::default()
        }]
    } else {
        Vec::new()
    }
}

/// The colours of those runs of a string that have their own, and are more than spaces.
pub(super) fn run_inks(item: &Element) -> Vec<Colour> {
    let is_written = |run: &&Element| {
        run.child("t")
            .is_some_and(|text| !text.text.trim().is_empty())
    };
    let fonts = item
        .children
        .iter()
        .filter(is_written)
        .filter_map(|run| run.child("rPr"));
    fonts
        .map(|font| ink_of(font).unwrap_or_else(|| BLACK.into()))
        .collect()
}

fn code_of(format: &Element) -> Option<String> {
    format.get("formatCode").map(String::from)
}

fn ink_of(font: &Element) -> Option<Colour> {
    colour(font.child("color")?)
}

fn colour(element: &Element) -> Option<Colour> {
    let tint = element.get("tint").filter(|tint| tint.parse() != Ok(0.0));
    let base = match (element.number("theme"), element.number("indexed")) {
        (Some(0), _) => WHITE.into(),
        (Some(1), _) => BLACK.into(),
        (Some(theme), _) => format!("theme {theme} "),
        (None, Some(index)) => indexed(index),
        (None, None) => {
            let digits = element.get("rgb")?;
            digits.get(digits.len().saturating_sub(6)..)?.to_uppercase()
        }
    };
    Some(base + &tint.unwrap_or_default())
}

/// The palette starts twice over, and ends with the usual ink and ground.
fn indexed(index: usize) -> Colour {
    match index {
        0..16 | 64 | 65 => PALETTE[index % 8].1.into(),
        _ => format!("index {index} "),
    }
}

/// The colour of a number format's `[white]` or `[color 2]`.
fn named_colour(name: &str) -> Option<Colour> {
    match name.strip_prefix("color") {
        Some(number) => Some(indexed(usize::from(number.trim().parse::<u8>().ok()?) + 7)),
        None => PALETTE
            .iter()
            .position(|&(known, _)| known == name)
            .map(indexed),
    }
}
