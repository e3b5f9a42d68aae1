use super::*;
use crate::testing::seeded;

/// Two rows of three tiles, two of them flipped, as Tiled's attributes and data.
const ENCODED: [(&str, &str, &str); 5] = [
    ("csv", "", "1,0,2147483650,\n0,0,3758096385"),
    ("base64", "", "AQAAAAAAAAACAACAAAAAAAAAAAABAADg"),
    ("base64", "zlib", "eJxjZIAAJgaGBiiTgZGB4QEAB7QBZQ=="),
    (
        "base64",
        "gzip",
        "H4sIAAAAAAACA2NkgAAmBoYGKJOBkYHhAQBuKpgdGAAAAA==",
    ),
    (
        "base64",
        "zstd",
        "KLUv/QRYnQAAWAEAAgAAgAABAADgAgAg6wFgAZHorfY=",
    ),
];
const WALLS: &str = "2 3 #-# --#";

fn tmx(layers: &str) -> String {
    let tileset = r#"<tileset firstgid="1" source="absent.tsx"><tile id="0"/></tileset>"#;
    format!("<?xml version=\"1.0\"?>\n<map orientation=\"orthogonal\">{tileset}{layers}</map>")
}

fn tmx_layer(name: &str, (encoding, compression, data): (&str, &str, &str)) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="2"><properties><property name="a">7</property></properties>
        <data encoding="{encoding}" compression="{compression}">
        {data}
        </data></layer>"#
    )
}

fn tmj((encoding, compression, data): (&str, &str, &str)) -> String {
    let data = match encoding {
        "csv" => format!("[{data}]"),
        _ => format!("\"{}\"", data.replace('/', "\\/")),
    };
    format!(
        r#"{{"layers": [{{"type": "objectgroup", "name": "Things", "x": 0.5}}, {{"type": "group", "name": "G",
        "layers": [{{"type": "tilelayer", "name": "Walls", "width": 3, "height": 2,
        "compression": "{compression}", "data": {data}}}]}}]}}"#
    )
}

fn ldtk_level(name: &str, rows: usize, columns: usize, values: &str) -> String {
    let size = format!(r#""__cWid": {columns}, "__cHei": {rows}"#);
    format!(
        r#"{{"identifier": "{name}", "layerInstances": [
        {{"__identifier": "Things", "__type": "Entities", {size}, "intGridCsv": []}},
        {{"__identifier": "Walls", "__type": "IntGrid", {size}, "intGridCsv": [{values}]}}]}}"#
    )
}

#[test]
fn every_encoding_reads_alike_and_flips_do_not_count() {
    let tiles =
        r#"<tile gid="1"/><tile/><tile gid="2147483650"/> <tile gid="0"/><tile/><tile gid="1"/>"#;
    let files = (ENCODED.into_iter())
        .flat_map(|data| [tmx(&tmx_layer("Walls", data)), tmj(data)])
        .chain([tmx(&tmx_layer("Walls", ("", "", tiles)))]);
    for file in files.flat_map(|file| encodings(&file)) {
        assert_reads(&LevelReader::new(), &file, WALLS);
        assert_reads(
            &LevelReader::new().with_firm_values([1]),
            &file,
            "2 3 -## ##-",
        );
        let costs = LevelReader::new().read_costs(&file[..]).unwrap();
        assert_eq!(costs.as_slice(), [1, 1, 2, 1, 1, 1]);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn an_int_grid_reads_from_a_project_a_world_or_a_level(grid in grids()) {
        let values = joined(&[grid.concat()], |value| value.to_string(), ",", "");
        let level = ldtk_level("Cave", grid.len(), grid[0].len(), &values);
        let project = format!(r#"{{"defs": {{"layers": []}}, "levels": [{level}]}}"#);
        let reader = LevelReader::new().with_firm_values([1, 3]);
        for file in [format!(r#"{{"levels": [], "worlds": [{project}]}}"#), project, level] {
            prop_assert_eq!(read(&reader, &file), Ok((floor_of(&grid), Vec::new())));
            prop_assert_eq!(reader.read_costs(file.as_bytes())?, costs_of(&grid));
        }
    }
}

#[test]
fn a_layer_is_chosen_by_name_or_by_path() {
    let [ground, walls] = ["3,3,3,3,3,3", ENCODED[0].2].map(|data| ("csv", "", data));
    let file = tmx(&format!(
        r#"{}<group name="Up">{}{}</group><group name="Down">{}{}</group>"#,
        tmx_layer("Ground", ground),
        tmx_layer("Walls", ground),
        tmx_layer("Salt &amp; pepper", walls),
        tmx_layer("Walls", ground),
        tmx_layer("Walls", walls),
    ));
    let layer = |name| LevelReader::new().with_layer(name);
    assert_reads(&layer("Salt & pepper"), &file, WALLS);
    assert_reads(&layer("Down/Walls#2"), &file, WALLS);
    assert_reads(&layer("Down/Walls"), &file, "2 3 ### ###");
    let all = r#""Ground", "Up/Walls", "Up/Salt & pepper", "Down/Walls", "Down/Walls#2""#;
    assert_refused(
        &LevelReader::new(),
        &file,
        &format!("several layers to choose from: {all}"),
    );
    assert_refused(
        &layer("Wal\x1Bs"),
        &file,
        &format!("no layer is named \"Wal\\u{{1b}}s\"; the layers are {all}"),
    );
    assert_refused(
        &layer("Walls"),
        &file,
        r#"from: "Up/Walls", "Down/Walls", "Down/Walls#2""#,
    );

    let levels = [ldtk_level("A", 1, 2, "0,1"), ldtk_level("B", 1, 1, "0")].join(",");
    let project = format!(r#"{{"levels": [{levels}]}}"#);
    assert_refused(&layer("Walls"), &project, r#""A/Walls", "B/Walls""#);
    assert_reads(&layer("A/Walls"), &project, "1 2 -#");
}

#[test]
fn the_layers_of_an_infinite_map_line_up() {
    let xml = r#"<map infinite="1"><layer name="A" width="9" height="9"><data encoding="csv">
        <chunk x="-2" y="0" width="2" height="1">1,0</chunk><chunk x="0" y="1" width="2" height="1">0,1</chunk>
        </data></layer><layer name="B"><data><chunk x="0" y="-1" width="1" height="1"><tile/></chunk></data></layer></map>"#;
    let json = r#"{"infinite": true, "layers": [{"type": "tilelayer", "name": "A", "chunks": [
        {"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 0]}, {"x": 0, "y": 1, "width": 2, "height": 1, "data": [0, 1]}]},
        {"type": "tilelayer", "name": "B", "chunks": [{"x": 0, "y": -1, "width": 1, "height": 1, "data": [0]}]}]}"#;
    let reader = LevelReader::new().with_layer("A").with_max_tiles(1000);
    for file in [xml, json] {
        let floor = "3 4 ---- #--- ---#".parse().unwrap();
        assert_eq!(
            read(&reader, file),
            Ok((floor, [Note::Origin { x: -2, y: -1 }].into()))
        );
        assert_survives_damage(&reader, file.as_bytes());
    }
    let far = xml.replace("x=\"-2\"", "x=\"-2000000000\"");
    assert_refused(
        &LevelReader::new().with_layer("A"),
        far,
        "over the limit of 67108864 tiles",
    );
}

#[test]
fn a_hexagonal_map_is_noted() {
    let file = tmx(&tmx_layer("Walls", ENCODED[0])).replace("orthogonal", "hexagonal");
    assert_eq!(
        read(&LevelReader::new(), file).unwrap().1,
        [Note::Staggered]
    );
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let with = |data| tmx(&tmx_layer("Walls", data));
    for (file, message) in [
        (
            with(("csv", "", "1,2,3")),
            "in layer \"Walls\", the data ends after 3 tiles",
        ),
        (with(("csv", "", "1,2,3,4,5,6,7")), "too many tiles"),
        (
            with(("csv", "", "1,2,x")),
            "expected a whole number, found \"x\"",
        ),
        (with(("base64", "", "!")), "the Base64 is wrong"),
        (with(("base64", "zlib", "AAAA")), "cannot be unpacked"),
        (
            with(("base64", "lz4", "AAAA")),
            "\"lz4\" is not one of Tiled's",
        ),
        (
            with(ENCODED[0]).replace("</map>", ""),
            "damaged TMX file: it ends early",
        ),
        (tmx(""), "a file with no tile layer"),
        (
            tmx(&"<group name=\"g\">".repeat(9999)),
            "path is over 1024 bytes",
        ),
        (
            "<?xml version=\"1.0\"?><tileset/>".into(),
            "XML that is not a Tiled map",
        ),
        (r#"{"rows": 2}"#.into(), "JSON that is not a Tiled map"),
        (r#"{"layers": ["#.repeat(999), "recursion limit"),
        (r#"{"externalLevels": true}"#.into(), ".ldtkl files"),
    ] {
        assert_refused(&LevelReader::new(), file, message);
    }
    for data in ENCODED {
        assert_survives_damage(&LevelReader::new(), with(data).as_bytes());
    }
}
