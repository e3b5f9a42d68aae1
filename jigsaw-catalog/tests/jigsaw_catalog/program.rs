//! The program, run as a user runs it.

use std::process::{Command, Stdio};
use std::{fs, path::Path};

use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

fn command(folder: &Path, words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_jigsaw-catalog"));
    command.current_dir(folder).args(words.split(' '));
    command
}

fn run_in(folder: &Path, words: &str) -> Run {
    let done = command(folder, words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: done.status.code().unwrap(),
        out: text(done.stdout),
        err: text(done.stderr),
    }
}

fn run(words: &str) -> Run {
    run_in(Path::new("."), words)
}

#[test]
fn infer_prints_one_of_three_objects() {
    let solved = run("infer --pieces 6 --aspect-ratio 0.67 --json");
    let expected = r#"{"pieces": 6, "border": 6, "inside": 0, "rows": 3, "columns": 2, "aspectRatio": 0.6666666666666666, "format": "portrait"}"#;
    assert_eq!((solved.code, solved.out.trim_end()), (0, expected));
    assert!(solved.err.contains("rounded"));

    let open = run("infer --pieces 1000 --inside 874 --json");
    assert_eq!(
        (open.code, &open.json()["error"]),
        (1, &json!("Insufficient data"))
    );
    assert_eq!(
        open.json()["candidates"],
        json!([{"rows": 25, "columns": 40}, {"rows": 40, "columns": 25}])
    );

    let clash = run("infer --rows 100 --columns 1000 --format square --json");
    assert_eq!(
        (clash.code, &clash.json()["error"]),
        (1, &json!("Contradictory data"))
    );
    assert_eq!(
        clash.json()["conflict"],
        json!(["rows", "columns", "format"])
    );
}

#[test]
fn infer_draws_only_small_grids() {
    assert!(
        run("infer --inside 1")
            .out
            .ends_with("\n# # #\n# . #\n# # #\n")
    );
    assert!(
        run("infer --rows 1001 --format square")
            .out
            .ends_with("square\n")
    );
}

#[test]
fn guess_gives_grids_and_the_table_area() {
    let guessed = run("guess --about 1,000 --size 70x50cm --limit 5 --json").json();
    assert_eq!(guessed["candidates"][0]["pieces"], 1026);
    assert_eq!(guessed["candidates"].as_array().unwrap().len(), 5);
    assert_eq!(guessed["tableArea"].as_f64().unwrap().round(), 6062.0);
}

#[test]
fn wrong_usage_exits_with_2_and_bad_data_with_1() {
    for words in [
        "infer --pieces -3",
        "infer --format round",
        "guess --about 0",
        "guess --about 9 --size 70inx50cm",
        "add - --title x",
    ] {
        assert_eq!(run(words).code, 2, "{words}");
    }
    let folder = tempfile::tempdir().unwrap();
    for words in [
        "list none.csv",
        "complete none.csv -o none.csv",
        "add none.csv -o other.csv --title x",
    ] {
        let failed = run_in(folder.path(), words);
        assert!(
            failed.code == 1 && failed.err.contains("cannot read none.csv"),
            "{words}"
        );
    }
    assert_eq!(crate::count_files(&folder), 0);
}

#[test]
fn a_collection_is_added_to_completed_and_listed() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words| run_in(folder.path(), words);
    fs::write(
        folder.path().join("p.csv"),
        "title,code,pieces\nOwl,007,49\nGlobe,,lots\n",
    )
    .unwrap();
    assert!(
        run("add p.csv --title owl --pieces 49")
            .err
            .contains("rows 2, 4")
    );

    let completed = run("complete p.csv -o p.xlsx --json");
    assert!(completed.code == 0 && completed.err.contains("row 3, column C"));
    let owl = json!({
        "title": "Owl", "code": "007", "pieces": 49, "border": 24, "inside": 25, "rows": 7, "columns": 7,
        "aspectRatio": 1.0, "format": "square", "inference": "complete", "explanation": null,
    });
    assert_eq!(completed.json()[0], owl);
    assert_eq!(completed.json()[1]["pieces"], Value::Null);

    let listed = run("list p.xlsx --format square --where code~7 --json").json();
    assert_eq!(
        (&listed["puzzles"], &listed["duplicates"]),
        (&json!([owl]), &json!([[2, 4]]))
    );
    assert!(
        run("list p.xlsx")
            .out
            .contains("98 pieces in all, not counting 1 puzzle")
    );
    assert_eq!(run("complete p.csv").out, run("complete p.xlsx").out);
}

#[test]
fn a_sorts_direction_may_be_in_any_case() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("p.csv"), "title\nAnt\nBee\n").unwrap();
    let listed = run_in(folder.path(), "list p.csv --sort Title:DESC --json");
    assert_eq!(listed.json()["rowNumbers"], json!([3, 2]));
}

#[test]
fn programs_adding_at_once_all_land() {
    let folder = tempfile::tempdir().unwrap();
    let start = |number| {
        command(
            folder.path(),
            &format!("add p.csv --title n{number} --pieces 9"),
        )
        .stdout(Stdio::null())
        .spawn()
    };
    let running: Vec<_> = (0..12).map(start).collect();
    assert!(
        running
            .into_iter()
            .all(|child| child.unwrap().wait().unwrap().success())
    );
    assert_eq!(
        run_in(folder.path(), "list p.csv --json").json()["totals"]["pieces"],
        12 * 9
    );
}

#[test]
fn a_users_text_cannot_drive_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("p.csv"),
        "title,pieces,\u{1b}[1m\n\u{1b}[2J\u{9b}\u{202e},\u{1b}[0m\n",
    )
    .unwrap();
    for words in [
        "list p.csv",
        "list p.csv --json",
        "list p.csv --sort none",
        "add p.csv --title \u{1b}c --set \u{202e}=1",
        "stats p.csv --by title",
        "edit p.csv --row 2 --rows 3",
        "remove p.csv --row 2",
        "list \u{1b}[2J\u{202e}.csv",
        "list p.csv --column pieces=\u{1b}c",
        "list p.csv -o \u{1b}c.html",
        "infer --pieces \u{1b}c\u{202e}",
    ] {
        let Run { out, err, .. } = run_in(folder.path(), words);
        assert!(
            !(out + &err).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{words}"
        );
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut command = command(
        Path::new("."),
        "infer --border 4000000000 --limit 20000 --json",
    );
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    assert_eq!(child.wait_with_output().unwrap().stderr, b"");
}

fn folder_with(name: &str, text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

#[test]
fn a_collection_is_corrected_counted_and_shared() {
    let folder = folder_with(
        "p.csv",
        "title,brand,Stukjes,rows\nHarbour,Acme,1000,20\nOwl,Globo,49,\n",
    );
    let run = |words: &str| run_in(folder.path(), &format!("{words} --column pieces=Stukjes"));
    assert_eq!(run("complete p.csv -o p.csv").code, 0);
    assert_eq!(
        run("edit p.csv --row 2 --rows 25 --json").json()["columns"],
        40
    );
    let added =
        run("add p.csv --title Reef --box-count 1000 --size 70x50cm --set brand=acme --json");
    assert_eq!(
        (&added.json()["likelyGrid"]["rows"], &added.json()["rows"]),
        (&json!(27), &Value::Null)
    );
    assert!(
        added.err.contains("added a new column \"size\""),
        "{}",
        added.err
    );
    assert_eq!(
        run("remove p.csv --row 3").out,
        "Removed \"Owl\" from row 3.\n"
    );

    let acme = &run("stats p.csv --by brand --json").json()["groups"][0];
    assert_eq!(
        [&acme["value"], &acme["puzzles"], &acme["pieces"]],
        [&json!("Acme"), &json!(2), &json!(2000)]
    );
    assert_eq!(run("list p.csv -o p.html").code, 0);
    assert!(
        fs::read_to_string(folder.path().join("p.html"))
            .unwrap()
            .contains(">Reef<")
    );

    let before = fs::read(folder.path().join("p.csv")).unwrap();
    for (words, code) in [
        ("edit p.csv --row 2", 2),
        ("list p.csv -o p.csv", 2),
        ("stats p.csv --by colour", 2),
        ("remove p.csv --row 1", 1),
        ("remove none.csv --row 2", 1),
    ] {
        assert_eq!(run(words).code, code, "{words}");
    }
    assert_eq!(fs::read(folder.path().join("p.csv")).unwrap(), before);
}

#[test]
fn a_change_tells_of_new_columns_and_doubtful_rows() {
    let folder = folder_with("p.csv", "Omschrijving,Stukjes,rows\nUil,49,7\n");
    let err = run_in(folder.path(), "add p.csv --title Vos --pieces 12").err;
    assert!(
        err.contains("new column \"title\"") && err.contains("new column \"pieces\""),
        "{err}"
    );

    let folder = folder_with("p.csv", "title,pieces\nOwl,500\nFox,500\nMine,1000\n");
    let err = run_in(folder.path(), "add p.csv --title Hare --pieces 12").err;
    assert!(err.contains("counted row 4 as a puzzle"), "{err}");
}

#[test]
fn a_table_fits_any_width_and_says_what_it_left_out() {
    let text = "title,notes,pieces,rows\nThe old harbour at dusk in winter,a gift from Ann and Bo,1000,25\n";
    let folder = folder_with("p.csv", text);
    for width in [20, 40, 60, 80, 100] {
        let Run { out, err, .. } = run_in(folder.path(), &format!("list p.csv --width {width}"));
        let table = out.split("\n\n").next().unwrap();
        assert!(
            table.lines().all(|line| line.chars().count() <= width),
            "{out}"
        );
        assert!(
            table.contains("The old") && err.contains("border"),
            "{out}{err}"
        );
    }
    let chosen = run_in(folder.path(), "list p.csv --show columns,Notes").out;
    assert!(
        chosen.starts_with("columns  notes\n     40  a gift from Ann and Bo\n"),
        "{chosen}"
    );
}

#[test]
fn a_long_table_stays_aligned() {
    let folder = folder_with(
        "p.csv",
        &format!("title,pieces\n{}A longer title,9\n", ",4\n".repeat(1200)),
    );
    let out = run_in(folder.path(), "list p.csv").out;
    let lines: Vec<_> = out.lines().skip(1).take(1201).collect();
    assert!(lines.iter().all(|line| line.len() == lines[1200].len()));
}
