use floor_solver::format::Reader;
use floor_solver::generate;

use crate::run;

#[test]
fn every_format_holds_the_floor_that_the_library_makes() {
    let floor = generate::random(40, 70, 0.07, 9).unwrap();
    for (format, start) in [
        ("text", &b"40 70\n"[..]),
        ("pbm", b"P4"),
        ("plain-pbm", b"P1"),
        ("map", b"type"),
        ("png", b"\x89PNG"),
    ] {
        let file = run(
            &format!("generate --rows 40 --columns 70 --dark 7% --seed 9 --format {format}"),
            "",
        )
        .bytes;
        assert!(file.starts_with(start), "{format}");
        assert_eq!(Reader::new().parse(&file).as_ref(), Ok(&floor));
        assert_eq!(
            run("--stream", &file).text(),
            format!("{}\n", floor.farthest().code())
        );
    }
}

#[test]
fn a_seed_that_was_not_given_is_told() {
    let arguments = "generate --rows 20 --columns 20";
    let first = run(arguments, "");
    let seed = first
        .messages
        .trim_end()
        .strip_prefix("floor-solver: using ")
        .unwrap();
    assert_eq!(run(&format!("{arguments} {seed}"), "").bytes, first.bytes);
    assert_ne!(run(arguments, "").bytes, first.bytes);
}

#[test]
fn a_fair_floor_has_one_plate_at_the_least_distance() {
    let floor = run(
        "generate --rows 15 --columns 15 --fair --least-distance 4 --entrance 0,7 --seed 1",
        "",
    )
    .bytes;
    let answer = run("--json", &floor).json();
    assert_eq!(
        (answer["count"].as_u64(), answer["distance"].as_u64()),
        (Some(1), Some(4))
    );
    let route = run(
        &format!("route - --from 0,7 --to {} --json", answer["tiles"][0]),
        &floor,
    );
    assert!(route.json()["length"].is_number());
}

#[test]
fn an_impossible_fair_floor_is_an_error() {
    run("generate --rows 1 --columns 2 --fair --seed 1", "").assert_failed(
        1,
        "",
        "too small to be fair",
    );
}
