//! The `floor-solver` program: it parses arguments, calls the library and prints.

#![forbid(unsafe_code)]

mod arguments;
mod board;
mod choices;
mod commands;
mod failure;
mod ground;
mod input;
mod json;
mod measure;
mod output;
mod progress;
mod steps;
mod values;

use std::process::ExitCode;

use crate::arguments::{Arguments, Command};

fn main() -> ExitCode {
    let arguments = Arguments::from_command_line();
    let outcome = match arguments.command {
        None => commands::solve::run(&arguments.solve),
        Some(Command::Route(options)) => commands::route::run(&options),
        Some(Command::Map(options)) => commands::map::run(&options),
        Some(Command::Sight(options)) => commands::sight::run(&options),
        Some(Command::Generate(options)) => commands::generate::run(&options),
        Some(Command::Draw(options)) => commands::draw::run(&options),
        Some(Command::Convert(options)) => commands::convert::run(&options),
    };
    outcome.map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
