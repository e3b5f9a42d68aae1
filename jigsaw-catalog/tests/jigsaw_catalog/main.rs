//! Tests of the crate through its public API, and of its program.

mod cut;
mod enumeration;
mod large;
mod outlines;
mod parsing;

#[cfg(feature = "sheets")]
mod boxes;
#[cfg(feature = "sheets")]
mod corrections;
#[cfg(feature = "sheets")]
mod editing;
#[cfg(feature = "sheets")]
mod files;
#[cfg(feature = "sheets")]
mod headers;
#[cfg(feature = "sheets")]
mod libreoffice;
#[cfg(feature = "sheets")]
mod listing;
#[cfg(feature = "sheets")]
mod moving;
#[cfg(feature = "sheets")]
mod reading;
#[cfg(feature = "sheets")]
mod rows;
#[cfg(feature = "sheets")]
mod sharing;
#[cfg(feature = "sheets")]
mod shelves;
#[cfg(feature = "sheets")]
mod styles;
#[cfg(feature = "sheets")]
mod typed;
#[cfg(feature = "sheets")]
mod values;
#[cfg(feature = "sheets")]
mod views;
#[cfg(feature = "sheets")]
mod workbooks;

#[cfg(feature = "cli")]
mod cut_command;
#[cfg(feature = "cli")]
mod program;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    }
}

fn jigsaw(rows: u64, columns: u64) -> jigsaw_catalog::Jigsaw {
    jigsaw_catalog::Jigsaw::new(rows, columns).unwrap()
}

#[cfg(feature = "sheets")]
fn catalog(bytes: impl AsRef<[u8]>) -> jigsaw_catalog::catalog::Catalog {
    jigsaw_catalog::catalog::Catalog::from_bytes(bytes.as_ref(), &Default::default()).unwrap()
}

/// Not counting the lock file that Windows needs, where a folder cannot be locked.
#[cfg(feature = "sheets")]
fn count_files(folder: &tempfile::TempDir) -> usize {
    let is_lock =
        |path: std::path::PathBuf| cfg!(windows) && path.extension() == Some("lock".as_ref());
    let files = std::fs::read_dir(folder).unwrap().map(Result::unwrap);
    files.filter(|file| !is_lock(file.path())).count()
}

#[cfg(feature = "sheets")]
fn completed(text: &str) -> String {
    let mut read = catalog(text);
    read.complete().unwrap();
    read.to_text()
}

#[cfg(feature = "sheets")]
fn kinds(notices: &[jigsaw_catalog::catalog::Notice]) -> Vec<jigsaw_catalog::catalog::NoticeKind> {
    notices.iter().map(|notice| notice.kind()).collect()
}

#[cfg(feature = "sheets")]
fn totals_rows(catalog: &jigsaw_catalog::catalog::Catalog) -> Vec<usize> {
    let mut notices = catalog.notices().into_iter();
    let totals = notices.find(|notice| notice.to_string().ends_with("taken for totals"));
    totals.map_or(Vec::new(), |notice| notice.rows().into())
}
