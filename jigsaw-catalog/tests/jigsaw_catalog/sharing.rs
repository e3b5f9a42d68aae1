//! A page has nothing private, and a sum has nothing guessed.

use jigsaw_catalog::catalog::{NoticeKind, Query};
use rust_xlsxwriter::{
    Color, ConditionalFormatDataBar, ConditionalFormatFormula, Format, Workbook,
};

use crate::{catalog, kinds};

#[test]
fn a_page_has_only_public_columns_unless_asked_and_never_what_is_hidden() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet
        .write_row(0, 0, ["title", "brand", "pieces", "seller"])
        .unwrap();
    sheet
        .write_row(1, 0, ["Owl", "Acme", "49", "Corner shop"])
        .unwrap();
    for row in [2, 3] {
        sheet
            .write_row(row, 0, ["secret", "secret", "7777", "secret"])
            .unwrap();
    }
    sheet
        .set_row_hidden(2)
        .unwrap()
        .set_row_height(3, 0.5)
        .unwrap();
    let masks = [
        Format::new().set_num_format(";;;"),
        Format::new().set_num_format("\"**\";;;\"**\""),
        Format::new().set_num_format("[White]General"),
        Format::new().set_font_color(Color::White),
        Format::new().set_background_color(Color::Black),
    ];
    for (row, mask) in (4..).zip(&masks) {
        sheet
            .write(row, 0, "Fox")
            .unwrap()
            .write_with_format(row, 1, "secret", mask)
            .unwrap();
        sheet.write_with_format(row, 2, 7921, mask).unwrap();
    }
    let read = catalog(book.save_to_buffer().unwrap());
    let asked = Query::new()
        .show("title")
        .show("brand")
        .show("seller")
        .show("rows");
    for (query, has_seller) in [(Query::new(), false), (asked, true)] {
        let view = read.list(&query).unwrap();
        let page = view.to_html("Shelf").unwrap();
        assert!(
            page.contains(">Acme<") && page.contains("<dd>6</dd>") && page.contains("<dd>49</dd>")
        );
        assert!(
            ["secret", "7777", "7921", ">89"]
                .iter()
                .all(|text| !page.contains(text))
        );
        assert_eq!(page.contains("Corner shop"), has_seller);
        assert_eq!(
            kinds(&view.page_notices()).contains(&NoticeKind::OffThePage),
            !has_seller
        );
    }
}

#[test]
fn a_cell_that_any_of_its_looks_would_hide_is_left_off_and_named() {
    let (plain, white) = (Format::new(), Format::new().set_font_color(Color::White));
    let code = |code: &str| Format::new().set_num_format(code);
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["title", "brand", "pieces"]).unwrap();
    sheet.write_column(1, 0, ["Owl"; 8]).unwrap();
    sheet
        .write_with_format(1, 1, "secret", &code("[White]@"))
        .unwrap();
    sheet
        .write_with_format(1, 2, 7921, &code("[>5][Color2]0;0"))
        .unwrap();
    sheet
        .write_rich_string(2, 1, &[(&plain, "Acme "), (&white, "secret")])
        .unwrap();
    sheet
        .write_with_format(2, 2, 49, &code("0;[White]-0;;@"))
        .unwrap();
    for (row, text, look) in [
        (3, "secret", white.clone()),
        (4, "secret", code(";;;")),
        (
            5,
            "secret",
            Format::new().set_background_color(Color::Black),
        ),
        (6, "Globo", white.set_background_color(Color::Red)),
        (7, "Initech", Format::new().set_font_color(Color::Red)),
    ] {
        let rule = ConditionalFormatFormula::new()
            .set_rule("=$A$1<>1")
            .set_format(look);
        sheet.write(row, 1, text).unwrap();
        sheet.add_conditional_format(row, 1, row, 1, &rule).unwrap();
    }
    let bar = ConditionalFormatDataBar::new().set_bar_only(true);
    sheet.write(8, 2, 7921).unwrap();
    sheet.add_conditional_format(8, 2, 8, 2, &bar).unwrap();

    let read = catalog(book.save_to_buffer().unwrap());
    let view = read.list(&Query::new()).unwrap();
    let page = view.to_html("Shelf").unwrap();
    assert!(!page.contains("secret") && !page.contains("7921"));
    assert!(
        [">Globo<", ">Initech<", "<dd>49</dd>"]
            .iter()
            .all(|text| page.contains(text))
    );
    let said = view.page_notices()[0].to_string();
    assert!(said.ends_with(": B2, C2, B3, B4, B5, B6, C9"), "{said}");
}

#[test]
fn a_column_too_narrow_to_read_is_hidden() {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row(0, 0, ["title", "brand", "pieces"]).unwrap();
    sheet.write_row(1, 0, ["Owl", "secret", "49"]).unwrap();
    sheet.set_column_width_pixels(1, 1).unwrap();
    let read = catalog(book.save_to_buffer().unwrap());
    let page = read.list(&Query::new()).unwrap().to_html("Shelf").unwrap();
    assert!(page.contains(">Owl<") && !page.contains("secret"));
}

#[test]
fn a_sum_with_an_unknown_part_is_unknown() {
    for (cell, expected) in [
        ("=B2*2", None),
        ("?", None),
        ("about 5", None),
        ("gift", Some(13.0)),
        ("", Some(13.0)),
    ] {
        let read = catalog(format!(
            "title,price,brand\nOwl,10,Acme\nFox,{cell},Acme\nCat,3,Globo\n"
        ));
        let stats = read.list(&Query::new()).unwrap().stats(None).unwrap();
        let sums: Vec<_> = stats.all().sums().iter().map(|sum| sum.value()).collect();
        assert_eq!(sums, [expected], "{cell}");
        assert_eq!(
            stats.breakdowns()[0].groups()[1].sums()[0].value(),
            Some(3.0)
        );
    }
}
