//! Workbooks as cells, with no jigsaws in them.

mod reading;
mod rows;
mod writing;

use std::io::{Cursor, Read, Write};
use std::{format, string::String, vec::Vec};

use rust_xlsxwriter::{Worksheet, XlsxError};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use super::Workbook;
use crate::catalog::CatalogError;
use crate::catalog::sheet::Sheet;

const SHEET: &str = "xl/worksheets/sheet1.xml";

type Built<T = ()> = Result<T, XlsxError>;

/// A workbook whose first worksheet is called Shelf.
fn book(fill: impl FnOnce(&mut Worksheet) -> Built) -> rust_xlsxwriter::Workbook {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    fill(workbook.add_worksheet().set_name("Shelf").unwrap()).unwrap();
    workbook
}

fn file(fill: impl FnOnce(&mut Worksheet) -> Built) -> Vec<u8> {
    book(fill).save_to_buffer().unwrap()
}

/// A file whose rows are this XML, and whose one shared string is `shared`.
fn with_rows(rows: &str) -> Vec<u8> {
    let bytes = file(|sheet| sheet.write(0, 0, "shared").map(drop));
    let old = between(&part(&bytes, SHEET), "<sheetData>", "</sheetData>").remove(0);
    replaced(&bytes, &old, rows)
}

/// A copy with some text replaced in every part, and in their names.
fn replaced(bytes: &[u8], old: &str, new: &str) -> Vec<u8> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for name in ZipArchive::new(Cursor::new(bytes)).unwrap().file_names() {
        let name = name.unwrap();
        copy.start_file(name.replace(old, new), stored).unwrap();
        copy.write_all(part(bytes, &name).replace(old, new).as_bytes())
            .unwrap();
    }
    copy.finish().unwrap().into_inner()
}

fn part(bytes: &[u8], name: &str) -> String {
    let (mut archive, mut xml) = (ZipArchive::new(Cursor::new(bytes)).unwrap(), String::new());
    archive
        .by_name(name)
        .unwrap()
        .read_to_string(&mut xml)
        .unwrap();
    xml
}

fn between(xml: &str, start: &str, end: &str) -> Vec<String> {
    let pieces = xml.split(start).skip(1);
    pieces
        .map(|rest| rest.split_once(end).unwrap().0.into())
        .collect()
}

/// What stands in a cell's element after its name.
fn cell_xml(xml: &str, name: &str) -> String {
    let rest = xml
        .split_once(&format!("<c r=\"{name}\""))
        .map_or("", |(_, rest)| rest);
    let end = ["</c>", "<c ", "</row>"]
        .iter()
        .filter_map(|end| rest.find(end))
        .min();
    rest[..end.unwrap_or(0)].into()
}

fn open(bytes: &[u8]) -> Result<(Sheet, Workbook), CatalogError> {
    super::read(bytes, None, 0, |_| ())
}

fn changed(bytes: &[u8], change: impl FnOnce(&mut Sheet)) -> Result<Vec<u8>, CatalogError> {
    let (mut sheet, workbook) = open(bytes)?;
    change(&mut sheet);
    workbook.write(&sheet, 0)
}
