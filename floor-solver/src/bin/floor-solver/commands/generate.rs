use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use clap::Args;
use floor_solver::Position;
use floor_solver::format::{self, Format, Reader};
use floor_solver::generate::{self, FairOptions, RandomRows};

use crate::failure::{self, Failure};
use crate::output::{self, FloorOutput};
use crate::progress::ProgressBar;
use crate::values;

/// The bar is told of a row about once in so many tiles, as thin rows are quicker than a clock.
const TILES_PER_REPORT: usize = 1 << 16;

#[derive(Debug, Args)]
#[command(after_help = "\
Examples:
  floor-solver generate --rows 9 --columns 15 --fair | floor-solver
  floor-solver generate --rows 16384 --columns 16384 --dark 10% --seed 1 -o huge.pbm")]
pub(crate) struct Generate {
    /// The number of rows
    #[arg(long, value_parser = values::side())]
    rows: usize,
    /// The number of columns
    #[arg(long, value_parser = values::side())]
    columns: usize,
    /// Each tile's chance of being dark, such as 0.1 or 10%
    #[arg(long, value_name = "SHARE", default_value_t = 0.15, value_parser = values::share)]
    dark: f64,
    /// The same seed always gives the same floor [default: a new one, told on standard error]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Make exactly one plate tile, which can be walked to and cannot be guessed
    #[arg(long)]
    fair: bool,
    /// The least distance from a fair floor's plate to a dark tile [default: 2]
    #[arg(long, value_name = "TILES", requires = "fair")]
    least_distance: Option<u64>,
    /// Where the player enters a fair floor [default: the middle of the last row]
    #[arg(long, value_name = "R,C", requires = "fair", value_parser = values::position)]
    entrance: Option<Position>,
    #[command(flatten)]
    to: FloorOutput,
}

pub(crate) fn run(options: &Generate) -> Result<(), Failure> {
    let format = options.to.format()?;
    let seed = options.seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        failure::tell(format_args!("using --seed {seed}"));
        seed
    });
    let tiles = options.rows as u64 * options.columns as u64;
    if tiles > Reader::DEFAULT_MAX_TILES && options.to.output != Path::new("-") {
        failure::tell(format_args!(
            "note: to read so large a floor, give --max-tiles {tiles}"
        ));
    }
    if options.fair {
        fair(options, seed, format)
    } else {
        random(options, seed, format)
    }
}

fn fair(options: &Generate, seed: u64, format: Format) -> Result<(), Failure> {
    let mut settings = FairOptions::new().with_dark_share(options.dark);
    if let Some(distance) = options.least_distance {
        settings = settings.with_least_distance(distance);
    }
    if let Some(entrance) = options.entrance {
        settings = settings.with_entrance(entrance);
    }
    let floor = generate::fair(options.rows, options.columns, settings, seed)?.floor;
    output::to_path(&options.to.output, |out| format::write(out, &floor, format))
}

fn random(options: &Generate, seed: u64, format: Format) -> Result<(), Failure> {
    let Generate { rows, columns, .. } = *options;
    let mut source = RandomRows::new(rows, columns, options.dark, seed)?;
    let mut bar = (!output::is_terminal(&options.to.output)).then(ProgressBar::new);
    let report_mask = (TILES_PER_REPORT / columns).next_power_of_two() - 1;
    let fill = |row: usize, words: &mut [u64]| {
        if let Some(next) = source.next_row() {
            words.copy_from_slice(next);
        }
        if let Some(bar) = bar.as_mut().filter(|_| row & report_mask == 0) {
            bar.show(row, rows);
        }
    };
    output::to_path(&options.to.output, |out| {
        format::write_rows(out, rows, columns, format, fill)
    })
}
