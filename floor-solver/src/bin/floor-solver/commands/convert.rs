use std::path::PathBuf;

use clap::Args;
use floor_solver::walk::Moves;
use floor_solver::{HexLayout, format};

use crate::failure::{self, Failure};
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
    let level = options
        .input
        .read_level(&options.file, Some(&options.to.output))?;
    if let Some(Moves::Hex(layout)) = level.moves() {
        let moves = match layout {
            HexLayout::OddR => "hex-odd-r",
            HexLayout::EvenR => "hex-even-r",
            HexLayout::OddQ => "hex-odd-q",
            HexLayout::EvenQ => "hex-even-q",
        };
        failure::tell(format_args!(
            "the map is hexagonal, so walk the output with --moves {moves}"
        ));
    }
    output::to_path(&options.to.output, |out| {
        format::write(out, level.floor(), format)
    })
}
