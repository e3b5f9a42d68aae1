//! Changing one puzzle of a workbook, whose cells have types, merges and formulas.

use std::io::{Cursor, read_to_string};

use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Correction, FileFormat, NewPuzzle, NoticeKind,
};
use jigsaw_catalog::{Fact, Facts};
use rust_xlsxwriter::{Format, Formula, Table, Workbook, Worksheet};

use crate::{catalog, jigsaw, kinds};

/// Two puzzles in columns A to C, and whatever `more` writes.
fn workbook(more: impl FnOnce(&mut Worksheet)) -> Catalog {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["title", "pieces", "rows"]).unwrap();
    sheet.write_column(1, 0, ["Owl", "Fox"]).unwrap();
    sheet.write_column(1, 1, [49, 9]).unwrap();
    more(sheet);
    catalog(book.save_to_buffer().unwrap())
}

/// The number that a cell stores, or `None` if it stores text.
fn stored_number(catalog: &Catalog, place: &str) -> Option<f64> {
    let bytes = catalog.to_bytes(FileFormat::Xlsx).unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let xml = read_to_string(archive.by_name("xl/worksheets/sheet1.xml").unwrap()).unwrap();
    let (_, cell) = xml.split_once(&format!("<c r=\"{place}\"")).unwrap();
    let (attributes, content) = cell.split_once('>').unwrap();
    let value = content.strip_prefix("<v>")?.split_once('<')?.0;
    (!attributes.contains(" t=\"s")).then(|| value.parse().unwrap())
}

#[test]
fn a_value_is_stored_as_the_number_that_it_is() {
    for (above, format, typed, expected) in [
        (None, "", "20", Some(20.0)),
        (None, "", "12,50", Some(12.5)),
        (None, "", "2025-03-15", Some(45731.0)),
        (None, "", "15/03/2025", Some(45731.0)),
        (None, "", "1h30", Some(0.0625)),
        (Some(3.0), "0.00 [$€-407]", "9,90 €", Some(9.9)),
        (Some(0.25), "0%", "5%", Some(0.05)),
        (Some(45000.0), "yyyy-mm-dd", "15. März 2025", Some(45731.0)),
        (Some(3.0), "0.00 [$€-407]", "US$15", None),
        (None, "", "007", None),
        (None, "", "4005556192199", None),
        (None, "", "=1+1", None),
    ] {
        let mut read = workbook(|sheet| {
            sheet.write(0, 3, "x").unwrap();
            let format = Format::new().set_num_format(format);
            sheet.write_with_format(1, 3, above, &format).unwrap();
        });
        read.add(&NewPuzzle::new("Hare", Facts::default()).with_column("x", typed))
            .unwrap();
        assert_eq!(stored_number(&read, "D4"), expected, "{typed}");
        let is_unclear = typed == "US$15";
        assert_eq!(
            kinds(&read.notices()).contains(&NoticeKind::NotWritten),
            is_unclear,
            "{typed}"
        );
    }
}

#[test]
fn what_is_assumed_about_a_value_is_said() {
    use NoticeKind::NotWritten;

    let stopwatch = 3753.0 / 86400.0;
    for (header, above, format, typed, expected, notices) in [
        ("weight", 2.0, "", "1.2500", Some(1.25), &[][..]),
        ("time", stopwatch, "h:mm:ss", "0:45:00", Some(0.03125), &[]),
        ("time", 0.25, "h:mm", "1:30", Some(0.0625), &[]),
        ("Price (€)", 9.5, "", "12 €", Some(12.0), &[]),
        ("Price", 9.5, "", "12 €", None, &[NotWritten]),
    ] {
        let mut read = workbook(|sheet| {
            sheet.write(0, 3, header).unwrap();
            let format = Format::new().set_num_format(format);
            sheet.write_with_format(1, 3, above, &format).unwrap();
        });
        read.add(&NewPuzzle::new("Hare", Facts::default()).with_column(header, typed))
            .unwrap();
        assert_eq!(stored_number(&read, "D4"), expected, "{typed}");
        assert_eq!(kinds(&read.notices()), notices, "{typed}");
    }
}

#[test]
fn the_totals_of_a_table_stay_totals_when_its_only_row_goes() {
    let mut read = workbook(|sheet| {
        let table = Table::new().set_total_row(true);
        sheet.add_table(0, 0, 2, 1, &table).unwrap();
        sheet.write_row(0, 0, ["title", "pieces"]).unwrap();
    });
    read.remove(2).unwrap();
    assert_eq!(read.entries().count(), 0);
    assert_eq!(crate::totals_rows(&read), [3]);
}

#[test]
fn a_hidden_row_counts_and_that_is_said() {
    let read = workbook(|sheet| {
        sheet.set_row_hidden(2).unwrap();
    });
    assert_eq!(
        (read.entries().count(), read.notices()[0].rows()),
        (2, &[3][..])
    );
}

#[test]
fn a_blank_merged_cell_is_not_filled_and_a_shared_one_is_not_edited() {
    let mut read = workbook(|sheet| {
        sheet.merge_range(1, 2, 2, 2, "", &Format::new()).unwrap();
    });
    read.complete().unwrap();
    let mut again = catalog(read.to_bytes(FileFormat::Xlsx).unwrap());
    let grids: Vec<_> = again
        .entries()
        .map(|entry| (entry.jigsaw(), entry.given().rows))
        .collect();
    assert_eq!(
        grids,
        [(Some(jigsaw(7, 7)), None), (Some(jigsaw(3, 3)), None)]
    );
    let recount = Correction::new().with_facts(Facts::from_iter([Fact::Rows(7)]));
    assert!(matches!(
        again.edit(2, &recount),
        Err(CatalogError::MergedCell { .. })
    ));
}

#[test]
fn the_gaps_of_a_hidden_column_stay_and_that_is_said() {
    let mut read = workbook(|sheet| {
        sheet.set_column_hidden(2).unwrap();
    });
    read.complete().unwrap();
    let owl = *read.entry(2).unwrap().given();
    assert_eq!((owl.rows, owl.columns), (None, Some(7)));
    assert_eq!(kinds(&read.notices()), [NoticeKind::NotWritten]);
}

#[test]
fn a_formula_with_no_result_is_reported_in_any_column() {
    let mut read = workbook(|sheet| {
        sheet.write(0, 3, "price").unwrap();
        sheet
            .write_formula(1, 3, Formula::new("=C2*2").set_result("0"))
            .unwrap();
    });
    assert_eq!(read.notices(), []);
    read.complete().unwrap();
    let notices = catalog(read.to_bytes(FileFormat::Xlsx).unwrap()).notices();
    assert_eq!(
        (notices[0].kind(), notices[0].rows()),
        (NoticeKind::Unusable, &[2][..])
    );
}
