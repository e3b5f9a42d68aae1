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
        assert_reads(&Reader::new(), &file, WALLS);
        assert_reads(&Reader::new().with_firm_values([1]), &file, "2 3 -## ##-");
        let error = Reader::new().read_costs(&file[..]).unwrap_err().to_string();
        assert!(
            error.contains("are not costs; they are 0, 1, 2;"),
            "{error}"
        );
        let costs = Reader::new()
            .with_value_costs([(2, 2)])
            .read_costs(&file[..])
            .unwrap();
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
        let reader = Reader::new().with_dark_values([2, 4]).with_value_costs((1..5).zip(1..));
        for file in [format!(r#"{{"levels": [], "worlds": [{project}]}}"#), project, level] {
            prop_assert_eq!(read(&reader, &file), Ok(floor_of(&grid)));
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
    let layer = |name| Reader::new().with_layer(name);
    assert_reads(&layer("Salt & pepper"), &file, WALLS);
    assert_reads(&layer("Down/Walls#2"), &file, WALLS);
    let choices = [Choice::FirmValues, Choice::DarkValues];
    assert_asks(
        &layer("Down/Walls"),
        &file,
        "would be dark; the values are 3;",
        &choices,
    );
    let joined = Reader::new().with_layers(["Ground", "Salt & pepper"]);
    assert_reads(&joined.clone().with_dark_values([2]), &file, "2 3 --# ---");
    let costs = joined
        .with_value_costs([(3, 4), (2, 9), (1, 2)])
        .read_costs(file.as_bytes());
    assert_eq!(costs.unwrap().as_slice(), [4, 4, 9, 4, 4, 4]);
    let all = r#""Ground", "Up/Walls", "Up/Salt & pepper", "Down/Walls", "Down/Walls#2""#;
    assert_refused(
        &Reader::new(),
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
fn an_infinite_map_is_cropped_to_what_is_painted_in_any_layer() {
    let xml = r#"<map infinite="1"><layer name="A" width="9" height="9"><data encoding="csv">
        <chunk x="-2" y="0" width="2" height="1">1,0</chunk><chunk x="0" y="1" width="2" height="1">0,1</chunk>
        </data></layer><layer name="B"><data><chunk x="0" y="-2" width="1" height="2"><tile/><tile gid="1"/></chunk></data></layer></map>"#;
    let json = r#"{"infinite": true, "layers": [{"type": "tilelayer", "name": "A", "chunks": [
        {"x": -2, "y": 0, "width": 2, "height": 1, "data": [1, 0]}, {"x": 0, "y": 1, "width": 2, "height": 1, "data": [0, 1]}]},
        {"type": "tilelayer", "name": "B", "chunks": [{"x": 0, "y": -2, "width": 1, "height": 2, "data": [0, 1]}]}]}"#;
    let reader = Reader::new().with_layer("A").with_max_tiles(1000);
    for file in [xml, json] {
        assert_reads(&reader, file, "3 4 ---- #--- ---#");
        assert_eq!(
            reader.read_level(file.as_bytes()).unwrap().origin(),
            (-2, -1)
        );
        assert_survives_damage(&reader, file.as_bytes());
    }
    let far = xml.replace("x=\"-2\"", "x=\"-2000000000\"");
    assert_refused(
        &Reader::new().with_layer("A"),
        far,
        "over the limit of 67108864 tiles",
    );
}

#[test]
fn data_without_chunks_is_read_whatever_the_map_says() {
    let xml = tmx(&tmx_layer("Walls", ENCODED[0])).replace("<map", "<map infinite=\"1\"");
    let json = tmj(ENCODED[0]).replacen('{', "{\"infinite\": true, ", 1);
    for file in [xml, json] {
        assert_reads(&Reader::new(), file, WALLS);
    }
}

#[test]
fn offsets_of_a_layer_and_its_groups_move_its_tiles() {
    let layer =
        tmx_layer("Walls", ENCODED[0]).replace("<layer", r#"<layer offsetx="-35" offsety="8""#);
    let file = tmx(&format!(r#"<group offsetx="16">{layer}</group>"#));
    assert_refused(&Reader::new(), &file, "gives no size for its tiles");
    let file = file.replace("<map", r#"<map tilewidth="16" tileheight="8""#);
    assert_reads(&Reader::new(), file, "2 3 --- -#-");
    let level = ldtk_level("A", 1, 3, "1,0,0").replace(
        "\"IntGrid\"",
        r#""IntGrid", "__gridSize": 8, "__pxTotalOffsetX": 16"#,
    );
    assert_reads(&Reader::new(), level, "1 3 --#");
}

#[test]
fn an_int_grid_has_no_flip_bits() {
    let level = ldtk_level("A", 1, 2, "268435456,0");
    assert_reads(&Reader::new(), level, "1 2 #-");
}

#[test]
fn a_hexagonal_map_brings_its_moves() {
    use crate::HexLayout::*;
    use crate::walk::Moves;
    let map = |axis, index, [x, y]: [i32; 2]| {
        format!(
            r#"<map orientation="hexagonal" staggeraxis="{axis}" staggerindex="{index}"><layer><data>
            <chunk x="{x}" y="{y}" width="3" height="1">1,0,1</chunk></data></layer></map>"#
        )
    };
    for (file, layout) in [
        (map("y", "odd", [1, 0]), OddR),
        (map("y", "odd", [0, -1]), EvenR),
        (map("y", "even", [0, 0]), EvenR),
        (map("x", "odd", [0, 1]), OddQ),
        (map("x", "even", [0, 0]), EvenQ),
        (map("x", "even", [3, 0]), OddQ),
    ] {
        let level = Reader::new().read_level(file.as_bytes()).unwrap();
        assert_eq!(level.moves(), Some(Moves::Hex(layout)));
        assert_asks(
            &Reader::new(),
            &file,
            "hexagonal",
            &[Choice::HexMoves, Choice::SquareTiles],
        );
        let staggered = file.replace("hexagonal", "staggered");
        assert_asks(
            &Reader::new(),
            &staggered,
            "staggered",
            &[Choice::SquareTiles],
        );
        for file in [file, staggered] {
            assert_reads(&Reader::new().with_square_tiles(), file, "1 3 #-#");
        }
    }
}

#[test]
fn work_and_messages_are_bounded() {
    let layer = |data: &str| tmx(&format!(r#"<layer width="4" height="4">{data}</layer>"#));
    let empty = r#"<chunk height="67108864"/>"#.repeat(200);
    let file = layer(&format!(
        r#"<data><chunk width="3" height="1">1,0,1</chunk>{empty}</data>"#
    ));
    assert_reads(&Reader::new(), file, "1 3 #-#");
    let vast = r#"<chunk width="8192" height="8192"/>"#.repeat(5);
    assert_refused(
        &Reader::new(),
        layer(&format!("<data>{vast}</data>")),
        "tiles in all its chunks",
    );

    // A window of 128 MiB, and then blocks that each repeat a byte 131,072 times.
    let frame = [
        &b"\x28\xB5\x2F\xFD\x00\x88"[..],
        &b"\x02\x00\x10\x00".repeat(2000),
    ]
    .concat();
    let frame = base64::Engine::encode(&base64::prelude::BASE64_STANDARD, frame);
    let file = layer(&format!(
        r#"<data encoding="base64" compression="zstd">{frame}</data>"#
    ));
    let refuse = || assert_refused(&Reader::new(), &file, "too many tiles");
    assert!(allocation_counter::measure(refuse).bytes_max < 2 << 20);

    let grouped = |count| {
        tmx(&format!(
            r#"<group name="{}">{}</group>"#,
            "g".repeat(1000),
            "<layer/>".repeat(count)
        ))
    };
    let message = |file: String| {
        Reader::new()
            .parse(file.as_bytes())
            .unwrap_err()
            .to_string()
    };
    assert!(message(grouped(99)).len() < 2000);
    assert!(message(grouped(20_000)).contains("limit of 16384 layers"));
    let layers = r#"{"type": "objectgroup"},"#.repeat(20_000);
    assert!(message(format!(r#"{{"layers": [{layers}{{}}]}}"#)).contains("limit of 16384 layers"));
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
            "limit of 32 nested groups",
        ),
        (
            "<?xml version=\"1.0\"?><tileset/>".into(),
            "XML that is not a Tiled map",
        ),
        (r#"{"rows": 2}"#.into(), "JSON that is not a Tiled map"),
        (
            r#"{"layers": ["#.repeat(999) + &"]}".repeat(999),
            "nested groups",
        ),
        (r#"{"externalLevels": true}"#.into(), ".ldtkl files"),
    ] {
        assert_refused(&Reader::new(), file, message);
    }
    for data in ENCODED {
        assert_survives_damage(&Reader::new(), with(data).as_bytes());
    }
}

#[test]
fn the_levels_of_a_project_are_told_apart_by_path_and_not_by_number() {
    let level = |name, value| {
        format!(
            r#"{{"identifier": "{name}", "layerInstances": [{{"__type": "IntGrid", "__identifier": "Walls",
            "__cWid": 2, "__cHei": 1, "intGridCsv": [0, {value}]}}]}}"#
        )
    };
    let file = format!(r#"{{"levels": [{}, {}]}}"#, level("A", 0), level("B", 1));
    let reader = Reader::new().with_level(2);
    assert_asks(&reader, &file, r#""A/Walls", "B/Walls""#, &[Choice::Layer]);
    let level = reader
        .with_layer("B/Walls")
        .read_level(file.as_bytes())
        .unwrap();
    assert_eq!(level.unused_choices(), [Choice::Level]);
    assert_eq!(level.into_floor(), "1 2 -#".parse().unwrap());
}
