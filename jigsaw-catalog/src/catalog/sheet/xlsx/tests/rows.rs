//! A workbook whose rows change must equal one that was made with those rows.

use std::{format, string::String, vec::Vec};

use proptest::prelude::*;
use rust_xlsxwriter::{
    Chart, ConditionalFormatFormula, DataValidation, FilterCondition, Format, Formula, Note, Table,
    TableColumn, TableFunction, Url,
};

use super::{
    Built, CatalogError, SHEET, between, book, cell_xml, changed, file, open, part, replaced,
};
use crate::catalog::sheet::{Action, Kind, RowChange};

/// A file after a change to a row of a list that has four columns and starts in the second row.
fn shifted(bytes: &[u8], action: Action, row: usize) -> Result<Vec<u8>, CatalogError> {
    let (mut sheet, mut workbook) = open(bytes)?;
    let change = RowChange {
        action,
        row,
        header: 0,
        columns: [0, 1, 2, 3].into(),
        list_top: Some(1),
    };
    workbook.change_row(&mut sheet, &change)?;
    workbook.write(&sheet, 0)
}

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
        let mut chart = Chart::new_column();
        chart.add_series().set_values(("Shelf", 1, 0, count, 0));
        sheet.insert_chart(count + 6, 0, &chart).map(drop)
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
    const MARKS: [(&str, &str); 13] = [
        ("<c r=\"", "\""),
        (" ref=\"", "\""),
        (" sqref=\"", "\""),
        (" location=\"", "\""),
        ("<f>", "<"),
        ("<formula>", "<"),
        ("<formula1>", "<"),
        ("<c:f>", "<"),
        ("<xdr:row>", "<"),
        ("<x:Row>", "<"),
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
        let mut after = shelf(&numbers, is_table).unwrap();
        for (step, new) in steps.iter().zip([10, 12, 14]) {
            if let Some(index) = step.map(|index| index % numbers.len()) {
                numbers.remove(index);
                after = shifted(&after, Action::Remove, index + 1).unwrap();
            } else {
                numbers.push(new);
                let row = numbers.len();
                after = changed(&shifted(&after, Action::Insert, row).unwrap(), |sheet| {
                    sheet.set(row, 0, Kind::Number, new);
                    (1..3).for_each(|column| sheet.fill_down(row, column, false));
                })
                .unwrap();
            }
        }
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
fn a_merged_value_outlives_its_first_row() {
    let before = file(|sheet| {
        sheet.write_column(0, 0, ["title", "Owl", "Fox", "Cat"])?;
        sheet
            .merge_range(1, 1, 3, 1, "Acme", &Format::new())
            .map(drop)
    });
    let once = shifted(&before, Action::Remove, 1).unwrap();
    assert_eq!(
        between(&part(&once, SHEET), "<mergeCell ref=\"", "\""),
        ["B2:B3"]
    );
    let twice = shifted(&once, Action::Remove, 1).unwrap();
    assert!(!part(&twice, SHEET).contains("mergeCell"));
    let (sheet, _) = open(&twice).unwrap();
    assert_eq!(
        sheet.cells(1).collect::<Vec<_>>(),
        [(0, "Cat"), (1, "Acme")]
    );
}

#[test]
fn the_order_of_calculation_goes_when_rows_move() {
    // The theme stands in for the list.
    let plain = file(|sheet| sheet.write_column(0, 0, ["title", "Owl"]).map(drop));
    let before = replaced(&plain, "relationships/theme", "relationships/calcChain");
    let after = shifted(&before, Action::Remove, 1).unwrap();
    for name in ["[Content_Types].xml", "xl/_rels/workbook.xml.rels"] {
        assert!(part(&before, name).contains("theme1") && !part(&after, name).contains("theme1"));
    }
}

#[test]
fn a_filter_forgets_a_text_that_leaves_its_column() {
    let bytes = file(|sheet| {
        sheet.write_column(0, 0, ["title", "Moss", "Owl", "Fox"])?;
        sheet.write_column(0, 1, ["brand", "Acme", "Acme", "Globo"])?;
        sheet.write_column(0, 2, ["note", "Lent", "Kept", "Kept"])?;
        sheet.autofilter(0, 0, 3, 2)?;
        for (column, texts) in [(0, &["Moss", "Owl"][..]), (1, &["Acme"]), (2, &["Lent"])] {
            let add = |list: FilterCondition, text: &&str| list.add_list_filter(*text);
            sheet.filter_column(column, &texts.iter().fold(FilterCondition::new(), add))?;
        }
        Ok(())
    });
    for action in [Action::Remove, Action::Empty] {
        let xml = part(&shifted(&bytes, action, 1).unwrap(), SHEET);
        assert_eq!(between(&xml, "<filter val=\"", "\""), ["Owl", "Acme"]);
        assert_eq!(between(&xml, "<filterColumn colId=\"", "\""), ["0", "1"]);
    }
}

#[test]
fn a_row_is_not_taken_out_while_a_pivot_table_may_keep_it() {
    let mut workbook = book(|sheet| sheet.write_column(0, 0, ["title", "Moss", "Owl"]).map(drop));
    workbook.add_worksheet().set_name("Other").unwrap();
    // The theme's part stands in for the cache, as the writer makes no pivot tables.
    let bytes = replaced(
        &workbook.save_to_buffer().unwrap(),
        ".theme+xml",
        ".pivotCacheDefinition+xml",
    );
    for (source, is_refused) in [
        ("sheet=\"Shelf\"", true),
        ("name=\"Any\"", true),
        ("sheet=\"Other\"", false),
    ] {
        let cache = format!("<cacheSource><worksheetSource {source}/></cacheSource></a:theme>");
        let result = shifted(&replaced(&bytes, "</a:theme>", &cache), Action::Empty, 1);
        assert_eq!(
            matches!(result, Err(CatalogError::KeptCopy { .. })),
            is_refused,
            "{source}"
        );
    }
}
