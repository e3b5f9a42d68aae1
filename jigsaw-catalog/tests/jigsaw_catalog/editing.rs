//! Completing and adding lose nothing.

use std::{fs, thread};

use jigsaw_catalog::catalog::{Catalog, CatalogError, FileFormat, Inference, NewPuzzle, Options};
use jigsaw_catalog::{Attribute, Facts};
use proptest::prelude::*;

use crate::{catalog, completed, jigsaw, seeded};

fn puzzle(title: &str) -> NewPuzzle {
    NewPuzzle::new(
        title,
        Facts {
            pieces: Some(49),
            ..Facts::default()
        },
    )
}

/// The cells as an independent reader sees them.
fn records(bytes: &[u8], delimiter: u8) -> Vec<Vec<String>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(bytes);
    reader
        .records()
        .map(|record| record.unwrap().iter().map(String::from).collect())
        .collect()
}

#[test]
fn new_cells_follow_the_habits_of_the_sheet() {
    assert_eq!(
        completed("Título;EAN;Filas;Columnas;Formato\r\nFaro;0040055;25;40;\r\n"),
        "Título;EAN;Filas;Columnas;Formato;pieces;border;inside;aspectRatio;inference;explanation;inferred\r\n\
         Faro;0040055;25;40;horizontal;1000;126;874;1,6;complete;;25x40 from rows columns\r\n",
    );
    assert!(
        completed("\"pieces\"\n\"9\"")
            .ends_with(r#""9","8","1","3","3","1","square","complete","","3x3 from pieces""#)
    );
}

#[test]
fn the_users_own_explanation_column_is_not_ours() {
    let once = completed("title,pieces,Explanation,inference\nOwl,12,a gift,mine\n");
    assert!(
        once.contains(",format,inference (2),explanation (2)\nOwl,12,a gift,mine,"),
        "{once}"
    );
    assert_eq!(completed(&once), once);
    let read = catalog(&once);
    let own: Vec<_> = read.entries().next().unwrap().own_columns().collect();
    assert_eq!(
        own,
        [
            ("title", "Owl"),
            ("Explanation (2)", "a gift"),
            ("inference (2)", "mine")
        ]
    );
}

#[test]
fn the_users_explanations_survive_when_ours_is_deleted_or_passed() {
    for (header, row) in [
        ("Explanation,inference", "a gift,insufficient"),
        (
            "inference,explanation (2),Explanation",
            "insufficient,old,a gift",
        ),
        (
            "inference,explanation,Explanation",
            "insufficient,old,a gift",
        ),
        (
            "inference,explanation,Explanation 2",
            "insufficient,old,a gift",
        ),
    ] {
        let once = completed(&format!("title,pieces,{header}\nOwl,12,{row}\n"));
        assert!(
            once.contains("a gift") && once.contains("4 grids fit"),
            "{once}"
        );
        assert!(!once.contains("old"), "{once}");
        assert_eq!(completed(&once), once);
    }
}

#[test]
fn adding_does_not_turn_the_users_explanations_into_ours() {
    let mut read = catalog("title,pieces,inference,explanation\nFox,12,,a gift\n");
    read.add(&puzzle("Owl")).unwrap();
    assert!(completed(&read.to_text()).contains("a gift"));
}

#[test]
fn a_corrected_row_is_judged_again() {
    let first = completed("title,pieces,rows\nOwl,12,\n");
    assert!(first.contains("insufficient"));
    assert!(
        completed(&first.replace("Owl,12,", "Owl,12,4"))
            .ends_with("Owl,12,4,10,2,3,0.75,portrait,complete,,4x3 from pieces rows\n")
    );
}

#[test]
fn adding_changes_no_other_row() {
    let mut read = catalog("name;pieces;rows\r\nFox;9");
    read.add(&puzzle("Owl; small").with_column("Brand", "Acme"))
        .unwrap();
    assert_eq!(
        read.to_text(),
        "name;pieces;rows;Brand;inferred\r\nFox;9\r\n\"Owl; small\";49;7;Acme;7x7 from pieces\r\n"
    );
}

#[test]
fn a_new_time_means_what_was_typed_and_joins_its_total() {
    for ([owl, fox, total], typed, expected) in [
        (
            ["2:00:00", "5:30:00", "7:30:00"],
            "20:00:05",
            ["20:00:05", "27:30:05"],
        ),
        (
            ["2:00:00", "5:30:00", "7:30:00"],
            "2:30",
            ["2:30:00", "10:00:00"],
        ),
        (
            ["2:00:01", "5:30:00", "7:30:01"],
            "45m 10s",
            ["0:45:10", "8:15:11"],
        ),
        (["2:00", "5:30", "7:30"], "2:45", ["2:45", "10:15"]),
        (["2h", "5h30", "7h30"], "1h", ["1h", "8:30:00"]),
    ] {
        let sheet = format!("title,pieces,time\nOwl,9,{owl}\nFox,12,{fox}\nTotal,21,{total}\n");
        let mut read = catalog(sheet);
        read.add(&puzzle("Hare").with_column("time", typed))
            .unwrap();
        let rows = records(read.to_text().as_bytes(), b',');
        assert_eq!([&rows[3][2], &rows[4][2]], expected, "{typed}");
    }
}

#[test]
fn a_puzzle_called_total_stays_a_puzzle() {
    let mut read = catalog("title,pieces\nFox,9\nTotal,9\n");
    read.add(&puzzle("Total")).unwrap();
    let again = catalog(read.to_text());
    assert_eq!(
        again.entries().map(|entry| entry.row()).collect::<Vec<_>>(),
        [2, 3]
    );
    assert_eq!(crate::totals_rows(&again), [4]);
}

#[test]
fn a_refused_puzzle_changes_nothing() {
    let mut read = catalog("name,pieces\n");
    for bad in [
        puzzle(" "),
        puzzle("a").with_column("Piezas", "3"),
        puzzle("a").with_column("name", "b"),
        puzzle(&"a".repeat(40_000)),
    ] {
        assert!(read.add(&bad).is_err());
        assert_eq!(read.to_text(), "name,pieces\n");
    }
}

#[test]
fn text_never_becomes_a_formula() {
    for title in ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", "'=1"] {
        let mut new = Catalog::new();
        new.add(&puzzle(title)).unwrap();
        let bytes = new.to_bytes(FileFormat::Csv).unwrap();
        assert_eq!(records(&bytes, b',')[1][0], format!("'{title}"));
        assert_eq!(
            catalog(bytes).entries().next().unwrap().title(),
            title.trim()
        );
    }
}

#[test]
fn text_that_the_encoding_lacks_leaves_the_file_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.csv");
    fs::write(&path, b"title\nA\xf1o\n").unwrap();
    let options = Options::new().with_encoding("windows-1252".parse().unwrap());
    let result = Catalog::update(&path, &path, &options, |old| {
        old.add(&puzzle("富士")).map(drop)
    });
    assert!(matches!(
        result,
        Err(CatalogError::Unencodable { character: '富' })
    ));
    assert_eq!(fs::read(&path).unwrap(), b"title\nA\xf1o\n");
    assert_eq!(crate::count_files(&folder), 1);
}

#[test]
fn adds_at_the_same_time_all_land() {
    let folder = tempfile::tempdir().unwrap();
    let path = &folder.path().join("puzzles.csv");
    thread::scope(|scope| {
        for number in 0..16 {
            let add = move |all: &mut Catalog| all.add(&puzzle(&format!("No. {number}"))).map(drop);
            scope.spawn(move || Catalog::update(path, path, &Options::new(), add).unwrap());
        }
    });
    let all = Catalog::open(path, &Options::new()).unwrap();
    assert_eq!((all.entries().count(), all.duplicates().len()), (16, 0));
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let (real, link) = (
        folder.path().join("real.csv"),
        folder.path().join("link.csv"),
    );
    symlink("real.csv", &link).unwrap();
    let add = || {
        Catalog::update(&link, &link, &Options::new(), |all| {
            all.add(&puzzle("Owl")).map(drop)
        })
    };
    add().unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    add().unwrap();
    assert!(link.is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    fs::set_permissions(&real, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(add().unwrap_err().to_string().contains("read-only"));
    assert_eq!(catalog(fs::read(&real).unwrap()).entries().count(), 2);
}

fn any_row() -> impl Strategy<Value = Vec<String>> {
    let text = "[a-cñ0-9,;\"\n\t =']{0,8}";
    (
        "t[a-c,;\"\n]{0,5}",
        "|[0-9]{1,3}|1.000|\\?|lots",
        text,
        "|[0-9]{1,2}",
        "|[0-2][.,][0-9]{1,3}|4:3",
    )
        .prop_map(|(title, pieces, notes, rows, ratio)| vec![title, pieces, notes, rows, ratio])
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn completing_keeps_every_value_and_twice_is_once(
        rows in prop::collection::vec(any_row(), 0..8),
        delimiter in prop::sample::select(&b",;\t"[..]),
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        writer.write_record(["title", "pieces", "notes", "rows", "ratio"]).unwrap();
        rows.iter().for_each(|row| writer.write_record(row).unwrap());
        let once = completed(&String::from_utf8(writer.into_inner().unwrap()).unwrap());

        let written = records(once.as_bytes(), delimiter);
        prop_assert_eq!(written.len(), rows.len() + 1);
        for (before, after) in rows.iter().zip(&written[1..]) {
            prop_assert!(before.iter().zip(after).all(|(old, new)| old == new || old.is_empty()));
            prop_assert_eq!(&before[2], &after[2]);
        }
        prop_assert_eq!(completed(&once), once);
    }

    #[test]
    fn even_a_mangled_file_keeps_its_puzzles(body in "[a14,,,;\"\"\n\n\r' =.]{0,40}") {
        let text = format!("title,pieces,rows\n{body}");
        let summary = |text: &str| -> Vec<_> {
            catalog(text).entries().map(|entry| (entry.row(), entry.title().to_owned(), entry.inference())).collect()
        };
        let once = completed(&text);
        prop_assert_eq!(summary(&once), summary(&text));
        prop_assert_eq!(completed(&once), once);
    }

    #[test]
    fn what_is_filled_in_agrees_with_itself_at_any_size(bits in any::<u64>(), shift in 1..63u32, rows in 2..1000u64, xlsx in prop::bool::weighted(0.1)) {
        let grid = jigsaw(rows, (bits >> shift).clamp(2, u64::MAX / rows));
        let mut read = catalog(format!("rows,columns\n{rows},{}\n", grid.columns()));
        read.complete().unwrap();
        let again = catalog(read.to_bytes(if xlsx { FileFormat::Xlsx } else { FileFormat::Csv }).unwrap());
        let entry = again.entries().next().unwrap();
        prop_assert_eq!(entry.inference(), Inference::Complete, "{:?}", entry);
        prop_assert_eq!(entry.given().iter().count(), Attribute::ALL.len());
    }
}
