//! Object layers against a test of each tile's centre.

use super::*;
use crate::testing::seeded;

const MAP: &str = r#"width="6" height="4" tilewidth="16" tileheight="16""#;

fn yard(objects: &str) -> String {
    format!(r#"<map {MAP}><objectgroup name="Solid">{objects}</objectgroup></map>"#)
}

/// The centre of a tile that is 16 × 12 pixels, with sides of 4 if it is a hexagon.
fn centre(layout: &str, row: usize, column: usize) -> (f64, f64) {
    let (x, y) = (column as f64, row as f64);
    match layout {
        "y" => (16.0 * x + 8.0 + 8.0 * (y % 2.0), 8.0 * y + 6.0),
        "x" => (10.0 * x + 8.0, 12.0 * y + 6.0 + 6.0 * (x % 2.0)),
        "isometric" => (12.0 * x + 6.0, 12.0 * y + 6.0),
        _ => (16.0 * x + 8.0, 12.0 * y + 6.0),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_tile_is_dark_if_its_centre_is_covered(
        layout in prop::sample::select(&["orthogonal", "isometric", "x", "y"][..]),
        shape in prop::sample::select(&["rectangle", "ellipse", "polygon", "capsule"][..]),
        (x, y, degrees) in (-20.0..120.0f64, -20.0..100.0f64, 0.0..360.0f64),
        (width, height) in (1.0..120.0f64, 1.0..120.0f64),
    ) {
        let degrees = if layout == "isometric" { 0.0 } else { degrees };
        let expected = Floor::from_fn(9, 8, |at| {
            let (across, down) = centre(layout, at.row, at.column);
            let ((sine, cosine), (across, down)) = (degrees.to_radians().sin_cos(), (across - x, down - y));
            let (across, down) = (across * cosine + down * sine, down * cosine - across * sine);
            let (u, v, radius) = (across / width, down / height, width.min(height) / 2.0);
            let past = |at: f64, side: f64| ((at - side / 2.0).abs() - (side / 2.0 - radius)).max(0.0);
            match shape {
                "rectangle" => (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v),
                "ellipse" => (u - 0.5).hypot(v - 0.5) < 0.5,
                "capsule" => past(across, width).hypot(past(down, height)) < radius,
                _ => u > 0.0 && v > 0.0 && u + v < 1.0,
            }
        })?;
        let orientation = if layout.len() == 1 { "hexagonal" } else { layout };
        let xml = format!(
            r#"<map orientation="{orientation}" staggeraxis="{layout}" staggerindex="odd" hexsidelength="4"
            width="8" height="9" tilewidth="16" tileheight="12"><objectgroup name="S">
            <object x="{x}" y="{y}" width="{width}" height="{height}" rotation="{degrees}">
            <{shape} points="0,0 {width},0 0,{height}"/></object></objectgroup></map>"#
        );
        let points = format!(r#"[{{"x": 0, "y": 0}}, {{"x": {width}, "y": 0}}, {{"x": 0, "y": {height}}}]"#);
        let outline = if shape == "polygon" { &points } else { "true" };
        let json = format!(
            r#"{{"orientation": "{orientation}", "staggeraxis": "{layout}", "staggerindex": "odd", "hexsidelength": 4,
            "width": 8, "height": 9, "tilewidth": 16, "tileheight": 12, "layers": [{{"type": "objectgroup", "objects":
            [{{"x": {x}, "y": {y}, "width": {width}, "height": {height}, "rotation": {degrees}, "{shape}": {outline}}}]}}]}}"#
        );
        for file in [xml, json] {
            prop_assert_eq!(&Reader::new().read_level(file.as_bytes())?.into_floor(), &expected);
        }
    }
}

#[test]
fn every_kind_of_object_has_its_place() {
    for (object, floor) in [
        (
            r#"<object x="16" y="16" width="32" height="16" rotation="90"/>"#,
            "------ #----- #----- ------",
        ),
        (
            r#"<object x="8" y="8" width="16" height="16"/>"#,
            "#----- ------ ------ ------",
        ),
        (
            r#"<object gid="1" x="16" y="32" width="32" height="16"/>"#,
            "------ -##--- ------ ------",
        ),
        (
            r#"<object x="24" y="8"><polyline points="0,0 32,0 32,32"/></object>"#,
            "-###-- ---#-- ---#-- ------",
        ),
        (
            r#"<object x="nan" y="1e300" width="inf" height="9"/>"#,
            "------ ------ ------ ------",
        ),
    ] {
        assert_reads(&Reader::new(), yard(object), &format!("4 6 {floor}"));
        assert_survives_damage(&Reader::new(), yard(object).as_bytes());
    }
}

#[test]
fn an_object_layer_beside_the_tiles_is_asked_about_unless_it_only_marks_places() {
    let tiles = format!(
        r#"<layer name="Rocks" width="6" height="4"><data>1{}</data></layer></map>"#,
        ",0".repeat(23)
    );
    let marks = r#"<object x="1"/><object x="9"><point/></object><object width="90" height="90"><text>Hi</text></object>"#;
    let file = yard(marks).replace("</map>", &tiles);
    assert_reads(&Reader::new(), file, "4 6 #----- ------ ------ ------");
    let file = yard(r#"<object x="80" width="16" height="16"/>"#).replace("</map>", &tiles);
    assert_asks(
        &Reader::new(),
        &file,
        r#""Solid", "Rocks""#,
        &[Choice::Layer],
    );
    let both = Reader::new().with_layers(["Solid", "Rocks"]);
    assert_reads(&both, &file, "4 6 #----# ------ ------ ------");
}

#[test]
fn an_infinite_map_with_no_tiles_is_cropped_to_its_objects() {
    let file = yard(
        r#"<object x="-32" y="16" width="16" height="16"/><object y="16" width="16" height="16"/>"#,
    );
    let level = Reader::new()
        .read_level(file.replace("<map", "<map infinite=\"1\"").as_bytes())
        .unwrap();
    assert_eq!(
        (level.origin(), level.into_floor()),
        ((-2, 1), "1 3 #-#".parse().unwrap())
    );
}

#[test]
fn endless_drawing_is_refused() {
    let zigzag = "0,0 9,9999999 ".repeat(50_000);
    let file = yard(&format!(r#"<object><polygon points="{zigzag}"/></object>"#))
        .replace("height=\"4\"", "height=\"99999\"");
    let error = Reader::new()
        .parse(file.as_bytes())
        .unwrap_err()
        .to_string();
    assert!(error.contains("steps to draw its objects"), "{error}");
}
