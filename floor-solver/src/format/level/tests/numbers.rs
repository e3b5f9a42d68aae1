use super::*;
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_csv_reads_as_a_floor_and_as_costs(
        grid in grids(),
        spelling in prop::sample::select(&["N", "\"N\"", "N.0", "N.000e+00"][..]),
        between in prop::sample::select(&[",", ", ", ";", "\t", "  "][..]),
        after in prop::sample::select(&["\n", ",\r\n", "\r", "\n,\"\",\n"][..]),
        encoding in 0..4usize,
    ) {
        let text = joined(&grid, |value| spelling.replace('N', &value.to_string()), between, after);
        let file = &encodings(&text)[encoding];
        let reader = Reader::new().with_dark_values([2, 4]).with_every_line();
        prop_assert_eq!(read(&reader, file), Ok(floor_of(&grid)));
        prop_assert_eq!(Reader::new().read_costs(&file[..])?, costs_of(&grid));
    }

    #[test]
    fn a_pgm_reads_as_a_floor_and_as_costs(grid in grids(), white in 4..700u16, threshold in 0..4u8) {
        let (rows, columns) = (grid.len(), grid[0].len());
        let header = |magic| format!("{magic} # by hand\n{columns} {rows}\n{white}\n").into_bytes();
        let raw = grid.concat().into_iter().flat_map(|value| [0, value].into_iter().skip((white < 256).into()));
        let is_dark = |value| (f64::from(value) * 255.0 / f64::from(white)).round().max(1.0) < threshold.into();
        let expected = Floor::from_fn(rows, columns, |at| is_dark(grid[at.row][at.column]))?;
        let reader = Reader::new().with_threshold(threshold);
        for file in [
            [header("P5"), raw.collect()].concat(),
            [header("P2"), joined(&grid, |value| value.to_string(), " ", " # row\r\n").into()].concat(),
        ] {
            prop_assert_eq!(read(&reader, &file), Ok(expected.clone()));
            prop_assert_eq!(reader.read_costs(&file[..])?, costs_of(&grid));
        }
    }
}

#[test]
fn a_csv_has_no_flip_bits() {
    let reader = Reader::new().with_firm_values([-1, 5, 4_294_967_295]);
    assert_reads(
        &reader,
        "-1,4,5\n-2147483643,1073741829,4294967295",
        "2 3 -#- ##-",
    );
}

#[test]
fn a_csv_that_is_all_dark_lists_its_values() {
    let (file, choices) = ("-1,7,7\n7,3,7", [Choice::FirmValues, Choice::DarkValues]);
    assert_asks(&Reader::new(), file, "it holds -1, 3, 7;", &choices);
    assert_asks(
        &Reader::new().with_firm_values([0]),
        file,
        "values are -1, 3, 7;",
        &choices,
    );
    assert_reads(&Reader::new().with_dark_values(-1..=7), file, "2 3 ### ###");
}

#[test]
fn a_size_line_is_not_a_row() {
    let reader = Reader::new().with_firm_values([0]);
    for size in ["3,2", "2,3,", "2 3"] {
        assert_reads(&reader, format!("{size}\n1,0,1\n0,0,1"), "2 3 #-# --#");
    }
    assert_refused(&reader, "9,9\n1,0,1", "neither a row of 3 nor a header");
    assert_reads(&reader, "1,1\n1,0\n0,0", "3 2 ## #- --");
    let narrow = "2,2\n1,0\n0,1";
    assert_asks(
        &reader,
        narrow,
        "may be a title or a header",
        &[Choice::Level, Choice::EveryLine],
    );
    assert_reads(&reader.clone().with_level(1), narrow, "2 2 #- -#");
    assert_reads(&reader.with_every_line(), narrow, "3 2 ## #- -#");
}

#[test]
fn a_picture_wider_than_a_piece_is_read_whole() {
    let floor = crate::testing::scattered(9, 20_001, 400_000, 1);
    let text = floor.to_string().split_off("9 20001\n".len());
    let pixels = text
        .bytes()
        .filter(|&tile| tile != b'\n')
        .map(|tile| if tile == b'#' { 0 } else { 255 });
    let file = Vec::from_iter(b"P5 20001 9 255\n".iter().copied().chain(pixels));
    assert!(Reader::new().parse(&file) == Ok(floor));
}

#[test]
fn a_faulty_csv_is_refused_at_its_cell() {
    assert_refused(&Reader::new(), "1,0\n0,1", "does not say which are firm");
    assert_refused(&Reader::new(), "1 0 1\n0 1 1", "does not say which");
    let reader = Reader::new().with_firm_values([0]);
    for (file, message) in [
        (
            "1,0\n0,x",
            "line 2, column 3: expected a whole number, found \"x\"",
        ),
        (
            "1,0,1\n0,,1",
            "line 2, column 3: expected a whole number, found \"\"",
        ),
        (
            "1;0,5",
            "line 1, column 3: expected a whole number, found \"0,5\"",
        ),
        ("1,0.5", "found \"0.5\""),
        (
            "1,0\n0,1,1",
            "line 2, column 1: uneven row: it has 3 tiles, but the first has 2",
        ),
    ] {
        assert_refused(&reader, file, message);
    }
    assert_survives_damage(&reader, b"sep=;\n1;\"0\";\n2; 3\n");
}

#[test]
fn costs_are_from_1_to_255_unless_values_are_given_their_own() {
    let refusal = |file: &[u8]| Reader::new().read_costs(file).unwrap_err().to_string();
    assert_eq!(
        refusal(b"1,2\n3,256"),
        "line 2, column 3: a cost is from 1 to 255, not 256"
    );
    assert_eq!(
        refusal(b"P5 2 1 255 \x01\0"),
        "a cost is from 1 to 255, not 0, at row 0, column 1"
    );
    assert_eq!(
        refusal(b"n/a,1,1\n1,2,1"),
        "line 1, column 1: expected a whole number, found \"n/a\""
    );
    assert!(refusal(b"1111\n1511\n1111").contains("with_char_costs"));
    assert!(refusal(b"1 2 #-").starts_with("expected costs"));
    let reader = Reader::new().with_value_costs([(0, 7), (256, 2)]);
    assert_eq!(
        reader.read_costs(&b"0,9,256"[..]).unwrap().as_slice(),
        [7, 1, 2]
    );
}

#[test]
fn a_faulty_pgm_is_refused() {
    let reader = Reader::new();
    for (file, message) in [
        (
            "P5 2 2 255 abc",
            "missing row: the input ends after 1 of the header's 2 rows",
        ),
        ("P5 1 1 255 ab", "extra row"),
        ("P2 1 1 9 1 1", "extra row"),
        ("P5\r\n1 1\r\n255\r\na", "its header ends in CRLF"),
        ("P2 1 1 9 10", "a pixel is 10, but white is 9"),
        ("P2 1 1 0 0", "the value of white is not from 1"),
        (
            "P2 1 x",
            "expected the number of rows in the header, found \"x\"",
        ),
        ("P5 999999 999999 255 ", "over the limit"),
    ] {
        assert_refused(&reader, file, message);
    }
    assert_survives_damage(&reader, b"P5 #c\n2 1 999\n\x01\x02\x03\x04");
}

#[test]
fn many_mid_greys_are_asked_about_until_a_threshold_is_given() {
    let (file, cause) = ("P2 4 1 255  0 127 200 254", "50% of the pixels are neither");
    assert_asks(&Reader::new(), file, cause, &[Choice::Threshold]);
    assert_reads(&Reader::new().with_threshold(250), file, "1 4 ###-");
    assert_reads(&Reader::new(), "P2 4 1 255  0 31 224 255", "1 4 ##--");
    assert_reads(&Reader::new(), "P2 3 1 255  90 200 90", "1 3 #-#");
    for greys in [
        "90 90 90",
        "150 255 255",
        "0 90 90",
        "0 90 255",
        "0 150 255",
    ] {
        assert_asks(
            &Reader::new(),
            format!("P2 3 1 255 {greys}"),
            "neither",
            &[Choice::Threshold],
        );
    }
}

#[test]
fn a_mask_of_zeros_and_ones_is_not_a_solid_wall() {
    let file = "P2 3 1 255  0 1 0";
    assert_asks(&Reader::new(), file, "from 0 to 1", &[Choice::Threshold]);
    assert_reads(&Reader::new().with_threshold(1), file, "1 3 #-#");
    assert_reads(&Reader::new(), "P2 2 1 255  0 0", "1 2 ##");
    let deep = "P2 3 1 65535  0 1 0";
    assert_asks(&Reader::new(), deep, "from 0 to 1", &[Choice::Threshold]);
    assert_reads(&Reader::new().with_threshold(1), deep, "1 3 #-#");
}

#[test]
fn blocks_of_a_csv_are_not_one_floor() {
    let reader = Reader::new().with_firm_values([0]);
    for (file, line) in [
        ("1,0\n0,1\n\n0,0", "line 4"),
        ("1,0\r\n,\r\n0,1\r\n0,0", "line 3"),
    ] {
        let cause = format!("{line}, column 1: this row follows an empty line");
        assert_asks(&reader, file, &cause, &[Choice::EveryLine]);
        assert_reads(&reader.clone().with_every_line(), file, "3 2 #- -# --");
    }
    assert_refused(&reader, "1,1\n1,0\n\n0,0,0", "follows an empty line");
    assert_reads(&reader, "\n1,0\n\n0,1\n\n0,0\n\n\n", "3 2 #- -# --");
    assert_reads(&reader, "3,2\n\n1,0,1\n0,0,1", "2 3 #-# --#");
}

#[test]
fn unknown_ground_is_never_firm_by_default() {
    let file = [&b"P5 1000 1 255\n\xCD"[..], &[254; 999]].concat();
    assert_asks(
        &Reader::new(),
        &file,
        "unknown ground",
        &[Choice::Threshold],
    );
    assert_eq!(
        read(&Reader::new().with_threshold(250), &file)
            .unwrap()
            .dark_count(),
        1
    );
}

#[cfg(feature = "png")]
#[test]
fn a_png_takes_the_threshold_too() {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 4, 1).write_header().unwrap();
    writer.write_image_data(&[0, 249, 205, 250]).unwrap();
    writer.finish().unwrap();
    assert_asks(
        &Reader::new(),
        &file,
        "unknown ground",
        &[Choice::Threshold],
    );
    assert_reads(&Reader::new().with_threshold(250), &file, "1 4 ###-");
}
