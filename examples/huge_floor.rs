//! Solves a floor of a quarter of a billion tiles in three ways, and times each.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::{Parser, value_parser};
use floor_solver::format::{self, Format, Reader};
use floor_solver::{Solver, generate};

/// Times the solver on one large random floor, on one thread.
#[derive(Parser)]
struct Arguments {
    /// Tiles along each side; the distance map takes two bytes a tile
    #[arg(long, default_value_t = 16_384, value_parser = value_parser!(u16).range(1..=32_768))]
    side: u16,
    /// The share of dark tiles, from 0 to 1
    #[arg(long, default_value_t = 0.1)]
    dark: f64,
    /// Decides the floor
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> Result<()> {
    let Arguments { side, dark, seed } = Arguments::parse();
    let side = usize::from(side);
    let tiles = side * side;
    if cfg!(debug_assertions) {
        eprintln!("This is a debug build: add --release for real timings.");
    }
    println!("{side} × {side} tiles, in {} KiB of bits\n", tiles / 8192);

    let floor = timed("Generate the floor", tiles, || {
        generate::random(side, side, dark, seed)
    })?;

    let mut solver = Solver::new().with_max_threads(1);
    let farthest = timed("Find the farthest tiles", tiles, || solver.farthest(&floor))?;
    let plates = farthest.plates().cloned();
    let plates = plates.context("the floor is all firm or all dark, so it hides no plate")?;

    // The first map also pays for its memory. A game would keep it, and pay once.
    let mut map = timed("Map every distance", tiles, || {
        solver.distances::<u16>(&floor)
    })?;
    timed("Map again, in the same memory", tiles, || {
        solver.distances_into(&floor, &mut map)
    })?;

    let mut file = Vec::new();
    timed("Write it as PBM", tiles, || {
        format::write(&mut file, &floor, Format::Pbm)
    })?;
    let summary = timed("Solve the PBM as a stream", tiles, || {
        Reader::new().survey(file.as_slice())
    })?;

    println!(
        "\nPlate tiles: {}, at distance {}. The first is at {}.",
        plates.count(),
        plates.distance(),
        plates.first()
    );
    let greatest = map.as_slice().iter().max().copied().map(u64::from);
    ensure!(greatest == Some(plates.distance()), "the map disagrees");
    ensure!(
        (summary.distance(), summary.count()) == (greatest, plates.count()),
        "the stream disagrees"
    );
    println!("The map and the stream agree.");
    Ok(())
}

fn timed<T, E>(label: &str, tiles: usize, job: impl FnOnce() -> Result<T, E>) -> Result<T, E> {
    let start = Instant::now();
    let answer = job()?;
    let seconds = start.elapsed().as_secs_f64();
    println!(
        "{label:30} {:9.2} ms {:8.0} million tiles a second",
        seconds * 1e3,
        tiles as f64 / seconds / 1e6
    );
    Ok(answer)
}
