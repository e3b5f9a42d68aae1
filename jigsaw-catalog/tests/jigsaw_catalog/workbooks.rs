//! Reading and writing xlsx.

use std::io::{Cursor, Read, Write};

use calamine::{Data, Reader, Xlsx};
use jigsaw_catalog::Facts;
use jigsaw_catalog::catalog::{Catalog, CatalogError, FileFormat, Inference, NewPuzzle, Options};
use rust_xlsxwriter::{Format, Formula, Note, Workbook, XlsxError};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

use crate::{catalog, jigsaw};

const TAB: &str = "Mine & ours";
const PART: &str = "xl/worksheets/sheet2.xml";

fn shelf() -> Result<Vec<u8>, XlsxError> {
    let shown_as = |code| Format::new().set_num_format(code);
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "About this file")?;
    let sheet = workbook.add_worksheet().set_name(TAB)?;
    sheet.write(0, 0, "My puzzles")?;
    sheet.write_row(
        2,
        0,
        [
            "Title",
            "Barcode",
            "Pieces",
            "Rows",
            "Aspect ratio",
            "Bought",
        ],
    )?;
    sheet
        .write(3, 0, "=Harbour")?
        .write(3, 2, 1000)?
        .write(3, 4, 1.6)?;
    sheet.write_with_format(3, 1, 12_345_678_905u64, &shown_as("0000000000000"))?;
    sheet.write_with_format(3, 5, 45_353, &shown_as("dd/mm/yyyy"))?;
    sheet.insert_note(3, 0, &Note::new("a gift"))?;
    sheet
        .write(5, 0, "Owl")?
        .write(5, 2, Formula::new("=7*7").set_result("49"))?;
    sheet.write_blank(5, 4, &shown_as("h:mm"))?;
    sheet
        .write(6, 0, "Timed")?
        .write_with_format(6, 4, 0.168_75, &shown_as("h:mm"))?;
    sheet.write(7, 0, "Fraction")?.write(7, 2, 1.125)?;
    sheet.write_blank(8, 2, &Format::new().set_bold())?;
    workbook.add_worksheet().set_name("Wishes")?.write_row(
        0,
        0,
        ["title", "pieces", "rows", "columns", "format"],
    )?;
    workbook.save_to_buffer()
}

fn parts(bytes: &[u8]) -> Vec<(String, String)> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).unwrap();
    let read = |index| {
        let (mut part, mut text) = (archive.by_index(index).unwrap(), String::new());
        part.read_to_string(&mut text).unwrap();
        (part.name().unwrap().into_owned(), text)
    };
    (0..ZipArchive::new(Cursor::new(bytes)).unwrap().len())
        .map(read)
        .collect()
}

/// The shelf with its worksheet's XML changed, as other programs would write it.
fn rewritten(change: impl Fn(&str) -> String) -> Vec<u8> {
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts(&shelf().unwrap()) {
        copy.start_file(&name, SimpleFileOptions::default())
            .unwrap();
        copy.write_all(if name == PART { change(&text) } else { text }.as_bytes())
            .unwrap();
    }
    copy.finish().unwrap().into_inner()
}

fn completed(bytes: &[u8]) -> Vec<u8> {
    let mut read = catalog(bytes);
    read.complete().unwrap();
    read.to_bytes(FileFormat::Xlsx).unwrap()
}

fn value(bytes: &[u8], tab: &str, row: u32, column: u32) -> Data {
    let cells = Xlsx::new(Cursor::new(bytes))
        .unwrap()
        .worksheet_range(tab)
        .unwrap();
    cells.get_value((row, column)).cloned().unwrap_or_default()
}

#[test]
fn cells_are_read_as_the_spreadsheet_means_them() {
    let read = catalog(shelf().unwrap());
    assert_eq!(read.worksheet(), Some(TAB));
    let entries: Vec<_> = read.entries().collect();
    let own: Vec<_> = entries[0].own_columns().map(|(_, text)| text).collect();
    assert_eq!(own, ["=Harbour", "0012345678905", "2024-03-02"]);
    assert_eq!(
        (entries[1].row(), entries[1].jigsaw()),
        (6, Some(jigsaw(7, 7)))
    );
    assert!(entries[2].explanation().contains("a date or a time"));
    assert!(entries[3].explanation().contains("whole number"));
    assert!(read.to_text().contains("\n'=Harbour,0012345678905,1000,"));
}

#[test]
fn completing_touches_only_the_gaps() {
    let before = shelf().unwrap();
    let after = completed(&before);
    for (old, new) in parts(&before).iter().zip(parts(&after)) {
        // The ratio's cell needs a style like its own, but with no time format.
        let is_changed = [PART, "xl/styles.xml"].contains(&old.0.as_str());
        let unbroken = |xml: &str| xml.replace('\n', "");
        assert_eq!(
            unbroken(&old.1) != unbroken(&new.1),
            is_changed,
            "{}",
            old.0
        );
        if old.0 == PART {
            let cells = old
                .1
                .split("<c ")
                .skip(1)
                .filter_map(|cell| cell.split_once("</c>"));
            cells.for_each(|(cell, _)| assert!(new.1.contains(cell), "{cell}"));
        }
    }
    assert_eq!(value(&after, TAB, 3, 3), Data::Float(25.0));
    assert_eq!(
        value(&after, TAB, 5, 4),
        Data::Float(1.0),
        "a time format must not hide the ratio"
    );
    assert_eq!(value(&after, TAB, 3, 10), Data::String("complete".into()));
    assert_eq!(completed(&after), after);
}

#[test]
fn other_writers_worksheets_are_completed_alike() {
    let expected = catalog(completed(&shelf().unwrap())).to_text();
    let prefixed = rewritten(|xml| {
        let tagged = xml
            .replace('<', "<x:")
            .replace("<x:/", "</x:")
            .replace("<x:?", "<?");
        tagged.replace("xmlns=", "xmlns:x=")
    });
    let unnumbered = rewritten(|xml| {
        xml.replace(" r=\"A4\"", "")
            .replace(" r=\"B4\"", "")
            .replace(" r=\"7\"", "")
    });
    let spaced = rewritten(|xml| {
        format!(
            "\u{feff}{}",
            xml.replace("<row", "\n <row").replace("<c ", "\n  <c ")
        )
    });
    for file in [prefixed, unnumbered, spaced] {
        assert_eq!(catalog(completed(&file)).to_text(), expected);
    }
}

#[test]
fn a_formula_that_shows_nothing_is_not_overwritten() {
    let formula = "<c r=\"D6\" t=\"str\"><f>\"\"</f><v/></c>";
    let after = completed(&rewritten(|xml| {
        xml.replace("<c r=\"E6\"", &format!("{formula}<c r=\"E6\""))
    }));
    assert!(parts(&after).iter().any(|(_, xml)| xml.contains(formula)));
    assert_eq!(completed(&after), after);
}

#[test]
fn added_text_stays_text() {
    let title = "=A1 <&> _x0041_ \u{1b}[2J";
    for mut read in [catalog(shelf().unwrap()), Catalog::new()] {
        let row = read
            .add(&NewPuzzle::new(
                title,
                Facts {
                    pieces: Some(9),
                    ..Facts::default()
                },
            ))
            .unwrap()
            .row();
        let again = catalog(read.to_bytes(FileFormat::Xlsx).unwrap());
        let entry = again.entries().last().unwrap();
        assert_eq!(
            (entry.row(), entry.title(), entry.inference()),
            (row, title, Inference::Complete)
        );
    }
}

#[test]
fn a_csv_file_becomes_a_workbook_without_losing_digits() {
    let bytes = catalog("title,a,b,pieces,ratio,rows\n=1+1,0040055,4005556123456,1.000,1.60,25\n")
        .to_bytes(FileFormat::Xlsx)
        .unwrap();
    for (column, text) in [0, 1, 2, 4]
        .into_iter()
        .zip(["=1+1", "0040055", "4005556123456", "1.60"])
    {
        assert_eq!(
            value(&bytes, "Puzzles", 1, column),
            Data::String(text.into())
        );
    }
    assert_eq!(value(&bytes, "Puzzles", 1, 5), Data::Float(25.0));
    assert_eq!(value(&bytes, "Puzzles", 1, 3), Data::Float(1000.0));
}

#[test]
fn a_column_becomes_numbers_as_a_whole_or_not_at_all() {
    for (cells, numbers) in [
        (["9.99", "12.50", "20"], &[9.99, 12.5, 20.0][..]),
        (["1.250", "12,50", "gift"], &[1250.0, 12.5]),
        (["1.250", "3", "20"], &[]),
        (["12 €", "3", "20"], &[]),
        (["007", "123", "20"], &[]),
        (["03.2024", "11.2023", "2022"], &[]),
    ] {
        let rows = cells.map(|cell| format!("Owl;9;{cell}\n")).concat();
        let read = catalog(format!("title;pieces;x\n{rows}"));
        let bytes = read.to_bytes(FileFormat::Xlsx).unwrap();
        let stored = (1..4).filter_map(|row| match value(&bytes, "Puzzles", row, 2) {
            Data::Float(number) => Some(number),
            _ => None,
        });
        assert_eq!(stored.collect::<Vec<_>>(), numbers, "{cells:?}");
    }
}

#[test]
fn a_worksheet_can_be_named() {
    let open = |name: &str| {
        let options = Options::new().with_worksheet(name);
        Catalog::from_bytes(&shelf().unwrap(), &options)
    };
    assert_eq!(open("wishes").unwrap().entries().count(), 0);
    assert!(
        matches!(open("Sold"), Err(CatalogError::UnknownWorksheet { known, .. }) if known.len() == 3)
    );
}

#[test]
fn damaged_and_vast_workbooks_are_refused() {
    let cut_short = rewritten(|xml| xml[..xml.len() / 2].into());
    let far_flung = rewritten(|xml| {
        xml.replace(
            "</sheetData>",
            "<row r=\"99999\"><c r=\"XFE99999\"><v>1</v></c></row></sheetData>",
        )
    });
    let open = |bytes: &[u8]| Catalog::from_bytes(bytes, &Options::new());
    assert!(matches!(
        open(&cut_short),
        Err(CatalogError::Workbook { .. })
    ));
    assert!(matches!(
        open(&far_flung),
        Err(CatalogError::TooLargeAt { cell, .. }) if cell == "XFE99999"
    ));
}
