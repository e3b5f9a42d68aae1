//! What saving does to the files that were there, and how large a file may be.

use std::fs;
use std::path::{Path, PathBuf};

use jigsaw_catalog::catalog::{Catalog, CatalogError, FileFormat, NewPuzzle, Options};
use rust_xlsxwriter::{Chart, Workbook};

use crate::{catalog, count_files};

/// Adds a puzzle, and gives the path of the backup.
fn add(from: &Path, to: &Path, title: &str) -> Result<Option<PathBuf>, CatalogError> {
    let puzzle = NewPuzzle::new(title, Default::default());
    let add = |all: &mut Catalog| all.add(&puzzle).map(drop);
    let ((), saved) = Catalog::update(from, to, &Options::new(), add)?;
    Ok(saved.backup().map(Path::to_owned))
}

fn titles(path: &Path) -> Vec<String> {
    let all = Catalog::open(path, &Options::new()).unwrap();
    all.entries().map(|entry| entry.title().into()).collect()
}

#[test]
fn a_workbook_changes_in_place_and_keeps_its_last_ten_backups() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shelf.xlsx");
    let lookalike = folder.path().join("shelf.backup-1.xlsx");
    fs::write(&lookalike, "the user's own").unwrap();
    assert_eq!(add(&path, &path, "No. 0").unwrap(), None);
    let mut backups = Vec::new();
    for number in 1..=12 {
        let before = fs::read(&path).unwrap();
        backups.extend(add(&path, &path, &format!("No. {number}")).unwrap());
        assert_eq!(fs::read(&backups[number - 1]).unwrap(), before);
    }
    assert_eq!(titles(&path).len(), 13);
    let (oldest, newest) = backups.split_at(2);
    assert!(!oldest.iter().any(|path| path.exists()) && newest.iter().all(|path| path.exists()));
    assert!(lookalike.exists() && count_files(&folder) == 12);
}

#[test]
fn an_output_is_backed_up_only_if_it_is_a_different_workbook() {
    let folder = tempfile::tempdir().unwrap();
    let [from, book, text] = ["a.csv", "b.xlsx", "b.csv"].map(|name| folder.path().join(name));
    fs::write(&from, "title\nOwl\n").unwrap();
    for (to, title) in [
        (&book, "First"),
        (&book, "First"),
        (&text, "First"),
        (&text, "Second"),
    ] {
        assert_eq!(add(&from, to, title).unwrap(), None);
    }
    let backup = add(&from, &book, "Second").unwrap().unwrap();
    assert_eq!(
        [titles(&backup), titles(&book)],
        [["Owl", "First"], ["Owl", "Second"]]
    );
}

#[cfg(unix)]
#[test]
fn a_backup_is_as_private_as_its_workbook_and_a_refusal_makes_none() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shelf.xlsx");
    add(&path, &path, "Owl").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    let backup = add(&path, &path, "Fox").unwrap().unwrap();
    assert_eq!(
        backup.metadata().unwrap().permissions().mode() & 0o777,
        0o640
    );
    fs::set_permissions(&path, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(matches!(
        add(&path, &path, "Cat"),
        Err(CatalogError::Write { .. })
    ));
    assert_eq!(count_files(&folder), 2);
}

#[test]
fn a_workbook_that_shows_only_a_chart_is_not_started_afresh() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet().set_name("Puzzles").unwrap();
    sheet
        .set_hidden(true)
        .write_column(0, 0, ["title", "Owl"])
        .unwrap();
    let mut chart = Chart::new_column();
    chart.add_series().set_values("Puzzles!$A$2:$A$2");
    workbook
        .add_chartsheet()
        .set_active(true)
        .insert_chart(0, 0, &chart)
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (
        folder.path().join("chart.xlsx"),
        workbook.save_to_buffer().unwrap(),
    );
    fs::write(&path, &bytes).unwrap();

    let refusal = add(&path, &path, "Fox").unwrap_err();
    assert!(
        matches!(refusal, CatalogError::NoVisibleWorksheet { hidden } if hidden == ["Puzzles"])
    );
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_csv_file_gets_a_byte_order_mark_with_its_first_accent() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shelf.csv");
    let marks = || {
        fs::read_to_string(&path)
            .unwrap()
            .matches('\u{feff}')
            .count()
    };
    for (title, expected) in [("Owl", 0), ("Búho", 1), ("Año", 1)] {
        add(&path, &path, title).unwrap();
        assert_eq!(marks(), expected);
    }
    assert!(
        fs::read_to_string(&path)
            .unwrap()
            .starts_with("\u{feff}title")
    );
    fs::write(&path, "title\nBúho\n").unwrap();
    add(&path, &path, "Año").unwrap();
    assert_eq!(marks(), 0);
}

#[test]
fn a_refusal_names_the_cell() {
    let cell_of = |error| match error {
        CatalogError::TooLargeAt { cell, .. } => cell,
        other => panic!("{other}"),
    };
    let too_wide = format!("title\nOwl\n{}", ",".repeat(1 << 14));
    let refusal = Catalog::from_bytes(too_wide.as_bytes(), &Options::new()).unwrap_err();
    assert_eq!(cell_of(refusal), "XFE3");

    // Each of these takes two of a cell's 32,767 units.
    let noted = |count| catalog(format!("title,note\nOwl,{}\n", "🧩".repeat(count)));
    let longest = catalog(noted(16_383).to_bytes(FileFormat::Xlsx).unwrap());
    assert_eq!(longest.to_text(), noted(16_383).to_text());
    assert_eq!(
        cell_of(noted(16_384).to_bytes(FileFormat::Xlsx).unwrap_err()),
        "B2"
    );
}

#[test]
fn a_sheet_that_is_nearly_full_is_read_again_once_it_is_completed() {
    let own_columns: String = (2..16_370).map(|number| format!(",c{number}")).collect();
    let mut wide = catalog(format!("title,pieces{own_columns}\nOwl,49\n"));
    wide.complete().unwrap();
    let written = wide.to_bytes(FileFormat::Csv).unwrap();
    let mut again = catalog(&written);
    again.complete().unwrap();
    assert!(again.to_bytes(FileFormat::Csv).unwrap() == written);
}

#[test]
fn a_note_in_the_far_corner_does_not_take_the_new_columns_with_it() {
    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    sheet.write_row(0, 0, ["title", "pieces"]).unwrap();
    sheet.write_row(1, 0, ["Owl", "49"]).unwrap();
    sheet.write(99_998, 16_383, "a note").unwrap();
    let mut far = catalog(workbook.save_to_buffer().unwrap());
    far.complete().unwrap();
    let written = far.to_bytes(FileFormat::Xlsx).unwrap();
    assert!(
        catalog(written)
            .to_text()
            .starts_with("title,pieces,border,inside,")
    );
}

#[test]
fn the_formulas_of_a_csv_file_follow_their_rows() {
    let mut all = catalog("title,pieces,x\nOwl,49,\nFox,500,\"=MAX(B3,B2)\"\nTotal,=SUM(B2:B3),\n");
    all.add(&NewPuzzle::new("Cat", Default::default())).unwrap();
    assert!(
        all.to_text()
            .ends_with("\"=MAX(B3,B2)\"\nCat,,\nTotal,=SUM(B2:B4),\n")
    );
    let before = all.to_text();
    all.remove(2).unwrap();
    assert_eq!(all.to_text(), before.replace("Owl,49,", ",,"));
}
