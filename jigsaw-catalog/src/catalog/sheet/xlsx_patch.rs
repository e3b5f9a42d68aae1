//! A copy of an xlsx file with the edited cells spliced in.
//!
//! Every other part of the file is copied as it is, so styles, formulas, pictures, comments and
//! the other worksheets survive without being understood.

use std::io::{Cursor, Read, Write};
use std::{
    format,
    iter::Peekable,
    string::String,
    vec::{self, Vec},
};

use quick_xml::Reader;
use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::encoding::without_mark;
use super::xlsx_read::{Workbook, damaged};
use super::{Kind, Limit, Origin, Sheet, column_letters};
use crate::catalog::CatalogError;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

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
    let is_workbook = |tag: &BytesStart<'_>| {
        attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/officeDocument"))
    };
    let (book_index, book_path) = related_part(&mut archive, "", is_workbook)?;
    let book = read_part(&mut archive, book_index)?;
    let is_ours =
        |tag: &BytesStart<'_>| attribute(tag, "name").as_ref() == Some(&workbook.worksheet);
    let id = find_attribute(&book, "sheet", is_ours, "id")?;
    let (sheet_index, _) = related_part(&mut archive, &book_path, |tag| {
        attribute(tag, "Id").as_ref() == Some(&id)
    })?;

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

    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let part = archive.by_index_raw(index).map_err(damaged)?;
        match [(sheet_index, &worksheet), (book_index, &book)]
            .iter()
            .find(|new| new.0 == index)
        {
            Some((_, xml)) => {
                let name = part.name().map_err(damaged)?;
                copy.start_file(name, SimpleFileOptions::default())
                    .map_err(damaged)?;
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
        .flat_map(|row| (0..sheet.width(row)).map(move |column| Place { row, column }))
        .filter(|place| matches!(sheet.cell(place.row, place.column).origin, Origin::Edited))
        .collect()
}

fn read_part(archive: &mut Archive<'_>, index: usize) -> Result<String, CatalogError> {
    let mut xml = String::new();
    let part = archive.by_index(index).map_err(damaged)?;
    part.take(Limit::UNPACKED_BYTES.most as u64)
        .read_to_string(&mut xml)
        .map_err(damaged)?;
    Ok(xml)
}

fn part_index(archive: &Archive<'_>, path: &str) -> Result<usize, CatalogError> {
    let found = archive
        .file_names_raw()
        .position(|name| name.eq_ignore_ascii_case(path.as_bytes()));
    found.ok_or_else(|| damaged(format_args!("it has no part {path}")))
}

/// The index and path of the part that one of `owner`'s relationships points to.
fn related_part(
    archive: &mut Archive<'_>,
    owner: &str,
    wanted: impl Fn(&BytesStart<'_>) -> bool,
) -> Result<(usize, String), CatalogError> {
    let (folder, file) = owner.split_at(owner.rfind('/').map_or(0, |slash| slash + 1));
    let index = part_index(archive, &format!("{folder}_rels/{file}.rels"))?;
    let target = find_attribute(
        &read_part(archive, index)?,
        "Relationship",
        wanted,
        "Target",
    )?;
    let path = target
        .strip_prefix('/')
        .map_or_else(|| format!("{folder}{target}"), String::from);
    Ok((part_index(archive, &path)?, path))
}

fn find_attribute(
    xml: &str,
    element: &str,
    wanted: impl Fn(&BytesStart<'_>) -> bool,
    name: &str,
) -> Result<String, CatalogError> {
    let mut reader = Reader::from_str(xml);
    let missing = || damaged(format_args!("a {element} element is missing"));
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) | Event::Empty(tag) if is(&tag, element) && wanted(&tag) => {
                return attribute(&tag, name).ok_or_else(missing);
            }
            Event::Eof => return Err(missing()),
            _ => {}
        }
    }
}

fn is(tag: &BytesStart<'_>, element: &str) -> bool {
    tag.local_name().as_ref() == element
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    Some(unescape(&found.value).ok()?.into_owned())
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
        let xml = without_mark(xml);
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
        self.out += &format!(
            "<{} ref=\"A1:{last}{}\"/>",
            name.as_ref(),
            self.sheet.rows()
        );
    }

    /// Leaves out `spans`, an optional hint at the row's width that may no longer hold.
    fn open_row(&mut self, tag: &BytesStart<'_>) {
        self.out += &format!("<{}row", self.prefix);
        for kept in tag
            .attributes()
            .flatten()
            .filter(|found| found.key.as_ref() != "spans")
        {
            self.out += &format!(" {}=\"{}\"", kept.key.as_ref(), kept.value);
        }
        self.out.push('>');
    }

    fn close_row(&mut self, row: usize) -> Result<(), CatalogError> {
        self.write_cells_before(Place {
            row,
            column: usize::MAX,
        })?;
        self.out += &format!("</{}row>", self.prefix);
        Ok(())
    }

    fn write_rows_before(&mut self, end: usize) -> Result<(), CatalogError> {
        while let Some(&Place { row, .. }) = self.edits.peek().filter(|place| place.row < end) {
            self.out += &format!("<{}row r=\"{}\">", self.prefix, row + 1);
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
        let (text, x) = (self.sheet.slice(cell.text), &self.prefix);
        Limit::CELL_LENGTH.check(text.chars().count())?;
        let style = style.and_then(|style| style.parse::<usize>().ok());
        let style = style.filter(|style| !self.workbook.date_styles.contains(style));
        self.out += &format!(
            "<{x}c r=\"{}{}\"",
            column_letters(place.column),
            place.row + 1
        );
        self.out
            .extend(style.map(|style| format!(" s=\"{style}\"")));
        self.out += &match cell.kind {
            _ if text.is_empty() => "/>".into(),
            Kind::Number => format!("><{x}v>{text}</{x}v></{x}c>"),
            _ => format!(
                " t=\"inlineStr\"><{x}is><{x}t xml:space=\"preserve\">{}</{x}t></{x}is></{x}c>",
                escape_text(text),
            ),
        };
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
fn escape_text(text: &str) -> String {
    let mut escaped = String::new();
    for c in escape(text.replace("_x", "_x005F_x")).chars() {
        match c {
            '\0'..='\x08' | '\x0b'..='\x1f' | '\u{fffe}' | '\u{ffff}' => {
                escaped += &format!("_x{:04X}_", u32::from(c));
            }
            _ => escaped.push(c),
        }
    }
    escaped
}
