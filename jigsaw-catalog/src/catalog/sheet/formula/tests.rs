use std::string::ToString;

use proptest::prelude::*;

use super::*;
use crate::catalog::sheet::change::{Action, RowChange, Standpoint};

/// A formula of "My shelf", whose list starts at B2, after a change. Rows count from 1 here.
fn shifted(formula: &str, is_per_row: bool, action: Action, row: usize) -> Option<String> {
    let change = RowChange {
        action,
        row: row - 1,
        header: 0,
        columns: [0, 1].into(),
        list_top: Some(1),
    };
    change.cell_formula_after(
        formula,
        Standpoint {
            worksheet: "My shelf",
            is_home: true,
            is_per_row,
        },
    )
}

#[test]
fn a_new_fourth_row_moves_what_is_below_and_joins_only_totals_of_the_whole_list() {
    for (is_per_row, before, after) in [
        (false, "SUM(B2:B3)+B4*$C$9", "SUM(B2:B4)+B5*$C$10"),
        (false, "SUM(B3:B3)+SUM(F2:F3)", "SUM(B3:B3)+SUM(F2:F3)"),
        (true, "B3/SUM($B$2:$B$3)", "B3/SUM($B$2:$B$4)"),
        (true, "SUM($B$2:B3)+SUM(B2:B3)", "SUM($B$2:B3)+SUM(B2:B3)"),
        (
            false,
            "SUM(B:B,5:6,B2:B1048576)",
            "SUM(B:B,6:7,B2:B1048576)",
        ),
        (false, "'MY SHELF'!A5+Other!A5", "'MY SHELF'!A6+Other!A5"),
        (false, "B4:INDEX(B:B,9)", "B5:INDEX(B:B,9)"),
    ] {
        assert_eq!(
            shifted(before, is_per_row, Action::Insert, 4).unwrap(),
            after
        );
    }
}

#[test]
fn what_only_looks_like_a_reference_stays() {
    for formula in [
        r#""B9 ""B9"" "&LOG10(1E5)"#,
        "Shelf[[#This Row],[B9'] B9]]+Tax2024rate+año9",
        "[1]Other!B9+'[1]My shelf'!B9+'it''s'!B9+First:Last!B2",
        "XFE9+B9.x+_B9",
    ] {
        assert_eq!(shifted(formula, false, Action::Insert, 4).unwrap(), formula);
    }
}

#[test]
fn a_removed_third_row_shrinks_ranges_unless_a_reference_would_go_wrong() {
    let after = |formula| shifted(formula, false, Action::Remove, 3);
    assert_eq!(after("SUM(B2:B3,B3:B9)+B4").unwrap(), "SUM(B2:B2,B3:B8)+B3");
    for formula in ["B3", "SUM(B3:C3)", "INDIRECT(\"B9\")", "SUM(First:Last!B9)"] {
        assert_eq!(after(formula), None, "{formula}");
    }
}

#[test]
fn a_copy_moves_what_is_not_fixed() {
    let at = |name| Place::parse(name).unwrap();
    assert_eq!(
        copy("A1+$A1+A$1+SUM(A:$B)", at("C3"), at("D5")),
        "B3+$A3+B$1+SUM(B:$B)"
    );
    assert_eq!(copy("A1", at("C3"), at("C2")), "#REF!");
}

#[test]
fn sums_are_told_from_a_rows_own_formulas() {
    let at = Place::parse("B4").unwrap();
    for sum in [
        "SUM(B2:B3)",
        "B2+B3",
        "SUBTOTAL(109,T[pieces])",
        "COUNTA(A:A)-1",
    ] {
        assert!(is_summary(sum, at), "{sum}");
    }
    for own in [
        "7*7",
        "C4*D4",
        "B3+1",
        "SUM($C$2:C4)",
        "T[@rows]*2",
        "VLOOKUP(A4,F:G,2)",
    ] {
        assert!(!is_summary(own, at), "{own}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_survives_a_copy_to_the_same_place(text in r#"[AB19$:!'"\[\]()#@ñ ]{0,16}"#) {
        prop_assert_eq!(copy(&text, Place::default(), Place::default()), text.to_string());
    }
}
