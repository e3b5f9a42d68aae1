use crate::run;

const ROOM: &str = "3 4\n####\n#--#\n####\n";
const TMX: &str = r#"<map><layer name="Ground" width="4" height="3"><data encoding="csv">
1,1,1,1, 1,1,9,1, 1,1,1,1</data></layer><layer name="Walls" width="4" height="3"><data encoding="csv">
2,2,2,2, 2,0,0,2, 2,2,2,2</data></layer></map>"#;

#[test]
fn every_command_reads_every_kind_of_level() {
    for (options, level) in [
        ("--firm-chars -.", "####\n#.-#\n####"),
        ("--firm-values -1,0", "1,1,1,1\n1,0,-1,1\n1,1,1,1"),
        (
            "--threshold 250",
            "P2 4 3 255  0 0 0 205  0 254 254 205  0 0 0 0",
        ),
        ("--layer Walls", TMX),
        ("--dark-values 2-8 --layer Walls --layer Ground", TMX),
        (
            "--firm-chars . --level 2",
            "; One\n.\n; Two\n####\n#..#\n####",
        ),
    ] {
        for command in [
            "convert -",
            "- --json",
            "- --count",
            "- --stream",
            "sight - --from 1,1",
            "route - --from 1,1 --to 1,2",
        ] {
            let answer = run(&format!("{command} {options}"), level);
            assert_eq!(answer.text(), run(command, ROOM).text());
        }
        let picture = run(&format!("draw - -o - --size 16 {options}"), level);
        assert_eq!(picture.bytes, run("draw - -o - --size 16", ROOM).bytes);
    }
}

#[test]
fn a_refusal_names_the_option_that_would_read_the_file() {
    for (level, advice) in [
        ("####\n#..#", "--firm-chars"),
        ("1 4\n#..#", "--firm-chars"),
        ("1,0\n0,1", "--firm-values"),
        (TMX, "\"Ground\", \"Walls\"; name one with --layer"),
    ] {
        run("", level).assert_failed(1, "invalid data\n", advice);
    }
}

#[test]
fn a_doubtful_level_is_refused_by_every_command() {
    for (level, advice) in [
        ("type octile\nheight 1\nwidth 2\nmap\n.E", "--firm-chars"),
        ("P2 2 1 255 205 0", "--threshold"),
        (
            &TMX.replace("<map", "<map orientation=\"hexagonal\""),
            "--square-tiles",
        ),
    ] {
        for command in ["-", "--count", "--stream", "draw - -o -"] {
            run(&format!("{command} --layer Walls"), level).assert_failed(
                1,
                "invalid data\n",
                advice,
            );
        }
    }
}

#[test]
fn a_hexagonal_map_is_walked_as_hexagons() {
    let map = r#"<map orientation="hexagonal" staggeraxis="y" staggerindex="odd">
        <layer width="2" height="2"><data>0,0, 0,0</data></layer></map>"#;
    let route = |options| {
        run(
            &format!("route - --from 0,0 --to 1,1 --json {options}"),
            map,
        )
    };
    assert_eq!(route("").json()["length"], 2);
    assert_eq!(route("--square-tiles").json()["length"], 1);
    route("--moves king").assert_failed(1, "", "hexagonal");
    let seen = run("sight - --from 0,0 --radius 1 --json", map).json();
    assert_eq!(seen["count"], 3);
    run("convert", map).assert_failed(0, "2 2\n--\n--\n", "--moves hex-odd-r");
}

#[test]
fn the_origin_and_an_idle_option_are_told() {
    let map = r#"<map><layer><data><chunk x="-16" y="2" width="4" height="1">0,1,0,1</chunk></data></layer></map>"#;
    run("convert", map).assert_failed(0, "1 3\n#-#\n", "x = -15, y = 2");
    run("convert --threshold 9", ROOM).assert_failed(0, ROOM, "--threshold has no effect");
}

#[test]
fn the_files_that_a_level_names_are_found_beside_it_and_never_replaced() {
    let (folder, picture) = (tempfile::tempdir().unwrap(), "P2 2 1 255 0 255");
    let maps = folder.path().join("maps");
    std::fs::create_dir(&maps).unwrap();
    let yaml = "image: a.png\nnegate: 1\noccupied_thresh: 0.65\nfree_thresh: 0.2\n";
    std::fs::write(maps.join("a.yaml"), yaml).unwrap();
    std::fs::write(maps.join("a.png"), picture).unwrap();
    assert_eq!(
        crate::run_in(&folder, "convert maps/a.yaml").text(),
        "1 2\n-#\n"
    );
    for command in ["convert", "draw"] {
        let outcome = crate::run_in(&folder, &format!("{command} maps/a.yaml -o maps/a.png"));
        outcome.assert_failed(2, "", "the output would replace");
    }
    assert_eq!(
        std::fs::read_to_string(maps.join("a.png")).unwrap(),
        picture
    );
}

#[test]
fn costs_come_from_any_kind_of_level() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("room"), ROOM).unwrap();
    let route = |options: &str, costs: &str| {
        let arguments = format!("route room --from 1,1 --to 1,2 --json --costs - {options}");
        crate::finish(
            crate::command(&arguments).current_dir(&folder),
            costs.as_bytes(),
        )
    };
    for (options, costs, expected) in [
        ("", "1,1,1,1\n1,1,4,1\n1,1,1,1", 4),
        ("--char-costs ,=2,~=3", "####\n#,~#\n####", 3),
        ("--costs-layer Ground --value-costs 9=5", TMX, 5),
    ] {
        assert_eq!(route(options, costs).json()["cost"], expected);
    }
    route("--costs-layer Ground", TMX).assert_failed(1, "invalid data\n", "--value-costs");
    route("", TMX).assert_failed(1, "invalid data\n", "--costs-layer");
    route("--costs-layer Ground --char-costs ~=3", TMX).assert_failed(
        1,
        "invalid data\n",
        "--value-costs",
    );
    route("", "####").assert_failed(1, "invalid data\n", "--char-costs");
    route("", "1,1").assert_failed(1, "", "the costs are 1 × 2, but the floor is 3 × 4");
    route("--char-costs ~=0", "").assert_failed(2, "", "from 1 to 255");
}
