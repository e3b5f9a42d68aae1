//! A copy of an xlsx file with the edited cells spliced in.
//!
//! Every other part of the file is copied as it is, so styles, formulas, pictures, comments and
//! the other worksheets survive without being understood.

use std::fmt::{self, Write as _};
use std::io::{Cursor, Write as _};
use std::{
    iter::Peekable,
    string::String,
    vec::{self, Vec},
};

use quick_xml::Reader;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::super::{Kind, Limit, Sheet, cell::Origin, column_letters};
use super::parts::{Parts, attribute, damaged, is, read_part};
use super::read::Workbook;
use crate::catalog::CatalogError;

pub(in crate::catalog) fn write(
    sheet: &Sheet,
    header: usize,
    workbook: &Workbook,
) -> Result<Vec<u8>, CatalogError> {
    let edits = edited_cells(sheet);
    if edits.is_empty() {
        return Ok(workbook.bytes.clone());
    }
    let mut archive = ZipArchive::new(Cursor::new(&workbook.bytes[..])).map_err(damaged)?;
    let Parts {
        book: book_index,
        worksheet: sheet_index,
    } = Parts::find(&mut archive, &workbook.worksheet)?;
    let book = read_part(&mut archive, book_index)?;

    let splicer = Splicer {
        sheet,
        workbook,
        header,
        edits: edits.into_iter().peekable(),
        prefix: String::new(),
        header_style: None,
        out: String::new(),
    };
    let worksheet = splicer.run(&read_part(&mut archive, sheet_index)?)?;
    // Formulas that refer to the filled cells still hold their old results.
    let book = if book.contains("fullCalcOnLoad") {
        book
    } else {
        book.replacen("<calcPr", "<calcPr fullCalcOnLoad=\"1\"", 1)
    };

    // Worksheet XML is so repetitive that trying harder gains little.
    let quick = SimpleFileOptions::default().compression_level(Some(2));
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        match [(sheet_index, &worksheet), (book_index, &book)]
            .iter()
            .find(|new| new.0 == index)
        {
            Some((_, xml)) => {
                let name = part.name().map_err(damaged)?;
                copy.start_file(name, quick).map_err(damaged)?;
                copy.write_all(xml.as_bytes()).map_err(damaged)?;
            }
            None => copy.raw_copy_file(part).map_err(damaged)?,
        }
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    row: usize,
    column: usize,
}

fn edited_cells(sheet: &Sheet) -> Vec<Place> {
    (0..sheet.rows())
        .flat_map(|row| {
            sheet.rows[row].cells.iter().map(move |cell| Place {
                row,
                column: cell.column(),
            })
        })
        .filter(|place| matches!(sheet.cell(place.row, place.column).origin(), Origin::Edited))
        .collect()
}

/// Copies a worksheet's XML, merging in the edits, which are in reading order as its cells are.
struct Splicer<'a> {
    sheet: &'a Sheet,
    workbook: &'a Workbook,
    header: usize,
    edits: Peekable<vec::IntoIter<Place>>,
    /// What the file puts before its element names, such as `x:`.
    prefix: String,
    /// The style of the header cell last seen, for new ones to match.
    header_style: Option<String>,
    out: String,
}

impl Splicer<'_> {
    fn run(mut self, xml: &str) -> Result<String, CatalogError> {
        let xml = xml.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(xml);
        // Where a row or a cell is if it does not say.
        let mut next = Place { row: 0, column: 0 };
        let mut in_data = false;
        loop {
            let start = reader.buffer_position() as usize;
            let event = reader.read_event().map_err(damaged)?;
            let raw = &xml[start..reader.buffer_position() as usize];
            let has_content = matches!(event, Event::Start(_));
            match event {
                Event::Eof if self.edits.peek().is_none() => return Ok(self.out),
                Event::Eof => return Err(damaged("its cells are out of order")),
                Event::Empty(tag) if is(&tag, "dimension") => self.write_dimension(&tag),
                Event::Start(tag) if is(&tag, "sheetData") => {
                    self.prefix = tag.name().as_ref().trim_end_matches("sheetData").into();
                    self.out += raw;
                    in_data = true;
                }
                Event::Start(tag) | Event::Empty(tag) if in_data && is(&tag, "row") => {
                    let stated =
                        attribute(&tag, "r").and_then(|r| r.parse::<usize>().ok()?.checked_sub(1));
                    next = Place {
                        row: stated.unwrap_or(next.row),
                        column: 0,
                    };
                    self.write_rows_before(next.row)?;
                    self.open_row(&tag);
                    if !has_content {
                        self.close_row(next.row)?;
                        next.row += 1;
                    }
                }
                Event::Start(tag) | Event::Empty(tag) if in_data && is(&tag, "c") => {
                    next.column = attribute(&tag, "r")
                        .and_then(|r| column_of(&r))
                        .unwrap_or(next.column);
                    self.write_cells_before(next)?;
                    if has_content {
                        reader.read_to_end(tag.name()).map_err(damaged)?;
                    }
                    if self.edits.next_if_eq(&next).is_some() {
                        self.write_cell(next, attribute(&tag, "s"))?;
                    } else {
                        self.out += &xml[start..reader.buffer_position() as usize];
                        if next.row == self.header {
                            self.header_style = attribute(&tag, "s");
                        }
                    }
                    next.column += 1;
                }
                Event::End(tag) if in_data && tag.local_name().as_ref() == "row" => {
                    self.close_row(next.row)?;
                    next.row += 1;
                }
                Event::End(tag) if tag.local_name().as_ref() == "sheetData" => {
                    self.write_rows_before(usize::MAX)?;
                    self.out += raw;
                    in_data = false;
                }
                _ => self.out += raw,
            }
        }
    }

    fn write_dimension(&mut self, tag: &BytesStart<'_>) {
        let width = (0..self.sheet.rows())
            .map(|row| self.sheet.width(row))
            .max()
            .unwrap_or(1);
        let (name, last) = (tag.name(), column_letters(width - 1));
        append(
            &mut self.out,
            format_args!(
                "<{} ref=\"A1:{last}{}\"/>",
                name.as_ref(),
                self.sheet.rows()
            ),
        );
    }

    /// Leaves out `spans`, an optional hint at the row's width that may no longer hold.
    fn open_row(&mut self, tag: &BytesStart<'_>) {
        append(&mut self.out, format_args!("<{}row", self.prefix));
        for kept in tag
            .attributes()
            .flatten()
            .filter(|found| found.key.as_ref() != "spans")
        {
            append(
                &mut self.out,
                format_args!(" {}=\"{}\"", kept.key.as_ref(), kept.value),
            );
        }
        self.out.push('>');
    }

    fn close_row(&mut self, row: usize) -> Result<(), CatalogError> {
        self.write_cells_before(Place {
            row,
            column: usize::MAX,
        })?;
        append(&mut self.out, format_args!("</{}row>", self.prefix));
        Ok(())
    }

    fn write_rows_before(&mut self, end: usize) -> Result<(), CatalogError> {
        while let Some(&Place { row, .. }) = self.edits.peek().filter(|place| place.row < end) {
            append(
                &mut self.out,
                format_args!("<{}row r=\"{}\">", self.prefix, row + 1),
            );
            self.close_row(row)?;
        }
        Ok(())
    }

    fn write_cells_before(&mut self, end: Place) -> Result<(), CatalogError> {
        while let Some(place) = self.edits.next_if(|place| *place < end) {
            let style = self
                .header_style
                .clone()
                .filter(|_| place.row == self.header);
            self.write_cell(place, style)?;
        }
        Ok(())
    }

    fn write_cell(&mut self, place: Place, style: Option<String>) -> Result<(), CatalogError> {
        let cell = self.sheet.cell(place.row, place.column);
        let (text, x) = (self.sheet.slice(cell.text), self.prefix.as_str());
        Limit::CELL_LENGTH.check(text.chars().count())?;
        let style = style.and_then(|style| style.parse::<usize>().ok());
        let style = style.filter(|style| !self.workbook.date_styles.contains(style));
        append(
            &mut self.out,
            format_args!(
                "<{x}c r=\"{}{}\"",
                column_letters(place.column),
                place.row + 1
            ),
        );
        let out = &mut self.out;
        if let Some(style) = style {
            append(out, format_args!(" s=\"{style}\""));
        }
        match cell.kind {
            _ if text.is_empty() => *out += "/>",
            Kind::Number => out.extend(["><", x, "v>", text, "</", x, "v></", x, "c>"]),
            _ => {
                out.extend([
                    " t=\"inlineStr\"><",
                    x,
                    "is><",
                    x,
                    "t xml:space=\"preserve\">",
                ]);
                append_escaped(out, text);
                out.extend(["</", x, "t></", x, "is></", x, "c>"]);
            }
        }
        Ok(())
    }
}

/// The column of a reference such as `AB12`.
fn column_of(reference: &str) -> Option<usize> {
    let letters = reference
        .bytes()
        .take_while(u8::is_ascii_alphabetic)
        .take(4);
    letters
        .fold(0, |sum, letter| sum * 26 + usize::from(letter & 31))
        .checked_sub(1)
}

/// XML cannot hold most control characters, so Excel spells them `_x001B_`.
fn append_escaped(out: &mut String, text: &str) {
    for c in escape(text.replace("_x", "_x005F_x")).chars() {
        match c {
            '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                append(out, format_args!("_x{:04X}_", u32::from(c)));
            }
            _ => out.push(c),
        }
    }
}

fn append(out: &mut String, text: fmt::Arguments<'_>) {
    // Writing to a string cannot fail.
    let _ = out.write_fmt(text);
}
