use std::io::Read;

use crate::{command, run};

#[test]
fn every_command_has_help_with_examples() {
    for name in ["", "route ", "generate ", "draw ", "convert "] {
        assert!(
            run(&format!("{name}--help"), "")
                .text()
                .contains("Examples:\n  floor-solver "),
            "{name}"
        );
    }
    assert_eq!(
        run("--version", "").text(),
        concat!("floor-solver ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn wrong_usage_exits_with_2() {
    for (arguments, message) in [
        ("--metric taxi", "possible values"),
        ("--stream --metric euclidean", "--stream takes only"),
        ("--stream --edges wrap", "--stream takes only"),
        ("route - --from 0,0", "--to"),
        ("route - --from 3 --to 0,0", "expected ROW,COLUMN"),
        ("generate --rows 0 --columns 3", "--rows"),
        (
            "generate --rows 3 --columns 3 --dark 10",
            "a share from 0 to 1",
        ),
        (
            "generate --rows 3 --columns 3 --dark NaN",
            "a share from 0 to 1",
        ),
        ("generate --rows 9 --columns 9 --entrance 0,0", "--fair"),
        ("draw - -o heat.jpg", "name a .png file"),
    ] {
        run(arguments, "").assert_failed(2, "", message);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for format in ["text", "pbm", "png"] {
        let arguments =
            format!("generate --rows 2000000000 --columns 9999 --seed 1 --format {format}");
        let mut child = command(&arguments).spawn().unwrap();
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), &*output.stderr),
            (Some(0), &b""[..]),
            "{format}"
        );
    }
}
