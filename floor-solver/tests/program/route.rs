use serde_json::json;

use crate::run;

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
    run("route - --from 0,0 --to 0,2", floor).assert_failed(0, "-#-\n", "no route: dark tiles cut");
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
