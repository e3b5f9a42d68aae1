//! The commands, each with its arguments in a file of its own.

mod add;
mod complete;
mod cut;
mod edit;
mod guess;
mod infer;
mod list;
mod remove;
mod stats;

use std::io::Write;

use clap::Subcommand;

use crate::failure::Outcome;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    Infer(infer::Infer),
    Guess(guess::Guess),
    Cut(cut::Cutting),
    Complete(complete::Complete),
    Add(add::Add),
    Edit(edit::Edit),
    Remove(remove::Remove),
    List(list::List),
    Stats(stats::Stats),
}

impl Command {
    pub(crate) fn run(&self, out: &mut impl Write) -> Outcome {
        match self {
            Self::Infer(args) => infer::run(args, out),
            Self::Guess(args) => guess::run(args, out),
            Self::Cut(args) => cut::run(args, out),
            Self::Complete(args) => complete::run(args, out),
            Self::Add(args) => add::run(args, out),
            Self::Edit(args) => edit::run(args, out),
            Self::Remove(args) => remove::run(args, out),
            Self::List(args) => list::run(args, out),
            Self::Stats(args) => stats::run(args, out),
        }
    }
}
