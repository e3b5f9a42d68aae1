//! The `cut` command, run as a user runs it.

use std::process::{Command, Output};
use std::{fs, path::Path};

fn cut(folder: &Path, words: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jigsaw-catalog"));
    command
        .current_dir(folder)
        .arg("cut")
        .args(words.split(' '));
    command.output().unwrap()
}

#[test]
fn the_lines_are_at_true_size_in_any_unit() {
    let folder = tempfile::tempdir().unwrap();
    let pinned = include_str!("fixtures/outlines-2x3-seed-7.svg").replace("\r\n", "\n");
    for size in ["150x100", "150x100mm", "15x10cm", "0.15x0.1m"] {
        let words = format!("--rows 2 --columns 3 --size {size} --seed 7 -o lines.SVG");
        assert!(cut(folder.path(), &words).status.success());
        assert_eq!(
            fs::read_to_string(folder.path().join("lines.SVG")).unwrap(),
            pinned
        );
    }
    let printed = cut(folder.path(), "--rows 1 --columns 2 --size 12x9in").stdout;
    let size = r#"width="304.800mm" height="228.600mm" viewBox="0 0 304.800 228.600""#;
    assert!(String::from_utf8(printed).unwrap().contains(size));
}

#[test]
fn refusals_name_their_cause_and_write_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("puzzles.csv"), "mine").unwrap();
    for (words, code, cause) in [
        ("--rows 0 --columns 3 --size 90x60 -o a.svg", 2, "--rows"),
        (
            "--rows 400 --columns 400 --size 9x9m -o a.svg",
            2,
            "100,000",
        ),
        ("--rows 20 --columns 30 --size 12x9 -o a.svg", 2, "1 mm"),
        ("--rows 2 --columns 3 --size 9000x1m -o a.svg", 2, "1000 m"),
        (
            "--rows 2 --columns 3 --size 90x60 -o puzzles.csv",
            2,
            ".svg",
        ),
        (
            "--rows 2 --columns 3 --size 90x60 -o gone/a.svg",
            1,
            "gone/a.svg",
        ),
    ] {
        let run = cut(folder.path(), words);
        let message = String::from_utf8(run.stderr).unwrap();
        assert!(
            run.status.code() == Some(code) && message.contains(cause),
            "{words}: {message}"
        );
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(
        fs::read(folder.path().join("puzzles.csv")).unwrap(),
        b"mine"
    );
}
