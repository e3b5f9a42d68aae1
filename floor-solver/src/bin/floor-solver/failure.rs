//! Every way for the program to fail, and what it then prints.

use std::io::{self, Write};
use std::process::ExitCode;

use floor_solver::SizeError;
use floor_solver::format::{ParseError, ParseErrorKind};
use floor_solver::generate::GenerateError;
use safe_output::printable;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{name}: {error}{}", advice(error))]
    InvalidData { name: String, error: ParseError },
    #[error("cannot read {name}: {error}")]
    Read { name: String, error: io::Error },
    #[error("cannot write {name}: {error}")]
    Write { name: String, error: io::Error },
    #[error("{0}")]
    Usage(&'static str),
    #[error(transparent)]
    Size(#[from] SizeError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Sight(#[from] floor_solver::sight::SightError),
    #[error(transparent)]
    Walk(#[from] floor_solver::walk::WalkError),
}

impl Failure {
    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            // If this cannot be written, the message and the status still tell.
            Self::InvalidData { .. } => drop(writeln!(io::stdout(), "invalid data")),
            _ => {}
        }
        tell(self);
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

fn advice(error: &ParseError) -> &'static str {
    match error.kind() {
        ParseErrorKind::TooManyTiles { .. } => "; raise it with --max-tiles",
        ParseErrorKind::Size(_) => "; --stream counts without holding the floor",
        _ => "",
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "floor-solver: {}", printable(message));
}
