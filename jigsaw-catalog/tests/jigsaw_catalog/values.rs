//! Dates, durations and prices compare as what they are, however the sheet was saved.

use jigsaw_catalog::catalog::{
    Catalog, CatalogError, Clock, DateOrder, DecimalMark, NoticeKind, Options, Order, Query,
};
use proptest::prelude::*;

use crate::{catalog, kinds, seeded};

/// A sheet whose puzzles are called A, B, C and so on, with these cells in column `x`.
fn sheet(cells: &str) -> String {
    let rows = ('A'..)
        .zip(cells.split('|'))
        .map(|(title, cell)| format!("{title}\t{cell}\t9\n"));
    format!("title\tx\tpieces\n{}", rows.collect::<String>())
}

fn ask(catalog: &Catalog, query: &Query) -> (String, Vec<NoticeKind>) {
    let listing = catalog.list(query).unwrap();
    let titles = listing.entries().map(|entry| entry.title());
    (titles.collect(), kinds(&listing.notices()))
}

fn filtered(cells: &str, filter: &str) -> (String, Vec<NoticeKind>) {
    ask(
        &catalog(sheet(cells)),
        &Query::new().filter(filter.parse().unwrap()),
    )
}

fn sorted(cells: &str) -> (String, Vec<NoticeKind>) {
    ask(
        &catalog(sheet(cells)),
        &Query::new().sort("x", Order::Ascending),
    )
}

fn refusal(cells: &str, query: &Query) -> CatalogError {
    catalog(sheet(cells)).list(query).unwrap_err()
}

fn only(filter: &str) -> Query {
    Query::new().filter(filter.parse().unwrap())
}

fn quietly(titles: &str) -> (String, Vec<NoticeKind>) {
    (titles.into(), Vec::new())
}

#[test]
fn the_same_dates_give_the_same_answers_in_every_spelling() {
    for cells in [
        "2025-02-03|2022-11-28|2024-06-15|?",
        "2025-02-03T14:30:00Z|2022/11/28|2024.06.15 09:00|",
        "03/02/2025|28/11/2022|15/06/2024|n/a",
        "2/3/25 2:30 PM|11/28/22|6/15/24|",
        "03.02.2025|28.11.2022|15.06.2024|unbekannt",
        "03-Feb-25|28-Nov-22|15-Jun-24|",
        "Monday, February 3rd, 2025|Nov 28, 2022|June 15 2024|",
        "3 de febrero de 2025|28 nov. 2022|sábado, 15 de junio de 2024|",
        "Mo., 3. Februar 2025|28. Nov. 2022|15. Juni 2024|",
        "3 févr. 2025|lundi 28 novembre 2022|15 juin 2024|",
    ] {
        assert_eq!(sorted(cells), quietly("BCAD"), "{cells}");
        for (filter, titles) in [
            ("x>=2025-01-01", "A"),
            ("x<=2025-02-03", "ABC"),
            ("x=2025-02", "A"),
            ("x>2022", "AC"),
            ("x=15 June 2024", "C"),
            ("x=", "D"),
        ] {
            assert_eq!(
                filtered(cells, filter),
                quietly(titles),
                "{cells}: {filter}"
            );
        }
    }
}

#[test]
fn an_answer_that_depends_on_the_order_of_day_and_month_is_refused_until_that_is_given() {
    let (unclear, query) = (
        "01/02/2025|02/01/2025",
        Query::new().sort("x", Order::Ascending),
    );
    let mixed = "13/01/2025|01/14/2025|01/02/2025";
    for (cells, query) in [
        (unclear, &query),
        (mixed, &only("x>=2025-02")),
        ("2025-02-01", &only("x=01/02/2025")),
    ] {
        assert!(
            matches!(refusal(cells, query), CatalogError::UnknownDateOrder { .. }),
            "{cells}"
        );
    }
    assert_eq!(sorted("01.02.2025|02.01.2025"), quietly("BA"));
    assert_eq!(sorted("01/02/2025|02/01/2024"), quietly("BA"));
    assert_eq!(filtered(mixed, "x>=2025"), quietly("ABC"));
    let options = Options::new().with_date_order(DateOrder::MonthFirst);
    for (cells, titles) in [(unclear, "AB"), ("01/02/2025|02/01/2025|13/12/2025", "BAC")] {
        let given = Catalog::from_bytes(sheet(cells).as_bytes(), &options).unwrap();
        assert_eq!(ask(&given, &query), quietly(titles));
    }
    let read = catalog(sheet("01/02/2025|03/04/2025"));
    let view = read.list(&Query::new()).unwrap();
    assert_eq!(
        view.stats(Some("x")).unwrap().breakdowns()[0].groups()[0].name(),
        "2025"
    );
    assert!(view.stats(Some("x:month")).is_err());
}

#[test]
fn the_same_durations_give_the_same_answers_in_every_spelling() {
    for cells in [
        "12:05:00|0:56:4|2:14:33|26:00:00",
        "12:05|0:56|2:14|1 day 2:00",
        "12h 5m|56 min|2h14|1d 2h",
        "12 Std. 5 Min.|56 Minuten|2,25 Stunden|1 Tag und 2 Stunden",
        "12 horas y 5 minutos|56 mn|2 heures 14|PT26H",
    ] {
        assert_eq!(sorted(cells), quietly("BCAD"), "{cells}");
        for filter in ["x<2:30:00", "x<2h30", "x<150 min"] {
            assert_eq!(filtered(cells, filter), quietly("BC"), "{cells}: {filter}");
        }
    }
}

#[test]
fn an_answer_that_depends_on_the_parts_of_a_duration_needs_the_option() {
    for (cells, filter, in_hours, in_minutes) in [
        ("1:02:33|45:10", "x<1h", "", "B"),
        ("20:10|45:10", "x<30 min", "", "A"),
        ("1:02:33|0:40:10", "x<45:00", "AB", "B"),
        ("1:02:33|3:40:10", "x<2:30", "A", ""),
    ] {
        let error = refusal(cells, &only(filter));
        assert!(
            matches!(error, CatalogError::UnknownClock { .. }),
            "{error}"
        );
        for (clock, titles) in [
            (Clock::HoursMinutes, in_hours),
            (Clock::MinutesSeconds, in_minutes),
        ] {
            let options = Options::new().with_clock(clock);
            let read = Catalog::from_bytes(sheet(cells).as_bytes(), &options).unwrap();
            assert_eq!(ask(&read, &only(filter)), quietly(titles), "{filter}");
        }
    }
    assert_eq!(sorted("45:10|20:10"), quietly("BA"));
    assert_eq!(filtered("2:14:00|12:05:00", "x<2:30"), quietly("A"));
    assert_eq!(filtered("0.5|2", "x>1.125"), quietly("B"));
}

#[test]
fn dates_that_have_lost_their_format_are_reported() {
    for (header, notices) in [("Date bought", &[NoticeKind::Ambiguous][..]), ("Item", &[])] {
        let read = catalog(sheet("45353|44893").replacen('x', header, 1));
        let query = Query::new().sort(header, Order::Ascending);
        assert_eq!(ask(&read, &query), ("BA".into(), notices.into()));
    }
}

#[test]
fn months_are_dates() {
    for cells in ["03.2024|11.2023|1.2025", "Mar-24|nov.-23|Jan '25"] {
        assert_eq!(sorted(cells), quietly("BAC"), "{cells}");
        assert_eq!(filtered(cells, "x>=2024"), quietly("AC"), "{cells}");
    }
    let (cells, query) = ("Mrz 24|Nov 23", Query::new().sort("x", Order::Ascending));
    assert!(matches!(
        refusal(cells, &query),
        CatalogError::UnknownYear { .. }
    ));
    assert!(
        catalog(sheet("Feb-24|Apr-24"))
            .list(&only("x>Mar 24"))
            .is_err()
    );
    let options = Options::new().with_date_order(DateOrder::DayFirst);
    let read = Catalog::from_bytes(sheet(cells).as_bytes(), &options).unwrap();
    assert_eq!(ask(&read, &query), quietly("BA"));
    assert_eq!(sorted("3.2024|2.5|11.25"), quietly("BAC"));
}

#[test]
fn the_same_prices_give_the_same_answers_in_every_spelling() {
    for cells in [
        "1299.5|9.5|12|-3",
        "1.2995E+03|9.50E+00|1,2e1|-3E0",
        "$1,299.50|US$9.50|12 USD|($3.00)",
        "1.299,50 €|EUR 9,50|12,- €|-3 Euro",
        "1\u{202f}299,50 €|9,5€|12 euros|−3,00 €",
        "CHF 1'299.50|Fr. 9.50|12.–|CHF -3",
    ] {
        assert_eq!(sorted(cells), quietly("DBCA"), "{cells}");
        for (filter, titles) in [
            ("x>10", "AC"),
            ("x=9.50", "B"),
            ("x=1299,5", "A"),
            ("x<0", "D"),
        ] {
            assert_eq!(
                filtered(cells, filter),
                quietly(titles),
                "{cells}: {filter}"
            );
        }
    }
}

#[test]
fn a_columns_other_cells_settle_its_decimal_mark() {
    assert_eq!(sorted("1.250|2.5"), quietly("AB"));
    assert_eq!(sorted("1.250|2,5"), quietly("BA"));
    assert_eq!(sorted("2.250|1.250"), quietly("BA"));
    let query = Query::new().sort("x", Order::Ascending);
    for (cells, query) in [("1.250|3", &query), ("2|2000", &only("x>1.125"))] {
        assert!(matches!(
            refusal(cells, query),
            CatalogError::UnknownDecimalMark { .. }
        ));
    }
    for (mark, titles) in [(DecimalMark::Point, "AB"), (DecimalMark::Comma, "BA")] {
        let options = Options::new().with_decimal_mark(mark);
        let given = Catalog::from_bytes(sheet("1.250|3").as_bytes(), &options).unwrap();
        assert_eq!(ask(&given, &query), quietly(titles));
    }
}

#[test]
fn what_cannot_be_compared_is_reported() {
    use NoticeKind::Unusable;

    for query in [only("x>10"), Query::new().sort("x", Order::Ascending)] {
        assert!(matches!(
            refusal("12 EUR|150 kr|9", &query),
            CatalogError::MixedCurrencies { .. }
        ));
    }
    assert_eq!(
        filtered("12 EUR|150 kr|11", "x>10 €"),
        ("A".into(), vec![Unusable])
    );
    let in_euros = only("title!=B")
        .filter("x>10".parse().unwrap())
        .sort("x", Order::Descending);
    assert_eq!(
        ask(&catalog(sheet("12 EUR|150 kr|14 EUR")), &in_euros),
        quietly("CA")
    );
    assert_eq!(filtered("12|gift|9", "x>10"), ("A".into(), vec![Unusable]));
    assert_eq!(filtered("12|gift|9", "x=gift"), quietly("B"));
    assert_eq!(
        filtered("2025-03-01|2025|31/02/2025|2024", "x<2025-06"),
        ("AD".into(), vec![Unusable])
    );
    assert_eq!(
        filtered("2025-03-01|2025|2025-07-01", "x<2025-06"),
        ("A".into(), vec![Unusable])
    );
    assert_eq!(sorted("soon|2025-03-01"), ("BA".into(), vec![Unusable]));
    let lots = catalog("title,pieces\nA,lots\nB,12\n");
    assert_eq!(
        ask(&lots, &Query::new().filter("pieces>9".parse().unwrap())),
        ("B".into(), vec![Unusable])
    );

    for (cells, filter) in [
        ("2025-03-01", "x>soon"),
        ("1:00:00", "x>3"),
        ("12", "x>dear"),
    ] {
        let error = catalog(sheet(cells))
            .list(&Query::new().filter(filter.parse().unwrap()))
            .unwrap_err();
        assert!(
            matches!(error, CatalogError::FilterValue { .. }),
            "{filter}"
        );
    }
}

#[test]
fn a_mistyped_number_or_date_in_a_filter_is_reported() {
    for (cells, filter, titles) in [
        ("12|gift|9", "x=>10", ""),
        ("12|9", "x!=twelve", "AB"),
        ("2025-03-01", "x=2024-02-30", ""),
    ] {
        assert_eq!(
            filtered(cells, filter),
            (titles.into(), vec![NoticeKind::Unusable]),
            "{filter}"
        );
    }
    assert_eq!(filtered("12|gift|9", "x!=gift"), quietly("AC"));
}

#[test]
fn words_among_prices_are_neither_the_dearest_nor_the_cheapest() {
    let read = catalog(sheet("gift|9||12|swap|3"));
    let by = |order| ask(&read, &Query::new().sort("x", order)).0;
    assert_eq!(
        [by(Order::Ascending), by(Order::Descending)],
        ["FBDAEC", "DBFEAC"]
    );
}

#[test]
fn a_bare_price_is_in_the_currency_of_its_header() {
    use NoticeKind::Unusable;

    for (header, cells, titles, notices) in [
        ("Price (€)", "12|9", "A", &[][..]),
        ("Price （$）", "12|9", "", &[Unusable]),
        ("Price USD", "12|9", "", &[Unusable]),
        ("Value [$]", "12|11 €", "B", &[Unusable]),
        ("Length (ft)", "12|9", "A", &[]),
    ] {
        let read = catalog(sheet(cells).replacen('x', header, 1));
        let query = Query::new().filter(format!("{header}>10 EUR").parse().unwrap());
        assert_eq!(
            ask(&read, &query),
            (titles.into(), notices.into()),
            "{header}"
        );
    }
}

#[test]
fn a_ligature_is_its_two_letters() {
    assert_eq!(sorted("Tour|Œuvre|Oak"), quietly("CBA"));
    assert_eq!(filtered("Cœur|Cour", "x=coeur"), quietly("A"));
}

#[test]
fn labels_with_digits_are_text() {
    assert_eq!(filtered("3D|2D|1980s", "x>2z"), quietly("A"));
    assert_eq!(filtered("12|7|attic|cellar", "x>b"), quietly("D"));
}

#[test]
fn a_tick_is_the_same_in_every_language() {
    assert_eq!(
        filtered("TRUE|WAHR|faux|VERDADERO", "x=true"),
        quietly("ABD")
    );
    assert_eq!(filtered("TRUE|ja|No|✓|FALSE", "x=sí"), quietly("ABD"));
    assert_eq!(filtered("TRUE|ja|No|✓|FALSE", "x!=false"), quietly("ABD"));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn dates_sort_as_their_years_months_and_days(mut dates in prop::collection::vec((1990..2030u32, 1..13u32, 1..29u32), 1..12), is_american: bool) {
        dates.push((2000, 1, 13));
        let spelled = |&(year, month, day): &_| if is_american { format!("{month}/{day}/{year}") } else { format!("{day:02}-{month:02}-{:02}", year % 100) };
        let cells = dates.iter().map(spelled).collect::<Vec<_>>().join("|");
        let mut model: Vec<_> = dates.iter().zip('A'..).collect();
        model.sort();
        prop_assert_eq!(sorted(&cells), quietly(&model.iter().map(|pair| pair.1).collect::<String>()));
    }

    #[test]
    fn no_cell_is_lost_or_panics(cells in prop::collection::vec("([0-9]{1,21}|[ .,:/x€$h½é(-]|mar|pm){1,7}", 1..5)) {
        let text = sheet(&cells.join("|")).replacen('x', "size", 1);
        let mut read = catalog(text);
        read.complete().unwrap();
        let listing = read.list(&Query::new().sort("size", Order::Descending)).unwrap();
        prop_assert_eq!(listing.entries().len() + crate::totals_rows(&read).len(), cells.len());
    }
}

#[test]
fn sizes_compare_as_sizes_in_any_unit() {
    let read = catalog(
        sheet("121 x 80 cm|49 x 36 cm|27inX20in 69cmX51cm|500 x 700 mm").replacen('x', "size", 1),
    );
    assert_eq!(
        ask(&read, &Query::new().sort("size", Order::Ascending)),
        quietly("BCDA")
    );
    for (filter, titles) in [
        ("size<70 x 50 cm", "BC"),
        ("size=70x50cm", "D"),
        ("size=69 x 51 cm", "C"),
        ("size>30 x 20 in", "A"),
    ] {
        assert_eq!(ask(&read, &only(filter)), quietly(titles), "{filter}");
    }
    assert!(matches!(
        read.list(&only("size>60 cm")),
        Err(CatalogError::FilterValue { .. })
    ));
    let widths = catalog(sheet("100|27 in|49").replacen('x', "Width (cm)", 1));
    assert_eq!(ask(&widths, &only("width>60")).0, "AB");
}

#[test]
fn letters_and_crosses_are_truth_values() {
    assert_eq!(filtered("Y|N|x|", "x=yes"), quietly("AC"));
    assert_eq!(filtered("Y|N|x|", "x=no"), quietly("B"));
}
