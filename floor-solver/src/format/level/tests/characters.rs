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
        let reader = Reader::new()
            .with_firm_chars(".≈")
            .with_char_costs(GLYPHS.into_iter().zip(1..).skip(1));
        if grid.concat().iter().all(|value| value % 2 == 0) {
            assert_refused(&reader, file, "every tile would be dark");
        } else {
            prop_assert_eq!(read(&reader, file), Ok(floor_of(&grid)));
        }
        prop_assert_eq!(reader.read_costs(&file[..])?, costs_of(&grid));
    }
}

fn firm(characters: &str) -> Reader {
    Reader::new().with_firm_chars(characters)
}

#[test]
fn blanks_are_tiles_unless_they_only_lay_the_grid_out() {
    assert_reads(&firm("."), "\n  #.#\n  .#.\n", "2 3 #-# -#-");
    assert_reads(&firm("."), "2 3 #.# .#.", "2 3 #-# -#-");
    assert_reads(&firm("."), "\"#\",\".\"\n\".\",\"#\"\n", "2 2 #- -#");
    assert_reads(&firm("\""), "\"#\"\n\"#\"\n", "2 3 -#- -#-");
    assert_reads(
        &firm(".").with_every_line(),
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
fn letters_outside_the_moving_ai_format_are_asked_about() {
    let map = |row| format!("type octile\nheight 1\nwidth 7\nmap\n{row}\n");
    assert_reads(&Reader::new(), map(".G@OTSW"), "1 7 --###-#");
    for file in encodings(&map("..E.e.@")) {
        let cause = "line 5, column 3: the letter 'E'";
        assert_asks(&Reader::new(), file, cause, &[Choice::FirmChars]);
    }
    assert_reads(&firm(".E"), map("e.E.E.@"), "1 7 #-----#");
}

#[test]
fn a_title_is_not_a_row() {
    for (rows, floor) in [
        ("#######\n#@ $ .#", "2 7 ####### #-----#"),
        ("WWWWWWW\nW..@..W", "2 7 ####### #-----#"),
    ] {
        for title in [
            "; Cellar",
            ";1",
            "// a",
            "Level 1",
            "LEVEL 12",
            "=== Level 1 ===",
            "Cellar",
            "12",
            "7 x 2",
            "Title: Up\nAuthor: A",
            "'The long way'",
            "Подвал",
        ] {
            for file in [
                format!("{title}\n{rows}"),
                format!("{rows}\n{title}\n"),
                format!("{title}\n\n{rows}"),
            ] {
                assert_eq!(
                    read(&firm(" .$@"), &file),
                    Ok(floor.parse().unwrap()),
                    "{file}"
                );
            }
        }
    }
}

#[test]
fn a_row_of_letters_is_not_a_title() {
    assert_reads(&firm("G"), "WTRW\nWGGT\nTRGW", "3 4 #### #--# ##-#");
    assert_reads(&firm("0"), "1234\n5060\n7890", "3 4 #### #-#- ###-");
    assert_reads(&firm(";."), ";a;\n...", "2 3 -#- ---");
}

#[test]
fn a_line_that_may_be_either_is_asked_about() {
    let (reader, file) = (firm("."), "Attic\n#...#");
    assert_asks(
        &reader,
        file,
        "\"Attic\" may be a title",
        &[Choice::Level, Choice::EveryLine],
    );
    assert_reads(&reader.clone().with_level(1), file, "1 5 #---#");
    assert_reads(&reader.clone().with_every_line(), file, "2 5 ##### #---#");
    assert_refused(&reader, "WGGGW\nWGTR", "\"WGTR\" may be a title");
}

#[test]
fn several_levels_are_not_one_floor() {
    for between in [
        "\n\n",
        "\n; Two\n",
        "\nLevel 2\n",
        "\n \n",
        "\r\n\r\nAuthor: Ann\r\n\r\n",
    ] {
        let (reader, file) = (firm(". "), format!("###\n#.#{between}..#\n#..\n"));
        assert_asks(
            &reader,
            &file,
            "holds 2 levels",
            &[Choice::Level, Choice::EveryLine],
        );
        assert_reads(&reader.clone().with_level(1), &file, "2 3 ### #-#");
        assert_reads(&reader.clone().with_level(2), &file, "2 3 --# #--");
        assert_refused(&reader.with_level(3), &file, "there is no level 3");
    }
    let (slip, level) = ("; A\n#.\n; B\n##\n\n..\n; C\n.#", |number| {
        firm(".").with_level(number)
    });
    assert_reads(&level(1), slip, "1 2 #-");
    for number in [2, 3] {
        assert_refused(
            &level(number),
            slip,
            "line 6, column 1: this row follows a blank line",
        );
    }
    assert_refused(&Reader::new().with_level(2), "1 1 #", "there is no level 2");
}

#[test]
fn long_rows_are_read_as_short_ones_are() {
    let floor = crate::testing::scattered(3, 200_001, 400_000, 1);
    let rows = floor
        .to_string()
        .split_off("3 200001\n".len())
        .replace('-', ".");
    for file in [
        rows.clone(),
        format!("3 200001\n{rows}"),
        format!("Big one\n{rows}The end"),
    ] {
        assert!(
            firm(".")
                .parse(file.replace('\n', "\r\n").as_bytes())
                .as_ref()
                == Ok(&floor)
        );
    }
    let ragged = format!("{}\n. .", "#.".repeat(70));
    let expected = format!("2 140 {} ---{}", "#-".repeat(70), "-".repeat(137));
    assert_reads(&firm(". "), ragged, &expected);
}

#[test]
fn a_grid_that_is_all_dark_lists_its_characters() {
    let long = format!("{}\n{}\n", "#".repeat(200), "#.".repeat(100));
    for file in ["##\n#.", "# #\n# .", "2 2\n##\n#.", &long] {
        let cause = "every tile would be dark; the characters are '#', '.';";
        assert_asks(&firm("_"), file, cause, &[Choice::FirmChars]);
    }
}

#[test]
fn rows_from_source_code_lose_their_quotes() {
    for file in [
        "\"####\",\n\"#. #\",\n",
        "\"####\"\n\"#. #\"\n",
        "Level 1\n'####',\n'#. #'",
        "let map = [\n    \"####\",\n    \"#. #\",\n];\n",
        "map = [\"####\",\n       \"#. #\"]",
        "\"####\\n\" +\n\"#. #\\n\";",
    ] {
        assert_reads(&firm(". ,"), file, "2 4 #### #--#");
    }
    let long = format!("'{}',\n", "#.".repeat(70)).repeat(2);
    assert_reads(&firm("."), long, &format!("2 140 {0} {0}", "#-".repeat(70)));
    assert_reads(&firm("."), "\".\"\n#.#\n#.#", "3 3 #-# #-# #-#");
    for last in ["#.#", "\"#.#\", // door", "\"#\\\\#\""] {
        let file = format!("\"###\",\n\"#.#\",\n{last}");
        assert_refused(&firm("."), file, "line 3 is not just one string");
    }
    assert_survives_damage(&firm("."), "[\n'é.',\n'.#']".as_bytes());
}
