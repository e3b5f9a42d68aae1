//! The `floor-solver` program, run as its users run it.

mod draw;
mod files;
mod generate;
mod levels;
mod route;
mod sight;
mod solve;
mod usage;

use std::io::Write;
use std::process::{Command, Stdio};

const TEMPLE: &str = "floors/temple.txt";

const SOLVED_TEMPLE: &str = "\
3
-----#-------#-
-#-------#-----
---#--------#--
---#--O--------
#-----OO--##---
";

struct Outcome {
    code: Option<i32>,
    bytes: Vec<u8>,
    messages: String,
}

impl Outcome {
    /// The standard output of a run that succeeded in silence.
    #[track_caller]
    fn text(&self) -> &str {
        assert_eq!((self.code, &*self.messages), (Some(0), ""));
        str::from_utf8(&self.bytes).unwrap()
    }

    #[track_caller]
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(self.text()).unwrap()
    }

    #[track_caller]
    fn assert_failed(&self, code: i32, output: &str, message: &str) {
        assert_eq!(
            (self.code, &*String::from_utf8_lossy(&self.bytes)),
            (Some(code), output)
        );
        assert!(self.messages.contains(message), "{}", self.messages);
    }
}

/// Arguments are split at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_floor-solver"));
    command.args(arguments.split_terminator(' '));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn finish(command: &mut Command, input: &[u8]) -> Outcome {
    let mut child = command.spawn().unwrap();
    // The program may rightly stop reading early.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    Outcome {
        code: output.status.code(),
        bytes: output.stdout,
        messages: String::from_utf8(output.stderr).unwrap(),
    }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    finish(&mut command(arguments), input.as_ref())
}

/// Runs in `directory`, with the temple on standard input.
fn run_in(directory: &tempfile::TempDir, arguments: &str) -> Outcome {
    finish(
        command(arguments).current_dir(directory),
        &std::fs::read(TEMPLE).unwrap(),
    )
}
