//! A new cell follows its column.

use jigsaw_catalog::Facts;
use jigsaw_catalog::catalog::{CatalogError, Correction, FileFormat, NewPuzzle};
use rust_xlsxwriter::{Formula, Workbook};

use crate::catalog;
use crate::shelves::unpacked;

fn added(above: &str, typed: &str) -> Result<String, CatalogError> {
    let rows: String = above
        .split('|')
        .map(|cell| format!("Owl;{cell}\n"))
        .collect();
    let mut read = catalog(format!("title;x\n{rows}"));
    read.add(&NewPuzzle::new("Reef", Facts::default()).with_column("x", typed))?;
    Ok(read
        .to_text()
        .rsplit_once("Reef;")
        .unwrap()
        .1
        .trim_end()
        .into())
}

#[test]
fn a_text_file_keeps_the_style_of_each_column() {
    for (above, typed, expected) in [
        ("12,50 €|8,00 €", "9.5", "9,50 €"),
        ("$10.00", "9", "$9.00"),
        ("12,50 €", "US$15", "US$15"),
        ("3|4", "4.5", "4,5"),
        ("13.02.2025", "2025-03-01", "01.03.2025"),
        ("2/13/25|11/5/24", "1 March 2025", "3/1/25"),
        ("2025-02-13", "15/03/2025", "2025-03-15"),
        ("Feb 3, 2025", "2025-03-01", "\"Mar 1, 2025\""),
        ("3/2/2025", "4/5/2025", "4/5/2025"),
        ("2:30|1:15", "1h45", "1:45"),
        ("WAHR", "no", "FALSCH"),
        ("Y|N", "true", "Y"),
        ("Yes", "n", "No"),
        ("x", "no", ""),
        ("maybe", "x", "x"),
        ("a", "x,=1+1", "\"x,=1+1\""),
        ("a", "b|c", "\"b|c\""),
    ] {
        assert_eq!(added(above, typed).unwrap(), expected, "{above}");
    }
    assert!(matches!(
        added("3/2/2025", "2025-03-01"),
        Err(CatalogError::UnknownDateOrder { .. })
    ));
}

#[test]
fn a_workbook_keeps_truth_values_and_formulas_and_guesses_at_nothing() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet
        .write_row(0, 0, ["title", "done", "kept", "twice", "weight"])
        .unwrap();
    sheet
        .write(1, 0, "Owl")
        .unwrap()
        .write(1, 1, false)
        .unwrap()
        .write(1, 4, 2)
        .unwrap();
    sheet
        .write(1, 2, Formula::new("TRUE()").set_result("TRUE"))
        .unwrap();
    sheet.write_dynamic_formula(1, 3, "E2*2").unwrap();
    let mut read = catalog(book.save_to_buffer().unwrap());
    let set = |column, text| Correction::new().with_column(column, text);
    assert!(matches!(
        read.edit(2, &set("kept", "no")),
        Err(CatalogError::FormulaCell { .. })
    ));
    assert!(matches!(
        read.edit(2, &set("weight", "1.250")),
        Err(CatalogError::UnknownDecimalMark { .. })
    ));
    read.add(&NewPuzzle::new("Fox", Facts::default()).with_column("done", "yes"))
        .unwrap();
    let xml = unpacked(&read.to_bytes(FileFormat::Xlsx).unwrap());
    assert!(xml.contains(
        r#"<c r="B3" t="b"><v>1</v></c><c r="D3" cm="1"><f t="array" ref="D3">E3*2</f>"#
    ));
}
