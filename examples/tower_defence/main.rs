//! A tower defence on 1024 × 1024 tiles. Each tick places a tower, leads 5,000 raiders round it and
//! finds 200 routes. It holds no grid algorithm of its own.

mod picture;
mod siege;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::Parser;

use crate::siege::{CREWS, RAIDERS, SIDE, Siege};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

type Phase = fn(&mut Siege) -> Result<()>;
const PHASES: [(&str, Phase); 4] = [
    ("Place a tower", Siege::place_tower),
    ("Map and flow field", Siege::find_flow),
    ("Move the raiders", Siege::move_raiders),
    ("Route the crews", Siege::move_crews),
];

/// Plays a siege, and times its ticks. Build it with --release.
#[derive(Parser)]
struct Arguments {
    /// How many ticks to play
    #[arg(long, default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..=20_000))]
    ticks: u32,
    /// Decides the town
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Draws the last tick to this PNG file
    #[arg(long)]
    output: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments {
        ticks,
        seed,
        output,
    } = Arguments::parse();
    let mut siege = Siege::new(seed)?;
    let (mut phase_times, mut tick_times) = ([Duration::ZERO; PHASES.len()], Vec::new());
    for _ in 0..ticks {
        let tick_start = Instant::now();
        for ((_, phase), total) in PHASES.iter().zip(&mut phase_times) {
            let start = Instant::now();
            phase(&mut siege)?;
            *total += start.elapsed();
        }
        tick_times.push(tick_start.elapsed());
    }

    let score = &siege.score;
    println!("{RAIDERS} raiders and {CREWS} crews on {SIDE} × {SIDE} tiles, for {ticks} ticks.");
    println!(
        "Towers: {}. Raiders shot: {}, and at the keep: {}.",
        siege.towers.len(),
        score.shot,
        score.arrived
    );
    println!(
        "Routes: {}, of {} steps on average.\n",
        score.routes,
        score.route_steps / score.routes.max(1) as usize
    );
    let print =
        |name: &str, time: Duration| println!("{name:<20}{:>7.2} ms", time.as_secs_f64() * 1e3);
    for ((name, _), total) in PHASES.iter().zip(phase_times) {
        print(name, total / ticks);
    }
    tick_times.sort_unstable();
    print("Median tick", tick_times[tick_times.len() / 2]);
    print("Slowest tick", tick_times[tick_times.len() - 1]);
    let in_time = tick_times.partition_point(|&time| time <= FRAME);
    println!("\nTicks within a 60 Hz frame: {in_time} of {ticks}.");

    if let Some(path) = output {
        safe_output::replace(&path, "tower-defence", |out| {
            picture::write_png(&siege, out)
        })
        .with_context(|| format!("cannot write {}", safe_output::printable(path.display())))?;
    }
    Ok(())
}
