use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{model, parse_every_way};
use crate::Floor;
use crate::format::Reader;
use crate::testing::{floors, scattered, seeded};

fn spaced(line: &str) -> String {
    line.chars().flat_map(|tile| [tile, ' ']).collect()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn text_as_people_save_it_is_the_same_floor(floor in floors(4)) {
        let clean = model::text(&floor);
        let (header, body) = clean.split_once('\n').unwrap();
        let marked = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
        let files = [
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', " ").into_bytes(),
            clean.replace(' ', "\n").trim_end().into(),
            format!("\n\t{}", clean.replace('\n', " \t\n\n \u{A0}")).into_bytes(),
            format!("{header}\n{}", spaced(body)).into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into_bytes(),
            clean.into_bytes(),
        ];
        for file in files {
            prop_assert_eq!(parse_every_way(&file), Ok(floor.clone()), "{}", file.escape_ascii());
        }
    }

    #[test]
    fn other_formats_are_the_same_floor(floor in floors(4)) {
        let (rows, columns) = (floor.rows(), floor.columns());
        let digits = model::lines(&floor, '0', '1');
        let files = [
            model::map(&floor).into_bytes(),
            model::map(&floor).replace('\n', "\r\n").into_bytes(),
            model::raw_pbm(&floor, false),
            model::raw_pbm(&floor, true),
            format!("P1 {columns} {rows} {}", digits.concat()).into_bytes(),
            format!("P1 {columns} {rows} {} # 1\nPainted in 2001", digits.concat()).into_bytes(),
            format!("P1#a\n{columns}# 7\r{rows}\n{}", digits.join("# 1 0\n")).into_bytes(),
            format!("P1\n{columns} {rows}\n{}", spaced(&digits.concat())).into_bytes(),
        ];
        for file in files {
            prop_assert_eq!(parse_every_way(&file), Ok(floor.clone()), "{}", file.escape_ascii());
        }
    }

    #[test]
    fn display_is_the_text(floor in floors(9)) {
        prop_assert_eq!(floor.to_string(), model::text(&floor));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn edited_text_is_judged_as_the_model_does(
        floor in floors(4),
        spread in any::<bool>(),
        edits in prop::collection::vec(
            (any::<Index>(), 0..2usize, select(&["", "-", "#", " ", " ", "\n", "\r", "\r\n", "O", "–", "\0"][..])),
            1..3,
        ),
    ) {
        let body = model::lines(&floor, '-', '#').join("\n");
        let mut body: Vec<char> = if spread { spaced(&body) } else { body }.chars().collect();
        for (at, removed, added) in edits {
            let at = at.index(body.len() + 1);
            body.splice(at..body.len().min(at + removed), added.chars());
        }
        let body = String::from_iter(body);
        let file = format!("{} {}\n{body}", floor.rows(), floor.columns());
        let expected = model::parse_body(floor.rows(), floor.columns(), &body);
        prop_assert_eq!(parse_every_way(file.as_bytes()).ok(), expected, "{:?}", file);
    }
}

#[test]
fn wide_raw_rows_are_the_same_at_every_level() {
    for columns in [511, 512, 513, 1024, 1100, 2055] {
        let floor = scattered(3, columns, 400_000, 1);
        assert_eq!(parse_every_way(&model::raw_pbm(&floor, true)), Ok(floor));
    }
}

#[test]
fn floors_longer_than_a_chunk_go_there_and_back() {
    for (rows, columns) in [(2, 150_001), (70_000, 1), (700, 201)] {
        let floor = scattered(rows, columns, 300_000, 2);
        let text = model::text(&floor);
        assert!(floor.to_string() == text);
        assert_eq!(text.parse(), Ok(floor));
    }
}

#[test]
fn a_map_has_three_firm_letters_and_four_dark_ones() {
    for letter in '!'..='~' {
        let file = format!(
            "TYPE octile\nwidth 70\nHeight 1\nmap\n{}\n",
            String::from(letter).repeat(70)
        );
        let expected = Floor::from_fn(1, 70, |_| !".GS".contains(letter)).ok();
        let expected = expected.filter(|_| ".GS@OTW".contains(letter));
        assert_eq!(parse_every_way(file.as_bytes()).ok(), expected);
    }
}

#[test]
fn one_byte_of_white_space_ends_a_raw_header() {
    for (file, text) in [
        (&b"P4 8 1\n\n"[..], "1 8 ----#-#-"),
        (b"P4 8 1\r\n", "1 8 ----#-#-"),
        (b"P4 8 1  ", "1 8 --#-----"),
        (b"P4 8 1\n#", "1 8 --#---##"),
        (b"P4 # caf\xE9\n8 1# so far\n\x80\n", "1 8 #-------"),
    ] {
        assert_eq!(
            parse_every_way(file),
            text.parse(),
            "{}",
            file.escape_ascii()
        );
    }
}

#[test]
fn the_limit_is_the_most_that_is_accepted() {
    let parse = |limit| Reader::new().with_max_tiles(limit).parse(b"2 3 #-- ---");
    assert!(parse(6).is_ok());
    assert_eq!(
        parse(5).unwrap_err().to_string(),
        "line 1, column 1: 2 × 3 tiles are over the limit of 5 tiles"
    );
}
