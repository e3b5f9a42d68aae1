//! A colony on three levels. 100 pawns haul the nearest of 2,000 items to a store, past animals that
//! cannot open doors, while walls go up and come down. It holds no grid algorithm of its own.

mod colony;
mod site;

use std::time::Instant;

use anyhow::Result;
use clap::Parser;

use crate::colony::Colony;

/// Plays the colony with no display, and times its ticks. Build it with --release.
#[derive(Parser)]
struct Arguments {
    /// How many ticks to play
    #[arg(long, default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    ticks: u32,
    /// Decides the site
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print {"medianTickMilliseconds", "worstTickMilliseconds", "jobsDone"}
    #[arg(long)]
    json: bool,
}

fn main() -> Result<()> {
    let Arguments { ticks, seed, json } = Arguments::parse();
    let (mut colony, mut times) = (Colony::new(seed)?, Vec::new());
    for _ in 0..ticks {
        let start = Instant::now();
        colony.tick()?;
        times.push(start.elapsed().as_micros() as f64 / 1e3);
    }
    times.sort_by(f64::total_cmp);
    let (median, worst, jobs) = (
        times[times.len() / 2],
        times[times.len() - 1],
        colony.jobs_done,
    );
    if json {
        let report = serde_json::json!({"medianTickMilliseconds": median, "worstTickMilliseconds": worst, "jobsDone": jobs});
        println!("{report}");
    } else {
        println!(
            "Jobs done: {jobs}, in {ticks} ticks. Stairs taken: {}.",
            colony.stairs_taken
        );
        println!("Enclosed rooms: {}.", colony.enclosed_rooms());
        println!("Median tick: {median:.2} ms. Worst tick: {worst:.2} ms.");
    }
    Ok(())
}
