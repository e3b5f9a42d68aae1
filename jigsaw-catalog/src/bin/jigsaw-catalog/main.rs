//! The `jigsaw-catalog` program.

mod args;
mod collection;
mod grids;
mod json;
mod screen;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use args::{Cli, Command};
use clap::Parser;
use jigsaw_catalog::catalog::CatalogError;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Catalog(#[from] CatalogError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    #[error("{0}")]
    Usage(&'static str),
}

fn main() -> ExitCode {
    let command = Cli::parse().command;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match command {
        Command::Infer(args) => grids::infer(&args, &mut out).map_err(Failure::from),
        Command::Guess(args) => grids::guess(&args, &mut out)
            .map(|()| ExitCode::SUCCESS)
            .map_err(Failure::from),
        Command::Complete(args) => {
            collection::complete(&args, &mut out).map(|()| ExitCode::SUCCESS)
        }
        Command::Add(args) => collection::add(&args, &mut out).map(|()| ExitCode::SUCCESS),
        Command::List(args) => collection::list(&args, &mut out).map(|()| ExitCode::SUCCESS),
    };
    match outcome.and_then(|code| Ok(out.flush().map(|()| code)?)) {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => report(&failure),
    }
}

fn report(failure: &Failure) -> ExitCode {
    use CatalogError::{BlankTitle, FilterValue, ReservedColumn, UnknownColumn, WorkbookInPlace};

    let hint = if matches!(failure, Failure::Catalog(WorkbookInPlace { .. })) {
        " with -o"
    } else {
        ""
    };
    screen::note(format_args!("error: {failure}{hint}"));
    match failure {
        Failure::Usage(_)
        | Failure::Catalog(
            BlankTitle | FilterValue { .. } | ReservedColumn { .. } | UnknownColumn { .. },
        ) => ExitCode::from(2),
        _ => ExitCode::FAILURE,
    }
}
