//! The cases that all three programs share.

#![cfg(all(unix, feature = "cli"))]

#[path = "../../safe-output/tests/cases/mod.rs"]
mod cases;

#[test]
fn what_was_there_before_is_respected() {
    cases::check(cases::Job {
        program: env!("CARGO_BIN_EXE_jigsaw-catalog"),
        arguments: "complete input.csv",
        ending: "csv",
        input: b"title,pieces\nOwl,49\n",
    });
}
