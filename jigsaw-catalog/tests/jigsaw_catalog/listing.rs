//! Filters, sorts, totals and duplicates.

use jigsaw_catalog::catalog::{CatalogError, Inference, Order, Query};

use crate::catalog;

const SHELF: &str = "\
title;brand;barcode;pieces;rows;ratio;price
Rosetón;Acme;;;32;1;9,50 €
Reef;Globo;012345678905;12;;1,33;100
roseton ;ACME;;1024;;;
Market;Globo;;1500;;;12,25
Coral;Nordia;0012345678905;;3;;-1
Market;Globo;;500;;;ask
";

fn rows(query: &Query) -> Vec<usize> {
    catalog(SHELF)
        .list(query)
        .unwrap()
        .entries()
        .map(|entry| entry.row())
        .collect()
}

#[test]
fn any_column_filters_whether_stated_or_inferred() {
    let cases: [(&str, &[usize]); 12] = [
        ("brand=acme", &[2, 4]),
        ("Marca != Globo", &[2, 4, 6]),
        ("title~ROSÉ", &[2, 4]),
        ("piezas>=1.024", &[2, 4, 5]),
        ("pieces<500", &[3]),
        ("pieces=", &[6]),
        ("format=cuadrado", &[2]),
        ("aspect ratio=4:3", &[3]),
        ("columns=4", &[3]),
        ("price>10", &[3, 5]),
        ("price<=9.5", &[2, 6]),
        ("inference=complete", &[2, 3]),
    ];
    for (filter, expected) in cases {
        assert_eq!(
            rows(&Query::new().filter(filter.parse().unwrap())),
            expected,
            "{filter}"
        );
    }
}

#[test]
fn sorting_is_numeric_and_stable_with_blanks_last() {
    assert_eq!(
        rows(&Query::new().sort("price", Order::Ascending)),
        [6, 2, 5, 3, 7, 4]
    );
    assert_eq!(
        rows(&Query::new().sort("pieces", Order::Descending)),
        [5, 2, 4, 7, 3, 6]
    );
    assert_eq!(
        rows(
            &Query::new()
                .sort("brand", Order::Descending)
                .sort("pieces", Order::Ascending)
        ),
        [6, 3, 7, 5, 2, 4]
    );
}

#[test]
fn totals_count_what_is_listed() {
    let totals = catalog(SHELF)
        .list(&Query::new().filter("brand!=Globo".parse().unwrap()))
        .unwrap()
        .totals();
    assert_eq!(
        (totals.puzzles(), totals.pieces(), totals.without_pieces()),
        (3, 2048, 1)
    );
    assert_eq!(totals.count(Inference::Insufficient), 2);
}

#[test]
fn duplicates_share_a_description_or_a_barcode() {
    assert_eq!(catalog(SHELF).duplicates(), [[2, 4], [3, 6]]);
    assert_eq!(rows(&Query::new().only_duplicates()), [2, 3, 4, 6]);
}

#[test]
fn a_mistyped_query_is_an_error_and_not_an_empty_list() {
    let error = |filter: &str| {
        catalog(SHELF)
            .list(&Query::new().filter(filter.parse().unwrap()))
            .unwrap_err()
    };
    assert!(matches!(
        error("colour=red"),
        CatalogError::UnknownColumn { .. }
    ));
    assert!(matches!(
        error("pieces>lots"),
        CatalogError::FilterValue { .. }
    ));
    assert!(matches!(
        error("inference=done"),
        CatalogError::FilterValue { .. }
    ));
}
