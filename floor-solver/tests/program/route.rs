use serde_json::json;

use crate::{Outcome, command, finish, run};

#[test]
fn the_route_is_drawn_or_listed() {
    let floor = "2 3 -#- ---";
    assert_eq!(
        run("route - --from 0,0 --to 0,2", floor).text(),
        "A#B\n-*-\n"
    );
    assert_eq!(
        run("route - --from [0,0] --to 0,2 --moves rook", floor).text(),
        "A#B\n***\n"
    );
    let expected = json!({"length": 2, "tiles": [[0, 0], [1, 1], [0, 2]]});
    assert_eq!(
        run("route - --from 0,0 --to 0,2 --json", floor).json(),
        expected
    );
}

#[test]
fn an_octile_diagonal_costs_the_root_of_two() {
    let answer = run(
        "route - --from 0,0 --to 1,2 --moves octile --json",
        "2 3 --- ---",
    )
    .json();
    assert!((answer["length"].as_f64().unwrap() - 1.0 - 2f64.sqrt()).abs() < 1e-12);
}

#[test]
fn the_safest_route_goes_round() {
    let route = "route - --from 0,0 --to 0,6 --moves rook --json";
    let floor = "4 7 ------- ---#--- ------- -------";
    assert_eq!(run(route, floor).json()["length"], 6);
    assert_eq!(
        run(&format!("{route} --safest"), floor).json()["length"],
        12
    );
}

#[test]
fn no_route_is_an_answer_with_a_reason() {
    let floor = "1 3 -#-";
    run("route - --from 0,0 --to 0,2", floor).assert_failed(
        0,
        "-#-\n",
        "no route: row 0, column 0 is cut off",
    );
    let nothing = "{\"length\":null,\"tiles\":[]}\n";
    run("route - --from 0,0 --to 0,1 --json", floor).assert_failed(
        0,
        nothing,
        "row 0, column 1 is dark",
    );
}

#[test]
fn an_end_off_the_floor_is_an_error() {
    run("route - --from 0,0 --to 1,0", "1 3 ---").assert_failed(
        1,
        "",
        "row 1, column 0 is outside the 1 × 3 floor",
    );
}

#[test]
fn any_angle_lists_waypoints_and_squeezes_past_no_corner() {
    let answer = run(
        "route - --from 0,0 --to 3,4 --any-angle --json",
        "4 5 ----- ----- ----- -----",
    );
    assert_eq!(
        answer.json(),
        json!({"length": 5, "tiles": [[0, 0], [3, 4]]})
    );
    run("route - --from 0,0 --to 1,1 --any-angle", "2 2 -# #-")
        .assert_failed(0, "-#\n#-\n", "no route");
}

/// Runs on a floor of 2 × 4 tiles whose last column is cut off, with `second` on standard input.
fn run_with_file(arguments: &str, second: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("floor"), "2 4 --#- --#-").unwrap();
    finish(
        command(&format!("route floor {arguments}")).current_dir(&folder),
        second.as_ref(),
    )
}

#[test]
fn the_cheapest_route_has_a_cost_and_no_route_has_null() {
    let costs = "1,9,1,1\n2,3,1,1";
    let answer = run_with_file("--from 0,0 --to 1,1 --moves rook --costs - --json", costs);
    assert_eq!(
        answer.json(),
        json!({"length": 2, "cost": 5, "tiles": [[0, 0], [1, 0], [1, 1]]})
    );
    let nothing = "{\"length\":null,\"cost\":null,\"tiles\":[]}\n";
    run_with_file("--from 0,0 --to 0,3 --costs - --json", costs)
        .assert_failed(0, nothing, "no route");
}

#[test]
fn an_index_over_costs_gives_the_cheapest_route_or_one_near_enough() {
    let (route, costs) = (
        "--from 0,0 --to 1,1 --moves rook --costs - --json",
        "1,9,1,1\n2,3,1,1",
    );
    for flags in ["--index", "--index --near-enough"] {
        assert_eq!(
            run_with_file(&format!("{route} {flags}"), costs).json()["cost"],
            5
        );
    }
    run_with_file(&format!("{route} --near-enough"), costs).assert_failed(2, "", "--index");
}

const SCENARIOS: &str = "version 1
0\tmy maps/a.map\t4\t2\t0\t0\t1\t1\t1.41421
0\ta.map\t4\t2\t0\t0\t1\t1\t1.41
0\ta.map\t4\t2\t0\t0\t3\t0\t0

0 a.map 4 2 0 0 1 1 1
0 a.map 4 2 0 0 1 1 1.41422
0 a.map 4 2 0 0 3 1 3.41421
";

#[test]
fn scenarios_are_checked_to_the_rounding_of_the_file() {
    let windows = format!("\u{FEFF}{}", SCENARIOS.replace('\n', "\r\n"));
    let wide = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let root = 2f64.sqrt();
    for (flags, file) in [
        ("", SCENARIOS.into()),
        (" --index", windows.into_bytes()),
        ("", wide),
    ] {
        let file: Vec<u8> = file;
        let report = run_with_file(&format!("--scenarios - --json{flags}"), file).json();
        assert_eq!(
            report["lengths"],
            json!([root, root, null, root, root, null])
        );
        assert_eq!(report["mismatches"], 3);
        assert!(
            report["prepareMilliseconds"].is_number() && report["meanMicroseconds"].is_number()
        );
    }
    let by_rook = run_with_file("--scenarios - --moves rook", SCENARIOS);
    assert!(by_rook.text().starts_with("scenarios   6\nmismatches  5\n"));
}

#[test]
fn a_bad_scenario_file_is_refused_with_its_line() {
    for (good, bad, message) in [
        (
            "version 1",
            "type octile",
            "line 1: a scenario file starts with `version 1`",
        ),
        (
            "0 a.map 4 2 0 0 1 1 1\n",
            "0 a.map 4 2\n",
            "line 6: expected 9 fields",
        ),
        (
            "4 2 0 0 3",
            "2 4 0 0 3",
            "line 8: the scenario is for a map 2 wide and 4 high",
        ),
        ("0 0 3 1", "0 0 4 1", "line 8: row 1, column 4 is outside"),
        ("0 0 3 1", "-1 0 3 1", "line 8: the start x is \"-1\""),
        ("1.41422", "NaN", "line 7: the length is \"NaN\""),
    ] {
        run_with_file("--scenarios -", SCENARIOS.replace(good, bad)).assert_failed(1, "", message);
    }
    run("route - --scenarios -", "").assert_failed(2, "", "only one file");
    run("route - --scenarios a --from 0,0", "").assert_failed(2, "", "cannot be used with");
}

#[test]
fn a_map_leads_from_or_toward_its_sources() {
    assert_eq!(
        run(
            "map - --from 0,0 --range 2.5 --moves octile",
            "2 4 ---- --#-"
        )
        .text(),
        "0.0 1.0 2.0   -\n1.0 1.4   #   -\n"
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("floor"), "1 3 ---").unwrap();
    let costs = |way| {
        finish(
            command(&format!("map floor {way} 0,0 --costs - --json")).current_dir(&folder),
            b"9,1,2",
        )
        .json()
    };
    assert_eq!(costs("--from"), json!({"costs": [[0, 1, 3]]}));
    assert_eq!(costs("--to"), json!({"costs": [[0, 9, 10]]}));
    run("map - --from 0,0 --to 0,1", "").assert_failed(2, "", "cannot be used with");
    run("map - --from 0,0 --unit 2x2 --moves hex-odd-r", "2 2 -- --").assert_failed(1, "", "hexes");
}

#[test]
fn a_route_takes_the_edges_and_steps_of_its_board() {
    let length = |flags: &str, steps: &str| {
        run_with_file(
            &format!("--from 0,0 --to 0,3 --json --steps - {flags}"),
            steps,
        )
        .json()["length"]
            .clone()
    };
    assert_eq!(length("--edges wrap-columns", ""), 1);
    assert_eq!(length("--edges wrap-columns --moves rook", "0,0,0,3,0"), 3);
    assert_eq!(
        length(
            "",
            "\u{FEFF}from row;from column;to row;to column;cost\r\n\"0\";1;1;3;7\r\n;;;;\r\n"
        ),
        9
    );
    for steps in [
        "# Level 1\ny1,x1,y2,x2,penalty\n0.0,1.0,1e0,3,7.0",
        "0 1 1 3 7",
        "\"Links, 1, 2\"\n0, \"1\",  1,3,\"7\"",
    ] {
        assert_eq!(length("", steps), 9, "{steps}");
    }
    for (steps, message) in [
        (
            "r,c,r,c,cost\nn/a,0,0,1,0\n0,1,1,3,7",
            "line 2: expected five",
        ),
        ("0,\"1,1,3,7\n0,0,0,1,0", "the line has 2"),
        ("\"x, 1\",y1,x2,y2,cost\n0,1,1,3,7", "is out of place"),
        ("0,1,,3,7", "found \"\""),
        ("0,1,,1,3,7", "the line has 6"),
        ("0;1;1;3,7", "the line has 4"),
        ("0,1,1,3,1.5", "found \"1.5\""),
        ("x1,y1,x2,y2,cost\n0,1,1,3,7", "\"x1\" is out of place"),
        (
            "toRow,toCol,fromRow,fromCol,cost",
            "\"toRow\" is out of place",
        ),
        ("0,0,0,3,0", "line 1: no step leads"),
        ("0,0,0,1,0\n0,0,1", "line 2: expected five"),
        ("0,0,0,3,1\n0,0,0,3,2", "line 2: an earlier line"),
    ] {
        run_with_file("--from 0,0 --to 0,3 --steps -", steps).assert_failed(1, "", message);
    }
}
