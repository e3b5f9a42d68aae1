//! Tile properties, and the levels that are partly in other files.

use super::*;

fn with_files(files: &[(&'static str, &str)]) -> Reader {
    let files = Vec::from_iter(files.iter().map(|&(name, text)| (name, text.to_string())));
    Reader::new().with_files(move |wanted| {
        let found = files.iter().find(|(name, _)| wanted == *name);
        Ok(io::Cursor::new(
            found.ok_or(io::ErrorKind::NotFound)?.1.clone(),
        ))
    })
}

const TILES: &str = r#"<tile id="0"><properties><property name="solid" type="bool" value="false"/>
    <property name="walkable" type="bool" value="true"/><property name="cost" type="int" value="3"/></properties></tile>
    <tile id="1" type="rock"><properties><property name="solid" type="bool" value="true"/></properties>
    <objectgroup><object width="8" height="8"/></objectgroup></tile>"#;

const JSON_TILES: &str = r#"{"tiles": [{"id": 0, "properties": [{"name": "solid", "value": false},
    {"name": "walkable", "value": true}, {"name": "cost", "value": 3}]}, {"id": 1, "type": "rock",
    "properties": [{"name": "solid", "value": "true"}], "objectgroup": {"objects": [{}]}}]}"#;

/// An empty tile, then the tileset's first three, the second of them flipped.
fn map(tileset: &str) -> String {
    format!(
        r#"<map tilewidth="8" tileheight="8"><tileset firstgid="1" source="unused.tsx"/><tileset firstgid="11" {tileset}</tileset>
        <layer name="Yard" width="4" height="1"><data>0,11,2147483660,13</data></layer></map>"#
    )
}

#[test]
fn a_property_marks_walls_and_costs_wherever_its_tileset_is() {
    let reader = with_files(&[
        ("a.tsx", &format!("<tileset>{TILES}</tileset>")),
        ("a.tsj", JSON_TILES),
    ]);
    let json = format!(
        r#"{{"tilesets": [{}], "layers": [{{"type": "tilelayer", "width": 4, "height": 1, "data": [0, 11, 12, 13]}}]}}"#,
        JSON_TILES.replacen('{', "{\"firstgid\": 11, ", 1)
    );
    for file in [
        map(&format!(">{TILES}")),
        map("source=\"a.tsx\">"),
        map("source=\"a.tsj\">"),
        json,
    ] {
        assert_asks(
            &reader,
            &file,
            "\"solid=true\"",
            &[Choice::DarkProperty, Choice::FirmValues],
        );
        assert_reads(&reader.clone().with_firm_values([0]), &file, "1 4 -###");
        let dark = |property| reader.clone().with_dark_property(property);
        for property in ["solid", "class=rock", "collision-shapes"] {
            assert_reads(&dark(property), &file, "1 4 --#-");
        }
        assert_reads(&dark("walkable=false"), &file, "1 4 --##");
        assert_reads(&dark("solid").with_dark_values([0]), &file, "1 4 #-#-");
        let costs = |name| {
            reader
                .clone()
                .with_cost_property(name)
                .with_value_costs([(13, 5)])
                .read_costs(file.as_bytes())
        };
        assert_eq!(costs("cost").unwrap().as_slice(), [1, 3, 1, 5]);
        assert!(
            costs("solid")
                .unwrap_err()
                .to_string()
                .contains("\"solid\" of tile 11 is \"false\"")
        );
    }
    assert_survives_damage(
        &reader.with_dark_property("solid"),
        map(&format!(">{TILES}")).as_bytes(),
    );
}

#[test]
fn a_property_that_cannot_be_found_is_an_error() {
    let (reader, outside) = (
        Reader::new().with_dark_property("Solid"),
        map("source=\"a.tsx\">"),
    );
    let inside = map(&format!(">{TILES}")).replace("source=\"unused.tsx\"", "");
    assert_refused(
        &reader,
        inside,
        r#"the properties are "class", "collision-shapes", "cost", "solid""#,
    );
    assert_asks(
        &reader,
        &outside,
        "needs the file \"unused.tsx\"",
        &[Choice::Files],
    );
    let known = format!("<tileset>{TILES}</tileset>");
    let reader = with_files(&[("unused.tsx", &known)]).with_dark_property("solid");
    assert_refused(
        &reader,
        &outside,
        "cannot read \"a.tsx\", which the level names",
    );
}

#[test]
fn an_object_takes_what_it_lacks_from_its_template() {
    let tileset = format!(r#"<tileset objectalignment="topleft">{TILES}</tileset>"#);
    let reader = with_files(&[
        ("a.tsx", &tileset),
        (
            "t/box.tx",
            r#"<template><object width="8" height="8"/></template>"#,
        ),
        (
            "t/rock.tj",
            r#"{"tileset": {"firstgid": 1, "source": "../a.tsx"}, "object": {"gid": 2, "width": 8, "height": 8}}"#,
        ),
    ]);
    let objects = r#"<objectgroup name="Things"><object template="t/box.tx"/><object template="t/rock.tj" x="24"/>
        <object gid="11" x="8" width="8" height="8"/></objectgroup></map>"#;
    let file = map("source=\"a.tsx\">")
        .replace("</map>", objects)
        .replace("<map", r#"<map width="4" height="1""#);
    let things = reader.clone().with_layer("Things");
    assert_refused(&things, &file, "\"solid=false\"");
    assert_reads(&things.with_firm_values([0]), &file, "1 4 ##-#");
    assert_reads(
        &reader.with_layer("Things").with_dark_property("solid"),
        &file,
        "1 4 #--#",
    );
    assert_asks(
        &Reader::new().with_layer("Things"),
        &file,
        "t/box.tx",
        &[Choice::Files],
    );
}

#[test]
fn an_object_s_own_properties_say_whether_it_is_a_wall() {
    let solid =
        |value| format!(r#"<properties><property name="solid" value="{value}"/></properties>"#);
    let (yes, no) = (solid(true), solid(false));
    let reader = with_files(&[(
        "gate.tx",
        &format!(r#"<template><object type="Gate" width="8" height="8">{yes}</object></template>"#),
    )]);
    let dark = |property| reader.clone().with_dark_property(property);
    let xml = |objects: &str| {
        let objects = objects.replace("SIZE", r#"width="8" height="8""#);
        format!(
            r#"<map width="4" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1">{TILES}</tileset>
            <objectgroup>{objects}</objectgroup></map>"#
        )
    };
    let json = r#"{"width": 4, "height": 1, "tilewidth": 8, "tileheight": 8, "layers": [{"type": "objectgroup", "objects": [
        {"template": "gate.tx"}, {"template": "gate.tx", "x": 8, "properties": [{"name": "solid", "value": false}]},
        {"type": "", "x": 16, "width": 8, "height": 8},
        {"class": "Wall", "x": 24, "width": 8, "height": 8, "properties": {"solid": true}}]}]}"#;
    let mixed = format!(
        r#"<object template="gate.tx"/><object template="gate.tx" x="8">{no}</object>
        <object x="16" SIZE/><object class="Wall" x="24" SIZE>{yes}</object>"#
    );
    for file in [&xml(&mixed), json] {
        let choices = [Choice::DarkProperty, Choice::FirmValues];
        assert_asks(&reader, file, "\"solid=false\"", &choices);
        assert_reads(&reader.clone().with_firm_values([0]), file, "1 4 ####");
        assert_reads(&dark("solid"), file, "1 4 #--#");
        assert_reads(&dark("class=Gate"), file, "1 4 ##--");
        assert_refused(
            &dark("class=wall"),
            file,
            r#"are "class=Gate", "class=Wall""#,
        );
    }
    let one_opening = format!(r#"<object SIZE/><object x="8" SIZE>{no}</object>"#);
    assert_reads(&dark("solid"), xml(&one_opening), "1 4 #---");
    let tiles = format!(
        r#"<object gid="1" y="8">{yes}</object><object gid="2" x="8" y="8">{no}</object><object gid="2" x="16" y="8"/>"#
    );
    assert_reads(&dark("solid"), xml(&tiles), "1 4 #-#-");
    assert_reads(&reader, xml(r#"<object type="Wall" SIZE/>"#), "1 4 #---");
}

#[test]
fn a_ros_map_is_read_as_its_yaml_says() {
    let reader = with_files(&[
        ("m.pgm", "P2 7 1 255  0 10 100 200 205 210 254"),
        ("m.txt", "1 1 #"),
    ]);
    let yaml = |negate, free, rest| {
        format!(
            "# Saved\nimage: \"m.pgm\"\norigin: [0, 0, 0]\nnegate: {negate}\noccupied_thresh: 0.65\nfree_thresh: {free}\n{rest}"
        )
    };
    let usual = yaml("0", "0.196", "");
    for file in encodings(&usual) {
        assert_reads(&reader, file, "1 7 #####--");
    }
    assert_reads(
        &reader,
        yaml("false", "0.25", "mode: trinary"),
        "1 7 ###-#--",
    );
    assert_reads(&reader, yaml("1", "0.196", ""), "1 7 --#####");
    assert_reads(&reader, yaml("0", "0.05", "mode: raw"), "1 7 -######");
    assert_reads(&reader.clone().with_threshold(128), &usual, "1 7 ###----");
    assert_reads(&reader.clone().with_firm_chars("."), &usual, "1 7 #####--");
    assert_asks(
        &Reader::new(),
        &usual,
        "needs the file \"m.pgm\"",
        &[Choice::Files],
    );
    assert_refused(&reader, usual.replace("pgm", "txt"), "neither PGM nor PNG");
    assert_refused(
        &reader,
        usual.replace("negate", "n"),
        "it has no \"negate\"",
    );
    assert_refused(&reader, yaml("0", "25", ""), "is not from 0 to 1");
    assert_survives_damage(&reader, usual.as_bytes());
}
