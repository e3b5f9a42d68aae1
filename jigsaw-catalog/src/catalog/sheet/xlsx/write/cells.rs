//! The XML of a new value, in a style that shows it rightly.

use std::{string::String, vec::Vec};

use quick_xml::escape::partial_escape;

use crate::catalog::CatalogError;
use crate::catalog::sheet::cell::Kind;
use crate::catalog::sheet::place::Place;
use crate::catalog::sheet::xlsx::book::Book;
use crate::catalog::sheet::xlsx::draft::Draft;
use crate::catalog::sheet::xlsx::element::{Element, append};
use crate::catalog::sheet::xlsx::strings::{checked, encode};
use crate::catalog::sheet::xlsx::value::Value;

pub(super) struct CellWriter<'a> {
    book: &'a Book,
    /// What the worksheet puts before its elements' names, such as `x:`.
    pub(super) prefix: String,
    added_styles: Vec<AddedStyle>,
}

/// One of the workbook's styles with another number format, so that fonts and borders stay.
#[derive(Clone, Copy, PartialEq, Eq)]
struct AddedStyle {
    base: usize,
    format: u8,
}

impl<'a> CellWriter<'a> {
    pub(super) fn new(book: &'a Book) -> Self {
        Self {
            book,
            prefix: String::new(),
            added_styles: Vec::new(),
        }
    }

    pub(super) fn write(
        &mut self,
        out: &mut String,
        place: Place,
        kind: Kind,
        text: &str,
        style: usize,
    ) -> Result<(), CatalogError> {
        let mut value = Value::of(kind, checked(text, place)?, self.book.calendar);
        let style = match value.better_format(self.book.styles.format(style).class) {
            None => style,
            Some(format) if style < self.book.styles.len() => self.add_style(AddedStyle {
                base: style,
                format,
            }),
            // With no style to start from, only text would show the value.
            Some(_) => {
                value = Value::Text(text);
                style
            }
        };
        let x = self.prefix.as_str();
        self.start(out, place, style);
        match value {
            Value::Blank => *out += "/>",
            Value::Number(number) | Value::Date(number) | Value::Duration(number) => {
                append(out, format_args!("><{x}v>{number}</{x}v></{x}c>"));
            }
            Value::Boolean(truth) => {
                append(
                    out,
                    format_args!(" t=\"b\"><{x}v>{}</{x}v></{x}c>", u8::from(truth)),
                );
            }
            Value::Text(text) => {
                out.extend([
                    " t=\"inlineStr\"><",
                    x,
                    "is><",
                    x,
                    "t xml:space=\"preserve\">",
                ]);
                *out += &partial_escape(encode(text));
                out.extend(["</", x, "t></", x, "is></", x, "c>"]);
            }
        }
        Ok(())
    }

    /// Writes a formula with no result, as an array of one cell if the cell `above` has one.
    pub(super) fn write_formula(
        &self,
        out: &mut String,
        place: Place,
        formula: &str,
        style: usize,
        above: Option<&Element>,
    ) {
        let (x, formula) = (&self.prefix, partial_escape(formula));
        self.start(out, place, style);
        if let Some(metadata) = above.and_then(|cell| cell.number("cm")) {
            append(out, format_args!(" cm=\"{metadata}\""));
        }
        append(out, format_args!("><{x}f"));
        if above
            .and_then(|cell| cell.child("f")?.get("t"))
            .is_some_and(|kind| kind == "array")
        {
            append(out, format_args!(" t=\"array\" ref=\"{place}\""));
        }
        append(out, format_args!(">{formula}</{x}f></{x}c>"));
    }

    fn start(&self, out: &mut String, place: Place, style: usize) {
        append(out, format_args!("<{}c r=\"{place}\"", self.prefix));
        if style > 0 {
            append(out, format_args!(" s=\"{style}\""));
        }
    }

    fn add_style(&mut self, style: AddedStyle) -> usize {
        let known = self.added_styles.iter().position(|&added| added == style);
        self.book.styles.len()
            + known.unwrap_or_else(|| {
                self.added_styles.push(style);
                self.added_styles.len() - 1
            })
    }

    pub(super) fn write_styles(self, draft: &mut Draft) -> Result<(), CatalogError> {
        let Some(path) = self
            .book
            .styles_path
            .as_ref()
            .filter(|_| !self.added_styles.is_empty())
        else {
            return Ok(());
        };
        draft.change(path, |root| {
            if let Some(styles) = root.child_mut("cellXfs") {
                for AddedStyle { base, format } in self.added_styles {
                    let style = styles.children[base].clone().with("numFmtId", format);
                    styles.children.push(style.with("applyNumberFormat", 1));
                }
                styles.recount();
            }
            Ok(())
        })
    }
}
