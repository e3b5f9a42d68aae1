//! The cases that all three programs share.

#![cfg(all(unix, feature = "app"))]

#[path = "../../safe-output/tests/cases/mod.rs"]
mod cases;

#[test]
fn what_was_there_before_is_respected() {
    cases::check(cases::Job {
        program: env!("CARGO_BIN_EXE_puzzle-game"),
        arguments: "scramble input.png --seed 1",
        ending: "png",
        input: include_bytes!("game/fixtures/scrambled-v1.png"),
    });
}
