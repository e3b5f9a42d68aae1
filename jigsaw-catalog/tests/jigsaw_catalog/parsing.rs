//! Ratios and counts as people write them.

use jigsaw_catalog::{AspectRatio, ParseCountError, RatioError, parse_count};
use proptest::prelude::*;

use crate::seeded;

#[test]
fn exact_ratios_are_equal_however_they_are_written() {
    for text in [
        "3/2", "3:2", " 6 : 4 ", "15x10", "1.5", "1,5", "+1.5", "1.5:1", "0.75/0.5", "15e-1",
    ] {
        assert_eq!(text.parse(), AspectRatio::new(3, 2), "{text}");
    }
    assert_eq!(AspectRatio::try_from(1.5), AspectRatio::new(3, 2));
    assert_ne!("1.50".parse(), AspectRatio::new(3, 2));
    assert_eq!("1.33:1".parse::<AspectRatio>(), "1.33".parse());
}

#[test]
fn bad_ratios_name_their_fault() {
    let cases = [
        (
            RatioError::Malformed,
            &[
                "", ".", "wide", "1.2.3", "1/2/3", "1 1/2", "3:", "NaN", "1e",
            ][..],
        ),
        (
            RatioError::NotPositive,
            &["0", "0.00", "-1.5", "3/0", "3:-2"],
        ),
        (
            RatioError::TooManyDigits,
            &["1e99", "0.6666666666666666666666666666666666667"],
        ),
        (RatioError::OutOfRange, &["1e20", "1e-20"]),
    ];
    for (error, texts) in cases {
        texts
            .iter()
            .for_each(|text| assert_eq!(text.parse::<AspectRatio>(), Err(error.clone()), "{text}"));
    }
    for value in [
        f64::NAN,
        f64::INFINITY,
        -1.0,
        0.0,
        f64::MAX,
        f64::MIN_POSITIVE,
    ] {
        assert!(AspectRatio::try_from(value).is_err(), "{value}");
    }
}

#[test]
fn counts_are_read_in_any_grouping() {
    for text in [
        "1234000",
        "1,234,000",
        "1.234.000,00",
        "1,234,000.0",
        "1\u{202f}234\u{202f}000",
        "1'234'000",
        "1,234E+06",
    ] {
        assert_eq!(parse_count(text), Ok(1_234_000), "{text}");
    }
    assert_eq!(parse_count("1000.000"), Ok(1000));
    assert_eq!(parse_count("0.000"), Ok(0));
    assert_eq!(parse_count("18,446,744,073,709,551,615"), Ok(u64::MAX));
}

#[test]
fn bad_counts_name_their_fault() {
    let cases = [
        (
            ParseCountError::Malformed,
            &[
                "", "many", "10 00", "1,00,0", "500-1000", "2x500", "1,000,0", "--1", "e3",
            ][..],
        ),
        (
            ParseCountError::Fractional,
            &["1,5", "12.34", "1234.567", "0.500", "1.25e1"],
        ),
        (ParseCountError::Negative, &["-3"]),
        (ParseCountError::Abbreviated, &["1.23457E+11"]),
        (ParseCountError::TooLarge, &["18446744073709551616", "1e30"]),
    ];
    for (error, texts) in cases {
        texts
            .iter()
            .for_each(|text| assert_eq!(parse_count(text), Err(error.clone()), "{text}"));
    }
}

#[test]
fn a_long_rule_of_dashes_is_no_count() {
    let rule = "- ".repeat(100_000) + "1";
    assert_eq!(parse_count(&rule), Err(ParseCountError::Malformed));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_ratio_prints_as_text_that_reads_back_equal(text in "[0-9]{1,22}([.,][0-9]{0,20})?([:/][0-9]{1,20}(\\.[0-9]{1,3})?)?") {
        if let Ok(ratio) = text.parse::<AspectRatio>() {
            prop_assert_eq!(ratio.to_string().parse(), Ok(ratio));
        }
    }

    #[test]
    fn only_text_with_a_digit_is_a_number(text in "[0-9eE.,:/x×’ +\\-é]{0,9}") {
        let is_number = parse_count(&text).is_ok() | text.parse::<AspectRatio>().is_ok();
        prop_assert!(!is_number || text.contains(|c: char| c.is_ascii_digit()));
    }
}
