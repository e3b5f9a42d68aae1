use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use rust_xlsxwriter::{Format, Formula, Table, TableColumn};

use super::{SHEET, between, book, cell_xml, changed, file, open, part, replaced};
use crate::catalog::sheet::Kind::{Boolean, Date, Duration, Number, Text};

#[test]
fn a_value_has_its_type_under_any_format() {
    let values = [
        (Number, "1000"),
        (Number, "4005556123456"),
        (Date, "2024-03-02"),
        (Date, "2024-03-02 12:30:00"),
        (Duration, "26:14:33"),
        (Boolean, "TRUE"),
        (Text, "complete"),
    ];
    let codes = ["General", "0.00", "@", "dd/mm/yyyy", "[h]"];
    let cells =
        || (0..codes.len()).flat_map(|row| (0..values.len()).map(move |column| (row + 1, column)));
    let before = file(|sheet| {
        for (row, column) in cells() {
            let format = Format::new().set_bold().set_num_format(codes[row - 1]);
            sheet.write_with_format(row as u32, column as u16, "old", &format)?;
        }
        Ok(())
    });
    let after = changed(&before, |sheet| {
        cells()
            .for_each(|(row, column)| sheet.set(row, column, values[column].0, values[column].1));
    })
    .unwrap();

    let (sheet, _) = open(&after).unwrap();
    let theirs = Xlsx::new(Cursor::new(&after))
        .unwrap()
        .worksheet_range("Shelf")
        .unwrap();
    for (row, column) in cells() {
        assert_eq!(
            (sheet.kind(row, column), sheet.text(row, column)),
            values[column]
        );
        let kind = match theirs.get_value((row as u32, column as u32)).unwrap() {
            Data::Float(_) => Number,
            Data::DateTime(moment) if moment.as_f64() > 45_352.9 => Date,
            Data::DateTime(_) => Duration,
            Data::Bool(_) => Boolean,
            _ => Text,
        };
        assert_eq!(kind, values[column].0, "{}", codes[row - 1]);
    }
    let styles = between(&part(&after, "xl/styles.xml"), "<cellXfs", "</cellXfs>").remove(0);
    assert_eq!(
        styles.matches("fontId=\"0\"").count(),
        1,
        "all but the first stay bold"
    );
}

#[test]
fn only_the_results_that_depend_on_a_change_are_dropped() {
    let formulas = [
        ("B2*2", true),
        ("SUM(B:B)", true),
        ("Counts+1", true),
        ("SUM(Stock[pieces])", true),
        ("Other!A1", true),
        ("F5+F8", true),
        ("INDIRECT(\"B2\")", true),
        ("B3*2", false),
        ("SUM(Stock[rows])", false),
        ("F8&\"B2\"", false),
        ("Other!B2", false),
    ];
    let mut workbook = book(|sheet| {
        let columns = ["title", "pieces", "rows"].map(|name| TableColumn::new().set_header(name));
        sheet.add_table(
            0,
            0,
            2,
            2,
            &Table::new().set_name("Stock").set_columns(&columns),
        )?;
        for (row, (formula, _)) in (0..).zip(formulas) {
            sheet.write(row, 5, Formula::new(formula).set_result("7"))?;
        }
        Ok(())
    });
    workbook.define_name("Counts", "=Shelf!$B$2:$B$3").unwrap();
    let other = workbook.add_worksheet().set_name("Other").unwrap();
    other
        .write(0, 0, Formula::new("Shelf!F1").set_result("7"))
        .unwrap();

    let (mut sheet, workbook) = open(&workbook.save_to_buffer().unwrap()).unwrap();
    sheet.set(1, 1, Number, 49);
    sheet.set(0, 5, Number, 49);
    let after = workbook.write(&sheet, 0).unwrap();
    workbook.forget_stale_results(&mut sheet).unwrap();
    for sheet in [sheet, open(&after).unwrap().0] {
        for (row, (formula, is_stale)) in formulas.into_iter().enumerate() {
            assert!(sheet.is_formula(row, 5));
            assert_eq!(sheet.lacks_result(row, 5), is_stale, "{formula}");
        }
    }
    assert_eq!(
        cell_xml(&part(&after, "xl/worksheets/sheet2.xml"), "A1"),
        "><f>Shelf!F1</f>"
    );
}

#[test]
fn a_new_column_is_visible_and_joins_the_table() {
    let before = file(|sheet| {
        sheet.add_table(0, 0, 2, 1, &Table::new())?;
        sheet.set_column_range_hidden(2, 16_383).map(drop)
    });
    let after = changed(&before, |sheet| {
        let column = sheet.free_column(0, 0).unwrap();
        sheet.set(0, column, Text, "a & b");
    })
    .unwrap();
    let (sheet, _) = open(&after).unwrap();
    assert_eq!(
        [2, 3, 16_383].map(|column| sheet.is_hidden_column(column)),
        [false, true, true]
    );
    let table = part(&after, "xl/tables/table1.xml");
    assert_eq!(between(&table, " ref=\"", "\""), ["A1:C3", "A1:C3"]);
    assert!(table.contains("count=\"3\"") && table.contains("id=\"3\" name=\"a &amp; b\""));
}

#[test]
fn a_workbook_with_macros_keeps_its_extension() {
    let plain = file(|sheet| sheet.write(0, 0, "title").map(drop));
    let bytes = replaced(
        &plain,
        "openxmlformats-officedocument.spreadsheetml.sheet.main",
        "ms-excel.sheet.macroEnabled.main",
    );
    let mut catalog = crate::catalog::Catalog::from_bytes(&bytes, &Default::default()).unwrap();
    catalog.complete().unwrap();
    let folder = tempfile::tempdir().unwrap();
    assert!(matches!(
        catalog.save(folder.path().join("out.xlsx")),
        Err(super::CatalogError::WorkbookExtension { extension: "xlsm" })
    ));
    catalog.save(folder.path().join("out.XLSM")).unwrap();
    let saved = std::fs::read(folder.path().join("out.XLSM")).unwrap();
    assert!(part(&saved, "[Content_Types].xml").contains("macroEnabled"));
    assert!(part(&saved, SHEET).contains("inference"));
}
