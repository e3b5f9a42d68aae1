//! The cases that all three programs share.

#![cfg(all(unix, feature = "cli"))]

#[path = "../../safe-output/tests/cases/mod.rs"]
mod cases;

#[test]
fn what_was_there_before_is_respected() {
    cases::check(cases::Job {
        program: env!("CARGO_BIN_EXE_floor-solver"),
        arguments: "convert input.txt",
        ending: "txt",
        input: b"1 2 #-",
    });
}
