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
    #[error("{name}: {error}{}", advice_on_costs(error))]
    InvalidCosts { name: String, error: ParseError },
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
    /// The same failure in the file of `--costs`, which has options of its own.
    pub(crate) fn of_costs(self) -> Self {
        match self {
            Self::InvalidData { name, error } => Self::InvalidCosts { name, error },
            other => other,
        }
    }

    pub(crate) fn report(&self) -> ExitCode {
        match self {
            Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            // If this cannot be written, the message and the status still tell.
            Self::InvalidData { .. } | Self::InvalidCosts { .. } => {
                drop(writeln!(io::stdout(), "invalid data"));
            }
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
        ParseErrorKind::BadHeader { found: Some(_), .. }
        | ParseErrorKind::UnexpectedCharacter {
            expected: "'-' or '#'",
            ..
        } => "; --firm-chars reads a grid of any characters, with or without a header",
        ParseErrorKind::NoFirmValues => "; list them with --firm-values, such as --firm-values 0",
        ParseErrorKind::SeveralLayers { .. } => "; name one with --layer",
        _ => "",
    }
}

fn advice_on_costs(error: &ParseError) -> &'static str {
    match error.kind() {
        ParseErrorKind::TooManyTiles { .. } => advice(error),
        ParseErrorKind::NoCosts => "; --char-costs reads a grid of characters",
        ParseErrorKind::BadCost { .. } | ParseErrorKind::NoCharacters => {
            "; --value-costs gives each value a cost"
        }
        ParseErrorKind::SeveralLayers { .. } => "; name one with --costs-layer",
        _ => "",
    }
}

/// Prints a message on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "floor-solver: {}", printable(message));
}
