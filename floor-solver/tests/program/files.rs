use std::fs;

use crate::{SOLVED_TEMPLE, run, run_in};

#[test]
fn a_stored_file_of_each_format_opens() {
    for name in [
        "temple.txt",
        "temple-utf16.txt",
        "temple.pbm",
        "temple-plain.pbm",
        "temple.map",
        "temple.png",
        "temple.pgm",
        "temple.csv --firm-values 0",
        "temple.tmx",
        "temple.tmj",
        "temple.ldtk",
        "temple-interlaced.png",
    ] {
        assert_eq!(
            run(&format!("tests/fixtures/{name}"), "").text(),
            SOLVED_TEMPLE,
            "{name}"
        );
        assert_eq!(
            run(&format!("tests/fixtures/{name} --stream"), "").text(),
            "3\n",
            "{name}"
        );
    }
}

#[test]
fn the_extension_chooses_the_format_unless_told() {
    let directory = tempfile::tempdir().unwrap();
    for (options, start) in [
        ("a.PBM", &b"P4"[..]),
        ("a.map", b"type"),
        ("a.png", b"\x89PNG"),
        ("a.floor", b"5 15"),
        ("a.map --format pbm", b"P4"),
    ] {
        assert_eq!(
            run_in(&directory, &format!("convert -o {options}")).text(),
            ""
        );
        let name = options.split(' ').next().unwrap();
        assert!(
            fs::read(directory.path().join(name))
                .unwrap()
                .starts_with(start),
            "{options}"
        );
        assert_eq!(run_in(&directory, name).text(), SOLVED_TEMPLE);
    }
}

#[test]
fn a_failure_leaves_files_as_they_were() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("kept.png");
    fs::write(&path, "precious").unwrap();
    fs::write(directory.path().join("bad.txt"), "2 2 #").unwrap();
    run_in(&directory, "draw bad.txt -o kept.png").assert_failed(
        1,
        "invalid data\n",
        "bad.txt: line 1",
    );
    run_in(&directory, "draw kept.png -o ./kept.png").assert_failed(
        2,
        "",
        "would replace the input",
    );
    run_in(&directory, "convert kept.png -o kept.png").assert_failed(
        2,
        "",
        "would replace the input",
    );
    run_in(&directory, "convert -o nowhere/a.txt").assert_failed(
        1,
        "",
        "cannot write nowhere/a.txt",
    );

    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    run_in(&directory, "convert -o kept.png").assert_failed(1, "", "read-only");

    assert_eq!(fs::read_to_string(path).unwrap(), "precious");
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 2);
}

#[test]
fn a_file_that_cannot_be_opened_is_named_harmlessly() {
    run("no\x1B[2Jsuch.txt", "").assert_failed(1, "", r"cannot read no\u{1b}[2Jsuch.txt: ");
    run("floors", "").assert_failed(1, "", "cannot read floors: ");
}

#[cfg(unix)]
#[test]
fn a_redirected_input_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    fs::write(&path, "1 2 #-").unwrap();
    let mut convert = crate::command("convert -o in.txt");
    convert
        .current_dir(&folder)
        .stdin(fs::File::open(&path).unwrap());
    assert_eq!(convert.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 2 #-");
}

#[test]
fn stray_words_and_foreign_pictures_are_named() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "rout in.txt").assert_failed(2, "", "expected one FILE");
    run_in(&folder, "convert in.txt -o out.JPG").assert_failed(2, "", "use .png or .pbm");
}
