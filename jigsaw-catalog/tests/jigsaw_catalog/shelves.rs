//! Workbooks with any mix of the features that collectors add to a list.

use std::io::{Cursor, Read};

use rust_xlsxwriter::{
    Chart, ConditionalFormatFormula, DataValidation, Format, Formula, Image, Note, Sparkline,
    Table, Url, Workbook, Worksheet, XlsxError,
};

/// One grey pixel.
pub(crate) const PNG: &[u8] =
    b"\x89PNG\x0d\x0a\x1a\x0a\0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x01\x08\0\0\0\0\x3a\x7e\x9bU\0\0\0\x0a\
    IDATx\x9cch\0\0\0\x82\0\x81w\xcdr\xb6\0\0\0\0IEND\xaeB\x60\x82";

/// The list's columns. Each after `price` has formulas if its feature is chosen.
pub(crate) const HEADERS: [&str; 10] = [
    "title", "brand", "pieces", "price", "each", "so far", "last two", "share", "no", "doubled",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    OwnFormula,
    RunningTotal,
    RollingSum,
    Share,
    Counter,
    Array,
    FreeRows,
    Table,
    Filter,
    Total,
    Spacer,
    Merge,
    Notes,
    Links,
    Picture,
    TallPicture,
    Sparklines,
    Rules,
    Chart,
    SideList,
    NameBeside,
    Summary,
    Pick,
}

pub(crate) const FEATURES: [Feature; 23] = {
    use Feature::*;
    [
        OwnFormula,
        RunningTotal,
        RollingSum,
        Share,
        Counter,
        Array,
        FreeRows,
        Table,
        Filter,
        Total,
        Spacer,
        Merge,
        Notes,
        Links,
        Picture,
        TallPicture,
        Sparklines,
        Rules,
        Chart,
        SideList,
        NameBeside,
        Summary,
        Pick,
    ]
};

/// Puzzles called `Title-2` and so on after their rows, with a hundred pieces for each row. A figure
/// outside the list has a label on its left, which starts with `Total` or `Keep`.
pub(crate) fn shelf(count: u32, features: &[Feature]) -> Vec<u8> {
    build(count, &|feature| features.contains(&feature)).unwrap()
}

/// The text of all a workbook's parts, each after its name.
pub(crate) fn unpacked(bytes: &[u8]) -> String {
    let (mut archive, mut all) = (
        zip::ZipArchive::new(Cursor::new(bytes)).unwrap(),
        Vec::new(),
    );
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).unwrap();
        all.extend(part.name().unwrap().bytes());
        part.read_to_end(&mut all).unwrap();
    }
    String::from_utf8_lossy(&all).into()
}

fn labelled(
    sheet: &mut Worksheet,
    row: u32,
    column: u16,
    label: &str,
    formula: &str,
) -> Result<(), XlsxError> {
    sheet
        .write(row, column, label)?
        .write(row, column + 1, Formula::new(formula))
        .map(drop)
}

fn build(count: u32, has: &dyn Fn(Feature) -> bool) -> Result<Vec<u8>, XlsxError> {
    let (mut book, last) = (Workbook::new(), count + 1);
    let end = count + if has(Feature::FreeRows) { 2 } else { 0 };
    let sheet = book.add_worksheet().set_name("Shelf")?;
    sheet.set_formula_result_default("");
    if has(Feature::Table) {
        let columns = HEADERS.map(|name| rust_xlsxwriter::TableColumn::new().set_header(name));
        sheet.add_table(0, 0, end, 9, &Table::new().set_columns(&columns))?;
    } else if has(Feature::Filter) {
        sheet.autofilter(0, 0, end, 9)?;
    }
    sheet.write_row(0, 0, HEADERS)?;
    for row in 1..=end {
        let (own, above) = (row + 1, row);
        for (column, feature, formula) in [
            (4, Feature::OwnFormula, format!("C{own}*2+D{own}")),
            (5, Feature::RunningTotal, format!("SUM($C$2:C{own})")),
            (6, Feature::RollingSum, format!("SUM(C{above}:C{own})")),
            (7, Feature::Share, format!("C{own}/SUM($C$2:$C${last})")),
            (8, Feature::Counter, format!("N(I{above})+1")),
        ] {
            if has(feature) {
                sheet.write(row, column, Formula::new(formula))?;
            }
        }
        if row <= count {
            puzzle(sheet, row, has)?;
        }
    }
    if has(Feature::Array) {
        sheet.write_array_formula(1, 9, count, 9, Formula::new(format!("C2:C{last}*2")))?;
    }
    if has(Feature::Merge) && !has(Feature::Table) {
        sheet.merge_range(1, 1, 2, 1, "Acme", &Format::new())?;
    }
    if has(Feature::Total) {
        let row = end + 1 + u32::from(has(Feature::Spacer));
        sheet
            .write(row, 0, "Total")?
            .write(row, 2, Formula::new(format!("SUM(C2:C{last})")))?;
    }
    around(sheet, count, has)?;
    if has(Feature::NameBeside) {
        book.define_name("Rate", "=Shelf!$P$3")?;
    }
    book.define_name("Counts", &format!("=Shelf!$C$2:$C${last}"))?;
    let other = book.add_worksheet().set_formula_result_default("");
    for (row, feature, label, formula) in [
        (
            0,
            Feature::Summary,
            "Total by range",
            format!("SUM(Shelf!C2:C{last})"),
        ),
        (1, Feature::Summary, "Total by name", "SUM(Counts)".into()),
        (2, Feature::NameBeside, "Keep the rate", "Rate*100".into()),
        (3, Feature::Pick, "Keep the pick", "Shelf!D3".into()),
    ] {
        if has(feature) {
            labelled(other, row, 0, label, &formula)?;
        }
    }
    book.save_to_buffer()
}

fn puzzle(sheet: &mut Worksheet, row: u32, has: &dyn Fn(Feature) -> bool) -> Result<(), XlsxError> {
    let own = row + 1;
    sheet.write_row(row, 0, [&format!("Title-{own}"), "Acme"])?;
    sheet.write_row(row, 2, [own * 100, own + 10])?;
    if has(Feature::Notes) {
        sheet.insert_note(row, 0, &Note::new(format!("On Title-{own}")))?;
    }
    if has(Feature::Links) {
        sheet.write(
            row,
            0,
            Url::new(format!("https://example.com/Title-{own}")).set_text(format!("Title-{own}")),
        )?;
    }
    if has(Feature::Picture) && own == 3 {
        sheet.insert_image(
            row,
            0,
            &Image::new_from_buffer(PNG)?.set_alt_text("Title-3"),
        )?;
    }
    if has(Feature::Sparklines) {
        sheet.add_sparkline(
            row,
            4,
            &Sparkline::new().set_range(("Shelf", row, 2, row, 3)),
        )?;
    }
    Ok(())
}

fn around(
    sheet: &mut Worksheet,
    count: u32,
    has: &dyn Fn(Feature) -> bool,
) -> Result<(), XlsxError> {
    if has(Feature::TallPicture) {
        sheet.insert_image(2, 20, &Image::new_from_buffer(PNG)?.set_scale_height(300.0))?;
    }
    if has(Feature::Rules) {
        sheet.add_conditional_format(
            1,
            0,
            count,
            3,
            &ConditionalFormatFormula::new().set_rule("=$C2>300"),
        )?;
        sheet.add_data_validation(
            1,
            1,
            count,
            1,
            &DataValidation::new().allow_list_strings(&["Acme", "Globo"])?,
        )?;
    }
    if has(Feature::Chart) {
        let mut chart = Chart::new_column();
        chart
            .add_series()
            .set_categories(("Shelf", 1, 0, count, 0))
            .set_values(("Shelf", 1, 2, count, 2));
        sheet.insert_chart(1, 22, &chart)?;
    }
    if has(Feature::SideList) {
        sheet.write_row(0, 11, ["wishes", "how many"])?;
        for row in 1..=count {
            sheet
                .write(row, 11, format!("Keep wish {row}"))?
                .write(row, 12, row)?;
        }
        labelled(
            sheet,
            count + 1,
            11,
            "Keep their sum",
            &format!("SUM(M2:M{})+ROWS(M2:M{0})", count + 1),
        )?;
    }
    if has(Feature::NameBeside) {
        sheet.write(2, 15, 0.2)?;
    }
    Ok(())
}
