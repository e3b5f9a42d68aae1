use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use super::parse_every_way;
use crate::format::parse::Parser;
use crate::support::simd;

#[track_caller]
fn refused(file: impl AsRef<[u8]>, start: &str) {
    let message = parse_every_way(file.as_ref()).unwrap_err().to_string();
    assert!(message.starts_with(start), "{message}");
}

#[test]
fn bad_headers_are_named() {
    refused("", "line 1, column 1: the input is empty");
    refused(" \n", "line 2, column 1: the input is empty");
    refused(
        "2",
        "line 1, column 2: expected the number of columns in the header, found the end",
    );
    refused(
        "#--\n---\n",
        "line 1, column 1: expected the number of rows in the header, found \"#--\"",
    );
    refused(
        "2\n#--\n",
        "line 2, column 1: expected the number of columns in the header, found \"#--\"",
    );
    refused(
        "-2 3",
        "line 1, column 1: expected the number of rows in the header, found \"-2\"",
    );
    refused("2 0\n", "line 1, column 3: a dimension is zero");
    refused(
        "2147483648 1",
        "line 1, column 1: a dimension is over the limit",
    );
    refused(
        "9".repeat(99),
        "line 1, column 1: a dimension is over the limit",
    );
    refused(
        "\n900000 900000\n#",
        "line 2, column 1: 900000 × 900000 tiles are over the limit of 68719476736",
    );
    refused(
        "type octile\nheight 1\nmap\n.",
        "line 3, column 1: expected \"width\" in the header, found \"map\"",
    );
    refused(
        "height 1 width 1\n.",
        "line 2, column 1: expected \"map\" in the header",
    );
}

#[test]
fn bad_rows_are_named() {
    refused(
        "2 3\n",
        "line 2, column 1: missing row: the input ends after 0 of the header's 2 rows",
    );
    refused(
        "2 3\r\n#--\r\n",
        "line 3, column 1: missing row: the input ends after 1 of",
    );
    refused(
        "2 3\n#-\n---\n",
        "line 2, column 3: short row: it ends after 2 of the header's 3 columns",
    );
    refused("2 3\n#--\n--", "line 3, column 3: short row");
    refused(
        "2 3\n#-- - --",
        "line 2, column 6: short row: it ends after 1 of",
    );
    refused(
        "2 3\r#--\r----\r",
        "line 3, column 4: long row: it goes on past column 3",
    );
    refused("2 3\n#-----\n", "line 2, column 4: long row");
    refused("2 3\n# - - ---\n", "line 2, column 7: long row");
    refused(
        "1 3\n#--\n\n ---\n",
        "line 4, column 2: extra row: the input goes on past row 1",
    );
}

#[test]
fn swapped_dimensions_are_told_from_one_bad_row() {
    let swapped = "line 1, column 1: the dimensions are swapped";
    refused("4 2\n#---\n----\n", swapped);
    refused("2 3\n#-\n--\n--", swapped);
    refused("4 2\n# - - -\n- - - -\n", swapped);
    refused("3 2 #-- ---", swapped);
    refused(format!("2 40\n{}", "#-\n".repeat(40)), swapped);
    refused("4 2\n#---\n--\n--\n--\n", "line 2, column 3: long row");
    refused("2 3\n#-\n--\n", "line 2, column 3: short row");
    refused("2 3\n#-\n--\n--\n--\n", "line 2, column 3: short row");
}

#[test]
fn strange_characters_are_named_and_placed() {
    refused(
        "1 3\n\u{A0}#-–",
        "line 2, column 4: unexpected character '–' (U+2013)",
    );
    refused(
        "1 3\n#-\x1B",
        "line 2, column 3: unexpected character '\\u{1b}' (U+001B)",
    );
    refused(
        "\x1B[2J 1",
        "line 1, column 1: expected the number of rows in the header, found \"\\u{1b}[2J\"",
    );
    refused(b"1 3\n#-\x96\n", "line 2, column 3: unexpected byte 0x96");
    refused(
        b"1 3\n#--\n\xE2\x80",
        "line 3, column 1: unexpected byte 0xE2",
    );
    refused(
        format!("1 300\n{}x{}\n", "-".repeat(199), "-".repeat(100)),
        "line 2, column 200: unexpected",
    );
    refused(
        "height 1 width 2 map\n.é",
        "line 2, column 2: unexpected character 'é'",
    );

    let mut utf16: Vec<u8> = "\u{FEFF}1 2\n-🧩"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    refused(&utf16, "line 2, column 2: unexpected character '🧩'");
    utf16.pop();
    refused(&utf16, "line 2, column 2: unexpected character '\u{FFFD}'");
}

#[test]
fn bad_bitmaps_are_named() {
    refused(
        "P1 2 2\n10 1",
        "line 2, column 5: missing row: the input ends after 1 of",
    );
    refused("P1 2 1\n101", "line 2, column 3: extra row");
    refused("P1 2 1\n10 # one\n01", "line 3, column 1: extra row");
    refused("P1 2 1\n10\nP1 2 1\n01", "line 3, column 2: extra row");
    refused(
        "P1 2 1\n12",
        "line 2, column 2: unexpected character '2' (U+0032); a tile is '0' or '1'",
    );
    refused(
        b"P4 9 2\n\0\0\0",
        "missing row: the input ends after 1 of the header's 2 rows",
    );
    refused(b"P4 8 1", "missing row");
    refused(b"P4 8 1\n\0\0", "extra row");
    refused(
        b"P4\r\n8 1\r\n ",
        "damaged PBM file: its header ends in CRLF",
    );
    refused(
        b"\xFF\xFEP\x004\0 \x008\0 \x001\0\n\0a\0",
        "damaged PBM file: its bytes were saved as UTF-16",
    );
}

#[test]
fn other_formats_are_named() {
    for unmarked in [b"1\0 \x001\0", b"\x001\0 \x001"] {
        refused(
            unmarked,
            "cannot read binary data, or UTF-16 text that has no byte order mark",
        );
    }
    refused(b"\xFF\xD8\xFF\xE0", "cannot read a JPEG picture");
    refused(b"\x1F\x8B\x08", "cannot read gzip data");
}

#[test]
fn memory_follows_the_data_and_not_the_header() {
    // Reserving what any of these claims would take 512 PiB.
    for file in [
        "2147483647 2147483647\n#-",
        "P1 2147483647 2147483647 1",
        "P4 2147483647 2147483647 a",
    ] {
        let mut parser = Parser::new(simd::detect(), u64::MAX);
        assert_eq!(parser.feed(file.as_bytes()), Ok(()));
        assert!(parser.finish().unwrap_err().to_string().contains(" row: "));
    }
}
