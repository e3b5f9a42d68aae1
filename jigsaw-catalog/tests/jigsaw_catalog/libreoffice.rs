//! Random workbooks are changed, and LibreOffice works out what has become of them.
//!
//! This needs `soffice` and takes a minute, so it runs only when asked for:
//! `cargo test -p jigsaw-catalog --all-features -- --ignored libreoffice`

use std::{collections::BTreeMap, fs, path::Path, process::Command};

use calamine::{Data, DataType, Reader, Xlsx, open_workbook};
use jigsaw_catalog::catalog::{Catalog, CatalogError, Correction, FileFormat, NewPuzzle};
use jigsaw_catalog::{Fact, Facts};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::catalog;
use crate::shelves::{FEATURES, HEADERS, shelf, unpacked};

const WORKBOOKS: usize = 60;
const ROUNDS: usize = 3;

/// A workbook as LibreOffice sees it.
#[derive(Debug, Default)]
struct Values {
    /// The list's cells in each row that has a puzzle's title.
    puzzles: Vec<Vec<Data>>,
    /// The figure on the right of each label.
    labelled: BTreeMap<String, Data>,
}

/// What was done to a workbook. A puzzle is known by its place among [`Values::puzzles`].
#[derive(Clone, Copy, Debug)]
enum Change {
    Added,
    Refused,
    Edited(usize),
    Removed(usize),
}

/// Has LibreOffice open and save each file, and gives what it has saved.
fn work_out(folder: &Path, files: &[Vec<u8>]) -> Vec<(Vec<u8>, Values)> {
    let names: Vec<_> = (0..files.len())
        .map(|number| format!("{number}.xlsx"))
        .collect();
    for (name, bytes) in names.iter().zip(files) {
        fs::write(folder.join(name), bytes).unwrap();
    }
    let out = tempfile::tempdir().unwrap();
    let run = Command::new("soffice")
        .arg(format!(
            "-env:UserInstallation=file://{}/profile",
            folder.display()
        ))
        .args(["--headless", "--convert-to", "xlsx", "--outdir"])
        .arg(out.path())
        .args(&names)
        .current_dir(folder)
        .output();
    assert!(run.expect("LibreOffice is installed").status.success());
    let paths = names.iter().map(|name| out.path().join(name));
    paths
        .map(|path| (fs::read(&path).unwrap(), read(&path)))
        .collect()
}

fn read(path: &Path) -> Values {
    let mut values = Values::default();
    for (_, cells) in open_workbook::<Xlsx<_>, _>(path).unwrap().worksheets() {
        for row in cells.rows() {
            assert!(!row.iter().any(Data::is_error), "{path:?}: {row:?}");
            for (column, cell) in row.iter().enumerate() {
                let text = cell.get_string().unwrap_or_default();
                if text.starts_with("Title-") {
                    values.puzzles.push(row[..HEADERS.len()].into());
                } else if text.starts_with("Total") || text.starts_with("Keep") {
                    let figure = row[column..].iter().find(|cell| cell.is_float());
                    values
                        .labelled
                        .insert(text.into(), figure.cloned().unwrap_or_default());
                }
            }
        }
    }
    values
}

fn change(read: &mut Catalog, round: usize, random: &mut impl FnMut(usize) -> usize) -> Change {
    let rows: Vec<_> = read.entries().map(|entry| entry.row()).collect();
    let (at, facts) = (
        random(rows.len()),
        Facts::from_iter([Fact::Pieces(1000 + round as u64)]),
    );
    match random(5) {
        0 => read
            .edit(rows[at], &Correction::new().with_facts(facts))
            .map(|_| Change::Edited(at))
            .unwrap(),
        1 | 2 => read.remove(rows[at]).map(|()| Change::Removed(at)).unwrap(),
        _ => match read.add(&NewPuzzle::new(format!("Title-new-{round}"), facts)) {
            Err(CatalogError::InTheWay { .. }) => Change::Refused,
            added => added.map(|_| Change::Added).unwrap(),
        },
    }
}

fn check(before: &Values, change: Change, after: &Values, case: &str) {
    let number = |cell: &Data| cell.as_f64().unwrap_or(0.0);
    let pieces = |values: &Values| {
        values
            .puzzles
            .iter()
            .map(|cells| number(&cells[2]))
            .sum::<f64>()
    };
    let is_close = |a: f64, b: f64| (a - b).abs() < 1e-9;
    let (count, changed) = match change {
        Change::Added => (
            before.puzzles.len() + 1,
            after
                .puzzles
                .iter()
                .position(|new| before.puzzles.iter().all(|old| old[0] != new[0])),
        ),
        Change::Refused => (before.puzzles.len(), None),
        Change::Edited(at) => (before.puzzles.len(), Some(at)),
        Change::Removed(at) => (before.puzzles.len() - 1, Some(at)),
    };
    assert_eq!(after.puzzles.len(), count, "{case}");

    let mut so_far = 0.0;
    for (at, new) in after.puzzles.iter().enumerate() {
        so_far += number(&new[2]);
        // These two follow from other puzzles, and a new puzzle has them too.
        for (column, expected) in [(5, so_far), (7, number(&new[2]) / pieces(after))] {
            let has_formula = !before.puzzles[0][column].is_empty();
            assert!(
                !has_formula || is_close(number(&new[column]), expected),
                "{case}: {new:?}"
            );
        }
        let Some(old) = before.puzzles.iter().find(|old| old[0] == new[0]) else {
            continue;
        };
        let is_edited = matches!(change, Change::Edited(edited) if edited == at);
        let follows_it = changed.is_some_and(|changed| {
            at == changed + usize::from(!matches!(change, Change::Removed(_)))
        });
        for (column, name) in HEADERS.into_iter().enumerate() {
            let may_differ = match name {
                "so far" | "share" => true,
                // A merged value moves down when its first row goes.
                "brand" => follows_it && old[column].is_empty() && new[column] == "Acme",
                "pieces" | "each" | "doubled" => is_edited,
                "last two" => is_edited || follows_it,

                _ => false,
            };
            assert!(
                may_differ || old[column] == new[column],
                "{case}: {name} of {old:?} and {new:?}"
            );
        }
    }

    assert!(before.labelled.keys().eq(after.labelled.keys()), "{case}");
    for (label, figure) in &after.labelled {
        // A picked price is gone with its puzzle.
        let picks_it = label == "Keep the pick"
            && matches!(change, Change::Removed(at) if before.puzzles[at][3] == before.labelled[label]);
        let expected = if label.starts_with("Total") {
            pieces(after)
        } else {
            number(&before.labelled[label])
        };
        assert!(
            picks_it || is_close(number(figure), expected),
            "{case}: {label} is {figure}"
        );
    }
}

#[test]
#[ignore = "needs LibreOffice"]
fn other_puzzles_and_formulas_keep_their_values_and_totals_stay_right() {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut random = |below: usize| (generator.next_u64() % below as u64) as usize;
    let folder = tempfile::tempdir().unwrap();
    let mixes: Vec<Vec<_>> = (0..WORKBOOKS)
        .map(|number| {
            FEATURES
                .into_iter()
                .filter(|_| random(2 + number % 5) == 0)
                .collect()
        })
        .collect();
    let mut files: Vec<_> = mixes
        .iter()
        .map(|mix| shelf(4 + random(3) as u32, mix))
        .collect();
    let mut seen = work_out(folder.path(), &files);
    let mut tally = BTreeMap::new();
    for round in 0..ROUNDS {
        let mut changes = Vec::new();
        for (file, (saved, before)) in files.iter_mut().zip(&seen) {
            // LibreOffice's own file has stored results, which it would trust if they went stale.
            let mut read = catalog(if random(2) == 0 { saved } else { &*file });
            assert_eq!(
                read.entries().count(),
                before.puzzles.len(),
                "{:?}",
                mixes[changes.len()]
            );
            let done = change(&mut read, round, &mut random);
            *file = read.to_bytes(FileFormat::Xlsx).unwrap();
            if let Change::Removed(at) = done {
                let title = before.puzzles[at][0].to_string();
                let xml = unpacked(file);
                let trace = xml
                    .find(&title)
                    .map(|at| &xml[at.saturating_sub(300)..at + title.len()]);
                assert_eq!(trace, None, "round {round}, workbook {}", changes.len());
            }
            let kinds = crate::kinds(&read.notices());
            let has_moved = !kinds.contains(&jigsaw_catalog::catalog::NoticeKind::RowsNotMoved);
            *tally
                .entry((format!("{done:?}")[..5].to_owned(), has_moved))
                .or_insert(0) += 1;
            changes.push(done);
        }
        let next = work_out(folder.path(), &files);
        for (number, done) in changes.into_iter().enumerate() {
            let case = format!(
                "round {round}, workbook {number}, {done:?}, {:?}",
                mixes[number]
            );
            check(&seen[number].1, done, &next[number].1, &case);
        }
        seen = next;
    }
    assert_eq!(
        tally.len(),
        6,
        "each way of changing a workbook is tried: {tally:?}"
    );
}
