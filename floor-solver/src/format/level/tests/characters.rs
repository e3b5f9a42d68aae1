use super::*;
use crate::testing::seeded;

const GLYPHS: [char; 4] = ['.', '#', '≈', '🌲'];

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn any_characters_read_as_a_floor_and_as_costs(
        grid in grids(),
        header in 0..3usize,
        between in prop::sample::select(&["", " ", ",", ", ", ";", "\t"][..]),
        after in prop::sample::select(&["\n", "\r\n", "\r", "  \n\n"][..]),
        encoding in 0..4usize,
    ) {
        let (rows, columns) = (grid.len(), grid[0].len());
        let header = &[
            String::new(),
            format!("{rows} {columns}{after}"),
            format!("type octile\nheight {rows}\nwidth {columns}\nmap{after}"),
        ][header];
        let body = joined(&grid, |value| GLYPHS[usize::from(value) - 1].into(), between, after);
        let file = &encodings(&format!("{header}{body}"))[encoding];
        let reader = LevelReader::new()
            .with_firm_chars(".≈")
            .with_char_costs(GLYPHS.into_iter().zip(1..).skip(1));
        prop_assert_eq!(read(&reader, file), Ok((floor_of(&grid), Vec::new())));
        prop_assert_eq!(reader.read_costs(&file[..])?, costs_of(&grid));
    }
}

fn firm(characters: &str) -> LevelReader {
    LevelReader::new().with_firm_chars(characters)
}

#[test]
fn blanks_are_tiles_unless_they_only_lay_the_grid_out() {
    assert_reads(&firm("."), "\n  #.#\n  .#.\n", "2 3 #-# -#-");
    assert_reads(&firm("."), "2 3 #.# .#.", "2 3 #-# -#-");
    assert_reads(&firm("."), "\"#\",\".\"\n\".\",\"#\"\n", "2 2 #- -#");
    assert_reads(&firm("\""), "\"#\"\n\"#\"\n", "2 3 -#- -#-");
    assert_reads(
        &firm("."),
        "  .#\n.. ..\n\n.",
        "4 5 ##-## --#-- ##### -####",
    );
    assert_reads(&firm(" "), "# #\n#\n   ", "3 3 #-# #-- ---");
    assert_reads(&firm(" "), "2 4\n# #\n #", "2 4 #-#- -#--");
}

#[test]
fn a_grid_that_starts_like_something_else_is_still_a_grid() {
    assert_reads(&firm("0"), "111\n101\n110\n", "3 3 ### #-# ##-");
    assert_reads(&firm("0"), "1 1 0\n1 0 1\n", "2 3 ##- #-#");
    assert_reads(&firm("0"), "2 3\n110\n101\n", "2 3 ##- #-#");
    assert_reads(&firm("."), "BM.\n...", "2 3 ##- ---");
    assert_reads(&firm("."), "{.}\n<.>", "2 3 #-# #-#");
}

#[test]
fn a_faulty_grid_is_refused_at_its_line() {
    let reader = firm(".");
    for (file, message) in [
        (
            "###\n#.\n###",
            "line 2, column 1: uneven row: it has 2 tiles, but the first has 3",
        ),
        ("3 3\n###\n#.#", "missing row: the input ends after 2"),
        ("1 3\n###\n#.#", "line 3, column 1: extra row"),
        ("2 3\n###\n#.##", "line 3, column 1: long row"),
        ("3 2\n###\n#.#", "the dimensions are swapped"),
        (
            "##\n.\x1B",
            "line 2, column 2: unexpected character '\\u{1b}'",
        ),
        (" \n", "the input is empty"),
    ] {
        assert_refused(&reader, file, message);
    }
    assert_refused(
        &reader,
        b"..\n.\xDB",
        "line 2, column 2: unexpected byte 0xDB",
    );
    assert_refused(
        &reader.with_max_tiles(3),
        "..\n..",
        "over the limit of 3 tiles",
    );
    assert_survives_damage(&firm("."), "2 3\n é . #\n\u{A0}. . #\n".as_bytes());
}

#[test]
fn letters_outside_the_moving_ai_format_are_noted() {
    let map = |row| format!("type octile\nheight 1\nwidth 7\nmap\n{row}\n");
    assert_reads(&LevelReader::new(), map(".G@OTSW"), "1 7 --###-#");
    let note = "the letters \"Ee\" are not part of the Moving AI format, and were read as dark";
    for file in encodings(&map("e.E.E.@")) {
        assert_noted(&LevelReader::new(), file, note);
    }
    assert_reads(&firm(".E"), map("e.E.E.@"), "1 7 #-----#");
}
