use serde_json::json;

use crate::run;

const FLOOR: &str = "3 5  -----  --#-#  -----";

#[test]
fn the_view_is_drawn_or_listed() {
    assert_eq!(
        run("sight - --from 1,0", FLOOR).text(),
        "*****\nA*X-#\n*****\n"
    );
    let expected = json!({"count": 4, "tiles": [[0, 0], [1, 0], [1, 1], [2, 0]]});
    assert_eq!(
        run("sight - --from 1,0 --radius 1 --json", FLOOR).json(),
        expected
    );
}

#[test]
fn viewers_add_up_and_face_one_way() {
    let arguments = "sight - --from 2,0 --from 2,4 --facing -1,0 --cone 10 --radius 99999999999";
    assert_eq!(run(arguments, FLOOR).text(), "*----\n*-#-X\nA---A\n");
}

#[test]
fn the_radius_has_a_shape_and_corners_can_be_closed() {
    let seen = |flags: &str| {
        run(
            &format!("sight - --from 0,0 {flags}"),
            "3 4  ----  ----  ----",
        )
    };
    assert_eq!(
        seen("--radius 2 --shape square").text(),
        "A**-\n***-\n***-\n"
    );
    assert_eq!(
        seen("--radius 3 --shape diamond").text(),
        "A***\n***-\n**--\n"
    );
    assert_eq!(
        seen("--radius 3 --shape round").text(),
        "A***\n***-\n***-\n"
    );
    seen("--shape square").assert_failed(2, "", "--radius");

    let gap = "2 2  -#  #-";
    assert_eq!(run("sight - --from 0,0", gap).text(), "AX\nX*\n");
    assert_eq!(
        run("sight - --from 0,0 --closed-corners", gap).text(),
        "AX\nX-\n"
    );
}

#[test]
fn sight_follows_the_board_and_only_walls_of_both_ways_stop_it() {
    let hexes = "sight - --from 1,1 --radius 1 --moves hex-odd-r";
    let open = "3 3  ---  ---  ---";
    assert_eq!(run(hexes, open).text(), "-**\n*A*\n-**\n");
    run(&format!("{hexes} --shape square"), open).assert_failed(2, "", "on hexes");
    let wrapped = run("sight - --from 0,0 --edges wrap-columns", "1 7  -#-----");
    assert_eq!(wrapped.text(), "AX--***\n");

    let folder = tempfile::tempdir().unwrap();
    let steps = folder.path().join("steps.csv");
    std::fs::write(&steps, "0,0,0,1,0\n0,2,0,3,0\n0,3,0,2,0\n").unwrap();
    let arguments = format!("sight - --from 0,0 --steps {}", steps.display());
    assert_eq!(run(&arguments, "1 5  -----").text(), "A**--\n");
}

#[test]
fn a_viewer_off_the_floor_or_facing_nowhere_is_refused() {
    run("sight - --from 3,0", FLOOR).assert_failed(1, "", "row 3, column 0 is outside");
    run("sight - --from 0,0 --facing 0,0", FLOOR).assert_failed(2, "", "not both 0");
    run("sight - --from 0,0 --cone 90", FLOOR).assert_failed(2, "", "--facing");
}
