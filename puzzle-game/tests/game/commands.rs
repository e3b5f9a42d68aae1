use std::{fs, path::Path, process::Command};

use puzzle_game::{SortMethod, codec};

use crate::awkward_pictures::animation;
use crate::gradient;

struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

fn run(folder: &Path, arguments: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzle-game"));
    let output = command
        .args(arguments.split_whitespace())
        .current_dir(folder)
        .env_remove("DISPLAY")
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

#[test]
fn scramble_then_sort_restores_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |name: &str| {
        codec::decode(&fs::read(folder.path().join(name)).unwrap())
            .unwrap()
            .picture
    };
    fs::write(
        folder.path().join("in.png"),
        codec::encode(&gradient(5, 40)).unwrap(),
    )
    .unwrap();
    assert_eq!(
        run(folder.path(), "scramble in.png -o mixed.png --seed 3").stdout,
        "seed: 3\n"
    );
    assert_ne!(picture("mixed.png"), picture("in.png"));
    for method in SortMethod::ALL {
        let sorted = run(
            folder.path(),
            &format!("sort mixed.png -o {method}.png --method {method}"),
        );
        assert_eq!((sorted.code, &*sorted.stderr), (Some(0), ""));
        assert_eq!(
            sorted.stdout.contains("comparisons: 780\nmoves: "),
            *method == SortMethod::Selection
        );
        assert_eq!(picture(&format!("{method}.png")), picture("in.png"));
    }
}

#[test]
fn a_failure_names_its_cause_and_spares_the_output() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("plain.png"),
        codec::encode(&gradient(5, 5)).unwrap(),
    )
    .unwrap();
    fs::write(folder.path().join("out.png"), "precious").unwrap();
    let failures = [
        (
            "sort plain.png -o out.png",
            1,
            "plain.png: the picture has no row numbers",
        ),
        (
            "scramble out.png -o out.png",
            1,
            "out.png: this is not a PNG",
        ),
        ("scramble absent.png -o out.png", 1, "absent.png: "),
        ("scramble plain.png -o out.jpg", 1, "always a PNG"),
        (
            "scramble plain.png -o absent/out.png",
            1,
            "absent/out.png: ",
        ),
        (
            "sort plain.png -o out.png --method bogo",
            2,
            "bubble, insertion",
        ),
        ("--pieces 3", 2, "4..=4096"),
        ("--id nonsense", 2, "not a game ID"),
    ];
    for (arguments, code, cause) in failures {
        let failed = run(folder.path(), arguments);
        assert_eq!(
            (failed.code, &*failed.stdout),
            (Some(code), ""),
            "{arguments}"
        );
        assert!(
            failed.stderr.contains(cause),
            "{arguments}: {}",
            failed.stderr
        );
    }
    assert_eq!(
        fs::read(folder.path().join("out.png")).unwrap(),
        b"precious"
    );
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn an_input_is_replaced_only_if_nothing_is_lost() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("in.png");
    fs::write(&path, animation(true)).unwrap();
    let refused = run(folder.path(), "scramble in.png -o ./in.png");
    assert_eq!(refused.code, Some(1));
    assert!(refused.stderr.contains("would lose its other frames"));
    assert_eq!(fs::read(&path).unwrap(), animation(true));

    let plain = codec::encode(&gradient(5, 9)).unwrap();
    fs::write(&path, &plain).unwrap();
    run(folder.path(), "scramble in.png -o in.png");
    assert_ne!(fs::read(&path).unwrap(), plain);
    run(folder.path(), "sort in.png -o in.png");
    assert_eq!(fs::read(&path).unwrap(), plain);
}

#[cfg(target_os = "linux")]
#[test]
fn one_copy_of_the_pixels_is_enough_and_less_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let file = fs::File::create(folder.path().join("in.png")).unwrap();
    // One bit a pixel is quick to write, and 16 MB once it is read.
    let mut encoder = png::Encoder::new(file, 4096, 4096);
    encoder.set_depth(png::BitDepth::One);
    encoder.set_compression(png::Compression::Fastest);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&vec![0; 4096 * 512]).unwrap();
    writer.finish().unwrap();
    let under_cap = |kilobytes: u32| {
        let script = format!("ulimit -d {kilobytes}; exec \"$0\" scramble in.png -o out.png");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_puzzle-game")]);
        shell.current_dir(&folder).output().unwrap()
    };
    assert_eq!(under_cap(28_000).status.code(), Some(0));
    // An abort would lie between the caps that are refused and those that are enough.
    let (mut short, mut enough) = (12_000, 28_000);
    while enough - short > 250 {
        let cap = u32::midpoint(short, enough);
        match under_cap(cap).status.code() {
            Some(0) => enough = cap,
            Some(1) => short = cap,
            other => panic!("{other:?} under {cap} KB"),
        }
    }
    let refused = under_cap(short);
    assert_eq!(refused.status.code(), Some(1));
    assert!(
        refused
            .stderr
            .ends_with(b"not enough memory for the picture\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_names_what_works() {
    let refused = run(Path::new("."), "");
    assert_eq!(refused.code, Some(1));
    assert!(
        ["no display", "puzzle-game scramble", "puzzle-game sort"]
            .iter()
            .all(|words| refused.stderr.contains(words))
    );
}
