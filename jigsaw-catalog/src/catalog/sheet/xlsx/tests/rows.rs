//! A workbook whose rows change must equal one that was made with those rows.

use std::{format, string::String, vec::Vec};

use proptest::prelude::*;
use rust_xlsxwriter::{
    Chart, ConditionalFormatFormula, DataValidation, Format, Formula, Note, Sparkline, Table,
    TableColumn, TableFunction, Url,
};

use super::{
    Built, CatalogError, SHEET, between, book, cell_xml, changed, file, open, part, replaced,
    with_rows,
};
use crate::catalog::sheet::Kind;

/// A list of these numbers, with all that can refer to its rows. Odd ones have a note and a link.
fn shelf(numbers: &[u32], is_table: bool) -> Built<Vec<u8>> {
    let (count, last) = (numbers.len() as u32, numbers.len() + 1);
    let mut workbook = book(|sheet| {
        if is_table {
            let sum = TableColumn::new()
                .set_header("n")
                .set_total_function(TableFunction::Sum);
            sheet.add_table(
                0,
                0,
                count + 1,
                0,
                &Table::new().set_total_row(true).set_columns(&[sum]),
            )?;
        } else {
            sheet.autofilter(0, 0, count, 2)?;
            sheet.write(count + 1, 0, Formula::new(format!("SUM(A2:A{last})")))?;
        }
        sheet.write_row(0, 0, ["n", "share", "so far", "link"])?;
        for (row, &number) in (1..).zip(numbers) {
            let own = row + 1;
            sheet.write_with_format(row, 0, number, &Format::new().set_bold())?;
            sheet.write(
                row,
                1,
                Formula::new(format!("A{own}/SUM($A$2:$A${last})+$A${}", last + 1)),
            )?;
            sheet.write(row, 2, Formula::new(format!("SUM($A$2:A{own})")))?;
            if number % 2 == 1 {
                sheet.insert_note(row, 0, &Note::new(format!("note {number}")))?;
                sheet.write(
                    row,
                    3,
                    Url::new(format!("internal:Shelf!A{}", last + 1)).set_text("sum"),
                )?;
            }
        }
        sheet.merge_range(count + 3, 0, count + 4, 1, "footer", &Format::new())?;
        let rule =
            ConditionalFormatFormula::new().set_rule(format!("=$A2>$A${}", last + 1).as_str());
        sheet.add_conditional_format(1, 0, count, 2, &rule)?;
        let choices = Formula::new(format!("$A$2:$A${last}"));
        sheet.add_data_validation(
            1,
            3,
            count,
            3,
            &DataValidation::new().allow_list_formula(choices),
        )?;
        sheet.add_sparkline(
            count + 1,
            2,
            &Sparkline::new().set_range(("Shelf", 1, 0, count, 0)),
        )?;
        let mut chart = Chart::new_column();
        chart.add_series().set_values(("Shelf", 1, 0, count, 0));
        sheet.insert_chart(count + 6, 0, &chart)?;
        sheet.set_page_breaks(&[count + 3]).map(drop)
    });
    workbook.define_name("Numbers", &format!("=Shelf!$A$2:$A${last}"))?;
    let other = workbook.add_worksheet();
    other.write(
        0,
        0,
        Formula::new(format!("MAX(Shelf!A2:A{last})+Shelf!A{}+A3", last + 1)),
    )?;
    workbook.save_to_buffer()
}

/// Every address and formula in a workbook.
fn addresses(bytes: &[u8]) -> Vec<String> {
    const MARKS: [(&str, &str); 16] = [
        ("<c r=\"", "\""),
        (" ref=\"", "\""),
        (" sqref=\"", "\""),
        (" location=\"", "\""),
        ("<f>", "<"),
        ("<formula>", "<"),
        ("<formula1>", "<"),
        ("<xm:f>", "<"),
        ("<xm:sqref>", "<"),
        ("<c:f>", "<"),
        ("<xdr:row>", "<"),
        ("<x:Row>", "<"),
        ("<brk id=\"", "\""),
        (">Shelf!", "<"),
        (">note ", "<"),
        ("<mergeCells count=\"", "\""),
    ];
    let archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    let mut all = Vec::new();
    for name in archive.file_names().map(Result::unwrap) {
        let xml = part(bytes, &name);
        for (start, end) in MARKS {
            all.extend(
                between(&xml, start, end)
                    .iter()
                    .map(|found| format!("{name} {start}{found}")),
            );
        }
    }
    // A new row has the style of a link above it, in a cell with nothing in it.
    all.retain(|found| !found.contains("<c r=\"D"));
    all
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn all_that_refers_to_rows_follows_them(steps in prop::collection::vec(prop::option::of(0..9usize), 1..4), is_table: bool) {
        let mut numbers: Vec<u32> = (1..=6).collect();
        let before = shelf(&numbers, is_table).unwrap();
        let after = changed(&before, |sheet| {
            for (step, new) in steps.iter().zip([10, 12, 14]) {
                if let Some(index) = step.map(|index| index % numbers.len()) {
                    numbers.remove(index);
                    sheet.remove_row(index + 1);
                } else {
                    numbers.push(new);
                    sheet.insert_row(numbers.len());
                    sheet.set(numbers.len(), 0, Kind::Number, new);
                }
            }
        })
        .unwrap();
        prop_assume!(numbers.iter().any(|number| number % 2 == 1));
        let (ours, expected) = (addresses(&after), addresses(&shelf(&numbers, is_table).unwrap()));
        let missing: Vec<_> = expected.iter().filter(|found| !ours.contains(found)).collect();
        prop_assert!(ours == expected, "{missing:?}");
        let (sheet, _) = open(&after).unwrap();
        for (row, number) in (1..).zip(&numbers) {
            prop_assert_eq!(sheet.text(row, 0), format!("{number}"));
            let xml = cell_xml(&part(&after, SHEET), &format!("A{}", row + 1));
            prop_assert!(xml.starts_with(" s="), "each stays bold");
        }
    }
}

#[test]
fn a_running_count_is_bridged_but_a_row_that_a_formula_needs_stays() {
    let bytes = with_rows(
        "<row><c t='s'><v>0</v></c></row><row><c><v>1</v></c></row>\
         <row><c><f t='shared' si='0' ref='A3:A5'>A2+1</f><v>2</v></c></row>\
         <row><c><f t='shared' si='0'/><v>3</v></c></row><row><c><f t='shared' si='0'/><v>4</v></c></row>",
    );
    let xml = part(
        &changed(&bytes, |sheet| sheet.remove_row(2)).unwrap(),
        SHEET,
    );
    assert_eq!(
        ["A3", "A4", "A5"].map(|name| cell_xml(&xml, name)),
        ["><f>A2+1</f>", "><f>A3+1</f>", ""]
    );
    let refusal = changed(&bytes, |sheet| sheet.remove_row(1));
    assert!(matches!(refusal, Err(CatalogError::RowInUse { cell, .. }) if cell == "Shelf!A3"));
}

#[test]
fn a_merged_value_outlives_its_first_row() {
    let before = file(|sheet| {
        sheet.write_column(0, 0, ["title", "Owl", "Fox", "Cat"])?;
        sheet
            .merge_range(1, 1, 3, 1, "Acme", &Format::new())
            .map(drop)
    });
    let once = changed(&before, |sheet| sheet.remove_row(1)).unwrap();
    assert_eq!(
        between(&part(&once, SHEET), "<mergeCell ref=\"", "\""),
        ["B2:B3"]
    );
    let twice = changed(&once, |sheet| sheet.remove_row(1)).unwrap();
    assert!(!part(&twice, SHEET).contains("mergeCell"));
    let (sheet, _) = open(&twice).unwrap();
    assert_eq!(
        sheet.cells(1).collect::<Vec<_>>(),
        [(0, "Cat"), (1, "Acme")]
    );
}

#[test]
fn a_new_row_takes_no_value_from_the_rows_above() {
    let row = "<row><c t='b'><f>TRUE()</f><v>1</v></c><c><f>7*7</f><v>49</v></c></row>";
    let header = "<c t='s'><v>0</v></c>".repeat(2);
    let before = with_rows(&format!("<row>{header}</row>{row}{row}"));
    let after = changed(&before, |sheet| {
        sheet.insert_row(3);
        sheet.set(1, 0, Kind::Boolean, "FALSE");
    });
    let (sheet, _) = open(&after.unwrap()).unwrap();
    assert_eq!((sheet.rows(), sheet.text(1, 0)), (3, "FALSE"));
}

#[test]
fn a_table_keeps_one_row() {
    let before = file(|sheet| {
        sheet
            .add_table(0, 0, 1, 0, &Table::new())?
            .write(1, 0, "Owl")
            .map(drop)
    });
    let (sheet, _) = open(&changed(&before, |sheet| sheet.remove_row(1)).unwrap()).unwrap();
    assert_eq!((sheet.rows(), sheet.tables[0].area.bottom), (1, 1));
}

#[test]
fn the_order_of_calculation_goes_when_rows_move() {
    // The theme stands in for the list.
    let plain = file(|sheet| sheet.write_column(0, 0, ["title", "Owl"]).map(drop));
    let before = replaced(&plain, "relationships/theme", "relationships/calcChain");
    let after = changed(&before, |sheet| sheet.remove_row(1)).unwrap();
    for name in ["[Content_Types].xml", "xl/_rels/workbook.xml.rels"] {
        assert!(part(&before, name).contains("theme1") && !part(&after, name).contains("theme1"));
    }
}
