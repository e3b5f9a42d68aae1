use serde_json::json;

use crate::{SOLVED_TEMPLE, TEMPLE, command, finish, run};

#[test]
fn the_temple_is_solved_from_a_path_or_standard_input() {
    let text = std::fs::read(TEMPLE).unwrap();
    for outcome in [run(TEMPLE, ""), run("", &text), run("-", &text)] {
        assert_eq!(outcome.text(), SOLVED_TEMPLE);
    }
}

#[test]
fn the_first_line_is_the_count_and_not_the_distance() {
    assert_eq!(run("", "1 5 #----").text(), "1\n#---O\n");
    assert_eq!(run("--count", "1 5 #----").text(), "1\n");
    assert_eq!(run("--stream", "1 5 #----").text(), "1\n");
}

#[test]
fn floors_with_no_plate_are_printed_unchanged() {
    for (row, count, dark) in [("--", -1, 0), ("##", 0, 2)] {
        let floor = format!("1 2 {row}");
        assert_eq!(run("", &floor).text(), format!("{count}\n{row}\n"));
        assert_eq!(run("--stream", &floor).text(), format!("{count}\n"));
        let expected = json!({"rows": 1, "columns": 2, "dark": dark, "count": count, "distance": null, "tiles": []});
        assert_eq!(run("--json", &floor).json(), expected);
        assert_eq!(
            run("--json --stream", &floor).json(),
            run("--json --count", &floor).json()
        );
    }
}

#[test]
fn json_lists_every_tile_or_only_the_first() {
    let tiles = [[3, 6], [4, 6], [4, 7]];
    let all =
        json!({"rows": 5, "columns": 15, "dark": 10, "count": 3, "distance": 3, "tiles": tiles});
    let first =
        json!({"rows": 5, "columns": 15, "dark": 10, "count": 3, "distance": 3, "first": tiles[0]});
    assert_eq!(run(&format!("{TEMPLE} --json"), "").json(), all);
    assert_eq!(run(&format!("{TEMPLE} --json --count"), "").json(), first);
    assert_eq!(run(&format!("{TEMPLE} --json --stream"), "").json(), first);
}

#[test]
fn json_longer_than_its_buffer_is_whole() {
    let floor = format!("300 200\n{}", format!("{}\n", "#-".repeat(100)).repeat(300));
    let tiles: Vec<_> = (0..300)
        .flat_map(|row| (1..200).step_by(2).map(move |column| [row, column]))
        .collect();
    assert!(run("--json", floor).json()["tiles"] == json!(tiles));
}

#[test]
fn each_metric_gives_its_true_length() {
    for (metric, count, distance) in [
        ("chebyshev", 2, 2.0),
        ("manhattan", 1, 3.0),
        ("euclidean", 1, 5f64.sqrt()),
    ] {
        let answer = run(&format!("--json --metric {metric}"), "2 3 #-- ---").json();
        assert_eq!(answer["count"], count);
        assert!((answer["distance"].as_f64().unwrap() - distance).abs() < 1e-12);
    }
}

#[test]
fn edges_can_be_dark_or_wrap() {
    assert_eq!(run("--edges wrap", "1 4 #---").text(), "1\n#-O-\n");
    assert_eq!(
        run("--edges dark", "3 3 --- --- ---").text(),
        "1\n---\n-O-\n---\n"
    );
}

#[test]
fn invalid_data_is_all_that_any_command_prints() {
    for arguments in [
        "",
        "--json",
        "--count",
        "--stream",
        "route - --from 0,0 --to 0,1",
        "draw - -o -",
        "convert",
    ] {
        let message = "floor-solver: standard input: line 3, column 2: unexpected character 'x'";
        run(arguments, "2 3\n#--\n-x-\n").assert_failed(1, "invalid data\n", message);
    }
}

#[test]
fn the_limit_can_be_moved() {
    run("--max-tiles 5", "2 3 #-- ---").assert_failed(
        1,
        "invalid data\n",
        "raise it with --max-tiles",
    );
    run("--max-tiles 1000000000000", "900000 900000 #").assert_failed(
        1,
        "invalid data\n",
        "short row",
    );
}

#[test]
fn a_large_floor_is_solved_when_threads_are_refused() {
    let mut floor = b"P4 8192 4096\n\x80".to_vec();
    floor.resize(floor.len() + 8192 / 8 * 4096 - 1, 0);
    let mut program = command("--count");
    // No system gives a thread a stack of this size.
    program.env("RUST_MIN_STACK", (usize::MAX / 4 * 3).to_string());
    assert_eq!(finish(&mut program, &floor).text(), "4096\n");
    assert_eq!(run("--count", &floor).text(), "4096\n");
}
