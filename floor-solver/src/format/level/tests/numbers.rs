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
        let reader = LevelReader::new().with_firm_values([1, 3]);
        prop_assert_eq!(read(&reader, file), Ok((floor_of(&grid), Vec::new())));
        prop_assert_eq!(LevelReader::new().read_costs(&file[..])?, costs_of(&grid));
    }

    #[test]
    fn a_pgm_reads_as_a_floor_and_as_costs(grid in grids(), white in 4..700u16, threshold in 0..4u8) {
        let (rows, columns) = (grid.len(), grid[0].len());
        let header = |magic| format!("{magic} # by hand\n{columns} {rows}\n{white}\n").into_bytes();
        let raw = grid.concat().into_iter().flat_map(|value| [0, value].into_iter().skip((white < 256).into()));
        let is_dark = |value| (f64::from(value) * 255.0 / f64::from(white)).round() < threshold.into();
        let expected = Floor::from_fn(rows, columns, |at| is_dark(grid[at.row][at.column]))?;
        let reader = LevelReader::new().with_threshold(threshold);
        for file in [
            [header("P5"), raw.collect()].concat(),
            [header("P2"), joined(&grid, |value| value.to_string(), " ", " # row\r\n").into()].concat(),
        ] {
            prop_assert_eq!(read(&reader, &file), Ok((expected.clone(), Vec::new())));
            prop_assert_eq!(reader.read_costs(&file[..])?, costs_of(&grid));
        }
    }
}

#[test]
fn a_csv_from_tiled_has_minus_one_for_empty_and_flags_for_flips() {
    let reader = LevelReader::new().with_firm_values([-1, 5]);
    assert_reads(
        &reader,
        "-1,4,5\n-2147483643,1073741829,1073741828",
        "2 3 -#- --#",
    );
}

#[test]
fn a_faulty_csv_is_refused_at_its_cell() {
    assert_refused(
        &LevelReader::new(),
        "1,0\n0,1",
        "does not say which of its values are firm",
    );
    assert_refused(&LevelReader::new(), "1 0 1\n0 1 1", "does not say which");
    let reader = LevelReader::new().with_firm_values([0]);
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
    let refusal = |file: &[u8]| LevelReader::new().read_costs(file).unwrap_err().to_string();
    assert_eq!(
        refusal(b"1,2\n3,256"),
        "line 2, column 3: a cost is from 1 to 255, not 256"
    );
    assert_eq!(
        refusal(b"P5 2 1 255 \x01\0"),
        "a cost is from 1 to 255, not 0, at row 0, column 1"
    );
    assert!(refusal(b"1 2 #-").starts_with("expected costs"));
    let reader = LevelReader::new().with_value_costs([(0, 7), (256, 2)]);
    assert_eq!(
        reader.read_costs(&b"0,9,256"[..]).unwrap().as_slice(),
        [7, 1, 2]
    );
}

#[test]
fn a_faulty_pgm_is_refused() {
    let reader = LevelReader::new();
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
        ("P5 99999 99999 255 ", "over the limit"),
    ] {
        assert_refused(&reader, file, message);
    }
    assert_survives_damage(&reader, b"P5 #c\n2 1 999\n\x01\x02\x03\x04");
}

#[test]
fn many_mid_greys_are_noted_until_a_threshold_is_given() {
    let file = "P2 4 1 255  0 127 205 254";
    let note = "50% of the pixels are neither near black nor near white";
    assert_noted(&LevelReader::new(), file, note);
    assert_reads(&LevelReader::new().with_threshold(250), file, "1 4 ###-");
    assert_reads(&LevelReader::new(), "P2 2 1 255  31 224", "1 2 #-");
}

#[cfg(feature = "png")]
#[test]
fn a_png_takes_the_threshold_too() {
    let mut file = Vec::new();
    let mut writer = png::Encoder::new(&mut file, 4, 1).write_header().unwrap();
    writer.write_image_data(&[0, 249, 205, 250]).unwrap();
    writer.finish().unwrap();
    let note = "25% of the pixels are neither near black nor near white";
    assert_noted(&LevelReader::new(), &file, note);
    assert_reads(&LevelReader::new().with_threshold(250), &file, "1 4 ###-");
}
