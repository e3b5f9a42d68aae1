use std::format;

use rust_xlsxwriter::{Format, Formula};

use super::{CatalogError, file, open, replaced, with_rows};
use crate::catalog::sheet::Kind::{self, Boolean, Date, Duration, Number, Text};

#[test]
fn a_number_is_read_through_its_format() {
    let cases: [(f64, &str, Kind, &str, Option<&str>); 18] = [
        (1_650.000_000_000_000_2, "General", Number, "1650", None),
        (3.300_000_000_000_000_3, "0.00", Number, "3.3", None),
        (2.0 / 3.0, "General", Number, "0.6666666666666666", None),
        (
            12_345_678_905.0,
            "000000000000;@",
            Number,
            "012345678905",
            None,
        ),
        (
            12_345_678_905.0,
            r"0\ 00000\ 00000\ 0",
            Number,
            "012345678905",
            None,
        ),
        (12_345_678_905.0, "\"0\"#", Number, "012345678905", None),
        (1000.0, r"#,##0\ \p\c\s", Number, "1000", None),
        (1000.0, r#"[Red]0 "days""#, Number, "1000", None),
        (5.0, "0.00E+00", Number, "5", None),
        (12.5, "#,##0.00 [$€-407]", Number, "12.5", Some("€")),
        (12.0, r#"_("$"* #,##0.00_)"#, Number, "12", Some("$")),
        (12.0, r#"0.00 "CHF""#, Number, "12", Some("CHF")),
        (0.25, "0%", Number, "0.25", Some("%")),
        (45_353.0, "[$-F800]dddd, mmmm dd", Date, "2024-03-02", None),
        (45_353.5, "mmm", Date, "2024-03-02 12:00:00", None),
        (59.0, "d/m/y", Date, "1900-02-28", None),
        (1.5, "[h]", Duration, "36:00:00", None),
        (0.093_437_5, "mm:ss", Duration, "02:14:33", None),
    ];
    let bytes = file(|sheet| {
        for (row, (number, code, ..)) in (0..).zip(cases) {
            sheet.write_with_format(row, 0, number, &Format::new().set_num_format(code))?;
        }
        Ok(())
    });
    let (sheet, _) = open(&bytes).unwrap();
    for (row, (_, code, kind, text, symbol)) in cases.into_iter().enumerate() {
        let read = (sheet.kind(row, 0), sheet.text(row, 0), sheet.symbol(row, 0));
        assert_eq!(read, (kind, text, symbol), "{code}");
    }
    let (mac, _) = open(&replaced(
        &bytes,
        "<workbookPr ",
        "<workbookPr date1904=\"true\" ",
    ))
    .unwrap();
    assert_eq!(mac.text(13, 0), "2028-03-03");
}

#[test]
fn every_type_of_cell_is_read() {
    let cases = [
        ("t='s'><v>0</v>", Text, "shared"),
        (
            "t='inlineStr'><is><r><t>a &amp; </t></r><r><t>b&#233;</t></r><rPh><t>no</t></rPh></is>",
            Text,
            "a & bé",
        ),
        (
            "t='str'><f>A1</f><v>_x005F_x0041_ _x0042_</v>",
            Text,
            "_x0041_ B",
        ),
        ("t='b'><v>0</v>", Boolean, "FALSE"),
        ("t='e'><v>#N/A</v>", Text, "#N/A"),
        ("t='d'><v>2024-03-02T00:00:00Z</v>", Date, "2024-03-02"),
        (
            "><f>2/3</f><v>0.66666666666666663</v>",
            Number,
            "0.666666666666667",
        ),
        ("><f>2/3</f><v/>", Kind::Untyped, ""),
    ];
    let cells = cases.map(|(xml, ..)| format!("<c {xml}</c>")).concat();
    let (sheet, _) = open(&with_rows(&format!("<row>{cells}</row>"))).unwrap();
    for (column, (xml, kind, text)) in cases.into_iter().enumerate() {
        assert_eq!((sheet.kind(0, column), sheet.text(0, column)), (kind, text));
        assert_eq!(sheet.is_formula(0, column), xml.contains("<f>"));
        assert_eq!(sheet.lacks_result(0, column), text.is_empty());
    }
}

#[test]
fn merged_hidden_and_calculated_cells_are_not_vacant() {
    let bytes = file(|sheet| {
        sheet.merge_range(0, 0, 2, 1, "Acme", &Format::new())?;
        sheet
            .write(1, 1, "hidden by the merge")?
            .write(3, 0, "below")?;
        sheet.write_array_formula(0, 2, 1, 2, Formula::new("A1:A2"))?;
        sheet.set_column_hidden(3).map(drop)
    });
    let (mut sheet, _) = open(&replaced(
        &bytes,
        "<v>0</v></c></row><row r=\"3\"",
        "</c></row><row r=\"3\"",
    ))
    .unwrap();
    assert_eq!(
        [0, 1, 2, 3].map(|row| sheet.text(row, 0)),
        ["Acme", "Acme", "Acme", "below"]
    );
    assert_eq!(sheet.text(1, 1), "");
    assert_eq!(
        [1, 2, 3, 4].map(|column| sheet.is_vacant(1, column)),
        [false, false, false, true]
    );
    assert!(matches!(
        sheet.check_writable(1, 1),
        Err(CatalogError::MergedCell { .. })
    ));
    assert!(matches!(
        sheet.check_writable(1, 2),
        Err(CatalogError::FormulaCell { .. })
    ));
    assert_eq!(sheet.free_column(0, 0).unwrap(), 4);
}

#[test]
fn a_part_is_found_however_its_path_is_written() {
    let bytes = file(|sheet| sheet.write(0, 0, "found").map(drop));
    let bytes = replaced(&bytes, "sheet1.xml", "my sheet.xml");
    for path in [
        "../xl/worksheets/my%20sheet.xml",
        "./worksheets//my sheet.xml",
        "/XL/Worksheets/My Sheet.xml",
        r"worksheets\my sheet.xml",
    ] {
        let moved = replaced(&bytes, "\"worksheets/my sheet.xml", &format!("\"{path}"));
        assert_eq!(open(&moved).unwrap().0.text(0, 0), "found", "{path}");
    }
}

#[test]
fn memory_follows_the_cells_that_hold_something() {
    let rows = "<row><c t='s'><v>0</v></c><c r='XFD@'><v>1</v></c></row>";
    let rows: std::string::String = (1..=100)
        .map(|row| rows.replace('@', &format!("{row}")))
        .collect();
    let (sheet, _) = open(&replaced(
        &with_rows(&rows),
        ">shared<",
        &format!(">{}<", "a".repeat(30_000)),
    ))
    .unwrap();
    assert_eq!(
        (sheet.text(99, 0).len(), sheet.text(99, 16_383)),
        (30_000, "1")
    );
    assert!(sheet.text.len() < 31_000 && sheet.rows.iter().all(|row| row.cells.capacity() == 2));
}

#[test]
fn a_cell_that_is_too_long_is_named() {
    for length in [32_768, 5 << 20] {
        for cell in ["t='s'><v>0</v>", "t='inlineStr'><is><t>shared</t></is>"] {
            let bytes = with_rows(&format!("<row r='7'><c r='B7' {cell}</c></row>"));
            let long = replaced(&bytes, ">shared<", &format!(">{}<", "a".repeat(length)));
            let long = if cell.contains("inline") {
                replaced(&long, "/sharedStrings\"", "/other\"")
            } else {
                long
            };
            let refusal = open(&long).unwrap_err();
            assert!(
                matches!(&refusal, CatalogError::TooLargeAt { cell, .. } if cell == "B7"),
                "{refusal}"
            );
        }
    }
}
