//! Draws how far each tile is from danger, as a PNG.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use floor_solver::format::Reader;
use floor_solver::heat_map::HeatMap;
use floor_solver::{Edges, Floor, Metric, Solver, generate};

/// Draws a heat map of straight-line distances, with the border counted as dark.
#[derive(Parser)]
struct Arguments {
    /// Floor text, PBM, a Moving AI map or a PNG mask [default: a field of pits]
    floor: Option<PathBuf>,
    /// Where to write the picture
    #[arg(short, long, default_value = "heat_map.png")]
    output: PathBuf,
    /// Decides the field of pits
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let arguments = Arguments::parse();
    let floor = match &arguments.floor {
        Some(path) => read(path).with_context(|| format!("cannot read {path:?}"))?,
        None => field_of_pits(arguments.seed)?,
    };

    let mut solver = Solver::new()
        .with_metric(Metric::SquaredEuclidean)
        .with_edges(Edges::DARK);
    if let Some(plates) = solver.farthest(&floor)?.plates() {
        // Euclidean distances are squared, to keep them whole.
        let distance = (plates.distance() as f64).sqrt();
        let tile = plates.first();
        println!("The safest tile is at {tile}, {distance:.1} tiles from danger.");
    }

    let picture = HeatMap::new().draw(&mut solver, &floor)?;
    let mut png = Vec::new();
    picture.write_png(&mut png)?;
    let output = &arguments.output;
    fs::write(output, png).with_context(|| format!("cannot write {output:?}"))?;
    println!(
        "Wrote {output:?}: {} × {} pixels.",
        picture.width(),
        picture.height()
    );
    Ok(())
}

fn read(path: &Path) -> Result<Floor> {
    Ok(Reader::new().read(File::open(path)?)?)
}

/// Scatters a few dark tiles, and widens each into a round pit.
fn field_of_pits(seed: u64) -> Result<Floor> {
    const RADIUS: u64 = 14;
    let centres = generate::random(700, 1200, 0.000_15, seed)?;
    let mut solver = Solver::new().with_metric(Metric::SquaredEuclidean);
    let firm = solver.safe_tiles(&centres, RADIUS * RADIUS)?;
    Ok(Floor::from(!firm))
}
