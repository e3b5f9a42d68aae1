//! Several worksheets, statistics and the web page.

use jigsaw_catalog::catalog::{Catalog, NoticeKind, Order, Query, View};

use crate::{catalog, kinds};

const SHELF: &str = "\
Titel;Marke;Teile;Status;Gekauft;Preis;Zeit
Eule;Acme;1000;fertig;28.11.2022;12,10 €;12:05:00
Fuchs;ACME;500;fertig;03.02.2025;8,20;2:14:33
Riff;Globo;;neu;15.02.2025;150 kr;
Bucht;;49;neu;;Geschenk;0:10:00
";

/// Each group's name, puzzles, pieces and sums.
fn groups(by: &str) -> Vec<String> {
    let sheets = [catalog(SHELF)];
    let stats = View::new(&sheets, &Query::new())
        .unwrap()
        .stats(Some(by))
        .unwrap();
    let described = stats.breakdowns()[0].groups().iter().map(|group| {
        let sums: String = group.sums().iter().map(|sum| format!(" | {sum}")).collect();
        format!(
            "{} {} {}{sums}",
            group.name(),
            group.totals().puzzles(),
            group.totals().pieces()
        )
    });
    described.collect()
}

fn workbook(sheets: &[(&str, &str)]) -> Catalog {
    let mut book = rust_xlsxwriter::Workbook::new();
    for (name, rows) in sheets {
        let sheet = book
            .add_worksheet()
            .set_name(*name)
            .unwrap()
            .set_hidden(*name == "Hidden");
        for (row, cells) in (0..).zip(rows.lines()) {
            sheet.write_row(row, 0, cells.split(',')).unwrap();
        }
    }
    catalog(book.save_to_buffer().unwrap())
}

#[test]
fn groups_count_puzzles_and_sum_each_currency_apart() {
    assert_eq!(
        groups("brand"),
        [
            "Acme 2 1500 | 12.10 EUR | 8.20 | 14:19:33",
            "Globo 1 0 | 150.00 kr",
            " 1 49 | 0:10:00"
        ]
    );
    let names = |by| {
        groups(by)
            .iter()
            .map(|group| group.split(' ').next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("year"), ["2022", "2025", ""]);
    assert_eq!(names("gekauft:month"), ["2022-11", "2025-02", ""]);
    assert_eq!(names("pieces"), ["49", "500", "1000", ""]);

    let sheets = [catalog(SHELF)];
    let view = View::new(&sheets, &Query::new()).unwrap();
    let usual = view.stats(None).unwrap();
    let columns: Vec<_> = usual
        .breakdowns()
        .iter()
        .map(|breakdown| breakdown.column())
        .collect();
    assert_eq!(columns, ["Marke", "Status", "Gekauft"]);
    assert_eq!(kinds(usual.notices()), [NoticeKind::Unusable]);
    assert!(view.stats(Some("colour")).is_err());
}

#[test]
fn prices_are_summed_under_any_header_but_rates_are_not() {
    let sums = |header: &str| {
        let sheets = [catalog(format!(
            "title;Paid;{header}\nOwl;yes;9.50\nFox;no;3\n"
        ))];
        let stats = View::new(&sheets, &Query::new())
            .unwrap()
            .stats(None)
            .unwrap();
        stats
            .all()
            .sums()
            .iter()
            .map(ToString::to_string)
            .collect::<String>()
    };
    for header in [
        "Amount paid",
        "Importe",
        "Prix payé",
        "Gesamtpreis",
        "Price per puzzle",
    ] {
        assert_eq!(sums(header), "12.50", "{header}");
    }
    assert_eq!(sums("Precio (MXN)"), "12.50 MXN");
    for header in ["Price per piece (€)", "Preis/Teil €", "Prix par pièce (€)"] {
        assert_eq!(sums(header), "", "{header}");
    }
}

#[test]
fn a_column_that_any_worksheet_hides_stays_off_the_page() {
    let mut book = rust_xlsxwriter::Workbook::new();
    for note in ["plain", "secret"] {
        let sheet = book.add_worksheet();
        sheet.write_row(0, 0, ["title", "pieces", "note"]).unwrap();
        sheet.write_row(1, 0, ["Owl", "49", note]).unwrap();
        if note == "secret" {
            sheet.set_column_hidden(2).unwrap();
        }
    }
    let sheets = catalog(book.save_to_buffer().unwrap())
        .into_worksheets()
        .unwrap();
    let page = View::new(&sheets, &Query::new())
        .unwrap()
        .to_html("Shelf")
        .unwrap();
    assert!(sheets.len() == 2 && !page.contains("secret"));
}

#[test]
fn other_worksheets_are_mentioned_and_can_be_seen_together() {
    let first = workbook(&[
        ("Friends", "Name,Phone\nAnn,12"),
        ("To do", "Puzzle,Brand,Pieces\nOwl,Acme,49\nFox,Acme,12"),
        ("Hidden", "title,pieces\nSecret,9"),
        ("Empty", "title,pieces"),
        (
            "Fertig",
            "Teile,Titel,Marke,Zeit\n20,Riff,Globo,1:00:00\n49,owl,acme,",
        ),
    ]);
    let notices = first.notices();
    assert_eq!(
        kinds(&notices),
        [NoticeKind::OtherWorksheets, NoticeKind::LeftOut]
    );
    assert!(
        notices[1]
            .to_string()
            .ends_with(": \"Friends\", \"Hidden\"")
    );
    assert!(
        notices[0].to_string().ends_with(": \"Fertig\""),
        "{}",
        notices[0]
    );

    let sheets = first.into_worksheets().unwrap();
    let view = View::new(&sheets, &Query::new().sort("pieces", Order::Ascending)).unwrap();
    let rows: Vec<_> = view.rows().map(|cells| cells[..6].join(",")).collect();
    assert_eq!(
        rows,
        [
            "To do,3,Fox,Acme,,12",
            "Fertig,2,Riff,Globo,1:00:00,20",
            "To do,2,Owl,Acme,,49",
            "Fertig,3,owl,acme,,49"
        ]
    );
    let twins: Vec<_> = view
        .duplicates()
        .flatten()
        .map(|entry| (entry.worksheet().unwrap(), entry.row()))
        .collect();
    assert_eq!(
        (twins, view.notices()),
        (vec![("To do", 2), ("Fertig", 3)], notices[1..].to_vec())
    );
    let timed = View::new(
        &sheets,
        &Query::new().filter("zeit>30 min".parse().unwrap()),
    )
    .unwrap();
    assert_eq!(timed.totals().pieces(), 20);
    assert!(
        timed.notices()[1]
            .to_string()
            .starts_with("in worksheet \"To do\", no column matches \"Zeit\"")
    );
}

#[test]
fn a_page_keeps_text_as_text() {
    let nasty = "</script><img src=x onerror='a'>\u{202e}&amp;";
    let sheets = [catalog(format!(
        "title,brand,{nasty},pieces\n{nasty},{nasty}\"x,1,49\n"
    ))];
    let page = View::new(&sheets, &Query::new())
        .unwrap()
        .to_html(nasty)
        .unwrap();
    assert_eq!(page.matches("</script>").count(), 1);
    assert!(!page.contains("<img") && !page.contains('\u{202e}') && !page.contains("\"x"));
    assert!(page.contains("&lt;img src=x onerror=&#39;a&#39;&gt; &amp;amp;"));
}

#[test]
fn a_page_holds_only_what_is_shown_with_ranks_and_drawings() {
    let sheets = [catalog(SHELF)];
    let page = View::new(&sheets, &Query::new().show("title").show("zeit"))
        .unwrap()
        .to_html("Shelf")
        .unwrap();
    assert!(!page.contains("Acme") && !page.contains("2022"));
    assert!(
        page.contains("data-rank=\"2\">12:05:00<") && page.contains("data-rank=\"1\">2:14:33<")
    );
    assert_eq!(page.matches("viewBox=\"0 0 7 7\"").count(), 1);

    let prices = View::new(&sheets, &Query::new().show("preis")).unwrap();
    assert!((prices.to_html("Shelf").unwrap()).contains("<td data-late data-rank=\"3\">Geschenk<"));
}
