use std::fs;

use crate::{SOLVED_TEMPLE, TEMPLE, run, run_in};

#[test]
fn a_stored_file_of_each_format_opens() {
    for name in [
        "temple.txt",
        "temple-utf16.txt",
        "temple.pbm",
        "temple-plain.pbm",
        "temple.map",
        "temple.png",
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

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_file() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("kept.txt"), "precious").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" generate --rows 900 --columns 900 --seed 1 -o kept.txt";
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_floor-solver")])
        .current_dir(&directory)
        .output()
        .unwrap();
    assert!(
        output
            .stderr
            .starts_with(b"floor-solver: cannot write kept.txt")
    );
    assert_eq!(
        fs::read_to_string(directory.path().join("kept.txt")).unwrap(),
        "precious"
    );
    assert_eq!(fs::read_dir(&directory).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let directory = tempfile::tempdir().unwrap();
    let (real, link) = (
        directory.path().join("real.txt"),
        directory.path().join("link.txt"),
    );
    fs::write(&real, "old").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&real, &link).unwrap();
    assert_eq!(run_in(&directory, "convert -o link.txt").text(), "");
    assert!(link.is_symlink());
    assert_eq!(fs::read(&real).unwrap(), fs::read(TEMPLE).unwrap());
    assert_eq!(
        fs::metadata(&real).unwrap().permissions().mode() & 0o777,
        0o640
    );
}

#[test]
fn a_file_that_cannot_be_opened_is_named_harmlessly() {
    run("no\x1B[2Jsuch.txt", "").assert_failed(1, "", "cannot read no\u{FFFD}[2Jsuch.txt: ");
    run("floors", "").assert_failed(1, "", "cannot read floors: ");
}

#[cfg(unix)]
#[test]
fn a_redirected_input_is_not_replaced_and_a_dangling_link_is_followed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.txt");
    fs::write(&path, "1 2 #-").unwrap();
    let mut convert = crate::command("convert -o in.txt");
    convert
        .current_dir(&folder)
        .stdin(fs::File::open(&path).unwrap());
    assert_eq!(convert.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(&path).unwrap(), "1 2 #-");

    std::os::unix::fs::symlink("new.txt", folder.path().join("link")).unwrap();
    assert_eq!(run_in(&folder, "convert in.txt -o link").text(), "");
    assert_eq!(
        fs::read_to_string(folder.path().join("new.txt")).unwrap(),
        "1 2\n#-\n"
    );
}

#[test]
fn stray_words_and_foreign_pictures_are_named() {
    let folder = tempfile::tempdir().unwrap();
    run_in(&folder, "rout in.txt").assert_failed(2, "", "expected one FILE");
    run_in(&folder, "convert in.txt -o out.JPG").assert_failed(2, "", "use .png or .pbm");
}
