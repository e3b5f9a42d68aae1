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
fn a_viewer_off_the_floor_or_facing_nowhere_is_refused() {
    run("sight - --from 3,0", FLOOR).assert_failed(1, "", "row 3, column 0 is outside");
    run("sight - --from 0,0 --facing 0,0", FLOOR).assert_failed(2, "", "not both 0");
    run("sight - --from 0,0 --cone 90", FLOOR).assert_failed(2, "", "--facing");
}
