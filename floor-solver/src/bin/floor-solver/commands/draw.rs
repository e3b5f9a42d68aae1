use std::path::PathBuf;

use clap::Args;
use floor_solver::heat_map::HeatMap;

use crate::failure::Failure;
use crate::input::{self, Input};
use crate::measure::Measure;
use crate::output;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  floor-solver draw temple.txt -o heat.png
  floor-solver draw arena.map -o heat.png --metric euclidean --size 800")]
pub(crate) struct Draw {
    /// The floor, or - for standard input
    file: PathBuf,
    /// The PNG file to write, or - for standard output
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    #[command(flatten)]
    measure: Measure,
    /// The most pixels along the floor's longer side
    #[arg(long, value_name = "PIXELS", default_value_t = HeatMap::DEFAULT_MAX_SIDE)]
    #[arg(value_parser = clap::value_parser!(u32).range(16..=16_384))]
    size: u32,
    /// Leave out the margin and the key to the colours
    #[arg(long)]
    no_legend: bool,
    #[command(flatten)]
    input: Input,
}

pub(crate) fn run(options: &Draw) -> Result<(), Failure> {
    if options
        .output
        .extension()
        .is_some_and(|extension| !extension.eq_ignore_ascii_case("png"))
    {
        return Err(Failure::Usage(
            "a heat map is a PNG; name a .png file with -o",
        ));
    }
    output::refuse_terminal(&options.output)?;
    output::refuse_input(&options.output, &options.file)?;
    let level = options
        .input
        .read_level(&options.file, Some(&options.output))?;
    let floor = input::squares(&options.file, level)?;
    let heat_map = HeatMap::new()
        .with_max_side(options.size)
        .with_legend(!options.no_legend);
    let picture = heat_map.draw(&mut options.measure.solver(), &floor)?;
    output::to_path(&options.output, |out| picture.write_png(out))
}
