//! Every way for the program to fail, and what it then prints.

use std::io::{self, Write};
use std::process::ExitCode;

use floor_solver::SizeError;
use floor_solver::format::ParseError;
use floor_solver::generate::GenerateError;
use safe_output::printable;

use crate::choices::Purpose;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{name}: {}", error.explain(|choice| purpose.option(choice)))]
    InvalidData {
        name: String,
        error: Box<ParseError>,
        purpose: Purpose,
    },
    #[error(
        "{name}: the map is hexagonal, but these moves are for squares; leave them out to walk it \
         as hexagons, or take its tiles as squares with --square-tiles"
    )]
    SquareMoves { name: String },
    #[error("{name}: the costs are {} × {}, but the floor is {} × {}", found.0, found.1, expected.0, expected.1)]
    CostsSize {
        name: String,
        found: (usize, usize),
        expected: (usize, usize),
    },
    #[error("{name}: {error}")]
    Scenarios {
        name: String,
        error: floor_solver::format::ScenarioError,
    },
    #[error("{name}: line {line}: {cause}")]
    Steps {
        name: String,
        line: usize,
        cause: String,
    },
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
    /// The same failure, with the advice that suits what the file was read for.
    pub(crate) fn of(mut self, reading: Purpose) -> Self {
        if let Self::InvalidData { purpose, .. } = &mut self {
            *purpose = reading;
        }
        self
    }

    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            // If this cannot be written, the message and the status still tell.
            Self::InvalidData { .. } => {
                drop(writeln!(io::stdout(), "invalid data"));
            }
            _ => {}
        }
        tell(self);
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "floor-solver: {}", printable(message));
}
