//! Delimited files as people save them.

use jigsaw_catalog::Jigsaw;
use jigsaw_catalog::catalog::{Catalog, CatalogError, FileFormat, Inference, Options};

use crate::{catalog, jigsaw};

const CLEAN: &str = "title,pieces,rows,aspectRatio,format\nAño,1000,,1.6,\nRose,,32,,square\n";

fn grids(catalog: &Catalog) -> Vec<(&str, Option<Jigsaw>)> {
    catalog
        .entries()
        .map(|entry| (entry.title(), entry.jigsaw()))
        .collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn savings() -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{CLEAN}");
    let texts = [
        CLEAN.into(),
        marked.clone(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', ", "),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace('\n', "\n\n,,,,\n  \n"),
        CLEAN.replace("1.6,", "1.6"),
        CLEAN.replace("1000", "\"1,000\""),
        CLEAN.replace("1000", "1\u{a0}000 pieces"),
        CLEAN.replace("1000", "1000-piece").replace("32", "32 pcs."),
        CLEAN.replace("pieces,rows,aspectRatio,format", "Pieces (approx.),Number of rows,Ratio [w/h],Orientation"),
        CLEAN.replacen('\n', "\n,pcs,#,%,\n", 1),
        CLEAN.replace("1000", "1000.0").replace("32", "３２"),
        CLEAN.replace(",,1.6,", ",?,1.6,n/a"),
        CLEAN.replace("aspectRatio", " ASPECT_RATIO ").replace("square", "Square"),
        format!("sep=|\n{}", CLEAN.replace(',', "|")),
        format!("My puzzles; all of them\nFormat,CSV\n\n{CLEAN}Total,1000\n"),
        CLEAN.replacen('\n', "\n,[pcs],(count),-,\n", 1),
        "Título;Piezas;Filas;Relacio\u{301}n de aspecto;Formato\nAño;1.000;;1,6;\nRose;;32;;cuadrado\n".into(),
    ];
    let mut files: Vec<_> = texts.into_iter().map(String::into_bytes).collect();
    files.extend([
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ]);
    files
}

#[test]
fn every_way_of_saving_gives_the_same_puzzles_and_is_written_back_as_it_came() {
    let expected = [
        ("Año", Some(jigsaw(25, 40))),
        ("Rose", Some(jigsaw(32, 32))),
    ];
    for file in savings() {
        let shown = String::from_utf8_lossy(&file);
        let mut read = catalog(&file);
        assert_eq!(grids(&read), expected, "{shown}");
        assert_eq!(read.to_bytes(FileFormat::Csv).unwrap(), file, "{shown}");

        read.complete().unwrap();
        let once = read.to_bytes(FileFormat::Csv).unwrap();
        assert_eq!(once[..12], file[..12], "{shown}");
        let mut again = catalog(&once);
        assert_eq!(grids(&again), expected, "{shown}");
        again.complete().unwrap();
        assert_eq!(again.to_bytes(FileFormat::Csv).unwrap(), once, "{shown}");
    }
}

#[test]
fn another_encoding_is_refused_until_it_is_named_and_is_then_written_back() {
    for (label, bytes, title, line) in [
        (
            "windows-1252",
            b"title,pieces\r\nA\xf1o,9\r\n".to_vec(),
            "Año",
            2,
        ),
        (
            "windows-1251",
            b"title,pieces\n\n\xcb\xe5\xf1,9\n".to_vec(),
            "Лес",
            3,
        ),
        (
            "macintosh",
            b"title,pieces\rCaf\x8e,9\r".to_vec(),
            "Café",
            2,
        ),
        (
            "utf-16le",
            utf16("title,pieces\nOwl,9\n", u16::to_le_bytes),
            "Owl",
            1,
        ),
    ] {
        let refusal = Catalog::from_bytes(&bytes, &Options::new()).unwrap_err();
        assert_eq!(
            refusal.to_string(),
            format!("line {line} is not valid UTF-8")
        );
        let options = Options::new().with_encoding(label.parse().unwrap());
        let read = Catalog::from_bytes(&bytes, &options).unwrap();
        assert_eq!(grids(&read)[0].0, title);
        assert_eq!(read.to_bytes(FileFormat::Csv).unwrap(), bytes);
        let marked = Catalog::from_bytes("\u{feff}title\nAño".as_bytes(), &options).unwrap();
        assert_eq!(grids(&marked)[0].0, "Año");
    }
}

#[test]
fn a_box_of_several_puzzles_counts_and_an_implausible_count_does_not() {
    for (text, pieces) in [
        ("2x1000", Some(2000)),
        ("3 x 49 pieces", Some(147)),
        ("500/500/1000", Some(2000)),
        ("2×12 + 24", Some(48)),
        ("300 XXL", Some(300)),
        ("42,000", Some(42_000)),
        ("412236", Some(412_236)),
        ("412,236", None),
        ("998/1000", None),
        ("12/11/2024", None),
    ] {
        let once = crate::completed(&format!("title;pieces\nOwl;{text}\n"));
        let read = catalog(&once);
        let entry = read.entry(2).unwrap();
        assert_eq!(
            (entry.pieces(), entry.inference() == Inference::Unreadable),
            (pieces, pieces.is_none()),
            "{text}"
        );
        assert!(once.contains(&format!("Owl;{text};")));
    }
}

#[test]
fn a_bad_cell_is_reported_with_its_place_and_stops_no_other_row() {
    let cases = [
        (
            "x,\"1,5\",,",
            "column B (pieces) has \"1,5\", but a count must be a whole number",
        ),
        (
            "x,1.23457E+11,,",
            "column B (pieces) has \"1.23457E+11\", but scientific notation",
        ),
        (
            "x,2²,,",
            "column B (pieces) has \"2²\", but a count is written",
        ),
        (
            "x,25.000,,\ny,1000.000",
            "column B (pieces) has \"25.000\", but it may mean thousands",
        ),
        (
            "x,,2-Mar,",
            "column C (aspect ratio) has \"2-Mar\", but it looks like a date",
        ),
        (
            "x,49,,,50",
            "column E (pieces) has \"50\", but another column gives 49 pieces",
        ),
        (
            "x,,,,,49",
            "column F has \"49\", but it lies beyond the header",
        ),
    ];
    for (row, expected) in cases {
        let mut read = catalog(format!(
            "title,pieces,ratio,format,piezas\nOwl,49\n{row}\nFox,9\n"
        ));
        for _ in 0..2 {
            let entries: Vec<_> = read.entries().collect();
            assert_eq!(entries[1].inference(), Inference::Unreadable, "{row}");
            assert!(
                entries[1]
                    .explanation()
                    .starts_with(&format!("row 3, {expected}")),
                "{:?}",
                entries[1]
            );
            assert_eq!(entries[0].jigsaw(), Some(jigsaw(7, 7)));
            assert_eq!(entries.last().unwrap().jigsaw(), Some(jigsaw(3, 3)));
            read.complete().unwrap();
            read = catalog(read.to_bytes(FileFormat::Csv).unwrap());
        }
    }
}

#[test]
fn a_note_that_changes_a_headers_meaning_makes_the_column_the_users() {
    let read = catalog("Puzzle name,Pieces (missing),Pieces (total)\nOwl,2,49\n");
    assert_eq!(grids(&read), [("Owl", Some(jigsaw(7, 7)))]);
}

#[test]
fn a_bracketed_title_is_not_a_row_of_units() {
    let read = catalog("title,pieces\n(untitled),\n");
    assert_eq!(grids(&read), [("(untitled)", None)]);
}

#[test]
fn an_unclosed_quote_swallows_nothing() {
    let read = catalog("title,pieces\n\"Big ship,49\n\"Starry\" night,9\n\"Two\nlines\",4\n");
    let expected = [
        ("\"Big ship", 7),
        ("\"Starry\" night", 3),
        ("Two\nlines", 2),
    ];
    assert_eq!(
        grids(&read),
        expected.map(|(title, side)| (title, Some(jigsaw(side, side))))
    );
}

#[test]
fn files_that_are_no_catalog_are_refused_with_the_cause() {
    let too_long = format!("title{}", "\n".repeat((1 << 20) + 1));
    let too_wide = format!("title\n{}", ",".repeat(1 << 14));
    let cases: [(&[u8], &str); 8] = [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf\r\n", "the file is empty"),
        (b"a,b\n1,2\n", "found no header"),
        (b"\xef\xbb\xbftitle\nA\xf1o\n", "line 2 is not valid UTF-8"),
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1",
            "an xls or password-protected workbook",
        ),
        (b"PK\x03\x04 and no more", "the workbook is damaged"),
        (too_long.as_bytes(), "at most 1048576 rows"),
        (too_wide.as_bytes(), "at most 16384 columns"),
    ];
    for (bytes, cause) in cases {
        let error: CatalogError = Catalog::from_bytes(bytes, &Options::new()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// The first release's output, whose values every later release must read and leave as they are.
/// Only its verdict on a format of the user's own words is corrected.
#[test]
fn a_catalog_completed_by_version_0_1_is_unchanged() {
    let stored = include_str!("fixtures/completed-0.1.csv");
    let mut read = catalog(stored);
    let totals = read.complete().unwrap();
    assert_eq!(
        Inference::ALL.map(|inference| totals.count(inference)),
        [3, 2, 1, 0]
    );
    assert_eq!(read.entries().last().unwrap().title(), "=Equals");
    let written = String::from_utf8(read.to_bytes(FileFormat::Csv).unwrap()).unwrap();
    assert_eq!(written.lines().count(), stored.lines().count());
    for (new, old) in written.lines().zip(stored.lines()) {
        match old.split_once("unreadable") {
            Some((values, _)) => assert!(new.starts_with(&format!("{values}insufficient"))),
            None => assert_eq!(new, old),
        }
    }
}
