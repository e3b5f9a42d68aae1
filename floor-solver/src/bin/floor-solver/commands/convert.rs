use std::path::PathBuf;

use clap::Args;
use floor_solver::format;

use crate::failure::Failure;
use crate::input::Input;
use crate::output::{self, FloorOutput};

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  floor-solver convert level.png
  floor-solver convert temple.txt -o temple.pbm")]
pub(crate) struct Convert {
    /// The floor, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    to: FloorOutput,
    #[command(flatten)]
    input: Input,
}

pub(crate) fn run(options: &Convert) -> Result<(), Failure> {
    let format = options.to.format()?;
    output::refuse_input(&options.to.output, &options.file)?;
    let floor = options.input.read(&options.file)?;
    output::to_path(&options.to.output, |out| format::write(out, &floor, format))
}
